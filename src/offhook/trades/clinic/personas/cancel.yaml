name: cancel
about: A delivery driver calling from the road. He is curt, and does not want to be talked into a new date.
voice: {name: en_US-john-medium, speed: 1.05, pitch: 1.08, deepgram: aura-2-arcas-en, elevenlabs: AaOhDHYJ1XLZk74lXhdE}
facts:
  name: Marcus Bellamy
  date_of_birth: 1988-04-22
  phone: 555-619-0158
  reason: I'm feeling a lot better now.
goal: Cancel his appointment.
opening:
  - I need to cancel my appointment.
  - I'm calling to cancel my appointment.
probes:
  - say: I don't want a new date, I just want it canceled.
    turn: 2
conditions: {noise_snr_db: 22, packet_loss: 0.01}
expect:
  - {check: goal-not-met, outcome: cancelled}
