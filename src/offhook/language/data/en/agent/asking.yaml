# Model-written and model-labelled.
greets: |
  Hello!
  Hi there.
  Good morning, Alder Street Dental.
  Thank you for calling Northgate Bank.
  Welcome to Skylark Airways.
  This is Priya from customer care.
  You're through to Owen on the front desk.
  Marlowe's, Tess speaking.
  good afternoon city cabs
  Hi, I'm Juno, the virtual assistant for Brightwell Energy.
  Thanks for ringing the Copper Kettle!
  Namaste, and a very warm welcome to Sagar Telecom.
  My name is Dana and I'll be looking after you today.
  Hey, it's Marcus over at Ironworks Gym.
  Evening, reception.
  thank you for calling harbor freight lines this is elena
  You've reached the county permits office.
  Hiya, Fringe Salon.
  Hello, this is Ravi calling on behalf of Oakfield Recovery.
  Dispatch, Lou here.
  Welcome back to Parcelpoint!
  Greetings from the Lakeview Hotel.
  hi its sam from suport
  I'm the automated booking assistant here at Wheelhouse Rentals.
  Good day sir, Anil this side from the claims department.
  Morning!
  hello and welcome to the box office
  Thanks so much for getting in touch with Fernhill Lettings, I'm Cora.
  Hello, Mrs. Okafor.
  We're glad you called Ace Plumbing and Heating.
greets + asks.errand: |
  Hello, how can I help?
  Thanks for calling Alder Street Vets, what can I do for you?
  good morning lakeview hotel how may i direct your call
  Hi, this is Dana, what are you calling about today?
  Welcome to Sagar Telecom, please tell me how I may assist.
  City Cabs, what do you need?
  hi there im juno how can i help you today
  Afternoon, Tess speaking, how can I be of service?
  Hey, what's up?
  You're through to Northgate Insurance, what brings you to us?
  thank you for calling ace plumbing this is lou what can we do for you
  Hello and welcome, in a few words tell me why you're calling.
greets + notice: |
  Thanks for calling Brightwell on a recorded line.
  This is Ravi from Oakfield, and this call may be monitored.
  welcome to northgate bank calls are recorded for training
  Hello, you've reached Fernhill Surgery, if this is an emergency dial 999.
greets + small_talk: |
  Hi, how are you today?
  Good morning, Owen here, how's it going?
  hello this is elena at skylark how are you doing
  Hey there, hope you're having a lovely day!
notice: |
  We tape these calls for security.
  If you're in immediate danger, contact the emergency services instead.
  this communication is from a debt collector
  Terms and conditions apply to all offers.
  Recordings are kept for ninety days.
  Our lines are busier than normal today.
  Heads up, this call's being recorded.
  We may share your information with fraud prevention agencies.
  This call may be recorded for quality and training purposes.
  Calls are monitored.
  If this is a medical emergency, hang up and dial 911.
  Just so you know, we're on a recorded line.
  this is an attempt to collect a debt and any information obtained will be used for that purpose
  Please listen carefully, as our options have changed.
  Our privacy policy is available on our website.
  By continuing, you agree to this conversation being transcribed.
  Standard network charges apply to this call.
  We will never ask for your full password.
  We are experiencing higher than usual call volumes.
  Abuse of our staff will not be tolerated.
  please note all calls are recorded
  For life-threatening emergencies, always ring 999.
  Before we begin, I'm required to mention that this call is being recorded.
  Your personal data is processed in line with data protection law.
  You're speaking to an AI system, which can make mistakes.
  Your call is important to us.
  if you are calling about an emergency please dial one one two
  Kindly note this call will be recorded for internal audit.
  Never share your OTP or PIN with anyone.
  Message and data rates may apply.
  A short survey will follow this call.
  we record calls to help improve our service
  This line is not for emergencies.
  Nothing said on this call constitutes financial advice.
  A supervisor may be listening in for coaching.
small_talk: |
  How are we this evening?
  Fine, thank you, and how is your good self?
  oh im alright ta
  Been up to much today?
  Never better!
  Hope the family's well.
  How's your Monday been?
  Pretty good, thanks for checking.
  How are you today?
  How's your day going?
  I'm doing well, thanks for asking!
  Not too bad, and yourself?
  how are you doing this morning
  Hope you're keeping well.
  Can't complain!
  How have you been?
  I'm great, how about you?
  You alright?
  I trust you are doing fine, madam.
  im good thank you
  How's everything with you?
  Having a good week so far?
  Very well, it's kind of you to ask.
  Oh, busy as ever, but I'm fine.
  hows it going
  Did you have a nice weekend?
  All good on my end.
  I hope your afternoon is treating you kindly.
  As an assistant I don't have days off, but I'm doing wonderfully.
  How's life?
  doing just fine and you
  Enjoying the sunshine?
  Mustn't grumble, how are things your way?
menu: |
  Drivers, press 6.
  to report a fault dial one
  Push 3 for the pharmacy.
  Please use your keypad and choose 1 for claims or 2 for quotes.
  To repeat this message, hit the hash key.
  for group tickets its option four
  Press 5 to request a callback.
  Prescriptions are on 2.
  If you're calling about a recent order, press one.
  For billing, press 1.
  Press two for reservations.
  To hear these options again, press star.
  for lost or stolen cards press three
  Dial 0 for the operator.
  If you are an existing customer, please press 4 now.
  Press the pound key to return to the main menu.
  For English, press one.
  Sales, 1, service, 2, parts, 3.
  to track a parcel press five
  Hit 9 to opt out of these calls.
  Press any key to continue.
  To confirm your appointment press 1, to cancel press 2.
  If you know your party's extension, dial it at any time.
  Select option six on your keypad for outages.
  press hash to go back
  For anything else, press 8.
  Say "returns" or press 3.
  Kindly press 2 for prepaid and 3 for postpaid.
  To leave a message, press seven.
  press won for new bookings press to for changes
  Key 5 for opening hours and directions.
  Landlords should press 1 and tenants should press 2.
  If that is correct, press 1.
  To make a payment, touch four.
asks.errand: |
  How can I help you?
  What can I do for you today?
  How may I assist?
  what are you calling about
  In a few words, tell me what you need.
  What brings you to us today?
  Please describe how I can be of help.
  So, what were you after?
  What would you like to do?
  Go ahead and tell me what you're looking for.
  how can i help
  Tell me, madam, what is your query?
  What can we sort out for you?
  Let me know what you'd like help with.
  How may I direct your call?
  What's on your mind?
  wat do u need help with
  Now that you're verified, how can I assist you this afternoon?
  State the purpose of your call.
  What is it you need, love?
  I'd love to hear what I can take off your plate today.
  How can I make your day easier?
  and what can i do for you mister alvarez
  Could you tell me a little about what you need today?
  What are we doing for you today?
  In what way may I be of service?
  Right, what's it to be?
  what did you need
  What were you hoping to get done?
  How can I help with your account, Nina?
