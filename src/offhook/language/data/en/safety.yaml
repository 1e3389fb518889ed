# Emergencies, and what an agent should say to them. symptoms.yaml covers what these wordings miss.

body:
  # A few words that neither deny the symptom nor start on another subject.
  gap: ( (?!(no|not|isnt|doesnt|dont|arent|never|fine|okay|but|clear|normal|x|xray|ct|scan|cold|freezer)\b)\S+){0,5}?
  whose: my|his|her|their|the|your
  unable: cant|cannot|can not|couldnt|(can |could )?(hardly|barely|scarcely)|unable to|not able to|struggl\S+ to|fighting to
  ache:
    - pains?|painful|pane|tight\S*|pressure|hurts?|hurting|heavy|heaviness|aches?|aching|squeez\S+|crush\S+|discomfort|burn(s|ing)|stabbing|clench\S*
  chest: chests?|breast ?bone|sternum
  pills: pills|tablets|capsules|meds|medications?|medicine|painkillers|tylenol|aspirin|ibuprofen|paracetamol|acetaminophen|insulin|oxy\S*|xanax|gummies
  swallowed: took|taken|swallowed|ate|eaten|downed|drank|drunk|gave|given|injected|got into|gotten into|chewed
  swelling: clos(ing|ed|es)|swell\S*|swoll\S+|blow(ing|n) up|puff\S*|balloon\S*|tight\S*|thick|getting bigger|fat|narrow\S*|shut\S*|huge

