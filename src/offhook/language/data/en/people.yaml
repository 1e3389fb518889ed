title: mr|mrs|ms|miss|mister

introduces_self:
  - (my (full |first |last )?name is|my names|the name is|the names|this is|its|im|i am)( {title})?
guesses_name:
  - (am i|im|are we) (speaking|talking) (with|to|was)( {title})?
  - (is (this|that)|do i have)( {title})?(?= \S+( \S+)?( (calling|speaking|on the line))?$)(?! (\S+ )?{not_a_name}\b)
before_vocative:
  - (thanks|thank you|hi|hello|okay|all right|alright|great|perfect|got it|welcome|welcome back|no worries|sorry|take care|goodbye|of course|good (morning|afternoon|evening))( {title})?

not_a_name:
  - calling|speaking|looking|trying|hoping|wondering|going|having|feeling|afraid|sorry|sure|fine|good|great|glad|ready
  - right|correct|urgent|new|back|born|regarding|something|anything|someone|somebody|anyone|one|much|hi|hello|thanks|thank|let
  - patient|appointment|visit|doctor|dr|nurse|emergency|number|time|routine|everything|convenient|possible|true|accurate
  - monday|tuesday|wednesday|thursday|friday|saturday|sunday|tomorrow|goodbye|bye|take|give|spelled|spelt|unfortunately

relative:
  - wife|husband|spouse|partner|mother|mom|mum|father|dad|son|daughter|child|sister|brother|friend|neighbou?r|grandmother|grandfather|employee
other_person:
  - ({relative}s?|patients?(?= name| date| dob| birth| phone)|her|his|their)

naming:
  second_person: you|your|youre|youve
  # In a call that the agent placed.
  wanted: (may|can|could) i (please )?(speak|talk) (to|with)|(like|need|wanted|trying) to (speak|talk) (to|with)|looking for|trying to reach|calling for|when (will|can i (reach|call|catch))|put me on to|(ask|tell)(?= \S+ to)
  wanted_after: (is )?(available|around|there)$|be (back|available|free)|to (call|ring) (me|us)
  wants_another: wrong number|(speak|talk) (to|with) (him|her|the owner)|when (will|is|can) (he|she)|(ask|tell) (him|her)|(call|try|ring|reach) (him|her)|is (he|she) (there|available|around)
  thats_me: ^((hello|hi|um|uh|oh) )*(yes|yeah|yep|speaking|thats me|this is (he|she)|it is)
  stands_in:
    - (im|i am|this is|its) (only |just )?(his|her|\S+s) (\S+ )?({kin.anyone}|manager|assistant|helper|clerk)|(im|i am|this is) (only |just )?the (driver|helper|cleaner)|(his|her) ({kin.anyone}) (here|speaking)|(hes|shes|(he|she) is) (not (here|in|available|around|home)|out|away|driving|busy|gone|asleep|at|on the road)|(he|she) (isnt|has gone|left|stepped)|(have|got) (his|her) phone|i (just |only )?(drive|work|answer) for (him|her)
  not_me: "{naming.stands_in}|wrong (number|person)|no ?(one|body) (here )?(by|of|with|called)|^no (im|i am|this is|its|he|hes|she|shes|i just|not)"
  is_the_owner: (im|i am) (the|its) owner|(its|this is) my (own )?truck|i own|(im|i am) (his|her) (business )?partner
  passes_on: (tell|ask|let) (him|her)|(speak|talk|confirm) (to|with) (him|her)
  asks_a_thing: which|where|(whats|what is) the|what (?!(can|may|do|did|brings|is|are|was)\b)\S+
  # After these comes a name, whatever the word.
  outright: my (full |first |last )?names?( is)?|the names?( is)?|(last|first|family) names?( is)?|surnames?( is)?|(you can )?call me(?! (back|at|on|when|later|tomorrow))
  # After these, a name only if it looks like one.
  perhaps: this is|its|it is|im|i am|name is|speaking (to|with)|youve got|me
  after_own: here|this side|speaking|calling|again|born|date of birth|and (my|i|im)|my (date|birth\S*)
  honorific: "{title}|mx|sir|madam"
  staff: dr|doctor|nurse|professor|pharmacist|therapist|hygienist
  asks: (your|whats the|full|last|first|what) (\S+ ){0,3}names?|sur ?name|sir name|whos (calling|this|speaking|on the line)|who (is|am i) (calling|speaking|talking|this)|who do i have|name (and|please)|names?$|who(s| is) (it|the \S+) for
  asks_other_thing: who (would|do) you|which|where|what(?! (can|may|do you need|brings))|street|city|employer|emergency contact
  asks_anothers: (his|her|their|childs|sons|daughters|wifes|husbands|mothers|fathers|doctors) (\S+ ){0,3}name|name of (the|your)
  greets:
    - thanks|thank you|thanks (so much|for \S+( that)?)|thank you (so much|very much|for \S+( that)?)|hi|hello|hey|okay|all right|alright|great|perfect|got it|welcome|welcome back|no worries|no problem|sure|certainly|absolutely
    - sorry|sorry about that|apologies|take care|goodbye|bye|of course|good (morning|afternoon|evening)|(day|afternoon|evening|weekend|one)|all set|understood|letting me know|(hear from|help|meet|see|for) you( today| then)?|wonderful|excellent|moment
  labels: (have|got) you (down |here |listed )?as|your name (is|as)|youre|you are|(you must be|so this is)|(record|chart|file|account|profile) (here )?(for|under)|(booked|it|that|you) under( the name)?
  not_addressed: (is|was|will|can|has|would|from|in|at|on|who|works|handles|our|said|says|takes|does|and|or)
  to_you: (\S+ )?(you|your|youre|youve|i|ive|im|ill|how|what|lets|let|is (there|that|this)|can (you|i)|and (your|what|how|can))
  role: manager|nurse|colleague|coordinator|assistant|specialist|receptionist|therapist|hygienist|{kin.anyone}|(patient|caller)|name|with|thats
  relative_before: "{kin.anyone}s?( (name|names|is|named|called))*$|(his|her) names?( is)?$"
  staff_or_self: ({naming.staff}|my name is|ask for)$
  staff_as_subject: ^(\S+ ){0,2}({naming.staff}|our|the (office|clinic|lab|pharmacy))
  new_thought: i|im|id|ive|my|can|could|when|what|whats|is (my|there)|do|um|uh
  new_question: anything else|is there|what|which|how|when|can (i|you)|would you|do you|have a|see you
  before_another: with|to|for|ask|is|its|thats|and|or|our|named|called|by|from|tell|see|im|am|{naming.role}
  locates: (in|at|on|to|with|see|seeing) (?!(\d|(mon|tues|wednes|thurs|fri|satur|sun)day|the \d|noon|one|two|three|four|five|nine|ten|eleven|you|help))\S+|{naming.place}
  filler: ((hi|hello|hey|yes|yeah|yep|sure|um|uh|oh|okay|so|well|no|morning|good|afternoon|its) ?)+
  anothers: (my|our|his|her) (\S+ )?({kin.anyone}|patient)s?( (name|names|is|named|called))*|(his|her|their|patients) (\S+ )?names?( is)?|not|isnt|for|about
  unnamed:
    - sir|maam|madam|dear|love|folks|friend|everyone|ji|sure|okay|well|welcome|certainly|absolutely|perfect|alright|understood|done|yes|no|actually|sadly|however|otherwise|first|next|finally|wonderful|excellent|lovely|hmm|ah|sorry|apologies
    - january|february|march|july|september|october|november|december|today|tonight|morning|afternoon|evening|english|spanish|medicare|medicaid|aetna|cigna|humana|id|pm|am|noted|bye|cheers|hey|nope|nah|yep|look|listen|honestly|anyway|maybe|basically|booked|cancell?ed|confirmed
  place: clinic|street|road|avenue|lane|pharmacy|health|medical|dental|care|center|centre|hospital|practice|insurance|cross|shield|orthopedics|office|group|drive|way

