"""A language model behind any OpenAI-compatible endpoint."""

import contextlib
import functools
from collections import Counter
from collections.abc import AsyncGenerator, Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from offhook.addresses import without_secrets
from offhook.errors import ProviderError
from offhook.providers.chat_parameters import LEAST_REASONING, Attempt, Wishes, at_most, error_in, if_taken

OPENAI_URL = "https://api.openai.com/v1"
_CHARACTERS_A_TOKEN = 4
_WITHIN_S = 120
_TOKENS_FOR_THOUGHT = 1000  # a server's limit counts them, and some models cannot be told not to think
_ALL_THOUGHT = (
    "The model spent its tokens on reasoning, and said nothing. "
    "Choose one that reasons less, or set its `reasoning_effort` or `max_completion_tokens` under `options`."
)
_HINTS = {
    401: "Check the key.",
    403: "Check the key.",
    404: "Check the address and the model's name.",
    429: "Check the account's credit and rate limit.",
}

ChatMessage = dict[str, str]


class Chat:
    """A parameter that the server refuses is swapped or dropped, and is not sent again.

    Only `answer_as` retries any other failure: in the middle of a call there is no time to.
    """

    def __init__(
        self,
        url: str,
        model: str,
        key: str | None = None,
        headers: dict[str, str] | None = None,
        options: Mapping[str, Any] | None = None,
        within_s: float | None = _WITHIN_S,
    ) -> None:
        import openai

        parts = urlsplit(url)
        path, query = parts.path.rstrip("/").removesuffix("/chat/completions"), dict(parse_qsl(parts.query, True))
        self.url, self.model, self._key = parts._replace(path=path, query="").geturl(), model, key
        self.spent: Counter[str] = Counter()  # by `answer_as`
        self._options, self._learnt = options or {}, dict[str, int]()
        azures_key = {"api-key": key} if key and "api-version" in query else {}
        self._connection: dict[str, Any] = {
            "base_url": self.url,
            # Always a key of our choosing, or the client would send OPENAI_API_KEY to whatever server this is.
            "api_key": key or "none",
            "default_headers": {**azures_key, **(headers or {})},
            "default_query": query,
            "timeout": within_s,
        }
        self._client = openai.AsyncOpenAI(**self._connection, max_retries=0)
        self._completions = self._client.chat.completions  # imported on first use, which must not be in a call

    @property
    def settings(self) -> dict[str, Any]:
        return {"url": without_secrets(self.url), "model": self.model}

    async def stream(
        self, messages: list[ChatMessage], usage: Counter[str], *, most_tokens: int, seed: int
    ) -> AsyncGenerator[str, None]:
        """The reply in pieces. Its tokens are added to `usage`, by estimate if it is dropped before they are told.

        `most_tokens` is for what it says, apart from any reasoning.
        """
        optional = if_taken(seed=seed, temperature=0.7, stream_options={"include_usage": True})
        wishes = {**optional, **LEAST_REASONING, **at_most(most_tokens + _TOKENS_FOR_THOUGHT)}
        written, told, ending = 0, None, None
        try:
            with self._explained():
                async with await self._ask(self._completions, messages, wishes, stream=True) as stream:
                    async for chunk in stream:
                        told = chunk.usage or told
                        for choice in chunk.choices or []:
                            ending = choice.finish_reason or ending
                            if text := choice.delta and choice.delta.content:
                                written += len(text)
                                yield text
                        if written > most_tokens * _CHARACTERS_A_TOKEN:
                            ending = "length"
                            break
            if ending == "length" and not written:
                raise ProviderError(_ALL_THOUGHT)
            if ending != "stop":
                raise ProviderError(f"The model's reply broke off ({ending or 'the stream ended early'}).")
        finally:
            usage.update(_tokens(told, messages, written))

    async def complete(self, messages: list[ChatMessage]) -> str:
        return str((await self.next_message(messages))["content"] or "")

    async def next_message(self, messages: list[Any], tools: list[Any] | None = None) -> dict[str, Any]:
        """The whole reply, also from a server that streams it unasked, or that insists on being asked to."""
        import openai
        from openai.types.chat import ChatCompletionChunk

        with self._explained():
            offered: dict[str, Any] = {"tools": tools} if tools else {}
            wishes: Wishes = {"stream": [{}, {"stream": True}]}
            raw = await self._ask(self._completions.with_raw_response, messages, wishes, **offered)
            if raw.text.lstrip().startswith("{"):
                message = raw.http_response.json()["choices"][0]["message"]
                return {"content": message.get("content"), "tool_calls": message.get("tool_calls") or []}
            stream = openai.AsyncStream(cast_to=ChatCompletionChunk, response=raw.http_response, client=self._client)
            choices = [choice async for chunk in stream for choice in chunk.choices or []]
            if not choices:
                raise ValueError("neither JSON nor a stream of it")
            deltas = [choice.delta for choice in choices if choice.delta]
            return {"content": "".join(delta.content or "" for delta in deltas), "tool_calls": _tool_calls(deltas)}

    def answer_as(
        self, schema: dict[str, Any], messages: list[ChatMessage], *, most_tokens: int, within_s: float = _WITHIN_S
    ) -> str:
        """The reply as it came, which the server was asked to hold to a JSON schema. This blocks, in any thread."""
        form = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        attempt = Attempt({**if_taken(seed=0, temperature=0), **at_most(most_tokens)}, self._options, self._learnt)
        completion = None
        with self._explained():
            while completion is None:
                with self._learning(attempt):
                    completion = self._blocking.chat.completions.create(
                        model=self.model,
                        messages=messages,
                        response_format=form,
                        extra_body=attempt.parameters,
                        timeout=within_s,
                    )
            choice = completion.choices[0]
            text = str(choice.message.content or "")
        self.spent.update(_tokens(completion.usage, messages, len(text)))
        if not text and choice.finish_reason == "length":
            raise ProviderError(_ALL_THOUGHT)
        return text

    async def first_model(self) -> str | None:
        """The first model that the server lists, or None if it keeps no list."""
        return next((str(model.id) for model in await self._listed()), None)

    async def shutdown_date(self) -> str | None:
        """When the model will be withdrawn, if the server's list says."""
        return next((getattr(m, "shutdown_date", None) for m in await self._listed() if m.id == self.model), None)

    async def close(self) -> None:
        await self._client.close()

    aclose = close

    async def _listed(self) -> list[Any]:
        import openai

        with self._explained():
            try:
                page = await self._client.models.list()
            except openai.APIStatusError:
                return []
        return getattr(page, "data", None) or []

    async def _ask(self, completions: Any, messages: list[ChatMessage], wishes: Wishes, **fixed: Any) -> Any:
        attempt = Attempt(wishes, self._options, self._learnt)
        while True:
            with self._learning(attempt):
                parameters = attempt.parameters
                return await completions.create(model=self.model, messages=messages, extra_body=parameters, **fixed)

    @functools.cached_property
    def _blocking(self) -> Any:
        import openai

        return openai.OpenAI(**self._connection, max_retries=2)

    @contextlib.contextmanager
    def _learning(self, attempt: Attempt) -> Iterator[None]:
        """Lets a refusal pass if the next try will differ. Only a try that is taken is remembered."""
        import openai

        try:
            yield
        except (openai.BadRequestError, openai.UnprocessableEntityError) as refusal:
            if not attempt.gives_way_to(refusal.body):
                raise
        else:
            self._learnt.update(attempt.steps)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        import openai

        where = without_secrets(self.url)
        try:
            yield
        except openai.APIStatusError as error:
            said = " ".join(str(error_in(error.body)["message"]).split())
            said = said.replace(self._key, "…") if self._key else said
            parts = [f"{where} answered HTTP {error.status_code}.", said[:200], _HINTS.get(error.status_code)]
            raise ProviderError(" ".join(filter(None, parts))) from error
        except openai.APITimeoutError as error:
            raise ProviderError(f"{where} did not answer in time.") from error
        except openai.APIConnectionError as error:
            raise ProviderError(f"Cannot connect to {where}: check that the server is running.") from error
        except Exception as error:  # a broken stream or body comes through as the HTTP client's or the parser's error
            raise ProviderError(f"{where} sent something other than a chat reply ({type(error).__name__}).") from error


def _tool_calls(deltas: list[Any]) -> list[dict[str, Any]]:
    """Put together from a stream's pieces."""
    calls: dict[Any, dict[str, Any]] = {}
    for piece in (piece for delta in deltas for piece in delta.tool_calls or []):
        blank = {"id": piece.id, "type": "function", "function": {"name": "", "arguments": ""}}
        function = calls.setdefault(piece.id if piece.index is None else piece.index, blank)["function"]
        for key in function:
            function[key] += getattr(piece.function, key, None) or ""
    return list(calls.values())


def _tokens(told: Any, messages: list[ChatMessage], characters: int) -> dict[str, int]:
    if told and told.prompt_tokens is not None:
        # Google counts reasoning in the total alone, and bills it as output.
        written = max(told.completion_tokens or 0, (told.total_tokens or 0) - told.prompt_tokens)
        return {"input_tokens": told.prompt_tokens, "output_tokens": written}
    read = sum(len(message["content"]) for message in messages)
    return {"input_tokens": read // _CHARACTERS_A_TOKEN, "output_tokens": characters // _CHARACTERS_A_TOKEN}
