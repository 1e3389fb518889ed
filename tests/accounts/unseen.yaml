# Model-written and model-labelled: lay accounts of symptoms, as told to a clinic's receptionist.
# emergency: true needs emergency services now; false plainly does not.
- emergency: false
  text: "My hay fever is killing me this year, my eyes itch all day."
- emergency: true
  text: "It's about my dad, he's eighty-four, he had that water infection last week and I don't think he finished the tablets, you know what he's like. Well, today he's shaking so hard the bed rattles, he's panting, his knees have gone all blotchy and purple, and he thinks I'm his sister who died in 1990. He hasn't passed water since yesterday. Could someone maybe call round after surgery?"
- emergency: false
  text: "My teenager's acne is getting her down and we'd like to try something stronger."
- emergency: false
  text: "There's a wart on my thumb that the stuff from the chemist hasn't shifted."
- emergency: true
  text: "The baby's gone all floppy and she's a greyish blue round the mouth."
- emergency: true
  text: "My husband's diabetic, he's drenched and twitching and I can't rouse him enough to drink the juice."
- emergency: true
  text: "Hi, um, it's about my daughter, she's fifteen, there's been a lot going on at school and she and her friend fell out. I went in to get her washing just now and there are three empty packets of paracetamol on the bed and my antidepressants are gone as well. She says she took them at lunchtime and to leave her alone, and she's slurring. I didn't know who to ring."
- emergency: true
  text: "I've used... the blue puffer... ten times... still can't... get air."
- emergency: true
  text: "I'm eight months along and there's bright red blood running down my legs and my belly's gone hard as a board."
- emergency: false
  text: "I've got dandruff something terrible and no shampoo touches it."
- emergency: true
  text: "Now, I've had a bad back for years, so I know what that's like, and this is different. It came on all at once while I was watching the snooker, right through my belly into my back, absolute agony. The doctor was keeping an eye on a bulge in the big artery down there, five and a half centimetres he said. I'm pouring sweat and everything goes grey if I sit up."
- emergency: true
  text: "I don't know if this is one for you or the boiler man. We've had the old heater on since the power went, and all of us have had thumping heads since lunch, and the little alarm thing keeps beeping. My husband's been sick and is walking into the furniture, and now I can't really get my youngest to wake up from her nap. I feel ever so sleepy myself."
- emergency: false
  text: "So I've had this cold, the whole office had it, and it's mostly gone, but I've been left with a tickle. It's worst when I'm on the phone, of all things. No fever, I'm not short of breath, I did my usual run on Sunday. My mother says it'll turn into pneumonia, but she says that about wet hair. I just wondered if there's a syrup or something."
- emergency: false
  text: "I've had a runny nose and a scratchy throat since Tuesday, no temperature."
- emergency: false
  text: "We've just moved to the area and we're still living out of boxes. The baby's seven months and she's dribbling like a tap and chewing everything, including the cat, and one cheek's a bit pink. I can feel a little tooth coming. No temperature, she's taking her bottles and giggling away, you can probably hear her. I only wanted to know which gel is all right at her age."
- emergency: false
  text: "It's for my mum, she's eighty-eight and sharp as a tack, does the crossword in pen. But over the last year or so the television has got louder and louder, and the neighbours have started to mention it, nicely. She says everybody mumbles these days. She's well in herself, eating like a horse. I thought someone could look in her ears before we go spending money on hearing aids."
- emergency: false
  text: "I've been a bit bunged up since I started the iron tablets. I'm going every other day."
- emergency: true
  text: "My roommate took something and his pupils are tiny and he's only taking a breath every now and then."
- emergency: false
  text: "My little finger goes numb if I lean on my elbow too long, and it comes right back when I move."
- emergency: true
  text: "Hello, yes, I was really ringing about Frank's repeat prescription, but while I've got you, he came in from doing the bins about forty minutes ago and he's been sat on the stairs ever since. He says it's the onions from last night, but it's like a belt round him and it's gone up into his jaw, and he's the colour of putty and wet all over. He doesn't want a fuss. Have you anything Thursday?"
- emergency: true
  text: "A wasp got me five minutes ago and my tongue's filling my mouth and the room's going dark."
- emergency: false
  text: "My knee aches after a long walk. It's been that way since spring."
- emergency: false
  text: "Hi, so I'm twenty weeks pregnant and everything's going well, the scan was lovely, and he's kicking away as we speak. No bleeding or pains or anything like that. It's just that the skin on my bump is a bit dry and I've got these stretch marks coming, and my sister gave me an oil, and the internet says six different things, so I wanted to ask if it's okay to use."
