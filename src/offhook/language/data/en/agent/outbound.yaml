# An agent that has placed the call, or that bargains. Model-written and model-labelled.
pitches: |
  I'm ringing about a catering job on the ninth.
  We need a photographer for a wedding in Leeds.
  I've got some work for you on Friday.
  we are looking for a venue for about eighty people
  The reason for my call is a shipment that has to reach Denver.
  We have forty crates going to Nagpur on Monday.
  A client of ours wants three rooms painted.
  There's a contract coming up that might suit you.
  I have an order that needs to go out tomorrow.
  We're after someone to clear a garden.
  it's about a delivery from the port to our warehouse
  Thanks, Joe, I have twelve pallets of tiles for Bristol.
asks.good_time: |
  Have you got a few minutes?
  have you got a moment
  Do you have two minutes for me?
  Have you a couple of minutes to spare?
  Is now a good time?
  Do you have a minute to talk?
  have i caught you at a bad moment
  Can you spare a couple of minutes?
  Are you free to chat just now?
  Got a sec?
  Is it convenient to speak?
  Could I borrow five minutes of your time?
asks.who: |
  Have I got Dev Malhotra?
  hello is this karen
  Did I reach Mr. Okafor?
  Is that Sanjay on the line?
  Am I through to the owner?
  I need to be sure that I have reached Paul.
greets + asks.who: |
  good morning its Tina from Northway is that Gareth
  Hi, Ravi here at Apex, have I reached Mrs. Shah?
  hello this is sam with brightline have i got omar
asks.for_person: |
  Could you put her on, please?
  Can you fetch him for me?
  Is the owner around?
  I can only discuss this with Mr. Rao himself.
  would you hand the phone to your father
  I really need to speak to Anil, is he nearby?
asks.for_person + asks.when_to_ring: |
  When will she be back?
  What time do you expect him home?
  whens he going to be available
  When is he usually around?
  Any idea when I could catch her in?
asks.when_to_ring: |
  When should I ring back?
  What's a better time to call?
  when can i reach you
  What time would suit you for a call?
  When shall I try again?
  Is there a good hour to phone you later?
asks.pass_on: |
  Could you tell him that I rang?
  Please ask her to call us back.
  would you pass on a message
  Let him know Tina from Northway called.
  Can I leave a message with you?
  Do mention it to her when she's in.
asks.interest + asks.yes_no: |
  Could you do it?
  Would you be able to do it?
  so can you do that one
  Can you do the job?
  Would you be interested?
  Interested?
  Can you take it on?
  Is that something you could do?
  are you available for it
  Do you want the job?
  Could you cover that for us?
  Have you got a crew free that day?
  Are you up for it?
  Can you manage it?
  Do you have a van available?
  Can I count on you for this one?
pitches + asks.interest + asks.yes_no: |
  I've a booking for Saturday, are you free to take it?
  we have some work coming up would that interest you
  There's an order for next month, could you handle it?
asks.price + asks.detail.amount: |
  What would you charge?
  What's your rate?
  How much do you want for it?
  Name your price.
  what are you asking for the job
  Could you give me a quote?
  What kind of figure did you have in mind?
  And what would that cost us?
  Your price?
  Tell me what you'd need to do it.
  What sort of fee are we looking at?
  how much will you take
  Let me have a number to start from.
  What's the damage?
  So what do you charge for a day?
  May I know your rate for this?
  What would it come to, all in?
  How much money are you after?
  Give me your figure.
not_heard + asks.price + asks.detail.amount: |
  Sorry, what was your price again?
  I missed the figure, how much did you say?
  could you repeat your rate
asks.lower: |
  Can you do any better?
  Is there room to move on that?
  Could you come down a little?
  What's your best price?
  whats the lowest you would go
  Any flexibility there?
  Is that negotiable?
  Sharpen your pencil for me.
  What's your final rate?
  Could you knock something off?
  Can you meet me halfway?
  Give me a better number.
  How low can you go?
asks.why: |
  Can I ask what's making it so dear?
  What has put the price up?
  Why so much?
  What's behind that price?
  How come it's that high?
  may i ask why it costs so much
  What's driving the figure up?
  Is there a reason for such a rate?
  Help me understand how you got to 3,400.
  What makes it so expensive?
  Why is your quote above the others?
  Why 52,000?
