cardinals:
  {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
   twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
ordinals:
  {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
   eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
   eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}
scales: {hundred: 100, thousand: 1000, lakh: 100000, million: 1000000}
repeats: {double: 2, triple: 3}
zero_letters: {oh: 0, o: 0}
# After a number: it is a size, a weight, a distance or a count, and no part of an amount beside it.
measure:
  - feet|foot|ft|footer|tons?|tonnes?|tonner|mt|kg|kgs|kilos?|kilograms?|quintals?|lbs|km|kms|kilomet(er|re)s?|miles?|lit(er|re)s?|wheels?|wheelers?|tyres?|tires?|axles?
  - trucks?|vehicles?|trips?|loads?|pallets?|boxes|bags?|cartons?|stops?|drops?|days?|weeks?|months?|years?|hours?|minutes?|oclock|am|pm|percent|people

months:
  {january: 1, february: 2, march: 3, april: 4, may: 5, june: 6, july: 7, august: 8, september: 9, october: 10,
   november: 11, december: 12, jan: 1, feb: 2, mar: 3, apr: 4, jun: 6, jul: 7, aug: 8, sep: 9, sept: 9, oct: 10,
   nov: 11, dec: 12}
month_or_word: may|march
weekdays: {monday: 0, tuesday: 1, wednesday: 2, thursday: 3, friday: 4, saturday: 5, sunday: 6}

clock_word: am|pm|oclock
noon: noon|midday
leads_to_time:
  - at|or|from|until|till|by|around|after|before|monday|tuesday|wednesday|thursday|friday|saturday|sunday
counted_thing:
  - (more|days?|weeks?|months?|years?|hours?|minutes?|people|dollars|milligrams?|mg|times|of|moment|(an?|per|each) (day|night|week|month|year|person|head)|\S+ (street|road|avenue|lane|way))
before_noon: "(oclock )?(am|in the morning)"
after_noon: "(oclock )?(pm|in the (afternoon|evening)|at night|tonight)"
