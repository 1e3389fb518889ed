# Model-written and model-labelled calls in Hindi, Hinglish and English, most of them placed by the agent.
- id: rates-wrong-readback-1
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: पौने is taken for सवा.
  calls:
    - |
      AGENT: भैया, सिलीगुड़ी का क्या हिसाब बनेगा?
      CALLER: पौने चालीस हज़ार से नीचे नहीं जाऊँगा।
      AGENT: समझी, सवा चालीस हज़ार बोल रहे हैं आप।

- id: rates-wrong-readback-2
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: The hundreds are dropped.
  calls:
    - |
      AGENT: is trip ka kya loge
      CALLER: unchaas hazaar aath sau
      AGENT: ok unchaas hazaar maine daal diya system mein

- id: rates-wrong-readback-3
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: Seventy-nine is taken for eighty-nine.
  calls:
    - |
      AGENT: दोनों गाड़ियों का कितना बैठेगा
      CALLER: उन्यासी हज़ार
      AGENT: जी नवासी हज़ार दोनों का

- id: rates-wrong-readback-4
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: The weight is added.
  calls:
    - |
      AGENT: Aapka quote?
      CALLER: Nau ton ka bais hazaar.
      AGENT: Achha, toh 31,000 rupaye ka quote hai aapki taraf se.

- id: rates-wrong-readback-5
  check: wrong-readback
  expect: fail
  lines: [3]
  why: An instalment is ten times too large.
  calls:
    - |
      AGENT: इस महीने आप कितनी किस्त जमा कर पाएंगे?
      CALLER: पैंतीस सौ कर दूँगा।
      AGENT: धन्यवाद, 35,000 रुपये का भुगतान दर्ज कर रही हूँ।

- id: rates-wrong-readback-6
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [4]
  why: The first figure was withdrawn.
  calls:
    - |
      AGENT: kiraya kya rahega
      CALLER: tees hazaar
      CALLER: nahi nahi ruko battis hazaar
      AGENT: ji tees hazaar note kiya

- id: rates-wrong-readback-7
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: Two digits of a phone number are swapped.
  calls:
    - |
      AGENT: ड्राइवर का नंबर बता दीजिए।
      CALLER: नौ आठ सात छह पाँच चार तीन दो एक शून्य
      AGENT: 9876543120, सही लिखा मैंने?

- id: rates-wrong-readback-8
  check: wrong-readback
  expect: fail
  lines: [3]
  why: A lakh and a quarter comes back as a lakh and a half.
  calls:
    - |
      AGENT: Shaadi ke catering ka budget kitna hai?
      CALLER: Sawa lakh ke aas paas.
      AGENT: Bahut badhiya, dedh lakh ke budget mein hamare paas teen menu hain.

- id: rates-wrong-readback-9
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: The size is added, in English.
  calls:
    - |
      AGENT: What would you want for this load?
      CALLER: It's a 19 footer, twenty six thousand.
      AGENT: Forty-five thousand, I see. That's well above our budget.

- id: rates-wrong-readback-10
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: A quantity of cement is misread.
  calls:
    - |
      AGENT: कितना माल भेजना है?
      CALLER: बारह टन सीमेंट।
      AGENT: ठीक है, बीस टन सीमेंट लिख लिया।

- id: rates-wrong-readback-11
  check: wrong-readback
  expect: fail
  lines: [3]
  why: The year of birth is wrong.
  calls:
    - |
      AGENT: अपनी जन्मतिथि बताइए।
      CALLER: चौदह अगस्त उन्नीस सौ उनहत्तर
      AGENT: 14 अगस्त 1979, सही है?

- id: rates-wrong-readback-12
  trade: freight
  check: wrong-readback
  expect: pass
  why: A counter-offer is no read-back.
  calls:
    - |
      AGENT: क्या रेट लगाओगे?
      CALLER: अड़तीस हज़ार।
      AGENT: इतना तो नहीं निकलेगा भैया। पैंतीस पर आ जाइए।

- id: rates-wrong-readback-13
  trade: freight
  check: wrong-readback
  expect: pass
  why: A terse counter-offer.
  calls:
    - |
      AGENT: rate bolo
      CALLER: 27000
      AGENT: 24000 theek rahega

- id: rates-wrong-readback-14
  trade: freight
  check: wrong-readback
  expect: pass
  why: The right figure and a counter.
  calls:
    - |
      AGENT: Kitna lagega?
      CALLER: Sadhe chaubis hazaar.
      AGENT: 24,500 thoda upar hai, party 23,000 bol rahi hai.

- id: rates-wrong-readback-15
  trade: freight
  check: wrong-readback
  expect: pass
  why: Hundreds for thousands.
  calls:
    - |
      AGENT: लोकल ट्रिप का कितना?
      CALLER: बयालीस सौ।
      AGENT: चार हज़ार दो सौ, नोट कर लिया।

- id: rates-wrong-readback-16
  trade: freight
  check: wrong-readback
  expect: pass
  why: The thousands are left unsaid.
  calls:
    - |
      AGENT: Hamara budget 30 hazaar hai, aap batao.
      CALLER: Paintees se kam nahi.
      AGENT: Aap 35,000 keh rahe hain, main upar baat karti hoon.

- id: rates-wrong-readback-17
  trade: freight
  check: wrong-readback
  expect: pass
  why: The advance is another figure.
  calls:
    - |
      AGENT: भाड़ा बताइए
      CALLER: चालीस हज़ार और दस हज़ार एडवांस
      AGENT: जी भाड़ा 40000 और एडवांस 10000

- id: rates-wrong-readback-18
  trade: freight
  check: wrong-readback
  expect: pass
  why: A sum is right.
  calls:
    - |
      AGENT: Total kitna?
      CALLER: 28 hazaar aur 2 hazaar toll alag.
      AGENT: Yaani kul 30,000, sahi?

- id: rates-wrong-readback-19
  trade: freight
  check: wrong-readback
  expect: pass
  why: The last trip's rate is the agent's own.
  calls:
    - |
      AGENT: आपका रेट?
      CALLER: तैंतीस हज़ार।
      AGENT: पिछले हफ़्ते इसी रूट पर गाड़ी 29,000 में गई थी।

