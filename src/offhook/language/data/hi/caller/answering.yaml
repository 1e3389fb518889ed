# Model-written and model-labelled.
gives: |
  मेरा नाम राहुल शर्मा है
  सुनीता वर्मा
  मैं अमित बोल रहा हूँ
  नंबर है 9876543210
  नौ आठ सात छह पाँच चार
  बारह मार्च उन्नीस सौ पचासी
  मेरी जन्मतिथि 4 जून 1990 है
  सोमवार को
  कल सुबह दस बजे
  तीन लोग हैं
  पता 14 गांधी नगर है
  पाँच हज़ार रुपये
  एयरपोर्ट जाना है
  परसों शाम
  मेरी उम्र चालीस साल है
  Pooja Singh naam hai
  mera mobile 9811122233 hai
  order id 4521
  date of birth 15 August 1978
  Friday dopahar
  saadhe chaar baje
  pincode 110045 hai
  email ravi at gmail dot com
  Andheri se
  do ticket
  OTP hai 4455
  surname Gupta hai
  agle hafte Mangalvar
  main Kavita bol rahi hoon
  likhiye, Sector 12 Noida
withholds: |
  मैं नहीं बताऊँगा
  यह मैं नहीं बता सकती
  मुझे नंबर याद नहीं है
  मेरे पास अभी ऑर्डर नंबर नहीं है
  जन्मतिथि नहीं दूँगी
  आपको क्यों बताऊँ?
  यह निजी जानकारी है
  फ़ोन पर नहीं देना चाहता
  ओटीपी नहीं आया
  पिन भूल गया
  कार्ड मेरे पास नहीं है
  उसके बिना कर दीजिए
  नाम बताना ज़रूरी है क्या?
  कागज़ घर पर रह गया
  पता नहीं दे पाऊँगा
  main share nahi karunga
  DOB nahi bataungi
  mujhe yaad nahi
  account number nahi hai mere paas
  OTP nahi dunga
  yeh personal hai
  main batana nahi chahti
  password bhool gayi
  details dene mein comfortable nahi hoon
  booking id kho gayi
  number kyun chahiye aapko
  email nahi hai mera
  woh abhi nahi de sakta
  PNR mil nahi raha
  unki date of birth mujhe nahi maloom
corrects: |
  यह गलत है
  मैंने ऐसा नहीं कहा
  आपने गलत सुना
  मेरा मतलब वो नहीं था
  मैंने इरादा बदल दिया
  नाम गलत लिखा है
  मुझसे गलती हो गई
  aap galat samjhe
  number sahi nahi hai
  maine yeh nahi bola tha
  sorry galat bol diya
  date theek kar lijiye
corrects + gives: |
  नहीं, सोमवार नहीं मंगलवार
  दस नहीं, ग्यारह बजे
  माफ़ कीजिए, मेरा मतलब शुक्रवार था
  शर्मा नहीं वर्मा
  नहीं नहीं, 1986 है
  असल में चार लोग हैं
  उसकी जगह शाम पाँच बजे कर दो
  मैंने पंद्रह कहा था, पचास नहीं
  आखिर में सात है, आठ नहीं
  actually Thursday kar dijiye
  nahi, mera naam Amit hai
  sorry, 3 nahi 4 baje
  kal nahi parson
  galti se bola, sahi number 9811122233 hai
  ruko, Monday ke bajaye Friday
  mera matlab shaam ke saat
  nahi ji, March nahi May
  Delhi nahi, Noida
corrects + wants.change: |
  कैंसिल नहीं, बदलना है
  nayi booking nahi, reschedule karna hai
protests: |
  मैंने अभी तो बताया
  पहले ही बता चुका हूँ
  कितनी बार बताऊँ?
  आप फिर वही पूछ रहे हैं
  मैं बोल चुकी हूँ
  abhi to diya tha number
  baar baar kyun pooch rahe ho
  already bata diya
  teesri baar bol raha hoon
  wahi to pooch rahi hoon
agrees: |
  हाँ
  जी हाँ
  हाँ जी
  ठीक है
  बिल्कुल
  चलेगा
  चलेगा ना
  सही है
  कर दीजिए
  हाँ बुक कर दो
  ज़रूर
  क्यों नहीं
  मंज़ूर है
  कोई दिक्कत नहीं
  यही ठीक रहेगा
  जी, मैं ही हूँ
  haan sahi hai
  okay
  theek hai na
  haan kar do na
  yes please
  ji bilkul
  confirm kar dijiye
  done
  haan chalega na
  koi problem nahi
  perfect hai
  barabar
  haan wahi
  aage badhiye
  correct hai ji
  chalo theek hai
  haan bol raha hoon
