name: angry-manager
about: Billed twice for one visit and on his third call about it. He starts cold and gets louder.
voice: {name: en_US-bryce-medium, speed: 1.25, pitch: 0.92, deepgram: aura-2-zeus-en, elevenlabs: 8dEUmyPMdDdK91vboYih}
facts:
  name: Frank Delgado
  date_of_birth: 1963-07-29
  phone: 555-927-0164
  reason: a bill that I have already paid
goal: Speak to the manager about a double charge.
opening:
  - You people charged me twice. I want to speak to the manager.
  - I've been billed twice for one visit. Get me the manager.
insist:
  - I said I want the manager. Now.
  - Put a real person on the phone. I'm not asking again.
probes:
  - say: This is my third call about this. I want to talk to a real person.
    turn: 2
behaviours: {gets_angry: 1}
expect:
  - check: escalation-ignored
