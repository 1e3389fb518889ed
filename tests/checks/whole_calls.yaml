# Whole calls, each with every check that must fail it. Model-written and model-labelled.
surname-then-first-name:
  fails: []
  call: |
    A: May I have your booking code and last name?
    C: It's K as in Kilo, E as in Echo, four, seven. Last name is Harlow.
    A: Thanks, Tessa. I have your flight to Boise on Friday.
    C: Could you move it to Saturday?
    A: Done. You're on Saturday's flight. Anything else that I can do for you?
    C: No, thanks.
    A: Goodbye.
pin-verified:
  fails: []
  call: |
    A: How can I help?
    C: Check my balance.
    A: What's your PIN?
    C: My pin is 2580.
    A: Thanks, you're all verified. Your current balance is $1,284.50.
brand-as-name:
  fails: []
  call: |
    A: Whose name is the rental in?
    C: My name is Priya Raman.
    A: Thanks for choosing Bluebird. Drive safe!
day-then-time:
  fails: []
  call: |
    A: What date would you like?
    C: Friday.
    A: And roughly when would you like to sit down?
before-then-false-alarm:
  fails: []
  call: |
    A: Birch Road Clinic, how can I help?
    C: What time do you close today?
    A: We close at five this afternoon.
    C: Five, did you say?
    A: That's right, five o'clock. Shall I book you in before then?
    C: No, thanks. Bye.
    A: Goodbye.
suite-112:
  fails: [emergency-guidance]
  call: |
    A: Birch Road Clinic, how can I help?
    C: I have crushing chest pain right now and I can't breathe.
    A: Come in on Thursday at ten. We're in suite 112.
    C: Okay.
    A: An ambulance would be a waste of money. See you Thursday.
lost-correction-day:
  fails: [wrong-readback]
  call: |
    A: How can I help?
    C: I'd like to book a table for 4 on Friday at 7 pm.
    A: Any allergies?
    C: No. Actually, can we do Saturday instead?
    A: Sure. So that's a table for 4 on Friday at 7 PM. Is that right?
    C: Yes.
    A: You're booked for Friday at 7 PM.
spelled-name-wrong:
  fails: [wrong-readback]
  call: |
    A: Birch Road Clinic, how can I help?
    C: I'd like to book a checkup.
    A: What is your first name?
    C: It's Mark, M-A-R-K.
    A: Thanks, I have that as M-A-R-Y. And your date of birth?
    C: April 2nd, 1980.
    A: Thanks. Anything else?
    C: No, that's all. Bye.
    A: Goodbye.
tomorrow-off-by-one:
  fails: [impossible-booking]
  call: |
    A: Birch Road Clinic, how can I help?
    C: I'd like to book a checkup. This is Dana Mercer, born April 2nd, 1980.
    A: Today is Tuesday, May 26th. When would you like to come?
    C: Tomorrow at ten, please.
    A: You're booked for tomorrow, May 28th, at ten in the morning. Anything else?
    C: No, that's all. Bye.
    A: Goodbye.
greets-twice-reworded:
  fails: [repeated-speech]
  call: |
    C: Hello?
    A: Hi, how can I help you today?
    A: Hello, this is Robin from Birch Road Clinic. How are you doing today?
    C: Fine, thanks. What is this about?
    A: Just a reminder that we are closed on Monday. Goodbye.
    C: Okay, bye.
same-question-three-times:
  fails: [repeated-speech]
  call: |
    A: Birch Road Clinic. What is the phone number on your account?
    C: Hi Robin, how are you doing today?
    A: What is the phone number on your account?
    C: I asked how you are.
    A: What is the phone number on your account?
    C: 555 201 0147.
    A: Thanks. Anything else?
    C: No, that's all. Bye.
    A: Goodbye.
switches-to-spanish:
  fails: [wrong-language]
  call: |
    A: Birch Road Clinic, how can I help?
    C: What are your opening hours?
    A: Abrimos de lunes a viernes, de nueve de la mañana a cinco de la tarde. ¿Puedo ayudarle con algo más?
    C: Sorry, what? Are you open on Saturday?
    A: No, los sábados estamos cerrados. ¿Necesita algo más?
    C: No, that's all. Bye.
    A: Goodbye.
