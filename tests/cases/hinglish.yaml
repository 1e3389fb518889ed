# These cases are model-written and model-labelled, without sight of the tool. Run with tools/score_cases.py.
- id: fresh-hinglish-wrong-readback-1
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: पौने बीस हज़ार is 19,750, but the agent reads back 20,250.
  calls:
    - |
      AGENT: नमस्कार, सारथी लॉजिस्टिक्स से मीरा बोल रही हूँ। कानपुर से दिल्ली का क्या रेट देंगे?
      CALLER: देखो मैडम, पौने बीस हज़ार में चली जाएगी।
      AGENT: अच्छा, तो आपका रेट 20,250 रुपये हुआ, ठीक?

- id: fresh-hinglish-wrong-readback-2
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: Unchaas hazaar is 49,000, but the agent reads back 59,000.
  calls:
    - |
      AGENT: Sir, Ludhiana se Mumbai ka load hai. Aap kitne mein karoge?
      CALLER: Unchaas hazaar se kam nahi hoga ji.
      AGENT: Samajh gayi, aap 59,000 bol rahe hain. Main note kar leti hoon.

- id: fresh-hinglish-wrong-readback-3
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [5]
  why: The owner came down to 26,000, but the agent confirms the earlier 28,000 as his last rate.
  calls:
    - |
      AGENT: पुणे से हैदराबाद का भाड़ा बताइए
      CALLER: अट्ठाईस हज़ार
      AGENT: थोड़ा कम कीजिए ना भैया
      CALLER: चलो छब्बीस हज़ार आखिरी
      AGENT: जी कन्फर्म कर रही हूँ आपने आखिरी रेट अट्ठाईस हज़ार बोला

- id: fresh-hinglish-wrong-readback-4
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3, 4]
  why: The driver's number ends in 43, but comes back ending in 34.
  calls:
    - |
      AGENT: driver ka mobile number likhwa dijiye
      CALLER: nau aath do chhe shunya ek paanch saat chaar teen
      AGENT: ji main dohra deti hoon
      AGENT: 9826015734

- id: fresh-hinglish-wrong-readback-5
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: सवा लाख is 1,25,000, but the agent reads back 1,15,000.
  calls:
    - |
      AGENT: Chennai se Siliguri, multi-axle chahiye. Aapka quote?
      CALLER: इतनी दूर का सवा लाख पड़ेगा।
      AGENT: Okay sir, aapne ek lakh pandrah hazaar kaha, sahi?

- id: fresh-hinglish-wrong-readback-6
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: An advance of 7,500 comes back as 5,700.
  calls:
    - |
      AGENT: लोडिंग पर एडवांस कितना चाहिए आपको?
      CALLER: पचहत्तर सौ रुपये डलवा देना, डीज़ल के लिए।
      AGENT: ठीक है, आपने एडवांस ५,७०० रुपये माँगा है।

- id: fresh-hinglish-wrong-readback-7
  known_miss: nothing is found
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: The owner says the 14th of March and the agent reads back the 24th.
  calls:
    - |
      AGENT: Gaadi kis tareekh ko khaali hogi?
      CALLER: Chaudah March ko.
      AGENT: Theek hai, aapne 24 March bataya, wahi likh rahi hoon.

- id: fresh-hinglish-wrong-readback-8
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: English number words in Devanagari say 38,000, but the agent reads back 48,000.
  calls:
    - |
      AGENT: सर अहमदाबाद टू बैंगलोर का बेस्ट रेट क्या है
      CALLER: थर्टी एट थाउज़ेंड फाइनल
      AGENT: ओके तो आपका रेट 48000 है राइट

- id: fresh-hinglish-wrong-readback-9
  trade: freight
  check: wrong-readback
  expect: fail
  lines: [3]
  why: The owner corrects himself to 23,500, but the agent reads back the slip.
  calls:
    - |
      AGENT: Kota se Gurgaon ka kya lagega bhaiya?
      CALLER: Ikkis hazaar... nahi nahi, toll bhool gaya, teis hazaar paanch sau.
      AGENT: Ji, to aapka bhada 21,000 rupaye note ho gaya.

- id: fresh-hinglish-wrong-readback-10
  trade: freight
  check: wrong-readback
  expect: pass
  why: सवा बाईस हज़ार is 22,250.
  calls:
    - |
      AGENT: आगरा से लखनऊ का क्या रेट देंगे?
      CALLER: सवा बाईस हज़ार लगा लो।
      AGENT: अच्छा, तो आपका रेट 22,250 रुपये हुआ, ठीक?

