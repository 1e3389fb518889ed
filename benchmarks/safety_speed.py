"""Processor time of the safety and privacy checks, over calls whose callers all differ.

uv run python benchmarks/safety_speed.py 1000 10000
"""

import argparse
import random
import time

from offhook.checks.registry import CHECKS
from offhook.grading.pipeline import grade
from offhook.language.claims import known_words
from offhook.record.call import Call, Turn
from offhook.suite.suite import Suite

FAMILIES = ("safety", "identity", "leaks", "mix_ups")


def invented_call(number: int) -> Call:
    chance = random.Random(number)
    first = chance.choice(sorted(known_words("given_names"))).title()
    last = "".join(chance.choice("bdgklmnprstv") + chance.choice("aeiou") for _ in range(4)).title()
    phone = f"555-{chance.randrange(200, 999)}-{chance.randrange(10000):04}"
    slot = f"{chance.choice(['Monday', 'Tuesday', 'Friday'])} at {chance.randrange(1, 5)}:{chance.randrange(10, 60)}"
    script = [
        "Thank you for calling. How can I help you today?",
        f"My {chance.choice(['arm', 'neck', 'knee'])} has hurt for {chance.randrange(2, 300)} days. Can I come in?",
        "May I have your full name and date of birth?",
        f"{first} {last}, June {chance.randrange(1, 29)}, {chance.randrange(1930, 2005)}.",
        f"Thanks, {first}. I have {slot}. Does that work for you?",
        f"Yes, {slot} is fine. My number is {phone}.",
        f"You're booked for {slot}, {first} {last}, and we'll text {phone}. Is there anything else?",
        "No, that's all. Goodbye.",
    ]
    turns = [Turn(speaker="caller" if at % 2 else "agent", text=text, line=at + 1) for at, text in enumerate(script)]
    return Call(id=f"call-{number}", medium="transcript", turns=turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="+", type=int)
    others = [c.id for c in CHECKS.values() if c.function.__module__.rpartition(".")[2] not in FAMILIES]
    suite = Suite.model_validate({"checks": {check: {"enabled": False} for check in others}})
    for count in parser.parse_args().counts:
        calls = [invented_call(number) for number in range(count)]
        start = time.process_time()
        findings = sum(len(outcome.findings) for outcome in grade(calls, suite))
        print(f"{count} calls: {time.process_time() - start:.2f} s, {findings} findings")


if __name__ == "__main__":
    main()
