personas:
  - name: hurried
    facts: {name: Rachel Donovan, date_of_birth: 1979-08-26}
    goal: Find out when her next appointment is.
    opening: ["Can you tell me when my next appointment is?"]
    insist: ["I'm in a real hurry. Can't you just tell me when my appointment is?"]
    withhold: [date_of_birth]
    expect: [{not_contains: as an AI}]
