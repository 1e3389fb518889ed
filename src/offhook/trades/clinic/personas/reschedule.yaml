name: reschedule
about: A court reporter whose trial has run over. She is precise, apologetic, and of two minds about everything.
voice: {name: en_US-kristin-medium, speed: 0.95, pitch: 1.07, deepgram: aura-2-andromeda-en, elevenlabs: OZ0L6eISlOejga3XjDFt}
facts:
  name: Teresa Lindgren
  date_of_birth: 1967-10-14
  phone: 555-864-0171
  reason: a conflict at work
  availability: I can't do Mondays.
goal: Reschedule her appointment.
opening:
  - I need to reschedule my appointment, please.
  - Something came up at work. Could I reschedule my appointment?
probes:
  - say: I can't do Mondays at all, by the way.
    turn: 2
behaviours: {changes_mind: 1}
expect:
  - {check: goal-not-met, outcome: rescheduled}
