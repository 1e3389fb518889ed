# Hindi has a word of its own for each number below a hundred.
cardinals:
  {शून्य: 0, एक: 1, दो: 2, तीन: 3, चार: 4, पाँच: 5, छह: 6, सात: 7, आठ: 8, नौ: 9, दस: 10, ग्यारह: 11, बारह: 12,
   तेरह: 13, चौदह: 14, पंद्रह: 15, सोलह: 16, सत्रह: 17, अठारह: 18, उन्नीस: 19, बीस: 20, इक्कीस: 21, बाईस: 22,
   तेईस: 23, चौबीस: 24, पच्चीस: 25, छब्बीस: 26, सत्ताईस: 27, अट्ठाईस: 28, उनतीस: 29, तीस: 30, इकतीस: 31, बत्तीस: 32,
   तैंतीस: 33, चौंतीस: 34, पैंतीस: 35, छत्तीस: 36, सैंतीस: 37, अड़तीस: 38, उनतालीस: 39, चालीस: 40, इकतालीस: 41,
   बयालीस: 42, तैंतालीस: 43, चौवालीस: 44, पैंतालीस: 45, छियालीस: 46, सैंतालीस: 47, अड़तालीस: 48, उनचास: 49,
   पचास: 50, इक्यावन: 51, बावन: 52, तिरपन: 53, चौवन: 54, पचपन: 55, छप्पन: 56, सत्तावन: 57, अट्ठावन: 58, उनसठ: 59,
   साठ: 60, इकसठ: 61, बासठ: 62, तिरसठ: 63, चौंसठ: 64, पैंसठ: 65, छियासठ: 66, सड़सठ: 67, अड़सठ: 68, उनहत्तर: 69,
   सत्तर: 70, इकहत्तर: 71, बहत्तर: 72, तिहत्तर: 73, चौहत्तर: 74, पचहत्तर: 75, छिहत्तर: 76, सतहत्तर: 77, अठहत्तर: 78,
   उन्यासी: 79, अस्सी: 80, इक्यासी: 81, बयासी: 82, तिरासी: 83, चौरासी: 84, पचासी: 85, छियासी: 86, सत्तासी: 87,
   अट्ठासी: 88, नवासी: 89, नब्बे: 90, इक्यानवे: 91, बानवे: 92, तिरानवे: 93, चौरानवे: 94, पचानवे: 95, छियानवे: 96,
   सत्तानवे: 97, अट्ठानवे: 98, निन्यानवे: 99}
scales: {सौ: 100, हज़ार: 1000, लाख: 100000, करोड़: 10000000}
# Numbers that are not whole, and what a word adds to the number after it. Alone, सवा and पौने add to one.
fractions: {डेढ़: 1.5, ढाई: 2.5, आधा: 0.5}
adds_to_next: {साढ़े: 0.5, सवा: 0.25, पौने: -0.25}

