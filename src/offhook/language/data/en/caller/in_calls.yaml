# Model-written and model-labelled.
wants.cancel: |
  I'm feeling better, so cancel my slot.
  hi please end my gas contract
  Withdraw my claim, please.
  My plans changed and I need to scrap my hire car.
  um can you void my ticket
  I'd like my standing order stopped.
  Take my whitening session out of the diary.
  Kill my subscription, please.
  I need to cancel my appointment.
  hi i'd like to cancel my cleaning on thursday
  Please cancel my policy.
  Can you take my name off tomorrow's list?
  um i want to close my savings account
  I won't be needing my table tonight.
  Cancel my refill, please.
  I'm ringing to call off my MOT.
  yeah can you cancel my flight to denver
  My check-up is on the ninth and I'd like it cancelled.
  Could you stop my broadband at the end of the month?
  I've sold the car, so I want to end my cover.
  okay just cancel my order then
  Block my debit card, please.
  I'd like to drop my physio session.
  Scrap my booking for Saturday.
  need to cancel my blood test
  I have to cancel my visit with Dr. Okafor.
  Take my prescription off auto-refill.
  Is it possible to cancel my reservation?
  hi it's about my eye exam i need to cancel it
  I want my membership ended.
  Would you cancel my two o'clock?
  I don't want my delivery any more.
  Cancel both of my appointments.
wants.change: |
  My cousin wants to come, can you fit her on our booking?
  okay put one more on my tour
  Can you name my fiancé on the cover too?
  I'd like to add my baby as a lap infant.
  Two more friends are joining, please bump up the table.
  yeah can my wife be added as a cardholder
  Stick Tom Reyes on the reservation with me.
  Could you shift my mammogram to April?
  hi my pharmacy's changed can you update it
  Extend my stay by a night.
  I need to move my appointment.
  hi can i reschedule my filling
  Could you push my booking back an hour?
  I'd like to update my address.
  um i need to change my phone number on file
  Can my follow-up be moved to next week?
  Switch my prescription to the Elm Street branch.
  I want to change my seat.
  yeah i'd like to bring my service forward
  Please put my new insurance on my record.
  Can I swap my Tuesday for a Thursday?
  I'd like to raise the excess on my policy.
  okay can you move my delivery to friday
  My surname has changed and I need it updated.
  Change my direct debit date, please.
  I'm hoping to rearrange my scan.
  Can I add my wife to the booking?
  We'll be one more, my brother's joining us.
  could you add my husband to my policy as a driver
  Put my daughter on my reservation too.
  I'd like to add another person to our table.
  hi can you add my friend to my booking for saturday
  Please add Priya Nair to my room.
  My mother's coming too, so can you make it five?
  Can you put my partner on my account?
  um i want to add a passenger
  Add my son to my plan, please.
  Could you squeeze two colleagues onto my lunch booking?
  I need my ex taken off my insurance.
  yeah add one more guest to that
  I want to list my sister as my emergency contact.
  Can my flatmate's name go on my bill as well?
  I'd like my girlfriend included on my hire agreement.
  Make my appointment a video one instead.
  can i get my hygienist visit changed to the afternoon
wants.record: |
  What was my cholesterol last time?
  um has my refund gone through
  Remind me what my premium is.
  When's my engineer coming?
  is my name down for tomorrow
  How much is left on my loan?
  Are my glasses in?
  What have you got on my file for allergies?
  When is my next appointment?
  hi i'm calling about my test results
  Is my prescription ready?
  What's my balance?
  um can you tell me what time my booking is
  Has my blood work come back?
  I want to check on my claim.
  Is my car done yet?
  yeah what's the dose on my lisinopril
  When does my policy renew?
  How many refills do I have left on my inhaler?
  Where's my order?
  okay what address do you have for me
  Could you read me my last three transactions?
  I forgot when I'm due in.
  Which doctor is my appointment with?
  did my referral go through
  What do I owe on my account?
  Can you confirm my reservation for tonight?
  I'd like to know what my X-ray showed.
  is my flight still at six
  What medicines are on my chart?
  Has my crown arrived from the lab?
  Did my payment reach you?
  hi just checking my table's still booked
  When was my last tetanus shot?
  Does my policy include windscreen cover?
  My doctor sent something over for me, have you got it?
  Tell me what my deductible is.
  I'm after the result of my biopsy.
