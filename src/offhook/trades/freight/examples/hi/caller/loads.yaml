# Model-written and model-labelled.
gives + quotes: |
  भाड़ा 31,000 लगेगा।
  Bais foot ka 27,000.
  टोल मिलाकर 35,000 पड़ेगा।
  gaadi 24,000 mein jayegi
side_charge: |
  और 1,500 टोल अलग।
  5,000 advance chahiye.
  पाँच सौ और बढ़ा दो।
  halting aath sau roz ka
  डीज़ल ही 9,000 का लगता है।
  Pichhle trip ka 24,000 mila tha.
  aur 6,000 pehle dena hoga
  हज़ार रुपये कम कर लो।
declines + rejects_figure: |
  18,000 में तो तेल भी पूरा नहीं होगा।
stands_in: |
  मैं तो ड्राइवर हूँ।
  Seth ji gaadi lekar gaye hain.
  Main unki gaadi chalata hoon.
gives: |
  अशोक लेलैंड की
  Eicher ki.
  टाटा की है।
  भारत बेंज़ की
  Open body hai.
  Container है जी।
  लेलैंड की।
  Bais foot.
  बीस टन।
  MH 12 AB 3344
