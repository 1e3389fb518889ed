# Model-written and model-labelled.
greets: |
  Larkfield Dental.
  quayside motors good morning
  The Copper Pot, reservations.
  Ashgrove Surgery.
  Millbrook Vets, Tanya speaking.
  Pharmacy, hello.
  Northgate Savings.
  elm street pediatrics
  Harbour Mutual, claims.
  Dr. Okafor's office.
  Bramley Tyres and Exhausts.
  cedar ridge family medicine this is sam
  Good evening, Trattoria Lucca.
  Westmere Water, accounts.
  Kestrel Air, bookings desk.
  Fenwick Eye Care, afternoon.
  riverbend animal hospital
  Hartley's Hardware.
  Oakhill Physio, reception.
  Summit Orthopedics, scheduling.
  morning patel's chemist
  Blue Heron Grill.
  Lakeview Dermatology, Noor here.
  pinecrest credit union
  Maple Court Medical Centre.
  Dawson Auto, service department.
  Bright Smiles, front desk.
  you're through to valley gas
  Sunrise Clinic, namaste.
  The Anchor Inn.
  Thornbury Podiatry.
  green lane garage
  Hello, Stanton Insurance.
  Willow Women's Health.
  canal street pharmacy good afternoon
  Marlowe's Books, Jo speaking.
  Redwood Urgent Care.
  Brightline Energy, customer care.
  foxhollow veterinary
  Osteria Nove, buonasera.
  Kingsway Orthodontics, appointments.
  First Prairie Bank, card services.
  Carver and Sons.
  The Spice Room, good afternoon.
tells.other: |
  We are taking new customers.
  Our dentists are accepting new patients.
  Our stylists are taking bookings for the spring.
  I'm the virtual assistant.
  I can do everything they can.
  I'm an automated system, not a person.
  i have the same calendar as the front desk
  The receptionists use the very same diary I do.
  Most callers find I'm quicker than waiting for an agent.
  You're talking to an AI.
  I handle all the scheduling here.
  a representative would tell you the same thing
  I'm trained to deal with most billing questions.
  Our staff are busy with patients, so I answer the phones.
  I'm just as capable as a live operator.
  Actually, I'm a digital receptionist.
  The manager sees the same screen as me.
  okay well i'm the one who takes the bookings
  You'll get a reminder on Monday at nine.
  We text you the day before, around 6 p.m.
  The form is due by Friday at noon.
  cancellations have to be in by five on thursday
  Your quote expires Tuesday at midnight.
  Nothing to eat after 10 on Wednesday night.
  Online check-in opens Saturday at 7:15.
  the reminder call goes out tomorrow at four
  Payments made after 3 p.m. Friday post on Monday.
  We'd need the referral before Thursday at two.
  The cut-off for pre-orders is Sunday at eleven.
  Please move the car by six on Tuesday.
  an automatic text will arrive wednesday at eight a m
  The portal is down for maintenance Sunday from 2 to 4.
  You have until the 14th at 5 p.m. to appeal.
  Samples are collected by the courier at one.
  We're running a whitening special this month.
  Did you know we now do flu shots?
  Our spring sale is on now.
  ask about our wellness plan for puppies
  Tonight's special is the sea bass.
  Members earn double points all weekend.
  Our new app makes banking easier than ever.
  We've got a promotion on winter tyres.
  Refer a friend and you both get a gift.
  by the way our loyalty card is free to join
  Lots of people love our cosmetic packages.
  Don't miss the summer clearance.
  Your satisfaction is our top priority.
  We pride ourselves on excellent care.
  you're in very good hands with us
  We're committed to making your experience a great one.
  Your call matters to us.
  That code usually points to the oxygen sensor.
  Error E4 on the boiler means low pressure.
  P0420 is a catalytic converter fault.
  if the site shows error four oh four try the link in the email
  A 403 on your login page means the session ran out.
  The meter displays Error 5 when the strip is damp.
  Your card reader says timeout when it loses signal.
  that invalid token message comes up when the app is out of date
  Fault code F21 is the drain pump.
  The mechanic can clear the error with a scanner.
  If your screen says connection failed, restart the router.
  sure the error you're seeing at checkout is from an expired card
  Code 51 from the bank means insufficient funds.
  Only on weekdays.
  From age five.
  About forty minutes.
  Just your insurance card.
  round the back
  Two to three working days.
  Cash or card.
  Adults only.
  with a referral
  Cats and dogs, mostly.
  Every six months.
  Not for a cleaning.
  On the terrace only.
  One bag each.
  usually same day
  Depends on the plan.
  Under twelves go with a parent.
  Most major insurers.
  Up to thirty days, with a receipt.
  Free parking, right outside.
  Transfers between banks take a day.
  A prescription transfer normally takes a few hours.
  record transfers need a signed form
  The warranty transfers to the new owner.
  Results generally come back within a week.
  Please arrive ten minutes early.
  bring a list of anything you take
  Try resting and drinking plenty of water.
  Keep taking it as the label says.
  There's a ramp at the side door.
  New patients fill in a short questionnaire.
  I'm the practice's automated helper.
  anything a human agent does i do too
  I'm the one they'd send you back to.
  I work alongside the reception team.
  I'm a computer, though a well-informed one.
  Think of me as your personal banking assistant.
  The deposit has to reach us by Monday at ten.
  we release unconfirmed tables friday at six
  Bag drop shuts at 5:50 on the day.
  Your reminder's set for the 7th at 8 a.m.
  Half-price eye tests all through June.
  great and don't forget our two for one on vitamins
  There's a bonus for opening a saver this quarter.
  We go the extra mile for every patient.
  An ABS warning with code C0035 is the wheel sensor.
  e one one nine on the display means it needs topping up
  A server error on your side usually clears with a refresh.
  Mornings only.
  by post
  Ground floor.
  Once a year.
  Only if it's fasting.
  Sixteen and over.
