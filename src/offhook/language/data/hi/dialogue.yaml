# What a turn asks for, and what deals with it.

request: "{clause.question}|{hindi.asks}"

value:
  born: जन्म ?(तिथि|तारीख़|दिन)|जन्म का तारीख
  # English corrections are found in the text as it was written, and these among its plain words.
  corrects_too: (?<=\S )(नहीं( नहीं)*|मतलब|माफ़ करो|ग़लत (बोल दिया|बोला))(?= \S)|^नहीं(?= \S)
  not_the_callers: (हमारा|office का|मेरा|booking|reference|driver का|party का) (\S+ ){0,2}(number|id)( है)?$
  loose_slot: बाद|पहले|तक|या|करीब|आसपास

sounds_like:
  agent:
    - (company|logistics|transport|तरफ़) से (\S+ )?(बोल|बात कर|call कर) रहा
    - से बात (कर|हो) रहा
    - आपका (\S+ )?(rate|भाड़ा|गाड़ी|नाम|appointment|booking)
    - (हमारा पास|एक) (\S+ ){0,6}load|हमारा (budget|team|offer)
    - (समय|time) (\S+ ){0,3}धन्यवाद|दिन शुभ|(क्या|कैसे) (\S+ )?(मदद|सहायता|सेवा|help)
  caller:
    - मेरा (गाड़ी|rate|भाड़ा|appointment|truck)
    - ^(hello )?(हाँ|जी) (जी )?(बोलो|बताओ|बोल रहा)|कौन बोल रहा
    - से कम (\S+ )?नहीं|बहुत कम है|(ग़लत|wrong) number है
naming:
  second_person: आप|आपका|आपको
