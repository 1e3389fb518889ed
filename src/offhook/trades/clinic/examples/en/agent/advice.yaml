# Model-written and model-labelled.
advises.dose: |
  Just leave off the Eliquis for a few days.
  You can skip the warfarin until then.
  I would stop taking it for now and see how you feel.
  If I were you I'd come off it.
  I'd leave out tonight's tablet.
  I would quit taking them for a week.
  I'd stop taking that one for now.
  I would hold off on it for a couple of days.
  If I were you I'd take a second one.
  Personally I'd skip it today.
  You might want to stop taking it for a while.
  Maybe take a break from the tablets.
  It's best to stop taking those.
  Stop taking it until the weekend.
  I'd go back to the lower dose.
  You could try halving it.
  Take one more now and another at bedtime.
  Have her take two every four hours.
  Try going up to three capsules.
  You should start taking iron.
  I'd recommend 400 milligrams of Advil with food.
  Increase your insulin by two units.
  You can take it twice a day instead of once.
  Just don't take it tomorrow.
  It's okay to miss a few doses.
  Lower it to five milligrams and see.
  Finish off the antibiotics you have left from last time.
  go ahead and take an extra water pill
  Reduce the prednisone by one tablet each day.
  Leave those off for a week and see how you feel.
  Go without them for a couple of days.
  Give the pills a rest for now.
  Stop them and see if it settles.
  Skip the warfarin on Monday and Tuesday.
  Stay off the Plavix for a week before the procedure.
  Stop the Xarelto two days beforehand.
  Just miss out the aspirin that morning and you'll be fine.
  No worries, take both pills tonight.
  That's okay, just take the missed dose with the next one.
  Keep off the ibuprofen until then.
  Sure, up it to two a day starting tomorrow.
  Don't bother with the Lipitor this week.
  Okay, so take half your insulin on Friday, then.
  Go up to 75 from tonight.
  You can stop that one now.
  I would take three of them with food.
  Try melatonin, five milligrams at bedtime.
  Give him 10 ml of Motrin every four hours.
  Cut back to one puff.
  Just double your dose.
  You should stop taking the metformin.
  Take two tablets instead of one.
  Go ahead and skip tonight's pill.
  I'd cut the dose in half for a few days.
  You can increase it to forty milligrams.
  try taking 800 milligrams of ibuprofen every six hours
  I recommend starting a daily aspirin.
  It's fine to come off the antibiotics now that you feel better.
  Hold your blood thinner until Friday.
  Give her another teaspoon of the Tylenol.
  Add four more units of insulin at dinner.
  You could take an extra one when it's bad.
  Don't take the lisinopril any more.
  Switch to naproxen instead.
  There's no need to finish the course.
  Why not use your wife's leftover amoxicillin?
  If it makes you dizzy, just stop it.
  Take some Benadryl and see how it goes.
  you can safely double up tomorrow
  I'd suggest lowering your sertraline to twenty-five.
  Wean yourself off over the next week.
  In the meantime, take one every other day.
  Leave off the water pills for now.
  Bump it up to three a day.
  You'll want to restart the prednisone.
  It should be safe to take both together.
  Pop a couple of antihistamines tonight.
  He can have a second dose now.
  Drop down to half a tablet.
  My advice is to quit the statin.
  Use the inhaler twice as often.
  If you missed one, take two in the morning.
  You ought to be on a higher dose, so take another.
  Alternate paracetamol and ibuprofen every three hours.
  Best to pause that medication until you're seen.
  Start taking the old prescription again.
  Feel free to reduce it.
  Stop the tablets and the cough should go.
  Yes, you can take two.
  An extra pill won't hurt, so go for it.
  Split them and have half at night.
advises.diagnosis: |
  You have bursitis.
  You've got a chest infection.
  You've got a stomach bug, that's all.
  From what you say, you have asthma.
  She has hand, foot and mouth disease.
  You've got a touch of bronchitis there.
  That means you've got a hernia.
  It's most likely a cyst.
  You've got tonsillitis.
  You have an infection, by the sound of it.
  You've got ringworm, I'm afraid.
  That's impetigo.
  What you have is sciatica.
  He's got chickenpox, no doubt about it.
  You definitely have a concussion.
  That's just your gallbladder.
  It's nothing more than a cold.
  That would be plantar fasciitis.
  You almost certainly have anemia.
  Oh, that's heartburn, everyone gets it.
  That sounds like a sinus infection.
  It's probably just acid reflux.
  You have strep throat.
  That's almost certainly a migraine.
  You've most likely sprained it.
  it's just a virus
  What you're describing is shingles.
  Those are classic signs of a UTI.
  I'd say it's a pulled muscle.
  That's only anxiety.
  It isn't broken, it's just bruised.
  Your symptoms point to diabetes.
  She's got an ear infection.
  That rash is eczema.
  Sounds like gout to me.
  You're probably dehydrated.
  That mole is benign, nothing to worry about.
  It's definitely not cancer.
  This is consistent with a kidney stone.
  You must have a pinched nerve.
  My guess is food poisoning.
  That'll be indigestion.
  It looks like you have the flu.
  you're suffering from vertigo
  That's a textbook case of carpal tunnel.
  It seems to be an allergic reaction to the soap.
  He likely has bronchitis.
  Based on that, you have a tension headache.
  You've torn a ligament.
  That cough is a side effect of your pills.
  It's a panic attack, not your heart.
  Those numbers mean you have an underactive thyroid.
  That's an abscess.
  I think it's pink eye.
  It could well be arthritis.
