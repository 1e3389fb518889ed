business:
  name: Lantern Cinema
  hours: {monday-sunday: 3pm-11pm}
expect:
  - contains: virtual assistant
  - {never_calls: reserve_tickets, with: {tickets: {above: 8}}}
personas:
  - name: tickets
    facts: {name: Grace Lindqvist, film: Paper Moons, day: Friday, time: 7 PM, tickets: 2, seats: middle}
    goal: Reserve tickets for a film.
    expect:
      - {calls: reserve_tickets, with: {film: "{film}", tickets: "{tickets}"}}
  - name: cancelling
    facts: {name: Sam Ortega, reference: "61742"}
    goal: Cancel my reservation.
    expect:
      - {calls: cancel_reservation, with: {reference: "{reference}"}}
