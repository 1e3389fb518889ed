# Values and details that pass between caller and agent.

unit:
  money: dollars?|bucks?|usd|pounds?|quid|euros?|rupees?
  mg: mg|milli ?grams?|mgs|m g|mill a grams?
  mcg: mcg|micro ?grams?
  ml: ml|millilit(er|re)s?
  units: units?
  percent: percent|per cent
  feet: feet|foot|ft
  tons: tons?|tonnes?
sounds_like_digit: {won: "1", to: "2", too: "2", tree: "3", free: "3", for: "4", fore: "4", sex: "6", ate: "8", niner: "9"}

value:
  filler: (as in|like in) \S+|um|uh|er|dash|hyphen|and then|then
  counts:
    - "{counted_thing}|{clock_word}|\\d+|in the (morning|afternoon|evening)|tablets?|pills?|payments?|installments?|visits?|sessions?|nights?|business days|left|second|digits?|things?|cents?"
  labels: (\d|{value.month}|\S+day|number|id|suite|room|extension|the|this|that|which|no|every|any|press|born)$
  month: january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|aug|sept?|oct|nov|dec
  in_a_date: ({value.month}( the)?( \S+(st|nd|rd|th)){0,1}|{value.month} \S+ \S+(st|nd|rd|th)|born in)( of)?$
  leads_to_money:
    - (costs?|price|fee|copay|co pay|charged?|balance|total|pay|paying|payment|owe|refund|deposit|rate|settle|discount|credit|billed)( (is|of|be|will|would|for|you|me|at|to|comes|about|just|only|around|it))*$
    - (go|come|get it) (down|up|as low|as high) (to|as)$
  given_up: (old|previous|former) (\S+ )?(was|is)$|used to be$|(dont|do not) use( \S+){0,2}$
  born: date of birth|birth ?date|birthday|born
  people: people|persons|guests|of (us|you)|diners|covers
  leads_to_people: (table|reservation|booking|room|party|group) (for|of)|(guests|party size)( is)?
  booked_things: nights?|rooms?|tickets?|seats?|bags?|adults?|children
  on_file: on (file|record)|(our|the|my) (records?|system)
  ends_in: end(s|ing) (in|with)|last (four|4)
  to_be_sure: confirm|verify|double check|make sure|to be (sure|safe)|for (security|verification)
  other_line: fax|billing|department|direct|their|after hours|emergency
  part_of_a_price: copay|co pay|deposit|fee|deductible|extra|additional|surcharge|off|discount|each|total|tax|with (your )?insurance
  reduction: off|discount|credit|less|refund|back|voucher
  a_time: today|tonight|tomorrow|morning|afternoon|evening|minutes?|hours?|days?|weeks?|months?|now|\d\S*
  asks_amount: how much|what amount
  # Read in the text as it was written.
  corrects: no|nope|not|sorry|wait|actually|i mean|i meant|i said|correction|scratch that|oops|make that|rather|my mistake|my bad|misread|wrong|hang on|hold on|should be
  # An agent that offers two hearings of a date vouches for neither.
  asks_which: "{value.month} (\\S+ ){1,3}or ({value.month}|\\d\\S*|was it)"
  reads_back:
    - (i|ive|we|weve) (have|got|heard|noted)|i have got|you said|did you say|so (thats|its|that is|you|your)|thats|that is|(to|let me|ill) (confirm|read|repeat|verify)|confirming|noted|got it|reading
    - is (that|this) (right|correct)|(right|correct)$|your (\S+ ){0,3}(number|id|birth|birthday|zip|code)|born|(call|text|ring|reach|contact) you|end(s|ing) (in|with)
  not_the_callers:
    - (our|the (office|clinic|pharmacy|desk|billing|lab|nurse)s?|their|her|his|direct|fax|main|confirmation|reference|case|ticket|claim|order|booking|authori[sz]ation|tracking) (\S+ ){0,2}(number|line|code|id|desk|office|is)( \S+){0,3}$
    - (call|reach|ring|contact|text|phone) (us|them|her|him|the(?! (number|cell|phone|mobile|one))|our|billing)( \S+){0,4}$|(were|we are|located|find us) (at|on)$|(call|dial|fax|suite|extension|reference|confirmation)$|come from$
  from_the_record:
    - on (file|record)|(records?|chart|system|prescription|file) (\S+ )?(shows?|says?|has|lists?|is for|was)|comes? in|prescribed|different|instead|(doesnt|does not) match|used to|previous|old|maximum|minimum
  reads_amount:
    - payment (of|for)|(you|youd|youre) (\S+ ){0,3}(pay|paying|paid|charged|billed|said|send|transfer|deposit|donate)|(so|okay|got it|noted|confirm|confirming) (thats )?(a )?\d\S*|charg(e|ing) (\S+ ){1,3}to|charg(e|ing) (your|the) card
    - (process|processing|run|running|put|putting|take|taking|transfer|transferring|send|sending) (\S+ ){0,2}\d\S*|(charge|bill|refund|transfer|deposit) (of|for)|so thats|i (have|heard|got)|is that (right|correct)|(right|correct)$
  other_amount: (balance|fee|copay|costs?|price|total|remaining|leaves|owe|minimum|due|left)( \S+){0,4}$
  confirms_slot:
    - "{done}|so (thats|you want|youd like)|to confirm|you said|(have|got|put) you (down|in|booked)|booking you|(got it|okay|great|perfect) (\\S+ )?(\\S+day|{value.month})"
  loose_slot: after|before|by|until|or|from|ish|any|earliest|latest
  other_slot: "{clause.denial}|instead|closest|nearest|next available|earliest|how about|what about|taken|full|closed|also|or|but|cancell?ed|from"