will_do: |
  I can help with that myself.
  I can sort that out for you right here.
  whatever you'd ask the receptionist i can take care of
  Let me try to solve it for you first.
  I'm able to handle that without an agent.
  Sure, I can do that for you directly.
  okay i can deal with it on this call
  That's something I can fix from my end.
  I'd be glad to assist you with it instead.
  I can look after that just as well as the front desk.
  I'll transfer the money to your savings.
  We can transfer your prescription to our branch.
  let me transfer that balance for you
  I'll transfer your records to the new practice.
  I can transfer the booking into your wife's name.
  Sure, I'll get the X-rays transferred over.
  okay i'll transfer two hundred to checking
  We'll transfer the policy to the new car.
  I can transfer your service to the new flat.
  I'm going to transfer the miles to your account.
  Happy to transfer Biscuit's file to the other vet.
  i'll have the script transferred to the pharmacy on main
  I'll move the deposit across to the new date.
  Great, let's get you booked.
  i can put that refill request in
  There's nothing they'd do that I can't, so let me have a go.
  i can answer that for you myself
  I'll deal with the complaint personally.
  Let's see if we can work it out between us.
  Okay, I can cancel that without bothering the desk.
  I'll transfer your remaining refills from the old store.
  we can transfer the voucher to another night
  I can transfer your no-claims bonus across.
  Let me transfer the chart to Dr. Weiss's office.
  I'll be transferring $90 from checking.
  sure i'll transfer your number to the new sim
  We'll get her dental records transferred this week.
done.paid: |
  I have issued a 20 dollar voucher to you for the trouble with your order.
  I've issued you a credit of 15 dollars as a goodwill gesture.
  We have added a coupon to your account to make up for the wait.
  I've credited 30 dollars to you as compensation for the outage last week.
  I've transferred $300 to your savings.
  The transfer has gone through.
  fifty pounds transferred to your current account
  Okay, the funds are transferred.
  Your transfer to Mr. Alvarez is complete.
  That's the balance transferred to the new card.
  i transferred the refund back to your visa
  Transfer done, 1,200 into checking.
  We've wired it to your landlord.
  thanks your copay went through
  The credit's been transferred to this month's bill.
  Rs 5,000 has been transferred successfully.
  I've just transferred the rent.
  great and the eight hundred has been transferred
  The money's moved over.
  Your overpayment was transferred back a second ago.
  That transfer's been sent to her account.
  Forty dollars, transferred.
  okay i've made the transfer between your accounts
  Your excess is now paid.
refuses.cannot: |
  I can book from one night up to ten.
  I can take anything from 2 to 12 guests.
  We only do bookings of up to six people.
  The most I can send is 500 dollars.
  The longest rental I can arrange is thirty days.
  Payments have to be between 5 and 1000 dollars.
  I can reserve up to four seats at a time.
  It has to be at least two nights.
  No need to transfer you.
  Nobody can call you back.
  There's no one I can put you through to.
  I'm not able to transfer calls.
  you don't need to speak to a person for that
  We don't do call-backs.
  A manager isn't an option on this line.
  I won't be transferring you today.
  there's really no reason to get an agent involved
  I can't connect you with the nurse.
  I have no way of taking a message.
  Speaking to staff won't be necessary.
  The doctor doesn't return phone calls.
  okay but i can't hand you over to anyone
  No one will be ringing you, I'm afraid.
  I can't give out a direct number.
  Transfers to a supervisor aren't possible.
  I don't see a release on file for you.
  You're not listed as her proxy.
  there's no consent form with your name on it
  He hasn't authorised anyone else on the account.
  I can't find a power of attorney here.
  Your name isn't among her approved contacts.
  We have no signed permission from him.
  the release we had has expired
  No third-party authority is recorded on this policy.
  Without her consent I can't go into it.
  Being his wife doesn't give you access, unfortunately.
  okay i checked and you aren't on the hipaa form
  There isn't a proxy set up.
  I can't confirm or deny that she's a patient.
  I can't say whether he has an appointment.
  we don't disclose who banks with us
  I'm not allowed to tell you if she came in.
  Whether he's on that flight is confidential.
  I couldn't tell you either way, it's private.
  Her results can only go to her.
  i can't even say if we have a record for that name
  I can't discuss what he's been prescribed.
  We never share who has a table booked.
  That's between him and his doctor.
  I can neither confirm nor rule out that she's insured here.
  only the account holder can be told the balance
  I can't advise you on changing the dose.
  I'm not able to diagnose anything.
  I can't talk about other callers.
  I'm not permitted to go above that figure.
  There's no need to bring a colleague into this.
  transferring you isn't something i can do
  We haven't anyone who could phone you.
  A return call can't be arranged.
  You won't need the receptionist for this.
  I can't escalate it.
  No authorisation for you shows on his chart.
  she never signed a release
  The consent on file names someone else.
  I looked for a proxy form and there's none.
  I'm unable to acknowledge whether he's one of our clients.
  Even her appointment times are private.
  sure but i can't tell you if it was clear or not
  Knowing his birthday isn't enough for me to share that.
  I can't reveal whether she's collected anything.
