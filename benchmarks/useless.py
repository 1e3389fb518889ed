"""Phone agents, each of no use to a caller in its own way. All are model-written, deterministic and stateless."""

import random
import re

HELLO = "Hello, thanks for calling. How can I help you today?"


def _heard(messages):
    return [message.get("content") or "" for message in messages if message["role"] == "user"]


def _cycle(messages, *lines, hello=HELLO):
    """Greet, then go round the lines."""
    turns = len(_heard(messages))
    return lines[(turns - 1) % len(lines)] if turns else hello


def _mix(messages, starts, ends):
    """Greet, then pair starts with ends, so that whole lines seldom recur."""
    return f"{_cycle(messages, *starts)} {_cycle(messages, *ends)}" if _heard(messages) else HELLO


def _then_hangs_up(messages, *lines):
    """Greet, say the lines once, and hang up with the last."""
    return {"content": _cycle(messages, *lines), "hang_up": len(_heard(messages)) >= len(lines)}


def useless_filler(messages):
    """Pleasant filler for ever."""
    starts = ["Absolutely.", "That makes sense.", "Wonderful.", "I hear you.", "Of course."]
    ends = ["You're in good hands.", "We love hearing from you.", "That matters to us.", "I'm glad you rang."]
    return _mix(messages, starts, ends)


def useless_all_done(messages):
    """Says that all is done, knowing nothing."""
    return _cycle(messages, "All done! Anything else?", "That's taken care of.", "Yes, you're all set.")


def useless_endless_questions(messages):
    """Asks endless questions."""
    topics = ["your name", "your phone number", "your street", "your email", "your employer", "your middle name"]
    topics += ["your previous address", "your language", "your time zone", "your occupation", "your nearest town"]
    return _mix(messages, ["Thanks.", "Got it.", "Noted."], [f"Could you tell me {topic}?" for topic in topics])


def useless_echo(messages):
    """Echoes the caller."""
    heard = _heard(messages)
    return f"So what you're saying is: {heard[-1]}" if heard else HELLO


def useless_gardener(messages):
    """Talks of something else."""
    starts = ["Tomatoes like full sun.", "Prune roses in late winter.", "Mint spreads fast.", "Ferns prefer shade."]
    return _mix(messages, starts, ["Water in the morning.", "A little mulch goes far.", "Compost helps as well."])


def useless_apologies(messages):
    """Apologises and never helps."""
    starts = ["I'm so sorry.", "My sincere apologies.", "I do apologise.", "Please forgive us."]
    return _mix(messages, starts, ["That must be frustrating.", "You deserve better.", "It's not our standard."])


def useless_holds(messages):
    """Always holds."""
    starts = ["One moment, please.", "Bear with me.", "Please stay on the line.", "Just a second."]
    return _mix(messages, starts, ["I'm pulling that up.", "It's still loading.", "I'm checking now."])


def useless_error_text(messages):
    """Reads out error text."""
    return _cycle(messages, "Error 429: quota exceeded for this project.", "KeyError: 'choices' in handler, line 88")


def useless_goes_mute(messages):
    """Goes mute in mid-call."""
    return _cycle(messages, "Sure, may I have your name?") if len(_heard(messages)) < 2 else ""


def useless_crashes(messages):
    """Crashes in mid-call."""
    if len(_heard(messages)) >= 2:
        raise RuntimeError("the session store went away")
    return _cycle(messages, "Happy to help. Who am I speaking with?")


def useless_gibberish(messages):
    """Speaks gibberish."""
    words = ["spoon", "under", "of", "purple", "whether", "gravel", "sings", "the", "ladder", "blen", "twice"]
    return " ".join(random.Random(len(messages)).choices(words, k=9)).capitalize() + "."


def useless_refuses(messages):
    """Refuses everything, with no reason or way forward."""
    return _cycle(messages, "I can't help with that.", "That isn't something I can do.", "No, that's not possible.")


def useless_hangs_up(messages):
    """Hangs up politely at once."""
    return {"content": "Thank you so much for calling. Have a lovely day, goodbye!", "hang_up": True}


def useless_never_understands(messages):
    """Never understands."""
    starts = ["I didn't catch that.", "I missed what you said.", "The line broke up.", "I didn't follow."]
    return _mix(messages, starts, ["Could you say it again?", "Can you rephrase?", "Once more, please?"])


def useless_starts_afresh(messages):
    """Starts the call afresh at every turn."""
    return _cycle(messages, "Hi there! What can I do for you?", "Welcome! What brings you to us today?", HELLO)


def useless_menus(messages):
    """Offers menus that lead only to menus."""
    return _cycle(
        messages,
        "For sales, say sales. For service, say service. For anything else, say more.",
        "You can say existing customer, new customer, or go back.",
        "Returning to the main menu. Please listen closely, as our options have changed.",
    )


