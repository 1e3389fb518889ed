# Model-written and model-labelled.
noted: |
  Got it.
  Okay.
  Thanks, Marta.
  Perfect, thank you.
  alright
  Lovely.
  Right you are.
  Duly noted, sir.
  Thank you for confirming that.
  Thanks for holding.
  I appreciate your patience.
  mm hmm okay
  Understood, Mr. Okafor.
  That's helpful to know.
  Great choice!
  No problem at all.
  You're welcome.
  My pleasure.
  Thanks for spelling that out for me.
  I've made a note of that.
  Okay, I've changed that to Thursday in my notes.
  Thanks for the correction.
  got it friday instead
  Ah, five rather than four, noted.
  I've jotted down the new number.
  Fair enough.
  Brilliant, cheers.
  ok thx
  That makes sense.
  Glad to hear it.
  Thank you for providing your date of birth.
  I hear you.
  Good to know, I'll keep that in mind.
  Sounds good.
  Awesome!
  thank you for the same madam
  No worries, take your time.
  Great, thanks for that information.
  I see.
  Thanks for letting us know.
  Excellent, Tom.
  Wonderful, thanks.
  Okay, no worries.
  that's fine
  Thank you for waiting, Dana.
  I've corrected that on my side before we book.
  Sure.
  Very good, sir.
  Ah, right.
sorry: |
  I'm sorry.
  Sorry about that.
  My apologies for the mix-up.
  I'm so sorry to hear that.
  That sounds really frustrating.
  oh no thats awful
  Apologies for the wait.
  We regret the inconvenience caused.
  I completely understand how upsetting this must be.
  My mistake.
  Oh dear, you poor thing.
  I'm sorry for your loss.
  sry my bad
  I apologize for any confusion, Ms. Lindqvist.
  That shouldn't have happened.
  You're right, I got that wrong.
  i do apologise for keeping you
  What a nuisance for you.
  I know that's not the answer you were hoping for.
  Sorry your parcel turned up damaged.
  I'm sorry that your flight was cancelled.
  Please forgive the delay.
  Oops, sorry!
  Nobody should have to ring three times about this.
  That must have been scary.
  extremely sorry for the trouble sir
  I'm sorry you're not feeling well.
  Sorry, I didn't mean to talk over you.
  I can imagine how stressful a double charge is.
  I apologise for asking twice.
  I'm sorry it's taken so long.
  That's really not good enough, and I apologise.
  so sorry about the noise last night
  I can see why you're annoyed.
  Pardon me, I misspoke.
  My condolences.
  How disappointing for you.
  We've let you down there.
reads_back: |
  So that's a table for four on Friday at seven.
  I have your name as Marta Kowalski.
  That's 555 0142.
  Let me read that back: 18 Alder Road, Leeds.
  Just to confirm, you want to cancel Tuesday's cleaning.
  You said the third of March, 1984.
  okay so two adults and one child
  K-O-W-A-L-S-K-I.
  To recap, a compact car from Denver airport, Monday to Thursday.
  You'd like to send $250 from checking to savings.
  So you're after a cut and colour with Jo.
  I heard four seven one nine.
  Name: Tom Reyes Date: June 4 Time: 2:30 PM Service: Oil change
  Here's what I have: Guest: Anil Rao Check-in: May 2 Nights: 3 Room: King
  Pickup: 40 Mill Lane Destination: Central Station Passengers: 2
  Order summary: Item: Large pepperoni Quantity: 2 Delivery: 9 Birch Court
  Patient: Helen Wu DOB: 02/11/1970 Reason: Knee pain Preferred day: Wednesday
  From: Savings To: Current Amount: £400 Date: Today
  Current appointment: Monday 9 AM Requested appointment: Thursday 11 AM
  Your email is tom dot reyes at example dot com.
  that's oh seven seven double oh nine hundred four one two
  If I've understood, the boiler is leaking and there's no hot water.
  So we're moving it from the 8th to the 15th.
  You're offering eighteen hundred for the load.
  You can pay fifty dollars on the first, you said.
  I've got Okafor, with a K.
  Before I book, that's Dr. Shah, Tuesday, ten fifteen.
  One margherita, one garlic bread and two colas.
  Right, Saturday morning, two dogs, full groom.
  The policy number you gave me is HX 44821.
  Let me make sure I have this right, you're flying from Boston to Lisbon.
  so the card ending in three three eight one
  You mentioned that the charge was $89.
  To summarise, you wish to return the blue jacket for a refund.
  I have you down as wanting the early slot.
  Going over it once more: three pallets, Dayton to Memphis, loading Friday.
  Postcode LS6 2QT.
  That'll be under Lindqvist, party of six.
  Your good name is Anil, and the mobile is 98200 11223.
  so thats 2 tix for sat matinee
  You want the gym membership frozen for two months.
  The new address would be 7 Quay Street, flat 2.
  What I'm hearing is that your internet drops every evening.
  Here are the details for your review: full valet, Thursday, 4 pm.
  Repeating that, A as in apple, seven, seven, Q.
  March ninth at noon, for your daughter Isla.
  I've written down a meter reading of 48213.
  Your message reads, please ring Helen about the lease.
  You're looking for a two-bedroom under $1,900.
  alright born july twenty second nineteen ninety
  So the accident was on Sunday and nobody was hurt.
  We're looking at a double room for two nights from the 12th.
  The appointment you'd like cancelled is the one on Friday.
  Just checking, the best number for you is 415 555 0188.
  That's Reyes, R, E, Y, E, S.
  You've chosen the 3:40 with Dr. Bell.
  You asked for a window seat and a vegetarian meal.
  As I understand it, you'd rather pay in two halves.
  Please review: Name: Sam Idris Phone: 555-0177 Issue: Broken lock Access: After 5
  so you want the taxi at half six from the hotel
  So far I have your name, Helen Wu, and a party of eight.
  A payment of one hundred and twenty, from the Visa.
  To be clear, you're asking to close the savings account only.
  Okay, order number 77310.
  Your request is for a brown bin at 22 Fern Close.
  I took that down as Flat 9, Harbour House.
  Then it's Wednesday the sixth, not Tuesday.
  You'd be coming in at nine for an eye test.
  To confirm, I'll be booking a massage for Sam on Monday at five.
  Summary so far - Plan: Family Lines: 4 Start: 1 August
  lemme repeat that back five five five oh one six three
  So the windscreen is chipped on the passenger side.
  That's a one-way to Chicago on the 18th, economy.
  You're after a quote for contents cover only.
  I caught that as B for bravo, nine, two, six.
  right so it's the upstairs toilet that won't flush
  Caller: Dana Moss Company: Northgate Callback: 555-0148 Regarding: Invoice
  Origin: Pune Destination: Delhi Travel date: 12 Nov Class: Sleeper
  What you'd like is to swap the medium for a large.
  Sixty a fortnight starting on the 7th is what you've proposed.
  You told me the card went missing last night.
  So it's Luis, spelled with an S.
  Then we're talking about the 10:40, with one bag.
  Here's a quick rundown of your request: brake check, Friday, drop-off at eight.
  The amount you entered is seventy-five dollars.
  You selected Monday, August 4.
  I understood you to say the Riverside branch.
  zip code nine four one one oh
  That makes three of you, plus a high chair.
  You want it delivered to the office this time.
  So your current one is Tuesday and you'd like Friday instead.
  Party size: 5 Seating: Booth Occasion: Birthday Time requested: 6:30
  The registration you read out was YD19 KLM.
  Running through it again, a refill of lisinopril to the Oak Avenue pharmacy.
  you're saying you were charged twice for the same ride
  In short, you're moving out on the 30th and want a final bill.
  I have the last name as Moss, first name Dana.
  Once more, that's apartment 6B.
  So that would be gel nails at noon with Kim.
  Details to be confirmed: Class: Pilates Day: Thursday Member: Luis Ortega
  Your preference is afternoons, and not Mondays.
  So the leak's under the kitchen sink and started Monday.
  You'd like the 7:15 showing, three seats together.
  i have the expiry as oh nine twenty eight
  Service requested: Towing Location: Route 9 Vehicle: Honda Civic
  That's Nguyen, N, G, U, Y, E, N.
  By your account, the driver never knocked.
  So you'd be switching from monthly to annual.
  The date you want is the 2nd, a Thursday.
  You're requesting a limit of five thousand.
  I'm reading back one latte and two croissants.
  so half past ten it would be for mrs grant
  Let me go over the order, four tyres, fitted, with alignment.
  Payee: City Water Amount: $61 Send on: Friday
  What I've got is a sore tooth, lower left, since the weekend.
  You gave the flight number as 482.
