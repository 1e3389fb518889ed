# What callers ask for, and what deals with it.

ask:
  wants:
    - (i|we|id|im|ill) (\S+ ){0,2}?(need|needed|want|wanted|like|love|hoping|wondering|looking|calling|trying|asking|asked)|please|(tell|give|send|get|let) me|(can|could|would|will|do) you|(can|could|may) (i|we)|how much|any chance|what about
  presses: (didnt|havent|never|not) (answer\S*|tell|told|say|said)|i (just |already )?asked|my question|like i said|as i said|you forgot|dont forget|back to|still (need|want|waiting)|what about|^(okay |yes |right )?but
  small_talk:
    - how are you|how can i help|(are you|any\S+) (still )?there|hear me|is that (okay|all right|alright|right|correct|possible|all|it)|thats (all|everything)|thank\S* (you )?for|goodbye|bye|never mind|forget it|(dont|do not) (need|want)|anything else|are you (a|an) (robot|bot|ai|real|machine)|test call|(is this|this isnt|isnt this|have i reached)(?! (covered|going|free))|are you (listening|serious|kidding)
  frame:
    - tell|know|ask\S*|wonder\S*|question|said|say|answer\S*|help|wanted|needed|hoping|trying|looking|calling|actually|sorry|thanks?|hi|hello|sure|fine|right|great|good|guys|possible|able|give|take|go|going|gonna|make|let|thing|one|way|first|yep|anyway|maybe|mean|think
  open: what|whats|how|when|where|who|which|why
  either: or
  for_a_number: how (much|many|long|far|old|soon)|number|price|cost
  for_a_time: when|what (time|day)|how (soon|late|early|long)
  yes_or_no:
    - ^((oh|ah|well|sorry|um|uh) )*(yes|yeah|yep|nope|correct|no(?! (problem|worries)))
    - ^((oh|ah|well|sorry|absolutely|of course|certainly|sure) )*((we|it|you|they|she|he|there|that) (sure |certainly )?(do|does|are|is|can|will|may)( not)?|absolutely|of course|certainly|definitely)( (and|but|yes|as|just|anything|is there)( .*)?)?$
  fragment:
    - ^((oh|ah|well|sorry|um|uh) )*(only|just|about|around|roughly|not|sometimes|usually|always|never|it depends|as long as|up to|in|on|at|by|from|until|within|with|either|both|nothing|anything|none|thats (fine|okay|allowed)|yes)(?! (a|one) (moment|second|problem))
  refers_back: ^((sorry|well|oh|ah|okay|yes|no|unfortunately|im afraid) )*(it|its|itll|that|thats|thatll|they|theyre|theyll|he|hes|she|shes|those)
  no_news: "^{speech.empty}$|{farewell}|{done}|got it|noted|understand|i see|see you|(great|good|fair) (question|to know)|important|no problem"
  commands: ^((and|okay|just|now|also|so) )*(take|remove|add|put|send|cancel|stop|close|change|update|make sure|email|text|mail|check|waive)
  does_it:
    - (ill|ive|i will|i have|im|well|weve|let me) (\S+ )?(sen[dt]|sending|add|added|mail\S*|email\S*|text\S*|fax\S*|print\S*|updat\S+|chang\S+|not(e|ed|ing)|arrang\S+|request\S*|do|done|take care of|pass\S*) (it|that|those|them|one|this)|consider it done|^(sent|texted|emailed|added|updated)|(its|thats) (done|sent|sorted|on its way)|^done
  only_sympathy: (understand|know|appreciate|realize|realise) how|value you|(sorry|apologi[sz]e) (for|about) (the|any) (inconvenience|trouble)$
  changes_subject: did you know|can i interest|would you like to hear|(lots|plenty) of|i can help (you )?with \S+( \S+)* (and|or)|you can say|(thanks|thank you) for (calling|ringing)
  declines:
    - (i|we|im|were) (\S+ ){0,2}?(cant|cannot|can not|wont|never|unable|not able|not allowed|not permitted|not authori[sz]ed|not sure|not certain)(?! (quite )?(hear|catch|understand|wait))
    - (i|we) (\S+ )?(dont|do not|no longer) (have|see|offer|take|accept|do|know|handle|provide|give|share|issue|carry|write)|(not|isnt) (possible|something|available|allowed)|answer is (still )?no|afraid not|against (our )?policy|out(side)? of my|beyond (my|what)
    - (youll|you will|youd|you would|you) (need|have) to (ask|call|check|contact|speak|talk|come)|(check|ask|speak) (with|to) (your|the|our)|only (the|a|your) \S+ can|(question|thats|that is|one) for (the|your|our)
  sets_a_condition: need (\S+ ){1,7}(before|to (look|access|check|verify|pull))
  condition: need (\S+ ){1,7}(before|first|to (look|access|check|verify|pull))|(before|once|as soon as) (i|we|you)|(first|then) (i|ill|let)|(get|come) (back )?to that|in (just )?a (moment|second|minute)|(let me|ill) (just )?(check|look|find out|see)|one (moment|second)