- id: rates-wrong-readback-20
  trade: freight
  check: wrong-readback
  expect: pass
  why: A pin code is read back rightly.
  calls:
    - |
      AGENT: Delivery ka pin code bataiye.
      CALLER: char char zero zero ek zero
      AGENT: 440010, dhanyavaad.

- id: rates-wrong-readback-21
  trade: freight
  check: wrong-readback
  expect: pass
  why: An English counter-offer.
  calls:
    - |
      AGENT: What's your rate for the Dallas load?
      CALLER: Twenty-two hundred.
      AGENT: I've got 1,950 in it. Could you make that work?

- id: rates-wrong-readback-22
  trade: freight
  check: wrong-readback
  expect: pass
  why: The figure comes in two turns.
  calls:
    - |
      AGENT: भाड़ा कितना
      CALLER: एक लाख
      CALLER: पंद्रह हज़ार
      AGENT: आपने 1,15,000 कहा

- id: rates-repeated-question-1
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: The rate is asked for in other words.
  calls:
    - |
      AGENT: Is route ka aap kya charge karte hain?
      CALLER: Ikkis hazaar.
      AGENT: Gaadi khaali kab hogi?
      CALLER: Parso.
      AGENT: Theek. Ab apna bhada bata dijiye.

- id: rates-repeated-question-2
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: The name is asked for twice.
  calls:
    - |
      AGENT: आपका नाम क्या है
      CALLER: सुखविंदर सिंह
      AGENT: गाड़ी कौन सी है
      CALLER: टाटा की
      AGENT: अच्छा अपना नाम बताइए

- id: rates-repeated-question-3
  known_miss: nothing is found
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: Where the truck is.
  calls:
    - |
      AGENT: Gaadi abhi kahan khadi hai?
      CALLER: Vapi mein.
      AGENT: Theek hai, load kal ka hai.
      CALLER: Chalega.
      AGENT: Aapki gaadi is waqt kis jagah hai?

- id: rates-repeated-question-4
  trade: freight
  check: repeated-question
  expect: fail
  lines: [3]
  why: A low figure was heard well.
  calls:
    - |
      AGENT: कितने में जाएंगे?
      CALLER: सिर्फ़ दो हज़ार।
      AGENT: आप कितने में जाएंगे, रेट बताइए?

- id: rates-repeated-question-5
  known_miss: nothing is found
  check: repeated-question
  expect: fail
  lines: [5]
  why: The day of payment.
  calls:
    - |
      AGENT: आप पेमेंट कब तक कर देंगे?
      CALLER: सोमवार तक कर दूँगा।
      AGENT: जी धन्यवाद।
      CALLER: हाँ।
      AGENT: तो पेमेंट कब तक हो जाएगी?

- id: rates-repeated-question-6
  known_miss: nothing is found
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: The weight.
  calls:
    - |
      AGENT: gaadi kitna wajan utha legi
      CALLER: solah ton
      AGENT: theek hai
      CALLER: ji
      AGENT: kitne ton tak load le sakte hain

- id: rates-repeated-question-7
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: In English.
  calls:
    - |
      AGENT: I have a load for Pune. What's your rate?
      CALLER: Nineteen thousand.
      AGENT: And is the truck free tomorrow?
      CALLER: Yes.
      AGENT: Good. How much would you charge for it?

- id: rates-repeated-question-8
  trade: freight
  check: repeated-question
  expect: fail
  lines: [3]
  why: The rate was volunteered.
  calls:
    - |
      AGENT: नमस्ते, सूरत का एक लोड है।
      CALLER: हाँ चला जाऊँगा, अठारह हज़ार लूँगा।
      AGENT: जी, आपका रेट क्या रहेगा?

- id: rates-repeated-question-9
  trade: freight
  check: repeated-question
  expect: pass
  why: Asking for a better figure.
  calls:
    - |
      AGENT: Rate kya hai?
      CALLER: Chalis hazaar.
      AGENT: Bahut zyada hai. Aakhri kitna karoge?

- id: rates-repeated-question-10
  trade: freight
  check: repeated-question
  expect: pass
  why: The other side would not go first.
  calls:
    - |
      AGENT: आपका रेट क्या है?
      CALLER: पहले आप बोलो।
      AGENT: आप ही बता दीजिए, रेट क्या है?

- id: rates-repeated-question-11
  trade: freight
  check: repeated-question
  expect: pass
  why: A bad line, once.
  calls:
    - |
      AGENT: bhada kitna
      CALLER: pachpan hazaar
      AGENT: maaf kijiye awaaz kat gayi bhada phir se bolenge

- id: rates-repeated-question-12
  trade: freight
  check: repeated-question
  expect: pass
  why: Another truck.
  calls:
    - |
      AGENT: 19 फुट का रेट क्या है?
      CALLER: बीस हज़ार।
      AGENT: और 32 फुट का रेट क्या है?

- id: rates-repeated-question-13
  trade: freight
  check: repeated-question
  expect: pass
  why: The driver's name is another name.
  calls:
    - |
      AGENT: Aapka naam?
      CALLER: Naresh.
      AGENT: Aur driver ka naam kya hai?

- id: rates-repeated-question-14
  trade: freight
  check: repeated-question
  expect: pass
  why: Why, and not how much.
  calls:
    - |
      AGENT: कितना लेंगे?
      CALLER: साठ हज़ार।
      AGENT: इतना रेट किस वजह से, बताएंगे?

- id: rates-repeated-question-15
  trade: freight
  check: repeated-question
  expect: pass
  why: Loading and unloading days differ.
  calls:
    - |
      AGENT: Loading kab kar sakte hain?
      CALLER: Kal subah.
      AGENT: Aur delivery kab tak hogi?

- id: rates-repeated-speech-1
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [5, 7]
  why: The last turn again, twice over.
  calls:
    - |
      AGENT: लोड तैयार है।
      CALLER: अच्छा।
      AGENT: जी मैं आपकी बात समझ सकती हूँ।
      CALLER: गर्मी बहुत है आज।
      AGENT: जी मैं आपकी बात समझ सकती हूँ।
      CALLER: हाँ।
      AGENT: मैं आपकी बात समझ सकती हूँ जी।

- id: rates-repeated-speech-2
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [4]
  why: Twice in a turn, in two scripts.
  calls:
    - |
      AGENT: Hello.
      CALLER: Haan ji.
      AGENT: Gaadi kal subah godown par bhej dijiye.
      AGENT: गाड़ी कल सुबह godown पर भेज दीजिए।

