"""Shades of meaning that only the caller needs, learnt like the acts from the sentences in `examples/`."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from offhook.language.words import content_words, folder_of, plain
from offhook.providers.embeddings import embed_quickly
from offhook.reading.reading import Sentence

if TYPE_CHECKING:
    from offhook.reading.classifier import Classifier


@functools.lru_cache(maxsize=4096)
def shades(text: str, of: Literal["heard", "written", "aspects"] = "heard") -> Sentence:
    """Of a sentence that was `heard` from the agent, or `written` by our own model. They are known in English alone.

    `aspects` are those of a question or of a fact's key, such as which end of a journey it is about.
    """
    return Sentence(text, _classifier(of).scores(text) if folder_of(text) == "en" else {})


def likeness(one: str, other: str) -> float:
    """Near 0 for unrelated words, and 1 for the same."""
    return float(embed_quickly(plain(one)) @ embed_quickly(plain(other)))


def affinity(one: str, other: str) -> float:
    """Likeness, and more for a word in common."""
    return likeness(one, other) + 0.4 * bool(content_words(one) & content_words(other))


@functools.cache
def _classifier(name: str) -> "Classifier":
    from offhook.reading.learning import learnt

    return learnt([Path(__file__).with_name("examples") / f"{name}.yaml"], by_meaning=True)
