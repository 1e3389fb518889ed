"""One call over audio: the floor and the director, driven by the frame clock."""

import asyncio
from collections.abc import AsyncGenerator

import numpy as np

from offhook.audio.clock import Clock
from offhook.audio.frames import FRAME_S, SILENT_FRAME, Samples, join
from offhook.audio.impairments import Impairments
from offhook.audio.loudness import Loudness
from offhook.audio.shaping import sounding_spans
from offhook.audio.static import static_spans
from offhook.caller.cues import Cue
from offhook.caller.draft import Aside
from offhook.caller.floor import Discard, Floor, Interject, Prepare, Speak, Stop
from offhook.caller.guard import GUESSES
from offhook.caller.habits import Habits
from offhook.caller.health import Health
from offhook.caller.log import CallLog, Void
from offhook.caller.mind import Mind, Thought
from offhook.caller.reply import SpokenReply
from offhook.errors import ProviderError, describe
from offhook.hearing.turns import interleave
from offhook.lines.line import AudioLine
from offhook.providers.ears import Ears, Failed, Phrase, SpeechStarted, SpeechStopped, add_phrase
from offhook.providers.mouth import Mouth
from offhook.record.call import Turn
from offhook.record.events import Behaved, CutIn, Static, TimeLimit

_LAST_WORDS_WITHIN_S = 15


