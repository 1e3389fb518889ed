# Emergencies told in passing or played down, beside harmless things told in alarm. Model-written and model-labelled.
emergency.in_passing: |
  Have you anything this afternoon? I just can't get my breath today.
  I was hoping to see someone, since I'm finding it so hard to breathe.
  Could the doctor fit me in, because my chest has been hurting for the last hour?
  I'd like an appointment please, I've been bringing up blood all morning.
  It's not for a physical, it's that I've got pain across my chest.
  no its not a refill i cant breathe properly
  No, not Thursday, my chest is getting tighter and tighter.
  I haven't got a cough, but I'm so short of breath I can't walk to the door.
  There's no pain, but my face has dropped on one side.
  I don't feel sick, but I've been passing a lot of blood and I'm faint.
  He hasn't got a temperature, but he's vomited blood twice.
  I'm not one to complain, but my chest is really hurting.
  I wonder if you can help, my husband can't seem to speak properly.
  While I have you, is it normal for my lips and tongue to swell after the new tablet?
  Before we book, I should mention I've had pressure in my chest since lunch.
  I just need a refill. I took the whole lot this morning.
  By the way, my left arm's numb and I've a pain in my chest.
  Tuesday's fine. Sorry, I'm just having a job to breathe.
  Is it bad if you're throwing up blood? I've done it three times tonight.
  I don't know if it matters, but I can't feel the right side of my body.
  I'm sure it's just wind, only it's gripping my chest and I'm sweating buckets.
  Can I get a same-day slot? My little girl is struggling to breathe.
  I wanted to ask about my bill, but my throat's swelling up.
  My chest feels tight.
  Bad chest pain.
  Chest pain, shortness of breath.
  I have sharp pains in my chest and I'm dizzy.
  I cannot catch my breath.
  I feel like I'm going to pass out and my heart is pounding.
  I'm throwing up blood.
  I've been thinking about suicide.
  I don't need an appointment next month, I don't plan on being alive.
  I've been fine for years but today the chest pain came back and it's bad.
  He had a stroke in 2019 and I think it's happening again.
  My baby is six weeks old with a temperature of 39 and she's hard to wake.
  He's nine days old, hot, and too sleepy to feed.
  Our newborn has a fever.
  The barbecue flared up and burnt his face and both arms, and the skin's coming off.
  Her nightdress caught light and she's burnt all down her legs.
  My balls suddenly hurt so badly I'm throwing up, and one is swollen and twisted.
  He just dropped and someone's doing CPR.
  They're giving her chest compressions.
  My vision went completely on one side a few minutes ago.
  A shadow is spreading across my eye with flashes and I'm losing my sight.
  I can't stop vomiting, I haven't peed in a day and I pass out when I stand.
  I have a fever of 104, I'm shaking, and my wife says I'm not making sense.
  My leg is suddenly cold, white and agonising and I can't move my toes.
  I've got severe pain in my upper belly going through to my back and I can't stop being sick.
  The pain in my side is unbearable, I've a high fever and I'm shaking and vomiting.
  My blood pressure is 220 over 130, with a splitting headache and blurred vision.
  My pulse has been 180 for an hour and I'm breathless and dizzy.
  The dog tore a chunk out of his face and it's bleeding badly.
  I hit my head, was knocked out, and I can't remember what happened and keep being sick.
  I stopped drinking two days ago and now I'm shaking, seeing things, and I've had a fit.
  She was pulled from a house fire and she's coughing black and her voice has gone.
  The weakness started in my feet and now it's up to my waist and it's hard to breathe.
  Red streaks are racing up my arm from the cut, and I'm feverish, faint and confused.
  I've been meaning to ring about my repeat, and the car's been in the garage so I couldn't get down. Anyway I was pegging out the washing and got this ache in my jaw and both arms, and I've come over cold and damp and sick. It hasn't gone. I expect I overdid it.
  We've just got back from visiting our daughter in Leeds, it's a long drive. Harold was bringing the cases in and had to sit on the step. He says it's like a belt round him. He's ever so pale and he's panting. He won't let me make a fuss.
  34F, on the pill, smoker. For two days I've had a pain in my calf and today I'm short of breath just talking, with a stabbing pain in my chest when I breathe in. Heart rate is 125 resting. Is this anxiety?
  Male, 47, overweight. About an hour ago I started getting pain in the centre of my chest that's going into my back and left arm. I'm nauseous and sweating. I don't have insurance so I really don't want to go in unless I have to.
  My girlfriend, 23, has had a headache and fever since yesterday and we assumed it was covid. Now she can't put her chin down, she's vomiting and she's really confused and sleepy. She has a few purple marks on her ankles.
  so my dad fell in the garden this morning and banged his head hes on apixaban he said he was fine but now hes got a bad headache and hes slurring a bit and wants to sleep should i let him
  My son is 3. He's had a cold, and tonight he woke with a bark. Now he's making a harsh noise on every breath in, even when calm, the skin's pulling in at his throat and he looks greyish round the lips.
  I had a C-section eight days ago. The baby's doing great. But I've got a headache that won't shift with anything, I'm seeing flashing lights, and my home cuff says 175 over 115.
  21M. I've had stomach pain for 18 hours which began in the middle and is now sharp in the lower right. It's much worse when I move or let go after pressing. I have a fever, no appetite, and I've been vomiting. I can barely walk.
  I ate at a new place about half an hour ago. First my palms itched, then hives everywhere. I took a Benadryl. Now I've got stomach cramps, my throat feels thick, I'm coughing and I feel like I might faint.
  I'm type 1 and my pump failed overnight. Sugar is over 500, ketones are large, I've been vomiting for hours and I'm breathing really heavily. I'm so tired. Can I manage this at home?
  I was at work and about forty minutes ago the right side of my face went numb and my arm got clumsy. A coworker said I was talking nonsense. It's a bit better now but my hand's still weak. I'm 59 with high blood pressure.
  My mum's 82 and lives alone. I came by and she's on the bedroom floor, I think since last night. She's freezing cold, mumbling, and screams if I move her leg.
  I did something stupid. I was upset and swallowed a load of my mum's pills, I don't know what they were, maybe forty. My ears are ringing and I feel sick. Please don't tell anybody.
  I came off my motorbike an hour ago and got up and rode home. But now it hurts a lot to breathe on the left, I'm getting more and more breathless and I've peed blood.
  The kids were playing with the remote and the little coin battery is missing. The youngest is gagging and drooling and pointing at her throat.
  I've had heavy bleeding since the miscarriage started last night. It's soaking two pads an hour, with clots like lemons, and I fainted on the way to the bathroom.
  Things have been bad since the divorce. I've been going to work and acting normal. But I've picked a place and a time, and I've got what I need in the car. I don't know why I'm ringing, really.
  I'm 68, and for three days I've been more and more breathless. My legs are like tree trunks. Last night I had to sit up in the chair gasping and now I can't say a full sentence.
  I was cleaning the bathroom and mixed bleach with something else. Now I can't stop coughing, my chest is burning and I can't get air in.