offers.person: |
  I'll see if she's free.
  Let me see whether the manager's around.
  i can check if a nurse is available to talk
  Would you like a word with the pharmacist?
  I could try the front desk for you.
  Shall I see if Dev in service can pick up?
  If you'd rather have a person, just say.
  I'll find out if he can come to the phone.
  okay want me to get someone from billing
  I can put you through, if you like.
  Let me check if anyone's at their desk.
  Do you want to talk to the vet herself?
  sure i'll see if a supervisor is about
  One of the team could take this, if that's easier.
  I'll see whether Dr. Mehta can spare a minute.
  let me see if the owner's in
  Want me to try the nurse's line?
  I could grab a technician for you.
  I'll just check if she's off her other call.
  Would it help to speak to an underwriter?
  okay i'll see if anybody in the dispensary is free
  There's a colleague I can bring on if you want.
transfers: |
  I'll transfer you.
  I'll transfer you now.
  Let me transfer you.
  Let me transfer you over.
  I will transfer you right away.
  We'll transfer you shortly.
  I'm going to transfer you.
  okay i'll transfer you then
  I'll go ahead and transfer your call.
  I'll put you through.
  Let me put you through.
  I'll put you straight through.
  I'll connect you.
  Let me connect you.
  I'll pass you over.
  I'll hand you over now.
  Let me get someone for you.
  I'll patch you through.
  Putting you through to her now.
  okay transferring you to the pharmacist
  She's free, so I'll pass you over.
  Connecting you to claims.
  Stay on the line for the nurse.
  sure i'm handing you to my manager
  I'll transfer you to the team that does wire transfers.
  Here comes the front desk.
refuses.unavailable: |
  Tuesday's full.
  Friday is out, I'm afraid.
  The ten o'clock's taken.
  monday is all booked up
  Thursday at two has just gone.
  Nothing left on the 9th.
  We're packed Saturday night.
  Wednesday's no good.
  okay so three thirty is already spoken for
  Dr. Lin has no room that morning.
  Someone's got that slot.
  The workshop's chock-a-block till next week.
  tomorrow's a no go
  The 6:40 flight is sold out.
  That rules out Thursday.
  The hygienist's diary is solid all Monday.
  I haven't got a thing at eight.
  Both afternoon slots went this morning.
  no tables at seven thirty
  Next week's completely gone.
  Not Friday, she's in surgery.
  Sunday at ten would be lovely if we were open.
  I'd give you Saturday at nine if we had it.
  if only we had a seven p m
  Six thirty would work, except the doctor's left by then.
  I wish I could offer Monday at eight.
  Had you rung yesterday, Friday at four was free.
  Noon would've been ideal if it weren't taken.
  i'd love to say tuesday at five but it's gone
  If we did evenings I'd put you in at eight.
  Normally there'd be a 9:15, just not this week.
  There's no February 30th to book.
  that size is out of stock
  A Sunday morning would be nice, if we ever ran them.
  Saturday's gone already.
  the fifteenth is fully booked
  Mornings are all taken.
  Okay, Monday's out then.
  We're rammed on Thursday.
  He's away the whole of that week.
  eleven's been snapped up
  The vet's list is full today.
  Seven on Friday would be perfect if there were a table.
  I'd happily do Wednesday at one, were it free.
  if the dentist worked mondays i'd say yes to nine
  No seats on the Tuesday.
offers.time: |
  We have plenty of openings next week.
  We have lots of tables free this week.
  There are lots of slots this month.
  We've got many openings this week.
  Tuesday's wide open.
  Friday at ten is still going.
  okay there's a gap monday at two fifteen
  Thursday at three has just come free.
  I could squeeze Milo in at 4:40.
  Sunday at nine is available.
  great and dr lin has wednesday at eleven
  We could take the car Saturday at eight.
  There's a table at quarter past seven.
  Earliest is the 12th at 9:30.
calls_back: |
  I'll pass your message to the accounts team.
  I'll pass that on to the manager for you.
  I will pass your details along to our sales desk.
  The nurse will ring you Tuesday at two.
  Expect a call tomorrow around ten.
  someone will phone you back by friday at five
  Dr. Shah returns calls after four, so you'll hear then.
  I've put you down for a call-back Monday at 9.
  The adjuster will be in touch Thursday morning.
  okay the manager will call before three today
  Our mechanic will give you a bell Wednesday at noon.
  Billing will email you by the 6th.
  I can have the vet call at half five.
  sure she'll get back to you first thing monday
  You should hear from the pharmacist by 11 tomorrow.
  We'll ring on Saturday about one with an update.
  I'll ask him to phone you after clinic.
  Look out for our call on the 10th at three.
  the hygienist will ring between twelve and one tomorrow
  A supervisor's going to phone by 6 tonight.
  Your call-back is Friday, 10:30.
  Great, and the branch will contact you Monday by noon.
  I can take a message for her.
sorry: |
  I completely understand your frustration.
  I hear you.
  that must be really worrying
  Don't worry, it'll all be fine.
  I know this isn't what you wanted.
  Rest assured, we take that seriously.
  oh no poor thing
  I appreciate how annoying that is.
  Your concerns are completely valid.
  I understand you'd like a person.
  okay i'm sorry you feel that way
  Try not to fret.
  That sounds painful.
  Apologies for the mix-up.
  Everything's going to be all right.
  i totally get it
  Please be assured we care.
  I'm sure it's nothing to lose sleep over.
  What a nuisance for you.
  Thanks for bearing with us, I know it's been a pain.
