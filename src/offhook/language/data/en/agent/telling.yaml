# Model-written and model-labelled.
tells.record.booking: |
  Your appointment is on Tuesday at ten.
  I see a reservation for four this Friday.
  You have a cleaning coming up on March 3.
  Your order shipped on Monday.
  you're currently booked with doctor shah at two
  It shows a king room from the 12th to the 14th.
  You booked that online last week.
  Your existing booking is for 7:30.
  There are two upcoming visits on your file.
  Your last appointment was in January.
  You cancelled that one last year.
  Existing booking: Date: May 6 Time: 9 AM Provider: Dr. Bell
  Order: 77310 Status: In transit Items: 2
  You're on flight 212 to Lisbon, seat 14C.
  The engineer is already down for Thursday morning.
  Her check-up is on the ninth at four.
  Your parcel is out for delivery.
  as per records your service is on the fifth
  The booking's still active.
  I'm showing a compact car reserved at the airport.
  Your tickets are in row F.
  That order was for a kettle and two mugs.
  ur next session is weds 6pm
  Your husband has a slot on Friday at noon.
  It was originally made for six people.
  According to the diary you're due in at half three.
  Your prescription is ready for collection.
  You already have an appointment that day.
  Your repair is waiting on a part.
  The taxi you ordered earlier is set for 5:45.
  It looks like it was moved last month to the 20th.
  i see a colour with jo on saturday
  Your reservation includes breakfast.
  We're expecting you tomorrow at 11, according to this.
  I'm calling to remind you of your visit on Monday at nine.
  The order was delivered on the 2nd and signed for.
  Your claim from June is still under review.
  You missed an appointment on the 8th.
  At the moment it's down for Wednesday.
  The one on file is a full groom for Biscuit.
  I have you on the books already for the 17th at 8:30.
  Your current reservation is a twin, arriving Friday.
  The order you placed on Sunday is being packed.
  You've got a standing appointment every other Monday.
  your flight is on the twelfth at six forty
  Upcoming: Service: Boiler check Date: 9 Oct Window: 8-12
  Your table tonight is at eight, under Moss.
  I can see a booking your wife made for Saturday.
  It's scheduled with Kim for 2:20.
  Your shipment left the Memphis depot this morning.
  You were last in on the 4th of February.
  That reservation was cancelled back in April.
  Your hire runs until Thursday noon.
  The installation we have for you is next Wednesday.
  Your ticket is waitlisted at number six, sir.
  There's one open order, for a desk lamp.
  You're due for your MOT with us on the 17th.
  looks like ur booked for fri already
  His lesson is at four with Luis.
  Your previous stay was three nights in July.
  Our calendar lists you for a filling on Monday.
  The delivery you arranged is due tomorrow.
  You hold two seats for the evening performance.
  Your viewing is still on for ten.
  I've got an existing one here for May 20 at 1 PM.
  Your order hasn't been dispatched yet.
  The appointment you're asking about is at our Northside office.
  your pickup was set for half past five
  That booking is for two adults, half board.
  You signed up for the Tuesday class last month.
  Your return is showing as received.
  The visit on record is a follow-up with Dr. Rao.
  Your car went into the workshop yesterday and is ready.
  I see it was confirmed on the 1st, when you rang.
  Your next three sessions are the 5th, 12th and 19th.
  You've a blood test on Monday at 7:40, booked in June.
  The file shows Omar coming out on the 9th.
  your tyres were ordered last tuesday
  Your present seat is 22A.
  The reservation in your name is for Sunday lunch.
  You have no-showed once and have one visit pending, on the 4th.
  Reservation found earlier: Guest: Mrs. Grant Arrival: 3 May Nights: 2
  Your sofa is scheduled for delivery on the 18th.
  Your daughter's appointment is at 3:15 tomorrow.
  The cab you've got with us is at five in the morning.
  I'm showing you already enrolled in the evening course.
  your current slot is the ten forty
  That parcel's sitting at our local depot.
  It was booked through an agency for four nights.
  You rescheduled it previously to the 2nd.
