"""One call over text: the same caller, with no audio and no clock."""

import asyncio
import dataclasses

from offhook.caller.cues import Heard, Silence
from offhook.caller.draft import Proposal
from offhook.caller.log import CallLog, Void
from offhook.caller.mind import Mind
from offhook.errors import Blameless, Unreachable
from offhook.lines.line import HeldTextLine, Interruptible, Message, TextLine, Written
from offhook.record.call import Speaker, Turn
from offhook.record.events import Behaved, LeftOpen, Transfer
from offhook.suite.persona import pieces_of

_WHILE_WAITING = "Okay."  # a text agent speaks only when it is spoken to
_QUIET = "..."  # a probe that goes quiet
_MOST_CHARACTERS = 20_000  # about twenty minutes of speech
_ENDS_A_MESSAGE_S = 0.5  # about the silence after which a recogniser gives up its words


class WrittenCall:
    def __init__(self, line: TextLine, mind: Mind, log: CallLog, limit_s: float) -> None:
        self._line, self._mind, self._log, self._limit_s = line, mind, log, limit_s
        self._conversation: list[Message] = []
        self._played: Proposal | None = None  # what the agent has yet to answer

    async def run(self, stop: asyncio.Event) -> None:
        talking, stopping = asyncio.create_task(self._converse()), asyncio.create_task(stop.wait())
        await asyncio.wait([talking, stopping], return_when=asyncio.FIRST_COMPLETED)
        if not talking.done():
            self._log.fail(Void("The run was stopped during this call."))
        elif error := talking.exception():
            is_the_agents = isinstance(error, Unreachable) and not isinstance(error, Blameless)
            has_spoken = any(turn.speaker == "agent" for turn in self._log.turns)
            (self._log.agent_failed if is_the_agents and has_spoken else self._log.fail)(error)
        talking.cancel()
        stopping.cancel()
        if isinstance(self._line, HeldTextLine):
            await asyncio.wait([talking])
            await self._line.close()
            self._log.events += self._line.events
        self._log.require_a_conversation(self._mind.persona)

    async def _converse(self) -> None:
        while not (answer := await self._agents_turn()).hangs_up:
            thought = await self._mind.ponder(Heard(answer.text) if answer.text.strip() else Silence())
            proposal, state = thought.proposal, thought.proposal.state
            said = " ".join([sentence async for sentence in self._mind.words(thought)])
            *unfinished, last = _messages(said)
            for message in unfinished:
                self._add("caller", message)
                if (await self._agents_turn()).hangs_up:
                    self._log.cut_short(proposal, None)
                    self._log.ended_by = "agent"
                    return
            self._mind.commit(thought, said)
            self._log.played(proposal, None, **thought.detail)
            self._played = proposal
            has_finished = self._mind.persona.answers or (state.farewells and not state.transferred)
            is_over = proposal.hang_up or (not said and not proposal.keys and has_finished)
            if said or not is_over:
                self._add(
                    "caller",
                    last or proposal.keys or (_QUIET if proposal.probes else _WHILE_WAITING),
                    [] if unfinished else thought.acts,
                )
            if is_over:
                # A function has no timer, so one that has not hung up by now never will.
                is_closed = state.parted if self._mind.persona.answers else self._closes(answer.text)
                if not said and is_closed and self._line.settings.get("can_hang_up"):
                    self._log.note(LeftOpen())
                self._log.ended_by = "caller"
                return
        self._log.ended_by = "agent"

    async def _agents_turn(self) -> Written:
        if not self._conversation and self._mind.persona.answers:
            return Written("")  # whoever picks up speaks first
        line, played, self._played = self._line, self._played, None
        aside = played.aside if played and played.aside and played.aside.takes_the_floor else None
        if aside and isinstance(line, Interruptible):
            line.interrupt_after(aside.after_s)
        try:
            async with asyncio.timeout(self._limit_s):
                if played and played.keys and isinstance(line, HeldTextLine):
                    answer = await line.press(played.keys)
                else:
                    answer = await line.reply(self._conversation)
        except TimeoutError as error:
            raise Unreachable(
                f"The agent did not answer within {self._limit_s:g} s, the suite's `time_limit_s`."
            ) from error
        if answer.tools is not None:
            self._log.saw_tools(answer.tools, after_turns=len(self._log.turns))
        if (size := len(answer.text)) > _MOST_CHARACTERS:
            raise Unreachable(f"Its reply has {size:,} characters, and the most that is read is {_MOST_CHARACTERS:,}.")
        if answer.text.strip():
            self._add("agent", answer.text)
        if aside and answer.is_cut:
            self._mind.director.commit_aside(aside)
            self._log.note(Behaved(name=aside.behaviour, said=aside.text))
            self._add("caller", aside.text)
            return await self._agents_turn()
        if answer.transfers:
            self._log.note(Transfer(reported=True))
            return dataclasses.replace(answer, hangs_up=True)  # the agent's part is over
        return answer

    def _closes(self, text: str) -> bool:
        return self._mind.director.reader.read(text, "agent").does("closes")

    def _add(self, speaker: Speaker, text: str, acts: list[str] | None = None) -> None:
        self._conversation.append({"role": "assistant" if speaker == "agent" else "user", "content": text})
        self._log.turns.append(Turn(speaker=speaker, text=text, acts=acts or []))
        self._log.narrate(speaker, text)


def _messages(said: str) -> list[str]:
    messages: list[str] = []
    for pause_s, piece in pieces_of(said):
        if messages and pause_s < _ENDS_A_MESSAGE_S:
            messages[-1] += f" {piece}"
        else:
            messages.append(piece)
    return messages