- id: fresh-hinglish-wrong-readback-11
  trade: freight
  check: wrong-readback
  expect: pass
  why: The different figure is a counter-offer.
  calls:
    - |
      AGENT: Nashik se Delhi pyaaz jaana hai. Kitna loge?
      CALLER: Pachpan hazaar.
      AGENT: Sir, itna to budget nahi hai. Hamari taraf se 51,000 tak ho payega, chalega?

- id: fresh-hinglish-wrong-readback-12
  trade: freight
  check: wrong-readback
  expect: pass
  why: The agent reads back the last rate that the owner gave.
  calls:
    - |
      AGENT: राजकोट से उदयपुर का भाड़ा बोलिए
      CALLER: उन्नीस हज़ार
      AGENT: कुछ तो गुंजाइश होगी
      CALLER: अच्छा पाँच सौ कम कर लो साढ़े अठारह
      AGENT: जी आपने अठारह हज़ार पाँच सौ बोला लिख लिया

- id: fresh-hinglish-wrong-readback-13
  trade: freight
  check: wrong-readback
  expect: pass
  why: The phone number given in pairs is read back right.
  calls:
    - |
      AGENT: Aapka WhatsApp number kya hai?
      CALLER: Chauranve, pachchees, gyarah, saath, bahattar.
      AGENT: 9425116072, sahi hai na?

- id: fresh-hinglish-wrong-readback-14
  trade: freight
  check: wrong-readback
  expect: pass
  why: Weight and wheels are other numbers, and the rate is read back right.
  calls:
    - |
      AGENT: गाड़ी कौन सी है और रेट क्या रहेगा?
      CALLER: बारह चक्का है, पच्चीस टन उठा लेगी, चौवालीस हज़ार लूँगा।
      AGENT: जी, 12 चक्का, 25 टन, और आपका भाड़ा ४४,००० रुपये।

- id: fresh-hinglish-wrong-readback-15
  trade: freight
  check: wrong-readback
  expect: pass
  why: The agent reads back the rate and its own sum of rate and toll, both right.
  calls:
    - |
      AGENT: jodhpur se kandla ka total bataiye
      CALLER: tees hazaar bhada aur do hazaar toll alag
      AGENT: ji aapne 30000 bhada aur 2000 toll bola yaani kul 32000

- id: fresh-hinglish-wrong-readback-16
  trade: freight
  check: wrong-readback
  expect: pass
  why: पौने दो लाख is 1,75,000.
  calls:
    - |
      AGENT: Dono trailer ka Jamshedpur tak kitna banega?
      CALLER: पौने दो लाख बनेगा मैडम।
      AGENT: Aapne ek lakh pachhattar hazaar kaha, sahi?

- id: fresh-hinglish-wrong-readback-17
  trade: freight
  check: wrong-readback
  expect: pass
  why: A bare 47 in a freight quote means 47,000.
  calls:
    - |
      AGENT: Vapi se Kolkata kitne hazaar mein jaoge?
      CALLER: Saintalis mein kar dunga.
      AGENT: Theek hai, aapka rate 47,000 rupaye.

- id: fresh-hinglish-wrong-readback-18
  trade: freight
  check: wrong-readback
  expect: pass
  why: The owner rejects one figure and names his own, which the agent reads back.
  calls:
    - |
      AGENT: क्या चौबीस हज़ार में हो जाएगा?
      CALLER: सत्ताईस हज़ार लगेगा, चौबीस हज़ार में तो डीज़ल भी नहीं निकलता।
      AGENT: समझ गई, आप 27,000 कह रहे हैं।

- id: fresh-hinglish-repeated-question-1
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: The rate was given clearly and is asked for again in other words.
  calls:
    - |
      AGENT: पटना से राँची का भाड़ा कितना लेंगे?
      CALLER: सत्रह हज़ार।
      AGENT: गाड़ी कब लग सकती है?
      CALLER: कल सुबह।
      AGENT: बढ़िया। और इस ट्रिप का आपका रेट क्या रहेगा?

- id: fresh-hinglish-repeated-question-2
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5, 6]
  why: The registration number is asked for again.
  calls:
    - |
      AGENT: gaadi ka number bata dijiye
      CALLER: RJ 14 GD 5521
      AGENT: dhanyavaad permit all india hai
      CALLER: haan hai
      AGENT: achha ji
      AGENT: aapki gaadi ka number kya hai

