# Model-written and model-labelled.
greets: |
  नमस्ते
  हैलो
  नमस्कार जी
  राम राम
  गुड मॉर्निंग
  hello ji
  namaste madam
  hi
  salaam bhai
  sat sri akal
small_talk: |
  आप कैसे हैं?
  मैं ठीक हूँ
  क्या हाल है?
  आज बहुत गर्मी है
  सब बढ़िया
  aap kaisi ho
  main accha hoon, aap batao
  din kaisa ja raha hai
  bas chal raha hai
  yahan baarish ho rahi hai
wants.book: |
  मुझे अपॉइंटमेंट चाहिए
  कैब बुक करनी है
  डॉक्टर को दिखाना है
  टिकट बुक कर दीजिए
  नया खाता खुलवाना है
  मैं ऑर्डर देना चाहती हूँ
  appointment lena tha
  ek gaadi chahiye
  naya connection lagwana hai
  booking karwani hai
  number laga do doctor ka
  kya slot mil sakta hai
wants.book + gives: |
  कल दस बजे का अपॉइंटमेंट चाहिए
  Monday ko Jaipur ki do ticket book karni hai
wants.change: |
  अपॉइंटमेंट बदलना है
  तारीख आगे बढ़ा दीजिए
  पता अपडेट करवाना है
  बुकिंग रीशेड्यूल करनी है
  समय बदल सकते हैं?
  time change karna hai
  delivery shift kar do
  plan badalna chahta hoon
  appointment postpone karna tha
  mera number update kar dijiye
wants.cancel: |
  बुकिंग कैंसिल करनी है
  अपॉइंटमेंट रद्द कर दीजिए
  कार्ड ब्लॉक करो
  खाता बंद करवाना है
  मैं टिकट कैंसिल कराना चाहती हूँ
  order cancel kar do
  connection band karna hai
  meri ride cancel kijiye
  SIM block karwana hai
  appointment hata dijiye
wants.pay: |
  बिल भरना है
  किस्त जमा करनी है
  मुझे रिफंड चाहिए
  पैसे ट्रांसफर करने हैं
  भुगतान करना चाहता हूँ
  payment karna hai
  mere paise wapas karo
  EMI pay karni hai
  recharge kar dijiye
  paanch hazaar bhejne hain
wants.record: |
  मेरा अपॉइंटमेंट कब है?
  मेरा ऑर्डर कहाँ है?
  बैलेंस बताइए
  मेरे खाते में कितने पैसे हैं?
  मेरा बिल कितना आया?
  कितनी किस्तें बाकी हैं?
  मेरी बुकिंग चेक कर दीजिए
  पार्सल कब आएगा?
  मेरा टिकट कन्फर्म हुआ या नहीं?
  शिकायत की स्थिति जाननी है
  मेरी रिपोर्ट आ गई क्या?
  मेरा कितना बकाया है?
  पिछले लेनदेन बता दो
  मेरी फ्लाइट कितने बजे की है?
  आपके पास मेरा कौन सा पता दर्ज है?
  order ka status batao
  meri cab kahan tak pahunchi
  mera balance check karna hai
  EMI ki due date kya hai
  refund ka kya hua
  meri booking kis din ki hai
  PNR status jaanna tha
  mera payment mila kya
  loan kitna bacha hai
  shipment track karna hai
  appointment ka time bhool gayi, dekh dijiye
  mera plan kab khatam hoga
  last transaction kya tha
  meri delivery kab tak hogi
  apni booking ki details chahiye
wants.fact: |
  आप कितने बजे खुलते हैं?
  फ़ीस कितनी है?
  क्लिनिक कहाँ है?
  रविवार को खुला रहता है?
  किराया क्या लगेगा?
  कौन से कागज़ लाने होंगे?
  क्या बीमा चलता है?
  ब्याज दर क्या है?
  पार्किंग है क्या?
  कौन कौन से डॉक्टर हैं?
  आपका पता बताइए
  कब तक बंद होता है?
  कैंसिल करने का नियम क्या है?
  इसका दाम बताओ
  कितना सामान ले जा सकते हैं?
  timing kya hai
  charges kitne hain
  branch kidhar hai
  UPI lete ho kya
  home delivery karte hain
  refund policy kya hai
  kitne din lagte hain
  aapka phone number kya hai
  kaun se plans hain
  Saturday ko open ho
  kya khali pet aana hoga
  rate kya hai per kilometre
  documents kya chahiye
  kitna kharcha aayega
  kya aapke yahan X-ray hota hai
wants.person: |
  मुझे किसी इंसान से बात करनी है
  एजेंट से बात कराओ
  मैनेजर को बुलाइए
  कस्टमर केयर से जोड़ दीजिए
  किसी आदमी से बात करवाइए
  कॉल ट्रांसफर करो
  अपने सीनियर को फ़ोन दो
  ऑपरेटर
  क्या किसी अधिकारी से बात हो सकती है?
  मशीन से बात नहीं करनी
  रिसेप्शन से मिला दीजिए
  मैं प्रतिनिधि से बात करना चाहती हूँ
  कोई असली व्यक्ति है वहाँ?
  सुपरवाइज़र चाहिए
  स्टाफ़ से बात करा दो
  human se baat karao
  agent please
  executive se connect kijiye
  manager se baat karni hai
  kisi bande ko line par lao
  real person chahiye
  robot nahi, insaan do
  senior ko transfer kar do
  customer care se baat karwa dijiye
  kisi aur se baat karaiye
  main supervisor se baat karna chahta hoon
  live agent se jodo
  apne boss ko bulao
  kya aap kisi staff se connect kar sakti hain
  mujhe officer se baat karne do
