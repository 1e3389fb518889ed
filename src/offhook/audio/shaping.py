"""Measuring and tidying the edges and pauses of speech."""

import itertools

import numpy as np

from offhook.audio.frames import FRAME, FRAME_S, RATE, Samples, join, levels, speech_level

AUDIBLE = 10 ** (-30 / 20)  # of the speech level: what is quieter counts as a pause
PHONE_LEVEL = 0.1  # -20 dBFS, ordinary speech on a phone line
_NOISE_FLOOR = 0.003


def tidy(samples: Samples, longest_pause_s: float = 0.3) -> Samples:
    """Synthetic speech at telephone level, with no silence around it and no pause that sounds like an ending."""
    level = speech_level(samples)
    if level == 0:
        return samples[:0]
    audible = levels(samples) > level * AUDIBLE
    # One more frame on each side keeps soft consonants.
    audible = np.convolve(audible, np.ones(3), "full")[1:-1] > 0
    runs = [(loud, len(list(run))) for loud, run in itertools.groupby(audible)]
    kept, position = [], 0
    for index, (loud, count) in enumerate(runs):
        if loud or 0 < index < len(runs) - 1:
            frames = count if loud else min(count, round(longest_pause_s / FRAME_S))
            kept.append(samples[position * FRAME : (position + frames) * FRAME])
        position += count
    return np.asarray(np.clip(join(kept) * (PHONE_LEVEL / level), -1, 1), np.float32)


def audible_end(samples: Samples) -> float:
    """Seconds from the start of a clip to the end of its last audible frame."""
    audible = np.flatnonzero(levels(samples) > speech_level(samples) * AUDIBLE)
    return float(audible[-1] + 1) * FRAME_S if len(audible) else 0.0


def audible_seconds(samples: Samples) -> float:
    """How much of a clip is louder than a quiet line."""
    return round(float(np.count_nonzero(levels(samples) > _NOISE_FLOOR * 3)) * FRAME_S, 2)


def ends_abruptly(samples: Samples) -> bool:
    """Whether the last sound stops at nearly full strength. Finished speech dies away over tens of milliseconds."""
    level = speech_level(samples)
    sounding = np.flatnonzero(np.abs(samples) > max(level * AUDIBLE * 4, _NOISE_FLOOR))
    if not len(sounding):
        return False
    end, span = int(sounding[-1]) + 1, RATE // 100
    last = samples[max(0, end - span) : end]
    return float(np.sqrt(np.mean(last**2))) > level * 0.35


def sounding_spans(samples: Samples, offset_s: float = 0.0, shortest_pause_s: float = 0.2) -> list[tuple[float, float]]:
    """When a clip of clean speech is sounding, as start and end times."""
    spans: list[tuple[float, float]] = []
    for frame in np.flatnonzero(levels(samples) > speech_level(samples) * AUDIBLE):
        start = offset_s + int(frame) * FRAME_S
        if spans and start - spans[-1][1] < shortest_pause_s:
            start = spans.pop()[0]
        spans.append((round(start, 2), round(offset_s + (int(frame) + 1) * FRAME_S, 2)))
    return spans


def until_a_pause(samples: Samples) -> Samples:
    """A clip as far as its first pause that is too long to be inside a word."""
    spans = sounding_spans(samples, shortest_pause_s=0.25)
    return samples[: round(spans[0][1] * RATE) + FRAME] if len(spans) > 1 else samples
