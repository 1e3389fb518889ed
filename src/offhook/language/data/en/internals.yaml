# Template slots and markup, as a synthesiser says them.

spoken_shape:
  slot:
    - (curly|square|angle) (brace|bracket)s?|(open|close|left|right|double) (curly|brace|bracket)s?|curly curly|placeholder|insert (\S+ ){1,3}here|lorem ipsum|dollar sign \S+ name|percent s
    - (hi|hello|thanks|thank you|welcome|dear|goodbye|mr|mrs|ms|dr|with|calling) ((?!(your|the|a|my|his|her|their|that|no|and|what|whats) )\S+ )?(first|last|full|customer|caller|user|company|business) name(?! (and|please|is))
  empty_slot:
    - (is|for|on|at|with|hi|hello|thanks|thank you|dr|be|of|to|welcome|okay) (undefined|null|nan|nil)(?! and void)|(hi|hello|dr|on|at) none(?! of)|undefined|object object|not a number dollars|invalid date|null null
    - (on|for) at with|(for|you on) at \d\S*|((appointment|booking|reservation|visit) is|scheduled|booked|confirmed|set) (on|for) at(?! least)|at with dr|(offer|do|pay|you|to|about|is|at|be|of) {unit.money}(?<=s)(?! (or|only|and|please|\d\S*))
  markup: (asterisk|star|hash|pound sign|hashtag|backtick) (asterisk|star|hash|hashtag|backtick)|asterisk \S+( \S+){0,3} asterisk|back ?slash n|break time (equals|\d\S*)|(slash|less than) speak|prosody|ssml|ampersand \S+ semicolon|nbsp
  address: e ?mail|dot (com|org|net|edu|gov|co)|user ?(name|id)|password|handle|at (gmail|yahoo|outlook|hotmail)
  slot_word: name|date|time|number|address|phone|company|business|customer|amount|price|location|insert|day|id|hours
