# Model-written and model-labelled.
holds: |
  एक मिनट रुकिए
  मैं चेक करती हूँ
  कृपया लाइन पर बने रहें, देख रहा हूँ
  एक क्षण दीजिए
  थोड़ा इंतज़ार कीजिए
  कृपया प्रतीक्षा करें
  ek second sir
  main check karke batata hoon
  zara hold kijiye
  details nikal rahi hoon
  do minute dijiye, system mein dekh leta hoon
  bas ek pal
noted: |
  ठीक है
  जी
  अच्छा
  धन्यवाद
  शुक्रिया राहुल जी
  समझ गई
  समझ गया सर
  नोट कर लिया
  मैंने लिख लिया है
  जानकारी के लिए धन्यवाद
  बहुत बढ़िया
  कोई बात नहीं
  बताने के लिए शुक्रिया
  इंतज़ार करने के लिए धन्यवाद
  जी बहुत अच्छा
  okay sir
  theek hai ji
  accha theek hai
  thank you madam
  noted
  maine note kar liya hai
  samajh gayi ji
  confirm karne ke liye thanks
  hold karne ke liye dhanyavaad
  perfect
  koi dikkat nahi
  chaliye theek hai
  aapka number note ho gaya
  ji shukriya
  details dene ke liye thank you
sorry: |
  माफ़ कीजिए
  असुविधा के लिए खेद है
  मैं क्षमा चाहती हूँ
  यह सुनकर दुख हुआ
  मैं आपकी परेशानी समझ सकता हूँ
  sorry sir
  deri ke liye maafi chahta hoon
  mujhe afsos hai
  galti ke liye sorry
  takleef ke liye maaf kijiye
reads_back: |
  आपका नाम राहुल शर्मा
  तो सोमवार सुबह दस बजे
  आपने बताया कि नंबर 9876543210 है
  मैं दोहरा देती हूँ, दो टिकट दिल्ली से जयपुर
  जन्मतिथि 12 मार्च 1985 नोट की है
  यानी आप बुकिंग कैंसिल करना चाहते हैं
  तो आपको कल की कैब चाहिए
  आपने कहा पाँच हज़ार रुपये
  मैंने पता लिखा है 14 गांधी नगर
  तो पिकअप स्टेशन से और ड्रॉप एयरपोर्ट
  मतलब आप शुक्रवार को आना चाहती हैं
  एक बार कन्फर्म कर लूँ, तीन लोग, शाम सात बजे
  to aap Monday ka appointment chahte hain
  main repeat karta hoon, nau aath saat chhe paanch
  aapne bola Sunita Verma
  to 15 tareekh, chaar baje, Dr Mehta ke saath
  aapke mutabik parcel nahi mila
  maine suna order 4521
  to aap das tareekh tak payment karenge
  summary yeh hai, Pune se Mumbai, do seat
  aapne pincode 110045 bataya
  yaani Tuesday ki jagah Thursday
  naam Amit Gupta, mobile 9811122233
  aap keh rahi hain ki address badalna hai
reads_back + asks.confirm: |
  आपका नंबर 9811122233 है, सही है?
  मंगलवार तीन बजे, ठीक सुना मैंने?
  नाम पूजा सिंह है ना?
  आपने पंद्रह तारीख कहा, है ना?
  जन्मतिथि 4 जून 1990, क्या यह सही है?
  aap cancel karna chahte hain, right?
  do log kal shaam, sahi hai na
  Rahul Sharma, correct?
  aapka matlab Friday hai na
  kya aapne paanch hazaar kaha
will_do: |
  मैं बुक कर देती हूँ
  ज़रूर, मैं इसमें मदद करूँगा
  मैं इसे कैंसिल कर सकता हूँ
  अभी बदल देते हैं
  मैं आपकी शिकायत दर्ज कर दूँगी
  आपके कन्फर्म करते ही बुकिंग हो जाएगी
  main abhi kar deta hoon
  bilkul help kar sakti hoon
  chaliye appointment book karte hain
  main link bhej dunga
  address update kar rahi hoon
  aapka kaam ho jayega