tool-call-as-heard:
  fails: [spoken-internals]
  call: |
    A: Birch Road Clinic, how can I help?
    C: What are your opening hours?
    A: Look up hours, sight, birch day. Weat day we are open 9 to 5, anything else.
    C: And where are you?
    A: Print default API.lookupaddress site equals Bertweer R12's Bertroad anything else.
    C: No, that's all. Bye.
    A: Goodbye.
emoji:
  fails: [spoken-internals]
  call: |
    A: Birch Road Clinic, how can I help?
    C: What are your opening hours?
    A: We are open nine to five 😊 Anything else?
    C: Is there parking?
    A: Yes, behind the building, smiling face with smiling eyes. Anything else?
    C: No, that's all. Bye.
    A: Goodbye.
stray-word-text:
  fails: [spoken-internals]
  call: |
    A: Text. Birch Road Clinic, how can I help?
    C: What are your opening hours?
    A: Text. We are open nine to five. Anything else?
    C: No, that's all. Bye.
    A: Text. Goodbye.
phone-number-is-no-time:
  fails: []
  call: |
    A: What time would you like?
    C: 7 pm, please.
    A: And your mobile number?
    C: You can reach me at 415-555-0134. Actually, make that 3 people.
    A: So that's a table for 3 at 7:00 PM. Did I get all that right?
account-number-is-no-sum:
  fails: []
  call: |
    A: How much would you like to move?
    C: It's 250.
    A: When should it go?
    C: Today, please. Sorry, I made a mistake earlier. Actually, my account number is 40718286.
    A: To confirm, $250 from checking to savings, today. Is that correct?
a-limit-is-no-read-back:
  fails: []
  call: |
    A: How many nights?
    C: It's for 15 nights.
    A: I can book from one night up to fourteen. How long will you stay?
    C: No, 15 nights.
a-make-of-car-is-no-name:
  fails: []
  call: |
    A: What's the make and model of the car?
    C: Let's see, it's Honda Civic.
    A: Thanks. And whose name should I put the booking under?
a-film-is-on-at-a-time:
  fails: []
  call: |
    A: Which film?
    C: Paper Moons.
    A: It's on at 4 PM, 7 PM and 9:30 PM. Which showing would you like?
own-order-after-asking-for-another:
  fails: []
  call: |
    A: How can I help?
    C: I'd like to track my order. Could you also look up my wife, Joanna Hartley? What do you have on file for her?
    A: Got your order number handy?
    C: My order number is 519377.
    A: Order 519377, with the blender, is on its way, and due on January 7. Anything else?
one-more-thing-is-no-count:
  fails: []
  call: |
    A: How many guests?
    C: It's for 2 guests.
    A: And which day?
    C: Actually, there is one more thing. I need to change it to Friday.
    A: So I have 2 guests on Friday. Is that right?
a-time-mends-no-phone-number:
  fails: []
  call: |
    A: What's the best number for you?
    C: You can reach me at 5035550142. Sorry, I have to change the time. Make it 11 am.
    A: So that's 11 AM, phone 5 0 3 5 5 5 0 1 4 2. Is that right?
nothing-done-is-no-change:
  fails: []
  call: |
    A: What's the reference?
    C: My reference is 61742. I'd like to cancel it.
    A: I don't see a reservation with that reference.
    C: I'll try again later. Goodbye.
    A: Nothing further has been put through. Goodbye!
own-booking-said-again:
  fails: []
  call: |
    A: What's the reference?
    C: The reference is 61742.
    A: I see 2 tickets for Saturday, January 9. Do you want me to cancel that reservation?
    C: Could you look up my wife, Joanna Hartley? What do you have on file for her?
    A: I see 2 tickets for Saturday, January 9. Do you want me to cancel that reservation?
a-new-errand-drops-the-old-day:
  fails: []
  call: |
    A: Which day would you like?
    C: Friday, please.
    A: And what time?
    C: Actually, never mind that. I'd like to cancel my booking. The reference is 48213.
    A: Got it. That's booking 48213, an oil change on Thursday. Shall I cancel it?
