"""The amounts of money in a line of a call that is about money, where nobody says "dollars" or रुपये."""

import functools
import re
from dataclasses import dataclass

from offhook.language.quantities import figures
from offhook.language.wordings import pattern
from offhook.language.words import sentences

_NUMBER = re.compile(r"(?<!\S)(\d{1,9}(?:\.\d{1,4})?)(?: (\d\d?|\d00)(?!\S))?(?!\S)")
_SMALLEST_SHORT, _SMALLEST_BARE, _LARGEST = 10, 100, 100_000_000
_NEAR = 2.0  # times: how far a figure that is said short may be from the one before


@dataclass(frozen=True)
class Amount:
    """`before` and `after` are the plain words around it, with their numbers in figures."""

    value: float
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.value:,.2f}".removesuffix(".00")


def amounts_in(text: str, near: float | None = None) -> list[float]:
    """In the order said. A size, a weight, a time, a date and a phone number are none.

    People who bargain drop the thousands. With `near`, a figure that is already on the table, "make it 23" is 23,000.
    """
    return [amount.value for amount in placed_amounts(text, near)]


def sums_in(text: str, near: int | None = None) -> list[int]:
    """The same in whole units, leaving out counts such as "300 guests"."""
    amounts = (amount for sentence in sentences(text) for amount in placed_amounts(sentence, near))
    return [round(amount.value) for amount in amounts if not pattern("bare_number.counts").match(amount.after)]


@functools.lru_cache(maxsize=2048)
def placed_amounts(text: str, near: float | None = None) -> tuple[Amount, ...]:
    said = figures(text)
    if not re.search(r"\d", said):
        return ()
    said = re.sub(r"(?<!\S)(?:\d+ ){2,}\d+(?!\S)|(?<!\S)\d{5} \d{5}(?!\S)", _unless_a_phone_number, said)
    found: list[Amount] = []
    position = 0
    while match := _NUMBER.search(said, position):
        value, end = _joined(match, said, near)
        position = end
        before, after = said[: match.start()].strip()[-80:], said[end:].strip()[:80]
        if pattern("measure").match(after) or pattern("bare_number.labels").match(after):
            continue
        is_marked = pattern("unit.money").match(after) is not None
        if match[1].startswith("0") or (not is_marked and pattern("bare_number.labelled").search(before)):
            continue
        if value < _SMALLEST_BARE and not is_marked:
            upper = re.match(r"(?:(?:to|or|से|या) )?(\d\d?)000(?!\S)", after)  # "25-26 thousand"
            scale = float(upper[1]) * 1000 if upper and 0 < float(upper[1]) - value <= 5 else near
            scale = scale or (found[-1].value if found else None)
            scale = scale if value >= _SMALLEST_SHORT else None
            value = next((value * by for by in (1, 100, 1000) if scale and 1 / _NEAR < value * by / scale < _NEAR), 0)
        if 0 < value < _LARGEST:
            found.append(Amount(value, before, after))
    return tuple(found)


def _unless_a_phone_number(run: re.Match[str]) -> str:
    numbers = run[0].split()
    is_phone = len("".join(numbers)) >= 7 and not any(number.endswith("00") for number in numbers[:-1])
    return "number" if is_phone else run[0]


def _joined(match: re.Match[str], said: str, near: float | None) -> tuple[float, int]:
    """ "eighteen fifty" is 1,850, and "twenty-eight five" 28,500. The 17 of "17 feet" belongs to no figure."""
    first, second = match[1], match[2]
    is_measured = pattern("measure").match(said[match.end() :].strip())
    if not second or is_measured or not first.isdigit() or len(first) > 2 or 0 < int(second) - int(first) <= 2:
        return float(first), match.end(1)
    if len(second) == 2:
        return float(first + second), match.end()
    if len(second) == 3 or near:
        return float(first + second.ljust(3, "0")), match.end()
    return float(first), match.end(1)