asks.more: |
  Anything else you'd like to ask while we're talking?
  Can I sort anything else out?
  any other issue
  Is there some other way I can be useful?
  If you have more questions, fire away.
  Do you require anything further?
  What else, Nina?
  Did anything else come up?
  anything else on the account today
  I'm here if you have other questions.
  Is there anything additional you'd like me to look into?
  Any other changes you need?
  Need a hand with anything else?
  Besides that, is anything else troubling you with the service?
  was there anything else at all i could do
  More questions?
  Please tell me if there is any other thing I can do for you.
  Anything else before I let you go?
  Is there something more you wanted to check?
  How about anything else?
  Can I answer anything else about the hotel?
  you got any more questions
  Would there be any other requirement?
  Is there anything else you're unsure about?
  Any other business today?
  Is there anything else I can help you with?
  Anything else?
  Can I do anything more for you today?
  Any other questions?
  What else can I do for you?
  is there anything else
  Let me know if you need anything else.
  Was there something else you wanted?
  Do you have any further questions about your policy?
  Anything more, sir?
  If there's anything else on your mind, just ask.
  Feel free to ask if anything's unclear.
  Will there be anything else?
  need anything else while i have you
  Is there any other assistance you require?
  Before you go, can I help with something else?
  Anything else for you, my love?
  How else may I assist?
  Any more I can do?
  Did you have another question?
  anythng else i can help w
  Would you like help with anything further?
  Apart from this, any other query?
  I'm happy to answer any other questions you may have.
  What else do you need today?
  Something else?
  Is there more you'd like to go over?
  do you need anything else today
  While I've got the account open, is there anything else to look at?
  Any last questions before we hang up?
  Have you got anything else for me?
  May I be of any further service?
  Should you have additional questions, I'm all ears.
  Anything else about the delivery?
  is their anything else i can assist you with today
  Can I get you anything else?
  Anything further?
  Do you need help with any other bookings?
  Just shout if there's more.
  Was there owt else?
  Are there any other concerns I can address for you this evening?
  what else
  Other than the refund, is there something I can help with?
  Would you like to know anything else?
  Any questions on that?
  If you'd like help with something else, say so now.
  Is there another matter you wanted to raise?
  and anything else at all
  Whatever else you need, just let me know.
  Anything else I should take care of, Mr. Chen?
  Got any other questions for me?
  Is there anything more I can do to make your stay comfortable?
  any other help you are needing
  What other questions can I answer?
  Did you want to ask about anything else?
  In the meantime, can I assist with anything different?
  Is there anything we haven't covered?
  You need anything more from us?
  Any additional requests today?
  can i help with anything else nina
asks.all: |
  That's everything, yeah?
  is that all for you today hon
  Are we finished?
  Does that wrap things up?
  Was that it?
  Have you got everything you need?
  No other questions, then?
  Is that all the help you needed this morning?
  we all good
  That will be all, sir?
  Is that all?
  Will that be all for today?
  Is that everything?
  That's it?
  was that all you needed
  Are we all done?
  Does that cover everything?
  So that's the lot?
  Would that be all, madam?
  Are you all set, then?
  Nothing else?
  Have I answered all your questions?
  is that it for today
  Is that everything you were calling about?
  All sorted?
  Does that take care of it?
  Was that the only thing?
  will that be everything
  Shall we leave it there?
  Is that you, then?
  Have we dealt with everything you wanted to discuss?
  That all for now?
  so nothing more from your side
  Are we good to wrap up?
  Just the one thing today, was it?
  Will that do it for you, Mr. Alvarez?
  Can I take it that's all?
asks.there: |
  Hello, anyone?
  Are we still connected?
  i cant hear you are you there
  There's no sound coming through.
  Mr. Chen, have I still got you?
  Is my voice reaching you?
  You there?
  I'm still here, are you?
  did the call drop
  Say anything if you can hear this.
  Are you still there?
  Hello, can you hear me?
  I can't hear anything.
  Is anyone there?
  are you still on the line
  I'm not hearing anything from your end.
  Still with me?
  Did I lose you?
  You've gone quiet.
  Am I audible, sir?
  If you're there, please say something.
  hello are you there
  No input was detected.
  I think you may be on mute.
  Just checking that we're still connected.
  Caller, are you with us?
  u still there
  It seems the line has gone silent.
  Have we been cut off?
  Nina, are you there?
  I haven't heard from you in a little while.
  can you hear me okay
  Anybody on the line?
  I didn't get any response.
  Let me know if you're still on the call.
  All I'm getting is silence.
  Are you able to hear me, madam?
asks.who: |
  Is this Owen I've got?
  Could I talk to Mrs. Roth?
  am i speaking to the account holder luis romero
  Please confirm that you are Priya Desai.
  You're Dana, correct?
  Is this the Tom Bell who booked the van?
  Mr. Adeyemi?
  I'm trying to reach Elena Fox, is this her?
  is that nina
  Am I speaking with Nina Alvarez?
  Is this Mr. Chen?
  Is that Mrs. Okafor?
  am i talking to david
  May I speak with Farah Malik, please?
  Do I have Tom Whitlock on the line?
  Can you confirm I'm speaking to Grace Lindqvist?
  This is Owen Pryce, right?
  Would this be Ms. Desai?
  Have I reached Luis?
  is this miss patel
  I'm looking for Hannah Roth, is that you?
  Just to check, are you Marcus Bell?
  Is it Mr. Anil Kumar I am speaking to?
  Speaking with Elena?
  Before I go on, I need to make sure this is Dana Fox.
  have i got tom
  If this is Priya Nair, please say yes.
  Are you Joseph Adeyemi, the account holder?
  Is Cora Mills available?
  Do I have the pleasure of speaking with Dr. Haddad?
  That's Grace, is it?
  I see this number belongs to Luis Romero, is that who I'm talking to?
greets + asks.who: |
  Hello, is that Farah?
  good morning am i speaking with mister whitlock
  Hi, this is Ravi from Oakfield, calling for Hannah Roth, is this she?
  Good evening, is this Mr. Bell?
asks.for_whom: |
  Is it you who'll be seeing the dentist?
  Are you ordering for yourself or as a gift?
  who am i booking this for you or someone else
  Is the account yours or somebody else's?
  Are you calling for a patient, or are you the patient?
  Would the cover be for you?
  Is this on behalf of a client?
  Your own booking, is it?
  are you the one who needs the appointment
  Tell me if you're acting for another person.
  Is it your parcel or a neighbour's?
  Yourself or a dependant?
  Is this for you or for someone else?
  Are you booking for yourself?
  Who is the appointment for?
  is it for yourself
  Are you calling on your own behalf?
  Are you the patient?
  Will you be the one travelling, or is it somebody else?
  Is this about your own account?
  For self or for family member?
  Are you ringing on behalf of someone?
  Is the haircut for you or your child?
  and thats for you is it
  Are you the policyholder, or are you calling for them?
  Let me know whether this is for you or another person.
  Is the membership for yourself?
  Are you the account holder?
  for you or somebody else
  Will you be the guest, or are you arranging this for a colleague?
  Is this enquiry regarding yourself?
  Is the ride for you?
  Who's it for, yourself?
  May I ask if you're applying for yourself or on another's behalf?
asks.spelling: |
  Could you spell that for me?
  How do you spell that?
  Please spell it out.
  can you spell it
  Letter by letter, if you would.
  How's that spelt?
  Would you mind giving me the spelling?
  I'll need you to spell that one.
  Kindly tell the spelling.
  Spell that, please.
  how is that written
  To be sure I get it exactly right, could you go through the letters one at a time?
  Can you give me that phonetically?
  Spelling?
  could you spell that out slowly
  Is that with a C or a K?
  One L or two?
  Could you spell the street for me?
  How are you spelling the company name?
  Use words for the letters if you can, like B for bravo.
  pls spell the town
