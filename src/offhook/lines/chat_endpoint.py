"""A text line to an OpenAI-compatible chat endpoint."""

import json
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from offhook.errors import Blameless, ProviderError, Unreachable, describe
from offhook.lines.line import Message, Written
from offhook.lines.tool_messages import ChatMessage, ToolHistory, text_of, uses_in
from offhook.providers.chat import Chat
from offhook.record.tools import BadToolCall, ToolUse, as_text, reported_uses
from offhook.usercode import call_function

MOST_ROUNDS = 20  # of tool calls in one turn

RunTool = Callable[[str, Any], Any]  # from a tool's name and arguments to its result


def no_result_for(name: str) -> Unreachable:
    return Blameless(
        f"The agent called the tool {name}, and the suite has no result for it. "
        "Under `line`, set `tool_results` to each tool's result, or to python:module:name."
    )


class ChatLine:
    def __init__(
        self, chat: Chat, prompt: str | None = None, tools: list[Any] | None = None, run_tool: RunTool | None = None
    ) -> None:
        self._chat, self._tools, self._run_tool, self._history = chat, tools, run_tool, ToolHistory()
        self._system = [{"role": "system", "content": prompt}] if prompt else []

    @property
    def settings(self) -> dict[str, Any]:
        return {"target": self._chat.settings["url"], "model": self._chat.model}

    async def reply(self, conversation: list[Message]) -> Written:
        if not conversation:
            # Some servers refuse a conversation that is empty or opens with the assistant, so the caller opens.
            return Written("")
        try:
            self._chat.model = self._chat.model or await self._chat.first_model() or "default"
            new = await self._turn([*self._system, *self._history.around(conversation)])
        except ProviderError as error:
            is_throttled = getattr(error.__cause__, "status_code", None) == HTTPStatus.TOO_MANY_REQUESTS
            raise (Blameless if is_throttled else Unreachable)(str(error)) from error
        except BadToolCall as error:
            raise Blameless(f"A tool call of the agent's cannot be kept: {error}.") from error
        self._history.keep(new, conversation)
        said = " ".join(str(text_of(one["content"])) for one in new if one["role"] == "assistant" and one["content"])
        # An endpoint whose tools we do not run may run its own, unseen.
        return Written(said, tools=uses_in(new) if self._run_tool else None)

    async def _turn(self, so_far: list[ChatMessage]) -> list[ChatMessage]:
        new: list[ChatMessage] = []
        for _ in range(MOST_ROUNDS):
            message = await self._chat.next_message([*so_far, *new], self._tools)
            new.append({"role": "assistant", **message})
            if not message["tool_calls"]:
                return new
            for use, written in zip(reported_uses(message["tool_calls"]), message["tool_calls"], strict=True):
                new.append({"role": "tool", "tool_call_id": written.get("id"), "content": await self._result_of(use)})
        raise Unreachable(f"The agent called tools {MOST_ROUNDS} times in a row, and never answered.")

    async def _result_of(self, use: ToolUse) -> str:
        if self._run_tool is None:
            raise no_result_for(use.name)
        try:
            arguments = json.loads(use.arguments or "{}")
        except (ValueError, RecursionError):
            return "Error: the arguments are not JSON."  # the model's own slip, which it may mend
        try:
            result = await call_function(self._run_tool, use.name, arguments)
        except Unreachable:
            raise
        except Exception as error:
            raise Blameless(f"The suite's tool_results failed on {use.name}: {describe(error)}") from error
        return as_text(result, f"the result of {use.name}")
