"""Loud static, which is how audio in the wrong encoding sounds. A recogniser may well read words into it."""

import numpy as np

from offhook.audio.frames import FRAME, FRAME_S, Samples, levels

_BLARING = 0.12  # -18 dBFS, above ordinary speech and far above any background
_FLAT = 0.1  # of the spectrum: a voice is about 0.01, and white noise 0.56
_SHORTEST = round(1 / FRAME_S)  # frames: no hiss in a word lasts a second
_SHARE = 0.7


def static_spans(samples: Samples) -> list[tuple[float, float]]:
    """When a clip is static, as start and end times."""
    is_static = levels(samples) > _BLARING
    if np.count_nonzero(is_static) < _SHORTEST * _SHARE or len(is_static) < _SHORTEST:
        return []
    loud = samples[: len(is_static) * FRAME].reshape(-1, FRAME)[is_static]
    power = np.abs(np.fft.rfft(loud * np.hanning(FRAME)))[:, 1:-1] ** 2 + 1e-12
    is_static[np.flatnonzero(is_static)] = np.exp(np.log(power).mean(axis=1)) > _FLAT * power.mean(axis=1)
    second = np.ones(_SHORTEST)
    starts_one = np.convolve(is_static, second, "valid") >= _SHORTEST * _SHARE
    edges = np.flatnonzero(np.diff(np.convolve(starts_one, second) > 0, prepend=False, append=False))
    spans = (start + np.flatnonzero(is_static[start:end]) for start, end in edges.reshape(-1, 2))
    return [(round(int(frames[0]) * FRAME_S, 2), round(int(frames[-1] + 1) * FRAME_S, 2)) for frames in spans]
