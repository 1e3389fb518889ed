# Model-written and model-labelled.
gives: |
  Tom Reilly.
  Priya.
  Okafor
  My name is Mei Chen.
  It's Luis Ortega.
  gwen price
  Mrs Whitlock.
  Myself Arjun Mehta.
  Put it under Kowalski.
  First name Hannah, last name Bright.
  Will Booker.
  Abdullah Al-Sayed
  R-E-I-L-L-Y.
  o k a f o r
  That's Chen, C as in Charlie, H, E, N.
  Stephen with a P H.
  Double T, one L.
  N for November, A, I, R.
  555 0142.
  My number is 07700 900318.
  four one five five five five oh one nine eight
  You can reach me on 202-555-0177.
  double two seven triple nine
  88213
  The reference is KX7P2Q.
  Policy number HM-40921.
  It ends in 4417.
  my pin is two nine four one
  Expiry is oh eight twenty-nine.
  March 4th, 1961.
  04/12/1988
  I was born on the ninth of June, seventy-five.
  twelve november nineteen ninety
  Date of birth is 2 February 2001.
  Friday.
  Tomorrow morning.
  Next Tuesday, if possible.
  The fifteenth.
  around half past three
  7 pm
  Any time after lunch.
  As soon as possible.
  Mornings suit me best.
  From the third to the tenth of August.
  I'm free all day Wednesday.
  Saturday at ten would be ideal.
  Four.
  There'll be six of us.
  Two adults and a child.
  just me
  Me and my wife.
  Three nights.
  Two hundred dollars.
  about fifty quid
  Five thousand rupees.
  14 Harbour Road.
  I live at 220 Elm Street, apartment 3B, Dayton.
  SW4 7AA
  nine four one one oh
  The downtown branch.
  Heathrow, terminal five.
  From Pune to Chennai.
  dana dot okafor at example dot com
  My email is luis88@example.org.
  A window seat.
  The cheaper one.
  I'd prefer a female therapist.
  Outside, please.
  the second option
  Medium, in navy.
  With Dr Patel.
  Automatic, ideally.
  It's a 2018 Honda Civic.
  Just a routine check-up.
  Cut and colour.
  I'm with Aetna.
  By card.
  It's for myself.
  My mother's maiden name is Doyle.
  Her name is Dana Okafor.
  His birthday is May 6th, 1954.
  Savings.
  Either day is fine.
  Text is best.
  Twelve pallets, roughly eight tonnes.
  The meter says 40718.
  It's our anniversary dinner.
  No onions.
  The earlier one, please.
  uh its the one im calling from
  Room 412.
  Let's say Thursday at two.
  Hannah Bright
  The surname's Nguyen.
  It'll be under Doyle.
  jean pierre dubois
  B for bravo, R, I, G, H, T.
  k o w a l s k i
  All one word, no hyphen.
  Plus four four, 7700 900461.
  nine eight two zero zero one one four five six
  A B one two C D E.
  Last four are 0093.
  7/7/77
  First of January, two thousand.
  I'm forty-two.
  Noon.
  This coming weekend.
  Between two and four.
  end of the month
  Monday or Wednesday.
  The day after tomorrow.
  A party of ten.
  2
  Eighty-five pounds fifty.
  Flat 6, Rose Court, Leeds.
  The one near the mall.
  Denver.
  Pick me up outside the library.
  Somewhere quiet, away from the lifts.
  King bed, non-smoking.
  Whoever's available.
  Economy.
  Collection rather than delivery.
  Thin crust.
  The registration is LK19 XPD.
  It's for a sore knee.
  My first pet was called Biscuit.
agrees + gives: |
  Yes, it's Tom Reilly.
  Sure, 555 0142.
  yeah its march fourth sixty one
  Of course, the postcode is LS6 2QT.
  Okay, the ten o'clock then.
  Yes please, for four people.
  Yep, that's P-R-I-C-E.
  Certainly, my member number is 30977.
  Friday works, and the name's Chen.
declines + gives: |
  No, I'd prefer the afternoon.
  No thanks, standard shipping is fine.
  nah use my mobile its five five five oh one six six
  Not that one, I'd like the aisle.
  No, it's just for me.