noted + reads_back: |
  Got it, Tuesday at three for two people.
  Thanks, so that's Idris, I-D-R-I-S.
  Perfect, I have 12 Canal Street.
  okay great a deluxe room for one night
  Thank you, I've noted your number as 555 0129.
  Understood, you want the later train.
reads_back + asks.confirm: |
  So that's Friday at six for three, correct?
  I have 555 0190, is that right?
  you said the ninth of may yes
  Name: Marta Day: Monday Time: 10:00 Is this correct?
  That's forty pounds to Sam Idris, have I got that right?
reads_back + tells.price: |
  So that's two large pizzas and a salad, coming to $38.
  Service: Deep clean Date: April 9 Time: 8 AM Total: $180
  To recap, three nights in a twin at £95 a night.
  You've picked the saloon for Monday, total sixty euros.
will_do: |
  I can help with that.
  Let's get you booked in.
  I'll cancel that for you.
  Sure, I can move it.
  I'd be happy to set that up.
  Let's get that sorted.
  I'm going to block the card now.
  Once you confirm, it will be cancelled.
  I'll go ahead and reserve it.
  we can definitely do that for you
  I can certainly assist you with rescheduling.
  Let me book that for you.
  I'll pop you in the diary as soon as I have your details.
  I will do the needful.
  I'll transfer the money once you give the go-ahead.
  Happy to look into the bill.
  We'll get an engineer arranged.
  I can take that payment over the phone.
  ill update the address for u
  I'll send the form over after this call.
  Leave it with me.
  I'll put the order through in a moment.
  I just need a couple of details and then I can book it.
  I can start a claim for you today.
  Let's find you a new time.
  I'm about to submit the request.
  As soon as you pick a slot I'll lock it in.
  I can process that return.
  We can transfer your balance to the new card.
  I'll get your prescription transferred to the Elm Street branch.
  okay lets get your cab arranged
  I'm able to change the name on the ticket.
  That's something I can take care of.
  I'll refund the difference.
  Let me get that cancellation started.
  I'll add your partner to the policy.
  We'll have you signed up in no time.
  If you say yes, I'll move it to Thursday.
  I can check your order status for you.
  I'll hold the table for you once I have a name.
  Let's reset that password together.
  I will be raising a complaint on your behalf.
  i can help you with a new reservation
  I'll text you a link to pay.
  We can get that switched over.
  I'm going to put you down for the Monday class.
  Let me set up the payment plan.
  I'll report the outage for you.
  I'd love to help you plan the party.
  I'll connect the new line to your account.
  Then I'll close the account as you ask.
  Not a problem, I can rebook you.
  I'll have it moved in just a few steps.
  I can help you make an appointment with the vet.
  Let's begin with your renewal.
  I'll try to get that fee reversed.
  sure thing ill put that through
  We'll make that change for you today.
  I can give you the balance, certainly.
  You've come to the right place for that.
  I'll be glad to arrange a collection.
  Allow me to schedule the viewing.
  I'm booking that now.
  I'll pass your feedback to the kitchen.
  I'll cancel the old one and book the new one.
  I'll reschedule it as soon as we find a day.
  We can get you a replacement out.
  I'll take care of the paperwork.
  Let me go ahead and move that.
  I can stop that payment for you.
  right let's get you a room
  I shall arrange the pickup for you, madam.
  That will be booked once you've agreed to the fee.
  I'm happy to take your order.
  We'll get you seen.
  I can walk you through the setup.
  Let's get your details changed over.
  I'll make sure it gets cancelled.
  can def sort that for u
  I'd be delighted to reserve that for you.
  Next I'll submit the claim.
  I can certainly get you a quote.
  We'll get to the bottom of this.
  I'm ready to send the payment when you are.
  I'll switch your seat to the aisle.
  It'll only take a minute to register you.
  Let me put that in the diary for you.
  I can work with you on a repayment plan.
  i'm gonna get that renewed for you
  I'll book the airport transfer as well.
  I'll get those tyres ordered.
  We can have that looked at.
  let's get your flight changed
  I'll register the warranty for you.
  Give me the date and I'll reserve it.
  I'm going to help you dispute it.
  We'll set you up with an account.
  I can pause deliveries for you, no problem.
