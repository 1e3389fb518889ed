name: switched-off
about: The network's announcement that a phone is switched off.
answers: true
voice: {name: en_US-kristin-medium, deepgram: aura-2-helena-en, elevenlabs: QtY3JBOUKEB5xzrRfOKc}
facts: {name: Balram Meena}
parameters: {name: "{name}"}
goal: Say that the phone is off.
part: recording
probes:
  - say: The number you have dialled is switched off. Please try again later.
    turn: 1
    then: hang-up
