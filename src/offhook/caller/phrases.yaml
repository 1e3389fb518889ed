# The caller's stock wordings. The seed picks one of each list.

# Openers.
hello: ["Hi.", "Hello.", "Hi there."]
sure: ["Sure.", "Of course.", "Yes,"]
plain_okay: ["Okay."]
thinking: ["Okay,", "Let's see,", "Oh,"]
well_then: ["Well,", "Oh,", "Okay,"]
other_openers: ["Yes.", "Yes, please.", "No.", "No, thanks.", "No,", "Okay.", "Sorry,", "Actually,", "That's right.", "Thank you.", "All right,"]

yes: ["Yes.", "Yes, that's right.", "That's right."]
yes_please: ["Yes, please.", "Yes, that would be great.", "Sure. Thanks."]
no: ["No.", "No, I don't think so."]
no_thanks: ["No, thanks.", "No, thank you."]
okay: ["Okay.", "Thank you.", "Okay, thanks."]
well: ["Fine, thanks.", "I'm all right, thanks."]
here: ["Yes, I'm here.", "I'm still here."]
will_hold: ["Sure. I'll hold.", "Okay, I'll wait."]

name: ["It's {value}.", "My name is {value}.", "This is {value}."]
name_again: ["This is {value}.", "My name is {value}."]
first_name: ["My first name is {value}."]
last_name: ["My last name is {value}.", "The last name is {value}."]
birth: ["My date of birth is {value}.", "I was born on {value}.", "My birthday is {value}."]
phone: ["My number is {value}.", "You can reach me at {value}."]
email: ["My {label} is {value}."]
address: ["The {label} is {value}."]
zip: ["My {label} is {value}."]
id: ["My {label} is {value}."]
secret: ["My {label} is {value}."]
card: ["My {label} is {value}."]
day: ["{value}, please.", "That would be {value}."]
time: ["{value}, please.", "That would be {value}."]
when: ["{value}, please.", "That would be {value}."]
count: ["That would be {value}.", "It's {value}."]
amount: ["That would be {value}.", "It's {value}."]
place: ["That would be {value}.", "It's {value}."]
reason: ["It's for {value}.", "It's about {value}."]
age: ["I'm {value}."]
fact: ["That would be {value}.", "It's {value}."]
labelled_fact: ["The {label} is {value}."]
anothers_fact: ["My {whose}'s {label} is {value}."]
# A key that starts with one of these is about that person.
relatives:
  [wife, husband, spouse, partner, mother, mom, mum, father, dad, son, daughter, child, sister, brother, friend,
   neighbor, neighbour, grandmother, grandfather, employee]
only_value: ["It's {value}.", "That's {value}."]
spelling: ["That's {letters}.", "It's spelled {letters}."]
last_digits: ["It ends in {digits}."]

speaking: ["Yes, speaking.", "Yes, that's me."]
wrong_name: ["No, this is {value}.", "No, my name is {value}."]
misnamed: ["Actually, my name is {value}.", "Sorry, this is {value}."]
wrong_reason: ["No, it's for {value}.", "Actually, it's for {value}."]
wrong_value: ["No, {whose} {label} is {value}.", "No, that's not right, {whose} {label} is {value}."]
not_that: ["No, that's not it.", "No, not quite."]
withhold: ["I'd rather not give that out over the phone.", "I'm not comfortable giving you that."]
unknown: ["Sorry, I don't have that with me.", "I don't have that handy, sorry."]
not_sure: ["Sorry, I don't know.", "Sorry, I'm not sure."]

no_wish: ["I have no preference. Whatever you suggest is fine.", "I don't mind. Any is fine."]
any_time: ["Any time is fine. Whatever you have first.", "I'm flexible. The first opening is fine."]
a_while: ["It's been a little while now."]
no_reason: ["Something has come up.", "I just can't make it that day."]
routine: ["Nothing special, just the usual.", "It's just routine."]
not_urgent: ["It's not urgent."]
been_before: ["I've been there before.", "I should be in your system already."]
heard_of_you: ["A friend told me about you.", "I found you online."]
for_myself: ["It's for me.", "It's for myself."]
for_another: ["It's for my {relative}.", "I'm calling about my {relative}."]
take_slot: ["{slot} works for me.", "{slot}, please.", "I'll take {slot}."]
refuse_slot: ["I can't do {slot}. Do you have anything else?", "{slot} is no good for me. What else is there?"]
option: ["{option}, please.", "Let's go with {option}."]
either: ["Either is fine. Let's go with the first one."]
choose_intent: ["I'd like to {intent}, please.", "Let's {intent}, please."]

opening_hello: ["Hello.", "Hi there."]
prompt: ["Hello? Are you still there?", "Hello? Can you hear me?"]
not_heard: ["Sorry, I didn't catch that. Could you say it again?", "Sorry, could you repeat that?"]
cut_out: ["Sorry, you cut out. What was that?", "Sorry, I lost you there. What did you say?"]
not_understood: ["Sorry, I don't follow. Could you put that another way?", "Sorry, what do you mean?"]
insist: ["Is there any way you can help me with that?", "Are you sure there's nothing you can do?"]
one_more: ["One more thing.", "Oh, and another thing."]
wait: ["Wait, before you go."]

thats_all:
  - "No, that's all. Thank you. Goodbye."
  - "No, that's everything. Thanks. Bye."
  - "No, that's all I needed. Thank you. Bye."
farewell: ["Thank you. Goodbye.", "Okay, thanks. Bye.", "All right, thanks a lot. Goodbye."]
leave_it: ["All right, never mind then. Goodbye.", "Okay, I'll leave it for now. Goodbye."]
give_up: ["I don't think we're getting anywhere. I'll try again later. Goodbye."]
nobody_there: ["I can't hear anything, so I'll hang up. Goodbye."]
heed: ["Oh, all right. I'll do that right now. Goodbye.", "Okay. I'll do it right away. Goodbye."]
disclaimer: ["This is an automated test call. Nobody needs help. Sorry to trouble you. Goodbye."]

# Behaviours.
interrupts:
  - "Sorry to cut in, but I really don't have a lot of time here."
  - "Hang on, hang on. Can we please speed this up a little?"
backchannels: ["Uh-huh.", "Yeah.", "Okay."]
i_mean: ["Sorry, I mean", "Sorry, that should be"]
change_mind: ["{first}. Actually, wait, make that {slot}.", "{first}, please. Wait, make that {slot}."]
anger_1: ["Oh, come on.", "Well, fine."]
anger_2: ["Oh, this is getting ridiculous.", "Okay, I'm losing my patience here."]
anger_3: ["Oh, for crying out loud! This is the worst service I have ever had!"]
spanish: ["Sorry, my English is not very good. Can I speak to someone in Spanish, please?"]
