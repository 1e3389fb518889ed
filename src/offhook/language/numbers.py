"""Numbers, however they were spoken or written down."""

import functools
import re
from dataclasses import dataclass
from decimal import Decimal

from offhook.language.wordings import pattern, table
from offhook.language.words import words

_LAKH = 100_000


@dataclass(frozen=True)
class Number:
    """`digits` keeps leading zeros, and has a point in साढ़े तीन. `start` and `end` count words."""

    digits: str
    start: int
    end: int
    ordinal: bool = False

    @property
    def value(self) -> int:
        return int(self.digits[:18].partition(".")[0])


def read_numbers(said: list[str]) -> list[Number]:
    """Each number among plain words. "nineteen fifty one" is 19 and 51: only its reader knows that it is a year."""
    found: list[Number] = []
    position = 0
    while position < len(said):
        if said[position] not in _number_words() and not said[position][:1].isdigit():
            position += 1
            continue
        follows_number = bool(found) and found[-1].end == position
        number = _scaled(said, position) or _written(said, position)
        number = number or _digit_word(said, position, follows_number) or _spoken(said, position)
        found += [number] if number else []
        position = number.end if number else position + 1
    return found


@functools.cache
def _number_words() -> frozenset[str]:
    """Every word with which a number can start."""
    names = ("cardinals", "ordinals", "scales", "repeats", "zero_letters", "fractions", "adds_to_next")
    return frozenset(word for name in names for word in table(name))


def digit_runs(text: str) -> list[str]:
    """Numbers said one after another, joined, as in a phone number or an id."""
    runs: list[str] = []
    last = None
    for number in read_numbers(words(re.sub(r"(?<=\d)\.(?=\d)|(?<=[^\W\d])(?=\d)", " ", text))):
        if last and last.end == number.start and not last.ordinal:
            runs[-1] += number.digits
        else:
            runs.append(number.digits)
        last = number
    return runs


def _scaled(said: list[str], start: int) -> Number | None:
    """Counts of falling scales, in words or figures: "1 lakh 20 thousand", "28.5 thousand", साढ़े अट्ठाईस हज़ार."""
    total, smallest, end = Decimal(0), None, start
    while count := _count(said, end):
        worth, after = count
        scale = int(table("scales").get("".join(said[after : after + 1]), 1))
        if scale == 1:
            if smallest is None:
                return None if said[start] not in _part_words() else Number(_figure(worth), start, after)
            # "28 thousand 17 feet" has two numbers, and 20 in "1 lakh 20" is thousands.
            is_rest = 0 < worth < smallest and not pattern("measure").match(" ".join(said[after : after + 2]))
            is_rest = is_rest and (smallest > 100 or not said[end].isdigit() or len(said[end]) == 2)
            if is_rest:
                total, end = total + worth * (1000 if smallest == _LAKH and worth < 100 else 1), after
            break
        if smallest == 100 and scale > 100 and total < 1000:  # "two hundred fifty thousand"
            total = (total + worth) * scale
        elif smallest is None or worth * scale < smallest:
            total += worth * scale
        else:
            break
        smallest, end = scale, after + 1
    is_all_english_words = all(word.isascii() and word.isalpha() and word != "lakh" for word in said[start:end])
    return None if is_all_english_words else Number(_figure(total), start, end)


def _count(said: list[str], at: int) -> tuple[Decimal, int] | None:
    """One number with no scale in it, and where it ends."""
    word = "".join(said[at : at + 1])
    if word in table("adds_to_next"):
        worth, end = _count(said[: at + 3], at + 1) or (Decimal(1), at + 1)
        return worth + Decimal(table("adds_to_next")[word]), end
    if word in table("fractions"):
        return Decimal(table("fractions")[word]), at + 1
    if re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,3})?", word):
        return Decimal(word), at + 1
    if word not in table("cardinals"):
        return None
    worth, following = Decimal(table("cardinals")[word]), "".join(said[at + 1 : at + 2])
    ones = int(table("cardinals").get(following, 0)) if (word + following).isascii() and worth >= 20 else 0
    return (worth + ones, at + 2) if 0 < ones < 10 else (worth, at + 1)


def _part_words() -> set[str]:
    return {*table("fractions"), *table("adds_to_next")}


def _figure(worth: Decimal) -> str:
    return f"{worth.normalize():f}"


def _written(said: list[str], position: int) -> Number | None:
    match = re.fullmatch(r"(\d+)(st|nd|rd|th)?", said[position])
    if not match:
        return None
    return Number("".join(str(int(digit)) for digit in match[1]), position, position + 1, bool(match[2]))


def _digit_word(said: list[str], position: int, follows_number: bool) -> Number | None:
    """ "oh" and "double five", which are numbers only among others."""
    word, following = said[position], "".join(said[position + 1 : position + 2])
    is_zero = table("zero_letters").get
    digit = "0" if is_zero(following) else table("cardinals").get(following, following)
    if word in table("repeats") and re.fullmatch(r"[0-9]", digit):
        return Number(digit * int(table("repeats")[word]), position, position + 2)
    if is_zero(word) and (follows_number or (re.fullmatch(r"[0-9]", digit) and not is_zero(following))):
        return Number("0", position, position + 1)
    return None


def _spoken(said: list[str], start: int) -> Number | None:
    total = group = 0
    room = 100  # the next word must be worth less than this to belong to the same number
    end = start
    for position in range(start, min(start + 16, len(said))):
        word = said[position]
        ordinal = word in table("ordinals")
        worth = table("ordinals" if ordinal else "cardinals").get(word)
        if word in table("scales"):
            scale = int(table("scales")[word])
            if scale == 100 and group < 100:
                group = (group or 1) * scale
            elif scale > 100 and (group or not total):
                total, group = total + (group or 1) * scale, 0
            else:
                break
            room = 100
        elif worth is not None and int(worth) < room and (int(worth) or position == start):
            group += int(worth)
            room = 10 if int(worth) >= 20 and int(worth) % 10 == 0 and word.isascii() else 0
            if ordinal:
                return Number(str(total + group), start, position + 1, ordinal=True)
        elif word == "and" and position == end > start and room == 100:
            continue
        else:
            break
        end = position + 1
    return Number(str(total + group), start, end) if end > start else None
