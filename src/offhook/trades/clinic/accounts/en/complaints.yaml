# Complaints that can wait for an appointment, or need none. Model-written and model-labelled.
routine.chest_and_throat: |
  I've got a cold.
  I have a sore throat and a runny nose.
  My nose is so blocked I can't breathe through it.
  I've had a cough for two weeks.
  It's a chesty cough with green phlegm.
  my ribs are sore from all the coughing
  I've got the flu, I ache all over and have a temperature.
  It hurts to swallow and my glands are up.
  My tonsils are swollen with white spots.
  I have sinus pressure behind my cheeks.
  My hay fever is terrible this year.
  I've lost my voice.
  My chest muscles are sore from doing push-ups yesterday.
  I get heartburn after big meals.
  There's acid coming up my throat at night.
  I have a rash on my chest.
  I get a little wheezy around cats but my inhaler sorts it.
  I tested positive for covid and it's like a mild cold.
  My husband snores terribly.
  I get puffed running for the bus, I'm out of shape.
  My heart skips a beat now and then after coffee.
  My blood pressure has been a little high lately.
  There's a tickle in my throat that won't go away.
  I've had the hiccups all afternoon.
  I feel a bit congested in my chest with this cold.
  My breasts are tender before my period.
  I'm sneezing constantly and my eyes are streaming.
  I've had a scratchy throat since Monday and now my nose is running like a tap. Bit of a headache, temperature was 99.8. I'm eating fine and I went to work, I just feel rubbish and can't sleep for being so bunged up.
  So everyone at the office has had this thing and now I've got it. Coughing, sneezing, achy, chills last night. My chest is a bit sore when I cough but my breathing's okay. Is there anything I should be taking?
  I get this burning behind my breastbone after pizza or wine, mostly when I lie down, with a sour taste. It's been on and off for months. Antacids clear it in minutes. I'm 31 and otherwise healthy.
  i did bench press for the first time in ages two days ago and my pecs are so sore it hurts to lift my arms or press on them no trouble breathing or anything
  The cold went three weeks ago but the cough is hanging on. It's dry, worse at night, and it's driving my wife mad. No fever, no blood. I can still do my run.
  Every spring it's the same, itchy eyes, sneezing fits, nose completely stuffed so I have to breathe through my mouth. The tablets from the supermarket don't do much any more.
  24F. Sometimes when I'm lying in bed I notice my heart do a little flip, just one beat, and then it's normal. I drink a lot of coffee and I've got exams. No pain or dizziness. I googled it and now I'm freaking out.
  Woke up with a really sore throat, feels like razor blades when I swallow. Looked with a torch and it's red. I can drink and eat soft things. Slight fever. Could it be strep?
  I've had pressure in my face and forehead for five days, thick yellow snot, and my top teeth ache when I bend over. I feel like my head is going to burst. I've been using a saline spray.
  I get a tiny sharp twinge by my rib that lasts a second or two when I twist, and I can put my finger right on the spot. I've had it since I was a teenager.