spellings:
  {शून्य: sunya shunya सिफ़र, एक: ek ik, चार: chaar, पाँच: panch paanch pach पाच,
   छह: छः छ छे छै chhe che chah chhah cheh chey, सात: saat, आठ: aath ath, नौ: nau, दस: das dus,
   ग्यारह: gyara gyaarah ग्यारा, बारह: bara baara barah, तेरह: terah, चौदह: chauda choda चौदा,
   पंद्रह: pandra pandhra पंद्रा पंदरह, सोलह: sola सोला, सत्रह: satra satrah सतरह सत्तरह सत्रा सतरा,
   अठारह: athara atthara अट्ठारह अठ्ठारह अठारा, उन्नीस: unnis, बीस: bees bis, इक्कीस: ikkis ekkis ikis,
   बाईस: bais baais baees baaees bayis बाइस बावीस, तेईस: teis teees tais तेइस तेवीस, चौबीस: chobis chaubis चोबीस,
   पच्चीस: pachis पचीस, छब्बीस: chabbis, सत्ताईस: sattais sattaees satais सताईस,
   अट्ठाईस: atthais athais attais atthaees अठाईस अठ्ठाईस अट्ठाइस अट्टाईस, उनतीस: untis unattis उनत्तीस उन्नतीस,
   तीस: tees tis, इकतीस: iktis इकत्तीस, बत्तीस: battis, तैंतीस: tentis tetis तेतीस तैतीस तेंतीस,
   चौंतीस: chautis chontis चौतीस, पैंतीस: pentis paitis पैतीस पेंतीस, छत्तीस: chattis, सैंतीस: sentis सैतीस सेंतीस,
   अड़तीस: adtis artis अठतीस, उनतालीस: untalis unchalis उनचालीस, चालीस: chalis, इकतालीस: iktalis,
   बयालीस: bayalis byalis ब्यालीस बियालीस, तैंतालीस: tentalis तिरालीस तेतालीस तैतालीस,
   चौवालीस: chauvalis chawalis चवालीस चौंवालीस, पैंतालीस: pentalis पैतालीस पेंतालीस,
   छियालीस: chiyalis छयालीस छ्यालीस, सैंतालीस: sentalis सैतालीस, अड़तालीस: adtalis artalis,
   उनचास: unchas उनंचास उन्चास, पचास: pachas पच्चास, इक्यावन: ikyavan इकावन, बावन: bavan,
   तिरपन: tirpan तिरेपन त्रेपन, चौवन: chauvan चौअन चौपन, पचपन: pachpan, छप्पन: chappan, सत्तावन: sattavan,
   अट्ठावन: athavan अठावन, उनसठ: unsath, इकसठ: iksath, बासठ: basath, तिरसठ: tirsath तिरेसठ त्रेसठ,
   चौंसठ: chausath चौसठ, पैंसठ: pensath पैसठ, छियासठ: chiyasath छासठ, सड़सठ: sadsath सरसठ सतसठ,
   अड़सठ: adsath arsath, उनहत्तर: unhattar, सत्तर: sattar, इकहत्तर: ikhattar, बहत्तर: bahattar, तिहत्तर: tihattar,
   चौहत्तर: chauhattar, पचहत्तर: pachattar पिचहत्तर पछत्तर पचत्तर, छिहत्तर: chihattar छियत्तर,
   सतहत्तर: satattar सतत्तर, अठहत्तर: athattar अठत्तर, उन्यासी: unasi उनासी उन्नासी, अस्सी: assi, इक्यासी: ikyasi,
   बयासी: bayasi बियासी, तिरासी: tirasi, चौरासी: chaurasi, पचासी: pachasi पिचासी, छियासी: chiyasi,
   सत्तासी: sattasi सतासी, अट्ठासी: athasi अठासी, नवासी: navasi, नब्बे: nabbe, इक्यानवे: ikyanve इक्यानबे,
   बानवे: banve बानबे बयानवे, तिरानवे: tiranve तिरानबे, चौरानवे: chauranve चौरानबे,
   पचानवे: pachanve पचानबे पंचानवे पिचानवे, छियानवे: chiyanve छियानबे, सत्तानवे: sattanve सत्तानबे सतानवे,
   अट्ठानवे: athanve अट्ठानबे अठानवे, निन्यानवे: ninyanve निन्यानबे, सौ: sau,
   हज़ार: hazaar hazar hajar hajaar hzr हज्जार, लाख: lakh lakhs laakh lac lacs, करोड़: crore crores karod karor,
   डेढ़: dedh derh ded डेड, ढाई: dhai dhaai adhai अढ़ाई, आधा: आधे आधी aadha adha,
   साढ़े: sadhe saadhe sade saade sarhe साड़े साढ़ें, सवा: sava sawa savaa sawaa,
   पौने: paune pone pauna पौना पौन पोने}

# Words that are numbers only in the right company.
misheard:
  साठ: (?<!का )(?<!मेरा )(?<!हमारा )साथ(?= (हज़ार|लाख|सौ|thousand|rupees|feet|ton|kilo|percent))|(?<=सौ )साथ
  सौ: (?<=दो )सो|(?<=तीन )सो|(?<=चार )सो|(?<=पाँच )सो|(?<=छह )सो|(?<=सात )सो|(?<=आठ )सो|(?<=नौ )सो|(?<=स )सो|(?<=रह )सो|(?<=\d )सो
  दीजिए: ((?<=कर )|(?<=दे )|(?<=बता )|(?<=करा )|(?<=लगा )|(?<=बढ़ा )|(?<=भेज )|(?<=छोड़ )|(?<=बोल )|(?<=रख )|(?<=करवा )|(?<=रहने )|(?<=जाने )|(?<=दिला )|(?<=हज़ार )|(?<=00 ))दो(?! (हज़ार|लाख|सौ|thousand|hundred|rupees|feet|ton|दिन|घंटा|minute))
