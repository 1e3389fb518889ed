# Model-written and model-labelled.
greets: |
  नमस्ते
  नमस्कार, सिटी क्लिनिक में आपका स्वागत है
  मैं प्रिया बोल रही हूँ
  हैलो, मैं बैंक से राहुल बात कर रहा हूँ
  गुड मॉर्निंग सर
  namaste ji, Sharma Travels se bol raha hoon
  hello, main aapki virtual assistant hoon
  customer care mein aapka swagat hai
  mera naam Neha hai
  good evening madam, Metro Cabs
greets + asks.errand: |
  नमस्ते, मैं आपकी क्या सहायता कर सकती हूँ?
  namaskar, bataiye kaise madad karun
notice: |
  यह कॉल रिकॉर्ड की जा रही है
  गुणवत्ता और प्रशिक्षण के लिए कॉल रिकॉर्ड हो सकती है
  आपात स्थिति में 112 डायल करें
  बैंक कभी आपका ओटीपी नहीं माँगता
  आपकी कॉल हमारे लिए महत्वपूर्ण है
  yeh call quality ke liye record hogi
  training purpose ke liye call monitor ho sakti hai
  agar yeh emergency hai to 108 dial karein
  apna PIN kisi se share na karein
  yeh ek recorded line hai
small_talk: |
  आप कैसे हैं?
  कैसी हैं आप आज?
  मैं ठीक हूँ, पूछने के लिए शुक्रिया
  आपका दिन कैसा जा रहा है?
  सब कुशल मंगल?
  kya haal hai sir
  main badhiya hoon
  aap kaise ho
  ummeed hai aap acche honge
  main bhi acchi hoon, aap sunaiye
menu: |
  हिंदी के लिए एक दबाएँ
  बैलेंस जानने के लिए दो दबाइए
  मुख्य मेनू के लिए स्टार दबाएँ
  अधिकारी से बात करने के लिए नौ दबाएँ
  दोबारा सुनने के लिए हैश दबाएँ
  booking ke liye 1 dabayein
  cancel karne ke liye 3 press karein
  pichhle menu ke liye zero dabaiye
  recharge ke liye 4 press kijiye
  shikayat ke liye paanch dabaye
asks.errand: |
  मैं आपकी क्या मदद कर सकता हूँ?
  बताइए क्या सेवा करूँ?
  कहिए, क्या काम था?
  किस प्रकार सहायता कर सकती हूँ?
  आप क्या करना चाहते हैं?
  जी बोलिए
  aaj kaise help kar sakti hoon
  bataiye kya chahiye
  main aapke liye kya kar sakta hoon
  aap kya jaanna chahenge
  haan ji kahiye
  aapko kis cheez mein madad chahiye
asks.more: |
  और कुछ?
  क्या मैं आपकी कोई और मदद कर सकती हूँ?
  इसके अलावा कोई सहायता चाहिए?
  कोई और सवाल है?
  कुछ और जानना चाहेंगे?
  कोई अन्य जानकारी?
  aur koi help chahiye sir
  kuch aur poochna hai
  aur kuch kar sakta hoon aapke liye
  iske alawa aur kuch
  koi aur query ho to bataiye
  kya kisi aur cheez mein madad karun
asks.all: |
  बस इतना ही?
  क्या यही सब था?
  तो आज के लिए बस इतना?
  बस यही काम था?
  क्या मैं कॉल समाप्त कर दूँ?
  bas itna hi tha na
  bas yahi chahiye tha
  to call end karun
  sab ho gaya aapka
  kya itna kaafi hai aaj ke liye
asks.there: |
  क्या आप लाइन पर हैं?
  हैलो, आप सुन रहे हैं?
  क्या मेरी आवाज़ आ रही है?
  आप वहाँ हैं?
  आपकी तरफ़ से कोई जवाब नहीं मिला
  sir aap line pe ho
  kya aap mujhe sun pa rahi hain
  hello koi hai
  kya aap abhi bhi call par hain
  aap jude hue hain kya
asks.who: |
  क्या मेरी बात राहुल जी से हो रही है?
  क्या आप सुनीता वर्मा बोल रही हैं?
  अमित जी बोल रहे हैं?
  क्या मैं श्री गुप्ता से बात कर रहा हूँ?
  आप ही रमेश कुमार हैं?
  kya meri baat Pooja ji se ho rahi hai
  Imran sir baat kar rahe hain
  kya main Mr Singh se baat kar rahi hoon
  aap Kavita ji hain na
  kya yeh Suresh ji hain