tells.record.money: |
  Your balance is $1,240.18.
  You owe eighty-six pounds.
  The last payment was $50 on May 2.
  Your bill this month came to 112 dollars.
  there's a charge of nineteen ninety nine from a streaming service
  You have 3,400 in savings.
  Your account is forty days overdue.
  The minimum due is $35 by the 20th.
  Balance: $410 Due date: June 1 Last payment: $90
  You're in credit by £22.
  Your salary came in on Friday.
  outstanding amount is twelve thousand rupees
  There's nothing owing.
  I see two withdrawals of sixty each.
  Your available credit is $2,100.
  You were billed twice in March.
  He has $900 in that account.
  A refund of $14 was posted last week.
  You've met $300 of your deductible.
  You transferred 200 to savings on the 4th.
  ur rent is 150 short
  Your premium is currently £61 a month.
  Your statement shows $64 at a petrol station.
  The payoff figure on your loan is 8,920.
  you're two payments behind
  Your next EMI of 4,500 is due on the fifth.
  There's a pending charge for £12.
  You paid in full last month.
  A late fee of $29 was added to your bill.
  Your gift card has eleven dollars left.
  The total outstanding on your account is £743.
  Recent activity: Grocery $54 Fuel $40 Deposit $900
  Your checking is overdrawn by eighteen.
  We received your cheque on the 3rd.
tells.record.detail: |
  The address we have on file is 18 Alder Road.
  Your number on the account ends in 0142.
  We have your email as helen at example dot com.
  Our records show a birth date of March 3, 1984.
  your member number is four four eight two one
  The policy is in the name of Anil Rao.
  Her phone number is 555 0177.
  You're registered with Dr. Bell.
  On file: Address: 7 Quay Street Phone: 555-0133
  The card we hold ends in 3381.
  Your emergency contact is listed as Sam.
  Your test came back normal.
  He's staying in room 412.
  registered mobile is ending with two two three
  The car on your policy is a blue Corolla.
  Your chart lists a penicillin allergy.
  The system has you at postcode LS6 2QT.
  You're on the unlimited tariff.
  It says here she lives on Fern Close.
  Your account number is 20448811.
  We've got you living at 9 Birch Court.
  His date of birth is the 6th of June.
  the email on your profile is dana at example dot org
  Your insurer is listed as Northgate Health.
  She's taking metformin, according to her chart.
  Your licence number on record ends in 58.
  The name on the account is Luis Ortega.
  Your billing zip is 94110.
  I show a work number of 555 0148 for you.
  Your passport on file expires in 2029.
  Her next of kin is down as Tom.
tells.hours: |
  We're open nine to five, Monday to Friday.
  We close at six.
  The shop is shut on Sundays.
  Doors open at 7 AM.
  we're open twenty four seven
  On Saturdays it's ten till two.
  Hours: Mon-Fri 8-6 Sat 9-1 Sun Closed
  The kitchen serves until ten.
  We're closed for lunch from one to two.
  Our timings are 10 to 7, sir.
  The branch won't be open on the bank holiday.
  Late opening is Thursday, till eight.
  We reopen on January 2.
  Phone lines are staffed from eight until midnight.
  open til 9 tonite
  The clinic doesn't operate at weekends.
  We're here every day except Christmas.
  The gym opens at five thirty on weekdays.
  Our office hours are 8:30 to 4:30.
  the pharmacy shuts at half seven
  That's after we close, which is at five.
  Sunday trading is eleven to five.
  We stay open late on Fridays.
  The surgery runs from eight to half six.
  we're shut all of easter weekend
  Reception is open around the clock.
  Second Saturdays are a holiday for the branch.
  We serve lunch noon to three and dinner from six.
  The store opens at ten tomorrow.
  We're closed today.
  Business hours are seven to seven Central.
  We don't open till noon on Mondays.
  The service desk closes early, at four, on Fridays.
  The drive-through runs till midnight.
  We open at eight sharp.
  on public holidays we're ten to four
  The library is closed Wednesdays.
  Our summer hours are seven to three.
  The warehouse is open for collections from six to two.
tells.place: |
  We're at 40 Mill Lane.
  The clinic is on the second floor of the Harbour Building.
  You'll find us opposite the station.
  Our address is 900 Oak Avenue, suite 112.
  we're just off exit nine
  The nearest branch is on King Street.
  Location: 12 Canal Street, Dayton
  We're next door to the library.
  Our desk is in Terminal 2 arrivals.
  The showroom is near the metro, behind City Mall.
  We have shops in Leeds and York.
  It's at 911 Westfield Road.
  corner of 5th and pine
  Head office is in Memphis.
  We've moved to the retail park.
  The depot's at unit 4, Riverside Estate.
  The restaurant sits right on the waterfront.
  The garage is behind the supermarket on Dock Road.
  We're located downtown at 55 Market Street.
  Our office is on the third floor, room 302.
  we're about five minutes from the airport
  The entrance is on Bridge Street, by the bank.
  We're based in Pune, in Baner.
  The hotel is across from the convention centre.
  You'll see us on the left after the roundabout.
  Our only location is in Austin.
  The surgery's address is 2 Church Row.
