"""Dates, clock times and appointment slots in speech."""

import datetime
import functools
import re
from collections.abc import Callable
from dataclasses import dataclass

from offhook.language.numbers import Number, read_numbers
from offhook.language.wordings import pattern, table
from offhook.language.words import is_function_word, words

_SHORTEST_PHONE = 7  # digits


@dataclass(frozen=True)
class SpokenDate:
    """It need not exist: people say "September 31st". `start` counts words."""

    month: int
    day: int
    year: int | None = None
    start: int = 0

    def agrees_with(self, date: "datetime.date | SpokenDate") -> bool:
        # By the last two digits, since "fifty-one" names no century.
        same_year = self.year is None or date.year is None or self.year % 100 == date.year % 100
        return (self.month, self.day) == (date.month, date.day) and same_year


@dataclass(frozen=True)
class Slot:
    """A day, a time of day, or both. `weekday` is 0 for Monday, and `minutes` count from midnight."""

    weekday: int | None = None
    date: SpokenDate | None = None
    minutes: int | None = None


def written_date(text: str) -> datetime.date | None:
    """The one full date that `text` is, or None. 03/09/1951 is not one: it is two dates, by country."""
    numeric = re.fullmatch(r"(\d{1,2})[./-](\d{1,2})[./-](\d{4})", text.strip())
    if numeric:
        first, second, year = map(int, numeric.groups())
        ambiguous = first != second and max(first, second) <= 12
        dates = [] if ambiguous else [SpokenDate(min(first, second), max(first, second), year)]
    else:
        dates = read_dates(text)
    if len(dates) != 1 or dates[0].year is None:
        return None
    try:
        return datetime.date(dates[0].year, dates[0].month, dates[0].day)
    except ValueError:
        return None


def read_dates(text: str) -> list[SpokenDate]:
    """Dates with a month's name, and those in figures, which are read month first."""
    if table("months").keys().isdisjoint(words(text)) and not re.search(r"\d[./-]\d", text):
        return []
    months = {int(number): name for name, number in reversed(table("months").items())}

    def named(month: str, day: str, year: str) -> str:
        month, day = (day, month) if int(month) > 12 else (month, day)
        return f" {months.get(int(month), month)} {int(day)} {year} "

    text = re.sub(r"(?<![\d-])(\d{4})[./-](\d\d?)[./-](\d\d?)(?![\d-])", lambda m: named(m[2], m[3], m[1]), text)
    text = re.sub(r"(?<![\d-])(\d\d?)[./-](\d\d?)[./-](\d{4}|\d\d)(?![\d-])", lambda m: named(*m.groups()), text)
    said = words(re.sub(r"(?<=\d),(?=\d)", ", ", text))
    numbers = read_numbers(said)
    found = (_date_at(said, numbers, at) for at, word in enumerate(said) if word in table("months"))
    return [date for date in found if date]


def _date_at(said: list[str], numbers: list[Number], at: int) -> SpokenDate | None:
    def starting(position: int) -> Number | None:
        position += said[position : position + 1] in (["the"], ["of"])
        return next((number for number in numbers if number.start == position), None)

    month = int(table("months")[said[at]])
    before = next((n for n in numbers if n.end == at - (said[at - 1 : at] == ["of"])), None)
    after = starting(at + 1)
    is_day_first = before and 1 <= before.value <= 31 and (before.ordinal or not after or after.value > 31)
    if before and is_day_first and not (after and after.ordinal):
        day, rest, start = before, after, before.start
    elif after and 1 <= after.value <= 31:
        day, rest, start = after, starting(after.end), at
    else:
        return None
    if pattern("month_or_word").fullmatch(said[at]) and day is before and not (day.ordinal or rest):
        return None
    return SpokenDate(month, day.value, _year(said, rest, starting) if rest else None, start)


def _year(said: list[str], first: Number, starting: Callable[[int], Number | None]) -> int | None:
    if first.ordinal or _is_clock_word("".join(said[first.end : first.end + 1])):
        return None
    digits, last = first.digits, first
    wanted = 4 if digits in ("19", "20") else 2
    while len(digits) < wanted and (following := starting(last.end)):
        digits, last = digits + following.digits, following
    if len(digits) == 4:
        return int(digits) if 1900 <= int(digits) < 2100 else None
    if len(digits) == 2 and (int(digits) > 12 or digits[0] == "0"):
        return int(digits) + (1900 if int(digits) > 30 else 2000)
    return None


