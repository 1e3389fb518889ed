"""Text as it was said: no case, no punctuation, whole words in any script."""

import functools
import re
import unicodedata

from offhook.language.devanagari import unmarked
from offhook.language.spelling import respelled, verb_stem
from offhook.language.wordings import pattern, table

_INSIDE_A_NUMBER = re.compile(r"(?<=\d),(?=\d{2,3}(?!\d))")
_NOT_SPOKEN = re.compile(r"[^a-z0-9:.]+")
_SENTENCE_END = re.compile(r"(?<=[.?!।॥|…])[\"”']?\s+")
_ABBREVIATION = re.compile(r"(?:\b(?:dr|mr|mrs|ms|st|vs)|(?<![\w'’])[a-z])\.$", re.IGNORECASE)
_CLOCK_SUFFIX = re.compile(r"(?<![a-z])[ap]\.m\.$", re.IGNORECASE)


@functools.lru_cache(maxsize=16384)
def plain(text: str) -> str:
    """Lower-case words with one space between them, so that clean prose and a recogniser's output read alike.

    Apostrophes and accents go ("don't" is "dont"), and a colon or point between digits stays. Hindi comes out in one
    spelling, whichever script it came in.
    """
    text = " ".join(respelled(bare_words(text)))
    if pattern("misheard").search(text):
        for meant in table("misheard"):
            text = pattern(f"misheard.{meant}").sub(meant, text)
    return _rejoined(text)


def bare_words(text: str) -> list[str]:
    """The words as they were spelled, in lower case."""
    text = text.lower() if text.isascii() else unmarked(text.casefold())
    text = re.sub(r"[\u0300-\u036f'’‘`]", "", _INSIDE_A_NUMBER.sub("", text))
    text = re.sub(r"(?<![a-z])([ap])(?:\.\s?|\s)?m(?![a-z])", r" \1m ", text)
    # Marks are part of a word: `\w` and `\b` would split Devanagari at its vowel signs.
    if text.isascii():
        text = _NOT_SPOKEN.sub(" ", text)
    else:
        text = "".join(c if unicodedata.category(c)[0] in "LMN" or c in ":." else " " for c in text)
    return re.sub(r"(?<!\d)[:.]|[:.](?!\d)", " ", text).split()


@functools.lru_cache(maxsize=4096)
def read_in_place(tokens: tuple[str, ...]) -> list[str]:
    """Each written token as a word, with the help of its neighbours. Punctuation is ""."""
    return respelled(["".join(bare_words(token)) for token in tokens])


def _rejoined(text: str) -> str:
    """Recognisers split words: "super visor", "some body"."""
    joined: list[str] = []
    for word in text.split():
        if joined and joined[-1] + word in _often_split():
            joined[-1] += word
        else:
            joined.append(word)
    return " ".join(joined)


@functools.cache
def _often_split() -> frozenset[str]:
    return frozenset(table("often_split")["words"].split())


def words(text: str) -> list[str]:
    return plain(text).split()


def folder_of(text: str) -> str | None:
    """The language whose examples can read `text`, as its folder is named. None in a script that none is written in."""
    letters = [letter for letter in plain(text) if not letter.isascii() and letter.isalpha()]
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in letters} - {"LATIN"}
    return next(
        (folder for folder, script in table("script_of").items() if script in scripts), None if scripts else "en"
    )


def content_words(text: str) -> set[str]:
    """The stems of the words that carry the meaning."""
    return {_stem(word) for word in words(text) if not is_function_word(word)}


@functools.lru_cache(maxsize=16384)
def is_function_word(word: str) -> bool:
    return pattern("function_word").fullmatch(word) is not None


@functools.lru_cache(maxsize=16384)
def says(name: str, text: str) -> re.Match[str] | None:
    """Where `text` has one of the wordings called `name`. The match is in `plain(text)`."""
    return pattern(name).search(plain(text))


def sentences(text: str) -> list[str]:
    return list(_sentences(text))


@functools.lru_cache(maxsize=4096)
def _sentences(text: str) -> list[str]:
    found: list[str] = []
    for piece in _SENTENCE_END.split(text.strip()):
        if found and _runs_on(found[-1], piece):
            found[-1] += f" {piece}"
        elif piece:
            found.append(piece)
    return found


def _runs_on(before: str, after: str) -> bool:
    if _CLOCK_SUFFIX.search(before):
        return not after[:1].isupper()
    return _ABBREVIATION.search(before) is not None


@functools.lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    if not word.isascii():
        return verb_stem(word)
    return re.sub(r"(?<=\w{3})(?:ations?|ions?|ments?|ing|ed|es|e|s)$", "", word).removesuffix("l")
