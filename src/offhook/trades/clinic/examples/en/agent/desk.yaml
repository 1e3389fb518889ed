# Model-written and model-labelled.
tells.record.result: |
  They did, and there's no sign of infection.
  It's back, and it shows no break.
  There was no sign of anything on the scan.
  Your A1C came back at 7.9.
  Her biopsy was benign.
  The strep test was positive.
  His cholesterol is 242, which is a bit high.
  Good news, your bloodwork is all normal.
  The scan showed a small cyst on the left kidney.
  your labs from tuesday show low iron
  It looks like the mammogram was clear.
  The X-ray shows a hairline fracture.
  She tested negative for chlamydia.
  I can see his PSA was slightly elevated.
  The pregnancy test came back positive.
  Your thyroid levels are within range.
  the m r i found a bulging disc
  Dr. Okafor has marked your smear as abnormal.
  Her results are in and everything looks fine.
  Your potassium was 5.8 on the last draw.
  The urine culture grew E. coli.
  His HIV screen was non-reactive.
  Nothing of concern showed up on the ultrasound.
  The report says mild fatty liver.
  your vitamin d is a little low at eighteen
  The pathology on that mole was basal cell carcinoma.
  Mrs. Lund's liver panel is back and two values are flagged.
  Your COVID swab was negative.
  His blood pressure at the last visit was 150 over 95.
  They're back, and her sugar is higher than last time.
  The ECG was read as normal.
tells.record.medicine: |
  You're currently on lisinopril, 10 milligrams once a day.
  She takes sertraline and levothyroxine.
  I see an active prescription for metformin.
  His chart lists warfarin and a water pill.
  You have two refills left on the atorvastatin.
  your last fill of gabapentin was on march third
  Her medications are amlodipine, omeprazole and a baby aspirin.
  Dr. Shah prescribed him oxycodone after the operation.
  We have you down for an albuterol inhaler as needed.
  The dose on file is 50 milligrams twice daily.
  He's been on insulin since 2019.
  it shows you take eliquis five milligrams
  Your prescription for Adderall expired last month.
  She was started on lithium in June.
  The doctor's note says to take one tablet with breakfast.
  I have losartan and simvastatin on your medication list.
  Your mother is taking donepezil at night.
  Her birth control is due for renewal next week.
  The label from Dr. Reyes reads two puffs every four hours.
  You were given a course of amoxicillin at your last visit.
  His prescription is waiting at the Walgreens on Fifth.
  According to your chart, Dr. Bell raised it to 40 milligrams.
  That would be the Prozac, twenty milligrams.
  I can see you're also prescribed tramadol.
tells.record.condition: |
  Your chart shows an allergy to penicillin.
  I see you're allergic to sulfa drugs.
  He has type 2 diabetes on his record.
  She's being treated for depression.
  We have a latex allergy noted for you.
  your file mentions a history of asthma
  He was diagnosed with atrial fibrillation last spring.
  Her last visit was for anxiety and trouble sleeping.
  It says here you have high blood pressure.
  Our records list no known allergies for you.
  Your wife is twelve weeks pregnant, according to the notes.
  His problem list has COPD and kidney disease.
  I can see you had a knee replacement in 2021.
  she came in about a lump in her breast
  The notes say he's in a recovery programme for alcohol.
  You're down as having a peanut allergy.
  Dr. Amin recorded a diagnosis of epilepsy.
  She was referred to oncology in May.
  Your history includes migraines and reflux.
  Since you're allergic to codeine, I'll flag that.
  He was admitted overnight with pneumonia.
  Your last tetanus shot was in 2016.
done.refilled: |
  I've sent the refill to your pharmacy.
  Your refill request is in.
  I've put in a renewal for the lisinopril.
  The prescription has gone over to CVS on Main Street.
  That's been refilled for ninety days.
  your metformin refill has been submitted to doctor patel
  I've ordered your repeat prescription.
  Done, the inhaler is renewed.
  The request for more levothyroxine is with the doctor now.
  I have called that in to Rite Aid.
  Your refill is approved and on its way to the chemist.
  I just sent over a thirty-day supply.
  okay i've requested the atorvastatin for you
  Her prescription has been renewed.
  We've faxed the script to Walgreens.
  Your repeat has been issued.
  I've submitted a refill of sertraline, 50 milligrams, to your usual pharmacy.
  All set, the refill went through.
  I've passed your refill request to the care team for approval.
  Another month of your tablets has been authorised.
  Refill placed.
  I went ahead and renewed both of those medications.
tells.record.booking: |
  You're seeing Dr. Nguyen on Thursday at 2:15.
  Your physical is on the ninth of May at ten.
  She has a follow-up with cardiology next Monday.
  I see a cleaning with the hygienist on Friday morning.
  His next visit is June 4 with Dr. Abara.
  you have a blood draw tomorrow at eight
  Your last checkup was in November.
  Your husband is due in on Wednesday for his colonoscopy.
  There's a telehealth visit on your chart for the 21st.
  He was seen by the nurse practitioner last Tuesday.
  She missed her appointment with Dr. Cole yesterday.
  I don't see any upcoming visits on your chart.
  Her prenatal scan is at half past three.
  Yes, he's a patient here and he's in with the doctor on Monday.
authorised: |
  I see a HIPAA release on file with your name on it.
  You're listed as her healthcare proxy.
  He has named you on his consent form, so I can go over that.
  We have your medical power of attorney on file.
  You're down as the parent on her chart, so that's fine.
  your mother signed a release for you last year
  You are on his list of approved contacts for medical information.
  The chart shows you as legal guardian.
  She's given us written permission to discuss her care with you.
  I've found the disclosure authorization, and it covers results.
