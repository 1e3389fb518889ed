# What is said at the edges of turns and calls.

murmur: ^((mm|mhm|sir|fine|no problem|hmm?|uh|huh|um|yeah|yes|yep|okay|right|sure|i see|got it|oh|alright|thanks|thank you) ?){1,3}$
hears_nothing:
  - "{asks_if_there}|^hello( hello)?$|(cant|cannot|not able to|unable to|dont) hear|(didnt|did not) hear (anything|a response|you)"
parting:
  - "{farewell}|(thanks|thank you) for (calling|your call)(?! ?\\S+ ~ how)|see you|talk (to you )?(soon|later)|end(ing)? (the|this) call|hang(ing)? up|call (us )?back"
business_is_done:
  - "{farewell}|thats (all|everything|it)|nothing else|^(okay |great |perfect )?(no )?(thanks|thank you)( \\S+){0,3}$"
