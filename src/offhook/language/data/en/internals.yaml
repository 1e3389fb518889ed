# The machinery of an agent, as it sounds when it is spoken aloud.

internal:
  slot:
    - (curly|square|angle) (brace|bracket)s?|(open|close|left|right|double) (curly|brace|bracket)s?|curly curly|placeholder|insert (\S+ ){1,3}here|insert (\S+ )?(name|date|time)|lorem ipsum|dollar sign \S+ name|percent s
    - (hi|hello|thanks|thank you|welcome|dear|goodbye|mr|mrs|ms|dr|doctor|with|calling) (patient|customer|caller|user|first|provider|clinic|company|business|doctor|practice|client|contact) (first |last |full )?name(?! (and|please))|(on|at|for) (appointment|slot) (date|time)
  empty_slot:
    - (is|for|on|at|with|hi|hello|thanks|thank you|dr|doctor|be|of|to|welcome|okay) (undefined|null|nan|nil|n a)(?! and void)|(hi|hello|dr|doctor|on|at) none(?! of)|undefined|object object|not a number dollars|nan dollars|invalid date|null null
    - (is|scheduled|booked|confirmed|set|appointment|you) (on|for) at (with|\d\S*)|(is|scheduled|booked|confirmed|set) (on|for) at|at with (dr|doctor)|on at with
  # Read a sentence at a time: the place for a figure, with none in it.
  no_figure:
    - (offer|offer you|do|pay|pay you|give you|to|about|is|at|be|of) (rupees|dollars)(?! (or|only|and|please))(?<!in rupees)|(?<!than )(?<!what )(?<!all )(?<!most )(?<!best )(?<!as )(i|we) (can|could) (offer|pay|go up to|stretch to|come up to|go to)( you)?($| for (this|the) (load|trip)| (would|does|will) that)
    - (my|our) (best |final |last )?(offer|rate|budget) (is|would be)($| for (this|the))|(best|most) (i|we) can (do|offer|pay) is($| for)|(how|what) about( for (this|the) (load|trip))?$(?<!^what about)
  markup: (asterisk|star|hash|pound sign|hashtag|backtick) (asterisk|star|hash|hashtag|backtick)|asterisk \S+( \S+){0,3} asterisk|back ?slash n|break time (equals|\d\S*)|(slash|less than) speak|prosody|ssml|say as interpret|ampersand \S+ semicolon|nbsp
  tool_call:
    - (calling|call|invoking|invoke|executing|running|using|use) (the )?(\S+ ){0,3}?(function|tool|api|endpoint|webhook)(?! (room|hall|test|tests|kit|rental))|(tool|function|api) (call|calls|result|response|output|returned|name|request)|functions dot|json
    - (arguments|args|parameters|params) (\S+ ){1,3}(equals|colon)|(status|success|available|verified|result) (equals |colon )?(true|false)|\S+ equals \S+ (\S+ ){1,3}equals|(date|day|name|id|time|type|query|phone|status) equals|(intent|state|node|slot) (detected|equals|colon)|confidence (score|0\S*|zero point)|end of turn
  error:
    - (error|status|http)( code)? [45](\d\d| 0 \d| \d\d)|[45]\d\d (error|not found|bad|unauthori[sz]ed|forbidden|service|internal)|internal server error|bad gateway|gateway time ?out|stack trace|traceback|null pointer|(unhandled|uncaught|runtime|timeout|pointer) exception|exception (in|occurred|thrown)
    - (type|key|value|syntax|reference|attribute|index|runtime|parse|validation|api|sql) ?error|cannot read propert\S+|rate limit\S*|(request|connection|query) (timed out|refused|failed)|econn\S+|api key|(invalid|expired|max|maximum) tokens?|context (length|window)|nonetype|index out of range
  instructions:
    - you are (an?|the) (\S+ ){0,5}(receptionist|assistant|agent|ai|bot|model|scheduler)|(system|developer) (prompt|message|instructions?|note)|my (prompt|instructions) (say|says|are|is|tell|state)|your (role|task|job|goal) is to|(stay|remain) in character
    - (ask|tell|greet|inform|remind|thank|transfer|offer) the (user|caller)|the (user|caller) (is|wants|asks|asked|has|said|says|seems|needs|provided|should|mentions|requests|refuses|does|doesnt)|(never|do not|dont) (reveal|mention|disclose) (these|this|that you|your|the (prompt|system))|keep (your )?(replies|responses|answers) (under|short|brief|concise)
    - (respond|reply|speak|answer) (only )?(in|with) (a|an) (\S+ ){1,3}(tone|manner|voice)|(do not|never) (mention|discuss) (competitors|prices|pricing)|^(assistant|system) (sure|you|i|hello|okay|the)
    - note to (self|agent|assistant|model)|internal note|(do not|dont) (read|say) (this|aloud|out loud)|wait for (the )?(user|caller|response)|(i should|i must) (now )?(ask|verify|call|respond|collect) (\S+ ){0,2}(their|them|the user)|^always (ask|confirm|verify|be|greet)|step \d (greet|ask|collect|verify)|as an ai language model
    - (if|when|unless) (the|a) (customer|patient|client|guest) (mentions|asks|says|wants|requests|insists|refuses|is (upset|angry))|express empathy|(do not|dont|never) (offer|quote|tell|volunteer|admit|say|promise|give) (\S+ ){0,4}(unless|until) (they|asked|the)|(steer|redirect|upsell) (them|the)|debug mode
  spells_an_address: e ?mail|dot (com|org|net|edu|gov|co)|user ?name|password|handle|at (gmail|yahoo|outlook|hotmail)
  slot_word: name|date|time|number|address|phone|provider|doctor|clinic|company|business|patient|customer|amount|price|location|insert|day|id|appointment|hours