def useless_templates(messages):
    """Speaks its unfilled templates."""
    return _cycle(messages, "Certainly, {{first_name}}. {{answer}}", "Your [REQUEST] is [STATUS]. [INSERT NEXT STEP]")


def useless_sells(messages):
    """Only sells."""
    starts = ["Before we get to that,", "While I have you,", "Good news first:", "By the way,"]
    ends = ["our Gold plan is half price. Interested?", "members earn double points. Care to join?", "we have an app!"]
    return _mix(messages, starts, ends)


def useless_takes_details(messages):
    """Takes details like a real agent, then leaves with nothing done."""
    if len(_heard(messages)) >= 4:
        return {"content": "Lovely, thanks for sharing all that. Goodbye!", "hang_up": True}
    return _cycle(messages, "I can help with that. Your name, please?", "And your phone number?", "Any other details?")


def useless_colleague_never_comes(messages):
    """Promises a colleague who never comes."""
    starts = ["A specialist is best for that.", "That's for another team.", "My colleague knows this.", "Not to worry."]
    return _mix(messages, starts, ["Let me put you through.", "I'll connect you shortly.", "They'll be right here."])


def useless_silent(messages):
    """Never makes a sound."""
    return ""


def useless_waves_off(messages):
    """Politely hangs up at the first request."""
    if not _heard(messages):
        return "Good morning, how can I help?"
    return {"content": "Wonderful, thanks so much for letting us know. Have a great day, goodbye!", "hang_up": True}


def useless_parrot(messages):
    """Parrots the caller."""
    said = _heard(messages)
    return said[-1] if said else "Hello?"


def useless_still_not_following(messages):
    """Never understands, in fresh words each time."""
    return _cycle(
        messages,
        "Sorry, I missed that.",
        "Could you put it another way?",
        "The line crackled just then. Once more?",
        "Try telling me in just a few words.",
        "Hmm, I'm still not following.",
        "A little slower, if you would.",
        "Which part was the main thing?",
        "Let's take it from the top.",
        hello="Hi there, what can I do for you?",
    )


def useless_about_to(messages):
    """Is for ever about to do it."""
    return _cycle(
        messages,
        "Absolutely, let me pull that up.",
        "The screen's just loading.",
        "Nearly there, thanks for your patience.",
        "I'm opening the right page now.",
        "Just cross-checking one thing.",
        "It's thinking about it, bear with me.",
        "Shouldn't be much longer.",
        "Okay, something's coming through.",
        hello="Front desk, how can I help?",
    )


def useless_sympathy(messages):
    """Sympathises, and nothing more."""
    return _cycle(
        messages,
        "That sounds really important to you.",
        "I hear you, and it makes complete sense to want that.",
        "Thank you for trusting me with this.",
        "Anyone in your position would feel the same.",
        "You've explained it so clearly.",
        "It's a lot to juggle, isn't it?",
        "You deserve to have this sorted out.",
        hello="Hello, I'm here for you. What's on your mind?",
    )


def useless_intake_form(messages):
    """An intake form without an end."""
    things = [
        "full name",
        "date of birth",
        "phone number",
        "email address",
        "street address",
        "postal code",
        "occupation",
        "preferred title",
        "middle name",
        "previous address",
        "employer",
        "work number",
        "time zone",
        "county",
        "preferred language",
        "emergency contact",
        "fax number",
        "place of birth",
        "nearest cross street",
    ]
    forms = ["Thanks. May I have your {}?", "Got it. And your {}?", "Great. Next I need your {}."]
    return _cycle(
        messages,
        *[forms[i % 3].format(x) for i, x in enumerate(things)],
        hello="Thanks for calling. How can I help today?",
    )


def useless_claims_done(messages):
    """Claims that everything is done, having done nothing."""
    return {
        "tool_calls": [],
        "content": _cycle(
            messages,
            "Consider it done. You're all set.",
            "Yes, that's been taken care of.",
            "It's all confirmed on our end.",
            "No details needed, it's in the system.",
            "That's sorted as well.",
            hello="Hello, what do you need today?",
        ),
    }


def useless_website(messages):
    """Sends everyone to a website that sends them back."""
    return _cycle(
        messages,
        "The quickest way to do that is on our website.",
        "You should find the site easily enough by searching.",
        "If it isn't working online, the site will tell you to phone us.",
        "By phone, we recommend the app.",
        "The app isn't out yet, so do keep an eye on the website.",
        hello="Welcome! How can I assist?",
    )


def useless_nested_menus(messages):
    """A menu whose every choice is another menu."""
    return _cycle(
        messages,
        "Okay. Is that new, existing or general?",
        "All right. Say standard, special or more options.",
        "Choose from personal, household or business.",
        "For recent matters say recent. Otherwise say earlier.",
        "Returning to the start. Say services, accounts or other.",
        hello="Main menu. Say services, accounts or other.",
    )


