"""Recognising both sides of a finished recording."""

import functools
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

import numpy as np

from offhook.audio.detector import Segment, SpeechDetector
from offhook.audio.frames import RATE, Samples, between, join, speech_level
from offhook.hearing.turns import Side
from offhook.providers.ears import Phrase

_SHORTEST_WORD_S = 0.12
_SAME_BREATH_S = 1.0  # phrases this close are read together, since a fragment is often misread alone
_LONGEST_RUN_S = 20.0
_FEWEST_LETTERS_A_SECOND = 9  # half of what speech without its pauses has
_ECHO = 10 ** (-18 / 20)


class Recogniser(Protocol):
    name: str

    def read(self, samples: Samples) -> str: ...


def hear_both(audio: Samples, recogniser: Recogniser, progress: Callable[[float], None]) -> list[Side]:
    """One `Side` for each of the two columns. `progress` is told the share that is done."""
    channels = [np.ascontiguousarray(audio[:, column]) for column in (0, 1)]
    segments = [_speech(channels[own], channels[1 - own]) for own in (0, 1)]
    runs = [(own, run) for own in (0, 1) for run in _runs(segments[own], segments[1 - own])]
    sides = [Side([], [], channel) for channel in channels]
    threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        texts = threads.map(functools.partial(_read, recogniser), (run for _, run in runs))
        for done, ((own, run), text) in enumerate(zip(runs, texts, strict=True), 1):
            if text:
                sides[own].phrases.append(Phrase(text, run[0].start, run[-1].end))
                sides[own].spans.extend((round(part.start, 2), round(part.end, 2)) for part in run)
            progress(done / len(runs))
    finally:
        threads.shutdown(cancel_futures=True)
    return sides


def _read(recogniser: Recogniser, run: list[Segment]) -> str:
    """Whisper may stop at a change of voice or language. Too few words for so much speech are read again in halves."""
    text = recogniser.read(join([part.samples for part in run]))
    if len(run) == 1 or len(text) >= _FEWEST_LETTERS_A_SECOND * sum(part.end - part.start for part in run):
        return text
    half = len(run) // 2
    in_halves = f"{_read(recogniser, run[:half])} {_read(recogniser, run[half:])}".strip()
    return in_halves if len(in_halves) > 1.5 * len(text) else text


def _speech(own: Samples, other: Samples) -> list[Segment]:
    """Without clicks, and without the other side's voice where it leaks into this channel."""
    detector, usual = SpeechDetector(), speech_level(own)
    found = [change for at in range(0, len(own), RATE) for change in detector.feed(own[at : at + RATE])]

    def is_speech(segment: Segment) -> bool:
        level, theirs = (speech_level(between(channel, segment.start, segment.end)) for channel in (own, other))
        return segment.end - segment.start >= _SHORTEST_WORD_S and level > _ECHO * min(usual, theirs)

    return [change for change in found + detector.flush() if isinstance(change, Segment) and is_speech(change)]


def _runs(segments: list[Segment], theirs: list[Segment]) -> list[list[Segment]]:
    runs: list[list[Segment]] = []
    for segment in segments:
        run = runs[-1] if runs else None
        if (
            run
            and segment.start - run[-1].end < _SAME_BREATH_S
            and segment.end - run[0].start < _LONGEST_RUN_S
            and not any(run[-1].end <= other.start and other.end <= segment.start for other in theirs)
        ):
            run.append(segment)
        else:
            runs.append([segment])
    return runs
