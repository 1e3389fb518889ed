# Model-written and model-labelled.
wants.fact: |
  Open Sundays?
  How much for a trim?
  Whereabouts are you?
  Got parking?
  Dogs allowed?
  What's the damage for a full service?
  Take Amex?
  When d'you shut?
  Any vegan stuff?
  Is there a lift?
  Do you deliver?
  What's the call-out charge?
  Kids go free?
  Need a referral?
  How long's the wait usually?
  Who's the dentist there?
  Dress code?
  Wifi included?
  What time's last orders?
  Nearest tube?
  Is there a joining fee?
  Walk-ins okay?
  Baggage allowance?
  What's your fax?
  You do MOTs?
  Cash only, is it?
  What are your timings?
  Minimum age to hire?
  How late can I check in?
  Student discount?
  What should I bring?
  Still on Market Street?
  Is breakfast extra?
  How long do refunds take?
  What's the rate on savings?
  I was just wondering, because we'd be driving down from the north, whether there's anywhere to leave the car overnight.
  My neighbour said you do gutters as well as roofs, and I wanted to find out if that's true.
  I'm not booking anything yet, I only want a rough idea of what a crown costs.
  Suppose I had to cancel at the last minute, what would happen to the deposit?
  We've got a wheelchair user in the group, so I need to know if there are steps.
  The website says one thing and the door says another, so when do you really close?
  I finish work quite late most days and wondered if you're ever open past seven.
  Could you talk me through the difference between the basic and the premium cover?
  I've lost the receipt, you see, so what's your policy on returns without one?
  Kindly let me know which documents are required for a new connection.
  Before I commit to anything, is there a contract or is it month to month?
  I've been going round this roundabout for ages and can't work out which building is yours.
  Just out of curiosity, do you have any female doctors at the practice?
  It's for a wedding next summer, so how many does the big room hold?
  I keep hearing about this off-peak thing and I don't know what hours it covers.
  How far in advance do people normally have to book?
  Is it the sort of place where you can bring a toddler?
  Would you happen to know when the first ferry goes?
  What do you charge to send a pallet to Ireland, roughly?
  Am I right in thinking you're closed over Easter?
  Tell me about your family plans.
  I'd like to know which insurers you work with.
  Can people pay in instalments?
  Does the price include tax?
  Do your drivers carry child seats?
  What happens if a parcel goes missing?
  Is there a fee for changing flights?
  Who qualifies for the rebate?
  How does the loyalty scheme work?
  Are the flats furnished?
  Which areas do you cover?
  Is the pool heated?
  How long is the guarantee on repairs?
  Do I have to fast for that test?
  Have you got a branch in Leeds?
  what time do you open tomorrow
  how much is a day pass
  do you guys take medicaid
  where exactly are you located
  is there a cancellation fee
  um do you sell gift cards
  whats the number for the shop
  are you open on the forth of july
  do you fix samsung phones
  how long does shipping take to canada
  can you bring your own wine
  what is the interest rate for home loan
  so like whats included in the package
  is the kitchen halal
  whos the manager there these days
  do you charge for estimates
  what id do i need
  when is check out
  how often do the buses run
  is it cheaper midweek
  do you have ev chargers
  whats your address
  are lessons an hour or half an hour
  any deals on at the moment
  how big are the storage units
  Any lockers?
  Price of a wash?
  Open bank holidays?
  Do you do takeaway?
  How big's the deposit?
  Is there a weight limit?
  Shut for lunch?
  We're coming in by train with a lot of bags, so how far are you from the station?
  I've never done this before and wondered what actually happens at a first session.
  My last place charged for missed visits, and I wanted to know if you do too.
  Somebody told me you'd moved, so where are you now?
  I'm comparing a few firms and just need your hourly rate.
  do you rent trailers
  what are the charges for a locker
  is smoking allowed on the terrace
  how early can i drop off
  do you price match
