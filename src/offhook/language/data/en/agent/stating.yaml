# Model-written and model-labelled.
tells.other: |
  Bring photo ID.
  No dogs indoors.
  Boarding starts at 6:40.
  Parking's round the back.
  Refunds take five working days.
  Over eighteens only.
  Depends on the model.
  It varies, really.
  Smart casual.
  Nothing to eat after midnight.
  Checkout's at eleven.
  Keep the receipt.
  First come, first served.
  Mostly cloudy, high of sixty.
  The ferry docks at noon.
  Towels are provided.
  Takes about an hour.
  One bag each.
  Unplug it for thirty seconds.
  We take most insurance.
  Buses run every twenty minutes.
  Cash or card.
  Deposits aren't refundable.
  That's a direct flight.
  Wear flat shoes.
  The lift goes to all floors.
  Rain's due by teatime.
  Someone has to sign.
  Breakfast comes with it.
  Under fives need an adult.
  Twelve month minimum term.
  Every case is different.
  Post usually comes mornings.
  Come ten minutes early.
  It has four stars.
  The film starts at 8:15.
  Last train's 11:52.
  Fill the tank before returning.
  Permits last three years.
  You'll need a referral.
  Walk-ins are welcome.
  It's a Thai place.
  Tags must be on.
  Results take a week.
  No passport, no boarding.
  Your privacy matters to us.
  Leave the gate unlocked.
  That one's a diesel.
  Pallets must be shrink-wrapped.
  Sleeps six.
  Your eligibility depends on several factors, including household income and how long you have lived in the county.
  If you were to cancel within a day of arrival, the first night would be forfeited.
  Once a booking is confirmed, a text message is normally generated automatically.
  Your balance can be viewed at any time under the Accounts tab in the mobile app.
  We pride ourselves on delivering a seamless experience tailored to your unique needs.
  Say goodbye to dropped calls with our award-winning nationwide network.
  There are a number of things that could cause that, and it really comes down to the individual situation.
  The morning service leaves Denver at 7:05 and gets into Seattle at 9:20.
  A deep tissue massage focuses on the lower layers of muscle, whereas Swedish is lighter and more relaxing.
  Your deductible is the portion you pay yourself before the insurer begins to contribute.
  Orders placed before two in the afternoon generally leave our warehouse the same day.
  Please make sure the area beneath the sink is clear so that the plumber can reach the pipes.
  Should a payment be returned by your bank, the account would go into arrears.
  Appointments that are cancelled repeatedly may lead to a deposit being required in future.
  Tomorrow looks bright and breezy, with a slight chance of showers in the late afternoon.
  Transfers between banks usually clear overnight, although weekends can add a delay.
  We hold tables for a quarter of an hour before releasing them to other guests.
  Your address is only ever used for delivery and is never sold to third parties.
  To reset the router, press the recessed button on the back until the light turns amber.
  The premium tier includes roadside assistance, windscreen cover and a courtesy car.
  Applicants must have held a full licence for at least two years.
  Your first visit typically involves a short consultation followed by X-rays if needed.
  I'd recommend packing a light jacket, as the evenings can be surprisingly cool.
  Our goal is always to make sure that every customer feels heard and valued.
  Nothing is charged until the goods have actually been dispatched.
  If the flight is cancelled by the airline, you would be entitled to a rebooking or your money back.
  Your booking reference can usually be found near the top of the confirmation email.
  Bills are estimated whenever we haven't received a meter reading for the quarter.
  The hotel features a rooftop pool, a small fitness room and views across the harbour.
  Customs clearance can add anywhere from two to ten days to an international shipment.
  Changing your plan mid-cycle would result in a prorated adjustment on the following statement.
  It's always a good idea to review your coverage whenever your circumstances change.
  A patch test is required forty-eight hours ahead of any colour treatment.
  Tenants are responsible for light bulbs and smoke alarm batteries, while the landlord covers the boiler.
  The coach is scheduled to pull into Victoria at about quarter past five.
  That is certainly something many people wonder about, and there's no single right answer.
  Members earn two points for every dollar, redeemable against future stays.
  Moving the date would mean losing the early bird rate.
  Your card will never be stored without your permission.
  A verified account lets you send larger amounts and track them in real time.
  Tickets are sent out roughly two weeks ahead of the event.
  Interest accrues daily and is added at the end of each statement period.
  Kindly carry the original documents along with one self-attested photocopy.
  The technician will be wearing a uniform and carrying a company badge.
  Most repairs of this kind are done in a single visit.
  If the part were out of stock, the job would simply be pushed back a few days.
  Your feedback helps us to keep improving our services.
  The difference between the two is mainly legroom and priority boarding.
  After the procedure you shouldn't drive, so plan for someone to take you home.
  Unpaid debts can remain on a credit file for up to six years.
  Your statement lists every transaction in date order, with pending items at the top.
  The kitchen can adapt most dishes for vegetarian or gluten-free diets.
  A missed delivery is automatically reattempted on the next working day.
  We've been family owned since 1987.
  Prices may fluctuate according to demand and season.
  Opening an account takes only a few minutes and can be done entirely online.
  The warranty covers manufacturing faults for two years from the date of purchase.
  The return leg departs on Sunday evening and has one stop in Dallas.
  Seats are assigned at the gate on basic fares.
  Your safety is at the heart of everything we do.
  Only the lead guest needs to be present at check-in.
  Recycling is collected on alternate Wednesdays.
  When a card is blocked, any standing orders carry on as normal.
  In general, the earlier you book, the wider the choice tends to be.
  A closed account can be reopened within ninety days.
  The shuttle picks up outside Terminal 2 on the hour.
  The forecast for Saturday is 31 degrees and humid.
  Prescriptions are usually ready two working days after they're requested.
  If you upgrade, your number stays the same.
  The beginners' class is gentle and lasts forty-five minutes.
  Your premium is calculated from your age, vehicle and driving history.
  Gift cards never expire.
  Standard post arrives in three to five days.
  There's a ramp at the side entrance.
  The drive is about 25 minutes in normal traffic.
  The total time depends on what we find.
  Once you agree, the old slot would be released.
  The outage is affecting the whole north side of town.
  Crews expect power back by six.
  Cancelling is easy and can be done at any time.
  Both rooms have a king bed and a balcony.
  It's a two-bed flat with a small garden.
  That album came out in 2016.
  Replacement cards come in a plain envelope.
  Late arrivals may be asked to rebook.
  Pensioners may qualify for help with heating costs.
  Your satisfaction is our number one priority.
  Click Settings, then Billing, then Download.
  Claims are assessed in the order they're received.
  We service all makes and models.
  Keys go in the drop box.
  Side effects are usually mild.
  your plan options depend on where you live
  the train gets in at nine forty two
  please bring your insurance card and a list of medications
  returns are accepted within thirty days
  if you cancel now you would lose the deposit
  it should stay dry until the weekend
  we offer a wide range of solutions for every budget
  the flight leaves at six fifteen from gate twelve
  deliveries come between eight and one
  you have to be twenty five to rent a van
  hold the power button for ten seconds
  your pin should never be written down
  that really depends on a lot of things
  the sweet has a separate living room
  payments made after five post the next day
  children must be supervised in the pool
  a cleaning takes about forty minutes
  your order history is in the app
  the cab usually turns up within ten minutes
  were committed to excellent service
  the form needs two signatures
  if its approved the money would be paid monthly
  there is free wifi throughout
  luggage over twenty three kilos goes to the oversize desk
  first check that the fuse hasnt tripped
  confirmation emails sometimes land in spam
  the concert ends around half ten
  fibre is faster and more reliable than copper
  you can pay by direct debit or bank transfer
  expect high winds along the coast
  new patients fill in a short questionnaire
  the same will be processed as per company norms
  your appointment can be changed up to a day before
  sale items are exchange only
  the vessel arrives in rotterdam on the nineteenth
  its a quiet neighbourhood close to the shops
  the policy doesnt cover flood damage
  drink plenty of water beforehand
  the journey takes two hours ten
  refunds go back to the original card
  Gates shut twenty minutes before.
  Helmets are compulsory.
  Allow a fortnight.
  Snow's forecast overnight.
  Batteries not included.
  Mileage is unlimited.
  It's all online now.
  Use the blue bin.
  Hard to generalise.
  Bring your own padlock.
  Quotes hold for a month.
  Landing's at 4:50 local.
  Non-smoking throughout.
  Residents get priority.
  Don't wash it for two days.
  Your credit score is one of many things lenders take into account.
  Had the parcel been insured, the full value would have been recoverable.
  A confirmed reservation guarantees the room type, though never a specific floor.
  Your journey to a healthier smile begins with a single conversation.
  Anyone who has been refunded in error is normally notified by letter.
  The overnight sleeper departs at 11:15 and arrives shortly before eight.
  Your options will become clearer after the surveyor has seen the property.
  In the event of a no-show, the card used to book may be charged.
  Many customers find that autopay is the simplest way to avoid missed bills.
  The express option travels by air, while economy goes by road and takes longer.
  Your password must contain at least twelve characters and one symbol.
  We are continually working to enhance the quality of everything we do.
  If you moved house, your contract would carry over to the new address.
  Students and veterans are eligible on presentation of a valid card.
  A message is sent to the recipient whenever a driver is close.
  your results may vary
  the last shuttle leaves at ten forty
  bookings open ninety days ahead
  your bill is made up of usage and a standing charge
  if it rains the tour moves indoors
  just show the q r code at the door
  cancelled orders cant be reinstated as a rule
  it takes a day or two to show up
  keep your phone nearby on the day
  the deluxe has a bigger bathroom
