# Model-written and model-labelled.
pitches: |
  Load parson ka hai.
  भावनगर से एक लोड है जी।
  इंदौर से सूरत का लोड है।
  Kanpur ka 14 ton ka load hai.
  कल के लिए एक गाड़ी चाहिए।
asks.interest + asks.yes_no: |
  आपका ट्रक खाली है क्या?
  Ye load utha lenge?
  इस ट्रिप के लिए गाड़ी मिलेगी?
asks.price + asks.detail.amount: |
  भाड़ा क्या लेंगे?
  Is trip ka kitna bhada hoga?
  नागपुर का भाड़ा बता दीजिए।
  is load ka rate kya rahega
  कितने में ले जाओगे?
  Bhada boliye.
  इस रूट का क्या लेते हैं?
  Raipur tak kitne mein jayenge?
  भाड़ा कितना है?
offers.price: |
  इस लोड का हम 19,000 रुपये देंगे।
  Bhada 23,000 milega.
reads_back: |
  आपका भाड़ा 33,000 रुपये है।
  Ji, bhada 27,000 likh liya.
  तो गाड़ी सोमवार को, भाड़ा 24,000।
  दोनों गाड़ियों का 64,000 बताया आपने।
compares: |
  इस रूट पर 26,000 चलता है।
  Pichhli gaadi 31,000 mein gayi thi.
side_charge + offers.price: |
  500 और बढ़ा देती हूँ।
  Ek hazaar upar de denge.
  चलिए, दो हज़ार और जोड़ देता हूँ।
side_charge + reads_back: |
  और एडवांस 5,000।
  Aapne 4,000 advance bola.
  1,500 टोल अलग बताया आपने।
  theek hai 3,000 advance note kar liya
  Halting 800 रोज़ का, ठीक।
  aur 2,500 toll
side_charge: |
  बस 2,000 का फ़र्क़ है।
  Baaki 12,000 delivery ke baad.
  8,000 पहले मिलेगा।
  42 rupaye per kilometre padta hai
  टोल करीब 1,800 लगता है।
side_charge + term.ours: |
  हम 4,000 एडवांस दे देंगे।
  Unloading ke 600 alag se milenge.
term.ours: |
  तेल का पूरा खर्चा हम उठाएँगे।
  Toll ka kharcha hum uthayenge.
  डीज़ल हम देंगे।
  Toll company bharegi.
  तेल का खर्चा हमारा रहेगा।
  loading unloading hamari taraf se hai
  टोल अलग से मिलेगा।
  Aadha advance mil jayega.
  हम्माली party देगी।
  Diesel ka paisa hum de denge.
  टोल की चिंता मत कीजिए, वो हम देख लेंगे।
  Halting ka kharcha company uthayegi.
  ड्राइवर का खाना हमारी ओर से है।
  Toll aapko nahi dena padega.
  Diesel और toll दोनों company का है।
term.yours: |
  डीज़ल आपका होगा।
  Toll aapko dena hoga.
  तेल मालिक का रहेगा।
  toll isi mein shaamil hai
  टोल गाड़ी वाले को भरना है।
  Diesel hum nahi denge.
  एडवांस नहीं मिलेगा।
  Unloading aapki taraf se rahegi.
  और टोल आपके ज़िम्मे है।
  Toll aur diesel gaadi maalik ka hai.
  Diesel का खर्चा आप उठाएँगे।
tells.other: |
  Loading chaar baje hai.
  अनलोडिंग नौ बजे है।
  Lohe ka maal hai.
  खाद के कट्टे हैं।
  रबर के दाने हैं।
  लोडिंग परसों सुबह है।
  Wajan gyarah ton hai.
  माल सीमेंट है।
  Unloading Bhiwandi mein hogi.
  Payment delivery पर मिलेगा।
  Baaki payment unloading ke baad hoga.
noted: |
  डीज़ल महँगा है, मैं समझती हूँ।
  Haan, toll badh gaya hai.
refuses.unknown: |
  टोल का पूछकर बताना पड़ेगा।
  Advance ka mujhe pata nahi.
asks.yes_no: |
  क्या इसमें टोल शामिल है?
  Aapko advance chahiye kya?
asks.detail.count: |
  Kitne ton tak bhar sakte hain?
  गाड़ी कितने टन माल ले लेती है?
  गाड़ी कितने टन की है?
  Truck kitne foot ka hai?
  कितना वज़न ले जा सकते हैं?
asks.detail.place: |
  ट्रक अभी किधर है?
  Gaadi is samay kahan par hai?
asks.detail.when: |
  गाड़ी कब तक लगेगी?
  Truck kab khaali hoga?
asks.detail.id: |
  Truck ka number bata dijiye.
  आपके ट्रक का नंबर क्या है?
  gaadi ka number de dijiye
  आपकी गाड़ी का नंबर?
  अपनी गाड़ी का नंबर बताइए।
  Gaadi ka number kya rahega?
  ट्रक का नंबर क्या है?
  Gaadi number likhwa dijiye.
asks.detail.amount: |
  एडवांस कितना लेंगे?
  Halting ka kitna lagta hai?
asks.detail.other: |
  गाड़ी कौन सी है आपकी?
  Kaun sa truck hai?
asks.choice: |
  Body open hai ya band?
  ट्रक container है या खुला?
asks.detail.phone: |
  ड्राइवर का नंबर दे दीजिए।
  Driver ka number bataiye.
  अपने ड्राइवर का नंबर क्या बताया?