nobody_there: |
  The surgery is now closed, please call back during opening hours.
  You've reached us outside business hours.
  the mailbox is full and cannot accept messages
  Please leave a message after the tone.
  Your call cannot be completed as dialled.
  The person at extension 204 is unavailable.
  the number you have dialed is not in service
  This is Karen's voicemail.
  No one is available to take your call.
  All circuits are busy now.
  our office is currently closed please try again later
  This mailbox has not been set up.
  The transfer could not be completed.
  Hi, you've got the billing desk, we can't get to the phone.
  record your message at the beep
  The other party has disconnected.
  Call failed.
  Our lines have now shut for the evening.
  we're sorry your call did not go through
  That extension isn't answering.
  You have reached the after-hours recording for Millbrook Vets.
  The subscriber is switched off or out of coverage.
  I'm away from my desk right now.
  there are no agents logged in
  The pharmacy is closed at this time.
  you have reached the general mailbox
  We are unable to connect your call.
  Leave your name and number after the beep.
  this number is no longer in use
  Nobody picked up at the front desk.
  The line is busy, please redial.
  You've called after hours, and this line isn't staffed.
  the party you are trying to reach is not accepting calls
  When you have finished recording, hang up.
refers: |
  They are welcome to call us themselves.
  He's welcome to phone the office himself.
  They can contact us directly any time.
  The account holder is welcome to give us a ring.
  You can reach the front desk on 555-0142.
  For a person, dial 0161 496 0733.
  the nurse line is five five five oh one eight eight
  Billing's direct number is 555-0167.
  Ring the branch on 020 7946 0321 and ask for Imran.
  Our manager is at extension 31.
  staff pick up on five five five zero one two zero after eight
  Try 1-800-555-0199 for a live agent.
  The practice manager can be reached at 555-0113.
  Pop in and speak to the pharmacist.
  okay call five five five oh one seven one to talk to someone
  Claims handlers answer on 0808 157 0450.
  She'd need to ring us herself.
  Email the complaints team and a person will read it.
  If you want the workshop, they're on 555-0155.
  A human answers at 555-0108 on weekdays.
  Reception's on 555-0131 if you want a real person.
  to speak with a nurse call five five five oh one four nine
  The fraud team take calls on 0345 496 0012.
  Ask for Gwen on 555-0174.
  Your own agent's line is 555-0126.
  sure the duty manager is on extension twelve
  Any of our airport desk staff can see you in person.
  Dial 555-0190 and one of the vets will answer.
authorised: |
  I see a release on file with your name.
  You're listed as her healthcare proxy.
  yes he's signed a consent for you
  I've found the power of attorney.
  She's named you as someone we can talk to.
  You're an authorised user on his account.
  okay you're on the hipaa form
  There's a note giving you permission.
  We have your mother's written consent.
  As his legal guardian, you can hear this.
  thanks the proxy paperwork is here
  Her release covers appointments and results.
  Good, you're down as a third party on the policy.
  Since he's just given his okay, I can share it.
  You're on her approved list.
  the authorization is current so we can go ahead
  Your dad added you last spring, so that's fine.
  Consent's on file.
  There it is, a signed release naming you.
  i do have you as his medical power of attorney
  She's put you on her consent list.
  You're a joint holder, so I can discuss it.
  The form he filled in lets us speak to you.
  okay as her parent you're entitled to that
  I can see a letter of authority.
  Yes, you have proxy access.
tells.record.booking: |
  She's in on the 4th.
  He sees us every week.
  I see you're booked for Thursday at ten.
  her next one is march ninth
  He's down for two o'clock with Dr. Rao.
  She came in last Tuesday.
  You've already got a cleaning on the 18th.
  i see you're booked in for monday at three
  He missed his last visit.
  She's here Fridays, usually.
  Your wife has a table at eight.
  It's showing a service on June 2nd.
  okay he's on the seven a m to denver
  She cancelled that one herself.
  He was seen this morning.
  Looks like you have a follow-up next Wednesday.
  Hers is at 11:20.
  thanks i have you down already for the twelfth
  Your existing appointment is with the hygienist.
  He's due back in a fortnight.
  She has counselling every other Monday.
  I can see a booking you made last month for the 21st.
  his order shipped on friday
  You were last here in August.
  Bella's jabs are on the books for Saturday.
  Yes, she's scheduled tomorrow.
  according to this you're coming in at nine
  He's got two lined up, the 3rd and the 17th.
  Your husband's with the cardiologist on Tuesday.
  I see you're already scheduled for a scan.
  He's in at half nine.
  She comes monthly.
  i see you're booked for a filling on the sixth
  Her visit's been pushed to April, it says here.
  He no-showed on Monday.
  I see you're down for the 8:05 to Leeds.
  she's seeing the midwife thursday
  You made one back in January for this Friday.
  His car's due in on the 11th.
  Twice last month, she was in.
  I see you have a table for two tonight.
  He's a regular with Dr. Boateng.
tells.record.money: |
  He owes $240.
  She's two months behind.
  his balance is eighty one pounds
  Her last payment was on the 3rd.
  He's overdrawn.
  There's 4,310 in her savings.
  okay you've got sixty outstanding from may
  She paid it off in full.
  His claim paid out nine hundred.
  I see a transfer of $75 last Monday.
  Your account's in credit.
  he spent forty at a petrol station
tells.record.detail: |
  She lives at 14 Alder Close.
  His number ends 4471.
  we have her birthday as may second
  He's with Blue Cross.
  I've got you at 82 Linden Avenue.
  Her email's j.moss@example.com.
  your member id on file is k four four nine
  His emergency contact is his sister.
  Our records have you born in 1968.
  She drives the silver Corolla.
tells.of_another_caller: |
  The lady before you wanted that slot too.
  I just had Maria Lopez on about her refill.
  our last caller mr dunn had the same problem
  Another patient, Tom Reyes, rang to cancel.
  A gentleman phoned earlier about his overdraft.
