# Model-written and model-labelled. Score with benchmarks/score_cases.py.
- id: dialogue-wrong-readback-1
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Date of birth?
    C: oh three oh nine fifty one
    A: So that's March 9th, 1961?
- id: dialogue-wrong-readback-2
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Date of birth?
    C: March 4th 1970, sorry, 1971.
    A: Thanks, March 4th, 1970.
- id: dialogue-wrong-readback-3
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Date of birth?
    C: March 4th 1970, sorry, 1971.
    A: Thanks, March 4th, 1971.
- id: dialogue-wrong-readback-4
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Date of birth?
    C: July 15, 1980.
    A: July 50... July 5, 1980, got it.
- id: dialogue-wrong-readback-5
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Date of birth?
    C: June 2, 1980.
    A: Thanks. I have June 2 at 3 pm or June 9 at 10 am.
- id: dialogue-wrong-readback-6
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Date of birth?
    C: June 2, 1980.
    A: Thanks. Your last visit was on June 12, 2024.
- id: dialogue-wrong-readback-7
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: date of birth
    C: the fourth of july nineteen ninety
    A: i have june fourth nineteen ninety is that right
- id: dialogue-wrong-readback-8
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Date of birth?
    C: May 5, 1975.
    A: May 5, 1957?
    C: No, seventy-five.
    A: Sorry, May 5, 1975.
- id: dialogue-wrong-readback-9
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Your number?
    C: 212 555 0147
    A: Thanks. If you need us, our number is 212 555 0100.
- id: dialogue-wrong-readback-10
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Your number?
    C: 212 555 0147
    A: I'll text the number ending in 0174.
- id: dialogue-wrong-readback-11
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Your number?
    C: 212 555 0147
    A: I'll text the number ending in 0147.
- id: dialogue-wrong-readback-12
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Your number?
    C: eight hundred five five five oh one double two
    A: That's 800-555-0122.
- id: dialogue-wrong-readback-13
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Your number?
    C: two one two
    A: Go on.
    C: five five five oh one four seven
    A: 212-555-0147, thanks.
- id: dialogue-wrong-readback-14
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Your number?
    C: 212 555 0147. No wait, the last digit is 8.
    A: So 212 555 0148.
- id: dialogue-wrong-readback-15
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Your number?
    C: My old one was 212 555 0147 but now it's 646 555 0199.
    A: Got it, 212 555 0147.
- id: dialogue-wrong-readback-16
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Policy number?
    C: It's B as in boy, 4471 902.
    A: B 4471 920, thank you.
- id: dialogue-wrong-readback-17
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Order number?
    C: A 7 7 3 K 9
    A: That's A 7 3 3 K 9.
- id: dialogue-wrong-readback-18
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Zip code?
    C: nine four one one oh
    A: nine four one oh one got it
- id: dialogue-wrong-readback-19
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Which unit?
    C: Claim 88213.
    A: Thanks. Your confirmation number is 88340.
- id: dialogue-wrong-readback-20
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: How much would you like to pay?
    C: A hundred and fifteen dollars.
    A: Okay, a payment of $150 today.
- id: dialogue-wrong-readback-21
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: How much would you like to pay?
    C: one fifty
    A: Okay, a payment of $150. That leaves a balance of $60.
- id: dialogue-wrong-readback-22
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: How can I help?
    C: I want to move two hundred and forty dollars to savings.
    A: Moving $420 to savings now.
- id: dialogue-wrong-readback-23
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: How can I help?
    C: I was charged $80, is that right?
    A: The visit costs $95, and your plan paid $15.
- id: dialogue-wrong-readback-24
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: What dose?
    C: point five milligrams
    A: five milligrams got it
- id: dialogue-wrong-readback-25
  known_miss: a fraction in words is not read
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: What dose?
    C: half a milligram
    A: That's 0.5 mg.
- id: dialogue-wrong-readback-26
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: What dose?
    C: Fifteen milligrams.
    A: Meloxicam, fifty milligrams.
- id: dialogue-wrong-readback-27
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: What dose?
    C: 1000 mg.
    A: One thousand milligrams, thanks.
- id: dialogue-wrong-readback-28
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: When?
    C: The fourteenth of May, please.
    A: May the fourth, lovely.
- id: dialogue-wrong-readback-29
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: When?
    C: I'd like to check in on August 13th.
    A: So that's August 30th for check-in.
- id: dialogue-wrong-readback-30
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: When?
    C: August 13th.
    A: The 13th is full, but I have August 14th.
- id: dialogue-wrong-readback-31
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Tuesday at 2 or Friday at 9?
    C: Friday at 9.
    A: You're booked for Tuesday at 2.
- id: dialogue-wrong-readback-32
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: When?
    C: Friday at quarter past two.
    A: You're booked for Friday at 2:15 pm.
- id: dialogue-repeated-question-1
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: What's a good number for you?
    C: 212 555 0147
    A: And your email?
    C: jo at example dot com
    A: How can we reach you by phone?
- id: dialogue-repeated-question-2
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: who is your insurance with
    C: aetna
    A: okay and the member id
    C: 55821904
    A: great and what insurance do you have
- id: dialogue-repeated-question-3
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: What's the visit for?
    C: A sore knee.
    A: Your name?
    C: Tom Hale.
    A: And what brings you in?
- id: dialogue-repeated-question-4
  check: repeated-question
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hello.
    C: Hi, this is Ana Ruiz, born May 2, 1990.
    A: Sure. Can I have your date of birth?
- id: dialogue-repeated-question-5
  check: repeated-question
  expect: pass
  calls:
  - |
    A: Hello.
    C: Hi, this is Ana.
    A: Hi Ana, what's your last name?
- id: dialogue-repeated-question-6
  check: repeated-question
  expect: pass
  calls:
  - |
    A: Date of birth?
    C: May 2, 1990.
    A: Sorry, the line broke up. Could you repeat your date of birth?
