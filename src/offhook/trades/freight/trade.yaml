format: 1
signs: >-
  truck trucks freight lorry load trailer tonnes ट्रक गाड़ी भाड़ा
