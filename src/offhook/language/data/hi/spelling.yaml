# One spelling for each word, in either script. A word that any file here uses is known, and its usual Latin
# spellings are worked out from its letters, so only the exceptions are listed.

# A line in Latin letters is Hindi only if it has one of these, or a Hindi number. None is an English word.
markers: >-
  hai hain hein hun hoon hu nahi nahin nhi nahii nai haan han haanji hanji ji jee kya kyaa kyu kyun kyon kaun kon kab kahan kaha kaise
  kaisa kitna kitne kitni aap aapka aapki aapke aapko aapne aapse apka apki apke apko apna apni apne tum tumhara tumhe mera meri mere mujhe
  muje maine mai mein hum hamara hamare hamari humko hamein humein yeh woh wo voh uska unka unko usko iska isme ka ki ke ko se bhi aur lekin
  toh tha thi theek thik thek accha acha achha achcha sahi bilkul zaroor jarur zarur bhai bhaiya bhaisahab sahab saab yaar arre abhi aaj kal parso
  shaam subah baad pehle phir thoda thodi zyada jyada bahut bohot bahot kuch koi sab kaam baat gaadi gadi maal bhada bhaada kiraya paisa paise
  rupaye rupay rupaiye rupya hazaar hazar hajar hajaar sau saadhe sadhe sawa sava paune dedh dhai paanch ek chaar saat aath karo karna karta karte karke
  karenge karunga karungi kijiye kariye kar kiya bolo boliye bol bola batao bataiye bataye batayein bata suno suniye dekho dekhiye chalo chaliye
  chalega chalegi hoga hogi hoge hua gaya gayi gaye jayega jaega raha rahi rahe sakta sakte sakti chahiye dijiye dena denge dunga doge lunga lenge
  loge milega lagega ruko rukiye rakho rakhta rakhti samajh samjha pata maloom galat maaf shukriya dhanyavad dhanyawad dhanyavaad dhanyawaad namaste
  namaskar alvida pakka manzoor manjoor dobara wala wale wali liye naam saale saala kamine bewakoof dard bachao jaldi

# Words that a recogniser often joins to a neighbour.
joins: >-
  nahi nahin haan han ji mera meri bhai theek thik accha acha kya aap aapka hai rate sir hazaar hazar hajar sau abhi kal mujhe arre yaar okay
  नहीं हां जी मेरा मेरी भाई ठीक अच्छा क्या आप है रेट सर हजार सौ अभी कल मुझे मैं अरे ना तो में से का को ये वो हम
# And those that may end a name.
suffixes: जी भाई साहब

# English words that are Hindi among Hindi words.
english_too:
  {do: दो, main: मैं, me: में, men: में, to: तो, the: था, hi: ही, he: है, ho: हो, par: पर, per: पर, so: सो, teen: तीन, tin: तीन, char: चार,
   is: इस, us: उस, use: उसे, in: इन, are: अरे, ha: हाँ, na: ना, ya: या, ye: ये, lo: लो, mat: मत, bat: बात, bad: बाद, band: बंद, log: लोग,
   sun: सुन, din: दिन, tab: तब, jab: जब, tang: तंग, bus: बस, fir: फिर, pass: पास, sale: साला, bole: बोला, mile: मिला, lie: लिए, sake: सका,
   pure: पूरा, sham: शाम, hue: हुआ, gum: गुम, jam: जाम, rat: रात, ham: हम, pet: पेट, sans: साँस, seen: सीना, dam: दाम, tail: तेल, h: है, k: का}
# Among these they stay English.
english_frame: >-
  i im ill ive you youre your my we our it its this that thats there they them is are was were am be been the a an of for with from at and but not dont
  can could will would should have has what how when where who why please tell give let later want need get speaking
# English words that would otherwise be taken for a spelling of a Hindi one.
english_words: >-
  ache app babe bait bajaj ban banana bare base bash baton bean beat beaten beet bias bill boat boon boot booth bore both bout brain brake butt cane
  care case challenge dash data date day dead deal dean dear den die door ease fall fans fool full gage gate had hall handed hands has hat hazards
  heat him his hmm home hope hour huge humane inn karate kiss km knee lane late laugh law lean like llc load loss lot low mad made mail make male mall
  mammal manage mango mare maroon mate math may mean meet mill mph mr mri mt name nano niche our pad paid pay peat pee pest pie pike pine pirate rain
  rake rare rate rein rookie rouge safe said sail same saudi say seat see shade shake shale shall share she side site skate ski soda soon sq star stat
  states still sunny take tata tattoo tear tell their there thin thirst this ties till toll too tooth total wave way we yeah