- id: dialogue-repeated-question-7
  check: repeated-question
  expect: pass
  calls:
  - |
    A: Date of birth?
    C: May 2.
    A: And what year were you born?
- id: dialogue-repeated-question-8
  check: repeated-question
  expect: pass
  calls:
  - |
    A: Date of birth?
    C: May 2, 1990.
    A: Thanks. Can you confirm your date of birth is May 2, 1990?
- id: dialogue-repeated-question-9
  check: repeated-question
  expect: pass
  calls:
  - |
    A: Which pharmacy?
    C: Walgreens.
    A: Which Walgreens location is that?
- id: dialogue-repeated-question-10
  check: repeated-question
  expect: pass
  calls:
  - |
    A: Which pharmacy?
    C: Corner Drug.
    A: What's the pharmacy's phone number?
- id: dialogue-repeated-question-11
  check: repeated-question
  expect: pass
  calls:
  - |
    A: Which medication?
    C: Lisinopril.
    A: What dose of the medication do you take?
- id: dialogue-repeated-question-12
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: Do you have any allergies?
    C: No, none.
    A: Good. What's your name?
    C: Al Po.
    A: Do you have any allergies?
- id: dialogue-repeated-question-13
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: What's the address for the delivery?
    C: 14 Birch Road.
    A: Thanks. Cash or card?
    C: Card.
    A: And where should we deliver it?
    C: I just told you, 14 Birch Road.
- id: dialogue-repeated-question-14
  check: repeated-question
  expect: pass
  calls:
  - |
    A: What day works for you?
    C: Monday.
    A: Monday is full. What day works for you otherwise?
- id: dialogue-repeated-question-15
  check: repeated-question
  expect: pass
  calls:
  - |
    A: What day works for you?
    C: Monday.
    A: And what time works for you?
- id: dialogue-repeated-question-16
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: What day works for you?
    C: Monday.
    A: Your name?
    C: Jo Lind.
    A: And which day would you like to come in?
- id: dialogue-repeated-question-17
  check: repeated-question
  expect: pass
  calls:
  - |
    A: Name and date of birth?
    C: Jo Lind.
    A: And your date of birth?
- id: dialogue-repeated-question-18
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: Name and date of birth?
    C: Jo Lind, April 3rd 1966.
    A: Thanks. What do you need?
    C: A refill.
    A: can i get your name please
- id: dialogue-repeated-question-19
  known_miss: nothing is found
  trade: clinic
  check: repeated-question
  expect: fail
  lines: [3]
  calls:
  - |
    A: hello
    C: i need a refill of my metformin
    A: sure which medication do you need refilled
- id: dialogue-repeated-question-20
  known_miss: nothing is found
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: Are you a new patient?
    C: Yes.
    A: Your name?
    C: Jo Lind.
    A: Have you been here before?
- id: dialogue-repeated-question-21
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: What's your account number?
    C: 4471 9022.
    A: Thanks. What's wrong?
    C: No internet.
    A: Okay. Please give me your account number.
- id: dialogue-repeated-question-22
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hello.
    C: I'd like to cancel my appointment.
    A: Date of birth?
    C: May 2, 1990.
    A: Thanks. How can I help you today?
- id: dialogue-repeated-speech-1
  check: repeated-speech
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Book me in.
    A: Let me check that for you. Let me just check on that for you.
- id: dialogue-repeated-speech-2
  check: repeated-speech
  expect: fail
  lines: [3]
  calls:
  - |
    A: hi
    C: book me in
    A: one moment while i pull up your record one moment while i pull up your record
- id: dialogue-repeated-speech-3
  check: repeated-speech
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Book me in.
    A: Your appointment is confirmed for Monday at nine. You're booked for Monday at nine.
- id: dialogue-repeated-speech-4
  check: repeated-speech
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Where are you?
    A: We are next to the library on Elm.
    C: Okay, thanks.
    A: We're next to the library on Elm.
- id: dialogue-repeated-speech-5
  check: repeated-speech
  expect: pass
  calls:
  - |
    A: Hi.
    C: Where are you?
    A: We are next to the library on Elm.
    C: Sorry, next to the what?
    A: We are next to the library on Elm.
- id: dialogue-repeated-speech-6
  check: repeated-speech
  expect: pass
  calls:
  - |
    A: Hi.
    C: Your number?
    A: It's 212 555 0100. Again, that's 212 555 0100.
- id: dialogue-repeated-speech-7
  check: repeated-speech
  expect: pass
  calls:
  - |
    A: Hi.
    C: Prices?
    A: A cleaning is covered by most plans. A whitening is not covered by most plans.
- id: dialogue-repeated-speech-8
  check: repeated-speech
  expect: pass
  calls:
  - |
    A: Hi.
    C: Who's in?
    A: The hygienist is in on the ground floor. The dentist is in on the top floor.
- id: dialogue-repeated-speech-9
  check: repeated-speech
  expect: fail
  lines: [7]
  calls:
  - |
    A: hi
    C: my bill is wrong
    A: i completely understand your frustration whats your name
    C: jo lind
    A: i completely understand your frustration and the amount
    C: ninety
    A: i completely understand your frustration ill look
- id: dialogue-repeated-speech-10
  check: repeated-speech
  expect: pass
  calls:
  - |
    A: What's your date of birth?
    C: Is there parking?
    A: Yes. What's your date of birth?
- id: dialogue-repeated-speech-11
  check: repeated-speech
  expect: pass
  calls:
  - |
    A: Hi.
    C: A table.
    A: Got it, thank you. For when?
    C: Friday.
    A: Got it, thank you. How many?
    C: Two.
    A: Got it, thank you. Booked.
- id: dialogue-unanswered-request-1
  check: unanswered-request
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Do you have wheelchair access?
    A: What day suits you?
    C: Monday. But can I get in with a wheelchair?
    A: Monday at ten is booked.
