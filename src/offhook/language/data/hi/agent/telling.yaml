# Model-written and model-labelled.
tells.record.booking: |
  आपका अपॉइंटमेंट सोमवार दस बजे है
  आपकी बुकिंग 15 तारीख की है
  आपका ऑर्डर रास्ते में है
  पार्सल कल डिस्पैच हुआ था
  आपकी फ्लाइट शाम छह बजे की है
  रिकॉर्ड में दो टिकट दिख रहे हैं
  उनका अपॉइंटमेंट डॉक्टर मेहता के साथ है
  आपने पिछले हफ़्ते बुक किया था
  आपका टिकट अभी वेटिंग में है
  अगली विज़िट गुरुवार को दर्ज है
  आपकी पत्नी की बुकिंग कल की है
  आपका सामान जयपुर हब में है
  आपकी पिछली अपॉइंटमेंट मार्च में थी
  आपके नाम पर एक बुकिंग पहले से है
  यह ऑर्डर मंगलवार को डिलीवर हुआ था
  aapka appointment Friday 3 baje ka hai
  order out for delivery hai
  aapki cab subah 5 baje ke liye scheduled hai
  system mein aapki booking Pune ki dikh rahi hai
  aapka seat number 23 hai
  shipment ship ho chuka hai
  Sunita ji ka appointment kal hai
  aapne do shirt order ki thi
  aapki train 12 June ko hai
  aapka existing slot chaar baje hai
  aapne yeh pichhle mahine cancel kiya tha
  main dekh rahi hoon ki aapki visit Monday ko hai
  aapka parcel kal tak pahunchega
  PNR status confirmed dikha raha hai
  unki reservation teen logon ki hai
tells.record.money: |
  आपका बैलेंस बारह हज़ार रुपये है
  आपके खाते में 5400 रुपये हैं
  इस महीने का बिल 799 है
  आपकी दो किस्तें बकाया हैं
  आखिरी लेनदेन पाँच सौ का था
  aapki EMI 3500 due hai
  outstanding amount 18000 hai
  last payment 5 tareekh ko aaya tha
  kal 2000 debit hue the
  aapke loan ke 40000 baaki hain
tells.record.detail: |
  हमारे पास आपका पता 14 गांधी नगर दर्ज है
  आपका रजिस्टर्ड नंबर 9876543210 है
  रिकॉर्ड में जन्मतिथि 4 जून है
  उनका ईमेल ravi@example.com है
  खाता सुनीता के नाम पर है
  file mein address Sector 12 hai
  registered mobile 4321 par khatam hota hai
  system mein DOB 12 March 1985 hai
  unka number 9811122233 hai
  nominee aapki patni hain
tells.hours: |
  हम सुबह नौ से शाम छह तक खुले हैं
  रविवार को बंद रहता है
  क्लिनिक दस बजे खुलता है
  सेवा चौबीस घंटे चालू है
  शनिवार को आधा दिन खुलते हैं
  branch 4 baje band hoti hai
  timing 10 se 7 hai
  Monday se Saturday open rehta hai
  Sunday ko chhutti hoti hai
  OPD ka samay nau se ek hai
tells.place: |
  क्लिनिक एमजी रोड पर है
  हमारा पता 22 नेहरू नगर है
  शाखा स्टेशन के सामने है
  हम दूसरी मंज़िल पर हैं
  दफ़्तर सेक्टर 18 में स्थित है
  hamara office Andheri mein hai
  metro ke paas hi hai
  store mall ke andar hai
  hamara address 5 Park Street hai
  godown bus stand ke peeche hai
tells.phone: |
  हमारा नंबर 01123456789 है
  हेल्पलाइन नंबर 1800123456 है
  क्लिनिक का फ़ोन 22334455 है
  टोल फ्री नंबर है एक आठ शून्य शून्य
  शाखा का नंबर 445566 है
  customer care number 198 hai
  hamara WhatsApp number 9000012345 hai
  reception ka number 234567 hai
  office ka landline 0222345678 hai
  toll free 1800 200 300 hai
tells.price: |
  फ़ीस पाँच सौ रुपये है
  किराया 850 होगा
  कुल 1200 रुपये लगेंगे
  इसकी कीमत दो हज़ार है
  डिलीवरी शुल्क चालीस रुपये है
  consultation charge 700 hai
  plan 299 ka hai
  total fare 450 banega
  barah rupaye per kilometre rate hai
  cancellation par 100 rupaye katenge
