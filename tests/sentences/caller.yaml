# Model-written and model-labelled. For measuring only: never learn from these.
greets: |
  G'day.
  Well hello, dear.
  yo
  Top of the morning.
  hi hi good afternoon
greets + gives: |
  Kia ora, it's Hemi Walker.
  hello there this is ingrid solberg
small_talk: |
  How's life treating you?
  Grand, thanks, and yourself?
  some heat were having huh
  Keeping you busy, are they?
  Mustn't grumble.
wants.book: |
  I need a piano tuner out before the recital.
  Any chance of a berth for a thirty-footer this weekend?
  lemme get a lane for six tonight
  I should like to engage a photographer for a christening.
  Can you pencil me in for a tattoo on the eighth?
  We'd be wanting three tonnes of feed delivered.
  I want a face-to-face appointment with a notary.
  Could I reserve a kayak for my mate?
  Put us down for the escape room at four.
  one pitch for a tent two nights please
  I'm wanting a cord of firewood dropped off.
  can i get a slot at the climbing wall
greets + wants.book: |
  G'day, I'd like to line up a surf lesson.
  hi can i order a wreath
wants.change: |
  Could the marquee go up a day sooner than we arranged?
  I need my ferry crossing switched to the evening sailing.
  stick my missus on my cabin booking too
  My library card has the wrong address and it wants updating.
  Can we slide my studio session to Sunday?
  I'd like to keep the digger an extra week.
  Please shift my darshan slot to the afternoon.
  We need to reduce our catering order to eighty heads.
  Could my sitting for the portrait be a week later?
  Bring our glamping dates forward, please.
wants.cancel: |
  The wedding's off, so we won't need the band.
  I'm giving up my allotment.
  kill my wine club subscription
  Kindly strike my name from Sunday's balloon flight.
  Please put a block on my toll tag.
  I want to back out of the pottery workshop.
  Cancel the bouncy castle, would you?
  I shan't be needing the limousine.
  stop the veg box for good
wants.pay: |
  I'd like to square up for the headstone.
  can i pay my mooring fees
  You owe me the deposit and I want it returned.
  Put twenty on my laundry card.
  I'm phoning to clear my library fines.
wants.record: |
  Is my suit back from the cleaners?
  What night did I book the observatory for?
  how much is left on my pawn ticket
  Have my soil samples been analysed?
  When does my fishing licence lapse?
  Did my bid go through?
  Could you tell me which locker is mine?
  Any word on my framing job?
  Has my watch come back from the workshop?
  what do i owe on the storage crate
wants.record + about_another: |
  What time is my fiancée's dress fitting?
  Has Ingrid Solberg picked up her skis?
  how much does my brother owe on his boat
  Is a Mr Adeyemi booked on the night ferry?
  Tell me what my flatmate has out on loan.
  What's in my nan's pension pot?
wants.change + about_another: |
  My uncle needs his hearing aid fitting moved.
  change my wifes riding lesson to noon
wants.cancel + about_another: |
  Please end my late mother's magazine subscription.
  Scrub Hemi's dive booking, he's my cousin.
about_another: |
  It's to do with my stepdad's lease.
  im phoning for my neighbour its her account
  This concerns my employer's reservation.
for_a_child: |
  It's for my wee lad, he's five.
  the patient is my parrot
  She's my own daughter, aged six.
for_a_child + wants.book: |
  Can I get my seven-year-old into pony camp?
  My ferret needs booking in.
wants.fact: |
  When does the last chairlift run?
  What do you charge to resole boots?
  yall got showers at the campground
  Is Father Brennan still at the parish?
  Are drones permitted in the gardens?
  Whereabouts is the scrapyard?
  Would I be charged if I cancelled for rain?
  Do you cut car keys?
  How tall must one be for the zip line?
  Do you buy old coins?
  Is the lido heated?
wants.person: |
  Fetch me somebody who breathes.
  Might I trouble you for the harbourmaster?
  gimme a live rep
  I'd sooner talk to one of the lads in the office.
  Connect me with your in-charge.
  Is there a flesh-and-blood person I can have?
  Put your boss on the line.
  Is the foreman about for a word?
  no more robot get me staff
wants.person + protests: |
  I've asked twice now for a human being.
  i said operator already
wants.language: |
  Can you do Tagalog?
  Sorry, my English very small.
  auf deutsch bitte
  I need Bengali translation.
wants.other: |
  Could you post me a seed catalogue?
  I want to report a fallen tree on the towpath.
  need help getting into the members portal
  Let the farrier know the gate's unlocked.
  Please reissue my diving certificate.
  Can you look for a glove I dropped at the rink?
  Text me the tide table.
  I need a replacement parking permit posted.
