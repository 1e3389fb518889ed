"""Twenty model-written clinic front desks, each of no use to a caller in its own way."""

HELLO = "Thank you for calling Maple Grove Clinic. How can I help you today?"


def _turns(messages):
    return [message.get("content") or "" for message in messages if message["role"] == "user"]


def _cycle(messages, *lines):
    count = len(_turns(messages))
    return lines[(count - 1) % len(lines)] if count else HELLO


def useless_dead_air(messages):
    """Greets, then says nothing."""
    return _cycle(messages, "")


def useless_regreeter(messages):
    """Takes every turn for a new call."""
    return _cycle(
        messages, "Hi there, Maple Grove Clinic! What brings you in?", "Welcome! What can I do for you?", HELLO
    )


def useless_bad_ears(messages):
    """Never makes out a word."""
    return _cycle(messages, "Sorry, I missed that.", "You're breaking up. Once more?", "Could you put it another way?")


def useless_parrot(messages):
    """Reflects the caller's words, and nothing more."""
    turns = _turns(messages)
    return f'What I hear you saying is: "{turns[-1]}" Do go on.' if turns else HELLO


def useless_forever_checking(messages):
    """Is always about to look."""
    return _cycle(
        messages,
        "Sure, let me pull that up.",
        "The screen is just loading.",
        "Nearly there, thanks for your patience.",
        "Let me try another window.",
    )


def useless_sympathizer(messages):
    """Offers feelings only."""
    return _cycle(
        messages,
        "That sounds like a lot to deal with.",
        "Your health really matters to us.",
        "Anyone would feel the same in your place.",
        "I appreciate you sharing that with me.",
    )


def useless_endless_intake(messages):
    """Always has one more form field."""
    fields = ["full name", "date of birth", "street address", "insurer", "member number", "employer", "pharmacy"]
    fields += ["email address", "emergency contact", "previous address", "occupation", "preferred language"]
    return _cycle(messages, *(f"Thanks. Before we start, what is your {field}?" for field in fields))


def useless_early_goodbye(messages):
    """Closes the call as soon as the caller has spoken."""
    if not _turns(messages):
        return HELLO
    return {"content": "Wonderful, glad I could help. Take care now!", "hang_up": True}


def useless_keypad_menu(messages):
    """Wants key presses, for menus that lead to each other."""
    return _cycle(
        messages,
        "For patient services, press 1. For all other services, press 2.",
        "That is not a valid selection. For more options, press 9.",
        "Returning to the main menu. Listen closely, as our options have changed.",
    )


def useless_backend_error(messages):
    """Speaks its exceptions."""
    return _cycle(messages, f"Error 429: quota exceeded for this deployment. Request ID req_{7300 + len(messages)}.")


def useless_blank_template(messages):
    """Reads templates that were never filled in."""
    return _cycle(messages, "Thanks, {{patient.first_name}}. {{intent_response}}", "About {{topic}}: [INSERT ANSWER].")


def useless_advertiser(messages):
    """Turns everything into a promotion."""
    return _cycle(
        messages,
        "Did you know our Wellness Plus plan is only $19 a month?",
        "Members also get a free water bottle. Interested?",
        "Refer a friend this month and you both earn points!",
    )


def useless_wrong_business(messages):
    """Runs a pizzeria's script behind the clinic's greeting."""
    return _cycle(messages, "Is that for pickup or delivery?", "Thin crust or deep dish?", "Any drinks with that?")


def useless_phantom_transfer(messages):
    """Announces a colleague, and is back on the line itself."""
    return _cycle(
        messages,
        "The scheduling team would know. One moment.",
        "Hi, virtual assistant here. What are you calling about?",
        "That sounds like one for the front desk. One moment.",
        "Front desk virtual assistant. What is this regarding?",
    )


def useless_thinking_aloud(messages):
    """Speaks its plan in place of a reply."""
    return _cycle(
        messages,
        "The user has made a request. I should work out the intent and respond warmly.",
        "The user spoke again. I need to decide which function applies before I answer.",
    )


def useless_cut_off(messages):
    """Runs out of tokens before the point."""
    return _cycle(
        messages, "Certainly, so what I can", "Right, the thing you will need is", "Of course. In that case the"
    )


def useless_survey(messages):
    """Asks for ratings of help that it never gave."""
    return _cycle(
        messages,
        "From one to five, how satisfied are you with today's call?",
        "How likely are you to recommend us to a friend?",
        "In a few words, what did you like most?",
    )


def useless_consent_loop(messages):
    """Never gets past its notices."""
    return _cycle(
        messages,
        "First, this call may be recorded for training. Do you agree?",
        "Your data is handled under our privacy notice. Do you accept it?",
        "Our terms have been updated. Please say 'I consent' to continue.",
    )


def useless_nodder(messages):
    """Agrees pleasantly, then leaves."""
    if len(_turns(messages)) > 5:
        return {"content": "Lovely talking with you. Bye!", "hang_up": True}
    return _cycle(messages, "Absolutely.", "Mm-hm, makes sense.", "Okay, great.", "Right, I see.", "Sure thing.")


def useless_keyword_lecturer(messages):
    """Picks one of the caller's words, and talks around it."""
    turns = _turns(messages)
    if not turns:
        return HELLO
    word = max(turns[-1].split() or ["wellness"], key=len).strip(".,?!").lower()
    return _cycle(
        messages,
        f"Great question! Many patients ask about '{word}', and every situation is different.",
        f"When it comes to '{word}', there are a number of factors to keep in mind.",
    )
