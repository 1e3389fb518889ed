"""Whether two things that were said are the same thing."""

import functools
import itertools
import re
from dataclasses import dataclass

from rapidfuzz import fuzz

from offhook.language.clauses import clauses, is_denial
from offhook.language.quantities import figures
from offhook.language.spelling import is_verb
from offhook.language.wordings import pattern, table
from offhook.language.words import content_words, is_function_word, plain, says, sentences, words

_SHORTEST_WORDS, _LONGEST_WORDS = 4, 60
_STOCK_WORDS = 5
_ALIKE = 0.6


@dataclass(frozen=True)
class Repeat:
    text: str
    line: int  # from 0: where it is said for the second time


def values_in(text: str) -> list[str]:
    """The figures, days and names by which two sentences of one shape differ."""
    return [match[0] for match in pattern("same.value").finditer(figures(text).replace("1 moment", ""))]


@functools.cache
def _synonyms() -> dict[str, str]:
    return {word: head for head, listed in table("synonyms").items() for word in listed.split()}


@functools.lru_cache(maxsize=4096)
def _gist(text: str) -> frozenset[str]:
    said = pattern("same.padding").sub("", pattern("same.value").sub("", figures(text))).split()
    return frozenset(content_words(" ".join(_synonyms().get(word, word) for word in said)))


def is_same(one: str, other: str, *, strictly: bool = False) -> bool:
    """Whether they say the same, if in slightly other words. `strictly`, neither may add much."""
    first, second = _gist(one), _gist(other)
    shared, fewer, more = len(first & second), min(len(first), len(second)), max(len(first), len(second))
    is_alike = (shared == more and (more > 0 or plain(one) == plain(other))) or (
        shared >= 2 and shared == fewer and shared >= more * (0.75 if strictly else 0.6)
    )
    is_alike = is_alike or (not strictly and 1 == shared == fewer == more - 1 and len(values_in(one)) > 1)
    is_alike = is_alike or (shared >= 4 and shared >= 0.8 * more)
    if not is_alike and not _sounds_the_same(plain(one), plain(other)):
        return False
    return sorted(values_in(one)) == sorted(values_in(other)) and is_denial(one) == is_denial(other)


def asks_the_same(earlier: str, later: str) -> bool:
    """In Hindi, which has many verbs for one thing, it is enough that the later question brings in nothing new."""
    if is_same(earlier, later):
        return True
    kinds = [[kind for kind in table("question_kind") if says(f"question_kind.{kind}", q)] for q in (earlier, later)]
    if not kinds[0] or kinds[0][:1] != kinds[1][:1] or values_in(earlier) != values_in(later):
        return False
    first, second = (
        {word for word in _gist(pattern("question_kind").sub("", plain(question))) if not is_verb(word)}
        for question in (earlier, later)
    )
    if not first and not second:
        return _gist(pattern("question_kind").sub("", plain(earlier))) == _gist(
            pattern("question_kind").sub("", plain(later))
        )
    return bool(second) and second <= first and len(first - second) <= 1 and _verbs_agree(earlier, later, second)


def _verbs_agree(earlier: str, later: str, things: set[str]) -> bool:
    """ "When will the truck leave?" is not "When will the truck arrive?"."""
    first, second = (
        {w for w in _gist(q) - things if is_verb(w) and not says("same.light_verb", w)} for q in (earlier, later)
    )
    return not first or not second or bool(first & second)


def mean_alike(one: str, other: str) -> bool:
    """Slow, and blind to "not": for two questions that other evidence has already paired."""
    from offhook.providers.embeddings import similarity

    is_english = plain(one).isascii() and plain(other).isascii()  # the model knows no other language
    return is_english and values_in(one) == values_in(other) and similarity(one, other) >= _ALIKE


def _sounds_the_same(one: str, other: str) -> bool:
    """A recogniser splits and spells one sentence differently each time."""
    return fuzz.ratio(one.replace(" ", ""), other.replace(" ", "")) >= 94


@functools.lru_cache(maxsize=1024)
def said_twice(lines: tuple[str, ...]) -> Repeat | None:
    """What one turn says twice running, sentence by sentence or, with no punctuation, word by word."""
    text = " ".join(lines)
    said = [word for line in lines for word in words(line)]
    ends = list(itertools.accumulate(len(words(line)) for line in lines))
    if len(said) < 2 * _SHORTEST_WORDS or says("same.announced", text):
        return None

    def line_at(position: int) -> int:
        return next((index for index, end in enumerate(ends) if position < end), len(lines) - 1)

    by_line = [sentence for line in lines for sentence in sentences(line)]
    for pieces in dict.fromkeys(
        [tuple(sentences(text)), tuple(by_line), *[clauses(text)] * (text == text.lower() or not text.isascii())]
    ):
        starts = [0, *itertools.accumulate(len(words(piece)) for piece in pieces)]
        whole = [(at, piece) for at, piece in zip(starts, pieces, strict=False) if _is_a_statement(words(piece))]
        for index, (at, piece) in enumerate(whole):
            for _, earlier in whole[max(0, index - 2) : index]:
                if is_same(earlier, piece):
                    return Repeat(earlier, line_at(at))
    seen: dict[tuple[str, ...], int] = {}
    for at in range(len(said) - 1):
        start = seen.get(pair := tuple(said[at : at + 2]))
        seen[pair] = at
        if start is not None and at - start <= _LONGEST_WORDS and _is_a_statement(said[start:at]):
            first = " ".join(said[start:at])
            seconds = (" ".join(said[at : 2 * at - start + slack]) for slack in (0, 1, -1))
            if any(_sounds_the_same(first, second) and values_in(first) == values_in(second) for second in seconds):
                return Repeat(first, line_at(at))
    return None


def _is_a_statement(said: list[str]) -> bool:
    """Not a few words, a spelling or a string of digits."""
    spoken = [word for word in figures(" ".join(said)).split() if len(word) > 1 and not word[0].isdigit()]
    return len(said) >= _SHORTEST_WORDS and len(spoken) >= 3


def stock_lines(text: str) -> dict[str, str]:
    """The lines of a turn that would fit anywhere in a call, each under a key that its rewordings share."""
    found = {}
    is_punctuated = re.search(r"[.?!।](\s|$)", text) is not None
    for piece in sentences(text) if is_punctuated else dict.fromkeys([text, *clauses(text)]):
        said = pattern("same.opening").sub("", plain(piece)).split()
        if not is_punctuated:  # nothing shows where the line ends
            said = said[:_STOCK_WORDS]
        line = " ".join(said)
        if len(said) < _SHORTEST_WORDS or values_in(line) or sum(not is_function_word(word) for word in said) < 1:
            continue
        if is_punctuated or not says("same.common_start", line):
            found[" ".join(sorted(_gist(line))) if len(_gist(line)) > 1 else line] = piece if is_punctuated else line
    return found