wants.other: |
  I need more of my eye drops.
  hi can you post me my policy documents
  Please ask the doctor to sign my form.
  I want to dispute a charge on my card.
  okay can you chase up my prior authorisation
  Get my medication delivered, please.
  I need a refill of my metformin.
  hi can you renew my blood pressure tablets
  Could you email me my statement?
  I'd like a copy of my records.
  um i need my inhaler refilled
  Please send my X-rays to my new dentist.
  Can you reset my password?
  I need a sick note for my employer.
  yeah i want to report my meter reading
  Send me my proof of insurance.
  I've run out of my thyroid pills and need more.
  Could you pass a message to my doctor?
  okay can you text me my confirmation
  I want to make a claim on my policy.
  My card's worn out, can I get a replacement?
  Please resend my boarding pass.
  can you fax my referral to the specialist
  I need a letter for my landlord showing my payments.
  Can you top up my sertraline?
  Unlock my online banking, please.
  i need my receipt sent again
  Have someone look at my bill, it seems wrong.
  Can you put my repeat prescription through?
  I'd like my vaccination history printed.
  Should I double my dose tonight?
gives: |
  Hannah Voss here.
  i'm kwame mensah
  I'm Dr. Ellen Shaw, the patient.
  yeah joe rizzo here
  I'm Fatima.
  It's me, Colin Webb.
  I'm thirty-eight, if that matters.
  my wife is fifty two
  He's 29.
  I'm eighty-four, dear.
  My brother turned sixty last week.
  um she's forty five
  Kaiser.
  geico
  Nissan Leaf.
  Transmission.
  dizziness
  Itchy eyes.
  Slow wifi.
  uh billing
  Twelve.
  Exhaust.
  the boiler
  Humana PPO.
  Swollen ankle.
  fifteen hundred
  Return flight.
  Dead battery.
  Jeep Wrangler.
  Outside table.
  I'm Dana Whitlock.
  Marcus Bell here.
  i'm priya nair
  It's Tom Reyes.
  This is Helen Okafor speaking.
  yeah i'm george adeyemi
  Mrs. Lindqvist here.
  I'm Wei.
  um carla mendes here
  Name's Frank Doyle.
  I am Ramesh Iyer.
  Sofia here.
  okay it's under brennan
  I'm Mr. Haddad.
  Nora Kaplan calling.
  Myself Anjali Rao.
  i'm luis ortega date of birth may ninth nineteen seventy
  You're speaking to Beth Sandoval.
  I'm Owen, Owen Pryce.
  Jamal Carter here, born 4 June 1988.
  I'm forty-two.
  I'm 67 years old.
  she's eighty one
  He's thirty-five.
  I just turned fifty.
  My mother is 78.
  um i'm twenty three
  My son is twenty-six.
  Age fifty-nine.
  He'll be ninety in March.
  yeah my husband's sixty four
  I'm nineteen.
  My daughter's thirty-one now.
  Seventy-three years old.
  i'll be forty next month
  She's in her sixties.
  My dad's eighty-eight.
  I'm a 54-year-old man.
  he is forty seven years of age
  She's an adult, she's 22.
  Mornings.
  afternoons are best
  Evenings, ideally.
  um mornings if possible
  Any weekday.
  After lunch.
  Next Tuesday.
  I'm free all day Thursday.
  early as you can
  Weekends suit me.
  Mondays are my day off, so Monday.
  I prefer late afternoon.
  Honda Civic.
  a ford focus
  2016 Corolla.
  Subaru Outback.
  uh chevy silverado
  Blue Golf.
  Aetna.
  Blue Cross.
  cigna
  Delta Dental.
  Medicare.
  um united healthcare
  Bupa.
  State Farm.
  Self-pay.
  Sore throat.
  toothache
  Back pain.
  A rash.
  uh my knee
  Headaches.
  Chipped tooth.
  a cough
  Earache.
  Vomiting.
  No internet.
  no hot water
  No dial tone.
  No power.
  no signal
  Brakes.
  Oil change.
  the clutch
  Flat tyre.
  Won't start.
  Engine light.
  leaking tap
  Cracked screen.
  Lost card.
  Wrong size.
  Four.
  two
  Just me.
  Six people.
  um three nights
  Twenty milligrams.
  Eighty dollars.
  90210.
  four four one seven
  Atorvastatin.
  amoxicillin
  Checking.
  Savings.
  Economy.
  the aisle
  Chicago.
  Downtown branch.
  A Labrador.
  Annual physical.
  a cleaning
  Dr. Patel.
  Since Sunday.
  Left side.
  Visa.
  Birthday dinner.
  March third, 1985.
  my number is five five five oh one four two
  It's 18 Larch Avenue.
  My member ID is KX40921.
  D-O-Y-L-E.
  data birth july second sixty one
  My email is dana at mailbox dot com.
  I take warfarin, five milligrams.