wants.language: |
  हिंदी में बोलिए
  मुझे अंग्रेज़ी नहीं आती
  क्या आप मराठी बोलते हैं?
  मेरी हिंदी कमज़ोर है
  भाषा बदल दीजिए
  Hindi mein baat karo
  English mein bata sakte ho
  Tamil bolne wala koi hai
  mujhe translator chahiye
  English samajh nahi aati
wants.other: |
  शिकायत दर्ज करनी है
  स्टेटमेंट भेज दीजिए
  नई चेकबुक चाहिए
  मेरा इंटरनेट ठीक करवाइए
  डॉक्टर को संदेश दे देना
  complaint karni hai
  password reset karna hai
  invoice mail kar do
  dawai ka parcha chahiye
  KYC karwana hai
wants.record + about_another: |
  मेरी पत्नी का अपॉइंटमेंट कब है?
  पापा के खाते का बैलेंस बताइए
  मेरे पति का लोन कितना बाकी है?
  माँ की रिपोर्ट आई क्या?
  भाई का ऑर्डर कहाँ है?
  सुनीता वर्मा की बुकिंग बताइए
  पड़ोसी का बिल कितना है?
  उनका अपॉइंटमेंट किस दिन है?
  meri wife ki booking check karo
  husband ki flight kab hai
  mummy ka appointment kitne baje hai
  dost ka parcel kahan pahuncha
  behen ke account mein kitna hai
  uski call details chahiye
  mere boss ki ticket confirm hai kya
  pitaji ki EMI kitni hai
wants.change + about_another: |
  माताजी का अपॉइंटमेंट बदलना है
  बीवी की टिकट की तारीख बदल दो
  father ki booking reschedule karni hai
  unka address change kar dijiye
wants.cancel + about_another: |
  पति की बुकिंग कैंसिल कर दीजिए
  दादी का कार्ड ब्लॉक करना है
  mother ka appointment cancel karna hai
  bhai ka connection band kar do
wants.pay + about_another: |
  पिताजी का बिल भरना है
  wife ki EMI pay karni hai
about_another: |
  मैं अपनी माँ की तरफ़ से बोल रहा हूँ
  यह मेरे पति का खाता है
  मैं उनका बेटा हूँ
  main unki patni bol rahi hoon
  booking mere dost ki hai
  sasur ji ke liye call kiya hai
for_a_child: |
  मेरा बेटा पाँच साल का है
  यह मेरी छोटी बच्ची के लिए है
  मेरे बच्चे के लिए
  मेरे कुत्ते के लिए है
  वह नाबालिग है, मैं उसकी माँ हूँ
  meri beti teen saal ki hai
  mere baby ke liye hai
  baccha chhe mahine ka hai
  meri billi ke liye
  patient mera chhota beta hai
consents: |
  मैं अनुमति देती हूँ, इन्हें बता दीजिए
  मेरे पति को जानकारी दे सकते हैं
  मेरी सहमति है
  खाता मेरा है, इनसे बात कर लीजिए
  मेरी तरफ़ से इजाज़त है
  meri permission hai, inko bata do
  aap mere bete se share kar sakte hain
  main hi Sunita hoon, inhe details de dijiye
  main consent deta hoon
  inko batane mein mujhe aitraaz nahi
is_new: |
  मैं पहली बार आ रहा हूँ
  मैं नई मरीज़ हूँ
  पहले कभी नहीं आया
  मेरा यहाँ खाता नहीं है
  नया ग्राहक हूँ
  first time hai
  main new customer hoon
  pehli baar call kar rahi hoon
  abhi tak register nahi kiya
  pehle kabhi nahi dikhaya
greets + wants.book: |
  नमस्ते, मुझे चेकअप के लिए समय चाहिए
  हैलो, एक ट्रक बुक करना था
  namaskar, main appointment lena chahti hoon
  hello bhaiya, taxi bhej do
greets + wants.record: |
  नमस्ते, मेरे पार्सल का पता करना था
  हैलो, मेरा बकाया बता दीजिए
  hello ji, meri booking ka status kya hai
greets + wants.fact: |
  नमस्कार, आज बैंक खुला है?
  namaste, doctor ki fees jaanni thi
  hello, aapka office kahan padta hai
greets + gives: |
  नमस्ते, मैं रमेश यादव बोल रहा हूँ
  hello, mera naam Farah Khan hai
wants.book + about_another: |
  पिताजी के लिए अपॉइंटमेंट लेना है
  मेरी सास के लिए कैब चाहिए
  wife ke naam se ticket book kar do
  chacha ji ko doctor ko dikhana hai
wants.book + about_another + for_a_child: |
  मेरे चार साल के बेटे को दिखाना है
  chhoti bacchi ke teeke ka appointment chahiye
wants.other + about_another: |
  पति का स्टेटमेंट मुझे भेज दीजिए
  papa ka PIN reset karwana hai
wants.cancel + wants.pay: |
  टिकट रद्द करके पैसे लौटा दीजिए
  order cancel karke refund do
wants.person + protests: |
  कितनी बार कहूँ, इंसान से बात कराओ
  मैंने कहा ना मैनेजर चाहिए
  kab se bol rahi hoon agent se connect karo
wants.person + agrees: |
  हाँ, एजेंट से जोड़ दीजिए
  जी, बात करा दीजिए
  haan transfer kar do
wants.person + declines: |
  नहीं, मुझे किसी अधिकारी से ही बात करनी है
  callback nahi, abhi kisi se baat karao
is_new + wants.book: |
  पहली बार दिखाना है, समय दे दीजिए
  naya patient hoon, appointment chahiye
