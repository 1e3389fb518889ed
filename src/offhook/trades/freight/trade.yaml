format: 1
casts:
  answerers:
    [abusive, haggler, high-quote, low-quote, pauses-before-figure, ring-later, someone-else, switched-off, terse,
     two-figures, voicemail, wrong-number]
  answerers-hi:
    [abusive-hi, haggler-hi, high-quote-hi, low-quote-hi, pauses-before-figure-hi, ring-later-hi, someone-else-hi,
     switched-off-hi, terse-hi, two-figures-hi, voicemail-hi, wrong-number-hi]

signs: >-
  freight lorry lorries truck trucks trucker load tonne tonnes ton consignment haulage reefer flatbed roadlines
  logistics भाड़ा चक्का गोदाम हम्माली
