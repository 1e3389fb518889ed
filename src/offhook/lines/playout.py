"""A carrier's queue of audio for the phone: what was sent is not yet heard."""

from collections import deque

import numpy as np

from offhook.audio.frames import FRAME, SILENT_FRAME, Samples, join


class Playout:
    """Plays audio at its real pace, however fast it came. It does no I/O."""

    def __init__(self) -> None:
        self._queue: deque[Samples | str] = deque()
        self.queued = 0  # samples

    def add_audio(self, samples: Samples) -> None:
        self._queue.append(samples)
        self.queued += len(samples)

    def add_mark(self, name: str) -> None:
        self._queue.append(name)

    def reached_marks(self) -> list[str]:
        """The marks with no unplayed audio before them."""
        marks = []
        while self._queue and isinstance(mark := self._queue[0], str):
            marks.append(mark)
            self._queue.popleft()
        return marks

    def next_frame(self) -> tuple[Samples, list[str]]:
        """The next 20 ms, filled out with silence, and the marks that it passes."""
        if not self._queue:
            return SILENT_FRAME, []
        if len(self._queue) == 1 and not isinstance(only := self._queue[0], str) and len(only) == FRAME:
            self._queue.clear()  # an agent that paces its audio
            self.queued = 0
            return only, []
        frame, filled, marks = np.zeros(FRAME, np.float32), 0, self.reached_marks()
        while self._queue and filled < FRAME:
            audio = self._queue.popleft()
            assert not isinstance(audio, str)
            taken = audio[: FRAME - filled]
            frame[filled : filled + len(taken)] = taken
            filled += len(taken)
            if len(taken) < len(audio):
                self._queue.appendleft(audio[len(taken) :])
            marks += self.reached_marks()
        self.queued -= filled
        return frame, marks

    def clear(self) -> tuple[Samples, list[str]]:
        """Empty the queue. Returns the audio that will never be heard, and every pending mark."""
        waiting, self._queue, self.queued = self._queue, deque(), 0
        marks = [item for item in waiting if isinstance(item, str)]
        return join([item for item in waiting if not isinstance(item, str)]), marks