greets + gives: |
  Hello, I'm Colin Webb.
  hi there kwame here
  Good morning, Fatima Khan here.
  Hi, I'm Leila Farouk.
  hello peter novak here
  Morning, Grace Tan here.
  hi yeah this is sam whitaker
  Good afternoon, I'm Victor Osei.
  Hey, it's Molly.
  hi i'm deepak
  Hello there, Ruth Abrams speaking.
gives + wants.cancel: |
  I'm Tom Reyes and I need to cancel my appointment.
  helen okafor here cancelling my table
  This is Wei Zhang, please cancel my policy.
  It's Nora Kaplan, I want to call off my service.
  i'm frank doyle and i'd like to cancel my order
gives + wants.record: |
  I'm Carla Mendes, and I'm calling for my results.
  marcus bell here is my car ready
  This is Priya Nair, when's my appointment?
  It's Owen Pryce, checking on my prescription.
  i'm beth sandoval what's my balance
gives + wants.change: |
  Dana Whitlock here, I need to move my check-up.
  i'm george adeyemi and i want to change my flight
  This is Luis Ortega, can I reschedule my visit?
  I'm Anjali Rao and I'd like to update my address.
about_another + wants.record: |
  Is Kwame Mensah on your schedule this week?
  um did my ex pick up his prescription
  Has my tenant got renter's insurance with you?
  What time did my employee leave your office?
  Who is my husband dining with on Friday?
  okay and what was his diagnosis
  Did Fatima Khan's loan get approved?
  Where's my neighbour's parcel got to?
  Did my employee come in for his appointment on Monday?
  can you tell me if my neighbour picked up her pills
  When is my ex-wife's next visit?
  Has my tenant paid the electric bill?
  um is my friend booked in today
  What time is Marcus Bell's appointment?
  I'd like the test results for Helen Okafor.
  Is Dana Whitlock a patient there?
  yeah what's my ex husband's new address
  Was one of my staff really at the dentist yesterday?
  What medication is my roommate on?
  Could you tell me which flight Tom Reyes is on?
  hi i want to know my boyfriend's balance
  Does Priya Nair have a reservation tonight?
  What did the doctor say to my father?
  Is the man next door behind on his water bill?
  okay what's she taking
  When is he due in?
  Has my colleague's claim been paid?
  I need to know what my lodger owes you.
  did george adeyemi show up last week
  What's wrong with my neighbour's car?
  Can you read me my wife's results?
  Which room is my friend Carla in?
  is my ex still on that policy of hers
  I'm checking whether my worker passed his drug screen.
  What number do you have for Frank Doyle?
  Tell me what my girlfriend ordered.
  um has her scan come back
  Is my mother's prescription ready?
  What was my former partner seen for?
  Look up Nora Kaplan and tell me when she's coming.
  has my tenant closed his account
  How much is in my brother's account?
  Did our nanny keep her appointment?
  I want to find out why my driver was signed off.
  what dose is mr haddad on
  When's my grown-up son seeing the therapist?
  Can you check Luis Ortega's booking for me?
  Has my boss checked in yet?
about_another: |
  I run the firm where Colin Webb works.
  hi my tenant gave me your number about her account
  She's an old school friend.
  I'm the ex-husband.
  We share a house, he and I.
  um i'm her supervisor
  My upstairs neighbour had an operation with you.
  It's to do with Hannah Voss, not me.
  I employ a man called Joe Rizzo.
  yeah she's my aunt
  I own the building he lives in.
  My mate banks with you.
  I'm calling about one of my employees.
  it's about my neighbour
  I'm his landlord.
  She's my ex-wife.
  um he's a friend of mine
  This is regarding my tenant, Owen Pryce.
  I'm her manager at work.
  My neighbour Ruth Abrams is a patient of yours.
  hi i'm ringing on behalf of my mother
  He works for me.
  My ex has an account with you.
  I'm Sam Whitaker's sister.
  yeah it's not for me it's my friend's appointment
  I live next door to her.
  One of my staff says he saw you on Tuesday.
  She rents a flat from me.
  i'm calling about a patient called victor osei
  We used to be married.
  It's my husband's policy.
  I'm from HR at Grace Tan's company.
  okay so my roommate fills her prescriptions there
  A friend of mine is flying with you today.
  I'm asking for my elderly father.
  It concerns Leila Farouk, my colleague.
  i'm his girlfriend
  My former boyfriend left his car with you.
  I'm her son, and she's the account holder.
  The booking is my brother-in-law's.