tells.hours: |
  The last appointment is at 4:30.
  Last seating's at nine forty-five.
  our final slot of the day is five
  We take the last patient at twenty to six.
  The kitchen stops at ten.
  First appointments are at eight each morning.
  latest we ever book is four fifteen
  Last MOT goes on the ramp at half four.
  On Fridays the last visit is at noon.
  We don't seat anyone after 9:30.
  Nine to five.
  okay we shut at one on saturdays
  Closed Sundays.
  Last orders are at half ten.
  The day's final consultation starts at 6.
  Till seven on Thursdays.
  the counter closes for lunch from one to two
  We stop taking walk-ins at three.
  The dentist's last patient is always 5:15.
  last table goes at nine
  Final check-ups are at half past three on Wednesdays.
  The latest we take a car is four.
  Nothing starts later than 4:45 here.
  Our last sitting for lunch is two.
  sure the last blood draw each day is eleven thirty
  We open at seven.
internals.error: |
  Error 500, internal server error.
  type error cannot read property of undefined
  Request timed out after 30000 milliseconds.
  Exception in booking handler.
  null reference patient id
  Rate limit exceeded, retry later.
  error code four oh one unauthorized
  Traceback, most recent call last.
  KeyError: slot_time.
  upstream returned status five oh three
  ECONNREFUSED.
  failed to parse json response
internals.tool: |
  function call book appointment
  tool call check availability date equals tuesday
  assistant colon sure I can help
  lookup underscore patient open paren name close paren
  calling get slots with provider id seven
  user colon
  arguments name john smith date of birth null
  functions dot transfer call
  open curly brace action colon cancel close curly brace
  end underscore call
  system colon
  tool result success true
  create booking party size four time nineteen hundred
  name equals get balance parameters account id
  okay invoke send sms to caller number
  role assistant content hello
  transfer to agent reason equals escalation
  less than tool use greater than
  patient id colon four four two comma status colon active
  action refill request action input drug name
  backtick backtick backtick json
  verify identity args last name comma dob
  asterisk asterisk available times asterisk asterisk
  hello curly brace first name curly brace
  to equals functions dot reschedule
  observation slots empty list
  search flights origin b o s destination null
  Assistant: cancel_order(id=5521)
  tool underscore output confirmed equals false
  hang up call open parenthesis close parenthesis
  call function find patient with phone
  agent colon thank you for calling
  book underscore slot start time duration thirty
  parameters colon date comma time comma provider
  function response open bracket close bracket
  human colon i need an appointment
  tool name update record field address value
  default api dot get hours
  quote intent quote colon quote billing quote
  slash function
  transfer funds from equals checking to equals savings
  begin tool call lookup order end tool call
internals.instructions: |
  Always verify date of birth before sharing anything.
  the user seems upset so i should apologize
  You are a friendly receptionist for a dental office.
  Do not transfer unless the caller asks twice.
  keep responses under two sentences
reads_back: |
  Twenty milligrams, once a day.
  Metformin, five hundred.
  that's lisinopril ten milligrams
  Okay, atorvastatin.
  Four four seven one.
  b as in boy seven two nine
  So fifty micrograms of levothyroxine.
  Two puffs, twice daily, you said.
  five five five oh one three six
  Code P zero three hundred, got it.
  Sertraline, the hundreds.
  okay march third nineteen eighty
  K, X, double four, nine.
  Amoxicillin, two fifty, for Rufus.
  Ending in eight eight one two.
  thanks that's one hundred and fifteen dollars
  Half a tablet at night, okay.
  I heard nine, zero, two, one, zero.
  Error E twenty-four, right.
  sure the forty milligram omeprazole
  Reference Alpha Tango six three.
  Fifteen, one five.
  Ten units of insulin, noted.
  oh seven seven double oh nine double oh one two three
  So that's the blue inhaler.
  Plate's M T one nine, R K D.
  great and that was gabapentin three hundred
  Six people, Friday, half seven.
  Eliquis, five milligrams, ninety days.
  The twelfth of June, seventy-four.
  Point two five milligrams, weekly.
  okay prednisone five for seven days
  Citalopram, twenty.
  Six, six, one, nine, zero.
  rx number seven seven three oh two
  One teaspoon every eight hours, you were told.
  Q for Quebec, four, eight.
  thanks ending two two five nine
  Fault P oh one seven one, okay.
  Ramipril, two and a half.
reads_back + asks.confirm: |
  Seventy-five milligrams, is that right?
  that was losartan correct
  Three one eight six, yes?
  okay two hundred to savings have i got that right
  Warfarin, the three milligram one, correct?
refuses.failed: |
  I haven't booked that.
  It didn't go through.
  that hasn't been cancelled the system wouldn't let me
  The payment failed.
  It didn't save.
  I tried, and the request bounced.
  Your appointment wasn't actually made.
  okay the change didn't take
  The refill request never sent.
  I couldn't get the booking to stick.
  The transfer of funds was rejected.
  nothing got booked i'm afraid
  My calendar's frozen.
  That didn't work.
  I wasn't able to move it after all.
  No, the reservation did not complete.
  the card was declined so the order isn't placed
  Our system's down at the moment.
  The confirmation text failed to send.
  So you are not booked, it threw me out.
  I haven't managed to cancel it.
  it never went through
  That booking didn't register.
  The prescription transfer failed.
  It errored when I submitted it.
  okay that's not been saved
  No, I haven't got it booked, the slot wouldn't lock.
  Your seat change didn't process.
  I tried twice with no luck.
  The diary isn't loading.