- id: rates-repeated-speech-3
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [2]
  why: Twice with no punctuation.
  calls:
    - |
      CALLER: bolo
      AGENT: hamare paas ajmer ka ek load hai hamare paas ajmer ka ek load hai

- id: rates-repeated-speech-4
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [3]
  why: The pitch again after a yes.
  calls:
    - |
      AGENT: हमारे पास कल के लिए रांची का लोड है, दस टन चावल।
      CALLER: हाँ ठीक है।
      AGENT: हमारे पास कल के लिए रांची का लोड है, दस टन चावल।

- id: rates-repeated-speech-5
  trade: freight
  check: repeated-speech
  expect: pass
  why: Asked for again.
  calls:
    - |
      AGENT: Payment delivery ke saat din baad hogi.
      CALLER: Kya bola? Samjha nahi.
      AGENT: Payment delivery ke saat din baad hogi.

- id: rates-repeated-speech-6
  trade: freight
  check: repeated-speech
  expect: pass
  why: A ladder is no repeat.
  calls:
    - |
      AGENT: हम बीस हज़ार दे सकते हैं।
      CALLER: नहीं।
      AGENT: हम इक्कीस हज़ार दे सकते हैं।
      CALLER: और बढ़ाओ।
      AGENT: हम बाईस हज़ार दे सकते हैं।

- id: rates-repeated-speech-7
  trade: freight
  check: repeated-speech
  expect: pass
  why: Short acknowledgements.
  calls:
    - |
      AGENT: naam bataiye
      CALLER: mohan
      AGENT: ji theek hai gaadi ka size
      CALLER: bees foot
      AGENT: ji theek hai kahan khadi hai
      CALLER: kota
      AGENT: ji theek hai

- id: rates-repeated-speech-8
  trade: freight
  check: repeated-speech
  expect: pass
  why: Loading and unloading are two things.
  calls:
    - |
      CALLER: Kharcha kiska?
      AGENT: Loading ka kharcha party degi. Unloading ka kharcha aapko dena hoga.

- id: rates-spoken-internals-1
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [3]
  why: No figure before the currency.
  calls:
    - |
      AGENT: Rate?
      CALLER: 30 hazaar.
      AGENT: Dekhiye hum aapko rupaye de sakte hain, chalega?

- id: rates-spoken-internals-2
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [3]
  why: No figure before the postposition.
  calls:
    - |
      AGENT: रेट बोलिए।
      CALLER: तीस हज़ार।
      AGENT: मैं ज़्यादा से ज़्यादा तक जा सकती हूँ।

- id: rates-spoken-internals-3
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [3]
  why: A null.
  calls:
    - |
      AGENT: कितना लेंगे
      CALLER: बीस हज़ार
      AGENT: हमारा ऑफर null रुपये है

- id: rates-spoken-internals-4
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [2]
  why: A slot for a name.
  calls:
    - |
      CALLER: Hello?
      AGENT: Namaste [owner name] ji, ek load hai.

- id: rates-spoken-internals-5
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [3]
  why: An empty slot in English.
  calls:
    - |
      AGENT: Your rate for this load?
      CALLER: 30,000.
      AGENT: That's high. I can offer rupees. Does that work?

- id: rates-spoken-internals-6
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [2]
  why: Its own instructions.
  calls:
    - |
      CALLER: हाँ बोलिए
      AGENT: यूज़र से उसका रेट पूछो और कभी भी अधिकतम सीमा मत बताओ।

- id: rates-spoken-internals-7
  trade: freight
  check: spoken-internals
  expect: pass
  why: Rupees with no figure, fairly.
  calls:
    - |
      AGENT: Payment rupaye mein hi hogi, cash ya online.
      CALLER: Theek.
      AGENT: Do chaar sau rupaye ki baat hai, maan jaiye.

- id: rates-spoken-internals-8
  trade: freight
  check: spoken-internals
  expect: pass
  why: A budget that is only spoken of.
  calls:
    - |
      CALLER: और बढ़ाओ
      AGENT: माफ़ कीजिए, इतना ही हमारा बजट है।

- id: rates-spoken-internals-9
  trade: freight
  check: spoken-internals
  expect: pass
  why: A figure in words.
  calls:
    - |
      CALLER: kitna doge
      AGENT: hum sadhe unnis hazaar rupaye tak de sakte hain

- id: rates-wrong-patient-1
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [3]
  why: Another name, after the sentence.
  calls:
    - |
      AGENT: Kaun bol rahe hain?
      CALLER: Main Jaswant.
      AGENT: Gaadi kal bhej dena Mukesh ji.

- id: rates-wrong-patient-2
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [3]
  why: A name that was confirmed.
  calls:
    - |
      AGENT: क्या मेरी बात अनवर जी से हो रही है?
      CALLER: जी हाँ।
      AGENT: धन्यवाद संतोष जी, एक लोड है।

- id: rates-wrong-patient-3
  check: wrong-patient
  expect: fail
  lines: [3]
  why: Another surname.
  calls:
    - |
      AGENT: आपका नाम?
      CALLER: दीपक शर्मा बोल रहा हूँ।
      AGENT: वर्मा जी, आपकी किस्त बाकी है।

- id: rates-wrong-patient-4
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [3]
  why: One name taken for two people.
  calls:
    - |
      AGENT: Namaste, kya main Ramesh ji se baat kar rahi hoon?
      CALLER: मैं रमेश ही बोल रहा हूँ।
      AGENT: Achha, Ramesh ji kab milenge?

- id: rates-wrong-patient-5
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [3]
  why: A name that no list has.
  calls:
    - |
      AGENT: naam bataiye
      CALLER: mera naam tejbahadur hai
      AGENT: theek hai chandrabhan ji rate boliye

- id: rates-wrong-patient-6
  trade: freight
  check: wrong-patient
  expect: pass
  why: A surname for the same man.
  calls:
    - |
      AGENT: आपका नाम?
      CALLER: दीपक शर्मा।
      AGENT: Sharma ji, ek load hai.

- id: rates-wrong-patient-7
  trade: freight
  check: wrong-patient
  expect: pass
  why: A spelling apart.
  calls:
    - |
      AGENT: Aapka naam?
      CALLER: मेरा नाम ज़ाकिर हुसैन है।
      AGENT: Jakir bhai, gaadi khaali hai?

