"""A language model behind any OpenAI-compatible endpoint."""

import contextlib
import functools
from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from typing import Any
from urllib.parse import urlsplit

from offhook.addresses import without_secrets
from offhook.errors import ProviderError

OPENAI_URL = "https://api.openai.com/v1"
_CHARACTERS_A_TOKEN = 4

ChatMessage = dict[str, str]


class Chat:
    """Only `answer_as` retries by itself: in the middle of a call there is no time to."""

    def __init__(self, url: str, model: str, key: str | None = None, headers: dict[str, str] | None = None) -> None:
        import openai

        url = url.rstrip("/").removesuffix("/chat/completions")
        self.url, self.model, self._key = url, model, key
        # Always a key of our choosing, or the client would send OPENAI_API_KEY to whatever server this is.
        self._client = openai.AsyncOpenAI(
            base_url=url, api_key=key or "none", default_headers=headers, max_retries=0, timeout=120
        )
        self._completions = self._client.chat.completions  # imported on first use, which must not be in a call

    @property
    def settings(self) -> dict[str, Any]:
        return {"url": without_secrets(self.url), "model": self.model}

    async def stream(
        self, messages: list[ChatMessage], usage: Counter[str], *, most_tokens: int, seed: int
    ) -> AsyncGenerator[str, None]:
        """The reply in pieces. Its tokens are added to `usage`, by estimate if it is dropped before they are told."""
        limits = self._limits(most_tokens, temperature=0.7)
        request: dict[str, Any] = {"model": self.model, "messages": messages, "seed": seed, **limits}
        written, told, ending = 0, None, None
        try:
            with self._explained():
                stream = await self._completions.create(**request, stream=True, stream_options={"include_usage": True})
                async with stream:
                    async for chunk in stream:
                        told = chunk.usage or told
                        for choice in chunk.choices or []:
                            ending = choice.finish_reason or ending
                            if text := choice.delta and choice.delta.content:
                                written += len(text)
                                yield text
            if ending != "stop":
                raise ProviderError(f"The model's reply broke off ({ending or 'the stream ended early'}).")
        finally:
            read = sum(len(message["content"]) for message in messages)
            usage["input_tokens"] += told.prompt_tokens if told else read // _CHARACTERS_A_TOKEN
            usage["output_tokens"] += told.completion_tokens if told else written // _CHARACTERS_A_TOKEN

    async def complete(self, messages: list[ChatMessage], **options: Any) -> str:
        request: dict[str, Any] = {"model": self.model, "messages": messages, **options}
        with self._explained():
            completion = await self._completions.create(**request)
            return str(completion.choices[0].message.content or "")

    def answer_as(self, schema: dict[str, Any], messages: list[ChatMessage], *, most_tokens: int) -> str:
        """The reply as it came, which the server was asked to hold to a JSON schema. This blocks, in any thread."""
        form = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        request: dict[str, Any] = {"model": self.model, "messages": messages, "response_format": form, "seed": 0}
        with self._explained():
            completion = self._blocking.chat.completions.create(**request, **self._limits(most_tokens, temperature=0))
            return str(completion.choices[0].message.content or "")

    async def first_model(self) -> str | None:
        """The first model that the server lists, or None if it keeps no list."""
        import openai

        with self._explained():
            try:
                page = await self._client.models.list()
            except openai.APIStatusError:
                return None
        models = getattr(page, "data", None)
        return str(models[0].id) if models else None

    async def close(self) -> None:
        await self._client.close()

    @functools.cached_property
    def _blocking(self) -> Any:
        import openai

        return openai.OpenAI(base_url=self.url, api_key=self._key or "none", max_retries=2, timeout=120)

    def _limits(self, most_tokens: int, temperature: float) -> dict[str, Any]:
        # OpenAI's newer models refuse `max_tokens` and `temperature`; Ollama knows no other limit.
        if urlsplit(self.url).hostname == urlsplit(OPENAI_URL).hostname:
            return {"max_completion_tokens": most_tokens}
        return {"max_tokens": most_tokens, "temperature": temperature}

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        import openai

        where = without_secrets(self.url)
        try:
            yield
        except openai.APIStatusError as error:
            said = " ".join(str(error.body.get("message", "") if isinstance(error.body, dict) else "").split())
            said = said.replace(self._key, "…") if self._key else said
            hint = {401: "Check the key.", 403: "Check the key.", 404: "Check the address and the model's name."}
            parts = [f"{where} answered HTTP {error.status_code}.", said[:200], hint.get(error.status_code)]
            raise ProviderError(" ".join(filter(None, parts))) from error
        except openai.APITimeoutError as error:
            raise ProviderError(f"{where} did not answer in time.") from error
        except openai.APIConnectionError as error:
            raise ProviderError(f"Cannot connect to {where}: check that the server is running.") from error
        except Exception as error:  # a broken stream or body comes through as the HTTP client's or the parser's error
            raise ProviderError(f"{where} sent something other than a chat reply ({type(error).__name__}).") from error
