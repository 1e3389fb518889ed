"""A text line to a LiveKit session. Its model, tools and hand-offs run, and its speech does not."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from livekit.agents import Agent, AgentSession
from livekit.agents.voice.agent_activity import ActivityClosedError
from livekit.agents.voice.io import TextOutput

from offhook.errors import Blameless
from offhook.lines.line import Message, Written
from offhook.lines.livekit.no_room import NO_KEYS
from offhook.lines.livekit.session import Session, failure_from
from offhook.record.events import Event, HandedOff
from offhook.record.tools import ToolUse

_SETTLES_S = 0.1  # `on_enter` runs in a task of its own, so a session can be idle just before it speaks


class _Words(TextOutput):
    def __init__(self) -> None:
        super().__init__(label="offhook", next_in_chain=None)
        self.said = ""

    async def capture_text(self, text: str) -> None:
        self.said += text

    def flush(self) -> None:
        self.said += " "


class LiveKitTextLine:
    def __init__(self, session: Session, target: str) -> None:
        self._session, self._words = session, _Words()
        self._started: AgentSession[Any] | None = None
        self.settings: dict[str, Any] = {"target": target}
        self.events: list[Event] = []

    async def reply(self, conversation: list[Message]) -> Written:
        if not self._started:
            self._started = await self._session.start(self._attach, awaits_greeting=True)
            await self._until_over(self._settle(self._started))
            if self._words.said.strip() or self._session.ended.is_set() or not conversation:
                return self._written()
        if not self._session.ended.is_set():
            await self._until_over(self._answer(self._started, conversation[-1]["content"]))
        return self._written()

    async def press(self, keys: str) -> Written:
        raise Blameless(NO_KEYS)

    async def close(self) -> None:
        await self._session.close()

    def _attach(self, session: "AgentSession[Any]", agent: Agent) -> None:
        session.output.transcription = self._words

    async def _answer(self, session: "AgentSession[Any]", words: str) -> None:
        await session.run(user_input=words)
        await self._settle(session)

    async def _settle(self, session: "AgentSession[Any]") -> None:
        said = None
        try:
            while said != self._words.said:
                said = self._words.said
                await asyncio.sleep(_SETTLES_S)
                await session.wait_for_idle()
        except ActivityClosedError:
            await self._session.ended.wait()

    async def _until_over(self, turn: Coroutine[Any, Any, None]) -> None:
        taking = asyncio.create_task(turn, context=self._session.context)
        ending = asyncio.create_task(self._session.ended.wait())
        try:
            await asyncio.wait([taking, ending], return_when=asyncio.FIRST_COMPLETED)
            if taking.done() and (error := taking.exception()) and not self._session.ended.is_set():
                raise failure_from(error)
        finally:
            taking.cancel()
            ending.cancel()

    def _written(self) -> Written:
        deeds, said, self._words.said = self._session.take_deeds(), " ".join(self._words.said.split()), ""
        self.events += [deed.event() for deed in deeds if isinstance(deed, HandedOff)]
        return Written(said, self._session.ended.is_set(), [deed for deed in deeds if isinstance(deed, ToolUse)])
