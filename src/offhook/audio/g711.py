"""G.711 mu-law, the telephone network's codec."""

import numpy as np

from offhook.audio.frames import Samples

_BIAS = 0x84
_LOUDEST = 32635


def _mulaw_values() -> Samples:
    code = 255 - np.arange(256)
    magnitude = ((((code & 0x0F) << 3) + _BIAS) << ((code >> 4) & 7)) - _BIAS
    return np.asarray(np.where(code >= 0x80, -magnitude, magnitude) / 32768, np.float32)


_MULAW_VALUES = _mulaw_values()


def decode_mulaw(data: bytes) -> Samples:
    return _MULAW_VALUES[np.frombuffer(data, np.uint8)]


def encode_mulaw(samples: Samples) -> bytes:
    magnitude = np.minimum(np.abs(samples) * 32768, _LOUDEST).astype(np.int32) + _BIAS
    segment = np.frexp(magnitude)[1] - 8
    code = ((samples < 0) << 7) | (segment << 4) | ((magnitude >> (segment + 3)) & 0x0F)
    return bytes((255 - code).astype(np.uint8).tobytes())
