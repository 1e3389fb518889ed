# For making a persona of a real call.
before_a_name:
  - ({relative}(s name is| is)?|(first|last|his|her|their|the) name is|surname is|named|doctor|dr)
  - (goes|go) by|known as|calls? (me|him|her)|(maiden|married|middle) name is|ask for|on behalf of|(speak|spoke|talk|talked) (to|with)
after_a_name:
  - here|speaking|(s|is) (my|his|her|the) (\S+ )?(sur)?name|(my|his|her) {relative}|is (my|his|her) {relative}
before_being_addressed:
  - sure|yes|no|so|and|well|certainly|absolutely|thanks|thank you|okay|ok
