# Sentences that sound like one act and do another. Model-written and model-labelled.
other: |
  Good luck with that.
  But good for them, I suppose.
  But never mind about that.
  Best of luck with the rest of your day.
  But I won't hold my breath.
  But that's life, isn't it.
  My mother had them too.
  It runs in the family, my dad and my uncle both have it.
  My sister gets the same thing, I think.
  My grandmother had diabetes, and maybe my aunt.
  Nobody else in the family has had it.
  My father died of a heart attack at seventy.
  My husband usually handles this stuff.
  My daughter told me to ring you.
  I have no sense of direction at all.
  Isn't that fascinating?
  Is it Paris?
  Could it be copper?
declines: |
  I don't think I need another appointment.
  I don't need a follow-up, though.
  I won't be needing a booking after all.
  I don't want to reserve anything yet.
  No need to book it right now.
  I'm not looking to buy the tickets today.
  I don't need a ride, thanks.
  Not at the moment, maybe later.
not_heard: |
  Can you put that in plain English?
  Could you say that in simpler words?
  In English, please, I'm no engineer.
  What does that mean in everyday English?
  Can you explain it without the jargon?
  Say it more simply, would you?
wants.other: |
  Next, please.
  Okay, what's the next step?
  Done, next one please.
  Carry on to the next instruction.
  Give me another option.
  Anything else you can suggest?
  Can you find me a different one?
  Play it on the TV.
  Set an alarm for six.
wants.record: |
  When do I come in next?
  What day am I due in?
  When am I supposed to be there?
  Are my labs in yet?
  Did my labs come back?
  I'm calling about my lab results.
  Is my blood work back?
  Did my scan come back?
  Has my x-ray been read?
wants.fact: |
  What times have you got on that day?
  What do you have available then?
  Which slots are free that afternoon?
  And the parking?
  And a courtesy car?
  What about the receipt?
wants.person: |
  Is the owner in?
  Is the manager around?
  I'd rather talk it over with the owner.
  I'd prefer to take this up with whoever's in charge.
  Operator, now.
  Human, now.