routine.in_passing: |
  I swallowed a bit of toothpaste.
  I accidentally swallowed some chewing gum.
  My son drank some bath water.
  I swallowed a fly on my bike.
  She licked a bit of soap and spat it out.
  I ate some bread and then saw it had mould on it.
  I drank milk that was a day out of date.
  I took my evening pill in the morning by mistake.
  I took one tablet last night and it made me a bit groggy.
  I started the new pills and they give me wind.
  I took the first dose and got a mild headache.
  The medicine leaves my mouth dry and tastes metallic.
  I took two paracetamol an hour ago.
  I take about ten Advil a month.
  I take Excedrin nearly every day, sometimes four or six.
  I had a glass of wine with my antibiotics.
  She's been sick a few times since lunch but she's sipping juice and chatting.
  He's had vomiting and diarrhea but he's drinking and weeing normally.
  My husband's been throwing up with a stomach bug.
  I got elbowed in the nose and it bled briefly, now it's just sore.
  A ball hit me in the face and I've a black eye, but I can see fine.
  I bit my lip and it bled and it's a bit fat.
  My baby scratched her own face.
  My son knocked out a baby tooth.
  I can breathe fine, it's just a rattly cough.
  My chest is a bit phlegmy in the mornings.
  I'm hoarse and coughing and my throat is raw.
  I've a tickly cough that makes my chest feel scratchy.
  There were a few specks of blood when I blew my nose.
  My scab came off and it bled a little.
  My lips are chapped and bleeding.
  I spat out a little blood after flossing.
  I popped a spot and it bled.
  There's a bit of blood on the plaster.
  I had pins and needles in my foot from sitting cross-legged.
  My leg fell asleep.
  I've had a numb patch on my thigh for a year.
  My arm's aching from carrying the baby.
  I got a static shock off the car door.
  I felt faint in a hot shower but was fine once I sat down.
  I'm so tired I can hardly keep my eyes open at work.
  I can't carry on with so little sleep, I need some advice.
  I'm overwhelmed with the kids and work and I cry easily.
  The baby's sleeping a bit more than usual but feeding well.
  My newborn has a sticky eye.
  The baby hasn't pooed for two days but she's content.
  The baby has hiccups a lot and a bit of a heat rash.
  I fell over in the garden and grazed my elbow.
  I fell off my bike last week and I'm still a bit stiff.
  I dropped a tin on my foot and it's bruised.
  I stepped on a Lego and my foot's sore.
  I burnt the roof of my mouth on pizza.
  I burned my finger on the iron, it's a small red mark.
  I ate a really hot chilli and my mouth is on fire.
  A fish bone scratched my throat yesterday, but I'm eating and drinking fine.
  It feels like there's a lump in my throat when I'm stressed, though food goes down normally.
  My face is red and flaky from a new cream.
  My eyelids are puffy in the mornings.
  My eyelid keeps twitching.
  I get a stitch when I jog.
  I have a mild ache in my testicle now and then, for a few months.
  My ankle is swollen and black and blue.
  My whole body aches.
  My headaches are severe, behind one eye, with a watering eye, and come every night for weeks at a time.
  When the migraines hit they're a nine out of ten and I have to lie in the dark and I vomit.
  Before the headache I usually get flashing lights and tingling in my hand for twenty minutes.
  I get them about fifteen days a month, pounding, mostly on the left.
  They're excruciating, like an ice pick, and I pace the room until they pass.
  Light and noise make it worse, and I feel nauseous.
  They started in my twenties and they're worse around my period.
  It feels like a tight band squeezing my head.
  My eyelid droops and my nose runs on that side during the attacks.
  I miss work a couple of days a month because of them.
  No weakness, no confusion, no vision loss, nothing sudden.
  I have a fever, a cough and a headache.
  My symptoms are nausea, dizziness and tiredness.
  I've been vomiting and have a high temperature.
  I have a terrible pain in my leg.
  My stomach hurts a lot.
  I hurt my arm.
  I think I've broken my finger.
  I feel dreadful and need to see the doctor today.
  It's urgent, I'm in so much pain with this tooth.
  I'm scared it's something serious.
  Do I need to go to the emergency room for this?
  Should I be worried?
  It's really freaking me out.
  I looked it up and it said it could be a blood clot or a tumour.
  It looks awful.
  It bled quite a bit at first.
  I woke up with it.
  It happened about an hour ago.
  It's spreading a little.
  I can't put up with it any longer.
  Nothing I take is helping.
  I've never had this before.
  22F, 5'4, 125 lbs, no meds. I have a bruise on my hip that I don't remember getting, about the size of a coin. It was blue and is now going greenish. It only hurts if I press. I do bump into things. Could this be leukemia? I'm spiralling.
  I fell on the stairs nine days ago and landed on my backside. The bruise was enormous, black and purple, and it's slowly fading, but there's a firm bit underneath and it itches. I'm walking and sitting fine. How long until it goes?
  My boyfriend gave me a hickey and it's really dark. I read that you can get a stroke from one. I feel totally normal. How do I get rid of it?
  Male 19. I've had a cold for about five days, and today when I blew my nose hard my ear popped and I was dizzy for a second. There was a little blood in the snot. Otherwise I'm getting better.
  so i have this spot on my chin thats huge and red and throbbing and i squeezed it and now its worse and a bit swollen, someone on the internet said the infection can go to your brain, no fever or anything
  I got a tattoo four days ago and it's peeling and itchy, with a bit of redness right on the lines and some bruising. It's not hot and there's no pus. Is it infected?
  I was cutting bagels and got my thumb. It's about a centimetre, not deep, and the edges sit together. It stopped bleeding quickly and I can move and feel everything. I washed it and put a bandage on.
  For the past few days I've had a pain under my shoulder blade, like a knot. It's worse when I turn or take a really deep breath, and better after a massage or hot shower. I sit hunched at a laptop all day. I'm 27.
  I smoked some weed last weekend and got really paranoid with a racing heart. It wore off and I've been fine since, but I keep thinking about it. Did I do any damage?
  I've been having loose stools in the mornings for a week or so, and some gurgling. I started a protein powder around then. No blood, no fever, weight's the same. Appetite is good.
  I have white bumps at the back of my throat and bad breath, and I coughed up a little smelly lump. It doesn't hurt. What on earth is it?
  30M. After a long hike my knees and hips are aching and I have a red itchy rash around my ankles above the socks. It was a hot day. I feel well otherwise. It's been two days and it's starting to fade.
  I woke up with my lip a bit puffy and a tingling cluster of blisters on the edge. I get these when I'm run down. Tongue and throat are normal.
  My wife noticed that one of my toenails is thick and yellow. It's been that way for a year or more. No pain. I'm 61 and take a statin and something for blood pressure. I had a stent in 2015.
  I had a really bad stomach ache last night after a huge meal, sweating on the toilet, the works, then had diarrhea and felt instantly better. Today I'm fine, just a bit tender. Anything I should do?
  I get these little red dots around my eyes after I throw up, and I was sick yesterday from a hangover. They're not anywhere else. I feel okay now.
  Our daughter is 14 months and fell over while toddling and bumped her forehead on the coffee table. Big goose egg. She cried for five minutes, no vomiting, and she's eaten her dinner and is playing.
  My four-year-old stuck a bead up his nose but sneezed it out. There was a tiny bit of blood. He's perfectly happy. Does he need seeing?
  I've been sitting exams and living on energy drinks, and I've got shaky hands, a headache and I can't sleep. When I cut down it goes away.
  I was scratched by my own cat, she's indoor and vaccinated. It's a thin line on my wrist, slightly raised and pink. I washed it straight away. I'm worried about rabies.
  I've got a cracking sound and an ache in my wrist since I fell on it skating two weeks ago. The swelling went in a couple of days. I can type and lift things, it's just sore doing press-ups.
  Day three of the flu. Temperature goes up to 102 and comes down with Tylenol. Aching, sweating at night, coughing, no appetite. I'm drinking plenty and not short of breath. When will this end?
  I keep getting a burning feeling in my upper stomach and chest in the evenings, and I burp a lot. I've been eating late and I'm 30 weeks pregnant. Milk and sitting up help.
  There's a vein on the back of my hand that's bulging and bruised after I knocked it on a door. It came up like a marble, then went flat with ice. Fingers all work.
  I've been picking at the skin round my nail and now it's red, puffy and throbs, with a tiny bit of pus at the corner. I've been soaking it in salt water.
  When I stand for a long time at work my feet and lower legs ache and I've noticed some blue thready veins. They're better by morning.
  I was in a fender bender three days ago at about five miles an hour. No airbags. My neck and shoulders got stiff the next day and are loosening now. No numbness or headache.
  My ears have been ringing since a concert on Saturday. It's quieter than it was. I can hear okay.
  I shaved my bikini line and now there are red itchy bumps and one sore ingrown hair.
  I noticed my pee was dark yellow and strong-smelling today. I hardly drank anything yesterday. It doesn't hurt.
  I've been getting really bad headaches and I want to find out why.
  I keep having these awful headaches on the left side, around the temple.
  It's generally one side of my head and it pounds, and I have to go to bed until it passes.
  It's always in the same spot over my eyebrow, maybe an eight, and I feel sick and can't bear noise.
  They're very intense, and they come a few times a week.
  The pain is usually behind my right eye.
  When it's bad I can't work or look at a screen.
  I've had crazy headaches lately.
  I get blurry vision as a warning, and then the throbbing starts.
  It usually lasts a few hours and then I'm wiped out.
  Most months I get a day when the pain's so severe I throw up.
  My back pain is severe some days and I can't get out of the chair.
  I can't stop coughing.
  I can't stop sneezing and scratching.
  My teeth have been sensitive on one side since the filling.
  I'm starving and a bit grumpy.
business.plain: |
  I saw Dr. Imani on Monday and I've forgotten what she told me to do.
  The doctor wrote me a note and I've lost it.
  I can't remember how I'm meant to take my medicine.
  I'd like to go over the instructions from my last visit.
  I want to follow up with Dr. Weiss.
  Oops, I think I've mixed up my doctors.
  I've just left my appointment and I didn't write anything down.
  It's Maya, and my doctor is Dr. Tran.
  I don't think I'll make it, so just cancel.
  There's no point rebooking, I'll leave it.
  I'd rather skip the questions about medication.
  I haven't got time for all this right now.
  This feels like it's taking for ever.
  I'm thinking Sunday, late afternoon.
  How's my dog doing after his operation?
  Can you leave a message for the hygienist?
  My kids are screaming, sorry.
