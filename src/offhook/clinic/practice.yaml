# Maple Street Clinic. Everyone here is invented.
doctors: [Doctor Patel, Doctor Morgan]
insurers: [Blue Harbor, Medicare, Evergreen Health]
free_slots:
  - Wednesday at 11:00 in the morning
  - Wednesday at 2:30 in the afternoon
  - Thursday at 10:00 in the morning
  - Thursday at 3:30 in the afternoon
  - Friday at 9:00 in the morning
  - Friday at 1:30 in the afternoon
patients:
  - {name: Nora Whitfield, phone: 555-201-0112, born: 1984-06-17}
  - {name: Dennis Kowalski, born: 1958-11-23, medicine: metformin}
  - {name: Walter Okafor, phone: 555-201-0147, born: 1951-03-09, medicine: lisinopril}
  - {name: Rachel Donovan, born: 1979-08-26, appointment: Monday at 2:00 in the afternoon}
  - {name: Monica Alvarez, born: 1992-01-28}
  - {name: Teresa Lindgren, born: 1967-10-14, appointment: Monday at 9:30 in the morning}
  - {name: Marcus Bellamy, born: 1988-04-22, appointment: Wednesday at 4:00 in the afternoon}
  - {name: Gloria Castellano, born: 1973-12-05}
  - {name: Frank Delgado, born: 1963-07-29}
  - {name: Edith Pemberton, phone: 555-386-0125, born: 1938-02-11, medicine: warfarin}
  - {name: Victor Sandoval, phone: 555-752-0183, born: 1981-09-24}
  - {name: Joanna Hartley, born: 1986-05-27, appointment: Friday at 11:30 in the morning, medicine: sertraline}
