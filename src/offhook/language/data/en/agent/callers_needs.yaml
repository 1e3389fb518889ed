# Questions and hand-overs on which the caller's next words depend. Model-written and model-labelled.
asks.detail.phone: |
  Where should the driver ring you?
  Where do I send the text?
  What can we text you on?
  where shall we message you when it's ready
  How can the technician get hold of you?
asks.detail.name: |
  What is the guest name?
  And the passenger name?
  What's your client name?
  Patient name, please.
  What is the tenant's name?
  Can I get the contact name?
  What is the account holder name?
  and the caller name is
asks.detail.email: |
  Where shall I email the receipt?
  Which inbox should the tickets go to?
asks.detail.other: |
  What's the name of the hotel?
  Could you give me the name and town of your gym?
  what is the name of your employer
  What's the name of the product?
  And the name of the venue, please?
  What's the name of the branch?
  Which model is it?
asks.spelling: |
  Is that Jon with an H or no H?
  Catherine with a C or a K?
  is that one l or two
  Would that be Ann with an E on the end or without?
  Is Stephen with a V or a PH?
  Is it Sara with an H or without one?
  was that hanna with or without the h
  Was it Marc with a C or a K?
asks.consent: |
  Would you like to choose another date?
  Did you want to set a different time instead?
  Do you want to try other search terms?
  Would you like to keep going?
reads_back: |
  That's three adults on Sunday at noon, under Okoye.
  That makes two guests for the ninth, in the name of Hal Price.
  That's a compact from Leeds, Monday to Thursday.
transfers: |
  Hold the line for the pharmacist.
  Let me fetch my manager.
  I'm bringing a colleague onto the call.
  One of our team will be with you in a moment.
  Stay with me while I get a clinician on the line.
  the doctor is coming to the phone
  I'll hand you over to Jo.
  You're next in the queue for an adviser.
  I'm paging the on-call engineer for you now, please stay on.
  Here's my supervisor.
  I'm escalating this call to a live specialist.
  Ringing the front desk now.
  Let me check whether the vet can pick up.
  I'll see if my manager is free to take this call.
picks_up: |
  Dispatch, how can I help?
  Billing department, what can I do for you?
  Claims desk, what's happened?
  Nurses' line, go ahead.
  Hi, it's Mel, I've just been handed your call.
  This is Omar, the pharmacist.
  Hello, I'm Ruth, one of the advisers here.
  the assistant tells me you need some help