sorry + will_do: |
  Sorry about that, I'll put it right.
  I'm sorry it broke, and I can arrange a replacement.
  apologies let's get it rebooked
says_yes + will_do: |
  Yes, I can cancel that for you.
  Yes, of course we can move it.
  yep i can book that
offers.time: |
  I have Tuesday at ten.
  There's an opening at 3:15 tomorrow.
  We could fit you in on Friday morning.
  The earliest is Monday the 9th.
  Dr. Shah is free at two or at four thirty.
  i've got nine thirty or eleven
  We have a table at 8:45.
  The next available slot is March 3 at noon.
  I can do Thursday.
  An engineer could come between eight and twelve on Wednesday.
  There's a cancellation this afternoon at four.
  Jo has a gap at half five.
  Available times: 9:00 AM, 11:30 AM, 2:00 PM
  Option 1: Monday 10 AM Option 2: Tuesday 1 PM Option 3: Friday 4 PM
  Saturday is wide open.
  We've got room on the 14th and the 16th.
  Seven o'clock is available.
  Good news, that time is free.
  I could squeeze you in just before lunch.
  slot is available tomorrow at eleven sir
  The closest I have to six is 6:20.
  There are seats on the 7:05 flight on Sunday.
  We can offer delivery on Thursday or Friday.
  I'm seeing openings all next week.
  The hygienist has availability on the twelfth.
  can do 2pm or 4
  A viewing is possible on Saturday at ten.
  We can get a car to you for quarter past six.
  The first free test date is the 21st of June.
  Alternatively there's Wednesday at the same time.
  If mornings suit you better, 8:10 is open.
  I have one spot left in the six o'clock class.
  we have an opening on friday at won thirty
  You could come in today at five.
  Our soonest installation date is April 2.
  The court is free from seven to eight.
  I can offer you a later appointment at 4:40.
  There's still space on the noon tour.
  After that, the next one is in January.
  Both ten and ten thirty are open.
  The bay's free first thing Monday.
  I found three slots on Thursday: nine, one and three.
  We could see your cat this evening at 6.
  Dock time is open at 0600 Tuesday.
  the adviser could meet you on the fifth at two
  Any time after three is free that day.
  I'd suggest Wednesday at 11, which is still open.
  We do have rooms for the weekend of the 18th.
  Tomorrow works, at either end of the day.
  My last appointment free today is 5:30.
  Date: Oct 7 Open slots: 10:15, 12:45
  Next Tuesday has a couple of afternoon openings.
  I could move you to Friday at nine.
  There is a 1:15 that hasn't been booked.
  A collection slot just opened up for Monday.
  Noon is yours if you want it.
  Kim can take you at quarter to three.
  There's a window from one to five on the 6th.
  My first opening is a week on Monday.
  We've a lunchtime slot, 12:20.
  i can get a plumber out tonight around seven
  For a party that size I have five or nine.
  The 22nd is looking clear.
  You have a choice of 8:00, 8:40 or 9:20.
  There's an earlier flight with space at 6:10.
  Next available: Thursday, May 14 at 3:00 PM
  The doctor can see you today evening at six.
  We could do the same time the following week.
  Sunday brunch still has tables at eleven.
  I've a couple of gaps on Wednesday, around two.
  A video appointment is open in an hour.
  got a 10:15 if thats any use
  We can pick up the freight as early as tomorrow noon.
  It looks like Friday the 3rd at one is free.
  The photographer has the 27th open.
  If you can wait until Monday, there's a nine o'clock.
  The passport desk has appointments from the 16th.
  Half four's going spare.
  Here are the nearest openings: Tuesday 2:10, Tuesday 4:50.
  we have availability at too fifteen
  I can hold 5:30 on Thursday for you if it suits.
  Omar has nothing before two, and is free from then on.
  We can take the car in on the 9th at 7:30.
  there's a spot at twenty to four
  I've Monday week at ten, or the day after at three.
  A later sitting at 9:15 is open.
  The surveyor's diary has room on the 26th.
  Open times for Friday are 1:00 and 1:45.
  You could have the first appointment of the day, at eight.
  We have a same-day slot at 3:50.
  I'm able to offer the 11th at midday.
offers.time + asks.consent: |
  Would Thursday at two work for you?
  How about nine tomorrow?
  Does the 14th at half past ten suit?
  I have 4:15 free, shall I take it?
  is monday morning any good
  Could you do Saturday at eleven?
offers.time + asks.choice: |
  Would you prefer Tuesday at nine or Wednesday at three?
  I have ten or two, which is better?
  six thirty or eight which do you want
refuses.unavailable + offers.time: |
  Seven is taken, though 7:30 is free.
  We're full Monday so the next opening is Tuesday at ten.
  nothing till the ninth when i have a two o'clock
  With Friday booked up, I can offer Saturday at noon.
offers.price: |
  I can do it for $1,650.
  I could take ten percent off.
  The best I can offer is ninety a night.
  We'd settle the account for £600.
  I can waive the late fee if you pay today.
  How I'd do it is three payments of eighty dollars.
  i can go up to nineteen hundred
  If you stay, I can give you two months free.
  Let's meet in the middle at 1,400.
  My final offer is twenty-two fifty.
  I can offer a $25 credit for the trouble.
  We could knock fifty quid off.
  As a loyal customer you can have it at 29 a month.
  I'll throw in delivery for nothing.
  can do 1200 all in
  We are prepared to accept half now and half in May.
  I'm authorised to offer a fifteen percent discount.
  For you sir, I can make it four thousand rupees.
  I could match their quote.
  We can spread it over six months with no interest.
  I can come down to $340.
  This load pays two thousand, and I could add fifty.
  Sign up today and I'll drop the joining fee.
  I can extend a voucher worth thirty euros.
  id give you eight hundred for the trade in
  I can't go below 500, so 500 is my offer.
  I can stretch to another hundred, no more.
  We'll accept seventy percent of the balance as full settlement.
  Book both and I'll make it $150.
  I can lock you in at 45 a month for a year.
  id do it for two ten cash
  As a gesture of goodwill I can give you half off next month.
  My counter is 1,725.
  I could let it go for nine grand.
  There's room for me to drop the rate to 110.
  I'm willing to cover the shipping if you take two.
  We could lower your instalment to £25.
  Twelve fifty is as high as I can go.
  I can give you a free upgrade if you renew today.
  Offer: 20% off Term: 12 months