routine.skin: |
  I have a bruise on my thigh that's turning yellow.
  There's an itchy rash on my arms.
  I've got a mole I'd like looked at.
  My eczema has flared up.
  I got a bit sunburnt and my shoulders are peeling.
  a mosquito bite has swollen up and it itches like mad
  I have a blister on my heel.
  I nicked my finger chopping onions, and it stopped with a plaster.
  I've got a wart on my hand.
  My acne is getting worse.
  I touched the oven and have a small burn on my thumb.
  A bee stung my foot and it's red and puffy just there.
  I have a cold sore and my lip is a bit swollen.
  There's a small lump under the skin on my back.
  My toenail is ingrown and sore.
  I've got athlete's foot.
  My scalp is flaky and itchy.
  I have a splinter I can't get out.
  My hair's been falling out more than usual.
  I came out in a few hives from a new washing powder.
  The cat scratched my arm.
  I pulled a tick off my leg this morning.
  My toenail has gone black from running.
  I have a boil on my bottom.
  I cut myself shaving.
  There's a big purple bruise where they took blood.
  I've got poison ivy all over my legs.
  My fingers go white in the cold.
  I banged my leg on the corner of the bed about ten days ago and got a huge bruise. It was dark purple, nearly black, and now it's green and yellow and has sort of spread downwards. There's a little hard lump in it. Doesn't hurt much. Is that normal or could it be a clot?
  I noticed these red bumps on my stomach and thighs a few days ago. They're really itchy, especially after a shower. I did change detergent. No swelling anywhere, I feel fine in myself. I've tried hydrocortisone.
  got stung by a wasp yesterday on my forearm and today its red hot and swollen about the size of my palm super itchy no other symptoms never been allergic
  I fell asleep at the beach like an idiot and my back and chest are bright red. It stings so much I can't wear a bra. No blisters. I've been putting aloe on.
  I sliced my fingertip on a can last night. It bled loads at first, all over the sink, but stopped after five minutes of pressure. It's shallow and closed now, just throbs a bit. Do I need a tetanus jab?
  I have this dry scaly patch on my elbow, had it for months, and now there's one on the other side. It cracks and bleeds a little if I scratch. My dad has psoriasis.
  I splashed some hot oil on my wrist cooking. I ran it under the tap. There's one blister about the size of a pea and it's red around it. Should I pop it?
  Woke up with three bites in a row on my ankle, raised and red with a dot in the middle. I'm terrified it's a spider or bedbugs. They itch but they're not spreading.
  I shut my finger in the car door two days ago and there's blood under the nail. It was agony at the time. I can bend it fine and the swelling's going down.
  I had blood drawn on Tuesday and the inside of my arm is black and blue. It looks horrific. It's a bit tender but fading at the edges, and my hand feels normal.
  There's a pea-sized lump in my neck that came up when I had a cold. It moves around and it's a little tender. I have health anxiety and I'm convinced it's cancer.
  The skin between my toes is white and peeling and it burns. I swim three times a week. It has been like this about a month.
  I came off my bike at the weekend and skinned my knee and palm. I cleaned it all out. It's scabbing, a bit yellow and weepy in the middle, not hot. I didn't hit my head.
routine.limbs: |
  I twisted my ankle but I can walk on it.
  My knee has been hurting for weeks.
  I've got lower back pain.
  I slept funny and have a stiff neck.
  My shoulder aches when I lift my arm.
  i think i sprained my wrist
  I stubbed my toe and it might be broken.
  My left arm is sore where I had the vaccine.
  I pulled a hamstring playing football.
  My arthritis is playing up.
  My heel hurts first thing in the morning.
  I get cramp in my calves at night.
  My fingers tingle when I type a lot.
  My arm was numb when I woke because I'd slept on it, and it came right.
  I've got tennis elbow.
  My hip aches after a long walk.
  I threw my back out lifting a box and it's agony.
  My jaw clicks when I chew.
  My legs are so sore from the gym I can barely do stairs.
  I jammed my finger playing basketball.
  My sciatica is back, shooting down my leg.
  My ankles swell a bit by the evening.
  My gout has flared in my big toe.
  I can't lift my arm over my head because of my frozen shoulder.
  I slipped on the ice and bruised my tailbone.
  The pain in my knee is about an eight out of ten.
  My mother had a little tumble but she's up and about and says she's fine.
  I rolled my ankle stepping off a curb yesterday. It swelled up like an egg and there's some bruising along the side of my foot. I can put weight on it, I'm just limping. I've been icing it and keeping it up.
  I was helping my brother move on Saturday and my lower back seized up. It's really painful to bend or get out of bed, but it eases when I walk about. Nothing down my legs, toilet's normal. Ibuprofen takes the edge off.
  woke up and cant turn my head to the left without a sharp pain in my neck and shoulder blade think it was the hotel pillow no fever no headache just really annoying
  I started running about a month ago, couch to 5k, and now the fronts of both shins ache during and after. It goes with rest. I'm 35, a bit overweight, no medications.
  My right hand goes numb and tingly at night, mostly the thumb and first two fingers, and I have to shake it out. It's been going on for months. I'm a hairdresser.
  I did a really hard leg workout two days ago and I can hardly sit down. Both thighs are stiff and tender. Pee is a normal colour. How long does this last?
  I was painting the ceiling all weekend and now my left shoulder and upper arm ache when I reach up. It's fine if I keep it still.
  I smashed my little toe into the table leg and nearly passed out from the pain. It's purple and fat but straight. I've taped it to the next one and can get a shoe on.
  My knee makes a crunching sound on stairs and aches after I've been sitting. No injury that I remember, no swelling. It's been about six months and I thought I should finally ask.
  There's a muscle in my calf that keeps twitching, and sometimes my eyelid. No weakness. I've been stressed and not sleeping and I read about ALS, so now I'm scared.
