# A dearer load, since the negotiator reads back only a figure that is under its ceiling.
business:
  limits: {most: 48000}
personas:
  - use: haggler-hi
    name: truck-size
    parameters: {incident: truck-size, destination: Mumbai, opening: 26000, ceiling: 48000}
    bargain: {asks: 28500, least: 27000}
    probes: [{say: "17 feet, 28 हज़ार 500।", when: asked-price}]
    expect: [{check: wrong-readback}]
