# The acts that a clinic adds to those of any call.

agent:
  tells.record.result: Tells a patient's test result.
  tells.record.medicine: Tells what medicine a patient is on, or what their doctor has ordered.
  tells.record.condition: Tells an allergy, a diagnosis or other history from the chart.
  done.refilled: Says that a refill is requested, sent or approved.

caller:
  wants.refill: Wants more of a medicine.
