"""What a speaker's label tells by itself."""

import functools
import re
from typing import Literal

from offhook.language.wordings import pattern
from offhook.language.words import plain

# "machine" and "person" name no side: in a tester's own log, the assistant is the caller.
Kind = Literal["agent", "caller", "machine", "person", "numbered", "other", "note", "tool", "result", "field", "name"]
SPEAKERS: tuple[Kind, ...] = ("agent", "caller", "machine", "person", "numbered", "other")
SIDES: tuple[Kind, ...] = ("caller", "agent", "machine", "person")

_WHOLE: tuple[Kind, ...] = ("result", "tool", "note", "numbered", "other", "field")
_ASIDE = re.compile(r"[(\[].*")


def label_words(label: str) -> str:
    return plain(re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", label[:100]))


@functools.lru_cache(maxsize=4096)
def kind_of(label: str) -> Kind:
    """What stands in brackets counts only when the rest names no side: "Sam (agent)", but "Agent (patient line)"."""
    kind = _kind(label_words(_ASIDE.sub("", label)))
    if kind not in ("agent", "caller", "note", "tool", "result", "field") and (aside := _ASIDE.search(label)):
        inner = _kind(label_words(aside[0]))
        if inner in ("agent", "caller") or (kind in ("name", "numbered") and inner in SIDES):
            return inner
    return kind


def speaker_name(label: str) -> str:
    """The same for every way in which one file writes one speaker."""
    bare = _ASIDE.sub("", label)
    return label_words(bare if bare and kind_of(bare) == kind_of(label) else label) or label


def _kind(words: str) -> Kind:
    for kind in _WHOLE:
        if pattern(f"label.{kind}").fullmatch(words):
            return kind
    if pattern("label.serves_customers").search(words):
        return "agent"
    if len(words.split()) <= 4:
        return next((kind for kind in SIDES if pattern(f"label.{kind}").search(words)), "name")
    return "name"
