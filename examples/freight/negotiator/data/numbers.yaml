# Each value, and the words for it. Past sixty, Hindi has only the fives here.
small:
  1.5: डेढ़ dedh
  2.5: ढाई dhai dhaai
  1: one एक ek
  2: two दो do
  3: three तीन teen
  4: four चार char chaar
  5: five पाँच पाच paanch panch
  6: six छह छः छे chhah chhe
  7: seven सात saat
  8: eight आठ aath
  9: nine नौ nau
  10: ten दस das
  11: eleven ग्यारह gyarah
  12: twelve बारह barah baarah
  13: thirteen तेरह terah
  14: fourteen चौदह chaudah
  15: fifteen पंद्रह पन्द्रह pandrah
  16: sixteen सोलह solah
  17: seventeen सत्रह satrah
  18: eighteen अठारह अट्ठारह atharah attharah
  19: nineteen उन्नीस unnees unnis
  20: twenty बीस bees bis
  21: इक्कीस ikkees ikkis
  22: बाईस बाइस baees bais baais
  23: तेईस तेइस teis teees
  24: चौबीस chaubees chaubis
  25: पच्चीस pachchees pachchis pachees pachis
  26: छब्बीस chhabbees chhabbis
  27: सत्ताईस सत्ताइस sattaees sattais
  28: अट्ठाईस अट्ठाइस अठाईस atthaees atthais athais
  29: उनतीस untees untis
  30: thirty तीस tees tis
  31: इकतीस ikattees iktees iktis
  32: बत्तीस battees battis
  33: तैंतीस taintees taintis
  34: चौंतीस chauntees chauntis
  35: पैंतीस paintees paintis
  36: छत्तीस chhattees chhattis
  37: सैंतीस saintees saintis
  38: अड़तीस adtees adtis
  39: उनतालीस untalees untalis
  40: forty चालीस chalees chalis chaalis
  41: इकतालीस iktalis
  42: बयालीस bayalis
  43: तैंतालीस taintalis
  44: चौवालीस chauvalis
  45: पैंतालीस paintalis
  46: छियालीस chhiyalis
  47: सैंतालीस saintalis
  48: अड़तालीस adtalis
  49: उनचास unchas
  50: fifty पचास pachas pachaas
  51: इक्यावन ikyavan
  52: बावन bavan
  53: तिरपन tirpan
  54: चौवन chauvan
  55: पचपन pachpan
  56: छप्पन chhappan
  57: सत्तावन sattavan
  58: अट्ठावन atthavan
  59: उनसठ unsath
  60: sixty साठ
  65: पैंसठ painsath
  70: seventy सत्तर sattar
  75: पचहत्तर pachhattar
  80: eighty अस्सी assi
  85: पचासी pachasi
  90: ninety नब्बे nabbe
  95: पचानवे pachanve
scales:
  100: hundred सौ sau
  1000: thousand grand k हज़ार थाउज़ेंड hazaar hazar hajar hajaar
  100000: lakh lakhs लाख laakh
# Added to the number that follows.
shifts:
  0.5: साढ़े saadhe sadhe saade sade
  0.25: सवा sava sawa
  -0.25: पौने paune
measures: >
  feet foot ft फुट फीट फिट ton tons tonne tonnes टन kg kilo किलो km kilometres kilometers kilometer किलोमीटर
  wheeler wheels tyre चक्का chakka baje बजे days din दिन hours ghante घंटे percent litres लीटर bags बोरी
# Numbers only before a scale.
also_verbs: do दो