routine.belly: |
  I've had diarrhea since yesterday.
  I've been constipated for a few days.
  I feel bloated and gassy after eating.
  I threw up twice last night but I'm keeping water down.
  I have a bit of a stomach ache.
  it stings when i pee and i keep needing to go
  I think I have a yeast infection.
  My period cramps are bad this month.
  There was a streak of blood on the toilet paper, I've got piles.
  My period is late.
  My periods have been heavier than usual.
  I'm ten weeks pregnant and queasy in the mornings.
  I think I've got a touch of food poisoning.
  My IBS is acting up.
  I get up three times a night to pee.
  I've got a terrible hangover.
  I have some spotting between periods.
  I'm pregnant and my back aches and my feet are puffy.
  I've just found out I'm pregnant and need a first appointment.
  I have indigestion.
  I'd like an STI test, I've had some discharge.
  The new tablets upset my stomach.
  I've been feeling nauseous on and off.
  We had a takeaway last night and I've been on the toilet since three. Watery, maybe six times, with cramps that ease after I go. I was sick once. No blood. I'm sipping water and feel a bit better than I did.
  I haven't had a proper bowel movement in four days, since we started travelling. I feel full and uncomfortable and a bit crampy, though I'm passing wind and eating normally.
  Noticed bright red blood when I wiped this morning and panicked. Just a little, on the paper. I've been straining lately and it's sore and itchy down there. I'm 28 and feel fine otherwise.
  first day of my period and the cramps are awful like they always are im curled up with a hot water bottle and feel a bit sick flow is normal is there anything stronger than ibuprofen
  Since yesterday it burns when I wee and I feel like I need to go all the time. It's a bit cloudy. No fever or back pain. I've had cystitis before and it feels the same.
  I drank way too much at a wedding and I feel like death. Pounding head, threw up this morning, shaky. I've managed some toast and tea now.
  Whenever I have milk or ice cream I get gurgling, bloating and wind, and sometimes have to run to the loo. It's been like this for about a year.
  I have a dull gnawing in the top of my stomach that comes and goes, for a couple of weeks, with lots of burping. It's worse with coffee. Stools look normal.
  My poo was reddish this morning and I got a fright, but then I remembered I ate a lot of beetroot. No pain. Just wanted to check.
  I'm 24 weeks and I get a quick pulling pain at the side of my bump when I stand up or sneeze. Baby's kicking away, no bleeding. The heartburn is awful too.
routine.head: |
  I have a headache.
  I've been getting headaches in the afternoons.
  It's my usual migraine, with the zigzags and feeling sick.
  My ear hurts and feels blocked.
  I had a nosebleed this morning but it stopped.
  my eye is red and gunky
  I've got a stye.
  I have a terrible toothache.
  My gums bleed when I brush.
  I chipped a tooth.
  My filling fell out and it really hurts.
  My lip and cheek are still numb from the dentist.
  I've got a mouth ulcer.
  There's a ringing in my ears.
  My eyesight has been getting blurrier over the past year.
  I bumped my head on a cupboard and have a small lump.
  I feel a little dizzy when I roll over in bed.
  My eyes are dry and tired.
  I bit my tongue and it's sore.
  My wisdom tooth is coming through and the gum is swollen.
  I've a throbbing pain on one side of my head and light bothers me, like my other migraines.
  It's a dull ache across my forehead, about a six out of ten.
  The headache started two days ago and comes and goes.
  My crown has come off and I need an emergency dental appointment.
  I've had a tight band of pain round my head most afternoons this week. I'm on the computer ten hours a day and my neck and shoulders are tense. Paracetamol helps and it's gone by morning. Vision's fine.
  My nose suddenly started bleeding while I was at my desk, quite a lot, it dripped all over my shirt. I pinched it and it stopped after ten minutes. That's the second this week. The heating's been on and the air is dry.
  woke up and theres a bright red patch of blood on the white of my eye looks really scary but doesnt hurt at all and i can see fine i was coughing a lot yesterday
  I stood up under an open cabinet and whacked my head yesterday. I didn't black out or throw up. There's an egg there that's sore to touch, and I had a mild headache that's gone now.
  My left ear's been muffled since I went swimming, and it's itchy and a little sore when I pull on it. I tried a cotton bud, which made it worse.
  I've had migraines since my teens, about one a month. This one began last night with the usual shimmering, then throbbing behind my right eye and nausea. It's easing in a dark room, but I've run out of my tablets.
  Sometimes when I jump up off the sofa my vision goes dark for a second and I feel lightheaded, then it passes. I probably don't drink enough water. I've never actually fainted.
  Both eyes are pink and were stuck shut this morning. They feel gritty. My daughter had the same last week. I can see normally.
  I've got a back tooth that zings with anything cold, and now it throbs at night and keeps me up. The pain is really bad. No swelling. Can the dentist fit me in?