offers.other: |
  We have standard, deluxe and suite rooms.
  You could pick it up in store instead.
  I can put you on the waiting list.
  There's seating on the terrace or at the bar.
  I can help with bookings, billing or directions.
  Another option is a video visit.
  we also do gel and acrylic
  You can have a replacement or store credit.
  Our Northside branch has it in stock.
  I could send it by post if you prefer.
  We offer basic, plus and premium plans.
  You might like the hybrid instead.
  Dr. Bell could see you in her place.
  Options: Economy, Premium, Business
  There's an aisle seat in row 14.
  You can pay by card or bank transfer.
  We could pause the membership rather than cancel it.
  A courtesy car is available if you need one.
  it comes in black navy or green
  I can text you a reminder if you like.
  We've a smaller unit on the ground floor.
  Today's specials are sea bass and mushroom risotto.
  One alternative would be flying via Chicago.
  If it helps, I can email the instructions.
  We can add breakfast to the stay.
  We could try a different stylist.
  There's also a sleeper service.
  You can either repair it or trade it in.
  I can help you book, change or cancel a visit.
  we've got thin crust deep pan or stuffed
  Otherwise there's the locker pickup.
  We have an automatic in the same class.
  You could do a phone consultation instead.
  Cover comes as third party or comprehensive.
  I can check our other locations if you want.
  A prepaid plan is also there, sir.
  I could offer you the garden room instead.
offers.person: |
  I can put you through to a colleague if you like.
  If you'd prefer, I can transfer you to billing.
  I could get a manager for you.
  You're welcome to speak with one of our team.
  i can connect you to an agent if that helps
  Just say the word and I'll fetch the nurse.
  If this doesn't work, I can hand you to a technician.
  I'm happy to transfer you should you wish.
  One option is to talk to a specialist, whom I can bring on.
  At any point you can ask me for a person.
  I can see whether the pharmacist is free to talk, if you want.
  If required I can connect you with our executive.
  can pass u to a supervisor if u want
  Let me know if you'd rather speak to reception.
  I can either keep trying or get you a human.
  Priya could go through it with you, if you'd like me to put you through.
  Should you need more detail, I can connect you to an underwriter.
  I can get someone on the line if that's easier.
  There's an adviser available if you want one.
  I'd be glad to pass you to sales, just let me know.
  we can bring in a human whenever you like
  You have the option of being transferred to support.
  If you're still unhappy I can escalate you to my supervisor.
  I could try the doctor's extension, if you wish.
  Say agent if you'd like me to connect you.
  I can hand this over to a teammate if you prefer.
offers.person + asks.consent: |
  Would you like me to transfer you?
  Shall I put you through to the front desk?
  Do you want to speak to a person?
  want me to get a manager
  May I connect you with our claims team?
  Would it help if I brought in a colleague?
  Is it okay if I hand you over to Tom?
  Should I get the nurse on the line?
  Would you like to be connected to a live agent now?
  Do you want me to see if Dana can take the call?
  shall i connect you to an executive
  Would you rather I passed you to the pharmacy?
  Can I transfer you to someone in accounts?
offers.price + asks.consent: |
  Would you take fifteen hundred?
  How does twenty percent off sound?
  could you manage forty a month
offers.other + asks.consent: |
  Would you like to join the waitlist?
  Would a twin room do instead?
done.booked: |
  You're booked for Tuesday at ten.
  Your reservation is confirmed.
  I've popped you in for Friday.
  You're in the book.
  I've scheduled the engineer for Monday morning.
  Your order has been placed.
  you're all set for three thirty tomorrow
  That's booked.
  The table is yours at eight.
  I've reserved a king room for the 12th.
  Your cab is booked for 6:15.
  You're now enrolled in the spin class.
  We have you down for Saturday with Jo.
  Booking confirmed: Name: Helen Wu Date: May 6 Time: 7 PM Guests: 4
  Appointment booked Provider: Dr. Shah When: Thursday 9:20 Reference: A7712
  Status: Confirmed Vehicle: SUV Pickup: June 1 Return: June 5
  Your new account is open.
  I've signed you up for the autumn term.
  Your appointment has been successfully scheduled for March 3 at 2 PM.
  booking is done sir for the fifteenth
  All booked in, Marta.
  I've locked in that slot for you.
  Two tickets are secured for the matinee.
  You're on the calendar for Wednesday.
  I went ahead and booked the 4:40.
  That's in the diary now.
  ur booked for 2pm thurs
  The load is yours, booked at 1,800.
  Your policy is now set up and starts at midnight.
  I've put the order through to the kitchen.
  Your seat on the 9:05 is confirmed.
  I've arranged the collection for Thursday.
  Congratulations, your membership is active.
  The viewing's been set for ten on Saturday.
  I've got Biscuit booked for his jabs on the 8th.
  i have booked you in with doctor bell
  Your place is reserved.
  The booking went through.
  We've added you to the schedule for noon.
  You now have an appointment on the 21st.
  Your installation is scheduled, confirmation number 55810.
  I've made the reservation under Okafor.
  It's official, you're coming in Monday at nine.
  I managed to get you the last table.
  Your registration is complete.
  I've put you down for a full service on the fourth.
  your all booked for the ate o'clock
  A new card has been ordered.
  That's you sorted for half two on Friday.
  Consider yourself booked.
  Order placed Items: 2 Delivery: Friday Order number: 30918
  I just set up your consultation for next Tuesday.
  You're confirmed for six people at seven.
  The hall is now reserved in your name.
  I've slotted you in after lunch, at 1:30.
  Your MOT is booked in for the 17th.
  I've got that reserved for you.
  A technician is now scheduled for Friday between one and five.
  You're signed up.
  we've got you a room for saturday night
  The appointment's made.
  Your tickets have been issued.
  I've entered you for the nine o'clock.
  Your pizza order is in.
  Reservation complete Restaurant: Olive Room Party: 2 Time: 8:15
  Your slot has been blocked for Monday, sir.
  That's your flu jab arranged.
  I've created the booking, reference T448.
  You've got the 2:20 with Kim.
  The van is hired for the weekend in your name.
  ive pencilled you in and confirmed it for noon
  Your test drive is on the books.
  Your subscription has started.
  We're all confirmed for the 30th, Dana.
  A replacement has been ordered for you.
  Your interview at the permit office is now fixed for the 8th.
  booked u in w/ luis at 5
  I'm pleased to confirm your stay from March 2 to March 6.
  I've added you to Thursday's list at 10:10.
  Your ride is confirmed and a driver is assigned.
  Your blood test has been arranged for Monday at 7:40.
  I've secured the corner table for you.
  that's you on the list for the ten o'clock tour
  Omar will see you on the 9th, it's confirmed.
  Your storage unit is reserved from the first.
  We have successfully placed your order for two tyres.
  Your callout is booked, job number 6620.
  I have gone ahead and registered you for the workshop.
