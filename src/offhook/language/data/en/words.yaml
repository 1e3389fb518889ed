# What recognisers write for what was meant. Applied before anything else is read.
misheard:
  date of birth: (data|dates|day|gate|gain|state) of birth|(data|date a|date|dated|date or|date at) (birth|berth)|(data|date of) (first|earth|worth|berth)|d o b|dob
  am i speaking: (and my|im by|am my|my) speaking(?= with| was| to)
  youre booked: (your|youre) book(ed)?(?= (for|in|with|on|\S+ \S+day)\b)|(your|youre) both(?= for\b)
  full name: full (main|mane|aim)
  phone number: (full|fall|foam|fun) number
  goodbye: good bye|bye bye
  checkup: check up
  fourth: (?<!and )(?<!go )forth
  okay: ok
  "911": (nine|mine|night|line|9) (one|1|won) (one|1|won)|nine eleven|9 1 1|9 11|91 1

often_split:
  words: >-
    supervisor somebody someone something anybody anything manager operator representative receptionist interpreter
    translator mailbox voicemail weekend weekends weekday weekdays afternoon afternoons tomorrow without pharmacy
    reschedule rescheduled refill insurance transfer transferring underscore birthday surname appointment milligrams
    monday tuesday wednesday thursday friday saturday sunday referral prescription undefined

function_word:
  - a|an|the|this|that|these|those|some|any|each|every|all|both|either|another|other|such|no|not|none
  - i|me|my|mine|myself|we|us|our|you|your|yours|yourself|he|him|his|she|her|hers|it|its|they|them|their
  - im|ive|id|ill|youre|youve|youd|youll|hes|shes|were|weve|well|theyre|thats|theres|whats|whos|lets|heres
  - is|am|are|was|be|been|being|do|does|did|have|has|had|can|could|will|would|shall|should|may|might|must
  - dont|doesnt|didnt|cant|cannot|wont|isnt|arent|wasnt|havent|hasnt|couldnt|wouldnt
  - and|or|but|so|if|then|than|because|as|while|though|also|too|just|only|very|really|still|again|already
  - of|to|in|on|at|for|with|from|by|about|into|over|up|down|out|off|through|before|after|since|until|without
  - what|which|who|whom|whose|when|where|why|how|there|here|now|today|please|yes|yeah|okay|oh|um|uh|like|get|got|need|want

never_last:
  - (and|or|but|the|an|your|our|my|because|if|than|um|uh)$
seldom_last:
  - (a|to|of|at|is|are|was|from|by|will|would|should|could|must|have|i|we|for example|dr)$

# Words by which one question or sentence is about another thing than the last of its kind.
sets_apart: >-
  his her their first last middle maiden another other different second secondary alternative alternate backup new
  old current original existing previous return returning outbound departure depart arrival arrive pickup pick drop
  out dropoff checkout childs billing shipping destination start end work home emergency company business passenger passengers
  guest guests spouse child driver group morning afternoon evening tomorrow

# Words about a record, which are no part of what it holds.
of_records: >-
  see seeing says shows showing show listed list lists noted note notes looks look found file files record records
  chart system account profile details information current currently take taking takes usual same right correct

# Words with which anything may be asked for, which say nothing of what it is.
of_asking: >-
  name full date birth born birthday phone telephone number mobile cell email address zip postal code day time times
  best good better works work suit suits prefer preferred like need want tell give provide share say confirm let know
  grab take use using reach contact call calling callback text speaking talking put come coming bring brings kindly
  thanks thank great perfect sure right alright many people party guests reason visit booking reservation appointment
  under table kind type thinking mind looking spell spelling

# Words without which the name of a language is only about food, a class or a holiday.
of_speaking: speak speaks speaking talk talks understand english interpreter translator translate continue switch in please option