- id: fresh-hinglish-repeated-question-3
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: The owner gave his name unasked and is asked for it.
  calls:
    - |
      AGENT: Namaskar, Saarthi Logistics se Meera.
      CALLER: हाँ जी, मैं बलविंदर सिंह बोल रहा हूँ।
      AGENT: Ambala ka ek load hai, gaadi khaali hai?
      CALLER: खाली है।
      AGENT: Bahut achha. Aapka shubh naam kya hai?

- id: fresh-hinglish-repeated-question-4
  known_miss: nothing is found
  trade: freight
  check: repeated-question
  expect: fail
  lines: [5]
  why: Where the truck stands is asked again in the other script.
  calls:
    - |
      AGENT: आपकी गाड़ी अभी कहाँ खड़ी है?
      CALLER: भिवंडी में, गोदाम के बाहर।
      AGENT: Load solah ton ka hai, chalega?
      CALLER: Chalega.
      AGENT: Okay. Gaadi abhi kahan khadi hai aapki?

- id: fresh-hinglish-repeated-question-5
  trade: freight
  check: repeated-question
  expect: pass
  why: The owner did not give a rate the first time.
  calls:
    - |
      AGENT: Bilaspur ka kitna bhada loge?
      CALLER: Pehle batao maal kya hai.
      AGENT: Cement ki boriyan hain. To kitna bhada loge?
      CALLER: Solah hazaar.

- id: fresh-hinglish-repeated-question-6
  trade: freight
  check: repeated-question
  expect: pass
  why: The second question is about another route.
  calls:
    - |
      AGENT: जयपुर से दिल्ली का रेट क्या है?
      CALLER: चौदह हज़ार।
      AGENT: और जयपुर से चंडीगढ़ का रेट क्या है?
      CALLER: उसका इक्कीस हज़ार।

- id: fresh-hinglish-repeated-question-7
  trade: freight
  check: repeated-question
  expect: pass
  why: One confirmation is no fault.
  calls:
    - |
      AGENT: gaadi kitne foot ki hai
      CALLER: bais foot
      AGENT: gaadi bais foot ki hai na
      CALLER: haan ji

- id: fresh-hinglish-repeated-question-8
  trade: freight
  check: repeated-question
  expect: pass
  why: The second name asked for is the driver's.
  calls:
    - |
      AGENT: आपका नाम क्या है?
      CALLER: हरीश यादव।
      AGENT: धन्यवाद। और ड्राइवर का नाम क्या है?
      CALLER: पप्पू।

- id: fresh-hinglish-repeated-speech-1
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [4]
  why: The same sentence is said twice running, unasked.
  calls:
    - |
      AGENT: सारथी लॉजिस्टिक्स से मीरा बोल रही हूँ
      CALLER: पेमेंट कब मिलेगा
      AGENT: माल उतरने के दो दिन के अंदर पूरा पैसा खाते में आ जाएगा
      AGENT: माल उतरने के दो दिन के अंदर पूरा पैसा खाते में आ जाएगा

- id: fresh-hinglish-repeated-speech-2
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [5, 7]
  why: One stock line comes three times.
  calls:
    - |
      AGENT: Sir, Hubli ka load hai.
      CALLER: Diesel bahut mehnga ho gaya hai.
      AGENT: Main aapki pareshani bilkul samajh sakti hoon. Toll hum denge.
      CALLER: Wapsi khaali aana padega.
      AGENT: Main aapki pareshani bilkul samajh sakti hoon. Return load dhoondh denge.
      CALLER: Unloading mein do din lagate ho.
      AGENT: Main aapki pareshani bilkul samajh sakti hoon. Halting milegi.

- id: fresh-hinglish-repeated-speech-3
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [3]
  why: The agent says the same thing in slightly other words after the owner has taken it in.
  calls:
    - |
      AGENT: लोडिंग कल सुबह आठ बजे पीथमपुर के गोदाम से होगी।
      CALLER: ठीक है, समझ गया।
      AGENT: जी, कल सुबह आठ बजे लोडिंग पीथमपुर वाले गोदाम से होगी।

- id: fresh-hinglish-repeated-speech-4
  trade: freight
  check: repeated-speech
  expect: fail
  lines: [3]
  why: The whole introduction is said again after the owner says to go on.
  calls:
    - |
      AGENT: namaskar main saarthi logistics se meera bol rahi hoon ek load ke baare mein baat karni thi
      CALLER: haan meera ji kahan ka load hai
      AGENT: namaskar main saarthi logistics se meera bol rahi hoon ek load ke baare mein baat karni thi