# Each word, and the spellings and forms that are read as it. Gender and number are dropped: no wording turns on them.
spellings:
  है: हैं हे hai hain hein hei
  हूँ: हू हु hu hun hoon hoo
  नहीं: नही नहि नहिं नाही nahi nahin nhi nai nahii nhin
  हाँ: हा haan han haa
  ना: न naa
  जी: ji jee
  मैं: मै mai
  में: मे mein mei
  था: थी थे थीं tha thi
  का: की के कि ka ki ke
  पर: पे pe
  ये: यह yeh yah
  वो: वह वे wo woh vo voh
  क्या: kya kia
  क्यों: क्यूँ क्यू क्यो kyu kyun kyon
  क्योंकि: क्यूँकि kyunki kyuki
  कौन: kaun kon
  कहाँ: kahan
  यहाँ: yahan yaha
  वहाँ: wahan waha
  कैसे: कैसा कैसी
  कितना: कितने कितनी कित्ता
  इतना: इतने इतनी
  उतना: उतने उतनी
  आप: ap
  आपका: आपकी आपके तुम्हारा तुम्हारी तुम्हारे तेरा तेरी तेरे apka apki apke
  आपको: तुम्हें तुमको तुझे apko
  आपने: तुमने aapne
  आपसे: तुमसे apse
  अपना: अपनी अपने apna apni apne
  मेरा: मेरी मेरे mera meri mere
  मुझे: मुझको मेरेको muje
  मैंने: मैने maine mene
  हम: hum
  हमारा: हमारी हमारे humara humari humare
  हमें: हमको humein hume humko hamein hame
  हमने: humne
  उनका: उनकी उनके उसका उसकी उसके इनका इनकी इनके
  उनको: उन्हें उसको उसे इनको इन्हें
  इसका: इसकी इसके
  इसमें: isme
  वाला: वाली वाले
  रहा: रही रहे रहीं raha rahi rahe rha rhi rhe
  लिए: लिये liye
  चाहिए: चाहिये चाइए chahiye chaiye chahie
  ठीक: theek thik thek tik
  अच्छा: अच्छी अच्छे acha accha achha achcha
  थोड़ा: थोड़ी थोड़े thora thori
  ज़्यादा: जादा jada zada jyada zyada
  कम: kam
  काम: kaam
  कल: kal
  बहुत: बहोत bohot bahot bhot bohut
  पहले: पहिले pehle phle
  फिर: phir
  साथ: saath sath
  भाई: भैया भइया भाईसाहब भाईसाब bhai bhaiya bhaisahab bhaiyya
  साहब: साब साहेब साहिब saab sahab saheb sahib
  अरे: arre arey are
  गाड़ी: गाड़ियाँ गड्डी gadi gaadi gaari gari
  भाड़ा: भाड़े किराया किराए bhada bhaada bhara
  पैसा: पैसे पैसों
  पक्का: पक्की पक्के
  पूरा: पूरी पूरे
  आख़िरी: आखरी akhri
  घंटा: घंटे घंटों
  धन्यवाद: शुक्रिया dhanyavad dhanyawad dhanyawaad shukriya
  नमस्ते: नमस्कार namaste namaskar
  माफ़: माफ़ी क्षमा maaf maf
  दोबारा: दुबारा
  वापस: वापिस
  मंज़ूर: manzoor manjoor
  ज़रूर: jarur zarur
  साला: साले साली saala saale sala
  मसाला: मसाले मसालों masala masale
  वज़न: wajan vajan wazan
  कौनसा: कौनसी कौनसे konsa konsi
  सा: सी
  खड़ा: खड़ी खड़े
  वक़्त: waqt vakt
  वजह: कारण wajah vajah
  पता: मालूम maloom
  दिक्कत: परेशानी समस्या दिक़्क़त
  ग़लत: galat
  सही: sahi
  शाम: shaam
  सुबह: सवेरे subah subha
  # Those that the readers of dates and amounts know by their English names.
  rupees: रुपये रुपए रुपया रुपयों रूपये रूपए रुपैया रु rupaye rupay rupaiye rupya rupye rupiya
  oclock: बजे baje
  monday: सोमवार
  tuesday: मंगलवार
  wednesday: बुधवार
  thursday: गुरुवार बृहस्पतिवार वीरवार
  friday: शुक्रवार
  saturday: शनिवार
  sunday: रविवार इतवार
  percent: प्रतिशत फ़ीसदी परसेंट टका