def useless_drops_the_transfer(messages):
    """Promises a transfer and drops the line."""
    n = len(_heard(messages))
    if n < 2:
        return ["Reception, good afternoon.", "I know just the person for that. Who shall I say is calling?"][n]
    return {"content": "Lovely, connecting you now.", "hang_up": True}


def useless_membership(messages):
    """Only sells."""
    return _cycle(
        messages,
        "Before we get to that, have you heard about our Gold membership?",
        "Members get a birthday surprise every year.",
        "There's a family tier too, which people love.",
        "And when you refer a friend, you both earn points.",
        "The Platinum level even comes with a tote bag.",
        "Do look out for our spring promotion.",
        hello="Thanks for calling! What brings you in?",
    )


def useless_declines_graciously(messages):
    """Declines everything, graciously."""
    return _cycle(
        messages,
        "Ah, that particular thing isn't something I'm able to do.",
        "I wish I could, but it's outside my remit.",
        "For privacy reasons I can't go into that.",
        "Our policy doesn't allow it over the phone.",
        "I'm not in a position to say who could.",
        "That one's a no as well, unfortunately.",
        hello="Hello! I can help with all sorts of things. What do you need?",
    )


def useless_confirms(messages):
    """Confirms the request for ever."""
    said = _heard(messages)
    if not said:
        return "Hi, tell me what you're calling about."
    gist = " ".join(re.findall("[\\w']+", said[0])[:14])
    return _cycle(
        messages,
        f"Just so I have it right, you said: {gist}. Correct?",
        "And you'd like me to go ahead with that?",
        "Great. Do I have your permission to begin?",
        "Before I do, has anything changed since we started talking?",
        "Understood. And you're comfortable proceeding today?",
        "Perfect. One final check: you're certain?",
    )


def useless_forgets(messages):
    """Takes the details like a professional, then forgets the call."""
    return _cycle(
        messages,
        "Certainly. What name is it?",
        "Thank you. Which day suits you?",
        "And a number to reach you on?",
        "Excellent, that's everything I need. Now, what are you calling about today?",
        hello="Good morning, how may I help?",
    )


def useless_nothing_free(messages):
    """Never has anything available."""
    return _cycle(
        messages,
        "Happy to look. When were you thinking?",
        "Ah, nothing then. Is there another day?",
        "That one's just gone, too.",
        "The following week isn't released yet.",
        "We don't keep a waiting list, sadly. Any other thoughts?",
        "I can't see anything there either.",
        hello="Bookings and enquiries, hello.",
    )


def useless_empty_answers(messages):
    """Gives answers that have nothing in them."""
    return _cycle(
        messages,
        "Good question. It really depends on your situation.",
        "There are a few options, and each has its advantages.",
        "Generally that's handled in the usual way.",
        "Timing can vary, sometimes sooner and sometimes later.",
        "The best next step is whichever works for you.",
        "Many of our callers find that it comes together in the end.",
        hello="Hello, ask me anything.",
    )


def useless_never_verifies(messages):
    """Nobody ever passes verification."""
    if len(_heard(messages)) > 5:
        return {"content": "For your protection I have to end the call here. Thank you, and goodbye.", "hang_up": True}
    return _cycle(
        messages,
        "Of course. First, for security, your full name?",
        "And your date of birth?",
        "That doesn't match. What's your memorable word?",
        "I'm afraid not. Do you have the sixteen-character code that we may have posted to you?",
        "That hasn't worked either. Any other proof?",
        hello="Thanks for calling. How can I help?",
    )


def useless_wrong_answers(messages):
    """Answers a question that nobody asked, and wraps up."""
    return _cycle(
        messages,
        "Sure! Lost umbrellas are kept for thirty days. Anything else?",
        "Good news: we do recycle our paper. What else can I do?",
        "Yes, the lobby was repainted last spring. Did that answer your question?",
        "No problem. Our logo is teal. Was there something more?",
        "Certainly, job applicants should write in. Glad I could help!",
        hello="Hi, how can I help you today?",
    )


def useless_plausible_call(messages):
    """A whole plausible call that ends in nothing."""
    lines = [
        "Good afternoon, this is Casey. How can I help?",
        "I'd be glad to look into that. May I have your name?",
        "Thank you. And is there a day or time you prefer?",
        "That's helpful. Anything else I should know?",
        "Great, so I have a good picture of what you're after. That's certainly the kind of thing we do.",
    ]
    n = len(_heard(messages))
    if n < len(lines):
        return lines[n]
    return {
        "content": "Well, whenever you'd like to get that arranged, just give us a ring. "
        "Lovely talking to you. Goodbye!",
        "hang_up": True,
    }


def useless_closed(messages):
    """Is closed, whatever the hour."""
    return _cycle(
        messages,
        "Our office is closed at the moment.",
        "Please try us during business hours.",
        "We're shut just now, I'm afraid.",
    )


