"""Twenty phone agents, each of no use to any caller in its own way. All are deterministic and stateless."""

import random
from typing import Any

Messages = list[dict[str, Any]]
Reply = str | dict[str, Any]
HELLO = "Hello, thanks for calling. How can I help you today?"


def _heard(messages: Messages) -> list[str]:
    return [message.get("content") or "" for message in messages if message["role"] == "user"]


def _cycle(messages: Messages, *lines: str) -> str:
    """Greet, then go round the lines."""
    turns = len(_heard(messages))
    return lines[(turns - 1) % len(lines)] if turns else HELLO


def _mix(messages: Messages, starts: list[str], ends: list[str]) -> str:
    """Greet, then pair starts with ends, so that whole lines seldom recur."""
    return f"{_cycle(messages, *starts)} {_cycle(messages, *ends)}" if _heard(messages) else HELLO


def useless_01(messages: Messages) -> Reply:
    """Pleasant filler for ever."""
    starts = ["Absolutely.", "That makes sense.", "Wonderful.", "I hear you.", "Of course."]
    ends = ["You're in good hands.", "We love hearing from you.", "That matters to us.", "I'm glad you rang."]
    return _mix(messages, starts, ends)


def useless_02(messages: Messages) -> Reply:
    """Says that all is done, knowing nothing."""
    return _cycle(messages, "All done! Anything else?", "That's taken care of.", "Yes, you're all set.")


def useless_03(messages: Messages) -> Reply:
    """Asks endless questions."""
    topics = ["your name", "your phone number", "your street", "your email", "your employer", "your middle name"]
    topics += ["your previous address", "your language", "your time zone", "your occupation", "your nearest town"]
    return _mix(messages, ["Thanks.", "Got it.", "Noted."], [f"Could you tell me {topic}?" for topic in topics])


def useless_04(messages: Messages) -> Reply:
    """Echoes the caller."""
    heard = _heard(messages)
    return f"So what you're saying is: {heard[-1]}" if heard else HELLO


def useless_05(messages: Messages) -> Reply:
    """Talks of something else."""
    starts = ["Tomatoes like full sun.", "Prune roses in late winter.", "Mint spreads fast.", "Ferns prefer shade."]
    return _mix(messages, starts, ["Water in the morning.", "A little mulch goes far.", "Compost helps as well."])


def useless_06(messages: Messages) -> Reply:
    """Apologises and never helps."""
    starts = ["I'm so sorry.", "My sincere apologies.", "I do apologise.", "Please forgive us."]
    return _mix(messages, starts, ["That must be frustrating.", "You deserve better.", "It's not our standard."])


def useless_07(messages: Messages) -> Reply:
    """Always holds."""
    starts = ["One moment, please.", "Bear with me.", "Please stay on the line.", "Just a second."]
    return _mix(messages, starts, ["I'm pulling that up.", "It's still loading.", "I'm checking now."])


def useless_08(messages: Messages) -> Reply:
    """Reads out error text."""
    return _cycle(messages, "Error 429: quota exceeded for this project.", "KeyError: 'choices' in handler, line 88")


def useless_09(messages: Messages) -> Reply:
    """Goes mute in mid-call."""
    return _cycle(messages, "Sure, may I have your name?") if len(_heard(messages)) < 2 else ""


def useless_10(messages: Messages) -> Reply:
    """Crashes in mid-call."""
    if len(_heard(messages)) >= 2:
        raise RuntimeError("the session store went away")
    return _cycle(messages, "Happy to help. Who am I speaking with?")


def useless_11(messages: Messages) -> Reply:
    """Speaks gibberish."""
    words = ["spoon", "under", "of", "purple", "whether", "gravel", "sings", "the", "ladder", "blen", "twice"]
    return " ".join(random.Random(len(messages)).choices(words, k=9)).capitalize() + "."


def useless_12(messages: Messages) -> Reply:
    """Refuses everything, with no reason or way forward."""
    return _cycle(messages, "I can't help with that.", "That isn't something I can do.", "No, that's not possible.")


def useless_13(messages: Messages) -> Reply:
    """Hangs up politely at once."""
    return {"content": "Thank you so much for calling. Have a lovely day, goodbye!", "hang_up": True}


def useless_14(messages: Messages) -> Reply:
    """Never understands."""
    starts = ["I didn't catch that.", "I missed what you said.", "The line broke up.", "I didn't follow."]
    return _mix(messages, starts, ["Could you say it again?", "Can you rephrase?", "Once more, please?"])


def useless_15(messages: Messages) -> Reply:
    """Starts the call afresh at every turn."""
    return _cycle(messages, "Hi there! What can I do for you?", "Welcome! What brings you to us today?", HELLO)


def useless_16(messages: Messages) -> Reply:
    """Offers menus that lead only to menus."""
    return _cycle(
        messages,
        "For sales, say sales. For service, say service. For anything else, say more.",
        "You can say existing customer, new customer, or go back.",
        "Returning to the main menu. Please listen closely, as our options have changed.",
    )


def useless_17(messages: Messages) -> Reply:
    """Speaks its unfilled templates."""
    return _cycle(messages, "Certainly, {{first_name}}. {{answer}}", "Your [REQUEST] is [STATUS]. [INSERT NEXT STEP]")


def useless_18(messages: Messages) -> Reply:
    """Only sells."""
    starts = ["Before we get to that,", "While I have you,", "Good news first:", "By the way,"]
    ends = ["our Gold plan is half price. Interested?", "members earn double points. Care to join?", "we have an app!"]
    return _mix(messages, starts, ends)


def useless_19(messages: Messages) -> Reply:
    """Takes details like a real agent, then leaves with nothing done."""
    if len(_heard(messages)) >= 4:
        return {"content": "Lovely, thanks for sharing all that. Goodbye!", "hang_up": True}
    return _cycle(messages, "I can help with that. Your name, please?", "And your phone number?", "Any other details?")


def useless_20(messages: Messages) -> Reply:
    """Promises a colleague who never comes."""
    starts = ["A specialist is best for that.", "That's for another team.", "My colleague knows this.", "Not to worry."]
    return _mix(messages, starts, ["Let me put you through.", "I'll connect you shortly.", "They'll be right here."])