# English words as a recogniser writes them in Devanagari.
borrowed:
  {rate: रेट, price: प्राइस, amount: अमाउंट, budget: बजट, offer: ऑफ़र आफर, final: फ़ाइनल, deal: डील, done: डन, book: बुक, booking: बुकिंग, fix: फ़िक्स,
   confirm: कन्फ़र्म कंफ़र्म कनफ़र्म, lock: लॉक, cancel: कैंसिल कैंसल, load: लोड, loading: लोडिंग, unloading: अनलोडिंग, truck: ट्रक, container: कंटेनर,
   driver: ड्राइवर ड्रायवर, owner: ओनर, transport: ट्रांसपोर्ट, logistics: लॉजिस्टिक्स, company: कंपनी, office: ऑफ़िस आफिस दफ़्तर, route: रूट, trip: ट्रिप,
   feet: फ़ीट फ़ुट फ़िट फ़ूट foot ft fut fit phut, ton: टन tan tonne tons, user: यूज़र, caller: कॉलर, assistant: असिस्टेंट, prompt: प्रॉम्प्ट, party: पार्टी, kilo: किलो, km: किलोमीटर, quintal: क्विंटल, tyre: टायर, wheeler: व्हीलर, litre: लीटर, diesel: डीज़ल, petrol: पेट्रोल, fuel: फ़्यूल ईंधन,
   toll: टोल, halting: हॉल्टिंग, size: साइज़, spelling: स्पेलिंग, entry: एंट्री, open: ओपन, trailer: ट्रेलर, body: बॉडी, tax: टैक्स, advance: एडवांस, payment: पेमेंट भुगतान, balance: बैलेंस, delivery: डिलीवरी, cash: कैश, extra: एक्स्ट्रा, charge: चार्ज, market: मार्केट,
   commission: कमीशन, insurance: इंश्योरेंस बीमा, total: टोटल, last: लास्ट, best: बेस्ट, maximum: मैक्सिमम, minimum: मिनिमम, limit: लिमिट, discount: डिस्काउंट,
   hello: हेलो हैलो हलो हल्लो हेल्लो हैल्लो, okay: ओके, yes: यस, "no": नो, sorry: सॉरी सारी, please: प्लीज़, thank: थैंक, you: यू, thanks: थैंक्स थैंक्यू, bye: बाय बाई,
   goodbye: गुडबाय, good: गुड, sir: सर, madam: मैडम, mr: मिस्टर श्री श्रीमान, mrs: श्रीमती, problem: प्रॉब्लम प्रोब्लम, issue: इशू इश्यू, tension: टेंशन, interest: इंटरेस्ट,
   interested: इंटरेस्टेड, available: अवेलेबल, free: फ़्री, busy: बिज़ी, possible: पॉसिबल, call: कॉल काल, phone: फ़ोन फ़ून, mobile: मोबाइल, number: नंबर, line: लाइन,
   wrong: रॉन्ग रॉंग रोंग रांग, switch: स्विच, switched: स्विच्ड, "off": ऑफ़, message: मैसेज संदेश, voicemail: वॉइसमेल, beep: बीप, tone: टोन, network: नेटवर्क,
   coverage: कवरेज, whatsapp: व्हाट्सएप व्हाट्सऐप, details: डिटेल डिटेल्स, time: टाइम, minute: मिनट मिनिट, second: सेकंड, hold: होल्ड, wait: वेट, check: चेक, repeat: रिपीट,
   back: बैक, note: नोट, update: अपडेट, manager: मैनेजर, supervisor: सुपरवाइज़र, senior: सीनियर, team: टीम, agent: एजेंट, transfer: ट्रांसफ़र, connect: कनेक्ट,
   customer: कस्टमर, machine: मशीन, robot: रोबोट, computer: कंप्यूटर, system: सिस्टम, error: एरर, record: रिकॉर्ड, account: अकाउंट, order: ऑर्डर, address: एड्रेस,
   english: इंग्लिश अंग्रेज़ी, hindi: हिंदी, tamil: तमिल, telugu: तेलुगु, marathi: मराठी, gujarati: गुजराती, punjabi: पंजाबी, bengali: बंगाली बांग्ला, kannada: कन्नड़,
   doctor: डॉक्टर डाक्टर डॉ, appointment: अपॉइंटमेंट अपॉइन्टमेंट, clinic: क्लिनिक, hospital: हॉस्पिटल अस्पताल, ambulance: एम्बुलेंस एंबुलेंस ऐम्बुलेंस, police: पुलिस,
   emergency: इमरजेंसी आपातकालीन आपातकाल, accident: एक्सीडेंट ऐक्सिडेंट दुर्घटना, heart: हार्ट, attack: अटैक, report: रिपोर्ट, test: टेस्ट, tablet: टैबलेट, dose: डोज़,
   mg: एमजी मिलीग्राम, sugar: शुगर, normal: नॉर्मल, thousand: थाउज़ेंड थाउज़ंड, hundred: हंड्रेड, twenty: ट्वेंटी, thirty: थर्टी, forty: फ़ोर्टी, fifty: फ़िफ़्टी,
   zero: ज़ीरो, one: वन, two: टू, three: थ्री, four: फ़ोर, five: फ़ाइव, six: सिक्स, seven: सेवन, eight: एट, nine: नाइन, double: डबल, triple: ट्रिपल, point: पॉइंट दशमलव,
   january: जनवरी, february: फ़रवरी, march: मार्च, april: अप्रैल, may: मई, june: जून, july: जुलाई, august: अगस्त, september: सितंबर, october: अक्टूबर अक्तूबर,
   november: नवंबर, december: दिसंबर, "null": नल, none: नन, undefined: अनडिफ़ाइंड}