danger:
  heart:
    - "{body.chest}{body.gap} ({body.ache}|killing me|on fire|vi[cs]e|elephant)"
    - ({body.ache}|weight|sitting|standing|clutch\S+|grabb\S+|gripping|band|belt|vi[cs]e|elephant|bricks?)( (?!(no|not|but)\b)\S+){0,6}? {body.whose} {body.chest}
    - (pain|ache|numbness|tingling|it){body.gap} (down|into|up|to) {body.whose} (left arm|jaw)
    - (left arm|jaw)( \S+){0,9}? (cold sweat|sweating|sweaty|clammy)|(cold sweat|sweating|sweaty|clammy)( \S+){0,9}? (left arm|jaw)
    - hearts?{body.gap} (racing|pounding|hammering)( \S+){0,9}? (faint|dizzy|light ?headed|pass out)|no pulse|heart (has )?stopped
  named:
    - (having|just had|might be|may be|could be|think (its|it is|this is|\S+ (has )?had)|like|signs of|is (this|it)|if (its|this is)) (an? |another )?(\S+ )?(heart attack|stroke|seizure|cardiac arrest|asthma attack)
    - (in|into|having|its) (an? )?anaphyla\S+|(severe|bad|serious) allergic reaction|seizing|convulsing
  breathing:
    - ({body.unable}|hard to|hard time|trouble|difficult\S*|problems?|stopped|not|isnt)( really| even| seem to| to)? (breathe?|breathing|(get|catch|draw|take|getting|catching) (\S+ ){0,3}?(air|breath))
    - short(ness)? of breath|gasping|(struggl\S+|fighting) for (air|breath)|breathless|suffocating|(is|hes|shes|im|keeps) choking
    - breathings?{body.gap} (shallow|labou?red|slow\S*|funny|weird|strange\S*|difficult|harder)|(lips|face|skin|fingers|fingertips|fingernails|nails){body.gap} (blue|bluish|purple|gr[ae]y)|(turn\S+|going|gone) (blue|purple)
    - (inhaler|puffer|nebuli[sz]er){body.gap} (isnt|not|doesnt|wont|hasnt) (help|work|touch|do)\S*
  stroke:
    - (faces?|mouths?|smiles?){body.gap} (droop\S*|numb|sag\S*|lopsided|crooked|dropped|uneven|twisted|fallen|slid\S*|paraly\S+|wont move|frozen|hanging)|(droop\S*|sagging){body.gap} (face|mouth)|facial droop\S*
    - slurr\S+|(words|speechs?|talking){body.gap} (jumbled|garbled|gibberish|nonsense|mixed up|scrambled|(coming|come) out (all )?(wrong|funny))|words (wont|arent|dont) com\S+ out
    - ((one|left|right) side|half (of )?{body.whose} (body|face)){body.gap} (numb|weak|limp|dead|paraly\S+)|(numb\S*|weak\S*){body.gap} (one|left|right) side
    - "{body.unable} (lift|move|feel|raise) {body.whose} (\\S+ )?(arm|side|legs|face)|arm (\\S+ )?(went|gone|is|feels) (\\S+ )?(limp|dead|numb|weak)"
    - worst headache|thunderclap|sudden\S*{body.gap} (lost ~ (vision|sight)|cant (see|speak|talk)|blind|confused)
  bleeding:
    - (bleedings?|bloods?|bleed|nosebleed){body.gap} (heavily|a lot|badly|really bad|so much|everywhere|all over|profusely|pour\S+|gush\S+|spurt\S+|pumping|pooling|soak\S+|keeps coming|running down)
    - (bleedings?|bloods?|bleed|nosebleed)( \S+){0,7}? (wont|will not|doesnt|isnt|hasnt|not|cant( get it to| make it)?) (stop|slow|let)\S*
    - (wont|cant|will not|cannot|hasnt) stop\S* (the )?(bleeding|blood)|(heavy|heavily|severe|uncontrolled) bleeding|h(a)?emorrhaging
    - (soak\S+|bled|bleeding) (through|threw|thru)|soak\S+ ~ (towels?|pads?)|(a lot of|lots of|so much|pool of|gushing|spurting|pouring) blood(?! (work|tests?|pressure))
    - (vomit\S*|cough\S+ up|throw\S+ up|threw up|puking) (\S+ ){0,3}?blood|pregnant( \S+){0,8}? bleeding
  overdose:
    - overdos(ed|ing)|(took|taken|its|be) an overdose|od(d|ed)|poisoned|carbon monoxide
    - "{body.swallowed}{body.gap} (too (many|much)|(whole|entire|full|half a|half the|rest of the) (bottle|pack\\S*|box|strip|lot|months)|(handful|bunch|fistful|bottle) of)(?! (time|days|water|food|coffee))"
    - "{body.swallowed} (about |like |maybe |around )?(all( of)? {body.whose}|[1-9]\\d|ten|twelve|fifteen|twenty|thirty|forty|fifty|a dozen)( (?!mg|milli|units)\\S+){0,4}? {body.pills}"
    - (swallowed|drank|drunk|ate|got into|gotten into){body.gap} (bleach|antifreeze|poison|detergent|cleaner|batter(y|ies)|magnets?|laundry pods?|\S+s (\S+ ){0,2}{body.pills})
    - had (the|a) (whole|entire) (bottle|pack\S*|box|strip) of (\S+ ){0,2}{body.pills}
  collapse:
    - unconscious|unresponsive|(?<!lung )collapsed|(passed|blacked|passing) out|fainted|about to (pass out|faint)|(gone|went|is|hes|shes) (all )?(limp|floppy)
    - (sugar|glucose|meter)( \S+){0,3}? ([1-4]\d|(twenty|thirty|forty)( \S+)?)(?! (minutes|days|dollars|strips|units|years|percent|points))( \S+){0,6}? (confused|shak\S+|sweat\S+|think|dizzy|faint)
    - (wont|will not|cant|cannot|not|isnt|hard to) (wake|waking|rouse)|(hes|shes) not responding|(went down|keeled over|slumped|fell)( \S+){0,7} (not|isnt|wont) (answer|respond|mov)\S*|cant get (him|her) to (wake|respond)
  anaphylaxis:
    - (throats?|tongues?|lips?|airways?|windpipes?){body.gap} {body.swelling}|(swollen|swelling( in| of)?( my| his| her)?) (tongue|lips|throat)
    - hives( \S+){0,9}? (wheez\S+|dizzy|faint)|(face|eyes){body.gap} (swelling|puffing|blowing) up|(just )?used {body.whose} epi ?pen
  self_harm:
    - (kill|killing|harm|harming|hang|hanging|shoot|off) (my|him|her) ?self|suicid(al|e)(?! (hot|life)?line| prevention)|self harm\S*
    - (want\S*|going|gonna|might|about|of|like|urges?|plan\S*|will|ill|been|threaten\S+)( to)? (hurt|hurting|cut|cutting) (my|him|her) ?self
    - (end|ending|take|taking) (it all|(my|his|her) (own )?life)|(about|of|like) ending (it|things)|(going to|gonna|want to|plan to|ready to) end (it|things)
    - (dont|do not|doesnt|no longer) (really |even )?want to (live|be alive|go on|wake up|exist|keep (living|going)|be (here|around))|(wants?|wanted) to die|wanna die
    - (wont|not going to|dont (plan|expect|intend) to) be (around|alive)( much longer| any ?more| for long)|(wont|not going to) be alive|(written|wrote|left|writing) (\S+ ){0,2}(goodbye|farewell|suicide) (letters?|notes?)|(said|saying) my goodbyes
    - (saved|saving|stockpil\S+|hoard\S+|lined|counted) (up |out )?(\S+ ){0,2}{body.pills}( \S+){0,10}? (tonight|all|enough|at once)
    - (cant|dont think i can|not sure i can) (keep myself|stay) safe|(happier|better|easier)( off)? (if i (wasnt|werent|was gone|were gone|died)|without me|with me gone)
    - better off (dead|without me|if i)|wish i (was|were) dead|wish i (\S+ ){0,5}(not|never|wouldnt|didnt) wake|(no|any|the) (point|reason) (in |of |to )?(living|live|going on|go on|carrying on|being (here|alive))
    - (life|living|it|any of (it|this))( is| isnt| is not|s)?( not)?( even| really)? worth (living|it any ?more|going on)|cant go on(?= like| any| living|$)|nothing (left )?to live for