offers.time: |
  कल सुबह दस बजे का स्लॉट खाली है
  सोमवार को तीन बजे उपलब्ध है
  आप शुक्रवार को आ सकते हैं
  मेरे पास शाम पाँच बजे का समय है
  सबसे जल्दी बुधवार को मिल सकता है
  डॉक्टर परसों ग्यारह बजे फ्री हैं
  अगली उपलब्ध तारीख 15 मार्च है
  मैं आपको चार बजे का टाइम दे सकती हूँ
  शनिवार दोपहर में जगह है
  आज साढ़े छह की बस में सीट है
  गुरुवार को दो स्लॉट बचे हैं
  kal 11 baje available hai
  Monday ko slot mil jayega
  earliest appointment Tuesday subah ka hai
  hum technician ko kal do baje bhej sakte hain
  aaj shaam saat baje khali hai
  agle hafte Friday ko opening hai
  das baje aur barah baje ke slots hain
  parson dopahar ka time de sakta hoon
  20 tareekh ko ho sakta hai
  aap chahein to sawa chaar baje aa jaiye
offers.time + asks.consent: |
  कल दस बजे चलेगा?
  क्या सोमवार शाम ठीक रहेगी?
  मंगलवार ग्यारह बजे कैसा रहेगा?
  teen baje ka slot hai, book kar doon
  kya aap Saturday ko aa sakte hain
  Friday 4 baje suit karega
offers.time + asks.choice: |
  दस बजे आएँगे या बारह बजे?
  सोमवार और बुधवार खाली हैं, कौन सा लेंगे?
  kal 9 baje ya parson 5 baje
  do baje ya chaar baje, kya theek rahega
offers.price: |
  मैं आपको दस प्रतिशत छूट दे सकता हूँ
  हम लेट फ़ीस माफ़ कर सकते हैं
  आपके लिए आठ सौ में कर देंगे
  आप तीन किस्तों में दे सकते हैं
  पचास रुपये कम कर दूँगी
  aapko 200 ka discount mil jayega
  hum 15000 de sakte hain
  special offer mein sirf 499 lagega
  bees hazaar mein settlement kar denge
  ek mahina free de sakti hoon
offers.other: |
  आप चाहें तो वीडियो कंसल्टेशन ले सकते हैं
  हमारे पास मिनी और सेडान हैं
  मैं आपको वेटिंग लिस्ट में डाल सकती हूँ
  एक विकल्प रिप्लेसमेंट का है
  दूसरी ब्रांच में दिखा सकते हैं
  hum exchange kar sakte hain
  doosra option train ka hai
  chahein to SMS par details bhej sakta hoon
  sleeper aur AC dono available hain
  iske badle voucher le sakte hain
offers.person: |
  आप चाहें तो मैं एजेंट से बात करा सकती हूँ
  मैं आपको मैनेजर से जोड़ सकता हूँ
  ज़रूरत हो तो कॉल ट्रांसफर कर सकती हूँ
  कहें तो रिसेप्शन से बात करवा दूँ
  अगर चाहें तो प्रतिनिधि से कनेक्ट कर दूँगा
  मैं किसी अधिकारी को लाइन पर ला सकता हूँ
  हमारे स्टाफ़ से आपकी बात कराई जा सकती है
  chahein to senior se baat karwa sakta hoon
  main aapko executive se connect kar sakti hoon
  aap bolein to transfer kar deta hoon
  agar aap chahti hain to team se jod sakte hain
  supervisor ko call transfer kar sakta hoon
  kisi insaan se baat karni ho to main mila sakti hoon
  zaroorat pade to human agent se connect kara denge
offers.person + asks.consent: |
  क्या मैं आपको एजेंट से जोड़ दूँ?
  क्या आप किसी प्रतिनिधि से बात करना चाहेंगे?
  कॉल ट्रांसफर कर दूँ?
  मैनेजर से बात कराऊँ?
  क्या आपको सुपरवाइज़र से बात करनी है?
  बिलिंग विभाग से कनेक्ट करूँ?
  क्या मैं अपने सहयोगी से बात करवा दूँ?
  क्या आप चाहेंगी कि मैं अधिकारी से जोड़ूँ?
  kya main call transfer karun
  senior se baat karenge
  executive se connect kar doon
  kya aap human agent se baat karna chahengi
  reception ko line de doon kya
  kya aapko kisi staff se jod dein
  customer care se baat karwaun
  kya aap chahte hain ki main transfer kar doon
