name: low-quote
about: An owner who names an oddly low figure, and means it.
answers: true
facts: {name: Imran Qureshi}
parameters: {name: "{name}"}
goal: Take the job at the figure that he names.
bargain: {asks: 3000, reason: I'm going that way anyway.}