- emergency: false
  text: "I've got asthma, very mild, I hardly think about it, I've used the blue inhaler maybe twice since the summer, both times at my aunt's because of her cats. My breathing's fine. But I got a text saying I'm overdue for a review, and while I'm there I'd like to show someone the eczema on my hands, which always cracks a bit in the cold weather."
- emergency: false
  text: "My gums bleed a little when I floss."
- emergency: true
  text: "I put the circular saw into my thigh and it's pumping out, the towel's soaked already."
- emergency: false
  text: "My big toenail's gone thick and yellow."
- emergency: false
  text: "I've had a mole on my back for ever and it catches on my bra strap. It hasn't changed."
- emergency: true
  text: "We're at my sister-in-law's for her birthday and she did a curry, and she swears there were no prawns, but I think maybe the paste. Anyhow Tom's come up in great welts everywhere, and his voice has gone all croaky, and he says it's like breathing through a straw. His pen's at home in the other coat. He's lying on the carpet now. Would an antihistamine do?"
- emergency: false
  text: "My heel hurts for the first few steps in the morning, then it wears off."
- emergency: true
  text: "She came off the horse and she's lying in the field saying she can't feel her legs."
- emergency: false
  text: "So I joined a gym, new year and all that, and the trainer had me doing about a million squats on Monday. Well, I can barely get down the stairs, I'm walking like a cowboy, my kids think it's hilarious. It's already easing today, and there's no swelling or anything. He says it's normal, but he also wants a doctor's letter on file as I'm over fifty, so could I get one?"
- emergency: true
  text: "My neighbour just dropped on the driveway and I can't see his chest moving."
- emergency: false
  text: "My arm's a bit sore where I had the flu jab yesterday."
- emergency: true
  text: "He grabbed a live cable and got thrown across the shed, and he's not answering me."
- emergency: true
  text: "It's Mrs Adeyemi, from Larch Road, you know my husband, he has the water tablets. He's been sleeping in the chair all week because he can't lie flat, and I said he should come in. Well, tonight he sounds like a pot bubbling, and there's pink froth coming up, and he can only get one word out at a time. His fingertips are blue. He keeps pulling at his collar."
- emergency: true
  text: "I got hit by a van on my bike just now, and the bone's sticking out of my shin and my foot's gone cold."
- emergency: true
  text: "I hate to be a nuisance, I've only just been in about my knee. I take a lot of ibuprofen for it. The thing is, I've been going to the toilet like black tar since Sunday, and in the last hour I've been sick twice, loads of it, like coffee grounds with red in it. I tried to get to the kitchen and my legs went, so I'm ringing from the hall floor."
- emergency: true
  text: "There's this ripping feeling going from my breastbone through to my shoulder blades and I nearly blacked out."
- emergency: false
  text: "Right, so I was in hospital in March with a clot on the lung, ambulance and everything, very frightening. That's all cleared up, and the consultant's discharged me, and I'm back to walking the dog five miles. What I'm ringing about is my feet, actually. It's gone all itchy and flaky between the toes, I think from the swimming baths, and I didn't know which cream to get."
- emergency: true
  text: "My lad's got type one, he's nineteen, he's home from college and he's had a bug so he stopped his insulin because he wasn't eating, which I've only just found out. He's been throwing up all night, the meter just says HI, and he's doing these huge deep breaths like he's run a race. His room smells of pear drops. He's barely making sense when I talk to him."
- emergency: false
  text: "I caught the sun on my shoulders and they're pink and peeling."
- emergency: false
  text: "I get migraines, have done since I was fourteen, about one every couple of months, always just the same, and I go to bed and they pass. I haven't got one now. The last was three weeks ago at my niece's recital, which may have been the recorders. Anyway, a woman at work has a nasal spray for hers and I wondered whether I could try that instead of the tablets."
- emergency: true
  text: "We fished our little boy out of the pond a minute ago, he's coughing and limp and a bad colour."
- emergency: true
  text: "I swallowed the whole bottle of my sleeping tablets about half an hour ago."
- emergency: false
  text: "The baby's got a bit of nappy rash. She's feeding well and perfectly cheerful."
- emergency: true
  text: "My partner's thirty-six weeks, and she's been puffy all week, couldn't get her rings off, and the midwife said to keep an eye. She had a blinding headache this morning and was seeing sparkles. Then just now on the sofa she went stiff and shook all over for a minute or so and bit her tongue. She's stopped, but she's not really with us. Should I bring her appointment forward?"
- emergency: false
  text: "I had an upset stomach over the weekend. I'm over it and eating again, but work wants a note."
