"""People's names, matched by sound, since a recogniser spells them as it likes."""

import functools
import re

import jellyfish
from rapidfuzz.distance import Indel, JaroWinkler

from offhook.language.devanagari import in_latin, name_key
from offhook.language.spelling import is_known
from offhook.language.wordings import pattern
from offhook.language.words import is_function_word, plain, sentences, words


@functools.lru_cache(maxsize=8192)
def sound(text: str) -> str:
    """The consonants that are heard, with those that a phone line confuses made one."""
    code = jellyfish.metaphone(spelled_in_latin(text))
    code = re.sub(r"^[AEIOU]", "A", code).translate(str.maketrans("0BM", "TPN", "HWY"))
    return re.sub(r"(.)\1+", r"\1", code)


@functools.lru_cache(maxsize=8192)
def spelled_in_latin(text: str) -> str:
    """A name as it would be written in Latin letters: रमेश is "ramesh"."""
    if text.isascii() and text.isalpha():  # as `mentions` gives thousands, which need no reading
        return text.lower()
    said = plain(text)
    if not said.isascii():
        said = "".join(map(in_latin, said.split())).replace("aa", "a").replace("ee", "i").replace("oo", "u")
    return said.replace(" ", "")


def sounds_like(one: str, other: str) -> bool:
    first, second = spelled_in_latin(one), spelled_in_latin(other)
    if not (one + other).isascii() and name_key(first) == name_key(second):
        return True
    spelling = JaroWinkler.similarity(first, second)
    if spelling >= 0.92:
        return True
    if sound(first) == sound(second) != "":
        return spelling >= {1: 0.8, 2: 0.65}.get(len(sound(first)), 0.5)  # the fewer sounds, the less they prove
    heard_alike = Indel.normalized_similarity(sound(first), sound(second))
    return min(len(sound(first)), len(sound(second))) >= 3 and heard_alike >= 0.8 and spelling >= 0.7


def mentions(text: str, name: str) -> bool:
    """Whether `text` has `name` in it, even split into more words or joined into fewer."""
    said, size = words(text), len(words(name))
    spans = (said[at : at + count] for count in range(max(1, size - 1), size + 3) for at in range(len(said)))
    length = len(spelled_in_latin(name))
    heard = ("".join(span) if all(map(str.isascii, span)) else " ".join(span) for span in spans)
    return any(0.7 <= _length(one) / length <= 1.4 and sounds_like(one, name) for one in heard)


def _length(said: str) -> int:
    return len(said if said.isascii() else spelled_in_latin(said))


def is_same_person(heard: str, name: str) -> bool:
    """Whether `heard`, a first name, a surname or both, could be the person called `name`."""
    return sounds_like(heard, name) or any(sounds_like(one, other) for one in words(heard) for other in words(name))


def name_after(cue: str, text: str) -> str | None:
    """The name that follows one of the wordings called `cue`, in plain words."""
    for sentence in sentences(text):
        said = plain(sentence)
        capitalised = {plain(word) for word in re.findall(r"[^\W\d_][\w'’]*", sentence)[1:] if word[0].isupper()}
        has_case = sentence != sentence.lower() and sentence != sentence.upper()
        for match in pattern(cue).finditer(said):
            name = []
            for word in said[match.end() :].split()[:3]:
                if not could_be_name(word) or (has_case and word.isascii() and word not in capitalised):
                    break
                name.append(word)
            if name:
                return " ".join(name if has_case else name[:2])
    return None


def addressed_as(text: str) -> str | None:
    """The name by which the speaker calls the listener."""
    if name := name_after("guesses_name", text):
        return name
    # Elsewhere only a capital letter tells "thanks, Walter" from "thanks, will do".
    return name_after("before_vocative", text) if text != text.lower() else None


def could_be_name(word: str) -> bool:
    return len(word) > 1 and not (
        word[0].isdigit() or is_known(word) or is_function_word(word) or pattern("not_a_name").fullmatch(word)
    )
