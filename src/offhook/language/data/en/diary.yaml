# Opening hours, offered times and a caller's free times. Most are read in text whose numbers are figures.

diary:
  about_hours:
    - (were|we are|we|(office|clinic|practice|shop|store|surgery|salon|restaurant|doors?)( is| are)?|its)( \S+){0,2}? (open|opens|closed?|closes|shut|shuts)(?! (slots?|appointments?|spots?|times?|to (new|any)))
    - (is|are) (closed|shut)|(is|are) open(?= (from|until|till|daily|every|weekdays|\d\S* (\S+ )?to|(on )?\S+days? (to|through|\S+day|from|and)))|^open|^closed
    - "{diary.never_on}"
    - we (serve|trade|operate|work|run|deliver)(?= (every ?day|daily|\S+days? (to|through)))
    - (our|office|opening|business|clinic|regular|normal) hours(?! (line|number))|hours are|(were|we are) here (from|until)|(arent|isnt|not|dont) open
  never_on: ((dont|do not|never) (see \S+|work|operate|take \S+|book|run \S+|do|have \S+ hours)|no (appointments|hours|visits|bookings))(?= (on |at |over )?(the weekend|weekends|\S+days))
  last_booking: (last (appointment|slot|booking) of the day|(our|the) last (appointment|seating|booking)|last seating)( \S+)? (is|starts)( at)?
  asks_end: (when|time|late) ~ (close|shut)|how late
  asks_start: (when|time|early) ~ open
  asks_hours: hours|(when|what time|how late|how early) ~ (open|close|shut)|are you (guys )?open
  other_place:
    - (pharmacy|lab|urgent care|hospital|garage|lot|line|lines|department|cafe|gate|location|branch|kitchen|billing|portal)( \S+){0,2}? (is open|are open|opens|closes|is closed|hours|stays)|(their|its own) hours|theyre open
  one_day_only: today|tonight|tomorrow|right now|currently|holiday|christmas|thanksgiving|this (week|\S+day)|next (week|\S+day)|that (day|week)
  turns_to_offer:
    - (i|we) (can|could) (do|offer|book|get|fit|put|see|schedule|squeeze)|(i|we) (do )?have|ive|weve got|(how|what) about|would|shall|does|youre|theres|there is|ill|let me|your (appointment|visit)|can i
  moves: mov(e|ed|ing)|reschedul\S+|chang\S+|switch\S*|push\S*|shift\S*
  moved_from: from (\S+ ){1,8}?to(?= (\S+day|{value.month}|the|next|\d\S*))|your (\S+day|\d\S*) (\S+ ){0,4}?(appointment|visit|slot) to
  instead_of: instead of|rather than|in place of|replac(es|ing)|(?<=\S )(since|as|except) (?!soon|early|a|an)\S+
  no_offer:
    - "{diary.about_hours}|full|fully|booked (up|solid|out)|taken|gone|closed|shut|cancel\\S*|birth|birthday|born|(call|ring|phone|text|email|contact|get back to|remind) (you|us)|call back|callback|reminder"
    - if (we|i|it|he|she|they)( were| werent| had been|$)|wish (we|i)|if only
    - (you|he|she) (\S+ )?(have|has|had) (an?|\d) (\S+ ){0,4}(appointments?|visits?|booking|reservation)|(current|existing|last|previous|original|old) (appointment|visit|booking)|your (next|upcoming)|was|were you|i see (you|your|an?)
    - today is|todays|(be|is) ready|expires?|due (on|by)|fast|eat|drink|arrive|(you|youd) (said|mentioned|asked|wanted)|(let me|ill) (check|look|see)|checking|understand|understood|(hours|notice) (before|ahead)|results?|refill|prescription|only (slot|time|opening|one|thing)s? (\S+ )?(left|is|are)|avoid|skip|rule out|is out|youre (busy|working|away|at work)|you work
    - \d\S*( [ap]m)? (to|until|till) \d\S*|(after|before|until) \d\S*|{diary.other_place}
  offering:
    - (can|could) (do|offer|book|fit|get|see|put|squeeze|come)|(how|what) about|(have|got|theres|there is) (\S+ ){0,3}(opening|openings|slot|spot|availability|appointment)|available|free|open|works?|suits?|booked|scheduled|confirmed|set|down for|in for|yours|see you|moved|rescheduled|reserved|put you|book you|i have|ive got
  tomorrow: tomorrow
  today_is: today is|todays( date is)?|its (?=\S+day \S+ \S+ (\d+ )?today)
  bare_day: (the|{value.month}) \d\d?th(?! (one|option|slot|time|available|appointment|visit|thing|floor|week|opening))
  another_week: next|following|week after|after that|\d+th|{value.month}
  not_a_time: good (morning|afternoon|evening)|(this|yesterday|last) (morning|night|evening)|^no(?= (i|im|thats|its|thanks|sorry))|no (problem|worries|rush|preference)
  no_wish:
    - born|birth|since|ago|last (week|\S+day)|hurts?|pain|aches?|sleep|slept|pills?|dose|(are|were) you (\S+ )?(open|closed)|youre (not open|closed)|didnt|couldnt|wasnt|missed|(have|got) an appointment|my (\S+ ){0,3}(appointment|visit|booking)|not sure|dont know
  except: except( for| on)?|other than|apart from|besides|unless its|^but(?= (on )?(\S+days?|mornings?|afternoons?|the \S+)( please)?$)
  cannot:
    - cant|cannot|can not|couldnt|wont|not|never|no|nothing|dont|doesnt|unable|unavailable|impossible|busy|away|out of town|tied up|avoid|(is|are) (\S+ )?(out|bad|off the table|hopeless|difficult)|rule out|travell?ing|on (vacation|holiday|shift)
    - (i|im|we|shes|hes|he|she) (\S+ )?(work|works|working|teach|teaching|driving|at work|in (class|school|meetings))|i have (work|class|classes|school|dialysis)|(get off|finish)( work)? at
  is_free: (dont|do not) (work|mind|care)(?<!s dont work)(?<!s do not work)(?! for)|not (working|busy|picky|fussy)|doesnt matter|cant wait|no matter
  verdict_after: (is|are) (\S+ )?(out|bad|no good|not good|impossible|fine|good|great|best|better|okay)|(dont|doesnt|wont|do not|does not|never) work( for me)?|works?( for me)?(?= (but|not|no))
  verdict: "{diary.cannot}|only|fine|good|great|best|better|okay|works?|please|prefer|any\\S*|free|so|maybe|can"
  only: only|(has|have|needs?|got) to be|must be|need (something|one|a \S+|an \S+|it) (after|before|in the)|strictly
  any_time: any ?(time|day|thing)|all day|whenever|im off|day off|every day|any \S+day