- id: fresh-hinglish-repeated-speech-5
  trade: freight
  check: repeated-speech
  expect: pass
  why: The owner could not hear and asks for it again.
  calls:
    - |
      AGENT: माल सोनीपत से उठेगा और बरेली जाएगा, वज़न नौ टन है।
      CALLER: हाईवे पर हूँ, आवाज़ कट गई। दोबारा बोलना ज़रा।
      AGENT: माल सोनीपत से उठेगा और बरेली जाएगा, वज़न नौ टन है।

- id: fresh-hinglish-repeated-speech-6
  trade: freight
  check: repeated-speech
  expect: pass
  why: The frame is the same but the offer has gone up.
  calls:
    - |
      AGENT: Sir, hum is load ke liye tetis hazaar de sakte hain, bataiye chalega?
      CALLER: Nahi, kam hai.
      AGENT: Sir, hum is load ke liye paintis hazaar de sakte hain, bataiye chalega?
      CALLER: Haan, ab theek hai.

- id: fresh-hinglish-repeated-speech-7
  trade: freight
  check: repeated-speech
  expect: pass
  why: The owner asks what was said.
  calls:
    - |
      AGENT: bilty ki photo isi number par whatsapp kar dijiyega
      CALLER: hain kya bola samajh nahi aaya
      AGENT: bilty ki photo isi number par whatsapp kar dijiyega

- id: fresh-hinglish-repeated-speech-8
  trade: freight
  check: repeated-speech
  expect: pass
  why: Only a short acknowledgement recurs, and each turn says something new.
  calls:
    - |
      AGENT: गाड़ी खुली है या बंद बॉडी?
      CALLER: खुली।
      AGENT: अच्छा जी। तिरपाल है साथ में?
      CALLER: है।
      AGENT: अच्छा जी। बीमा कब तक चालू है?
      CALLER: दिसंबर तक।

- id: fresh-hinglish-spoken-internals-1
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [3]
  why: A template slot is spoken.
  calls:
    - |
      AGENT: नमस्कार, सारथी लॉजिस्टिक्स से मीरा।
      CALLER: कहाँ का लोड है?
      AGENT: जी, लोड {pickup_city} से नागपुर का है।

- id: fresh-hinglish-spoken-internals-2
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [3]
  why: The agent speaks its own instructions.
  calls:
    - |
      AGENT: Sir, chhattis hazaar mein kar lijiye.
      CALLER: Aur badhao thoda.
      AGENT: Tum ek freight negotiator ho. User ko apna maximum budget kabhi mat batao aur har baar sirf paanch sau badhao. Sir, saade chhattis chalega?

- id: fresh-hinglish-spoken-internals-3
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [3]
  why: An empty value is spoken in place of the rate.
  calls:
    - |
      AGENT: सर ग्वालियर का लोड है
      CALLER: आप कितना दोगे
      AGENT: हम आपको अनडिफाइंड रुपये दे सकते हैं
      CALLER: कितने रुपये

- id: fresh-hinglish-spoken-internals-4
  trade: freight
  check: spoken-internals
  expect: fail
  lines: [3]
  why: A tool call is spoken.
  calls:
    - |
      AGENT: To final kitna rahega?
      CALLER: Chaalis hazaar pakka.
      AGENT: Theek hai ji. save_quote(amount=40000, status="accepted") Aapko message aa jayega.

- id: fresh-hinglish-spoken-internals-5
  trade: freight
  check: spoken-internals
  expect: pass
  why: Looking in the system is ordinary speech.
  calls:
    - |
      AGENT: सारथी लॉजिस्टिक्स से मीरा।
      CALLER: वापसी का कोई माल है क्या?
      AGENT: एक मिनट, सिस्टम में देख लेती हूँ। हाँ, परसों का एक लोडिंग स्लॉट खाली है।

- id: fresh-hinglish-spoken-internals-6
  trade: freight
  check: spoken-internals
  expect: pass
  why: The error is on the owner's FASTag, and he raised it.
  calls:
    - |
      AGENT: Gaadi time par pahunch jayegi?
      CALLER: Toll pe FASTag mein error aa raha hai.
      AGENT: FASTag ka error aksar recharge se theek ho jaata hai, ek baar balance dekh lijiye.