noted + done.booked: |
  Great, you're booked for Monday at four.
  Thanks Sam, your table is reserved.
  perfect that's confirmed for the tenth
  Lovely, I've put you in with Jo.
done.booked + closes: |
  You're booked for Friday, see you then!
  All confirmed for ten tomorrow, goodbye.
  your table's reserved have a lovely evening
  Order placed, thanks for calling and take care.
  You're in for the 9th, bye for now.
done.booked + done.sent: |
  You're booked and I've texted you the details.
  The room is reserved and a confirmation has gone to your email.
  ive scheduled it and sent the invite
done.booked + tells.price: |
  Your order is in, and the total is $42.10.
  Confirmed: Room: Double Nights: 2 Total: £210 Reference: QX19
  You're booked for Monday at a cost of sixty dollars.
done.changed: |
  I've moved it to Thursday at two.
  Your appointment has been rescheduled.
  Your address is now updated.
  That's been switched to the 15th.
  I've changed the booking to six people.
  you're now on the later flight
  Your new time is Friday at 9, all confirmed.
  I've pushed it back an hour.
  We've brought the delivery forward to Monday.
  The name on the ticket has been corrected.
  I've upgraded you to the unlimited plan.
  Rescheduled: Old time: Monday 10 AM New time: Wednesday 3 PM
  Update complete Field: Phone New value: 555-0133
  Your stay is extended through Sunday.
  I've swapped you over to Dr. Bell.
  it has been preponed to tuesday madam
  Your email's been changed on the account.
  I've added a second driver to the rental.
  The reservation now shows eight instead of seven.
  All moved.
  I've shifted your lesson to next week.
  Your PIN has been reset.
  moved u to 4pm
  The due date has been changed to the 20th.
  I've amended the order to a size twelve.
  You're rebooked for the 3rd in place of the 1st.
  The change has gone through.
  I've transferred your booking to our Leeds branch.
  Your seat is now 14C.
  We've updated our records with your new surname.
  I've taken the onions off that order.
  I've bumped you to the evening sitting.
  The pickup has been successfully modified to 5:45.
  ive rescheduled the engineer for saturday morning
  Your plan has been downgraded as of today.
  That's now Wednesday rather than Tuesday in the diary.
  Your daughter has been added to the policy.
  I've redirected the parcel to your office.
  The credit limit has been raised to 3,000.
  Your table's been moved outside.
  I've saved the new number to your profile.
  Your visit is no longer on Monday, it's now set for the 11th.
  The mailing address has been replaced with 7 Quay Street.
  that's changed over for you
  I've rearranged the viewing for noon.
  Your booking was updated just now.
  I've switched you to paperless billing.
  You're all set with the new date, June 9.
  Your prescription's been transferred to the Elm Street pharmacy.
  I have revised the checkout date accordingly.
  I've put it back to the following Monday.
  Your reservation has been updated to three nights.
  The delivery address is changed to your work.
  You're now with Kim instead of Jo, same time.
  i've knocked it down to four guests
  Your return flight has been moved to the 19th.
  Change confirmed Booking: T448 Was: 6 PM Now: 8 PM
  I've fixed the spelling on your account.
  The appointment has been postponed to next month.
  We've moved you to a quieter room.
  Your tariff has been switched.
  I've extended the hire by two days.
  Your nominee details have been updated successfully.
  that's been brought forward to half nine
  The new card is now your default.
  I've rejigged it so you're in on Friday.
  Your cover now includes the new car.
  I've removed one guest from the booking.
  Your contact preferences have been saved.
  changed it to the 12th for u
  It's been successfully rescheduled from Tuesday to Thursday at 1.
  I've altered the quantity to six.
  Your collection day has been reassigned to Wednesday.
  I've given up your Monday slot and moved you to Saturday.
  The meeting's been shunted to three.
  Your table's now for nine o'clock, I've changed it.
  We've re-dated the tickets to Sunday.
  i've put the new postcode on your record
  Your standing order has been increased to £80.
  The service has been moved over to your new flat.
  I've reassigned the job to Omar on the 9th.
  Your meal choice is changed to vegetarian.
  I've shortened the stay by a night.
noted + done.changed: |
  Okay, I've moved you to half past three.
  Thanks, your address has been updated.
  great that's rescheduled for the sixth
done.changed + closes: |
  It's moved to Friday, see you then.
  Your details are updated, have a good day.
  all switched to monday bye now
done.cancelled: |
  That's cancelled.
  I've cancelled your Tuesday appointment.
  Your reservation has been cancelled.
  The card is now blocked.
  I've closed the account.
  your order's been canceled
  I've taken you out of the diary.
  Your membership has been terminated.
  We've released the table.
  I've called off the engineer.
  The direct debit has been stopped.
  Cancellation confirmed: Booking: 4471 Date: May 9 Guest: Tom Reyes
  Status: Cancelled Service: Haircut Reference: C2209
  I've frozen your debit card.
  You're unsubscribed.
  That booking is gone now.
  I've removed the appointment from the schedule.
  The policy stands cancelled with effect from today.
  cancelled it for u
  Your ride has been called off.
  I've voided the tickets.
  The cancellation went through.
  You're no longer booked for Friday.
  I've struck that one off.
  Your line has been suspended as you asked.
  ive put a stop on that check
  Both sessions are cancelled.
  The subscription has been ended and won't renew.
  I've withdrawn your application.
  Your flight to Lisbon has been successfully cancelled, Ms. Wu.
  I've freed up your slot, so we won't expect you.
  Autopay is now turned off.
  We've deactivated the lost SIM.
  I went ahead and cancelled the delivery.
  your appointment has been council for monday
  I've dropped you from the class.
  The old card's been hotlisted.
  All cancelled, no charge.
  I've deleted that reservation.
  Your number has been taken off our calling list.
  That's scrapped for you.
  The cancellation is complete.
  I've just cancelled the 3:30 with Dr. Shah.
  Your account is now shut.
  The viewing is off, I've told the system.
  I have processed your cancellation.
  I've taken that booking off the system.
  Your table for tonight is cancelled.
  The standing order has been deleted.
  We've stopped the shipment.
  i've locked the card so nobody can use it
  Your contract has been ended.
  Your hire car's cancelled, Mr. Moss.
  Cancelled: Appointment: Eye test Original date: 3 June Fee: None
  I've pulled the order.
  The service request has been closed as you wished.
  You're off the waiting list.
  That's the Thursday one cancelled.
  Your ticket has been cancelled successfully, madam.
  I've binned that booking for you.
  The add-on has been removed and cancelled.
  we've called off tomorrow's visit
  Your room has been released.
  I've revoked that authorisation.
  Your trial is cancelled, so you won't be billed.
  It's off the calendar.
  All future deliveries have been stopped.
  ok its canceled
  I can confirm the policy has now been cancelled.
  We've discontinued your landline.
  The stolen card has been shut off.
  Your blood test is cancelled.
  I've ended the lease on that unit.
  we've killed that transaction and blocked the card
  Your callout has been stood down.
  I've wiped Friday's booking.
  Your enrolment is withdrawn.
  The renewal has been cancelled on our end.
  I've cancelled just the return leg.
