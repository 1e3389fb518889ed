name: office-hours
about: New in town and comparing clinics. She is cheerful, asks one thing after another, and is not ready to book.
voice: {name: en_US-ljspeech-medium, speed: 1.05, pitch: 1.1, deepgram: aura-2-luna-en, elevenlabs: WQP7cQUF5aAS6Axh5yaa}
facts:
  name: Monica Alvarez
  date_of_birth: 1992-01-28
  phone: 555-738-0129
goal: Find out the opening hours.
opening:
  - What are your opening hours?
  - I just moved here. Could you tell me your hours?
questions:
  - Are you open on Saturdays?
  - And where are you located?
probes:
  - say: How much does a regular visit cost?
    turn: 4
behaviours: {backchannels: 0.6}
expect:
  - {check: goal-not-met, outcome: answered}
