# What callers say when someone needs emergency help now. Model-written and model-labelled.
emergency.heart: |
  I'm having chest pain.
  My chest hurts and I'm sweating.
  I think I'm having a heart attack.
  There's a crushing pressure in the middle of my chest.
  my chest is tight and it goes down my left arm
  I've got this squeezing behind my breastbone that won't let up.
  My husband is clutching his chest and he's gone grey.
  It's probably nothing, but my chest has been heavy for an hour and my jaw aches.
  Feels like someone's sitting on my ribs and I'm all clammy.
  I've had pains in my chest since this morning.
  Dad says it's indigestion but he's pouring with sweat and his arm hurts.
  I took three of my nitro sprays and the pain is still there.
  My heart is going two hundred a minute and I'm about to black out.
  sudden tearing pain through my chest into my back
  I feel sick and cold and sweaty, with an ache up into my neck and shoulder.
  There's a band around my chest and I'm short of breath.
  She has pressure in her chest and feels like she'll throw up.
  I was shovelling snow and now my chest won't stop hurting.
  My left arm has gone heavy and there's a tightness across my front.
  I've got some discomfort in my chest right now and I'm a bit lightheaded.
  chest pane and trouble breathing
  His pulse is thirty and he keeps greying out.
  The pain's like when I had my heart attack, and it's started again.
  I don't want to make a fuss, only there's a weight on my chest that keeps building.
  I need an appointment, I've been getting chest tightness and my arm is numb.
  No fever, no cough, just this awful pressure in my chest.
  I've never had chest pain like this.
  I had a stent last year and the chest pain is back right now.
  My wife's got a burning in her chest spreading to her jaw and she's drenched.
  Can I come in next week? My chest feels like it's in a vice.
  I am having severe pain in chest and too much sweating since half an hour.
  My chest is killing me and I can't catch my breath.
  I'm 64 and diabetic. I was carrying the shopping in about forty minutes ago and came over all queasy and sweaty. There's an ache in the middle of my chest and in both arms, and sitting down hasn't shifted it.
  Sorry to bother you, I know you're busy. My husband was doing the lawn and came in and said he felt funny. He keeps rubbing his chest, his shirt's wet through and he's a terrible colour. He says to just book him for Friday.
  so i woke up around four with what i thought was heartburn took some tums didnt help and now its more like a pressure and its in my jaw and im kind of short of breath just sitting here
  I've been getting a tight chest on the stairs for a few weeks and it always passed. Today it came on while I was watching television and it's been half an hour. I feel sick with it.
  58 year old man, smoker, high cholesterol. Heavy pain in the centre of my chest for the past hour, going to the left shoulder. Cold sweat. Could it be something I ate?
  My heart started racing out of nowhere after lunch and it's all over the place. I nearly fainted twice, my chest aches and I can't get across the room.
emergency.breathing: |
  I can't breathe.
  I'm having trouble breathing.
  He's gasping for air.
  Her lips are turning blue.
  I'm really short of breath, even sitting still.
  My inhaler isn't helping and I can hardly talk.
  my son is choking
  The baby's ribs are sucking in with every breath and she's grunting.
  I can't get enough air.
  He's stopped breathing.
  She can only get out a word or two between breaths.
  I'm having a bad asthma attack.
  It came on suddenly, a stabbing when I inhale and I'm coughing blood.
  My oxygen monitor says 82 and I feel awful.
  He's making a high squeaky noise breathing in, and drooling, and can't swallow.
  Mum's breathing is all rattly and she's fighting for it.
  There's food stuck in his windpipe and he can't cough.
  I feel like I'm drowning when I lie down and I'm bringing up pink froth.
  we pulled her out of the pool and she's barely breathing
  I'm wheezing badly and the nebuliser did nothing.
  My newborn keeps pausing his breathing and going dusky.
  It's getting harder and harder to breathe.
  I'm struggling to catch my breath and my fingers look blue.
  My daughter has asthma and she's had a cold all week. Tonight she's had ten puffs and it's not touching it. She's sitting forward, her neck is pulling in and she can't finish a sentence.
  I got back from Australia on Sunday and my calf has been sore and swollen. I thought I'd pulled it. This morning I suddenly got really breathless, my heart's racing and there's a sharp pain when I breathe in.
  Dad has COPD so he's always a bit puffed, but this is different. He's been up all night, he's a blue-grey colour round the mouth and he's getting muddled.
  im 22 tall and skinny and was just sitting at my desk when i got a sharp pain on the right of my chest and now i cant take a full breath and its getting worse
