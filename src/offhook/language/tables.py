"""The files under `data/`: a folder per language, a file per subject. Entries of one name are read as one."""

import functools
from pathlib import Path
from typing import Any

import yaml

LANGUAGES = Path(__file__).parent / "data"


@functools.cache
def entries(*, in_any_script: bool = True) -> dict[str, Any]:
    """A language with a `spelling.yaml` is read in a script of its own, and has nothing to say of ASCII text."""
    merged: dict[str, Any] = {}
    for file in sorted(LANGUAGES.glob("*/*.yaml")):
        if in_any_script or not file.with_name("spelling.yaml").exists():
            for name, value in _read(file).items():
                merged[name] = _merge(merged[name], value) if name in merged else value
    return merged


def table(name: str) -> dict[str, Any]:
    found: dict[str, Any] = entries()[name]
    return found


def listed(wordings: str | list[str]) -> list[str]:
    return [wordings] if isinstance(wordings, str) else wordings


@functools.cache
def word_set(name: str) -> frozenset[str]:
    """An entry that is single words with spaces between them."""
    return frozenset(" ".join(listed(entries()[name])).split())


@functools.cache
def _read(file: Path) -> dict[str, Any]:
    content: dict[str, Any] = yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return content


def _merge(first: Any, second: Any) -> Any:
    if not isinstance(first, dict):
        return listed(first) + listed(second)
    return first | {key: _merge(first[key], v) if first.get(key, v) != v else v for key, v in second.items()}
