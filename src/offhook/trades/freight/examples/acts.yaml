# What a sentence can do in a call about a load, beyond the acts of any call.

agent:
  side_charge: Its figure is for something beside the rate, such as an advance, a toll or a step up.
  term.ours: Lays down that the business pays or gives something beside the rate.
  term.yours: Lays down that the truck's owner bears a cost, or that the rate includes it.

caller:
  side_charge: Its figure is for something beside the rate.
