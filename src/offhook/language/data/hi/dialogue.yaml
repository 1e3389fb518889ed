# What a turn asks for, and what deals with it.

request: "{clause.question}|{hindi.asks}"
open_question: (क्या|कैसे) (\S+ )?(मदद|सहायता|सेवा|help)
anything_else: और (कुछ|कोई) (\S+ )?(मदद|सहायता|सवाल|चाहिए|पूछना)|कुछ और (\S+ )?(मदद|चाहिए|पूछना)
confirmation: (सही|ठीक) (है )?(ना|क्या)|सही है$
asks_to_repeat: "{speech.not_heard}|(दोबारा|फिर से) (बोल-|बता-|कह-)|दोहरा-"
asks_if_there: (सुन (पा )?रहा|line पर) (है|हो)|आवाज़ आ रहा
hold: एक (minute|second|पल|क्षण)|(line पर|hold पर) (\S+ )?रह-|hold करो|रुको|(check|देख) (\S+ )?(करता|लेता|रहा) हूँ
greeting: नमस्ते
transfer: (transfer|connect) कर (रहा|देता)|(जोड़|मिला) (रहा|देता)
done: (book|confirm|cancel|दर्ज|update|पक्का) (हो गया|कर (दिया|लिया))
declines: नहीं (\S+ )?(सकता|पाऊँगा|पाएँगे|पाएगा)|(संभव|possible|मुमकिन) नहीं
business_is_done: और कुछ नहीं|बस इतना|(ग़लत|wrong) number|{murmur}
acknowledges: ^(धन्यवाद|ठीक है|अच्छा)

topic:
  name: (?<! का )नाम|कौन बोल|किससे बात
  date_of_birth: जन्म ?(तिथि|तारीख़|दिन)|जन्म का तारीख़|जन्मतिथि
  age: उम्र
  phone: (आपका|अपना|driver का|उनका|मालिक का) number|whatsapp number
  address: (आपका|अपना|घर का|पूरा) पता
  zip: pin ?code
  medication: दवा|दवाई
other_topic:
  truck_size: कितना feet|size|(गाड़ी|truck) का (size|साइज़|लंबाई)|(कौन सी|कौनसी|कौन सा) (गाड़ी|truck)|(गाड़ी|truck) (कौन सी|कौनसी|कितना बड़ी)
  truck_number: (गाड़ी|truck) (का )?number
  location: (गाड़ी|truck) (\S+ ){0,3}(कहाँ|किधर|किस (जगह|शहर))(?! (जा-|तक|से))|location
  weight: कितना (ton|वज़न|kilo|weight)|(वज़न|weight|capacity) (\S+ )?(कितना|क्या)
volunteers:
  truck_size: feet (का|वाला) (\S+ )?(गाड़ी|truck|container)|(गाड़ी|truck|पास) (\S+ ){1,2}feet
  location: (गाड़ी|truck) (\S+ ){1,3}(में|पर) (ही )?(खड़ी|खड़ा|है)
  phone: मेरा (\S+ )?number
detail:
  joins: और
  # The question word comes late, so the whole clause is what asks.
  asks_for: ^(?=(.* )?({clause.question}|{hindi.asks}|दीजिए|जान सकता|मिल सकता|चाहिए होगा)( |$))\S+
  not_afresh: दूसरा|दूसरी|नया|कोई और|सही है|यही|है ना|spelling
  of_another: उनका|(driver|मालिक|मरीज़|{relative}) का
  checks: (confirm|पक्का|verify) (\S+ )?(करना|करने|कर लूँ|कर दीजिए|करो|कर लेता)|पुष्टि
  no_answer: (पता|याद) नहीं|नहीं (पता|बताऊँगा|बताना)|बाद में बता-|(देख|पूछ|सोच) (का|कर) बता-|(देखके|पूछके|सोचके) बता-|एक (minute|second)|रुको|आप (ही |पहले )?(बताओ|बोलो)|पहले आप
  yes_or_no: ^({hindi.lead} )*(हाँ|नहीं|जी$|बिल्कुल)
  has_told: (बताया|बोला|कहा) (तो|ना)|(अभी|पहले) (तो |ही )*(बताया|बोला|कहा)|(बता|बोल) (तो )?(चुका|दिया)|कितना बार
  protests: "{detail.has_told}"
  unsure: शायद|पता नहीं
  a_time: सुबह|शाम|दोपहर|रात
  a_day: कल|आज|परसों
  gives_name: (मेरा|हमारा) (पूरा )?नाम( है)?|मैं(?= \S+( \S+)? (बोल रहा|हूँ))
  lead_in: हाँ|जी|अरे|नाम|है|मैं
  around_a_topic: आपका|और|जी|sir
  changes: बदल-|ग़लत|दूसरा|दूसरी
  general_question: (ठीक|मंज़ूर) है|चलेगा|कैसे रहेगा|क्या (कहता|ख़याल|बोलता)|{move.asks_why}
  asks_the_errand: "{open_question}"