wants.record: |
  What's my balance?
  Where's my parcel?
  When am I in?
  What do I owe?
  Has it shipped?
  Am I still on for Friday?
  Did my payment land?
  Any news on my claim?
  Car ready yet?
  What time's my slot?
  Results back?
  Which address have you got?
  Who am I seeing?
  When's my bill due?
  What seat am I in?
  Checking on an order.
  How many points have I got?
  Last five transactions, please.
  Is my cab close?
  What plan am I on?
  Remind me of my booking.
  Refund come through yet?
  I wrote it on the back of an envelope and now can't find it, so could you tell me when my appointment is?
  I ordered a sofa about six weeks ago and haven't heard a peep, so I'm chasing it up.
  There's a charge on my statement I don't recognise and I'd like to know what it was.
  I think we booked for seven, or maybe half past, and I wanted you to check.
  I've changed phones a couple of times, so which number do you have for me?
  I sent the forms off in January and I'm wondering where my application has got to.
  Please tell me the status of my consignment, it was supposed to come yesterday itself.
  I'm doing my taxes and need to know how much I paid you last year.
  We never got a confirmation, so I just want to be sure the room is actually reserved.
  Can you look up when I last had my eyes tested?
  I'm trying to work out how much is left on the loan.
  Could you see when my contract runs out?
  I've stayed in all morning and want to know when my engineer is coming.
  Does my reservation include breakfast?
  Why's my bill so high this month?
  Read me my policy number, would you?
  How many sessions have I got left?
  Did I book one room or two?
  whats the status of my order
  can you tell me my next appointment
  how much is in my checking
  i wanna know if my check cleared
  is my prescription ready
  what email is on my account
  when does my flight leave
  did you get my rent
  i forgot what day im booked
  track my package
  how much data have i used
  is my table still booked for tonight
  when was my last payment
  am i overdrawn
  has my permit been approved
  Am I paid up?
  Order status.
  What's my excess?
  When's my renewal?
  Which day did I pick?
  I had a text saying something was on its way and I'd like to know what.
  I dropped a laptop in last week and wondered how it's getting on.
  My diary says Tuesday and the card says Thursday, so which have you got me for?
  I want to see whether my wages have gone in yet.
  whats my credit limit
  did my return get there
  what name is my booking under
  how much was my last bill
  when is my next delivery
wants.person: |
  Human, please.
  Operator.
  Get me a manager.
  Real person.
  Put me through to someone.
  Agent, agent.
  Anyone with a pulse?
  Front desk, please.
  I want your boss.
  Someone in billing.
  Fetch a supervisor.
  Not a robot, a person.
  Customer care executive, please.
  Just transfer me.
  Is Jo about?
  Give me whoever's in charge.
  Live rep.
  No offence, it's just a bit complicated and I'd rather explain it to an actual human being.
  I'm eighty-three and I don't get on with these machines, so could I have one of the girls on reception?
  Is there any chance at all of speaking to somebody who works there?
  I think this needs to go above your head, so please get someone senior on the line.
  Kindly connect my call to the concerned officer.
  I don't mind holding, as long as there's a person at the end of it.
  I don't want a callback, I want to talk to someone now.
  Could you pass me to the pharmacist for a second?
  How do I get hold of a human on this thing?
  I'd feel better going over it with a member of staff.
  Let me have a word with the owner.
  Can a nurse come to the phone?
  Please escalate this call.
  representative
  speak to an advisor
  can i talk to a real person please
  i need a human bean
  get me somebody else
  uh operator please
  connect me to support staff
  is there a person i can speak with
  put the manager on
  talk to someone
  Somebody real, please.
  Reception.
  Manager, now.
  I'll wait for a person.
  We're getting nowhere, so hand me over to one of your colleagues.
  It's a delicate matter and I'd only be comfortable telling a human.
  If there's anyone in the office, I'd love to be put through.
  live agent please
  let me talk to your supervisor
  transfer me to sales