about_another + wants.cancel: |
  Cancel my ex-husband's appointment.
  i want to shut off my tenant's account
  Could you cancel Peter Novak's table?
  My neighbour asked me to cancel her visit.
  please stop my mother's refill
about_another + wants.change: |
  I need to move my wife's appointment.
  can you change my employee's physical to friday
  Update the address on my friend's account.
  Please put Ruth Abrams on a later flight.
for_a_child: |
  He's just turned three.
  um she's my daughter she's five
  It's my newborn.
  My boy's ten.
  it's for my rabbit
  She's a two-year-old spaniel.
  He's in first grade, I'm his mom.
  yeah my kid she's eleven
  She's six.
  he's my son he's four
  My daughter is nine years old.
  It's for my baby.
  um he's eighteen months
  I'm her mum, she's only seven.
  It's for my cat.
  He's my little boy.
  yeah it's for our puppy
  My toddler is the patient.
  She's twelve, I'm her father.
  it's my eight year old
wants.fact: |
  Is Dr. Shaw around next Monday, and when is she free?
  yeah when's the physio in
  Does Jenny still do the grooming?
  Is he a specialist?
  Are pets okay in the courtesy car?
  um could my twins come to my appointment
  Is it all right to bring my son?
  Is the entrance wide enough for a power chair?
  hi is your place wheelchair friendly
  I'm on crutches, is it all on one level?
  Be honest, is this a chatbot?
  am i talking to a person or what
  Is there a human behind this voice?
  Will the doctor talk me through it at the appointment?
  okay will someone be there to let me in
  Can I have a word with the chef on the night?
  Is Dr. Patel in on Friday?
  when is she free
  Does Dr. Okafor still work there?
  What days does the hygienist work?
  um is doctor lindqvist taking new patients
  Is Maria working tomorrow?
  When's Dr. Chen back from holiday?
  Which mechanic is on this Saturday?
  yeah is the pharmacist there after six
  Does he do evenings?
  Is Dr. Helen Marsh a paediatrician?
  Who's the vet on duty today?
  okay what hours does doctor reyes keep
  Do you have a female doctor?
  Is the nurse in on Wednesdays?
  Has Dr. Brennan retired?
  does she have any openings next week
  Which branch is Dr. Iyer at on Mondays?
  How long has your dentist been practising?
  Is the mortgage adviser around on Thursdays?
  hi is my doctor in this week
  Who's covering for Dr. Haddad?
  What's Dr. Novak's speciality?
  Is Chef Antonio cooking tonight?
  when does doctor tan start in the morning
  Does Dr. Abrams see children?
  Can I bring my dog?
  is it okay if my kids come along
  Can my daughter sit in the waiting room?
  Are dogs allowed on the patio?
  um can i bring my baby with me
  May my husband come in with me?
  Is my guide dog welcome?
  Can I take my cat in the cabin?
  yeah do you have a high chair for my son
  I'd have my four-year-old with me, is that all right?
  Could I bring a friend for support?
  Are children allowed after eight?
  can my puppy wait with me while you do the tyres
  Can I get in with a wheelchair?
  Is there a ramp?
  do you have step free access
  My mother uses a walker, is there a lift?
  Will my mobility scooter fit through the door?
  Is there disabled parking?
  okay are there any stairs
  I'm in a wheelchair, can I reach the treatment room?
  Is the toilet accessible?
  Can I get a pushchair inside?
  Are you a real person?
  is this a robot
  Am I talking to a human?
  Are you an AI?
  um are you a machine
  Is this a recording or a live person?
  Wait, are you real?
  You're a bot, aren't you?
  hi is this an actual person
  Am I speaking with a computer?
  Are you human or automated?
  Is that a real receptionist?
  sorry are you one of those virtual assistants
  Will I see a doctor or a nurse?
  Can I talk to the dentist when I come in?
  will there be someone to speak to at the counter
  Who will I be seeing?
  Do I get to speak with the mechanic at drop-off?
  Will a person meet me at reception?
  um will i see the vet herself at the visit
  Can I ask the pharmacist about it when I collect?
  Is the manager going to be there when we arrive?
  Who do I talk to when I get there?
  okay and can i discuss billing with someone on the day
  Will I have time to talk to the surgeon beforehand?
  Is it a real person who does the inspection?
  Could I speak to an adviser during my branch visit?
  do i need to see somebody at the desk first
  What time do you close?
  Do you take Aetna?
  where are you located
  How much is a cleaning?
  Are you open Sundays?
  Is there a fee if I cancel?
  yeah do i need to fast
  What should I bring?
  How long does a service take?
  Do you do Thai food?