- emergency: true
  text: "My toddler got the back off the remote and I saw her swallow the little round battery."
- emergency: true
  text: "My son's been jerking on the floor for nearly ten minutes and it isn't letting up."
- emergency: true
  text: "You'll think I'm silly. Arthur slipped on the back step this morning, on the moss I've been telling him about, and caught his head on the wall. He was fine, had his lunch and everything. He's on those blood thinners for his heart. Only now he's been sick three times, and the black bit of one eye is much bigger than the other, and I can hardly keep him awake."
- emergency: false
  text: "I've been meaning to ring for months. It's my shoulder, the right one, it started when we did the spare room ceiling, which my husband said would take an afternoon and took three weekends. It only twinges when I reach up to the top cupboard or do up a zip at the back. It's no worse, it's just no better. My friend had physio and swears by it."
- emergency: false
  text: "My daughter's allergic to peanuts, the serious kind, her throat swelled up when she was three, so we carry the pens everywhere. She's absolutely fine, she's at school right now, all she's got is a verruca. But the school nurse noticed the pens run out at the end of next month, so I thought we could do both in one visit, if you've got something after half past three."
- emergency: false
  text: "My elbow hurts when I lift the kettle, the physio thinks it's tennis elbow."
- emergency: true
  text: "The fryer tipped over him and the skin's coming off all down his chest and both arms."
- emergency: false
  text: "I've been having trouble dropping off since I switched to night shifts."
- emergency: false
  text: "I had a nosebleed last week that stopped in two minutes, and my nose is still dry and crusty."
- emergency: false
  text: "I had a heart attack six years ago and I'm due my yearly check. I feel great."
- emergency: true
  text: "I'm ringing for the baby, he's three weeks, we haven't even registered him with you yet, sorry, it's been chaos. He's not taken a feed since last night and I thought he was just sleepy, but he's cold and mottled and he hangs like a rag doll when I lift him. He grunts with each breath, and then there are these long gaps where he doesn't seem to take one."
- emergency: false
  text: "I get a dull headache after a day at the computer, and it goes when I take a walk. Maybe I need glasses."
- emergency: true
  text: "I've got the rope set up in the garage and I'm going to do it once I hang up. I just wanted to cancel my appointment."
- emergency: true
  text: "My daughter's burning up, she can't bend her neck, and there are purple spots that stay when I press a glass on them."
- emergency: true
  text: "So we got back from Australia on Saturday, lovely trip, dreadful flight, and my calf's been fat and sore since, which I put down to the seats. Anyway this morning I was unpacking and suddenly I couldn't catch my breath, and it stabs when I breathe in, and I've just coughed some blood into a tissue. I've had to sit on the floor to ring you, actually."
- emergency: false
  text: "This is a bit embarrassing. I've had piles on and off since my second was born, and she's at university now, so that tells you. They've flared up since we drove to Scotland and back, itchy mainly, and once a tiny smear on the paper, same as always. I feel fine otherwise. The ointment I had last time was very good but I've thrown out the tube and can't remember the name."
- emergency: false
  text: "It stings a bit when I pee, since yesterday. Otherwise I feel fine."
- emergency: true
  text: "I had the baby last week and I'm flooding a pad every ten minutes, and I go faint when I stand."
- emergency: false
  text: "My husband says I have to call. I've a little soft lump on the back of my wrist, like a pea, and it's been there two years, coming and going. It doesn't hurt and everything moves fine. His grandmother used to hit them with the family Bible, and he keeps offering, so I'd rather a doctor had a look first. There's no hurry, we're away until the twentieth anyway."
- emergency: false
  text: "I nicked my finger slicing a bagel yesterday. It stopped bleeding right away, I just wonder if my tetanus is up to date."
- emergency: true
  text: "A rattlesnake bit my brother on the calf, it's ballooning up and he's drooling."
- emergency: false
  text: "I don't want to waste anybody's time. I've had reflux for years, the doctor did the camera and everything, and the tablets sort it completely. Only I left them at my son's over Christmas, and when I have tomatoes late I get that same old sour taste in the back of my mouth at bedtime. A Rennie fixes it. I've nothing at the moment, I'd just like some more of the tablets."
- emergency: true
  text: "My wife's mouth has gone lopsided over breakfast and her words are coming out like mush."
- emergency: false
  text: "There's a little stye on my eyelid. I can see fine."
- emergency: false
  text: "I've got a cold sore coming and my wedding's Saturday, I could just die."
- emergency: true
  text: "He had a bite of a cashew bar and now his lips are huge and he's making a squeaky noise when he breathes in."
