"""A text line to an OpenAI-compatible chat endpoint."""

from typing import Any

from offhook.errors import ProviderError, Unreachable
from offhook.lines.line import Message, Written
from offhook.providers.chat import Chat


class ChatLine:
    def __init__(self, chat: Chat, prompt: str | None = None) -> None:
        self._chat = chat
        self._system = [{"role": "system", "content": prompt}] if prompt else []

    @property
    def settings(self) -> dict[str, Any]:
        return {"target": self._chat.settings["url"], "model": self._chat.model}

    async def reply(self, conversation: list[Message]) -> Written:
        if not conversation:
            # Some servers refuse a conversation that is empty or opens with the assistant, so the caller opens.
            return Written("")
        messages = [{"role": message["role"], "content": message["content"]} for message in conversation]
        try:
            self._chat.model = self._chat.model or await self._chat.first_model() or "default"
            return Written(await self._chat.complete([*self._system, *messages]))
        except ProviderError as error:
            raise Unreachable(str(error)) from error
