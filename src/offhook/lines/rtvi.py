"""RTVI, the messages that a Pipecat bot and its client exchange beside the audio. No I/O."""

import uuid
from dataclasses import replace
from typing import Any

from offhook.errors import Unreachable
from offhook.record.events import Event, IgnoredMessage
from offhook.record.tools import BadToolCall, ToolUse, as_text

_VERSION = "2.1.0"
_STARTED, _STOPPED = "llm-function-call-in-progress", "llm-function-call-stopped"
_HIDDEN = "function calls, since the bot's `function_call_report_level` hides their names or arguments"


def opening(parameters: dict[str, str]) -> list[dict[str, Any]]:
    # The parameters first, since a bot starts to speak when its client is ready.
    told = [_message("client-message", {"t": "parameters", "d": parameters})] if parameters else []
    return [*told, _message("client-ready", {"version": _VERSION, "about": {"library": "offhook"}})]


def keypress(digit: str) -> dict[str, Any]:
    return _message("dtmf", {"buttons": [digit]})


def _message(kind: str, data: dict[str, Any]) -> dict[str, Any]:
    return {"label": "rtvi-ai", "type": kind, "id": uuid.uuid4().hex[:8], "data": data}


def is_about_a_function(message: Any) -> bool:
    kind = message.get("type") if isinstance(message, dict) else None
    return kind in (_STARTED, _STOPPED) and isinstance(message.get("data"), dict)


class FunctionCalls:
    """If the bot hides any, none is kept: a part of them would pass for all that it did."""

    def __init__(self) -> None:
        self._calls: dict[str, tuple[float, ToolUse]] = {}
        self._hidden_at: float | None = None

    def read(self, message: dict[str, Any], at: float) -> None:
        data = message["data"]
        key, name = str(data.get("tool_call_id")), data.get("function_name")
        try:
            if message["type"] == _STARTED and isinstance(name, str) and data.get("arguments") is not None:
                self._calls.setdefault(key, (at, ToolUse(name, as_text(data["arguments"], f"the arguments of {name}"))))
            elif message["type"] == _STARTED:
                self._hidden_at = at
            elif key in self._calls:
                began, use = self._calls[key]
                result = "cancelled" if data.get("cancelled") else data.get("result")
                text = None if result is None else as_text(result, f"the result of {use.name}")
                self._calls[key] = began, replace(use, result=text, is_error=bool(data.get("cancelled")))
        except BadToolCall as error:
            raise Unreachable(f"A tool call of the agent's cannot be kept: {error}.") from error

    @property
    def events(self) -> list[Event]:
        if self._hidden_at is not None:
            return [IgnoredMessage(name=_HIDDEN).event(self._hidden_at)]
        return [event for at, use in self._calls.values() for event in use.events(at)]
