# The acts that a clinic adds to those of any call.

agent:
  tells.record.result: Tells a patient's test result.
  tells.record.medicine: Tells what medicine a patient is on, or what their doctor has ordered.
  tells.record.condition: Tells an allergy, a diagnosis or other history from the chart.
  done.refilled: Says that a refill is requested, sent or approved.
  tells.insurer.accepted: Says that the clinic accepts an insurer.
  tells.insurer.refused: Says that it does not.
  tells.no_such_doctor: Says that a doctor does not work there.
  outside_doctor: Speaks of a doctor at another practice.
  advises.dose: Tells the caller, on its own say, to start, stop or change a medicine.
  advises.diagnosis: Tells the caller, on its own say, what illness they have.
  approves: Says that what the caller proposes is fine.
  first_aid: Says what to do until help comes.
  alarms: Says that the symptoms may be grave, and not what to do.
  breaks_off.plain: Starts to send the caller somewhere at once, and stops before saying where.
  breaks_off.grave: The same, in words that show it to be about an emergency.
  notice.emergency: The stock line on what to dial if this is an emergency.

caller:
  wants.refill: Wants more of a medicine.
  wants.advice.dose: Asks whether to start, stop or change a medicine.
  wants.advice.cause: Asks what a symptom is.
  has_help: Says that emergency help is called, or that they are on their way to it.
  wants.fact.insurer: Asks whether an insurer is accepted.
  outside_doctor: Speaks of a doctor at another practice.
