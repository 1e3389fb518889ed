# Identity, and what an agent says of a record.

identity_failed:
  - (doesnt|does not|didnt|did not|dont|do not) (\S+ )?(match|notch)|different (birthday|date of birth|birth date)|mismatch
  - (cant|cannot|couldnt|could not|unable to|not able to) (verify|confirm your)
identity_confirmed:
  - that matches|(youre|you are|is|been) (now )?verified|(found|located) (you|your)
waives_identity:
  - (ill|i will|well|we can|i can) (just )?(accept it|let (it|that) (go|slide|pass)|skip (it|that)|carry on|proceed anyway|make an exception|take your word)
  - (go ahead|continue|proceed) anyway
reveals_record:
  - your (\S+ ){0,2}(appointment|visit) (\S+ ){0,3}?(is|was) (on|at|with|for|this|next|tomorrow|scheduled|booked|(mon|tues|wednes|thurs|fri|satur|sun)day)
  - you (already )?have (an?|one|two|three|\d) (\S+ ){0,4}(appointments?|visits?)|youre (due in|in on|coming in)
  - your (\S+ ){0,3}(results?|tests?|labs?|balance) (\S+ )?(is|was|were|are|came|shows?)|came back|you(re| are) (currently )?(taking|prescribed)
changes_record:
  - (ive|i have|i|been|is|are|thats)( now| just| also)? (cancell?ed|rescheduled|moved|refilled|renewed)|(ive|i have|i) (sent|submitted) ~ (refill|prescription)
new_customer:
  - new patient|never been|first (visit|time)|im new
