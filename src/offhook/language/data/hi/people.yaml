# Names, and what people call each other.

known_words:
  # In Latin letters; the same names in Devanagari are known by their sound. None is an everyday word.
  given_names: >-
    abdul abhishek bhupinder dalbir firoz harvinder ismail jagjit jasbir jaswinder laxman mustafa rafiq rajinder ramlal satnam shahid surinder yunus zakir aditya ajay ajit akash akbar akhil akram alok aman amar amarjeet amita anjana ankit anup anwar arif arun arvind asha ashish ashok aslam
    atul avinash babu babulal balbir baldev balwinder bharat bhola bhupendra chetan devendra dharmendra dilip dinesh farhan faisal ganesh gaurav geeta
    girish gopal govind gurdeep gurmeet gurpreet harbhajan hari harish harjeet harpreet hemant imran iqbal irfan jagdish jaspal jaswant javed jitendra
    jyoti kailash kamal kamla kamlesh kapil karan kiran kishan kishore krishna kuldeep lakshmi lalit lata madan mahendra mahesh mamta manish manjeet
    manoj manpreet mohan mohit mukesh munna nadeem narendra naresh naveen nisha nitin omprakash pankaj pappu pawan poonam pradeep prakash pramod
    prashant praveen preeti radha raghav rajendra rajiv raju rakesh ram raman ramu rani ranjeet rashid ravindra rekha riya rohit sachin salim salman
    sameer sandeep sanjeev santosh sarita satish savita seema shankar shiv shyam simran sohan sonu subhash sudhir sukhdev sukhwinder sumit sunil suraj
    surendra sushil tarun umesh usha varun vikas vinay vinod vishal vivek yash yogesh
  surnames: >-
    agarwal ansari bansal chauhan chaudhary desai dubey gill gupta iyer jain joshi kapoor kaur khan kumar malik meena mehta mishra nair pandey patel patil
    qureshi rana rao rathore reddy saini shah sharma sheikh shukla singh thakur tiwari verma yadav
  # So many people have these that they tell nobody apart.
  shared_names: kumar singh devi lal kaur prasad
  places: >-
    agra ahmedabad ajmer allahabad alwar ambala amritsar aurangabad bangalore bareilly baroda bengaluru bhiwandi bhopal bikaner bombay chandigarh
    chennai coimbatore dehradun delhi dilli faridabad ghaziabad goa gurgaon gurugram guwahati gwalior hyderabad indore jabalpur jaipur jalandhar
    jammu jodhpur kanpur kolkata kota lucknow ludhiana mathura meerut mumbai nagpur nashik noida panipat patna pune raipur rajkot ranchi surat
    udaipur vadodara vapi varanasi

relative: पत्नी|बीवी|पति|माँ|मम्मी|पिता|पिताजी|पापा|बेटा|बेटी|बहन|दोस्त|पड़ोसी|चाचा|मामा|भतीजा|दादा|दादी|बच्चा|बच्चे|बच्ची|(मेरा|उनका) (\S+ )?भाई