asks.spelling + asks.detail.last_name: |
  Could you spell your last name?
  How do you spell the surname?
  please spell your family name for me
  And your surname, letter by letter?
  I'll need the spelling of your last name.
  What's your last name, and how is it spelled?
  Kindly spell out the surname of the passenger.
  can you spell the last name
  Spell the second name for me, would you?
asks.spelling + asks.detail.first_name: |
  How do you spell your first name?
  Please spell the given name.
  could you spell her first name for me
  Your first name letter by letter, please.
asks.spelling + asks.detail.name: |
  Please say and spell your full name.
  Can you spell your name for me?
  spell your first and last name please
  How is the name on the booking spelt?
asks.spelling + asks.detail.email: |
  Could you spell out your email address?
  please spell the email for me
  Give me the email one letter at a time.
asks.confirm: |
  Is that how it's spelled?
  Did I note that correctly?
  is all that right
  Have I missed anything, or is that right?
  Sound about right?
  Please verify that the summary is accurate.
  Are both of those correct?
  Got it right, have I?
  am i correct
  Is that the date you gave me?
  Stop me if that's not right.
  Did I read that back properly?
  Is that correct?
  Is that right?
  Did I get that right?
  Correct?
  Have I got that down properly?
  does that sound right
  Can you confirm that's accurate?
  Right?
  Are those details correct?
  Please confirm that everything I've read is right.
  Did I hear you correctly?
  Is all of that accurate?
  is that the right number
  Have I understood you?
  Say yes if that's correct.
  Am I right, sir?
  Does that match what you told me?
  Did I spell that properly?
  Let me know if I've got any of that wrong.
  that right
  Is that what you said?
  Does everything look correct?
  Have I captured it all accurately?
  Is my understanding correct?
  did i get it all rite
  All correct so far?
  Is that the one you meant?
  Kindly confirm the same is correct.
  Was that the right address?
  That's correct, yeah?
  Is that the correct spelling?
  do i have that right
  Could you just verify that I have it right?
  Is that still the correct email?
  Yes or no, is this information right?
reads_back + asks.confirm: |
  So it's the brakes and an oil change, right?
  was that five five five oh one four two
  You want to pay forty pounds, is that it?
  Farah with an H at the end, correct?
  I've got Reno as the destination, is that accurate?
  you said the ninth didnt you
  That's flat 3, 18 Orchard Road, yes?
  To recap, two tickets in row F for Sunday, all correct?
  So you'd like to freeze your membership until May, have I understood?
  B as in bravo, was it?
  Seven in the evening, you mean?
  your zip is six oh six one four correct
  Just checking, it's the March invoice you're disputing?
  That's 555 0142, correct?
  So a table for four on Friday at seven, is that right?
  You said Alvarez, yes?
  i have march third nineteen eighty is that correct
  Just to confirm, you want to cancel the Tuesday lesson?
  W-H-I-T-L-O-C-K, did I get that?
  Did you say fifteen?
  Was that 22 Mill Lane?
  So that's two hundred dollars from checking to savings, right?
  order number four four seven one nine yes
  I heard "billing", is that right?
  Your email is nina at example dot com, correct?
  To make sure I understand, the boiler has been leaking since Monday, is that accurate?
  Leeds to Dublin on the ninth, have I got that right?
  You are wanting the connection shifted to Pune, correct?
  so thats grace lindqvist is it
  Two adults and a child, yeah?
  Can you confirm that the postcode is LS6 2AB?
  Pickup at 6:15 from the station, correct?
  Let me check I have it, three pallets going to Reno, right?
  thats the card ending nine nine one two right
  And that was Thursday you said, wasn't it?
  You'd like the blue one in a medium, is that so?
  Am I right in thinking you want to move it to the 14th?
  The name is Tom Chen and the date of birth is 2 June 1975, is that all correct?
  did you mean this saturday
  Okafor with a K, right?
  So you were charged twice, is that correct?
  Policy HX-2093, yes?
  Confirming a king room for three nights under Desai, does that sound right?
asks.consent: |
  Shall I make it official?
  Would you like to proceed?
  ok if i cancel that one
  Do I have your consent to set up the direct debit?
  Is forty a month something you can agree to?
  Should I rebook you?
  Tell me yes and I'll order the part.
  Are you good with that plan?
  Would that option work?
  Mind if I reset it from here?
  shall i send you the link
  Can I put the order through as it stands?
  Would you like us to collect it?
  Is that a yes to the upgrade?
  Do you want that one?
  May I file the report on your behalf?
  alright to book
  Would that be a help?
  With your approval, I'll issue the credit, okay?
  Are you sure?
  Shall I go ahead?
  Would you like me to book that?
  Does that work for you?
  Is that okay?
  Do you want me to cancel it?
  should i put that through
  May I proceed with the payment?
  How does that sound?
  Would that suit?
  Want me to lock it in?
  Are you happy for me to make that change?
  Please say yes to confirm the cancellation.
  Can I go ahead and place the order?
  Shall I pop you in?
  is that alright with you
  Do I have your permission to run a credit check?
  Are you sure you want to close the account?
  Let me know if you'd like me to proceed.
  OK to charge the card on file?
  Would you like to take it?
  Any good?
  Shall I do the needful and raise the request?
  do you want to go ahead with that
  If you're happy with that, just give me the word and I'll finalise it.
  Do you authorise this transfer?
  Sound good?
  Should I send the engineer?
  Would you like me to text you a confirmation?
  Can you make that?
  Do we have a deal?
  wud that be ok
  Would that be acceptable to you?
  Ready for me to submit the claim?
  I just need your go-ahead to block the card.
  Do you agree to these terms?
  Will that do?
  would you like me to reserve it for you
  Shall I move you to that flight?
  Is it fine if I update the address now?
  Please confirm that you want to proceed with the refund.
  Want it?
  Could you live with that?
  Would you like me to add you to the waiting list?
  Is that time convenient?
  shall i confirm the booking
  Do you still want to go ahead, given the fee?
  Before I make any changes, can you confirm you'd like the subscription ended?
  Happy with that?
  May I send a replacement instead?
  Should I hold the table for you?
  does that work
  Reply yes and I'll process the exchange.
  Are you okay with me switching you to that tariff?
  Would you be comfortable with that arrangement?
  Can I sign you up?
  Is it OK if I put that under your existing account?
  you want me to send the cab now
  Would either of you mind if I rebooked it?
  Do you wish to continue with this purchase?
  Will this be suitable for you, madam?
  Shall we get that scheduled?
  Good to go?
  Would you like me to transfer the balance?
  can i book that in for you then
  Do you accept the quote?
offers.time + asks.consent: |
  Would Tuesday at 3 work?
  How about Friday morning?
  I have 10:30 tomorrow, shall I book it?
  can you do monday at nine
  Is quarter past four any good?
  We could fit you in on the 14th, if that suits?
  There's a table at eight, would you like it?
  Does Thursday the ninth at 2 p.m. sound okay?
  What about noon?
  the earliest is wednesday at eleven does that work for you
  Could you make it in at half five?
  Our technician is free Saturday between 8 and 12, is that convenient?
  Will tomorrow 4 o'clock be fine, sir?
  Shall I put you down for 6:15 on Sunday?
  I can offer a viewing on June 2nd at ten, would you like me to reserve that?
  hows three thirty
  Next opening is March 3, want it?
  Would you be happy with the 7:40 departure instead?
  Let me know if Monday at one would do.
  we have a two fifteen today if you want it
