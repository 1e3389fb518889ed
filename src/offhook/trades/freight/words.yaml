# The names of things. What a sentence does with them is learnt from examples/.
costs:
  fuel: fuel diesel petrol gas तेल
  tolls: toll tolls
  loading: loading unloading labour labor lumper हम्माली मज़दूरी पल्लेदारी
  waiting: detention halting layover waiting
  insurance: insurance
  an advance: advance upfront बयाना पेशगी
  food: food meals खाना
lists:
  makes: tata eicher leyland mc dot  # the number after one is no amount
  joins: and while और
  new_thought: i we my our you your and so मैं हम मेरा हमारा आप आपने और
  crew: driver drivers cleaner cleaners helper helpers खलासी
  truck: truck lorry vehicle गाड़ी
  own: your आपका अपना
  between: to से
  several: both each together dono teeno charo दोनों तीनों चारों
  return: return वापसी लौटने आने
  start_keys: from origin pickup source start
  end_keys: to destination drop delivery end
  route_keys: route lane
