"""Numbers, however they were spoken or written down."""

import functools
import re
from dataclasses import dataclass

from offhook.language.wordings import table
from offhook.language.words import words


@dataclass(frozen=True)
class Number:
    """`digits` keeps leading zeros. `start` and `end` count words."""

    digits: str
    start: int
    end: int
    ordinal: bool = False

    @property
    def value(self) -> int:
        return int(self.digits[:18])


def read_numbers(said: list[str]) -> list[Number]:
    """Each number among plain words. "nineteen fifty one" is 19 and 51: only its reader knows that it is a year."""
    found: list[Number] = []
    position = 0
    while position < len(said):
        if said[position] not in _number_words() and not said[position][:1].isdigit():
            position += 1
            continue
        follows_number = bool(found) and found[-1].end == position
        number = _written(said, position) or _digit_word(said, position, follows_number) or _spoken(said, position)
        found += [number] if number else []
        position = number.end if number else position + 1
    return found


@functools.cache
def _number_words() -> frozenset[str]:
    """Every word with which a number can start."""
    named = (word for name in ("cardinals", "ordinals", "scales", "repeats", "zero_letters") for word in table(name))
    return frozenset(named)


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
            room = 10 if int(worth) >= 20 and int(worth) % 10 == 0 else 0
            if ordinal:
                return Number(str(total + group), start, position + 1, ordinal=True)
        elif word == "and" and position == end > start and room == 100:
            continue
        else:
            break
        end = position + 1
    return Number(str(total + group), start, end) if end > start else None