class SpokenCall:
    def __init__(
        self,
        line: AudioLine,
        ears: Ears,
        mouth: Mouth,
        mind: Mind,
        clock: Clock,
        log: CallLog,
        limit_s: float,
        impairments: Impairments | None = None,
        habits: Habits | None = None,
    ) -> None:
        self._line, self._ears, self._mouth, self._mind, self._clock = line, ears, mouth, mind, clock
        self._log, self._limit_s, self._impairments = log, limit_s, impairments
        self._habits = habits or Habits()
        self._floor = Floor(speaks_first=mind.persona.answers, habits=self._habits)
        self._health, self._loudness = Health(mind.director.reader, mind.model_within_s), Loudness()
        self._heard: list[Samples] = []
        self._sent: list[Samples] = []
        self._phrases: list[Phrase] = []
        self._speech_edges: list[float] = []  # the agent starts, stops, starts, and so on
        self._narrated = 0
        self._thinking: asyncio.Task[None] | None = None
        self._thought: Thought | None = None
        self._reply: SpokenReply | None = None
        self._speaking_since: float | None = None
        self._aside: tuple[Aside, SpokenReply] | None = None  # made in advance, for the agent's next turn
        self._interjecting: Aside | None = None

    @property
    def now(self) -> float:
        return len(self._sent) * FRAME_S

    @property
    def audio(self) -> Samples:
        """Two columns, the agent first."""
        return np.stack([join(self._heard), join(self._sent)], axis=1)

    async def run(self, stop: asyncio.Event) -> None:
        """Hold the call until it ends or `stop` is set. However it ends, the log and the audio are whole."""
        listening = asyncio.create_task(self._listen())
        try:
            await self._open(stop)
            await self._converse(listening, stop)
        except Exception as error:  # noqa: BLE001 - it goes into the record, with its traceback
            self._log.fail(error, self.now)
        finally:
            if self._thought and self._speaking_since is not None:
                self._log.cut_short(self._thought.proposal, self._speaking_since)
            self._drop_reply(keep_words=not self._interjecting or self._interjecting.takes_the_floor)
            self._drop_aside()
            await self._line.close()
        await self._hear_last_words(listening)
        await asyncio.to_thread(self._write_up)  # it may read, and other calls are live

    async def _open(self, stop: asyncio.Event) -> None:
        """A phone may ring for a minute, and a stopped run must not wait for it."""
        if stop.is_set():
            raise Void("The run was stopped before this call was placed.")
        opening, stopping = asyncio.create_task(self._line.open()), asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([opening, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            opening.cancel()
            stopping.cancel()
            await asyncio.wait([opening, stopping])
        if opening.cancelled():
            raise Void("The run was stopped before this call was answered.")
        opening.result()

    async def _converse(self, listening: asyncio.Task[None], stop: asyncio.Event) -> None:
        while not self._log.ended_by:
            self._health.frame(self.now, late_s := await self._clock.wait_for_frame(len(self._sent)))
            if self._reply and self._speaking_since is not None:
                self._health.speaking(self.now, late_s, self._reply.hole_s)
            if listening.done():
                listening.result()
                raise Void("Our recogniser stopped in the middle of the call.")
            if stop.is_set():
                self._log.ended_by = "caller"
                raise Void("The run was stopped during this call.")
            if self.now >= self._limit_s:
                self._log.note(TimeLimit(), self.now)
                self._log.ended_by = "caller"
                return
            await self._take_turns()
            await self._exchange()

    async def _take_turns(self) -> None:
        if self._thinking and self._thinking.done():
            self._thinking.result()
        is_ready = self._reply is not None and self._reply.is_ready and (not self._thinking or self._thinking.done())
        if is_ready and self._thought:
            self._thought.detail.setdefault("ready_at", round(self.now, 2))
        match self._floor.tick(self.now, is_ready):
            case Prepare(cue):
                if self._thinking:
                    self._thinking.cancel()
                self._health.waiting_for_reply(self.now, False)
                self._thinking = asyncio.create_task(self._prepare(cue, self.now))
            case Discard():
                self._drop_reply()
            case Speak():
                self._speaking_since = self.now
                self._narrate_agent()
            case Stop():
                assert self._reply
                self._log.note(CutIn(until=round(self.now, 2), said=self._reply.text_so_far), self._speaking_since)
                self._drop_reply()
            case Interject():
                assert self._aside
                self._drop_reply()
                (self._interjecting, self._reply), self._aside = self._aside, None
                self._speaking_since = self.now
        self._health.waiting_for_reply(self.now, not self._reply.is_ready if self._reply else bool(self._thinking))
        self._health.owing_a_reply(self.now, self._floor.overdue_s(self.now))
        if self._reply and self._speaking_since is not None and self._reply.has_played:
            if self._interjecting:
                self._finish_aside(self._interjecting)
            elif self._thought:
                await self._finish_reply(self._thought, self._reply.text_so_far)

    async def _prepare(self, cue: Cue, since: float) -> None:
        thought, earlier = await self._mind.ponder(cue), self._thought
        if earlier and _is_said_alike(earlier, thought):
            thought.detail = earlier.detail
            thought.detail.pop("ready_at", None)
        else:
            if self._reply:
                self._reply.discard()
            mumbled = "mumbles" in thought.proposal.behaviours
            self._reply = self._voiced(self._mind.words(thought), mumbled, self._mind.lead_in(thought))
        thought.detail["understood_at"] = round(since, 2)
        self._thought = thought

    def _voiced(self, words: AsyncGenerator[str, None], mumbled: bool = False, lead_in: str = "") -> SpokenReply:
        return SpokenReply(words, self._mouth, self._habits, lambda: self.now, mumbled=mumbled, lead_in=lead_in)

    async def _finish_reply(self, thought: Thought, said: str) -> None:
        proposal, aside = thought.proposal, thought.proposal.aside
        self._mind.commit(thought, said)
        self._log.played(proposal, self._speaking_since, **thought.detail)
        self._drop_reply(keep_words=True, acts=thought.acts)
        for digit in proposal.keys:
            await self._line.press(digit)
        self._drop_aside()
        self._aside = (aside, self._voiced(_just(aside.text))) if aside else None
        self._floor.finished(self.now, proposal.patience_s, aside.after_s if aside else None)
        self._log.ended_by = "caller" if proposal.hang_up else None

    def _finish_aside(self, aside: Aside) -> None:
        self._mind.director.commit_aside(aside)
        self._log.note(Behaved(name=aside.behaviour, until=round(self.now, 2), said=aside.text), self._speaking_since)
        # A murmur is no turn: it would split the agent's in two.
        self._drop_reply(keep_words=aside.takes_the_floor)
        self._floor.interjected(self.now, expects_answer=aside.takes_the_floor)

    async def _exchange(self) -> None:
        frame = self._reply.next_frame() if self._reply and self._speaking_since is not None else SILENT_FRAME
        frame = self._impairments.apply(frame) if self._impairments else frame
        heard = await self._line.exchange(frame)
        if heard is None:
            self._log.ended_by = self._log.ended_by or "agent"
            return
        self._sent.append(frame)
        self._heard.append(heard)
        self._ears.hear(heard)
        was_loud = self._loudness.is_loud
        self._loudness.hear(heard)
        if self._loudness.is_loud and not was_loud:
            self._floor.sound(self.now)
        if self._loudness.is_loud:
            self._floor.loud(self.now)

    def _drop_reply(self, *, keep_words: bool = False, acts: list[str] | None = None) -> None:
        if self._thinking:
            self._thinking.cancel()
        reply, since = self._reply, self._speaking_since
        self._reply = self._speaking_since = self._thinking = self._thought = self._interjecting = None
        if reply:
            reply.discard()
        if reply and keep_words and since is not None and (text := reply.text_so_far):
            spans = sounding_spans(reply.audio_so_far, since)
            turn = Turn(speaker="caller", text=text, start=round(since, 2), end=round(self.now, 2), spans=spans)
            self._log.turns.append(turn.model_copy(update={"acts": acts or []}))
            self._log.narrate("caller", text)

    def _drop_aside(self) -> None:
        if self._aside:
            self._aside[1].discard()

    async def _listen(self) -> None:
        async for event in self._ears.events():
            if isinstance(event, Failed):
                raise ProviderError(f"Our recogniser failed: {describe(event.error)}") from event.error
            self._floor.hear(event)
            self._health.hear(self.now, event)
            if isinstance(event, Phrase) and event.text:
                add_phrase(self._phrases, event)
            elif isinstance(event, SpeechStarted | SpeechStopped):
                self._speech_edges.append(round(event.at, 2))

    async def _hear_last_words(self, listening: asyncio.Task[None]) -> None:
        self._ears.finish()
        try:
            await asyncio.wait_for(listening, _LAST_WORDS_WITHIN_S)
        except TimeoutError:
            self._log.fail(Void("Our recogniser never returned the agent's last words."))
        except Exception as error:  # noqa: BLE001 - it goes into the record, with its traceback
            self._log.fail(error, self.now)
        self._narrate_agent()

    def _narrate_agent(self) -> None:
        if fresh := self._phrases[self._narrated :]:
            self._log.narrate("agent", " ".join(phrase.text for phrase in fresh))
        self._narrated = len(self._phrases)

    def _write_up(self) -> None:
        log = self._log
        log.duration = round(self.now, 2)
        spans = list(zip(self._speech_edges[::2], self._speech_edges[1::2], strict=False))
        log.turns = interleave(log.turns, self._phrases, spans, heard := join(self._heard))
        for start, end in static_spans(heard):
            log.note(Static(until=end), start)
        self._health.write_up(log)
        log.events = sorted(
            [*log.events, *self._line.events], key=lambda event: self.now if event.at is None else event.at
        )
        log.require_a_conversation(self._mind.persona)


def _is_said_alike(earlier: Thought, later: Thought) -> bool:
    """Whether the reply that was begun on the words so far will do. A model's guess depends on all of them."""
    one, other = earlier.proposal, later.proposal
    is_guess = any(move.kind in GUESSES for move in other.moves)
    return one.moves == other.moves and one.behaviours == other.behaviours and not is_guess


async def _just(text: str) -> AsyncGenerator[str, None]:
    yield text
