"""A text line to a Python function."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

from offhook.errors import Unreachable, describe
from offhook.lines.line import Message, Written
from offhook.lines.tool_messages import ToolHistory, text_of, uses_in
from offhook.record.tools import BadToolCall, reported_uses
from offhook.usercode import call_function


class FunctionLine:
    """The function takes the conversation so far, and returns text, a list of chat messages, or a mapping.

    The mapping has `content`, and may have `tool_calls`, `hang_up` and `transfer`.
    If it has an argument named `parameters`, that is given what the agent is told about this call.
    """

    def __init__(self, function: Callable[..., Any], target: str, parameters: dict[str, str] | None = None) -> None:
        is_told = "parameters" in _arguments_of(function)
        self._function = functools.partial(function, parameters=dict(parameters or {})) if is_told else function
        self.settings: dict[str, Any] = {"target": target}
        self._history = ToolHistory()

    async def reply(self, conversation: list[Message]) -> Written:
        try:
            answer = await call_function(self._function, self._history.around(conversation))
        except Exception as error:
            raise Unreachable(f"The agent's function raised {describe(error)}") from error
        try:
            return self._from_messages(answer, conversation) if isinstance(answer, list) else self._from(answer)
        except BadToolCall as error:
            raise Unreachable(f"The agent's function returned what cannot be kept: {error}.") from error

    def _from(self, answer: Any) -> Written:
        if not isinstance(answer, dict):
            return Written(_text(answer))
        self.settings["can_hang_up"] = True
        tools = reported_uses(answer["tool_calls"] or []) if "tool_calls" in answer else None
        return Written(_text(answer.get("content")), bool(answer.get("hang_up")), tools, bool(answer.get("transfer")))

    def _from_messages(self, answer: list[Any], conversation: list[Message]) -> Written:
        messages = [one.model_dump(exclude_none=True) if hasattr(one, "model_dump") else one for one in answer]
        if not all(isinstance(one, dict) and "role" in one for one in messages):
            raise Unreachable("The agent's function returned a list, but not of chat messages, each with a `role`.")
        # Some agents return the whole conversation.
        new = messages[max((n + 1 for n, one in enumerate(messages) if one["role"] == "user"), default=0) :]
        said = [_text(text_of(one.get("content"))) for one in new if one["role"] == "assistant"]
        self._history.keep(new, conversation)
        hangs_up, transfers = (any(one.get(flag) for one in new) for flag in ("hang_up", "transfer"))
        return Written(" ".join(filter(None, said)), hangs_up, uses_in(new), transfers)


def _text(text: Any) -> str:
    if not isinstance(text, str | None):
        raise Unreachable(f"The agent's function returned {type(text).__name__}, where text was expected.")
    return text or ""


def _arguments_of(function: Callable[..., Any]) -> list[str]:
    try:
        return list(inspect.signature(function).parameters)
    except ValueError:  # some built-in functions have no signature
        return []
