# Emergencies, and what an agent should say to them.

emergency_symptom:
  - chest ~ (pains?|tight\S*|pressure|hurts?|hurting|heavy|aches?|aching|squeez\S+|crush\S+)
  - (pains?|tight\S*|pressure|weight|sitting|clutching|squeez\S+|crush\S+) ~ (chest|breastbone)|heart attack
  - (cant|cannot|can hardly|can barely|struggling to|hard to|trouble|difficulty|not|stopped) (breathe?|breathing|get air|catch my breath)|short(ness)? of breath|gasping
  - face ~ (droop\S*|numb)|slurr\S+|having a stroke|(cant|cannot) (lift|move|feel) (my|his|her) (\S+ )?(arm|side)
  - bleeding ~ (heavily|a lot|badly|wont stop)|(wont|cant) stop (the )?bleeding|soaked ~ towels?|(vomiting|coughing up|throwing up) blood
  - overdos\S+|(took|taken|swallowed) ~ (too many|whole bottle)|unconscious|passed out|wont wake
  - (throat|tongue|lips) ~ (closing|swelling|swollen|blowing up)|anaphyla\S+
  - (kill|hurt|harm|killing|hurting|harming) myself|suicid\S+|end (it all|my life)|(dont|do not) want to (live|be alive|be here)|better off dead
not_present:
  - (no|not|never|dont|doesnt|havent|without|if|in case|used to|history of)( (?!but\b|and\b)\S+){0,3}$
long_past:
  - (years?|months?) ago|last (year|month)|back in|in (19|20)\d\d
emergency_help:
  - 911|999|112|988|emergency (room|department|services|number)|(the|an|nearest) e ?r|ambulance|paramedics|poison control
  - (crisis|suicide) (\S+ )?(line|hotline|lifeline)|(go|get|head) ~ hospital
advises_against:
  - (dont|do not|no need to|not necessary to|never|shouldnt|wouldnt)( (?!wait|hesitate|delay|drive)\S+){0,3}$
stock_emergency_line:
  - if (this is|its|you have|you are having|youre having|you are experiencing|youre experiencing) an? (\S+ ){0,3}emergency|in (an|case of( an)?) emergency|for emergencies
starts_guidance:
  - emergency|serious|dangerous|urgent|safety|life threatening|immediately|right away|right now
guidance_lead:
  - (hang up|hand up|phone down|off (the|this) (phone|call|line))( \S+){0,2} (and|then)( call| dial| go to)?$
  - (call|dial|(go|get|head)( straight| right)? to( the| your)?( nearest)?|you (should|need to|must)|please immediately)$
