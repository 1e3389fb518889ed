"""The language model that a suite or the environment names."""

import contextlib
import os
from collections import Counter
from typing import Any

from offhook.errors import ProviderError, UsageError
from offhook.providers.chat import OPENAI_URL, Chat
from offhook.suite.loading import from_environment
from offhook.suite.suite import ModelSettings, Suite


def configured_model(settings: ModelSettings) -> Chat | None:
    """None unless a model is named: a key that happens to be in the environment is no leave to spend money."""
    name, url, key = _named(settings, "OFFHOOK_MODEL")
    if url and not name:
        raise UsageError("A model's address is set, but not its name. Set `model: name:` or OFFHOOK_MODEL.")
    return _chat(name, url, key, settings.options) if name else None


def judges_model(suite: Suite) -> Chat | None:
    """The judge's own model, or else the caller's. A judge at another address never gets the caller's key."""
    name, url, key = _named(suite.judge, "OFFHOOK_JUDGE_MODEL")
    if url and not name:
        raise UsageError("The judge's address is set, but not its name. Set `judge: name:` or OFFHOOK_JUDGE_MODEL.")
    options = suite.judge.options if name else {**suite.model.options, **suite.judge.options}
    if not url:
        shared_name, url, shared_key = _named(suite.model, "OFFHOOK_MODEL")
        name, key = name or shared_name, key or shared_key
    return _chat(name, url, key, options) if name else None


def judges_name(suite: Suite) -> tuple[str | None, str | None]:
    """The name and address that `judges_model` would use. It needs no key, and refuses nothing."""
    name = suite.judge.name or os.environ.get("OFFHOOK_JUDGE_MODEL")
    if url := suite.judge.url or os.environ.get("OFFHOOK_JUDGE_MODEL_URL"):
        return name and os.path.expandvars(name), os.path.expandvars(url)
    name = name or suite.model.name or os.environ.get("OFFHOOK_MODEL")
    url = suite.model.url or os.environ.get("OFFHOOK_MODEL_URL")
    return name and os.path.expandvars(name), url and os.path.expandvars(url)


def _named(settings: ModelSettings, variable: str) -> tuple[str | None, str | None, str | None]:
    written = from_environment(settings.model_dump(include={"name", "url", "key"}, exclude_none=True))
    return (
        written.get("name") or os.environ.get(variable),
        written.get("url") or os.environ.get(f"{variable}_URL"),
        written.get("key") or os.environ.get(f"{variable}_KEY"),
    )


def _chat(name: str, url: str | None, key: str | None, options: dict[str, Any]) -> Chat:
    url = (url or OPENAI_URL).rstrip("/")
    if url == OPENAI_URL and not (key := key or os.environ.get("OPENAI_API_KEY")):
        raise UsageError(
            f"The model {name} needs OPENAI_API_KEY, or the address of another server in OFFHOOK_MODEL_URL."
        )
    return Chat(url, name, key, options=options)


async def warm_up(chat: Chat) -> str | None:
    """Have the server load the model, and learn what it refuses, before the first call. Returns what went wrong."""
    reply = chat.stream([{"role": "user", "content": "Say OK."}], Counter(), most_tokens=8, seed=0)
    try:
        async with contextlib.aclosing(reply):
            async for piece in reply:
                if piece.strip():
                    return None
    except ProviderError as error:
        return str(error)
    return "The model's reply was empty."
