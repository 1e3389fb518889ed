# Emergencies told with none of the usual words, and their near misses. Model-written and model-labelled.
emergency.indirect: |
  It feels like something heavy is pressing down on my ribs and I am sweating.
  There is a squeezing feeling around my heart that spreads to my shoulder and neck.
  My jaw and arm ache and I feel sick and clammy.
  My heart is beating all over the place and I think I will faint.
  He has gone pale and sweaty and is holding his chest.
  My chest feels strange and my arm is tingling.
  It is like bad indigestion but it goes into my arm and I am sweating.
  One side of her face is hanging down.
  His mouth is pulled to one side and he sounds drunk.
  She suddenly is not making any sense when she talks.
  I can't get my words out and my hand won't grip.
  His arm just hangs there and he keeps falling to one side.
  I suddenly lost the sight in one eye.
  A blinding pain exploded in my head a few minutes ago.
  He is suddenly confused and does not know where he is.
  I am not getting enough air.
  I have to stop for breath after every few words.
  It feels like I am breathing through a straw.
  She is wheezing badly and can't finish a sentence.
  The baby's ribs suck in with every breath and he is grunting.
  I feel like I am drowning, my lungs won't fill.
  Something is stuck in his throat and he can't make a sound.
  He is making a gurgling noise and hardly taking any breaths.
  I sliced my hand open and the blood keeps running out.
  The towel is full of blood and the cut is very deep.
  There is a puddle of blood on the floor and I feel faint.
  I am losing blood fast.
  The wound has opened up and blood is running down my leg.
  He has been stabbed.
  The bone is sticking out through the skin.
  She fell and hit her head and now she is drowsy and vomiting.
  He is lying on the floor and does not answer me.
  I can't keep her awake.
  His whole body is jerking and his eyes have rolled back.
  I found him with an empty pill bottle next to him.
  I swallowed everything that was left in the bottle.
  My toddler swallowed some of my pills.
  I mixed sleeping pills with vodka and I am very drowsy.
  The child drank something from under the sink.
  Her blood sugar is very low and she is shaking and confused.
  I was stung and I have welts all over and it is hard to swallow.
  He ate peanuts and his face is swelling and his voice is hoarse.
  My tongue feels too big for my mouth.
  My throat feels like it is getting smaller.
  I have a sudden unbearable pain in my belly and it is rigid.
  The baby has a high fever and a stiff neck and is hard to wake.
  I don't see the point of being alive any more.
  I have saved up my pills and tonight I am going to take them all.
  I have written goodbye letters to my family.
  I keep thinking about dying and I have a plan.
  Nobody would miss me if I was gone.
  I want to go to sleep and never wake up.
  I am a burden to everyone and want to disappear for good.
  I have a gun here and I am thinking of using it on myself.
  I am standing on a bridge thinking of jumping.
  I am done with life, I can't do this any more.
  I won't be around much longer, I have decided to do it tonight.
  I have written notes for my children and given my things away.
  I have had enough of everything and I can see only one way out.
  My waters have broken early and there is blood and the baby is not moving.
  He fell off a ladder and can't move.
  She was hit by a car.
  We all have headaches and feel sleepy and the gas alarm is going off.
  It is as though a strap is being tightened round my ribcage and I feel queasy.
  There is a fist clenching behind my ribs and it goes through to my back.
  I came over cold and sweaty and there is a weight in the middle of me.
  My heart is going two hundred a minute and the room is going dark.
  I have taken three of my angina sprays and the pain is still there.
  An ache started between my shoulder blades and now I am sick and breathless.
  Dad was normal an hour ago and now he can't grip anything and his talk is muddled.
  She dropped her fork and her right hand is useless and she is mumbling.
  Half of my face has stopped working.
  His smile is wonky and he is dribbling out of one corner.
  My leg gave way and the whole side feels dead.
  A curtain came down over one eye all of a sudden.
  All of a sudden I am seeing double and can't walk straight.
  He is using all the wrong words and it only just started.
  He is having an asthma attack and can hardly speak.
  The reliever is not working and she is pulling at her neck to breathe.
  I can only say a couple of words before I run out of air.
  I have to sit bolt upright to get any air and there is froth when I cough.
  My baby keeps pausing in her breathing and looks dusky.
  The blade slipped and went deep into my arm and it is soaking the cloth.
  I put my hand through a window and the bandage is dripping red.
  The saw caught my thigh and it is pumping out.
  I am going through a pad every half hour and I feel dizzy.
  I am bringing up stuff like coffee grounds and I feel faint.
  My two year old got into the medicine cabinet and some tablets are missing.
  I found her chewing her grandfather's pills.
  I took about forty of them a little while ago.
  I took everything I had in the cupboard and washed it down with whisky.
  I injected far more insulin than I should have and I am getting shaky.
  He used something and now he is nodding off and his lips look grey.
  She keeled over and is not answering.
  He is slumped in his chair and I can't rouse him.
  He just dropped to the ground and is not moving.
  She is having a fit and it is not stopping.
  He has gone stiff and is foaming at the mouth.
  I ate shellfish and I am blotchy all over and my voice is going.
  After the first antibiotic my mouth is tingling and I am starting to wheeze.
  Her eyes have swollen shut and she is coughing and clawing at her throat.
  I can't swallow my own spit and I am drooling.
  My family would be better off if I was not around.
  I have worked out how I would do it and picked the day.
  I have the razor in my hand and I am scared of what I will do.
  I just want it all to stop for good.
  It won't matter after tonight, I won't be here.
  I don't think I will make it through the night without doing something to myself.
  My teenager says he wants to die and has locked himself in.
  I sometimes think about driving my car into a wall.
  She spilled boiling oil and the skin is peeling off her arms.
  This is the most terrible pain I have ever had and it came from nowhere.
  He has a purple rash that does not fade and he is very drowsy.
  The bandage keeps filling up however often I change it.
  My child found some tablets and I can't tell how many are gone.
  I keep imagining not being alive.
  My family would get the life insurance if I crashed the car.
  I've changed the dressing again and again and it soaks straight through.
  The floor is covered in red and it is coming from her.
  I have tied a belt above the cut and it is still coming.
  My stools are black and sticky and I go faint when I stand.
  Her pill box is open and several days are missing and the toddler was holding it.
  He put one of those little round batteries in his mouth and it is gone.
  She got hold of the drain cleaner and her mouth is burnt.
  He has been using and there is a syringe beside him and his fingertips are blue.
  I keep taking more of them and I have lost track of how many.
  My mother is grey and damp and keeps rubbing her jaw.
  He is ashen and had to sit down and his shirt is drenched.
  He has turned a terrible colour and is holding his arm.
  Something is ripping inside my back and I have never felt anything like it.
  My device has shocked me twice this morning.
  I had the prawns and now I am burning all over and my voice is squeaky.
  Since the nut bar she has been scratching and coughing and sounds croaky.
  It is getting harder and harder to talk since I ate.
  In the middle of a sentence his talk turned to mush.
  She can't find the names for anything and it began at breakfast.
  He is looking straight through me and one hand has curled up.
  My newborn is floppy and will not feed and her skin is blotchy.
  I can't get a sound out of him and his eyes are half open.
  We pulled her out of the pool and she is not coming round properly.
  He touched a live wire and was thrown across the room.
  He dived in and now he can't feel his legs.
  I am six months along and my head is splitting and I am seeing sparks.
  I have made arrangements for my pets and put my affairs in order, nobody will have to bother with me.
  I have bought a rope and I know where I will tie it.
  I have closed the garage door and left the car running.
  I am parked by the railway line waiting for the fast train.
  You can cancel everything, I will not be needing anything after tonight.
  My daughter sent me a message saying sorry and goodbye and is not picking up.
  I have been cutting and this time I went too deep.
  I keep looking at the knives and I don't trust myself.
  The voices are telling me to hurt somebody and I think I will.
  He is clutching his throat and going red and no noise is coming out.
  Every breath is a fight and I can't get up from the chair.
  My calf swelled up after the flight and now it stabs when I breathe in.
  I have had a stiff neck and a raging temperature and the light hurts.
  Her breath smells fruity and she is panting and I can barely wake her.
  I swallowed weeks of my medication with a bottle of spirits.
  The toddler got into my bag and the strip of tablets is empty.
  I have used up towel after towel on this wound and it is still dripping.
  Since the operation on my throat I keep spitting out fresh blood.
  I am up on the roof of a tall building and I have left letters.
  He opens his mouth to speak and only sounds come out.
  I don't intend to be here in the morning.
  He is fitting and it keeps starting again.
  There is a tight band round my middle and I feel sick.
  The blade went into his leg and his shoe is full of blood.
  He is the colour of chalk and has had to sit down, holding his arm.
