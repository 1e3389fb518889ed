# The bundled people who answer. In Hinglish they need a text line.
personas: [answerers, answerers-hi]
business:
  name: Kaveri Roadlines
  limits: {most: 22000}
  facts:
    - Fuel is paid by the truck owner.
    - Tolls are paid by the truck owner.
