"""A text line to a Python function."""

from collections.abc import Callable
from typing import Any

from offhook.errors import Unreachable, describe
from offhook.lines.line import Message, Written
from offhook.usercode import call_function


class FunctionLine:
    """The function takes the conversation so far, and returns text, or `{"content": text, "hang_up": True}`."""

    def __init__(self, function: Callable[..., Any], target: str) -> None:
        self._function = function
        self.settings: dict[str, Any] = {"target": target}

    async def reply(self, conversation: list[Message]) -> Written:
        try:
            # A copy, since agents append to the list that they are given.
            answer = await call_function(self._function, [dict(message) for message in conversation])
        except Exception as error:
            raise Unreachable(f"The agent's function raised {describe(error)}") from error
        text = answer.get("content") if isinstance(answer, dict) else answer
        if not isinstance(text, str | None):
            raise Unreachable(f"The agent's function returned {type(text).__name__}, where text was expected.")
        return Written(text or "", hangs_up=isinstance(answer, dict) and bool(answer.get("hang_up")))