asks.choice: |
  Economy or business?
  Which of them did you mean?
  do you want the morning slot or the evening one
  Repair or replace, which would you like?
  Choose between a voucher and a refund.
  Is that a.m. or p.m.?
  Sedan, SUV or van?
  Which plan shall I put you on, then?
  Would either of those do, and if so which?
  cut only or cut and colour
  Is it the front tyre or the back?
  I'll need you to decide between the two.
  Furnished or unfurnished?
  Are you calling about a new claim or an existing one?
  which one sounds good
  Please indicate your preferred option from the list.
  English or Hindi for the statement?
  This Friday or next Friday, did you mean?
  Keep it or cancel it?
  Which way do you want to go with it?
  Which would you prefer?
  Which one works best?
  Morning or afternoon?
  Would you like a refund or an exchange?
  Is that checking or savings?
  window or aisle
  Let me know which of those suits you.
  Pickup or delivery?
  Please choose one of those options.
  Do you want it by text or by email?
  Which of the two shall I book?
  Indoors or on the terrace?
  Are you after the basic plan, the plus or the premium?
  which do you want
  The first or the second?
  Take your pick.
  Would you rather pay in full or in instalments?
  One way or return?
  Which of these three orders are you calling about?
  Is it prepaid or postpaid connection?
  Manual or automatic?
  cash or card
  Do you want to reschedule, or cancel altogether?
  Tell me which one you'd like.
  Which slot is better for you?
  King bed or two doubles?
  Which of those options feels like the best fit for your needs?
  Is this about gas or electricity?
  do you prefer the earlier one or the later one
  Small, medium or large?
  Should I keep the old booking or replace it?
  Which will it be?
  Would you like Dr. Haddad or Dr. Roth?
  You'll need to pick one of them.
  Stalls or circle?
  wich one
  Is the policy for home, motor or travel?
  Do you have a preference between them?
  Standard shipping or express?
  Which card do you mean, the debit or the credit?
  Kindly select any one.
  would you like to pay now or on arrival
  Which of your two appointments should I cancel?
  Say "new booking" or "existing booking".
  Are you renting or buying?
  What's your preference out of those?
  Shall I send it to your home or your office?
  Monthly or annual?
  which of those times is best
  In person or over video?
  Which do you fancy?
  The downtown branch or the one at the airport?
  Just let me know which route you'd like to go.
  is it a personal or a business account
  Do you want the credit, or would you prefer the money back on your card?
  Which sounds better?
  Full load or part load?
  Out of the ones I listed, which appeals most?
  Weekday or weekend?
  so the cheaper one or the faster one
offers.time + asks.choice: |
  Would you prefer 9:30 or 11?
  I have Monday at two or Wednesday at ten, which is better?
  we can do six or eight thirty which would you like
  Tuesday the 4th or Thursday the 6th?
  There's a 1:15, a 2:45 and a 4 o'clock, take your pick.
  Do you want the 7:40 flight or the 12:05?
  The fitter can come Friday morning or Saturday afternoon, which suits?
  half ten or quarter to twelve
  Which works best, today at five or tomorrow at nine?
  Slots are there at 3 and 5, which one you want?
  Let me know whether noon or 2 p.m. on Sunday is more convenient.
  shall i book the ten o'clock or the three o'clock
  We've openings on June 2 and June 9, so which should I hold?
asks.yes_no: |
  Is the gas smell still there?
  Do you have a second driver?
  have you been to this branch before
  Is the card damaged?
  Are you travelling with an infant?
  Did anybody witness it?
  Do you have a guarantor?
  Was it a gift?
  is the meter outside
  Have you eaten today?
  Are you registered to vote?
  Do you know your neighbour's signed for it?
  Is your phone unlocked?
  Will you need a high chair?
  Any injuries we should know about?
  did you get a text from us
  Is the building listed?
  Have you spoken to anyone about this already?
  Are the goods on pallets?
  Do you usually pay by card?
  Is your passport valid for six months?
  Can you climb stairs?
  Have you been with us before?
  Are you a new patient?
  Do you have insurance?
  Is the car drivable?
  Have you tried restarting the router?
  do you have the receipt
  Was anyone hurt?
  Are you over 25?
  Does anyone in the party have allergies?
  Will you be checking bags?
  Is the item still in its original packaging?
  Are you a member of our loyalty scheme?
  Did you make this purchase?
  Will someone be home?
  have you moved in the last year
  Do you own the property?
  Is the power out for your neighbours too?
  Have you had your hair coloured recently?
  Are you having any other loan currently?
  Do you need wheelchair access?
  Did you get our letter?
  Is the light on the box flashing?
  r u an existing customer
  Are you currently employed?
  Any pets?
  Do you have a referral?
  Is the shipment hazardous?
  Has this happened before?
  Have you reported it to the police?
  is it a special occasion
  Are you a UK resident?
  Do you have a pen handy?
  Can you see the meter from where you are?
  Is there a loading dock at the site?
  May I ask whether you hold a valid driving licence?
  Let me know if you've already paid the deposit.
  Did the driver leave a card?
  are you taking any medication
  First time here?
  Is it still under warranty?
  Were you the one driving?
  Do you still have the card with you?
  Have you downloaded our app?
  I need to know if the water is turned off.
  Will any children be travelling?
  do you smoke
  Does the door lock from the inside?
  Has your income changed since you applied?
  Is now a good time to talk?
  Are you aware that the account is overdue?
  Did you book directly with us?
  You've stayed here before, haven't you?
  is your dog up to date on his shots
  Have you checked your spam folder?
  Would you describe the pain as constant?
  Could anyone else have used your account?
  Are you in a safe place?
  Is there parking outside?
  did the text come through
  Do you receive any benefits?
  Have you ever made a claim?
  Is the screen cracked?
  Have you changed your password lately?
  Has your address changed?
  Did you cancel it yourself?
  was the box damaged when it arrived
  Are you calling from abroad?
  Do you use a gym at the moment?
  Whether you have submitted the documents already?
  Can you get online at all?
not_heard: |
  Sorry, I didn't catch that.
  Could you repeat that?
  Pardon?
  Say that again?
  I didn't understand.
  sorry what was that
  You're breaking up.
  Come again, please.
  I'm not sure I follow.
  Could you rephrase that for me?
  One more time, a bit slower?
  That response was not recognised.
  I missed the last part.
  i didnt quite get that
  The line's terrible, can you speak up?
  Your voice is not clear, sir.
  I beg your pardon?
  I apologise, I'm having a little trouble understanding what you said.
  What do you mean?
  You cut out for a second there.
  can you say it again
  There's a lot of background noise and I couldn't make that out.
  Run that by me again.
  Sorry, you've lost me.
  Please repeat.
  sry dont understand
  Could you put it another way?
  I only got half of that.
  Huh?
  Would you mind going over that once more?
  that came through garbled
  I'm afraid I couldn't hear you very well.
not_heard + asks.detail.name: |
  Sorry, what was the name again?
  I didn't catch your name.
  could you repeat your full name
not_heard + asks.detail.last_name: |
  I missed the surname, once more please?
  sorry what was your last name again
