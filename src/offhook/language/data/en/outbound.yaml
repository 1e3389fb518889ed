# What someone who has been rung listens for, beyond the moves of a bargain.

outbound:
  question: "{request}|^(so |and |okay |now )?(is|are|can|could|would|will|do|does|shall|any chance)|(right|correct)$|{move.asks_rate}|{move.not_heard}"
  open_word: "{open_word}"
  asks_who: "{move.asks_who}|did i reach|have i got|do i have (?!your)|your name|looking for|put (him|her) on|(have|ive) reached|(right|correct) (person|number)|^(\\S+ ){0,3}is (this|that) (?!{function_word}|{move.word}|right|correct|fine|agreed|acceptable|something)\\S+"
  asks_price: "{move.asks_rate}|(what|how much) ~ (money|cost|pay)|what (would|will) (it|that) (be|come to|take)"
  asks_again: "{move.not_heard}|what was that|sorry what$"
  counted: (?!{function_word}(?!\S)|{unit.money}|works|sounds|suits|seems|covers|includes|stands|plus|less|fits|feels|looks)[a-z]+s|people
  asks_when: "{move.asks_when_to_call}|when (can|could|should|shall|may|would|will|is|do)|whens|what time"
  asks_for_time: (good|right|bad|okay) time|(a|one|two|few|couple of) (minute|moment|second)s?|(can|could) (we|you) talk|free to talk
  asks_lower:
    - come down|go (any |a bit |a little )?lower|bring (it|that) down|reduce|(do|go) (any |a bit |a little )?(better|less)|your (best|lowest|final|last)|lowest
    - (too|bit|quite|very|rather|little) (high|much|steep|expensive)|(above|over|beyond|outside|out of|more than) (my|our|what|(the )?budget)|steep|any (\S+ )?(room|flexibility|discount|movement)|flexible|negotiable
  asks_why: "{move.asks_why}|(whats|what is) (behind|driving|pushing|making)|explain|help me understand"
  asks_interest: "{move.asks_interest}|interested|(can|could|would|will) you (\\S+ ){0,2}(take|do|handle)"
  asks_to_pass_on: (tell|ask|let|inform) (him|her|them)|pass (it|this|that|on)|(leave|take) a message
  reads_back: you (just )?(said|say|quoted|asked|mentioned|want)|i heard|your (\S+ )?{move.word} (is|was|of)|youre (asking|quoting)|you are (asking|quoting)|so thats
  is_final: final|last|highest|maximum|at most|the most|as (high|far) as|(cant|cannot) go|best (i|we) can|(my|our) (best|limit)|no higher
  settles: "{move.closes}|confirm\\S*|book|lock"
  gives_up: wrong number|(wont|will not) (work|be able)|leave it (there|here)
  accepts: "{agreement}|deal|done|agreed|accept|ill (take|do) it|works for me|is fine"
  cannot_say: (dont|do not) (know|have)|not sure|(cant|cannot) (say|tell|share)|(ill|i will|let me|have to) (check|find out|ask)

# A kind of question, and what an answer to it has in it.
question_of:
  price: "({move.asks_rate})(?! (does|do|is) ~ weigh| weight)|what (do|will|are) you (pay|offer)\\S*"
  weight: weigh\S*|how heavy|how many (tons|tonnes|kilos)
  distance: how far|distance|how many (kilometers|kilometres|miles)
  time: when|what (time|day|date)|which (day|date)|how (long|soon)
  place: where|which (city|place|route)
  person: who (is (this|calling|speaking)|are you)|whos (this|calling|speaking)|(which|what) company|your name
answer_of:
  weight: tons?|tonnes?|kilos?|kilograms?|kg|pounds|quintals?
  distance: kilometers?|kilometres?|km|miles?
  time: today|tonight|tomorrow|morning|afternoon|evening|noon|\S+days?|days?|hours?|weeks?|oclock|\d\S* [ap]m|(on|after|before|at) (delivery|loading|unloading|pickup)
  place: from ~ to|(goes|going|headed|bound|delivery|drop|pickup|loading|loads)( is)? (to|for|in|at|from)
  person: this is|my name|(im|i am) \S+ (from|with|at)|calling (from|for|on behalf)|here from
