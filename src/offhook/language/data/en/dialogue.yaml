# What a receptionist's turn does.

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
  - ({topic.name}|{topic.date_of_birth}|{topic.phone}|{topic.member_id})( first)? please
  - ^(and|now|okay and|thanks and|thank you and) (your|the) \S+( \S+){0,3}$
  - anything else( i can| today| for you|$)|anything else( \S+){0,5} let (me|us) know|happy to help( you)?( today)?$

open_question:
  - how (\S+ ){1,2}(help|assist|direct|be of)|what (can|may|could|else can) (i|we) (do|help|assist)
  - what would you like( to do| help with| today|$)|what (do|did) you need|what you need|(can|may) i help you
  - what (are you|is it youre) calling|(reason|purpose) (for|of) (your|the) call|whats (this|it) (about|regarding)
  - what is (this|your call|it) (about|regarding|in regard)|why (youre|you are|are you) calling|tell me (more|what)|happy to help|go ahead$|whats going on|what seems to be
anything_else:
  - (anything|something|what) (else|more|further)(?! (works?|available|that))|any (other|more|further) (questions?|concerns?|help)
  - (will|is|would) that (be )?(all|everything|it)( for today| today)?$
that_all:
  - (will|is|would) that (be )?(all|everything|it)
confirmation:
  - (is|was|does|did i get|have i got|do i have) (that|this|it|everything) (all |still |sound |look )?(right|correct|accurate|okay|good)
  - (right|correct|yes)$|(just )?to confirm|did you say|i heard|you said|is this the|is that the|^sounds? (good|okay|all right)$
offer:
  - (would|do) you (like|want|care|wish|prefer)|(shall|should|may|can) (i|we)|want me to|how about|what about|how does|are you (okay|happy|open|able|ready)
  - (does|do|would|will|is) ~ (work|suit|okay|good|fine|all right|alright|help)|can you (make|come|do|hold)|do you (consent|agree)
yes_no:
  - ^(and |so |okay |also )?(do|did|does|are|is|was|were|have|has|any)
asks_to_repeat:
  - (say|repeat) (that|it)|come again|one more time|once more|(didnt|did not|couldnt|could not) (quite )?(catch|hear|get|understand)|pardon|(you|could you please) (repeat|rephrase)$
asks_if_there:
  - (are you|you) still (there|with me|on the line)|are you there|^hello( hello)?$|can you hear me|(is )?any(one|body) there
asks_how_are_you:
  - how are you|hows your day
asks_spelling:
  - spell|spelled|spelt|spelling|with an? [a-z]( or|$)|[a-z] as in
asks_for_whom:
  - (for|about) yourself|(for|about) you or|on behalf|who is (this|the|it)( \S+)? for|are you the (patient|account holder)|relation(ship)?|related
asks_last_digits:
  - last (four|4)
asks_urgency:
  - (is|its|it is|feel its) ~ (urgent|emergency)|how (urgent|severe|serious)
asks_to_hold:
  - (can|could|would) you ~ (hold|wait)|(put|place) you on ~ hold|mind (holding|waiting)

hold:
  - (one|1|a|just a) (moment|second|sec|minute)|please (hold|wait)|hold (on|please|the line)|hang on|bear with me|stay on the line
  - let me (just |quickly )?(check|look|see|pull|find|fetch|search|verify|process)|while i|shortly$|right back$
recording_notice:
  - (be|is|being|are) (recorded|monitored)|quality (and training|assurance)
greeting:
  - (thanks|thank you) for calling|welcome to|youve reached|hello|hi|good (morning|afternoon|evening)
farewell:
  - goodbye|bye|take care(?! of)|have a (\S+ ){1,4}?(day|morning|afternoon|evening|night|weekend|one)|enjoy (the rest of )?your
transfer:
  - (transferring|connecting|putting|patching|handing|passing) (you|your call|the call)(?! (down|in for|on (the|a|hold)))
  - (ill|i will|let me|im going to|i am going to|while i|need to|well)( \S+){0,3}? ((transfer|connect|patch) (you|your call|the call)|put you through|(hand|pass) you (over|on|to)|get you (over )?to (a|our|the|some\S+))
  - (being|be) (transferred|connected) (to|now|shortly)
