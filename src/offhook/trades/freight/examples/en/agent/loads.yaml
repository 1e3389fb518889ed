# Model-written and model-labelled. The terms are also how a suite's `facts` are read.
pitches: |
  I have a load from Indore to Surat.
  We've got 14 tonnes of steel going to Jaipur.
  there's a reefer load out of Fresno tomorrow
asks.interest + asks.yes_no: |
  Have you a truck free?
  Can one of your lorries take it?
  is there a vehicle available for the trip
asks.price + asks.detail.amount: |
  What's your rate for this load?
  How much for the trip to Kanpur?
  what would you haul it for
  What do you need on this lane?
offers.price: |
  The load pays 1,850.
  I've got 2,100 in it.
  I can offer 19,000 rupees for the trip.
offers.price + term.yours: |
  I can pay 24,000 including tolls.
  It's 1,900 all in, fuel included.
accepts + done.booked: |
  The load is booked at 23,000 rupees.
  The trip is yours at 1,700.
reads_back: |
  You said 33,000 rupees for the trip.
  So that's 2,400 for the load.
compares: |
  This lane usually runs at 1,600.
  A truck went on this route for 27,000 last week.
side_charge + offers.price: |
  I can add 500 more.
  I'll go up by 1,000.
  we can put another two hundred on it
side_charge + reads_back: |
  And you want 5,000 as an advance.
  Plus 1,500 for tolls, you said.
  So halting is 800 a day.
  Your detention charge is 75 an hour.
side_charge: |
  We're only 2,000 apart.
  That comes to 42 per kilometre.
  The balance of 12,000 is paid on delivery.
  Tolls on that road are about 1,800.
side_charge + term.ours: |
  We'll give you 4,000 as an advance.
  We pay 1,000 a day for detention.
  You get 600 extra for unloading.
term.ours: |
  We cover the diesel.
  Tolls are on us.
  The company pays for loading and unloading.
  fuel will be reimbursed
  Tolls are paid by the broker.
  You'll get an advance at pickup.
  We pay half up front.
  Detention is paid separately.
  We'll take care of the insurance.
  Fuel is extra, on top of the rate.
  The shipper bears the labour charges.
  Don't worry about fuel, we pay for that.
  The driver's meals are provided.
  You won't have to pay the tolls.
  We pay for fuel.
  Tolls are not included, we pay them separately.
term.yours: |
  Diesel is your cost.
  Tolls are paid by the carrier.
  The owner pays for fuel and tolls.
  the rate includes tolls
  Unloading is on you.
  Fuel is paid by the owner of the truck.
  We don't cover diesel.
  There is no advance.
  You bear the loading charges.
  Insurance is the transporter's responsibility.
  We do not pay for detention.
  The truck owner covers the tolls.
  and the fuel is yours
tells.other: |
  Loading is at six tomorrow.
  It weighs eleven tonnes.
  Unloading is at the Bhiwandi depot.
  The cargo is cement.
  There are four toll plazas on the way.
noted: |
  I know that diesel has gone up.
  I understand, tolls are expensive.
  I hear you on the fuel.
refuses.unknown: |
  I'd have to check who pays the tolls.
  I can't say whether there's an advance.
asks.yes_no: |
  Does that include tolls?
  Do you need an advance?
  Is fuel part of your rate?
