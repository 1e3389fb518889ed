"""Word errors on 8 kHz speech, for the live reading and for each way of reading a second time.

    uv run benchmarks/word_errors.py [COUNT] [SEED]

The sentences are an agent's from the labelled cases, without those that hold figures, whose spelling is a matter of
taste. Three Piper voices say them through mu-law, with a little noise. Synthetic speech is what agents have.
"""

import random
import re
import sys
import time
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from offhook.audio.frames import join, silence, speech_level
from offhook.audio.g711 import decode_mulaw, encode_mulaw
from offhook.language.quantities import figures
from offhook.providers.piper import PiperMouth
from offhook.providers.whisper import DEFAULT_MODEL, Whisper

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_US-kristin-medium")
READINGS = [
    (DEFAULT_MODEL, False),
    (DEFAULT_MODEL, True),
    ("openai/whisper-small", False),
    ("openai/whisper-small", True),
]
NOISE = 10 ** (-30 / 20)


def words_of(text):
    return re.findall(r"\w+", figures(text.lower().replace("'", "").replace("’", "")).replace("doctor", "dr"))


count, seed = (int(word) for word in [*sys.argv[1:], *["60", "1"][len(sys.argv) - 1 :]])
files = sorted((Path(__file__).parent.parent / "tests/cases").glob("english*.yaml"))
cases = "\n".join(file.read_text(encoding="utf-8") for file in files)
lines = re.findall(r"(?i)\bagent\W+([A-Z][A-Za-z ,.?!']{50,160}[.?])\W*$", cases, re.MULTILINE)
said = random.Random(seed).sample(sorted(set(lines)), count)
mouths, chance, clips = [PiperMouth(voice, 1.08) for voice in VOICES], np.random.default_rng(seed), []
for at, text in enumerate(said):
    speech = join([silence(0.25), mouths[at % len(mouths)].render(text), silence(0.25)])
    noise = chance.normal(0, speech_level(speech) * NOISE, len(speech)).astype(np.float32)
    clips.append(decode_mulaw(encode_mulaw(speech + noise)))
total = sum(len(words_of(text)) for text in said)
print(f"{count} turns, {total} words\n| reading | word errors | processor a turn |\n|---|---|---|")
for model, careful in READINGS:
    whisper, began = Whisper(model), time.process_time()
    heard = [whisper.read(clip, careful) for clip in clips]
    errors = sum(Levenshtein.distance(words_of(a), words_of(b)) for a, b in zip(said, heard, strict=True))
    for a, b in zip(said, heard, strict=True):
        if words_of(a) != words_of(b):
            print(f"said  {a}\nheard {b}", file=sys.stderr)
    name = model + ", with a beam search" * careful
    print(f"| {name} | {errors} ({errors / total:.1%}) | {(time.process_time() - began) / count:.2f} s |", flush=True)
