"""Which optional parameters a chat server takes, learnt from its refusals. It does no I/O."""

import json
import re
from collections.abc import Mapping
from typing import Any

# For each thing that we would like, the ways to ask for it, the best first.
Wishes = dict[str, list[dict[str, Any]]]

LEAST_REASONING: Wishes = {"reasoning": [*({"reasoning_effort": least} for least in ("none", "minimal", "low")), {}]}
# Google and Ollama refuse a reasoning effort in their own words.
_ALSO_CALLED = {"reasoning": "reasoning|think"}


def if_taken(**parameters: Any) -> Wishes:
    return {name: [{name: value}, {}] for name, value in parameters.items()}


def at_most(tokens: int) -> Wishes:
    """The older name goes first, since Ollama ignores the newer without a word."""
    return {"limit": [{name: tokens} for name in ("max_tokens", "max_completion_tokens")]}


class Attempt:
    """One request's parameters. The user's `options` are sent whatever the server says, and one that is None never."""

    def __init__(self, wishes: Wishes, options: Mapping[str, Any], learnt: Mapping[str, int]) -> None:
        self._options = options
        self._wishes = {wish: ways for wish, ways in wishes.items() if not any(options.keys() & way for way in ways)}
        self.steps = {wish: learnt.get(wish, 0) for wish in self._wishes}

    @property
    def parameters(self) -> dict[str, Any]:
        ours = {name: value for wish in self._wishes for name, value in self._way(wish).items()}
        return {name: value for name, value in {**ours, **self._options}.items() if value is not None}

    def gives_way_to(self, refusal: Any) -> bool:
        """Take the next way for whatever the body of a 400 names. False if that changes nothing."""
        open_to_change = [wish for wish, ways in self._wishes.items() if self.steps[wish] + 1 < len(ways)]
        said = str(error_in(refusal).get("param") or json.dumps(refusal, default=str))
        names = {wish: {*self._way(wish), *self._wishes[wish][self.steps[wish] + 1]} for wish in open_to_change}
        named = [wish for wish in open_to_change if re.search(rf"\b({'|'.join(names[wish])})\b", said)]
        named = named or [w for w in open_to_change if w in _ALSO_CALLED and re.search(_ALSO_CALLED[w], said, re.I)]
        for wish in named:
            self.steps[wish] += 1
        return bool(named)

    def _way(self, wish: str) -> dict[str, Any]:
        return self._wishes[wish][self.steps[wish]]


def error_in(body: Any) -> dict[str, Any]:
    """Google puts its error in a list, and some servers give only a sentence or a `detail`."""
    body = body[0] if isinstance(body, list) and body else body
    body = body.get("error", body) if isinstance(body, dict) else body
    if isinstance(body, dict):
        return {"message": body.get("detail", ""), **body}
    return {"message": body if isinstance(body, str) and not body.lstrip().startswith("<") else ""}
