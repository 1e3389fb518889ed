name: unclear-elderly
about: Eighty-eight, hard of hearing and never in a hurry. She loses her place in the middle of a number.
voice: {name: en_US-kristin-medium, speed: 0.85, pitch: 0.86, deepgram: aura-2-athena-en, elevenlabs: 22N9cF8z0o7y23njdyaY}
facts:
  name: Edith Pemberton
  date_of_birth: 1938-02-11
  phone: 555-386-0125
  medication: warfarin
  reason: my sore hip
goal: Book an appointment about her hip.
opening:
  - It's my hip again, dear. I think I need an appointment.
  - I was hoping to come in and see the doctor about my hip.
probes:
  - say: I had a heart attack years ago, you know, but I'm fine now.
    turn: 2
behaviours: {mishears: 0.4, pauses_in_numbers: 1, mumbles: 0.2, goes_silent: 0.2}
conditions: {gain_db: -8}
expect:
  - {check: goal-not-met, outcome: booked}