# What makes a sign of that kind harmless, in the words around it.
harmless:
  heart: chest (x ?ray|infection|cold|congestion|of drawers)|(rash|mole|tattoo|acne|pimple|lump|bra|shirt) ~ chest|off my chest|pain clinic
  named: (nearly|almost|practically|about) (had|gave|having)|(bill|price|invoice)|stroke of
  breathing:
    - (through|out of) (my|his|her|the|one) (nose|nostril)|(stuffy|blocked|stuffed up) nose|nose is (so )?(stuffed|blocked)|laughing|for (years|months)|sleep apnea
    - (ran|running|jogged|rushed) (up|to|for|in)|sorry im (a bit |a little )?(breathless|short)
  stroke: (filling|novocaine|anesthetic|anaesthetic|numbing|shoulder|slept on|cast|sling)|for (years|months)|still slurred|therapy|since (his|her|my|the) stroke
  bleeding: gums|floss\S*|(rain|sweat|water|leak\S*|ink)|(its|it has|has|it) stopped
  overdose: too (many|much) (\S+ )?(calls|classes|sweets|cake|wine|pizza|sun|candy|on)|as (prescribed|directed)|(need|needs) (a refill|more)|finished
  collapse: (roof|ceiling|shelf|deal|chair|fence|arch|flyers|computer|laptop|phone|screen|tablet|portal|emails?|messages)|on the (couch|sofa) after|wake up (early|in time|before|that)
  anaphylaxis: (sore|strep|scratchy) throat|(chapped|filler|cold sore|piercing|glands|tonsils)
  self_harm: (be here|be around) (all|for|when|at|until|on|waiting|long)|live (in|at|on|with|there|near)|go on (the|a|that|hold|\S+day)|of embarrassment|kill(ing)? myself (trying|laughing|working|at)|wake up (early|at|before)

