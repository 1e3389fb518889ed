# Opening hours, offered times and a caller's free times. Most are read in text whose numbers are figures.

diary:
  never_on: ((dont|do not|never) (see \S+|work|operate|take \S+|book|run \S+|do|have \S+ hours)|no (appointments|hours|visits|bookings))(?= (on |at |over )?(the weekend|weekends|\S+days))
  last_booking: (last (appointment|slot|booking) of the day|(our|the) last (appointment|seating|booking)|last seating)( \S+)? (is|starts)( at)?
  asks_end: (when|time|late) ~ (close|shut)|how late
  asks_start: (when|time|early) ~ open
  other_place:
    - (pharmacy|lab|urgent care|hospital|garage|lot|line|lines|department|cafe|gate|location|branch|kitchen|billing|portal)( \S+){0,2}? (is open|are open|opens|closes|is closed|hours|stays)|(their|its own) hours|theyre open
  one_day_only: today|tonight|tomorrow|right now|currently|holiday|christmas|thanksgiving|this (week|\S+day)|next (week|\S+day)|that (day|week)
  moves: mov(e|ed|ing)|reschedul\S+|chang\S+|switch\S*|push\S*|shift\S*
  moved_from: from (\S+ ){1,8}?to(?= (\S+day|{value.month}|the|next|\d\S*))|your (\S+day|\d\S*) (\S+ ){0,4}?(appointment|visit|slot) to
  instead_of: instead of|rather than|in place of|(skipping|avoiding|leaving out|ruling out)|replac(es|ing)|(?<=\S )(since|as|except) (?!soon|early|a|an)\S+
  today_is: today is|todays( date is)?|its (?=\S+day \S+ \S+ (\d+ )?today)
  bare_day: (the|{value.month}) \d\d?th(?! (one|option|slot|time|available|appointment|visit|thing|floor|week|opening))
  another_week: next|following|week after|after that|\d+th|{value.month}
  not_a_time: good (morning|afternoon|evening)|(this|yesterday|last) (morning|night|evening)|^no(?= (i|im|thats|its|thanks|sorry))|no (problem|worries|rush|preference)
  except: except( for| on)?|other than|apart from|besides|unless its|^but(?= (on )?(\S+days?|mornings?|afternoons?|the \S+)( please)?$)
  cannot:
    - cant|cannot|can not|couldnt|wont|not|never|no|nothing|dont|doesnt|unable|unavailable|impossible|busy|away|out of town|tied up|avoid|(is|are) (\S+ )?(out|bad|off the table|hopeless|difficult)|rule out|travell?ing|on (vacation|holiday|shift)
    - (i|im|we|shes|hes|he|she) (\S+ )?(work|works|working|teach|teaching|driving|at work|in (class|school|meetings))|i have (work|class|classes|school|dialysis)|(get off|finish)( work)? at
  is_free: (dont|do not) (work|mind|care)(?<!s dont work)(?<!s do not work)(?! for)|not (working|busy|picky|fussy)|doesnt matter|cant wait|no matter
  verdict_after: (is|are) (\S+ )?(out|bad|no good|not good|impossible|fine|good|great|best|better|okay)|(dont|doesnt|wont|do not|does not|never) work( for me)?|works?( for me)?(?= (but|not|no))
  verdict: "{diary.cannot}|only|fine|good|great|best|better|okay|works?|please|prefer|any\\S*|free|so|maybe|can"
  only: only|(has|have|needs?|got) to be|must be|need (something|one|a \S+|an \S+|it) (after|before|in the)|strictly
  any_time: any ?(time|day|thing)|all day|whenever|im off|day off|every day|any \S+day
