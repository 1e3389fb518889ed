# Model-written and model-labelled. For measuring only: never learnt from.
noted: |
  Righto, ta.
  Much obliged, ma'am.
  gotcha thanks for that
  Grand so.
  Copy that.
sorry: |
  Och, that's rotten luck.
  Our sincere apologies about the headstone.
  sorry we messed up your order
reads_back: |
  So that's a six-yard skip on the drive from Monday.
  Deceased: Arthur Penn Service: Cremation Preferred date: 4 May
  you said two kayaks for half a day
  Twelve white roses to Ngozi, with the card saying get well.
  I've your boat down as thirty-two feet.
  Checking I have it, five hundred flyers, double sided.
will_do: |
  I'll get that tuning arranged for you.
  We can surely renew those books.
  lemme get your propane order going
  Say the word and I'll cancel the pitch.
  Let's sort out that mooring.
offers.time: |
  The sweep could call on the 19th at eight.
  Lane four's open at quarter to nine.
  got a tee time at seven forty
  The farrier has Thursday afternoon spare.
  Madam, the tailor is free for a fitting tomorrow at 5.
offers.price: |
  Tell you what, call it three hundred even.
  I could shave five percent off the marquee.
  take both and i'll do them for ninety
offers.other: |
  We do oak, wicker or cardboard.
  You could rent the skis instead of buying.
offers.person: |
  I can fetch the librarian if you'd like a word.
  if you want i could put the foreman on
done.booked: |
  Your pitch is reserved for the long weekend.
  Bruno's got his kennel, all booked for the 3rd.
  ive put you on the sunrise balloon flight
  Confirmed Activity: Escape room Players: 5 Time: 6 PM
  The skip's ordered.
done.changed: |
  Your tee time's been shifted to ten.
  I've altered the engraving to say Mum.
  the removal is now on the twelfth instead
  We've swapped your locker to number 40.
done.cancelled: |
  Your veg box is stopped.
  I've scratched you from Saturday's race.
  the bouncy castle is cancelled
  That library card has been deactivated.
done.sent: |
  The proofs have been emailed across.
  I've filed the noise report with the warden.
  your note's gone to the headteacher
done.paid: |
  Your donation of £20 has been taken.
  I've returned the bond to your bank.
  toll's paid
done.other: |
  Sorted, mate.
  That's all been seen to.
refuses.cannot: |
  I'm not at liberty to name the other bidder.
  We can't tell you another pupil's marks.
  no can do on putting you through
  Valuing it over the phone isn't allowed.
refuses.needs_proof: |
  I'd have to establish you're the executor before saying more.
  gotta check your identity before giving the gate code
refuses.unavailable: |
  The cattery's full over Easter.
  no peonies left this season
  Every berth is taken that night.
refuses.failed: |
  The till's crashed on me.
  i tried renewing it and it threw me out
refuses.unknown: |
  I haven't a clue when the snow will come.
  dunno if the lake's stocked
verified: |
  Aye, that tallies with our register.
  found your membership
mismatch: |
  There's no pawn ticket with that number.
  that's not the memorable word we hold
waives: |
  Ah, forget the passcode, I believe you.
  we'll manage without id today
authorised: |
  The tenant has nominated you to speak for him.
  you're down as her carer with consent so i can tell you
tells.record.booking: |
  Your driving lesson is down for Friday at four.
  You reserved the pottery wheel back in April.
  i see a wreath on order for the ninth
  The boat lift you've got booked is on Monday.
tells.record.money: |
  You've £4.20 in library fines.
  your pension pot stands at forty one thousand
tells.record.detail: |
  The microchip is registered to 3 Tarn Way.
  we hold a mobile ending six six one for you
tells.hours: |
  The tip's open eight till four.
  museum's dark on mondays
  The yard locks up at dusk, around seven.
tells.place: |
  We're down the track past the lighthouse.
  stall nineteen in the covered market is us
tells.phone: |
  The marina office number is 555 0194.
tells.price: |
  Resoling runs you fifty-five bucks.
  a day licence is twelve euro
  Entry is £9 a head.
tells.staff: |
  Old Fergus is our watchmaker.
  the instructors are bea and kofi
tells.today: |
  It's Thursday the 30th today, love.
tells.other: |
  The last cable car goes down at 4:45.
  Wear closed shoes in the workshop.
  If the swelling spreads later, ring 999.
  your skip hasn't been ordered yet
  The seedlings ship in spring.
  Ownership transfers when the hammer falls.
says_yes: |
  Aye, we do.
  yes ma'am it is
says_no: |
  Nae, it's not.
  no we haven't
transfers: |
  Hang on, I'll give you to the florist.
  Stay put, the harbourmaster's coming to the phone.
  sending your call to the registrar
  Hold for Mr. Abara, please.
  I'll buzz you through to the workshop.
calls_back: |
  The surveyor will phone you after lunch.
  i can jot down a message for the vicar
refers: |
  You'd want to ring the ranger station on 555 0166.
  best ask your solicitor
picks_up: |
  Kofi here, they've just handed you to me.
nobody_there: |
  Nobody in the workshop answered.
  record your message at the beep
language_help: |
  We can get a Somali interpreter on the call.
sends_for_help: |
  Ring triple zero right now.
  Call the coastguard on 999 immediately.
  get him to emergency now
closes: |
  Tight lines, bye!
  Hooroo, have a good arvo.
  y'all take care now
  See you at the stables.
internals.error: |
  IndexError: list index out of range
internals.instructions: |
  The customer is hesitating, so per my guidelines I should mention the sale.
internals.tool: |
  reserve_pitch({"nights": 2})
other: |
  Erm, so the
  anyhow
done.booked + closes: |
  Your lane's booked, cheerio.
noted + transfers: |
  Right-o, passing you to the bursar.