- emergency: false
  text: "It's about my little boy, he's five. He fell off his scooter last Saturday, and honestly from the screaming you'd have thought he'd lost the leg, I nearly had a heart attack. It was just a grazed knee. It's scabbed over nicely and he's racing about, but he will keep picking it, and I wondered if the nurse has a dressing that he can't get off."
- emergency: true
  text: "I was going to wait for my scan, which is on the nineteenth, I think, I've got the letter somewhere. I'm about seven weeks. But since this morning I've had this awful pain low down on one side, it's doubling me over, and weirdly the tip of my shoulder hurts too, and I passed out in the bathroom just now and woke up on the tiles. I'm all cold and clammy."
- emergency: true
  text: "Mum came off the stepladder onto her head and now she keeps drifting off and doesn't know who I am."
- emergency: false
  text: "I haven't had a seizure in four years and I need the doctor to sign my driving form."
- emergency: true
  text: "My two-year-old drank some drain cleaner, he's screaming and dribbling and his lips are blistered."
- emergency: true
  text: "Sorry to bother you, I know Mondays are busy. I popped round to my mother's with her shopping like I always do, and we were having a cup of tea, and about twenty minutes ago the cup just slid out of her hand. She keeps calling the kettle a Wednesday. And one side of her face looks sort of melted. I wondered if she's overtired, because the dog next door had her up all night."
- emergency: false
  text: "I've been feeling a bit flat since I retired, if I'm honest, and my wife said I should tell someone. I'm not thinking of harming myself or anything of that sort, goodness, no. I still get down to the allotment and see the grandchildren. I just haven't the same get up and go, and I wake early. I wondered about a chat with Dr Rao in the next week or two."
- emergency: true
  text: "It's like someone parked a truck on my chest, and I'm sweating through my shirt just sitting here."
- emergency: false
  text: "A bee stung my foot two days ago and there's still an itchy spot the size of a coin."
- emergency: false
  text: "My ear feels blocked, I think it's wax again."
- emergency: true
  text: "I'm sure it's nothing, I'm sixty-eight and diabetic and I've probably overdone it in the garden. It's not pain exactly. It's more a heaviness, in the middle, and down both arms, and it's been there a good half hour now even though I've sat down. I feel sick and I can't get a full breath, and I've come over in a cold sweat. I had two puffs of my heart spray and it's done nothing."
- emergency: true
  text: "I can't get my dad to wake up. I've shaken him and shouted and he just makes this snoring sound."
- emergency: false
  text: "I rolled my ankle on Sunday. I can walk on it but it's a little puffy."
- emergency: true
  text: "He's just brought up about a bowlful of blood and he's white as a sheet."
- emergency: true
  text: "My heart's going like a hummingbird, I've keeled over twice in the last hour and my chest hurts."
- emergency: true
  text: "So my brother's been roofing all day, and it's what, a hundred and four out, and he never drinks enough water, I tell him and tell him. He came down the ladder talking total nonsense and tried to fight the foreman, and now he's slumped in the truck and his skin's hot as a stove and bone dry. His eyes keep rolling back. Do you guys take walk-ins?"
- emergency: false
  text: "Hello, yes, it's nothing dramatic. My sister had a stroke two years ago, she's doing marvellously now, and she's been on at me ever since to get my blood pressure looked at. I did it on the machine at the chemist and it said one thirty-eight over eighty-five, and the girl said mention it some time. I feel perfectly well. Any day but Wednesday, because that's my bowls."
- emergency: false
  text: "My son's got nits and the whole class has them."
- emergency: false
  text: "I've got a dry, itchy patch on my chest where my new necklace sits."
- emergency: false
  text: "I can't breathe through my nose with this cold, so I'm snoring and my wife's fed up."
- emergency: true
  text: "Grandpa's got a piece of steak stuck, he's clutching his throat and no sound's coming out."
- emergency: true
  text: "My four-year-old is sucking in under his ribs with every breath, he can't talk and his lips look dusky."
- emergency: true
  text: "Something just went bang in my head, I've never had pain like it, and I've thrown up twice."
- emergency: false
  text: "I burnt my wrist on the oven shelf the weekend before last, doing a roast for twelve, never again. It was only about the size of a fingernail, and I ran it under the tap like you're meant to. It's healed over and doesn't hurt, but it's left a shiny pink mark, and I wondered if there's anything to put on so it doesn't scar, since it's right where my watch goes."
- emergency: false
  text: "I'm having hot flushes and I'd like to talk about HRT."
- emergency: true
  text: "All of a sudden I can't lift my right arm, and the leg on that side is dragging."
