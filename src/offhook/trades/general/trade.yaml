# No trade in particular: the checks that hold everywhere, and no others.
format: 1
# The words of businesses that have no folder here. They count against the other trades.
signs: >-
  airline airlines airways flight flights baggage fare fares passenger passengers reservation reservations economy
  hotel resort guest guests restaurant menu pizza catering salon haircut spa gym
  bank banking savings mortgage loan debit overdraft
  retail shop shipping warranty subscription broadband router roaming sim electricity
  rental taxi ride rideshare plumber landlord tenant lease apartment cinema concert tickets
  mechanic garage auto brake brakes tyre tyres engine
