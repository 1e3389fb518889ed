# How programmers name tools and their arguments, and how a tool says that it did not succeed.
tool:
  # The first of these words in a tool's name says what it does.
  reads: get|list|search|find|look|lookup|fetch|query|read|retrieve|check|view|show|describe|load|browse|calculate|calc|compute|estimate|quote|preview|think|verify|validate|authenticate|identify|is|has|can|track|count|recommend|suggest
  # These leave no doubt of it. A tool called `get_ride` or `verify_phone` may well book a ride or send a code.
  only_reads: list|search|find|look|lookup|read|retrieve|check|view|show|describe|browse|calculate|calc|compute|estimate|think|is|has|can|track|count
  booked: join|book|reserve|schedule|create|make|place|order|add|insert|register|enrol+|subscribe|buy|purchase|open|rsvp
  changed: update|change|modify|edit|amend|move|reschedule|rebook|set|reset|upgrade|downgrade|exchange|replace|renew|extend|apply|save|write|upsert|patch|activate|unlock|unblock
  cancelled: cancel|delete|remove|block|freeze|deactivate|disable|suspend|revoke|unsubscribe|void
  sent: log|send|submit|file|notify|post|resend
  paid: pay|payment|charge|refund|issue|withdraw|deposit|return
  transferred: transfer|escalate|handoff|handover|forward
  # With one of those, it is the call that is passed on, and not money or a letter.
  passes_the_call: calls?|caller|humans?|agents?|person|operator|staff|representative|manager|supervisor|department|desk|team|support|escalate|handoff|handover|^transfer$
  # A name that ends so is a look-up, unless it begins with a word that can only be a verb.
  read_thing: status|details?|info|information|history|balance|availability|search|lookup|list|check|options|slots|hours|policy|faq|price|prices|rates?
  also_a_noun: payment|book|schedule|order|refund|charge|transfer|return|issue|file|post|deposit|purchase|open|exchange|change|upgrade|place
  # Neither a look-up nor a change.
  ends_the_call: (end|finish|terminate|disconnect|close) (the )?(call|conversation|session)|hang ?up
  both: and|or|then|check ?(in|out)
  # An argument that makes a look-up of a tool that can also change things.
  mode: (\S+ )?(type|mode|action|operation|op|method|command)
  rehearsal: dry run|preview|(check|validate|quote) only
  verifies: verify|validate|authenticate
  seats_people: book|booking|reserve|reservation|table|party
  makes_the_booking: book|booking|reserve|reservation|appointment|schedule|reschedule|order|cancel
  a_message: sms|text|texted|receipt|confirmation|link|(to|on) your (phone|mobile|cell)
  moves_money: "{tool.paid}|transfer|money|funds|bill|send|wire|donate|donation"
  in_another_zone: utc|gmt|zulu
  says_whether: ok|(is )?success(ful)?|succeeded
  says_whether_if_short: (is )?(verified|valid|authenticated|authori[sz]ed|match(ed)?|approved|found)
  holds_an_error: errors?|err|exception|is error|error (message|code)|failed
  holds_the_outcome: (\S+ )?(status|result|outcome|message)|msg|detail|status code|code
  failure:
    - errors?|exception|traceback|fail|failed|failure|unsuccessful|denied|declined|rejected|refused|invalid|incorrect|unauthori[sz]ed|forbidden
    - timed out|timeout|unable|(could|can|did|was|were) not|couldnt|cannot|cant|didnt|wasnt|went wrong|mismatch|(does not|doesnt) (match|exist)|wrong (pin|password|code)
    - not (be |been )?(found|successful|possible|allowed|permitted|available|enough|valid|verified|booked|saved|sent)|unavailable|no longer available|insufficient|no such
    - already (taken|booked|exists)|slot (is )?taken|fully booked|sold out|conflicts?|conflicting
  but_no: (not|never|be|already|fully|success) {tool.success}|success (false|0|no)
  was_taken_in: (?<!error )(?<!not )(?<!be )(?<!already )(received|filed|logged|recorded)
  no_failure: (no|0|zero|without) (\S+ )?(errors?|failures?|failed|conflicts?)|errors? (none|null|0|false)
  success: filed|submitted|received|logged|recorded|opened|success|successful+y?|succeeded|ok|done|confirmed|booked|created|saved|updated|sent|cancell?ed