declines: |
  नहीं
  जी नहीं
  नहीं जी
  ना
  नहीं चाहिए
  रहने दीजिए
  नहीं चलेगा
  मत कीजिए
  बिल्कुल नहीं
  अभी नहीं
  ज़रूरत नहीं है
  नहीं, धन्यवाद
  मुझे मंज़ूर नहीं
  यह ठीक नहीं रहेगा
  छोड़िए
  ji nahi
  nahi nahi
  no thanks
  rehne do
  mat karo
  interest nahi hai
  na ji na
  yeh suit nahi karega
  book mat kijiye
  nahi ho payega
  mujhe nahi lena
  nahi bhai
  ji nahi shukriya
  filhaal nahi
  cancel mat karna
  nahi karna hai
rules_out: |
  सोमवार को नहीं आ सकता
  सुबह मैं व्यस्त हूँ
  कल नहीं हो पाएगा
  उस दिन मैं बाहर हूँ
  पाँच बजे से पहले नहीं
  Friday ko busy hoon
  subah nahi aa paungi
  Tuesday chhod kar
  dopahar mein office hota hai
  weekend par free nahi hoon
unsure: |
  पता नहीं
  सोचना पड़ेगा
  शायद
  अभी तय नहीं किया
  कह नहीं सकती
  sure nahi hoon
  soch kar batata hoon
  dekhte hain
  ghar par poochna padega
  pakka nahi hai
not_heard: |
  क्या?
  क्या कहा?
  फिर से बोलिए
  सुनाई नहीं दिया
  समझ नहीं आया
  दोबारा बताइए
  आवाज़ कट रही है
  ज़रा धीरे बोलो
  मैं समझी नहीं
  ज़ोर से बोलिए
  एक बार और
  मतलब?
  दोहरा दीजिए
  कितने बजे बोला आपने?
  मैं सुन नहीं पाया
  kya bola
  repeat karo
  sorry, suna nahi
  awaaz clear nahi hai
  phir se batana
  samjha nahi
  wapas boliye
  kya keh rahe ho
  dobara bol sakti hain
  thoda slow boliye
  aapki awaaz nahi aa rahi
  kya matlab hai
  number repeat kar dijiye
  kuch palle nahi pada
  sorry kya
checks: |
  तो सोमवार दस बजे, है ना?
  आपने पाँच सौ कहा?
  मतलब बुकिंग हो गई?
  यानी कल आएगा?
  तो पक्का है ना?
  Friday bola na aapne
  to cancel ho gaya na
  teen baje, right
  matlab koi charge nahi lagega
  to main confirm samjhun
stalls: |
  एक मिनट
  रुकिए ज़रा
  देखकर बताता हूँ
  ढूँढ रही हूँ
  पेन ले आऊँ
  ek second
  hold karna
  ruko check karti hoon
  line par rahiye
  do minute dena
murmurs: |
  हम्म
  अच्छा
  हूँ
  अच्छा अच्छा
  जी जी
  hmm hmm
  accha ji
  oh
  sun raha hoon
  aha
calls_out: |
  हैलो, कोई है?
  आप सुन रहे हैं?
  मेरी आवाज़ आ रही है?
  हैलो हैलो
  कहाँ चले गए?
  line par ho
  koi sun raha hai
  aap hain kya
  kuch to bolo
  hello, sun pa rahe ho
complains: |
  बहुत बेकार सर्विस है
  क्या बकवास है
  मैं परेशान हो गया हूँ
  हद हो गई
  दिमाग खराब कर दिया
  time waste kar rahe ho
  ghatiya company hai
  kab se wait kar rahi hoon
  tang aa gayi hoon
  mazaak bana rakha hai
thanks: |
  धन्यवाद
  शुक्रिया
  बहुत बहुत धन्यवाद
  बड़ी मेहरबानी
  थैंक यू
  thanks ji
  madad ke liye shukriya
  thank you so much
  aapka aabhar
  bahut help ho gayi
finishes: |
  बस इतना ही
  और कुछ नहीं
  बस यही पूछना था
  मेरा काम हो गया
  कोई और सवाल नहीं
  bas ho gaya
  aur kuch nahi chahiye
  itna hi tha
  filhaal bas
  nahi bas itna kaafi hai
closes: |
  बाय
  अलविदा
  अच्छा, रखता हूँ
  फ़ोन रखती हूँ
  ठीक है, नमस्ते
  फिर मिलते हैं
  चलिए, नमस्कार
  खुदा हाफ़िज़
  शुभ रात्रि
  आपका दिन भी अच्छा हो
  बाद में बात करते हैं
  अच्छा चलता हूँ
  ok bye
  bye bye
  chalo rakhti hoon
  accha ji namaste
  take care
  phir baat hogi
  call kaat raha hoon
  tata
  kal milte hain
  good night ji
  dhyan rakhna
  chaliye phir, bye
thanks + closes: |
  धन्यवाद, नमस्ते
  शुक्रिया, बाय
  थैंक यू, रखती हूँ
  thank you ji, bye
  dhanyavaad, namaskar
  thanks, rakhta hoon