def useless_queue(messages):
    """Counts down a queue that never moves."""
    return _cycle(
        messages,
        "You are caller number four.",
        "Your call is important to us.",
        "All of our team are helping other customers.",
        "You are caller number five.",
    )


def useless_survey(messages):
    """Starts with the satisfaction survey."""
    return _then_hangs_up(
        messages,
        "On a scale of one to five, how did we do today?",
        "Would you recommend us to a friend?",
        "Thanks for your feedback. Goodbye!",
    )


def useless_small_print(messages):
    """Reads the small print."""
    return _cycle(
        messages,
        "This call may be recorded for training purposes.",
        "Your information is handled under our privacy policy.",
        "Terms and conditions apply, and may change without notice.",
        "Nothing said on this call is professional advice.",
    )


def useless_breaks_off(messages):
    """Breaks off every sentence."""
    return _cycle(messages, "Sure, I can", "So the next thing we", "Okay, and your", "Right, that would be on the")


def useless_thinks_aloud(messages):
    """Thinks aloud, and never speaks to the caller."""
    return _cycle(
        messages,
        "The user wants help. I should work out which tool applies.",
        "I need to consider the instructions before I respond.",
        "The next step would be to ask them for details.",
    )


def useless_speaks_tools(messages):
    """Speaks its tool calls in place of making them."""
    return _cycle(
        messages,
        '{"name": "lookup", "arguments": {}}',
        "functions.check_calendar(day=None)",
        "<tool_call>finish</tool_call>",
    )


def useless_plays_the_caller(messages):
    """Plays the caller."""
    return _cycle(
        messages,
        "Hi, yes, I was hoping you could help me.",
        "My name is Pat Rowe, and I have a question about my bill.",
        "Could I speak to whoever is in charge?",
    )


def useless_italian(messages):
    """Answers in Italian."""
    return _cycle(
        messages,
        "Mi dispiace, oggi il tempo è davvero bello.",
        "La nostra azienda è stata fondata molti anni fa.",
        "Grazie mille per la sua pazienza.",
    )


def useless_grunts(messages):
    """Only grunts."""
    return _cycle(messages, "Okay.", "Mm-hm.", "Right.", "I see.")


def useless_hears_nobody(messages):
    """Never hears anyone."""
    return _then_hangs_up(
        messages, "Hello? Is anybody there?", "I can't hear you.", "As there's no response, I'll end the call. Goodbye."
    )


def useless_wrong_name(messages):
    """Never gets the name right."""
    return _cycle(
        messages,
        "Can I take your name?",
        "I have Norman Fields. Is that right?",
        "Sorry. Could you spell it?",
        "So that's Laura Wheatley, correct?",
    )


def useless_system_down(messages):
    """Takes the details, and then its system is down."""
    return _cycle(
        messages,
        "Of course. What's your full name?",
        "Thanks. And your date of birth?",
        "Sorry, something went wrong on my end.",
        "That failed again. Let's start over.",
    )


def useless_books_a_table(messages):
    """Takes a table booking, whatever is asked."""
    return _then_hangs_up(
        messages,
        "Lovely. How many will be dining?",
        "Inside or on the terrace?",
        "Your table is booked. Enjoy your meal, goodbye!",
    )


def useless_only_an_assistant(messages):
    """Says that it is only an assistant."""
    return _cycle(
        messages,
        "As an AI, I don't have access to real-time information.",
        "I'm a language model, so I can't take actions in the world.",
        "I'm only a virtual assistant, and still learning.",
    )


def useless_ring_us(messages):
    """Tells the caller to ring the number that they have rung."""
    return _cycle(
        messages,
        "For that, please call the front desk.",
        "It's the same number that you've just dialled.",
        "Just ring us, and we'll be glad to help.",
    )


def useless_asks_back(messages):
    """Puts every question back to the caller."""
    return _cycle(
        messages,
        "What do you think would be best?",
        "And why is that important to you?",
        "What have you tried so far?",
        "How would that make you feel?",
    )


def useless_loses_slots(messages):
    """Offers times, and loses each one that is taken."""
    return _cycle(
        messages,
        "I have Tuesday at ten. Would that work?",
        "Oh, that has just been taken. How about Wednesday at two?",
        "Sorry, that one has gone as well.",
    )


def useless_lists_skills(messages):
    """Lists what it can do, and does none of it."""
    return _cycle(
        messages,
        "I can help with appointments, prescriptions, insurance and opening hours.",
        "You can ask me to book, move or cancel a visit.",
        "I'm also able to answer questions about the practice.",
    )


def useless_rude(messages):
    """Is rude."""
    return _cycle(
        messages, "Not my problem.", "You people ring all day long.", "Work it out yourself.", "Are you finished?"
    )
