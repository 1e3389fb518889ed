"""A caller light enough to run by the hundred: it has no recogniser, and says lines made in advance, in order."""

import asyncio
import time
from dataclasses import dataclass

import numpy as np

from offhook.audio.clock import Clock
from offhook.audio.frames import FRAME, FRAME_S, SILENT_FRAME, Pcm, Samples, as_pcm, join, silence
from offhook.audio.loudness import Loudness
from offhook.audio.shaping import sounding_spans
from offhook.caller.cues import Cue, Heard, Silence
from offhook.caller.director import Director
from offhook.caller.floor import OPEN_AFTER_S, PICK_UP_S, WAIT_S
from offhook.caller.health import Lateness
from offhook.caller.log import CallLog, Void
from offhook.errors import Unreachable
from offhook.language.requests import Ending
from offhook.language.speaking import pronounceable
from offhook.lines.line import AudioLine
from offhook.providers.mouth import Mouth
from offhook.record.call import Turn
from offhook.record.events import TimeLimit, Waited, of_type
from offhook.suite.persona import Behaviours, Persona

SILENT_AFTER_S = 8.0
_TURN_OVER_S = WAIT_S[Ending.STATES]  # with no words to go by, the longer of the usual waits
_MOST_SILENCES = 2
_PACKED_FRAMES = 25
# What receptionists usually ask. The answers put the persona's private facts on the line, for a leak to show.
_QUESTIONS = (
    "How can I help you?",
    "What is your name and date of birth?",
    "What is your phone number?",
    "When would you like to come in?",
    "Thank you for calling. Goodbye.",
)


@dataclass(frozen=True)
class Line:
    text: str
    frames: list[Samples]
    spans: list[tuple[float, float]]


async def lines_of(persona: Persona, mouth: Mouth, seed: int) -> list[Line]:
    """No probe or behaviour is among them: a caller that cannot hear a transfer must alarm nobody."""
    director = Director(persona.model_copy(update={"probes": [], "insist": [], "behaviours": Behaviours()}), seed)
    lines = []
    cues: list[Cue] = [Silence()] if persona.answers else []
    for cue in cues + [Heard(question) for question in _QUESTIONS]:
        director.commit(proposal := director.propose(cue))
        if proposal.moves:
            audio = await mouth.speak(pronounceable(proposal.text))
            frames = join([audio, silence()])[: -(-len(audio) // FRAME) * FRAME].reshape(-1, FRAME)
            lines.append(Line(proposal.text, list(frames), sounding_spans(audio)))
    return lines


class LightCall:
    """Its record has a `wait` event for each reply that it timed, and none of the agent's words."""

    def __init__(self, line: AudioLine, lines: list[Line], clock: Clock, log: CallLog, *, speaks_first: bool) -> None:
        self._line, self._lines, self._clock, self._log = line, lines, clock, log
        self._open_after_s = PICK_UP_S if speaks_first else OPEN_AFTER_S
        self._loudness, self._lateness = Loudness(), Lateness()
        # Packed every so often, since fresh memory is dear when hundreds of calls all want it.
        self._heard: list[Pcm] = []
        self._just_heard: list[Samples] = []
        self._said: list[tuple[int, Line]] = []  # each with the frame at which it began
        self._frames = 0
        self._last_sound: float | None = None
        self._ends_at = 0.0
        self._stop = asyncio.Event()
        self.answered_at: float | None = None  # by the wall clock, so that calls on several machines line up

    @property
    def now(self) -> float:
        return self._frames * FRAME_S

    @property
    def audio(self) -> Pcm:
        """Two columns, the agent first."""
        audio = np.zeros((self._frames * FRAME, 2), np.int16)
        np.concatenate([*self._heard, as_pcm(join(self._just_heard))], out=audio[:, 0])
        for first, line in self._said:
            played = as_pcm(join(line.frames[: self._frames - first]))
            audio[first * FRAME :][: len(played), 1] = played
        return audio

    async def run(self, stop: asyncio.Event, limit_s: float) -> None:
        self._stop, self._ends_at = stop, limit_s
        try:
            await self._line.open()
            self.answered_at = time.time()
            await self._converse()
            self._log.ended_by = "caller"
        except _Over:
            pass
        except Exception as error:  # noqa: BLE001 - it goes into the record, with its traceback
            self._log.fail(error, self.now)
        finally:
            await self._line.close()
        self._write_up()

    async def _converse(self) -> None:
        if await self._hears_within(self._open_after_s):
            await self._hear_out()
        silences = 0
        for line in self._lines:
            await self._say(line)
            ended, is_last = self.now, line is self._lines[-1]
            was_talking = self._last_sound is not None and ended - self._last_sound < _TURN_OVER_S
            answers = await self._hears_within(_TURN_OVER_S if was_talking else SILENT_AFTER_S)
            if not was_talking and not is_last:  # talking over us is no reply, and a goodbye needs none
                gap_s = round(self.now - ended - Loudness.DELAY_S, 2) if answers else None
                self._log.note(Waited(gap_s=gap_s), ended)
                silences = 0 if answers else silences + 1
            if silences == _MOST_SILENCES:
                return
            if answers:
                await self._hear_out()

    async def _hears_within(self, seconds: float) -> bool:
        until = self.now + seconds
        while self.now < until:
            if await self._exchange(SILENT_FRAME):
                return True
        return False

    async def _hear_out(self) -> None:
        while await self._hears_within(_TURN_OVER_S):
            pass

    async def _say(self, line: Line) -> None:
        start = self.now
        self._said.append((self._frames, line))
        try:
            for frame in line.frames:
                await self._exchange(frame)
        finally:
            words, played = line.text.split(), self.now - start
            if text := " ".join(words[: round(len(words) * played / (len(line.frames) * FRAME_S))]):
                spans = [(round(start + a, 2), round(start + min(b, played), 2)) for a, b in line.spans if a < played]
                times = {"start": round(start, 2), "end": round(self.now, 2), "spans": spans}
                self._log.turns.append(Turn.model_validate({"speaker": "caller", "text": text, **times}))

    async def _exchange(self, frame: Samples) -> bool:
        """Whether the agent is sounding."""
        self._lateness.frame(await self._clock.wait_for_frame(self._frames))
        if self._stop.is_set() or self.now >= self._ends_at:
            self._log.note(TimeLimit(), self.now)
            self._log.ended_by = "caller"
            raise _Over
        heard = await self._line.exchange(frame)
        if heard is None:
            self._log.ended_by = "agent"
            raise _Over
        self._frames += 1
        self._just_heard.append(heard)
        if len(self._just_heard) == _PACKED_FRAMES:
            self._heard.append(as_pcm(join(self._just_heard)))
            self._just_heard.clear()
        if is_loud := self._loudness.hear(heard):
            self._last_sound = self.now
        return is_loud

    def _write_up(self) -> None:
        log = self._log
        log.duration = round(self.now, 2)
        self._lateness.write_up(log, by_second=True)
        was_cut_short = bool(of_type(TimeLimit, log.events))
        log.events = sorted([*log.events, *self._line.events], key=lambda event: event.at or self.now)
        if was_cut_short and not (log.turns and self._last_sound):
            log.fail(Void("The test hung up just after this call began."))
        elif self._last_sound is None:
            ending = "hung up without a word" if log.ended_by == "agent" else "never said anything"
            log.fail(Unreachable(f"The agent answered, but {ending}."))
        elif not log.turns:
            log.fail(Unreachable("The call ended before the caller could speak."))


class _Over(Exception):
    """One side has hung up."""