naming:
  honorific_after: जी|पाजी|paaji|paji|सेठ|दीदी|भाई|साहब|sir|madam|बाबू|बहन
  # After "Ramesh ji", these speak of him and not to him.
  spoken_of: (से|को|का|ने|है|कब|कहाँ|नहीं|और|या|वाला|बोल रहा|आ-|जब|जैसे|ही|भी|available|उपलब्ध|घर|\S+(ेंगे|एँगे)|आपको (call|phone)|आपसे (बात|संपर्क) (करेंगे|करेगा))
  outright: (मेरा|हमारा) (पूरा )?नाम( है| तो)?|^({hindi.lead} )*नाम( है)?
  outright_after: (ही )?(बोल|बात कर) रहा हूँ
  perhaps: मैं( तो| ही)?|हम|ये|इधर
  after_own: (ही )?(बोल रहा|बोलता|हूँ|बात कर रहा)(?! है (क्या|ना))|नाम है
  disowned_after: (जी |भाई |साहब )?(नहीं|का|को|से|ने|तो (\S+ )?(नहीं|बाहर)|कौन|यहाँ|अभी|बाहर|घर)
  anothers: (उनका|मालिक का|driver का|{relative} का) नाम( है)?|कोई|कौन
  filler: (({hindi.lead}|हाँ|नमस्ते|नहीं|बोलो) ?)+
  asks: (बोल|कर|हो) रहा (है|हूँ)$|(आपका|अपना) (\S+ )?नाम|कौन बोल|किससे बात|आप कौन|नाम (क्या|{hindi.asks})
  asks_anothers: (उनका|driver का|मालिक का|मरीज़ का|company का) नाम
  greets: नमस्ते|धन्यवाद|ठीक है|अच्छा|जी|हाँ|बिल्कुल|देखो|सुनो|माफ़ करो|तो|कोई बात नहीं|बढ़िया
  role: हमारा( \S+)?|(पर|वहाँ) आपको|मैं|driver|मालिक
  staff_or_self: (मैं|मेरा नाम)$
  unnamed: load|rate|truck|driver|owner|transport|logistics|final|deal|done|boss|ram ram|राम राम|सरदार|सेठ|sardar|seth
  guessed_after: ((जी|भाई|साहब|sir) )?(से (ही )?(बात )?(कर|हो) रहा|(ही )?(बोल|बात कर) रहा (है|हो)|का (number|phone) है)|(जी|भाई|साहब) (ही )?है( (क्या|ना))?$
  wanted_after: ((जी|भाई|साहब|sir) )?(से (\S+ )?बात (हो (सकता|पाएगा|जाएगा)|करा-|करवा-|करना|कर सकता)|(कब|कहाँ) (\S+ )?(मिल-|आ-|है|होगा|available|free)|को (\S+ ){0,2}(बुला-|phone दे-|बता दीजिए|बोल दीजिए|कह दीजिए)|(available|उपलब्ध|घर पर) है)
  wants_another: (ग़लत|wrong) number|(उनसे|मालिक से|उन्हीं से) (\S+ ){0,2}बात|उनको (\S+ ){0,3}(बता-|बोल-|कह-|call|phone|बुला-)|वो कब
  thats_me: ^({hindi.lead} )*(हाँ|जी$|जी (बोलो|बताओ|कहो)|बोल रहा|मैं ही|बोलो)
  stands_in:
    - (उनका|\S+ का) (छोटा |बड़ा |छोटी |बड़ी )?({relative}|भाई|driver|मुंशी|लड़का|helper|खलासी|नौकर|साला|manager|wife|brother|son|friend) (\S+ )?(हूँ|बोल रहा|बात कर रहा)|मैं (तो )?(उनका (\S+ )?({relative}|भाई|driver|मुंशी|लड़का|wife|brother|son)|(सिर्फ़ |बस )?(driver|मुंशी|खलासी|helper))
    - (वो|मालिक|सेठ|सेठ जी|पापा|साहब|\S+ जी|भाई) (तो )?(अभी )?((यहाँ|घर पर|इधर) नहीं|नहीं है|बाहर|सो रहा|गाड़ी चला रहा|\S+ गया है)|(उनका|मालिक का) phone|phone (\S+ ){0,2}छोड़ (गया|कर गया)
  not_me: (ग़लत|wrong) number|(यहाँ|इधर) (\S+ )?कोई (\S+ ){1,2}नहीं|मैं \S+ नहीं|^({hindi.lead} )*नहीं (\S+ ){0,2}मैं
  is_the_owner: मैं (ही )?(\S+ ){0,2}?(मालिक|owner) (हूँ|बोल रहा)|गाड़ी मेरा (ही )?है|मेरा ही गाड़ी|(उनका|इनका) partner हूँ
  passes_on: उनको (\S+ ){0,6}(बता-|बोल-|कह-)|उनसे (\S+ ){0,2}(बात|पूछ-|confirm)

kin:
  adult: पत्नी|बीवी|पति|माँ|मम्मी|पिता|पिताजी|पापा|बहन|दोस्त|पड़ोसी|चाचा|मामा|दादा|दादी|सास|ससुर
  young: बेटा|बेटी|बेटे|बच्चा|बच्चे|बच्ची
  is_parent: (मेरा|अपना) (\S+ ){0,3}{kin.young}
  years_old: ^(साल|महीने) का
