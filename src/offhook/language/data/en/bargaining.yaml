# Calls that the agent places, to agree a rate.

money:
  no_amount_before:
    - (number|id|suite|room|extension|press|call|dial|order|reference|ref|code|pin|otp|model|tata|eicher|sector|nh|highway|gate|dock|plot|year|since|born|{value.month}|{value.month} \S+|[a-z]{2} \d\d? [a-z]{1,2}|load (number|id)|mc|dot)( is)?$
  no_amount_after: "{value.month}|pounds of|model|number"

move:
  word: rate|price|quote|figure|amount|charge|charges|fare|freight|number(?= (you|in mind|works|would))|offer|budget
  asks_rate:
    - (what|whats|which) (\S+ ){0,4}?{move.word}(?! (i|we|ive|weve|is (that|this)))|how much (\S+ ){0,2}?(you|for|will|would|do|is|are|to)|^(\S+ )?how much$|what (\S+ ){0,3}?(charge|asking|quote|quoting|expect|expecting|looking for|(do|run|haul|take) (it|this|that)( \S+)? for|(need|want|take) (for|on|to))
    - (tell|give|share|name|quote|state|say|repeat|let) (me |us )?(know )?(your|a|the) (\S+ )?{move.word}|your (\S+ )?{move.word}( please| again| for this( \S+)?)?$|(have|got) a {move.word}|(have|get|know|hear) your (\S+ )?{move.word}
  asks_why: why|how come|(what|any|the|a) (\S+ ){0,2}reason|what makes|whats (driving|behind)
  of_the_past: last (time|trip|month|week)|previous\S*|usually|normally
  asks_who:
    - "{guesses_name}|(may|can|could) i (please )?(speak|talk) (to|with)|who (am i|im) (speaking|talking)|whos (this|speaking)|who is (this|speaking)|are you (mr|mrs|ms|the owner)|is (mr|mrs|ms) \\S+|is \\S+( \\S+)? (there|around)$|have i reached"
  asks_when_to_call: (when|what time) ~ (call|ring|reach|try|phone)|(good|better|best|convenient) time to (call|ring|reach)
  asks_interest:
    - (are|would) you (be )?(interested|available|free)|(have|got) (a|any|your) (\S+ ){0,3}(truck|vehicle|lorry|minute|moment)s?|is (a|your|the) (truck|vehicle|lorry) (free|available)|(can|could|would|will) you (take|cover|haul|carry|run) (it|this|that|the)|is (this|now) a good time
  not_heard:
    - (didnt|did not|couldnt|could not|cant|cannot|unable to) (quite |really )?(catch|hear|get (that|you|it)|understand|follow|make out)|(say|repeat) (that|it)|(you|please) repeat|come again|pardon|(cut|cutting|broke|breaking) (out|up)|missed that|one more time
  signs_off:
    - (thanks|thank you) for your time|sorry (to|for) (have )?(bother|troubl|disturb)\S*|sorry for the (trouble|disturbance|inconvenience|mix ?up)|(im|i am|ill|i will|i have to|going to) (now )?(end|ending|disconnect\S*|hang(ing)? up)|(ill|well|i will|we will) (try|call|ring) (you )?(again |back )?(later|another time)|maybe next time|another time|talk (to you )?(soon|later|then)
  threatens_to_end: otherwise|or (else )?(ill|i will)|if (you|this|that)
  will_call_back: (ill|well|i will|we will|let me) (\S+ ){0,7}?((call|ring|phone) (you|back|again)|get back to you)
  closes:
    - (its|thats|we have|weve got|youve got|you have) a deal|^((okay|great|alright|then|so) )*(deal|done|agreed|booked|confirmed)|(is|its|thats|youre|ive|i have|weve|been|are|were)( now| all)* (booked|confirmed|agreed|locked|settled|finali[sz]ed|fixed)|(load|trip|job) is yours
    - (ill|i will|im|i am|lets|well|we will|let me) (go ahead and )?(book|booking|lock|locking|confirm (it|the|this)|confirming|finali[sz]\S+|close|closing) (\S+ ){0,4}?(at|for|in)|\d\S* (\S+ )?(it is|works|is (fine|agreed|final|done))|(booked|locked( in)?|confirmed|agreed|done|deal|settled) (\S+ )?(at|for) \d\S*
  not_yet: "{clause.denial}|if|once|whether|before|until|with (my|the|our) (manager|team|boss|office)"
  lead: oh|ah|um|uh|well|hello|hi|sir|hmm
  yes:
    - ^({move.lead} )*(yes|yeah|yep|yup|sure|okay|alright|all right|fine|deal|done|agreed|correct|right|of course|absolutely|speaking|go (ahead|on)|no (problem|worries|issues?)|why not|that (works|will do)|thats (fine|right|me|okay)|sounds good|it is)
  "no":
    - ^(({move.lead}|sorry|okay) )*(no|nope|nah|never|not)|not (interested|possible|available|enough|for me)|(cant|cannot|wont) (do|take|work|go|make|manage)|too (low|little)|no (way|deal|thanks)
  only_a_tag: ((okay|right|yes|no|alright|all right|fine) ?)+
  objects_to_abuse:
    - (mind|watch) your (language|words|tone)|(abusive|such|that|this|foul|bad) (kind of )?language|abus\S+|(be|stay|remain|keep (it|this|things)|speak|talk) (\S+ )?(polite|civil|respectful)\S*|(dont|do not|stop) (swear|insult|curs)\S*
