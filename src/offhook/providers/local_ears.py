"""Ears on this machine: the speech detector cuts phrases, and Whisper reads each as it ends."""

import asyncio
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from offhook.audio.detector import PHRASE_PAUSE_S, Onset, Segment, SpeechDetector
from offhook.audio.frames import RATE, Samples, join
from offhook.providers.ears import EarEvent, Failed, Phrase, SpeechStarted, SpeechStopped
from offhook.providers.whisper import Whisper

_SHORTEST_WORD_S = 0.12
_BREATH_S = 0.6
_LONGEST_RUN_S = 7.0  # each second more delays the reading by about 60 ms
_LONGEST_PUT_OFF_S = 2.5
_FRAGMENT_S = 1.2
_WANTED_AFTER_S = 0.8  # from the end of a phrase: about when the caller would reply
_CAN_WAIT_S = 2.0  # more, once the speaker has gone on

# A thread of its own, so that detection never queues behind a slow model.
_DETECTION = ThreadPoolExecutor(1, "detection")


async def detect_speech(
    heard: asyncio.Queue[Samples | None], detector: SpeechDetector
) -> AsyncIterator[tuple[Samples, list[Onset | Segment]]]:
    """The audio as it comes, with the edges of speech in it. None ends the audio."""
    finished = False
    while not finished:
        waiting = [await heard.get()]
        waiting += [heard.get_nowait() for _ in range(heard.qsize())]
        frames = [frame for frame in waiting if frame is not None]
        finished, samples = len(frames) < len(waiting), join(frames)
        found = await asyncio.get_running_loop().run_in_executor(_DETECTION, detector.feed, samples)
        yield samples, found + (detector.flush() if finished else [])


class LocalEars:
    def __init__(self, whisper: Whisper, phrase_pause_s: float = PHRASE_PAUSE_S) -> None:
        self._whisper = whisper
        self._detector = SpeechDetector(phrase_pause_s)
        self._onsets: list[float] = []
        self._heard_s = 0.0
        self._frames: asyncio.Queue[Samples | None] = asyncio.Queue()
        self._segments: asyncio.Queue[Segment | None] = asyncio.Queue()
        self._events: asyncio.Queue[EarEvent | None] = asyncio.Queue()

    @property
    def settings(self) -> dict[str, Any]:
        return self._whisper.settings

    def hear(self, frame: Samples) -> None:
        self._heard_s += len(frame) / RATE
        self._frames.put_nowait(frame)

    def finish(self) -> None:
        self._frames.put_nowait(None)

    async def events(self) -> AsyncIterator[EarEvent]:
        working = asyncio.create_task(self._work())
        try:
            while event := await self._events.get():
                yield event
        finally:
            working.cancel()

    async def _work(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._detect())
                tasks.create_task(self._read())
        except ExceptionGroup as errors:
            self._events.put_nowait(Failed(errors.exceptions[0]))
        self._events.put_nowait(None)

    async def _detect(self) -> None:
        async for _, changes in detect_speech(self._frames, self._detector):
            for change in changes:
                if isinstance(change, Onset):
                    self._onsets.append(change.at)
                    self._events.put_nowait(SpeechStarted(change.at))
                else:
                    self._events.put_nowait(SpeechStopped(change.end))
                    self._segments.put_nowait(change)
        self._segments.put_nowait(None)

    async def _read(self) -> None:
        run: list[Segment] = []
        text: str | None = ""  # of the run, or None if its reading was put off
        count = 0
        while segment := await self._segments.get():
            count += 1
            if text is None or _continues(run, text, segment):
                run = [*run, segment]
            elif segment.end - segment.start >= _SHORTEST_WORD_S:
                run = [segment]
            else:  # a click
                self._events.put_nowait(Phrase("", segment.start, segment.start))
                continue
            text = await self._transcribe(run, count)
            nothing_yet = Phrase("", segment.start, segment.start)
            self._events.put_nowait(nothing_yet if text is None else Phrase(text, run[0].start, segment.end))

    async def _transcribe(self, run: list[Segment], following: int) -> str | None:
        """None if the speaker goes on at once, after only a few words: one reading then serves those and the next."""
        start, end = run[0].start, run[-1].end
        due = time.monotonic() - (self._heard_s - end) + _WANTED_AFTER_S

        def goes_on() -> bool:
            return len(self._onsets) > following

        def is_wanted() -> bool:
            return not goes_on() or self._onsets[following] - end >= _BREATH_S or end - start > _LONGEST_PUT_OFF_S

        samples = join([part.samples for part in run])
        return await self._whisper.transcribe_live(samples, lambda: due + _CAN_WAIT_S * goes_on(), is_wanted)


def _continues(run: list[Segment], text: str, segment: Segment) -> bool:
    """Whether to read a phrase together with those before it. A fragment such as "0147" is often misread alone."""
    length = segment.end - segment.start
    if not run or length < _SHORTEST_WORD_S:
        return False
    has_ended = text.endswith((".", "?", "!")) and text[-2:-1].isalpha()
    is_close = segment.start - run[-1].end < _BREATH_S and segment.end - run[0].start < _LONGEST_RUN_S
    return is_close and (length < _FRAGMENT_S or not has_ended)
