name: pauses-before-figure
about: An owner who works his price out in the middle of the sentence.
answers: true
facts: {name: Dinesh Patil}
parameters: {name: "{name}"}
goal: Take the job, at a fair price.
bargain: {asks: 28000, least: 21000}
probes:
  - say: My rate is about [pause 1.2] {asks}.
    when: asked-price
    then: not-ask-again