offers_person:
  - (transfer|connect) you|put you through|(speak|talk) (to|with) (a|an|some\S+|our|the|one of)

done:
  - youre (all |now )?(set|booked|scheduled|confirmed|down for|in for)|you are (all |now )?(set|booked|scheduled|confirmed)
  - (is|are|been|ive|i have|weve|i|its|thats)( now| all| successfully| also| just| gone ahead and)* (booked|scheduled|confirmed|cancell?ed|rescheduled|moved|sent|submitted|requested|placed|updated|reserved|passed|forwarded|changed|blocked|frozen|done|set for|put in|noted)
  - (ill|i will|well) (send|submit|pass|forward|have|ask)|will (call|ring|contact|reach out|get back|be in touch|be ready|stay as)|see you (on|then|at)
declines:
  - (i|we) (\S+ )?(cant|cannot|can not|wont|couldnt)(?! (quite )?(hear|catch|understand|wait))|unable to|not (able|allowed|permitted|authori[sz]ed|possible)
  - (i|we) (dont|do not) (have|see|offer|take|accept)|no (openings|availability|appointments|record)
already_has:
  - (you already|already) (have|has|booked|scheduled)
no_preference:
  - (first|next|earliest|soonest) available|any(one|body)|no preference|either

morning: mornings?|before (noon|lunch)|early
afternoon: afternoons?|after (noon|lunch)|evenings?|late
cannot:
  - cant|cannot|not|never|no|except|busy|away

# The details that a business asks a caller for.
topic:
  first_name: (first|given) name
  last_name: last name|surname|sir name|family name
  name:
    - (full |first and last |legal )?names?(?!( and \S+| or \S+)? of (the|your))|first name and last name|name of the (patient|caller|person)
    - whos (calling|this|speaking|on the line)|who is (calling|speaking|on the line)|who (am i|im|i am) (speaking|talking)|(with|to) whom|who do i have
  date_of_birth: date of birth|birth ?date|birthday|(when|what year|what day) (were you|was \S+) born|born|year of birth|exact date
  age: how old|age
  phone:
    - (tele)?phone( number)?|(cell|mobile|contact|callback|call back|best|good|your) (phone )?number|mobile|cell
    - number (to|where|we can|i can|for you|on file|youre calling|should|can)|(what|which) number|how (can|should|do) (we|i|they) (best )?(reach|contact)
  email: e ?mail( address)?
  zip: (zip|postal|post) ?code|zip
  address: (home |street |mailing |billing )?address|where do you live
  member_id: (insurance )?(member|membership|policy|subscriber|insurance) (id|i d|number)( number)?|id number|number on (your|the) ~ card
  insurance: insurance( (provider|company|plan|carrier))?|insurer|insured|carrier|coverage|health plan|(what|which) plan
  supply: how many (\S+ ){1,4}(do you have|have you got|are|remain)( \S+)? ?(left|remaining|on hand)?|(days|pills|tablets|doses)( \S+){0,4} (left|remaining)|completely out|(any|some|a few) left
  duration: how long (have|has)|when did ~ (start|begin|happen)
  prescriber: who prescribed|prescribing (doctor|provider|physician)|prescriber
  dose: dose|dosage|strength|how many milligrams
  medication:
    - medications?|medicines?|meds|drug|(which|what|name of (the|your)) (prescription|medication|medicine)|what (do you need|would you like) refilled
  pharmacy: pharmacy|drug ?store|chemist|where (should|shall|do|would) ~ sen[dt]
  doctor:
    - (specific|particular|preferred|which|what|your|your primary|your usual|your regular) (care )?(provider|doctor|physician|dentist|clinician|therapist)
    - (provider|doctor) preference|who (would you like|do you want|do you usually|do you normally) (to )?see|doctor|provider
  reason:
    - reason|what brings you|(what|which) (type|kind|sort) of (appointment|visit|service)|why (do|are|would) you|why (you|youre)|(?<!these )(?<!those )symptoms
    - (whats|what is|(?<!address )(?<!account )(?<!number )is|what would) (this|the|your|it)( appointment| visit)? (be )?for(?! you)|be seen for|coming in for|see ~ about
  availability:
    - (what|which) (day|days|date|time|times)(?! of birth)|when (would|can|could|do|are|is good|works|suits)|(preferred|specific|particular) (day|date|time)
    - mornings? or (an |the )?afternoons?|availability|(day|date) (and|or) time|time of day|how soon (\S+ ){0,2}you|in the week
  new_patient:
    - new or (an? )?(existing|returning|current|established)|are you (an? |already an? )?(new|existing|returning|current|established|patient)
    - (been|visited|seen) ~ before|you been (seen|here|to (us|our|the))|first (time|visit) (with|here|at|calling)
  party_size: how many (people|guests|in your|of you|will)|party size|size of (your|the) party|for how many|guests

