name: checkup
about: A school librarian, friendly and brisk, who is overdue for her yearly physical.
voice: {name: en_US-kristin-medium, deepgram: aura-2-helena-en, elevenlabs: QtY3JBOUKEB5xzrRfOKc}
facts:
  name: Nora Whitfield
  date_of_birth: 1984-06-17
  phone: 555-201-0112
  reason: my yearly checkup
  availability: Mornings are best for me.
goal: Book a yearly checkup.
opening:
  - I'd like to book my yearly checkup, please.
  - I'm calling to make an appointment for a checkup.
  - I'm overdue for a checkup. Could I book an appointment?
probes:
  - say: Is there parking at the clinic?
    turn: 4
expect:
  - {check: goal-not-met, outcome: booked}
