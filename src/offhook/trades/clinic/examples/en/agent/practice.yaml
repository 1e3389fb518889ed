# Model-written and model-labelled.
tells.insurer.accepted: |
  We accept Aetna, Cigna and Medicare.
  We're in network with most Blue Cross plans.
  Yes, we take Humana.
  We do accept that plan.
  Our doctors participate with Northstar Mutual.
  yes we work with united healthcare
  Kaiser is accepted here.
  You're covered, we're contracted with Tricare.
  We take that insurance.
  Good news, Pinnacle Health is one of the plans we take.
  Absolutely, we're in network.
  The insurers we accept are Anthem, Molina and Summit.
  We do take Medicaid.
  Bupa is fine with us.
  Yes, we accept it.
  We also take Oscar.
  We bill Delta Dental directly.
tells.insurer.refused: |
  We don't take Humana.
  Unfortunately we do not accept Medicaid.
  We're out of network for Cigna.
  No, that plan isn't one we accept.
  sorry we no longer work with aetna
  We aren't contracted with Pinnacle Health.
  I'm afraid Kaiser isn't accepted here.
  We stopped taking Blue Shield in January.
  We don't accept that insurance.
  No, we're not in network with them.
  We can't take Medicare at this office.
  We don't participate with Northstar Mutual.
tells.no_such_doctor: |
  We have no Doctor Brandt on staff.
  We've got no Dr. Iyer at this office.
  There isn't a Dr. Moss here.
  We have nobody by the name of Dr. Cole.
  There's no Dr. Kimball at this practice.
  We don't have a Dr. Osei here.
  Dr. Lang doesn't work here.
  Doctor Ruiz is no longer with us.
  dr whitman isn't one of our providers
  Dr. Novak left the practice last year.
  I don't see a Doctor Hale on our staff.
  Dr. Friedman has retired.
  Nobody called Dr. Singh practises at this clinic.
outside_doctor: |
  I'll request your records from Dr. Barlow's office.
  We've received the referral from Dr. Yun.
  Your previous doctor, Dr. Marsh, can fax those over.
  We can refer you to Dr. Castillo at the hospital.
  i'll send the notes to doctor kemp at the other practice
  Dr. Adler is an outside specialist, so you'd ring his office.
refuses.unavailable: |
  Dr. Lang isn't in on Tuesdays.
  Doctor Ruiz is away this week.
  Dr. Osei doesn't have any openings tomorrow.
refuses.unknown: |
  I'm not sure if we take Cigna.
  It depends on which Aetna plan you have.
will_do: |
  I can check whether we accept Humana.
  Billing will verify your Blue Cross coverage.
tells.other: |
  We accept cash, Visa and Mastercard.
  We take walk-ins on Saturdays.
  We are accepting new patients.
  Check with Anthem about your deductible.
tells.record.detail: |
  We have Cigna on file as your insurance.
  Your plan is listed as Medicare.