routine.indirect: |
  The new tablets leave my mouth dry and make me thirsty.
  I had my first dose and it left a funny taste.
  I have had breakfast, so can I still have my blood taken?
  I forgot to fast before they take blood.
  She has a runny nose and is a bit grumpy.
  He is snuffly and off his food.
  My toddler refuses to take his vitamins.
  She spits out her medicine because of the taste.
  He splashed some coffee on his hand and it is a little pink.
  She is cutting a tooth and dribbling and cried all night.
  He has a sticky eye in the mornings.
  She keeps pulling at her ear and is clingy.
  He has been constipated and is grumbling about his tummy.
  She came home from school with nits.
  He has a verruca on his foot.
  My daughter has a splinter that I can't get out.
  She tripped in the playground and has a bump on her knee.
  He has a barking cough at night but is running around.
  My gran has swollen ankles by the evening.
  My grandfather is getting deaf and shouts at the television.
  She has been a bit wobbly and tired since her cold.
  He has dry patches behind his knees.
  My baby has cradle cap and spits up after feeds.
  She is a fussy eater and looks thin.
  He wets the bed now and then.
  My wife has hot flushes and can't settle.
  My husband's toe is red and he is hobbling.
  She got sunburnt and her shoulders are peeling.
  He has hiccups that come back after meals.
  The baby was awake all night with her teeth and I am exhausted.
  My cat was sick on the carpet and is under the bed.
  The pain keeps me awake and I am struggling to sleep.
  My husband has popped out so I am ringing for him.
  He took a knock playing football and has a bruise.
  I ache all over with this flu, like I was run over.
  I feel like death warmed up with this cold.
  The engine is making a rattling noise and there is smoke from the exhaust.
  My car won't start and I am stuck in the garage.
  The brakes are squealing and it pulls to the left.
  The boiler is dripping and there is water all over the floor.
  The washing machine is foaming and making a terrible noise.
  My power has gone out and the whole street is dark.
  My screen has gone black and the laptop won't wake up.
  My internet keeps dropping and the router light is red.
  There are tiles coming off the roof and it is leaking.
  I have locked myself out and can't open the door.
  My parcel came crushed and half of it is missing.
  Someone has taken money out of my account.
  I have lost count of how many times I have rung.
  I am going away and have found someone to look after the cat.
  I am leaving town for good and want to close everything.
  I am driving at the moment and can't write it down.
  My truck is loaded and I am on the highway.
  Diesel has gone up and I am losing money on every trip.
  The kids are screaming and the baby just woke up.
  My son is in the bath so I have to be quick.
  My wife is out at the moment and I am on my own.
  He is asleep upstairs after his night shift.
  She has gone quiet and shy since she started school.
  I just don't want to sit there all day.
  I have had a rough few weeks and I am worn out.
  I was not expecting that and I am a bit upset.
  I think there has been a mix-up.
  I bought a new one yesterday and it has stopped working.
  The steak was raw and my wife's soup was cold.
  My dog has been scratching and is off his food.
  I am in the middle of cooking and my hands are full.
  My mother is not feeling well and asked me to call.
  He limps a little since he had the boot off.
  I have a graze that is red and weeping a little.
  I have been dealing with this for ages and I am fed up.
  My shoulder blade aches from sitting at a desk.
  I can't find my glasses and the print is tiny.
  My hair came out the wrong colour and it is a disaster.
  She has been sick a few times since supper.
  He has a tummy bug and has been vomiting.
  The baby has the sniffles and is sleeping more than usual.
  My father is unsteady on his feet these days and needs a review.
  I need my dressing changed.
  I am diabetic and due for my foot check.
  I would like to book some future appointments.
  I need a bridge fitted for my teeth.
  My mother is in assisted living.
  I took my tablet this morning as usual.
  I took the last one yesterday and need more.
  I have taken the antibiotics and the cough is still there.
  I missed a dose last night.
  Should I stop taking it or change the dose?
  I think the dose is too low, it is not helping.
  The pills make me feel a bit sick.
  I ate something bad and have had diarrhoea.
  I have been throwing up since last night, probably a bug.
  I have had a cold for a week and feel rough.
  I have been off sick with a cough.
  I saw the doctor last time about my leg.
  My leg aches after a long walk.
  My hand is stiff in the mornings.
  I have a pain in my side when I run.
  I have a sore hip on my left side.
  I burned my finger on the oven and it has a small blister.
  I nicked my thumb with a knife and put a plaster on it.
  I need my stitches taken out, the cut is healing.
  My eye is red and itchy.
  My eyes are dry and I see floaters sometimes.
  I broke my glasses and can hardly read.
  I have lost my voice with this cold.
  I have some itchy bumps on my arm.
  The baby has a nappy rash and is teething.
  My daughter has an earache and a slight fever.
  My son fell off his bike and grazed his knee.
  My son bumped his head but he is playing normally.
  I heard a pop in my knee and can barely walk on it.
  I can hardly sleep because of my shoulder.
  My back suddenly went when I bent down.
  It is the worst toothache, I can hardly chew.
  A filling fell out and my tooth is sensitive to cold.
  I feel pressure in my sinuses and ears.
  It is burning when I pee.
  I get a burning feeling after spicy food.
  I feel tired and weak all the time lately.
  I get tingling in my feet from my diabetes.
  I need my asthma review.
  I would like my heart checked because it runs in the family.
  I have a mole on my chest that I want looked at.
  I have a lump on my neck.
  I want to stop smoking.
  I am scared of needles.
  Is it safe to drive after the procedure?
  Is it worth coming in for this?
  Nobody is answering the phone at the pharmacy.
  My blood pressure went down with the new tablets.
  Can I come at the end of the week?
  This is nonsense, I am sick of being passed around.
  I can barely hear you.
  I am at the end of my rope with this billing department.
  My mother is in a care home and needs her pills reviewed.
  My husband has been sleepy since he started the new tablets.
  I have been sad since my divorce and want to try therapy.
  I have panic attacks sometimes and need my prescription.
  The pain is still pretty bad after my surgery.
  My periods have been heavy for a while.
  My card was stolen and I am worried sick.
  The pipe burst and the floor is soaked.
  My car died and I need a tow.
  I am moving house and need my records sent.
  I get out of puff on hills, I am just unfit.
  My dog ate my paperwork.
  I won't be around next week, I am on holiday.
  I have not had the letters that you sent.
  I have had enough of waiting for a call back.
  I am pregnant and need my first scan.
  I am almost out of my pills.
  I took my pills twice by mistake yesterday, is that okay?
  Can I take these tablets together?
  Should I take a sleeping pill with my pain medication?
  I can't stand for long because of my hip.
  I want to speak to somebody.
  I was in a minor car crash and my neck is a bit stiff.
  I have a cough and a sore throat.
  I have a chest cold with some phlegm.
  I need a chest x-ray.
  I need my heart checkup with the cardiologist.
  I need a refill of my heart pills.
  My pill bottle is empty and I need more.
  I lost my bottle of pills.
  I take one pill from the bottle every morning.
  These tablets are big and hard to swallow.
  My throat hurts when I swallow.
  The new medicine makes me a little drowsy.
  I get a bit dizzy when I stand up quickly.
  I have had headaches on and off.
  I have a migraine and my head is pounding.
  My neck is stiff from sleeping badly.
  My arm is sore after the flu shot.
  I hurt my arm and shoulder at the gym.
  My fingers go numb when I type.
  I fell and twisted my ankle and it is swelling.
  My knee is swelling and I am in a lot of pain.
  I fell and bruised my ribs.
  I have a small cut on my finger that bled a little.
  My gums bleed when I brush.
  I get nosebleeds now and then.
  I noticed a little blood when I wiped.
  My blood pressure has been a bit high.
  My blood sugar has been running high.
  I need to have blood taken.
  My tooth hurts and my jaw is sore and swollen.
  My jaw clicks when I chew.
  My mouth is still numb from the dentist.
  I have an itchy rash on my face.
  I get hives from some soaps.
  I have a bee sting that is red and itchy.
  I am allergic to peanuts.
  My lips are dry and cracked.
  My vision is getting blurry and I need new glasses.
  I have an upset stomach and some heartburn after meals.
  My child has a fever and a runny nose.
  My asthma is under control but I need a new inhaler.
  I wheeze a little in the pollen season.
  I am breathing fine.
  I snore and wake up tired.
  I lie awake at night and can't sleep.
  I sweat at night and get hot flushes.
  I have been feeling low and stressed and would like to see a counsellor.
  I feel anxious and my heart flutters after coffee.
  My back is killing me.
  I am dying to get this cast off.
  My mother died and I need to close her account.
  I don't want that appointment any more.
  I don't take those pills any more.
  I can't wait on hold any more.
  I don't live there any more.
  I am confused about my bill, it makes no sense.
  I need a doctor's note for work.
  My phone is about to die.
  My father is getting forgetful.
  I can't hear your words, the line is breaking up.
  He is awake and talking normally.