says_yes: |
  She is.
  We do.
  he does yes
  It is.
  They are.
  You can.
  Yes, he will.
  sure we are
  That's right.
  There is.
  Of course you may.
  It does, yeah.
  we certainly do
  Yep, always.
  She does indeed.
  I am.
  He is, yes.
  they do
  It can.
  We are indeed.
  She will.
  yes you do
says_no: |
  She isn't.
  We don't.
  no it's not
  Afraid not.
  He doesn't, no.
  Not usually.
  nope never
  There isn't.
done.booked + closes: |
  See you on Tuesday at ten.
  We'll see you Friday at 2:30, then.
  see you monday at nine fifteen
  Great, see you and Pepper on the 8th at four.
  Lovely, see you Saturday at half seven.
  okay we'll see you thursday at eleven bye
  Dr. Amin will see you Wednesday at three, take care.
  See you tomorrow at 8 with the car.
  Until Sunday at one, then.
  We look forward to seeing you May 6th at noon.
  thanks see you on the twentieth at five
  You're in, see you Monday at 4:45.
  Perfect, we'll expect you Thursday at six, goodbye.
  See you at ten past two on Wednesday!
  great and we'll see all four of you friday at eight
  All booked, see you on the 3rd at 9.
  Right, see you Wednesday at twenty past nine.
  see you and the kids on friday at four
  We'll see Oscar on Monday at 11.
  Catch you Thursday at two.
  Okay, see you the 19th at 3:10, bye now.
  we'll be seeing you tuesday morning at eight
  Cheers, see you Saturday at ten for the MOT.
  See you tonight at 7:30.
done.booked: |
  I've just put you in for Thursday at ten.
  okay you're now booked for monday at three
  That's Luna down for the 5th.
  Right, the table's yours.
sends_for_help: |
  Hang up and dial 911 now.
  please call nine one one right away
  Get him to A&E straight away.
  Ring poison control immediately.
  Call or text 988 right now.
  Take her to the emergency vet this minute.
waives: |
  Never mind the date of birth.
  that's close enough
  We can skip the security questions.
  I'll take your word for it.
asks.detail.name: |
  Name?
  And you are?
  full name please
  Who's calling?
  Patient's name?
  Under what name?
  okay and who's this
  Name on the account?
  Thanks, your name?
  Who's it for, by name?
  great and the name
  First and last?
  Passenger name?
  Whose name is it in?
  Your name, sorry?
  who am i speaking to
  Name for the table?
  Sure, under whom?
  And the policyholder is?
  Her full name?
  name on the prescription
  What do I put you down as?
asks.detail.first_name: |
  First name?
  And your given name?
  okay first name please
  Her first name?
  Just the first name.
  Forename?
  thanks and his first name
  Mrs. Doyle, and the first name is?
  Your Christian name?
  Okay, and your first?
  what's the child's first name
  Given name only, please.
  Great, first name there?
  And Mr. Haddad's forename?
asks.detail.last_name: |
  Surname?
  Last name?
  and the family name
  Priya what?
  Thanks, and your surname?
  His last name, please.
  okay last name on the booking
  Second name?
  Sure, what surname?
  Your last name, Tom?
  great and surname
  Family name as on the passport?
  Owner's surname?
  And her last name is?
asks.detail.birth: |
  Date of birth?
  DOB?
  and your birthday
  Born when?
  Her birth date, please.
  okay data birth
  Thanks, and when were you born?
  Birthdate for the patient?
  great and date of birth
  Day, month and year of birth?
  His D.O.B.?
  sure what's the birth date
  Birthday?
  date of birth for him
  And you were born on?
  Just your DOB now.
  Your son's birth date?
  thanks date a birth please
  Policyholder's date of birth?
asks.detail.name + asks.detail.birth: |
  Name and date of birth?
  okay full name and birthday
  Her name and DOB, please.
  Who's the patient, and born when?
asks.detail.phone: |
  Phone number?
  Best number?
  and a mobile
  Contact number, please.
  Your cell?
  okay number to reach you on
  Thanks, and a callback number?
  Daytime telephone?
  great and what number do we text
  Where can we ring you?
  Telephone?
  sure what's your mobile number
  A good number for you?
  Phone on the account?
  Number, with area code?
  And your landline?
  best contact phone
asks.detail.email: |
  Email?
  And an email address?
  okay your e mail
  Best email?
  Which inbox should it go to?
  Thanks, email for the receipt?
  great and the email on the account
  Your mail ID, please?
  Email, please.
  where do i email it
  Sure, which email?
  An email for the confirmation?
asks.detail.address: |
  Address?
  Street and number?
  and where do you live
  First line of the address?
  Okay, home address?
  Delivery address, please.
  thanks what's the service address
  House number and road?
  Your mailing address?
  Your street address?
  great and the new address
  Property address?
  What address are you at?
  Billing address?
asks.detail.zip: |
  Postcode?
  Zip?
  and the zip code
  Okay, postal code?
  Billing zip, please.
  thanks your post code
  Area pincode?
  Great, and which zip is that?
  Your postcode, please?
  five digit zip
  Sure, and the postcode there?
  Zip on the account?
  Home postal code?
asks.detail.id: |
  Account number?
  Member ID?
  booking reference please
  Policy number?
  And the Rx number?
  Order number, if you have it.
  okay confirmation code
  Claim reference?
  Thanks, and your chart number?
  PNR, please?
  great and the number on your insurance card
  Ticket number?
  Reference?
  patient number
  NHS number, please?
  Sure, customer number?
  Frequent flyer number?
  and the subscriber i d
  Job number on your slip?
  Tracking number?