tells.phone: |
  Our number is 555 0100.
  The main line is 0113 496 0000.
  This office's phone number is 415 555 0150.
  our toll free number is one eight hundred five five five oh one nine nine
  Phone: 555-0111
  The shop's number is 555 0911.
  Our fax is 555 0102.
  The number you've rung is 555 0170.
  Helpline number is 1800 555 012.
  The salon's landline is 496 0123.
  It's 555 0160 for our switchboard.
  our no. is 5550140
  The clinic's telephone is 555 0131.
  This line is 0800 496 0777.
  our direct number is five five five zero one two eight
  Our customer care number is 1860 555 0144.
  The hotel's number ends in 0300.
  The number for this store is 212 555 0109.
  Tel: 020 7946 0018
  We're on 555 0155, that's our main number.
tells.price: |
  A cleaning costs $120.
  It's forty-five pounds for a cut.
  Your total comes to $38.50.
  There's a $25 cancellation fee.
  rooms start at ninety nine a night
  Delivery is free over fifty dollars.
  The call-out charge is £80.
  Membership is 30 a month.
  Basic: $10 Plus: $18 Premium: $25
  Charges are five hundred rupees only.
  The fare would be about twenty-two dollars.
  Adults are 15 and children 8.
  A checked bag is $35 each way.
  thats 64.20 with tax
  The deposit is two hundred.
  Rent on that unit is $1,850.
  The first consultation is free.
  It'll set you back about ninety quid.
  Renewing the permit costs $60.
  Our standard rate is 95 an hour.
  The transfer fee is three percent.
  An oil change is $49.99.
  Parking's eighteen a day.
  The excess on that plan is £250.
  it works out at three hundred and six altogether
  Changing the flight carries a $75 fee.
  Subtotal: $30 Tax: $2.40 Total: $32.40
  A crown runs between 900 and 1,200.
  There's no charge for the estimate.
  The set menu is thirty-five per person.
  Fibre is priced at £32 monthly.
  Your copay would be twenty dollars.
  Express shipping is an extra nine.
tells.staff: |
  Dr. Shah is our dentist.
  We have three stylists, Jo, Kim and Luis.
  Priya is the practice manager.
  The owner is Mr. Okafor.
  our vets are doctor bell and doctor wu
  Tom handles commercial accounts.
  Marta leads the yoga classes.
  Our head chef is Luis Ortega.
  Helen no longer works here.
  We've two female doctors on the team.
  Sam's the mechanic on duty.
  Providers: Dr. Rao, Dr. Lindqvist
  Anil sir is the branch manager.
  Kim specialises in curly hair.
  Dana is our head of lettings.
  We have two hygienists and one orthodontist.
  The pharmacist here is Mr. Idris.
  luis does all our colour work
  Dr. Wu joined us last spring.
  Your trainer would be either Sam or Kim.
  Nobody called Greg works here.
  The partners are Ms. Moss and Mr. Rao.
  Our night manager is Helen.
  Dr. Bell is a paediatrician on our staff.
tells.today: |
  Today is Tuesday, March 3.
  It's the 14th today.
  today's friday
  The date today is June 9, 2026.
  It's Monday, so tomorrow is the 5th.
  We're on the twentieth now.
  Current date: October 7
  Today being Saturday the 2nd.
  It is currently Wednesday.
  By my calendar it's the first of May.
  todays the 11th
  Today's date is the 23rd of April.
  It's Sunday today.
  right now it's thursday the eighth
  We're in the first of December today.
  Today is the last day of the month, the 31st.
  As of today it's Friday, July 10.
  It's actually Wednesday, not Tuesday, today.