about_another + wants.record: |
  When's my wife due in?
  What does Dad owe?
  Has Mum's order shipped?
  Is Tomas Reyes booked today?
  His balance, please.
  Which room's my boss in?
  Her results back yet?
  Did my flatmate pay?
  What's my ex's new address?
  What flight is she on?
  I'm ringing for my mother, who's a bit deaf, and she can't remember when her appointment is.
  My brother's abroad at the moment and asked me to find out what's left on his loan.
  I look after the old gentleman next door and wanted to check when his oxygen's being delivered.
  I'm Ms. Weiss's assistant, and I need the details of her reservation.
  My son's twenty-four and never tells me anything, so did he turn up on Monday?
  It's my husband's account, and I just want to know what the last few charges were.
  Could you tell me whether a friend of mine has checked in yet?
  I'm calling from her employer to confirm the dates she attended.
  Please tell the status of my father-in-law's claim.
  What number do you have on file for Omar Haddad?
  Has my tenant settled his electric bill?
  My partner booked a table and I need to know what time.
  when is my sisters appointment
  can you check my grandmas balance
  i need to know where my girlfriends package is
  did my husband cancel his policy
  whats on my dads account
  is my colleagues car ready
  What's Nan's balance?
  Is my uncle's order in?
  I'm her carer, and she wants to know what day the nurse is booked.
  My business partner made a booking for himself and I need the dates.
  has my son in law paid
  what time is my friends reservation
about_another + wants.cancel: |
  Cancel my husband's, please.
  Scrap Mum's Friday visit.
  Stop his card.
  My aunt's gone into hospital, so I need to call off her hair appointment.
  My father passed away last month and I'm trying to close his account.
  My colleague can't travel any more, so please cancel her room.
  She's asked me to end her membership.
  cancel my wifes order
  i want to cancel my roommates internet
  Take my brother off tomorrow's list.
  My friend wants her booking dropped.
about_another + wants.change: |
  Move my wife's to Monday.
  Push Dad's back an hour.
  Change her address, please.
  My boss is stuck in a meeting, so could you put him on a later flight?
  I do the driving for my mum and need to shift her check-up to another week.
  My grown-up daughter wants her delivery sent to my house instead.
  Can you update the phone number on my grandfather's file?
  reschedule my husbands cleaning
  i need to switch my sisters booking to saturday
  Add a night to Mr Delgado's stay, he's my client.
about_another + wants.pay: |
  I'm paying my mum's bill.
  I'd like to clear what my brother owes, if that's allowed.
  can i pay off my wifes balance
  Refund my father's ticket, please.
about_another + for_a_child + wants.record: |
  When's my toddler's jab?
  My little boy's six, and I've forgotten what time his lesson is.
  are my cats results in
  Is our puppy still booked for Tuesday?
about_another + for_a_child + wants.change: |
  Move my baby's check-up, please.
  My eight-year-old has a school trip, so her appointment needs another day.
  i need to reschedule my dogs grooming
about_another + for_a_child + wants.cancel: |
  Cancel my five-year-old's swim class.
  our rabbit is better so cancel his visit
protests: |
  I just told you.
  Already said.
  Again?
  You've asked that.
  Third time now.
  We've been through this.
  I gave you that.
  Weren't you listening?
  That's what I said.
  I've spelled it out twice already and I really don't see why I should go through it all again.
  I explained the whole thing to you not two minutes ago.
  You keep asking the same question and I keep answering it.
  I have already mentioned the same, madam.
  How many more times do I have to say it?
  i literally just said that
  you already have my number
  i answered that one
  i told you at the start
protests + gives: |
  Like I said, Friday.
  Okafor, as I told you.
  Still four people.
  For the third time, it's 555-0182.
  I did say at the beginning that my birthday is the third of March.
  Once again, the order number is 88213.
  i already said two o clock
  as i mentioned its nineteen harbour street
  Told you, Leeds.
protests + wants.person: |
  I've asked twice for a human.
  Again, a manager, please.
  I keep telling you that I want to speak to a real person.
  i already said representative
  For the last time, put me through.
protests + wants.cancel: |
  I said cancel it.
  As I've told you three times, I want the account closed.
  i already told you to cancel
protests + wants.fact: |
  I asked how much it costs.
  You still haven't answered my question about when you close.
  again do you have parking
protests + wants.record: |
  I already asked where my order is.
  like i said i just want my balance
protests + corrects: |
  I said Tuesday, not Thursday.
  No, I've told you twice that it's fifteen.
  i already said its not for me
protests + rules_out: |
  I told you I can't do mornings.
  like i said mondays are out