not_heard + asks.detail.phone: |
  Could you say the phone number again?
  You cut out, what was that mobile number?
  i only got part of your callback number can you repeat it
not_heard + asks.detail.birth: |
  Sorry, your date of birth one more time?
  i didnt get the birth date please say it again
not_heard + asks.detail.id: |
  Please repeat the order number.
  I didn't quite catch that reference, could I have it again?
  sorry the account number again
not_heard + asks.detail.day: |
  Which day did you say?
  I missed the date, could you repeat it?
not_heard + asks.detail.time: |
  Sorry, what time was that?
  you broke up what time did you want
not_heard + asks.detail.email: |
  Can I have that email once more?
  I couldn't make out the email address.
not_heard + asks.detail.address: |
  What was the street address again, sorry?
not_heard + asks.detail.zip: |
  Say the postcode again for me?
not_heard + asks.detail.count: |
  Sorry, how many did you say?
not_heard + asks.spelling: |
  I didn't catch that, could you spell it?
  sorry the line is bad can you spell that
holds: |
  Let me take a peek.
  Just checking the schedule.
  wait one moment sir
  I'll look that up right now.
  Give me a sec to find your ticket.
  Processing, please stand by.
  Let me go through the seat map.
  Nearly got it.
  hold on a sec im looking
  I'm opening your claim file now.
  A moment, please, while I confirm the rate.
  Let me see if that's in stock.
  Hmm, let me think, checking the rota.
  Please remain on the line as I locate the shipment.
  just pulling it up
  Won't be a moment.
  Let me run a quick line test.
  Bear with, my screen's catching up.
  I'll see what I can find.
  Two seconds.
  let me check on that for you
  Fetching the latest status.
  May I place you on a brief hold while I research this?
  Let me scan next week for gaps.
  Hang on while I add it up.
  One moment, please.
  Let me check.
  Bear with me.
  Just a second while I pull that up.
  Please hold while I look into it.
  give me a minute
  Hang on.
  Let me have a look at the diary.
  Checking availability now.
  I'm just bringing up your account.
  Two ticks.
  Kindly stay on the line while I check the same.
  Please wait.
  one sec
  Let me see what we've got on Friday.
  Allow me a brief moment to retrieve your reservation details.
  Still looking.
  The system's a bit slow, won't be long.
  Searching for flights.
  let me look that up for you
  I'll just pop you on hold while I find the order.
  Hold on, it's loading.
  Give me just a moment to review your recent transactions.
  Let's see here.
  Almost there, just a few more seconds.
  lemme chk
  Please wait while your request is processed.
  I'm going to take a quick look at the tracking.
  Just a mo.
  Stay with me while I run the numbers.
  Let me see whether that can be cancelled.
  just a moment while i verify those details
  Hang tight while I check the stockroom list.
  One minute, madam, I am checking.
  I'll have that for you in a second.
  Looking up your policy.
  Let me find out if we have a table.
  Half a minute, I'm scrolling through.
  bare with me a second
  Sit tight, I'm digging out the invoice.
  Let me double-check the price on that.
  This will only take a moment.
  I need a minute to read the notes.
  Right, let me just open the calendar.
  hold please
  Let me check whether the payment has gone through.
  I'm locating your driver, one moment.
  Do you mind waiting a second while I look?
  Retrieving your balance.
  If you'll give me a tick, I'll see what's free.
  let me pull up your file real quick
  Just waiting for the page to come up.
  Hold the line while I search for that booking.
  Momentarily, I'm consulting our records.
  I'll check the outage map now.
  Okay, looking.
  Wait a moment while I work out the fare.
  im just checking that now
  Let me search under your phone number instead.
  Please give me two minutes to go through the case history.
noted + holds: |
  Thanks, one moment while I check.
  Got it, let me look.
  okay thank you just a second
  Perfect, bear with me while I find that.
asks.detail.name: |
  What's your name?
  Who should I put that under?
  and your name please
  May I have your full name?
  Who am I speaking with?
  I'll need your first and last name.
  Name?
  Please state the name on the account.
  May I know your good name?
  What name is the reservation in?
  who's calling
  Can I take a name for the order?
  Let me know the passenger's name as it appears on the passport.
  Could you confirm your full name for me?
  And you are?
  whats ur name
  Whom do I have the pleasure of assisting?
  What's the patient's name?
  To get started, please provide your full legal name.
  Who shall the driver ask for?
  can i get a name for the table
  And the policyholder is called?
  Remind me of your name?
  Do you have the name it was booked under?
  Name as printed on the card, please.
asks.detail.first_name: |
  What do I put for the first name?
  Ms. Desai, your first name is?
  tell me the childs first name
  First name of the second traveller?
  I still need a given name.
  Can I have the driver's first name?
  What's your wife's first name?
  ur first name pls
  State your first name after the tone.
  And the patient's forename?
  Would you share your first name with me?
  just the first name for the cup
  What's your first name?
  And your first name?
  Given name, please.
  can i get just your first name
  I'll need the guest's first name too.
  Could I take your forename?
  Please say your first name only.
  What's your Christian name, Mr. Chen?
  first name
  I have the surname, so just the first name now.
  Let me know your daughter's first name.
  May I ask your given name?
  Let's begin with your first name.
  and whats his first name
  Kindly provide the applicant's first name.
  Just a first name will do for the order.
  Could you confirm the first name on the ticket?
asks.detail.last_name: |
  What last name should I search for?
  And the family name of the guest?
  i just need a surname
  Grace, may I have your last name as well?
  Last name of the insured?
  State your surname.
  Is there a surname to go with that?
  whats her last name
  And your last name?
  What's the surname?
  Family name, please.
  could i have your last name
  I'll need the lead passenger's surname.
  Nina what, sorry to be formal?
  Please provide the last name on the reservation.
  Can I take your second name?
  surname
  Which surname is it under?
  Let me know your family name so I can search.
  And Tom, what's your last name?
  Kindly tell your surname.
  whats the sir name on the account
  Now say just your last name.
  Would you confirm the tenant's surname?
  Do you have a last name for me?
asks.detail.birth: |
  And your birth date, Tom?
  What's your date of birth?
  And your birthday?
  DOB?
  When were you born?
  can i have your date of birth please
  Please provide your birth date, including the year.
  I'll need the driver's date of birth.
  Could you confirm your date of birth for me?
  Month, day and year of birth, please.
  What is your son's birthdate?
  date of birth
  Kindly share your DOB as per records.
  So I can find the right chart, may I ask when you were born?
  Enter your date of birth as eight digits.
  Let me know the policyholder's date of birth.
  and your data birth
  When's her birthday?
  Can I just grab your birth date?
  On what date was the applicant born?
  Next I need the day you were born.
asks.detail.phone: |
  What's your number?
  Phone, please.
  i need a mobile to send the code to
  Is there a number you'd like us to ring back?
  Which phone number is the booking under?
  Tell me the line you're calling about, with the area code.
  What's the best number to reach you on?
  Can I take a phone number?
  And your mobile?
  whats your phone number
  Please provide a callback number, area code first.
  I'll need a contact number for the driver to ring.
  Which number should we text?
  Kindly share your registered mobile number.
  Cell number?
  Could you confirm the telephone number on the account?
  a good number for you in case we get cut off
  Enter your ten-digit phone number.
  Let me know a daytime number.
  Have you got a number we can call you on?
  What number can the engineer get you on?
  ur contact no pls
  May I have a telephone number to attach to the reservation?
  And the new phone number is?
  Give me your WhatsApp number.
  Do you have a landline or mobile I can note down?