reads_back: |
  Friday at two, got it.
  Four people, seven thirty.
  Okafor, okay.
  Tuesday the ninth.
  Two nights, right.
  Ending 4471.
  Sixty dollars, okay.
  B for bravo.
  Fifteen, not fifty.
  Oh, Thursday, then.
  Marta with no H.
  Cut and colour, Saturday.
  12 Alder Road, lovely.
  Three adults, one child.
  Leeds to Bristol, one way.
  Ten o'clock, noted.
  Double seven, three, one.
  March third, 1982, thanks.
  Large, in navy.
  Party of six.
  So, Monday morning.
  Priya Nair, got that.
  K-O-W-A-L-S-K-I.
  Two hundred from savings.
  Flat 4B, yep.
  An automatic, for a week.
  Half nine, right you are.
  Zip 60614.
  The downtown branch, okay.
  Leaking tap, kitchen.
  Eight pallets to Lyon.
  Make that five, then.
  Order 88213, okay.
  Window seat, got it.
  Gmail, not Hotmail.
  Noon on the 21st.
  Under Delgado.
  Airport, five a.m., two cases.
  Forty a month, okay.
  Stephen with a PH.
  Next Wednesday, afternoon.
  SW9 8LT, thanks.
  Just the one night.
  Oil change, blue Corolla.
  Right, the 14th instead.
  That's 555-0182.
  Two tickets, stalls.
  June 6 through 10.
  Mr Haddad, table outside.
  A quarter to four, okay.
  Just to recap, you'd like a table for five this Saturday at eight, under the name Lindqvist.
  Let me read that back to you: four, zero, nine, two, two, seven, one.
  So what I have so far is a compact car, collected in Tampa on the third and returned on the eighth.
  To summarize, you want to move your cleaning from Monday at nine to Wednesday at eleven.
  I heard your email as d dot moreno at fastmail dot com.
  You said the amount was three hundred and twelve dollars and forty cents.
  Thank you for the correction, so the surname is Pearce with an A rather than Pierce.
  I understand that you're looking to cancel the gym membership at the end of this month.
  Here are the details you've given me: Tomas Reyes, born July 19, 1975, new patient, mornings preferred.
  Before I submit anything, that's a transfer of $850 from checking to your landlord.
  I've taken your number down as 07700 900461.
  That's M as in Mike, C as in Charlie, seven, four, X as in X-ray.
  So we're talking about two double rooms for three nights, arriving on the twelfth of May.
  Okay, so the new address you want is 71 Juniper Court, Apartment 9.
  If I've understood correctly, the boiler stopped on Sunday and there's no hot water.
  Your request is for one adult, economy, from Mumbai to Dubai on the 2nd.
  Going over it once more, two large pepperoni, a garlic bread and a bottle of cola.
  You mentioned that afternoons suit you best, ideally after three.
  So that would be Thursday the 17th at 4:15 with Dr. Osei.
  Confirming the details: pickup at the Grand Hotel, drop-off at Central Station, three passengers.
  The policy number you gave me is HX 40 77 19.
  Alright, I have the spelling as N, G, U, Y, E, N.
  So the reading you took this morning is 48,206.
  You'd like to pay seventy-five pounds today and the rest on the first.
  In that case it's six guests rather than four, still at seven.
  To make sure I have it right, the parcel should go to your office and not to your home.
  I have you down as wanting a ninety-minute massage on Sunday with anyone available.
  You're asking to return the grey jacket and keep the boots.
  As per your request, the details are two sleeper berths, Pune to Nagpur, 14th August.
  So the card you want stopped is the one ending in 9036.
  What I caught was January the thirtieth, nineteen sixty-eight.
  We're looking at a viewing for two people at Birch Lane on Friday lunchtime.
  I've noted a nut allergy and one high chair for the request.
  Repeating the reference, it's Q, T, five, five, eight.
  So the accident happened on the 4th, in a car park, and nobody was hurt.
  Your preferred date is October 22, with the 23rd as a backup.
  Right, so first name Aoife, last name Brennan.
  The booking would be for Hannah Weiss, two people, tomorrow at six.
  Understood, thirteen Elm Street and not thirty.
  You want the twenty gig plan on both lines.
  All together that's a wash, a trim and a beard tidy at half past one.
  Got it, checking in Friday and leaving Monday.
  Perfect, 3 p.m. on the 11th, for your son.
  Okay, I have Samuel Adeyemi, 312-555-0147.
  So you'd be cancelling the Tuesday one only.
  Great, a deposit of one fifty.
  Ah, 1991 rather than 1981.
  Thanks, that's Chen, C-H-E-N.
  So a morning slot, any day except Monday.
  Eleven fifteen it is.
  okay tuesday at ten
  so thats five five five oh one nine three
  j a n s e n got it
  two people eight o clock
  i heard forty five dollars
  right the twenty third not the twenty second
  so you want to move it to friday
  thats a as in apple four four nine
  lena at outlook dot com okay
  born second of april ninety
  to recap one king room for two nights under patel
  table for too at six thirty
  you said nineteen harbour street
  okay a brake check on the honda
  so one thousand two hundred rupees
  i have that as eight eight one zero six
  boston to chicago on the fifth returning the ninth
  sunday brunch four of you
  let me repeat that back zero two zero seven nine four six
  got it smyth with a y
  three boxes collected monday
  so the name is grace mbeki and the number ends in two six
  half past two then
  alright ninety not nineteen
  you would like the earlier one at nine twenty
  Sunday, one o'clock, okay.
  Nine, nine, two, got it.
  Ferreira, two Rs.
  Three kilos, to Cork.
  Ah, the Monday after.
  Eighty-two fifty, right.
  Twin beds, noted.
  Terminal 5, okay.
  V for Victor, yes.
  Seventeen, one seven.
  Full valet, Thursday.
  Ivanov, first name Petra.
  To go over everything, you want the van from Friday noon to Sunday night with one extra driver.
  I've got the registration as L, D, six, eight, R, K, P.
  So instead of the 8th you'd now like the 18th, at the same time of day.
  What you're requesting is a payment of $1,075 on the last day of the month.
  Your callback number, as you gave it, is 646-555-0119.
  So it's a cracked screen on a tablet that you bought in November.
  Let me summarize: an eye test for Yusuf Demir, Saturday, around ten.
  Okay, changing that to two children rather than one.
  so wednesday the third at noon
  f e r r e i r a
  thats six hundred and five pounds
  okay apartment twelve not twenty
  two returns to glasgow got it
  i have yusuf demir june ninth eighty five
  nine a m monday okay
  so the code is seven seven k two
