"""A call's audio for the page: its outline, and a small copy to embed."""

import base64
import io
from pathlib import Path
from typing import Any

from offhook.errors import UsageError

_BARS = 480
_BARS_A_SECOND = 25


def outline(file: Path) -> dict[str, Any]:
    """The length, and the peaks of each channel as base64 bytes. A page opened from disk may not read the file."""
    import numpy as np

    samples, rate = _read(file)
    seconds = len(samples) / rate
    bars = min(_BARS, int(seconds * _BARS_A_SECOND))
    lanes = []
    for channel in samples.T[:2] if bars else []:
        edges = np.linspace(0, len(channel), bars, endpoint=False, dtype=int)
        peaks = np.maximum.reduceat(np.abs(channel, dtype=np.int32), edges) / 32768
        # The root keeps quiet speech visible.
        lanes.append(base64.b64encode((np.sqrt(peaks) * 255).astype(np.uint8).tobytes()).decode())
    return {"seconds": round(seconds, 2), "lanes": lanes}


def as_mp3(file: Path) -> str:
    """In base64. At a constant bit rate, so that a browser can seek to the very second."""
    import soundfile

    samples, rate = _read(file)
    packed = io.BytesIO()
    soundfile.write(packed, samples, rate, format="MP3", bitrate_mode="CONSTANT", compression_level=0.55)
    return base64.b64encode(packed.getvalue()).decode()


def _read(file: Path) -> tuple[Any, int]:
    import soundfile

    try:
        samples, rate = soundfile.read(file, dtype="int16", always_2d=True)
    except soundfile.LibsndfileError as error:
        raise UsageError(f"{file}: not readable audio: {error.error_string}") from error
    return samples, rate
