"""The suite's `evidence`: a function that tells, after each call, what the agent did."""

from collections import Counter
from typing import Any

from offhook.caller.log import CallLog, Void
from offhook.errors import UsageError
from offhook.record.events import EndState, ToolCall, of_type
from offhook.record.tools import BadToolCall, as_text, reported_uses
from offhook.runner.hooks import Hook
from offhook.runner.orders import Order


class Evidence:
    def __init__(self, reference: str, where: str) -> None:
        if not reference.startswith("python:"):
            raise UsageError(f"{where}: evidence should name a function, as python:module:name.")
        self._hook = Hook("evidence", reference)

    async def gather(self, order: Order, facts: dict[str, str], log: CallLog) -> None:
        """Raises `Void` if it fails, since the call cannot be judged as the suite asks."""
        told = await self._hook.run(order, facts)
        if not isinstance(told, dict) or not told or told.keys() - {"tool_calls", "state"}:
            raise Void(f"The suite's evidence should return `tool_calls`, `state` or both, and not {told!r:.80}.")
        try:
            if told.get("tool_calls") is not None:
                _add_tool_calls(told["tool_calls"], log)
            if told.get("state") is not None:
                if not isinstance(told["state"], dict):
                    raise BadToolCall(f"`state` should be a dict, not {type(told['state']).__name__}")
                log.note(EndState(text=as_text(told["state"], "the state")))
        except BadToolCall as error:
            raise Void(f"The suite's evidence cannot be kept: {error}.") from error


def _add_tool_calls(listed: Any, log: CallLog) -> None:
    """But for those that the line has shown already, in their places."""
    shown, new = Counter((call.name, call.text) for call in of_type(ToolCall, log.events)), []
    for use in reported_uses(listed):
        shown[use.name, use.arguments] -= 1
        if shown[use.name, use.arguments] < 0:
            new.append(use)
    log.saw_tools(new)