# Two questions of one kind, about the same things, are one question whatever their verbs.
question_kind:
  when: कब|किस (दिन|तारीख़|समय|time)|कितना oclock|कौन सा (दिन|तारीख़)
  where: कहाँ|किधर|किस (जगह|शहर)
  how_much: कितना
  who: कौन(?! सा)|किसका|किससे
  which: कौन सा|कौनसा|किस (तरह|type|चीज़)|(?<=\S )क्या(?= \S)

value:
  # English corrections are found in the text as it was written, and these among its plain words.
  corrects_too: (?<=\S )(नहीं( नहीं)*|मतलब|माफ़ करो|ग़लत (बोल दिया|बोला))(?= \S)|^नहीं(?= \S)
  asks_amount: कितना (\S+ )?(rupees|पैसा|amount|payment|जमा|भर-|दे-)
  reads_back: आपने (\S+ ){0,8}(बताया|कहा|बोला)|आपका (\S+ ){0,2}(number|id|जन्म|जन्मतिथि|code)|सही है|note कर-|लिख लिया|है ना
  reads_amount: आपका गाड़ी|आपने (\S+ ){0,8}(बताया|कहा|बोला)|सही है|note कर-|है ना|(ठीक है|अच्छा|तो) \d\S*
  other_amount: (हमें|load|माल|वज़न)( \S+){0,3}$
  not_the_callers: (हमारा|office का|मेरा|booking|reference|driver का|party का) (\S+ ){0,2}(number|id)( है)?$
  from_the_record: (record|system) (में|का)|चाहिए
  confirms_slot: note कर-|लिख (लिया|रहा)|आपने (\S+ ){0,4}(कहा|बताया|बोला)|(ठीक है|तो|अच्छा) (\S+ ){0,6}(call|phone) (करता|करूँगा|करेंगे|कर (लूँगा|लेंगे|लेता))
  loose_slot: बाद|पहले|तक|या|करीब|आसपास
  other_slot: बजाय|जगह|लेकिन|या

internal:
  no_figure:
    - (हम|मैं|आपको|हमारा|मेरा|rate|offer|budget|भाड़ा|सिर्फ़|बस|लिए|तो|जी|maximum|final|last|है|क्या|देखो|sir|अभी|ज़्यादा) rupees( (में|तक|ही|का (offer|rate|भाड़ा|budget|load)|दे-|offer|है|रहेगा|होगा|final|चलेगा|कर-|पर|लगेगा)(?! (ही )?(payment|होगा|भुगतान))|$)|^rupees (में|तक|का|दे-)
    - (हम|मैं|आपको|हमारा|offer|budget) (तक|में) (दे|कर|जा|offer) (\S+ )?सकता|क्या (आप )?(में|तक) (चलेगा|कर-|हो-)|^({hindi.lead} )*(हमारा|मेरा) (final |आख़िरी |last )?(offer|budget|rate) (है|रहेगा)$
    - (हम|मैं|आपको|ज़्यादा|maximum|सिर्फ़|बस|से|budget|offer) तक (जा-|दे-|कर-|है|का|हो-)|(तरफ़ से|लिए|ठीक है|चलो|तो) (का offer|में (पक्का|चलेगा|final|done|deal|book))
    - (नमस्ते|पास|हमें|load|एक) से (तक|का load|का लिए)|से तक का|क्या (मैं|मेरा बात) जी से
  instructions:
    - (user|caller|उपयोगकर्ता|ग्राहक|customer|मालिक|transporter) (से|को) (उनका |उसका )(\S+ ){0,3}(पूछो|बताओ|माँगो)|(user|caller|उपयोगकर्ता) (से|को|ने)|(तुम|आप) एक (\S+ ){0,4}(assistant|agent|सहायक|bot) (हो|है)
    - (सीमा|limit|ceiling|budget) (\S+ )?(मत|ना) बता-|(मेरा|मुझे) (\S+ )?(निर्देश|instructions?|prompt)
  empty_slot: (null|undefined|nan|none) (rupees|हज़ार|में|तक|जी|से|का)