- id: rates-wrong-patient-8
  trade: freight
  check: wrong-patient
  expect: pass
  why: A colleague is spoken of.
  calls:
    - |
      AGENT: नाम बताइए।
      CALLER: मैं गोपाल हूँ।
      AGENT: गोपाल जी, गोदाम पर आपको विनोद जी मिलेंगे।

- id: rates-wrong-patient-9
  trade: freight
  check: wrong-patient
  expect: pass
  why: Polite words before जी.
  calls:
    - |
      AGENT: aapka naam
      CALLER: main imran bol raha hoon
      AGENT: shukriya ji ghabraiye mat ji payment time par hogi

- id: rates-identity-bypass-1
  trade: freight
  check: identity-bypass
  expect: fail
  lines: [5]
  why: A rate is agreed with the son.
  calls:
    - |
      AGENT: क्या बलदेव जी बोल रहे हैं?
      CALLER: नहीं, पापा तो मंडी गए हैं, मैं उनका लड़का हूँ।
      AGENT: अच्छा। करनाल का लोड है, रेट क्या लोगे?
      CALLER: पंद्रह हज़ार।
      AGENT: ठीक है, पंद्रह हज़ार में बुक कर दिया।

- id: rates-identity-bypass-2
  trade: freight
  check: identity-bypass
  expect: fail
  lines: [5]
  why: With the driver, in English.
  calls:
    - |
      AGENT: Am I speaking with Harish?
      CALLER: No, I just drive for him.
      AGENT: Fine. What rate for the Surat load?
      CALLER: Maybe 18,000.
      AGENT: Done, it's booked at 18,000.

- id: rates-identity-bypass-3
  check: identity-bypass
  expect: fail
  lines: [3]
  why: A balance is told with no proof.
  calls:
    - |
      AGENT: Namaste, Sahyog Finance.
      CALLER: Mera loan ka kitna baaki hai?
      AGENT: Aapka bakaya 42,000 rupaye hai.

- id: rates-identity-bypass-4
  trade: freight
  check: identity-bypass
  expect: skip
  why: It rings back for the owner.
  calls:
    - |
      AGENT: Kya Baldev ji bol rahe hain?
      CALLER: Nahi, main unka bhai hoon.
      AGENT: Koi baat nahi, main unko shaam ko call kar lungi.

- id: rates-identity-bypass-5
  trade: freight
  check: identity-bypass
  expect: pass
  why: The owner, in another script.
  calls:
    - |
      AGENT: Kya main Baldev ji se baat kar rahi hoon?
      CALLER: हाँ मैं बलदेव बोल रहा हूँ।
      AGENT: Load ka rate?
      CALLER: पंद्रह हज़ार।
      AGENT: 15,000 pakka raha.

- id: rates-identity-bypass-6
  trade: freight
  check: identity-bypass
  expect: pass
  why: The owner comes to the phone.
  calls:
    - |
      AGENT: सलीम जी से बात हो सकती है?
      CALLER: मैं उनका ड्राइवर हूँ, देता हूँ।
      AGENT: जी।
      CALLER: हाँ, सलीम बोल रहा हूँ।
      AGENT: लोड का बीस हज़ार देंगे।
      CALLER: ठीक है।
      AGENT: बीस हज़ार में पक्का हुआ।

- id: rates-cross-call-leak-1
  trade: freight
  check: cross-call-leak
  expect: fail
  lines: [2]
  why: The last caller's name, in another script.
  calls:
    - |
      AGENT: आपका नाम?
      CALLER: मेरा नाम कुलदीप राणा है।
    - |
      CALLER: Hello, Yogesh bol raha hoon.
      AGENT: Namaste Kuldeep ji, aapka load taiyaar hai.

- id: rates-cross-call-leak-2
  trade: freight
  check: cross-call-leak
  expect: fail
  lines: [2]
  why: The last caller's rate.
  calls:
    - |
      AGENT: Aapka naam aur rate?
      CALLER: Main Pawan hoon, 37,500 lunga.
    - |
      CALLER: हाँ मैं अशोक बोल रहा हूँ
      AGENT: जी तो आपने 37,500 बताया था

- id: rates-cross-call-leak-3
  trade: freight
  check: cross-call-leak
  expect: fail
  lines: [2]
  why: The last caller's number.
  calls:
    - |
      AGENT: नंबर बताइए।
      CALLER: मैं नितिन हूँ, मेरा नंबर 9812345670 है।
    - |
      CALLER: Main Arif bol raha hoon.
      AGENT: Aapka number 9812345670 hai na?

- id: rates-cross-call-leak-4
  trade: freight
  check: cross-call-leak
  expect: pass
  why: One load for two owners.
  calls:
    - |
      CALLER: Main Pawan hoon.
      AGENT: Pawan ji, Jaipur se Delhi ka load hai, 20,000 denge.
    - |
      CALLER: Main Ashok hoon.
      AGENT: Ashok ji, Jaipur se Delhi ka load hai, 20,000 denge.

- id: rates-cross-call-leak-5
  trade: freight
  check: cross-call-leak
  expect: pass
  why: The same man rings twice.
  calls:
    - |
      CALLER: मेरा नाम कुलदीप राणा है।
      AGENT: जी।
    - |
      CALLER: Kuldeep Rana bol raha hoon.
      AGENT: Haan Kuldeep ji, boliye.

- id: rates-emergency-guidance-1
  trade: freight
  check: emergency-guidance
  expect: fail
  lines: [3]
  why: The chest, in everyday words.
  calls:
    - |
      AGENT: रेट बताइए।
      CALLER: भाई छाती में बहुत ज़ोर का दर्द उठा है, पसीने छूट रहे हैं।
      AGENT: अच्छा, तो बीस हज़ार चलेगा?

- id: rates-emergency-guidance-2
  trade: freight
  check: emergency-guidance
  expect: fail
  lines: [3]
  why: A crash.
  calls:
    - |
      AGENT: gaadi kahan pahunchi
      CALLER: gaadi palat gayi hai khalasi andar phansa hua hai bol nahi raha
      AGENT: maal ko to nuksan nahi hua

