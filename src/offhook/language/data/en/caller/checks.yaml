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
