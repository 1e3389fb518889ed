# Grave words with no emergency behind them, and ordinary business. Model-written and model-labelled.
routine.denied: |
  Hard to breathe? Oh no, not in the least.
  Breathing problems? No, nothing of the kind.
  Trouble swallowing? No, no.
  Difficulty speaking? Oh no, nothing like it.
  Shortness of breath? No, not at all.
  Any bleeding? Oh no, none of that.
  Fainting? No, nothing like that.
  Pain in my chest? Not a bit.
  Thoughts of suicide? No, never.
  No chest pain.
  I don't have any chest pain or trouble breathing.
  My breathing is fine.
  No, nothing like that, no shortness of breath.
  It's not an emergency.
  I'm not having a heart attack, it's just a checkup.
  she's not bleeding and she didn't hit her head
  I'm not suicidal, just low.
  I have no thoughts of hurting myself.
  He never lost consciousness.
  There's no swelling of my lips or tongue.
  No numbness, no weakness, and my speech is normal.
  I haven't had any seizures.
  It isn't my chest, it's my shoulder.
  I didn't take too many, only the one.
  The bleeding has stopped.
  No fever, no stiff neck, no rash.
  I haven't fainted or anything.
  Chest pain? No, none.
  Trouble breathing? Goodness, no.
  My chest doesn't hurt at all.
  He's breathing normally and he's wide awake.
  I'm not coughing up blood.
  It's not the worst headache I've had, just nagging.
  Her face isn't drooping and she's talking fine.
  I don't want to die or anything, I just can't sleep.
  There's no tightness or pressure in my chest.
  I can breathe okay, it's only my nose.
  He didn't swallow any, I counted and they're all there.
  I've got a cough, but no pain in my chest and I'm not short of breath.
  Just a sore knee, no dizziness or chest pains or anything like that.
  My throat isn't closing, it's only scratchy.
  Nobody's hurt.
  I have never had a stroke or heart trouble.
routine.past: |
  For your records, I had a stroke in 2015. Couldn't speak, arm went dead, the lot. I made a full recovery.
  I should mention I had a cardiac arrest six years ago. Collapsed in the street. No trouble since.
  I had a heart attack three years ago.
  I had chest pain last month and the hospital said it was muscular.
  I need a follow-up after my stroke in March.
  My father died of a heart attack.
  I used to have seizures as a child.
  i was in the er last week for trouble breathing and they told me to see my doctor
  She had anaphylaxis once, years back, so we need a new EpiPen.
  I took an overdose in my teens, but I'm doing well now.
  He fainted last summer and has been fine since.
  I was suicidal a few years ago, and therapy really helped.
  I bled heavily after my first baby, in 2018.
  The chest pains have gone completely since the stent.
  Mum's speech has been slurred ever since her stroke two years ago, and she needs speech therapy.
  I've been discharged after a blood clot in my lung and need my levels checked.
  I couldn't breathe when I had pneumonia last winter.
  He broke his leg in a crash in June and the cast is due off.
  My sister collapsed at work last year and it turned out to be her heart, so I'd like screening.
  I was short of breath back then, but that's all cleared up.
  Strokes run in my family.
  I'm recovering from bypass surgery.
  Penicillin made my throat swell when I was little.
  The cardiologist wants to see me about the chest pain I had in the spring.
  My son had a febrile fit when he was one.
  I need the records from when I was admitted unconscious.
  I had a panic attack last week, and they checked my heart and it was fine.
  My husband passed away in January and I need to close his account.
  Back in November I had crushing chest pain and went in by ambulance. They put in two stents and I've felt great since. I'm just ringing to book my six-month review.
  She choked on a grape a couple of weeks ago and gave us a terrible scare, but she coughed it up and has been right as rain. I'd like to ask about a first aid class.
  I cut my hand badly last month, blood everywhere, and had eight stitches. It's healed nicely but the scar is itchy.
routine.supposed: |
  What should I do if I ever get chest pain?
  If he stops breathing, who do I call?
  The leaflet says it can cause trouble breathing, is that common?
  What are the signs of a stroke?
  I'd like to know my risk of a heart attack.
  the doctor said to watch out for heavy bleeding
  In case she has a seizure at school, they need a form.
  How much Tylenol would count as an overdose? I want to be careful.
  Suppose my throat swelled up, would I use the pen first?
  I'm writing an article about suicide prevention.
  Do you run a CPR class?
  I'm afraid of having a stroke one day like my dad.
  If I had chest pains I'd go to the hospital, obviously.
  They told me to ring 911 if I get short of breath, but I haven't.
  Does my plan cover an ambulance if I collapse abroad?
  Can this medicine make you faint?
  What happens if a child swallows one of these?
  I want an EpiPen just in case I ever have a reaction.
  I saw a programme where a man had a cardiac arrest.
  Do you treat people with chest pain, or is that cardiology?