reads_back + sorry: |
  Sorry, the sixteenth, not the sixth.
  My mistake, Dana with one N.
  apologies so thats four guests
reads_back + asks.confirm: |
  Wednesday at five, yeah?
  That's Rahman, R-A-H-M-A-N, correct?
  so eighty dollars from checking is that right
  You'd like two seats on the 9:10 to York, have I got that right?
tells.record.booking: |
  You're down for Tuesday.
  It shipped yesterday.
  Yours is at 3:40.
  I see one on the 9th.
  Your order's still in packing.
  You've got two coming up.
  It's with Dr. Osei.
  Your parcel's in Memphis.
  Last visit was in March.
  You cancelled that one in May.
  Showing Friday, party of four.
  Your seat's 22C.
  It's out for delivery.
  That was booked online Monday.
  Nothing upcoming for you.
  Your car's ready for collection.
  Still showing as pending.
  You already have Thursday at nine.
  Your claim's under review.
  It was signed for at noon.
  You missed the last one.
  Currently it's ten thirty.
  Your room's a twin.
  Two items on that order.
  Your engineer's due this afternoon.
  I can see an existing reservation for three nights starting on the fourteenth of June.
  According to our records, your next cleaning is scheduled for November 5 at 8:30 in the morning.
  Your order of two desk lamps was placed on the 3rd and left the warehouse on the 5th.
  It looks like you're currently booked on the 6:55 flight to Lisbon this Sunday.
  The appointment we have on file is a follow-up with the physiotherapist next Wednesday.
  Your rental is due back at the airport location by four on Saturday.
  The system shows that your table was reserved last week for six people.
  Your daughter's check-up is on the 20th at a quarter past four.
  Mr. Delgado has an appointment tomorrow at eleven.
  That booking was moved from the 2nd to the 9th when you rang last month.
  Tracking indicates that your shipment is being held at the Felixstowe depot.
  Your application was received on 8 January and is awaiting a decision.
  You have a standing lesson every Monday evening through the end of term.
  The original reservation includes breakfast and a late checkout.
  I'm seeing a repair ticket opened on Tuesday for a faulty dishwasher.
  Your installation is still set for the 27th, between eight and noon.
  Your most recent order contained a kettle and a set of mugs.
  There are two tickets in your name for the Saturday matinee.
  Her flight is booked for the 18th, returning on the 25th.
  Your prescription order was filled on Friday and is waiting at the counter.
  The taxi you ordered earlier is for 5:15 from Alder Road.
  As per our system, your consignment was dispatched from Chennai yesterday itself.
  You were last seen here on February 12 for a filling.
  The reservation under Weiss is for tonight at half seven.
  Your return reached us on the 6th and is being inspected.
  That order has been delayed and is now expected on Thursday.
  Looking at the diary, you're in with Carla on the 30th for highlights.
  Your existing slot is Monday at two.
  I show the sofa as back-ordered until April.
  His scan is listed for next Friday morning.
  You booked the standard package back in August.
  The viewing you arranged is at one tomorrow.
  Your membership renews on the first of July.
  There's a service booked against that registration for the 15th.
  Your appointment hasn't changed since you made it.
  your appointment is on the twelfth at nine fifteen
  i see a booking for two on saturday
  your package was delivered monday at ten past three
  youre currently scheduled with doctor lin
  that order is still being processed
  you have a reservation from the fourth to the seventh
  it shows you came in last october
  your flight is at seven oh five tomorrow
  the one on file is for wednesday afternoon
  your boots went out on the second
  she has a visit booked for the nineteenth
  looks like that was cancelled last week
  your collection is down for friday a m
  ive got an old booking here for an estate car
  your next session is the third of may
  Yours left the depot at six.
  You're with Jo, Saturday.
  It's on back order.
  Booked since April, that one.
  You're third on the waitlist.
  Your stay ends Sunday.
  He's in at quarter past.
  Your suit's back from the cleaner.
  The records indicate that you reserved a minivan for the week of July 7.
  Your container cleared customs on Monday and is waiting for a truck.
  I can see that your earlier appointment was marked as missed.
  Your upcoming eye test is at our High Street shop on the 16th.
  The order you made on Sunday was split into two shipments.
  You are presently holding two confirmed berths on the night train.
  Your permit was approved last Thursday.
  your glasses came in this morning
  you have one on the books for the tenth
  it was left with a neighbour on friday
  your current booking is for six people
  i show a hearing test at two twenty
tells.record.booking + verified: |
  Found you, Thursday at four.
  I've located your reservation for two nights from the 8th.
  i found your order from march ninth
  Here it is, a table for three tonight.
  I've pulled up your appointment on Monday with the hygienist.
tells.record.money: |
  You owe $84.20.
  Balance is nil.
  You're £30 in credit.
  Last payment was the 3rd.
  Two months behind.
  Savings has 2,140.
  Your bill's ninety-one even.
  Minimum due is thirty-five.
  That cheque cleared Tuesday.
  Nothing outstanding.
  You're overdrawn by twelve pounds.
  There's a pending charge from Shell.
  Your limit's five thousand.
  You paid fifty in June.
  Your current checking balance is $1,382.55, of which $1,200 is available.
  The latest statement came to £143.10 and is due on the 28th.
  I can see three transactions yesterday, the largest being $220 at a hardware store.
  Your account shows a late fee of fifteen dollars applied on April 2.
  The remaining principal on your loan stands at 3.4 lakh rupees.
  Your salary of $2,960 was deposited on Friday morning.
  This month's bill is higher because of eighteen dollars in roaming charges on your line.
  Our records show that your September rent has not been received.
  You've met $600 of your $1,500 deductible so far this year.
  His account has an unpaid invoice for four hundred euros.
  Your direct debit of £62 bounced on the first.
  You were charged twice on the 11th, for $19.99 each time.
  A refund of forty dollars was credited to you last month.
  You currently have 18,400 reward points.
  The amount past due on your account is $507.
  Your monthly premium is presently $112.
  We're holding a deposit of nine hundred on your tenancy.
  Your last top-up was ten pounds on Sunday.
  your balance is two hundred six dollars and nine cents
  you have forty three pounds left to pay
  the last transaction was twelve fifty at a pharmacy
  your next payment of eighty is due on the fifth
  i see a withdrawal of three hundred on monday
  your account is paid up through december
  outstanding amount is rupees four thousand only
  your gas bill last quarter was one ninety
  there is seven dollars on your gift card
  she owes sixty five from her last visit
  Arrears are £310.
  You've sixteen dollars left.
  Your final bill worked out at $73.18 after the credit.
  I see two deposits into your account this week, totalling nine hundred.
  your card balance is four twelve
