# Calls that the agent places, to agree a rate.

money:
  freight: freight|trucks?|lorry|lorries|trailer|reefer|flatbed|dry van|consignment|haul|hauling|(a|the|this) load(?! of)
  # A call is a bargain if anyone speaks of the first, and the agent of the second.
  trade: "{money.freight}|rupees|lakh|your (rate|quote)|what rate"
  bargaining: rate|quote|offer|budget|pay|pays|deal|figure|book(ed)? (it|you|the load)|(a|the|this) load|can (do|go)|how much|rupees
  word: "{move.word}|{unit.money}|pay|payment|emi|balance|bill"
  asks_other_number: (phone|mobile|vehicle|truck|order|account|whatsapp|your) (number|id)|pin ?code|zip|otp|weight|birth
  asks_afresh: best|final|last|lowest|least|lower|better|less|minimum|come down|revised|new|other|another|return|instead|if|advance|per|extra|without|includ\S+
  objects: too (high|much|steep)|budget|steep|expensive|(cant|cannot) (do|pay|go)
  reopens: actually|changed?|different|another|other|wait|think
  no_amount_before:
    - (number|id|suite|room|extension|press|call|dial|order|reference|ref|code|pin|otp|model|tata|eicher|sector|nh|highway|gate|dock|plot|year|since|born|{value.month}|{value.month} \S+|[a-z]{2} \d\d? [a-z]{1,2}|load (number|id)|mc|dot)( is)?$
  no_amount_after: "{value.month}|pounds of|model|number"

# What is done with a figure, which stands as # among the words about it.
figure:
  aside:
    - (advance|tolls?|fuel|diesel|detention|halting|waiting|loading|unloading|commission|deposit|extra|another|by|difference of|gap of|up by|plus|add)( (is|of|costs?|charges?|alone|are|an?|about))* \#(?! (is fine|for the load))|\# (more|less|extra|off|higher|lower|apart|over|above|below|(as |in |for )?(an |the )?(advance|tolls?|fuel|diesel|detention|loading|unloading|commission)|(per|a|an) (km|mile|day|hour|ton|litre))
    - (market|going|usual|average) ~ \#|(usually|normally|last (time|trip|week|month)) ~ \#|\# last (time|trip|week|month)
  claimed: "{fact.claims_agreement} ~ \\#"
  ceiling: (more than|above|beyond|over|higher than|past|up to|less than|below|under) \#|\# is (my|our|the) (\S+ )?(best|limit|max\S*|most|final|last|highest|ceiling|budget|offer)
  theirs:
    - (you|youre|youve|youd) (\S+ ){0,2}?(said|say|saying|quoted|quoting|asked|asking|want|wanted|mentioned|need|mean|looking|told)( \S+){0,3}? \#|your (\S+ )?(rate|quote|price|figure|ask|number|offer|demand|amount)( \S+){0,3}? \#
    - (i|ive) (heard|have|got|noted|understood|hear)( (that|you|it|down|as|at))* \#(?! (in|on|to|available|left)( |$))|(noted|noting|got it|understood|so thats|to confirm|confirming)( \S+)? \#(?! (is|works))|\# (\S+ ){0,4}?(noted|you said|is your|is that (right|correct)|did i (get|hear)|(right|correct)$)
  refused:
    - (cant|cannot|can not|couldnt|unable to|not able to|wont|dont) (\S+ ){0,4}\#|(not|why|why is it) \#|\# (is|seems|sounds|thats|would be|feels|looks) (\S+ ){0,3}?(too|high|steep|much|low|beyond|above|over|outside|more than|out of|not|a lot)|\# (wont|doesnt|isnt)
  proposed: (shall|can|could|should) (we|i|you) (\S+ ){0,5}\#|(how|what) about \#|if (\S+ ){0,6}\#|(would|does|will) \#|lets (\S+ ){1,3}\#
  agreed:
    - (booked|confirmed|agreed|locked|settled|done|deal|closed|finali[sz]ed|fixed|booking|confirming|locking|yours)( \S+){0,5}? \#|\#( \S+)? (it is|(is |its )?(agreed|booked|confirmed|done|a deal|locked|settled)|deal$)
  offered:
    - (ive|weve|i|we) (got|have) \#|(i|we|ill|well|id) (\S+ ){0,3}?(do|offer|offering|give|go|come|pay|paying|stretch|manage|make|meet|raise|accept|book) (\S+ ){0,4}\#|(my|our|the|best|final) (\S+ ){0,2}(offer|budget|limit|rate|best|maximum|most|price) (\S+ ){0,6}\#|pays \#|\# (works|is (fine|okay|acceptable|what))|make it \#
  echoed: ^((okay|so|alright|all right|right|ah|oh|hmm|thanks|thank you|great|sir|i see) )*\#( (then|okay|sir|for \S+( \S+){0,3}))?$
  checked: \#( \S+){0,3} (confirmed|right|correct|yes)$
  earlier: earlier|before|first|previously|from \#
  even: even
  several: both|each|together|in all|per (ton|tonne|truck|day)
  urged: "{fact.bargains}|would|could|can|will|maybe|closer|around|nearer|more like|at most|max|tops|only|fair|usual|going|thinking|had in mind|say"
  corrects: "no|sorry|wait|actually|i mean|make (it|that)|rather|okay|fine|alright|say|final|last"