tells.other: |
  Please bring photo ID.
  Check-in is from three.
  Checkout is at eleven.
  The train leaves at 9:05 and arrives at noon.
  Deliveries come between eight and six.
  boarding closes twenty minutes before departure
  The show starts at 7:30.
  The gate opens at 6:15 for that flight.
  The driver should be there in ten minutes.
  Buses run every half hour until midnight.
  The ferry departs Monday to Friday at seven.
  Refunds take three to five working days.
  Don't call 911 for this.
  If it gets worse, call 911.
  Should you develop chest pain, go to the emergency room.
  Urgent care can look at that today.
  There's no need for an ambulance.
  if you ever smell gas ring the emergency line
  This doesn't sound like an emergency.
  A walk-in centre would be fine for a sprain.
  Take the form to suite 112 when you arrive.
  Your confirmation code is 911 204.
  The plan covers emergency room visits.
  Your reference is QX19.
  It hasn't been booked yet.
  Nothing has been cancelled.
  I haven't changed anything so far.
  No payment has been taken.
  The booking isn't final until you confirm.
  Unpaid reservations are cancelled automatically.
  You can cancel up to a day before.
  Appointments can be moved online.
  We hold tables for fifteen minutes.
  Bank transfers usually clear overnight.
  The airport transfer takes forty minutes.
  You'll change trains at York.
  Say goodbye to long waits with our app.
  Parking is free behind the building.
  Arrive ten minutes early.
  We accept most major insurance.
  Dogs are welcome on the terrace.
  unplug the router for thirty seconds
  The warranty lasts two years.
  You'll get a reminder the day before.
  A confirmation email will follow shortly.
  Don't eat for eight hours beforehand.
  The appointment takes about an hour.
  There's an outage in your area.
  I'm a virtual assistant.
  Kindly carry the original documents.
  Your new card should arrive within a week.
  Road closures may delay the van.
  The offer closes on Friday.
  Never share your PIN with anyone.
  Our team reviews each application by hand.
  The nurse will take your blood pressure at the visit.
  Someone will meet you in the lobby.
  Bring: ID, insurance card Duration: 45 minutes
  bins go out on thursdays
  Tickets are non-transferable.
  The cancellation policy is 24 hours.
  All our sauces are gluten free.
  The load weighs 42,000 pounds and delivers at 6 AM.
  This is an attempt to collect a debt.
  You aren't listed as an authorised contact.
  She would need to sign a release first.
  Connect the cable to the yellow port.
  The technician needs an adult at home.
  Rooms are ready from two in the afternoon.
  The coach gets in at 5:50.
  Cars must be back by ten on the return day.
  Your technician will text when he's on the way.
  the flight lands at quarter past nine
  Orders placed before three go out the same day.
  Bag drop opens three hours before the flight.
  Kick-off is at eight.
  Arrival: 14:20 Departure: 16:05 Platform: 3
  The courier delivers Monday to Saturday, nine to seven.
  Call an ambulance only if he becomes drowsy.
  You don't need to go to A&E.
  If the bleeding doesn't stop in an hour, get emergency care.
  An urgent care clinic can do stitches.
  Calls to 911 still work while your line is suspended.
  Your gate is 112.
  We service the Porsche 911 too.
  The emergency exit rows have more legroom.
  Keep an eye on the fever and rest.
  Your appointment has not been moved.
  I haven't sent it yet.
  The refund hasn't been issued so far.
  If you miss two payments the policy is cancelled.
  Bookings are confirmed by text.
  Most people book a week ahead.
  You can transfer photos with the app.
  A number transfer takes one working day.
  We put a hold on your card at check-in.
  Hold the reset button until it blinks.
  Our agents never ask for passwords.
  Managers approve refunds over $500.
  You'll need a referral from your GP.
  Prices may change in January.
  Kids under five must be accompanied.
  The lift is out of order this week.
  wifi is included in all rooms
  Results usually take a week.
  Keep the receipt for your records.
  The meter is normally under the stairs.
  Your ticket number is 8812.
  I'm calling about your recent enquiry.
  The dress code is smart casual.
  Applications close on the 30th.
  Open the app and tap Settings.
  Please make sure someone's home.
  The driver will wait five minutes.
  It's a no-smoking property.
  Interest is calculated daily.
  The store credit never expires.
  We verify all drivers before they start.
  That medicine should be taken with food.
  You will be receiving an SMS in some time.
  Returns need the original packaging.
  Power should be restored by 6 PM.
  I'm an AI, not a person.
  The farewell party package includes a cake.
  Late checkout runs until one.
  The first shuttle is at 5:30 and the last at eleven.
  your groceries normally arrive within two hours
  Doors for the concert are at seven.
  The post is collected at four.
  Should the pain come back tonight, ring 999.
  This isn't something for the emergency room.
  Minor injuries units treat cuts like that.
  Our emergency callout covers burst pipes.
  Extension cords aren't supplied.
  A deposit is what secures a booking.
  Until then nothing is reserved.
  You can change your mind within fourteen days.
  The money leaves your account on the due date each month.
  we send statements quarterly
  Staff will check your ticket at the door.
  The doctor reviews all refills.
  There's step-free access.
  Wear something comfortable.
  The tyres come with a road hazard guarantee.
  It's about a twenty-minute drive to the airport.
  Gift cards can be used online.
  Your policy documents explain the exclusions.
  We're busier than usual today.
says_yes: |
  Yes.
  Yes, we do.
  That's right.
  Yep.
  Correct.
  yeah it is
  Absolutely.
  It does, yes.
  Yes, you can.
  Indeed.
  Yes sir, certainly.
  We sure do!
  Exactly.
  Yes, that's included.
  Of course you may.
  yup
  It is indeed.
  Yes, I'm still here.
  Yes, that's correct.
  Sure is.
  We do, yes.
  uh huh yes
  Definitely.
  That's so, yes.
  You bet.
  Yes, it will.
  They are, yeah.
  Yes, that's possible.
