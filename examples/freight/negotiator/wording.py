"""An optional model that rewords a reply, and the gate that it must pass."""

import logging
import os
import re
from collections.abc import Sequence
from typing import Any

from openai import AsyncOpenAI, OpenAIError

from negotiator.amounts import numbers
from negotiator.router import CUES, Router, says
from negotiator.words import tokens

Message = dict[str, str]
_PROMPT = (
    "You are Meera, booking a truck by phone. Say this next, in your own words and in the same language. "
    "Keep every figure, and add no figure, term or promise: "
)
_TIMEOUT_S = 2.5
_UNREADABLE = re.compile(r"[^ -~\u0900-\u097f‘’“”–—…₹]|[{}<>\[\]*#]")
_log = logging.getLogger(__name__)


def _commitments(text: str) -> tuple[list[float], set[str]]:
    words = Router.lexicon.read(text)
    return [value for value, _ in numbers(words)], {term for term in CUES["terms"] if says(words, [term])}


def passes_gate(draft: str, scripted: str) -> bool:
    """The same numbers in the same order, the same terms of the deal, and nothing that the gate cannot read."""
    return bool(tokens(draft)) and not _UNREADABLE.search(draft) and _commitments(draft) == _commitments(scripted)


class Model:
    """Any OpenAI-compatible chat endpoint."""

    def __init__(self, url: str, name: str, key: str = "none") -> None:
        self.url, self.name, self._key = url, name, key

    @classmethod
    def from_environment(cls) -> "Model | None":
        if not (url := os.environ.get("FREIGHT_MODEL_URL")):
            return None
        if not (name := os.environ.get("FREIGHT_MODEL")):
            raise ValueError("FREIGHT_MODEL_URL is set, so FREIGHT_MODEL must name a model there.")
        return cls(url, name, os.environ.get("FREIGHT_MODEL_KEY", "none"))

    async def reword(self, scripted: str, history: Sequence[Message]) -> str:
        """The script is spoken whenever the model fails or strays."""
        # Some chat APIs refuse a conversation that opens with the assistant.
        start = next((at for at, message in enumerate(history) if message["role"] == "user"), len(history))
        try:
            draft = await self.complete([{"role": "system", "content": _PROMPT + scripted}, *history[start:]])
        except OpenAIError as error:
            _log.warning("The model failed, so the script is spoken: %s", error)
            return scripted
        if passes_gate(draft, scripted):
            return draft
        _log.warning("The gate stopped %r", draft)
        return scripted

    async def complete(self, messages: list[Any]) -> str:
        async with AsyncOpenAI(base_url=self.url, api_key=self._key, timeout=_TIMEOUT_S, max_retries=0) as client:
            answer = await client.chat.completions.create(model=self.name, messages=messages, max_tokens=200)
        return " ".join((answer.choices[0].message.content or "").split()) if answer.choices else ""
