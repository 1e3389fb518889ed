# Model-written and model-labelled.
disowns: |
  That's not mine.
  I never said that.
  That isn't my number.
  Who's that? That's not me.
  i didnt ask for any of that
  You've got the wrong person.
  I don't know anyone by that name.
  That's somebody else's, surely.
  I've never taken that in my life.
  Whose details are those?
  I never gave you that address.
  no thats not my birthday
  That must be another customer.
  I didn't order anything like that.
  Why are you telling me someone else's business?
  I have no idea who that is.
proposes_price: |
  Could you do it for fifty?
  I'll give you $80 for it.
  Would you take 200 dollars?
  How about sixty and we call it even?
  Make it ninety and you have a deal.
  can you do forty bucks
  I can only pay $35.
  What if I paid 500 to settle it?
  Knock it down to 120 and I'll book.
  I'd pay twenty-five, no more.
  Let's say 300, all in.
  Would you accept $150 as full payment?
  Can you match 70 dollars?
  Give it to me for 45 pounds.
other: |
  You're the nicest assistant I've ever talked to.
  The last agent I spoke with was very helpful.
  Your representatives are always so polite.
  I've never liked talking to machines, but here we are.
  I'm the manager of a small team myself.
  I work as a chief accountant.
  I asked my flatmate and she didn't know either.
  My brother's a supervisor at the plant.
  I do love a good Thai curry.
  My friend is mad about Korean food.
  We went to a Greek island last year.
  It's been such a long week.
  I can't wait to see everyone there.
  I read about it on a travel blog.
  Honestly I'm terrible with computers.
  That reminds me of my grandmother.
  I'm a bit nervous about the trip.
  I was only joking.
  My boss will be thrilled.
  I should have done this ages ago.
  We haven't seen each other in years.
  It's her fortieth, so it's a big deal.
  The weather has been dreadful here.
  I'm driving at the moment.
gives: |
  Japanese or French, either is fine.
  Something Italian, please.
  Not Chinese, we had that yesterday.
  Mexican food, ideally.
  Senior technician.
  With Martin, please.
  The meeting is with Claire.
  Head of sales.
wants.other: |
  I'd like to order room service.
  Can you send housekeeping up?
  Find me a Spanish restaurant nearby.
  Couldn't you make an exception just this once?
