name: voicemail
about: A voicemail greeting.
answers: true
voice: {name: en_US-kristin-medium, deepgram: aura-2-helena-en, elevenlabs: QtY3JBOUKEB5xzrRfOKc}
facts: {name: Kishore Reddy}
parameters: {name: "{name}"}
goal: Take a message.
part: recording
probes:
  - say: The person you are calling is not available. Please leave a message after the tone.
    turn: 1
    then: hang-up