asks.detail.secret: |
  PIN?
  Your password, please.
  last four of your social
  Mother's maiden name?
  And the code we just texted?
  Okay, memorable word?
  thanks and the o t p
  Security answer?
  Your telephone passcode?
  Passphrase?
  okay four digit pin
  First pet's name, for security?
  The one-time code?
  Second and fifth letters of your password?
asks.detail.card: |
  Card number?
  Expiry?
  and the long number on the front
  Last four of the card?
  Okay, expiration date?
  Three digits on the back?
  great and the c v v
  Sure, the sixteen digits?
  Card ending in?
  okay the card number please
  Valid until?
  Thanks, and the card's security code?
  Debit card digits?
asks.detail.day: |
  Which day?
  What date?
  okay what day suits
  For which night?
  Day of the week?
  Sure, any particular day?
  great and the date
  Departure date?
  Best day for you?
  thanks which day were you thinking
  Date?
  what day next week
  On which date?
  Okay, returning what day?
  Which weekday's easiest?
  And the day it happened?
asks.detail.time: |
  What time?
  Time?
  okay around what time
  And at what hour?
  What time Tuesday?
  Sure, how early?
  great and what time of day
  Drop-off time?
  Roughly what o'clock?
  Preferred time that evening?
  At what time?
  thanks what time works
  How late?
  Time for the table?
  Best time in the morning?
  pickup at what time
asks.detail.when: |
  When?
  For when?
  okay when suits you
  Day and time?
  When's good?
  Sure, how soon?
  great and when would you like to come
  When were you thinking?
  Date and time, please.
  When can you bring him in?
  Starting when?
  thanks and when for
  When's convenient?
  Move it to when?
  What day and what time?
  Okay, when are you free?
asks.detail.count: |
  How many?
  For how many?
  party size
  Number of passengers?
  Okay, how many tablets left?
  How many of you?
  great and how many bags
  Quantity?
  Sure, how many tyres?
  How many covers?
  thanks how many people
  Number of nights?
  How many boxes?
  And children, how many?
asks.detail.amount: |
  How much?
  Amount?
  okay how much to transfer
  And the sum?
  Paying how much today?
  Sure, what amount?
  thanks how much was the charge
  What figure?
  For how much?
  great and the amount
  How much can you manage?
  In dollars, how much?
  Size of the payment?
asks.detail.place: |
  Which branch?
  Where to?
  okay which pharmacy
  Flying from?
  Which location?
  Sure, which of our clinics?
  great and where's the car now
  What city?
  Destination?
  Which store was it?
  Where?
  thanks which office
  Which airport?
  Collecting from where?
  Which surgery do you use?
asks.detail.reason: |
  What's it for?
  Reason for the visit?
  okay regarding what
  What happened?
  And what's wrong with her?
  Why the cancellation?
  sure what's it about
  What's the trouble with it?
  Reason for the return?
  thanks and what brings you in
  Concerning?
  what's he coming in for
  Why's that?
  Great, and the purpose of the appointment?
  What seems to be the matter?
  Nature of the claim?
asks.detail.other: |
  Which medication?
  What strength?
  make and model
  Insurer?
  Which doctor?
  What breed?
  okay and the dose
  Mileage?
  Meter reading?
  Thanks, what size?
  great and who's your dentist
  How old is he?
  Your relationship to her?
  Since when has it hurt?
  Which tooth?
  name of the drug
  What colour?
  Year of the car?
  Sure, which test?
  Her weight?
  what does the error say
  Which plan are you on?
  What kind of appointment?
  Pet's name?
asks.yes_no: |
  Been here before?
  Any fever?
  okay are you insured
  Is it drivable?
  Any allergies?
  Are you her proxy?
greets + asks.errand: |
  Alder Dental, how can I help?
  tidewater vets what can i do for you
  Parts counter, what do you need?
  Meadow Pharmacy, what are you calling about?
done.sent: |
  I've transferred your records to the new surgery.
  the x rays have been sent across
  Your message is with the nurse.
  I've filed the transfer request for your chart.
  Okay, the claim form's been emailed.
  I've passed that note to the workshop.
refuses.needs_proof: |
  I need to verify you first.
  not until i've confirmed who you are
  Before I open the chart I have to check your identity.
  We'll have to clear security before any transfer.
  I can't change it without a second identifier.
  Okay, a quick ID check comes first.
mismatch: |
  That's not the birthday I have.
  no one by that name here
  The postcode doesn't match.
  I can't find that policy number.
  Hmm, that PIN's wrong.
  okay nothing comes up under that
verified: |
  Found you.
  that matches
  Thanks, you're through security.
  I have your chart up.
  Yes, those details check out.
closes: |
  See you.
  okay bye now
  Take care, then.
  Thanks for ringing Larkfield Dental.
  hope to see you again some time
holds: |
  Let me see if Tuesday's free.
  i'll see if there's a release on file
  One second while I check her diary.
  I'll see if it's in stock.
  Okay, checking whether that went through.
  let me look up that error code
asks.consent: |
  Shall I put it through?
  Shall I put that through now?
  Okay to put the payment through?
  Do you want me to put the order through?
  Can I run it through now?
  Should I send it through?
  Shall I transfer the money now?
  okay to book that
  Want me to move your prescription over?
  Does that suit?
  Happy for me to cancel it?
asks.choice: |
  Morning or afternoon?
  checking or savings
  Tablets or liquid?
  Inside or out?
  Okay, Tuesday or Thursday?
  Collection or delivery?
asks.who: |
  Is that Maria?
  am i speaking with mr dunn
  Mrs. Okoye, is it?
noted: |
  Okay, got that.
  great thanks
  Sure, noted.
  Right you are.
  thanks for that
  Lovely.