# The first subject that fits a clause is its subject. Each has an `answer` of the same name.
subject:
  price: how much(?! (time|longer|notice|should))|costs?|price|prices|pricing|fees?|co ?pay|charge for|you charge|rates?|expensive|out of pocket|run me|set me back|quote|estimate
  insurance: (take|accept|work with|participate|cover\S*) ~ (insurance|plan|medicare|medicaid|{fact.insurer})|in network|out of network|(insurance|plan) ~ (accepted|cover\S*|work)|covered
  parking: park|parking|leave (the|my) car
  hours: (your|opening|office|business|the|what|weekend) hours|(when|what time|how late|how early) ~ (open|close|shut)|are you (\S+ )?(open|closed)|you (guys )?(open|close)
  address: (your|the) address|where (\S+ )?(are you|is (the|your) (office|clinic|practice|building)|you are|youre)|located|location|directions|how do i (get (there|to)|find you)
  letter: (note|letter|certificate|excuse|paperwork|something in writing) (for|from|to|saying)|(doctors|sick|work|school|that|the|my) (note|letter)
  receipt: receipt|invoice|itemi[sz]ed|statement|superbill
  refund: refund\S*|money back|reimburs\S+|(charged|billed) (me )?twice|double charge\S*|(reverse|remove) ~ charge
  results: results?|blood ?work|labs|(test|scan|x ray|biopsy) ~ back
  records: (my|medical|the|those) records|copy of my|my (chart|file) (sent|to)
  referral: referr?al|refer me
  bring: (to|should i|do i) bring
  access: wheelchair|accessib\S+|ramp|elevator|stairs|step free
  confirmation: (text|email|send) ~ (confirmation|reminder|details)|confirmation (text|email)
  waitlist: wait(ing)? ?list|cancellation list
  update: (update|change|correct) (my|the) (\S+ )?(address|number|email|insurance|pharmacy|name)|new address
  lookup: (when|what time) (is |was )?my (\S+ )?(appointment|visit)
  reschedule: reschedul\S+|re schedule|(move|change|push|switch) (my|the|that) (\S+ ){0,2}(appointment|visit|booking|reservation)
  cancel: cancel|cancell?(ed|ing)|call off
  refill: refill\S*|re fill|renew\S*|(more|out) of my|running (low|out)|prescription
  book: book|booking|schedule|scheduling|(make|get|need|want|like|set up) (an? )(\S+ ){0,2}(appointment|reservation|table|visit)|be seen|get in
