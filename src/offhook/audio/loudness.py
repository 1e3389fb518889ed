"""Whether a line is sounding, by its energy alone: a hundredth of the speech detector's work, and no delay."""

from offhook.audio.frames import FRAME, FRAME_S, SILENT_FRAME, Samples

_QUIETEST = FRAME * 0.005**2  # as the energy of a frame: -46 dBFS
_ABOVE_NOISE = 8.0  # 9 dB
_NOISE_RISES = 1.02  # a frame, which is 4 dB a second: speech has gaps long before that catches up with it


class Loudness:
    """A steady noise, such as the office sounds that some agents play, soon stops counting."""

    DELAY_S = 2 * FRAME_S  # one loud frame is a click

    def __init__(self) -> None:
        self._noise = _QUIETEST / _ABOVE_NOISE
        self.is_loud = False  # the last frame

    def hear(self, frame: Samples) -> bool:
        """Whether this frame and the one before it were both loud."""
        energy = 0.0 if frame is SILENT_FRAME else float(frame.dot(frame))
        self._noise = max(min(energy, self._noise * _NOISE_RISES), _QUIETEST / _ABOVE_NOISE)
        was_loud, self.is_loud = self.is_loud, energy > self._noise * _ABOVE_NOISE
        return was_loud and self.is_loud