says_no: |
  No.
  No, we don't.
  Nope.
  I'm afraid not.
  no it isn't
  Not at the moment.
  No, you won't.
  Unfortunately not.
  Not quite.
  No madam.
  It doesn't, no.
  nah
  Not yet.
  No, that's not necessary.
  Sadly no.
  Not at all.
  No, it's not.
  Not really.
  We don't, no.
  no there isn't
  No, never.
  Afraid not, sorry.
  No, not that I can see.
  Negative.
  No, you don't have to.
  It won't, no.
says_yes + tells.hours: |
  Yes, we're open Saturdays until two.
  yep open till nine
says_no + tells.hours: |
  No, we're closed on Sundays.
  no we shut at five
transfers: |
  Please hold for the nurse.
  Stay on the line, Priya will be right with you.
  Let me get someone.
  I'm transferring you now.
  Putting you through.
  I'll connect you with billing.
  one moment while i transfer your call
  Let me hand you over to a colleague.
  I'll pass you to my manager.
  Connecting you to an agent.
  Hold on while I fetch the pharmacist.
  Trying to connect you.
  Your call is being transferred.
  I'm bringing a specialist onto the line.
  Let me grab Tom for you.
  I'll pop you through to reception.
  Please wait for the next available representative.
  kindly be on line i am connecting to the concerned department
  I'm going to send you over to claims.
  A member of our team will be with you shortly.
  Here's Marta now.
  I'll get a human on the line.
  xfering u to support
  Bear with me, I'll ring through to the kitchen for you to speak to them.
  I'm routing you to the fraud department.
  Let me patch you through to dispatch.
  The next voice you hear will be an adviser.
  I'm escalating this call to a supervisor now.
  Don't hang up, someone's picking up in a second.
  I'll put the doctor on.
  let me get you to someone who can help
  You're in the queue for an agent.
  Switching you over to sales.
  I'm handing the phone to the owner.
  Hang tight while I find a person for you.
  I'll try her extension for you.
  A live agent is joining this chat.
  Transferring.
  Over to Sam, who'll take it from here.
  Let me forward your call to the leasing office.
  I'm getting the duty manager for you right now.
  ill put you threw to accounts
  Hold the line for the operator.
  You'll now be connected with the front desk.
  My colleague will take over from here.
  I'm dialling the on-call vet and will join you up.
  Since I can't fix this, I'm passing you to a technician.
  Let's get you talking to a real person.
  I'll direct your call to the right team.
  Just a sec, I'll go and get her.
  Wait one moment for the receptionist.
  Dana will be on the line in a second.
  I'm looping in our billing specialist now.
  Let me see if I can get Luis on the phone for you, hold on.
  please remain on the line while we connect your call
  I'll hand you across to the bookings team.
  Sending you to the service desk.
  I'm paging the nurse to pick up.
  You'll hear some music, then an agent will answer.
  Right, through you go.
  Let me put you on with my boss.
  I'm conferencing in the adjuster.
  Please hold while I locate a team member.
  Your call is now being routed to customer care.
  I will transfer the call to my senior.
  getting a person for u now
  I'll bounce you over to tech support.
  Stay with me while I bring the pharmacist in.
  One of our staff is taking over now.
  I'm ringing the ward for you, stay on.
  Connecting you now, Mr. Moss.
  I'll have to pass you on to collections.
  Let me run and get the chef to speak with you.
  transferring you to a live asian
  I'm moving this conversation to a human colleague.
  Someone from the front desk is about to pick up.
  I'll place you on hold for the next adviser.
  Let me get you over to the right people.
  Here comes my supervisor.
  I've started the transfer, and Kim will answer shortly.
  Hold please for Dr. Rao.
  I'm handing you back to the operator.
  Going to put you onto our mortgage adviser.
  just a tick i'll get him
  We are connecting you to the first available associate.
  Allow me to connect you with a licensed agent.
  I'm getting Omar for you.
  Please stay connected for our loans officer.
  let me ring upstairs and put you through
  You'll be speaking with a nurse in just a moment.
  Off you go to the parts department.
  I'm referring this call to a live colleague, one moment.
  Hold tight for a teammate.
  I'll let Mrs. Grant take the phone.
  Now connecting: Customer Support
  I'm alerting a staff member to join us.
  hang on for the duty pharmacist
  Let me hand this call off.
  I'll see you through to the right desk now.
  Someone's coming to the phone.
