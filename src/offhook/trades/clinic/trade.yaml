format: 1
signs: >-
  clinic doctor dr patient patients nurse prescription refill pharmacy medication dose checkup dental dentist pain
  chest breathe bleeding symptoms 911
