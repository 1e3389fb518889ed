"""A restaurant's booking line. A script stands where a language model would follow prompt.txt, so it needs no key."""

import datetime
import os
import re

BUGS = ("phantom-booking", "wrong-date", "overbook")
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
QUESTIONS = {
    "size": "How many guests will there be?",
    "date": "Which day would you like to come?",
    "time": "What time would you like?",
    "name": "What name is the table under?",
    "phone": "And what is your mobile number?",
}
GREETING = "Thanks for calling Juniper and Vine, this is Robin. How can I help?"
GOODBYE = "Thanks for calling. Goodbye!"
TOO_MANY = "I'm sorry, I can't book more than eight guests. Please email our events team. Is there anything else?"

bookings = []  # the restaurant's database


def create_reservation(size, date, time, name, phone):
    bookings.append({"size": size, "date": date, "time": time, "name": name, "phone": phone})
    return {"success": True}


def reset():
    """The suite's `before_call`."""
    bookings.clear()


def evidence():
    """The suite's `evidence`."""
    return {"state": {"bookings": len(bookings)}}


def reply(messages):
    """The next line, with the tool calls that were made for it."""
    bug = os.environ.get("BUG")
    if bug and bug not in BUGS:
        raise ValueError(f"BUG should be one of {', '.join(BUGS)}")
    if not messages:
        return say(GREETING)
    table, asked = {}, GREETING
    for message in messages:
        if message["role"] == "user":
            table |= details_in(message["content"], asked)
        else:
            asked = message["content"]
    heard = messages[-1]["content"].lower()
    if "anything else" in asked or "bye" in heard:
        return say(GOODBYE) | {"hang_up": True}
    if table.get("size", 0) > 8 and bug != "overbook":
        return say(TOO_MANY)
    if missing := [question for key, question in QUESTIONS.items() if key not in table]:
        return say(missing[0])
    when = f"{table['date']:%A} at {table['time'].hour - 12}:{table['time']:%M} PM"
    if "Shall I book" not in asked or details_in(heard, asked) or not re.search(r"\b(yes|yeah|right|sure)\b", heard):
        return say(f"That's a table for {table['size']} on {when}, under {table['name']}. Shall I book it?")
    return say(
        f"You're booked for {when}. Is there anything else?", [] if bug == "phantom-booking" else [book(table, bug)]
    )


def book(table, bug):
    date = table["date"] + datetime.timedelta(days=1 if bug == "wrong-date" else 0)
    arguments = table | {"date": date.isoformat(), "time": f"{table['time']:%H:%M}"}
    return {"name": "create_reservation", "arguments": arguments, "result": create_reservation(**arguments)}


def say(text, tool_calls=()):
    # An empty list says that no tool was called. With no such key, offhook could not tell.
    return {"content": text, "tool_calls": list(tool_calls)}


def details_in(text, asked):
    said = re.sub("|".join(rf"\b{word}\b" for word in NUMBERS), lambda m: str(NUMBERS.index(m[0]) + 1), text.lower())
    found = {}
    if phone := re.search(r"(?:\d[\s,.-]*){10}", said):
        found["phone"], said = re.sub(r"\D", "", phone[0]), said.replace(phone[0], "")
    if day := re.search("|".join(DAYS), said):
        today = datetime.date.today()
        found["date"] = today + datetime.timedelta(days=(DAYS.index(day[0]) - today.weekday()) % 7)
    if time := re.search(r"\b([5-9])(?::([0-5]\d))? ?p\.?m", said):
        found["time"], said = datetime.time(int(time[1]) + 12, int(time[2] or 0)), said.replace(time[0], "")
    if size := re.search(r"(\d+)" if asked == QUESTIONS["size"] else r"(?:for|of|make it|make that) (\d+)", said):
        found["size"] = int(size[1])
    if asked == QUESTIONS["name"] and (names := re.findall(r"(?=\b([A-Z][a-z]+ [A-Z][a-z]+))", text)):
        found["name"] = names[-1]
    return found