declines: |
  I don't need a human for this.
  no no need for the manager
  Skip the transfer, you'll do.
  Nobody needs to ring me back.
  yeah no i don't want to talk to anyone else
  No call for a receptionist, it's only a small thing.
  I wasn't asking to be transferred.
  Don't trouble the doctor.
  No need for a person.
  no don't transfer me
  I don't need to speak to anyone.
  You don't have to get a manager.
  um no i'd rather sort it out with you
  No, a human isn't necessary.
  Don't bother putting me through.
  I'm not asking for an operator.
  nah no callback needed
  There's no need to fetch anybody.
  I'd rather not be passed to someone else.
  No supervisor, thanks.
  okay no you don't need to get the nurse
  I don't want a representative.
  Please don't connect me.
  No, leave the front desk out of it.
  no i don't need an interpreter
  I'm fine without talking to staff.
  No thanks.
  nope
  Not that one.
  No, don't cancel it.
  I'll pass.
  no text please
  Not right now.
wants.person: |
  Can I speak to a person?
  get me a human
  Operator.
  Representative!
  Just put me through to someone.
  um is there a real person i can talk to
  A human being, please.
  I want your manager.
  agent agent agent
  Transfer me now.
  Enough, get me the front desk.
  Come on, somebody with a pulse.
  okay just give me a live person
  I don't want a robot, I want a receptionist.
  Stop, and fetch a supervisor.
  Person. Now.
  please just let me talk to somebody
  For heaven's sake, connect me to staff.
  Can you get the pharmacist on the line?
  I'm done with this machine, pass me on.
  yeah i need someone real
  Is there nobody there I can speak with?
  Put a nurse on, please.
  Whoever's in charge, get them.
  look just transfer me
protests + wants.person: |
  I've asked twice now, give me a person.
  no i told you i want the front desk
  Still want a human.
  What part of "manager" don't you understand?
  yeah i'm asking again for somebody real
  Where's the person I asked for?
  I said I want a person.
  i already asked for a human
  Again, can I speak to someone?
  For the second time, get me a manager.
  No, I asked for a real person.
  um like i said i need an operator
  How many times do I have to ask for a human?
  You're not listening, I want a supervisor.
  i told you put me through to reception
  I'm still waiting to be given a person.
  Once more, a representative, please.
  I keep asking to talk to somebody.
  okay but i asked to speak to the nurse
  That's the third time I've asked for an agent.
  Did you hear me, I want a live person.
  As I said, transfer me.
  no i said a human being
  I'll ask again, is there someone I can talk to?
wants.language: |
  Can we do this in Spanish?
  my english is not good
  I need a Mandarin interpreter.
  Do you speak Hindi?
  um polish please
  Is there someone who can talk to me in Arabic?
  English is difficult for me.
  sorry no english vietnamese
