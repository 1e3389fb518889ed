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
  labels: (\d|{value.month}|\S+day|(number|id|code|pin|reference)( is)?|suite|room|extension|the|this|(?<!make )that|which|no|every|any|press|born)$
  month: january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|aug|sept?|oct|nov|dec
  in_a_date: ({value.month}( the)?( \S+(st|nd|rd|th)){0,1}|{value.month} \S+ \S+(st|nd|rd|th)|born in)( of)?$
  leads_to_money:
    - (costs?|price|fee|copay|co pay|charged?|balance|total|pay|paying|payment|owe|refund|deposit|rate|settle|discount|credit|billed)( (is|of|be|will|would|for|you|me|at|to|comes|about|just|only|around|it))*$
    - (go|come|get it) (down|up|as low|as high) (to|as)$
  given_up: (old|previous|former) (\S+ )?(was|is)$|used to be$|(dont|do not) use( \S+){0,2}$
  # Read in the text as it was written.
  corrects: no|nope|not|sorry|wait|actually|i mean|i meant|i said|correction|scratch that|oops|make that|rather|my mistake|my bad|misread|wrong|hang on|hold on|should be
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
  being_open: opens?|opening|closes?|closed|closing|shuts?|hours|(were|we are) (here|in)|here (from|until|till)
  a_time: today|tonight|tomorrow|morning|afternoon|evening|minutes?|hours?|days?|weeks?|months?|now|\d\S*
  not_the_callers:
    - (our|the (office|clinic|pharmacy|desk|billing|lab|nurse)s?|their|her|his|direct|fax|main|confirmation|reference|case|ticket|claim|order|booking|authori[sz]ation|tracking) (\S+ ){0,2}(number|line|code|id|desk|office|is)( \S+){0,3}$
    - (call|reach|ring|contact|text|phone) (us|them|her|him|the(?! (number|cell|phone|mobile|one))|our|billing)( \S+){0,4}$|(were|we are|located|find us) (at|on)$|(call|dial|fax|suite|extension|reference|confirmation)$|come from$
  loose_slot: after|before|by|until|or|from|ish|any|earliest|latest

address:
  street: street|st|road|rd|avenue|ave|lane|drive|boulevard|blvd|way|court|place|parkway|highway|square|terrace|circle|row
  compass: north|south|east|west|n|s|e|w
