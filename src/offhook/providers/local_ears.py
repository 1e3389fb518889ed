"""Ears on this machine: the speech detector cuts phrases, and Whisper reads each as it ends."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from offhook.audio.detector import PHRASE_PAUSE_S, Onset, Segment, SpeechDetector
from offhook.audio.frames import Samples, join
from offhook.providers.ears import EarEvent, Failed, Phrase, SpeechStarted, SpeechStopped
from offhook.providers.whisper import Whisper

_SHORTEST_WORD_S = 0.12
_BREATH_S = 0.6
_LONGEST_RUN_S = 7.0  # each second more delays the reading by about 20 ms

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
        self._frames: asyncio.Queue[Samples | None] = asyncio.Queue()
        self._segments: asyncio.Queue[Segment | None] = asyncio.Queue()
        self._events: asyncio.Queue[EarEvent | None] = asyncio.Queue()

    @property
    def settings(self) -> dict[str, Any]:
        return self._whisper.settings

    def hear(self, frame: Samples) -> None:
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
                    self._events.put_nowait(SpeechStarted(change.at))
                else:
                    self._events.put_nowait(SpeechStopped(change.end))
                    self._segments.put_nowait(change)
        self._segments.put_nowait(None)

    async def _read(self) -> None:
        run: list[Segment] = []
        waiting: list[Segment | None] = []
        while segment := waiting.pop(0) if waiting else await self._segments.get():
            waiting += [self._segments.get_nowait() for _ in range(self._segments.qsize())]
            is_click = segment.end - segment.start < _SHORTEST_WORD_S
            if not is_click:
                run = [*run, segment] if _continues(run, segment) else [segment]
            # When we are behind, one reading serves this phrase and the next.
            if is_click or (waiting and waiting[0] and _continues(run, waiting[0])):
                self._events.put_nowait(Phrase("", segment.start, segment.start))
                continue
            text = await self._whisper.transcribe(join([part.samples for part in run]))
            self._events.put_nowait(Phrase(text, run[0].start, segment.end))


def _continues(run: list[Segment], segment: Segment) -> bool:
    """Whether to read a phrase together with those before it. A fragment such as "0147" is often misread alone."""
    if not run or segment.end - segment.start < _SHORTEST_WORD_S:
        return False
    return segment.start - run[-1].end < _BREATH_S and segment.end - run[0].start < _LONGEST_RUN_S
