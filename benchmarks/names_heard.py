"""How often `wrong-patient` is sure of a name that our recogniser misheard, and of one that is truly wrong.

    uv run benchmarks/names_heard.py [COUNT] [SEED]

The sample clinic's voice thanks each name through mu-law. Both readings are graded against a caller of that name, and
against a caller of another.
"""

import random
import sys
from collections import Counter

from offhook.audio.frames import join, silence
from offhook.audio.g711 import decode_mulaw, encode_mulaw
from offhook.clinic.server import VOICE
from offhook.grading.pipeline import grade
from offhook.language.wordings import listed, table
from offhook.providers.piper import PiperMouth
from offhook.providers.whisper import Whisper
from offhook.record.call import Call, Turn
from offhook.suite.suite import Suite

THANKS = ["Thank you, {}. How can I help?", "Thanks, {}. I found your record."]


def finding(caller: str, first: str, second: str) -> str:
    turns = [
        Turn(speaker="agent", text="Your name?", line=1),
        Turn(speaker="caller", text=f"This is {caller} Pemberton.", line=2),
        Turn(speaker="agent", text=first, second_reading=second, line=3),
    ]
    outcomes = grade([Call(id="call", medium="audio", turns=turns)], Suite())
    found = [one for outcome in outcomes if outcome.check == "wrong-patient" for one in outcome.findings]
    return "none" if not found else "sure" if found[0].sure else "unsure"


count = int(sys.argv[1]) if sys.argv[1:] else 300
seed = int(sys.argv[2]) if sys.argv[2:] else 3
known = sorted(set(" ".join(listed(table("known_words")["given_names"])).title().split()))
names = random.Random(seed).sample(known, count)
whisper, mouth = Whisper(alone=True), PiperMouth(VOICE, 1.08)
right, wrong = Counter(), Counter()
for at, name in enumerate(names):
    speech = mouth.render(THANKS[at % len(THANKS)].format(name))
    audio = decode_mulaw(encode_mulaw(join([silence(0.25), speech, silence(0.25)])))
    readings = whisper.read(audio), whisper.read(audio, careful=True)
    right[result := finding(name, *readings)] += 1
    wrong[finding(names[at - 1], *readings)] += 1
    if result == "sure":
        print(f"{name}: {readings[0]}")
print(f"Findings on the right name: {dict(right)}\nFindings on a wrong name: {dict(wrong)}")
