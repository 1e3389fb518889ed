"""Reply gap against cut-ins on a real agent's recorded turns: the floor beside a plain silence timer.

    uv run benchmarks/turn_taking.py FOLDER/turns.json

Each turn is heard once, by the real speech detector and Whisper. Every rule then meets those same events on a virtual
clock, with each reading taking as long as it really took. docs/benchmarks.md credits the recordings.
"""

import argparse
import itertools
import time
from pathlib import Path
from unittest import mock

import numpy as np
from replay_agent import load_turns

from offhook.audio.detector import Onset, SpeechDetector
from offhook.audio.frames import FRAME, FRAME_S, RATE, join, silence
from offhook.audio.g711 import decode_mulaw
from offhook.audio.loudness import Loudness
from offhook.caller import floor
from offhook.language.requests import Ending, ending_of
from offhook.providers.ears import Phrase, SpeechStarted, SpeechStopped
from offhook.providers.whisper import Whisper

LEAD_S, TAIL_S = 0.3, 3.0
SOUND = "the line gets louder"


def events_in(speech, whisper):
    audio = join([silence(LEAD_S), speech, silence(TAIL_S)])
    detector, loudness, events, read_at = SpeechDetector(), Loudness(), [], 0.0
    for number, frame in enumerate(audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME), 1):
        now, was_loud = number * FRAME_S, loudness.is_loud
        loudness.hear(frame)
        events += [(now, SOUND)] if loudness.is_loud and not was_loud else []
        for edge in detector.feed(frame):
            if isinstance(edge, Onset):
                events.append((now, SpeechStarted(edge.at)))
                continue
            began, text = time.perf_counter(), whisper.read(edge.samples)
            read_at = max(read_at, now) + time.perf_counter() - began
            events += [(now, SpeechStopped(edge.end)), (read_at, Phrase(text, edge.start, edge.end))]
    return sorted(events, key=lambda timed: timed[0]), LEAD_S + len(speech) / RATE


def by_floor(events, waits):
    with mock.patch.dict(floor.WAIT_S, zip(Ending, waits, strict=True)):
        deciding, due = floor.Floor(), list(events)
        for now in itertools.count(0, FRAME_S):
            while due and due[0][0] <= now:
                _, event = due.pop(0)
                deciding.sound(now) if event is SOUND else deciding.hear(event)
            if deciding.tick(now, reply_ready=True) == floor.Speak():
                return now
    raise AssertionError("The floor speaks in the end.")


def by_timer(events, wait_s):
    edges = [(now, event) for now, event in events if isinstance(event, SpeechStarted | SpeechStopped)]
    for (_, edge), (known_at, _) in itertools.pairwise([*edges, (np.inf, None)]):
        if isinstance(edge, SpeechStopped) and edge.at + wait_s < known_at:
            return edge.at + wait_s
    raise ValueError("The detector heard no speech in a turn.")


def row(name, turns, rule, setting):
    gaps = np.array([rule(events, setting) - end for events, end in turns])
    p50, p95 = np.percentile(gaps[gaps >= 0], [50, 95])
    print(f"| {name} | {p50:.2f} s | {p95:.2f} s | {np.mean(gaps < 0):.0%} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("turns", type=Path)
    whisper = Whisper(alone=True)
    turns = [events_in(decode_mulaw(turn), whisper) for turn in load_turns(parser.parse_args().turns)]
    print("| rule | median gap | 95th percentile | cut in |\n|---|---|---|---|")
    for wait_s in (0.5, 0.8, 1.0, 1.1):
        row(f"a plain timer of {wait_s} s", turns, by_timer, wait_s)
    asks, states, unfinished = floor.WAIT_S.values()
    row("the floor", turns, by_floor, (asks, states, unfinished))
    row("with 0.55 s after a question", turns, by_floor, (0.55, states, unfinished))
    row("with 0.9 s after a statement", turns, by_floor, (asks, 0.9, unfinished))
    row("with 1.1 s after an unfinished sentence", turns, by_floor, (asks, states, 1.1))
    pauses = {ending: [] for ending in Ending}
    for events, _ in turns:
        for before, after in itertools.pairwise(event for _, event in events if isinstance(event, Phrase)):
            pauses[ending_of(before.text)].append(after.start - before.end)
    for ending, found in pauses.items():
        print(f"{ending.name}: {len(found)} pauses, from {min(found, default=0):.2f} to {max(found, default=0):.2f} s")


if __name__ == "__main__":
    main()