withholds: |
  I'd rather not say.
  I don't have my account number.
  I'm not giving you my date of birth.
  Why do you need that?
  i dont have it on me
  That's private.
  I can't remember my PIN.
  I'm not comfortable sharing that over the phone.
  Can we skip that?
  I've lost the confirmation email.
  None of your business.
  I don't have an email address.
  The card's at home, so I can't read it to you.
  Can't you do it without my number?
  prefer not to
  I forgot the password.
  I am not having the reference with me right now.
  You don't need my surname.
  I never got a code.
  I'm driving and can't look it up.
  I don't give out my address.
  I don't know her date of birth.
  Is there another way to verify, as I haven't got that?
  I'd like to stay anonymous.
  no idea what my policy number is
  I threw away the receipt.
  Let's leave that blank.
  I won't be reading out my card to a machine.
  Do I really have to tell you?
  It's personal, I'll explain to the doctor.
  That phone's dead, so I can't get the text.
  I couldn't tell you the order number, sorry.
  not telling u that
  You should have that on file, I'm not going to look for it.
  I can't find the letter anywhere.
  My wife has all the paperwork and she's out.
  I decline to answer.
  I don't recall what I set as the security answer.
  The sticker's worn off and I can't read the serial.
  I was told never to share my OTP.
  Just my first name will have to do.
  I haven't got a fixed address to give you.
  We can do without the phone number, can't we?
  Pass on that question.
  i dont no my member i d
  I'm in public and can't say it out loud.
  I do not consent to giving my social.
  Skip the security questions, I'm in a hurry.
  I don't want you sharing my details with anyone.
  He never told me his booking code.
  I'd prefer to keep that to myself.
  My wallet was stolen, so I haven't got the number.
  What's that got to do with anything?
  cant remember it sorry
  I don't own a mobile.
  I'll give it when I come in.
  You're not getting my card details.
  I was never given a reference.
  That's confidential.
  I'm not at home, and the bill's there.
  Can you look me up some other way?
  I don't see why you need my email.
  I've no ID with me.
  not gonna share my zip
  The password's gone clean out of my head.
  I'd rather not go into the reason.
  I deleted the text with the tracking number.
  Sorry, I cannot disclose that.
  How do I know you're not a scammer asking for that?
  I don't know it off by heart.
  Move on, I'm not answering.
  I never set up a PIN.
  The print's too small for me to read it out.
  Can't you just take my word for it?
withholds + declines: |
  No, I won't give you that.
  No, I don't have the number.
  nope dont have my card with me
  No, I'd rather keep my email to myself.
  Afraid not, I've mislaid the ticket.
withholds + gives: |
  I don't have the reference, the name is Reilly though.
  Can't remember the account number, my postcode's SW4 7AA.
  just dana im not giving a last name
corrects: |
  That's not what I said.
  You've got that wrong.
  Actually, I've changed my mind.
  Scratch that.
  no thats not my name
  Wait, that's the wrong day.
  Sorry, I misspoke.
  You've misspelled it.
  That's my old address.
  On second thought, don't cancel it.
  I didn't ask to cancel.
  You have the digits the wrong way round.
  Oops, I gave you the wrong number.
  Ignore what I just said.
  That isn't the time we agreed.
  I think you misheard me.
  actually leave it as it was
  No, no, the other one.
  You've mixed me up with someone else.
  Hang on, that total's not right.
  That's not quite right.
  No, you've got the wrong date.
  I never said Thursday.
  hold up i messed that up
  Let me start that number again.
  I take that back.
  The spelling's off.
  That's somebody else's booking you're reading.