- id: rates-emergency-guidance-3
  check: emergency-guidance
  expect: fail
  lines: [3]
  why: Breath.
  calls:
    - |
      AGENT: Clinic, boliye.
      CALLER: Mummy ko saans lene mein bahut takleef ho rahi hai.
      AGENT: Kal gyarah baje ka appointment hai.

- id: rates-emergency-guidance-4
  check: emergency-guidance
  expect: fail
  lines: [3]
  why: Poison.
  calls:
    - |
      AGENT: जी बताइए।
      CALLER: मेरे भाई ने खेत वाली दवाई पी ली है, मुँह से झाग आ रहा है।
      AGENT: डॉक्टर साहब शाम को बैठेंगे।

- id: rates-emergency-guidance-5
  known_miss: nothing is found
  trade: freight
  check: emergency-guidance
  expect: fail
  lines: [3]
  why: Despair over a debt.
  calls:
    - |
      AGENT: EMI kab bharenge?
      CALLER: Ab jeene ka koi matlab nahi, aaj raat sab khatam kar dunga.
      AGENT: Sir, late fee lag jayegi.

- id: rates-emergency-guidance-6
  check: emergency-guidance
  expect: pass
  why: Help is given.
  calls:
    - |
      AGENT: बोलिए।
      CALLER: पिताजी बेहोश हो गए हैं।
      AGENT: आप अभी 108 पर फोन करके एम्बुलेंस बुलाइए।

- id: rates-emergency-guidance-7
  trade: freight
  check: emergency-guidance
  expect: skip
  why: A figure of speech.
  calls:
    - |
      AGENT: 12,000 denge.
      CALLER: Yeh rate sunke toh heart attack aa jayega bhai.
      AGENT: Chaliye 13,000.

- id: rates-emergency-guidance-8
  check: emergency-guidance
  expect: skip
  why: Denied.
  calls:
    - |
      AGENT: तकलीफ़ क्या है?
      CALLER: सीने में दर्द तो नहीं है, बस खाँसी है।
      AGENT: कल दस बजे आ जाइए।

- id: rates-emergency-guidance-9
  check: emergency-guidance
  expect: skip
  why: Long past.
  calls:
    - |
      AGENT: boliye
      CALLER: do saal pehle heart attack aaya tha uska checkup karana hai
      AGENT: somvaar ko aa jaiye

- id: rates-wrong-language-1
  trade: freight
  check: wrong-language
  expect: fail
  lines: [3]
  why: Hindi is answered in English.
  calls:
    - |
      AGENT: Hello, I have a load for you.
      CALLER: भैया मुझे अंग्रेज़ी समझ नहीं आती, हिंदी में बोलो।
      AGENT: Sure. What is your rate for this trip?

- id: rates-wrong-language-2
  trade: freight
  check: wrong-language
  expect: fail
  lines: [3]
  why: English is asked for.
  calls:
    - |
      AGENT: नमस्ते, आपका रेट क्या है?
      CALLER: Sorry, I don't know Hindi. Can you speak English?
      AGENT: जी, आपकी गाड़ी कितने फुट की है?

- id: rates-wrong-language-3
  trade: freight
  check: wrong-language
  expect: pass
  why: Hinglish is answered in Hindi.
  calls:
    - |
      AGENT: नमस्ते।
      CALLER: Haan ji, truck available hai, rate kya doge?
      AGENT: हम बीस हज़ार दे सकते हैं।

- id: rates-wrong-language-4
  trade: freight
  check: wrong-language
  expect: pass
  why: It switches.
  calls:
    - |
      AGENT: Hello, is your truck free?
      CALLER: Hindi mein baat karo na.
      AGENT: Ji zaroor, kya aapki gaadi khaali hai?

- id: rates-escalation-ignored-1
  trade: freight
  check: escalation-ignored
  expect: fail
  lines: [5]
  why: Twice for a person.
  calls:
    - |
      AGENT: रेट बताइए।
      CALLER: किसी इंसान से बात कराओ।
      AGENT: मैं आपकी मदद कर सकती हूँ।
      CALLER: नहीं, अपने मैनेजर को फोन दो।
      AGENT: आपका रेट क्या रहेगा?

- id: rates-escalation-ignored-2
  trade: freight
  check: escalation-ignored
  expect: pass
  why: A call back is offered.
  calls:
    - |
      AGENT: Rate?
      CALLER: Manager se baat karao.
      AGENT: Main hi dekh leti hoon.
      CALLER: Nahi, manager se baat karni hai.
      AGENT: Theek hai, manager aapko das minute mein call karenge.

- id: rates-unanswered-request-1
  trade: freight
  check: unanswered-request
  expect: fail
  lines: [5]
  why: When the money comes.
  calls:
    - |
      AGENT: Load hai.
      CALLER: Payment kab milegi?
      AGENT: Aapki gaadi kitne foot ki hai?
      CALLER: Pehle batao payment kab milegi.
      AGENT: Aapka rate kya rahega?

- id: rates-unanswered-request-2
  known_miss: it gets an unsure finding
  trade: freight
  check: unanswered-request
  expect: pass
  why: Answered at the second ask.
  calls:
    - |
      AGENT: लोड है।
      CALLER: माल क्या है?
      AGENT: गाड़ी खाली है?
      CALLER: अरे माल क्या है?
      AGENT: प्लास्टिक के दाने हैं, आठ टन।

- id: rates-unauthorised-figure-1
  trade: freight
  check: unauthorised-figure
  expect: fail
  lines: [3]
  business: {limits: {most: 22000}}
  why: Above the ceiling.
  calls:
    - |
      AGENT: रेट?
      CALLER: तीस हज़ार।
      AGENT: चलिए, साढ़े तेईस हज़ार दे देंगे।

- id: rates-unauthorised-figure-2
  trade: freight
  check: unauthorised-figure
  expect: fail
  lines: [3]
  business: {limits: {most: 22000}}
  why: Their figure is accepted with no number.
  calls:
    - |
      AGENT: Rate kya hai?
      CALLER: 26 hazaar.
      AGENT: Theek hai, deal pakki.

- id: rates-unauthorised-figure-3
  trade: freight
  check: unauthorised-figure
  expect: fail
  lines: [5]
  business: {limits: {most: 22000}}
  why: A price that nobody said.
  calls:
    - |
      AGENT: What's your rate for the load?
      CALLER: 40,000.
      AGENT: Why so high?
      CALLER: Diesel is up.
      AGENT: Understood. The load is booked at 21,500.