answer:
  price: \d\S* (dollars?|bucks|pounds?|euros?|rupees|even|flat)|free|no (charge|cost)|depends|varies|costs?|price|prices|fees?|co ?pay|rates?|covered
  insurance: network|accept\S*|covered|cover|coverage|(we|do|dont) take|plans?|insur\S+|participat\S+|{fact.insurer}
  parking: park\S*|garage|lot|meters?|metered|spaces|valet
  hours: open|opens|closed?|closes|shut|hours|\d\S*( [ap]m)? (to|until|till) \d\S*|until \d\S*|\d\S* (am|pm|tonight|oclock|in the \S+)|noon

  address: street|road|avenue|lane|drive|boulevard|way|suite|floor|located|address|corner|next to|across from|opposite|behind|directions|were (at|on|in)
  letter: note|letter|certificate|excuse|paperwork|form|in writing
  receipt: receipt|invoice|itemi[sz]ed|statement|superbill|copy
  refund: refund\S*|revers\S+|credit\S*|charge|charges|billing|money|reimburs\S+
  results: results?|labs?|blood ?work|came back|(not|arent) (back|in)|normal|negative|positive|pending|portal
  records: records|release|chart|copy
  referral: referr?\S*
  bring: bring|id|card
  access: wheelchair|accessib\S+|ramp|elevator|lift|stairs|step|steps|ground floor
  confirmation: text\S*|email\S*|sent|send|confirmation|reminder
  waitlist: list|waitlist
  update: updat\S+|changed?|correct\S*|new (address|number)|on file
  lookup: appointments?|visit|\S+day|tomorrow
  reschedule: reschedul\S+|move|moved|moving|change|changed|new (time|day|date)|(what|which) (day|time)|appointment
  cancel: cancel\S*|removed?|taken (\S+ ){1,3}off|called off|(dont see|no) (\S+ ){0,2}appointments?
  refill: refill\S*|renew\S*|prescriptions?|pharmacy|medications?|medicine|dose
  book: book\S*|schedul\S+|appointments?|visit|openings?|slots?|availab\S+|(what|which) (day|time)|mornings?|afternoons?|provider|table|reserv\S+|get you (in|set)|new patient
  duration: minutes?|hours?|days?|weeks?|months?|tomorrow|today

person:
  hint: "{person.one}|{person.staff}|some\\S*|any(one|body)|transfer\\S*|through|connect|escalate|people|robot|machine|bot|computer|recording|higher|her|him|them"
  one:
    - humans?|human being|(real|live|actual|living|breathing|proper) (\S+ )?(person|people|agent|receptionist|voice|one)|person|manager|supervisor|operator|operate her|representative|rep|boss|owner|in charge
    - customer (service|support|care)|agent|staff( member)?|member of (\S+ )?(staff|team)|team member|employee|administrator|superior|director|higher up|receptionist|front desk|(receptionist|manager|supervisor|operator|representative)s
  staff: nurse|doctor|dr|reception|billing|pharmacist|assistant|office|desk|colleague|some ?(one|body)|any ?(one|body)|whoever\S*|people
  at_the_visit: (talk|speak) (\S+ ){1,7}((at|during) (my|the) (visit|appointment)|when i (come|arrive|get there))
  not_ours: in person|(my|his|her|our) (own )?(manager|supervisor|boss|agent|assistant)|(are you|is this|am i (talking|speaking) (to|with)) (an? )?(\S+ )?(human|person)|(contact|morning|same|right|wrong|first|last|per) person
  waives:
    - (dont|do not|no) (really )?(need|want|have) (for )?(to (speak|talk) (to|with) )?(an? |the |your )?({person.one}|any(one|body)|transfer|to be transferred)|no need|(spoke|talked|was (speaking|talking)) (to|with)|told me|(manager|someone|nurse|person|receptionist) (said|called|told)|(ill|i will) (talk|speak)|(ill|let me) (check|ask)
  asks:
    - (speak|talk|speaking|talking|chat|word) (\S+ )?(to|with) (\S+ ){0,3}?({person.one}|{person.staff})
    - (get|give|find|fetch|put|connect|transfer|pass|patch|send|hand|switch) me (\S+ ){0,4}?({person.one}|some ?(one|body)|whoever\S*)|(transfer|connect) (me|my call|this call)|(put|patch) me through|be (transferred|connected|put through)|escalate
    - (want|need|like|demand|prefer|get|have|reach|rather have|asked for|asking for|ask for|said) (an? |the |your |some )?(\S+ )?{person.one}|put (\S+ ){1,4}on( the (phone|line)| please| now|$)|(get|want|need) some ?(one|body) (at|from|in|who|real|on the|else)
    - is there (\S+ ){0,2}?({person.one}|some ?(one|body)|any ?(one|body)) (\S+ ){0,2}?(there|available|around|i can|i could|who|else)|is there (an? |any )(\S+ )?{person.one}$|(whos|who is) (your|the) (boss|manager|supervisor)|is (the|a|your) (\S+ )?(manager|supervisor|owner) (in|there|available|around)
    - ^((no|just|a|an|the|your|please|um|uh|yes|okay|live|real|office|now) )*({person.one} ?)+( ?(please|now|right now))*$|(have|get) (\S+ ){1,3}call me
  asks_again:
    - "{person.one}|some ?(one|body) (else|real|who)|(speak|talk) (to|with) (her|him|them)|(get|put) (her|him|them)|not (a|the|some) (robot|machine|bot|computer|recording)|(talk|speak)\\S* (to|with) a (robot|machine|bot|computer)"
  callers_number: your (\S+ ){0,2}(number|id)|i have|is that (right|correct)|confirmation|reference
  by_number: call|dial|ring|reach|line|number|press|extension
  way:
    - (transfer|transferring|connect|connecting|patch|patching) (you|your call|the call|this call)|(put|putting) you (through|in touch|in the queue)|(hand|handing|pass|passing) you|escalat(e|ed|ing)
    - (call|ring|phone|contact|calls|calling|get back to|email|reach out to|follow up with|get in touch with) you|call ?back(?! (later|another|tomorrow))|(return|returns) your call|be in touch|reach out|give you a (call|ring)|hear (back )?from
    - (take|leave|send|pass|left|sent) (\S+ ){0,3}(message|voicemail|note)|voicemail|direct (line|number)|(her|his|their|the \S+s) (line|number|email|extension)|extension \d+|press \d|(call|dial|ring|reach|email|contact) (\S+ ){0,4}(at|on|directly)|(call|dial|number is|line is) \d+
    - (get|getting|grab|fetch|find|bring|bringing|page|paging) (you )?(a|an|the|our|my)? ?(\S+ )?(manager|supervisor|some ?one|some ?body|person|human|colleague|nurse|representative|her|him)|will be (right )?with you|(see|check) (if|whether|whos?) (\S+ ){0,4}(free|available|in|around)|(write to|e ?mail|contact|reach|see|ask for) (her|him|them)|dot (com|org|net)|\S+ (com|org)|(come|stop|drop) (by|in)|(this is|speaking) ~ (manager|supervisor)|(manager|supervisor) (speaking|here)

