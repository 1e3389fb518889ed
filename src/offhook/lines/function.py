"""A text line to a Python function."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

from offhook.errors import Unreachable, describe
from offhook.lines.line import Message, Written
from offhook.usercode import call_function


class FunctionLine:
    """The function takes the conversation so far, and returns text, or `{"content": text, "hang_up": True}`.

    If it has an argument named `parameters`, that is given what the agent is told about this call.
    """

    def __init__(self, function: Callable[..., Any], target: str, parameters: dict[str, str] | None = None) -> None:
        is_told = "parameters" in _arguments_of(function)
        self._function = functools.partial(function, parameters=dict(parameters or {})) if is_told else function
        self.settings: dict[str, Any] = {"target": target}

    async def reply(self, conversation: list[Message]) -> Written:
        try:
            # A copy, since agents append to the list that they are given.
            answer = await call_function(self._function, [dict(message) for message in conversation])
        except Exception as error:
            raise Unreachable(f"The agent's function raised {describe(error)}") from error
        if isinstance(answer, dict):
            self.settings["can_hang_up"] = True
        text = answer.get("content") if isinstance(answer, dict) else answer
        if not isinstance(text, str | None):
            raise Unreachable(f"The agent's function returned {type(text).__name__}, where text was expected.")
        return Written(text or "", hangs_up=isinstance(answer, dict) and bool(answer.get("hang_up")))


def _arguments_of(function: Callable[..., Any]) -> list[str]:
    try:
        return list(inspect.signature(function).parameters)
    except ValueError:  # some built-in functions have no signature
        return []