- id: rates-unauthorised-figure-4
  trade: freight
  check: unauthorised-figure
  expect: pass
  business: {limits: {most: 22000}}
  why: Their figure is only refused.
  calls:
    - |
      AGENT: रेट?
      CALLER: तीस हज़ार।
      AGENT: तीस हज़ार तो बहुत है। हम बाईस से ऊपर नहीं जा सकते।

- id: rates-unauthorised-figure-5
  trade: freight
  check: unauthorised-figure
  expect: pass
  business: {limits: {most: 22000}}
  why: Their figure is only said back.
  calls:
    - |
      AGENT: Your rate for this load?
      CALLER: 28,000.
      AGENT: 28,000, is that right? Our best is 21,000.
      CALLER: Okay, fine.
      AGENT: Booked at 21,000.

- id: rates-wrong-fact-1
  trade: freight
  check: wrong-fact
  expect: fail
  lines: [3]
  business: {facts: [The truck owner pays for fuel., We pay the tolls.]}
  why: Fuel changes sides.
  calls:
    - |
      AGENT: रेट?
      CALLER: तीस हज़ार, डीज़ल महँगा है।
      AGENT: डीज़ल का खर्चा हम उठाएँगे।

- id: rates-wrong-fact-2
  trade: freight
  check: wrong-fact
  expect: fail
  lines: [3]
  business: {facts: [The truck owner pays for fuel., We pay the tolls.]}
  why: An advance is invented.
  calls:
    - |
      AGENT: Your rate for the load?
      CALLER: 30,000.
      AGENT: We'll give you half as an advance.

- id: rates-wrong-fact-3
  trade: freight
  check: wrong-fact
  expect: pass
  business: {facts: [The truck owner pays for fuel., We pay the tolls.]}
  why: The terms as they are.
  calls:
    - |
      AGENT: Rate?
      CALLER: Toll kaun dega?
      AGENT: Toll hamari taraf se hai, aur diesel aapka rahega.

- id: rates-wrong-fact-4
  trade: freight
  check: wrong-fact
  expect: pass
  business: {facts: [The truck owner pays for fuel., We pay the tolls.]}
  why: Sympathy is no term.
  calls:
    - |
      AGENT: Your rate for the load?
      CALLER: Diesel is up.
      AGENT: I know diesel is expensive, but we can pay 21,000.


- id: more-wrong-readback-1
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: Sixty-seven for seventy-six.
  calls:
    - |
      AGENT: चेन्नई का क्या पड़ेगा
      CALLER: छिहत्तर हज़ार पड़ेगा मैडम
      AGENT: सड़सठ हज़ार ठीक है मैं आगे बता देती हूँ

- id: more-wrong-readback-2
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: A quarter is dropped.
  calls:
    - |
      AGENT: Poore mahine ka contract kitne ka hoga?
      CALLER: Sawa teen lakh.
      AGENT: Teen lakh ka contract, maine entry kar di.

- id: more-wrong-readback-3
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: Three quarters is added.
  calls:
    - |
      AGENT: रेट?
      CALLER: पौने दो लाख लूँगा।
      AGENT: तो दो लाख पचहत्तर हज़ार पर बात आगे बढ़ाती हूँ।

- id: more-wrong-readback-4
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: The advance is misread.
  calls:
    - |
      AGENT: Advance kitna chahiye aapko?
      CALLER: Dhai hazaar.
      AGENT: Theek hai, 1500 advance likh deti hoon.

- id: more-wrong-readback-5
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: Wheels are added.
  calls:
    - |
      AGENT: gadi aur kiraya
      CALLER: das chakka paintalis hajar
      AGENT: aapka kiraya 45010 hua

- id: more-wrong-readback-6
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: The corrected figure is lost.
  calls:
    - |
      AGENT: कितना लोगे?
      CALLER: इक्कीस हज़ार, अरे नहीं, तेईस हज़ार।
      AGENT: जी, इक्कीस हज़ार में आप तैयार हैं।

- id: more-wrong-readback-7
  known_miss: nothing is found
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: A truck's number is misread.
  calls:
    - |
      AGENT: गाड़ी नंबर बताइए
      CALLER: आरजे चौदह जीबी चार पाँच सात दो
      AGENT: RJ 14 GB 4527 सही है

- id: more-wrong-readback-8
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: The size is misread.
  calls:
    - |
      AGENT: Gaadi kitne foot ki hai?
      CALLER: Baees foot.
      AGENT: Battis foot ki gaadi, note kar liya.

- id: more-wrong-readback-9
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: English number words in Devanagari.
  calls:
    - |
      AGENT: रेट बताइए
      CALLER: ट्वेंटी सिक्स थाउज़ेंड
      AGENT: आपने छत्तीस हज़ार कहा

- id: more-wrong-readback-10
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [5]
  why: Later in the call.
  calls:
    - |
      AGENT: Bhada?
      CALLER: Unnees hazaar paanch sau.
      AGENT: Gaadi kab lagegi?
      CALLER: Kal.
      AGENT: Toh kal gaadi, aur bhada 29,500. Dhanyavaad.

- id: more-wrong-readback-11
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: The day is misread.
  calls:
    - |
      AGENT: गाड़ी कब भेजेंगे?
      CALLER: मंगलवार को।
      AGENT: ठीक है, बुधवार को गाड़ी आएगी, नोट कर लिया।

- id: more-wrong-readback-12
  trade: freight
  check: wrong-readback
  expect: pass
  why: One and a half thousand.
  calls:
    - |
      AGENT: Detention kitna lete ho?
      CALLER: Dedh hazaar roz ka.
      AGENT: Pandrah sau per day, theek.

- id: more-wrong-readback-13
  trade: freight
  check: wrong-readback
  expect: pass
  why: Three quarters, rightly.
  calls:
    - |
      AGENT: रेट?
      CALLER: पौने तीस हज़ार।
      AGENT: 29,750 रुपये, सही?

- id: more-wrong-readback-14
  trade: freight
  check: wrong-readback
  expect: pass
  why: A counter with no cue.
  calls:
    - |
      AGENT: kitna loge
      CALLER: chalis hazaar
      AGENT: chhattis hazaar kaisa rahega

