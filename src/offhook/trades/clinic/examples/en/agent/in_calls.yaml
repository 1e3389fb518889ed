# Model-written and model-labelled.
tells.record.result: |
  It was clear.
  Hers came back negative.
  his a one c was seven point two
  All normal.
  The biopsy was benign.
  She tested positive.
  Your cholesterol's a bit high.
  okay the scan showed nothing
  His X-ray shows a small fracture.
  Iron's low.
  The swab grew strep.
  Her smear was fine.
  thanks your thyroid levels are in range
  No cavities on the films.
  His PSA is up slightly.
  The pregnancy test was positive.
  Bloods look good.
  she's negative for everything
  Max's heartworm test was clean.
  The MRI found a bulging disc.
  Your INR is 2.4.
  Nothing abnormal on her mammogram.
  sure it says mild infection in the urine
  His potassium was flagged.
  The lab marked it borderline.
  Her kidney numbers have improved.
  He passed the stress test.
  vitamin d came in at eighteen
  Good news, the margins were clear.
  The ECG was unremarkable.
  It showed a cyst on the left side.
  Her sugar was 190.
  they found two polyps
  Your culture had no growth.
  His liver panel's a little off.
  She's got the all-clear.
  The ultrasound picked up gallstones.
  Both samples were okay.
tells.record.medicine: |
  She's on sertraline.
  He takes ten milligrams of lisinopril.
  her doctor started her on insulin
  Just the metformin.
  I see you're on warfarin.
  He's been prescribed oxycodone.
  She picks up her lithium monthly.
  okay your chart lists atorvastatin forty
  Dr. Rao doubled his dose in May.
  She's on the pill.
  He has two inhalers on repeat.
  Your current prescription is levothyroxine, 75.
  he's taking something for blood pressure
  They switched her to Eliquis.
  His last fill was Adderall, thirty tablets.
  Bella's on Apoquel once a day.
  She came off the prednisone.
  thanks i show gabapentin three times daily
  He gets a B12 injection.
  The dentist put her on amoxicillin.
  You've two refills left on the omeprazole.
  Hers is the fifty milligram.
  she has an antidepressant and a sleeping tablet
  His list has aspirin and a statin.
  The doctor's ordered a week of antibiotics for him.
  Your mother uses a fentanyl patch.
  It's methadone he collects.
  sure the one on file is losartan
  She was given Valium for the procedure.
  We have you taking it at bedtime.
  He's still on tamsulosin.
  There's an active script for Ozempic.
  your husband gets naltrexone from us
  Her only medication is thyroxine.
  He's meant to take two a day, per his chart.
  She has an EpiPen prescribed.
tells.record.condition: |
  She's diabetic.
  He's allergic to penicillin.
  her chart says asthma
  He has a history of seizures.
  She's being treated for depression.
  Your file notes a latex allergy.
  She's twelve weeks pregnant.
  okay he was diagnosed in twenty nineteen with c o p d
  It's for his anxiety.
  He had a stent put in last year.
  I see hypertension in your history.
  She's in remission.
  he's h i v positive
  Your dad has early dementia.
  There's a heart murmur on Milo's record.
  She has gum disease.
  No known allergies listed for you.
  thanks i see you've had a hip replacement
  He's in recovery from alcohol.
  Her notes mention migraines.
  The diagnosis was shingles.
  He's got stage three kidney disease.
  she had a miscarriage in the spring
  You're down as coeliac.
  His problem list includes bipolar disorder.
  She reacts to sulfa drugs.
  We have him as a smoker.
  sure it lists atrial fibrillation
  Your wife was seen for an eating disorder.
  He broke that wrist before.
  Rufus is epileptic, according to his notes.
  She has arthritis in both knees.
  it's recorded as sleep apnea
  Her cancer's back.
  He's had two strokes.
  You have glaucoma on your chart.
done.refilled: |
  Refill's in.
  I've sent the refill to your pharmacy.
  okay that's been renewed
  Your repeat's ordered.
  The lisinopril refill is approved.
  I've requested another ninety days.
  your refill request is with dr shah now
  That's gone over to the chemist.
  Another month's supply is on order.
  Done, the inhaler's been reordered.
  Your prescription has been refilled.
  great and i put in the metformin too
  I've asked the doctor to renew it.
  Luna's tablets are reordered.
  The renewal went through.
  We've called it in to the drugstore.
  sure the refill's submitted
  Both repeats are requested.
  I've queued your sertraline for filling.
  A new script has been sent electronically.
  Her refill was just authorised.
  thanks your eye drops are on their way to the pharmacy
  You're all set on that refill.
  I've popped the repeat request through.
  Thirty more tablets, approved.
  The pharmacy has your refill now.
  i've logged the renewal for your thyroid pills
  Your insulin's been topped up for three months.
  Refill placed for the twenty milligram.
  That prescription's reissued.
tells.record.condition + tells.record.medicine: |
  She takes metformin for her diabetes.
  he's on keppra for epilepsy
  Your chart shows asthma and a Ventolin inhaler.
  He has gout and gets allopurinol.
  Her lithium is for bipolar.
tells.record.result + tells.record.medicine: |
  Her iron was low, so she's on supplements.
  the culture was positive and he's been put on cipro
  Your TSH was high and the doctor raised your Synthroid.
tells.record.booking + tells.record.condition: |
  She's in on Monday about her diabetes.
  he comes every week for his depression
  His asthma review is on the 4th.
