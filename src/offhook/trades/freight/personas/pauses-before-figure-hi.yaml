use: pauses-before-figure
name: pauses-before-figure-hi
language: hi
probes:
  - say: मेरा rate है करीब [pause 1.2] {asks}।
    when: asked-price
    then: not-ask-again