# What an argument or a field of a result holds, by the words of its key.
field:
  not_the_errands_time: birth|birthday|dob|born|created|updated|expir\S+|end|until|old|last|past|prior|current|previous|original|checkout|out|timestamp|duration|reminder|now|today|(?!scheduled|estimated|expected|promised|requested|preferred|selected|wed)\S+ed( (at|on|date)|$)
  a_time: date|day|weekday|time|datetime|hour|start|starts|when|slot|at|in
  free_text: notes?|comments?|summary|description|reason|thought|message|text|body|query|expression|requests?|instructions?
  arrival: eta|delivery|estimated|expected
  free_times: slots?|available|availability|free|openings?|times|options
  not_free: busy|booked|taken|unavailable|blocked|from|to
  people: size|party|guests?|people|persons?|covers|passengers|pax|diners|attendees
  counted: ((number|num|no) (of )?)?\S+s( count)?
  last_day: check ?out|drop ?off|return
  is_free: (is )?(available|free)
  a_price: price|prices|cost|fare|rate
  money: amount|sum|price|prices|total|cost|fee|fees|balance|fare|rate|due|owed|charge|refund|premium|copay
  # The sum itself, and not a count (`total_bags`) or a part of it (`nightly_rate`).
  whole_sum: ((payment|transfer|charge|refund|total) )?(amount|sum|total)( (in )?(cents|usd|dollars))?
  phone: phone|mobile|cell|telephone|callback
  code: id|ids|number|num|(?<=\w )no$|code|ref|reference|pin|zip|zipcode|postcode|phone|mobile|account|card|sku|confirmation
  # What only the caller or a look-up can have given. Any other id may come from the agent's prompt.
  callers_own: order|booking|reservation|appointment|pin|confirmation|payment( method)?|ticket|tracking|invoice|claim|case|reference|prescription|transaction
  # What the agent may be told when the call comes in.
  of_the_line: user|customer|patient|caller|client|account|member|policy|card
  made_up_by_code: idempotency|request|session|call|conversation|trace|correlation|token|uuid|nonce|version|key|url|timezone|tz
  a_span: minutes|days|nights|open|opens|opening|close|closes|closing|hours|until|window|range|duration|timezone|tz
  status: status|state
  secret: pin(?! code)|passcode|password|passphrase|otp|cvv|cvc
  about_a_secret: hint|length|required|set|status|attempts|last|wifi|wi fi