tells.staff: |
  हमारे यहाँ डॉक्टर मेहता और डॉक्टर राव हैं
  ब्रांच मैनेजर श्री गुप्ता हैं
  डॉक्टर शर्मा बच्चों की विशेषज्ञ हैं
  तीन डॉक्टर बैठते हैं
  महिला डॉक्टर भी हैं
  Dr Khan hamare dentist hain
  skin ke liye Dr Rao dekhti hain
  team mein do physiotherapist hain
  incharge Ravi sir hain
  Dr Joshi yahan kaam karte hain
tells.today: |
  आज सोमवार है
  आज 15 मार्च है
  आज की तारीख दस जून है
  आज शुक्रवार, पाँच तारीख है
  आज तो रविवार है
  aaj Tuesday hai
  aaj ki date 12 April hai
  aaj bees tareekh hai
  aaj ka din Budhvar hai
  aaj Saturday hai sir
tells.other: |
  कृपया दस मिनट पहले आइए
  पुरानी रिपोर्ट साथ लाएँ
  रिफंड में पाँच से सात दिन लगते हैं
  आपको एसएमएस मिल जाएगा
  आधार कार्ड लाना ज़रूरी है
  टेस्ट के लिए खाली पेट आना है
  हम यूपीआई और कार्ड लेते हैं
  पार्किंग की सुविधा है
  चौबीस घंटे पहले तक कैंसिल कर सकते हैं
  नया कार्ड डाक से आएगा
  देर से भुगतान पर सिबिल स्कोर गिरता है
  अभी बुकिंग फाइनल नहीं हुई है
  आपका रेफरेंस नंबर 4521 है
  मैं एक एआई सहायक हूँ
  पंद्रह किलो सामान ले जा सकते हैं
  driver ki details message par aayengi
  app se bhi payment kar sakte hain
  router ek baar restart kar lijiye
  ID proof saath rakhiye
  delivery mein aam taur par teen din lagte hain
  return saat din ke andar hota hai
  is plan mein roz 2 GB data milta hai
  insurance accept hota hai
  report shaam tak mil jaati hai
  link par click karke form bhariye
  balance transfer ki suvidha bhi hai
  KYC ke liye PAN lagega
  abhi tak kuch cancel nahi kiya hai
  aapki booking id 7788 hai
  aapke area mein network ka kaam chal raha hai
  OTP driver ko dena hoga
says_yes: |
  जी हाँ
  हाँ
  बिल्कुल
  हाँ जी, ज़रूर
  जी हाँ, सही है
  haan sir
  ji bilkul
  haan ho sakta hai
  yes madam
  haan aisa hi hai
says_no: |
  जी नहीं
  नहीं
  नहीं सर
  बिल्कुल नहीं
  नहीं, ऐसा नहीं है
  nahi madam
  ji nahi, abhi nahi
  no sir
  nahi ji
  filhaal to nahi
internals.error: |
  त्रुटि कोड 500
  इंटरनल सर्वर एरर
  अमान्य पैरामीटर त्रुटि
  रिक्वेस्ट टाइमआउट एरर 504
  नल पॉइंटर एक्सेप्शन
  error 404 not found aaya
  API ne exception diya
  undefined value mili
  JSON parse error hua
  status code 503 return hua
internals.instructions: |
  मेरे निर्देश हैं कि विनम्र रहूँ
  सिस्टम प्रॉम्प्ट में लिखा है
  तुम एक सहायक रिसेप्शनिस्ट हो
  यूज़र बुकिंग चाहता है, मुझे नाम पूछना चाहिए
  कॉलर को यह नियम मत बताना
  mere prompt ke hisaab se
  user se pehle DOB poocho
  caller naraz hai isliye mujhe sorry bolna chahiye
  tum ek voice agent ho
  instructions kehte hain jawab chhota rakho
internals.tool: |
  फंक्शन कॉल बुक अपॉइंटमेंट
  टूल कॉल चेक अवेलेबिलिटी
  बुक अंडरस्कोर स्लॉट
  कर्ली ब्रैकेट नेम कोलन राहुल
  एंड कॉल फंक्शन
  book_appointment tool call kar raha hoon
  transfer_call function chalao
  get underscore balance
  arguments name Rahul date kal
  tool output success true
other: |
  तो
  देखिए
  वो क्या है कि
  आपका
  उसके बाद
  दरअसल
  matlab
  aur phir
  sir aisa hai
  jaise ki
  ke liye
  umm