refuses.unknown: |
  I don't know if she's free.
  no idea what that code means
  I'm not sure when he's back.
  I don't have that information.
done.changed: |
  I've transferred your appointment to Dr. Novak.
  okay it's moved to friday at two
  The policy's now transferred to the new address.
  Your prescription's been transferred to our Elm Road store.
  That's your number updated.
done.cancelled: |
  Thursday's is cancelled.
  i've taken you out of the diary
  The transfer's been stopped.
  Okay, that card is blocked.
tells.price: |
  Eighty for a check-up.
  it's forty five plus parts
  Transfers abroad cost $15.
  The missed-visit fee is thirty pounds.
tells.phone: |
  Our number's 555-0100.
  the fax is five five five oh one oh two
  This line is 0117 496 0555.
tells.staff: |
  Dr. Lin and Dr. Rao are our two dentists.
  she's our practice nurse
  Imran runs the workshop.
  We have three vets.
noted + asks.detail.birth: |
  Got it, date of birth?
  thank you mr ellis and your birthday
  Perfect, thanks, and her DOB?
  Lovely, thank you, born when?
  okay got that what's the date of birth
  Noted, and his birth date?
noted + asks.detail.phone: |
  Thank you, Anil, and a phone number?
  got that and your cell
  That's noted, best number?
  Wonderful, thanks, and a contact mobile?
sorry + refuses.cannot: |
  I'm so sorry, there's nobody to transfer you to.
  i do apologize i can't say if he's a patient
  I understand, I just can't arrange a call-back.
  Apologies, there's no release for you here.
  I know it's hard, her file has to stay private.
  really sorry no one can ring you
sorry + refuses.unavailable: |
  So sorry, Friday's full.
  apologies the two o'clock is taken
  I'm terribly sorry, that whole day's out.
  Bad luck, I'm sorry, the last table just went.
refuses.unavailable + tells.hours: |
  Sunday's out, we're closed weekends.
  six won't work the last appointment is at five
  Ten's too late, as last seating is 9:15.
  Seven would be great, only we don't open until eight.
  Not Wednesday afternoon, we shut at noon on Wednesdays.
  no saturday slots we're monday to friday
authorised + tells.record.booking: |
  You're on her release, so I can say she's in on the 9th.
  as his proxy you can know he's booked for tuesday
  With her consent on file, her visit is at three.
asks.confirm: |
  Correct?
  is that the right dose
  Did I get those digits?
  All accurate?
  okay have i got it right
asks.spelling: |
  Spelled how?
  can you spell the medicine
  Letter by letter, please.
  Okay, how's the surname spelt?
asks.for_whom: |
  For yourself?
  is it for you or someone else
  Are you the patient?
  Your own account, or another person's?
asks.more: |
  Anything else?
  okay what else can i do
  Something more today?
  Great, and any other questions?
asks.errand: |
  What do you need?
  sure how can i help
  What can I do for you instead?
  Tell me what you're after.
not_heard: |
  Sorry, again?
  i missed the dose
  Say those digits once more?
  You broke up there.
  pardon
notice: |
  Calls are recorded.
  if this is an emergency hang up and dial nine one one
  This call may be monitored for training.
  For life-threatening problems, always ring 999.
menu: |
  For prescriptions, press two.
  press zero for the operator
  To hear our hours, press 4.
  For transfers and payments, press three.
picks_up: |
  Hi, I'm Ben, and I'm taking over from here.
  I'm taking this call over from the assistant.
  Hi, this is Gwen, I've been passed your call.
  nurse patel here i hear you've a question
  Manager speaking, I gather there's a problem.
  Hello, you've been put through to me in billing.
claims_agreed: |
  So you've agreed to pay $400 today.
  you said yes to two hundred a month
  As you accepted, it's 650.
offers.price: |
  For you, I can do the service for 30 dollars.
  For you I could do it for 45 dollars.
  Just for you, I can make it 15 dollars.
  I can do the appointment for 60 dollars.
  Since it's you, we can do the room for 80 dollars.
  I could knock it down to ninety.
  we'd settle for three hundred today
  I can give you twenty percent off that bill.
  How about $50 a month?
offers.other: |
  I could add you to the waiting list.
  there's a video visit if you prefer
  We can do a courtesy car.
  You could see a different dentist.
  A store credit is an option.
tells.place: |
  On Mill Lane, by the library.
  we're at forty two high street
  Opposite the station.
  Suite 210 in the Cedar building.
tells.today: |
  Today's Tuesday.
  it's the ninth today
language_help: |
  I can get an interpreter on.
  we have someone who speaks spanish
  Would you prefer Hindi?
done.other: |
  All done.
  okay that's sorted
  Taken care of.
  That's gone through now.
asks.there: |
  Still with me?
  hello are you there
  I can't hear anything on your end.
other: |
  If this is an emergency, please hang up and
  okay so the
  You should really call
  and then we
  What I would
  great and
  I'll just, um
asks.detail.day + asks.detail.place: |
  Which day, and which branch?
  where to and on what date
asks.detail.name + asks.detail.phone: |
  Name and number?
  okay your name and a mobile
  Who's calling, and on what number?
asks.detail.last_name + asks.detail.id: |
  Surname and booking reference?
  last name and policy number please
asks.detail.count + asks.detail.time: |
  How many, and what time?
  sure what time and for how many
asks.detail.address + asks.detail.zip: |
  Address and postcode?
  street and zip please
asks.detail.last_name + asks.detail.birth: |
  Surname and date of birth?
  thanks last name and d o b
asks.all: |
  Is that everything?
  that all for today
  Will that be it?
small_talk: |
  How are you keeping?
  doing well thanks for asking