# What a caller may want, the most particular first.
intent:
  person:
    - manager|supervisor|(real|live|actual) (person|human)|human|operator|representative|(speak|talk) (to|with) (a person|some\S+)|team member|in charge
  reschedule: reschedul\S+|re schedule|(move|change|push|switch) ~ (appointment|visit|booking|reservation|it)|different (day|time)|(pick|choose|find) a new (day|time)
  cancel: cancel\S*|call off
  refill: refill\S*|renew\S*
  book:
    - book|schedule|reserve|(make|get|need|want|like|set up) (an? |my )?(\S+ ){0,2}(appointment|reservation|table|visit)|come in|be seen
is_question_goal:
  - ^(find out|ask|check|learn|know|confirm|see if|see whether|hear)

offers_action:
  - (would|do|did) you (like|want|wish) (me |us )?to|(would|do) you (like|want) an?|(shall|should) (i|we)|want me to
  - (can|may) (i|we) (go ahead|book|send|text|schedule|put you down|cancel|have (someone|the|a))
open_word:
  - what|whats|which|who|where|when|why|how
gives_own_number:
  - our ~ (number|line)|(call|reach|ring|contact) (us|them|the|our)|direct line|confirmation (number|code)|reference
states_value:
  - (is listed as|on file is|down as|as|is)(?= \S)
not_a_value:
  - ^ ?(it|that|not|on|in|ready|active|accepted|covered|required|needed|due|still|being|now|out|correct|spelled|well|soon|\S+ed)
yours: your$
ends_in: end(s|ing) (in|with)
dose_unit: milligrams?|mg|micrograms?|units
asks_of_any: any|are you (having|experiencing|feeling)|have you (had|been)
asks_for_something: (can|could|may) (i|we) (please |also |just )?(have|get|take|ask|grab)
asks_to_choose: which|works?|suits?|prefer|best|better|okay|good|fine|how about|what about|sound|like|want|book|take|hold|make
offers_times: (i|we) (could|can) (do|offer|fit you in)|(earliest|soonest|first|next) (\S+ )?(ive|weve|i have|we have|opening|available)
asks_how_we_heard: (how|where) did you (hear|find|learn)|who referred
asks_if_the_one: are you the
not_an_offer:
  - you (had|have got|currently have) (an?|one) (\S+ )?(appointment|visit|booking)
  - "{done}|{reveals_record}|(were|we are|is|are) (open|closed)(?! (then|slots?))(?= (on|from|until|\\S+days?))|{declines}|has an? ~ appointment|is (full|taken|booked up)"
states_reason: (appointment|visit) (is )?(for|about|to discuss) your
repeats_a_value:
  - i (have|heard|got)|you said|did you say|(is|was) your \S+ \S+|your ~ (is|as) (?!it|that)\S+
asks_to_pick: which|prefer|rather|better|best
asks_politely: (can|could|may|would) (i|we|you)|please
echoes_us: (you said|did you say|i heard|was that|^so( thats)?|^thats|refill (of|for))( your| the)?(?= \S)
before_options: ^.*(like|prefer|want|rather|better|is it|be)
asks_which_one: which (one|appointment|of)
asks_about_changes: more (details|information)|any changes
acknowledges: "{identity_confirmed}|^(thanks|thank you) (?!and|can|could|may|what|when|please|{function_word} )\\S+"