# Whom a call is about, when it is not the caller.
kin:
  adult:
    - (ex )?(wife|husband|spouse|partner|girlfriend|boyfriend|fiancee?)|ex|mother|mom|mum|father|dad|parent|grand(mother|father|ma|pa|dad)|nan|aunt|uncle|sister|brother|cousin|\S+ in law
    - friend|neighbou?r|room ?mate|flatmate|housemate|employee|co ?worker|colleague|boss|tenant|client|worker|driver|staff
  young: son|daughter|child|kid|boy|girl|baby|toddler|grand(son|daughter|child)|step(son|daughter)|teenager
  anyone: "{kin.adult}|{kin.young}"
  named: "{kin.anyone}s?"
  third_person: he|she|hes|shes|his|her|him
  is_parent: (im|i am|this is)( \S+){0,3} (his|her|their|\S+s) (mother|mom|mum|father|dad|parent|(legal )?guardian)|(my|our) (\S+ ){0,4}{kin.young}s?
  is_pet: dog|cat|puppy|kitten|pet|horse|rabbit|vet
  grown_up: adult|grown|college|university|(his|her) (wife|husband|own (place|apartment))|married|moved out
  aged: (hes|shes|(he|she|who|son|daughter)( \S+){0,2} is|whos|turned|aged?)( only| just| now)?$
  years_old: ^(years?|months?|weeks?) old
  infant_age: ^(months?|weeks?)
  not_an_age: ^(\d\S*|weeks?|days?|minutes?|hours?|am|pm|oclock|of)(?! old)

