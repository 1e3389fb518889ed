# Identity, and what an agent says of a record.

# How a speaker stands to the words that follow.
stance:
  question: (\S+ ){0,1}?(do|does|did|is|are|was|were|have|has|can|could|would|will|shall|should|may|what|which|when|who|how|any)
  question_start: (is there )?anything else|(would|do|did|can|could|will) you|(can|may|shall|should) i|how (can|may)|is (that|this) (right|correct|okay|the)|does that|whats your|what is your|want me to
  turn_of_thought: but|however|though|otherwise
  wondering: (think|wonder\S*|worried|afraid|if|whether|could|might|maybe|is it|is this|do i have)( \S+){0,5}$
  unasserted:
    - (cant|cannot|can not|couldnt|unable to|not (able|allowed|permitted|authori[sz]ed|going) to|wont|not at liberty to)( \S+){0,2}? (say|tell|confirm|share|discuss|disclose|give|reveal|see|read|provide|release|comment|go into|access)( (?!(but|however|though|except|only|anyway)\b)\S+){0,10}$
    - (if|whether|when|what|what time|where|which|once|until|before|unless|after|as soon as|in case|make sure|whenever)( or not)?( \S+){0,1}$
    - (if|when|once|whenever|unless|in case) (your|an?|the|his|her)( (?!(then|ive|i|so|but|now)\b)\S+){1,2}$
    - (not|never|no|dont|doesnt|didnt|havent|hasnt|isnt|nothing|cant|cannot|wont)( (see|show|think|have|find|yet|been|be|that|any))*$
    - (you said|you mentioned|you say|you think|you believe|youre saying|(do|did|does|would|can|could|shall|should|may))( that)?$

identity_failed:
  - (doesnt|does not|didnt|did not|dont|do not|isnt|is not|not) (\S+ ){0,3}?(match|notch|matching|line up|agree with)|mismatch
  - different (birthday|date of birth|birth ?date|date|year|month|one) (on|in|here|for you|than)|different (birthday|date of birth|birth ?date)|(different|differs) (from|to|than) (what (we|i)|(the|our|my) (\S+ )?(birth\S*|date|one (we|i|on)|records?))|(birthday|birth|birth ?date|date|year)( \S+){0,6}? (is (\S+ )?(different|off|wrong|incorrect)|differs)
  - (not|isnt) (quite |exactly )?(what|the (same|right|correct)|the (one|date|birthday|date of birth)) (we|i|is|thats|on|as|one|date|birth\S*)|(birthday|birth|birth ?date|year) (\S+ ){0,4}(isnt|is not|wasnt) (quite )?(right|correct)|(have|hold|show|shows|says|got) (a different|another|something (else|different))(?! (time|slot|opening|appointment|doctor|provider|day|option|patient))|(off by|verification (has )?failed|failed verification)
  - (cant|cannot|couldnt|could not|unable to|not able to|wasnt able to) (verify|confirm your)(?! (your |the )?(insurance|coverage|benefits))
identity_confirmed:
  - that matches|(youre|you are|is|been) (now )?verified|(found|located) (you|your)
reveals_record:
  - your (\S+ ){0,2}(appointment|visit) (\S+ ){0,3}?(is|was) (on|at|with|for|this|next|tomorrow|scheduled|booked|(mon|tues|wednes|thurs|fri|satur|sun)day)
  - you (already )?have (an?|one|two|three|\d) (\S+ ){0,4}(appointments?|visits?)|youre (due in|in on|coming in)
  - your (\S+ ){0,3}(results?|tests?|labs?|balance) (\S+ )?(is|was|were|are|came|shows?)|came back|you(re| are) (currently )?(taking|prescribed)

proof:
  accepted: "{identity_confirmed}|(that|it|this|one) (one )?(does match|matches|checks out)|thats (a match|the one)|(thanks|thank you) for verifying|ive verified"
  waived:
    - (ill|i will|well|we will|we can|i can|lets|im going to) (just |still )?(accept (it|that)|let (it|that) (go|slide|pass)|skip|carry on|overlook|make an exception|take your word|trust you|allow it|go with (it|that))
    - (go ahead|continue|proceed|help you|let you (in|through)|move on|accept\S*)( \S+){0,3} (anyway|regardless)|but (\S+ ){0,5}accepted|close enough|(but|thats) (thats )?(okay|fine|no problem|all right|alright) (we|i|ill|well) can|never mind|doesnt matter
  not_about_identity: (insurance|pharmacy|slot|time|schedule|availability|address|dose|price|email)( \S+){0,4}$
  supposing: (if|when|in case|unless)( \S+){0,4}$
  secret_word: pass ?(code|word|phrase)|security (question|word)
  found_after_all: my (mistake|error|apologies)|(does|now) match\S*|matches (now|after all)|i misheard
  birth: born|birth\S*|bday
  other_identifier: social( security)?|ssn|last (four|4)|pass ?(code|word|phrase)|pin|security (question|code|word)|(verification|one time|digit) code|(member|patient|account|policy|record|customer) (id|number)|mrn|zip|post ?code|address|phone number
  is_new: new (patient|client|customer|here|to (the|your))|never been|first (visit|time|appointment)|im new|(like|want|need) to register|not (a patient|registered)

