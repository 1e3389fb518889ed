# Model-written and model-labelled.
wants.fact.insurer: |
  Do you take Blue Cross?
  Are you in network with Cigna?
  Do you accept my insurance?
  I wanted to check whether you take Northstar Mutual.
  is medicare accepted there
  Which insurance plans do you work with?
  I have Humana, do you take that?
  What about Aetna?
  Will my Pinnacle Health plan cover a visit with you?
  Do you guys accept Medicaid?
outside_doctor: |
  Dr. Barlow referred me.
  My old doctor was Dr. Marsh, in Ohio.
  I need my records sent to Dr. Kemp at another clinic.
  i'm transferring from doctor yun's practice
  My cardiologist at the hospital is Dr. Castillo.