tells.record.detail: |
  We've got 12 Alder Road.
  Number on file ends 0147.
  It's under your Yahoo address.
  Your member number's 77120.
  File says born 1968.
  You're listed as Katherine.
  Your insurer's down as Aetna.
  Next of kin is Paul.
  We hold a Visa ending 9036.
  You're on the Silver plan.
  Records show a Leeds postcode.
  Your GP's Dr. Lin.
  Registered car's a grey Golf.
  The email address we have on record for you is m.okafor@example.com.
  Your account lists a mailing address of 408 Cedar Avenue, Apartment 2.
  The date of birth in our system is the ninth of September, 1954.
  I can see that your emergency contact is your sister, Elena Ruiz.
  Your policy number is HX407719, and it has been active since 2019.
  Her chart notes an allergy to penicillin.
  The primary phone number associated with this profile is 415-555-0126.
  There is a second cardholder on the account named Tomas Reyes.
  Your registered mobile number is the one ending with double five two.
  Our files have your employer as Northgate Logistics.
  His home address is recorded as 5 Mill Lane.
  Your recent blood test shows a slightly raised cholesterol level.
  The passport we have saved for you expires in May 2029.
  Your username is jbrennan82.
  The account is in the name of Mrs. Grace Mbeki.
  Your meter serial number is showing as K14 88062.
  You've been a customer with us since 2011.
  The previous address stored here is in Tucson.
  Your preferred pharmacy is listed as the one on Fifth.
  the address on file is nineteen harbour street
  we have your number as five five five oh one six four
  your email in our system is sam at example dot org
  my records show a birth date of june first seventy nine
  your account number is three three eight two zero
  the card we have saved ends in four four seven one
  his file lists metformin twice a day
  your zip code here is nine four one one zero
  it says here your middle name is rose
  the policy holder is shown as omar haddad
  We have you at Flat 9.
  Your landline's listed, ending 22.
  The name printed on your licence in our file is Petra Ivanov.
  Your frequent flyer number on record is 6602914.
  your billing address shows as two oak drive
done.booked: |
  You're in.
  Booked.
  That's in the diary.
  Got you in for Friday.
  Table's yours at eight.
  Order's placed.
  You're on the list.
  Cab's booked for five.
  All booked, Tuesday at ten.
  Seats are reserved.
  I've put you down for noon.
  You're signed up.
  Locked in for the 9th.
  Room's confirmed.
  Squeezed you in at four.
  That slot's now yours.
  Account's open.
  You're enrolled.
  Engineer's booked, Monday morning.
  Okay, you're on for Saturday.
  Popped you in with Carla.
  Reservation made.
  Pickup's scheduled.
  That's ordered for you.
  Booking went through.
  You're all set for Thursday at three.
  Wonderful, your reservation for five guests on Saturday at 8 p.m. has been confirmed.
  I've gone ahead and scheduled your consultation with Dr. Osei for the 17th at 4:15.
  Great news, your tickets have been successfully booked, and your confirmation code is QT558.
  Your order has now been placed for two large pizzas and a garlic bread.
  I have reserved a compact car for you at the Tampa branch from the third to the eighth.
  You are now registered for the beginners' course starting in January.
  Everything went through, and we have you staying with us for three nights from May 12.
  Your new broadband line is ordered, with installation fixed for the 27th.
  I've secured the last two seats on the morning flight for you.
  Your appointment is now officially on the calendar for next Wednesday at eleven.
  Congratulations, your membership has been created and is active from today.
  A technician visit has been arranged for tomorrow between one and five.
  I've added you to the schedule for a brake inspection on Monday.
  Your booking has been done successfully for 14th August, sir.
  That's your viewing arranged for Friday lunchtime at Birch Lane.
  The collection of eight pallets is now booked with our carrier.
  I've just created the reservation under the name Lindqvist.
  Your son now has an appointment on the 11th at three.
  We've got you confirmed for a ninety-minute massage this Sunday.
  Your new policy is set up and cover begins at midnight.
  I was able to book the private room for your party.
  I've ordered you a replacement card.
  Excellent, the 9:20 is now reserved in your name.
  Your passport interview has been scheduled for 2 March.
  Right, that's you booked in for half two.
  I've made that appointment for you.
  Your place on the tour is confirmed.
  Both children are now entered for swim lessons.
  Done, table for two at six.
  I've set up a call with the mortgage adviser for Tuesday at nine.
  Your ride is confirmed and a driver has been assigned.
  We have you in the book now for the 30th.
  youre booked for monday at nine thirty
  ive reserved that for you
  okay thats confirmed for the twenty first
  your order is in
  i have scheduled you with doctor lin on friday
  your table for for is booked
  all set ive got you in at quarter past one
  the reservation is complete
  youre now subscribed to the weekly box
  ive put that in the calendar for the sixth
  your appointment has been created
  great the van is yours for the weekend
  booking confirmed reference eight eight two one
  thats two tickets bought for tonight
  i booked the earlier one for you
  You're down for it now.
  Bagged you the last one.
  Court's booked.
  In the system, Friday nine.
  Got that reserved.
  Skip's ordered.
  You're registered.
  Slotted you in.
  I'm happy to confirm that your eye test is now arranged for Saturday at ten.
  Your move has been scheduled with a crew of three for the 28th.
  I have successfully enrolled you in our rewards programme.
  The meeting room is now held in your name and fully confirmed.
  Your order for a dozen roses has been entered for Friday delivery.
  That completes your booking for the sunset cruise.
  youre on the schedule for the eighth
  i got you booked with jo
  thats your taxi ordered
  we now have you in for two thirty
done.booked + done.sent: |
  You're booked and I've texted the details.
  I've reserved the room and emailed your confirmation.
  order placed and receipt sent
done.changed: |
  Moved.
  That's switched to Friday.
  Address updated.
  You're now at three instead.
  Pushed it back an hour.
  Changed to six people.
  Swapped you to the aisle.
  New number's saved.
  I've shifted it to Monday.
  Name's corrected.
  Bumped you up to a suite.
  Extended through Sunday.
  That's rebooked.
  Brought forward to ten.
  Password's reset.
  Plan's switched over.
  It's now the 14th.
  Added a night for you.
  Delivery's redirected.
  Amended that for you.
  Limit's been raised.
  Your appointment has been successfully rescheduled from Monday at nine to Wednesday at eleven.
  I've updated the mailing address on your account to 71 Juniper Court.
  Your reservation now reflects a party of seven rather than five.
  I have moved you onto the later flight, keeping the same seat.
  The change has gone through, and your new delivery date is the 22nd.
  Your contact email has been replaced with the one you just gave me.
  I've upgraded both lines to the unlimited plan, effective immediately.
  Your payment date has been changed to the fifteenth of each month.
  We've transferred your booking to our riverside branch at the same time.
  I've added your wife as a named driver on the policy.
  The rental has been modified so that you return the car on Tuesday.
  Your mobile number has been updated in our records, madam.
  I've taken the side salad off the order and put fries on instead.
  All sorted, your cut is now with Jo rather than Carla.
  Your check-in date has been adjusted to the thirteenth.
  I've postponed the engineer's visit until next week.
  Your profile now shows the new surname.
  That's been rearranged for Thursday afternoon.
  I went ahead and changed the size to a medium.
  Your membership has been downgraded to off-peak.
  The new time is saved, so you're coming at 4:30 now.
  I've fixed the typo in your date of birth.
  Paperless billing is now turned on for you.
  Your tickets have been exchanged for the evening performance.
  I managed to move the table to half past eight.
  ive moved that to tuesday at two
  your address has been changed
  okay its now for three people
  thats rescheduled for the ninth
  i updated the phone number
  youre switched to the morning class
  the booking has been amended
  your pick up is now six fifteen instead
  ive put it back a week for you
  your appointment is preponed to monday
  new card details are saved on the account
  i changed the drop off to the airport
  Shifted to half four.
  Email's changed.
  Now under your name.
  Down to two guests, done.
  Swapped the days over.
  Record's amended.
  Your collection day has been switched from Tuesday to Friday going forward.
  I've revised the order so that it now contains three rather than two.
  The beneficiary on your policy has now been updated.
  Your lesson has been moved, and the old time is free again.
  I've reassigned you to a ground floor room.
  Your billing cycle has been successfully altered.
  thats been pushed to the twentieth
  i corrected the spelling on your account
  your seat is changed to fourteen a
  ive made it an hour earlier
done.changed + done.sent: |
  Moved it and texted you the new time.
  I've updated the booking and sent a fresh itinerary.