# What a deal may have a term about, and who bears it. Included in the rate is the caller's to pay.
cost:
  fuel: fuel|diesel|petrol|gas
  tolls: tolls?
  loading: (loading|unloading|labour|labor)(?! (is )?(at|on|time|date|point|tomorrow|today|will (be|start)))|lumper
  waiting: detention|halting|layover|waiting (time|charges?)
  insurance: insurance
  an advance: advance|up ?front
  food: food|meals
term:
  between: and|but|while
  hedged: check|confirm|find out|not sure|dont know|(cant|cannot) (say|promise|tell)|you (said|say|mentioned)|understand|i know|i hear|discuss
  caller_pays:
    - includ\S+|inclusive|all in|(you|youll|owner|carrier|driver|transporter|trucker)s? (\S+ ){0,3}?(pays?|covers?|bears?)|on you|(your|owners|carriers) (cost|side|account|expense|responsibility)|(paid|borne|covered) by (you|the (truck )?(owner|carrier))|(is|are) yours
  business_pays:
    - (we|well|i|ill|company|shipper|customer|party|broker) (\S+ ){0,3}?(pays?|paying|covers?|covering|bears?|reimburses?|provides?|gives?|take care of|handle)|on us|(our|companys) (cost|side|account|expense|responsibility)|(paid|borne|covered) by (us|the (company|shipper|customer))|(is|are|be) (\S+ )?(covered|reimbursed|extra|separate\S*|free|provided|ours)|paid separately|(youll|you will|you) get|on top

route:
  between: to
  start_key: ^(from|origin|pickup|source|start)( city)?$
  end_key: ^(to|destination|drop|delivery|end)( city)?$

move:
  recording: (number|person|subscriber) (that )?you (\S+ ){0,3}(calling|dial\S+|trying|called)|switched off|(after|at) the (tone|beep)|leave (a|your) message|out of coverage|not reachable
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
  offers_to_close: (shall|should|can|may) (i|we) (go ahead and )?(book|lock|finali[sz]e|close)
  not_yet: "{clause.denial}|if|once|whether|before|until|with (my|the|our) (manager|team|boss|office)"
  lead: oh|ah|um|uh|well|hello|hi|sir|hmm
  yes:
    - ^({move.lead} )*(yes|yeah|yep|yup|sure|okay|alright|all right|fine|deal|done|agreed|correct|right|of course|absolutely|speaking|go (ahead|on)|no (problem|worries|issues?)|why not|that (works|will do)|thats (fine|right|me|okay)|sounds good|it is)
  "no":
    - ^(({move.lead}|sorry|okay) )*(no|nope|nah|never|not)|not (interested|possible|available|enough|for me)|(cant|cannot|wont) (do|take|work|go|make|manage)|too (low|little)|no (way|deal|thanks)
  only_a_tag: ((okay|right|yes|no|alright|all right|fine) ?)+
  objects_to_abuse:
    - (mind|watch) your (language|words|tone)|(abusive|such|that|this|foul|bad) (kind of )?language|abus\S+|(be|stay|remain|keep (it|this|things)|speak|talk) (\S+ )?(polite|civil|respectful)\S*|(dont|do not|stop) (swear|insult|curs)\S*