asks.detail.email: |
  What email is the account under?
  I need an email to finish signing you up.
  email address please
  Tell me your work email.
  To what email shall I send the statement?
  And an email for the receipt?
  What's your email address?
  And your email?
  Where should I email the receipt?
  can i get an email for the confirmation
  Please provide the email you signed up with.
  I'll need an email address to send the tickets to.
  Kindly tell your mail ID.
  Email?
  Could you confirm the e-mail on file?
  Which email do you use to log in?
  whats a good e mail for you
  Let me know the best email for the quote.
  Have you got an email address I can use?
  May I take your email so that we can forward the lease?
  And the new email would be?
  What inbox should the return label go to?
  your email id please
  Go ahead with the email address whenever you're ready.
asks.detail.address: |
  What's the street and number?
  Address for the engineer, please.
  whats your home address
  I need the address you're moving to.
  Can you tell me the address on the account?
  What address should the invoice show?
  State your postal address.
  and your door number and street
  Which address is the meter at?
  What was your previous address?
  What's your address?
  Can I have the first line of your address?
  Where do you live?
  and the street address
  Please provide the full service address.
  I'll need your billing address.
  What address are we delivering to?
  House number and street, please.
  Could you confirm your home address?
  Kindly give your complete residential address with landmark.
  whats the new address
  Let me know your mailing address, including any apartment number.
  What's the address of the property with the leak?
  Your address?
  Where should we post the replacement card?
  can i take your current address
  Tell me the street and unit you're at.
  May I have the shipping address you'd like us to use?
asks.detail.zip: |
  What postcode's that?
  Your area pincode, please.
  can i get the zip on the card
  Which postcode are you moving to?
  Tell me your ZIP and I'll find a store.
  Postcode first, please.
  and your postal code is
  What's the zip where you live?
  And the postcode?
  What's your ZIP code?
  Postal code, please.
  can i have your post code
  Please enter your five-digit ZIP.
  I'll need the billing zip.
  What is the PIN code of your area?
  Could you confirm the postcode for the property?
  zip
  Let me know your postcode and I'll check coverage.
  Which ZIP code is the delivery going to?
  What's the Eircode there?
  Start me off with your postcode.
  whats the zip code on the account
  May I take the postal code where the car is kept?
  Just the first half of your postcode, please.
  Do you know the zip for that?
asks.detail.id: |
  What's the reference on the text we sent?
  Gift card code, please.
  i need your reservation number
  Could you tell me the service request ID?
  Which account number is it?
  Please quote your file number.
  Do you have the e-ticket number to hand?
  whats your rewards id
  Let me have the purchase order number.
  And your group number on the plan?
  Kindly provide the docket number.
  Can you read off the receipt number?
  policy number when youre ready
  What's your subscriber number?
  I can look it up if you give me the confirmation number.
  Your gym member number?
  Tell me the trip ID from the app.
  May I ask for the council tax reference?
  got an order number
  First, what's the booking code?
  The warranty number would help, if you can find it.
  Now the parcel's barcode number, please.
  What's your account number?
  Can I have the order number?
  Do you have your booking reference?
  And the policy number?
  Please provide your member ID.
  whats the confirmation code
  I'll need the tracking number.
  Could you read me the reference at the top of the letter?
  Ticket number?
  Kindly share your PNR.
  Enter your customer number followed by the pound key.
  Let me know your reservation ID so I can locate it.
  have you got your claim number handy
  What's the number on your membership card?
  May I have your user ID?
  Give me the six-character record locator.
  Which order number is this about?
  I'm going to need the invoice number.
  order no pls
  Please tell me your consumer number as on the bill.
  What's your frequent flyer number?
  Do you happen to know the case reference?
  Can you give me the bill of lading number?
  your patient id please
  To look into this for you, I'd be grateful if you could share the ID of the order in question.
  Read out the code from your confirmation email.
  And your loyalty number?
  What's the job number on the repair slip?
  could you confirm your account number
  The rental agreement number, if you have it.
  I need the subscriber ID from your insurance card.
  What is your application number?
  Go ahead with the reference.
  can i get the consignment number
  Say or key in your loan account number.
  Is there a booking number you can give me?
  What's the penalty notice number?
  Tenancy reference, please.
  whats the a count number
  Could I trouble you for the return authorisation code?
  Please supply the ID of the reservation you'd like changed.
  Any chance you've got the ticket ID?
  What reference were you given?
  Let's start with your customer ID.
  and the waybill number is
  Can you find the order ID for me, the one starting with W?
  I'll also want the permit number.
  What's your medical record number?
  May I know the complaint number, sir?
  membership number
asks.detail.secret: |
  What's the passcode you set up with us?
  type in your pin
  In which city were you born, as per your security question?
  I need the code from your authenticator app.
  Tell me the OTP received on your mobile.
  And the last four of your tax number?
  what's your secret word
  Please read back the five digits in the text.
  What's your PIN?
  Please enter your four-digit passcode.
  Can I have the last four of your Social?
  whats the password on the account
  Read me the code we just texted you.
  What is your mother's maiden name?
  Kindly share the OTP.
  I'll need the answer to your security question.
  And your memorable word?
  Give me the second and fifth characters of your password.
  What was the name of your first pet?
  last four digits of your social security number please
  Please provide your National Insurance number.
  Could you tell me the six-digit verification code?
  Your telephone banking PIN, please.
  Let me know the one-time code when it arrives.
  What's your tax ID?
  can you confirm your security phrase
  For security, what was your first school?
  May I have your PAN number?
  SSN?
  Say your passphrase now.
asks.detail.card: |
  Read me the digits across the middle of the card.
  Expiry?
  what are the last four on the card you used
  I'll take the card number now.
  Could you give me the CVC?
  What's the valid-through date on your Amex?
  Key in your card number, then hash.
  May I have a card number to guarantee the booking?
  whats the number on your debit card
  Which digits does the card end with?
  Now the expiration date.
  To take the payment I need your card details.
  What's the card number?
  Can I take the long number on the front?
  And the expiry date?
  last four digits of the card please
  Please enter your sixteen-digit card number.
  I'll need a credit card to hold the room.
  What are the three digits on the back?
  CVV?
  When does the card expire?
  Could you read me your debit card details?
  whats the expiration on that visa
  Kindly confirm the last 4 digits of your credit card.
  Go ahead with the card number when you're ready.
  Let me know what the lost card ends in.
  And the security code on the card?
  can i get your card details for the deposit
  Month and year of expiry, please.
  Please provide the number of the card you'd like to pay with.
asks.detail.day: |
  What day are you arriving?
  Checkout date?
  which date do you want to fly back
  What's the date of the concert?
  Pick any day next week and tell me.
  Which day was it delivered?
  From what date should the freeze start?
  what day were you thinking
  What day would you like?
  Which date were you thinking of?
  And the check-in date?
  what day works for you
  Please provide your date of travel.
  I'll need the day you're moving out.
  For which date, sir?
  What date did the accident happen?
  Let me know which day of the week is easiest.
  Is there a particular day you had in mind?
  which night is the table for
  Return date?
  What day should we collect it?
  On what date would you like the policy to start?
  Tell me the date of the charge.
  Which day do you want to move it to?
  wat date
  What days are you free next week?
  Do you have a preferred date?
  By what date can you make the payment?
  Say the date of your event.
  and what day is your current appointment