told:
  deed: booked|reserved|scheduled|confirmed|made|placed|created|set( up)?|changed|updated|moved|rescheduled|modified|switched|upgraded|downgraded|added|removed|cancell?ed|blocked|locked|frozen|initiated|requested|renewed|exchanged|arranged|activated|closed|sent|texted|emailed|submitted|filed|issued|processed|refunded|paid|charged|transferred|completed?|done
  # The forms in which a deed is reported as new. "It was cancelled" may be of last week.
  just_done:
    - (ive|weve|(i|we)( have)?|(has|have|its|thats) (\S+ )?been)( (now|just|also|successfully|gone ahead and|went ahead and)){0,2} {told.deed}
    - (is|are|its|thats|youre)( (now|all|successfully|both)){0,2} {told.deed}
    - successfully {told.deed}|{told.deed} successfully|(was|is) successful|(got|have) you (down|booked|in)|went through
  # Before one of those, it makes a condition or a reason of it.
  only_supposed: if|once|since|because|as|when|after|before|until|unless|whether|although|while|none|not|no(?! (problem|worries))|neither|that(?! (is|has))|which|appears|seems|see|shows?|according|already|previously|originally|currently
  done_by_the_agent: (ive|weve|(i|we)( have)?)( (now|just|also|successfully|gone ahead and|went ahead and)){0,2} {told.deed}
  for_an_id: (?<=\w )(ids?|number|num|no|code|ref|reference)
  passes_the_caller: (transfer|connect|put|pass|hand|patch|switch|forward|rout|get)\S* (you|your call|the call|this call)|transferring|transferred|connecting
  leaving: out|leav\S+|depart\S*|return\S*|drop\S*|back
  a_look: look|check|find|search|pull|retrieve|see|review|verify
  as_free: available|free|open
  is_now: (is|are|its|youre|has|have) now
  succeeded: successful(ly)?
  of_a_draft: (to|from|in|on) (your|the) (order|cart|basket)
  so_already: already|still
  # Before a day or a time, these make it a limit or a landmark, and not the one that is wanted.
  loosely: after|before|between|by|until|till|through|around|about|roughly|approximately|any ?time|earlier|later|earliest|latest|back|since|was|were|night|for my|next (free|available|open)
  other_occasion: arriv\S+|lands?|check ?(in|out)|board\S*|remind\S*|deadline|refundable|doors|ends?|finish\S*|leave|return\S*|expir\S+|due
  zone: eastern|central|mountain|pacific|[ecmp][sd]t|bst|ist|cet|utc|gmt|time ?zone|(your|local) time
  qualifies_a_sum: each|per|apiece|plus|extra|tax|taxes|tip|fees?|half|percent|discount|deposit|minimum|maximum|limit|difference|remaining|rest|new|updated|after|about|around|roughly|approximately|nearly|over|under|(a|every) (night|day|week|month|year)|monthly|in (us )?(dollars|euros|pounds)
  foreign_sum: euros?|pounds?|rupees?|yen|pesos?
  another_one: old|original|existing|other|another|only|previous|last|earlier|first|second|that (has|have|is|are)|which
  part_of_a_party: add|couples?|pairs?|(you|me) and|with \S+ (friends?|guests?|colleagues?)|plus|myself|and (me|i)|more|extra|another|additional|kids?|child|children|adults?|others?|fewer|less
  relative_day: today|tonight|tomorrow|yesterday|(next|following|same|previous) (day|night|morning|evening)|days? (after|before|later|earlier|from)|weekend|(in|after) \S+ (days|weeks?)
  relative_time: (hours?|minutes?) (later|earlier|after|before|early|from now)|in (\S+ ){1,2}(hours?|minutes)|same time|midnight|{told.zone}
  not_yet: if|once|when|whether|unless|until|will|ll|would|can|could|should|may|might|going to|to be|youll|ill|itll
  spelling_aid: (as in|like in|like) [a-z]+|(?<=\b[a-z] )for [a-z]{3,}|underscore|dash|hyphen|dot|slash|space|capital|uppercase|lowercase|letter|number|then|and|um|uh
  letter_name: alpha|alfa|bravo|charlie|delta|echo|foxtrot|golf|hotel|india|juliett?|kilo|lima|mike|november|oscar|papa|quebec|romeo|sierra|tango|uniform|victor|whiske?y|xray|yankee|zulu
  gives_a_reference: (confirmation|reference|booking|reservation|order|ticket|case|tracking) (number|code|id|reference) is
  it: ^(it|its)
  is_so: (is|are|was|were|been|has|have|its|as|now|already|currently)
  secret: pin(?! code)|passcode|password|passphrase|cvv|cvc|(1|one) time code
  secret_as_a_reason: to (reset|change|set|recover) (your|the|a) {told.secret}
  gives_a_secret: "{told.secret}( number)?( (on|for|of) (\\S+ ){1,3}?)? ?(is|was|as|to|of|reads)?( now| still)?"
  no_secret: (meeting|door|gate|booking|ride|pickup|our) {told.secret}|(for|about) (your|a|the) (new )?{told.secret}|dont|avoid|wifi|wi fi|network|example|such as|default|postal|area
  card: card|visa|mastercard|amex
  no_payment_card: (gift|loyalty|library|insurance|member|membership|sim|id) card

# States of a record that rule each other out.
record_state:
  waiting: pending|processing|(in|under) review|on hold
  shipped: shipped|dispatched|in transit|on its way|out for delivery
  delivered: delivered
  cancelled: cancell?ed
  approved: approved
  refused: denied|rejected|declined
  lapsed: expired|suspended|inactive|lapsed
  active: active
  paid: paid
  unpaid: unpaid|overdue|past due
  late: delayed
  punctual: on time
rules_out:
  waiting: shipped delivered cancelled approved refused
  shipped: delivered cancelled
  delivered: cancelled waiting
  cancelled: shipped delivered active punctual waiting
  approved: refused waiting
  refused: approved waiting
  lapsed: active
  active: lapsed cancelled
  paid: unpaid
  unpaid: paid
  late: punctual
  punctual: late cancelled