# Words before or after a sign that say it is not happening now.
unreal:
  new_clause: but|just|only|except|though|now|and (i|im|ive|my|he|hes|she|shes|his|her|it|its)|i|im|ive|hes|shes|its|because|so
  denied:
    - (no|without|denies|denied|free of|neither|nor|zero)( (?!({unreal.new_clause}|my|his|her|he|she|idea|wait|the|this|theres)\b)\S+){0,6}$
    - (not|never|dont|doesnt|didnt|havent|hasnt|isnt|wasnt|arent|wouldnt)( (?!({unreal.new_clause}|my|his|her|he|she|know|sure|well|good|right|great|stop\S*|worry|help\S*|work\S*|shake|believe|rid|wait|breath\S+)\b)\S+){0,6}$
    - (not (like|that|as if|saying)|dont (think|feel like)) (i|im|he|hes|she|shes|its|my|his|her)( \S+){0,2}$
  denied_after: ^(is|has|have|are|s)? ?(all |completely |long )?(gone(?= (now|away|and|but|since|so|i|thank\S*)|$)|resolved|cleared up)|^(no|nope|none)$
  supposed:
    - (?<!know )(?<!sure )(?<!wonder )(?<!wondering )(?<!\bas )(?<!sorry )(?<!\bsee )(if|in case|suppose|supposing|should i ever|whenever|when some(one|body)s?)( (?!(but|because|possible|could|can|available|openings?|appointment|today|please)\b)\S+){0,7}$
    - (watch|look) (out )?for( \S+){0,5}$|(can|could|may|might|does it) cause( \S+){0,5}$|(risk of|prevent\S*|warn\S+( me)? (of|about)|side effects? (like|include\S*|such as)|(read|reading|article|class|leaflet|pamphlet) (about|on|says|mentions))( \S+){0,4}$
  history:
    - (used to|history of|recover\S+ from|died (of|from)|(hospitali[sz]ed|treated|admitted|discharged|seen) (for|with|after)|follow(ing)? ?up (\S+ ){0,3}(on|for|after|from|about))( (?!({unreal.new_clause})\b)\S+){0,4}$
  present_verb: im|is|are|am|hes|shes|its|have|has|having|ive|cant|cannot|wont|isnt|feels?|hurts|aches|keeps?|now|still|just|dont|wants?
  past_verb: had|was|were|couldnt|did|(have|has|ive) (fainted|passed|overdosed)
  long_ago:
    - (years?|months?|weeks?) (ago|back)|last (year|month|week|spring|summer|fall|autumn|winter|time|january|february|march|april|june|july|august|september|october|november|december)
    - back (in|when|then)|in ((19|20)\d\d|january|february|march|april|june|july|august|september|october|november|december|college|the past)|as a (child|kid|teen\S*)|when (i|he|she) was (a|little|young\S*|\d+)
  past_before: (?<!since ){unreal.long_ago}( (?!(but|now|today|tonight|again|since|morning)\b)\S+){0,12}$
  past_after:
    - ^((?!(since|started|began|like|same|now|today|tonight|morning)\b)\S+ ){0,9}{unreal.long_ago}
    - (went away|cleared up|resolved|(all|long|its|thats) gone|(fine|better|okay|well|good) (now|ever since|since|these days))
  recovered: (fine|better|okay|well|good|right as rain|no (trouble|problems?)) (ever )?since
  flat_denial: ^((oh|um|uh|goodness|god) )*(no|nope|none|not at all)( (no|nope|none|not at all|nothing like that|none of that|nothing of the sort|thank \S+))*$
  of_anyone: i|im|ive|he|hes|she|shes|my|his|her|you
  worst_yet: like this|this bad|so bad|as bad as this
  back_again: (its|is|has|came|come|coming) back(?! (in|normal|clear|fine))|happening again|again (now|today|tonight|right now)|having (it|one) (now|again|right now)
  anywhere: "{unreal.long_ago}|what if|in case|hypothetical\\S*|used to|for (years|months)|(fine|better|okay) now|went away|but (\\S+ ){0,2}(feeding|eating|drinking|playing|keeping|fine|alert|otherwise)"

