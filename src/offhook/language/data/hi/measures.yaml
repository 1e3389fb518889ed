# Telling a bare number that is money from one that is not.
bare_number:
  labelled: (number|pin|code|otp) (है|लिख लो)$|सन$
  labels: (पर|को) (call|phone|dial)|(dial|call) करो|number|को|वाला|का गाड़ी

words_for_when: आज कल परसों सुबह शाम दोपहर रात दिन घंटा हफ़्ता हफ़्ते बाद