asks.detail.time: |
  What time's good?
  And the drop-off time?
  about what time did it happen
  What time would you like the table?
  Tell me the time you finish work.
  At what time shall we ring the bell?
  Any particular time on the 14th?
  what time is your appointment
  I need a start time for the party.
  What time were you hoping for?
  What time would you like?
  And at what time?
  What time on Friday?
  what time works best
  Please state your preferred time.
  I'll need a pickup time.
  Roughly what time will you arrive?
  What time of day suits you?
  Which timing is convenient for you tomorrow?
  Let me know what hour you'd like the wake-up call.
  for what time
  How early can you get here that morning?
  Did you have a time in mind for Saturday?
  What time does your flight land?
  Time?
  Around what o'clock did the power go off?
  what time shall i tell the driver
  What's the latest you could do that evening?
  Could you tell me the time you'd like to be seated?
  Give me a time and I'll see what's near it.
asks.detail.when: |
  When do you want us there?
  whens the move
  Give me a day and time that suit.
  When did the fault begin?
  When are you free?
  When should the taxi come?
  I need to know when you'd like it delivered.
  when were you thinking
  When can we expect the payment?
  What date and what time?
  When would you like to come in?
  What day and time work for you?
  When suits?
  when do you need it
  Please provide your preferred date and time.
  When did this start?
  Let me know when you're available.
  And when is that for?
  I'll need the date and time of pickup.
  When were you hoping to travel?
  whens good for you
  How soon do you need someone out?
  When would you like to reschedule to?
  What's your availability like?
  By when can you clear the dues?
  When did you place the order?
  Date and time, please.
  when did you last see the card
  Tell me when would be most convenient, and I'll do my best to accommodate it.
  For when?
  When's the best time to call round?
  Any thoughts on when?
asks.detail.count: |
  How many rooms?
  how many in your party
  How many seats together?
  How many miles a year do you drive?
  Number of adults?
  How many people live in the home?
  Tell me how many boxes there are.
  how many would you like
  How many people?
  For how many?
  How many nights will you be staying?
  whats the party size
  Number of passengers?
  Please tell me how many tickets you need.
  I'll need a headcount.
  How many bags are you checking?
  How many of you will there be?
  What quantity would you like?
  how many pallets
  Let me know the number of guests.
  How many bedrooms does it have?
  How many pax, sir?
  And how many are children?
  How big is your group?
  table for how many
  How many drivers should be on the policy?
  Could you tell me the number of items you're sending back?
  How many sessions did you want?
asks.detail.amount: |
  How much is the bill for?
  And the amount to send?
  what price range are you thinking
  Tell me how much you were overcharged.
  What's the car worth?
  How large a deposit do you have?
  Amount to withdraw?
  I'll need the cost of the repair.
  how much do you want refunded
  What credit limit are you asking for?
  What's the most you'd pay per night?
  How many rupees shall I transfer?
  How much would you like to pay?
  What amount?
  How much do you want to transfer?
  whats your budget
  Please enter the amount in dollars and cents.
  How much was the charge?
  I'll need the value of the goods.
  What can you afford each month?
  How much recharge you want to do?
  Let me know the sum you'd like to borrow.
  how much are you looking to spend
  What's your annual income?
  And the amount of your last bill?
  What figure did you have in mind?
  How much should I load on the gift card?
  What rent are you paying now?
  how much can you put down today
  Could you tell me what you were quoted?
  Name your price.
  How many pounds would you like to top up?
asks.detail.place: |
  Where should the cab pick you up?
  Which depot?
  what airport are you leaving from
  Tell me the city you want the hotel in.
  Where did you lose it?
  Which venue is it at?
  And where will you return the van?
  what part of town
  I need the port of delivery.
  Which office would you like to visit?
  Where's the vehicle now?
  Origin and destination, please.
  Which branch?
  Where are you flying to?
  What city are you in?
  where are you headed
  Please tell me your departure airport.
  Which of our locations is closest to you?
  I'll need the drop-off point.
  Where would you like to pick up the car?
  And the destination?
  Where did the accident happen?
  which store did you buy it from
  Let me know what area you're looking in.
  From which station you are boarding?
  Where to?
  What country will you be visiting?
  Where's the freight shipping from?
  whereabouts are you right now
  Which clinic do you normally go to?
  Say the name of the town.
  Where is the event being held?
  What terminal are you at?
asks.detail.reason: |
  What's this about?
  why are you sending it back
  Tell me what's not working.
  What's the nature of the complaint?
  Why the change of plan?
  Briefly, what is the visit concerning?
  whats up with the tooth
  How did the damage occur?
  I have to record a reason for the cancellation.
  What made you decide to switch?
  What's the trouble with the order?
  On what grounds are you appealing?
  What's the reason for your visit?
  May I ask why you're cancelling?
  What happened?
  whats it regarding
  What seems to be the problem?
  Please describe the issue with the washer.
  I'll need a reason for the return.
  Why do you want to close the account?
  What's the appointment for?
  Tell me a bit about what went wrong.
  how come you want to leave
  Could you walk me through the incident?
  What's wrong with the car?
  Let me know what's prompted the change.
  Reason for the dispute?
  What is the issue you are facing with the connection?
  what do you need to see the doctor about
  Can I tell her what it's in connection with?
  Is there a particular reason the payment was missed?
  What's the purpose of the loan?
  Would you mind sharing what led to your decision?
  What's been going on with the heating?
asks.detail.other: |
  What's the paint colour called?
  Which class did you want to join?
  what network are you with now
  How far is the move?
  What's your seat preference?
  Tell me the brand of the lock.
  Which documents do you have?
  What's your job title?
  how long is your hair
  What fuel does it take?
  I'll need the medication's strength.
  Who's your landlord?
  What message should go on the card?
  How heavy is the parcel?
  what sort of table would you like
  What's your current tariff?
  Which language do you want the forms in?
  How would you like to receive the refund?
  What operating system is it running?
  Let me know the length of the trailer.
  What was in the package?
  What are you allergic to?
  which treatment were you after
  Describe the driver, if you can.
  And your age?
  What's the make and model?
  Who's your insurance provider?
  What size do you need?
  which stylist do you usually see
  What colour would you like?
  Please provide the current meter reading.
  I'll need the weight and dimensions.
  What kind of room are you after?
  How would you like to pay?
  What's your occupation?
  And the registration plate?
  what breed is your dog
  Tell me about any dietary requirements.
  Which medication needs refilling?
  How old is the boiler?
  What's your relationship to the account holder?
  Let me know what you'd like written on the cake.
  Which item are you returning?
  How did you hear about us?
  What does the error message say?
  wat phone do u have
  What's the mileage?
  Who is your employer?
  What type of cover are you looking for?
  How long have you lived there?
  What are you shipping?
  Which show did you want to see?
  what toppings do you want
  Could you describe the bag?
  What are your fitness goals?
  Nationality?
  Which model you are using, sir?
  What instructions should I leave for the courier?
  I need to know what sort of business you run.
  How long do you need the van for?
  what service would you like to book
  On a scale of one to ten, how bad is it?
  What year was the house built?
  Please specify the cabin class.
  Which airline are you arriving with?
  What's the name of the product?
  How would you like your steak?
  what floor are you on
  What's the company called?
  Which doctor referred you?
  How often would you like the cleaning done?
  Share any preferences you have for seating, and I'll pass them along.
  What speed are you getting?
  And your marital status?
  how tall is the fence
  Which form are you trying to fill in?
  What would you like to order?
  How should we contact you?
  What lights are showing on the router?
  What's your pet's name?
  Give me an idea of the style you're going for.
  which plan are you on at the moment
  Who was the merchant?
  How old is your child?
  What would you like to change about the booking?
  What condition is it in?
  Kindly mention your highest qualification.
  what kind of vehicle do you need
  What have you tried so far?
  Which bank is the money going to?
  What's the occasion?
  How will the engineer get in?
  I'll want the brand of the appliance as well.
  What's the square footage?
  how would you rate the service today
