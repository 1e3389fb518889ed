"""G.711, the telephone network's codec: mu-law in North America and Japan, A-law elsewhere."""

import numpy as np
from numpy.typing import NDArray

from offhook.audio.frames import FRAME, SILENT_FRAME, Samples

_BIAS = 0x84
_LOUDEST = 32635
_PEAK = 32767


def _mulaw_values() -> Samples:
    code = 255 - np.arange(256)
    magnitude = ((((code & 0x0F) << 3) + _BIAS) << ((code >> 4) & 7)) - _BIAS
    return np.asarray(np.where(code >= 0x80, -magnitude, magnitude) / 32768, np.float32)


_MULAW_VALUES = _mulaw_values()


def decode_mulaw(data: bytes) -> Samples:
    return _MULAW_VALUES.take(np.frombuffer(data, np.uint8))


def _mulaw_codes() -> NDArray[np.uint8]:
    """For each 16-bit sample, from the lowest up."""
    samples = np.arange(-_PEAK, _PEAK + 1, dtype=np.int32)
    magnitude = np.minimum(np.abs(samples), _LOUDEST) + _BIAS
    segment = np.frexp(magnitude)[1] - 8
    code = ((samples < 0) << 7) | (segment << 4) | ((magnitude >> (segment + 3)) & 0x0F)
    return np.asarray(255 - code, np.uint8)


_MULAW_CODES = _mulaw_codes()
_MULAW_SILENCE = bytes([_MULAW_CODES[_PEAK]]) * FRAME


def encode_mulaw(samples: Samples) -> bytes:
    if samples is SILENT_FRAME:
        return _MULAW_SILENCE
    return bytes(_MULAW_CODES.take((samples * 32768).astype(np.intp) + _PEAK, mode="clip").tobytes())


def _alaw_values() -> Samples:
    code = np.arange(256) ^ 0x55
    segment, step = (code >> 4) & 7, ((code & 0x0F) << 4) + 8
    magnitude = np.where(segment == 0, step, (step + 0x100) << np.maximum(segment - 1, 0))
    return np.asarray(np.where(code >= 0x80, magnitude, -magnitude) / 32768, np.float32)


_ALAW_VALUES = _alaw_values()


def decode_alaw(data: bytes) -> Samples:
    return _ALAW_VALUES[np.frombuffer(data, np.uint8)]


def encode_alaw(samples: Samples) -> bytes:
    magnitude = np.minimum(np.abs(samples) * 32768, 32767).astype(np.int32)
    segment = np.maximum(np.frexp(magnitude)[1] - 8, 0)
    code = ((samples >= 0) << 7) | (segment << 4) | ((magnitude >> (np.maximum(segment, 1) + 3)) & 0x0F)
    return bytes((code ^ 0x55).astype(np.uint8).tobytes())