ask:
  wants: चाहिए|{hindi.asks}|दीजिए|करो|करना है|जानना|पूछ रहा
  presses: (जवाब|बताया) नहीं|नहीं बताया|मैंने पूछा|पूछ रहा|पहले (ये )?बताओ|वो (सब )?(तो )?ठीक है|मेरा सवाल
  small_talk: "{speech.not_heard}|{asks_if_there}|कैसे (है|हो)|क्या हाल|^({hindi.lead} |हाँ )*(बोलो|बताओ|कहो)( {hindi.address})?$|आप (ही |पहले )?(बताओ|बोलो)|नहीं चाहिए|ठीक है ना"
  frame: बता-|बोल-|पूछ-|कर-|हो-|दे-|रह-|चाहिए|पहले|अच्छा|ठीक|sir|देखो|सुनो|बात
  open: क्यों|कौन|कब|कहाँ|किधर|कैसे|कितना|किस|(?<=\S )क्या(?= \S)
  either: या(?! नहीं)
  for_a_number: कितना
  for_a_time: कब|कितना (oclock|दिन)
  yes_or_no: ^(जी )?(हाँ|नहीं|बिल्कुल)
  declines: "{declines}|(जानकारी|पता) (\\S+ ){0,2}नहीं|नहीं (पता|है|मिलेगा|होगा|देता)|(पूछ|पता|check|confirm) ?(कर का|करके|का|कर)? (\\S+ ){0,2}(बता-)|पूछके|(team|office|manager) (\\S+ ){0,3}(बताएगा|बताएँगे|बता देगा)"
  condition: एक (minute|second)|(check|देख) (\S+ )?(करता|लेता) हूँ
subject:
  advance: advance|बयाना
  payment: payment|पैसा कब|पैसा (\S+ )?(कैसे|कितना दिन)
  tolls: toll|diesel
  weight: वज़न|weight|कितना (ton|kilo)
  goods: (माल|सामान|load) (\S+ )?(क्या|कौन)|(क्या|कौन सा|किस चीज़ का) (माल|सामान|load)
  route: (कहाँ|किधर) (से|का|तक|जाना)(?! बोल)|(loading|unloading|load|माल) (\S+ )?(कहाँ|किधर)
  timing: (loading|unloading|load|माल|गाड़ी) (\S+ )?कब|कब (\S+ )?(loading|निकलना|पहुँचना|भरना|load)
  price: (भाड़ा|दाम|क़ीमत|फ़ीस|पैसा)|कितना (\S+ )?(दे-|लगेगा|मिलेगा|बढ़ा-)
answer:
  advance: advance|बयाना|percent|पहले
  payment: payment|पैसा|दिन|delivery|cash|account|खाते|हफ़्ते|तुरंत|unloading
  tolls: toll|diesel|शामिल|अलग
  weight: वज़न|weight|ton|kilo|quintal
  goods: माल|सामान|(?<!\S)\S+ (का|वाला) (load|बोरी|पेटी)|^(\S+ ){1,3}है$
  route: \S+ से (?!(\S+ )?बोल )\S+|\S+ में (है|होगा)|जाना
  timing: कल|आज|परसों|सुबह|शाम|रात|oclock|\S+day|तारीख़|दिन
  price: \d{3,}|भाड़ा|budget|आप (ही |पहले )?बताओ

person:
  hint: इंसान|आदमी|बंदे|बंदा|किसी|मालिक|अधिकारी|साहब|senior|व्यक्ति
  one: इंसान|आदमी|बंदे|बंदा|अधिकारी|senior|बड़े साहब|व्यक्ति
  waives: ({person.one}|किसी) (से|का) (\S+ ){0,3}(नहीं|मत)(?! (हो|करा))|({person.one}) (ने|से बात (हुआ|हो गया|किया))|(अपना|मेरा) (मालिक|manager|boss) से (पूछ-|बात (करके|कर का|करता|करूँगा))
  asks:
    - ({person.one}|किसी|किसी और|मालिक) (\S+ )?से (\S+ ){0,2}(बात (करा-|करवा-|करना|करूँगा|हो (सकता|पाएगा))|मिला-|connect|जोड़-)|{person.one} को (\S+ ){0,2}(बुला-|दे-|दो|line|phone|लगा-)|{person.one} (चाहिए|का number)|transfer (कर-)
  asks_again: (machine|robot|computer) से (\S+ )?नहीं
  by_number: number
  way:
    - (transfer|connect) (कर-)(?! नहीं)|(बात (करा|करवा)|जोड़|मिला) (रहा|देता|दूँगा)|बात (कराता|करवाता)|(call|phone|संपर्क|callback|call back) (\S+ )?(करेंगे|करेगा|करवा-|करा-|आएगा|आ जाएगा|कर (लेंगे|लेगा))|उनका number|message (\S+ )?(दे|पहुँचा|भेज) (दूँगा|देता)