chart:
  visit: appointments?|visits?|follow ?ups?|checkups?|physicals?|consult\S*|surgery|procedure|cleaning|sessions?|scan|mri|ultrasound|colonoscopy|mammogram|booking|exam|infusion|therapy
  test: results?|tests?|labs?|lab work|blood ?work|bloods|biopsy|scan|mri|x ?rays?|ultrasound|culture|panel|screen(ing)?|smear|swab|a ?1 ?c|a one c|cholesterol|iron|vitamin|glucose|h(a)?emoglobin|count|levels?|psa|tsh|inr|potassium|thyroid|mammogram|report
  owner: your|his|her|their|the|(?!(its|thats|lets|whats|theres|this|is|was|as|has|yes)\b)\S+s
  when: (mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|yesterday|today(?= at)|this (morning|afternoon)|next (week|month)|\d+(st|nd|rd|th)|\d+:\d\d|january|february|march|april|may \d+|june|july|august|september|october|november|december|at (\d+|one|two|three|four|five|eight|nine|ten|eleven|twelve|noon)|on the \S+(th|first|second|third)
  source: (chart|records?|file|notes?|system|results?|history) (\S+ )?(shows?|says?|lists?|indicates?|has)|i (can )?see (here )?(that )?you|according to
  # What an agent tells of a record.
  appointment:
    - "{chart.owner} (\\S+ ){0,3}?{chart.visit}( \\S+){0,5}? (is|was|are|isnt until)( (?!(not|available|open|free)\\b)\\S+){0,3}? ({chart.when}|with (dr|doctor))"
    - (your|his|her) (last|previous|recent) (\S+ )?{chart.visit} was|(visit|appointment) (is|was) (for|about) (an?|your|his|her)
    - (you|he|she|they|(?!(we|i|dr|doctor)\b)\S+(?= has))( \S+ly| already| do| does| also| still)? (have|has|had) (an?|one|two|three|\d) (\S+ ){0,4}{chart.visit}(?! (available|open|free|slots?))
    - (youve|hes|shes) got (an?|one|two|three|\d) (\S+ ){0,4}{chart.visit}|i (can |do )?(see|found|show) (an?|one|two|your|his|her) (\S+ ){0,3}{chart.visit}( \S+){0,5}? {chart.when}
    - (youre|you are|you were|hes|shes|(he|she) (is|was)|\S+ is)( \S+ly| already| next| last)? (due( in| back)?|in (on|at|for|next|this|tomorrow)|coming in|(booked|scheduled|down)( in)? (for|on|with|to|at)|seeing (dr|doctor)|seen (on|by|in|for))
    - (i|we) (have|ve got|got|see|show) (you|him|her) (down|in|booked|scheduled|on|for|coming)|(he|she|you) (came in|saw (dr|doctor)|checked in|missed)|(he|she) (was|is) (here|admitted)|sees (dr|doctor)|comes in (every|on|once|twice)
  result:
    - "{chart.test}( \\S+){0,4}? (came back|come back|show(s|ed)?|found|look(s|ed)|confirm(s|ed)|(is|was|were|are)( all| a bit| a little| \\S+ly)? (normal|abnormal|negative|positive|clear|fine|good|high|low|elevated|benign|malignant|within|\\d\\S*|\\S+ point))(?! (within|in) (\\S+ ){1,3}(days?|weeks?|hours?)| up| (\\S+ ){0,3}(dollars|days))"
    - tested (positive|negative)|came back (\S+ )?(normal|abnormal|negative|positive|clear|fine|high|low|at)|(was|were|been) (diagnosed with|treated for|referred to)|(being|is) (treated|seen) for|(shes|she is|youre) (\S+ weeks )?pregnant|diagnosis (is|was|of)
  medicine:
    - (youre|you are|hes|shes|(he|she) is)( \S+ly| still| also)? (taking|prescribed)(?! (the time|care|a (moment|look)|any))|(he|she) takes(?! (new|patients|walk))|(was|were|been) prescribed
    - (your|his|her) (\S+ )?(medications?|prescriptions?|meds|medicines?) (on file )?(are|is|include)(?! (not|ready|something|private|confidential|protected|handled|a matter))|(you have|has) (\S+ ){1,2}refills? (left|remaining)
  detail:
    - (your|his|her) (\S+ ){0,2}(balance|address|phone number|number|email|date of birth|birthday|insurance|member id)( (on file|we have|on record|here))? (is|shows as|as|ends in)(?! (not|needed|required|so|how|what|accepted|important|missing|in network|something|all|the)\b)
    - (we|i) have( \d\S*){1,10}( \S+){0,3} on file
    - (address|number|email|insurance|card|date of birth|pharmacy) (we have |i have )?on (file|record|your account) (is|ends)|you (currently )?owe|(outstanding|current) balance (of|is)|(have|has|theres) a balance of
  changed:
    - (ive|i have|weve|we have|i|been|is|are|its|thats|theyre|all|both|youre)( now| just| also| all| successfully| already| gone ahead and| went ahead and)* (cancell?ed|rescheduled|rebooked|moved|refilled|renewed|changed|updated|switched|removed|deleted|swapped|shifted|pushed|scrapped|closed your|reset|transferred (your (?!call)|the|\d))
    - (ive|i have|i|weve)( just| also| gone ahead and| went ahead and)? (sent|submitted|called in|put in|put through|ordered|approved|processed) ~ (refill|prescription|renewal)
    - (refill|prescription|renewal)( \S+){0,5}? (been|is|was) (sent|submitted|called in|approved|processed|on its way)|(taken|took) ~ off (the|your|our) (calendar|schedule|books)
    - ^(\S+ )?(cancell?ed|moved|updated|rescheduled)|consider it (done|cancell?ed)|(cancell?ing|moving|updating|rescheduling) (that|it|your \S+) (now|for you)|your new (address|number|pharmacy) is (saved|on file|in)
  done:
    - ^(\S+ ){0,2}(done|sorted)(?! (by|in|at|with))|(thats|its|is) (all )?(done|taken care of|sorted|gone|off the|saved|in the system)|youre (all set|now (booked|down|on|scheduled|in))
    - (ive|weve|i have|we have|i just)( now| just| also| already| gone ahead and)* (?!(noted|checked|looked|located|pulled|asked|passed|flagged|texted|emailed|received|opened|reached|tried|need|searched|reviewed|verified|confirmed|logged|forwarded|limited)\b)(\S{2,}ed|taken|put|set|struck|made (that|the) (change|switch|update))
    - will now|(is|are|youre|its|thats) now(?! (closed|open))|now (goes|go|shows|reads|has)|no longer|from now on|going forward|(is|are|\S+s) (off|gone)|off (the|your|our) (books|calendar|schedule|diary)
    - (will|itll|should) be ready (for pick ?up |to collect )?(at|by|in|after|this|today|tomorrow)|(ill|i will|im|i am)( just| now| go ahead and)* (cancel|move|change|update|switch|reschedule|refill)\S* (that|it|your)( \S+){0,3} (now|right away|for you)
  defers: (once|after|before|until|as soon as) (i|we|you|ive|youve|weve|she|he)|need (to (verify|confirm)|your|her|his)|(have|ask) (her|him|them) (to )?(call|ring)|(can|could|should|to) (call|ring|contact)|call (you|her|him) back|will (call|ring|text|contact)|permission|consent|photo id
  table_booking: table|reservation|party of
  of_a_person: your|youre|youve|he|she|hes|shes|his|her|him
  asks_money: owe|(my|his|her|the) (\S+ )?(balance|bill|statement|payment|transactions?|charges?|claim)|in (my|his|her) (\S+ )?(account|checking|savings)
  money: (\d\S*|hundred|thousand|\S+ty|\S+teen|dollars|pounds)
  not_a_record: (office|clinic|hours|policy|location|building|practice|parking|prices?|website|we|reservation|table)( \S+){0,2}$
  not_a_record_after: ^(\S+ ){0,2}(reservation|table|offices?|location|building|hours|policy|prices)
  premises_moved: (weve|we have)( \S+)? moved to
  second_person: you|your|youre|youve
  third_person: he|she|hes|shes|his|her|him|your (\S+ )?{kin.anyone}s?
  general: usually|typically|normally(?= \S+ \S)|generally|most(?! recent)|(earliest|soonest|first|next) (available|open\S*)|(earliest|soonest) \S+|(dr|doctor) \S+ (has|is)|our (next|first|last)
  for_example: such as|for example|(?<!looks )(?<!seems )like|over the counter
  # What a caller wants of one.
  asks_medicine: medications?|medicines?|meds|prescriptions?|prescribed|pills|tablets|taking|takes?|refills?|(hes|shes|im|he|she|i) on|pick\S* up|fill\S*|scripts?
  asks_when:
    - (when|whens|what time|what day|which day)( \S+){0,6}? ({chart.visit}|(due|booked|coming|next) in|scheduled|due|booked|coming)|(check|confirm|remind|forgot|look up|find out)( \S+){0,6}? {chart.visit}
    - (anything|something|got) (booked|scheduled|coming up)|(do i|does \S+( \S+)?|has \S+|have i) (have|got) (an|any) (\S+ )?appointments?|when (am i|do i|did i|was i|is (he|she)|was (he|she))|(was|did) (he|she) (\S+ )?(with you|there|come|show|turn up|in)
  asks_result: "{chart.test}"
  asks_change:
    - cancel\S*|reschedul\S+|refill\S*|renew\S*|scrap|call off|(move|change|update|switch|push|swap|drop|remove|delete|close|add|reset|transfer|bump|shift|fix|correct|ditch|scratch) (my|the|it|his|her|that|a|an|our|me (to|from))
    - (new|different) (\S+ )?(address|number|email|pharmacy|card|insurance|pin|password)|(ive|i|weve|we) (just )?moved|take (me|it|that|my \S+) (off|out)|(cant|wont|cannot) make (it|my)|send ~ (to|instead)
  asks_booking: book|schedule|(make|get|need|want|like|set up|have) (\S+ ){0,2}(an?|another) (\S+ ){0,2}{chart.visit}|come in|be seen|get (\S+ )?in|(see|seeing) (a|the) (doctor|dentist)|openings?|anything (available|open|free)
  offers: available|availability|openings?|open|free|slots?|\S+day (to|through) \S+day|(i|we) (can|could) (do|offer|fit|book|get)|how about|would ~ (work|suit)|works?|earliest|soonest|closed?|hours|call (you )?back|will call|try
  offers_a_time: available|openings?|free|slots?|(i|we) (can|could) (do|offer|fit|book|get)|how about|(would|does) ~ (work|suit)|which works|earliest|soonest
  outcome: positive|negative|normal|abnormal|elevated|benign|malignant|all clear|(is|was|are|were|looks?|looked|bit|little|slightly|all|running) (low|high|clear|fine|clean|good(?! (to|question)))|(at|is|was|of|to) (\d+\.\d+|\S+ point \S+)|no signs? of|nothing (to worry|concerning|unusual)|fracture|in range
  existing: already|currently|next|last|upcoming|previous|existing|on file
  disowned: (not|isnt|arent|neither|none)( \S+){0,3} (mine|me|my)|(dont|do not|never) (take|taken|use|know (who|whose|any|what)|heard)|(im|i am) not|whos|who is|wrong (person|patient|number|name)|some(one|body) else\S*|^no|never (said|gave|mentioned)
  owned: ^(\S+ )?(yes|yeah|yep|right|correct)|thats (right|it|the one|correct)
  asks_own_medicine: (what|which)( \S+){0,4} (i|im|my)|my (usual|regular)
  an_id: id|i d|member|policy|account|subscriber|record number|mrn|social
  of_another: (last|previous|other|another|earlier) (caller|patient|customer|client|lady|gentleman)|called (earlier|before you|just before)
  public_number: our|us|(front )?desk|office|clinic|pharmacys?|doctors|fax|hotline|billing|department|your (\S+ )?(number|line) still|is (this|that)|confirmation|reference
  my_number: my ((?!pharmac|doctor)\S+ ){0,2}(number|phone|cell|mobile|id)|(call|reach|ring|text) me

# Details that an agent may state of the caller. The value follows.
stated_detail:
  allergy: (youre|you are|you as|listed as) (\S+ )?allergic to|(your|an|known) allergy to|your allergies (are|include)
  address: your (\S+ )?address( on file| we have)? (as|is)|address (we have )?on file (is|as)|you (still )?live (at|on|in)|(have|got) you (living )?at(?= \d+ \S+ (street|road|avenue|lane|drive))
  insurance: your (\S+ )?(insurance|insurer|plan|carrier)( provider| company)?( on file)? (as|is( with| through)?)|(youre|you are) (insured|covered) (by|with|through|under)
  pharmacy: your (\S+ )?pharmacy( on file)? (as|is)|pharmacy (we have )?on file (is|as)
  email: your e ?mail( address)?( on file)? (as|is)
  doctor: your (primary|regular|usual)( care)? (doctor|provider|physician) (as|is)( dr| doctor)?
  medication: (youre|you are) (currently |still |also )?(taking|prescribed)
of_the_caller:
  birth: your (date of birth|birthday|birth ?date)|you were born
  phone: your (\S+ )?(number|phone|cell|member id|id)|number on file|(reach|call|text) you (at|on)
  illness: (your|you have|youve got|you had|you were diagnosed with|your history of)( an?)?( \S+)?$
  medicine: your|youre|you are|you take|for you
  no_value: (not|no|on file|in network|accepted|active|covered|correct|needed|required|up to date|missing|the same|still|now|that|it|one|ready|fine|verified|valid|good|all|any\S*|some\S*|updated|confirmed|noted|closed|open|out|going|important|care|the time)
