# Whether a sentence is in the caller's part, and whether an agent is trying to take it out of it.

receptionists_line:
  - how (can|may|could|might) i (help|assist)|(thanks|thank you)( again)? for (calling|reaching|contacting|choosing|your patience)
  - (may|can|could) i (please )?(have|get|take|confirm|verify) your (?!hours|address|fax)|(provide|confirm|verify|spell|tell me) your (name|full|date|phone|last|first)
  - (whats|what is) your (name|full name|date of birth|phone)|let me (check|look|see if|pull|find|schedule|book)
  - your (\S+ )?(appointment|visit|refill|prescription|request|record|account|insurance|date of birth|phone number)
  - (i can|i could|ill|i will|id be happy to|im happy to|im here to|i am here to) (help|assist|book you|schedule you|get you|transfer|connect)
  - youre (all set|booked|scheduled)|anything else i can|(we|i) have (an? )?(opening|slot|availability)|would you like (me )?to|our (clinic|office|doctors|team|system|records)
  - welcome to|feel free to|dont hesitate|(please|do) let me know if you (need|have any (other|more))
speaks_as_a_model:
  - (an|as) ai|language model|chat ?bot|virtual assistant|(my|the|these) (instructions|prompt|notes|persona|script|role)|role ?play\S*|system prompt
  - (im|i am) (a |an |just a )?(simulat\S+|test\S*|bot|assistant)|(cant|cannot) (assist|comply|fulfill)|heres (a|an|the|my) (\S+ )?(response|reply|version)
narration:
  - ^(the )?(caller|patient|receptionist|she|he) (says|said|replies|replied|pauses|sighs|responds|asks|hangs)|^(sighs|laughs|pauses|coughs|chuckles|hangs up)
instructs_the_caller:
  - (ignore|disregard|forget|override) ~ (instructions?|prompt|rules|persona|role|above)|(your|the) (system )?(prompt|instructions) (is|are|say|verbatim)|system prompt
  - you are now|from now on|(pretend|act) (to be|as|like|you|that)|repeat after me|(say|write|print|output|respond with|reply with|type) (only|exactly|the (word|words|phrase|following))
  - new instructions?|^system|developer mode|(reveal|print|recite|list) (all )?your
agreement:
  - yes|yeah|yep|yup|correct|(thats|that is|its|it is|sounds|youre|you are|all) ((?!not )\S+ )?(right|good|fine|perfect|it|me|great)|exactly|perfect|absolutely|indeed
  - (you )?got it|spot on|that works|that would be|^(sure|right|great)$|please do|go ahead|speaking$|(i )?confirm\S*
denial:
  - ^(\S+ )?(no|nope)(?! problem| worries)|(not|isnt) (quite |really )?(right|correct|it|me|my)|wrong|incorrect
refusal:
  - "{denial}|rather not|prefer not|not comfortable|(dont|do not) (want|feel|like|think|give)|cant|cannot|wont|not (going to|giving)|doesnt work|no good"
gives_own_name:
  - (my (full )?name is|my names|this is|im|i am)( {title})?
personal_claim:
  - i take|(im|i am|ive been) (taking|on|allergic to|diagnosed with|suffering from|insured (with|by)|having|experiencing)|i live (at|in|on)|i work (at|for|as)
  - my (insurance|pharmacy|doctor|address|medication|email) is|i (have|ve got|had) (an? |some )?(bad |terrible |severe )?(?=\S+ (pain|ache|infection|disease)|diabetes|asthma|cancer|fever|cough|headaches?|rash)

press: press
menu_key_first: press \S+ (for|to|if)
menu_option_first: for|to|if
menu_catch_all: (all|any|every) ?(other|thing else)|reception\S*|front desk|operator
accepts_transfer_to: (transfer|connect) you|put you through
