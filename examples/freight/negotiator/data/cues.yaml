# Phrases of whole words, in the spellings of words.yaml. * stands for up to three words; ^ and $ for a clause's ends.
# In each table, the first entry that matches wins.
signals:
  voicemail: [leave * message, record * message, after the beep, at the beep, voicemail, voice mail, mailbox, switch off,
    not reachable, out of coverage, number you * dialled, number you * dialed, number you * calling, person you * calling,
    beep ka baad, sandesh chhodo, message chhodo, pahunch se bahar, number * band hai, kripya * baad, sampark karo * chahte]
  wrong_number: [wrong number, galat number, number galat, nobody * that name, no one * that name, no * by that name,
    naam ka * koi nahi, yahan koi * nahi]
  abuse: [idiot, idiots, stupid, moron, fool, fools, bastard, shut up, get lost, go to hell, bloody, thieves, crooks,
    saale, kamine, bewakoof, harami, bakwas, chor, pagal]
  someone_else: [his wife, his son, his brother, his driver, his daughter, his nephew, his cousin, his helper, his call,
    not here, isnt here, hes out, he is out, gone out, stepped out, unka beta, unka bhai, unka patni, unka driver,
    unka call, woh * bahar, woh * nahi hai, papa]
  call_later: [call * later, call me * evening, call * this evening, call * back, call me * tomorrow, call me in,
    call me after, try * later, talk later, im busy, am busy, im driving, am driving, shaam * call, call * shaam,
    shaam * baat, shaam * lagao, baad * call, baad * baat, baad * lagao, kal * call, der * call, busy hoon, vyast hoon]
  goodbye: [bye, rakhta hoon, rakhta hai]
  say_again: [say * again, come again, pardon, repeat, didnt catch, cant hear, phir * bolo, phir * batao, kya bolo $,
    awaaz nahi, awaaz * kat]
questions:
  past_rates: [what * last time, how much * last time, pichhli * kitna, pichhli * kya, pehle kitna * tha, pehle kya * tha]
  fuel: [who * fuel, about * fuel, is * fuel included, fuel * kaun, fuel * kiska]
  toll: [who * toll, about * toll, toll included, toll * kaun, toll * kiska]
  payment: [when * paid, when * pay, what * payment, when * payment, how * payment, any payment, payment * kab,
    payment * kitna, payment * kaise]
  offer: [you go first, you first, you tell me, your offer, your rate, your best, your budget, what * offering,
    what * paying, what * you pay, how much * pay, how much * give, pehle aap, aap * batao, aap * bolo $, kitna * doge,
    kya * doge, rate kya, kya rate, rate kitna]
  weight: [how heavy, what * weight, how many tonnes, how many tons, wazan * kitna, kitna * wazan, kitna टन, kitna ton]
  cargo: [what * load, whats * load, what * goods, what * cargo, what * carrying, maal * kya, kya maal, kaun * maal]
  day: [^ when, but when, and when, which day, what day, what time, kab]
  route: [where, kahan]
  who: [who is, whos, who are, which company, what * about, whats * about, kaun]
# Read as one word, before the "no" inside them can be.
idioms:
  yes: [no problem, not a problem, no worries, no issue, why not, koi dikkat nahi, koi baat nahi, koi problem nahi,
    dikkat nahi, hai na, chalega na, do na, haan na, doge na, jayega na]
stances:
  no: ["no", not, cant, cannot, wont, dont, too low, too little, too less, never, nahi, na, bahut kam, kam hai]
  yes: ["yes", ok, sure, fine, deal, done, agreed, correct, right, speaking, thats me, that works, go ahead, book it,
    i do, i have, haan, theek, bilkul, pakka, sahi, manzoor, chalega, milega jayega, hoga jayega, bhejo doge, karo do,
    book karo, bolo raha hoon, khali hai, gaadi hai, ^ ji $, ^ ji bolo, ^ bolo $]
greetings: [hello, hi $, are you there]
# The one or two words at _ are a name, unless we know them.
introductions: [this is _, my name is _, ^ _ speaking, ^ _ here, mera naam _, main _ bolo, main _ hoon, _ bolo raha hoon]
# A turn that ends on one of these has its figure still to come.
lead_ins: [about, around, approximately, roughly, rate is, rate * be, lets say, something like, at least, i want, i need,
  it for, make it, um, uh, lagbhag, लगभग, kareeb, करीब, यही koi, mera rate, mera rate hai, kam se kam]
turning_down: [not, too low, too little, nahi, bahut kam, kam hai]
# A model may use one of these only where the script does.
terms: [fuel, toll, payment, loading, unloading, halting, bonus, extra, commission, insurance, booked, booking, pakki,
  पक्की, double, half, crore, करोड़, million]
