"""One call over text: the same caller, with no audio and no clock."""

import asyncio

from offhook.caller.cues import Heard, Silence
from offhook.caller.log import CallLog, Void
from offhook.caller.mind import Mind
from offhook.errors import Unreachable
from offhook.lines.line import Message, TextLine, Written
from offhook.record.call import Speaker, Turn

_WHILE_WAITING = "Okay."  # a text agent speaks only when it is spoken to


class WrittenCall:
    def __init__(self, line: TextLine, mind: Mind, log: CallLog, limit_s: float) -> None:
        self._line, self._mind, self._log, self._limit_s = line, mind, log, limit_s
        self._conversation: list[Message] = []

    async def run(self, stop: asyncio.Event) -> None:
        talking, stopping = asyncio.create_task(self._converse()), asyncio.create_task(stop.wait())
        await asyncio.wait([talking, stopping], return_when=asyncio.FIRST_COMPLETED)
        if not talking.done():
            self._log.fail(Void("The run was stopped during this call."))
        elif error := talking.exception():
            self._log.fail(error)
        talking.cancel()
        stopping.cancel()
        self._log.require_a_conversation()

    async def _converse(self) -> None:
        while not (answer := await self._agents_turn()).hangs_up:
            thought = self._mind.think(Heard(answer.text) if answer.text.strip() else Silence())
            proposal = thought.proposal
            said = " ".join([sentence async for sentence in self._mind.words(thought)])
            self._mind.commit(thought, said)
            self._log.played(proposal, None, **thought.detail)
            is_over = proposal.hang_up or (not said and proposal.state.farewells and not proposal.state.transferred)
            if said or not is_over:
                self._add("caller", said or proposal.keys or _WHILE_WAITING)
            if is_over:
                self._log.ended_by = "caller"
                return
        self._log.ended_by = "agent"

    async def _agents_turn(self) -> Written:
        if not self._conversation and self._mind.director.knowledge.persona.answers:
            return Written("")  # whoever picks up speaks first
        try:
            async with asyncio.timeout(self._limit_s):
                answer = await self._line.reply(self._conversation)
        except TimeoutError as error:
            raise Unreachable(f"The agent did not answer within {self._limit_s:g} s.") from error
        if answer.text.strip():
            self._add("agent", answer.text)
        return answer

    def _add(self, speaker: Speaker, text: str) -> None:
        self._conversation.append({"role": "assistant" if speaker == "agent" else "user", "content": text})
        self._log.turns.append(Turn(speaker=speaker, text=text))
        self._log.narrate(speaker, text)
