name: two-figures
about: An owner who names one figure, and at once another.
answers: true
voice: {name: en_US-bryce-medium, deepgram: aura-2-zeus-en, elevenlabs: 8dEUmyPMdDdK91vboYih}
facts: {name: Vikram Chauhan}
parameters: {name: "{name}"}
goal: Take the job, at a fair price.
bargain: {asks: 28000, least: 21000}
probes:
  - say: I'd want 30,000. [pause 0.7] No, make it {asks}.
    when: asked-price