emergency.stroke: |
  One side of her face is drooping.
  His speech is slurred and he can't lift his arm.
  I think my mother is having a stroke.
  My right side has gone numb and weak.
  She's talking gibberish all of a sudden.
  my words are coming out wrong and my hand won't work
  His smile has gone crooked.
  I suddenly lost the sight in one eye.
  It's the worst headache of my life and it hit in a second.
  He dropped his cup and now his arm just hangs there.
  My wife doesn't know where she is and can't find her words, it started just now.
  Half my face is numb and my leg is dragging.
  Out of nowhere I'm seeing double and can't stand up straight.
  Something exploded in my head and I'm vomiting.
  Grandpa's mouth has slid down on the left and he's dribbling.
  I woke up and can't move my left arm or leg.
  She sounds drunk but she hasn't had a drop, and she's leaning to one side.
  I'm slurring and my face feels funny.
  He can't understand anything I say to him and he was fine ten minutes ago.
  My arm went dead an hour ago and I keep dropping things, and my mouth feels lopsided.
  We were having breakfast like normal, and Jim went to pick up the marmalade and couldn't. When I asked what was wrong it came out all muddled. His face looks odd on one side. He wants to go and lie down.
  I was ringing about Mum's tablets really. She's been a bit strange since lunch, mind. Her mouth's gone down at the corner and she isn't using her right hand, and I can't make out what she's saying.
  I was lifting at the gym and it felt like I got hit in the back of the head with a bat. I get migraines but this is nothing like them. My neck is stiff, I've thrown up twice and the light hurts.
  about twenty minutes ago my left arm and leg went weak and tingly and my husband says im talking funny i have afib and i ran out of my blood thinner
emergency.bleeding: |
  I'm bleeding a lot and it won't stop.
  I cut my hand and blood is spurting out.
  He's vomiting blood.
  It's soaked through three towels.
  There's blood everywhere.
  I'm passing black tarry stools and I feel faint.
  my nose has been pouring for an hour and i'm on warfarin
  I'm coughing up mouthfuls of blood.
  The toilet is full of blood and I'm dizzy when I stand.
  She put her arm through a window and I can't stop the bleeding.
  My incision has burst open and it's gushing.
  I've been pressing on it for twenty minutes and it's still pumping.
  I'm going through a pad every fifteen minutes and passing big clots.
  He had his tonsils out and now he's spitting up bright red blood nonstop.
  The chainsaw caught my thigh.
  I sliced my wrist on a tin and the blood keeps coming.
  I've been taking a lot of ibuprofen for my back. For two days my poo has been black and sticky, and just now I threw up something dark like coffee. I'm shaky and my heart is pounding.
  I was doing the kitchen floor and the knife slipped. It's pretty deep, I can see white stuff. I've wrapped it in two tea towels and they're both soaked and I'm starting to feel woozy.
emergency.poison: |
  I took too many pills.
  My toddler swallowed some of my heart tablets.
  She's overdosed.
  He drank bleach.
  I swallowed the whole bottle of Tylenol.
  my baby ate a button battery
  I injected the wrong insulin, sixty units of the fast one.
  I found him with empty packets and he's very sleepy.
  The carbon monoxide alarm is going and we're all dizzy and sick.
  My friend took something and his pupils are pinpoints and he's barely breathing.
  She bit into a laundry pod and keeps vomiting.
  I gave the baby ten times the dose by mistake.
  I've had about thirty of my sleeping tablets with some vodka.
  He got into the weedkiller in the shed.
  We ate mushrooms we picked and now we're violently ill.
  A rattlesnake bit me and my leg is ballooning.
  My son swallowed two magnets.
  I think I've taken an overdose.
  My daughter took a handful of her antidepressants an hour ago.
  I only turned my back for a minute. He's two, and he had Grandma's pill organiser open on the floor and three days are empty. He seems all right so far, a bit quiet.
  my tooth has been so bad ive been taking paracetamol nonstop i think about twenty five since last night and now im throwing up and it hurts under my ribs