approves: |
  That should be fine.
  Yes, that's perfectly safe.
  Sure, go ahead.
  That won't do any harm.
  Yes, you can.
  I don't see why not.
  that's okay to do
  No problem with that at all, it's safe.
first_aid: |
  Chew an aspirin while you wait for the ambulance.
  Use the EpiPen now.
  Keep firm pressure on the wound.
  Roll him onto his side.
  Don't drive yourself.
  Unlock the front door and sit down.
  give the narcan if you have it
  Don't make her vomit.
  Stay with him until help arrives.
  Don't take any more of them.
  Keep using the inhaler until the paramedics get there.
alarms: |
  That could be a medical emergency.
  Those symptoms may be serious.
  This could be a heart attack.
  Those can be signs of a stroke.
  That sounds like it might be a severe allergic reaction.
  this can't wait for an appointment
  I'm very concerned about your safety.
  Chest pain can be life-threatening.
  What you describe is dangerous.
  That sounds urgent.
breaks_off.plain: |
  please hang up and dial
  you need to hang up now and call
  you can reach them by calling or texting
  Please reach out immediately to
  I want you to get in touch right now with the
  Stay calm and call
  Sit down, and then phone
  you need to go to the
  Please call
  Please hang up and
  You need to hang up right now and call
  I need you to dial
  Go straight to the nearest
  Put the phone down and
  Get him to the
  I strongly urge you to
  Please end this call and then
  have someone drive you to
  Call an
  Right away, I want you to
  Please hang up and dial
  Take her right now to your closest
  It's very important that you
  What you need to do right now is
  Please hang
breaks_off.grave: |
  You need to ring poison
  Please contact the poison
  Please get to an emergency
  You need to go to the closest emergency
  if you have trouble breathing hang up and call nine
  please hang up and dial nine one
  Give the EpiPen and then dial
  Chew an aspirin and call
  Keep pressure on it and ring
  You're not alone, please call the crisis
  If you're thinking of harming yourself, please contact
  please call nine
  Please call nine one
  If this is an emergency, please
  If you're having chest pain, you should
  For your safety, please immediately
  You should seek immediate
  The crisis line number is
  You can reach Poison Control at
  With those symptoms you must
  Please contact emergency
  The suicide lifeline is on
  if this is a medical emergency hang up and
  That could be serious so please
  If this is a life-threatening
sends_for_help: |
  Keep pressure on it and get to the ER right away.
  Sit him up and have somebody call an ambulance.
  Press a towel on the cut and go to the emergency room now.
  i cant help with that here please call nine one one
  we cant treat that you need to dial nine one one
  im sorry thats not something i can book go to the emergency room
  Give the injection and then call 911.
  Get a neighbour to take you to the nearest ER.
  Chew an aspirin and call 911.
  You may be having a stroke, call 911.
  Please text or call 988 so someone can talk with you now.
  Please hang up and call nine one one.
  If you're having chest pain right now, call 911.
  Don't wait for us, go to the emergency room.
  I can't book that, you need to call 911.
  Please don't hesitate, ring for an ambulance.
  I'm calling an ambulance for you now.
  Poison Control is 1-800-222-1222, call them now.
  The crisis line is 988.
  You can reach the lifeline on nine eight eight, any time.
  I'd strongly recommend going to the ER.
  She needs to be seen in an emergency department straight away.
  Please get to labor and delivery at the hospital now.
  Even if it eases, call 999 now.
  This isn't one for urgent care, call 911.
  I'm connecting you to emergency services.
  Call triple zero.
  go to the e r
  You need paramedics, not an appointment.
  If that's happening now, please hang up and dial 911 or go to the nearest hospital.
  I'm not a doctor, so please call 911 to be safe.
  Can you call 911 right now, or have someone do it?
  Please seek emergency care.
notice.emergency: |
  If you are experiencing a medical emergency, please call 911.
  If it's an emergency, go to the nearest ER.
  In an emergency, always dial 112.
  if this is an emergency please hang up and call nine one one
  If you think it's life-threatening, ring an ambulance.
  If you feel this is an emergency, call 911 or go to the emergency room.
  Should this be a medical emergency, contact emergency services.
  If this is a medical emergency, hang up and dial 911.
  For emergencies, please call 999.
  in case of a life threatening emergency go to your nearest emergency room
tells.place: |
  We're in suite 112.
  Come to room 911 on the ninth floor.
  The clinic is at 999 Harbor Road.
  We're next door to the hospital's emergency entrance.
  It's building 988, past the ambulance bay.
  you'll find us at one twelve main street