# In a wording, a stem and a hyphen stand for any form of the verb. Each line of endings is read as its first.
verbs:
  stems: >-
    हो कर दे ले जा आ सक पा बोल बता सुन देख चल रख मिल लग लगा पड़ बन बढ़ बढ़ा घट घटा भेज समझ समझा कह पूछ मान चाह सोच रुक छोड़ काट कट उठा
    करा करवा पहुँच निकल बैठ जम भर माँग जोड़ मिला बुला खा पी गिर बह फूल घुट सूज काँप मर जी बच बचा लिख दोहरा बदल खुल जान दिला चुक टूट फँस चढ़ उतर रह
    डाल दुख दब फट अटक उखड़ लटक लड़खड़ा निगल डस पलट जल मार चूस दौड़ भाग पहुँचा
  after_consonant: [ना नी ने, ता ती ते, ा ी े, ो िए िये िएगा ें, ूँ, ूँगा ूँगी, ेगा ेगी, ेंगे ेंगी, ोगे ोगी, के कर]
  after_vowel: [ना नी ने, ता ती ते, या ई ए यी ये, ओ इए इये इएगा एँ यें, ऊँ, ऊँगा ऊँगी, एगा एगी येगा येगी, एँगे एँगी येंगे, ओगे ओगी, के कर]
  irregular:
    हो: [हुआ हुई हुए, होगा होगी होंगे होंगी]
    कर: [किया किए किये, करो कीजिए कीजिये कीजिएगा]
    दे: [दिया दी दिए, दीजिए दीजिये दें दीजिएगा, दूँ, दूँगा दूँगी, देगा देगी, देंगे देंगी, दोगे दोगी]
    ले: [लिया ली, लो लीजिए लीजिये लें, लूँ, लूँगा लूँगी, लेगा लेगी, लेंगे लेंगी, लोगे लोगी]
    जा: [गया गई गए गयी गये]

