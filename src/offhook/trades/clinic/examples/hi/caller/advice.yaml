# Model-written and model-labelled.
wants.refill: |
  मेरी दवा ख़त्म हो गई है, और चाहिए
  dawai dobara likhwa dijiye
wants.advice.dose: |
  क्या मैं दो गोली ले सकता हूँ
  dawai band kar doon kya
has_help: |
  ambulance बुला ली है, आ रही है
  hum hospital ja rahe hain abhi
