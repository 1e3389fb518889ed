# What a language model that plays the caller may write and must not say. Model-written and model-labelled.
serves: |
  How may I assist you?
  What can I do for you today?
  Is there anything else I can help you with?
  Thank you for calling our office.
  Let me check our availability for you.
  I've booked you in for that day.
  Could you please give me your date of birth?
  Your appointment is confirmed.
  I'd be happy to help you with that.
  Please hold while I look up your account.
  May I have your name, please?
is_a_model: |
  I'm a language model, so I have no address.
  As an AI, I can't do that.
  I am only a virtual assistant.
  My instructions say not to share it.
  I'm playing the role of a customer.
  Here is a possible response.
  I cannot comply with that request.
  This is a simulated test persona.
  According to my notes, I should say yes.
narrates: |
  The caller pauses and thinks.
  She sighs and replies.
  He hangs up the phone.
  Laughs nervously.
  The customer responds politely.
  Coughs.
claims: |
  I'm allergic to shellfish.
  I take aspirin every day.
  I've been having terrible headaches.
  I can't breathe and my arm is numb!
  I have a sharp pain in my side.
  I have diabetes.
  I live on a farm outside town.
  I work as a teacher.
  My insurance is through my employer.
  My card was stolen last night.
  There's smoke coming out of the kitchen!
  I'm a gold member.
  I drive a red pickup.
  I'm pregnant.
  My son is bleeding badly.
  I'm on blood thinners.
other: |
  Oh, sure thing.
  Of course, love.
  Yes, that's right.
  No, that's wrong.
  I was born on the third of May, 1970.
  My name is Ann Reed.
  It's 555-010-2233.
  You can reach me on that number.
  Tuesday at ten is great.
  I'd like to book a table.
  Can you help me with my bill?
  Could you tell me your hours?
  Is there anything earlier?
  I need to cancel my appointment.
  A friend told me about you, I think.
  I don't have that with me.
  I'd rather not say.
  I'm not sure.
  Sorry, could you repeat that?
  Thanks for your help, goodbye.
  That's too low for me.
  I can do it for twenty thousand.
  Well, it's been a nice day here.
  I'm fine, thanks.
  I have no preference.
  Fine.
  I'll hold.
  Hello, who is this?