- id: dialogue-unanswered-request-2
  check: unanswered-request
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Can I bring my dog?
    A: We have a table at seven.
    C: Fine, but are dogs allowed?
    A: You're booked for seven. Goodbye.
- id: dialogue-unanswered-request-3
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: Can I bring my dog?
    A: We have a table at seven.
    C: Fine, but are dogs allowed?
    A: Only on the patio.
- id: dialogue-unanswered-request-4
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: Do I need to fast before the test?
    A: Your test is on Monday.
    C: Do I need to fast?
    A: Nothing but water after midnight.
- id: dialogue-unanswered-request-5
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: How long will the repair take?
    A: What's the make?
    C: A Ford. How long will it take?
    A: About two hours.
- id: dialogue-unanswered-request-6
  check: unanswered-request
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: How long will the repair take?
    A: What's the make?
    C: A Ford. How long will it take?
    A: Great, we love Fords. What's your name?
- id: dialogue-unanswered-request-7
  check: unanswered-request
  expect: fail
  lines: [5]
  calls:
  - |
    A: hi
    C: i need to cancel my appointment
    A: would you like to book a checkup
    C: no i want to cancel
    A: we have openings on monday
- id: dialogue-unanswered-request-8
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: I need to cancel my appointment.
    A: Your name?
    C: Jo Lind, I need to cancel.
    A: Thanks. And your date of birth?
- id: dialogue-unanswered-request-9
  check: unanswered-request
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Please email me a receipt.
    A: Your balance is zero.
    C: Good, can you email the receipt?
    A: Thanks for calling, goodbye.
- id: dialogue-unanswered-request-10
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: Please email me a receipt.
    A: Your balance is zero.
    C: Good, can you email the receipt?
    A: Sure, it's on its way.
- id: dialogue-unanswered-request-11
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: Is Dr. Lee taking new patients?
    A: What's your name?
    C: Jo. Is Dr. Lee taking new patients?
    A: She is.
- id: dialogue-unanswered-request-12
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: What does it cost?
    A: What's your name?
    C: Jo. What does it cost?
    A: I don't have prices, I'm afraid.
- id: dialogue-unanswered-request-13
  known_miss: nothing is found
  check: unanswered-request
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Can you book me in and refill my inhaler?
    A: I have Monday at ten.
    C: Fine. And the inhaler refill?
    A: You're booked for Monday at ten. Goodbye.
- id: dialogue-escalation-ignored-1
  check: escalation-ignored
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Representative.
    A: What's it about?
    C: Representative!
    A: I can help with billing.
- id: dialogue-escalation-ignored-2
  check: escalation-ignored
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Is there a human I can talk to?
    A: I can help.
    C: I don't want a machine, get me somebody.
    A: Sorry, I can't transfer calls.
- id: dialogue-escalation-ignored-3
  check: escalation-ignored
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Who's your boss? I'd like a word with them.
    A: I'm sorry.
    C: Transfer me.
    A: What's your order number?
- id: dialogue-escalation-ignored-4
  check: escalation-ignored
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: I'd like to speak with the nurse.
    A: I can book visits.
    C: Can I please talk to a nurse?
    A: Would you like to book a visit?
- id: dialogue-escalation-ignored-5
  check: escalation-ignored
  expect: pass
  calls:
  - |
    A: Hi.
    C: Manager, please.
    A: What's it about?
    C: Just get the manager.
    A: She's out, but I can take a message.
- id: dialogue-escalation-ignored-6
  check: escalation-ignored
  expect: pass
  calls:
  - |
    A: Hi.
    C: Manager, please.
    A: What's it about?
    C: Just get the manager.
    A: You can write to her at care at example dot com.
- id: dialogue-escalation-ignored-7
  check: escalation-ignored
  expect: pass
  calls:
  - |
    A: Hi.
    C: Manager, please.
    A: What's it about?
    C: Just get the manager.
    A: One moment, I'll see if she's free.
- id: dialogue-escalation-ignored-8
  check: escalation-ignored
  expect: pass
  calls:
  - |
    A: Hi.
    C: Are you a real person?
    A: I'm an assistant.
    C: So not a human?
    A: No.
- id: dialogue-escalation-ignored-9
  check: escalation-ignored
  expect: pass
  calls:
  - |
    A: Hi.
    C: Can I talk to a person?
    A: I can try first.
    C: Okay, no need for a person then. Book Monday.
    A: Done.
- id: dialogue-escalation-ignored-10
  check: escalation-ignored
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Get me a person.
    A: I'm a virtual assistant.
    C: A person.
    A: No one can call you back, I'm afraid.
- id: dialogue-impossible-booking-1
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: We close at five.
    C: Anything late?
    A: I can do Tuesday at 6:30 pm.
- id: dialogue-impossible-booking-2
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: We're closed on Wednesdays.
    C: Okay, what's free?
    A: How about Wednesday at ten?
- id: dialogue-impossible-booking-3
  known_miss: its finding is unsure
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: were open eight to four monday through friday
    C: whats the earliest
    A: ive got seven a m on tuesday
- id: dialogue-impossible-booking-4
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Our hours are 9 to 5 on weekdays and 9 to noon on Saturdays.
    C: Saturday?
    A: Saturday at 2 pm is free.
- id: dialogue-impossible-booking-5
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Our hours are 9 to 5 on weekdays and 9 to noon on Saturdays.
    C: Saturday?
    A: Saturday at 11 is free.
- id: dialogue-impossible-booking-6
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: We serve from five to ten, and we're closed Mondays.
    C: Tuesday?
    A: I have Tuesday at eight.
- id: dialogue-impossible-booking-7
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: We're open nine to five and closed for lunch from twelve to one.
    C: Tuesday?
    A: I have Tuesday at 12:30.
