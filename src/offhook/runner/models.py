"""The language model that a suite or the environment names."""

import os
from collections import Counter

from offhook.errors import ProviderError, UsageError
from offhook.providers.chat import OPENAI_URL, Chat
from offhook.suite.loading import from_environment
from offhook.suite.suite import ModelSettings


def configured_model(settings: ModelSettings) -> Chat | None:
    """None unless a model is named: a key that happens to be in the environment is no leave to spend money."""
    written = from_environment(settings.model_dump(include={"name", "url", "key"}, exclude_none=True))
    name = written.get("name") or os.environ.get("OFFHOOK_MODEL")
    url = written.get("url") or os.environ.get("OFFHOOK_MODEL_URL")
    if not name:
        if url:
            raise UsageError("A model's address is set, but not its name. Set `model: name:` or OFFHOOK_MODEL.")
        return None
    url = (url or OPENAI_URL).rstrip("/")
    key = written.get("key") or os.environ.get("OFFHOOK_MODEL_KEY")
    if url == OPENAI_URL and not (key := key or os.environ.get("OPENAI_API_KEY")):
        raise UsageError(
            f"The model {name} needs OPENAI_API_KEY, or the address of another server in OFFHOOK_MODEL_URL."
        )
    return Chat(url, name, key)


async def warm_up(chat: Chat) -> str | None:
    """Have the server load the model before the first call. Returns what went wrong, if anything did."""
    try:
        async for _ in chat.stream([{"role": "user", "content": "Say OK."}], Counter(), most_tokens=8, seed=0):
            pass
    except ProviderError as error:
        return None if "broke off (length)" in str(error) else str(error)
    return None