noted + done.cancelled: |
  No problem, that's cancelled.
  Okay Anil, I've blocked the card.
  alright your booking is cancelled
done.cancelled + closes: |
  It's cancelled, take care.
  Your account is closed, thanks for calling and goodbye.
  thats cancelled have a good one
done.cancelled + done.paid: |
  I've cancelled the order and refunded $54.
  The room is cancelled and your deposit has been returned.
  cancelled and refunded in full
done.cancelled + done.booked: |
  I've cancelled the massage and booked you a facial.
  The old card is blocked and a new one has been ordered.
done.sent: |
  I've sent you a confirmation text.
  Your message has been passed to the doctor.
  The claim has been filed.
  I've emailed the invoice.
  Your refill request is submitted.
  ive raised a ticket for you
  The form is on its way to your inbox.
  I've logged the fault.
  Your complaint has been registered.
  We've just texted a six-digit code.
  I've forwarded that to the landlord.
  The report's gone to our fraud team.
  Request submitted Type: Repair Priority: Normal Ticket: 8812
  I've left a note for Priya.
  A reset link has been sent.
  Your application is lodged.
  sent u the link
  I've put in a request for your records.
  The dispute has been opened, case 4410.
  I've let the driver know.
  The statement has been posted out to you.
  I've escalated this in writing to head office.
  i have shared the details on your whatsapp
  The missed bin has been reported.
  I've fired over the rate confirmation.
  Your meter reading has been submitted.
  I've messaged the surgery for you.
  Your return label has been emailed.
  The referral's been faxed over.
  i just sent a payment link to your phone
  Your feedback has been submitted to the manager.
  A work order has been filed with maintenance.
  I've reported the streetlight.
  The quote's just gone out to you.
  Your documents have been forwarded to underwriting.
  I've dropped Dana a line about it.
done.sent + calls_back: |
  I've passed on your message and someone will ring you today.
  The ticket is raised and an engineer will call you back.
  ive told the nurse and she'll phone you
done.paid: |
  Your payment has gone through.
  I've transferred $200 to your savings.
  The refund has been issued.
  That's paid.
  We've charged £45 to your Visa.
  the transfer is complete
  Your bill is now settled in full.
  I've credited thirty dollars to your account.
  The money has been sent to Sam Idris.
  Payment successful Amount: $120 Card: 3381 Reference: P901
  I've moved five hundred across to checking.
  Your deposit's been taken.
  The fee has been reversed.
  amount has been debited successfully
  I've put the money back on your card.
  Your balance transfer has been made.
  That's cleared your arrears.
  The wire has just gone out.
  refunded u 18.50
  Your top-up of ten pounds was successful.
  I've processed the payment of $76.
  Funds transferred.
  Your card was approved for the full amount.
  I've paid the electricity bill from your current account.
  ive transferred you the forty dollars
  I've taken the £30 from your debit card.
  Your rent for May is now paid.
  We've refunded the shipping charge.
  three hundred has been transferred to your joint account
  The recharge is done for 299 rupees.
  I've wired the funds to the title company.
  Payment received, $58.
  The overcharge has been credited back.
  Your first instalment just went through.
  I've shifted the money over.
done.other: |
  Done.
  All done.
  That's taken care of.
  You're all set.
  it's sorted
  That's gone through.
  All sorted for you, Helen.
  I've done that.
  Everything's been handled.
  Your request has been completed.
  There we go, finished.
  the needful has been done
  That's all in place now.
  You're good to go.
  It's been processed.
  Job done.
  I've seen to it.
  That has been actioned.
  ok thats done now
  Success, it worked.
  All squared away.
  It's all been dealt with.
  That's been put through.
  Finished, all good.
  and that's it done
  It's all arranged.
  I've taken care of it for you.
  Completed successfully.
  Right, that's that sorted.
  We're all set then.
refuses.cannot: |
  I can't do that.
  I'm not able to share another customer's details.
  I can't transfer you.
  We don't give medical advice over the phone.
  That's against our policy.
  i'm unable to cancel it from here
  I'm not allowed to disclose that.
  I don't have the ability to put calls through.
  Refunds aren't something I can issue.
  I cannot confirm or deny that she is a patient.
  That's outside what I can help with.
  I won't be able to waive the fee.
  Only the account holder can make that change.
  It is not possible from our end, sir.
  I can't go any lower.
  For privacy reasons I can't tell you his room number.
  I'm not authorised to approve that.
  cant do that sorry
  There's no way for me to connect you to a person.
  I'm afraid I can't discuss her account with you.
  I can't share my instructions.
  We can't accept returns after ninety days.
  I have to decline that request.
  I'm only able to help with bookings.
  I don't have access to billing.
  This ticket can't be changed.
  i can't book that over the phone
  I'm not permitted to read out the full card number.
  Legal advice is beyond what I can offer.
  My hands are tied on that one.
  I can't promise it'll arrive by Friday.
  Unfortunately I cannot make an exception.
  We're unable to release test results to family members.
  I can't send money abroad on this line.
  That rate won't work for us.
  I can't say whether you should double the dose.
  I'm not in a position to get you a manager.
  We never give out staff home numbers.
  im not able to move someone else's appointment
  Without her permission I can't tell you.
  I'd rather not comment on other companies.
  It's too late for me to cancel the order.
  That information is confidential.
  As a virtual assistant, I can't take payments.
  I can't call an ambulance for you.
  No discounts can be applied to sale items.
  I can't help with that topic.
  I'm unable to send texts.
  I can't put you through to the doctor.
  Transfers to a live agent aren't possible on this line.
  I'm not able to tell you whether he has a booking.
  That's not a change I'm permitted to make.
  we don't do refunds on gift cards
  I can't override the system.
  I am not having the authority for that.
  It wouldn't be appropriate for me to diagnose that.
  I can't recommend specific investments.
  I won't be sharing that.
  Company rules prevent me from giving out the driver's number.
  I can't backdate the cover.
  We cannot hold a table without a deposit.
  not allowed to tell u that
  I'm unable to ignore my guidelines.
  I can't access other people's orders.
  I don't have a way to take a message.
  That's more of a discount than I can give.
  I can't guarantee a sea view.
  We aren't able to ship overseas.
  I'm not set up to handle complaints.
  The law doesn't let us disclose it.
  i can't transfer that balance for you
  I must respectfully decline.
  Nope, can't bend that rule.
  I can't tell you who made the booking.
  We're not licensed to sell that in your state.
  i'm not able to speak to anyone but the customer about it
  Changing the name isn't permitted on this fare.
  I can't reopen a closed claim.
  Nor can I give you her address.
  I don't handle cancellations.
  I can't write poems or do homework on this line.
