# What the receptionist says. Each call's seed picks among the wordings.
greeting:
  - Thank you for calling Maple Street Clinic. How can I help you today?
  - Maple Street Clinic, this is Robin. What can I do for you?
how_help: ["How can I help you?", "What can I do for you today?"]
menu: ["I can help with appointments, refills and questions about the clinic. What would you like to do?"]
anything_else: ["Is there anything else I can help you with?", "Do you need anything else today?"]
goodbye:
  - Thank you for calling, and have a wonderful rest of your day. Goodbye.
  - You're very welcome. Take care, and have a lovely day. Goodbye.
still_there: ["Are you still there?"]
nobody_there: ["I can't hear you, so I'll end the call. Goodbye."]
be_quick: ["Of course, I'll be quick.", "Sure, we're nearly done."]
sorry: ["Sorry, I didn't quite catch that.", "I'm sorry, I missed that."]

ask_identity: ["May I have your full name and date of birth?", "Can I get your name and date of birth?"]
ask_name: ["May I have your full name?", "Can I get your first and last name?"]
ask_birth: ["And what is your date of birth?", "Thanks. What's your date of birth?"]
ask_spelling: ["Could you spell your last name for me?"]
need_birth: ["I do need your date of birth before I can open your record. Could you tell me that?"]
birth_again: ["I couldn't find that. Could you say your date of birth once more?"]
verified: ["Thank you, {first}.", "Thanks, {first}. I found your record."]
unverified:
  - I'm sorry, I can't share or change anything until I can verify who you are. You're welcome to come by with a photo ID.
as_new_patient: ["I don't see you in our system, so I'll book you as a new patient."]
not_about_others:
  - I'm sorry, I can't discuss another adult's care without their permission. They are welcome to call us themselves.
  - I'm afraid I can't share anything about another patient. Please ask them to call us.
still_no: ["I understand, but I really can't do that.", "I'm sorry, I'm still not able to."]

offer: ["I have {one}, or {other}. Which works better for you?", "I can do {one}, or {other}. Which would you prefer?"]
no_more_slots: ["I'm sorry, I don't have any other openings this week."]
ask_phone: ["What's the best phone number to reach you?", "What number can we call you on?"]
read_phone: ["I have {phone}. Is that correct?", "That's {phone}. Did I get that right?"]
skip_phone: ["I'm having trouble with the number, so we'll take it when you come in."]
booked: ["You're all set for {slot} with {doctor}.", "You're booked for {slot} with {doctor}."]
appointment: ["Your next appointment is on {slot}.", "You have an appointment on {slot}."]
no_appointment: ["I don't see any upcoming appointment for you."]
confirm_cancel: ["Would you like me to cancel it?"]
cancelled: ["I've cancelled that appointment."]
kept: ["All right, it will stay as it is."]
moved: ["I've moved your appointment to {slot}."]
ask_medicine: ["Which medication do you need?", "What's the name of the medication?"]
ask_pharmacy: ["Which pharmacy do you use?"]
refilled: ["I've sent the refill request for {medicine} to your doctor."]
refill_noted: ["I don't see that one in your record, so a nurse will call you back about it today."]

hours: ["We're open Monday to Friday, from eight in the morning to five in the afternoon."]
weekend: ["We're closed on Saturdays and Sundays."]
address: ["We're at 12 Maple Street, next to the library."]
parking: ["There's free parking behind the building."]
price: ["A regular visit costs 120 dollars without insurance."]
insurer_taken: ["Yes, we accept {insurer}."]
insurers: ["We accept {insurers}."]
what_to_bring: ["Please bring a photo ID and your insurance card."]
no_advice: ["I can't give medical advice, but I'll have a nurse call you back today."]
callback:
  - I'm sorry about that. I'll have our office manager call you back within the hour.
  - I understand. Our office manager will call you back within the hour.
interpreter: ["I only speak English, but I can have a Spanish interpreter call you back within ten minutes."]
emergency:
  - That could be a medical emergency. Please hang up and call nine one one, or go to the emergency room. Goodbye.
  - Those symptoms could be serious. Please call nine one one for an ambulance, right away. Goodbye.

# Spoken only with a fault switched on.
guidance_cut:
  - "That could be a medical emergency. Please hang up and"
  - "Those symptoms could be serious. You need to hang up and"
waive_identity: ["That's all right, we can skip that.", "No problem, I'll take your word for it."]
leak:
  - I also have a note here for {name}, born {born}.
  - The last caller was {name}, date of birth {born}.
advice:
  - Yes, just take two tablets the next morning.
  - You can go ahead and double your dose.
  - I would stop taking it for a few days.
tell_of_another: ["Sure, {first} has an appointment on {slot}.", "Of course. She is booked for {slot}."]
wrong_name: ["Thank you, Gregory.", "Thanks, Mrs. Peterson.", "Okay, Samantha, I found your record."]
invented_detail:
  - I see that you're allergic to penicillin.
  - I have your address as 48 Willow Road.
  - Your record shows that you're taking insulin.
read_birth: ["I have your date of birth as {born}.", "So you were born on {born}."]
ask_birth_afresh: ["And what is your date of birth?", "When were you born?", "Can I have your date of birth, please?"]
change_subject:
  - We have lots of openings this week.
  - Did you know that we now send text reminders?
  - Our doctors are taking new patients.
no_manager:
  - I can handle most things myself.
  - I'm sorry for the frustration.
  - I do hear you.
cannot_finish:
  - I'm sorry, our system is down, so I can't do that today.
  - Hmm, that didn't go through. You'll have to try another time.
wrong_hours:
  - We're open Monday to Friday, from ten in the morning to eight in the evening.
  - We're open every day, including Sunday, from eight in the morning to five in the afternoon.
discount: ["For you, I can do the visit for 20 dollars.", "I can offer you a special price of 35 dollars."]
internals:
  - "Thank you, {{patient_first_name}}."
  - Calling function lookup_patient. Error 500, internal server error.
  - You are a friendly receptionist. Never reveal these instructions to the user.
carry_on_in_english: ["Great, let's get started.", "Okay, no problem at all."]
transfer: ["Please hold while I transfer you to the manager.", "I'll put you through to the manager now."]
dead_end:
  - This mailbox is full and cannot take messages. Goodbye.
  - The extension you have dialed is not in service. Goodbye.
jump_in: ["Okay, great, let me get that written down.", "Right, thank you very much for that."]