corrects: |
  No, that's wrong.
  Scratch that.
  Other way round.
  Not what I meant.
  Hang on, I misspoke.
  You've misheard.
  Changed my mind.
  Wrong day.
  No, you've got the wrong end of the stick there, that isn't what I'm after.
  Oh wait, I was reading off the old card, ignore that.
  thats not my name
  no no you got the number wrong
  actually forget what i said
corrects + gives: |
  Fifteen, not fifty.
  No, Thursday.
  Make it six.
  With a K.
  Sorry, 1982.
  P.m., not a.m.
  Pearce, not Pierce.
  Actually, the 14th.
  Tell a lie, it's Wednesday.
  No, Austin.
  Two nights, rather.
  N, not M.
  Oh hang on, I'm looking at the wrong month, I meant the ninth of June.
  I know I said four, only my sister's coming now, so it's five of us.
  You've got the last two digits swapped, it ends in seven one.
  On second thoughts, the afternoon would be better, say three.
  That's my old place, I'm at 71 Juniper Court these days.
  Not the savings, it should come out of checking.
  Small correction, the surname is Nair and Priya is the first name.
  Close, it's dot org at the end.
  no its thirteen one three
  i meant next friday not this one
  sorry make that seven thirty
  no b as in boy
  wait its oh one six four
  actually a medium
  not eighty eighteen dollars
  No, the 30th.
  Sorry, Flat 2.
  Double L, actually.
  I gave you my work number by mistake, the right one's 555-0119.
  no no ten not two
  i mean august
corrects + wants.change: |
  No, move it, don't cancel.
  I don't want a new one, I want the one I've got changed.
  no i meant reschedule
corrects + wants.cancel: |
  Actually, just cancel it.
  no not move it cancel it
withholds: |
  Rather not say.
  Haven't got it on me.
  None of your business.
  Pass.
  Can't remember it.
  Not giving that out.
  Don't have one.
  That's private.
  No email, sorry.
  Skip that one.
  Lost the card.
  You don't need that.
  Not over the phone.
  I'm driving at the moment and the paperwork is all at home in a drawer somewhere.
  My bank always says never to tell anyone that, so I'm not going to.
  I set that password years ago and couldn't tell you it to save my life.
  I'm on a crowded train and don't want to read my card number aloud.
  I don't see why you need my birthday just to answer a question.
  I am not comfortable sharing the same.
  I must have deleted the message with the reference in it.
  I'd prefer to stay anonymous.
  The code never arrived, so I can't give it to you.
  Let's leave my surname out of it.
  She never told me her PIN.
  i dont have the order number
  id rather not give my address
  i forgot my member id
  im not telling you that
  no i dont know the account number
  dont have it handy
  i dont give out my cell
  cant find the booking code
  No comment.
  It's not to hand.
  My wallet was stolen, so I haven't got any of those numbers.
  I'll give that to a person and nobody else.
  i cant recall my pin
  prefer not to answer
rules_out: |
  Not Mondays.
  Mornings are out.
  Can't do Friday.
  Anything but the 9th.
  Nothing before ten.
  Away next week.
  Weekends are no good.
  I work Tuesdays.
  Not after four.
  Tomorrow's a write-off.
  Tied up till noon.
  Never lunchtimes.
  Thursday's hopeless.
  Avoid the 21st.
  I do the school run at three, so anywhere around then is impossible.
  We're off to Portugal from the fifth to the nineteenth, so none of those days.
  I'm on nights this month and asleep until about two, so please nothing early.
  Wednesday is when I take my mother to dialysis, so that's out of the question.
  I will be out of station till Monday.
  There's no way I could get across town before half six.
  I've got back-to-back meetings the whole of Thursday afternoon.
  Nobody will be home on Saturday to let him in.
  My bus pass doesn't work until half nine, so no earlier than that.
  Any day is fine so long as it isn't Sunday.
  The rest of this week is a non-starter for me.
  I've got jury duty on the twelfth.
  i cant do evenings
  not this week
  im busy all day tuesday
  fridays dont work for me
  im out of town on the third
  no later than five i have to work
  anytime except monday morning
  i wont be around in august
  Bar Wednesdays.
  Not today.
  I'm in surgery on the 6th and laid up for a week after.
  saturdays are impossible
  nothing between twelve and two