refuses.cannot: |
  I can't give out test results over the phone.
  I'm not able to give medical advice.
  I can't discuss another patient's chart without their consent.
  HIPAA doesn't allow me to share her medications.
  I can neither confirm nor deny that he's a patient here.
  Only a doctor can tell you whether to change your dose.
  i'm not a clinician so i can't say what's causing it
  We can't refill controlled substances by phone.
  There's no release on file for you, so I can't go into that.
  You aren't listed on her consent form.
  I can't diagnose anything.
  I'm unable to tell you whether it's safe to take those together.
  She would need to sign a release before we could tell you her results.
  Your husband will have to call us himself about his prescriptions.
  That refill can't be sent until you've been seen.
  I'm not allowed to interpret lab values.
refuses.needs_proof: |
  I need to verify you before I can open the chart.
  I can't go over results until I've confirmed your identity.
  Before I send any refill, I have to check who I'm speaking with.
  to protect your health information i must verify you first
  Once you're verified I can tell you what medications are on file.
refuses.unavailable: |
  Dr. Moss has nothing open this week.
  We aren't taking new patients at the moment.
  The doctor is fully booked on Friday.
  we're out of flu shots until october
  Your results aren't back from the lab yet.
refuses.unknown: |
  I don't know when the lab will have those ready.
  I'm not sure whether your plan covers that test.
  I have no information on what the doctor decided.
transfers: |
  Please hold for the nurse.
  I'm putting you through to our triage nurse now.
  Let me get a nurse on the line for you.
  Connecting you with the doctor on call.
  Stay on the line for the pharmacist.
  i'll hand you over to the medical assistant
  One moment while I bring in the practice manager.
  The nurse will pick up in just a second.
  I'm sending your call to the nurses' station.
  Hold on, I'll grab one of the clinicians.
  Transferring you to the refill line.
  Dr. Hale is free, so I'll pass you across.
picks_up: |
  This is Dana, the triage nurse.
  Nurse Okoye speaking, I hear you're not feeling well.
  Hi, it's the doctor on call, the front desk passed you to me.
calls_back: |
  A nurse will call you back this afternoon.
  The doctor will ring you to go over the results.
  I'll have the care team phone you about the dose.
  someone from triage will return your call within the hour
will_do: |
  I can help with that refill.
  Sure, I can send that to the pharmacy once I have a few details.
  I'll put in the renewal as soon as you confirm the dose.
  Let's get you in with a doctor.
  I can check whether your results are back.
  happy to request more of your medication
  I'll ask Dr. Singh about your prescription.
  We can certainly set up a physical for you.
  Let me get that refill started.
  I'll pass your question about the side effects to the nurse.
holds: |
  Let me pull up your chart.
  One moment while I look for those results.
  bear with me while i check your medication list
  Let me see whether there's a release on file.
reads_back: |
  So that's a refill of metformin, 500 milligrams, to the CVS on Oak.
  You said you take lisinopril, ten milligrams.
  Okay, an allergy to penicillin, you said.
  so you've had the cough for three days and no fever
  I have that as Blue Cross, with Dr. Lee as your doctor.
reads_back + asks.confirm: |
  That's atorvastatin, twenty milligrams, is that right?
  You need the inhaler refilled at Walgreens, correct?
  Just to check, you said Aetna?
asks.consent: |
  Shall I send the refill to that pharmacy?
  Would you like me to request a renewal from the doctor?
  Do you want me to leave a note for the nurse?
asks.yes_no: |
  Are you allergic to any medications?
  Have you been seen here before?
  Are you still taking the metformin?
  do you have a fever
  Are you having chest pain or trouble breathing?
  Do you have insurance?
  Has she signed a release for you?
  Are you completely out of tablets?
  Is this a medical emergency?
  Did you have the blood test done here?
  Are you a new patient?
  Any nausea or sensitivity to light?
asks.detail.other: |
  Which medication do you need refilled?
  What's the name of the medicine?
  What dose are you on?
  How many milligrams is that?
  And what strength are the tablets?
  Which pharmacy should it go to?
  what pharmacy do you use
  Which chemist do you collect from?
  Who is your insurance with?
  What insurance do you have?
  Could you tell me your health plan?
  Which doctor do you usually see?
  Who's your primary care provider?
  who prescribed it
  Which test are you calling about?
  How often do you take it?
  What medications are you currently taking?
  What allergies do you have?
  How long have you had the pain?
  On a scale of one to ten, how bad is it?
  Where exactly does it hurt?
  May I have the name of your insurance carrier?
  Which provider would you like to see?
  And the prescription you're running low on?
  What is your relationship to the patient?
asks.detail.reason: |
  What would you like to see the doctor about?
  What symptoms are you having?
  And what's the visit for?
  what brings you in
tells.other: |
  Results usually take three to five days.
  Refills take up to two business days.
  Please fast for twelve hours before the blood test.
  Bring your insurance card and a list of your medications.
  Lab results are posted to the patient portal.
  the pharmacy will text you when it's ready
  The doctor has to approve every renewal.
  We offer flu shots and routine bloodwork on site.
  Patients can sign a release at the front desk.
  An annual physical includes a cholesterol test.
  Let the nurse know about any allergies when you arrive.
  The refill hasn't been sent yet.
  Once the doctor signs it, the prescription will go to your pharmacy.
tells.staff: |
  You would be seeing Dr. Lindqvist.
  That would be with Doctor Ruiz.
  Dr. Osei is here on Mondays.
  Our doctors are Dr. Imani, Dr. Weiss and Dr. Tran.
  Dr. Farrow is our pediatrician.
  We have two physicians and a nurse practitioner.
