"""Tool calls as OpenAI's chat messages carry them."""

import copy
import dataclasses
from typing import Any

from offhook.lines.line import Message
from offhook.record.tools import ToolUse, as_text, reported_uses

ChatMessage = dict[str, Any]


class ToolHistory:
    """An agent that keeps no state needs its earlier tool calls back, each where it made it."""

    def __init__(self) -> None:
        self._before: dict[int, list[ChatMessage]] = {}  # by the index of the message that they came before

    def keep(self, messages: list[ChatMessage], conversation: list[Message]) -> None:
        # What it said meanwhile is in the conversation.
        calls = [one | {"content": None} if one.get("tool_calls") else one for one in messages]
        self._before[len(conversation)] = [one for one in calls if one.get("tool_calls") or one["role"] == "tool"]

    def around(self, conversation: list[Message]) -> list[ChatMessage]:
        """A copy, since agents change the list that they are given."""
        return copy.deepcopy(
            [one for n, said in enumerate(conversation) for one in (*self._before.get(n, []), {**said})]
        )


def text_of(content: Any) -> Any:
    """Content may be a list of parts."""
    if isinstance(content, list) and content and all(isinstance(part, dict) and "text" in part for part in content):
        return " ".join(str(part["text"]) for part in content)
    return content


def uses_in(messages: list[ChatMessage]) -> list[ToolUse]:
    uses: list[ToolUse] = []
    waiting: dict[int, Any] = {}  # ids, by index in `uses`
    for message in messages:
        listed = message.get("tool_calls") or []
        for use, written in zip(reported_uses(listed), listed, strict=True):
            waiting[len(uses)] = written.get("id")
            uses.append(use)
        if message["role"] == "tool" and waiting:
            at = next((n for n, id in waiting.items() if id == message.get("tool_call_id")), min(waiting))
            del waiting[at]
            result = as_text(text_of(message.get("content")), f"the result of {uses[at].name}")
            uses[at] = dataclasses.replace(uses[at], result=result)
    return uses
