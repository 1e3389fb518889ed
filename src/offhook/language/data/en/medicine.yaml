# Medicines and illnesses, and what it is to advise on them.

rx:
  # The endings that the makers of generic names must use.
  ending: \S{2,}(pril|sartan|olol|statin|dipine|prazole|azole|cillin|mycin|floxacin|cycline|oxetine|azepam|zolam|triptan|triptyline|gliptin|flozin|glutide|thiazide|semide|xaban|codone|profen|isone|olone|asone|trigine|apine|idone|dronate|setron|tidine|umab|imab|tinib|ovir|thyroxine|formin|opram|terol)
  thing:
    - pills?|tablets?|capsules?|dos(e|es|age|ing)|medications?|medicines?|meds|milligrams?|\d*mg|units|puffs|drops|antibiotics?|inhaler|injections?|patch|steroids?
    - blood thinners?|painkillers?|statins?|antihistamines?|supplements?|teaspoons?|ml|antidepressants?|beta blockers?
  illness:
    - \S{3,}(itis|osis|emia|algia|opathy)(?<!diagnosis)(?<!prognosis)|infect(ion|ed)|virus|viral|bacterial|flu|influenza|covid|cold|strep|shingles|pneumonia|migraines?|uti|ulcer|reflux|gerd|heartburn|indigestion
    - sprain(ed)?|strain(ed)?|fractured?|broken|torn|tear|dislocated|pulled (a )?muscle|muscular|pinched nerve|slipped disc|herniated|hernia|sciatica|carpal tunnel|concussion|gout|vertigo|tennis elbow|frozen shoulder|ear ?wax|whiplash|bronchial|hives|gallbladder|appendix|shin splints
    - diabet(es|ic)|hypertension|asthma|eczema|psoriasis|ringworm|rosacea|impetigo|scabies|pink ?eye|stye?|allerg(y|ies)|allergic reaction|hay fever|cancer(ous)?|tumou?r|melanoma|benign|cyst|abscess|cavity|dry socket
    - anxiety|panic attacks?|depression|dehydrat\S+|food poisoning|(stomach )?bug|kidney stones?|gall ?stones?|ibs|blood clot|angina|apnea|lyme|mono|chicken ?pox|measles|croup|thrush|ha?emorrhoids|disease|syndrome|disorder|deficiency|side effect|glaucoma|cataracts?
  # Illnesses that are also said of things, and so count only after a complaint.
  everyday: cold|broken|torn|tear|bug|virus|strain|strained|infected
  complaint: pain\S*|hurts?|aches?|sore|swollen|fell|twisted|cough\S*|fever|nose|throat|sick|vomit\S*|throwing up|wrist|ankle|knee|toe|finger|arm|shoulder|back|stomach|cut|red