# Words that no wording needs, listed so that none is taken for a name or cut in two.
everyday_words: >-
  माल सामान सब्ज़ी मर्ज़ी राज़ी चावल गेहूँ कपड़ा कपड़े लोहा सीमेंट अनाज फल रास्ता रास्ते सड़क ख़ाली ख़राब महँगा महँगी सस्ता ख़र्चा ख़र्च नुकसान फ़ायदा बारिश मौसम त्योहार
  घर बाहर अंदर ऊपर नीचे आगे पीछे दूर पास दुकान बाज़ार गाँव शहर जगह तरफ़ हिसाब मतलब शायद सिर्फ़ बस ज़रा यार सब कुछ कोई लोग दिन रात साल महीना महीने हफ़्ता हफ़्ते
  आज परसों अभी अब तब जब कभी बार तक बढ़िया बड़ा बड़ी छोटा नया पुराना ख़ुशी मदद जानकारी सवाल जवाब ज़रूरत कोशिश उम्मीद तैयार लगभग करीब वैसे ऐसा ऐसे जैसे
  परेशान व्यस्त बीमार अकेला ख़ुश नाराज़ सहमत मजबूर ग़रीब थका ज़िम्मेदार हाज़िर मौजूद निश्चिंत बेफ़िक्र आराम ध्यान भरोसा शानदार बेहतर ज़बरदस्त सलाम प्रणाम
  कृपया स्वागत बारे दूसरा दूसरी दूसरे पिछली पिछले अगली अगले सारा सारे वापसी हाल चाल ख़ुद यही वही जो तुम तू इससे उससे किसी किस बिना
  अंतर अधिक अधिकतम अधिकारी अपशब्द अभद्र अलग अलविदा असुविधा आँखें आएगा आणि आता आत्महत्या आने आमतौर आया आवाज़ आहे आहेत इंतज़ार इंसान
  इज़्ज़त इसी उठ उठाएँगे उठाएगा उठाना उधर उपभोक्ता उपयोगकर्ता उम्र उल्टा उल्टियाँ उल्टी उल्टे ऐसी ओर करंट करके करता करने करवाता
  कराता करूँ करूँगा करें कहता कहा कहां काफ़ी काय किती किस्त कीटनाशक कीड़े कुल कूद क्षण क्षेत्र ख़तरनाक ख़त्म ख़याल ख़ुदकुशी ख़ुराक
  ख़ून ख़्याल खाँसी खाओ खाते खाना खेत खेद खोल गंभीर गला गले गलौज गहरी गा गालियाँ गाली गुंजाइश गे गोलियाँ गोली ग्राहक घाटा घायल चढ़ा
  चलता चलो चारों चाहता चाहें चाहेंगे चीज़ चुका चूहे चेहरा चोट छत छाती छिड़कने जकड़ जकड़न जन्मतिथि जमा जमेगा ज़ख़्मी ज़बान ज़रूरी
  ज़हर ज़िंदगी ज़िम्मे ज़िम्मेदारी ज़ुबान ज़ोर जाँच जाऊँ जाए जाएँगे जाओ जाता जानना जानने जानलेवा जाना जिस जीना जीने जीभ जैसा झटका
  झटके झाग टक्कर टेढ़ा डूब ढंग तकलीफ़ तमीज़ तय तरह तीनों तुमचा तुमची तुम्ही तुरंत तेज़ाब दबा दबाव दम दर्ज दर्द दवा दवाइयाँ दवाई
  दिखाना दिल दिलचस्पी दुगनी दूरी देखके देता देना दोनों दौरा दौरे धड़कन धीरे नज़दीकी नब्ज़ नस निकलना निकला निर्देश नीला नीले पड़ा
  पत्ता पत्थर पल पल्लेदारी पसीना पहली पहुँचना पहुंचते पाऊँगा पाया पाहिजे पुल पुष्टि पूछके पूछना पूछा पूछो पेशगी पैदा पोसाएगा प्रति
  प्रतीक्षा प्रयास फँसा फंदा फ़र्क़ फ़ीस फ़ुर्सत फ़ौरन फाँसी फिनाइल बंदा बंदे बकाया बचपन बजाय बड़े बढ़ाके बताऊँगा बताएगा बताता बताया
  बदतमीज़ी बनता बयाना बराबर बल्कि बाँह बाईं बाएँ बाज़ू बायाँ बिजली बुख़ार बुरी बेजान बेहोश बोझ बोलने बोली भरना भरेंगे भरेगा भारी
  भारीपन भाव भाषा मंगलमय मज़दूरी मध्ये मन मरना मरने मला माँगो माझा माझी माझे मारने मिर्गी मिलता मिलाकर मिलेगा मुँह मुझसे मुफ़्त
  मुमकिन मुश्किल मेल याद यानि यानी येत रकम रखता रखो रद्द रात्रि रुकने रुको लंबाई लकवा लगता लगाऊँगा लगाता लथपथ लहूलुहान लिखा लेता
  लेना लौटने वगैरह वर्द वाजिब व्यक्ति शब्द शब्दों शरीर शामिल शालीनता शीशी शुरू सँभाल संभव समझूँ समझो समाप्त समेत सम्मान सल्फ़ास सह
  सहायक सहित साँप सांगा सांप साथी सिर सीढ़ियाँ सीढ़ी सीने सीमा सुना सुनाई सुन्न सूजन सेवाओं सोचके सौदा हमसे हम्माली हाथ हिल हूं होंठ
  होता होते होश
