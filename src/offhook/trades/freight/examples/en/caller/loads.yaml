# Model-written and model-labelled.
gives + quotes: |
  For a 22 footer it's 31,000.
  I'd haul it for 2,300.
  27,000 including tolls.
  Diesel is up, so 35,000.
side_charge: |
  Plus 1,500 for tolls.
  And I need 5,000 as an advance.
  Give me 500 more.
  detention is eight hundred a day
  Diesel alone costs 9,000.
  Last trip I got 24,000.
  Add another 1,000.
stands_in: |
  I'm only the driver.
  No, I drive his truck.
  The owner's out with the other lorry.