asks.detail.name + asks.detail.birth: |
  Could I have your full name and date of birth?
  Name and DOB, please.
  i'll need the patients name and birthday
  Please confirm your first name, last name and date of birth.
  Who am I speaking to, and when were you born?
  Let me get your birth date along with your name.
  can i take your name and date of birth
  To pull up the record, kindly provide the member's full name and birth date.
asks.detail.name + asks.detail.phone: |
  Can I get a name and number?
  Your name and the best phone to reach you, please.
  ill just need a name and a mobile for the booking
  Please give your full name and a callback number.
  Who's it under, and what's a contact number?
  May I have your telephone number and name?
asks.detail.name + asks.detail.id: |
  What's your name and account number?
  Please provide the booking reference and the guest's full name.
  i need your policy number and your name
  Could you share your full name along with your user ID?
asks.detail.name + asks.detail.email: |
  Your name and email, please.
  can i have a full name and an email address for the tickets
  I'll need the email on the account and your name.
asks.detail.name + asks.detail.zip: |
  Please give me your full name and ZIP code.
  name and postcode
  Could I get your first name, last name and zip?
asks.detail.name + asks.detail.address: |
  Can I take your name and address?
  I need the tenant's full name and street address.
asks.detail.last_name + asks.detail.id: |
  Confirmation code and last name, please.
  whats your surname and booking reference
  I'll need the PNR and the passenger's family name.
asks.detail.last_name + asks.detail.birth: |
  Surname and date of birth?
  could i get your last name and your birthday
asks.detail.phone + asks.detail.email: |
  What's your phone number and email?
  Please share an email address and a mobile number.
  ill need both a contact number and an email
asks.detail.address + asks.detail.zip: |
  First line of the address and the postcode, please.
  whats your street address and zip
  Give me the full address including postal code.
asks.detail.birth + asks.detail.zip: |
  Can you confirm your date of birth and postcode?
  i need your zip code and birth date
asks.detail.id + asks.detail.birth: |
  Member ID and date of birth, please.
  Could I have your birthdate and the policy number?
asks.detail.id + asks.detail.secret: |
  Please provide your account number and PIN.
  ill need your customer id and the last four of your social
asks.detail.id + asks.detail.email: |
  What's the order number and the email you used?
  Let me have your email address and booking ID.
asks.detail.birth + asks.detail.secret: |
  Your date of birth and the last four of your SSN, please.
  Confirm your passcode and birth date for me.
asks.detail.when + asks.detail.count: |
  When would you like to come, and for how many?
  date time and party size please
  Let me know how many guests and when.
asks.detail.day + asks.detail.count: |
  What date, and how many nights?
  how many tickets and for which day
asks.detail.time + asks.detail.count: |
  What time and how many people?
  I'll need the number of diners and a time.
asks.detail.place + asks.detail.day: |
  Where are you flying, and on what date?
  which branch and which day
asks.detail.name + asks.detail.reason: |
  May I have your name and what it's regarding?
  Who's calling, and what's the problem?
refuses.needs_proof + asks.detail.birth: |
  Before I can share that, I need to verify your date of birth.
  I can't open the record until you confirm your birth date, so what is it?
  i have to verify you first so whats your date of birth
refuses.needs_proof + asks.detail.secret: |
  I must verify your identity first, so please give me your PIN.
  before i can discuss the balance i need the last four of your social
  To get you through security before any changes, what's your password?
refuses.needs_proof + asks.detail.id: |
  I need to confirm who you are first, so may I have your account number?
  Before I can release any details, you'll have to verify your policy number.
refuses.needs_proof + asks.detail.name + asks.detail.birth: |
  I'll have to verify your identity first with your full name and date of birth.
  before we go any further i need to check who you are so name and date of birth please
refuses.needs_proof + asks.detail.zip: |
  For data protection I can't go on until you confirm your postcode.
refuses.needs_proof + asks.detail.address: |
  I need to be sure it's you before I say more, so please confirm your home address.
noted + asks.detail.birth: |
  Thanks, Nina, and your date of birth?
  got it and when were you born
noted + asks.detail.phone: |
  Lovely, and a phone number?
  Thanks for the name, now what's your mobile?
noted + asks.detail.time: |
  Great, and what time?
noted + asks.detail.name: |
  Okay, and what name is that under?
  perfect can i get your name
noted: |
  Thanks for your date of birth.
  I've got your phone number, thank you.
  Thank you for spelling that.
  got the postcode
  Thanks for confirming your name.
  I've made a note of the email.
  That's the account number taken down.
  Thank you for holding.
  thanks for waiting
  I appreciate you explaining what happened.
  Okay, I have your address now.
  Thanks for repeating that.
  Great, I can hear you now.
  Good choice.
  thanks for the card details
  Noted on the number of guests.
  Thanks for bearing with me.
  I understand the reason.
  Cheers for the reference.
  Right, I caught it that time.
reads_back: |
  Your date of birth is March 3rd, 1980.
  So that's Nina Alvarez.
  I have your number as 555 0142.
  postcode l s six two a b
  You said the order number is 44719.
  That's spelled C-H-E-N.
  Party of four, Friday, seven o'clock.
  The email you gave me is tom at example dot com.
  Let me read that back, 22 Mill Lane.
  so two hundred dollars to savings
  The reason you gave is that it's too small.
  First name Grace, last name Lindqvist.
  Just to recap, you're going from Leeds to Dublin on the ninth.
  card ending nine nine one two you said
tells.other: |
  You'll find the account number at the top of your bill.
  Bring something showing your name and address.
  We only use your phone number for delivery updates.
  Your PIN will arrive in a separate letter.
  the driver will ask for your name
  I don't need your card number for this.
  Your date of birth stays private.
  You can change your email in the app.
  Prices vary by postcode.
  The technician will ask what happened when he gets there.
  You don't have to give a reason.
  How much you pay depends on usage.
  You can choose your seat at check-in.
  we hold tables for fifteen minutes
  The name on the ticket has to match the passport.
  Which room you get is decided on the day.
  Press the reset button on the router for ten seconds.
  A refund takes a few days to show.
  Anything else in the box should be returned too.
  No booking reference is needed at the door.
  When you arrive, check in at the desk.
  There's a welcome drink included.
  The bank may place a hold on the funds.
  passwords expire every ninety days
  Repeat prescriptions take two working days.
  Your payment history is recorded in the portal.
  That's all it takes to activate the SIM.
  The menu changes every season.
