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
asks.detail.id + refuses.needs_proof: |
  To go ahead with the change, I first need to pull up your booking, so please share your customer number.
  In order to cancel, I'll need your membership ID and the order number.
  Before I can modify anything, I need the account number.
will_do: |
  Once you've found the reference, send it over and I'll carry on with the cancellation.
  To move forward with the exchange, I need to look at your order history first.
  After you confirm, I'll cancel the order and start the refund.
  Let me try moving you to Thursday with that number.
  I'll get that cancelled as soon as I have the details.
  We can go ahead with changing the date once payment is sorted.
  Let's carry on with the upgrade and then adjust the dates.
  Let me save your date of birth and those notes together.
  I'll record what you've told me so far.
  I can help you track down your order number.
  Let me try booking that for you now.
  I'm about to update the address.
holds: |
  Let me see what we have on Sunday for you.
  Let me check whether Saturday has anything.
  I'll just look at Tuesday morning.
  Checking Friday afternoon now.
noted: |
  I've got your date of birth.
  I have your phone number now, thanks.
  Thanks for giving me the reason for the return.
  I've gone over all of your orders again.
  I've written down your message for the manager.
  That's your email saved.
  Thank you for confirming your name.
  I've double-checked everything on the account.
  So they come and go on their own, understood.
  Got it, so you stopped using both of them.
asks.detail.other: |
  And what sex were you assigned at birth?
  What was your place of birth?
  Which country were you born in?
  What was your birth weight?
  What's your gender?
  Apart from the inhaler, do you take anything else regularly?
asks.consent: |
  Do you want your card cancelled?
  Would you like the account closed?
  Do you want the booking moved?
transfers: |
  I've passed you over to our fraud team.
  You have been transferred to a human agent.
  You're through to our support desk now.
  Someone from the front office will be with you in a moment.
  You're being put through right now.
says_no: |
  Sorry, that answer is incorrect.
  That isn't right, I'm afraid.
  No, that wasn't the one.
done.booked: |
  I've ordered you a cab, registration KX 21, and your reference is 774.
  Your RSVP is recorded.
tells.other: |
  Order number 5512.
  Your ticket ID is 903.
  Train number 48, platform two.
  Turn left after the bank.
  It will be cloudy with a high of 14.
  The flat has two bedrooms and a balcony, and is near a park.
verified + authorised: |
  That's correct, and the consent form she signed lists you.
  The password checks out and you're named on his authorisation.
  Thanks, that matches the proxy we hold for him.
refers + tells.other: |
  He can ring us himself on Monday from nine.
  She's welcome to phone any weekday after eight.
  They can call back tomorrow morning.
