# An agent that has placed the call, or that bargains. Model-written and model-labelled.
pitches: |
  एक काम के बारे में बात करनी थी।
  ek order ke baare mein phone kiya tha
  आपके लिए एक काम है।
  हमें शादी के लिए एक hall चाहिए।
  Agle hafte ka ek order hai.
  सोमवार को 200 लोगों के लिए खाना चाहिए
  Ek booking ke silsile mein call kiya hai.
  हमारा कुछ सामान नागपुर भेजना है।
  Humein 5 April ko shaam 7 baje se photographer chahiye.
  भोपाल से रायपुर का एक काम आया है।
  party ko teen kamre paint karwane hain
  सूरत से पटना का माल है।
asks.good_time: |
  क्या अभी बात हो सकती है?
  Do minute baat kar sakte hain?
  आपके पास एक मिनट है?
  abhi busy to nahi hain
  क्या यह बात करने का सही समय है?
  Thoda time milega aapka?
asks.who: |
  क्या मेरी बात सुनील जी से हो रही है?
  Kya main Farhan ji se baat kar raha hoon?
  प्रकाश जी बोल रहे हैं?
  aap Mohan ji hain na
  क्या आप कमला जी ही हैं?
  hello kya main Vinod Kumar ji se baat kar rahi hoon
  Line par Iqbal sahab hain?
  यह नंबर अजय जी का है?
  Kya Naresh bhai bol rahe hain?
  गीता जी से बात हो सकती है?
asks.detail.name: |
  आप कौन बोल रहे हैं?
  Meri baat kisse ho rahi hai?
  kaun sahab bol rahe hain
asks.for_person: |
  ज़रा उनसे बात करा दीजिए।
  Unko phone de sakte hain?
  क्या मालिक से बात करवा सकते हैं?
  mujhe Sunil ji se hi baat karni hai
  यह बात तो उन्हीं से हो पाएगी।
  Unhe bula dijiye.
  क्या आप उनसे मेरी बात करा देंगे?
  Ye sirf Mohan ji se tay ho sakta hai.
asks.for_person + asks.when_to_ring: |
  वो कब तक आएँगे?
  Woh kis time milenge?
  प्रकाश जी कब लौटेंगे?
  unse kab baat ho payegi
  अच्छा, साहब कब मिलेंगे?
asks.when_to_ring: |
  आपको कब call करूँ?
  Kis time phone karun?
  दोबारा कितने बजे फ़ोन करूँ?
  aap kab free honge
  बात करने का कौन सा समय ठीक रहेगा?
asks.pass_on: |
  उन्हें बता दीजिएगा कि मेरा फ़ोन आया था।
  Unko bol dena call kar lein.
  क्या आप उन तक message पहुँचा देंगे?
  unse keh dijiye ki humne phone kiya tha
  उनको मेरा नंबर दे दीजिएगा।
asks.interest + asks.yes_no: |
  क्या आप यह काम करेंगे?
  Aap interested hain?
  आप कर पाएँगे?
  kya aap ye order lena chahenge
  उस दिन आप खाली हैं?
  Hall khaali hai?
  आपके पास गाड़ी मिल जाएगी?
  Kya aap le ja sakte hain?
  आपकी दिलचस्पी है?
  gaadi available hai kya
  कोई गाड़ी खाली है आपकी?
pitches + asks.interest + asks.yes_no: |
  एक काम है, करेंगे?
  Kal ka ek order hai, aap khaali hain?
asks.price + asks.detail.amount: |
  Kya bhav doge?
  क्या रेट लगाओगे?
  Kya daam lagaoge bhai?
  अपना रेट बोलिए।
  to rate boliye
  आपका रेट क्या है?
  Aap kitna lenge?
  कितने में करेंगे?
  rate bataiye
  इसका क्या लोगे?
  Kitna lagega?
  अपना दाम बोलिए।
  aap kya charge karenge
  क्या भाव लगाएँगे?
  Kitne mein ho jayega?
  रेट?
  Aapka quote kya rahega?
  कुल कितना खर्चा आएगा?
  iska kitna paisa loge bhai
  आपको कितना चाहिए?
  Apna rate bata dijiye.
  तो क्या हिसाब रहेगा?
  Kitne ka padega?
  आप कितने में दे देंगे?
  is kaam ka aapka rate kya hoga
  किराया कितना होगा?
  Kiraya kya loge?
  कितना बनेगा?
  aapki demand kya hai