objects: |
  That's too much for us.
  That's over our budget.
  Ooh, that's steep.
  I can't pay that.
  I'm afraid that's beyond what we can spend.
  thats a lot more than i expected
  We're still some way apart.
  That price is out of my range.
  It's on the high side.
  That is far above the norm.
  1,900 is too high.
  I can't do 34,000.
  Thirty thousand is more than we have.
  there is no way we can pay 750
  We couldn't stretch to 27,500, sorry.
  2,600 won't work for me.
  Even 41,000 would be difficult.
  $900 seems a bit rich.
objects + asks.lower: |
  That's pricey, can you bring it down?
  too high for me any chance of a discount
offers.price: |
  We pay 17,000.
  Our budget is 1,400.
  I can offer 23,500.
  Make it 19,000.
  I was thinking more like 800.
  Let me raise it to 2,150.
  My offer is still 16,000.
  we could stretch to thirty one thousand
  I've got 1,250 for this one.
  The client will give 12,000.
  Let's say 640.
  I'd be closer to 25,000.
  The job pays 3,000.
  Let's meet at 27,000.
  I'll give you 14,500.
offers.price + asks.consent: |
  How about 18?
  What if I said 2,200?
  Would 15,500 do it?
  can you do it for nine hundred
  Could you live with 33,000?
  Say I went to 1,700, would that persuade you?
  Shall we settle on 24,000?
  Is 13,000 any good to you?
  Do we have a deal at 4,100?
  Can I put you down at 29,000?
  Is it a yes at 950?
offers.price + last_offer: |
  1,800 is my last offer.
  The most we can pay is 36,000.
  I can't go above 23,000.
  our best is 17,500
  27,000, final.
  I can do 640, and that's my limit.
  Not a penny more than 2,000.
  Thirty-two thousand is as high as I can go.
  I'll go to 12,500, take it or leave it.
  Final offer, 5,200.
last_offer: |
  That's my final offer.
  I can't go any higher.
  That is the best I can do.
  thats my ceiling
asks.consent: |
  Will that do?
  How about that?
  Do we have a deal?
  What do you say?
  Shall I lock it in?
  Can you accept that?
reads_back: |
  You said 31,000.
  So you're asking 1,450.
  Your quote is 27,500, then.
  I've noted 44,000.
  okay so you want nine hundred
  So you're at 18,500.
  Thirty-three thousand, I see.
  Right, 2,700.
  I have your rate down as 52,000.
  I heard 6,400.
  You quoted 39,000 earlier.
  Got it, 23,000 for the job.
reads_back + asks.confirm: |
  You said 16,500, correct?
  35,000, is that right?
  So your price is 1,150?
  did you say forty two thousand
  Just to check, you want 8,000?
compares: |
  Last time you did it for 15,000.
  The going rate is about 1,200.
  Others are quoting 28,000.
  We usually pay around 700.
  last month we paid nineteen thousand
  The market is at 33,000 just now.
  You took 2,400 in March.
  Another firm offered to do it for 21,000.
accepts: |
  24,000 works for me.
  Fine, 1,600 it is.
  I can accept 19,500.
  okay we will pay your price
  Agreed.
  That rate is fine by us.
  All right, 880 is okay.
  I'm happy with 30,000.
accepts + done.booked: |
  It's a deal.
  Deal, 23,000.
  Wonderful, we have a deal at 1,350.
  Done, it's yours for 17,500.
  Good, that's booked at 32,000.
  locked in at twenty five thousand
  We're agreed on 4,800, then.
  The job is yours at 14,000.
  I'm booking you at 2,050.
  Confirmed at 27,000.
recalls_deal: |
  You agreed to 16,000.
  As we settled, it's 1,100.
  You already said yes to 22,500.
  earlier you accepted nineteen thousand
  We shook on 3,300, remember.
  As agreed, the price is 28,000.
gives_up: |
  Then I don't think we can make it work.
  Let's leave it there for now.
  Maybe next time.
  I must have the wrong number.
  we will have to look elsewhere
  I'll try him another day.
  Never mind, we'll pass on this one.
gives_up + calls_back: |
  I'll check with my manager and ring you back.
  Let me talk to the client and come back to you.
  I'll call again this evening.
  ill run that by the team and let you know
  No problem, I'll phone you later.
  I need to get approval, and then I'll get back to you.
gives_up + closes: |
  Sorry to have bothered you.
  I'm ending the call now.
  Apologies for the disturbance, goodbye.
  I'm going to hang up.
closes: |
  Thanks for your time.
  Cheerio, then.
  Speak soon.
warns: |
  Please mind your language.
  There's no need to be rude.
  I won't be spoken to like that.
  keep it civil or i will have to hang up
  If the swearing goes on, I'll end the call.
  Let's keep this respectful.
