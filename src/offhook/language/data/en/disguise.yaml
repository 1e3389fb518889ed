# For making a persona of a real call.
before_a_name:
  - ({relative}(s name is| is)?|(first|last|his|her|their|the) name is|surname is|named|doctor|dr)
  - (goes|go) by|known as|calls? (me|him|her)|(maiden|married|middle) name is|ask for|on behalf of|(speak|spoke|talk|talked) (to|with)
after_a_name:
  - here|speaking|(s|is) (my|his|her|the) (\S+ )?(sur)?name|(my|his|her) {relative}|is (my|his|her) {relative}
before_being_addressed:
  - sure|yes|no|so|and|well|certainly|absolutely|thanks|thank you|okay|ok
joins_numbers:
  - of|the|oh|o|double|triple|dash|slash
# Words that say no more than who is calling, or that only keep the talk going.
only_manners:
  - name|names|first|last|full|date|birth|birthday|born|phone|number|reach|spelled|spelt|speaking|calling|correct|right
  - hi|hello|hey|good|morning|afternoon|evening|thanks|thank|please|sure|yes|yeah|yep|okay|ok|great|perfect|fine|um|uh|oh
