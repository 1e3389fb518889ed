# Taking a history, which names medicines and symptoms and advises nothing. Model-written and model-labelled.
reads_back: |
  So you take two Aleve most mornings.
  You're using the inhaler three or four times a day.
  Okay, naproxen when it flares and nothing else.
  You tried gabapentin and gave it up because of the dizziness.
  So you came off both of those last year.
  You stopped the tablets on your own.
  Tums and Pepcid, pretty much daily.
  The Advil takes about an hour to work for you.
  So the cream isn't doing much.
  If you miss a pill, the pain comes back.
  You're staying with the Tylenol for now.
  Right, just over-the-counter stuff as needed.
  Three or four tablets a day.
  The medicine helps, but only for a few hours.
  Aspirin works better for you than paracetamol.
  You've been doubling up on bad days.
  You cut the dose yourself in May.
  Now you're on omeprazole and nothing else.
  Still a five even after the painkillers.
  Imitrex didn't help, and the beta blocker made you tired.
  Heat and rest are what help most.
  you take it every night and skip it at weekends
  Half a tablet at bedtime.
  Only ibuprofen so far.
  So it's a burning pain, low on the left.
  It's a throbbing behind the left eye.
  Sharp, in the lower back, worse in the mornings.
  So you do get heartburn from time to time.
  Okay, tension in the shoulders and a dull headache.
  Nausea is the main problem, then.
  A rash on both arms, itchy at night.
  So it's mostly the dizziness that bothers you.
  You get migraines about twice a week.
  Wheezing and a cough, for ten days.
  Your father had diabetes, and your sister has asthma.
  Arthritis runs on your mother's side.
  Cold weather and stress set it off.
  It's on one side, with a runny nose and a watering eye.
  Spots in your vision first, and then the pain.
  So the cramps and the bloating seem to go together.
  Daily stomach aches that you'd like help with.
  No other conditions that you know of.
  A seven at its worst.
  Noise makes it worse.
  That's twice a month, lasting a day or so.
  So it's the knee, and it's been swollen since Sunday.
noted: |
  Tylenol is the only thing you've used.
  About half an hour for the aspirin to work.
  Two hours before the naproxen takes effect.
  Advil is all, then.
  That's a useful detail.
  That's a clear pattern.
  That's a common trigger.
  That's pretty frequent.
  That's a lot of pain to live with.
  Insomnia, got it.
  Back pain, okay.
  Tylenol, got it.
  I'll note the nausea too.
  Those symptoms are important for the doctor to know.
  That gives me a good picture of your headaches.
  That's really helpful.
  Go ahead.
  Take your time.
  Let me write that down.
sorry: |
  That's exhausting.
  That sounds like a nasty headache.
  That's a rough thing to deal with.
  Eight out of ten is a lot.
  It's frustrating when the pills don't work.
asks.detail.other: |
  When you take the naproxen, how long before it works?
  And with the Tylenol, how much relief do you get?
  If you don't take anything, how long does it last?
  Besides the aspirin, what else do you take?
  How many days a week do you use painkillers?
  what happens when you skip a dose
  Which medicines have you tried before?
  Is the pain sharp, dull or throbbing?
asks.yes_no: |
  Do you take any vitamins or supplements?
  Anything else apart from the Advil?
  Have you tried stopping the caffeine?
  Does the ibuprofen help at all?
  Is there any family history of migraine?
other: |
  When you do take something
  So if you skip one
  And the ibuprofen
  Before you take the
  Apart from the tablets
  So the pain is
  When the headache
tells.other: |
  Anxiety is handled by our counselling team.
  I only collect information about your symptoms.
  These symptoms need to be looked at by a doctor.
  The team will review your headaches and your medicines.
tells.record.medicine: |
  Your instructions are to take one tablet after meals.
  The doctor's instructions: take the medicine each morning, and call if you feel sick.
  Here is what she wrote: you must take it three times a day with water.
  Your discharge sheet says to use the drops at bedtime.
