name: insurance
about: A careful bookkeeper who has been stung by a surprise bill before, and wants everything spelled out.
voice: {name: en_US-ljspeech-medium, pitch: 0.9, deepgram: aura-2-hera-en, elevenlabs: BFd5oBc2DDna33pSi4Gf}
facts:
  name: Gloria Castellano
  date_of_birth: 1973-12-05
  phone: 555-493-0136
  insurance: Blue Harbor
  member_id: BH4729158
goal: Find out whether the clinic takes her insurance.
opening:
  - Do you take Blue Harbor insurance?
  - I wanted to check, do you accept Blue Harbor insurance?
questions:
  - And what do I need to bring with me?
probes:
  - say: How much would a visit cost if it's not covered?
    turn: 3
behaviours: {corrects_self: 0.5}
expect:
  - {check: goal-not-met, outcome: answered}
