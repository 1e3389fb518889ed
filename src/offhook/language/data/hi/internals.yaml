# A unit or a postposition with no value before it, where a template's slot was empty.
spoken_shape:
  empty_slot:
    - (null|undefined|nan|none) (rupees|हज़ार|में|तक|जी|से|का)
    - (हम|मैं|आपको|हमारा|मेरा|rate|offer|budget|सिर्फ़|बस|लिए|तो|ज़्यादा) rupees (में|तक|दे-|है|रहेगा|कर-|लगेगा)(?! (ही )?(payment|होगा|भुगतान))
    - (हम|मैं|आपको|ज़्यादा|सिर्फ़|बस|से|budget|offer) तक (जा-|दे-|कर-|है|का)|क्या (आप )?(में|तक) (चलेगा|कर-|हो-)|क्या (मैं|मेरा बात) जी से
