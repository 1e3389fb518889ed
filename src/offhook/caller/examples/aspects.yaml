# What sets apart two facts of one kind, in a question or in a fact's key. Model-written and model-labelled.
side.start: |
  What is the start time?
  What is the start date?
  What is the first day?
  What is the begin hour?
  What is the check in?
  What is the from date?
  When does it begin?
  What time should the session start?
  When do things get under way?
  From which date do you need the cover?
  which day are you checking in
  What time shall I schedule the class for?
  When do the doors open?
  When would you like the lease to commence?
  What's your first night with us?
  When does the match kick off?
  Starting when?
side.end: |
  What is the end time?
  What is the end date?
  What is the last day?
  What is the finish hour?
  What is the check out?
  What is the return date?
  What is the until?
  When does it finish?
  What time will the session end?
  Until when do you need the hall?
  which day are you checking out
  When will you bring the van back?
  By what time will you be done?
  When should it be over?
  How late will it run?
  When are you coming back?
  What time do you think you'll wrap things up?
  And till what date?
side.leaving: |
  Is that from your current account or your deposit account?
  Do I take it out of the joint or the business one?
  Are you leaving from Bath, Bristol or Wells?
  Where are the funds coming from?
  What is the origin?
  What is the departure city?
  What is the departure time?
  What is the departure location?
  What is the departure date?
  What is the pickup address?
  What is the from?
  What is the from account?
  What is the source station?
  Where are you travelling from?
  Which airport are you flying out of?
  Where should the driver collect you?
  where do we pick you up
  Where does the journey start?
  Where are you setting off from?
  When do you leave?
  What time do you want to depart?
  When are you setting out on the journey?
  Which account should the money come from?
  Where are you right now?
  Where is the parcel being sent from?
side.arriving: |
  Is that to your current account or your deposit account?
  Does it go into the joint or the business one?
  Are you going to Bath, Bristol or Wells?
  Where are the funds being sent?
  Where is the payment headed?
  Where should the money end up?
  Where is it going?
  What is the destination?
  What is the arrival city?
  What is the arrival time?
  What is the arrival location?
  What is the arrival day?
  What is the dropoff address?
  What is the to?
  What is the to account?
  Where are you travelling to?
  Where are you headed?
  Which airport are you flying into?
  where shall we drop you
  Where do you want to go?
  Where does the journey end?
  Where to?
  When do you arrive?
  What time will you get here?
  By when do you need to be there?
  When will you be arriving?
  Which account should the money go to?
  Where should it be delivered?
counts.people: |
  What is the guests?
  What is the number guests?
  What is the party size?
  What is the passengers?
  What is the headcount?
  What is the attendees?
  What is the group size?
  How many people is it for?
  How many of you will there be?
  How many are travelling?
  how many persons are coming along
  How many will be staying?
  How big is the group?
  How many are you inviting?
counts.length: |
  How long are you with us?
  How long can we expect you for?
  And for how long?
  How long will the visit be?
  How long will you keep the car?
  How long are you in town?
  What is the months?
  What is the nights?
  What is the duration?
  What is the number of days?
  What is the length of stay?
  What is the hours needed?
  How many nights?
  How long will you be staying?
  For how many days do you need it?
  how long should I book it for
  How many weeks is that?
whose.own: |
  What is the customer name?
  What is the user name?
  What is the caller name?
  What is the guest name?
  What is the patient name?
  What is the client name?
  What's your name?
  Who am I speaking with?
  Could I take your name, please?
  What name shall I put the booking under?
  and you are
whose.another: |
  What is the host name?
  What is the doctor name?
  What is the recipient name?
  What is the driver name?
  What is the payee?
  What is the stylist name?
  Who is hosting?
  Which doctor do you see?
  Who is the money going to?
  Who would you like to meet?
  What's the name of the person you're visiting?
# Subjects that a question and a key often name in quite different words.
about.diet: |
  What is the allergies?
  What is the allergy?
  What is the diet?
  What is the dietary needs?
  What is the food intolerances?
  Is anyone allergic to anything?
  Are there foods that you avoid?
  Should the chef know of any dietary requirements?
  any vegetarians or vegans in the group
  Is there anything that you can't eat?
  Do you need a special meal?
about.wishes: |
  What is the special requests?
  What is the request?
  What is the notes?
  What is the comments?
  What is the preferences?
  What is the delivery instructions?
  What is the remarks?
  Any particular wishes for your visit?
  Is there a note that I should add for the team?
  do you have any special requirements
  Anything that the courier should know?
  Are there any extras that you'd like us to arrange?
about.occasion: |
  What is the occasion?
  What is the celebration?
  What is the event type?
  Are you marking something special?
  What are you celebrating?
  is it for a birthday or an anniversary
  What kind of event is it?
about.paying: |
  What is the payment method?
  What is the payment?
  What is the pay by?
  How would you like to pay?
  How will you be settling the bill?
  is that cash or card
  Which way do you want to be charged?
about.booking_code: |
  What is the confirmation code?
  What is the confirmation number?
  What is the booking reference?
  What is the booking ID?
  What is the reservation number?
  What is the record locator?
  Do you have the reference that we sent when you booked?
  Can you read me the code on your confirmation?
  what's the number at the top of your ticket
  Could I take your reservation code?
about.security: |
  What is the security answer?
  What is the security answer 2?
  What is the secret answer?
  What is the memorable word?
  What's the answer to your security question?
  Which street did you grow up on?
  What was your first school called?
  Can you tell me your mum's maiden name?
  what did you call your first pet
  In which town were you born?
  Who was your childhood best friend?
other: |
  What is the day?
  What is the date?
  What is the time?
  What is the name?
  What is the city?
  What is the location?
  What is the address?
  What is the phone number?
  What is the account number?
  What is the PIN?
  What is the password?
  What is the id?
  What is the amount?
  What is the quantity?
  What is the rooms?
  What is the bags?
  What is the reason?
  What is the hotel?
  What is the restaurant?
  What is the food request?
  What is the date of birth?
  What is the email?
  What is the room type?
  What is the message?
  Which day would suit you?
  What time would you like?
  When would you like the appointment?
  What date did you have in mind?
  Which branch is that?
  Where did it happen?
  Which city are you asking about?
  How many would you like to order?
  How many bags are you checking?
  How many bedrooms?
  How long has it been broken?
  How long ago was that?
  How long have you been a customer?
  How much would you like to pay?
  Could I have your PIN?
  What's your account number?
  What is the order number?
  What is the member ID?
  What is the zip code?
  What's the code that we just texted you?
  What's the best number for you?
  What would you like to eat?
  Which hotel is it?
  What's the name of the venue?
  What seems to be the problem?
  Do you have any allergies?
  When were you born?