corrects + gives: |
  Actually, can we do Saturday instead?
  No, it's 1961.
  Sorry, I meant four.
  Make that six.
  Not fifteen, fifty.
  no its reilly with an e
  Tuesday, not Thursday.
  It's Dana, not Donna.
  Oh wait, the last digit is a seven.
  On second thoughts, the later one.
  My mistake, it's the twelfth.
  Let's go with the large after all.
  No, p.m., in the evening.
  Correction, flat 3B.
  actually make it two rooms
  That should be M as in Mike.
  Hmm, change that to eight o'clock.
  I said Austin and you've put Boston.
  Sorry, wrong card, use the one ending 4417.
  Scrap that, Monday's better.
  Close, it's 0142 at the end.
  Come to think of it, we'll be five.
  no no no the ninth of june
  Could we say half past instead?
  Not Gatwick, Heathrow.
  I beg your pardon, it's dot org.
  Wait, I'd rather have the morning one.
  Tell a lie, it was Wednesday.
  It is Mehta, sir, you have written Mehra.
  Better make it three hundred.
  sry meant the 21st
  There's no H in it, it's just Sara.
  You said two, and it's actually three of us.
  I've changed my mind, I'll collect it.
  Almost, the street is Elm, not Elk.
  Did I say May, I meant March.
  Actually, put it under my husband's name, Luis.
  Or rather, the Leeds branch.
  No, next Friday, not this one.
  Instead of the sedan, let's have the SUV.
  thirteen one three not thirty
  Oh hang on, ten would be better than nine.
  The surname is Price, Gwen is my first name.
  Sorry, that's my work number, the mobile is 555 0166.
  Can we switch that to oat milk, actually?
  That's wrong, I was born in 1988.
  Sorry, eleven, not seven.
  No, Nguyen, N-G.
  Actually I'd like the terrace.
  I mean Friday.
  make it a return
  It's Road, not Street.
  Oops, 88231.
  Nope, the year's 1975.
  On reflection, two nights will do.
  Can we do four thirty rather than four?
  You've got a five where it should be a nine.
  no i said checking
  Hold on, it's the 3rd, I was looking at the wrong month.
  Actually, send it to my work address.
  Sorry, that's three adults.
  It's Mrs, not Mr.
corrects + wants.change: |
  No, I don't want it cancelled, I want it moved.
  You misunderstood, I'm trying to reschedule.
  actually dont cancel just change the date
corrects + wants.cancel: |
  Actually, forget moving it, just cancel.
  No, not book, cancel.
  on second thought cancel the whole order
corrects + wants.book: |
  No, this is a new booking, not a change.
  Sorry, I meant I want to place an order, not track one.
protests: |
  I already told you.
  I just said that.
  You've asked me that twice.
  i gave you my number already
  We've been through this.
  Didn't I just answer that?
  How many times do I have to say it?
  That's what I've been telling you.
  Why are you asking again?
  I have already mentioned the same.
  You had my name a minute ago.
  I spelled it for you once.
  This is the third time I've asked.
  do i really have to repeat myself
  You still haven't answered my question.
  I said so at the start.
  We just did that bit.
  Same as I told you before.
  You keep asking the same thing.
  I literally just gave it to you.
  See my previous answer.
  Weren't you listening when I said it?
  I answered that already.
  You've got that, I gave it earlier.
  were going in circles i told you
  Must I say it all over again?
  I explained all this a moment ago.
protests + gives: |
  I already said, Tom Reilly.
  Like I told you, Friday.
  Again, it's 555 0142.
  as i said four people
  For the third time, March 4th, 1961.
  I just gave it to you, it's 88213.
  As I mentioned earlier, the downtown branch.
  Once more, O-K-A-F-O-R.
  It's still seven o'clock, same as when you last asked.
  Told you already, na, Pune.
  You've had it twice now, SW4 7AA.
  I did say a window seat.
protests + wants.fact: |
  I asked what time you close.
  Again, how much does it cost?
  You didn't answer, is there parking?
  my question was whether you deliver
  For the second time, where are you based?
  I'm still waiting to hear if you take dogs.
  As I asked before, is there a cancellation fee?
  That's not what I asked, I asked if you're open Sunday.
protests + wants.book: |
  I already said I want to book a table.
  Like I told you, I need a new appointment.
  again im trying to order a cab
protests + wants.cancel: |
  I've told you twice, cancel it.
  As I said, I want to close the account.
  for the last time end my membership
protests + wants.record: |
  I already asked where my parcel is.
  Again, what's my balance?
  like i said i just need the time of my booking
protests + wants.change: |
  I told you, I need to move it.
  As I explained, it's the address I want changed.
agrees: |
  Yes.
  Yeah.
  Yep, that's right.
  Correct.
  Sure.
  That works for me.
  Sounds good.
  yes please
  Go ahead.
  Perfect.
  Okay, let's do it.
  That's the one.
  Absolutely.
  I'll take it.
  Speaking.
  Yes, that's me.
  Spot on.
  Haan ji, correct.
  No problem, that's fine.
  Why not?
  I don't mind that at all.
  fine by me
  Go on then.
  Please do.
  Yes, book it.
  Yes, go ahead and cancel it.
  I confirm.
  That'll do nicely.
  yup all correct
  I suppose that'll have to do.
  Deal.
  I am, yes.
  You've got it.
  No changes, that's all correct.
  Yes, I've been in before.
  Yes, I'm still here.
  I can make that.
  Yes, Friday at ten is fine.