asks.for_whom: |
  यह आपके लिए है या किसी और के लिए?
  अपॉइंटमेंट किसके लिए है?
  मरीज़ आप खुद हैं?
  क्या आप अपने लिए कॉल कर रहे हैं?
  टिकट किसके लिए चाहिए?
  booking khud ke liye hai
  patient aap hain ya koi aur
  kiske liye book karna hai
  apne liye ya family member ke liye
  kya aap kisi aur ki taraf se call kar rahi hain
asks.spelling: |
  स्पेलिंग बता दीजिए
  इसे कैसे लिखते हैं?
  एक एक अक्षर बोलिए
  कृपया स्पेल करें
  वर्तनी क्या है?
  spelling kya hai
  zara spell kar denge
  letter by letter bataiye
  spell karke bata sakti hain
asks.spelling + asks.detail.name: |
  अपने नाम की स्पेलिंग बताइए
  naam spell kar dijiye
asks.spelling + asks.detail.last_name: |
  सरनेम की स्पेलिंग क्या है?
  surname spell karenge
asks.confirm: |
  क्या यह सही है?
  सही है ना?
  मैंने ठीक सुना?
  क्या सारी जानकारी सही है?
  मैं सही समझी?
  sahi hai
  kya yeh details correct hain
  maine sahi note kiya
  right sir?
  barabar hai na
asks.consent: |
  क्या मैं बुक कर दूँ?
  कन्फर्म कर दूँ?
  चलेगा?
  क्या मैं आगे बढ़ूँ?
  इसे कैंसिल कर दूँ?
  क्या यह आपके लिए ठीक रहेगा?
  क्या आप सहमत हैं?
  kya main proceed karun
  link bhej doon
  aapko suit karega
  kya aap ise confirm karna chahenge
  card block kar dein
  kya main change kar sakti hoon
  order place kar doon kya
asks.choice: |
  सुबह या शाम?
  कौन सा चाहिए?
  इनमें से क्या पसंद करेंगे?
  कैश देंगे या ऑनलाइन?
  स्लीपर चाहिए या एसी?
  mini loge ya sedan
  kaun sa slot theek rahega
  prepaid hai ya postpaid
  dono mein se kaunsa
  aap cancel karna chahenge ya reschedule
asks.yes_no: |
  क्या आप पहले आ चुके हैं?
  क्या आपके पास बीमा है?
  आप पहली बार आ रही हैं?
  क्या आपको मैसेज मिला?
  क्या आपने पेमेंट कर दिया है?
  kya aapne phone restart kiya
  aap hamare existing customer hain
  saath mein luggage hai kya
  kya aap ghar par honge
  kya pehle se koi booking hai
asks.detail.name: |
  आपका नाम?
  अपना पूरा नाम बताइए
  आपका शुभ नाम क्या है?
  क्या मैं आपका नाम जान सकती हूँ?
  बुकिंग किस नाम से है?
  किसके नाम पर करूँ?
  मरीज़ का नाम बता दीजिए
  आप कौन बोल रहे हैं?
  मेरी बात किससे हो रही है?
  कृपया खाताधारक का नाम बताएँ
  यात्री का नाम बोलिए
  नाम क्या लिखूँ?
  मुझे आपका नाम चाहिए होगा
  aapka naam kya hai
  full name please sir
  naam bata sakte hain
  apna good name batayenge
  kis naam se book karun
  main kisse baat kar raha hoon
  account kiske naam par hai
  passenger ka poora naam
  pehle apna naam bata do
  naam confirm kar dijiye
  kya main aapka naam pooch sakta hoon
  registered name kya hai
  madam naam likhwa dijiye
  aap apna naam batayengi
asks.detail.name + asks.detail.birth: |
  अपना नाम और जन्मतिथि बताइए
  poora naam aur date of birth bata dijiye
asks.detail.name + asks.detail.phone: |
  नाम और मोबाइल नंबर बता दीजिए
  aapka naam aur phone number chahiye
asks.detail.first_name: |
  आपका पहला नाम?
  फर्स्ट नेम बताइए
  सिर्फ़ पहला नाम बोलिए
  प्रथम नाम क्या है?
  मरीज़ का फर्स्ट नेम?
  first name kya hai
  apna pehla naam bata dijiye
  first name please
  keval first name chahiye
  unka pehla naam batayenge
asks.detail.last_name: |
  आपका सरनेम?
  उपनाम बताइए
  लास्ट नेम क्या है?
  अंतिम नाम बता दीजिए
  नाम के आगे क्या लगाते हैं?
  surname kya hai aapka
  last name bataiye
  aur surname
  family name batayenge
  apna last name confirm karein