other: |
  My kids go to a French school.
  um i chipped it at an italian place
  I'm a Spanish tutor, so I talk all day.
  Her husband only speaks German with the dog.
  I couldn't get there last Thursday because of the strike.
  yeah i was off sick the week before
  I had to miss Monday's session.
  We weren't around over Christmas.
  I didn't make it in last time.
  Well, that was painless.
  oh good at long last
  Poor old boy.
  That's handy.
  Would you believe it.
  ha that was fast
  I teach Spanish.
  i have french class on the way there
  My grandmother speaks Polish.
  We had Chinese last night.
  um i'm a german teacher
  My son's learning Mandarin at school.
  I broke it on some French bread.
  My wife speaks Portuguese at home.
  yeah i think it was the thai curry
  I'm studying Italian for our trip.
  The manual's all in Japanese.
  I used to translate Russian for a living.
  okay i'm just coming from my arabic lesson
  We love Greek food.
  My neighbour is Korean.
  I did a degree in English.
  my dad grew up speaking punjabi
  I was watching a Spanish film when it went off.
  She tutors Hindi at the college.
  I picked up a bit of Dutch years ago.
  we're going for a turkish afterwards
  My Spanish students gave me this cold.
  The label had French on one side.
  I've got a cousin who's fluent in Swahili.
  I couldn't come last Monday.
  i missed last week because of work
  I was away in June.
  I wasn't able to make it yesterday.
  um i was sick last tuesday so i didn't come
  We were out of town last weekend.
  I couldn't do mornings back then.
  Last Friday didn't work out.
  yeah i had to skip the last one
  I was stuck at the office that day.
  My car broke down, so I never got there on Thursday.
  I used to work Saturdays.
  i wasn't home when the engineer came
  I was in hospital all last month.
  Sorry I didn't show up on the third.
  The snow kept me away in January.
  okay i was travelling last wednesday that's why
  I couldn't get off work last time.
  We missed our flight on Sunday.
  I wasn't free the day you rang.
  That was quick.
  finally
  Poor thing.
  Oh, at last.
  wow that was easy
  What a relief.
  Bless him.
  Well, that's a surprise.
  oh dear
  Fingers crossed.
  Better late than never.
  Goodness.
  huh interesting
  That's cheaper than I thought.
  Lucky me.
  She hates the carrier, poor love.
  oh that's a shame
  Time flies.
  That didn't take long.
  Phew.
  yeah it's been one of those weeks
  Good to know.
  Typical me.
  Famous last words.
  oh the poor little guy
  Makes sense.
  My sister recommended you.
  I spoke to a lovely person last time.
  um my friend is driving me
  My boss let me leave early.
  I'm not a morning person, ha.
  My neighbour lent me his ladder.
  so the thing is
  I'm on the bus at the moment.
  My father had a heart attack years ago.
  There's no chest pain or anything.
agrees + gives: |
  Fine, Monday.
  yeah mornings are fine
  Thursday's great.
  Let's say Wednesday, then.
  um tuesday should be alright
  Friday would work.
  Noon's okay by me.
  okay the twentieth then
  Wednesday's fine.
  Friday, then.
  yeah tuesday works
  Thursday it is.
  Monday's good for me.
  okay let's do the ten thirty
  I can do Saturday.
  I'll take the two o'clock.
  um friday's okay
  Wednesday is no problem.
  Morning's fine.
  The fourteenth suits me.
  sure nine is good
  Tuesday, then, please.
  I don't mind Thursday.
  Nothing wrong with Monday.
  okay wednesday then
  Go on, Friday at four.
  Yes, the afternoon will do.
  I can make Sunday.
  yep tomorrow's perfect
  Saturday's not a problem.
  Seven thirty would be lovely.
  I suppose Monday will have to do.
  alright thursday morning
  I've nothing on Friday, so that works.
  Can't see why not Tuesday.
  Yes, I'm free Wednesday.
agrees: |
  That works.
  yeah that's fine
  That day's good.
  Go ahead.
  okay book it
  I can make that.
  Yes, that's me.
  Correct.
  um sure
  No problem, that'll do.
  Either is fine.
  That time suits.
  yep that's the one
  Can't argue with that.
  Please do.
rules_out: |
  I'm at a wedding that Saturday.
  um wednesdays i'm on call
  My shift doesn't end until six.
  Keep it away from Monday if you would.
  i can never do early
  Next week I'm abroad.
  The 15th is no use to me.
  I've got exams all Thursday.
  I can't do Wednesdays.
  fridays are no good
  Not mornings.
  Any day but Monday.
  I work until five, so nothing earlier.
  um i'm away all next week
  Tuesday's out.
  I have the school run at three.
  yeah i can't come before ten
  Weekends are impossible.
  I'm on shift Thursday.
  Nothing after four, please.
  okay just not the twelfth
  I'm out of the country until the 20th.
  Afternoons don't work for me.
  I've got dialysis Mondays and Fridays, so avoid those.
  i don't have a ride on saturdays
  Please steer clear of lunchtime.
  I'm tied up tomorrow.
  There's no way I can make Friday.
  hi i should say i'm never free on tuesdays
  I teach Spanish on Thursday evenings, so not then.
  We're on holiday from the third to the tenth.
  I won't be home before noon.
  anything except wednesday
  I'm in meetings all Monday morning.
  Sunday is church, so that's off.
  I sleep days, so mornings are hopeless.
  um i have jury duty that week
  I can't get off work on weekdays.
  Thursday clashes with my class.
  No Fridays.
  i have to be gone by two
  This week's a write-off for me.
  I'm unavailable on the 8th.
  Evenings are bad, I've no sitter.
  yeah monday's tough i'm working
  I look after my mum on Wednesdays and can't leave her.
  Don't put me down for Saturday.
  Nine's too early for me to get there.
  i'm busy friday
  It can't be in August.
  So long as it isn't a Tuesday.
  I won't be able to come tomorrow afternoon.