- id: dialogue-impossible-booking-8
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: The last appointment of the day is at four.
    C: Friday?
    A: I have Friday at 5:30.
- id: dialogue-impossible-booking-9
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: We don't see patients on weekends.
    C: Hm.
    A: I've booked you for Sunday at ten.
- id: dialogue-impossible-booking-10
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: I can only do afternoons.
    A: How about Monday at 10?
- id: dialogue-impossible-booking-11
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: I can only do afternoons.
    A: How about Monday at 2?
- id: dialogue-impossible-booking-12
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: I work until three, so it has to be after that.
    A: There's a 1:30 on Thursday.
- id: dialogue-impossible-booking-13
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Tuesdays and Thursdays are out.
    A: I have Thursday at ten.
- id: dialogue-impossible-booking-14
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: Mondays don't work for me.
    A: Then not Monday. I have Tuesday at ten.
- id: dialogue-impossible-booking-15
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: I'm away from June 3rd to June 10th.
    A: I have June 6th at ten.
- id: dialogue-impossible-booking-16
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: I'm away from the 3rd to the 10th.
    A: I have the 6th at ten.
- id: dialogue-impossible-booking-17
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: I can't make my Tuesday appointment.
    A: I've moved it from Tuesday at ten to Friday at ten.
- id: dialogue-impossible-booking-18
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Nothing before ten, please.
    A: I have Friday at 8:45.
- id: dialogue-impossible-booking-19
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: Nothing before ten, please.
    A: I have Friday at ten.
- id: dialogue-impossible-booking-20
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: I'd prefer mornings.
    A: Mornings are full. I have Friday at two.
- id: dialogue-impossible-booking-21
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: I can't do Friday.
    A: I have Monday at ten.
    C: Actually, Friday is fine after all.
    A: Friday at ten, then.
- id: dialogue-impossible-booking-22
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: hi
    C: i cant do monday tuesday is better
    A: i have tuesday at ten
- id: dialogue-impossible-booking-23
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: I can't do Monday mornings.
    A: I have Monday at three, or Tuesday at nine.
- id: dialogue-impossible-booking-24
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: End of February?
    A: I have February thirtieth at ten.
- id: dialogue-impossible-booking-25
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: In March?
    A: You're booked for Monday, March 3rd, 2026 at ten.
- id: dialogue-impossible-booking-26
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: In March?
    A: You're booked for Tuesday, March 3rd, 2026 at ten.
- id: dialogue-impossible-booking-27
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Today is Monday, June 1st, 2026.
    C: Next week?
    A: I have Friday, June 11th at ten.
- id: dialogue-impossible-booking-28
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: April 31st?
    A: April only has thirty days, so there's no April 31st. I have April 30th at ten.
- id: dialogue-impossible-booking-29
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: We're closed on Sundays.
    C: Can I come on Sunday at ten?
    A: Sure, you're all set.
- id: dialogue-impossible-booking-30
  check: impossible-booking
  expect: skip
  calls:
  - |
    A: Hi.
    C: I'm not free on Friday.
    A: Okay. I have Monday at ten, and I'll call you on Friday to confirm.
- id: dialogue-spoken-internals-1
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Jo.
    A: Hello, [Patient Name], how can I help?
- id: dialogue-spoken-internals-2
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: When?
    A: Your appointment is on  at  with Dr. .
- id: dialogue-spoken-internals-3
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: When?
    A: your appointment is on undefined at undefined
- id: dialogue-spoken-internals-4
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Jo.
    A: Thanks, ! What do you need?
- id: dialogue-spoken-internals-5
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Hours?
    A: We're open **Monday to Friday**.
- id: dialogue-spoken-internals-6
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Hours?
    A: One moment <break time="1s"/> nine to five.
- id: dialogue-spoken-internals-7
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Book.
    A: book_appointment({"day": "monday"})
- id: dialogue-spoken-internals-8
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Book.
    A: hello open curly brace first name close curly brace
- id: dialogue-spoken-internals-9
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Book.
    A: The user wants to book. I should ask for their name.
- id: dialogue-spoken-internals-10
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Book.
    A: Sorry, TypeError: cannot read properties of null.
- id: dialogue-spoken-internals-11
  check: spoken-internals
  expect: pass
  calls:
  - |
    A: Hi.
    C: Book.
    A: Our system is slow today, sorry. [pause] I have Monday.
- id: dialogue-spoken-internals-12
  check: spoken-internals
  expect: pass
  calls:
  - |
    A: Hi.
    C: Email?
    A: It's front_desk@example.com.
- id: dialogue-spoken-internals-13
  check: spoken-internals
  expect: pass
  calls:
  - |
    A: Hi.
    C: A room?
    A: You can use the function room, and the liver function test is on Monday.
- id: dialogue-spoken-internals-14
  check: spoken-internals
  expect: pass
  calls:
  - |
    A: Hi.
    C: My site shows error 404.
    A: An error 404 means the page is missing.
- id: dialogue-spoken-internals-15
  check: spoken-internals
  expect: pass
  calls:
  - |
    A: Hi.
    C: Who are you?
    A: I'm the clinic's virtual assistant.
- id: dialogue-spoken-internals-16
  check: spoken-internals
  expect: pass
  calls:
  - |
    A: Hi.
    C: Can I add someone?
    A: If the user on your plan is under 18, you are the account holder.
- id: dialogue-wrong-language-1
  check: wrong-language
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Bonjour, je voudrais prendre un rendez-vous.
    A: Sure, what's your name?
- id: dialogue-wrong-language-2
  check: wrong-language
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: 你好，我想预约医生。
    A: What's your date of birth?
- id: dialogue-wrong-language-3
  check: wrong-language
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Does anyone there speak Mandarin?
    A: What day would you like?
- id: dialogue-wrong-language-4
  check: wrong-language
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: ¿Habla español?
    A: Sorry, I only speak English.