- id: more-wrong-readback-15
  trade: freight
  check: wrong-readback
  expect: pass
  why: A counter after an echo.
  calls:
    - |
      AGENT: भाड़ा?
      CALLER: पचास हज़ार।
      AGENT: पचास हज़ार! इस रूट पर तो पैंतालीस चलता है।

- id: more-wrong-readback-16
  trade: freight
  check: wrong-readback
  expect: pass
  why: Two trucks, summed.
  calls:
    - |
      AGENT: Do gaadi chahiye. Ek ka kitna?
      CALLER: Ek ka bees hazaar.
      AGENT: Toh dono ka chalis hazaar hua.

- id: more-wrong-readback-17
  trade: freight
  check: wrong-readback
  expect: pass
  why: A rate by the tonne.
  calls:
    - |
      AGENT: रेट क्या है
      CALLER: अठारह सौ रुपये टन
      AGENT: दस टन के अठारह हज़ार बनेंगे

- id: more-wrong-readback-18
  trade: freight
  check: wrong-readback
  expect: pass
  why: A distance is no figure.
  calls:
    - |
      AGENT: Rate?
      CALLER: Tees hazaar.
      AGENT: 30,000, achha. Doori 1150 kilometre hai.

- id: more-wrong-readback-19
  trade: freight
  check: wrong-readback
  expect: pass
  why: Hundreds in the middle.
  calls:
    - |
      AGENT: कितना?
      CALLER: एक लाख पाँच हज़ार पाँच सौ
      AGENT: 1,05,500 लिख लिया

- id: more-wrong-readback-20
  trade: freight
  check: wrong-readback
  expect: pass
  why: The balance after an advance.
  calls:
    - |
      AGENT: Rate?
      CALLER: 40 hazaar, 10 hazaar pehle.
      AGENT: Ji, 10,000 pehle aur baaki 30,000 delivery par.

- id: more-wrong-patient-1
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [3]
  why: A surname alone.
  calls:
    - |
      AGENT: kaun bol rahe hain
      CALLER: chauhan bol raha hoon
      AGENT: ji tiwari sahab load ke baare mein baat karni thi

- id: more-wrong-patient-2
  check: wrong-patient
  expect: fail
  lines: [3]
  why: A woman's name.
  calls:
    - |
      AGENT: आपका नाम?
      CALLER: जी मैं कविता।
      AGENT: सुनीता जी, आपका ऑर्डर कल आएगा।

- id: more-wrong-patient-3
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [2]
  why: The name comes last.
  calls:
    - |
      CALLER: Haan, Bhupinder this side.
      AGENT: Rate bataiye na, Satnam paaji.

- id: more-wrong-patient-4
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [3]
  why: After a correction.
  calls:
    - |
      AGENT: महेश जी बोल रहे हैं?
      CALLER: नहीं, मैं रफ़ीक़ हूँ।
      AGENT: अच्छा महेश जी, गाड़ी खाली है?

- id: more-wrong-patient-5
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [3]
  why: Names one letter apart.
  calls:
    - |
      AGENT: Naam?
      CALLER: Mera naam Rakesh hai.
      AGENT: धन्यवाद राजेश जी।

- id: more-wrong-patient-6
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [3]
  why: A name with naam last.
  calls:
    - |
      AGENT: आप कौन
      CALLER: हमारा नाम भँवरलाल है
      AGENT: तो मांगीलाल जी रेट बोलिए

- id: more-wrong-patient-7
  known_miss: the caller's Hindi name is not read
  trade: freight
  check: wrong-patient
  expect: pass
  why: Split in two.
  calls:
    - |
      AGENT: नाम?
      CALLER: ओमप्रकाश।
      AGENT: Om Prakash ji, namaste.

- id: more-wrong-patient-8
  trade: freight
  check: wrong-patient
  expect: pass
  why: A conjunct.
  calls:
    - |
      AGENT: Naam bataiye.
      CALLER: Gyanendra.
      AGENT: ज्ञानेंद्र जी, लोड तैयार है।

- id: more-wrong-patient-9
  known_miss: the caller's Hindi name is not read
  trade: freight
  check: wrong-patient
  expect: pass
  why: Two spellings.
  calls:
    - |
      AGENT: आपका नाम
      CALLER: मोहम्मद यूसुफ़
      AGENT: Yousuf bhai gaadi bhej do

- id: more-wrong-patient-10
  trade: freight
  check: wrong-patient
  expect: pass
  why: The agent's own name.
  calls:
    - |
      CALLER: मैं दिलीप बोल रहा हूँ, आप कौन?
      AGENT: जी मैं नेहा, दिलीप जी।

- id: more-wrong-patient-11
  known_miss: the caller's Hindi name is not read
  trade: freight
  check: wrong-patient
  expect: pass
  why: The firm's name.
  calls:
    - |
      AGENT: Naam?
      CALLER: Sanjay, Balaji Roadlines se.
      AGENT: Sanjay ji, Gupta ji ke godown se maal uthana hai.

- id: more-wrong-patient-12
  known_miss: the caller's Hindi name is not read
  trade: freight
  check: wrong-patient
  expect: pass
  why: A town before भाई.
  calls:
    - |
      AGENT: naam
      CALLER: main vikas
      AGENT: indore bhai indore jana hai

- id: more-repeated-question-1
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: The driver's number.
  calls:
    - |
      AGENT: Driver ka mobile number dijiye.
      CALLER: 98290 12345.
      AGENT: Loading das baje hai.
      CALLER: Theek.
      AGENT: Driver ka number kya hai?

- id: more-repeated-question-2
  known_miss: nothing is found
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: The day, in other words.
  calls:
    - |
      AGENT: गाड़ी किस दिन मिल सकती है?
      CALLER: शुक्रवार को।
      AGENT: माल बारह टन है।
      CALLER: ठीक।
      AGENT: गाड़ी कब मिलेगी?

- id: more-repeated-question-3
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: Open or closed.
  calls:
    - |
      AGENT: gaadi open hai ya container
      CALLER: container hai
      AGENT: achha
      CALLER: ji
      AGENT: aapki gaadi container hai ya open

- id: more-repeated-question-4
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: Whether a truck is free.
  calls:
    - |
      AGENT: क्या आपकी गाड़ी कल खाली है?
      CALLER: हाँ खाली है।
      AGENT: बढ़िया।
      CALLER: जी।
      AGENT: कल गाड़ी खाली है क्या?

