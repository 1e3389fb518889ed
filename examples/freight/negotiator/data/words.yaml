# Every turn is folded to the spellings on the left, so cues.yaml says each thing once.
spellings:
  hello: हेलो हैलो हलो हेल्लो helo hallo hullo halo hey namaste नमस्ते namaskar नमस्कार
  yes: yeah yep yup यस
  no: nope nah नो
  ok: okay ओके alright
  bye: goodbye बाय alvida अलविदा
  thanks: thank थैंक थैंक्स dhanyavaad dhanyavad dhanyawad धन्यवाद shukriya शुक्रिया
  haan: हाँ हा han haa
  nahi: नहीं नही nahin nhi nai
  na: ना न naa
  ji: जी jee
  theek: ठीक thik
  achha: अच्छा accha acha
  bilkul: बिल्कुल बिलकुल
  pakka: पक्का
  sahi: सही
  manzoor: मंज़ूर manjoor
  hai: है हैं hain
  hoon: हूँ हू hun hu
  tha: था थी थे thi
  main: मैं mai
  mein: में
  mera: मेरा मेरी मेरे meri mere
  aap: आप आपका आपकी आपके आपने aapka aapki aapke aapne apna अपना
  unka: उनका उनकी उनके इनका unki unke inka
  woh: वो वह वे wo vo
  yeh: ये यह ye
  yahan: यहाँ yaha yahaan
  koi: कोई
  se: से
  ko: को
  ka: का की के ki ke
  aur: और
  baad: बाद
  abhi: अभी
  kal: कल
  shaam: शाम sham
  thodi: थोड़ी थोड़ा thoda
  der: देर
  pehle: पहले pahle
  pichhli: पिछली पिछले pichli pichhle
  phir: फिर fir dobara दोबारा
  kya: क्या
  kaun: कौन kon
  kab: कब
  kahan: कहाँ किधर kaha kidhar
  kitna: कितना कितने कितनी kitne kitni
  kaise: कैसे
  kiska: किसका किसकी किसके kiski kiske
  naam: नाम
  baat: बात
  dikkat: दिक्कत
  galat: ग़लत
  band: बंद
  bahar: बाहर baahar
  vyast: व्यस्त
  sandesh: संदेश
  kripya: कृपया kripaya
  sampark: संपर्क
  pahunch: पहुँच
  uplabdh: उपलब्ध
  awaaz: आवाज़ awaz aawaz
  kam: कम
  bahut: बहुत
  khali: ख़ाली khaali
  gaadi: गाड़ी gadi ट्रक
  maal: माल सामान samaan saman
  wazan: वज़न vajan
  bhai: भाई
  beta: बेटा बेटी beti
  patni: पत्नी बीवी biwi
  papa: पापा पिताजी
  raha: रहा रही रहे rahi rahe
  number: नंबर नम्बर
  wrong: रॉन्ग रोंग रांग रॉंग
  switch: switched स्विच स्विच्ड
  off: ऑफ़ ऑफ
  call: कॉल फ़ोन phone ring
  message: मैसेज
  beep: बीप tone टोन
  busy: बिज़ी
  problem: प्रॉब्लम
  rate: रेट भाड़ा भाड़े bhada bhaada किराया kiraya price
  done: डन
  book: बुक
  loading: लोडिंग
  payment: पेमेंट advance एडवांस भुगतान paisa पैसा पैसे paise
  fuel: diesel डीज़ल तेल petrol
  toll: tolls टोल
  driver: ड्राइवर
  company: कंपनी
  saale: साले साला साली saala sala saali
  kamine: कमीने कमीना कमीनी kameene kamina
  bewakoof: बेवक़ूफ़ bevkoof
  harami: हरामी हरामखोर haramkhor
  bakwas: बकवास bakwaas
  chor: चोर
  pagal: पागल
# The same, for the forms of a verb.
verbs:
  chalega: चलेगा चलेगी चलेंगे chalegi chalenge
  milega: मिलेगा मिलेगी मिलेंगे मिल milegi milenge mil
  jayega: जाएगा जाएगी जायेगा जायेगी जाएंगे जाऊँगा jayegi jaayega jaayegi jaega jaegi jaunga
  hoga: होगा होगी हो पाएगा hogi ho payega
  karo: करो कर करना करें करिए कीजिए कीजिएगा करिएगा करूँगा करेंगे kar karna karen karein kariye kijiye karunga karenge
  batao: बताओ बताइए बताइये बताएं बता बताना bataiye bataye batayein bata batana
  bolo: बोलो बोल बोलिए बोलिये बोला कहिए bol boliye bola kahiye
  doge: दोगे देंगे देगा देगी दोगी दीजिए दूँगा देना denge dega degi dogi dijiye dunga dena
  bhejo: भेजो भेज भेजूँगा भेजता भेजेंगे bhej bhejunga bhejta bhejenge
  lagao: लगाओ लगा लगाना लगाइए लगाया laga lagana lagaiye lagaya
  rakhta: रखता रखती रखते rakhti rakhte
  chhodo: छोड़ो छोड़ें छोड़िए छोड़ chhod chhoden chhodiye
# These mean nothing to the router. Knowing them lets it part joined words, and tell a word from a name.
everyday: >
  a about actually all am and any are around at be but by can could did do does for from give going good got have he her
  here his how i id if ill im in is it its just last least let listen look madam make maam me minimum my need not now of
  oh on one only or our please really rupees say see she sir so sorry take tell that thats the then there they this to
  too truck very want was we well what when where which who why will with would you your
  arre bas bhaiya chalo dekho dekhiye ek hum isse itna itne kuch lekin mujhe par rupaye sahab suno suniye to toh yaar
  अरे बस भैया चलो चलिए देखो देखिए हम इससे इतना इतने कुछ लेकिन मुझे पर रुपये साहब सुनो सुनिए तो यार मैडम सर लगेगा लगेंगे
  ही hi लूँगा चाहिए आज पास भी पूरे सिर्फ़ lagega lagenge lunga chahiye aaj paas bhi
  pay pays send possible manage अबे abe भरना जाना jaana मत mat समझो samjho
# These begin or end no longer word, so they are parted even from a word that we do not know, such as a name.
heads: हाँ haan नहीं nahi nahin मैं main कहाँ कितना कितने kitna kitne पापा पिछली ठीक theek pakka bakwas बकवास cant okay sorry
tails: बोल हज़ार hazaar thousand नहीं nahi
