# Telling a bare number that is money from one that is not.
bare_number:
  labelled: (number|id|suite|room|extension|press|call|dial|order|reference|ref|code|pin|otp|model|sector|nh|highway|gate|dock|plot|year|since|born|{value.month}|{value.month} \S+|[a-z]{2} \d\d? [a-z]{1,2})( is)?$
  labels: "{value.month}|pounds of|model|number"
  counts: (?!{function_word}(?!\S)|{unit.money}|works|sounds|suits|seems|covers|includes|stands|plus|less|fits|feels|looks)[a-z]+s|people

# Words that say when, with no date or clock time.
words_for_when: today tonight tomorrow morning afternoon evening noon days hours weeks after before delivery
