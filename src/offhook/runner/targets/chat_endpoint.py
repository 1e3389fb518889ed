"""An OpenAI-compatible chat endpoint."""

import contextlib
from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from offhook.lines.chat_endpoint import ChatLine
from offhook.providers.chat import Chat
from offhook.runner.targets.registry import Asked, Dial, Dialler, line
from offhook.suite.loading import from_environment
from offhook.suite.suite import Suite


def _has_a_chat_path(to: str, suite: Suite) -> bool:
    return urlsplit(to).path.rstrip("/").endswith(("/v1", "/chat/completions"))


@line("http://…/v1", r"https?://", when=_has_a_chat_path, medium="text")
def chat_endpoint(asked: Asked) -> Dialler:
    settings = asked.suite.line
    headers = from_environment(settings.headers)

    @contextlib.asynccontextmanager
    async def lines() -> AsyncIterator[Dial]:
        chat = Chat(asked.to, settings.model or "", headers=headers)
        try:
            yield lambda order: ChatLine(chat, settings.prompt)
        finally:
            await chat.close()

    return lines()