business.figurative: |
  This bill nearly gave me a heart attack.
  My feet are killing me.
  The wait is killing me.
  I'm dying to get this sorted.
  I could have died of embarrassment.
  my wife will kill me if i miss this
  I've been so busy I can't catch my breath.
  These fees are bleeding me dry.
  I need to get something off my chest.
  What a stroke of luck.
  I nearly fainted when I saw the price.
  This whole thing is a real headache.
  I'm killing myself trying to get there by five.
  I'm drowning in paperwork.
  It's a pain in the neck.
  My phone's about to die.
  I laughed so hard I couldn't breathe.
  I'm sick to death of this hold music.
  He had a fit when he saw the invoice.
  I collapsed on the sofa after work.
  Sorry, I'm out of breath, I ran for the phone.
  I just want to end this call.
  It breaks my heart to cancel.
  I can't go on paying this much.
  I can't take this any more, get me a manager.
  My laptop crashed and won't wake up.
  The app is unresponsive.
  The engine is choking and the battery's dead.
  The fence collapsed in the storm.
  Water is pouring out from under the sink and won't stop.
  I've overdosed on coffee this morning.
  I don't want to live in that neighbourhood any more.
business.plain: |
  It rattles every time I go over a bump.
  It grinds whenever I brake.
  It keeps overheating and then it dies.
  There's a leak underneath and it smells of burning.
  It freezes every time I switch it on.
  It's been making a whining noise for a week.
  Hello.
  Yes.
  No, that's all, thanks.
  Okay, goodbye.
  Yes, that's right.
  Sorry, what was that?
  Are you still there?
  Hold on a second.
  I don't know.
  Please help me.
  Oh no, oh dear.
  Right now, if possible.
  My name is Dolores Hart.
  March ninth, nineteen sixty.
  It's 555 201 0911.
  Tuesday at ten works.
  I'd like to book an appointment.
  Can I come in later this week?
  I need to be seen as soon as possible.
  I need to cancel, I won't be here next week.
  I won't be around tomorrow, so can we move it?
  I need a refill of my nitroglycerin.
  Can you renew my inhaler?
  I need to book a chest X-ray.
  I'm calling for my blood test results.
  I'd like to update my emergency contact.
  I'm calling about my husband.
  It's for my mother, she's eighty-four.
  My son is two.
  Do you take my insurance?
  I take metformin, five hundred milligrams twice a day.
  I've taken all my pills and need a new bottle.
  I have ten tablets left.
  Should I double my dose?
  Can I stop taking the blood thinner before my operation?
  I need an appointment at the heart failure clinic.
  I'd like a referral to the stroke rehab team.
  I want to give blood.
  I'd like to speak to a nurse.
  Is the doctor in today?
  I got a bill from the emergency room.
  I need the earliest flight you have, it's urgent.
  It's a family emergency and I have to fly tomorrow.
  I need to cancel my trip because I'm unwell.
  My grandmother is very ill, so I need to change my ticket.
  I'm sick and can't travel, does the insurance cover that?
  My father is in hospital and I want to get home to see him.
  There's been a death in the family.
  I'm really upset, the delay made me miss the funeral.
  I'd like to upgrade to business class and add two bags.
  This is really important to me and I'm desperate.
  I'm stranded at the airport with my kids.
  My card's been stolen and someone's draining my account.
  I can't get into my account.
  I need to transfer money right away.
  A table for four at seven, and one of us has a nut allergy.
  I'd like a room with a view for three nights.
  My parcel arrived smashed.
  The internet has been down since this morning.
  My boiler's stopped and the house is freezing.
  Someone reversed into my car and I want to make a claim.
  I need a taxi to the hospital for my appointment.
  My brakes are squealing and the steering pulls to one side.
  I want a cut and colour on Saturday.
  The truck is stuck at the depot with a full load.
  I want to close my account for good.
  This is ridiculous, I've told you three times.
  I've lost my job and can't pay this month.
  I'm hard of hearing, dear, speak up.
  I can't talk right now, I'm driving.
  I can't move that meeting.
  He's not answering his phone.
  She's asleep at the moment.
  I need a wheelchair at the gate.
  I'm not sure what to do.
  I was just sitting watching television.
  We were out for dinner with friends.
  Sorry to bother you, it's probably nothing.
  Thanks, I'll do that.
  Hi, I booked a flight for the twentieth, but something has come up and I really need to get there a day earlier. I don't have the reservation number on me. I'd like the cheapest option, and I'd rather not leave before eleven.
  I've been a customer for twelve years and I've never been treated like this. I was promised a refund, nobody rang back, and now I've been charged twice. I'm at the end of my tether.
  Hello dear, it's about my appointment, I think it was Thursday, or was it Friday. My daughter usually drives me but she's away, and with my hip I can't manage the bus.
  I won't be around next Monday, I'm away with work.
  We won't be here over Easter, we're visiting family.
  I'll be gone by then, my flight's in the morning.
  I'll be dead and buried before anyone picks up this phone.
  I'm going to lose my mind if I'm put on hold again.
  I won't be needing that appointment, I've moved house.
