"""Audio as a line carries it: one direction of one call, a piece at a time."""

import math
from typing import Literal

import numpy as np

from offhook.audio.frames import RATE, Samples, join, resample
from offhook.audio.g711 import decode_alaw, decode_mulaw, encode_alaw, encode_mulaw

Encoding = Literal["pcmu", "pcma", "l16"]

_CONTEXT_S = 0.005


def encode_pcm(samples: Samples) -> bytes:
    return np.clip(np.rint(samples * 32768), -32768, 32767).astype("<i2").tobytes()


def decode_pcm(data: bytes) -> Samples:
    return np.asarray(np.frombuffer(data, "<i2") / 32768, np.float32)


class Resampler:
    """Changes the rate of a stream with no clicks at the joins, 5 ms late.

    soxr's own stream holds back whole blocks, so the end of a turn would be heard at the start of the next.
    """

    def __init__(self, rate: int, to: int) -> None:
        self._rate, self._to = rate, to
        self._recent = np.zeros(round(rate * _CONTEXT_S), np.float32)
        self._given = 0  # how much of what `_recent` resamples to has been returned

    def convert(self, samples: Samples) -> Samples:
        if self._rate == self._to:
            return samples
        self._recent = join([self._recent, samples])
        whole, context = resample(self._recent, self._rate, self._to), round(self._to * _CONTEXT_S)
        fresh = whole[self._given : max(0, len(whole) - context)]
        self._given += len(fresh)
        # Forget the past only in steps that are whole samples at both rates.
        steps_a_second = math.gcd(self._rate, self._to)
        steps = max(0, self._given - context) * steps_a_second // self._to
        self._recent = self._recent[steps * self._rate // steps_a_second :]
        self._given -= steps * self._to // steps_a_second
        return fresh


class Codec:
    """Between our 8 kHz samples and a line's bytes. `l16` is 16-bit little-endian PCM."""

    def __init__(self, encoding: Encoding, rate: int = RATE) -> None:
        self.encoding, self.rate = encoding, rate
        self._up, self._down = Resampler(RATE, rate), Resampler(rate, RATE)
        self._half_a_sample = b""

    def encode(self, samples: Samples) -> bytes:
        return {"pcmu": encode_mulaw, "pcma": encode_alaw, "l16": encode_pcm}[self.encoding](self._up.convert(samples))

    def decode(self, data: bytes) -> Samples:
        if self.encoding != "l16":
            return self._down.convert(decode_mulaw(data) if self.encoding == "pcmu" else decode_alaw(data))
        data = self._half_a_sample + data  # agents pass on their synthesiser's chunks, wherever those were cut
        whole = len(data) // 2 * 2
        self._half_a_sample = data[whole:]
        return self._down.convert(decode_pcm(data[:whole]))
