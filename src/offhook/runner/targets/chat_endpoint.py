"""An OpenAI-compatible chat endpoint."""

import contextlib
import json
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from offhook.errors import UsageError
from offhook.lines.chat_endpoint import ChatLine, RunTool, no_result_for
from offhook.located import MOST_BYTES
from offhook.providers.chat import Chat
from offhook.runner.targets.registry import Asked, Dial, Dialler, line
from offhook.suite.line import LineSettings
from offhook.suite.loading import from_environment
from offhook.suite.suite import Suite
from offhook.textfiles import read_text
from offhook.usercode import load_function


def _has_a_chat_path(to: str, suite: Suite) -> bool:
    return urlsplit(to).path.rstrip("/").endswith(("/v1", "/chat/completions"))


@line("http://…/v1", r"https?://", when=_has_a_chat_path, medium="text")
def chat_endpoint(asked: Asked) -> Dialler:
    settings = asked.suite.line
    headers = from_environment(settings.headers)
    tools, run_tool = _definitions(settings), _tool_runner(settings)

    @contextlib.asynccontextmanager
    async def lines() -> AsyncIterator[Dial]:
        chat = Chat(asked.to, settings.model or "", headers=headers, within_s=None)  # the call keeps time
        try:
            yield lambda order: ChatLine(chat, settings.prompt, tools, run_tool)
        finally:
            await chat.close()

    return lines()


def _definitions(settings: LineSettings) -> list[Any] | None:
    if not settings.tools:
        return None
    path = Path(settings.where("tools").rpartition(":")[0]).parent / settings.tools
    try:
        listed = json.loads(read_text(path, MOST_BYTES))
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: not JSON: {error}.") from error
    listed = listed.get("tools") if isinstance(listed, dict) else listed
    if not isinstance(listed, list) or not all(
        isinstance(one, dict) and {"function", "name"} & {*one} for one in listed
    ):
        raise UsageError(f"{path}: expected a list of tools, as OpenAI's chat API takes them.")
    return [one if "function" in one else {"type": "function", "function": one} for one in listed]


def _tool_runner(settings: LineSettings) -> RunTool | None:
    results = settings.tool_results
    if not isinstance(results, dict):
        return load_function(results) if results else None

    def written(name: str, arguments: Any) -> Any:
        if name not in results:
            raise no_result_for(name)
        return results[name]

    return written