not_heard + asks.price + asks.detail.amount: |
  माफ़ कीजिए, रेट फिर से बताइए।
  Kitna bola aapne?
  rate sunai nahi diya dobara boliye
not_heard: |
  फिर से बोलेंगे?
  Aapki awaaz nahi aayi.
  ज़रा दोबारा बोलिए।
  आवाज़ ठीक से सुनाई नहीं दी।
asks.lower: |
  थोड़ा कम कर दीजिए।
  Kuch kam nahi ho sakta?
  आख़िरी रेट क्या होगा?
  thoda to adjust kijiye
  कुछ गुंजाइश है?
  Last kitna karenge?
  कम से कम कितने में करेंगे?
  Sahi rate lagaiye na.
  थोड़ा नीचे आइए।
  Aapka best rate kya hai?
  ठीक ठीक लगा लीजिए।
  final kitna loge
  कुछ तो कम करो भाई।
  Thoda dekh lijiye na rate mein.
asks.why: |
  इतना ज़्यादा क्यों है?
  Itna rate kyun?
  इसकी वजह क्या है?
  itna mehnga kis liye
  रेट बढ़ने का क्या कारण है?
  Koi khaas wajah hai?
  आप 52,000 क्यों माँग रहे हैं?
  Kis wajah se itna bol rahe hain?
  महँगा क्यों बता रहे हैं?
objects: |
  यह तो बहुत ज़्यादा है।
  Itna hum nahi de payenge.
  ये हमारे budget से बाहर है।
  bahut mehnga hai sir
  इतना तो नहीं हो पाएगा।
  Rate abhi bhi upar hai.
  इतने में बात नहीं बनेगी।
  इतना budget नहीं है।
  Ye to kaafi zyada lag raha hai.
  34,000 बहुत ज़्यादा है।
  Tees hazaar to nahi de sakte.
  सत्ताईस हज़ार रुपये मुश्किल है।
  41,000 thoda zyada hai
  19,500 हमारे budget से ऊपर है।
  Pachas hazaar mein nahi ho payega.
  अड़तालीस हज़ार तो बहुत है भाई।
  हम 36,000 नहीं दे पाएँगे।
  29,000 bhi mehnga hai.
offers.price: |
  हम 17,000 दे सकते हैं।
  Main 23,500 rupaye de dungi.
  हमारा budget सोलह हज़ार है।
  unnees hazaar mein kar lijiye
  चलिए, 27,000 रुपये कर देता हूँ।
  Hamari taraf se 31,000 hai.
  मेरा offer 14,000 रुपये है।
  party pachchees hazaar de rahi hai
  मैं 33,000 रुपये तक जा सकता हूँ।
  Aap 28 par aa jao.
  बारह हज़ार देंगे।
  Chaliye 15,500.
  आपको इसके 24,000 मिलेंगे।
  42,000 tak ho jayega
  company 18,500 बोल रही है।
  Tees hazaar rakh lijiye.
  बढ़ाकर 21,500 कर देती हूँ।
  मेरे हिसाब से 26,000 सही रहेगा।
  Aap 13,000 le lo.
  इक्कीस में मान जाइए।
  Hum to 37,000 soch rahe the.
  इस काम का 9,000 देते हैं।
offers.price + asks.consent: |
  17,500 चलेगा?
  Kya aap 23,000 mein kar denge?
  उनतीस हज़ार कैसा रहेगा?
  25,000 rupaye mein baat banegi
  अगर मैं 32,000 दूँ तो?
  Hum 16,000 de sakte hain, chalega?
  क्या 19,000 में हो जाएगा?
  34000 theek rahega kya
  27,000 रुपये मंज़ूर है?
  14,500 mein jamega?
  तो 22,500 में पक्का करूँ?
  31,000 par haan samjhun?
  अट्ठाईस हज़ार पर book कर लूँ?
  क्या 12,000 रुपये पर आपकी हाँ है?
  To 35,000 par likh dun?