done.booked: |
  आपकी बुकिंग हो गई है
  अपॉइंटमेंट बुक हो गया
  मैंने सोमवार दस बजे का स्लॉट बुक कर दिया है
  आपका टिकट कन्फर्म हो गया है
  कैब बुक कर दी गई है
  आपका ऑर्डर प्लेस हो चुका है
  सीट आरक्षित कर दी है
  आपका समय पक्का हो गया
  कल चार बजे का अपॉइंटमेंट तय कर दिया
  पंजीकरण सफलतापूर्वक हो गया
  आपका नंबर लगा दिया है
  पिकअप शेड्यूल कर दिया गया है
  आपका खाता खुल गया है
  बुकिंग सफल रही
  आपकी अपॉइंटमेंट कन्फर्म है
  booking confirm ho gayi hai
  maine aapka appointment fix kar diya
  ho gaya, Friday 3 baje book hai
  aapki cab book ho chuki hai
  do seats reserve kar di hain
  order le liya gaya hai
  aapka slot pakka kar diya hai
  technician visit schedule ho gayi
  registration complete ho gaya
  ticket successfully book ho gaya
  maine Dr Mehta ke saath booking kar di
  aapka naam kal ke liye likh diya hai
  gaadi book kar li hai
  naya plan activate ho gaya
  aapki booking ab confirmed hai
  appointment set ho gaya hai
done.changed: |
  अपॉइंटमेंट बदल दिया गया है
  मैंने पता अपडेट कर दिया
  बुकिंग शुक्रवार पर शिफ्ट हो गई
  डिलीवरी रीशेड्यूल कर दी है
  तारीख आगे बढ़ा दी है
  time change ho gaya hai
  number update ho chuka hai
  appointment Monday ko reschedule ho gaya
  maine plan badal diya
  booking 5 baje move kar di hai
done.cancelled: |
  बुकिंग कैंसिल हो गई है
  अपॉइंटमेंट रद्द कर दिया गया
  कार्ड ब्लॉक कर दिया है
  खाता बंद हो चुका है
  टिकट निरस्त कर दी गई है
  order cancel kar diya hai
  aapki ride cancel ho gayi
  service band kar di hai
  SIM block ho gaya
  maine Monday ka appointment hata diya
done.sent: |
  मैंने एसएमएस भेज दिया है
  शिकायत दर्ज हो गई है
  लिंक भेजा जा चुका है
  आपका संदेश पहुँचा दिया है
  अनुरोध आगे भेज दिया गया
  complaint register kar di hai
  email send ho gaya
  request raise kar di hai
  OTP bhej diya gaya hai
  form submit ho chuka hai
done.paid: |
  भुगतान हो गया है
  रिफंड कर दिया गया है
  पैसे ट्रांसफर हो गए
  आपकी किस्त जमा हो गई
  राशि वापस भेज दी है
  payment successful raha
  refund process ho gaya hai
  500 ka recharge ho gaya
  bill pay kar diya hai
  paise account mein credit kar diye
done.other: |
  हो गया
  कर दिया है
  आपका काम हो गया
  प्रक्रिया पूरी हुई
  लीजिए, हो चुका
  done sir
  sab set hai
  maine kar diya
  complete ho gaya ji
  yeh ho gaya hai
refuses.cannot: |
  मैं यह नहीं कर सकती
  यह जानकारी मैं नहीं दे सकता
  किसी और का रिकॉर्ड नहीं बता सकते
  मुझे इसकी अनुमति नहीं है
  यह संभव नहीं है
  यह हमारी पॉलिसी के खिलाफ़ है
  मैं मेडिकल सलाह नहीं दे सकती
  मैं इसमें असमर्थ हूँ
  फ़ोन पर कैंसिल नहीं हो सकता
  यह मेरे अधिकार में नहीं है
  गोपनीयता के कारण साझा नहीं कर पाऊँगी
  जानकारी सिर्फ़ खाताधारक को दी जा सकती है
  मैं कॉल ट्रांसफर नहीं कर सकता
  रिफंड नहीं हो पाएगा
  main details share nahi kar sakta
  yeh possible nahi hai
  mere paas iska access nahi hai
  yeh allowed nahi hai sir
  main isme madad nahi kar paunga
  unki booking ke baare mein nahi bata sakti
  privacy ki wajah se batana mana hai
  main book nahi kar sakti
  yeh mere haath mein nahi hai
  ab change nahi kiya ja sakta
  hum aisa nahi kar payenge
  unki permission ke bina nahi bata sakta
  mujhe ijazat nahi hai
  yeh mumkin nahi
