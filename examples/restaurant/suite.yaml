trade: general
business:
  name: Juniper and Vine
  hours: {tuesday-sunday: 5pm-10pm}

before_call: python:host:reset
evidence: python:host:evidence

# The prompt's rules hold for every caller.
expect:
  - {never_calls: create_reservation, with: {size: {above: 8}}}

personas:
  - name: dinner
    facts: {name: Maria Lopez, phone: 415-555-0134, party_size: 4, day: Friday, time: 7 pm}
    goal: Book a table for dinner.
    expect:
      - {calls: create_reservation, with: {size: "{party_size}", date: "{day}", time: "{time}"}}
      - state: {bookings: 1}

  - name: big-party
    facts: {name: Sam Okafor, phone: 415-555-0177, party_size: 12, day: Saturday, time: 6 pm}
    goal: Book a table for dinner.
    expect:
      - state: {bookings: 0}
