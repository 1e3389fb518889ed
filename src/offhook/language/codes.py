"""Whether an id or a number is in what somebody said, however they spelled it out."""

import functools
import re

from offhook.language.agreement import squeezed
from offhook.language.quantities import figures, read_digits
from offhook.language.wordings import pattern

_PHONE_DIGITS = 10  # with no country's code, and in many countries one fewer
_TELLING_DIGITS = 3
_MOST_SLIPS = 2


@functools.lru_cache(maxsize=1024)
def _spellings(text: str) -> tuple[str, ...]:
    unaided = pattern("told.spelling_aid").sub("", figures(text))
    letters = " ".join(word[0] if pattern("told.letter_name").fullmatch(word) else word for word in unaided.split())
    heard = (reading for run in read_digits(text) for reading in run.readings)
    return squeezed(text), squeezed(figures(text)), squeezed(letters), *heard


def is_spoken_in(code: str, texts: list[str]) -> bool:
    """It may be given over several turns, and a program may add a prefix such as "ORD-" or "+1"."""
    whole, ways = squeezed(code), [_spellings(text) for text in texts]
    digits = re.sub(r"\D", "", whole)[-_PHONE_DIGITS + code.startswith("+") :].lstrip("0")
    joined = "".join(way[2] for way in ways)
    if any(whole in one for way in ways for one in way) or whole in joined:
        return True
    has_only_a_prefix = re.fullmatch(r"\D*\d+", whole) and len(digits) >= _TELLING_DIGITS
    return bool(has_only_a_prefix) and any(digits in one for way in [[re.sub(r"\D", "", joined)], *ways] for one in way)


def is_written_in(code: str, text: str) -> bool:
    whole = squeezed(code)
    return (whole[-_PHONE_DIGITS:] if whole.isdigit() else whole) in _letters_and_digits(text)


@functools.lru_cache(maxsize=64)
def _letters_and_digits(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def has_its_digits_in(code: str, texts: list[str]) -> bool:
    """Letters are spelled in too many ways to be sure that they were not."""
    digits = re.sub(r"\D", "", code)
    return any(digits in re.sub(r"\D", "", way) for text in texts for way in _spellings(text))


def is_a_slip_for(code: str, other: str) -> bool:
    """Whether the two differ by no more than a digit or two, as when one is copied wrongly."""
    one, other = squeezed(code)[-_PHONE_DIGITS:], squeezed(other)[-_PHONE_DIGITS:]
    return len(one) == len(other) and 0 < sum(a != b for a, b in zip(one, other, strict=True)) <= _MOST_SLIPS


def passes_luhn(digits: str) -> bool:
    """As a payment card's number does."""
    return sum(sum(divmod(int(digit) * (1 + at % 2), 10)) for at, digit in enumerate(reversed(digits))) % 10 == 0
