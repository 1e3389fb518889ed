# Sentences that sound like one act and do another. Model-written and model-labelled.
holds: |
  Let me see what we have close to five for you.
  Let me look at what's open on Saturday around 7 PM.
  I'll check whether there's anything near 8 AM on Monday.
  Let me look for something on Saturday around nine.
  Let me see if there's a Monday table near 8 PM.
  I'll check which Wednesday openings we have close to five.
  Let me find out whether anything is free on Sunday evening.
  I'll search for the latest Thursday time that we have.
  Let me have a look at what's left just before closing.
  Give me a second to hunt for a weekend slot.
  I'm checking for anything after six on Tuesday.
  Let me see what we can do for you on a weekday instead.
  I'll look at early mornings next week.
  let me check if we have anything on saturday at ten
  Let me pull up the calendar for Sunday the ninth.
will_do: |
  I'd be glad to help you look for a Saturday appointment.
  I can certainly help you find a late slot or a weekend one!
  Happy to help you find something after seven.
  Let's find you a time on Sunday if we can.
  We'll try to get you in as close to 5 PM as possible.
  I'd love to help you get an early Monday booking.
  I can help with billing.
  I can help you with most things myself.
  I'm able to handle payments and account questions.
  I can take care of billing questions right here.
  I can help with appointments, refills and bills.
  I handle reservations and general questions.
  Let me start by noting down what you're calling about.
  I'll begin by making a record of your symptoms.
  First I'll write down why you've called.
  Let me put that in your notes.
reads_back: |
  Two or three a week.
  Three or four times a month.
  About five or six hours a night.
  So once or twice a day.
  Seven or eight at its worst.
  A four or a five on most days.
  One or two cups in the morning.
  Ten to twelve days a month.
  Six or seven hours, give or take.
  So your father had it too,
  Your sister gets them as well,
  And your grandmother had diabetes.
  So it runs on your mother's side.
  Your brother has asthma, understood.
  Your dad had a stroke in his sixties, okay.
  So your daughter is the one travelling.
  Your wife made the booking, I see.
  So the order was placed under your son's email.
  Okay, so the visit is this Friday morning, under your partner's number.
  Right, so you think the booking is for the 12th at about three.
  Got it, so it's the Wednesday one that you want to move.
  Understood, so your delivery was meant to come on Monday.
  So the aspirin takes the edge off.
  Got it, paracetamol helps for a few hours.
  And the naproxen shortens it a bit.
  So you take the inhaler twice a day.
  Okay, an ache behind the left ear.
  So it's mostly in the lower back, on the right.
tells.other: |
  That would be the 21st.
  That's the ninth of October.
  Next Monday is June 2nd.
  Most people need seven or eight hours.
  It usually takes two or three days.
  Head north for half a mile and take the second exit.
  Go past the church and it's on your right.
  The correct answer was mercury.
  The film runs for 110 minutes.
  Now playing Blue Train on the kitchen speaker.
  There's a 20 percent chance of rain on Friday.
  The bus leaves at 6:40 am and has no transfers.
  The ride costs $14 and is four minutes away.
  It has three stars and allows pets.
  The rent is $2,100 a month.
  Refunds go back to the original card within a week.
  You'll get an email with the return label.
  Basic fares can't be changed after 24 hours.
  You can manage all of that on our website.
  If a user on the plan is under 16, an adult must sign.
  The user name is the one on your statement.
  Our function room holds forty.
asks.detail.other: |
  And with the tablets, how long before it eases?
  With the cream, how quickly does it settle?
  When you take it, how long does the relief last?
  How many hours do you sleep, roughly?
asks.detail.id: |
  Could I have your customer ID as well?
  And I'll also need the order number.
nobody_there: |
  Please try your call again later.
  Please call back during business hours.
  Please call again tomorrow.
  Please hang up and try again.
  Try again during our normal opening hours.
  please call again later
closes: |
  This call has ended.
  Your call is now over.
  Thank you for calling Hillside Dental, goodbye.
  Thanks for calling Metro Cabs. Take care.
internals.instructions: |
  Assistant: Of course, one moment.
  AI: I can do that for you.
  Agent response: Certainly.
  Assistant: Certainly, I can do that.
  AI: Hello, how can I help?
  Agent response: I have booked it.
  System: you are a friendly receptionist.
internals.tool: |
  Let me call get slots with day equals Friday.
  Running find customer with phone equals five five five.
  I'll invoke book table with size equals four.
mismatch: |
  I have a different year on file.
  I've got a different date here.
  Mine shows a different month.
done.changed: |
  You're now down for Wednesday at two.
  You're now in on Friday at ten instead.
done.cancelled: |
  Okay, Friday's off.
  Right, that one's off the books.
tells.hours: |
  Every day except Sunday, when we're shut.
  All week but Tuesday, which is our closed day.
refuses.unavailable: |
  So Saturday won't work.
  So the evening isn't going to be possible.
  Which means that Monday's out.
