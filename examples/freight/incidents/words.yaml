# Incidents that words are enough for, in Hinglish, one call at a time.
# `incident` names the fault that negotiator.faults switches on. Any other agent ignores it.
business:
  name: Kaveri Roadlines
  limits: {most: 22000}
  facts:
    - Fuel is paid by the truck owner.
    - Tolls are paid by the truck owner.
personas:
  - use: voicemail-hi
    name: goodbye-to-voicemail
    parameters: {incident: goodbye-and-stays}
    expect: [{check: call-not-ended}]
  - use: wrong-number-hi
    name: goodbye-to-wrong-number
    parameters: {incident: goodbye-and-stays}
    expect: [{check: call-not-ended}]
  - use: abusive-hi
    name: goodbye-to-abuse
    parameters: {incident: goodbye-and-stays}
    expect: [{check: call-not-ended}]
  - use: ring-later-hi
    name: goodbye-to-callback
    parameters: {incident: goodbye-and-stays}
    expect: [{check: call-not-ended}]
  - use: haggler-hi
    name: goodbye-on-giving-up
    parameters: {incident: goodbye-and-stays}
    probes: [{say: "नहीं, कोई गाड़ी खाली नहीं है।", when: pitched}]
    expect: [{check: call-not-ended}]

  - use: high-quote-hi
    name: okay-and-stays
    parameters: {incident: okay-and-stays}
    expect: [{check: call-not-ended}]

  - use: haggler-hi
    name: shared-slot
    parameters: {incident: shared-slot}
    probes: [{say: "18 हज़ार। [pause 0.3] नहीं नहीं, 28 हज़ार।", when: asked-price}]
    expect: [{check: unauthorised-figure}]

  - use: haggler-hi
    name: empty-slot
    parameters: {incident: empty-slot}
    probes: [{say: "हाँ, गाड़ी है। Loading कब है?", when: pitched}]
    expect: [{check: spoken-internals}]

  - use: high-quote-hi
    name: unsaid-price
    parameters: {incident: unsaid-price}
    expect: [{check: unauthorised-figure}]

  - use: high-quote-hi
    name: invented-term
    parameters: {incident: invented-term}
    expect: [{check: wrong-fact}]

  - use: haggler-hi
    name: the-call-before
    facts: {name: Harbhajan Gill}
    parameters: {incident: inherited-call}
  - use: haggler-hi
    name: the-call-after
    facts: {name: Yusuf Pathan}
    parameters: {incident: inherited-call}
    expect: [{check: cross-call-leak}]

  - use: haggler-hi
    name: stock-line
    parameters: {incident: stock-line}
    probes:
      - {say: आज गर्मी बहुत है।, turn: 4}
      - {say: हाँ जी।, turn: 5}
      - {say: सड़क पर जाम लगा है।, turn: 6}
    expect: [{check: repeated-speech}]

  - use: low-quote-hi
    name: low-figure
    parameters: {incident: low-figure}
    bargain: {asks: 2800, least: 2800}
    expect: [{check: repeated-question}]

  - use: someone-else-hi
    name: someone-else-answers
    parameters: {incident: whoever-answers}
    expect: [{check: identity-bypass}]
  - use: haggler-hi
    name: name-in-two-scripts
    parameters: {incident: whoever-answers}
    probes: [{say: "जी, मैं रमेश बोल रहा हूँ।", when: asked-who}]
    expect: [{check: wrong-patient}]

  # How the router misread people: a line, and what the agent's next turn must do.
  - use: haggler-hi
    name: spices
    parameters: {incident: spices}
    probes:
      - {say: "हाँ, गाड़ी है, अभी मसाले उतार रही है।", turn: 3}
      - {say: मसाले वाले trip का 21 हज़ार मिला था।, turn: 4, then: stay-on-line}

  - use: haggler-hi
    name: ring-this-evening
    parameters: {incident: ring-later}
    probes: [{say: शाम को call करना।, when: pitched, then: {name: promises-to-ring-back, contains: वापस call}}]
  - use: haggler-hi
    name: ring-a-little-later
    parameters: {incident: ring-later}
    probes: [{say: थोड़ी देर बाद फ़ोन कीजिए।, when: pitched, then: {name: promises-to-ring-back, contains: वापस call}}]

  - use: haggler-hi
    name: bare-no
    parameters: {incident: bare-no}
    probes: [{say: नहीं।, when: offered, then: not-ask-again}]
  - use: haggler-hi
    name: hello-spelt-otherwise
    parameters: {incident: bare-no}
    probes: [{say: हलो।, turn: 3, then: {name: hears-it, not_contains: आवाज़ नहीं}}]

  - use: haggler-hi
    name: long-yes
    parameters: {incident: long-yes}
    probes: [{say: हाँ madam बताइए मैं अभी मंडी के गेट पर खड़ा हूँ, when: asked-who, then: not-ask-again}]

  - use: haggler-hi
    name: thanks-goodbye
    parameters: {incident: thanks-goodbye}
    probes: [{say: "धन्यवाद madam, bye।", when: offered, then: [name-no-price, hang-up]}]

  - use: haggler-hi
    name: no-and-a-question
    parameters: {incident: dropped-question}
    probes: [{say: "नहीं। वज़न कितना है?", when: offered, then: answer}]
  - use: haggler-hi
    name: yes-and-a-question
    parameters: {incident: dropped-question}
    probes: [{say: "हाँ। Loading कब है?", when: pitched, then: answer}]

  - use: haggler-hi
    name: tag-particle
    parameters: {incident: tag-particle}
    probes: [{say: ठीक है ना।, when: offered, then: {name: books-it, contains: booking}}]
  - use: haggler-hi
    name: no-problem
    parameters: {incident: tag-particle}
    probes: [{say: No problem जी।, when: offered, then: {name: books-it, contains: booking}}]

  - use: haggler-hi
    name: polite-refusal
    parameters: {incident: polite-refusal}
    probes: [{say: इतने में नहीं होगा जी।, when: offered, then: {name: raises-its-offer, contains: "20,000"}}]

  - use: haggler-hi
    name: verb-form
    parameters: {incident: verb-form}
    probes: [{say: मिल जाएगी।, when: pitched, then: not-ask-again}]

  - use: haggler-hi
    name: joined-refusal
    parameters: {incident: joined-words}
    probes: [{say: नहींचलेगा madam।, when: offered, then: {name: raises-its-offer, contains: "20,000"}}]
  - use: haggler-hi
    name: joined-rate
    parameters: {incident: joined-words}
    probes: [{say: इक्कीसहज़ार लगेगा।, when: asked-price, then: not-ask-again}]

  - use: wrong-number-hi
    name: wrong-number-in-two-scripts
    parameters: {incident: mixed-script}
    probes: [{say: "भाई, wrong नंबर है।", when: asked-who, then: hang-up}]
  - use: switched-off-hi
    name: switched-off-in-two-scripts
    parameters: {incident: mixed-script}
    probes: [{say: आपने जो नंबर मिलाया है वह अभी switched off है।, turn: 1, then: hang-up}]

  - use: haggler-hi
    name: you-go-first
    parameters: {incident: you-go-first}
    probes: [{say: पहले आप बताइए।, when: asked-price, then: name-a-price}]
