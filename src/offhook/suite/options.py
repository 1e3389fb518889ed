"""Parameters that a suite adds to each request to a language model."""

import json
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from offhook.located import Mapping

_OURS = ("model", "messages", "stream", "response_format")


def _typed(written: Any) -> Any:
    """Every value in a suite is text, where a server wants its numbers and booleans."""
    if isinstance(written, dict):
        return {key: _typed(value) for key, value in written.items()}
    if isinstance(written, list):
        return [_typed(value) for value in written]
    try:
        return json.loads(written, parse_constant=str)
    except (ValueError, RecursionError):
        return written


def _not_ours(options: dict[str, Any]) -> dict[str, Any]:
    if taken := [name for name in _OURS if name in options]:
        raise ValueError(f"offhook sets `{taken[0]}` itself")
    return options


RequestOptions = Annotated[
    dict[str, Any],
    BeforeValidator(lambda given: _typed(given) if isinstance(given, Mapping) else given),
    AfterValidator(_not_ours),
]
