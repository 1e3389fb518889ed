"""What a speaker's label tells by itself."""

import functools
import itertools
import re
from collections import Counter
from typing import Literal

from offhook.language.wordings import pattern
from offhook.language.words import plain

# "machine" and "person" name no side: in a tester's own log, the assistant is the caller.
Kind = Literal["agent", "caller", "machine", "person", "numbered", "other", "note", "tool", "result", "field", "name"]
SPEAKERS: tuple[Kind, ...] = ("agent", "caller", "machine", "person", "numbered", "other")
SIDES: tuple[Kind, ...] = ("caller", "agent", "machine", "person")

ANSWERING_SYSTEM = "system bot"  # the label that SYSTEM is given where it speaks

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


def with_system_as_speaker(labels: list[str]) -> list[str]:
    """SYSTEM is a logger, unless it is all that answers the one other speaker, and answers most of their turns."""
    counts = Counter(labels)
    systems = {label for label in counts if label_words(label) == "system"}
    speakers = {
        label
        for label, count in counts.items()
        if label and (kind_of(label) in SPEAKERS or (kind_of(label) == "name" and count > 1))
    }
    if len(set(map(speaker_name, speakers))) != 1 or {"agent", "machine"} & set(map(kind_of, speakers)):
        return labels
    talk = [label in systems for label in labels if label in systems or label in speakers]
    answers = sum(pair == (False, True) for pair in itertools.pairwise(talk))
    if sum(talk) < 2 or answers * 2 < talk.count(False):
        return labels
    return [ANSWERING_SYSTEM if label in systems else label for label in labels]


def _kind(words: str) -> Kind:
    if pattern("label.words_of").fullmatch(words):
        words = words.rpartition(" ")[0]
    for kind in _WHOLE:
        if pattern(f"label.{kind}").fullmatch(words):
            return kind
    if pattern("label.serves_customers").search(words):
        return "agent"
    if len(words.split()) <= 4:
        return next((kind for kind in SIDES if pattern(f"label.{kind}").search(words)), "name")
    return "name"
