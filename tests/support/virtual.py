"""A whole spoken call on a virtual clock, with a scripted agent and no models."""

import asyncio

import numpy as np

from offhook.audio.frames import FRAME, FRAME_S, RATE, silence
from offhook.caller.director import Director
from offhook.caller.log import CallLog
from offhook.caller.mind import Mind
from offhook.caller.spoken import SpokenCall
from offhook.providers.ears import Failed, Phrase, SpeechStarted, SpeechStopped

WORD_S = 0.3


class VirtualClock:
    def __init__(self, late=lambda now: 0.0):
        self.late = late

    async def wait_for_frame(self, number):
        for _ in range(3):  # lets the call's other tasks run
            await asyncio.sleep(0)
        return self.late(number * FRAME_S)


class InstantMind(Mind):
    """Virtual time would run on while a thread thinks."""

    async def ponder(self, cue):
        return self.think(cue)


class ToneMouth:
    settings = {}

    async def speak(self, text):
        return (0.1 * np.sin(np.arange(round(len(text.split()) * WORD_S * RATE)))).astype(np.float32)


class ScriptedAgent:
    """Both the line and the ears. `phrases` are (start, end, words), and are said whatever the caller does."""

    settings = {}

    def __init__(self, phrases, hangs_up_at=None, ears_fail_at=None, reading_s=0.4):
        self.events_due = []
        for start, end, text in phrases:
            self.events_due += [(start + 0.04, SpeechStarted(start)), (end + 0.22, SpeechStopped(end))]
            self.events_due += [(end + 0.22 + reading_s, Phrase(text, start, end))]
        if ears_fail_at:
            self.events_due.append((ears_fail_at, Failed(RuntimeError("the model crashed"))))
        self.events_due.sort(key=lambda due: due[0])
        self.hangs_up_at, self.frames, self.closed, self.pressed = hangs_up_at, 0, False, []
        self.queue = asyncio.Queue()
        self.ears = _Ears(self)
        self.events = []

    async def open(self):
        pass

    async def exchange(self, frame):
        assert len(frame) == FRAME
        self.frames += 1
        now = self.frames * FRAME_S
        while self.events_due and self.events_due[0][0] <= now:
            self.queue.put_nowait(self.events_due.pop(0)[1])
        return None if self.hangs_up_at and now >= self.hangs_up_at else silence()

    async def press(self, digit):
        self.pressed.append(digit)

    async def close(self):
        self.closed = True


class _Ears:
    settings = {}

    def __init__(self, agent):
        self.queue = agent.queue

    def hear(self, frame):
        pass

    def finish(self):
        self.queue.put_nowait(None)

    async def events(self):
        while event := await self.queue.get():
            yield event


async def virtual_call(
    persona, agent, *, clock=None, mouth=None, limit_s=120, stop=None, seed=1, improviser=None, habits=None
):
    log = CallLog()
    mind = InstantMind(Director(persona, seed), improviser)
    call = SpokenCall(
        agent, agent.ears, mouth or ToneMouth(), mind, clock or VirtualClock(), log, limit_s, habits=habits
    )
    await call.run(stop or asyncio.Event())
    assert agent.closed
    return log


def said_by(log, speaker):
    return [turn for turn in log.turns if turn.speaker == speaker]


def kinds(log):
    return [event.kind for event in log.events]