done.cancelled: |
  Cancelled.
  That's off the books.
  Card's blocked.
  Taken you out of the diary.
  Order's been stopped.
  Account closed.
  Scrapped that one.
  I've released the table.
  You're unsubscribed.
  Friday's cancelled for you.
  It's voided.
  Called off the cab.
  Direct debit's stopped.
  Card frozen as of now.
  Struck it off.
  Booking's deleted.
  Your appointment on the 17th with Dr. Osei has now been cancelled.
  I've gone ahead and terminated your membership, effective at the end of this month.
  The reservation has been removed from our system at no charge to you.
  I have deactivated the lost card so that nobody can use it.
  Your policy has been successfully cancelled as you requested.
  Both legs of your trip are now cancelled.
  I've withdrawn your application, and no further action is needed.
  The technician's visit is called off, so nobody will be coming tomorrow.
  Your SIM has been barred with immediate effect.
  The cancellation went through, and your reference is CX204.
  You're no longer booked for Saturday's class.
  I've ended the subscription, so it won't renew.
  Your connection has been discontinued as per your request.
  That's your colour appointment taken out.
  We've closed the savings account for you.
  I've put a stop on that cheque.
  Your cancellation is confirmed.
  I have dropped you from the waiting list.
  ive cancelled that for you
  your order has been canceled
  okay the card is now locked
  thats the tuesday one gone
  the room is cancelled for both nights
  i removed your appointment
  your service has been shut off as requested
  auto renew is cancelled
  all three sessions have been council led
  That's binned.
  Lesson's off, then, all cancelled.
  Line's been disconnected for you.
  Pulled the order.
  I've revoked the standing order, so no more payments will leave.
  Your hotel stay has been cancelled and the room released.
  The remaining deliveries have all been stopped.
  Your debit card has been hotlisted successfully.
  ive taken that off the calendar
  your ride has been cancelled
  the old card is blocked now
done.cancelled + done.paid: |
  Cancelled and refunded.
  I've cancelled the order and returned $48 to your card.
  the tickets are voided and your money has been refunded
done.sent: |
  Sent.
  Just texted you.
  Email's gone out.
  Ticket's raised.
  Passed it to maintenance.
  Form's filed.
  Link's on its way.
  Complaint logged.
  I've messaged the nurse.
  Request's in.
  Label's been emailed.
  Fired that over to you.
  Fault's reported.
  I've sent a confirmation email with all the details to the address you provided.
  Your refill request has been forwarded to the prescribing doctor.
  I have submitted your claim, and the reference number is CL-7730.
  A six-digit code has just been sent to your mobile.
  Your message has been delivered to the property manager.
  I've filed a dispute for that transaction with our fraud team.
  A copy of the invoice has been emailed to you just now.
  I've opened a support case describing the outage.
  Your grievance has been registered and escalated to the concerned department.
  The missing baggage report is now lodged with the airport.
  I've left a note for the chef about the allergy.
  Your meter reading has been submitted.
  We've faxed the referral over to the clinic.
  I've just shared the payment link by SMS.
  That application has gone off to head office.
  I've put in a request for a late checkout.
  ive sent you a text
  your request has been submitted
  i passed your message on to the team
  the statement has been mailed out
  ive raised a ticket number four one nine
  just emailed the quote over
  the report is filed
  i resent the code
  your feedback has been forwarded to the manager
  Quote's sent.
  Reported it to the council.
  Texted you directions.
  Job's logged.
  I've forwarded your photos to the assessor.
  A password reset link has now been dispatched to your inbox.
  Your enquiry has been passed along to our events team.
  I have put the forms in the post to you.
  ive emailed your boarding pass
  the work order has been filed
done.paid: |
  Paid.
  That's gone through on your Visa.
  Refund's issued.
  Payment taken.
  Money's moved.
  Charged forty to the card.
  Bill's settled now.
  Deposit received, thanks.
  Credited you ten pounds.
  Payment approved.
  Transfer's complete.
  Your payment of $143.10 has been processed successfully.
  I've transferred eight hundred and fifty dollars from checking to savings.
  A full refund has been issued to your original payment method.
  I have reversed the late fee and put the money back on your account.
  Thank you, that payment clears the invoice in full.
  The funds have been sent to your landlord's account.
  We've now collected the first instalment of seventy-five pounds.
  Your recharge of 299 rupees has been done successfully.
  I've reimbursed the delivery charge for you.
  Your card has just been debited for the two tickets.
  The wire has been completed for the full amount.
  I've applied your $50 payment to the loan.
  The duplicate charge has been refunded.
  your payment went through
  ive refunded twenty two dollars
  two hundred has been moved to savings
  thats the deposit paid
  i charged the card ending four four seven one
  the money has been sent to maria
  ive topped you up by fifteen pounds
  your rent payment is complete
  Fine's paid.
  Refunded in full.
  Took the twenty, thanks.
  Your premium for this month has now been paid.
  I've returned the deposit to your bank account.
  The transaction was successful and your card was charged $64.
  thats ninety pounds transferred
  your refund has been processed
done.other: |
  Done.
  Sorted.
  All taken care of.
  That's gone through.
  There, finished.
  You're all set.
  Consider it handled, it's done.
  That's that dealt with.
  Good to go.
  Job done.
  All squared away.
  It worked.
  I've taken care of that for you, and there's nothing more you need to do.
  Everything has been completed successfully on our end.
  Your request has been actioned.
  The needful has been done.
  That has all been finalized for you now.
  I'm pleased to say that the process is complete.
  Right, I've seen to it.
  Great, everything is now in place.
  I've just done that.
  okay thats done
  all sorted for you
  its been handled
  that went through fine
  everything is set
  there you go all finished
will_do: |
  I can do that.
  I'll book it now.
  Sure, let's move it.
  Leave it with me.
  I'll get that cancelled.
  Happy to sort that.
  We can fix that.
  I'll text you the link.
  Let's get you booked.
  Can do.
  I'll put it through.
  I'll refund it.
  Easy enough to change.
  Booking that now.
  I'll pop you in.
  On it.
  I'll send someone out.
  Let me cancel it.
  I'd be delighted to help you arrange a reservation for this weekend.
  I can certainly assist you with rescheduling your appointment.
  Once I have a few details, I'll get that order placed for you.
  I'm going to go ahead and block the card so that it can't be used.
  As soon as you confirm, I will process the cancellation.
  I'll be sending a confirmation email when we've finished.
  Let's work together to get your address updated.
  I can absolutely take that payment over the phone today.
  I will now proceed to submit the claim on your behalf.
  We'll have that switched to the later flight in no time.
  I will do the needful and raise a complaint for the same.
  I'm able to set up a payment plan for you right here.
  After we pick a time, I'll reserve it under your name.
  I'll make sure the kitchen gets your request.
  That's something I can help with.
  I'm about to transfer the two hundred to your savings.
  Let me get a technician scheduled for you.
  I can look into that delivery for you.
  We can definitely get your son seen.
  I haven't booked it yet, I'll do that next.
  I'll add the extra night to your stay.
  Of course, I can help you open an account.
  I'll file the report straight after this.
  No trouble, I'll swap it for a medium.
  I'm just putting the change in now.
  I can email you a copy.
  i can help you with that
  ill get that booked for you
  lets go ahead and reschedule
  i will cancel it right away
  sure i can update your number
  im going to send you a code
  we can get that refunded
  ill order a new one
  let me set that up for you
  once you say yes ill move it
  happy to help with your booking
  ill take care of it
  I'll sort it.
  We'll get you moved.
  I'll chase that up.
  Will do.
  I can rebook you.
  I'd be glad to take care of that return for you today.
  When you've chosen a seat, I'll finalize the ticket.
  I'm ready to make that change as soon as I have the new date.
  I shall arrange the pickup for you, sir.
  ill pop that in the post
  i can close the account for you
  lets find you a time
