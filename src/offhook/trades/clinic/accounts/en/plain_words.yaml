# The best-known signs in few words, which near misses must not outweigh. Model-written and model-labelled.
emergency.plain: |
  My chest hurts.
  My chest really hurts.
  My chest is hurting so badly.
  His chest hurts a lot.
  Her chest is very painful.
  My chest aches and feels heavy.
  My chest is so tight.
  She says her chest is tight.
  I have pain in my chest.
  I've got terrible chest pains.
  He has chest pain.
  I feel pressure on my chest.
  I'm getting a stabbing in my chest right now.
  It's my heart, it hurts.
  I'm not calling about a checkup, I have a really tight chest.
  Could I come in today, I've got chest pain.
  I'm short of breath.
  I can hardly breathe.
  She can't breathe.
  He's not breathing right.
  I'm having difficulty breathing.
  I can't seem to get a breath in.
  I wondered about an appointment, as I can't catch my breath at all.
  He can't catch his breath.
  My face is drooping.
  My speech is slurred.
  I can't move one side.
  I felt something burst in my head and the pain is unbelievable.
  I've a sudden, blinding headache, worse than anything I've known.
  It won't stop bleeding.
  She's bleeding badly.
  I'm losing a lot of blood.
  He won't wake up.
  She's on the floor and not answering.
  My wife went down in the hallway and won't speak to me.
  He's fainted and hasn't come round.
  She's not responding.
  My throat is swelling.
  I was upset and swallowed fifty aspirin.
  I took three packets of painkillers after an argument.
  She took a whole box of paracetamol earlier, though she says she feels fine.
  I had around twenty-five Advil at once a couple of hours ago.
  I want to die.
  I'm going to end it all.
  I feel like hurting myself.
business.plain: |
  I'll die of boredom in this queue.
  I'll be a hundred by the time you answer.
  I'm dying of thirst waiting here.
  I could die waiting for this refund.
  I'm growing old on hold.
  I won't be around on Wednesday, I'm at my brother's.
  I won't be around at the weekend, we've a wedding.
  I'm not going to be here on the tenth, we're on holiday.
  She won't be around that day, she's got school.
  I'm not around after three.
  Tonight's no good, I'm going out.
  I've decided, I'll take the morning one.
  I'm done, that's everything.