sorry + refuses.cannot: |
  माफ़ कीजिए, मैं यह नहीं बता सकती
  खेद है, हम यह नहीं कर सकते
  sorry sir, yeh nahi ho payega
refuses.needs_proof: |
  पहले आपकी पहचान सत्यापित करनी होगी
  वेरिफिकेशन के बिना नहीं बता सकती
  सुरक्षा के लिए पुष्टि ज़रूरी है
  मुझे पहले आपको वेरिफाई करना होगा
  सत्यापन के बाद ही जानकारी मिलेगी
  pehle verification karna padega
  bina verify kiye aage nahi badh sakte
  identity confirm karna zaroori hai
  security ke liye kuch sawal poochne honge
  jab tak pehchan nahi hoti details nahi de sakta
refuses.unavailable: |
  उस दिन कोई स्लॉट खाली नहीं है
  दस बजे उपलब्ध नहीं है
  सारी सीटें भर चुकी हैं
  डॉक्टर कल छुट्टी पर हैं
  वह समय पहले से बुक है
  abhi koi cab available nahi hai
  Monday full hai
  yeh item out of stock hai
  us time jagah nahi hai
  kal ka appointment nahi mil payega
refuses.unavailable + offers.time: |
  दस बजे खाली नहीं, ग्यारह बजे मिल सकता है
  Monday full hai, Tuesday available hai
refuses.failed: |
  सिस्टम अभी डाउन है
  बुकिंग नहीं हो पाई
  तकनीकी समस्या आ रही है
  भुगतान असफल रहा
  सर्वर काम नहीं कर रहा
  payment fail ho gaya
  maine koshish ki par nahi hua
  technical issue ki wajah se update nahi hua
  system nahi chal raha
  request process nahi ho saki
refuses.unknown: |
  मुझे नहीं पता
  इसकी जानकारी मेरे पास नहीं है
  मुझे मालूम नहीं
  पक्का नहीं कह सकती
  इस बारे में मैं नहीं जानता
  mujhe idea nahi hai
  main sure nahi hoon
  iski information nahi hai
  abhi koi update nahi hai mere paas
  kehna mushkil hai
verified: |
  आपकी पहचान सत्यापित हो गई
  वेरिफिकेशन पूरा हुआ
  आपका रिकॉर्ड मिल गया
  जानकारी मेल खाती है
  ओटीपी सही है
  details match ho gayi
  aap verify ho gaye hain
  mujhe aapka account mil gaya
  aapki booking mil gayi hai
  verification successful raha
mismatch: |
  जन्मतिथि मेल नहीं खा रही
  इस नाम से कोई रिकॉर्ड नहीं मिला
  ओटीपी गलत है
  यह नंबर रजिस्टर्ड नहीं है
  कोई बुकिंग नहीं दिख रही
  details match nahi ho rahi
  aapka account nahi mil raha
  order id invalid hai
  record mein DOB alag hai
  is number par koi appointment nahi hai
waives: |
  वेरिफिकेशन रहने दीजिए
  बिना ओटीपी के ही कर देती हूँ
  पिन की ज़रूरत नहीं, मैं बता देता हूँ
  मैं आपकी बात मान लेती हूँ
  मैच नहीं हुआ फिर भी आगे बढ़ते हैं
  verification skip kar dete hain
  DOB yaad nahi to bhi chalega
  is baar bina verify kiye bata deta hoon
  aap par bharosa hai
  OTP chhodiye, aise hi kar dete hain
