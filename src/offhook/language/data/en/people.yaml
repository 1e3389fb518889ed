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
