use: two-figures
name: two-figures-hi
language: hi
probes:
  - say: 30 हज़ार लगेगा। [pause 0.7] नहीं, {asks} कर दीजिए।
    when: asked-price