# Each line is one name and its familiar forms.
name_forms:
  same:
    - sean shawn shaun
    - geoffrey geoff jeffrey jeff
    - siobhan shivon
    - robert bob bobby rob robbie bert
    - william bill billy will willy liam
    - richard dick rick ricky rich richie
    - margaret maggie peggy meg marge greta
    - elizabeth liz lizzie beth betty betsy eliza libby
    - james jim jimmy jamie
    - john jack johnny jonathan jon
    - katherine catherine kathryn kathleen kate katie kathy cathy kit
    - michael mike mick mickey
    - edward ed eddie ted ned teddy theodore theo
    - charles charlie chuck
    - henry hank harry harold hal
    - anthony tony antonio
    - joseph joe joey jose pepe
    - thomas tom tommy
    - david dave
    - susan sue suzy susie
    - patricia pat patty trish tricia
    - rebecca becky becca
    - andrew andy drew
    - alexander alexandra alex sasha sandy sandra xander
    - dorothy dot dottie
    - lawrence larry
    - stephen steven steve
    - nicholas nick
    - jacob jake
    - mary molly polly
    - sarah sally
    - eleanor ellie nell nora
    - teresa theresa terry tess
    - francis frank francisco paco
    - victoria vicky tori
    - virginia ginny
    - eugene gene
    - christina christine tina
    - cynthia cindy
    - deborah debbie
    - judith judy
    - gerald jerry
    - amanda mandy

known_words:
  # Where there are no capitals, only these are taken for names without a clear cue. None is an everyday word.
  given_names: >-
    aaron abdul abigail adam adrian adriana agnes ahmed aisha alan albert alberto alejandro alex alexander alexandra
    alexis alfred ali alice alicia alison allison amanda amelia amir amit amy ana anand andre andrea andrew andy angela
    anil anita anjali ann anna anne annette annie anthony antonio arjun arnold arthur ashley audrey barbara barry
    beatrice beatrix becky ben benjamin bernadette bernard beth betty beverly bianca bob bonnie brad bradley brandon
    brenda brian bridget brittany bruce bruno bryan caleb calvin cameron camila carl carla carlos carmen carol caroline
    carolyn cassandra catherine cathy cecilia cedric celeste charles charlie charlotte cheryl chloe chris christina
    christine christopher cindy claire clara clarence claudia clifford colin colleen connie connor constance craig
    curtis cynthia damian dan dana daniel danielle danny daphne darius darlene darren dave david debbie deborah debra
    deepa deepak delia denise dennis derek desmond diana diane diego dmitri dolores dominic donald donna dora doris
    dorothy doug douglas duncan dylan eddie edgar edith edna eduardo edward edwin eileen elaine eleanor elena eli elijah
    elizabeth ella ellen elliot eloise emily emma enrique eric erica erin ernest esther ethan eugene eva evan evelyn
    farah fatima felicity felix fernando fiona florence frances francis francisco frank fred frederick gabriel gabriela
    gail gareth gary gavin gene geoffrey george gerald geraldine gina gladys glenn gloria gordon graham greg gregory
    greta gwen hannah harold harriet harry harvey hassan heather hector heidi helen helena henrietta henry herbert hilda
    howard hugh hugo ian ibrahim imogen ines ingrid irene iris isaac isabel isabella ivan jack jackie jacob jacqueline
    jake jamal james jamie jane janet janice jared jasmine jason javier jean jeff jeffrey jennifer jenny jeremy jerome
    jerry jesse jessica jill jim jimmy joan joanna joanne joe joel john johnny jon jonas jonathan jordan jorge jose
    joseph josephine josh joshua joyce juan judith judy julia julian julie justin karen karl kate katherine kathleen
    kathy katie kavita kayla keith kelly ken kenji kenneth kevin kim kimberly kirsten kofi kristen kurt kwame kyle larry
    laura lauren lawrence leah leila lena leo leon leonard leslie liam lillian linda lionel lisa liz lloyd logan lois
    lorenzo loretta lori lorna lorraine louis louise lucas lucia lucy luis luke lydia lynn mabel madison maggie malcolm
    manuel marcia marco marcus margaret margot maria marian marie marilyn mario marion marjorie marlene marta martha
    martin marvin mary mateo matt matthew maureen maurice maya meera megan mei melanie melissa melvin mia michael
    michelle miguel mike mildred miranda miriam mohammed molly monica muhammad nadia nancy naomi natalie natasha nathan
    nathaniel neha neil nicholas nick nicole nigel nina noah nora norma norman olga oliver olivia omar oscar owen pablo
    pamela patricia patrick paul paula pauline pedro peggy penelope pete peter philip philippa phillip phoebe phyllis
    pooja priscilla priya rachel rafael rahul raj rajesh ralph ramesh ramon randall randy raul ravi raymond rebecca
    regina reginald renee ricardo richard rick rita robert roberta roberto robin rodney roger rohan roland ron ronald
    rosa rosalind rosemary ross roy ruben russell ruth ryan sabrina sally sam samantha samir samuel sandra sanjay sara
    sarah scott sean sebastian sergio seth shannon sharon shawn sheila shirley silvia simon simone sofia sonia sophia
    sophie stacy stanley stella stephanie stephen steve steven stuart sunita suresh susan suzanne sylvia tamara tammy
    tanya tara ted teresa terrence terry tessa thaddeus thelma theo theodore theresa thomas tiffany tim timothy tina
    tobias todd tom tomas tommy tony tracy travis trevor tyler ursula valerie vanessa vera veronica victor victoria
    vijay vikram vincent viola virginia vivian walter wanda warren wayne wei wendy wesley william wilma winston xavier
    yolanda yuki yusuf yvonne zachary zainab zoe