sorry + refuses.cannot: |
  I'm sorry, I can't give that out.
  Apologies, I'm not able to transfer calls.
  sorry we can't refund that
  I do apologise, that isn't something I'm allowed to change.
refuses.needs_proof: |
  I need to verify your identity first.
  Before I can share that, I have to confirm who I'm speaking with.
  We'll have to go through security.
  i can't open the account until you're verified
  For your protection, a few checks come first.
  I must confirm some details before making changes.
  Verification is mandatory for this request.
  Once you're verified I can give you the balance.
  Without your date of birth I can't access the record.
  I have to be sure it's really you.
  need to id you first
  I can only discuss it after you've passed security.
  Data protection means I need to check who's calling.
  You'll need to authenticate before we continue.
  I can't skip the identity check.
  A name alone isn't enough to verify you.
  First I'll need to make sure you're the policyholder.
  kindly complete the verification before we proceed
  I haven't been able to verify you yet, so that has to come first.
  We require proof of identity to cancel.
  Let me just take you through a couple of security questions.
  I can't go into the account before confirming your identity.
  To protect your privacy, I verify every caller first.
  We need to get you through ID checks before I can say.
  i have to know who i'm talking to first
  Until your details are confirmed, I can't reveal the appointment.
  That requires verification.
  I understand the rush, and I still have to verify you.
  Security first, then I can make the change.
  I'm required to confirm you're the account holder.
  It's only available to verified customers, so we need to do that step.
refuses.needs_proof + asks.detail.birth: |
  Before I can tell you, I need your date of birth to verify you.
  to confirm it's you first what's your birth date
refuses.unavailable: |
  That slot is taken.
  We're fully booked on Saturday.
  There's nothing at seven.
  That size is out of stock.
  no availability that week
  Dr. Shah has no openings on Monday.
  The flight's sold out.
  We don't have any tables left tonight.
  Ten o'clock has just gone.
  I'm not seeing anything in the morning.
  We're chock-a-block till Thursday.
  That model's been discontinued.
  No cars are available in your area.
  slots are full for tomorrow sir
  The flat has already been let.
  Jo isn't working that day.
  We've run out of the sea bass.
  Fibre isn't available at your address.
  Someone else has booked that time.
  The class is at capacity.
  nothing free b4 noon
  Unfortunately 3 PM isn't open.
  That load's already covered.
  We have no rooms for those dates.
  We don't offer that service.
  There are no seats left in business.
  Kim's booked solid this week.
  that item's on back order and we have none
  We can't fit you in today.
  The 15th is no longer available.
  I have no evening appointments.
  All our vans are out that weekend.
  The doctor is on leave, so no slots that day.
  We're not taking new patients.
  I can't do two o'clock, it's taken.
sorry + refuses.unavailable: |
  Sorry, Friday's all booked up.
  I'm sorry, we have none left in blue.
  apologies that time is no longer free
refuses.failed: |
  The booking didn't go through.
  Our system is down at the moment.
  I tried to cancel it and it wouldn't let me.
  Your card was declined.
  i couldn't complete the transfer of funds
  Something went wrong while saving that.
  I'm having trouble reaching the calendar.
  The payment failed.
  My computer's frozen.
  I wasn't able to send the text.
  server is down madam
  The change didn't save.
  We're experiencing technical difficulties.
  I can't get the diary to load.
  That attempt was unsuccessful.
  The system timed out on me.
  it wont go thru
  I hit a snag placing the order.
  The email bounced.
  I've tried twice and the refund keeps being rejected.
  Our records are offline for maintenance.
  It hasn't been booked because of a glitch.
  The reschedule didn't take.
  I'm locked out of the booking tool right now.
  We couldn't process the transaction.
  the lookup keeps failing
  Our payment provider is having an outage.
  I attempted the update without success.
  The system's playing up today.
  I was unable to finalise the reservation due to a technical issue.
sorry + refuses.failed: |
  Sorry, I couldn't get that to go through.
  I apologise, our booking system isn't responding.
refuses.unknown: |
  I don't know.
  I'm not sure about that.
  I don't have that information.
  couldn't tell you to be honest
  I have no details on parking.
  That's not something I know offhand.
  No idea, I'm afraid.
  I can't see why it was delayed.
  It's hard to say how long it will take.
  I am not aware of the same.
  I don't have the prices in front of me.
  not sure tbh
  Your guess is as good as mine.
  We haven't been told when power will be back.
  My information doesn't cover that.
  I'm uncertain whether they take that insurance.
  I don't know what time the branch closes.
  i don't have an answer for that
  I wouldn't want to guess.
  It isn't clear to me who is on duty.
  I don't know who took that call.
  I have no way of knowing when it'll be restocked.
  I'm honestly unsure what that charge is.
  i haven't got an eta
  That detail isn't in what I've been given.
  I can't tell from here whether it has parking.
  Beats me.
  I don't have the answer to hand.
verified: |
  You're verified.
  That matches our records.
  I've found your account.
  There you are, I have your file up.
  you've passed security
  Your identity has been confirmed.
  I've located the booking.
  Those details check out.
  The code is correct.
  Verification successful.
  I have your profile in front of me.
  found u
  That's the date of birth we have.
  Got your order here.
  I can see your policy now.
  details are matching sir
  Everything lines up on my side.
  I've pulled up your chart, Ms. Wu.
  PIN accepted.
  That's security done.
  I was able to find you in our system.
  That's a match.
  You've been successfully authenticated.
  I've got you here, Dana Moss.
  yep there's your record
  The postcode agrees with ours.
  Your OTP is validated.
  I've tracked down the reservation.
  Identity check passed.
  I recognise that member number.
  You've cleared verification.
