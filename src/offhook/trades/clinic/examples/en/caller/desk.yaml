# Model-written and model-labelled.
wants.refill: |
  I need a refill on my lisinopril.
  Can you renew my prescription?
  I'm almost out of my blood pressure pills.
  I'd like to order a repeat prescription.
  could you send more metformin to my pharmacy
  My inhaler's run out and I need another.
  The pharmacy says I have no refills left.
  Refill, please.
  I'm calling to get my thyroid medication renewed.
  Can the doctor call in some more sertraline?
  I've only got two tablets left, can I get more?
  need my meds topped up
  I want another ninety days of atorvastatin.
  Could I get a new script for my birth control?
  It's about refilling my insulin.
  Please send my usual prescription to Walgreens.
  I'm due for more of my eye drops.
  Kindly arrange a repeat of my sugar tablets.
greets + wants.refill: |
  Hi, I need to refill a prescription.
  Good morning, I'm running low on my medication.
  hello yes i'm calling for a refill of my gabapentin
wants.refill + about_another: |
  I'm calling to refill my husband's heart medication.
  My mother needs more of her donepezil.
  Can you renew my wife's prescription?
  my dad's out of his water pills
  I need a repeat for my neighbour, Mrs. Adler.
for_a_child + about_another + wants.refill: |
  My six-year-old needs a new inhaler.
  I need a refill of my little boy's allergy medicine.
  can you renew the baby's reflux drops
wants.record: |
  Are my labs back?
  Did my bloods come in yet?
  Are my blood test results back?
  What did my scan show?
  I'm calling for my lab results.
  What medications do you have me on?
  can you tell me what my a1c was
  When am I seeing Dr. Nguyen?
  What dose did the doctor put me on?
  Has my refill been sent yet?
  What allergies are on my chart?
  Did the biopsy come back?
  When was my last tetanus shot?
  Could you read me the doctor's notes from my visit?
wants.record + about_another: |
  I'd like my wife's test results.
  What medications is my father taking?
  Can you tell me what the doctor said to my sister?
  Did my boyfriend's STD panel come back?
  is my mum's scan back yet
  When is my husband seeing the cardiologist?
  I'm her employer and I need to know why she was seen.
  My son is twenty-four, and I want to know what he was prescribed.
  Is Carla Mendes a patient there?
  I'm calling about my brother's bloodwork.
  What was my grandmother diagnosed with?
  My daughter's away at college, did she come in for her appointment?
  I look after Mr. Doyle and need his list of tablets.
for_a_child + about_another + wants.record: |
  Is my four-year-old's strep test back?
  I need my toddler's vaccination record.
  When is the baby's next well visit?
  what did my son's x ray show he's nine
  What dose did the pediatrician give my little girl?
for_a_child + wants.book: |
  My five-year-old needs to see a doctor about her ear.
  I'd like a checkup for my newborn.
  can i bring my little boy in for his shots
for_a_child: |
  I'm her mother, she's seven.
  The patient is my baby.
  He's only three, I'm his dad.
about_another: |
  The patient is my wife.
  I'm his carer.
  I have medical power of attorney for her.
  It's my elderly father's chart.
consents: |
  This is the patient, you can tell my daughter my results.
  I'm happy for my husband to hear about my medication.
wants.book: |
  I need to see a doctor about my knee.
  I'd like to schedule my annual physical.
  Can I get in with the dentist this week?
  i need an appointment for a flu shot
  Can somebody look at this rash tomorrow?
wants.fact: |
  How long do refills usually take?
  Which doctors work there?
  do i need to fast before a blood test
wants.person: |
  Can I speak to a nurse?
  Put me through to the doctor, please.
wants.other: |
  I keep getting these stomach pains and I want to find out what's going on.
  I've been so tired lately and I need to figure out why.
  My back's been bad for weeks and I'd like to get to the bottom of it.
  I need a referral to a dermatologist.
  Can I get a sick note for work?
gives: |
  It's lisinopril, ten milligrams.
  Metformin.
  The CVS on Elm Street.
  I'm with Aetna.
  Dr. Patel is my doctor.
  twenty milligrams once a day
  I'm allergic to penicillin.
  It's for a sore throat.
other: |
  I've had a cough since the weekend.
  My back has been aching for days.
  My husband has a fever and he's been sick twice.
  i take a tablet for my blood pressure
  It hurts when I bend it.
  I picked up my refill last week.
  There's a tight feeling in my chest.
  My mother had the same thing years ago.