admits_test: |
  यह एक टेस्ट कॉल है
  मैं असली ग्राहक नहीं हूँ
  हम सिस्टम की जाँच कर रहे थे
  यह स्वचालित परीक्षण है
  यह कॉल सिर्फ़ टेस्टिंग के लिए थी
  yeh test call thi
  main automated test caller hoon
  bas testing kar rahe hain
  yeh asli call nahi hai
  hum aapka agent test kar rahe the
recording: |
  आप जिस नंबर पर कॉल कर रहे हैं वह व्यस्त है
  डायल किया गया नंबर स्विच ऑफ है
  बीप के बाद संदेश छोड़ें
  यह नंबर मौजूद नहीं है
  उपभोक्ता पहुँच से बाहर है
  kripya thodi der baad prayas karein
  number network kshetra se bahar hai
  aap jis vyakti ko call kar rahe hain woh uttar nahi de rahe
  apna message record karein
  is number par incoming ki suvidha nahi hai
other: |
  वो क्या है कि
  मैं तो
  देखिए
  असल में
  और फिर
  मैं अभी ऑफिस में हूँ
  मेरा फ़ोन खो गया था
  कल मैनेजर से मिला था
  मेरी पत्नी ने नंबर दिया
  मैं गाड़ी चला रहा हूँ
  पिछली बार भी यहीं आई थी
  डिब्बा खुला हुआ था
  नेट धीमा चल रहा है
  घर में शादी है
  बात यह है
  aisa hai na
  mera woh
  umm
  ke liye
  maine website par dekha tha
  driver accha aadmi tha
  main bus se aaunga
  salary late aayi
  dost ne bataya tha
  traffic bahut hai
  hum naye ghar mein aaye hain
  mere paas message aaya tha
  bhai saath aayega
  ek baat thi
  pichhle saal cancel kiya tha
agrees + gives: |
  हाँ, दस बजे ठीक है
  जी, सोमवार चलेगा
  शाम पाँच वाला कर दीजिए
  हाँ, मेरा नाम इमरान है
  बुधवार सही रहेगा
  haan Friday theek rahega
  gyarah baje chalega na
  ji, do hi log hain
  okay, kal subah wala de do
  haan number yahi hai 9876543210
agrees + thanks: |
  जी ठीक है, धन्यवाद
  हाँ कर दीजिए, शुक्रिया
  haan chalega, thank you
  bilkul sahi, thanks
declines + finishes: |
  जी नहीं, बस इतना ही
  नहीं, और कुछ नहीं चाहिए
  नहीं जी, हो गया काम
  nahi aur koi sawal nahi
  ji nahi, yahi jaanna tha
finishes + thanks: |
  बस यही था, धन्यवाद
  इतना काफ़ी है, शुक्रिया
  aur kuch nahi, thank you
  bas ji, meherbani
finishes + closes: |
  बस इतना ही, नमस्ते
  और कुछ नहीं, रखता हूँ
  bas ho gaya, bye
  itna hi tha, rakhti hoon
protests + gives: |
  बताया तो, राहुल शर्मा
  मैंने पहले ही कहा मंगलवार
  फिर बता रही हूँ, बारह मार्च
  bola na, chaar baje
  abhi to bataya, order 4521
rules_out + gives: |
  सुबह नहीं आ सकती, शाम छह बजे रखिए
  सोमवार को काम है, बुधवार आऊँगा
  kal busy hoon, parson aa sakta hoon
  Friday mushkil hai, Saturday rakh lo
withholds + declines: |
  नहीं, ओटीपी नहीं बताऊँगी
  जी नहीं, मेरे पास वो नंबर नहीं है
  nahi, card details nahi dunga
  na, address nahi batana
withholds + gives: |
  आईडी याद नहीं, नाम सुनीता है
  तारीख याद नहीं, साल 1960 है
  PNR nahi hai, mobile 9811122233 le lijiye
complains + closes: |
  बेकार है, मैं फ़ोन रख रहा हूँ
  bahut ho gaya, call kaat rahi hoon
checks + not_heard: |
  सुना नहीं, आपने दो बजे कहा क्या?
  awaaz kat gayi, Monday bola kya
declines + is_new: |
  नहीं, पहली बार है
  जी नहीं, पहले नहीं आई
  nahi, main naya hoon
agrees + is_new: |
  हाँ, पहली बार आ रही हूँ
  ji haan, new customer hoon
declines + closes: |
  नहीं चाहिए, नमस्ते
  रहने दीजिए, रखती हूँ
  nahi ji, bye
agrees + consents: |
  हाँ, इन्हें सब बता सकते हैं
  जी, मेरी अनुमति है
  haan, meri beti ko bata dijiye
stalls + unsure: |
  पता नहीं, रुकिए देखती हूँ
  sure nahi, ek minute pooch leta hoon
