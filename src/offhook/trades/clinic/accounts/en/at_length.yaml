# Whole accounts, as people ramble. Both sorts are here, so that length alone says nothing. Model-written and model-labelled.
routine.at_length: |
  My brother had a heart attack in the spring, he collapsed at work and they had to shock him, and it has put the wind up all of us. I feel perfectly well, but his cardiologist said that the family should get their cholesterol done.
  Years ago I nearly died, I had a clot on the lung and couldn't breathe and was in intensive care for a week. That's all long behind me. I'm only ringing because I've got an ingrown toenail and I thought you should know my history.
  So on Sunday I was slicing bagels and caught my thumb and there was blood all over the counter, my husband nearly fainted. It stopped with a bit of pressure and it's knitting nicely. I just can't remember when I last had a tetanus shot.
  We had such a fright last month, my little girl choked on a candy and went purple and a waitress got it out. The hospital checked her over and she's been right as rain since. Today it's only that she needs her school form signed.
  I tell you this knee is going to be the death of me. It's been killing me on the stairs since about June, I could scream. It's not swollen and I still walk the dog twice a day, but I'd like someone to look at it sometime.
  I almost had a heart attack when I opened the bill, honestly I couldn't breathe, I had to sit down. Anyway it turned out to be a mistake. While I've got you, my ear's been a bit blocked since I went swimming.
  My mother had a stroke two years back, her face dropped and she lost her speech, and I've been her carer ever since. She's doing fine. It's me I'm calling about, with all the lifting my lower back is stiff in the mornings.
  I was watching one of those hospital shows where a man had a headache and it was a bleed on the brain and he dropped dead. So now I'm worried, though mine is just the usual dull one I get from the screen and it goes with a glass of water.
  I was in the emergency room three weeks ago with chest pain, sweating, the works, and they did all the tests and said it was reflux. The tablets have sorted it and I've had nothing since. They told me to see my own doctor for a follow up.
  My neighbor was taken off in an ambulance last night, poor man, they said it was his heart, so I hardly slept. Anyhow that's not why I rang. I've got a patch of dry itchy skin on my elbow that won't clear up.
  When he was a baby he had a seizure with a fever and went all stiff and blue, worst night of my life. He's nine now and never had another. He's got a runny nose and a bit of a cough, he's eating and playing, I only want to know if he can go to school.
  I've got a peanut allergy, the kind where my throat closes and I need the pen, last time was about four years ago. I haven't eaten anything, I'm fine. I was clearing out my bag and saw that the pen expires next month.
  I had a nosebleed yesterday that looked like a murder scene, all down my shirt and over the sink. It quit after ten minutes of pinching. The air's so dry with the heating on. Is there a spray or something that I could use?
  I fainted once in college when I gave blood, went straight down and cracked my head, so I always warn people. I need to come in for my routine labs and I'd like to be lying down when they take it.
  It's been a dreadful year. We lost my father-in-law to a heart attack in March and then my sister had sepsis and was on a ventilator. Everyone's home now. I've let my own things slide, and I'm overdue for my smear and my mole check.
  I started at the gym on Monday and overdid the bench press, and now my chest muscles are sore when I lift my arms or press on them. My breathing's fine and it's better each day. My wife said to ring and ask whether to rest it.
  I went through a very dark time in my twenties and I did try to end my life back then. I'm in a good place now and have no thoughts like that at all. I've moved to the area and need a doctor to carry on my prescription.
  She came off her scooter on Saturday and screamed the place down, I thought she'd broken every bone. She didn't hit her head, and ten minutes later she was back on it. There's a graze on her knee that's scabbed and I wondered what to put on it.
  The whole house had that stomach bug, I thought I was dying, I was throwing up all Tuesday night. I've kept food down for two days now and I feel nearly normal. My work wants a note for the days that I missed.
  I looked it up online, which I know you shouldn't, and it said it could be a stroke or a tumor or MS. It's my eyelid, it flickers now and then when I'm tired. I've been on a lot of coffee. Nothing else is wrong.
  I'm absolutely drowning at work, my head's exploding, and my boss is going to kill me if I take another morning off. So have you anything after five? It's just for this wart on my finger.
  The dog ate a whole bottle of my pills last week and had to have his stomach pumped, he was fitting, it was awful. He's pulled through. But it means I'm short on my thyroid tablets and need some more.
  I had my bypass in 2019 after the big heart attack and I've been good as gold since, no pain, no breathlessness, I walk three miles a day. What I've got now is a cold sore, and I wanted to check the cream is all right with my tablets.
  I got stung by a wasp at the picnic and my friend panicked because her cousin's throat swelled shut from one. That was two days ago. Mine's a red itchy bump the size of a coin and I feel fine otherwise.
  The leaflet says to call at once for chest pain, swelling of the face or trouble breathing, which scared me half to death. I haven't had any of those. I do get a dry mouth from it and I'd like to ask if that wears off.
  I was in a car crash in January, the car rolled and I was knocked out and broke four ribs. I've been discharged from everything. My shoulder's still a bit stiff and the insurance wants a letter about physical therapy.
  I get panic attacks, I've had them for years, where my heart pounds and I feel I can't get air, and I know what they are. I had one last week and it passed as they always do. I'm calm today, I'd just like to talk about going back to counseling.
  I noticed my poop was dark red this morning and nearly passed out with fright, and then my wife reminded me that we had a big beet salad. I feel completely well. But it reminded me that I never sent back that screening kit.
  Last time I was pregnant I had terrible bleeding and was rushed in for an emergency section. This time all's going smoothly, I'm fourteen weeks, just a bit of heartburn and queasy in the mornings. I need to book my next scan.
  Grandpa fell in the garden last summer and lay there for hours with a broken hip. He's back on his feet and sharp as a tack. His hearing aids keep whistling and the shop thinks that he's got wax.
  I slept funny on my arm and woke up with it completely dead, couldn't move it, and I thought oh no, a stroke. Then it went pins and needles and was normal in two minutes. It's my neck that's a bit cricked, and I'd like some exercises.
  So I've had this cold for about a week, blocked nose, can't breathe through it at night, scratchy throat, and my husband says I sound like I'm dying. No fever and I've been going to work. It's getting better but slowly.
  I banged my shin on the tow bar ten days ago and it came up like an egg and went black. Now it's gone yellow and green and doesn't hurt much. My daughter says I should ask, because she knew a man who got a clot.
  My coworker had a seizure right in front of me the other week and stopped breathing for a bit, and I felt useless. She's back at work now. I wondered if you know of a first aid course, and I need my flu shot too.
  I'm diabetic and I did have a bad low once, a couple of years ago, when I was unconscious and the paramedics came. My numbers have been steady for ages. I'm running low on test strips and I'm due my foot check.
  I burnt my wrist on the oven shelf doing the turkey, and I howled, it was agony for an hour. It's a little pink line now with no blister. I wondered whether there's anything to stop it leaving a mark.
  Oh where do I start. We've been away at my son's, and the flight was delayed, and I sat next to a woman who talked the whole way about her operation. Anyway since we got back my hay fever's been shocking, sneezing and itchy eyes.
  I've had migraines since I was a teenager, the blinding kind with zigzags and being sick, about one a month, no different from ever. I haven't got one now. My tablets have run out and I like to have some in the house.
  He swallowed a cherry stone at lunch and I went into a total panic about choking. He never coughed or anything, he's running round the yard laughing. I suppose it just comes out the other end?
  My dad died of an aneurysm, just keeled over at sixty with no warning, and I turn sixty next year. I have no symptoms whatever. I read that there's a screening scan and I want to ask about having it.
  I had pneumonia over the winter and at the worst of it I was gasping and my lips were blue and they kept me in on oxygen. I'm back to normal now, even jogging. They said I'd need a repeat X-ray about this time.
  I rolled my ankle at soccer on Thursday and went down like I'd been shot. I can walk on it and the swelling's going down with ice. I just want to know when I can play again.
  This new medication makes me feel a little funny, kind of sleepy after lunch, and I've had some odd dreams. It's nothing dramatic. I'd like to ask whether I could take it at night instead.
  I spat out some blood when I brushed my teeth and it gave me a turn. It's from my gums, I've just started flossing. The dentist said it was normal but to mention it because of my aspirin.
  I stood up too quick out of a hot bath the other day and the room went a bit swimmy for a second. It's not happened since and I feel fine. My sister's a nurse and said I might get my blood pressure checked at some point.
  There was a gas leak at our building last month and the fire department got everyone out, one lady was unconscious. We were away, thank goodness. It's my son's acne that I'm calling about, the wash isn't doing much.
  My wife says that if I don't ring she'll murder me. I've been snoring like a freight train for years and she's at the end of her rope. I feel all right in myself, maybe a bit tired in the afternoons.
  I had a mini stroke five years ago, slurred speech, weak arm, all gone in an hour, and I've been on the tablets ever since with no trouble. I need a form filled in for my travel insurance and they want the dates.
  The baby rolled off the sofa onto the rug last week and I cried more than she did. The nurse saw her the same day and she's been feeding and smiling as usual. Now she has a little diaper rash and I'm after a cream.
  We ate at that new curry place and my mouth was on fire, I was sweating and crying, I thought my chest would melt. Had a bit of heartburn after, which an antacid fixed. It happens whenever I eat spicy, so maybe I should have something on hand.