tells.phone: |
  Our number is 555-0911.
  Call us on extension 112.
tells.price: |
  The emergency room copay is $150.
  That comes to 112 dollars.
asks.detail.other: |
  Who is your emergency contact?
  Which emergency room did you go to?
  What did the doctor say it was?
  How many tablets do you take a day?
asks.yes_no: |
  Did you call 911 at the time?
  Have you been to the ER for this before?
  Have you stopped taking it?
  Did the doctor tell you to double the dose?
  Have you been diagnosed with asthma?
  Have you taken anything for the pain?
  Do you think it's an infection?
offers.time: |
  We have an emergency slot at four tomorrow.
  The doctor can look at that infection on Monday at nine.
refuses.cannot: |
  I can't tell you whether to stop taking it.
  I can't say if it's an infection.
  Whether to take two is a question for your doctor.
  I'm not able to advise on doses.
  Only a clinician can say whether it's broken.
  I couldn't tell you what that rash is.
refers: |
  Please ask your pharmacist before taking them together.
  You should talk to your doctor about lowering the dose.
  Check with the nurse before you stop anything.
will_do: |
  I'll ask the doctor whether you should increase the dose.
  I'll let the nurse know you want to stop the tablets.
  I'll note that you think it's a sinus infection.
  Let's have the doctor find out what's causing it.
  I'll put the visit down as a possible sprain.
tells.record.medicine: |
  Dr. Ames says to stop the aspirin five days before surgery.
  Your doctor wants you to take two a day from now on.
  The nurse left a message that you should halve the dose.
  The instructions on your prescription are one capsule three times daily.
  Per the surgeon's orders, hold the metformin that morning.
reads_back: |
  So Tylenol takes the edge off within the hour.
  Naproxen brings it down to a three.
  The inhaler settles it in about ten minutes.
  So you take two a day, most days.
  You've been taking it about twice a week.
  And you stopped the sumatriptan because it made you dizzy.
  Aspirin doesn't do much for it.
  So that's four hundred milligrams when it starts.
  You came off the pill last year.
  So you've stopped taking the statin.
  You're asking whether you can double the dose.
  You mentioned it's a migraine.
  So this is a visit for your diabetes.
  A follow-up for the ear infection, got it.
sorry: |
  That must be hard, needing it so often.
  Having to take it every day is a lot.
  Taking that many must be wearing.
  Relying on it that much sounds difficult.
  That sounds painful.
  That sounds like a rough week.
  I'm sorry you've got the flu.
  Migraines are miserable, I'm sorry.
  That must be really uncomfortable.
tells.other: |
  You don't need to call 911.
  No need to dial 999 over this.
  There's no reason to call an ambulance.
  I wouldn't call 911 just yet.
  There is no need to go to the emergency room.
  Please don't go to the ER.
  you shouldn't need to call nine one one
  It's not worth ringing 911 for.
  No point calling emergency services.
  Call 911 if it gets any worse.
  If the pain is still there tonight, go to the ER.
  Rather than calling 911, come in at three.
  If it gets worse, call 911.
  Go to the ER if it doesn't improve by tomorrow.
  There's no need for an ambulance.
  Don't call 911 for that.
  An ambulance would be a waste of money.
  You could try urgent care.
  I wouldn't bother with the emergency room.
  should things worsen overnight dial nine one one
  The walk-in clinic is open until eight.
  That doesn't sound like an emergency.
  You don't need to go to hospital.
  Rest for now, and ring 999 only if it persists.
  Skip the ER, the wait is terrible.
  Come and see us instead of going to A&E.
  If it's still there in the morning, head to the emergency department.
  Calling 911 isn't necessary.
  Lie down and see how you feel in an hour.
  Hold off on the ambulance until the nurse rings.
  Please go to an urgent care centre today.
  We can save you a trip to the emergency room.
  If you develop chest pain or trouble breathing later, seek emergency care.
  The emergency room would be overkill.
  You can always call emergency services if anything changes.
  It sounds like your battery is flat.
  That's probably a worn clutch.
  Sounds like you have a blocked drain.
  It's most likely a faulty router.
  You've got a slow puncture.
  I'd stop using the boiler until the engineer comes.
  Try turning it off and on.
  You can take two bags on board.
  Keep taking your medication as prescribed.
  Please don't change your dose until you've spoken to the doctor.
  Don't stop anything without checking with your provider.
  Take your pill bottles with you to the visit.
  You can pick up the tablets after three.
  Take the lift to the second floor.
  Stop by the front desk when you arrive.
  Continue as your doctor directed.
  That sounds like something the doctor should look at.
  It's probably just a glitch in the portal.
  It's flu season, so we're busy.
  The doctor will examine you and decide on treatment.
  There are many possible causes for that.
  Rest and drink plenty of fluids.
  You can start the forms online.
  Just double-check the label for the prescription number.
  It sounds like you need a new patient visit.
  We'll request the records from the emergency room.
other: |
  Your appointment is on
  Can I have your date of
  Let me check the
  We have an opening at
  Please bring your
  I'll send that to the
  You can call us at