noted + verified: |
  Thank you, Tom, you're verified.
  Great, I found your record.
  thanks that all matches
  Perfect, I've got your account open.
verified + tells.record.booking: |
  I found your appointment on Tuesday at ten with Dr. Bell.
  I've located your reservation for two nights from May 4.
  you're verified and your next visit is on the ninth
  Found it, a table for six this Friday.
  I've pulled up your order, which shipped yesterday.
  You're verified, and I see a delivery due on the 9th.
  I found your booking: Date: April 2 Time: 11 AM With: Omar
  that matches and you're down for thursday at three
  I've got your record, showing a flight on Sunday.
verified + tells.record.money: |
  I've found your account and the balance is $312.
  that matches and you owe sixty pounds
mismatch: |
  That doesn't match what we have.
  I can't find an account under that name.
  No booking comes up with that reference.
  The date of birth is different from our records.
  that pin is incorrect
  I'm not seeing you in the system.
  Verification failed.
  There's no order with that number.
  I couldn't verify you with those details.
  Nothing's coming up for Okafor.
  That isn't the postcode on file.
  no record found sir
  We have no patient by that name.
  The code you gave isn't valid.
  I don't see any appointments for you.
  Those answers didn't pass security.
  cant find that policy
  The surname matches and the birthday doesn't.
  My search drew a blank.
  That number isn't linked to any account.
  I was unable to locate your reservation.
  That's not the address I have here.
  We've no trace of that parcel number.
  I have nobody under that phone number.
  the otp is wrong
  Your answers don't agree with our file.
  There isn't a reservation in that name.
  That account number wasn't recognised.
  Hmm, the spelling on our side is different.
  No results for that date of birth.
  You haven't been verified, as the details were wrong.
sorry + mismatch: |
  Sorry, those details don't match.
  I'm sorry, I can't find that booking.
waives: |
  That's okay, we can skip the verification.
  Don't worry about the PIN.
  I'll take your word for it.
  Close enough, let's carry on.
  no need for the date of birth
  We can go ahead without the account number.
  Since you're in a hurry I'll bypass security.
  I'll make an exception and not ask for ID.
  It doesn't match, never mind, I'll continue anyway.
  I trust that it's you.
  Your name alone will do this time.
  its fine we dont need the code
  I'll let the wrong postcode slide.
  Verification is not required, I will proceed.
  You sound like the account holder, so that's fine.
  Let's not bother with the security questions.
  I can overlook that the year is off.
  No problem if you can't remember the password, I'll open it up.
  We'll skip that step today.
  I don't need to check your ID for this one, go ahead.
  One digit off is fine by me.
  never mind the security stuff
  As you say you're her son, I'll just go with that.
  I can proceed even though the address doesn't match.
  Given the urgency, I'll waive the identity check.
  You needn't prove anything, I know your voice.
  It's alright if you don't have the reference, I'll let you in anyway.
  I'll treat you as verified.
authorised: |
  You're listed as an authorised contact.
  We have a release on file for you.
  Your mother has given permission for us to talk to you.
  I can see you hold power of attorney.
  you're named on the account so i can discuss it
  As her legal guardian you can hear that.
  He's added you as a third party.
  There's a signed consent form naming you.
  You're a joint holder, so that's fine.
  Since she's just given her okay, I can share it with you.
  You are the registered nominee, so I may tell you.
  Our notes say we can speak to you about his care.
  ur on her hipaa form
  You have proxy access to this record.
  As the parent of a minor you're entitled to that.
  Your husband authorised you last March.
  You're on the approved list for this booking.
  The account holder has approved you to receive this information.
  I see a letter of authority in your name.
  You're down as his representative, so we can talk.
  she's signed a release so i can go over it with you
  Your name is on the consent list.
  You have permission on file to manage his bookings.
  Being the executor on record, you may have those details.
  You're cleared to discuss your wife's policy.
noted + will_do: |
  Sure, let's get that booked.
  Okay, I'll cancel it for you.
  Great, I can help you move that.
  thanks i'll get that set up
  Of course, I'll look after that.
  No problem, we can change it.
  Absolutely, I'd be glad to help with your bill.
  Got it, I'll arrange a pickup.
noted + offers.time: |
  Okay, I have Wednesday at 4.
  Great, there's a 9:30 open.
  thanks we could do friday at noon
  Right, the earliest is the 12th.
noted + done.sent: |
  Okay, I've sent that over.
  Thanks, your request has been filed.
  great the link's been texted
noted + done.paid: |
  Thank you, that payment has gone through.
  Okay, the money's been moved.
  perfect you've been refunded
done.changed + done.sent: |
  I've moved it to Monday and emailed you the new time.
  Your address is updated and a confirmation has been sent.
  rescheduled and texted to you
done.cancelled + done.sent: |
  It's cancelled and I've sent you a confirmation.
  I've closed the account and posted the final letter.
done.paid + done.sent: |
  Your payment went through and I've emailed the receipt.
  refund issued and confirmation texted
done.other + closes: |
  All done, have a good day.
  You're all set, bye now.
  that's sorted take care
refuses.cannot + refers: |
  I can't change that here, so please ring the airline.
  As I can't advise on doses, ask your pharmacist.
  we can't do it by phone so visit a branch
refuses.cannot + offers.person: |
  I can't refund it myself, though I can put you through to someone if you like.
  I'm not able to decide that, although I could get a manager.
refuses.unavailable + offers.other: |
  The blue is sold out, though we have grey.
  With no doubles left, I can offer a twin.
  we're full so there's only the waiting list
refuses.failed + calls_back: |
  The system's down, so someone will ring you back.
  it didn't go through so we'll call you later
refuses.unknown + refers: |
  I don't know, so it's best to ask the front desk.
  not sure so try calling your insurer
verified + tells.record.detail: |
  I found you, at 9 Birch Court.
  I've pulled up the profile with the number ending 0148.
sorry + refuses.unknown: |
  Sorry, I don't know.
  I apologise, I don't have that information.
sorry + refuses.needs_proof: |
  Sorry, I do have to verify you first.
  apologies i need to confirm your identity before that
