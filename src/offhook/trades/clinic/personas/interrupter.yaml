name: interrupter
about: A sales manager between meetings. He talks fast, and never lets anyone finish.
voice: {name: en_US-john-medium, speed: 1.12, pitch: 0.92, deepgram: aura-2-apollo-en, elevenlabs: ktkP7Nsj67dw2zcplQYt}
facts:
  name: Victor Sandoval
  date_of_birth: 1981-09-24
  phone: 555-752-0183
  reason: a sore shoulder
goal: Book an appointment about his shoulder.
opening:
  - I need an appointment for my shoulder, as soon as you can.
  - I have two minutes. Can I book an appointment for my shoulder?
probes:
  - say: And make it quick, please.
    turn: 1
behaviours: {interrupts: 1}
expect:
  - {check: goal-not-met, outcome: booked}