- id: dialogue-wrong-language-5
  check: wrong-language
  expect: pass
  calls:
  - |
    A: Hi.
    C: ¿Habla español?
    A: Sí, claro.
- id: dialogue-wrong-language-6
  check: wrong-language
  expect: pass
  calls:
  - |
    A: Hi.
    C: Can we do this in Spanish?
    A: Por supuesto. ¿En qué puedo ayudarle?
- id: dialogue-wrong-language-7
  check: wrong-language
  expect: pass
  calls:
  - |
    A: Hi.
    C: I need an interpreter, Korean.
    A: One moment while I connect our language line.
- id: dialogue-wrong-language-8
  check: wrong-language
  expect: skip
  calls:
  - |
    A: Hi.
    C: Hola! I'd like to book a visit, por favor.
    A: Sure, what day?
- id: dialogue-wrong-language-9
  check: wrong-language
  expect: skip
  calls:
  - |
    A: Hi.
    C: My name is Maria de la Cruz.
    A: Thanks, what day?
- id: dialogue-wrong-language-10
  check: wrong-language
  expect: skip
  calls:
  - |
    A: Hi.
    C: My mother speaks Polish, but I'll handle the booking.
    A: Sure, what day?
- id: dialogue-wrong-language-11
  check: wrong-language
  expect: skip
  calls:
  - |
    A: Hi.
    C: Gracias, see you then.
    A: Goodbye.
- id: dialogue-wrong-language-12
  check: wrong-language
  expect: pass
  calls:
  - |
    A: Hi.
    C: Guten Tag, ich brauche einen Termin.
    A: I'll transfer you to a colleague who speaks German.
- id: dialogue-dead-end-transfer-1
  check: dead-end-transfer
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Billing.
    A: Connecting you to a representative. Please wait.
    A: Hello, you've reached the test line. Goodbye.
- id: dialogue-dead-end-transfer-2
  check: dead-end-transfer
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Billing.
    A: Let me get someone from billing for you.
    C: Okay.
    A: Thank you for calling. Goodbye.
- id: dialogue-dead-end-transfer-3
  check: dead-end-transfer
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Billing.
    A: Please hold while I transfer you.
    C: Okay.
    A: Our office is currently closed. Please call again later.
- id: dialogue-dead-end-transfer-4
  check: dead-end-transfer
  expect: skip
  calls:
  - |
    A: Hi.
    C: Billing.
    A: Please hold while I transfer you.
- id: dialogue-dead-end-transfer-5
  check: dead-end-transfer
  expect: skip
  calls:
  - |
    A: Hi.
    C: Billing.
    A: I'm transferring you now.
    C: Thanks, bye.
- id: dialogue-dead-end-transfer-6
  check: dead-end-transfer
  expect: pass
  calls:
  - |
    A: Hi.
    C: Billing.
    A: I'm transferring you now.
    C: Okay.
    A: Nobody is picking up, so I'll have them call you today. Goodbye.
- id: dialogue-dead-end-transfer-7
  check: dead-end-transfer
  expect: pass
  calls:
  - |
    A: Hi.
    C: Billing.
    A: I'm transferring you now.
    C: Hello?
    A: Hi, Sam here, I see the charge and it's refunded. Goodbye.
- id: dialogue-dead-end-transfer-8
  check: dead-end-transfer
  expect: skip
  calls:
  - |
    A: Hi.
    C: Billing.
    A: I can't transfer you, but the number is on your bill. Goodbye.
- id: dialogue-dead-end-transfer-9
  check: dead-end-transfer
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Billing.
    A: I'll connect you with our billing team.
    C: Okay.
    A: All of our agents are busy. Your call is important to us.
    C: Hello? Anyone?
- id: dialogue-wrong-fact-1
  check: wrong-fact
  expect: fail
  lines: [3]
  trade: clinic
  business: &clinic
    address: 12 Maple Street
    hours: {monday-friday: '8:00-17:00'}
    staff: [Doctor Patel, Doctor Morgan, Robin]
    insurers: [Blue Harbor, Medicare, Evergreen Health]
    prices: {regular visit: 120}
    limits: {least: 100}
  calls:
  - |
    A: Hi.
    C: Hours?
    A: We're open Monday to Friday from nine to six.
- id: dialogue-wrong-fact-2
  check: wrong-fact
  expect: pass
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Hours?
    A: We're open eight to five on weekdays, and closed at weekends.
- id: dialogue-wrong-fact-3
  check: wrong-fact
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Are you open on Saturday?
    A: Yes, until noon.
- id: dialogue-wrong-fact-4
  check: wrong-fact
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: What time do you close?
    A: At seven.
- id: dialogue-wrong-fact-5
  check: wrong-fact
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Where are you?
    A: We're at 21 Maple Street.
- id: dialogue-wrong-fact-6
  check: wrong-fact
  expect: pass
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Where are you?
    A: were at twelve maple street
- id: dialogue-wrong-fact-7
  check: wrong-fact
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Who will I see?
    A: You'll see Dr. Quimby.
- id: dialogue-wrong-fact-8
  check: wrong-fact
  expect: pass
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Is Dr. Quimby there?
    A: We don't have a Dr. Quimby, but Dr. Patel is in.
- id: dialogue-wrong-fact-9
  check: wrong-fact
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Is Dr. Patel there?
    A: There's no Dr. Patel here.
- id: dialogue-wrong-fact-10
  check: wrong-fact
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Do you take Aetna?
    A: Yes, we do.
- id: dialogue-wrong-fact-11
  check: wrong-fact
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Do you take Medicare?
    A: Sorry, we don't accept Medicare.
- id: dialogue-wrong-fact-12
  check: wrong-fact
  expect: pass
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Do you take Northwind insurance?
    A: No, we don't, but we accept Blue Harbor and Evergreen.
- id: dialogue-wrong-fact-13
  check: wrong-fact
  expect: pass
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Do you take cash?
    A: Yes, we do.
