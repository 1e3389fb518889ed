# Telling languages apart, and asking for one.

tongue:
  name:
    - english|spanish|french|german|italian|portuguese|russian|polish|ukrainian|arabic|farsi|persian|turkish|greek|hebrew|mandarin|cantonese|chinese|japanese|korean|vietnamese|thai|tagalog|filipino
    - hindi|urdu|punjabi|bengali|gujarati|tamil|telugu|marathi|kannada|malayalam|odia|nepali|somali|swahili|amharic|creole|hmong|khmer|dutch|romanian|armenian|pashto|dari|espanol|ingles|francais|anglais|deutsch|englisch|portugues|italiano|tieng viet
  helper: interpreter|translator|interprete|traductor|translate|translation
  asks:
    - (you|any ?one|any ?body|some ?one|some ?body|who|that|we|i|please|there) (\S+ ){0,2}?(speak|speaks|talk|talks|speaking|understand|understands) (\S+ ){0,3}?{tongue.name}|^(speak|talk) (in )?{tongue.name}|(habla|hablas|hablan|hablar|parlez vous|sprechen sie|fala|parla) (en )?{tongue.name}
    - (continue|do this|do it|switch|change|explain|say (it|that)|help me|help|prefer|rather|easier|better|have this \S+) (\S+ ){0,2}?(in|to) {tongue.name}|(prefer|need|want|you have) {tongue.name}( please|$)|{tongue.name} (please|por favor|speaker|speaking|only|option|line|menu)|^(in |en )?{tongue.name}$|(en|in) {tongue.name} (please|por favor)
    - (need|want|get|have|like|there|please) (\S+ ){0,3}{tongue.helper}|{tongue.helper} please
  no_request:
    - (dont|do not|no) (need|want)|class|classes|lessons?|teach\S*|learning|forms?|paperwork|brochure|(for|at|to|during) (the|my|her|his|that) (visit|appointment)|(does|do) (dr|doctor|the doctor|any of)|(doctor|provider|dentist|therapist) (who|that)|my ({relative}) (only )?speaks|(i|we) (also )?speak \S+ (at home|too|as well|and english)
  content_with_english: english is (fine|okay|good|great|no problem)|(fine|okay|happy|comfortable|continue|stay) (in|with) english(?! (please|por))|i (can )?(translate|interpret)|ill (translate|interpret)
  struggles:
    - (no|not|dont|do not|cant|cannot|little|bad|poor) (\S+ ){0,2}english|english (\S+ ){0,2}(not|no|isnt|little|bad|poor|limited|difficult|hard)|no (\S+ ){1,2}ingles|pas (\S+ )?anglais|kein englisch
  helps:
    - "{tongue.helper}|interpret\\S+|language (line|service|services|assistance|support)|bilingual|{tongue.name} (speak\\S+|line|team)|(who|that) speaks?|(for|para) {tongue.name}|(can|will|lets|ill) (\\S+ ){0,2}(speak|continue|switch|help)( \\S+){0,2}? (?!english){tongue.name}"
tongue_names: {espanol: spanish, ingles: english, francais: french, anglais: english, deutsch: german, englisch: english, portugues: portuguese, italiano: italian, tieng viet: vietnamese}

scripts:
  {CYRILLIC: a language in Cyrillic script, ARABIC: a language in Arabic script, CJK: Chinese, HIRAGANA: Japanese,
   KATAKANA: Japanese, HANGUL: Korean, THAI: Thai, TAMIL: Tamil, TELUGU: Telugu, KANNADA: Kannada, MALAYALAM: Malayalam, BENGALI: Bengali,
   GUJARATI: Gujarati, GURMUKHI: Punjabi, GREEK: Greek, HEBREW: Hebrew, ARMENIAN: Armenian, ETHIOPIC: Amharic}

# Without accents, as `plain` writes them. A word that is English too counts for no other language.
common_words:
  English: >-
    a no me do on in so to as am an he is was die man den hat war will also come per non son pour ton con sin
    hay bin may at name doctor okay sorry please thanks hello appointment day great sure
  Spanish: >-
    el la los las un una unos del al y que en es por para mi mis su sus tu se lo le yo usted pero muy si como cuando donde cual
    de hola ola buenos buenas dias tardes noches gracias favor necesito nesesito quiero quisiera tengo tiene puedo puede hablo
    habla hablar ingles espanol cita sita consulta medico doctora hija hijo esta estoy soy llamo llama nombre fecha nacimiento
    entiendo entiende nada perdon disculpe ayuda ayudar ayudarle claro mucho gusto manana hoy semana receta dolor hacer cambiar
    cancelar senor senora momento bien supuesto digame alguien lunes martes miercoles jueves viernes siento
  French: >-
    le la les un une des du de et que qui est je vous nous il elle mon ma mes votre avec pas ne oui bonjour bonsoir merci
    voudrais veux besoin rendez prendre parle parlez francais anglais suis jai cest sil plait comprends quel quelle nom
    medecin demain bien sur aider puis peux madame monsieur pouvez appelle
  German: >-
    der das ein eine einen und ich sie wir ist nicht mit fur mein meine ihr ihnen ja nein guten tag morgen danke bitte
    mochte brauche termin sprechen spreche deutsch englisch kein verstehe haben habe kann konnen wie wann arzt gerne naturlich
  Portuguese: >-
    o os um uma da de e que em para meu minha seu sua eu voce nao sim ola bom boa dia tarde obrigado obrigada por favor preciso
    quero gostaria marcar consulta falo fala portugues ingles entendo tenho pode posso qual nome ajudar claro com estou
  Italian: >-
    il lo la gli un una di e che sono io lei mio mia suo si buongiorno buonasera ciao grazie favore vorrei voglio bisogno
    appuntamento parlo parla italiano inglese capisco ho posso puo prenotare certo nome dottore
  Vietnamese: toi ban khong xin chao cam muon đat lich hen kham bac si tieng viet anh noi đuoc la cua voi vang hieu gi ten giup
  Tagalog: ako ko po ang ng mga sa ba hindi opo kailangan gusto magandang umaga salamat kayo ninyo marunong pwede ano pangalan
  Polish: dzien dobry chce chciałbym chciałabym nie tak jest sie prosze dziekuje wizyte umowic mowie po polsku angielsku czy pan pani
  Creole: mwen ou pa pale kreyol angle bonjou mesi bezwen vle yon randevou ak dokte tanpri konprann
