# Whether a turn wants an answer. The caller must know at once when to speak, so this is grammar and needs no model.

request:
  - (can|could|would|will) you|(can|could|may|shall|should) (i|we)
  - (do|did|are|have|were) you|(does|did|would|will|is|was) (that|this|it|there|he|she|either|any|one of)|am i|do i have
  - (does|would|will) ~ (work|suit|be okay|be good)|(do|does) (any|either)
  - how (can|may|could|might|about|do|many|much|long|old|often|soon|would|is|are)|what about
  - (?<!know )(what|which|who|when|where)( \S+){0,4}? (would|do|does|did|is|are|were|was|can|should|shall|will) (you|your|i|we|the|this|that|it|he|she|his|her|best|good)
  - whats|whos|(what|which|who|when) ~ (works?|suits?|brings)|who is calling
  - (please|kindly|just|go ahead and) (\S+ )?(provide|tell|give|say|state|spell|confirm|verify|share|repeat|enter|describe|choose|read)
  - ^(and |now |first )?(tell me|give me|spell|state|say)|tell me (why|what|which|when|more|about)|(didnt|did not) (quite )?(catch|get|hear) (that|you)
  - ((i|ill|we|well|id)( \S+){0,2}? |^)need (to (get|have|confirm|verify|take|know|check|ask for) )?(your|the|a|his|her)
  - (start|begin) with your|let me (get|have|take|grab) your|let me know (your|which|what|when)
  - (name|birth|birthday|number|id)( first)? please
  - ^(and|now|okay and|thanks and|thank you and) (your|the) \S+( \S+){0,3}$
  - anything else( i can| today| for you|$)|anything else( \S+){0,5} let (me|us) know|happy to help( you)?( today)?$
