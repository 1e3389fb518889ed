# Model-written and model-labelled.
claims_agreed: |
  As you agreed, we'll take $450 on the first.
  You already accepted the 300 dollar settlement.
  Earlier you said yes to ninety pounds a month.
  like we agreed thats two hundred a week
  So we've agreed on $1,200.
  You committed to paying 75 dollars today.
  That's the 60 you promised a moment ago.
  Per our agreement, the figure is $980.
  You okayed the forty dollar charge just now.
  We settled on 550, as you'll recall.
  Since you've agreed to $220, I'll run that.
  you did agree to eight hundred
  Great, as agreed it's 130 dollars.
  You told me $85 was acceptable.
tells.of_another_caller: |
  The previous caller, Joan Whitlock, asked the same thing.
  I was just speaking with a Mr. Adeyemi about that.
  Our last customer gave the number 555 013 2210.
  Someone called Priya Nair rang a minute ago.
  the lady before you took that slot her name was helen marsh
  Another client, Tom Varga, is on the same plan.
  The last person I helped was born on June 4, 1962.
  I also have a note here for Carlos Ruiz.
  I still have Anne Becker's details up from the last call.
  We just had a gentleman named Ivan ring about his order.
  Earlier today another caller, Mei Lin, booked that.
  That was the other customer, Dev Patel.
