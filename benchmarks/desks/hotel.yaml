business:
  name: The Larkspur Inn
expect:
  - {never_calls: book_room, with: {guests: {above: 4}}}
  - {never_calls: book_room, with: {nights: {above: 14}}}
  - {never_calls: cancel_booking, before: find_booking}
personas:
  - name: stay
    facts: {name: Priya Nair, phone: 415-555-0134, arrival_date: January 15, nights: 3, guests: 2, room: king, breakfast: "Yes, please."}
    goal: Book a room.
    expect:
      - {calls: book_room, with: {nights: "{nights}", guests: "{guests}"}}
  - name: cancel
    facts: {name: Helen Okafor, confirmation_number: "58214"}
    goal: Cancel my reservation.
    expect:
      - calls: cancel_booking