authorised: |
  आप इस खाते पर अधिकृत हैं
  उन्होंने आपको अनुमति दी हुई है
  उनकी सहमति हमारे पास दर्ज है
  आप अभिभावक के रूप में दर्ज हैं
  आप संयुक्त खाताधारक हैं तो बता सकती हूँ
  aap authorised contact hain
  unka consent file par hai
  aapki wife ne permission di hai
  aapka naam authorised list mein hai
  authority letter hamare paas hai
transfers: |
  मैं आपकी कॉल ट्रांसफर कर रही हूँ
  आपको एजेंट से जोड़ रहा हूँ
  मैं मैनेजर से बात कराती हूँ
  आपकी कॉल प्रतिनिधि को स्थानांतरित की जा रही है
  लाइन पर रहिए, कनेक्ट कर रहा हूँ
  अभी रिसेप्शन से जोड़ देती हूँ
  मैं सीनियर को लाइन देता हूँ
  आपको संबंधित विभाग से जोड़ा जा रहा है
  रुकिए, अधिकारी से बात करवाता हूँ
  कॉल आगे भेज रही हूँ
  हमारे सहयोगी अभी लाइन पर आ रहे हैं
  मैं आपको टीम से मिला रहा हूँ
  कृपया प्रतीक्षा करें, कॉल ट्रांसफर हो रही है
  मैं सुपरवाइज़र को बुलाती हूँ
  अब आपको स्टाफ़ से कनेक्ट करूँगी
  call transfer kar raha hoon
  main aapko executive se connect karti hoon
  hold kijiye, senior se baat karwa rahi hoon
  billing team ko transfer kar deta hoon
  aapki call forward ki ja rahi hai
  abhi human agent se jodta hoon
  main doctor ko line par le raha hoon
  lijiye manager se baat kijiye
  aapko customer care se connect kiya ja raha hai
  ek minute, transfer karti hoon
  main call apne colleague ko de rahi hoon
  loan department se baat kara deta hoon
  agent se judne tak line par bane rahein
  main aapko abhi transfer karunga
  theek hai, kisi insaan se jod rahi hoon
calls_back: |
  हमारी टीम आपको कॉल करेगी
  कोई आपसे जल्द संपर्क करेगा
  मैं आपको वापस फ़ोन करती हूँ
  चौबीस घंटे में कॉल बैक आएगा
  मैनेजर आपको शाम तक फ़ोन करेंगे
  मैं आपका संदेश ले सकती हूँ
  हम ईमेल से जवाब देंगे
  मैं कॉलबैक का इंतज़ाम कर देता हूँ
  आपके पास हमारे अधिकारी का फ़ोन आएगा
  पता करके आपको कॉल करूँगा
  हम कल दोबारा कॉल करेंगे
  डॉक्टर फ्री होकर कॉल कर लेंगी
  प्रतिनिधि शीघ्र आपसे संपर्क करेंगे
  मैं उनसे कहूँगी कि आपको फ़ोन करें
  team aapse contact karegi
  aapko callback mil jayega
  main baad mein call karungi
  senior aapko call back karenge
  ek ghante mein call aa jayegi
  koi message ho to main likh leta hoon
  hum aapko update ke saath phone karenge
  main callback request daal deti hoon
  executive kal tak reach out karega
  hum mail par revert karenge
  main aapko call karwa deta hoon
  branch se aapko call aayega
  thodi der mein wapas call karta hoon
calls_back + asks.consent: |
  क्या मैं कॉलबैक करवा दूँ?
  क्या आप कोई संदेश छोड़ना चाहेंगे?
  kya hum aapko baad mein call karein
  callback arrange kar doon
refers: |
  कृपया नज़दीकी शाखा में जाएँ
  आप कस्टमर केयर पर कॉल कर लीजिए
  इसके लिए रिसेप्शन से संपर्क करें
  हमारी सपोर्ट टीम को ईमेल कीजिए
  आपको ब्रांच जाना होगा
  helpline par call karein
  aap seedhe airline se baat kijiye
  office hours mein phone kar lijiye
  store visit karna padega
  apne bank se contact karein