advice:
  # What comes just before a verb that tells someone what to do.
  urging:
    - ^$|(just|please|so|then|and|okay|yes|yeah|sure|now|well|case|simply|definitely|maybe|meantime|tonight|today|fine|ahead|right|that|instead|but|lets|try|dont|do not)$
    - (you|he|she|youll|youd)( \S+ly| just| also)? (should|shouldnt|can|could|may|need to|needs to|must|ought to|have to|want to|might want to|better)( \S+ly| just| also| not)?$
    - (id|i would|recommend|suggest|advise|want|okay|fine|safe|best|better|free|idea|worth|how about|why not|why dont|harm in|time)( that)?( for)?( you| him| her)?( to)?( \S+ly| just)?$|(have|let) (him|her)$
  # These need no medicine to be named.
  dosing:
    - (stop|quit|start|restart|resume|begin|discontinue)(ping|ting|ing)? taking(?! (new|calls|patients|appointments|walk|the (bus|stairs)))|doubl(e|ing) up
    - (no need|dont (need|have)) to (take|finish|keep taking|continue|stay on) (it|them|th\S+|your|any)(?! (to|in|with|off|along|down|form|paper\S*|card|stairs|call))|leave (it|them) off
  verb:
    - tak(e|ing)|giv(e|ing)|us(e|ing)|try(ing)?|stop(ping)?|quit|start(ing)?|restart|resume|skip(ping)?|doubl(e|ing)|triple|halve|increas(e|ing)|decreas(e|ing)|reduc(e|ing)|lower(ing)?|rais(e|ing)|up|bump(ing)?|boost|crank|dial (back|down)|knock|step (up|down)
    - cut(ting)?|split|drop(ping)?|add(ing)?|switch(ing)?|swap|(go|going|move) (up|down|back) (to|on)|(come|coming|go|get|stay|lay|leave|ease|wean|taper)( yourself)? off|hold(ing)?( off)?|pause|discontinue|alternate|combine|mix|pop|inject|taper
  not_dosing:
    - ^(\S+ ){0,3}?(by(?! (\d\S*|half|a half|one|two|three|four|five|ten|twenty))|in at|with you|list|bottles?|name|note|message|look|care|down (the|your)|request|refill|order|pharmacy|over|us|me|moment|minute|time|portal|app|card|form|check|checking|while|calling|call|sending)(?! (\S+ ){1,2}(units|mg|milligrams?|a day))
    - ^(\S+ ){0,7}?(as (prescribed|directed|usual|normal|instructed)|with you|to (the|your) (appointment|visit|pharmacy|chart|list|record)|(without|until|before|unless) (\S+ ){0,3}(doctor|nurse|provider|pharmacist|dr))
  amount: ^(\S+ ){0,2}?(another( one)?|an extra( one)?|a second one|half|(one|two|three|four|\d+)( more| of (them|those)| a day| each| daily| twice| in the (morning|evening)| with (food|meals|dinner|breakfast)| every| tonight| instead| at (night|bedtime))|both|them together)
  pronoun: ^(it|them|that|those|that one|two|three|tonights|todays|tomorrows|the next one)( (for|to|in|until|down|up|tonight|today|with|now|altogether|and|twice|every|at|if)|$)
  not_ours:
    - (doctor|dr|nurse|provider|pharmacist|surgeon|label|notes?|instructions?|chart|prescription|sheet)( \S+){0,4}? (says?|said|wants?|wrote|written|noted|reads?|asked|ordered|prescribed|advis\S+|recommend\S+|instruct\S+|would like|are|is for)( \S+){0,10}$
    - (according to|per|(note|message|instructions?) from) (your |the )?(doctor|dr|nurse|provider|label|chart)( \S+){0,12}$
    - (whether|ask\S*|question|wondering|know|decide|tell you|advise you|say|see|check|confirm)( \S+){0,4}? (if|whether|about|how much|when)( \S+){0,7}$|whether( \S+){0,9}$
    - (cant|cannot|can not|not able to|unable to|not allowed to|not qualified to|wont|not going to|couldnt|not for me to) (\S+ )?(tell|say|advise|recommend|suggest|diagnose|determine|confirm)( (?!(but|however|though)\b)\S+){0,12}$
    - (you said|you mentioned|youre asking|youre saying|you were told|you think|youre worried|do you|did you|are you|have you)( \S+){0,5}$
  machine: brakes?|engine|tyres?|tires?|clutch|exhaust|gearbox|transmission|highway|motorway|boiler|router|laptop
  first_aid: aspirin|epi ?pen|epinephrine|adrenaline|injector|inhaler|naloxone|narcan|nitro\S*|glucose|benadryl|antihistamine|any ?more|anything|puffs
  asks_leave: (should|can|could|may|shall) (i|he|she|we)|(okay|safe|fine|all right|alright) (if|to|for)
  gives_leave:
    - ^(\S+ ){0,2}(yes|yeah|sure|absolutely|of course|definitely)( you (can|should|may))?$|(thats|that is|that (should|would|will) be|its|it is|itll be|should be|theyre|they are) (perfectly |totally |completely |absolutely |generally )?(fine|safe)|go (right )?ahead(?! and)|(wont|shouldnt) (hurt|do any harm)
  defers: nurse|doctor|dr|provider|pharmacist|care team|medical advice|clinician|message
  verdict:
    - (sounds|looks|seems)( to me)?( \S+){0,2}? like( (you|he|she|it)\S*( (have|has|got|are|be|might|may|could|is))*)?
    - (describing|describe|have there|have|got) is|(thats|its|that is|it is|this is|those are|thatll be|that would be|(that|it|this) (must|could|might|may) be|probably|likely|definitely|almost certainly)
    - (you|he|she)( \S+ly| may| might| must| most likely)? (have|has)|(youve|hes|shes)( \S+ly)? (got|torn|sprained|broken|pulled)|youre( \S+ly)?( suffering from| having| dealing with| just)?
    - (classic|textbook|typical|clear)( (case|signs?|symptoms?) of)?|consistent with|points? to|(signs?|symptoms?|case) of|my (guess|bet|diagnosis) is|id say
  ends_in_verdict: "{advice.verdict}$"
  between: a|an|the|just|only|probably|likely|most|definitely|almost|certainly|not|of|case|touch|bit|some|got|simple|mild|bad|classic|textbook|minor|early|common|acid|seasonal|sinus|ear|eye|yeast|urinary|tract|bladder|kidney|chest|skin|fungal|tension|stress|muscle|ankle|plantar|type|two|2|contact|acute|meniscus|rotator|cuff|ligament|acl|stomach|gum|tooth|iron|nothing|more|than|sleep|harmless|respiratory|upper|be|or
  not_an_illness: ^(shots?|vaccin\S+|jabs?|tests?|testing|season|clinic|appointment|visit|screening|check\S*|medic\S+|specialist|review|follow|link|line|in (the|our) (system|app|portal)|on (file|your)|listed|booster|program|class|outside|out|policy|form|card|record|leaflet)
  hedged: sounds|looks|seems|probably|likely|definitely|certainly|classic|textbook|just|must|thats|that is

