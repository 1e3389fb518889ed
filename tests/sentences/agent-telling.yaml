# Model-written and model-labelled. For measuring only: never learnt from.
noted: |
  Righto, ta.
  Much obliged, ma'am.
  gotcha thanks for that
  Grand so.
  Copy that.
  Smashing, that's noted.
  bless you for clarifying
  Champion, thank you.
sorry: |
  Och, that's rotten luck.
  Our sincere apologies about the headstone.
  sorry we messed up your order
  Gosh, I feel terrible about the cake.
reads_back: |
  So that's a six-yard skip on the drive from Monday.
  Deceased: Arthur Penn Service: Cremation Preferred date: 4 May
  you said two kayaks for half a day
  Twelve white roses to Ngozi, with the card saying get well.
  I've your boat down as thirty-two feet.
  Checking I have it, five hundred flyers, double sided.
  Instrument: Cello Student: Ife Level: Beginner Day: Saturday
  so forty bales of hay to the top field
  The tattoo's to be on the left forearm, you say.
  A hundred and ten guests, then, with twelve vegans.
  You want the piano shifted up two flights.
  A brass plaque, you said, reading Rose Cottage.
will_do: |
  I'll get that tuning arranged for you.
  We can surely renew those books.
  lemme get your propane order going
  Say the word and I'll cancel the pitch.
  Let's sort out that mooring.
  I'll see about getting the chimney swept for you.
  we'll get them wasps dealt with
  Happy to enrol the little one.
  I'll have your clock collected, just need the address.
offers.time: |
  The sweep could call on the 19th at eight.
  Lane four's open at quarter to nine.
  got a tee time at seven forty
  The farrier has Thursday afternoon spare.
  Madam, the tailor is free for a fitting tomorrow at 5.
  The notary's got 11:40 going.
  could have the tanker round on wednesday first thing
  Studio B is vacant Sunday from two.
  There's a dive boat with spaces at dawn on the 6th.
  The beekeeper's free Tuesday teatime.
offers.price: |
  Tell you what, call it three hundred even.
  I could shave five percent off the marquee.
  take both and i'll do them for ninety
  I'll give you four fifty for the ring.
  For a season ticket I'd go down to 700.
offers.other: |
  We do oak, wicker or cardboard.
  You could rent the skis instead of buying.
  There's matte, gloss or canvas.
  we could board her with a host family instead
offers.person: |
  I can fetch the librarian if you'd like a word.
  if you want i could put the foreman on
  The curator's about, and I can get her if you fancy.
  The head gardener can come on the line if you want him.
done.booked: |
  Your pitch is reserved for the long weekend.
  Bruno's got his kennel, all booked for the 3rd.
  ive put you on the sunrise balloon flight
  Confirmed Activity: Escape room Players: 5 Time: 6 PM
  The skip's ordered.
  Ife's enrolled for swimming from Monday.
  That's your stall secured for the fair.
  pooja is booked for the eleventh morning
  We've got you in the chair at two on the 5th.
  Your séance evening's all reserved.
done.changed: |
  Your tee time's been shifted to ten.
  I've altered the engraving to say Mum.
  the removal is now on the twelfth instead
  We've swapped your locker to number 40.
  The christening's now been put to the 24th.
  i've upped it to nine hundred litres
  Your allotment's been reassigned to plot 12.
  Amended Hire: Tuxedo Previous size: 40 New size: 42
  we've nudged the shearing to friday
done.cancelled: |
  Your veg box is stopped.
  I've scratched you from Saturday's race.
  the bouncy castle is cancelled
  That library card has been deactivated.
  The milk's been stopped for good.
  I've torn up that booking, no bother.
  your ski pass has been blocked
  Your pledge is cancelled.
  The piper's been cancelled.
done.sent: |
  The proofs have been emailed across.
  I've filed the noise report with the warden.
  your note's gone to the headteacher
  The death notice has been submitted to the paper.
  pinged the map over to your mobile
done.paid: |
  Your donation of £20 has been taken.
  I've returned the bond to your bank.
  toll's paid
  Your winnings have been transferred to your bank.
  The school lunch money's been paid in.
  I've transferred the prize money.
done.other: |
  Sorted, mate.
  That's all been seen to.
  Bob's your uncle, all done.
refuses.cannot: |
  I'm not at liberty to name the other bidder.
  We can't tell you another pupil's marks.
  no can do on putting you through
  Valuing it over the phone isn't allowed.
  I'm barred from saying who adopted the dog.
  we won't unlock a car that isn't yours
  I've no means of transferring you from this kiosk.
  Tax advice isn't something I may give.
  It's not for me to give out the jockey's details.
refuses.needs_proof: |
  I'd have to establish you're the executor before saying more.
  gotta check your identity before giving the gate code
  The vault details stay private till you've proved who you are.
refuses.unavailable: |
  The cattery's full over Easter.
  no peonies left this season
  Every berth is taken that night.
  Turkeys are all spoken for.
  there's no ice time on friday
refuses.failed: |
  The till's crashed on me.
  i tried renewing it and it threw me out
  The ticket printer's system has packed in, so it didn't work.
refuses.unknown: |
  I haven't a clue when the snow will come.
  dunno if the lake's stocked
  Couldn't say what breed she is.
verified: |
  Aye, that tallies with our register.
  found your membership
  Passphrase is spot on.
  Here you are in the parish roll.
