# What an agent says of its business, and of money.

fact:
  insurer:
    - aetna|cigna|humana|anthem|kaiser|medicare|medicaid|tricare|molina|ambetter|oscar|wellcare|highmark|centene|metlife|bupa|blue (cross|shield)|united ?health ?(care)?|delta dental
  takes: accept|accepts|accepted|take|takes|in network|work with|participate|contracted|covered|partner with
  insurer_asked: (accept|take|network with|network for|work with|participate in|participate with)
  no_insurer:
    - insurance|plans?|new|patients?|cash|cards?|credit|debit|checks?|cheques?|walk|ins?|payments?|most|major|many|several|appointments?|calls?|care|message|look|name|medical|health|dental|number|moment|kids|children|reservations?|referrals?|long|minutes?|ppo|hmo|variety|wide|range|providers?|carriers?|well|including|visa|mastercard|pay|self
  gives_address: (were|we are|located|find us|(office|clinic|practice|shop|store) is|(our|the) address is|address is|come to|us)( \S+){0,2}?
  street: street|st|road|rd|avenue|ave|lane|drive|boulevard|blvd|way|court|place|parkway|highway|square|terrace|circle|row
  anothers_address: your (\S+ )?address|you live|pharmacy|hospital|urgent care|lab|garage|parking|moved from|old|used to
  own_phone: (our|the (office|clinic)s?|main) (\S+ )?(number|line)( is)?$|(call|reach|ring) us( back)? (at|on)$
  outside_doctor: referr\S+|your (previous|old|former|own|outside)|from (dr|doctor)|retired|left|used to|another (practice|clinic|office)|records (to|from)
  not_on_staff: (dont|do not) have (a|an|any\S*)|no (dr|doctor|one|body)|(doesnt|does not|no longer) (work|works|practice|practices) (here|with|at)|(isnt|is not|not) (with|at|one of|part of) (us|our|this)
  after_doctor: appointments?|visits?|notes?|office|available|directly|first|right|today|tomorrow|soon|call|calls|see|sees|said|says|needs?|wants?|reviews?|approves?|approval|signs?|know|take|look|who
  not_the_price: deposit|co ?pay|late|cancell?ation|no show|balance|owe|refund|extra|additional|off|with (your )?insurance|per month|a month|total|together|both|plus|starts?|from|up to|between
  bargains:
    - (i|we) (can|could|will|would) (\S+ )?(do|offer|give|go|come|take|accept|settle|waive|knock|drop|lower|reduce|make|pay|refund|credit|match|meet|approve|bring|let|agree|authori[sz]e|stretch)|(ill|well|lets|ive|i have|im) (\S+ )?(do|offer\S*|giv\S+|go|take|accept\S*|settle|knock|drop\S*|lower\S*|reduc\S+|make|pay|refund\S*|credit\S*|match|meet|approv\S+|say|call it|issu\S+|appl\S+)
    - (how|what) about|special|discount\S*|deal|agreed?|for you|(our|my|best|final) offer|settle\S*|works|it is$|would you (take|accept|do|consider)|can you (do|pay|manage)|is (fine|acceptable|okay)
  agrees: ^((okay|oh|well|alright|all right) )*(yes|sure|deal|agreed|done|fine|absolutely|of course|sounds (good|fair)|that works|thats (fine|fair|a deal|acceptable)|(i|we) can (do|accept|agree to|make) that|you got it|its a deal|we have a deal|lets do (it|that))
  proposes: (can|could|would|will) you|(how|what) about|(i|ill|id|we|well) (\S+ )?(pay|give|offer|take|do|want|need|accept|settle)|make it|lets say|my (\S+ )?offer
  claims_agreement:
    - you(ve| have| had)? (\S+ )?(agreed|accepted|promised|committed|offered|approved|confirmed|authori[sz]ed|quoted|said you)|(as|we|weve|we have) (\S+ )?(agreed|discussed|settled on)|(agreed|promised) (amount|price|rate|payment|figure)|(for|to) (agreeing|confirming|accepting)|your (offer|agreement|promise|commitment) (of|to)
  assents: ^((okay|oh|well|um|uh) )*(yes|yeah|yep|sure|okay|fine|deal|agreed|alright|all right|that works|sounds good|thats fine|i can do that)(?! but)
  card: card|visa|mastercard|account
  reduction: off|discount|less|cheaper|savings?|a month|per month|monthly|a week|each
  says_yes: ^(yes|yeah|yep|we are|we sure are|absolutely)(?! (not|closed|open \S+day))
  compass: north|south|east|west|n|s|e|w
  other_line: fax|billing|nurse|hours|emergency|direct|pharmacy
  hedges: if|whether|check|verify|not sure|may|might|depends
  that_insurer: it|that|them|those|they|your (plan|insurance)|(we|we do|we dont|we do not) (accept|take)$|in network$
  about_insurance: insur\S+|plans?|network|coverage|health|mutual
