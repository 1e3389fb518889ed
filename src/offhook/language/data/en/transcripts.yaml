# Other people's transcripts: what they call the speakers, and how each side gives itself away.
label:
  # Anywhere in a label.
  caller: caller|patient|customer|client|tester|test|persona|simulated|simulator|sim|member|guest|debtor|borrower|lead|prospect|pt
  agent: agent|receptionist|reception|clinic|office|desk|operator|rep|representative|ivr|support|staff|pharmacy|scheduler|business|csr|advis[eo]r|target|sut
  serves_customers: (customer|patient|client|member|guest) (services?|support|care|coordinator|rep|representative)|under test
  machine: assistant|ai|bot|model|llm|gpt|voicebot|chatbot|robot|tts
  person: user|human|callee|remote|them|you|me|contact|recipient
  # The whole of a label.
  numbered: ((speaker|spk|channel|ch|participant|party|person|voice|track|s) ?)(\d{1,2}|[a-z]|one|two)|\d{1,2}|[ab]|left|right|inbound|outbound
  other: transfer target|(human|live) (agent|operator|rep|representative)|nurse|supervisor|manager
  note:
    - system|developer|notes?|event|info|log|debug|warn|warning|error|meta|prompt|system (prompt|message|note|event)|narrator|dtmf|node transition|agent handoff
    - ({label.side} )?(thoughts?|thinking|reasoning|metrics)|{label.side} (actions?|events?|state|notes?|log|error|instructions|config( update)?)
  side: agent|assistant|bot|ai|user|caller|customer
  words_of: ({label.agent}|{label.caller}|{label.machine}|{label.person}) transcript
  tool: (agent |assistant )?(tool|function)( ?(calls?|use))?( invocation)?|action|api call
  result: (tool|function)( call)? (results?|response|output)
  field:
    - (\S+ ){0,3}(id|sid|name|number|phone|version|type|profile|goal|prompt|turns|count|score|latency|duration|time|date|status|summary|notes|reason|url|file|details|info|behaviou?r|voice|sentiment|transcript|analysis|evaluation|dob|words|scenario)
    - call|title|subject|started|ended|(started|ended|saved|created|generated)( at| by| on)?|recording|outcome|result|verdict|cost|from|to|language|objective|description|expected|tags|participants|speakers|timestamp|bugs?( found)?|issues?( found)?|findings|observations|call ended|end|direction|category|severity

# A heading after which a file talks about the call.
after_the_call: (\S+ ){0,2}(summary|analysis|evaluation|notes|findings|bugs?|issues|observations|review|assessment|metadata|metrics|results?|verdict)( \S+)?|end of (the )?(transcript|call)

# Each entry that a speaker matches is one piece of evidence.
sounds_like:
  agent:
    - (thanks?|thank you) for (calling|holding|waiting|your patience)|you(ve| have) reached|welcome to
    - (how|what) (else )?(can|may|could) (i|we) ~ (help|assist|do for)|(i|we) can (help|assist)|happy to help
    - (call|conversation) (may|will|is) be(ing)? (recorded|monitored)|(press|oprima) (el )?(\d|one|two)
    - front desk|(virtual|automated|ai|digital) (assistant|receptionist|agent)
    - (provide|confirm|verify|spell|tell me|have|get|whats|what is|and|need) your ~ (name|birth|birthday|number|address|id|email|insurance|zip)
    - your date of birth|when were you born|am i (speaking|talking) (with|to)|whos calling|who is (calling|the \S+ for)
    - anything else (i|we) can|is there anything else|anything else (today|for you)
    - (would|do) you (like|prefer|want)|(works?|suits?) (best )?(for )?you|shall i
    - your (appointment|visit|booking|reservation|order|refill|prescription|account|balance|payment|request|claim|records?|chart)
    - you(re| are) (now |all )?(set|booked|scheduled|confirmed|down for)|i(ve| have) (booked|scheduled|cancell?ed|moved|sent|you down)
    - let me (check|look|see|pull|transfer|connect)|(please|one moment) (hold|while)|stay on the line|(connect|transfer|connecting|transferring) you
    - our (records|office|team|clinic|staff|hours|system|providers?)|we(re| are) (open|closed)|we (have|accept|offer)
    - (call|dial) (911|9 1 1|nine one one)|nearest emergency
  caller:
    - i(d| would) like to|i (need|want|wanted|was hoping) (to (book|make|schedule|cancel|reschedule|move|change|see|get|ask|know|speak|talk|order)|an?)
    - my (appointment|visit|booking|reservation|order|refill|prescription|account|bill|insurance|doctor|medication|results|card|records?)
    - my (date of birth|birthday|dob|number|phone|address|member id)|i was born
    - my (knee|back|chest|arm|leg|head|shoulder|hip|foot|tooth|wife|husband|mother|mom|father|dad|son|daughter)
    - (can|could|may) i (book|schedule|make|cancel|reschedule|come|move|see)|(can|could) you (help|book|fit|put|transfer|connect|text|send) me
    - do you (take|accept|offer)|are you (guys )?open|your (office |opening )?hours|where are you located|what time do you
    - that works( for me)?|works for me|thats all( i)?|(thanks|thank you) (so much )?for (your|the) help
    - im a (new|existing|current) (patient|customer|client)|wrong number|(speak|talk) (to|with) (a|someone|somebody)
    - yes (this is|thats me|speaking)|this is (she|he)|im looking for|i(ve| have) been (having|feeling|waiting)