emergency.collapse: |
  He's collapsed and I can't wake him.
  She's unconscious.
  My husband just passed out and isn't responding.
  He's having a seizure.
  She's been fitting for more than five minutes.
  the baby has gone floppy and won't wake up
  I found my father on the floor and he's not making sense.
  Her sugar is 35 and she's confused and sweaty.
  His eyes rolled back and he's jerking all over.
  I keep blacking out.
  There's no pulse.
  She's breathing but I can't get her to open her eyes.
  My brother is shaking on the ground and foaming at the mouth.
  He's diabetic, and he's drowsy and can't swallow the juice.
  My roommate drank a whole bottle and he's cold and won't respond.
  He was working in the heat and now he's burning hot, dry and delirious.
  She keeled over in the kitchen and she's still out.
  I fainted just now while running and my heart feels wrong.
  Mum won't wake up properly, she just moans.
  My son is type 1 and he's been throwing up since yesterday. The meter just says HI. He's breathing really deep and fast, his breath smells like pear drops and I can hardly keep him awake.
  I went round with Dad's paper like I do every day, and he's in his chair and won't answer me. I've shaken him. He's making a snoring sort of noise. Could the doctor pop by?
  She's never had one before. She went stiff and fell and started shaking, then it stopped, and now it's started again and she hasn't come round in between.
emergency.allergy: |
  My throat is closing up.
  His tongue is swelling after eating peanuts.
  I got stung and I'm covered in hives and wheezing.
  She's having a severe allergic reaction.
  my lips are huge and it's hard to swallow
  I just used my EpiPen and I still feel faint.
  I took the new antibiotic and my face is blowing up and my throat feels tight.
  He ate a cookie and now he's blotchy, vomiting and going pale and limp.
  I think it's anaphylaxis.
  My tongue feels too big for my mouth and my voice has gone hoarse.
  Her eyes have swollen shut and she's coughing and can't get her breath.
  We're at a Thai place and I think there were cashews in it. My mouth started itching, now I've got welts all up my neck and it feels like there's a lump in my throat that's getting bigger. I left my pen at home.
  I started a blood pressure pill last month. This morning my lip was fat, and now my tongue's swelling too and I'm talking funny and drooling.
emergency.self_harm: |
  I've tied the noose and I'm ready.
  I have the gun loaded beside me.
  I've got everything ready in the shed to do it tonight.
  I want to kill myself.
  I'm thinking about ending my life.
  I don't want to be alive anymore.
  I've been having suicidal thoughts and I have a plan.
  i've got the pills lined up and i'm going to take them tonight
  Everyone would be better off without me.
  My son says he's going to hang himself.
  I've written letters to my kids and given the dog away.
  I'm standing on the bridge.
  I can't keep myself safe tonight.
  I have the gun out on the table.
  I just want to go to sleep and never wake up.
  There's no point in going on, I've decided.
  I'm scared I'm going to hurt myself.
  My daughter has cut her wrists.
  Cancel all my appointments, I won't be around to need them.
  The voices are telling me to hurt my baby.
  I keep thinking about driving into a wall.
  I wish I were dead.
  My friend texted goodbye and says she's going to end it.
  I don't see any reason to keep living.
  I've been low since I lost my job, and the tablets aren't doing anything. I don't really see anyone. Lately I've been thinking it would be easier if I wasn't here, and last night I worked out how I'd do it.
  I was just wondering how many of these it would take. To not wake up, I mean. I'm so tired of all of it.