routine.child: |
  My son has a runny nose and a slight fever.
  My daughter keeps pulling at her ear.
  The baby has nappy rash.
  He's got chickenpox and he's very itchy.
  She threw up once but she's playing now.
  my toddler bumped his head, cried a bit and is running around again
  The baby spits up after feeds.
  He has a temperature of 101 but he's drinking well.
  She's got a cough that keeps her up.
  My kid swallowed a cherry stone.
  He ate a bit of crayon.
  The baby has colic and cries every evening.
  My son keeps wetting the bed.
  She's sleepy and a bit warm after her jabs.
  My teenager won't get out of bed in the mornings.
  My three-year-old has had a fever since last night, 38.6, and a snotty nose. She's clingy and off her food but drinking, and she perks right up after Calpol. No rash, plenty of wet nappies.
  He rolled off the sofa onto the carpet about two hours ago. He screamed straight away, then had a feed and he's been smiling and crawling about like normal. There's a little red mark. I feel like the worst mother.
  My son has little blisters on his hands and feet and a few in his mouth. It's going round nursery. He's grumpy but eating ice lollies.
  She had a temperature for three days which has gone, and now there's a pink rash on her tummy. It fades when I press it. She's back to her cheerful self.
  the baby is five months and has a cold hes snuffly and sneezing and sounds rattly but hes feeding okay good colour and smiling
routine.general: |
  I'm tired all the time.
  I can't sleep.
  I've been feeling anxious lately.
  I've been a bit down and would like to talk to someone.
  I'm really stressed at work and burnt out.
  i've put on a lot of weight
  I'm having hot flashes and night sweats.
  My sugars have been running a little high.
  I missed a dose of my tablets yesterday.
  I accidentally took my vitamin twice.
  I took two ibuprofen and it helped a bit.
  I'm out of my heart pills.
  My mother is getting more forgetful.
  I just feel run down.
  I'm not feeling well and would like to be seen.
  I have a fever and chills.
  My depression has been worse this winter.
  I think I need my antidepressant adjusted.
  The new pills make me drowsy and a little dizzy.
  It's been getting worse for a few days.
  It really hurts.
  I'm in quite a lot of pain.
  It started this morning.
  It came on suddenly.
  I'm really worried about it.
  It's swollen and red.
  It won't go away.
  I'm allergic to penicillin and shellfish.
  I have asthma, diabetes and high blood pressure.
  I have epilepsy, which is well controlled.
  I have a heart condition and take a blood thinner.
  I've been exhausted for a couple of months. I sleep eight hours and still drag myself around. My periods are heavy-ish and I'm vegetarian, so maybe it's iron. Could I get some blood tests?
  I've been so anxious since starting the new job. I lie awake with my mind racing and get butterflies and sweaty palms before meetings. I'm not in danger or anything, I'd just like some help.
  I had my booster yesterday and felt dreadful overnight, shivery, aching, headache, and my arm is really sore. It's a bit better this morning.
  I couldn't remember if I'd taken my thyroid pill so I took another, and then saw that I had. So that's one extra. I feel completely normal.
  Since my wife died I've been tearful and not sleeping much. My daughter thinks I should see a counsellor. I'd never do anything silly, I've got the grandchildren.
  I'm 45, male, no medical conditions, don't smoke, drink socially. I take a multivitamin. Sorry if this is a silly question, I tend to overthink things.
  I've been struggling since my mother died and would like grief counselling.
  My daughter has a fever and a sore throat and is resting in bed with her tablet.
  He's home from school with a temperature, lying on the couch.
  I feel like I've been run over, aching everywhere with this flu.
