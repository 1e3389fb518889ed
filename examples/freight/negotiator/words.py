"""From a recogniser's text, in either script, to words in one spelling."""

import functools
import re
import unicodedata
from collections.abc import Iterable, Mapping
from importlib.resources import files
from typing import Any

import yaml

Words = tuple[str, ...]
PAUSE = ","  # stands for any punctuation

# Python's \w leaves out Devanagari's vowel signs, so the block is named.
_TOKEN = re.compile(r"\d+(?:,\d{2,3})*(?:\.\d+)?|[a-z\u0900-\u0963]+|[,.?!;।…—]")
_FOLDED = str.maketrans("०१२३४५६७८९ँ", "0123456789ं", "़'’")
_CONSONANTS = str.maketrans("कखगघचछजझटठडढणतथदधनपफबभमरलवशषसंqwzf", "kkggccjjttddnttddnppbbmrlvsssnkvjp", "aeiouyh")


@functools.cache
def data(name: str) -> Any:
    """BaseLoader keeps `no` and `yes` as words."""
    return yaml.load((files(__package__) / "data" / f"{name}.yaml").read_text("utf-8"), yaml.BaseLoader)


def tokens(text: str) -> Words:
    found = _TOKEN.findall(unicodedata.normalize("NFD", text).lower().translate(_FOLDED))
    return tuple(PAUSE if token in ",.?!;।…—" else token for token in found)


def sound(name: str) -> str:
    """A name's consonants, which are the same in both scripts."""
    letters = re.sub("[^a-z]", "", "".join(tokens(name)).replace("x", "ks").translate(_CONSONANTS))
    return re.sub(r"(.)\1+", r"\1", letters)


_HEADS, _TAILS = (frozenset(tokens(data("words")[end])) for end in ("heads", "tails"))


class Lexicon:
    """`spellings` gives each word's other spellings and forms. `others` are known as they stand."""

    def __init__(self, spellings: Mapping[str, str], others: Iterable[str]) -> None:
        self._usual = {word: word for word in others} | {word: word for word in spellings}
        self._usual |= {other: word for word, forms in spellings.items() for other in tokens(forms)}

    def __contains__(self, word: str) -> bool:
        return word in self._usual

    def read(self, text: str) -> Words:
        written = [part for token in tokens(text) for part in self.unjoin(token)]
        return tuple(self._usual.get(word, word) for word in written)

    def unjoin(self, token: str) -> Words:
        """Two words that the recogniser ran together. Both must be known, or Noida would be a no."""
        if token in self:
            return (token,)
        cuts = [(token[:at], token[at:]) for at in range(len(token) - 1, 0, -1)]
        known = (cut for cut in cuts if cut[0] in self and cut[1] in self)
        distinct = (cut for cut in cuts if cut[0] in _HEADS or cut[1] in _TAILS)
        return next(known, None) or next(distinct, (token,))