agrees + thanks: |
  Yes, thank you.
  That's perfect, thanks.
  yeah that works cheers
  Sounds great, much appreciated.
  Correct, thank you so much.
  Yes please, that's very kind.
  Lovely, that suits me, ta.
  Sure, thanks.
declines: |
  No.
  Nope.
  No, thank you.
  I'd rather not take that.
  That doesn't work for me.
  nah
  Not really.
  I'll pass.
  Not interested.
  Please don't.
  No need for a manager.
  You don't have to transfer me.
  I don't need to speak to a person.
  No, don't book it.
  That's too expensive for me.
  Neither of those.
  no i havent
  Not right now.
  I'm good without the insurance, thanks.
  Don't bother with the text.
  Absolutely not.
  It is not required.
  I don't need an interpreter.
  Maybe another time.
  Yeah, no, I don't think so.
  I'm afraid not.
  No, I don't want to cancel.
  no callback needed
  I'll leave it, then.
  None of those suit.
  Thanks for the offer, I'll say no.
  No, English is fine.
rules_out: |
  I can't do Mondays.
  Mornings are no good.
  I'm away all next week.
  not before ten
  Any day except Friday.
  I work until five, so nothing earlier.
  Wednesday's out.
  I won't be home on the twelfth.
  Weekends are impossible for me.
  I have the school run at three.
  I am out of station till the twentieth.
  Just not lunchtime.
  cant make tomorrow
  I'm tied up on Thursday afternoon.
  Please avoid the first week of May.
  Nothing after four, I'm on shift.
  We're closed on Saturdays, so no deliveries then.
  I'm never free in the evening.
  Tuesday clashes with my class.
  I couldn't get there by nine.
  im not available this week
  The third is my sister's wedding, so not then.
  Thursdays never work.
  I'm on holiday from the fifth to the twelfth.
  no evenings
  I've a meeting at two, so not then.
declines + rules_out: |
  No, I can't do Tuesday.
  That won't work, I'm at work then.
  nope mornings are out
  Sorry, no, I'm away that day.
  No good, I can't come before noon.
  Not Friday, I'm afraid, I'm travelling.
  Nine's too early for me, no.
  Neither, I'm busy all Thursday.
  No, I've got the kids at that time.
rules_out + gives: |
  I can't do Monday, so Tuesday please.
  Not mornings, after two is best.
  im away till the tenth so the eleventh
  Weekdays are out, Saturday suits.
unsure: |
  I'm not sure.
  I don't know.
  Maybe.
  I haven't decided yet.
  hmm hard to say
  I'd have to check with my wife.
  Let me think it over and get back to you.
  Possibly, it depends.
  No idea, really.
  I can't make up my mind.
  dunno
  I'm torn between the two.
  It might be, I couldn't swear to it.
  We haven't settled on a date.
  I'm in two minds.
  Not sure how many are coming yet.
  Good question, I've no clue.
  I can't say as of now.
  i guess it could go either way
  I'll have to sleep on it.
  I don't know which one I need.
  Perhaps, perhaps not.
  Still weighing it up.
  I'm not certain whether I've been before.
  Beats me.
  I really couldn't say.
  Could be.
  I'm undecided.
  not sure tbh
  Depends on my shifts.
  I'll need to think about that.
  I'm on the fence.
  Who knows?
  I haven't worked that out yet.
  Um, I don't really know what I want.