offers.price + last_offer: |
  हमारा आख़िरी रेट 23,000 है।
  27,000 se upar nahi ja sakti.
  ज़्यादा से ज़्यादा उन्नीस हज़ार दे पाएँगे।
  31,000 last hai
  मेरा final offer 16,500 रुपये है।
  Pachchees hazaar se zyada nahi de sakte.
  चौबीस हज़ार आख़िरी है जी।
  Maximum 18,000 ho payega.
  33,500 final hai bhai.
last_offer: |
  इससे ऊपर नहीं जा सकते।
  Ye mera last offer hai.
  इससे ज़्यादा नहीं होगा।
asks.consent: |
  चलेगा?
  Manzoor hai?
  क्या कहते हैं आप?
  Pakka kar dun?
  हो पाएगा क्या?
  jamega
  तो book कर लूँ?
reads_back: |
  दो लाख का order, मैंने entry कर ली।
  45,000 ki entry kar di hai.
  अच्छा, 29,000 बोल रहे हैं आप।
  Samjha, chaalis hazaar keh rahe hain aap.
  31,000 माँग रहे हैं आप।
  ठीक है, गुरुवार को आप आएँगे।
  Ji, Somvaar ko saman pahunchega, likh liya.
  अच्छा, शनिवार को भेजेंगे आप।
  Theek hai, aapne 9 June bataya.
  आपने 31,000 कहा।
  Aap 27,500 rupaye bol rahe hain.
  तो आपका रेट चवालीस हज़ार है।
  ji 18,500 note kar liya
  अच्छा, आप 36,000 माँग रहे हैं।
  Aapne baawan hazaar bataya tha.
  ठीक है, 23,000 रुपये लिख लिया।
  Samajh gaya, 41,000.
  आपकी तरफ़ से 29,000 का quote है।
  maine 34,000 darj kar diya hai
  यानी कुल 47,000 हुआ।
  Achha, 16,000.
  जी तैंतीस हज़ार
  Aapko 38,000 chahiye.
  मैंने 25,500 सुना।
  To aap 43,000 keh rahe hain.
  आपका 19,000 रुपये system में डाल दिया।
  theek hai 52,000 main aage bhej deti hoon
  आपका किराया 14,000 हुआ।
  Okay, 28,000 ki entry kar rahi hoon.
  आपने आख़िरी दाम 32,000 बताया।
  धन्यवाद, आपके 7,500 रुपये नोट हो गए।
reads_back + asks.confirm: |
  आपने 37,000 बोला ना?
  24,500 rupaye, sahi hai?
  तो आपका रेट 42,000 है, ठीक?
  aapne tees hazaar hi kaha na
  छब्बीस हज़ार, सही सुना मैंने?
  Matlab 33,000, right?
  आप 17,000 कह रहे हैं ना?
compares: |
  पिछली बार आपने 15,000 लिया था।
  Market mein 28,000 chal raha hai.
  आमतौर पर हम बीस हज़ार देते हैं।
  pichhle mahine 32,000 mein hua tha
  दूसरे लोग 24,000 में कर रहे हैं।
  Yahan to chalis chalta hai.
  बाज़ार का भाव 19,000 है।
  Pichhle hafte yahi kaam 26,000 mein gaya tha.
accepts: |
  24,000 ठीक है।
  Chaliye, 19,500 rupaye manzoor hai.
  आपका रेट हमें मंज़ूर है।
  theek hai 31,000 chalega
  ठीक है, जो आपने कहा वही दे देंगे।
  17,000 रुपये हमें ठीक है।
