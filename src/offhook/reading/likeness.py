"""Whether two things that were said mean the same."""

import functools
import re

from rapidfuzz import fuzz

from offhook.language.clauses import is_denial
from offhook.language.quantities import figures
from offhook.language.tables import table, word_set
from offhook.language.words import content_words, folder_of, is_function_word, plain, words

_THE_SAME = 0.86


def likeness(one: str, other: str) -> float:
    """From 0 to 1, and blind to "not". In a language that the embedding model does not know, it goes by the words."""
    first, second = content_words(one), content_words(other)
    shared = (
        2 * len(first & second) / (len(first) + len(second)) if first or second else float(plain(one) == plain(other))
    )
    if shared == 1 or not folder_of(one) == folder_of(other) == "en":
        return shared
    from offhook.reading.features import meaning

    return float(meaning(one) @ meaning(other))


def is_same(one: str, other: str) -> bool:
    """In the same or in other words. The same sentence about another value, or with a "not" in it, is not the same."""
    if particulars(one, other) != particulars(other, one) or is_denial(one) != is_denial(other):
        return False
    return sounds_the_same(one, other) or (not swaps_a_word(one, other) and likeness(one, other) >= _THE_SAME)


def swaps_a_word(one: str, other: str) -> bool:
    """With "top" for "bottom", it is the same sentence about another thing."""
    first, second = ([word for word in words(text) if not is_function_word(word)] for text in (one, other))
    swapped = [pair for pair in zip(first, second, strict=False) if fuzz.ratio(*pair) < 75]
    return len(first) == len(second) and len(swapped) == 1


def sounds_the_same(one: str, other: str) -> bool:
    """A recogniser splits and spells one sentence differently each time."""
    is_alike = fuzz.ratio(plain(one).replace(" ", ""), plain(other).replace(" ", "")) >= 94
    return is_alike and not swaps_a_word(one, other)


def particulars(text: str, other: str = "") -> frozenset[str]:
    """The figures, days and words such as "return" by which two sentences of one shape differ.

    A name is one too, unless `other` has it.
    """
    return _values(text) | (_names(text) - set(words(other)) if _names(other) - set(words(text)) else frozenset())


@functools.lru_cache(maxsize=4096)
def _values(text: str) -> frozenset[str]:
    said = figures(text).removeprefix("1th ").replace("1 moment", "").split()  # "First, …" counts nothing
    calendar = (table("weekdays").keys() | table("months").keys()) - {"may"}
    return frozenset(
        word
        for word in said
        if re.search(r"\d", word) or word.removesuffix("s") in calendar or word in word_set("sets_apart")
    )


def _names(text: str) -> frozenset[str]:
    capitalised = (plain(word) for word in re.findall(r"(?<=[\w,:] )[A-Z]\w+", text))
    return frozenset(word for word in capitalised if not is_function_word(word))