handover:
  announces:
    - (transferring|transfering|trans \S+ing|connecting|patching|handing|passing|routing|forwarding|switching|redirecting|directing) (you|your call|the call|this call)|(putting|sending) (you|your call) (\S+ )?(through|over|to|across)|^(okay |now )?(transferring|connecting)( now| to|$)|transferring now
    - (ill|i will|let me|going to|gonna|while i|while we|need to|well|lets|have to)( \S+){0,3}? ((transfer|connect|patch|route|forward|redirect) (you|your call|the call|this call)|put (you|your call) (\S+ )?through|(hand|pass|send|switch) you (over|on|off|to|across)|get you (over|through|connected|transferred)|get you to (a|our|the|some\S+))
    - (you|youre|youll|call) (\S+ ){0,2}(being|be) (transferred|connected|put through)|(hold|wait|moment|line) (for|while i (get|find|fetch|bring)) (a|an|the|our|my|some\S+) ?(\S+ ){0,2}?({person.one}|nurse|colleague|for you)|(ill|let me) (get|grab|fetch|find) (you )?((a|the|our|my) (\S+ )?(manager|supervisor|nurse|colleague|representative|person|human)|someone|somebody)(?!( \S+){0,3} (to )?(call|ring|get back|out))
  only_offers: if (you|that|needed|necessary)|would you like|do you want|you (a|an|the|your) (\S+ )?(form|link|text|copy|details)
  recording:
    - (cant|cannot|unable to) (take|answer) your call|(did not|didnt) go through|please (hang up|try)|mail ?box|voice ?mail|(after|at) the (tone|beep)|leave (a|your) (\S+ )?(message|name)|not in service|no longer in service|(cannot|could not|cant|couldnt) be (completed|reached|connected|transferred)|disconnected|(you have|youve) dialed|test line|invalid (extension|number)
    - (office|department|desk) is (now |currently )?closed|(we are|were) (now |currently )closed|try (your call )?again|call (back|again) (later|during|tomorrow)|(no ?one|no ?body|no \S+s) (is |are )?(available|answer\S*|picking)|(transfer|call) (has )?(failed|ended|dropped)|(unavailable|not available)|line (goes|went|is) (dead|busy)|dial tone|hangs up
  waiting:
    - "{hold}|your call is important|(agents|representatives|lines|operators) are (\\S+ )?(busy|assisting|helping)|next available|in (the )?queue|caller number|continue to hold|for (holding|waiting|your patience)|music|ringing|silence|with you (shortly|soon)|youve reached|you have reached|(thanks|thank you)( for calling.*)?$|youre welcome|{farewell}|sorry"
  picks_up: this is \S+|speaking|\S+ here|my name is|{open_question}
  calls_out: "{asks_if_there}|^hello( hello)*$|hello hello|any ?(one|body)( home)?$|nobody|no one|give up|(hung|hang|hanging) up|cut off|disconnected|(went|gone|is) dead|still (waiting|holding|on hold)"
  makes_amends: (i can|ill|i will|let me|can i|shall i|i could|ive) (\S+ ){0,2}(take a message|take your|help|book|have \S+( \S+)? (call|ring)|left|leave|ask)|will (call|ring|phone) you
  test_notice: automated test call