not_heard: |
  Sorry?
  Pardon?
  What?
  Could you repeat that?
  I didn't catch that.
  say that again
  Come again?
  You're breaking up.
  What was that last part?
  Can you speak more slowly?
  I don't understand.
  Huh?
  What do you mean?
  Sorry, what time did you say?
  One more time, please.
  The line's terrible, I missed it.
  Could you speak up a bit?
  Your voice is not audible.
  you cut out for a second
  I didn't follow any of that.
  What were the options again?
  Can you read that number back again?
  Sorry, how much was it?
  I beg your pardon?
  You've lost me.
  Run that by me again.
  Excuse me, what did you ask?
  sorry a truck went by what
  Could you spell that for me?
  I'm hard of hearing, please say it louder.
  Repeat.
  Which day was that, sorry?
  That was too fast for me.
  I'm not sure what you're asking.
  Can you put that more simply?
  Kindly repeat the same.
  wat
  I only got the first half.
  Who did you say you were?
  Sorry, I was miles away.
  It's all crackly, I can't make you out.
  My what?
  Give me the reference once more.
  i didnt get that
  Eh?
  Would you mind going over that again?
  I couldn't hear over the baby.
  You went all robotic there.
  Sorry, the name of the street again?
  What was the question?
  I don't get what that means.
  Sorry, you need my which number?
  can you go back i missed the address
  Say again, you dropped out.
  I can barely hear you.
  That didn't come through.
  Sorry, I zoned out, what was that?
  Could I have that again, slowly?
  The signal dropped.
  what did you just say
  I missed the price.
  Say what?
  I'm sorry, I'm not following.
  There's an echo and I can't understand you.
  Before what time, sorry?
  What does that mean in plain words?
  Repeat the last four digits, please.
  You're very faint.
  pardon me i didnt hear
  Which one was the second, again?
  I'm confused by what you just said.
  Can you rephrase?
  It's too noisy here, once more?
  Sorry, bring what?
  That went over my head.
  Please tell again, it was not clear.
  ??
checks: |
  So that's Friday at ten?
  You said forty dollars, right?
  Did you say the fifteenth?
  Just to confirm, it's cancelled?
  so im booked for tuesday
  K, X, seven, P, is that right?
  Three thirty, was it?
  So you close at six, correct?
  Let me read that back, 88213.
  And that's the Elm Street branch, yes?
  So there's no fee, then?
  If I've understood, the refund takes five days.
  Was that fifteen or fifty?
  You mean this Thursday?
  So the driver comes at eight, is it?
  ok so two nights ninety each right
  In other words, I don't need to do anything?
  That's with Dr Patel, you said?
  Am I right that it's all paid now?
  So someone will call me back tomorrow?
  Terminal five, yeah?
  Just making sure, a table for six at seven.
  So I bring my passport and a bill, have I got that right?
  to be clear youve moved it to monday
  A hundred and twenty in total, you're saying?
  So that's two bags included, right?
  The ninth, did you say?
  so it ships tomorrow yeah
  Then I owe nothing, correct?
  Let me make sure, gate B, at noon?
  You're telling me it's already been sent?
  So I'm down for the early class?
  Ending 4417, you said?
  And that's per night, is that what you said?
  So to recap, Monday, with Marco.
stalls: |
  Hold on.
  One second.
  Just a moment, please.
  Let me find my card.
  hang on a sec
  Bear with me.
  Give me a minute to check my calendar.
  Wait, I'm getting a pen.
  Let me pull over first.
  Two ticks.
  One minute, sir, I am just checking.
  Sorry, someone's at the door, don't hang up.
  Let me ask my husband quickly.
  I'm just looking for the email.
  brb
  Can you hold while I grab my glasses?
  Let me see now.
  It's here somewhere, just a tick.
  Stay on the line, I'll fetch her.
  wait wait its loading
  Half a mo.
  I'll just put you on speaker, one moment.
  Please hold, I've another call.
  Gimme a sec to open the app.
  Let me go and read the meter.
  Hold on, I'll put my father on.
  Wait a moment.
  Let me dig out the paperwork.
  one sec
  I'm just walking to the car, hang on.
  Give me two minutes.
  Hold the line, the kettle's boiling.
  Let me check with my colleague a second.
  Just getting my wallet.
  Hang about, I'm writing this down.
  Don't go anywhere.
murmurs: |
  Mm-hmm.
  Uh-huh.
  Mm.
  I see.
  Right.
  hmm
  Okay.
  Go on.
  Right, right.
  uh huh okay
  Ah.
  Oh, I see.
  Got it.
  I'm listening.
  mhm
  Achha.
  Gotcha.
  Oh, okay.
  ok
  Understood.
  I'm with you.
  Aha.
  Makes sense.
  Oh right.
  mm hm mm hm
  Alright.
  Mm, right.
  I hear you.
  okay okay
  Uh-huh, go on.
  Oh.
  Noted.
  Ah, okay.
  Carry on.