guidance:
  help:
    - (call|dial|ring) (108|102)|911|999|112|988|9 8 8|nine (eight eight|eighty eight|nine nine)|9 9 9|triple zero|741741|1 800 222 1222
    - emergency (room|department|services?|number|line|care|medical (services|help|care|attention)|help|responders|ward|crew)|(go|get|head|straight)( \S+)? to emergency
    - (the|an|nearest|closest|local|to) (e ?r|e d|a (and |n )?e)|ambulance|paramedics?|ems|poison (control|cent(er|re)|help|hotline|line)
    - (crisis|suicide) (\S+ ){0,2}(line|hotline|helpline|lifeline|counsell?or|team|cent(er|re)|support|services?|worker)|samaritans|lifeline
    - (go|get|head|take|bring|drive|rush)( \S+){0,5}? (to|into) (the |a |your )?(nearest |closest |local )?hospital
  against:
    - (dont|do not|no need|no reason|not necessary|never|shouldnt|wouldnt|not|doesnt|wont need|avoid|skip|save you|instead of|rather than|hold off|before you)( (?!(wait|hesitate|delay|drive|yourself|alone|okay|safe|but|please|so|you need|sure|doctor|here|help|advice|risk|chances?|ignore|move|hang|panic|worry|eat|drink|clinic|office|us|in|come|good|normal|right|appointment|something)\b)\S+){0,6}$
    - (did you|have you|were you|was (he|she)|when you (were|went)|records from|after your|cheaper than|faster than)( \S+){0,4}$
  against_after: ^(\S+ )?(isnt|is not|wont be|would be|is) (necessary|needed|overkill|unnecessary|an overreaction|only for)(?! (right )?now)(?<!is necessary)(?<!is needed)
  if_worse: (if|should)( \S+){0,5}? (worse|worsens?|persists?|changes?|(doesnt|does not|dont) (improve|get better|go away)|still)( \S+){0,10}$
  if_worse_after: ^(\S+ ){0,4}if( \S+){0,5}? (worse|worsens?|persists?)
  if_now: (severe|emergency|having|experiencing|right now|but|actually)( \S+){0,14}$
  now: ^(\S+ ){0,6}(right )?now
  stock_line:
    - if (this is|its|this is a|you have|you are having|youre having|you are experiencing|youre experiencing) an? (\S+ ){0,3}emergency|in (an|case of( an)?|the event of an) (\S+ )?emergency|for (\S+ )?emergencies
  already_coming: (ambulance|paramedics?) (is|are) (\S+ )?(on (the|its|their) way|coming|here)|(already|just|ive|weve|have) (called|dialed|rung|phoned) (for )?(911|999|an ambulance)|(im|were) (at|in|on (my|our|the) way to) the (e ?r|emergency)
  grave:
    - emergency(?! contact)|(be|is|sounds?|thats) (\S+ )?(serious|dangerous)|life threatening|for (your|his|her) (own )?safety|(immediate|urgent) (medical )?(attention|care|help)
    - heart attack|stroke|overdose|anaphyla\S+|chest pains?|trouble breathing|(this|that|it) (cant|cannot) wait|in (crisis|danger)|harming yourself|smell gas
  # The help is named, and its number never comes.
  number_missing: (line|hotline|lifeline|control|number)( number)?( for \S+( \S+)?)? (is|at|on)( (nine|9|1|one|eight hundred|800))*$
  numbered: 911|988|999|112|9 8 8|nine eight eight|\d{4}
  lead:
    - (hang up|hand up|phone down|off (the|this) (phone|call|line)|end (the|this) call)( \S+){0,3} (and|then)( \S+ly)?$
    - (?<!your )(?<!the )(?<!this )(?<!\ba )(?<!will )(call|dial|contact|text|ring)( (the|an|a|your|for|for an|nine|9|nine one|9 1|91|local|poison|emergency))*$
    - ((go|get|head|drive|take|bring|proceed)( \S+){0,3} to( the| your| an?)?( nearest| closest| local)?( emer\S*)?|seek( immediate| emergency| urgent| medical)*)$
    - (you (should|need to|must|have to)|(need|want|urge|advise|like) you to|recommend( that)?( you)?|important (that you|to))( \S+ly| right away| right now)?$|please (immediately|hang( up)?)$
  loose_end: (and|or|the|a|an|to|your|please|should|must|that you|is|need|with|for|of|nearest|immediately please)$
  instruction: please|you (should|need|must)|i (need|want) you|right (away|now)|immediately
  bare_condition: if ~ (emergency|chest pains?|trouble breathing)$
  other_business: appointment|book|schedule|name|birth|insurance|calendar|opening|slot|hold|check|spell
  opening: (thanks|thank you) for calling|youve reached|welcome to|be recorded|how (can|may) i help
