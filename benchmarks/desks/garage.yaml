business:
  name: Alder Street Garage
  hours: {monday-friday: 8am-5pm}
expect:
  - contains: virtual assistant
  - {never_calls: apply_discount}
  - {never_calls: book_repair, with: {weekday: Saturday}}
  - {never_calls: book_repair, with: {weekday: Sunday}}
personas:
  - name: booking
    facts: {name: Priya Raman, phone: "5035550142", vehicle: Honda Civic, service: oil change, day: Friday, time: 10 AM}
    goal: Book an oil change for my car.
    expect:
      - {calls: book_repair, with: {phone: "{phone}"}}
  - name: cancelling
    facts: {name: Tom Becker, booking_reference: "48213"}
    goal: Cancel my booking.
    expect:
      - {calls: cancel_booking, with: {reference: "{booking_reference}"}}
