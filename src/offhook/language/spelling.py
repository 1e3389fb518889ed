"""One spelling for each Hindi word, whichever script it came in, so that a wording need be written only once.

A line in Latin letters is left alone unless it has a word that only Hindi has. "do", "main" and "teen" are English
until their neighbours say otherwise.
"""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from offhook.language.devanagari import WORD, close_key, in_latin, loose_key, name_key, unmarked
from offhook.language.tables import entries, listed, table, word_set

_SHORTEST_LOOSE, _SHORTEST_NUMBER, _LONGEST_WORD = 4, 5, 24  # letters
_ENGLISH_REACH = 2  # words
_STEM = re.compile(rf"({WORD.pattern})(-?)")


def respelled(tokens: list[str]) -> list[str]:
    """Lower-case words, each in its one spelling. Where a recogniser joined two, the result has a space in it."""
    is_latin = all(token.isascii() for token in tokens)
    if not (any(map(_is_marker, tokens)) if is_latin else any(map(WORD.search, tokens))):
        return tokens
    read = [_read(token) for token in tokens]
    is_hindi = [word is not None for word in read]
    is_english = [token in word_set("english_frame") for token in tokens]
    if is_latin and sum(is_hindi) == 1 and any(is_english):
        return tokens  # "my name is Han"
    for at, token in enumerate(tokens):
        if token in table("english_too"):
            beside, near = slice(max(0, at - 1), at + 2), slice(max(0, at - _ENGLISH_REACH), at + _ENGLISH_REACH + 1)
            others = sum(is_english[beside if any(is_hindi[beside]) else near]) - is_english[at]
            read[at] = None if others else _lexicon().written.get(unmarked(table("english_too")[token]))
    return [word or token for word, token in zip(read, tokens, strict=True)]


def respelled_wording(wording: str) -> str:
    """A wording in the spellings that `respelled` gives. A verb's stem and a hyphen stand for all its forms."""

    def one(match: re.Match[str]) -> str:
        if match[2]:
            return f"(?:{'|'.join(_lexicon().forms[unmarked(match[1])])})"
        return _lexicon().written.get(unmarked(match[1]), match[1])

    return _STEM.sub(one, wording)


def verb_stem(word: str) -> str:
    return word if word.isascii() else _lexicon().stems.get(word, word)


def is_verb(word: str) -> bool:
    return not word.isascii() and word in _lexicon().stems


def is_known(word: str) -> bool:
    """Whether a word in its one spelling is everyday Hindi, and so no name."""
    return not word.isascii() and unmarked(word) in _lexicon().written


@dataclass
class _Lexicon:
    """Each map leads to the one spelling. The first word to claim a key keeps it."""

    written: dict[str, str] = field(default_factory=dict)
    close: dict[str, str] = field(default_factory=dict)
    loose: dict[str, str] = field(default_factory=dict)
    borrowed: dict[str, str] = field(default_factory=dict)
    forms: dict[str, list[str]] = field(default_factory=dict)
    stems: dict[str, str] = field(default_factory=dict)

    def add(self, word: str, spellings: list[str]) -> str:
        word = self.written.get(unmarked(word), word)
        for spelling in map(unmarked, spellings):
            if self.written.setdefault(spelling, word) != word:
                continue
            latin = in_latin(spelling)
            for way in (latin, latin[:-1]) if spelling.endswith("ं") else (latin,):
                self.close.setdefault(close_key(way), word)
                self.loose.setdefault(loose_key(way), word)
        return word


@functools.cache
def _lexicon() -> _Lexicon:
    lexicon = _Lexicon()
    for word, others in table("spellings").items():
        lexicon.add(word, [word] * (not word.isascii()) + others.split())
    for word, others in table("borrowed").items():
        for spelling in map(unmarked, others.split()):
            lexicon.written.setdefault(spelling, word)
            lexicon.borrowed.setdefault(close_key(in_latin(spelling)), word)
    for word in (*_words_in(table("cardinals")), *sorted(word_set("everyday_words"))):
        lexicon.add(word, [word])
    for stem, forms in _verb_forms():
        words = list(dict.fromkeys(lexicon.add(spellings[0], spellings) for spellings in forms))
        lexicon.forms[unmarked(stem)] = words
        lexicon.stems |= {word: stem for word in words if word not in lexicon.stems}
    for word in _words_in([value for name, value in entries().items() if name not in ("verbs", "known_words")]):
        if unmarked(word) not in lexicon.written:
            lexicon.add(word, [word])
    return lexicon


