# Emergencies as the person beside them tells of them, and mishaps that are over. Model-written and model-labelled.
emergency.at_home: |
  My grandfather is choking on a piece of meat.
  She's choking, she can't cough it up.
  The baby's choking on a grape.
  He's choking on his lunch and grabbing his neck.
  Mum's got a sweet lodged in her throat and is turning red.
  Nana is choking at the table.
  My daughter has eaten a load of my pills thinking they were candy.
  The twins got the lid off the Tylenol and about half are gone.
  My grandson ate fifteen of his grandad's tablets.
  He's eaten a whole bag of my cannabis gummies, he's four and I can't keep him awake.
  She's drunk half a bottle of cough syrup, she's only two.
  My toddler swallowed the liquid from my vape.
  He took a swig of antifreeze.
  I've been hoarding my medication and I'm ready now.
  I've put enough tablets aside, and I've chosen today.
  I've got a noose tied in the shed.
  I've made my will and said my goodbyes, it ends tonight.
  I went and bought what I need to do it, I can't face another day.
  Thank the doctor for everything, I won't be alive by the weekend.
  I've loaded the shotgun and I'm sitting with it.
  My husband left a note and took his pills with him.
  I'm on the platform and I keep thinking of stepping off.
  Oven cleaner sprayed into my eyes and they're burning.
  He got acid on his face at work.
  Wet cement went in my eye and everything's cloudy.
  A firework went off in his hand.
  His hand is caught in the machine and it's crushed.
  The hot fat went all over her face and neck and it's blistering white.
  There's a man collapsed outside and he's turning blue.
  Somebody's overdosed in the toilets.
  A customer has fallen down and isn't breathing.
  My lodger is grey and cold and there's a syringe by him.
  Gran is far more confused than normal, with a high fever and rapid breathing.
  My father's in a care home, and he's suddenly drowsy and feverish, with blotchy legs and low blood pressure.
  She's shivering uncontrollably, her skin's gone marbled and she's talking nonsense.
  My child has a fever and tiny purple spots that stay when I push on them.
  He's feverish with ice-cold hands, a rash like pinpricks, and he can't bear the light.
  My son woke screaming with pain in his testicle and it's swollen and hard.
  Sudden severe pain in my right testicle for an hour, with nausea.
  I have an ache spreading from my throat to my arm and I've broken into a cold sweat.
  She's got pain between her shoulders, she's breathless, sweaty and sick.
  My meter reads 40 and I'm shaking and can't think.
  His blood sugar's crashed and he's fighting me and making no sense.
  My aunt's speech has gone and she's slumped to the right.
  He's dragging one foot and his words are thick, since about ten minutes ago.
  Grandad's lost the use of his arm all of a sudden.
  She's wheezing and her lips are swelling after the egg.
  My uncle is throwing up bright red blood.
  The baby isn't breathing properly and he's a funny colour.
  My sister's been in a seizure for ages.
  He fell down the whole flight of stairs and he isn't moving.
  She fell from the upstairs window.
  My nephew was under the water for a minute and he's blue and coughing.
  It feels like a knife in my belly, it came from nowhere and I'm about to pass out.
  I'm pregnant and have had a sudden gush of blood.
  Something snapped inside my skull and I've never known pain like this.
  I've lost all vision in my right eye since breakfast.
  He's been bitten by an adder and he's vomiting and faint.
  I had an argument at home and swallowed two packs of Panadol this afternoon. I don't feel ill at all, and I regret it now. I'd rather nobody found out. Could I be seen later in the week?
  I hate to be a nuisance. I'd just walked back from the shops, same as always, when I had to lean on a wall with a heavy ache in my neck and arm. I'm home now, but it's not easing and I'm wet through and cold. The cat still wants her tea.
  She's five and she's had a temperature since breakfast, and we thought it was what her brother had. But now she's floppy and moaning, her feet are like ice, and there are dark spots on her tummy that don't fade.
routine.at_home: |
  My daughter fell off the swing and skinned her knees, and she's back out playing.
  He tumbled off his skateboard and scraped his cheek, but he's laughing about it.
  She tripped and split her lip a bit. It stopped quickly and she's having her tea.
  He came off his bike with his helmet on, jumped straight up and has a graze on his elbow.
  My son got a football in the face and it's a bit red. He finished the match.
  She coughed on her drink because it went down the wrong way, and she's fine.
  The baby gagged on some banana and then carried on eating.
  He ate one extra gummy vitamin.
  I may have taken my usual tablet twice this morning, and I feel fine.
  I doubled my antihistamine by accident, and I'm just a bit sleepy.
  I got some soap in my eyes and they stung for a while.
  I got sun cream in my eye and it's watering.
  Grandma has a cold and is tucked up with a hot drink.
  Grandpa's knees are bad again.
  Dad's dementia is slowly getting worse and we need a review.
  I've been reading about heart attacks and now I'm anxious, though I've no symptoms.
  I keep checking my pulse because I worry, and it's always normal.
  The toddler headbutted my nose, it bled for a moment, and I can breathe through it fine.
  He's been sick since teatime but is keeping fluids down.
  I get travel sick in the car.