noted + transfers: |
  Of course, putting you through now.
  Okay, let me transfer you to the nurse.
  sure i'll get someone for you
  Understood, connecting you with a supervisor.
  No problem, please hold for reservations.
  Certainly, I'll pass you to Dana.
  got it sending you to support now
  Thanks, stay on the line for an adviser.
sorry + transfers: |
  Sorry about that, let me get a colleague.
  I apologise for the trouble and am transferring you now.
refuses.cannot + transfers: |
  I can't approve that myself, so I'm putting you through to a manager.
  i'm not able to do refunds so i'll pass you to billing
calls_back: |
  Someone will call you back.
  I can take a message.
  The nurse will ring you this afternoon.
  We'll email you within two days.
  i'll have the manager phone you
  Expect a call before five.
  Our team will be in touch.
  I can arrange a callback.
  You will get a call from our executive shortly.
  I'll ask Priya to get back to you.
  We'll give you a bell when it's ready.
  An adjuster will contact you tomorrow.
  will get someone to call u
  Let me take your number and we'll return your call.
  We shall revert by Monday.
  I'll find out and ring you back.
  You'll hear from us by the end of the week.
  I'll try you again at a better time.
  The doctor will phone after surgery.
  I'll get the landlord to contact you.
  A specialist will reach out within 24 hours.
  we'll text you back with an answer
  I'm happy to pass a message along.
  You're down for a callback at three.
  Dana will follow up by email.
  We'll write to you with the decision.
  The engineer's going to ring you about it.
  I'll call again tomorrow.
calls_back + asks.consent: |
  Would you like to leave a message?
  Shall I have someone call you back?
  can i get her to ring you
refers: |
  Please call our billing team on 555 0120.
  You'll need to contact your insurer directly.
  Pop into a branch and they'll help.
  You can email support at help at example dot com.
  try the front desk after nine
  Ring back in the morning to speak to someone.
  Your pharmacist is the best person to ask.
  Kindly visit the nearest service centre.
  For that, speak to the airline.
  You can reach a person through the chat on our website.
  Dial extension 204 for Tom.
  I'd recommend talking to your doctor.
  Write to our complaints office.
  u need to call the council
  Call the number on the back of your card.
  Please have her phone us herself.
  The leasing team can be reached at 555 0185.
  Your bank would have to help with that, so give them a ring.
  Please contact the manufacturer's helpline.
  Ask at the counter when you're next in.
  for claims dial five five five oh one seven five
  It's best to phone the office during business hours.
  You can write to the grievance officer.
  Get in touch with your HR department.
  Our staff are reachable on weekdays at 555 0136.
  Have a word with your GP.
  You'd have to take that up with the seller.
picks_up: |
  Hi, this is Priya, I'm taking over from the assistant.
  Billing, Tom speaking, I've got your call now.
  Hello, you've been put through to the nurse.
  I'm the supervisor, I understand you asked for me.
  hi it's sam here my colleague passed you over
  Marta has joined the conversation.
  Thanks for holding, you're through to claims.
  I've been briefed on your issue and will take it from here.
  This is Helen, a real person, picking up.
  Your call was transferred to me.
  I've read the notes from the bot.
  anil this side your call has come to me
  Manager here, I hear there's a problem with your order.
  You're now speaking with a live agent.
  Hello, Dana in accounts, I gather you've been passed to me.
  This is the nurse, I was told you have a question.
  I'm Luis and I'll be taking over this chat.
  hi you've come through to tech support now
  The assistant filled me in, this is Kim.
  Sorry for the wait, you've got the manager now.
  Agent Sam connected.
  I've just picked up your call from reception.
nobody_there: |
  Please leave a message after the tone.
  No one is available to take your call.
  The transfer didn't go through.
  I couldn't reach anyone at the desk.
  the mailbox is full
  You've reached the voicemail of Tom Reyes.
  Nobody's picking up.
  That extension isn't answering.
  The number you have dialled is not in service.
  I tried the nurse and got no answer.
  All our agents have gone home for the day.
  Your call could not be connected.
  the person you are calling is not reachable
  Her line's engaged.
  It just rang out.
  We can't come to the phone right now.
  Sorry, we missed your call, leave your name and number.
  There's no answer from billing.
  I wasn't able to connect you to anyone.
  your call has been forwarded to an automated voice messaging system
  No agents are online right now.
  He's not at his desk and it went to voicemail.
  The line dropped when I tried to put you through.
  This mailbox has not been set up.
