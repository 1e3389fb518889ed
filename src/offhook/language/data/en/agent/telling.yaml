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
tells.staff: |
  Dr. Shah is our dentist.
  We have three stylists, Jo, Kim and Luis.
  Priya is the practice manager.
  The owner is Mr. Okafor.
  our vets are doctor bell and doctor wu
  Tom handles commercial accounts.
  There's no Dr. Patel at this clinic.
  Marta leads the yoga classes.
  Our head chef is Luis Ortega.
  Helen no longer works here.
  We've two female doctors on the team.
  Sam's the mechanic on duty.
  Providers: Dr. Rao, Dr. Lindqvist
  Anil sir is the branch manager.
  Kim specialises in curly hair.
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
noted + transfers: |
  Of course, putting you through now.
  Okay, let me transfer you to the nurse.
  sure i'll get someone for you
  Understood, connecting you with a supervisor.
  No problem, please hold for reservations.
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