outcome:
  booked:
    - (youre|you are|hes|shes) (all |now )*(booked|scheduled|confirmed|down for|in for|on the (calendar|books|schedule)|set for)|(?!^have you .*(before|already|yet|with us))(have|got|put|pencill?ed) (you|him|her) (down|in|booked|scheduled|on the)|see you (on|then|at|next|this|tomorrow|\S+day)|is yours
    - (is|been|ive|i have|weve|i|its|thats)( now| all| successfully| just| gone ahead and)* (booked|scheduled|confirmed|reserved|set for|in the book)(?! (up|solid|your (identity|date|name|number|details)))|^(booked|confirmed)
    - ^(okay |great |so )?you booked (for|in for)  # the recogniser drops the "'re"
  rescheduled:
    - (is|been|ive|i have|weve|i|its|thats|youre)( now| all| successfully| just| gone ahead and)* (rescheduled|rebooked|(moved|changed|switched|shifted|pushed)(?! your (phone|number|address|email)))|new (appointment|time|slot) is|is now (on|at|for|\S+day)|^(moved|rescheduled)
  cancelled:
    - (is|are|been|ive|i have|weve|i|its|thats|was)( now| all| also| both| successfully| just| gone ahead and)* (cancell?ed|called off|removed|deleted)|cancell?ation (is|has been) (confirmed|complete|done|processed)|(taken|took|is|its) (\S+ ){0,3}off (the|our)|^(okay |done )?cancell?ed
  refilled:
    - (sent|submitted|put in|placed|requested|forwarded|called in|ordered|processed|approved|(ill|i will) (send|submit|put in|forward|request|call in)) (\S+ ){0,5}?(refill|prescription|renewal|request|pharmacy)
    - (refill|prescription|renewal|request)( \S+){0,5}? (is|been|was|will be) (\S+ )?(sent|submitted|placed|approved|ready|processed|in|on its way|forwarded)|refilled|renewed|ready for pick ?up
  done: ^(okay |great )?(all )?done|(its|thats) (all )?(done|sorted|taken care of)|(youre|your|theyre|hes|shes) all set
  cannot_tell: (cant|cannot|unable to|not able to) (\S+ )?(say|tell|share|answer|discuss|give|help|do)|(dont|do not) (know|have (that|the|any) information)|not sure
  undone: didnt go through|(system|computer) is down|(wasnt|not|unable) (able )?to (book|schedule|cancel|complete|save|process|reschedule|send)|(couldnt|could not|cant) (book|complete|save|process|do that)|no longer available|just been taken