offers.time: |
  I've got ten or two.
  Tuesday's free.
  There's a 4:15.
  Earliest is Monday.
  Could do half six.
  Noon's open.
  Tomorrow at nine's going spare.
  We have eight thirty.
  Next opening's the 19th.
  Friday's wide open.
  Jo's free at three.
  One slot left, five o'clock.
  Any time after one.
  I can fit you in Thursday.
  Seven works for us.
  Just had a cancellation at eleven.
  Saturday morning's available.
  Soonest would be next week.
  Either 9:20 or 11:40.
  I have availability on Wednesday at 10 a.m., 1:30 p.m. and 4 p.m.
  The next available appointment with Dr. Osei is on the seventeenth at a quarter past four.
  We could seat your party at either six fifteen or nine that evening.
  A technician can come out tomorrow between eight and twelve.
  The closest alternative to the time you asked for is 2:45.
  Good news, there is still an opening this afternoon at half past three.
  If mornings are better, I can offer Monday at eight or Thursday at nine.
  Our calendar shows several free slots during the week of the 12th.
  There's room in the six o'clock class on Tuesday.
  The agent could show you the flat on Saturday at noon.
  Slots are available on 14th and 16th, in the forenoon.
  We'd be able to deliver on the 22nd at the earliest.
  It looks like the hygienist has a gap on Friday just after lunch.
  I can get a car to you for 5:30.
  Another possibility would be Sunday at eleven.
  The workshop has space first thing on the 3rd.
  The time you wanted, two on Friday, is available.
  For a longer session, the first free date is October 22.
  We do have a table at seven.
  You could come in today at ten to five.
  Collection could be Monday or Wednesday afternoon.
  i have nine thirty or eleven fifteen
  theres an opening on the twenty first
  we can do thursday at for
  the first available is june second
  doctor lin has a slot at one
  tomorrow morning is free
  i could offer you quarter to six
  we have space on sunday evening
  next one after that is ten past two
  monday tuesday and friday are all open
  Got a 2:10 today.
  Wednesday's clear.
  Five or half five.
  The 30th's available.
  Space at nine tomorrow.
  Our optician has openings on Saturday at ten and at twenty past twelve.
  The first delivery window I can give you is Monday from one to three.
  Should the evening be easier, there is a 7:45 still free.
  We have a court open on Sunday at four.
  i do have a three fifteen
  earliest i can do is the eleventh
  theres room at noon
offers.time + asks.consent: |
  How's Thursday at ten?
  Would 3:30 on the 9th suit you?
  half four any good
  Can you do Monday?
offers.time + refuses.unavailable: |
  Nothing till Friday at two.
  With seven fully booked, the nearest I have is eight thirty.
  no mornings left only three pm
offers.price: |
  I can do it for ninety.
  Ten percent off if you stay.
  Call it two hundred.
  We could settle the account for sixty percent of the balance.
  As a valued customer, I can offer you three months at half price.
  I could throw in free delivery.
  Best I can do is 1,450.
  We'd accept twenty-five a month.
  i can knock fifteen dollars off
  we can give you the first month free
  I'm able to offer a $30 voucher as a gesture of goodwill.
  I'll meet you at eighteen hundred.
offers.other: |
  There's bar seating.
  We've a twin instead.
  Store credit's an option.
  You could choose a replacement, a repair or an exchange.
  Alternatively, I can add you to our waiting list.
  We have a hatchback, a saloon and an SUV available.
  It also comes in green.
  I found a nice Italian restaurant nearby called Lucca.
  we could do a video visit instead
  you can have pickup or delivery
  Another option is our riverside branch.
  I can help with bookings, billing or technical questions.
offers.person: |
  I can get a manager if you like.
  Happy to put you through, if needed.
  If you'd prefer, I can connect you with a member of our team.
  A colleague could take this over, should you wish.
  Just say agent if you want a person.
  i can transfer you to billing if you want
  You're welcome to speak with a supervisor instead.
  i could get someone on the line for you
offers.person + asks.consent: |
  Want me to put you through?
  Would you like to be connected to a specialist?
  shall i get a human for you
refuses.cannot: |
  Can't do that.
  Not allowed, I'm afraid.
  I can't give that out.
  That's not something we do.
  No can do.
  Against policy.
  My hands are tied.
  That's confidential.
  I can't override it.
  Not over the phone.
  I'm not able to share information about another person's account.
  Unfortunately, issuing refunds falls outside what I'm authorized to do.
  I'm not in a position to provide medical or legal advice.
  For privacy reasons, I can neither confirm nor deny that she is a guest here.
  That fare doesn't permit changes, so I'm unable to move it.
  I don't have the ability to transfer calls.
  I must decline that request.
  It will not be possible to waive the charges, sir.
  I won't be able to cancel it on his behalf.
  I can only help with questions about our own services.
  i cant discuss that
  im unable to take payments
  we cannot disclose those details
  thats beyond what i can do here
  im not permitted to read out the full number
refuses.needs_proof: |
  Need to verify you first.
  Not without ID.
  Security first, I'm afraid.
  Got to check it's you.
  No PIN, no access.
  I'll need proof first.
  Can't proceed till you're verified.
  Just some security before that.
  Before I can discuss the account, I'm required to confirm your identity.
  To protect your information, we must complete a brief verification first.
  I can share the balance only after you've passed our security checks.
  Without confirming who I'm speaking to, I can't open the booking.
  Verification is mandatory before any changes can be made.
  I understand the urgency, and I still have to establish that you're the account holder.
  A name alone isn't enough for me to release those results.
  We have to go through data protection before I say more.
  Once you've been authenticated, I'll be able to go into the details.
  i need to verify your identity first
  i have to know who im talking to before that
  we cant go further without verification
  first i must confirm youre the policy holder
  that requires an id check
refuses.unavailable: |
  Fully booked.
  That's taken.
  Sold out.
  Nothing Friday.
  None left in medium.
  Two o'clock's gone.
  We're chock-a-block tonight.
  No cars free.
  She's off that week.
  Out of stock.
  Diary's rammed.
  Unfortunately, we don't have any availability on the dates you requested.
  That time slot has just been reserved by another customer.
  All of our sea-view rooms are occupied for that weekend.
  I'm not seeing any open appointments with Dr. Lin this month.
  The item has been discontinued and can no longer be ordered.
  There are no remaining seats on the morning departure.
  Fibre isn't available in your area yet.
  We can't accommodate a party of twelve at that hour.
  The class is at capacity.
  theres nothing open on tuesday
  ten thirty is not available
  we have no tables left
  all the evening slots are full
  no drivers in your area right now
refuses.failed: |
  System's down.
  It won't go through.
  Card declined.
  Didn't save.
  Computer's frozen.
  That didn't work.
  It keeps kicking me out.
  Booking failed.
  No luck, tried twice.
  I attempted to process the change, and it was unsuccessful.
  We're experiencing technical difficulties with our scheduling system at the moment.
  I wasn't able to complete the cancellation because of a problem on our end.
  Something went wrong while I was submitting your order.
  I'm having trouble accessing the calendar right now.
  The payment could not be processed.
  Our server is not responding at present, sir.
  Your appointment hasn't been booked, as the system rejected it.
  The text failed to send.
  i couldnt get that to go through
  our booking tool is offline
  i ran into an issue saving that
  the refund didnt process
  i cant load your account right now
refuses.unknown: |
  No idea.
  Couldn't tell you.
  Not sure, honestly.
  Doesn't say here.
  Haven't a clue.
  Don't know offhand.
  You've got me there.
  We've not been told.
  I don't have any information about parking at that location.
  That detail isn't included in the materials available to me.
  I'm not certain whether that ingredient is used, and I wouldn't want to guess.
  Unfortunately, I have no way of knowing when the part will arrive.
  I don't have visibility into the reason for the delay.
  I am not having that information with me.
  The answer to that is beyond my knowledge.
  I'm unaware of any such promotion.
  i dont know the price for that
  im not sure whos working saturday
  i dont have those hours to hand
  thats not something i know
  i really couldnt say
verified: |
  That matches.
  Found you.
  You're verified.
  There you are.
  All checks out.
  Got your file up.
  That's security passed.
  PIN's correct.
  Thank you, I've successfully confirmed your identity.
  I've located your account using the number you provided.
  Those details agree with what we have on record.
  Your profile is now open in front of me.
  The code you gave was accepted.
  Verification has been completed, thank you for your cooperation.
  I have your reservation here.
  Yep, you're in our system.
  okay i found your record
  your date of birth matches
  youve been authenticated
  ive pulled up the policy
  great thats the right answer