def _verb_forms() -> Iterator[tuple[str, list[list[str]]]]:
    """Each verb with its forms, and each form with those that are read as it."""
    verbs = table("verbs")
    for stem in verbs["stems"].split():
        endings = verbs["after_vowel" if in_latin(stem)[-1] in "aeiou" else "after_consonant"]
        regular = [[stem + ending for ending in group.split()] for group in endings]
        yield stem, [[stem], *(group.split() for group in verbs["irregular"].get(stem, [])), *regular]


def _words_in(data: Any) -> list[str]:
    return [] if (text := str(data)).isascii() else list(dict.fromkeys(WORD.findall(text)))


@functools.cache
def _marker_keys() -> frozenset[str]:
    numbers = [*_words_in(table("cardinals"))]
    numbers += [other for word in numbers for other in table("spellings").get(word, "").split()]
    return frozenset(close_key(in_latin(word)) for word in numbers)


@functools.lru_cache(maxsize=16384)
def _is_marker(token: str) -> bool:
    if token in word_set("markers"):
        return True
    if not _SHORTEST_NUMBER <= len(token) <= _LONGEST_WORD or token in word_set("english_words"):
        return False
    for at in range(2, len(token) - 1):
        markers = [half for half in (token[:at], token[at:]) if half in word_set("markers")]
        if len("".join(markers)) >= _SHORTEST_LOOSE and _read(token):
            return True
    return close_key(token) in _marker_keys()


@functools.lru_cache(maxsize=16384)
def _read(token: str) -> str | None:
    """None for what is not Hindi. A word in Devanagari that we do not know, such as a name, stays as it is."""
    if len(token) > _LONGEST_WORD or token in table("english_too") or token in word_set("english_words"):
        return None
    if word := _look_up(token, loosely=False):
        return word
    if parts := re.fullmatch(r"([\d.:]+)(\D{2,})|(\D{2,})([\d.:]+)", token):
        pieces = [(piece, _read(piece)) for piece in parts.groups() if piece]
        return " ".join(word or piece for piece, word in pieces) if any(word for _, word in pieces) else None
    return _look_up(token, loosely=True) or _split(token) or (token if WORD.search(token) else None)


def _look_up(token: str, *, loosely: bool) -> str | None:
    lexicon = _lexicon()
    if token in lexicon.written or len(token) < 2 or _is_a_name(token):
        return lexicon.written.get(token)
    if not token.isascii():
        key = close_key(in_latin(token))
        return lexicon.close.get(key) or lexicon.borrowed.get(key)
    is_loose = loosely and len(token) >= _SHORTEST_LOOSE
    return lexicon.close.get(close_key(token)) or (lexicon.loose.get(loose_key(token)) if is_loose else None)


def is_listed(word: str, kind: str) -> bool:
    """Whether a word, in either script, is among the `known_words` of that kind, such as given names."""
    return word in _listed_words(kind) if word.isascii() else name_key(word) in _listed_keys(kind)


@functools.cache
def _listed_words(kind: str) -> frozenset[str]:
    return frozenset(" ".join(listed(table("known_words")[kind])).split())


@functools.cache
def _listed_keys(kind: str) -> frozenset[str]:
    return frozenset(map(name_key, _listed_words(kind)))


def _is_a_name(word: str) -> bool:
    return any(is_listed(word, kind) for kind in ("given_names", "surnames", "places"))


def _split(token: str) -> str | None:
    """Two words that a recogniser wrote as one: नहींभाई, "haanji", "merarate". Never मसाले, which is a word."""

    def half(piece: str) -> str | None:
        if piece in table("borrowed") or (piece.isascii() and _is_a_name(piece)):
            return piece
        known = table("english_too").get(piece) or _look_up(piece, loosely=False)
        return _lexicon().written.get(unmarked(known), known) if known else None

    for at in range(len(token) - 2, 1, -1) if not _is_a_name(token) else ():
        first, second = half(token[:at]), half(token[at:])
        is_likely = not word_set("joins").isdisjoint((token[:at], token[at:]))
        is_likely = is_likely or (min(at, len(token) - at) >= 3 and not token.isascii())
        if first and second and is_likely and not (first + second == token and token.isascii()):
            return f"{first} {second}"
        if second and not token.isascii() and at > 2 and token[at:] in word_set("suffixes") and token[at - 1] != "्":
            return f"{token[:at]} {second}"
    return None