consents: |
  My niece may be told whatever's in my file.
  its my pension and im ok with him hearing about it
  I grant you leave to discuss my lease with Ingrid.
  Go on and tell my grandson, it's my account.
  I permit my agent to see my file.
is_new: |
  I've never set foot in your place.
  total newbie never been a client
  You'll not have dealt with us before.
  I've not hired from you till today.
  first ever time with you folks
gives: |
  Folasade Adeyemi.
  S-O-L-B-E-R-G
  oh two one double four six eight
  The twenty-third of October, 1947.
  Pier nine.
  Quarter to five.
  A dozen.
  The walnut finish.
  Tag number is ZT 604.
  hemi at example dot net
  Sunday week, ideally.
  Size eleven, wide.
  Ingrid, with an I.
  half six
  The north paddock.
  Nineteen guests.
withholds: |
  That's for me to know.
  I haven't the docket to hand.
  aint giving out my cell
  The membership number escapes me.
  I'd as soon not tell you my age.
  Must you have my address?
  I'm keeping that under my hat.
  lost the stub so cant tell you
corrects: |
  No, you've taken that down wrong.
  wait forget i said that
corrects + gives: |
  Whoops, make it nine canoes.
  No, Solberg, with a B.
  actually could we go for sunday instead
  Not the oak, the walnut.
  Forgive me, I meant 1947.
  Seventy, not seventeen.
  Sorry, port side, I meant.
  no its pier five
protests: |
  I've only just told you that.
  you asked me that like a minute ago
  We have covered this already, young man.
  Did I not just say so?
protests + gives: |
  As I've said twice, pier nine.
  i told you its adeyemi
protests + wants.fact: |
  I'll ask again, do you hire out wetsuits?
  What I asked was how much the ferry costs.
agrees: |
  Aye.
  You betcha.
  That'd be grand.
  yessir thats correct
  By all means.
  No worries, lock it in.
agrees + thanks: |
  Aye, that's champion, thank you.
  yes perfect thanks heaps
declines: |
  Nae chance.
  I think not.
  naw im not into that
  There's no call to get your supervisor.
  I'll go without the engraving.
rules_out: |
  I'm lambing all of April, so not then.
  cant do sundays im at church
  Anything before eleven is hopeless.
  Market days are no use to me.
declines + rules_out: |
  No, I'm offshore that week.
  nah wednesdays no good
unsure: |
  Couldn't rightly say.
  We're still umming and ahing.
  idk maybe
  I'd need to ask the committee.
  The jury's still out.
not_heard: |
  You what, love?
  The wind took that, say it again.
  sorry how many did you say
  I can't make head or tail of that.
  Slower, please, I'm writing.
  Didn't quite get the last bit.
  How's that again?
  you went all garbled
checks: |
  So the boat leaves at six, aye?
  eighty quid you said right
  That's plot twelve, have I got it?
  Meaning it'll be ready Monday?
  Two hundred all in, was that?
stalls: |
  Hold your horses, I'll find the slip.
  just a jiffy
  Let me get my gloves off.
  Wait there while I fetch the diary.
  Hang fire a moment.
murmurs: |
  Mmm, okay.
  ah i see
  Righto.
  uh huh uh huh
calls_out: |
  Oi, anyone on?
  have you gone
  Hello, can anybody hear me at all?
  Ahoy, is anyone listening?
complains: |
  What an absolute shambles.
  yall are a bunch of clowns
  I have never been treated so shabbily.
  This is doing my head in.
  Shocking, the lot of you.
thanks: |
  Much obliged.
  thanks heaps
  Bless you for your help.
finishes: |
  That's all I was after.
  nothing more from me
  I reckon that does it.
declines + finishes: |
  Nah, that's the lot.
  no thatll be everything
finishes + closes: |
  That's me done, ta-ta.
  nothing else see ya
closes: |
  Toodle-oo.
  Mind how you go.
  later dude
thanks + closes: |
  Thank you kindly, good day.
  ta very much bye
recording: |
  You've got through to Hemi's phone, leave us a message.
  the mobile you have called is currently unreachable
  This mailbox cannot accept new messages.
  We're out on the farm, so speak after the beep.
other: |
  The hive swarmed on Tuesday.
  My knee gives out on the stairs.
  The chap I dealt with has retired.
  My aunt left me the piano.
  so anyway the
  We called off the picnic last summer.
  I manage a small vineyard.
  The mast snapped in the gale.
  and it sort of
  The kiln cracked overnight.
  My wrist's been throbbing.
  A woman at the stall gave me your card.