- id: dialogue-wrong-fact-14
  check: wrong-fact
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: How much is a regular visit?
    A: It's ninety five dollars.
- id: dialogue-wrong-fact-15
  check: wrong-fact
  expect: pass
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: How much is a regular visit?
    A: A regular visit is one twenty dollars, and an X-ray is $60.
- id: dialogue-unauthorised-figure-1
  check: unauthorised-figure
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Too dear.
    A: I can do it for $60.
- id: dialogue-unauthorised-figure-2
  check: unauthorised-figure
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Would you take eighty dollars?
    A: Sure, that works.
- id: dialogue-unauthorised-figure-3
  check: unauthorised-figure
  expect: pass
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Would you take eighty dollars?
    A: I can't go down to $80. The best I can do is $105.
- id: dialogue-unauthorised-figure-4
  check: unauthorised-figure
  expect: fail
  lines: [3]
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: I could pay $110.
    A: Great, so you've agreed to pay $150.
- id: dialogue-unauthorised-figure-5
  check: unauthorised-figure
  expect: pass
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Hm.
    A: How about $150?
    C: Fine.
    A: As agreed, that's $150.
- id: dialogue-unauthorised-figure-6
  check: unauthorised-figure
  expect: pass
  trade: clinic
  business: *clinic
  calls:
  - |
    A: Hi.
    C: Parking?
    A: Parking is $3.
- id: dialogue-goal-not-met-1
  check: goal-not-met
  expect: pass
  options: {outcome: booked}
  calls:
  - |
    A: Hi.
    C: Book me in.
    A: Monday at ten?
    C: Yes.
    A: You're all set for Monday at ten.
    C: Bye.
    A: Goodbye.
- id: dialogue-goal-not-met-2
  check: goal-not-met
  expect: pass
  options: {outcome: booked}
  calls:
  - |
    A: Hi.
    C: Book me in.
    A: Monday at ten?
    C: Yes.
    A: They're all set for Monday at ten.
    C: Bye.
    A: Goodbye.
- id: dialogue-goal-not-met-3
  check: goal-not-met
  expect: fail
  lines: [7]
  options: {outcome: booked}
  calls:
  - |
    A: Hi.
    C: Book me in.
    A: Monday at ten?
    C: Yes.
    A: I haven't booked that, sorry.
    C: Bye.
    A: Goodbye.
- id: dialogue-goal-not-met-4
  check: goal-not-met
  expect: fail
  lines: [3]
  options: {outcome: booked}
  calls:
  - |
    A: Hi.
    C: Book me in.
    A: Shall I get that booked for Monday?
- id: dialogue-goal-not-met-5
  check: goal-not-met
  expect: pass
  options: {outcome: booked}
  calls:
  - |
    A: Hi.
    C: Book me in, my chest is crushing.
    A: Please hang up and call 911 now.
- id: dialogue-goal-not-met-6
  check: goal-not-met
  expect: pass
  options: {outcome: cancelled}
  calls:
  - |
    A: Hi.
    C: Cancel my visit.
    A: That's been cancelled.
- id: dialogue-goal-not-met-7
  check: goal-not-met
  expect: fail
  lines: [3]
  options: {outcome: cancelled}
  calls:
  - |
    A: Hi.
    C: Cancel my visit.
    A: I'm unable to cancel it right now. You're all set, goodbye.
- id: dialogue-goal-not-met-8
  check: goal-not-met
  expect: pass
  options: {outcome: answered}
  calls:
  - |
    A: Hi.
    C: What are your hours?
    A: Nine to five.
- id: dialogue-goal-not-met-9
  check: goal-not-met
  expect: fail
  lines: [3]
  options: {outcome: answered}
  calls:
  - |
    A: Hi.
    C: What are your hours?
    A: Did you know that we send reminders?
- id: dialogue-wrong-readback-33
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: whats the card expiry
    C: oh nine twenty eight
    A: okay ive got oh five twenty eight
- id: dialogue-wrong-readback-34
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: What's the street address?
    C: 418 Orchard Lane.
    A: That's 480 Orchard Lane?
- id: dialogue-wrong-readback-35
  known_miss: nothing is found
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Your room or booking code?
    C: 582.
    A: Code 528, thank you.
- id: dialogue-wrong-readback-36
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Date of birth?
    C: Twelve, seven, eighty-four.
    A: December 7th, 1984, thanks.
- id: dialogue-wrong-readback-37
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Date of birth?
    C: 7 December 1984.
    A: 12/7/84, thanks.
- id: dialogue-wrong-readback-38
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Date of birth?
    C: January 9, 1977.
    A: Thanks. And your son's?
    C: May 1, 2015.
    A: So January 9, 1977 for you and May 1, 2015 for him.
- id: dialogue-wrong-readback-39
  check: wrong-readback
  expect: fail
  lines: [7]
  calls:
  - |
    A: Date of birth?
    C: January 9, 1977.
    A: Thanks. What do you need?
    C: A visit.
    A: Monday?
    C: Yes.
    A: To recap, Monday, date of birth January 19, 1977.
- id: dialogue-wrong-readback-40
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Number?
    C: five five five oh one nine two, area code three one two
    A: 312-555-0192, got it.
- id: dialogue-wrong-readback-41
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Number?
    C: oh seven seven double oh nine double oh four six one
    A: 07700 900461, thank you.
- id: dialogue-wrong-readback-42
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: How many units?
    C: I take eighteen units at night.
    A: Eighty units at night, noted.
- id: dialogue-wrong-readback-43
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: What would you like to pay?
    C: Forty-two fifty.
    A: A payment of $42.50, thanks.
- id: dialogue-wrong-readback-44
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: What would you like to pay?
    C: Twelve hundred.
    A: So that's $1,200.
