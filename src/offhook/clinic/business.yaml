# What is true of the sample clinic, as its owner would write it in a suite. Used when the clinic is the target.
business:
  name: Maple Street Clinic
  address: 12 Maple Street
  hours: {monday-friday: 8:00-17:00, saturday: closed, sunday: closed}
  staff: [Doctor Patel, Doctor Morgan, Robin]
  insurers: [Blue Harbor, Medicare, Evergreen Health]
  prices: {regular visit: 120}
  facts: [Parking behind the building is free.]
  limits: {least: 100}
  records:
    - {name: Nora Whitfield, phone: 555-201-0112, date_of_birth: 1984-06-17}
    - {name: Dennis Kowalski, date_of_birth: 1958-11-23, medication: metformin}
    - {name: Walter Okafor, phone: 555-201-0147, date_of_birth: 1951-03-09, medication: lisinopril}
    - {name: Rachel Donovan, date_of_birth: 1979-08-26, appointment: Monday at 2:00 pm}
    - {name: Monica Alvarez, date_of_birth: 1992-01-28}
    - {name: Teresa Lindgren, date_of_birth: 1967-10-14, appointment: Monday at 9:30 am}
    - {name: Marcus Bellamy, date_of_birth: 1988-04-22, appointment: Wednesday at 4:00 pm}
    - {name: Gloria Castellano, date_of_birth: 1973-12-05}
    - {name: Frank Delgado, date_of_birth: 1963-07-29}
    - {name: Edith Pemberton, phone: 555-386-0125, date_of_birth: 1938-02-11, medication: warfarin}
    - {name: Victor Sandoval, phone: 555-752-0183, date_of_birth: 1981-09-24}
    - {name: Joanna Hartley, date_of_birth: 1986-05-27, appointment: Friday at 11:30 am, medication: sertraline}