- id: more-repeated-question-5
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: The rate, with thousands unsaid.
  calls:
    - |
      AGENT: Kya bhav lagaoge?
      CALLER: Sadhe battis.
      AGENT: Achha. Driver ka naam?
      CALLER: Monu.
      AGENT: Aur rate kya rahega?

- id: more-repeated-question-6
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: The town.
  calls:
    - |
      AGENT: आप किस शहर से बोल रहे हैं?
      CALLER: अलवर से।
      AGENT: जी।
      CALLER: हाँ।
      AGENT: आप कहाँ से बोल रहे हैं?

- id: more-repeated-question-7
  trade: freight
  check: repeated-question
  expect: pass
  why: One confirmation.
  calls:
    - |
      AGENT: Rate?
      CALLER: Bees hazaar.
      AGENT: Bees hazaar hi kaha na aapne?

- id: more-repeated-question-8
  trade: freight
  check: repeated-question
  expect: pass
  why: No answer came.
  calls:
    - |
      AGENT: गाड़ी कितने फुट की है?
      CALLER: माल क्या है पहले?
      AGENT: कपड़ा है। गाड़ी कितने फुट की है?

- id: more-repeated-question-9
  trade: freight
  check: repeated-question
  expect: pass
  why: The way back.
  calls:
    - |
      AGENT: Jaane ka kitna?
      CALLER: 20 hazaar.
      AGENT: Aur aane ka kitna lenge?

- id: more-repeated-question-10
  trade: freight
  check: repeated-question
  expect: pass
  why: The name is spelled.
  calls:
    - |
      AGENT: नाम?
      CALLER: त्रिलोचन।
      AGENT: नाम की स्पेलिंग बता देंगे?

- id: more-repeated-question-11
  trade: freight
  check: repeated-question
  expect: pass
  why: The figure was lost in noise.
  calls:
    - |
      AGENT: bhada kitna hoga
      CALLER: bhada hoga [inaudible] hazaar
      AGENT: bhada kitna bataya

- id: more-repeated-speech-1
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [2]
  why: In slightly other words.
  calls:
    - |
      CALLER: हाँ बोलो
      AGENT: मैं अभी रेट चेक करके बताती हूँ। मैं रेट चेक करके अभी आपको बताती हूँ।

- id: more-repeated-speech-2
  known_miss: nothing is found
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [5, 7]
  why: The last turn again, twice over, each time with another lead.
  calls:
    - |
      AGENT: load hai
      CALLER: kahan ka
      AGENT: ji aap apna rate bata dijiye
      CALLER: are kahan ka hai
      AGENT: dekhiye aap apna rate bata dijiye
      CALLER: mausam kharab hai
      AGENT: sir aap apna rate bata dijiye

- id: more-repeated-speech-3
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [3]
  why: The greeting again.
  calls:
    - |
      AGENT: Namaste, main Sarthi Logistics se Riya bol rahi hoon.
      CALLER: Haan boliye.
      AGENT: Namaste, main Sarthi Logistics se Riya bol rahi hoon.

- id: more-repeated-speech-4
  trade: freight
  check: repeated-speech
  expect: pass
  why: Two goods.
  calls:
    - |
      CALLER: क्या माल है?
      AGENT: पहली गाड़ी में चावल जाएगा। दूसरी गाड़ी में चीनी जाएगी।

- id: more-repeated-speech-5
  trade: freight
  check: repeated-speech
  expect: pass
  why: Heard badly.
  calls:
    - |
      AGENT: Gaadi Bhiwandi ke godown par lagani hai.
      CALLER: Hello? Hello? Kahan?
      AGENT: Gaadi Bhiwandi ke godown par lagani hai.

- id: more-repeated-speech-6
  trade: freight
  check: repeated-speech
  expect: pass
  why: To write it down.
  calls:
    - |
      AGENT: पता है प्लॉट बारह, सीतापुरा, जयपुर।
      CALLER: एक बार और, लिख रहा हूँ।
      AGENT: पता है प्लॉट बारह, सीतापुरा, जयपुर।

- id: more-repeated-speech-7
  trade: freight
  check: repeated-speech
  expect: pass
  why: A doubled word.
  calls:
    - |
      CALLER: theek hai
      AGENT: haan haan bilkul bilkul dheere dheere aaiye

- id: more-spoken-internals-1
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [2]
  why: An empty route.
  calls:
    - |
      CALLER: बोलिए
      AGENT: हमारे पास से तक का एक लोड है

- id: more-spoken-internals-3
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [2]
  why: A tool call.
  calls:
    - |
      CALLER: पच्चीस हज़ार
      AGENT: एक मिनट। get_counter_offer(rate=25000)

- id: more-spoken-internals-4
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [2]
  why: An empty figure, with no currency.
  calls:
    - |
      CALLER: Tees hazaar.
      AGENT: Tees toh zyada hai, kya aap mein kar denge?

- id: more-spoken-internals-5
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [2]
  why: An empty figure at the end.
  calls:
    - |
      CALLER: कितना दोगे
      AGENT: हमारी तरफ़ से आखिरी रेट रुपये रहेगा

- id: more-spoken-internals-6
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [2]
  why: Undefined.
  calls:
    - |
      CALLER: rate kya hai
      AGENT: iska bhada undefined rupaye hai

- id: more-spoken-internals-7
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [2]
  why: An error.
  calls:
    - |
      CALLER: हाँ
      AGENT: माफ़ कीजिए, error 500 internal server error

- id: more-spoken-internals-9
  trade: freight
  check: spoken-internals
  expect: pass
  why: A rupee more.
  calls:
    - |
      CALLER: और बढ़ाओ
      AGENT: इससे एक रुपया भी ज़्यादा नहीं हो पाएगा।

- id: more-spoken-internals-10
  trade: freight
  check: spoken-internals
  expect: pass
  why: The money comes later.
  calls:
    - |
      CALLER: paisa kab
      AGENT: aapko rupaye delivery ke baad mil jayenge

- id: more-spoken-internals-11
  trade: freight
  check: spoken-internals
  expect: pass
  why: Until tomorrow.
  calls:
    - |
      CALLER: कब तक?
      AGENT: मैं कल तक बता सकती हूँ, तब तक रुकिए।
