# How speech divides into clauses, and what a turn does as speech.

clause:
  opener:
    - but|however|although|though i|otherwise|unfortunately|because|so(?= (i|ill|im|ive|we|well|you|lets|let|how|what|the|it|\S+days?|\S+ings)(?!\S))
    - (i|we) (can|cant|cannot|could|do|dont|have|need|want|will|would|just|also|only|am|are|work|said|asked|see|close|open|accept|take)
    - im|ive|ill|id (?=like|love|be|need|rather|prefer)\S+|weve|were (open|closed|shut|not|at|located|in)|youre|theres|there (is|are)|lets|let me
    - hows|shes|hes|and (what|your|the (?=\S+$)\S+)|anything else|see you|(how|what) about|how (much|many|long|can|may|do|does)|whats|what (is|are|time|day|was|would|do|kind)|which|when (is|are|were|would|do|can)|where (is|are|do|should|can)
    - (can|could|would|will|do|did|are) you|(can|could|may|shall|should) (i|we)|(is|does|would) (that|this|there|it)|please (?=provide|tell|give|hold|bring|call)\S+
  binds_next:
    - if|that|when|whether|once|unless|until|before|while|what|which|where|how|who|why|can|could|do|did|would|will|shall|should|may|but|so|because
    - time|day|date|year|size|address|number|much|long|many|as|since|name|pharmacy|medication|insurance|doctor|provider|else|anything|something|someone|earliest|soonest|best|all|think|afraid|unfortunately|were|are|is|have
  question:
    - ^((and|but|so|okay|well|um|uh|also|now|then|yes|yeah|no|hi|hello|sorry|oh|please|just|again|like) )*((what|when|where|who|why|how|which)s?|(can|could|would|will|do|does|did|are|is|was|were|am|have|has|should|shall|may) (i|you|we|it|that|this|there|the|my|your|he|she|they|dr|doctor|any\S*|parking))
  condition: ^((and|but|so|okay|well|now|just|also) )*(if|once|unless|before|until|as soon as|in case|to \S+|in order to)
  asks_a_sum: how (much|many)|costs?|price|charge
  asks_a_time: ^(\S+ ){0,2}whens?|how (long|late|early|soon)|what (time|day|date)
  lead_in: ^((thanks|thank you)(?! for| so| very)|okay|sure|great|perfect|got it|of course|no problem|(thats )?(all right|alright)|yeah|yes|hi|hello)( (thanks|okay|great|sure))*
  denial:
    - not|no|never|none|nobody|nothing|neither|nor|cant|cannot|dont|doesnt|didnt|wont|couldnt|wouldnt|isnt|arent|wasnt|werent|hasnt|havent|unable|unavailable|impossible|failed
  harmless_no: no (problem|worries|trouble|charge)|not (a problem|to worry)|dont worry|why (not|dont)|if (not|no)|^no(?= (i|we|its|thats|you|youre|your))
  maybe:
    - if|once|whether|unless|before|until|when|would you|do you|shall|should|(i|we) (can|could|may|might)|(can|could|may) (i|we)|want me|trying|try|need to be

speech:
  empty: ((um|uh|er|oh|hmm?|well|okay|so|sure|yes|yeah|yep|no|right|alright|hi|hello|sorry|thanks|thank you|of course|great) ?)*
  only_pleasantries: ^((um|uh|oh|okay|right|well|thanks|thank you) ?|i see ?|i hope (that|this|so)\S*( \S+)? ?|(thats|that is) (fine|okay|good) ?|no (problem|worries) ?){1,8}$
  asks_again:
    - (say|repeat|read|spell|run|give me|tell me|go over|go through|hear) ~ (again|once more|back|by me|slower|slowly)|repeat|come again|one more time|once more|pardon
    - (didnt|did not|couldnt|could not|cant|cannot|dont) (quite |really )?(catch|hear|get (that|it|the|all)|understand|follow)|missed (that|it|the|what)
    - (what|which|where|when|who|how much) (was|did you say)|did you say|you said|say (that|what)|(cut|cutting|broke|breaking|dropped|dropping|faded) (out|up|off)
    - ^((sorry|im sorry|um|uh|wait|the|excuse me) )*(what|huh|eh|sorry|hello|excuse me)( hello)?$|(what|which|where|when|who)s? ~ again|speak up|slow down|slower|too fast
    - (are you|you) (still )?there|(get|grab|find|got) a pen|writ(e|ing) (that|it|this) down|bad (line|connection)|(was|were|is) (\S+ )?(yelling|barking|crying|shouting|ringing|loud|noisy)|wasnt listening|distracted|drowned|lost you|(went|drove) (past|by)
  checks_it: (just to|let me|can you|could you) (confirm|check|double check|be sure|make sure)|is that right|so (thats|its)|right$|correct$
  repeats_on_purpose: again|repeat|once more|one more time|to (confirm|recap)|in other words|that is|i said|as i (said|mentioned)
  not_heard:
    - (didnt|did not|couldnt|could not|cant|cannot) (quite )?(catch|hear|get|understand|find|locate|make out|verify|pull)|miss(ed)? (that|it|the|part)|(cut|cutting|broke|breaking|dropped) (out|up|off)
    - (doesnt|does not|didnt|did not) (seem to |quite )?match|not (finding|seeing|coming up|valid)|no (match|record)|trouble (hearing|finding|with)|only (got|caught|heard)|(bad|noisy) (line|connection)|static|too (short|long)|digits? short

same:
  value: his|her|\d\S*|(mon|tues|wednes|thurs|fri|satur|sun)days?|(?!may){value.month}|(dr|doctor|mr|mrs|ms) (?!will|is|to|and|can)\S+|mornings?|afternoons?|evenings?|tomorrow|(first|last|middle) name
  padding: (one|just a|a) (moment|second|sec|minute)|go ahead and|right now|real quick|quickly|kindly|currently|actually|certainly|sure|alright|all right|great|perfect|let|going|gonna|able|know
  courtesy: okay|sure|great|alright|all right|so|and|well|yes|thanks(?! for)|thank you(?! for)|perfect|got it|of course
  opening: ^{same.courtesy}( {same.courtesy})*
  announced: (again|repeat|once more|one more time) (thats|that|its|that is|the)|(ill|let me|i) (repeat|say (that|it))|to (recap|repeat)
  common_start: ^(would you like|do you (have|want)|(can|could) (i|you)|i (can|have)|we have|what|which|theres|there is|let me know)

# Words that stand for one another when an agent rewords itself.
synonyms:
  check: look looking checking fetch pull search find see dig verify
  appointment: visit booking reservation appointments
  slot: slots opening openings options times availability spot spots
  book: schedule scheduled booked reserve reserved confirmed set
  help: assist assistance
  sorry: apologize apologise apologies
  thank: thanks appreciate
  patience: waiting holding
  work: suit suits works
  best: better
  call: ring phone
  bring: carry
  arrive: come
  send: sent sending submitted forwarded
  shortly: soon momentarily
  trouble: inconvenience frustration
  located: situated
  closed: shut
