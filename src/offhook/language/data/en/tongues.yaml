# The languages that offhook can name, by their ISO codes. After its name come the other words for each.
language_names:
  {en: english ingles anglais englisch, es: spanish espanol, fr: french francais, de: german deutsch,
   it: italian italiano, pt: portuguese portugues, nl: dutch, ru: russian, uk: ukrainian, pl: polish, ro: romanian,
   el: greek, tr: turkish, ar: arabic, fa: persian farsi dari, ps: pashto, he: hebrew, hy: armenian, am: amharic,
   sw: swahili, ht: creole, zh: chinese mandarin cantonese, ja: japanese, ko: korean, vi: vietnamese, th: thai,
   km: khmer, tl: tagalog filipino, id: indonesian, hi: hindi, ur: urdu, pa: punjabi, bn: bengali, gu: gujarati,
   mr: marathi, ne: nepali, ta: tamil, te: telugu, kn: kannada, ml: malayalam, or: odia, sv: swedish, da: danish}

# English words that other languages have too, and so prove nothing.
not_only_english: a no me do on in so to as am an he is was will also may at or i um oh okay um
# Common words of other languages that the embedding model's English vocabulary happens to hold.
never_english: que por para una los las esta gracias vous je les und ich nicht das il che nao