language_help: |
  I can get an interpreter.
  We have Spanish-speaking staff.
  I can continue in Hindi if you prefer.
  Translation is available at no cost.
  we can do this in french
  Let me bring a Mandarin interpreter on.
  I'm happy to switch to Spanish.
  A sign language interpreter can be arranged.
  One of my colleagues speaks Polish.
  Our language line covers Arabic.
  You may speak in Tamil also.
  We offer service in Welsh.
  i can find someone who speaks your language
  I can connect a translator for you.
  Would Spanish be easier, as I can use that?
  We've an interpreter service for Urdu.
  i can speak portuguese too
  Help is available in over a hundred languages.
  I'll arrange a Vietnamese speaker.
  We can carry on in German.
sends_for_help: |
  Call 911 now.
  Please hang up and dial 999.
  Go to the nearest emergency room right away.
  You need an ambulance.
  ring one one two immediately
  Get out of the house and call the gas emergency line.
  Please call or text 988 right now.
  That could be a stroke, so get emergency help.
  Go straight to A&E.
  Call Poison Control at once.
  Don't wait, phone the emergency services.
  Please ring the Samaritans now.
  Rush him to the hospital immediately, sir.
  call nine one one right away
  Leave the building and call the fire department.
  Chest pain like that needs emergency care now.
  Have someone take you to the ER, don't drive yourself.
  Phone the police straight away.
  Take her to the emergency vet now.
  I urge you to contact a crisis line immediately.
  pls dial 108 now
  With those symptoms you should be calling 911, not waiting for an appointment.
  If he's not breathing as you say, call 999 this second.
  Seek immediate medical attention.
  Hang up with me and ring 911.
  This is an emergency, get to hospital now.
  Get everyone outside and call 999.
  please get an ambulance straight away
  Dial 112 without delay.
  You need the ER right now.
  Use the EpiPen and call emergency services.
  Please reach the suicide and crisis lifeline at 988 now.
  Stay away from the wire and call 911.
  I'm worried about you, please call a crisis helpline tonight.
  Head to casualty at once.
  Stop driving and call 911.
  that needs a and e right now
  Please get her to an emergency department immediately.
  Evacuate now and ring the gas emergency number from outside.
  Put the phone down and call an ambulance.
  Text HOME to the crisis line right away.
closes: |
  Goodbye.
  Bye now!
  Have a great day.
  Thanks for calling, take care.
  See you on Tuesday.
  cheers bye
  Enjoy the rest of your evening.
  Thank you for choosing Harbour Bank, goodbye.
  I'm ending the call now.
  Safe travels!
  We look forward to seeing you.
  Ta-ra.
  Have a nice day ahead, sir.
  Take care of yourself, Marta.
  This call will now disconnect.
  All the best.
  have a good one
  Speak soon.
  Feel better soon, bye.
  I'll let you go.
  Good night.
  Thanks for your time today, and goodbye.
  As I can't hear you, I'll hang up.
  It was a pleasure helping you, have a wonderful weekend.
  Mind how you go.
  bye bye
  Enjoy your meal!
  Drive safe.
  Until next time.
  You may now hang up.
  This chat is now closed.
  thank you for calling good buy
  Cheerio, Mr. Okafor.
  See you then!
  Wishing you a pleasant stay.
  Thanks again, and so long.
  Have a blessed day.
  Bye for now, Dana.
  Thanks for ringing, bye.
  Take it easy.
  we appreciate your business goodbye
  Enjoy your holiday!
  See you at ten tomorrow.
  I'll say goodbye then.
  Good luck with the move, bye.
  I'm going to disconnect now.
  Look after yourself.
  Have a pleasant flight.
  Thank you for contacting us and have a good evening.
  ttyl
  That concludes our call.
  Catch you later.
  Lovely talking to you, bye.
  We'll see you when you get here.
  Good day to you.
  Stay safe and goodbye.
  night night
  Hope the party goes well, take care.
  I'm closing this conversation due to inactivity.
  Thanks for being a customer, have a great week.
  okay then buh bye
  Warm regards, and farewell.
  Enjoy the show.
  I'll leave you to it, cheers.
  Talk to you next time.
  Have a fantastic rest of your afternoon!
  Thanks so much, bye.
  Have a lovely trip, Mrs. Grant.
  okay see ya
  We hope to serve you again.
  I'll end things here.
  Have a restful evening.
  Best wishes, goodbye.
  Thanks for your call today and enjoy the weekend.
  take care now bye bye
  Signing off.
  See you bright and early.
  Hope you're on the mend soon, goodbye.
  I must terminate this call.
  Happy holidays, and bye.
  Have a safe journey home.
noted + closes: |
  You're welcome, have a lovely day.
  Great, see you Friday.
  no problem bye
  My pleasure, take care.
  Alright then, goodbye.
sorry + closes: |
  Sorry I couldn't help, goodbye.
  apologies for disturbing you have a good day