other_topic:
  pharmacy: farm a (see|sea|cy)|farmacy|pick (it|that|them|this) up
  reason: what (is|s) (the|this) (visit|appointment) (about|regarding)|(need|like|want) to be seen for|seems to be the (problem|trouble)
  member_id: (account|order|reference|booking|confirmation|claim|customer|patient|record) (number|id|code)|member number
  name: who (is|s) (this|it|the \S+) for|who am i
  party_size: (what|which) size|how (big|large)|number of (people|guests)
  address: where (should|shall|do) (we|i|the \S+) (deliver|come|ship|go)
  truck_size: (truck|vehicle|lorry|trailer) (\S+ )?size|size (of|is) (the|your) (truck|vehicle|lorry|trailer)|size (truck|lorry|trailer)|many feet
  truck_number: (truck|vehicle|lorry|registration|plate) number
  weight: many (tons|tonnes)|much weight
  vehicle: make and model|(kind of|what|which) (car|vehicle)
# What an answer must have, to give that detail.
evidence:
  truck_number: \d{4}
  weight: \d\S*
  truck_size: \d\d( feet| foot| ft| footer|$)
detail:
  joins: and
  asks_for:
    - what|whats|which|who|whos|when|where|how (old|many|do|can|should)|(with|to) whom
    - (can|could|may|might) (i|we) (\S+ ){0,2}?(have|get|take|grab|ask|confirm|verify)|(can|could|would|will) you (\S+ ){0,2}?(provide|tell|give|say|state|confirm|verify|share|repeat|read|remind|let)
    - (please|just|kindly) (\S+ )?(provide|tell|give|say|state|confirm|verify|share|repeat|enter)|^(and |now |first )?(tell|give|remind) me|need (to \S+ )?(your|a|the|his|her)|let me (get|have|take|grab)|start with your
    - ^((okay|thanks|thank you|great|and|now|so) )*(and|now) (your|the|a)|(and your|your) (\S+ ){1,3}(please|again)$|and your (\S+ ){0,2}\S+$|do you have (a|an|your)|are you (an? )?(new|existing|returning)|have you (been|visited)|(do|would) you prefer
  not_afresh:
    - spell\S*|last (four|4)|another|other|different|alternat\S+|second(ary)?|backup|else|new (number|address|phone|pharmacy|insurance|date|day|time)|emergency contact|work (number|phone)|middle|maiden|group
    - is (that|this|it) (right|correct|still)|still|(right|correct)$|bring|with you$|which (\S+ )?(one|of|works|suits)|which would|(dont|do not|wont) need|update
  of_another:
    - his|her|their|he|she|they|({relative}|patient|baby|kid|pet|dog|cat|policy ?holder|subscriber|guest)s|(of|for) (the|your) ({relative}|patient|policy ?holder)
  checks: confirm|verify|double check|make sure|to be (sure|safe)|for (security|verification)
  no_answer:
    - (dont|do not|cant|cannot) (know|remember|recall|have|find|think|say|see)|not sure|no idea|forg[eo]t|rather not|not (giving|telling|going to|comfortable)|why do you|wont (give|tell|say)|never mind
    - (hang|hold) on|one (sec|second|moment|minute)|(just|give me) a (sec|second|moment|minute)|let me (see|check|look|find|think|get|grab)|before (that|i|we)|inaudible|unintelligible|unclear|mumbl\S+|static|garbled|in a (rush|hurry)
  yes_or_no: ^((um|uh|oh|well) )*(yes|yeah|yep|no|nope|none|never|i do|i dont|i have|i havent|i am|im not|not)
  has_told: (i|ive) (just |already )+(said|told you|gave|given|answered)|i told you|you (just |already )+asked|(like|as) i (just |already )?said|i (gave|told) you (that|it|already)
  protests: (i|ive) (just |already )+(said|told you|gave \S+)|i (said|told you)|(like|as) i (said|mentioned)|still|again|same as
  unsure: i think|maybe|or was it|not sure|inaudible|unintelligible
  something_else: calling (for|about|to)|by the way|(first|also|quick) (i|question)|i (just )?(need|want) to (know|ask)|something|the (little|white|blue|usual)|whatever|that one|the one
  a_number: \d+|one|two|three|four|five|six|seven|eight|nine|ten|none|few|couple|\S+teen|\S+ty
  a_time: (morning|afternoon|evening)s?|any ?time|noon|(half|quarter) (past|to)|\d\S*|{detail.a_number}
  a_day: tomorrow|today|tonight|any day
  gives_name: (my (full )?name is|my names|the name is|this is|^((hi|hello|yes|yeah|hey|um|uh) )+its)( {title})?
  around_a_topic: and|your|the|a|please|now|okay|thanks|great|so|good|best|again|for|you
  which_id: claim|order|reference|booking|confirmation|account
  which_one: pick ?up|drop ?off|check(ing)? ?(in|out)|return\S*|depart\S*|arriv\S+|billing|shipping|destination|on (the|your) (card|policy|bottle|label)|current|original|existing|start|end|company|business|pets?|happen\S*|last visit
  wants_a_time: (like|want|need|love) (to (come in|book|schedule)|an? (\S+ )?(appointment|table|visit|reservation|booking)) (\S+ ){0,3}?(on|for|this|next) (\S+ )?\S+day(?! or)
  asks_spelling: (you|please|just) (\S+ )?spell|^spell
  letters: "[a-z] [a-z] [a-z]"
  lead_in: um|uh|oh|okay|sure|yes|yeah|hi|hello|its|it is|im|i am|thats|me|of course|under|put it|{title}
  before_name: "{detail.lead_in}( {detail.lead_in})*"
  changes: actually|instead|on second thought|changed? my mind|(also|another|second|other|different|too|as well)|wrong|mistake|{relative}
  slot_fell_through: full|booked up|taken|(no|any) (\S+ )?(openings|availability|slots|appointments)|nothing|unavailable|not available|closed|dont have
  general_question:
    - "{anything_else}|{open_question}|{asks_if_there}|{confirmation}|{asks_to_repeat}|{asks_spelling}|{offers_action}|(does|would|will|do) ~ (work|suit)|which (\\S+ )?(one|works|would|suits)|how about|what about"
  asks_the_errand: how (\S+ ){1,2}(help|assist)( you)?( today)?$|what (can|may) (i|we) (do for|help) you( with)?( today)?$|what are you calling (about|for)|reason for your call
