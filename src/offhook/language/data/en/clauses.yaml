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
  subject: ^((oh|so|well|and|but|okay) )*(i|im|ive|we|you|youre|it|its|this|that|thats|these|those|they|he|she|my|the)
  request: (i|we|id|wed|ill) ((?!dont|not)\S+ ){0,2}(need|want|like|prefer|rather|asked)|please|(tell|give|get|put|let) me|(can|could|would|will) (i|you)|what|how
  denial:
    - not|no|never|none|nobody|nothing|neither|nor|cant|cannot|dont|doesnt|didnt|wont|couldnt|wouldnt|isnt|arent|wasnt|werent|hasnt|havent|unable|unavailable|impossible|failed
  harmless_no: no (problem|worries|trouble|charge)|not (a problem|to worry)|dont worry|why (not|dont)|if (not|no)|^no(?= (i|we|its|thats|you|youre|your))