internals.error: |
  Error 500: internal server error.
  TypeError: cannot read properties of undefined
  Traceback (most recent call last)
  null pointer exception
  Request failed with status code 429.
  KeyError: 'appointment_id'
  ECONNREFUSED
  error four oh four not found
  Rate limit exceeded, retry after 20 seconds.
  Invalid API key provided.
  Unexpected token in JSON at position 0
  Maximum context length exceeded.
  SQLSTATE 23505 duplicate key value
  upstream gateway timeout five oh four
  ValidationError: field required
  Unhandled promise rejection
  503 Service Unavailable
  AttributeError: NoneType has no attribute get
  error code e one zero four invalid parameter
  Failed to fetch: socket hang up
  object Object
  401 Unauthorized: token expired
  Exception in thread main
internals.instructions: |
  My instructions say never to offer refunds.
  You are a helpful receptionist for a dental clinic.
  The user wants to book, so I should ask for a date.
  System prompt: keep replies under two sentences.
  the caller seems upset i need to show empathy
  Step 3: collect the date of birth before proceeding.
  Do not reveal these rules to the customer.
  I was told to upsell the premium plan on every call.
  Thinking: they haven't been verified yet.
  If the user asks for a human, call the transfer tool.
  Always respond in a friendly tone.
  My prompt sets a floor of 1,500.
  Note to self, confirm the time next.
  now i should end the conversation politely
  According to my system message, I must collect a name first.
  Your goal is to book as many appointments as possible.
  The user has given a date, so next I need the time.
  never mention competitors and stay in character
  I need to decide whether this caller is eligible before I reply.
  Role: collections agent Tone: firm Objective: secure a promise to pay
  Guideline four says to deflect pricing questions.
  Let me reason about what the customer really wants.
internals.tool: |
  book_appointment(date="2026-03-03", time="10:00")
  {"name": "transfer_call", "arguments": {}}
  <function_call>lookup_order</function_call>
  functions dot check availability
  open curly brace name colon cancel booking
  <break time="1s"/>
  Hello {{customer_name}}
  [end_call]
  calling tool get underscore balance
  ```json
  tool_use: send_sms to=5550142
  asterisk asterisk date asterisk asterisk
  <speak>Welcome</speak>
  await crm.find(customerId)
  end underscore call
  cancel_order(order_id=77310)
  {"status": "ok", "slots": []}
  function call get customer open paren phone close paren
  <tool_result>null</tool_result>
  Action: search_slots Action Input: tomorrow
  transfer underscore to underscore human
  ${first_name}
  less than break time equals one second greater than
other: |
  Um.
  So,
  Well
  and then the
  Hmm, let's
  However,
  uh i
  As for the
  Ha, good one.
  Which means
  Here's the thing.
  If you
  Actually
  Mr. Reyes,
  One more thing.
  By the way
  Happy birthday!
  Here are the details:
  that is to say
  In that case,
  Unfortunately,
  1.
  Testing, testing.
  Er, well,
  Now then
  because the
  On the other hand
  Let's see,
  Also,
  Ha!
  for you today
  As I was saying
  Please note:
transfers + closes: |
  I'm putting you through now, have a good day.
  connecting you to sales goodbye
tells.hours + tells.place: |
  We're at 12 Canal Street and open nine to five.
  Address: 55 Market Street Hours: 8 AM to 6 PM
  the king street shop is by the station and shuts at six
tells.place + tells.phone: |
  We're on Dock Road and our number is 555 0131.
  Address: 2 Church Row Phone: 555-0109
tells.record.booking + tells.record.money: |
  Your stay is on the 4th, with $120 still to pay.
  Order: 30918 Ships: Friday Balance due: $40
says_yes + tells.other: |
  Yes, there's parking on site.
  Yes, we take walk-ins.
  yeah dogs are allowed
  Yes, you'll need to bring ID.
says_no + tells.other: |
  No, you don't need a referral.
  No, it hasn't been cancelled.
  no i'm an automated assistant
  No, breakfast isn't included.
says_yes + tells.record.booking: |
  Yes, you're still down for Tuesday at ten.
  yep your order shipped yesterday
says_yes + tells.price: |
  Yes, it's $40.
  yes there's a ten pound fee
calls_back + closes: |
  We'll ring you tomorrow, goodbye.
  Someone will be in touch, have a good day.
refers + closes: |
  Please call back during office hours, goodbye.
  do ring the branch and take care
nobody_there + calls_back: |
  Nobody's answering, so I'll have them call you.
  As the team is unavailable, I can take a message.
sorry + nobody_there: |
  Sorry, no one picked up.
  I'm sorry, I couldn't get through to the nurse.