rules_out + gives: |
  I can't do Monday, so Tuesday.
  not mornings afternoons please
  Friday's out, Thursday would be better.
  I work till three, so four or later.
  um only wednesdays i can't do the other days
protests + rules_out: |
  I told you I can't do Fridays.
  i already said not mornings
  Like I said, I'm away that week.
  Again, Tuesday doesn't work.
  no i just said i work on mondays
  I did mention I can't come before ten.
  You keep offering Thursday and I said I can't.
protests + wants.fact: |
  First tell me whether you're in network.
  um okay but how much though
  No, I want to know the fee first.
  That doesn't tell me when you open.
  sure but i was asking about the wait
  Answer me this first, is it free or isn't it?
  First tell me how much it is.
  okay but what does it cost
  You didn't answer, are you open Saturday?
  No, I asked whether you take Cigna.
  Before that, I still need to know where you are.
  um you haven't told me the price
  My question was about parking.
  Again, what time do you close?
  yeah but do you take my insurance or not
  That's not what I asked, is Dr. Patel in?
  Can you just answer whether there's a fee?
  I'm still waiting to hear your hours.
  no first tell me if you do tyres
  Back to my question, is there a ramp?
  Fine, but how long does it take?
  I'll give you that once you answer me about the rate.
  like i asked is there a cancellation charge
  Yes, but what's the price?
  You skipped my question about dogs.
  What I wanted to know was the address.
  okay but are you open or not
  I asked how much a crown is.
  For the second time, do you deliver?
  Never mind that, what will it cost me?
  right but you still haven't said how much
protests + wants.cancel: |
  No, I don't want a discount, I said cancel.
  yeah but is it getting cancelled like i asked
  What I asked for was to stop the service.
  No, I want to cancel.
  i said cancel not reschedule
  I don't want another time, I want it cancelled.
  Again, please close the account.
  okay but i'm asking you to cancel it
  As I said, I'm ending the policy.
  You still haven't cancelled my order.
  First cancel the old one, like I asked.
  no no i'm calling to cancel
  I keep telling you to block the card.
protests + wants.change: |
  No, what I want is to switch days.
  um but i asked to add my wife
  First move my booking, as I said.
  No, I want to move the one I have.
  i said reschedule
  I asked you to change my address.
  Not a new booking, I told you I'm changing mine.
  okay but can you move it or not
  Again, I need a different flight.
  You haven't updated my number yet, and I did ask.
  no i'm trying to change the time
protests + wants.book: |
  No, I want to make an appointment.
  like i said i need a table
  I've already asked to book a service.
  Yes, but can you book me in or not?
  um i'm still trying to get an appointment
  Again, I'd like to see the dentist.
  I told you, I want to open an account.
protests + wants.record: |
  First tell me when my appointment is.
  okay but is my prescription ready
  No, I asked for my balance.
  You still haven't said where my order is.
  yeah but what about my results
  Again, is the car finished?
  My question was how much I owe.
  no i want to know what time i'm booked
protests + wants.other: |
  No, I need a refill.
  okay but what about my refill
  I asked you to send the statement.
  You've ignored my request for a sick note.
  like i said i need the password reset
  And the records I asked you to email?
protests + wants.pay: |
  No, I want to pay my bill.
  i already said i want a refund
  Okay, but what about my money back?
  Again, I'm trying to make a payment.
protests + gives: |
  I've told you already, Hannah Voss.
  um as i said it's cigna
  I did say, it's for six.
  Yet again, the ninth of May.
  i literally just said toothache
  You have it already, it ends in 4417.
  I already told you, it's Dana Whitlock.
  i just said march third nineteen eighty five
  Like I said, Aetna.
  As I mentioned, four people.
  Again, it's 555-0142.
  um i gave you that it's reyes
  For the third time, Tuesday.
  I said brakes.
  yeah i told you a honda civic
  You've already got it, 18 Larch Avenue.
  Same as before, June 4th, 1988.
  I've said this twice, the number is KX40921.
  okay once again priya nair
  It's still Marcus Bell.
  Metformin, as I told you.
  Didn't I just say two o'clock?
  i already gave it nine oh two one oh
  We've been over this, it's a sore throat.
  I told you a minute ago, no internet.
  You asked that already, it's Okafor.
  like i said before the downtown one
  One more time, B-R-E-N-N-A-N.
  Seven thirty, like I said.
  I just gave you my birthday, May 9th, 1970.
  i said i'm sixty seven
