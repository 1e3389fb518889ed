"""One call's `AgentSession`: making it, watching what it does, and ending it."""

import asyncio
import contextlib
import contextvars
import inspect
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from livekit.agents import Agent, AgentSession, CloseEvent, ConversationItemAddedEvent, ErrorEvent
from livekit.agents import FunctionToolsExecutedEvent as ToolsExecuted
from livekit.agents.utils import http_context

from offhook.errors import Blameless, Unreachable, describe
from offhook.lines.livekit import no_room
from offhook.record.events import HandedOff
from offhook.record.tools import BadToolCall, ToolUse, as_text

_STARTS_WITHIN_S = 60
_CLOSES_WITHIN_S = 10

Attach = Callable[["AgentSession[Any]", Agent], None]


def failure_from(error: BaseException, how: str = "failed") -> Unreachable:
    is_throttled = any(
        getattr(one, "status_code", None) == HTTPStatus.TOO_MANY_REQUESTS for one in (error, error.__cause__)
    )
    kind = Blameless if is_throttled else Unreachable
    failure = no_room.for_want_of_a_room(error) or kind(f"The agent's session {how}: {describe(error)}")
    failure.__cause__ = error
    return failure


class Session:
    """`make` is the user's function, which returns an `Agent` and an `AgentSession` that has not started."""

    def __init__(self, make: Callable[..., Any], parameters: dict[str, str]) -> None:
        self._make, self._parameters = make, parameters
        # LiveKit keeps its plugins' HTTP session in a context variable, and our calls come from several tasks.
        self.context = contextvars.copy_context()
        self._stack = contextlib.AsyncExitStack()
        self._deeds: list[ToolUse | HandedOff] = []
        self._failure: Unreachable | None = None
        self._session: AgentSession[Any] | None = None
        self.ended = asyncio.Event()

    async def start(self, attach: Attach, *, awaits_greeting: bool = False) -> "AgentSession[Any]":
        """`attach` gives the session its input and output."""
        return await asyncio.create_task(self._try_to_start(attach, awaits_greeting), context=self.context)

    def take_deeds(self) -> list[ToolUse | HandedOff]:
        """Those since it was last asked. Raises `Unreachable` once the call cannot go on."""
        if self._failure:
            raise self._failure
        deeds, self._deeds = self._deeds, []
        return deeds

    async def close(self) -> None:
        closing = asyncio.create_task(self._close(), context=self.context)
        if not (await asyncio.wait([closing], timeout=_CLOSES_WITHIN_S))[0]:
            closing.cancel()  # a tool that never returns must not hold up the run
        else:
            closing.result()

    async def _close(self) -> None:
        session, self._session = self._session, None
        async with self._stack:
            if session:
                session.off("close", self._closed)  # we are the ones who hang up
                await session.aclose()

    async def _try_to_start(self, attach: Attach, awaits_greeting: bool) -> "AgentSession[Any]":
        no_room.watch(self._fail)
        try:
            async with asyncio.timeout(_STARTS_WITHIN_S):
                return await self._start(attach, awaits_greeting)
        except Unreachable:
            raise
        except (Exception, SystemExit) as error:  # an exit that left its task would end the run
            raise failure_from(error, "could not start") from error

    async def _start(self, attach: Attach, awaits_greeting: bool) -> "AgentSession[Any]":
        await self._stack.enter_async_context(http_context.open())
        is_told = "parameters" in inspect.signature(self._make).parameters
        made = self._make(parameters=dict(self._parameters)) if is_told else self._make()
        match await made if inspect.isawaitable(made) else made:
            case (Agent() as agent, AgentSession() as session) | (AgentSession() as session, Agent() as agent):
                pass
            case other:
                raise Unreachable(f"The function should return an Agent and an AgentSession, and not {other!r:.80}.")
        if session.history.items or session.agent_state != "initializing":
            raise Unreachable("The function should make a new AgentSession for each call, and not start it.")
        self._session = session
        session.on("function_tools_executed", self._used_tools)
        session.on("conversation_item_added", self._added)
        session.on("error", self._failed)
        session.on("close", self._closed)
        attach(session, agent)
        if awaits_greeting:
            await session.start(agent, capture_run=True, record=False)
        else:
            await session.start(agent, record=False)
        return session

    def _used_tools(self, event: ToolsExecuted) -> None:
        for call, output in event.zipped():
            try:
                arguments = as_text(call.arguments, f"the arguments of {call.name}")
                result = as_text(output.output, f"the result of {call.name}")
                self._deeds.append(ToolUse(call.name, arguments, result, output.is_error))
            except BadToolCall as error:
                self._fail(Blameless(f"A tool call of the agent's cannot be kept: {error}."))

    def _added(self, event: ConversationItemAddedEvent) -> None:
        if event.item.type == "agent_handoff" and event.item.old_agent_id:
            self._deeds.append(HandedOff(to=event.item.new_agent_id))

    def _failed(self, event: ErrorEvent) -> None:
        if not getattr(event.error, "recoverable", True):
            self._fail(failure_from(getattr(event.error, "error", None) or RuntimeError(event.error)))

    def _fail(self, failure: Unreachable) -> None:
        self._failure = self._failure or failure

    def _closed(self, event: CloseEvent) -> None:
        self.ended.set()