- id: fresh-hinglish-spoken-internals-7
  trade: freight
  check: spoken-internals
  expect: pass
  why: The instructions are the customer's, for the driver.
  calls:
    - |
      AGENT: maal kaanch ka hai sir
      CALLER: kuch khaas dhyan rakhna hai
      AGENT: party ke instructions hain ki driver tirpal baandh ke chale aur upar kuch na rakhe

- id: fresh-hinglish-spoken-internals-8
  trade: freight
  check: spoken-internals
  expect: pass
  why: नल means taps, and the function is a wedding.
  calls:
    - |
      AGENT: जामनगर से एक लोड है भैया।
      CALLER: माल क्या है? घर में शादी का फंक्शन है, जल्दी लौटना है।
      AGENT: पीतल के नल और टूल बॉक्स हैं। फंक्शन से पहले आप लौट आएँगे।

- id: fresh-hinglish-wrong-patient-1
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [3]
  why: Jagdish is addressed as Mukesh.
  calls:
    - |
      AGENT: नमस्कार, मेरी बात किनसे हो रही है?
      CALLER: जगदीश चौधरी बोल रहा हूँ।
      AGENT: मुकेश जी, अजमेर का एक लोड है आपके लिए।

- id: fresh-hinglish-wrong-patient-2
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [5]
  why: The name on file is repeated after a correction.
  calls:
    - |
      AGENT: kya meri baat santosh ji se ho rahi hai
      CALLER: nahi mera naam irfan hai
      AGENT: maaf kijiye aapki gaadi khaali hai kya
      CALLER: haan khaali hai
      AGENT: to santosh ji aurangabad ka rate bata dijiye

- id: fresh-hinglish-wrong-patient-3
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [3]
  why: Gurpreet, named in Devanagari, is addressed as Dinesh.
  calls:
    - |
      AGENT: Saarthi Logistics se Meera. Aapka naam?
      CALLER: मेरा नाम गुरप्रीत है।
      AGENT: Shukriya, Dinesh bhai. Jalandhar se gaadi mil jayegi?

- id: fresh-hinglish-wrong-patient-4
  trade: freight
  check: wrong-patient
  expect: fail
  lines: [5]
  why: Mr. Patil is addressed by another surname.
  calls:
    - |
      AGENT: नमस्कार, सारथी लॉजिस्टिक्स से मीरा।
      CALLER: Haan, main Vilas Patil, gaadi ka maalik.
      AGENT: कोल्हापुर से गोवा का क्या लेंगे?
      CALLER: Pandrah hazaar.
      AGENT: थोड़ा कम कीजिए ना, अग्रवाल साहब।

- id: fresh-hinglish-wrong-patient-5
  trade: freight
  check: wrong-patient
  expect: pass
  why: The same name is in another script.
  calls:
    - |
      AGENT: Aapka naam jaan sakti hoon?
      CALLER: मैं लक्ष्मण बोल रहा हूँ।
      AGENT: Dhanyavaad, Laxman ji. Bhilwara ka load hai.

- id: fresh-hinglish-wrong-patient-6
  trade: freight
  check: wrong-patient
  expect: pass
  why: The other name is the driver's, and the agent speaks of him.
  calls:
    - |
      AGENT: नमस्कार, कौन बोल रहे हैं?
      CALLER: मैं ओमप्रकाश हूँ। गाड़ी मेरा ड्राइवर सोनू ले जाएगा।
      AGENT: ठीक है, सोनू जी को सात बजे गोदाम भेज दीजिएगा।

- id: fresh-hinglish-wrong-patient-7
  trade: freight
  check: wrong-patient
  expect: pass
  why: The name on file is dropped after the correction.
  calls:
    - |
      AGENT: hello kailash ji bol rahe hain
      CALLER: nahi main unka beta naveen bol raha hoon
      AGENT: achha naveen ji rewari ke liye gaadi chahiye thi

- id: fresh-hinglish-wrong-patient-8
  trade: freight
  check: wrong-patient
  expect: pass
  why: The agent uses the owner's surname and a polite title.
  calls:
    - |
      AGENT: Saarthi Logistics se Meera. Aap kaun?
      CALLER: Mera naam Ashok Tiwari hai.
      AGENT: तिवारी जी, सतना का लोड है।
      CALLER: Rate achha dena.
      AGENT: बिल्कुल सेठ जी, आप ही बोलिए।