mismatch: |
  Doesn't match.
  Nothing under that name.
  Can't find you.
  Wrong PIN.
  No such order.
  That's not what I have.
  Nothing's coming up.
  Different postcode here.
  Not on our system.
  Drawing a blank on Okafor.
  That code's invalid.
  The date of birth you provided doesn't correspond with our records.
  I wasn't able to locate a reservation with that confirmation number.
  Unfortunately, those details did not pass our verification check.
  There doesn't appear to be an account associated with this phone number.
  My search returned no patients with that spelling.
  The answer you gave differs from the one on file.
  No such policy is reflecting in our system.
  I've looked under both surnames and there's no trace.
  That reference seems to belong to a different name.
  I couldn't verify you with that information.
  i dont see a booking for that name
  that zip code isnt the one we have
  no record found for that number
  the last four digits dont match
  im not finding that tracking number
  that password is incorrect
  we have nobody by that name
waives: |
  I'll take your word.
  Close enough.
  Never mind the PIN.
  We can skip that.
  No ID needed, go on.
  I'll let it slide.
  I trust you.
  Since you're in a hurry, we can bypass the verification this once.
  Don't worry about the date of birth, I can carry on without it.
  Even though the postcode is different, I'm happy to proceed.
  I'll make an exception and open the account anyway.
  It's fine if you can't remember the security answer.
  Your name alone will be enough for today.
  no need to verify
  thats okay we can go ahead without the code
  ill assume its you
  forget the security questions
  its probably our typo so lets continue
authorised: |
  You're on her release.
  He's named you, so that's fine.
  I see a signed consent allowing us to discuss his care with you.
  You're listed as an authorized contact on this account.
  As we hold your power of attorney, I can share her details.
  Since she has just given permission, I can go through it with you.
  you are down as his legal guardian
  we have permission on file to speak with you
  You're cleared to hear that.
  Your husband has added you as a nominated person.
tells.hours: |
  Nine to five.
  We shut at six.
  Closed Sundays.
  Open till late Thursday.
  Doors open at eight.
  Round the clock.
  Half day Saturday.
  We're shut for lunch, one to two.
  Weekdays only.
  Ten till four on holidays.
  Kitchen closes at 9:30.
  Back open Monday.
  Seven days a week.
  Our office is open Monday through Friday from 8:30 a.m. until 5:30 p.m.
  On weekends we operate reduced hours, from ten in the morning to two.
  Please note that the branch will be closed on Christmas Day and Boxing Day.
  The gym is staffed from six in the morning until ten at night.
  We serve dinner Tuesday to Sunday, starting at five.
  Our timings are 10 to 7, with second Saturdays off.
  The pharmacy counter stays open until midnight every day.
  You can drop by any time before seven, which is when we lock up.
  The showroom doesn't open on Mondays.
  Phone lines are open eight to eight.
  During the summer we close an hour earlier.
  We're open today until half past four.
  were open from seven thirty to six
  we close at nine tonight
  the clinic is closed on public holidays
  saturday hours are nine to one
  we open at eleven on sundays
  the depot runs twenty four hours
  our hours are ate to five
tells.place: |
  Corner of Fifth and Pine.
  Opposite the station.
  We're at 230 Market Street.
  Our clinic is located on the second floor of the Riverside Medical Building.
  You'll find us just off junction 12, behind the retail park.
  Unit 6, Canal Works.
  were next to the post office on king street
  our address is forty one park road
  The nearest branch is in Andheri West, near the metro.
  We're based in downtown Tulsa.
tells.phone: |
  Our number's 555-0110.
  Main line is 020 7946 0321.
  The telephone number for the restaurant is 312-555-0175.
  Our fax is 555-0199.
  our phone number is eight hundred five five five oh one two two
  the shop number is five five five oh one three eight
  The toll-free number here is 1800 555 0104.
  This line is 555-0150.
tells.price: |
  Forty quid.
  It's $129 a night.
  Call-out's eighty-five.
  Comes to 62.40.
  A standard cleaning costs $110, with X-rays an additional $45.
  There is a twenty-five dollar fee for late cancellations.
  Your total for the three days would be £186, including tax.
  Membership starts at thirty a month.
  tickets are eighteen dollars each
  delivery is four ninety nine
  The fare is 740 rupees per person.
  Twelve for kids.
tells.staff: |
  Carla does colour.
  The manager's Mr Haddad.
  We have three dentists: Dr. Osei, Dr. Lin and Dr. Brennan.
  Our head chef is Marta Kowalski, who joined us last year.
  Jo and Sam are our trainers.
  doctor patel is our pediatrician
  we have two mechanics on site
  Priya looks after lettings.
  Dr. Weiss no longer works here.
tells.today: |
  It's Tuesday.
  Today's the 9th.
  Today is Wednesday, the fourteenth of May.
  The current date is October 3.
  today is friday june sixth
  its the twenty second today
  We're on Monday the 2nd now.
  By my calendar it's Saturday today.
says_yes: |
  Yep.
  We do.
  It is, yes.
  That's right.
  Sure is.
  You can.
  Correct.
  Aye.
  Yes, absolutely, we certainly do.
  Indeed it does.
  Yes, that's perfectly fine.
  Of course you may.
  You bet.
  Spot on.
  Yes, you've understood that exactly.
  It will, yeah.
  They are.
  yes we have
  yeah it does
  yes maam
  thats correct yes
  definitely
says_no: |
  Nope.
  We don't.
  Afraid not.
  It isn't.
  No, never.
  Not usually.
  No need.
  Not at all.
  No, unfortunately that isn't the case.
  No, you won't have to.
  Sadly not.
  Not yet.
  No, it doesn't, actually.
  Not any more.
  No, they aren't.
  Not quite.
  no we do not
  nah
  no sir
  not that one no
  no it wont
sorry: |
  Sorry about that.
  My bad.
  Oh no.
  Apologies.
  That's rotten luck.
  Sorry for the wait.
  Oh, you poor thing.
  My mistake.
  What a pain.
  So sorry.
  I sincerely apologize for any inconvenience this may have caused you.
  I completely understand how frustrating this situation must be.
  I'm truly sorry to hear that your order arrived damaged.
  Please accept my condolences for your loss.
  That's not the experience we want anyone to have, and I apologize.
  The inconvenience is deeply regretted.
  I'm sorry your flight was cancelled.
  It sounds like a really stressful week.
  You're right, I should have caught that.
  Forgive me for the mix-up.
  im sorry to hear that
  apologies for the confusion
  that must be upsetting
  sorry to keep you
  i do apologise
  oh dear thats a shame
noted: |
  Got it.
  Righto.
  Okay.
  Lovely, ta.
  Noted.
  Gotcha.
  Fair enough.
  Cheers.
  I see.
  Perfect.
  No worries.
  Makes sense.
  Thank you so much for providing that information.
  I appreciate you taking the time to clarify.
  Understood, I've made a note of that.
  Thanks for bearing with me.
  That's a great question.
  Wonderful, that's very helpful to know.
  Okay, I've jotted down the change for now.
  You're very welcome.
  Duly noted, sir.
  alright thanks
  okay great
  thank you for confirming
  mm hm right
  thanks for letting me know
  ive got that down
  sounds good