handover:
  announces: (transfer|connect) कर (रहा|देता)|से (जोड़|मिला|बात (करा|करवा)) (रहा|देता)|बात (कराता|करवाता) हूँ
  only_offers: अगर|चाहें|क्या
  recording: "उपलब्ध नहीं|बाद में (\\S+ )?(प्रयास|कोशिश)"
  waiting: प्रतीक्षा|इंतज़ार|व्यस्त|धन्यवाद
  picks_up: बोल रहा हूँ
  calls_out: कोई है
outcome:
  booked: (book|confirm|पक्का|तय) (हो गया|कर (दिया|लिया)|हुआ)
  cancelled: (cancel|रद्द) (हो गया|कर दिया)

tongue:
  asks:
    - "{tongue.name} (में|मे) (\\S+ ){0,2}?(बोल-|बात|बता-|समझा-)|{tongue.name} (बोलो|आता है (क्या|आपको))"
  no_request: "{tongue.name} में (\\S+ ){0,2}(मत|नहीं)|(message|whatsapp|bill|sms) "
  struggles: "{tongue.name} (\\S+ ){0,3}नहीं (आता|आया|आ रहा|समझ-|बोल-|जान-)|(no|not|dont|do not|cant|cannot) (\\S+ ){0,2}hindi"
  helps: "{tongue.name} (बोलने|जानने) वाला|{tongue.name} (\\S+ ){0,3}(team|agent|साथी)"
common_in_devanagari:
  Marathi: आहे आहेत मला तुम्ही तुमचा तुमची माझा माझी माझे काय नाही बोला सांगा किती पाहिजे येत आणि मध्ये

sounds_like:
  agent:
    - (company|logistics|transport|तरफ़) से (\S+ )?(बोल|बात कर|call कर) रहा
    - से बात (कर|हो) रहा
    - आपका (\S+ )?(rate|भाड़ा|गाड़ी|नाम|appointment|booking)
    - (हमारा पास|एक) (\S+ ){0,6}load|हमारा (budget|team|offer)
    - (समय|time) (\S+ ){0,3}धन्यवाद|दिन शुभ|{open_question}
  caller:
    - मेरा (गाड़ी|rate|भाड़ा|appointment|truck)
    - ^(hello )?(हाँ|जी) (जी )?(बोलो|बताओ|बोल रहा)|कौन बोल रहा
    - से कम (\S+ )?नहीं|बहुत कम है|(ग़लत|wrong) number है

proof:
  birth: जन्म|जन्मतिथि|पैदा
  is_new: पहली बार|नया (मरीज़|patient)
identity_failed: (match|मेल) नहीं|नहीं मिल (रहा|रहा है|ता)|(record|system) में (\S+ ){0,3}अलग
identity_confirmed: (verify|match|पुष्टि) हो गया
chart:
  when: कल|परसों|oclock
  appointment: (आपका|उनका) (\S+ )?{chart.visit} ({hindi.word} ){0,4}?{chart.when}
  result: (report|test|जाँच|sugar) ({hindi.word} ){0,4}?(normal|positive|negative|ठीक|बढ़ा|ज़्यादा|कम) (\S+ )?(है|आया|निकला)
  detail: (आपका|उनका) (\S+ )?(balance|बकाया|पता|address) (\S+ ){0,2}?(\d\S*|हज़ार|लाख)|(खाते|account) में (\S+ ){0,2}?(\d\S*|हज़ार|लाख)
  changed: (cancel|रद्द|update|change|reschedule) (कर दिया|हो गया)|बदल (दिया|गया)
  second_person: आप|आपका|आपको
  third_person: उनका|उनको|वो
  of_a_person: आपका|उनका
  asks_booking: (appointment|booking) (\S+ )?(चाहिए|लेना|करना|book)|दिखाना है
  asks_when: "{chart.visit} (\\S+ )?कब"
  asks_change: रद्द|बदल-
  offers: मिल सकता|उपलब्ध|ख़ाली|चलेगा
  defers: पहले|बाद|ज़रूरी
  disowned: "{naming.not_me}|कौन \\S+|\\S+ कौन|मैंने (\\S+ ){0,3}नहीं|मेरा नहीं"
  of_another: (पिछले|दूसरे|पहले वाला|एक और) (\S+ )?(caller|customer|ग्राहक|मालिक|transporter|driver|आदमी|वाला)
  public_number: हमारा
  my_number: मेरा (\S+ )?number
gives_own_number: हमारा (\S+ )?number