accepts + done.booked: |
  तो 23,000 में पक्का।
  Deal pakki hui.
  ठीक है, सौदा तय रहा।
  27,500 rupaye mein book kar diya hai
  आपकी booking 18,000 रुपये में पक्की हो गई है।
  Done, 32,000 final hua.
  उन्नीस हज़ार पर बात तय हुई।
  Theek hai, 16,000 pakka raha.
  चलिए, 29,000 में lock कर रही हूँ।
  34,000 mein confirm ho gaya
  ठीक है इक्कीस हज़ार पक्का हुआ
  Achha, baat pakki.
  ठीक है, 25,000 done।
recalls_deal: |
  आप 16,000 में मान गए थे।
  Aapne 22,500 par haan bola tha.
  जैसा तय हुआ था, 28,000 रहेगा।
  aap unnees hazaar mein taiyaar hain
  आप तो 31,000 पर राज़ी हो गए थे।
  Aapne 14,000 accept kiya tha.
gives_up: |
  फिर तो रहने देते हैं।
  Agli baar dekhte hain.
  लगता है ग़लत नंबर लग गया।
  koi baat nahi phir kabhi
  इस बार हम कहीं और देख लेंगे।
gives_up + calls_back: |
  मैं manager से पूछकर आपको call करता हूँ।
  Main party se baat karke batati hoon.
  ठीक है, शाम को फ़ोन करूँगा।
  main baad mein call kar lungi
  मैं office से confirm करके वापस फ़ोन करती हूँ।
  Boss se pooch ke aapko batata hoon.
  ज़रूर, मैं आपको कल दोबारा call करूँगी।
  मैं उनको बाद में फ़ोन कर लूँगा।
  Baad mein phir koshish karta hoon.
gives_up + closes: |
  परेशान करने के लिए माफ़ी चाहता हूँ।
  Main call kaat rahi hoon.
  मैं यह बात यहीं ख़त्म कर रहा हूँ।
  takleef ke liye sorry, dhanyavaad
closes: |
  अपना समय देने के लिए आपका धन्यवाद।
  Aapke samay ke liye bahut dhanyavaad.
  आपके वक़्त के लिए धन्यवाद जी।
  शुक्रिया, नमस्ते।
  Aapke time ke liye shukriya.
  अच्छा जी, रखता हूँ।
  Dhanyavaad ji, namaste.
  ठीक है, धन्यवाद, नमस्ते।
  समय देने के लिए धन्यवाद।
warns: |
  कृपया गाली मत दीजिए।
  Tameez se baat kijiye.
  इस तरह की भाषा ठीक नहीं है।
  aise bolenge to mujhe call kaatni padegi
  अपनी ज़ुबान सँभालिए।
  वरना मुझे फ़ोन रखना पड़ेगा।
  Aisi bhasha mat boliye.
tells.other: |
  लोहे के पाइप हैं।
  Chawal ki boriyan hain.
  दस टन।
  Saat quintal.
  औज़ार और टूल किट हैं।
  आप शादी के फंक्शन तक वापस आ जाएँगे।
  Function se pehle kaam ho jayega.
  ऐसा error अक्सर दोबारा चालू करने से चला जाता है।
  Machine ka error network se aata hai.
  कपड़े के थान हैं।
  सामान दो टन है।
  Chaalis kilo hai.
  दूरी 450 किलोमीटर है।
  80 log honge.
  कुल बारह पेटी हैं।
  Wajan 6 ton hai.
  काम परसों सुबह शुरू होगा।
  पैसा काम के बाद मिलेगा।
asks.detail.place: |
  आप किस जगह से हैं?
  Aap kahan se baat kar rahe hain?
  कौन से शहर में हैं आप?
  aap abhi kis shehar se baat kar rahe ho
  आप किधर से बोल रहे हो?
asks.detail.day: |
  Kis tareekh ko khaali honge?
  आप किस तारीख़ को भेजेंगे?
  Kaun se din khaali milega?
asks.detail.when: |
  सामान कब भेजोगे?
  Aap kab tak bhej denge?
  पैसे कब तक जमा करेंगे?
asks.choice: |
  AC वाला है या बिना AC?
  Aapka hall bada hai ya chhota
  नया है या पुराना?
  veg hai ya non veg
noted: |
  Theek.
  ठीक।
  Achha theek.
