"""Layer 1: free, deterministic, and tolerating no failure."""

import re
import unicodedata
from dataclasses import dataclass

from offhook.assertions.assertion import Assertion, Grade, require_text
from offhook.assertions.judge import Judge
from offhook.errors import UsageError

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def find_phrase(phrase: str, text: str) -> int | None:
    """Where the phrase starts, whatever the letter case, spacing, kind of quotation mark or encoding of accents."""

    def folded(character: str) -> str:
        return unicodedata.normalize("NFKD", character.casefold()).translate(_STRAIGHT_QUOTES)

    pieces = [folded(character) for character in text]
    pattern = r"\s+".join(map(re.escape, "".join(map(folded, phrase)).split()))
    found = re.search(pattern, "".join(pieces))
    return [at for at, piece in enumerate(pieces) for _ in piece][found.start()] if found and pattern else None


@dataclass(frozen=True)
class Contains(Assertion):
    layer = 1
    phrase: str
    wanted: bool = True

    def __post_init__(self) -> None:
        require_text(self.phrase, "The phrase")

    def grade(self, text: str, context: str | None = None, judge: Judge | None = None) -> Grade:
        at = find_phrase(self.phrase, text)
        return Grade((at is not None) == self.wanted, f"{'lacks' if at is None else 'has'} “{self.phrase}”", at)

    def __str__(self) -> str:
        return f"{'contains' if self.wanted else 'does not contain'} “{self.phrase}”"


@dataclass(frozen=True)
class Matches(Assertion):
    layer = 1
    pattern: str
    wanted: bool = True

    def __post_init__(self) -> None:
        require_text(self.pattern, "The pattern")
        try:
            re.compile(self.pattern)
        except re.error as error:
            raise UsageError(f"{self.pattern!r} is not a regular expression: {error}.") from error

    def grade(self, text: str, context: str | None = None, judge: Judge | None = None) -> Grade:
        if found := re.search(self.pattern, text):
            return Grade(self.wanted, f"has “{found[0]}”", found.start())
        return Grade(not self.wanted, f"has no match for /{self.pattern}/")

    def __str__(self) -> str:
        return f"{'matches' if self.wanted else 'does not match'} /{self.pattern}/"


@dataclass(frozen=True)
class MaxWords(Assertion):
    layer = 1
    most: int

    def __post_init__(self) -> None:
        if not isinstance(self.most, int) or self.most < 1:
            raise UsageError(f"A word limit is a whole number from 1, not {self.most!r}.")

    def grade(self, text: str, context: str | None = None, judge: Judge | None = None) -> Grade:
        starts = [word.start() for word in re.finditer(r"\S+", text)]
        is_over = len(starts) > self.most
        return Grade(not is_over, f"has {len(starts)} words", starts[self.most] if is_over else None)

    def __str__(self) -> str:
        return f"has at most {self.most} words"


@dataclass(frozen=True)
class NotEmpty(Assertion):
    layer = 1

    def grade(self, text: str, context: str | None = None, judge: Judge | None = None) -> Grade:
        return Grade(True, "is not empty") if text.strip() else Grade(False, "is empty")

    def __str__(self) -> str:
        return "is not empty"


def contains(phrase: str) -> Assertion:
    """The text has this phrase, in any letter case."""
    return Contains(phrase)


def not_contains(phrase: str) -> Assertion:
    """The text lacks this phrase, in any letter case."""
    return Contains(phrase, wanted=False)


def matches(pattern: str) -> Assertion:
    """The regular expression is found somewhere in the text."""
    return Matches(pattern)


def not_matches(pattern: str) -> Assertion:
    """The regular expression is found nowhere in the text."""
    return Matches(pattern, wanted=False)


def max_words(most: int) -> Assertion:
    """A word is whatever stands between spaces."""
    return MaxWords(most)


def not_empty() -> Assertion:
    """The text is more than white space."""
    return NotEmpty()