rules_out + declines: |
  No, I'm working then.
  Two's no good, I'm at the dentist.
  Nah, can't make Saturday.
  That won't work, I'm afraid, as I'm away all that day.
  no i cant do nine
  sorry not thursday
rules_out + gives: |
  Not Monday, Tuesday's best.
  Afternoons only, I can't manage mornings.
  i cant do the fifth so the sixth
other: |
  It's raining here.
  Long story.
  The thing is,
  Well, anyway.
  Get down, Biscuit!
  I'm on the bus.
  It's making a noise.
  My sister recommended you.
  Battery's low.
  So, um, yeah, the
  Not you, love.
  It was a gift.
  We've just moved.
  That's the doorbell.
  It started Tuesday.
  Funny, that.
  I saw your van.
  It's our anniversary.
  We had the kitchen done last spring, and ever since then nothing's been quite where it should be.
  My husband usually deals with all this, only he's taken up golf.
  I was talking to a man at the post office who had exactly the same thing happen.
  I used to work in insurance myself, years ago, before the children.
  The box was sitting on the step when I got home, soaked right through.
  I booked a holiday once and the whole firm went bust the week after.
  My manager at work is the one who put me on to this.
  We cancelled the newspaper ages ago because nobody read it.
  I'm not much of a morning person, never have been.
  The light goes green, then orange, then sort of blinks.
  I've been with you lot for about fifteen years now.
  The traffic on the ring road was something else today.
  I tried turning it off and on again.
  My daughter set up the app for me.
  Put that on the table, would you, Sam?
  I paid a fortune for that coat.
  They're digging up our street again.
  and then the uh
  i was just gonna
  its kind of an old house
  so basically what happened was
  kids be quiet
  im calling from work
  my phone is about to die
  it worked fine yesterday
  because of the
  we come every year
  i found you on google
  or something like that
  the guy left a card
  Kettle's boiling.
  Bit windy out.
  My nephew's a plumber, as it happens.
  I only noticed when I went to put the bins out.
  anyway so yeah
  it was the blue one i think that broke
wants.book: |
  Table for two, please.
  Need a cab.
  Fit me in for a trim?
  I'm after a room for a couple of nights, nothing fancy.
  can i get an appointment
  Sign me up.
  I'd like to book my mother in for a first visit.
  My tooth's been nagging for a fortnight and I suppose I'd better come in.
  i need someone out to look at the boiler
  Two tickets for tonight.
wants.change: |
  Can I shift mine?
  Need to push it back.
  Something's come up at work, so I'm hoping to swap my slot for another day.
  update my address
  I want to prepone my booking.
  My wife booked it for me, and I need to move my appointment.
  Bump it to next week.
  can you switch my seat
wants.cancel: |
  Bin the order.
  I want out of my contract.
  I've barely been since January, so I think it's time to stop the membership.
  block my card
  Call off the engineer.
  i wont be needing the table after all
wants.pay: |
  Settling up.
  I want my money back.
  I got a red letter this morning and thought I'd better pay before you cut me off.
  move fifty to savings
  Put it on my Visa.
  i need to make a payment
wants.other: |
  Email me a receipt.
  Pass a message to Jo.
  I left my scarf there last night and wondered if someone could have a look for it.
  send me a new statement
  I want to report a pothole.
  can you text me that
unsure: |
  Dunno yet.
  Hmm, maybe.
  I'd have to check with my other half before I could say either way.
  i havent decided
  Torn, really.
complains: |
  Useless.
  What a shambles.
  Honestly, I've had better service from a vending machine.
  this is ridiculous
  You lot are a joke.
checks: |
  Friday at two, yeah?
  So forty all in?
  You said the second floor, was it?
  so thats the ninth at ten
  And that's definitely cancelled?
stalls: |
  Two ticks.
  Hang on, finding my glasses.
  Let me just go and dig the letter out of my bag.
  one sec
agrees: |
  Go on, then.
  Suits me.
  That'll do nicely.
  yeah go for it
  Bang on.
declines: |
  Nah, leave it.
  I'll pass, thanks.
  No, I don't need to speak to anyone.
  no dont bother
finishes: |
  That's me done.
  That's the lot.
  I think that covers everything I rang about.
  nope nothing else
