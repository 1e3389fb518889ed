"""Joining the caller's 20 ms clock to the stack's, which sends and receives on its own."""

import contextlib

from baresip import AudioNotActive, AudioRestarted, CallAudio

from offhook.audio.frames import FRAME, RATE, Samples, join, silence
from offhook.audio.shaping import audible_seconds
from offhook.audio.wire import decode_pcm, encode_pcm

_CUSHION = 2 * FRAME  # samples kept in hand each way, so that a frame which is a little late leaves no hole
_A_SECOND = 2 * RATE  # bytes


class Media:
    """While the call is on hold or being renegotiated there is no audio, which a phone plays as silence."""

    def __init__(self, audio: CallAudio) -> None:
        self._audio = audio
        self._unheard = silence(0)

    @property
    def has_unheard(self) -> bool:
        return len(self._unheard) >= FRAME

    @property
    def unsent_s(self) -> float:
        with contextlib.suppress(AudioNotActive):
            return float(self._audio.info().tx_buffered / _A_SECOND)
        return 0.0

    def send(self, frame: Samples) -> None:
        with contextlib.suppress(AudioNotActive, AudioRestarted):
            waiting = round(self.unsent_s * RATE)
            # The cushion grows and shrinks only in the pauses.
            if not audible_seconds(frame):
                frame = join([frame] * (2 if waiting == 0 else 0 if waiting > _CUSHION else 1))
            self._audio.write(encode_pcm(frame))

    def collect(self) -> None:
        with contextlib.suppress(AudioNotActive, AudioRestarted):
            self._unheard = join([self._unheard, decode_pcm(self._audio.read(_A_SECOND))])

    def discard(self) -> Samples:
        discarded, self._unheard = self._unheard, silence(0)
        return discarded

    def next_frame(self) -> Samples:
        if len(self._unheard) > FRAME + _CUSHION and not audible_seconds(self._unheard[: 2 * FRAME]):
            self._unheard = self._unheard[FRAME:]
        if not self.has_unheard:
            return silence()
        frame, self._unheard = self._unheard[:FRAME], self._unheard[FRAME:]
        return frame
