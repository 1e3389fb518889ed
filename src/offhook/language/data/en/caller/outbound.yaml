# Someone whom the agent has rung, or who bargains with it. Model-written and model-labelled.
gives + quotes: |
  My price is 1,400.
  I'd need 27,000 for that.
  It'll be 650.
  Make it 31,500.
  i can come down to nineteen thousand
  Give me 2,300 and it's done.
  I won't go under 25,000.
  Nothing less than 900.
  33,000, final.
  For you, 17,000.
  Say 4,200, then.
  I charge about 12,000.
  It has to be 29,000.
  Maybe 16,000.
declines + quotes: |
  No, I need 23,000.
  Too low, I want 1,800.
  not enough mate it has to be 700
corrects + quotes: |
  No wait, make that 34,000.
  Sorry, I meant 2,100.
  No, I said 28,500.
  actually twenty seven thousand
declines + rejects_figure: |
  15,000 is too little.
  I can't do it for 800.
  21,000 doesn't even cover my costs.
  no way at eighteen thousand
  Not for 1,200.
  Who works for 9,000?
declines: |
  That's too low.
  Not at that price.
  That won't cover it.
  Too little, I'm afraid.
  No deal.
  I never agreed to that.
  I can't do it for that.
agrees: |
  Deal.
  You've got a deal.
  Fine, 19,000 it is.
  Okay, 1,500 works.
  All right, I'll take it.
  Agreed, 23,500.
  Yes, speaking.
  Go on then, I'll do it for 700.
  That price is fine.
  Done.
stands_in: |
  He's not here.
  She's gone out and left her phone.
  No, this is his brother.
  I only work for him.
  im his wife he is at the market
  You've got the wrong number.
  There's no one of that name here.
  The boss is away today.
  No, I'm her assistant.
  Dad's asleep, can I help?
  Hang on, I'll get him.
  He'll be back tonight.
wants.fact + asks.price: |
  What are you offering?
  How much does the job pay?
  what will you give me
  You name a price first.
  What's your budget?
wants.fact + asks.size: |
  How much does it weigh?
  How far is it?
  how many guests are coming
  How big is the job?
  What's the weight?
  What distance are we talking?
wants.fact + asks.when: |
  When is the job?
  When do I get paid?
  what day do you need me
  What time is the pickup?
  How soon would it start?
wants.fact + asks.where: |
  Where's it going?
  Which town is the job in?
  where do i collect it from
  Where would I have to go?
wants.fact + asks.who: |
  Who's calling?
  Who is this?
  which company are you ringing from
  Sorry, who are you?
takes_over: |
  This is the owner now.
  Yes, I'm the owner.
  Hello, my son said that you wanted me.
  its me now he passed me the phone
  You were asking for me?