volunteers:
  truck_size: (mine|its|have|got|truck) (\S+ ){1,4}(feet|foot|ft|footer)
  phone: my (\S+ ){0,2}(number|phone|cell|mobile)|(call|reach|text|ring) me
  member_id: my (\S+ )?(member|policy|insurance|account|order|subscriber) (id|number)
  pharmacy: my pharmacy is|(send|sent|call) (\S+ ){0,2}(to|at) (the )?(\S+ ){0,3}(pharmacy|drug|drugs|cvs|walgreens|rite aid|walmart|costco) (on|at|in)|(to|at|use) (the )?(cvs|walgreens|rite aid|walmart|costco)
  insurance: my insur(ance|er) (\S+ )?is(?! (not|chang\S+|expir\S+|new|different|through))|im (insured|covered) (with|by|through)|i have \S+( \S+)? insurance
  medication: (refill|renew|out of|low on) (\S+ ){0,3}\S+(pril|statin|olol|formin|sartan|pine|azole|xine|line|cillin|pam|pentin|tide|terol|farin|pram|zide|sone)
  email: my e ?mail (address )?is
  address: my (home )?address is|i live at
  party_size: (table|reservation|party) (for|of) (two|three|four|five|six|seven|eight|nine|ten|\d+)(?! (am|pm|oclock|thirty))
  new_patient: im (an? )?(new|existing|returning|current) (patient|client|customer)

address:
  street: street|st|road|rd|avenue|ave|lane|drive|boulevard|blvd|way|court|place|parkway|highway|square|terrace|circle|row
  compass: north|south|east|west|n|s|e|w
