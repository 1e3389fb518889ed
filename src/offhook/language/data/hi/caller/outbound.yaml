# Someone whom the agent has rung, or who bargains with it. Model-written and model-labelled.
gives + quotes: |
  अड़तीस हज़ार।
  22 hazaar.
  Unnees hazaar.
  बस चार हज़ार।
  17,000
  मेरा रेट 27,000 है।
  Tees hazaar lagega.
  इसके उन्नीस हज़ार लूँगा।
  31,500 kar dijiye
  चलो 23,000 दे देना।
  Pachchees se kam nahi hoga.
  सत्रह हज़ार आख़िरी।
  34,000 padega madam
  आपके लिए 16,000 लगा दूँगा।
  Main 29,000 tak kar sakta hoon.
  42,000 से नीचे नहीं आऊँगा।
  Athais mein kar dunga.
  36,000 ही लगेगा।
  14,000 last hai.
  पैंतीस हज़ार बनेगा।
  Mujhe 21,000 chahiye.
declines + quotes: |
  नहीं जी, 33,000 लगेगा।
  Kam hai, 25,000 do.
  अरे नहीं, सत्ताईस हज़ार लूँगा।
corrects + quotes: |
  अरे नहीं नहीं, एक खर्चा भूल गया, 26,000।
  nahi nahi galti ho gayi unnees hazaar
  नहीं नहीं, 32,000।
  Ruko, 29,000 likho.
  अरे sorry, छत्तीस हज़ार।
  nahi maine 24,000 bola tha
declines + rejects_figure: |
  15,000 तो बहुत कम है।
  Atharah hazaar mein nahi hoga.
  21,000 में तो खर्चा भी नहीं निकलेगा।
  17,000 nahi chalega
  बारह हज़ार में कौन करेगा?
  19,000 mein kuch nahi bachta.
declines: |
  इतने में नहीं हो पाएगा।
  Bahut kam hai ji.
  यह रेट नहीं चलेगा।
  itne mein nahi jamega
  जी नहीं, मंज़ूर नहीं है।
  Maine haan nahi bola.
  इतना कम नहीं होगा जी।
  नहीं, ये तय नहीं हुआ था।
agrees: |
  खाली हूँ।
  Haan, khaali hai.
  मिल जाएगी।
  हाँ, हो जाएगा।
  ठीक है, चलेगा।
  Haan, manzoor hai.
  चलो 23,000 में done।
  theek hai 19,000 chalega
  चलेगा ना।
  Theek hai na.
  पक्का, कर देंगे।
  हाँ जी, 27,000 सही है।
  No problem bhai.
  हाँ, मैं ही बोल रहा हूँ।
  Chaliye theek hai, manzoor.
  जी हाँ, बोलिए।
stands_in: |
  वो अभी घर पर नहीं हैं।
  Main unka beta bol raha hoon.
  साहब बाहर गए हैं।
  nahi main to unke yahan kaam karta hoon
  उनका फ़ोन मेरे पास है।
  Nahi, main unki patni hoon.
  ग़लत नंबर लगाया है आपने।
  Is naam ka yahan koi nahi hai.
  पिताजी खेत पर गए हैं।
  Main unka chhota bhai hoon.
  रुकिए, उनको देता हूँ।
  woh shaam tak aayenge
  मैं तो उनका मुनीम हूँ।
  Wo yahan nahi hain abhi.
  Ye wrong number hai ji.
wants.fact + asks.price: |
  कितना दोगे आप?
  Kitna doge bhai
  आप कितना देंगे?
  Aapka budget kya hai?
  पहले आप अपना रेट बोलो।
  kya rate de rahe ho
wants.fact + asks.size: |
  कितना वज़न है?
  Kitni door jana hai?
  कितने लोग होंगे?
  wajan kitna hoga
  सामान कितना है?
wants.fact + asks.when: |
  काम कब का है?
  Paisa kab milega?
  कितने बजे आना है?
  kis din jana hai
  Payment कब होगी?
  कब है?
wants.fact + asks.where: |
  कहाँ का काम है?
  kahan ka order hai
  कहाँ जाना है?
  Saman kahan se uthana hai?
  किस जगह का काम है?
  kidhar ka hai
wants.fact + asks.who: |
  आप कौन बोल रहे हो?
  Kis company se bol rahi hain?
  कौन है?
  kahan se bol rahe ho
closes: |
  Thank you भाई, bye।
  अच्छा, रखता हूँ, bye।
  Dhanyavaad ji, bye.
takes_over: |
  हाँ, मैं ही मालिक हूँ।
  Ji, main maalik bol raha hoon.
  बेटे ने बताया आप मुझे पूछ रही थीं।
  haan ab main aa gaya
gives: |
  Silvassa mein.
  उधमपुर में।
  Hosur mein
  होंडा की
  Bajaj ka
  परसों।
  Kal shaam.
  Narson subah.
  नासिक में।
  Rohtak mein hai.
  कोटा से।
  Ajmer se.
  महिंद्रा की।
  Maruti ki hai.
  बुधवार तक दे दूँगा।
  Shukravaar tak kar denge.
  बलजीत सिंह
  Chhota wala hai.
  पुराना है।
  chaudah ton
  आठ टन।
wants.record: |
  मेरे लोन का बकाया कितना है?
  Mere card ka kitna baaki hai?
  mera bill kitna baaki hai
  मेरा कितना बकाया है?
  Meri kist kitni baaki hai?
  mera kitna paisa baaki hai