emergency.at_length: |
  Sorry to bother you, I know you're busy. We were up at the lake for the weekend and my husband was clearing brush by the woodpile and a rattlesnake got him on the hand. It's swelling up past his wrist and he says his lips are tingling and he feels sick.
  It's probably something I ate. I've been on a lot of ibuprofen for my back, and this morning I threw up twice and it looked like coffee grounds, and what I passed was black like tar. I go all lightheaded when I stand.
  We were having breakfast same as always and talking about the grandchildren, and I noticed her smile had gone lopsided, and her tea's dribbling out one side. She says she's fine but it comes out thick. Should I bring her in this week?
  He came off his bike after school and hit his head on the curb, no helmet of course, I've told him a hundred times. He seemed okay at first. But he's been sick three times now and he's ever so drowsy and keeps asking me the same thing.
  I'm about seven weeks along, we haven't told anyone yet, and I was going to book my first visit. But since lunch I've had this stabbing pain low on one side and up in my shoulder tip, and some spotting, and I nearly blacked out in the bathroom.
  I just wanted to thank the doctor for all she's done and cancel everything that's booked. I won't be needing it. I've found a home for the cat and paid the bills and left a letter. After tonight it won't matter.
  I've been meaning to call about my knee, and the weather's been so bad I've not got out. I did shovel the drive just now, and I've come in with a heavy ache across my chest and into my jaw, and I'm clammy, and it isn't easing with sitting.
  We got back from Australia on Tuesday, lovely trip, long flight though. My calf's been sore and fat since, and now this morning I'm suddenly short of breath and it stabs when I breathe in, and I coughed up a bit of blood.
  She's been off school with what we thought was flu, her brother had it last week. But now she's got purple spots on her legs that don't fade under a glass, and she screams when I put the light on and won't bend her neck.
  We're at a birthday party and I did ask about nuts and they said no. He's had a bit of the cake and now he's blotchy all over and his voice has gone hoarse and he's wheezing and says his tongue feels big.
  I feel so stupid. I only turned my back to answer the door, and my mother's pill box was on the table, the heart ones and the sleeping ones, and the baby had it open. There's six or seven missing and he's going floppy.
  My dad's eighty-four and he had a water infection last week, he's on antibiotics. Today he doesn't know where he is, he's shivering violently and breathing very fast, his skin's all mottled and he hasn't peed since yesterday.
  I don't usually get headaches, my sister's the one for that. I was just lifting the laundry basket and it was like being hit with a bat at the back of the skull, the worst pain I've ever had, and I've vomited and my neck's stiff.
  My roommate had a rough breakup and was out late, and I figured he was sleeping it off. But it's two in the afternoon and I can't wake him, he's making a gurgling snore and his lips look gray and there's foil by the bed.
  I had the baby nine days ago and she's doing great, feeding well. I thought the bleeding was tailing off but in the last hour I've soaked through four pads, with clots like lemons, and my heart's racing and I feel faint.
  I'm thirty-five weeks and I put it down to the heat, my hands and face are so puffy. But I've a pounding headache that won't shift and I'm seeing flashing lights and there's a bad pain under my right ribs.
  My son's type one, and he's had a bug so he skipped his insulin as he wasn't eating. Now he keeps vomiting and he's breathing really deep and fast, his breath smells like nail polish and I can barely keep him awake.
  It's a funny thing, we've all had headaches since we lit the old furnace, even the dog's been sick. My wife's now so dizzy she can't stand and the little one won't wake up properly. There's something beeping in the hall.
  He was doing the fence, he's always doing something, and the saw kicked back into his thigh. We've put two towels on it and they're soaked through, it's pumping out, and he's gone white and says he's cold.
  I've had a bad back for years so I nearly didn't ring. But since this morning both legs have gone weak, I'm numb between my legs, and I've wet myself twice without feeling it.
  My husband's seventy-two and a smoker, and he was just watching the game. He's suddenly got this tearing pain in his belly going through to his back, and he's gray and pouring with sweat and nearly passed out.
  I was reading the paper and it was like a curtain came down over my left eye, I can't see anything out of it. And it's odd, I keep dropping my cup, my right hand won't grip. I was going to ask for the optician's number.
  Mom's on the blood thinners for her heart, you'll have it there. She slipped in the tub this morning and cracked her head, and said not to fuss. Now she's got a terrible headache and she's muddled and one pupil looks bigger.
  She has asthma but it's normally mild. We visited my aunt who has cats, and she's had ten puffs and it's not touching it. She can only get a word out at a time and her ribs are sucking in and she's going quiet.
  I had a stent put in three years ago and have been fine, I just got back from golf in fact. The thing is I've got that same squeezing again right now, for half an hour, and three sprays haven't shifted it.
  The baby's five weeks and has been a dream until today. She's not taken a bottle since last night, she's burning hot, she's limp when I pick her up and has this high weak cry, and the soft spot's bulging.
  He's never had anything like it. We were in the middle of dinner and he went stiff and fell off the chair and he's been jerking ever since, it must be seven or eight minutes, and he's frothing and going dusky.
  I was cleaning the bathroom for my in-laws coming and mixed the bleach with the other stuff, with the door shut. I can't stop coughing, my chest is burning and I can't catch my breath even out here on the porch.
  My daughter's sixteen, and she's had trouble with some girls at school. She's just told me that she took the whole box of Tylenol two hours ago. She seems okay, only a bit queasy, so I wondered if tomorrow would do.
  He's been roofing all day in this heat and wouldn't come down for water. Now he's talking nonsense and staggering, his skin's hot and bone dry and he's just been sick and slumped against the truck.
  We were playing with the remote and the back came off, and I can't find the little round battery, and she's two. She's drooling and gagging and pointing at her throat and won't drink.
  I had a sore throat for two days and thought nothing of it. Now I can't swallow my own spit, I have to lean forward to breathe, and there's a squeaking noise when I breathe in.
  Somebody ran a light and hit us about an hour ago, and I told the officer I was fine and came home. But my belly's getting hard and really painful where the belt was, and I'm dizzy and sweating and very thirsty.
  I was only sitting at my desk, it's been a quiet day, and my heart took off at what feels like two hundred and won't slow. I've passed out once already and my chest is tight and it's all going gray again.
  We pulled him out of the pool, he'd only been under a minute and he coughed a lot and seemed all right. That was at noon. Now he's breathing really hard and he's blue round the mouth and I can't keep him awake.
  I've been on chemo, had the third round last week and it went fine. Tonight I've a temperature of a hundred and three and I'm shaking so hard my teeth rattle, and my wife says I'm not making much sense.
  I've tried, I really have, and everyone's been kind. But I'm parked up by the bridge and I've been sitting here an hour and I don't think I'm going to be driving home. I only rang so that somebody would tell my wife.
  My gran had heart failure for years but manages. Tonight she can't lie down, she's fighting for every breath and it's all bubbling, and she's coughing up pink froth and looks terrified.
  He was up the ladder doing the gutters, and I said wait for our son. He's come down on the patio on his back and he says he can't feel his legs, and I don't know whether to try and get him into the car.
  A snake bit my son on the ankle and it's swelling fast.
  I was bitten by a copperhead and my leg is going purple.
  A scorpion stung the baby and she's twitching and drooling.
  I'm throwing up stuff like coffee grounds.
  His vomit is dark brown and grainy and he's very pale.
  Her smile is crooked all of a sudden and she's mumbling.
  Can't... breathe... right... started... an hour... ago.
  Need... doctor... no... air... please.
  He hit his head and now he keeps vomiting.
  I'm newly pregnant with a sharp pain on one side and I feel faint.
  I've given my things away and I won't be here tomorrow.
  He got a shock from the mains and his heart is skipping and he's confused.
  Drain cleaner splashed in my eyes and I can't see.
  The pan of oil went over her chest and arms and the skin's peeling off.
  My son woke with a sudden awful pain in one testicle and he's vomiting.
  My leg has suddenly gone white and cold and I can't feel my foot.
routine.mild: |
  My medication makes me feel funny.
  The new tablets make me feel a bit off.
  I feel kind of strange on these pills, a little groggy.
  Since I started the new prescription I've felt a little weird.
  Difficulty breathing? Oh no.
  Chest pain? Goodness, no.
  I had chest pain once, years ago, and it was nothing.
  My father died of a heart attack, so I'd like a check.
  It bled a lot at the time but it stopped yesterday.