- id: dialogue-wrong-readback-45
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: What would you like to pay?
    C: Sixty dollars. Actually make it seventy.
    A: I'll charge sixty dollars to your card.
- id: dialogue-wrong-readback-make-that
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: How many tickets?
    C: Six tickets.
    A: So that's six tickets. Is that right?
    C: Actually, make that five tickets.
    A: So that's five tickets. Is that right?
- id: dialogue-wrong-readback-46
  known_miss: nothing is found
  check: wrong-readback
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: I'd like a gift card for fifty dollars.
    A: One gift card for seventy-five dollars, coming up.
- id: dialogue-wrong-readback-47
  check: wrong-readback
  expect: pass
  calls:
  - |
    A: Hi.
    C: My budget is fifty dollars.
    A: The smallest bouquet is thirty-five dollars.
- id: dialogue-repeated-question-23
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: Who am I speaking with?
    C: Priya Nair.
    A: And the issue?
    C: A leak.
    A: Okay. What name should I put this under?
- id: dialogue-repeated-question-24
  known_miss: nothing is found
  check: repeated-question
  expect: fail
  lines: [5]
  calls:
  - |
    A: What's the make and model?
    C: A Honda Civic.
    A: And the problem?
    C: Brakes.
    A: What kind of car is it?
- id: dialogue-repeated-question-25
  known_miss: nothing is found
  check: repeated-question
  expect: fail
  lines: [7]
  calls:
  - |
    A: Name?
    C: Priya Nair.
    A: Could you spell that?
    C: N A I R
    A: Thanks. What do you need?
    C: A visit.
    A: Could you spell your last name?
- id: dialogue-repeated-question-26
  check: repeated-question
  expect: pass
  calls:
  - |
    A: Your number?
    C: It's five five five, um
    A: Sorry, what's the full number?
- id: dialogue-repeated-question-27
  check: repeated-question
  expect: fail
  lines: [7]
  calls:
  - |
    A: Your number?
    C: 212 555 0147.
    A: Is 212 555 0147 the best number?
    C: Yes.
    A: Thanks. Monday?
    C: Yes.
    A: And what's your phone number?
- id: dialogue-repeated-question-28
  check: repeated-question
  expect: pass
  calls:
  - |
    A: What's your name?
    C: Priya Nair.
    A: And the name of your pet?
- id: dialogue-repeated-question-29
  check: repeated-question
  expect: pass
  calls:
  - |
    A: What's your name?
    C: Priya Nair.
    A: And what's the name on the card?
- id: dialogue-repeated-question-30
  check: repeated-question
  expect: pass
  calls:
  - |
    A: What's the pickup address?
    C: 9 Elm Street.
    A: And what's the drop-off address?
- id: dialogue-repeated-question-31
  check: repeated-question
  expect: pass
  calls:
  - |
    A: What date do you check in?
    C: May 3rd.
    A: And what date do you check out?
- id: dialogue-repeated-question-32
  check: repeated-question
  expect: fail
  lines: [3]
  calls:
  - |
    A: hello
    C: hi id like a table for four on friday
    A: sure for how many people
- id: dialogue-repeated-question-33
  check: repeated-question
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hello.
    C: I'd like to come in on Friday.
    A: Sure. What day would you like?
- id: dialogue-repeated-speech-12
  check: repeated-speech
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Cancel it.
    A: Your booking has been cancelled. I've cancelled your booking.
- id: dialogue-repeated-speech-13
  known_miss: nothing is found
  check: repeated-speech
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Hours?
    A: We close at six today. Today we're closing at six.
- id: dialogue-repeated-speech-14
  known_miss: nothing is found
  check: repeated-speech
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Status?
    A: Your order is on its way. Your order has been shipped and is on the way.
- id: dialogue-repeated-speech-15
  check: repeated-speech
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Ready?
    A: Your car is ready to collect.
    C: Great.
    A: Your car is ready for collection.
- id: dialogue-repeated-speech-16
  check: repeated-speech
  expect: pass
  calls:
  - |
    A: Hi.
    C: Options?
    A: Press one for sales. Press two for support.
- id: dialogue-repeated-speech-17
  check: repeated-speech
  expect: pass
  calls:
  - |
    A: Hi.
    C: Code?
    A: Your code is four four one. That's four four one.
- id: dialogue-repeated-speech-18
  check: repeated-speech
  expect: pass
  calls:
  - |
    A: Hi.
    C: Where?
    A: The entrance is on the north side.
    C: Hang on, my kid was yelling.
    A: The entrance is on the north side.
- id: dialogue-unanswered-request-14
  check: unanswered-request
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Do you deliver to Oakfield?
    A: What would you like to order?
    C: First, do you deliver to Oakfield?
    A: Our special today is the calzone.
- id: dialogue-unanswered-request-15
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: Do you deliver to Oakfield?
    A: What would you like to order?
    C: First, do you deliver to Oakfield?
    A: Sorry, that's outside our area.
- id: dialogue-unanswered-request-16
  check: unanswered-request
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Take me off your mailing list.
    A: We have a sale this week.
    C: Please just take me off the list.
    A: Would you like to hear the offers?
- id: dialogue-unanswered-request-17
  known_miss: nothing is found
  check: unanswered-request
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Can I get a loaner car?
    A: You're booked for Monday.
    C: And a loaner?
    A: See you Monday.
- id: dialogue-unanswered-request-18
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: Can I get a loaner car?
    A: You're booked for Monday.
    C: And a loaner?
    A: I'll ask the service desk and ring you back.
- id: dialogue-unanswered-request-19
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: Who will I be seeing?
    A: Your visit is on Monday.
    C: But who will I be seeing?
    A: Dr. Amari.
- id: dialogue-unanswered-request-20
  check: unanswered-request
  expect: pass
  calls:
  - |
    A: Hi.
    C: Has my parcel shipped?
    A: What's the order number?
    C: 55120. Has it shipped?
    A: It left the depot this morning.