protests: |
  I already told you.
  you just asked me that
  I gave you my date of birth already.
  We've done this bit.
  um i said that at the start
  You didn't answer my question.
  Why are you asking again?
  That's not what I asked.
  yeah you have that already
  I've spelled it twice.
not_heard: |
  Can you say it again while I get something to write with?
  sorry the drill was going what day
  A bus just passed, how much was it?
  Right, pen in hand, once more please.
  um the line crackled i lost that
  I sneezed and missed the name.
  Repeat the time, I didn't get it down.
  sorry my kid was shouting say that again
  Let me grab a pen, say that again?
  sorry a truck went by what was that
  Could you repeat it so I can write it down?
  The dog barked and I missed that.
  um one more time i was looking for a pen
  I've got a pencil now, go again.
  Sorry, the baby was crying, what time did you say?
  You cut out there.
  okay give me that number again
  Say it slower, I'm writing.
  A door slammed, come again?
  My pen died, what were the last digits?
  sorry it's loud in here can you repeat
  Pardon?
  I didn't catch the address over the traffic.
  Run that by me once more while I find some paper.
  yeah i was in a tunnel say again
  The kettle was going, I didn't hear.
  What was that last part?
  Someone was talking to me, sorry, again please?
  huh
  Read the code out again for me.
  There was a siren, could you go back?
  I dropped the phone, what did you say?
  okay found a pen what was the reference
  Sorry, what?
stalls: |
  Let me find a pen.
  hang on i'm getting my card
  One second, someone's at the door.
  Bear with me while I check my diary.
  um give me a moment
  Hold on, I'm pulling over.
  Wait, it's in my bag somewhere.
disowns: |
  The which?
  who's that
  What second account?
  Denver? I'm not going to Denver.
  um i don't own a van
  What balance, I've never been there?
  Sorry, Robert who?
  my what results
  I'm not on any blood thinner.
  What party of ten?
  The what?
  Who?
  my what
  Who's Maria?
  What cardiology appointment?
  I don't have a dog.
  um that's not my address
  Insulin? I've never taken insulin.
  What Toyota?
  That isn't my name.
  sorry who is mr jenkins
  I never said Thursday.
  What overdraft?
  Where did you get that number from?
  wait what surgery
  I've never lived on Oak Street.
  You've got me mixed up with someone else.
  Mrs. who?
  i didn't book any flight to boston
  Since when do I have Humana?
  My husband? I'm not married.
  That's not my birthday.
  huh what refill i never asked for one
  Which claim, I haven't made one?
  I've never seen a Dr. Foster.
  That must be somebody else's order.
  no i'm not linda
  What do you mean, my daughter?
  A root canal, me?
  I never agreed to two hundred.
  the what appointment
  I don't recognise that email.
  Who on earth is Kevin?
  Diabetes? That's news to me.
  okay that's not my car
corrects + gives: |
  No, it's the fifteenth, not the fiftieth.
  no oh one four two
  Sorry, I meant Thursday.
  It's 1985, not 1995.
  um actually make that three
  Not Jean, Joan.
  No, ten milligrams.
  The last digit's a seven, not a one.
withholds: |
  I'd rather not give my date of birth.
  i don't have the policy number on me
  Can we skip that?
  I don't know her birthday.
  um i'm not giving that over the phone
  You don't need my address.
wants.book: |
  I'd like to set up my first eye test.
  okay can i get my boiler serviced
  I need a flight for my trip in May.
  Could you fit me in for my shots?
  I'd like to book my annual check-up.
  hi i need to get my car in for brakes
  Can I get a table for my birthday?
  I need an appointment for my back.
  um can i see doctor patel this week
  Book me in for my flu jab.
  I want to get my teeth cleaned.
checks: |
  So that's Friday at ten?
  you said forty dollars
  With Dr. Chen, right?
  The fourteenth, was it?
  okay so the elm street branch
complains: |
  This is ridiculous.
  ugh useless
  What a waste of my morning.
  I hate these machines.
finishes: |
  No, that's everything.
  yeah that's all i needed
  Nothing else today.
  I'm all set.
