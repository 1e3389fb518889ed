"""The two views of a sentence that a classifier takes: its meaning, and its runs of words."""

import itertools
import re
import zlib

from offhook.language.quantities import figures
from offhook.language.tables import table
from offhook.language.words import plain
from offhook.providers.embeddings import Vector, embed_quickly

_LETTERS = 4


def meaning(text: str) -> Vector:
    """Of the plain words, so that prose and a recogniser's output mean the same."""
    return embed_quickly(plain(text))


def runs_of_words(text: str) -> list[int]:
    """Runs of one to three words, hashed. They see the "not" and the "if" to which `meaning` is blind."""
    said = [_kind_of(word) for word in figures(text).split()]
    padded = ["^", *(word for word, _ in itertools.groupby(said)), "$"]
    runs = [" ".join(padded[at : at + size]) for size in (2, 3) for at in range(len(padded) - size + 1)]
    stems = [f"{word[:_LETTERS]}-" for word in said if len(word) >= _LETTERS]
    endings = [f"-{word[-2:]}" for word in said if len(word) > _LETTERS]
    mark = ["?"] if text.rstrip("\"'”’ ").endswith("?") else []
    return sorted({zlib.crc32(run.encode()) for run in (*said, *runs, *stems, *endings, *mark)})


def _kind_of(word: str) -> str:
    """Which day or number is named says nothing of what the sentence does. Three digits may be 911, so they stay."""
    if word.removesuffix("s") in table("weekdays"):
        return "<day>" + "s" * word.endswith("days")
    if word in table("months") and word != "may":
        return "<month>"
    return "<number>" if re.match(r"\d", word) and word not in ("911", "999", "112", "988") else word