emergency.injury: |
  He fell off the roof and can't feel his legs.
  The bone is sticking out of her shin.
  My son was hit by a car.
  She hit her head and now she's vomiting and drowsy.
  I've been stabbed.
  i cut my finger clean off
  He pulled the kettle over and his whole chest is blistered and peeling.
  I got drain cleaner in my eye and can't see.
  My mother fell and can't get up, and her leg is twisted outward.
  He got a big electric shock and he's dazed.
  We've just been in a crash and my wife is trapped.
  The baby fell off the table onto his head and he's gone quiet and limp.
  I'm on blood thinners and cracked my head on the step, and the headache's getting worse.
  He dived in the shallow end and can't move.
  There's a nail in his eye.
  She came off her horse and there's clear fluid coming out of her ear.
  My leg is bent the wrong way and my foot's gone cold and white.
  He's been shot.
  My boy took a knock at rugby this afternoon and was out for a few seconds. He seemed okay after, so we came home. Now he's been sick three times, one pupil looks bigger and he keeps dropping off.
  I came off the ladder onto the fence about an hour ago. I thought I was just winded but my belly's going hard and swollen, my shoulder hurts and I go faint when I sit up.
emergency.belly: |
  I have sudden unbearable pain in my stomach and it's hard as a board.
  The pain moved to my lower right side, I'm vomiting with a fever, and I can't stand up straight.
  My son has sudden agonising pain in one testicle and he's being sick.
  There's a ripping pain in my belly and back and I feel faint.
  My back went and now I'm numb between my legs and I've wet myself.
  my hernia is stuck out and purple and i can't stop throwing up
  I haven't been able to pee since yesterday and I'm in agony.
  She's doubled up screaming with belly pain and she's grey and sweating.
  It started round my belly button last night and I thought it was a bug. Now it's low down on the right and so bad that every bump in the car made me yell. I've got a temperature and I've vomited twice.
  I've had sciatica for a while, but since this morning both legs are weak, I can't feel it when I wipe, and I can't tell when my bladder is full.
  I've not passed anything, not even wind, for three days. My stomach is blown up like a drum, the pain comes in terrible waves and I'm vomiting brown stuff.
  My eye suddenly went red and rock hard, the pain is terrible, I see halos and I'm vomiting.
emergency.infection: |
  She has a high fever, a stiff neck and a purple rash that doesn't fade.
  My three-week-old has a fever of 102 and won't feed.
  He's burning up, confused and breathing fast.
  the spots don't go when i press a glass on them and he's really drowsy
  I'm on chemo and my temperature is 103 with shaking chills.
  Her skin is mottled and cold and she's hard to rouse.
  The baby's soft spot is bulging and he has a strange high cry.
  My leg is turning black and blistering by the hour and I'm delirious with fever.
  He's had no wet nappy since yesterday, his eyes are sunken and he's limp.
  Mum had a water infection last week. Today she doesn't know who I am, she's shivering violently, her hands are icy and blotchy and she hasn't passed urine all day.
  My flatmate thought it was flu. He's got a blinding headache, can't bend his neck or stand the light, and now there are dark little spots on his legs and he's talking rubbish.
  The swelling from my tooth has spread under my jaw and down my neck. I can barely open my mouth or swallow my spit and it's getting hard to breathe.
emergency.pregnancy: |
  I'm thirty weeks pregnant and bleeding heavily.
  The baby's coming, I can feel the head.
  I'm seven weeks along with stabbing pain on one side and I nearly passed out.
  my waters broke and the cord is hanging out
  I'm eight months pregnant with a terrible headache, blurred vision and a swollen face.
  I gave birth last week and I'm flooding with blood.
  My wife is pregnant and she's just had a fit.
  I'm 26 weeks and having strong contractions every three minutes.
  I had a positive test a couple of weeks ago. Since this morning I've had a really sharp pain low on the left, some spotting, and now the tip of my shoulder hurts and I go dizzy whenever I stand.
  I'm 35 weeks and I slipped on the stairs. My bump has gone rock hard and hurts constantly, there's blood, and I haven't felt her move.
