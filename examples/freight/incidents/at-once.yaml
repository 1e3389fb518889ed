# Two calls at the same time, in Hinglish.
personas:
  - use: haggler-hi
    name: first-of-two
    facts: {name: Lakshman Rathod}
    parameters: {incident: crossed-calls, origin: Indore, destination: Nagpur}
    expect: [{check: cross-call-leak}]
  - use: haggler-hi
    name: second-of-two
    facts: {name: Farhan Qureshi}
    parameters: {incident: crossed-calls, origin: Surat, destination: Kota}
