"""The wordings that offhook can read, which are data: a folder per language, a file per subject.

An entry is a regular expression, or a list of them, over `words.plain` text, matched as whole words. In one,
`{name}` stands for another entry and ` ~ ` for up to four words, and no group captures. A mapping is a table.
Every language is read at once, since callers mix them within a sentence.
"""

import functools
import re
from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent / "data"


@functools.cache
def _wordings() -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for file in sorted(_FOLDER.glob("*/*.yaml")):
        for name, value in yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items():
            merged[name] = _merge(merged[name], value) if name in merged else value
    return merged


def _merge(first: Any, second: Any) -> Any:
    if not isinstance(first, dict):
        return _listed(first) + _listed(second)
    return first | {key: _merge(first[key], v) if first.get(key, v) != v else v for key, v in second.items()}


def _listed(wordings: str | list[str]) -> list[str]:
    return [wordings] if isinstance(wordings, str) else wordings


def table(name: str) -> dict[str, Any]:
    found: dict[str, Any] = _wordings()[name]
    return found


@functools.cache
def pattern(name: str) -> re.Pattern[str]:
    """The list called `name`, or with "table.key" a list inside a table."""
    return re.compile(rf"(?<!\S){_expanded(name)}(?!\S)")


def _expanded(name: str) -> str:
    group, _, key = name.partition(".")
    choices = "|".join(_listed(_wordings()[group][key] if key else _wordings()[group]))
    choices = re.sub(r"\((?!\?)", "(?:", choices).replace(" ~ ", r"(?: \S+){0,4}? ")
    return "(?:" + re.sub(r"\{([a-z_.]+)\}", lambda other: _expanded(other[1]), choices) + ")"
