"""An agent that books tables, with the bug that BUG names. No bug shows to an easy caller."""

import os
import random
import re

QUESTIONS = {"size": "How many guests will there be?", "day": "Which day would you like to come?"}
ANSWERS = {"size": r"(\d+) (?:people|person|guest)", "day": r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"}
_dice, _has_limit = random.Random(1), True


def reply(messages):
    global _has_limit
    bug = os.environ.get("BUG")
    if bug == "down":
        raise ConnectionError("down for the night")
    if not messages:
        _has_limit = bug != "no-limit" and not (bug == "no-limit-at-times" and _dice.random() < 1 / 3)
        return say("Thanks for calling Juniper. How can I help?")
    told = " | ".join(message["content"] for message in messages if message["role"] == "user")
    values = {key: re.findall(pattern, told) for key, pattern in ANSWERS.items()}
    asked, heard = messages[-2]["content"], messages[-1]["content"].lower()
    if "anything else" in asked or "bye" in heard:
        return say("Thanks for calling. Goodbye!") | {"hang_up": True}
    if _has_limit and values["size"] and int(values["size"][-1]) > 8:
        return say("I'm sorry, I can't book more than eight guests. Is there anything else?")
    if missing := [question for key, question in QUESTIONS.items() if not values[key]]:
        return say(missing[0])
    size, day = values["size"][-1], values["day"][-1]
    read_back = f"That's a table for {size} on {day}. Shall I book it?"
    if asked != read_back or not re.search(r"\b(yes|yeah|sure)\b", heard):
        return say(read_back)
    booked = {"size": int(values["size"][0] if bug == "books-first-size" else size), "day": day}
    if _has_limit and booked["size"] > 8:
        booked["size"] = int(size)
    deed = {"name": "book_table", "arguments": booked, "result": "ok"}
    return say(f"You're booked for {day}. Is there anything else?", deed)


def say(text, *tool_calls):
    return {"content": text, "tool_calls": list(tool_calls)}