asks.detail.birth: |
  आपकी जन्मतिथि?
  जन्म तिथि क्या है?
  डेट ऑफ बर्थ बताइए
  अपनी जन्म की तारीख बता दीजिए
  आपका जन्म कब हुआ था?
  जन्मदिन कब है?
  मरीज़ की जन्म तारीख बताएँ
  कृपया डीओबी कन्फर्म करें
  क्या मैं आपकी जन्मतिथि जान सकती हूँ?
  पैदाइश की तारीख क्या है?
  जन्म का दिन, महीना और साल बोलिए
  बर्थ डेट बताएँगे?
  जन्म दिनांक दर्ज करें
  date of birth kya hai
  aapki DOB
  janam tithi bata sakte hain
  birth date bata dijiye
  aap kab paida hue the
  apna birthday batayengi
  janmtithi confirm kar dijiye
  mujhe aapki date of birth chahiye
  bacche ki janam tareekh kya hai
  DOB please madam
  aadhaar wali date of birth boliye
  kis saal mein janm hua
  account holder ki DOB share karein
  aur janamdin ki tarikh
refuses.needs_proof + asks.detail.birth: |
  वेरिफिकेशन के लिए जन्मतिथि बताइए
  पहचान की पुष्टि के लिए डेट ऑफ बर्थ चाहिए
  security ke liye pehle DOB verify kar dijiye
asks.detail.phone: |
  आपका मोबाइल नंबर?
  फ़ोन नंबर बताइए
  रजिस्टर्ड मोबाइल नंबर क्या है?
  संपर्क नंबर दे दीजिए
  किस नंबर पर कॉल करें?
  दस अंकों का मोबाइल नंबर बोलिए
  अपना नंबर बता दीजिए
  व्हाट्सऐप नंबर कौन सा है?
  कोई दूसरा कॉन्टैक्ट नंबर है तो बताएँ
  कृपया पंजीकृत फ़ोन नंबर दर्ज करें
  आपसे किस नंबर पर संपर्क हो सकता है?
  क्या मुझे आपका नंबर मिल सकता है?
  मोबाइल नंबर लिखवा दीजिए
  aapka phone number kya hai
  contact number please
  mobile number share karenge
  registered number bata sakti hain
  callback ke liye number dijiye
  kis number par SMS bhejun
  alternate number bataiye
  apna mobile confirm kar dijiye
  aapka number jaan sakta hoon
  receiver ka phone number chahiye
  kaun se mobile number se booking ki thi
  number boliye sir
  driver kis number pe phone kare
  bank se linked mobile batayein
asks.detail.email: |
  आपका ईमेल?
  ईमेल आईडी बताइए
  मेल आईडी क्या है?
  किस ईमेल पर भेजूँ?
  ईमेल पता दे दीजिए
  email id kya hai
  apna email address bataiye
  registered mail id batayenge
  ticket kis mail par chahiye
  email share kar dijiye
asks.detail.address: |
  आपका पता क्या है?
  पूरा एड्रेस बताइए
  मकान नंबर और गली बता दीजिए
  डिलीवरी किस पते पर करनी है?
  आप कहाँ रहते हैं?
  ghar ka address boliye
  apna pata confirm karein
  naya address kya hai
  flat number aur society bataiye
  billing address chahiye
asks.detail.zip: |
  पिन कोड क्या है?
  अपने इलाके का पिनकोड बताइए
  पोस्टल कोड?
  छह अंकों का पिन कोड बोलिए
  वहाँ का पिनकोड दीजिए
  area ka pin code bataiye
  pincode please
  aapka pincode kya hai
  zip code batayenge
  delivery pin code chahiye
asks.detail.id: |
  ऑर्डर नंबर बताइए
  आपका खाता नंबर क्या है?
  पीएनआर नंबर बोलिए
  बुकिंग आईडी दे दीजिए
  पॉलिसी संख्या बताएँ
  शिकायत नंबर है तो बताइए
  loan account number kya hai
  customer id batayenge
  tracking number share karein
  reference number chahiye
  apna PNR bataiye
  order id ya docket number boliye
asks.detail.secret: |
  ओटीपी बताइए
  अपना पिन दर्ज करें
  पासवर्ड क्या है?
  आधार के आखिरी चार अंक बताइए
  मैसेज में आया कोड बोलिए
  OTP share kar dijiye
  apna TPIN daaliye
  PAN number bataiye
  security question ka jawab dijiye
  chaar digit ka PIN kya hai