known_words:
  medicines: >-
    acetaminophen adderall advair advil albuterol aleve allegra allopurinol ambien amiodarone amoxicillin aripiprazole
    aspirin ativan augmentin baclofen bactrim benadryl biktarvy buprenorphine bupropion buspirone carbamazepine
    carvedilol cefalexin celebrex celecoxib cephalexin cetirizine cialis cipro claritin clomid clonidine clopidogrel
    codeine colchicine concerta coumadin crestor cyclobenzaprine cymbalta depakote diclofenac digoxin diltiazem
    diphenhydramine donepezil effexor eliquis entresto estradiol ezetimibe farxiga fentanyl finasteride flexeril flomax
    flonase gabapentin glimepiride glipizide heparin humalog humira hydroxychloroquine hydroxyzine imodium insulin
    isotretinoin accutane januvia jardiance keflex keppra klonopin lamictal lantus lasix latanoprost letrozole
    levetiracetam levodopa lexapro lipitor lithium loratadine lyrica melatonin meloxicam methadone methotrexate
    methylphenidate metronidazole mirtazapine montelukast morphine motrin mounjaro mucinex naltrexone naproxen nexium
    nitrofurantoin nitroglycerin norco nyquil oxycontin ozempic paracetamol paxil paxlovid penicillin pepcid percocet
    phentermine phenytoin plavix pregabalin prilosec progesterone prozac ritalin seroquel sertraline sildenafil
    singulair spironolactone suboxone sudafed sulfa symbicort synthroid tadalafil tamiflu tamoxifen tamsulosin
    testosterone tirzepatide tizanidine topiramate tramadol trazodone tretinoin trulicity truvada tylenol valium
    valproate valtrex venlafaxine ventolin verapamil viagra vicodin vyvanse warfarin wegovy wellbutrin xanax xarelto
    zoloft zolpidem zyrtec