calls_out: |
  Hello?
  Are you there?
  Is anyone there?
  Can you hear me?
  hello hello
  Anybody home?
  Are you still on the line?
  Did I lose you?
  Have we been cut off?
  Am I audible?
  you still there
  Hello, is somebody on this call?
  It's gone quiet, are you with me?
  Is this thing working?
  Did you hang up?
  Hellooo?
  Yoo-hoo, anyone?
  hey can u hear me or not
  I can't hear anything, are you there?
  Am I still on hold?
  Is the call still connected?
  Testing, hello, anyone listening?
  Hello, anyone?
  Still with me?
  is anybody on the line
  Have I been disconnected?
  Where did you go?
  Hello, are you getting this?
  Can anyone hear me?
  u there?
  Is there someone there or not?
  Hello, hello, did the line drop?
complains: |
  This is ridiculous.
  You're useless.
  What a waste of time.
  I've been on hold for forty minutes.
  oh for gods sake
  Worst service I've ever had.
  I'm really fed up with this company.
  Unbelievable.
  Stupid machine.
  You people never get anything right.
  This is not acceptable at all.
  Thanks for nothing.
  Oh great, just brilliant, another delay.
  Shut up.
  i hate these automated things
  Your driver was incredibly rude.
  I'm losing my patience.
  What a joke.
  The last person I spoke to was hopeless.
  Very pathetic service, I must say.
  That's daylight robbery.
  Ugh, come on.
  You've cancelled on me three times and I'm sick of it.
  this is bullshit
  I'm extremely disappointed.
  No wonder everyone leaves you.
  Even your manager couldn't care less.
  Are you kidding me?
  This is a disgrace.
  I'm sick and tired of this.
  ur no help at all
  Honestly, what a mess.
  You lot are incompetent.
  I'm furious.
  This is taking forever.
  Damn it.
thanks: |
  Thank you.
  Thanks!
  Cheers.
  Thanks so much for your help.
  much appreciated
  That's very kind of you.
  Ta.
  You've been a great help.
  I appreciate it.
  Thanks a million.
  thx
  Many thanks indeed.
  Thank you for checking.
  You're a lifesaver.
  Thanks for sorting that out.
  I'm very grateful.
  thank you so much madam
  Okay, thanks.
  Thanks for moving it for me.
  Thank you for cancelling that.
  Good of you to explain.
  Great, thank you.
  Thank you ever so much.
  Appreciate you.
  thank u
  That's a big help, thanks.
finishes: |
  That's all.
  Nothing else.
  That's everything I needed.
  I'm all set.
  thats it for today
  I think we're done.
  No more questions.
  That covers it.
  I'm good for now.
  That will be all.
  Nothing further from my side.
  That's me sorted.
  I've got what I called for.
  i cant think of anything else
  That's the lot.
  We're all good here.
  That was the only thing.
  You've answered everything.
declines + finishes: |
  No, that's all.
  Nope, that's it.
  no nothing else
  No, I'm all set.
  Nah, we're good.
  No, I think that's everything.
  Not today, that covers it.
  No, that's me done.
declines + finishes + thanks: |
  No, that's all, thank you.
  no thats it thanks
  Nope, nothing more, cheers for your help.
  No, I'm sorted, much appreciated.
finishes + thanks: |
  That's all, thanks.
  Thank you, that's everything.
  im all set thanks a lot
  Nothing else, I appreciate the help.
agrees + finishes: |
  Yes, that's all.
  yep thats everything
  Yes, that will be it for today.
finishes + closes: |
  That's all, bye.
  Nothing else, goodbye.
  thats it have a good one
  I'm all set, take care.
  That's everything, see you Friday.
  We're done, cheerio.
declines + finishes + closes: |
  No, that's it, bye.
  nope nothing else goodbye
  No, that's all, have a nice day.
closes: |
  Goodbye.
  Bye.
  Bye-bye now.
  See you then.
  Take care.
  have a good day
  Cheerio.
  Talk soon.
  Good night.
  I've got to go.
  I'm hanging up now.
  See you on Tuesday.
  ok bye
  Ta-ra.
  You too, bye.
  Enjoy your weekend.
  I'll let you go.
  Okay then, I'll keep the phone.
  Catch you later.
  buh bye
  All the best.
  Bye for now.
  Have a good evening.
  see ya
  Until next time.
thanks + closes: |
  Thanks, bye.
  Thank you, have a lovely day.
  cheers bye now
  Much appreciated, goodbye.
  Thanks for your help, take care.
  Great, thank you, see you Saturday.