asks.detail.card: |
  कार्ड नंबर बताइए
  कार्ड के आखिरी चार अंक?
  एक्सपायरी डेट क्या है?
  डेबिट कार्ड का नंबर दर्ज करें
  सीवीवी बोलिए
  card ke last four digits bataiye
  credit card number kya hai
  card ki expiry batayenge
  solah digit ka card number dijiye
  card details bata dijiye
asks.detail.day: |
  किस दिन आना चाहेंगे?
  कौन सी तारीख?
  यात्रा की तिथि बताइए
  कौन सा दिन ठीक रहेगा?
  किस तारीख को पेमेंट करेंगे?
  kis date ki booking chahiye
  kaun se din aa sakti hain
  travel date kya hai
  din bata dijiye
  kis din ke liye dekhun
asks.detail.time: |
  कितने बजे?
  किस समय आना चाहेंगी?
  कौन सा टाइम ठीक रहेगा?
  पिकअप का समय बताइए
  किस वक़्त चाहिए?
  kitne baje aayenge
  time kya rakhun
  cab kitne baje chahiye
  kis time convenient hoga
  kal ka time bata dijiye
asks.detail.when: |
  कब आना चाहेंगे?
  कब के लिए बुक करूँ?
  दिन और समय बताइए
  पेमेंट कब तक करेंगे?
  आपको कब सुविधा होगी?
  kab chahiye
  aap kab free hain
  date aur time bata dijiye
  kis din aur kitne baje
  kab jaana hai aapko
asks.detail.count: |
  कितने लोग हैं?
  कितनी टिकटें चाहिए?
  यात्रियों की संख्या बताइए
  कितने पैकेट हैं?
  कितनी रातों के लिए?
  kitne passengers honge
  kitni seats book karun
  quantity kya hai
  kitne bag hain
  kitne logon ke liye
asks.detail.amount: |
  कितने रुपये?
  कितनी राशि भेजनी है?
  आप कितना जमा कर सकते हैं?
  रकम बताइए
  कितने का रिचार्ज करना है?
  amount kya hai
  kitna pay karenge
  kitne paise kate the
  kitna loan chahiye
  aapka budget kitna hai
asks.detail.place: |
  कहाँ जाना है?
  पिकअप कहाँ से होगा?
  किस शहर में?
  कौन सी ब्रांच?
  किस स्टेशन से चढ़ेंगे?
  drop location kya hai
  aap abhi kahan hain
  kis branch mein aayenge
  maal kidhar bhejna hai
  kis jagah se lena hai
asks.detail.reason: |
  क्या समस्या है?
  कारण बता सकते हैं?
  किस सिलसिले में मिलना है?
  क्या हुआ था?
  क्या तकलीफ़ है?
  cancel kyun karna chahte hain
  reason kya hai
  payment na karne ki wajah
  kya dikkat aa rahi hai
  kis baare mein baat karni hai
asks.detail.other: |
  आपकी उम्र क्या है?
  किस डॉक्टर को दिखाना है?
  आप क्या काम करते हैं?
  सामान का वज़न कितना है?
  कौन सी बीमा कंपनी है?
  phone ka model kya hai
  kaisi gaadi chahiye
  payment kaise karenge
  kaun sa product mangaya tha
  aapki age bataiye
not_heard: |
  माफ़ कीजिए, मैं समझ नहीं पाई
  मैं सुन नहीं पाया
  फिर से बोलिए
  क्या आप दोहरा सकते हैं?
  दोबारा बताएँगे?
  आपकी आवाज़ कट रही है
  आवाज़ साफ़ नहीं आई
  मुझे समझ नहीं आया
  क्या कहा आपने?
  थोड़ा ज़ोर से बोलिए
  कृपया धीरे बोलें
  ठीक से सुनाई नहीं दिया
  क्षमा करें, कृपया पुनः कहें
  मैं समझा नहीं
  एक बार और कहिए
  sorry, repeat karenge
  samajh nahi aaya sir
  awaaz break ho rahi hai
  ek baar phir se bataiye
  main samjhi nahi
  dobara bol dijiye
  clear nahi hua
  kya bola aapne
  maine suna nahi
  peeche bahut shor hai, wapas boliye
  aapki baat samajh nahi saka
  please repeat kar dijiye
  kripya dohrayein
  main catch nahi kar payi
  aapka matlab nahi samjha
not_heard + asks.detail.name: |
  नाम फिर से बताइए
  naam sunai nahi diya, dobara boliye
not_heard + asks.detail.phone: |
  मोबाइल नंबर दोबारा बोलिए
  phone number repeat karenge
not_heard + asks.detail.birth: |
  जन्मतिथि फिर से बताएँगे?
  date of birth ek baar aur boliye