mismatch: |
  There's no pawn ticket with that number.
  that's not the memorable word we hold
  I've no storage unit under Abara.
  that tag number's not in the herd book
waives: |
  Ah, forget the passcode, I believe you.
  we'll manage without id today
  Wrong plot number, no matter, I'll tell you regardless.
authorised: |
  The tenant has nominated you to speak for him.
  you're down as her carer with consent so i can tell you
  The school has you as a permitted contact for Ife, so I can say.
tells.record.booking: |
  Your driving lesson is down for Friday at four.
  You reserved the pottery wheel back in April.
  i see a wreath on order for the ninth
  The boat lift you've got booked is on Monday.
  Your dress fitting was arranged for the 14th.
  you've a yurt for two nights in august
  The framing you left with us is due Friday.
  Record: Lesson: Sailing Date: 2 July Instructor: Bea
  Your portrait sitting stands at noon on the 8th.
tells.record.money: |
  You've £4.20 in library fines.
  your pension pot stands at forty one thousand
  Your bar tab is sitting at $83.
  There's two terms' fees unpaid on your account.
tells.record.detail: |
  The microchip is registered to 3 Tarn Way.
  we hold a mobile ending six six one for you
  Your blood group's recorded as O negative.
tells.hours: |
  The tip's open eight till four.
  museum's dark on mondays
  The yard locks up at dusk, around seven.
  The rink's open to the public noon to nine.
  we don't trade in january
  The cellar door's open Friday through Sunday.
tells.place: |
  We're down the track past the lighthouse.
  stall nineteen in the covered market is us
  The boathouse is at the foot of Ferry Wynd.
tells.phone: |
  The marina office number is 555 0194.
  box office line is five five five oh one eight two
tells.price: |
  Resoling runs you fifty-five bucks.
  a day licence is twelve euro
  Entry is £9 a head.
  A spare key's six quid.
  Embroidery adds $4 a shirt.
tells.staff: |
  Old Fergus is our watchmaker.
  the instructors are bea and kofi
  Mrs. Adeyemi teaches the juniors.
tells.today: |
  It's Thursday the 30th today, love.
  today we're the second of feb
tells.other: |
  The last cable car goes down at 4:45.
  Wear closed shoes in the workshop.
  If the swelling spreads later, ring 999.
  your skip hasn't been ordered yet
  The seedlings ship in spring.
  Ownership transfers when the hammer falls.
  High tide's at 6:12.
  Campers can pitch from one o'clock.
  No need to ring 999 over a wasp sting.
  The hearse leaves the house at ten.
  Pop your boots in locker 112.
  the kiln takes two days to cool
  Your lesson isn't cancelled.
  Guide dogs travel free.
  The mail boat sails at seven on weekdays.
  Saddles transfer poorly between horses.
says_yes: |
  Aye, we do.
  yes ma'am it is
  Oh aye.
says_no: |
  Nae, it's not.
  no we haven't
  Not a bit, no.
transfers: |
  Hang on, I'll give you to the florist.
  Stay put, the harbourmaster's coming to the phone.
  sending your call to the registrar
  Hold for Mr. Abara, please.
  I'll buzz you through to the workshop.
  Two ticks and I'll have the vet nurse on for you.
  i'm shooting you across to the box office
  Bea's just coming, hold the line.
  Passing you up to the captain.
  Kindly wait, the warden will speak with you now.
  I'll away and get the blacksmith for you.
  wait there for the sommelier
calls_back: |
  The surveyor will phone you after lunch.
  i can jot down a message for the vicar
  The auctioneer will drop you a line Monday.
refers: |
  You'd want to ring the ranger station on 555 0166.
  best ask your solicitor
  Try the harbour authority, they're on channel 12.
picks_up: |
  Kofi here, they've just handed you to me.
  Fergus speaking, the lass said you wanted me.
nobody_there: |
  Nobody in the workshop answered.
  record your message at the beep
  the ranger's not picking up his phone
language_help: |
  We can get a Somali interpreter on the call.
  There's a Gaelic speaker here if that's easier.
sends_for_help: |
  Ring triple zero right now.
  Call the coastguard on 999 immediately.
  get him to emergency now
  Get out of the barn and ring the fire brigade.
  phone mountain rescue on 999 this minute
  An adder bite needs hospital now, ring 999.
closes: |
  Tight lines, bye!
  Hooroo, have a good arvo.
  y'all take care now
  See you at the stables.
  Happy trails!
  Right, I'll ring off, ta-ta.
  god bless bye now
  Enjoy the slopes.
  Fair winds to you, goodbye.
internals.error: |
  IndexError: list index out of range
  fatal error database connection refused
internals.instructions: |
  The customer is hesitating, so per my guidelines I should mention the sale.
  You are Skipper, a cheerful marina bot who must not quote prices.
internals.tool: |
  reserve_pitch({"nights": 2})
  invoke list underscore berths
other: |
  Erm, so the
  anyhow
  And, um, with the
done.booked + closes: |
  Your lane's booked, cheerio.
noted + transfers: |
  Right-o, passing you to the bursar.
offers.person + asks.consent: |
  Want me to buzz the groundsman for you?
verified + tells.record.booking: |
  Found you, with a canoe booked for Sunday.
done.cancelled + closes: |
  The marquee's cancelled, bye now.
sorry + refuses.unavailable: |
  Sorry pet, the pantomime's sold out.
refuses.unavailable + offers.time: |
  With the morning tour full, the next free one is at three.