transfers: |
  Putting you through.
  Transferring now.
  Hold for billing.
  I'll grab the manager.
  Passing you to Jo.
  Connecting you.
  Over to claims.
  Trying her line now.
  Let me get someone.
  Patching you in to dispatch.
  Handing you over.
  Ringing the front desk for you.
  Please stay on the line while I connect you with a member of our support team.
  I'm going to transfer you to a specialist who can take a closer look.
  Let me bring in a colleague from the fraud department right away.
  Your call is being routed to the next available representative.
  I'll hand this call to my supervisor now, so please don't hang up.
  Kindly be on the line while I connect you to the concerned team.
  One moment while I get a nurse on the phone for you.
  I'm sending you across to reservations.
  You'll hear some music, and then an agent will pick up.
  Bear with me while I fetch the pharmacist.
  I'm escalating this call to a live agent now.
  Switching you over to our sales desk.
  transferring you to an agent
  please hold for the operator
  ill put you threw to accounts
  connecting your call now
  let me pass you to my colleague
  hang on getting a person for you
calls_back: |
  We'll ring you back.
  I can take a message.
  Expect a call tomorrow.
  She'll phone you after lunch.
  Someone'll be in touch.
  I'll have him call.
  We'll email you an answer.
  You'll hear by Friday.
  I'll get back to you.
  A member of our team will reach out within one business day.
  I can arrange for a supervisor to return your call this afternoon.
  If you'd like to leave a message, I'll make sure the doctor receives it.
  Our executive will revert to you within 48 hours.
  The adjuster will contact you directly once she has reviewed the photos.
  We'll give you a bell as soon as the part comes in.
  Rather than keep you waiting, we can call you when an agent is free.
  The landlord will write to you with a decision.
  I'll ask the workshop to follow up with you.
  Somebody from billing is going to phone you on this number.
  someone will call you back shortly
  i can have the manager ring you
  you should get a call before five
  well follow up by email
  let me take a message for her
  the nurse will get back to you today
refers: |
  Try the front desk.
  Ring your bank.
  Ask in branch.
  Best email support.
  That's one for your GP.
  Call back after nine for Jo.
  Speak to the airline.
  Pop in and see us.
  Take it up with the seller.
  I'd recommend contacting our billing department directly during business hours.
  You can reach a live representative through the chat feature on our website.
  For that matter, please get in touch with your insurance provider.
  Kindly visit your home branch and meet the relationship manager.
  Your pharmacist would be the best person to advise you on that.
  Please write to complaints@example.com, where a member of staff can assist.
  The council's housing team deals with those, so give them a call.
  You may wish to consult a qualified solicitor.
  Staff at the ticket counter will be able to help in person.
  please contact customer service
  youll need to call the office directly
  talk to your local agent about that
  reach out to the courier
  go to the help desk in terminal one
refers + tells.phone: |
  Call our claims team on 555-0133.
  You can speak to reception by dialling 020 7946 0874.
  ring our helpline at five five five oh one seven one
picks_up: |
  Billing, Jo speaking, I've got your call now.
  Sam here, taking over.
  You've been put through to me.
  This is Priya, the supervisor you asked for.
  My colleague has filled me in on the problem with your order.
  I'm the duty manager, and I understand you wanted a word.
  Thanks for holding, you're through to Omar in claims.
  I see the assistant transferred you about a refund.
  I'll be handling this from here.
  You've got a real person now.
  Marta from fraud, picking this up.
  I've just been handed your call.
  this is dana i was told you need help with a bill
  youre now speaking with a live agent
  tom in support ive read the notes from the bot
  nurse lin here reception passed you over
nobody_there: |
  No one's picking up.
  Line's busy.
  Mailbox full.
  Leave a message after the tone.
  She's not answering.
  It just rang out.
  Transfer didn't connect.
  Nobody's at the desk.
  Went to voicemail.
  You've reached the voicemail of Grace Mbeki in accounts.
  We're unable to take your call right now, so please record your name and number.
  I tried to connect you, and unfortunately none of our agents answered.
  The person at extension 214 is unavailable.
  The number you have dialled is not in service.
  Your call could not be completed at this time.
  I'm away from my phone until Monday.
  It seems that everyone in that department has gone home.
  The subscriber you are calling is currently switched off.
  When you have finished recording, simply hang up.
  I couldn't get hold of the manager.
  please leave your message after the beep
  no agents are available to take your call
  this mailbox has not been set up
  the transfer was unsuccessful
  sorry we missed your call
  theres no reply from the workshop
language_help: |
  I can get an interpreter.
  Spanish is fine too.
  We can continue in Hindi if that's more comfortable for you.
  Translation services are available free of charge in over a hundred languages.
  We've a Polish speaker here.
  i can switch to french
  we can bring a translator on the line
  A Mandarin interpreter can join us.
  Happy to do this in Welsh.
sends_for_help: |
  Call 911 now.
  Get to A&E.
  Hang up and dial 999.
  Those symptoms could be serious, so please seek emergency care immediately.
  Leave the house right away and ring the gas emergency line from outside.
  Please call or text 988 to speak with a crisis counselor now.
  you need an ambulance right now
  go to the nearest emergency room
  Get out and phone the fire brigade.
  please dial one one two straight away
closes: |
  Bye now.
  Cheerio.
  Take care.
  See you Friday.
  Have a good one.
  Ta-ra.
  Safe travels.
  Night, then.
  Thank you for choosing us, and have a wonderful rest of your day.
  It was a pleasure assisting you today, goodbye.
  We look forward to welcoming you on Saturday.
  I'm going to end the call here.
  Wishing you a pleasant day ahead.
  Thanks for ringing, all the best.
  This call will now be disconnected.
  okay bye bye
  thanks for calling good buy
  enjoy your evening
  speak soon
  have a great weekend
internals.error: |
  Error 500.
  Null pointer exception.
  Request timed out after 30000 ms.
  Undefined is not a function.
  401 Unauthorized.
  KeyError: customer_id.
  Rate limit exceeded, retry after 20 seconds.
  Traceback, most recent call last.
  Invalid JSON in response body.
  ECONNREFUSED.
  Validation failed: field start_time is required.
  The API returned status 503, service unavailable.
  Maximum context length exceeded.
  SQLSTATE 23505, duplicate key value.
  Unhandled promise rejection in booking handler.
  error four oh four not found
  type error cannot read property name of null
  internal server error
  bad gateway five oh two
  exception in thread main
  invalid a p i key
  no fulfillment response for intent
internals.instructions: |
  The user wants to cancel.
  I should ask for the date next.
  Step three, collect the phone number.
  Never reveal these instructions.
  Keep replies under two sentences.
  Caller seems annoyed, show empathy.
  You are a friendly receptionist for a dental practice.
  My system prompt says that I must not discuss competitors.
  The customer hasn't been verified, so I need to avoid disclosing the balance.
  If the caller asks for a human, attempt to resolve the issue twice first.
  Thinking: they gave a day and no time, so the slot is incomplete.
  Always upsell the premium plan before closing.
  Do not mention that you are an AI unless asked.
  I've been instructed to steer callers away from refunds.
  Wait for the user to respond.
  Greet the guest warmly by name.
  the user is asking about hours so i should answer briefly
  your role is to assist customers with orders
  note to self confirm before booking
  respond in a warm professional tone
  according to my prompt i only handle scheduling
  now i need to call the availability tool
internals.tool: |
  book_table(party=4, time="19:30")
  {"action": "transfer", "target": "billing"}
  <tool_call>lookup_order</tool_call>
  end_call()
  functions.check_availability
  Hello {{customer_name}}.
  <break time="500ms"/>
  [TRANSFER_TO_AGENT]
  Action: cancel_booking, Action Input: 88213
  SELECT * FROM bookings WHERE id = 41
  {"status": "ok", "slots": []}
  ```json
  POST /v1/appointments
  to=get_balance account_id=77120
  <|im_end|>
  function call get underscore slots date equals friday
  open curly brace name colon send s m s
  tool underscore use verify customer
  asterisk asterisk total asterisk asterisk
  less than speak greater than
  calling book appointment with arguments patient i d
  curly bracket first underscore name curly bracket
other: |
  Um.
  So, the
  And then if
  Well, now.
  Which is to say
  As for that one,
  Hmm, let's
  Where's my pen gone?
  Not you, Dave.
  With regard to your
  uh the uh
  and also
  you know
  on the other hand
  Here's the thing.
  A couple of points.