def read_slots(text: str) -> list[Slot]:
    """Each day or time that is named, in order. A time belongs to the day named before it, or else just after."""
    return list(_slots(text))


@functools.lru_cache(maxsize=2048)
def _slots(text: str) -> list[Slot]:
    said = words(text)
    marks: list[tuple[int, Slot]] = [(date.start, Slot(date=date)) for date in read_dates(text)]
    for at, word in enumerate(said):
        if (weekday := table("weekdays").get(word.removesuffix("s"))) is not None:
            marks.append((at, Slot(weekday=int(weekday))))
    marks += [(at, Slot(minutes=minutes)) for at, minutes in _times(said)]
    slots: list[Slot] = []
    for at, mark in sorted(marks, key=lambda pair: pair[0]):
        last = slots[-1] if slots else None
        if last is None:
            slots.append(mark)
        elif mark.minutes is not None:
            slots[-1:] = [last] * (last.minutes is not None) + [Slot(last.weekday, last.date, mark.minutes)]
        elif mark.date and last.date is None and (last.minutes is None or said[at - 1] != "or"):
            slots[-1] = Slot(last.weekday, mark.date, last.minutes)
        elif last.weekday is None and last.date is None and said[at - 1] != "or":
            slots[-1] = Slot(mark.weekday, mark.date, last.minutes)
        else:
            slots.append(mark)
    return slots


def _is_clock_word(word: str) -> bool:
    return pattern("clock_word").fullmatch(word) is not None


def _times(said: list[str]) -> list[tuple[int, int]]:
    """Each clock time, as its word's position and minutes from midnight."""
    if table("cardinals").keys().isdisjoint(said) and not re.search(r"\d", " ".join(said)):
        return [(at, 12 * 60) for at, word in enumerate(said) if pattern("noon").fullmatch(word)]
    split = [part for word in said for part in re.split(r"[:.]", word)]
    origins = [at for at, word in enumerate(said) for _ in re.split(r"[:.]", word)]
    numbers = [number for number in read_numbers(split) if not number.ordinal]
    found = [(at, 12 * 60) for at, word in enumerate(said) if pattern("noon").fullmatch(word)]
    used = 0
    for index, number in enumerate(numbers):
        if number.start < used:
            continue
        digits, end = number.digits, number.end
        for following in numbers[index + 1 : index + 3]:
            if following.start == end and len(digits) - len(number.digits) < 2 and len(number.digits) <= 2:
                digits, end = digits + following.digits, following.end
        if len(digits) - len(number.digits) == 1:
            digits, end = number.digits, number.end
        hour, minute = (int(digits), 0) if len(digits) <= 2 else (int(digits[:-2][:9]), int(digits[-2:]))
        before, after = " ".join(split[max(0, number.start - 1) : number.start]), " ".join(split[end : end + 4])
        is_marked = ":" in said[origins[number.start]] or _is_clock_word(after.partition(" ")[0])
        is_led = pattern("leads_to_time").fullmatch(before) and 1 <= hour <= 12 and minute % 5 == 0
        is_led = is_led and _digits_in_a_row(numbers[index:]) < _SHORTEST_PHONE  # "reach me at 415 555 0134"
        if before == "or" and not found and _is_a_thing(after.partition(" ")[0]):  # "a king or two queens"
            is_led = False
        if hour < 24 and minute < 60 and (is_marked or (is_led and not pattern("counted_thing").match(after))):
            found.append((origins[number.start], _hour_of_day(hour, after) * 60 + minute))
            used = end
    return found


def _digits_in_a_row(numbers: list[Number]) -> int:
    count, end = 0, numbers[0].start
    for number in numbers[:_SHORTEST_PHONE]:
        if number.start == end:
            count, end = count + len(number.digits), number.end
    return count


def _is_a_thing(word: str) -> bool:
    return bool(word) and not is_function_word(word) and word not in (*table("weekdays"), "tomorrow")


def _hour_of_day(hour: int, after: str) -> int:
    if pattern("before_noon").match(after):
        return hour % 12
    # With nothing to say which, one to seven are in the afternoon: these are business hours.
    return hour % 12 + 12 if pattern("after_noon").match(after) or 1 <= hour <= 7 else hour
