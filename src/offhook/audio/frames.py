"""Telephone audio: 8 kHz mono floats, in frames of 20 ms."""

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]
Pcm = NDArray[np.int16]

RATE = 8000
FRAME = 160
FRAME_S = FRAME / RATE

# Most frames are silent. Passing this one lets a line skip the work, by identity.
SILENT_FRAME: Samples = np.zeros(FRAME, np.float32)
SILENT_FRAME.flags.writeable = False


def silence(seconds: float = FRAME_S) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def join(pieces: list[Samples]) -> Samples:
    return np.concatenate(pieces) if pieces else silence(0)


def as_pcm(samples: Samples | Pcm) -> Pcm:
    scaled = samples if samples.dtype == np.int16 else (samples * 32768).clip(-32768, 32767)
    return np.asarray(scaled, np.int16)


def between(samples: Samples, start_s: float, end_s: float) -> Samples:
    return samples[max(0, round(start_s * RATE)) : max(0, round(end_s * RATE))]


def resample(samples: Samples, rate: float, to: float = RATE) -> Samples:
    """Change the rate through a low-pass filter, so that nothing above the new band folds into it."""
    return samples if rate == to else np.asarray(soxr.resample(samples, rate, to), np.float32)


def levels(samples: Samples, size: int = FRAME) -> Samples:
    """The root mean square of each whole frame."""
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    return np.asarray(np.sqrt(np.mean(frames**2, axis=1)), np.float32)


def speech_level(samples: Samples) -> float:
    """How loud the speech in a clip is, whatever share of the clip is pauses."""
    by_frame = levels(samples)
    if not len(by_frame):
        return 0.0
    return float(np.sqrt(np.mean(by_frame[by_frame >= by_frame.max() * 0.1] ** 2)))
