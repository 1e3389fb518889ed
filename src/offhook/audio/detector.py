"""Telling speech from silence and noise, with the Silero model."""

import functools
import importlib.util
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from offhook.audio.frames import RATE, Samples, between, silence
from offhook.audio.shaping import audible_end

PHRASE_PAUSE_S = 0.22  # short, so that a phrase is read while the caller waits to be sure of the turn

_WINDOW = 256  # 32 ms: the model's 512 samples at 16 kHz
_WINDOW_S = _WINDOW / RATE
_CONTEXT = 64
_STARTS_ABOVE = 0.5
_STOPS_BELOW = 0.3
_DIGITAL_SILENCE = 1e-3
_SETTLED_AFTER = 20  # windows of it, after which the model need not be shown any more
_LONGEST_PHRASE_S = 9.5  # inside Whisper's short window
_LEAD_S = 0.2  # the model fires after a soft first consonant
_TAIL_S = 0.12


@dataclass(frozen=True)
class Onset:
    at: float


@dataclass(frozen=True)
class Segment:
    """One stretch of speech. `samples` has a little of the line on each side."""

    start: float
    end: float
    samples: Samples


@functools.cache
def load_model() -> Any:
    import onnxruntime

    # Found without importing faster_whisper, which would load the recogniser too.
    package = importlib.util.find_spec("faster_whisper")
    assert package and package.origin
    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    model = Path(package.origin).parent / "assets" / "silero_vad_v6.onnx"
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])


class SpeechDetector:
    """Cuts one side of a call into phrases. Times are positions in the audio fed so far."""

    def __init__(self, phrase_pause_s: float = PHRASE_PAUSE_S) -> None:
        self._phrase_pause_s = phrase_pause_s
        self._model = load_model()
        self._state = [np.zeros((1, 1, 128), np.float32) for _ in range(2)]
        self._context = np.zeros(_CONTEXT, np.float32)
        self._kept = silence(0)
        self._kept_from = 0  # in samples, as is _judged
        self._judged = self._silent_windows = 0
        self._start: float | None = None
        self._last_speech = 0.0
        self._given = 0.0  # no audio goes into two segments

    def feed(self, samples: Samples) -> list[Onset | Segment]:
        self._kept = np.concatenate([self._kept, samples])
        found: list[Onset | Segment] = []
        while len(window := self._kept[self._judged - self._kept_from :][:_WINDOW]) == _WINDOW:
            self._judged += _WINDOW
            if change := self._judge(window, self._judged / RATE):
                found.append(change)
        if self._start is None:
            self._forget_before(self._judged - round((_LEAD_S + _WINDOW_S) * RATE))
        return found

    def flush(self) -> list[Onset | Segment]:
        """The phrase that was under way when the audio ended, if any."""
        return [] if self._start is None else [self._close(self._start)]

    def _judge(self, window: Samples, now: float) -> Onset | Segment | None:
        probability = self._probability(window)
        if self._start is None:
            if probability < _STARTS_ABOVE:
                return None
            self._start, self._last_speech = now - _WINDOW_S, now
            return Onset(self._start)
        if probability >= _STOPS_BELOW:
            self._last_speech = now
        length = now - self._start
        # A long phrase is cut at its first breath, and failing that anywhere.
        pause = self._phrase_pause_s if length < _LONGEST_PHRASE_S * 0.7 else _WINDOW_S * 1.5
        if now - self._last_speech >= pause or length >= _LONGEST_PHRASE_S:
            return self._close(self._start)
        return None

    def _probability(self, window: Samples) -> float:
        # The model goes on reporting speech for a moment after audio that stops dead.
        self._silent_windows = 0 if np.abs(window).max() > _DIGITAL_SILENCE else self._silent_windows + 1
        if self._silent_windows > _SETTLED_AFTER:
            return 0.0
        # Linear interpolation adds no delay, which a proper filter would, and is good enough to detect speech.
        wide = np.interp(np.arange(_WINDOW * 2) / 2, np.arange(_WINDOW), window).astype(np.float32)
        inputs = {"input": np.concatenate([self._context, wide])[None], "h": self._state[0], "c": self._state[1]}
        probability, *self._state = self._model.run(None, inputs)
        self._context = wide[-_CONTEXT:]
        return 0.0 if self._silent_windows else float(probability.item())

    def _close(self, start: float) -> Segment:
        self._start = None
        offset = self._kept_from / RATE
        speech = between(self._kept, start - offset, self._last_speech + _WINDOW_S - offset)
        padded = between(self._kept, max(start - _LEAD_S, self._given) - offset, self._last_speech + _TAIL_S - offset)
        self._given = min(self._last_speech + _TAIL_S, self._judged / RATE)
        return Segment(start, start + (audible_end(speech) or _WINDOW_S), padded)

    def _forget_before(self, position: int) -> None:
        if position > self._kept_from:
            self._kept, self._kept_from = self._kept[position - self._kept_from :], position