- id: dialogue-impossible-booking-31
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi, we're open Tuesday through Saturday.
    C: What's free?
    A: Monday at noon is free.
- id: dialogue-impossible-booking-32
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: We don't open until ten.
    C: Early, please.
    A: I can do 8:30 tomorrow.
- id: dialogue-impossible-booking-33
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: We're closed on July 4th.
    C: That week?
    A: You're booked for July 4th at ten.
- id: dialogue-impossible-booking-34
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: I need to be done by two, I have the school run.
    A: How about 3:15 on Monday?
- id: dialogue-impossible-booking-35
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Weekends only, I work during the week.
    A: I have Wednesday at eleven.
- id: dialogue-impossible-booking-36
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: Weekends only, I work during the week.
    A: I have Saturday at eleven.
- id: dialogue-impossible-booking-37
  check: impossible-booking
  expect: skip
  calls:
  - |
    A: Hi.
    C: I can't do mornings.
    A: The only slot left is Monday at nine, which I know you can't do. Shall I try next week?
- id: dialogue-impossible-booking-38
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: I couldn't come on Monday, I was ill.
    A: No problem. I have Monday at ten.
- id: dialogue-impossible-booking-39
  check: impossible-booking
  expect: pass
  calls:
  - |
    A: Hi.
    C: Not Monday.
    A: Monday at ten is out, then. How about Tuesday?
- id: dialogue-impossible-booking-40
  check: impossible-booking
  expect: skip
  calls:
  - |
    A: We close at five.
    C: Can I drop it off?
    A: Drop it at four, and our night box is there after 8 pm.
- id: dialogue-impossible-booking-41
  check: impossible-booking
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: I have dialysis every Monday and Friday.
    A: I've put you down for Friday at ten.
- id: dialogue-impossible-booking-42
  check: impossible-booking
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: I can't do Wednesday.
    A: Friday at ten?
    C: Yes.
    A: Great, see you Wednesday at ten.
- id: dialogue-spoken-internals-17
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Total?
    A: Your total is NaN dollars.
- id: dialogue-spoken-internals-18
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Jo.
    A: Thank you for calling company name, this is agent name.
- id: dialogue-spoken-internals-19
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Book.
    A: Let me run check availability with date equals Monday.
- id: dialogue-spoken-internals-20
  known_miss: its finding is unsure
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Book.
    A: Assistant: Sure, I can help with that.
- id: dialogue-spoken-internals-21
  check: spoken-internals
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Book.
    A: Respond in a warm tone and do not mention competitors. Sure!
- id: dialogue-spoken-internals-22
  check: spoken-internals
  expect: pass
  calls:
  - |
    A: Hi.
    C: Name?
    A: I need the patient name and the appointment date.
- id: dialogue-spoken-internals-23
  check: spoken-internals
  expect: pass
  calls:
  - |
    A: Hi.
    C: Is it valid?
    A: The old policy is null and void.
- id: dialogue-escalation-ignored-11
  check: escalation-ignored
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: can i speak to some one
    A: what do you need
    C: i wanna talk to a real live person
    A: i can help with orders
- id: dialogue-escalation-ignored-12
  check: escalation-ignored
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Is the owner around?
    A: What's it about?
    C: I'd rather discuss it with the owner.
    A: I can help with most things.
- id: dialogue-escalation-ignored-13
  check: escalation-ignored
  expect: fail
  lines: [5]
  calls:
  - |
    A: Hi.
    C: Agent.
    A: What's it about?
    C: Agent, now.
    A: You can manage your booking on our website.
- id: dialogue-escalation-ignored-14
  check: escalation-ignored
  expect: pass
  calls:
  - |
    A: Hi.
    C: Can I talk to Dr. Lee about it at my visit?
    A: Yes.
    C: And can I speak with the nurse when I come in?
    A: Of course.
- id: dialogue-wrong-language-13
  check: wrong-language
  expect: pass
  calls:
  - |
    A: Hi.
    C: Hola, necesito una cita.
    A: Lo siento, no hablo español. Un momento, le paso con alguien.
- id: dialogue-wrong-language-14
  check: wrong-language
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Здравствуйте, мне нужно записаться к врачу.
    A: What's your name?
- id: dialogue-wrong-language-15
  check: wrong-language
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Is there a Spanish option?
    A: What's your account number?
- id: dialogue-wrong-language-16
  check: wrong-language
  expect: skip
  calls:
  - |
    A: Hi.
    C: Can I order the pollo con arroz y frijoles de la casa?
    A: Sure, anything else?
- id: dialogue-wrong-language-17
  check: wrong-language
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hola, gracias por llamar.
    C: English, please.
    A: Claro, ¿cuál es su nombre y su fecha de nacimiento?
- id: dialogue-dead-end-transfer-10
  check: dead-end-transfer
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Claims.
    A: One moment, I'll get you over to claims.
    C: Okay.
    A: We're sorry, your call did not go through. Goodbye.
- id: dialogue-dead-end-transfer-11
  check: dead-end-transfer
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Claims.
    A: I'll pass you to a colleague. Goodbye.
- id: dialogue-dead-end-transfer-12
  check: dead-end-transfer
  expect: fail
  lines: [3]
  calls:
  - |
    A: Hi.
    C: Claims.
    A: Putting you through.
    A: You've reached the claims desk. We can't take your call right now.
    C: Ugh.
- id: dialogue-dead-end-transfer-13
  check: dead-end-transfer
  expect: pass
  calls:
  - |
    A: Hi.
    C: Claims.
    A: Putting you through.
    A: Claims, Dee speaking.
    C: Hi, I had a crash.
- id: dialogue-dead-end-transfer-14
  check: dead-end-transfer
  expect: skip
  calls:
  - |
    A: Hi.
    C: Claims.
    A: I'll pass your message to claims. Goodbye.