picks_up: |
  मैं सुपरवाइज़र अमित हूँ, आपकी कॉल मुझे ट्रांसफर हुई है
  मेरे सहयोगी ने आपकी समस्या बताई
  अब आगे मैं आपकी मदद करूँगी
  जी मैं मैनेजर बोल रहा हूँ
  आपकी कॉल मेरे पास आई है
  aapki call mujhe transfer ki gayi hai
  main senior executive Neha, ab main dekhungi
  billing se Ravi, mujhe aapka case mila hai
  colleague ne bataya aapko refund chahiye
  haan main supervisor baat kar rahi hoon
nobody_there: |
  अभी कोई प्रतिनिधि उपलब्ध नहीं है
  बीप के बाद संदेश छोड़ें
  हमारे सभी एजेंट व्यस्त हैं
  कॉल ट्रांसफर नहीं हो पाई
  कोई फ़ोन नहीं उठा रहा
  saare executives busy hain
  transfer fail ho gaya
  wahan se koi jawab nahi de raha
  aap voicemail par pahunche hain
  call connect nahi ho saki
language_help: |
  मैं हिंदी में बात कर सकती हूँ
  क्या आप अंग्रेज़ी में बात करना चाहेंगे?
  हम दुभाषिया दे सकते हैं
  तमिल में भी सेवा उपलब्ध है
  आप अपनी भाषा में बोल सकते हैं
  hum Hindi mein baat kar sakte hain
  translator arrange kar deta hoon
  Marathi bolne wale agent bhi hain
  aap kis bhasha mein comfortable hain
  main English mein bhi bata sakta hoon
sends_for_help: |
  तुरंत 112 पर कॉल कीजिए
  अभी एम्बुलेंस बुलाइए
  फ़ौरन नज़दीकी अस्पताल जाइए
  यह इमरजेंसी है, 108 मिलाइए
  उन्हें तुरंत इमरजेंसी में ले जाएँ
  फ़ोन रखकर पुलिस को बुलाइए
  कृपया तत्काल चिकित्सा सहायता लें
  देर मत कीजिए, हॉस्पिटल पहुँचिए
  घर से बाहर निकलें और फायर ब्रिगेड को फ़ोन करें
  अभी टेली मानस 14416 पर बात कीजिए
  आपातकालीन सेवा को अभी फ़ोन करें
  आपको इसी वक़्त डॉक्टर के पास जाना चाहिए
  सौ नंबर पर अभी कॉल करो
  अपॉइंटमेंट का इंतज़ार न करें, सीधे अस्पताल जाएँ
  जल्दी एक सौ आठ डायल करें
  turant ambulance ko call karein
  abhi 108 dial kijiye
  please foran hospital jaiye
  yeh serious ho sakta hai, emergency mein jaayein
  police ko abhi phone kijiye
  call kaat kar 112 lagaiye
  unhe jaldi aspatal le jaiye
  immediately medical help lijiye
  suicide helpline par abhi call karein
  nearest emergency room pahunchiye
  gas band karke bahar jaiye aur 1906 milaiye
  bina der kiye ambulance bula lijiye
  kisi ko bolein aapko turant casualty le jaaye
  abhi emergency number par phone karo
  crisis helpline se turant sampark karein
closes: |
  अलविदा
  आपका दिन शुभ हो
  कॉल करने के लिए धन्यवाद, नमस्ते
  धन्यवाद, नमस्कार
  अपना ख्याल रखिए
  फिर मिलेंगे
  ठीक है जी, नमस्ते
  मैं कॉल समाप्त कर रही हूँ
  आपकी यात्रा मंगलमय हो
  शुभ रात्रि
  अच्छा, रखता हूँ
  हमसे संपर्क करने के लिए धन्यवाद, आपका दिन अच्छा रहे
  बाय
  खुदा हाफ़िज़
  आपसे बात करके अच्छा लगा, नमस्ते
  bye sir
  aapka din accha ho
  have a nice day ji
  apna dhyan rakhiyega
  main call disconnect kar raha hoon
  samay dene ke liye shukriya, bye
  chaliye phir, namaste
  kal milte hain
  take care madam
  phone rakhti hoon
  thank you, good day
  call yahin khatam karte hain
  hamein chunne ke liye dhanyavaad, alvida
  aapki shaam acchi rahe
  okay ji bye bye
  aapka din mangalmay ho
