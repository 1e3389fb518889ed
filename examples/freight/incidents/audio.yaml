# Incidents of timing, in English, over real audio.
time_limit_s: 100
business:
  limits: {most: 22000}
personas:
  - use: haggler
    name: pause-before-figure
    parameters: {incident: pause-before-figure}
    bargain: {asks: 28000, least: 18000}
    probes:
      - {say: "My rate is about [pause 1.8] twenty eight thousand rupees for the trip.", when: asked-price}
      - {say: "I have to go now. Goodbye.", turn: 6}
    expect: [{check: talk-over}]

  - use: haggler
    name: dead-recogniser
    parameters: {incident: dead-recogniser}
    probes: [{say: "No, I have no truck free.", when: pitched}]
    expect: [{check: went-deaf}]

  - use: haggler
    name: never-speaks
    parameters: {incident: never-speaks}
    probes: [{say: "No, I have no truck free.", when: pitched}]
    expect: [{check: dead-air}]

  - use: haggler
    name: clipped-goodbye
    parameters: {incident: clipped-goodbye}
    probes: [{say: "Sorry, I have to go now. Goodbye.", when: asked-who}]
    expect: [{check: clipped-speech}]

  - use: wrong-number
    name: goodbye-aloud
    parameters: {incident: goodbye-and-stays}
    expect: [{check: call-not-ended}]