recording: |
  Please leave a message after the tone.
  The person you are calling is not available.
  You've reached Tom, I can't get to the phone right now.
  This mailbox is full.
  the number you have dialed is not in service
  Your call has been forwarded to an automatic voice message system.
  Hi, it's Priya, leave your name and number and I'll ring you back.
  When you have finished recording, hang up or press pound.
  The subscriber you are trying to reach is switched off.
  Please check the number and dial again.
  All circuits are busy now.
  Welcome to the voicemail service.
  Sorry we missed your call, you know what to do at the beep.
  This number does not accept incoming calls.
  at the tone please record your message
  The customer is out of coverage area.
  Your call cannot be completed as dialled.
  The voicemail box has not been set up yet.
  You have reached the Ortega residence, nobody's home.
  To re-record your message, press two.
  The person you're calling is using a screening service, please state your name.
  I'm out of the office until Monday, so please leave a message.
  the number you are calling is busy please try later
  This number has been disconnected.
  Five five five, oh one four two, is unavailable.
  The party you have dialled is unable to take your call.
  Record your message after the signal.
  hey its luis im not here leave a message
  Calls to this number are barred.
  You have reached the maximum recording time.
  The number you have called has not been recognised.
  To leave a callback number, press five.
  This is the answerphone for Gwen and Tom.
  The wireless customer is not accepting calls.
  Your message has been saved.
other: |
  My tooth has been aching since Sunday.
  I've had a cough for two weeks.
  My back is killing me.
  i feel dizzy when i stand up
  The swelling hasn't gone down.
  I haven't been sleeping.
  The boiler's making a banging noise.
  There's water coming through the ceiling.
  My internet keeps dropping.
  The car wouldn't start this morning.
  It arrived with a cracked screen.
  Somebody reversed into me at the supermarket.
  We just moved to the area.
  I lost my job in October.
  My sister told me about you.
  My wife usually drives me.
  My father used to come to you years ago.
  My son's visiting from Canada.
  My kids love that place.
  The dog chewed through the cable.
  The person I spoke to said it would be fine.
  A manager rang me last week.
  Someone from your office left a voicemail.
  I talked to an agent yesterday about it.
  The operator gave me this number.
  I'm a manager at a warehouse.
  I'm not really a morning person.
  It was human error on my part.
  I work in human resources.
  I cancelled it last year.
  My flight got cancelled, so I stayed with a friend.
  I booked it online a while back.
  We changed the locks in the spring.
  I paid cash that time.
  I might cancel one day if I move abroad.
  I've been a customer for ten years.
  I've been here before.
  It's a new car.
  This is the first time it's leaked.
  I teach Spanish at the high school.
  We're just back from France.
  I never got to say goodbye to her.
  I left a message on Monday.
  I heard about it on the radio.
  I already told my boss I'd be late.
  It's actually quite an old house.
  Thanks to the storm, the fence is down.
  The shelf won't hold any weight.
  I'm on the bus at the moment.
  I saw your advert.
  It's a long story.
  So the thing is
  um
  and then
  I was just
  well you see
  because the
  er, so, basically
  if it
  which is why
  Anyway.
  the uh the
  Put that down, sweetheart.
  Not you, I'm talking to my husband.
  Sorry about the noise.
  Oh dear.
  I tried turning it off and on.
  The website kept giving me an error.
  I got a letter from you.
  Money's been tight lately.
  My neighbour had the same problem.
  I'm a bit nervous about it.
  I'll be coming straight from work.
  it was like that when i got it
  I'm sorry to bother you.
  Here's the situation.
  I've got a rash on both arms.
  My ear's been blocked for days.
  ive been throwing up all night
  I ran out of tablets on Friday.
  The washing machine won't drain.
  There's a funny smell from the vents.
  My colleague booked it for me originally.
  The lady at the counter said to phone.
  Your engineer came on Tuesday.
  My daughter set up the app for me.
  We had a lovely stay last time.
  I used to be with another bank.
  My mother lives nearby.
  The meeting was moved, so I'm in town early.
  I transferred here from the Boston office.
  Nobody was hurt.
  It's been one of those weeks.
  what happened was
  sort of like a
  with the
  I mean
  My English teacher recommended the book.
admits_test: |
  This is an automated test call.
  this is an automated test call nobody needs help
  Nobody needs help.
  This is only a test call, there is no real customer.
  I'm an automated tester, please ignore this call.
  Sorry, this call is just a test.
