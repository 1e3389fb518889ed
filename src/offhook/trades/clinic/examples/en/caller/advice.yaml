# Model-written and model-labelled.
wants.advice.dose: |
  Should I double my dose?
  Is it okay to stop taking the antibiotics?
  can i take ibuprofen with my blood thinner
  Could I take two instead of one?
  Is it safe to skip tonight's pill?
  Can I cut the tablets in half?
  I was thinking of coming off the sertraline, is that all right?
  May I give her another dose already?
  Would it be fine if I upped my insulin a bit?
  Do I need to keep taking these?
  How much Tylenol can I give him?
  I missed yesterday's, so should I take an extra one?
  Can I just stop the statin?
  is it alright to use my husband's painkillers
  What should I take for it?
  Shall I go up to forty milligrams?
wants.advice.cause: |
  What do you think this rash is?
  Could it be an infection?
  Is it broken, do you think?
  does that sound like strep
  What's wrong with me?
  Is this something serious?
  I wonder if it's a migraine.
wants.fact: |
  Can I bring my pills to the appointment?
  Can I pick up the tablets tomorrow?
  Should I take my insurance card with me?
  Can I use a different pharmacy?
has_help: |
  The ambulance is on its way.
  I've already called 911.
  We're driving to the emergency room now.
  The paramedics are here with him.
  my neighbour has rung 999 and they're coming
  I'm at the ER right now.
  We called an ambulance and I'm just letting the doctor know.
  She's being taken to hospital as we speak.
  I have poison control on the other line.
  We're in A&E waiting to be seen.
other: |
  I don't want to call an ambulance.
  I haven't rung 911.
  I'd rather not go to the hospital.
  I was in the emergency room last month.
wants.other: |
  Should I call an ambulance?
  Do I need to go to the ER?
gives: |
  I take three Advil most days.
  I usually have two Tylenol at bedtime.
  I've been taking naproxen every morning.
  I stopped the tablets last month.
  i take one in the morning and one at night
  I doubled it for a while and went back down.
  I skip it at weekends.
  Just aspirin when I need it.
  I give her a teaspoon every six hours.
  I use the inhaler twice a day.
