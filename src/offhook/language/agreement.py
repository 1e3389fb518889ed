"""Whether a value as a person says it agrees with one as a program writes it: "Friday" with 2027-01-08."""

import contextlib
import datetime
import re
from dataclasses import dataclass
from typing import Any

from offhook.language.dates import Slot, SpokenDate, read_slots
from offhook.language.quantities import figures
from offhook.language.words import bare_words

_STAMP = re.compile(r"(?:(\d{4})-(\d\d)-(\d\d))?[T ]?(?:(\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)?)? ?(Z|[+-]\d\d:?\d\d)?")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_SHORTEST_PHONE = 7
_LONGEST_VALUE = 200
HALF_A_DAY = 12 * 60


@dataclass(frozen=True)
class When:
    """A day, a time of day, or both. A time that is not `exact` may be in either half of the day."""

    weekday: int | None = None
    date: SpokenDate | None = None
    minutes: int | None = None
    exact: bool = False

    def same_day(self, other: "When") -> bool | None:
        """None where the two cannot be compared."""
        if self.date and other.date:
            return self.date.agrees_with(other.date)
        return None if self.weekday is None or other.weekday is None else self.weekday == other.weekday

    def same_time(self, other: "When") -> bool | None:
        if self.minutes is None or other.minutes is None:
            return None
        return (self.minutes - other.minutes) % (HALF_A_DAY * (1 + (self.exact and other.exact))) == 0


def whens_said(text: str) -> list[When]:
    said = figures(text)
    return [_when(slot, said) for slot in read_slots(said)]


def _when(slot: Slot, said: str) -> When:
    weekday, date = slot.weekday, slot.date
    if date and date.year and weekday is None:
        with contextlib.suppress(ValueError):  # no such day
            weekday = datetime.date(date.year, date.month, date.day).weekday()
    hour, minute = divmod(slot.minutes or 0, 60)
    clock = rf"(?<![\d:])0?{hour % 12 or 12}(?:[: ]{minute:02d}){'' if minute else '?'} {'p' if hour >= 12 else 'a'}m\b"
    return When(weekday, date, slot.minutes, exact=re.search(clock, said) is not None)


def when_written(value: Any) -> When | None:
    """The one day or time that a value is. A stamp in UTC is none, since people speak in local time."""
    if not isinstance(value, str) or not value.strip() or len(value) > _LONGEST_VALUE:
        return None
    if not (stamp := _STAMP.fullmatch(value.strip())):
        found = whens_said(value)
        return found[0] if len(found) == 1 else None
    if (stamp[6] or "").strip("+-:0") == "Z" or stamp[6] in ("+00:00", "+0000") or not (stamp[1] or stamp[4]):
        return None
    day = _when(Slot(date=SpokenDate(int(stamp[2]), int(stamp[3]), int(stamp[1])) if stamp[1] else None), "")
    minutes = int(stamp[4]) * 60 + int(stamp[5]) if stamp[4] else None
    if minutes is None or (stamp[1] and minutes in (0, 2 * HALF_A_DAY - 1)):  # a day is often written as a midnight
        return day
    return When(day.weekday, day.date, minutes, exact=bool(stamp[1]) or stamp[4][0] == "0" or int(stamp[4]) > 12)


def number_in(value: Any) -> float | None:
    """The number that a value is, perhaps with a word for what it counts: 4, "four", "$4" or "4 people"."""
    if isinstance(value, bool) or not isinstance(value, str | int | float) or len(str(value)) > _LONGEST_VALUE:
        return None
    if re.fullmatch(r"-?\d+(\.\d+)?", str(value).strip()) or not isinstance(value, str):
        return float(value)
    found = re.fullmatch(r"(?:[a-z]+ ){0,3}(\d+(?:\.\d+)?)(?: [a-z]+){0,2}", figures(value))
    return float(found[1]) if found else None


def squeezed(value: Any) -> str:
    """Its letters and digits alone."""
    return re.sub(r"[:.]", "", "".join(bare_words(str(value))))


def agrees(wanted: Any, given: Any) -> bool | None:
    """None where it cannot be told, as with "tomorrow" and a date."""
    if given is None or wanted is None:
        return all(one is None or str(one).lower() in ("", "null", "none") for one in (wanted, given))
    if isinstance(given, bool) or isinstance(wanted, bool):
        return _TRUTHS.get(str(wanted).lower()) == _TRUTHS.get(str(given).lower())
    one, other = str(wanted).strip(), str(given).strip()
    if one.casefold() == other.casefold():
        return True
    is_bare = [re.fullmatch(r"-?\d+(\.\d+)?", text) is not None for text in (one, other)]
    digits = sorted((re.sub(r"[\s().+-]", "", figures(text)) for text in (one, other)), key=len)
    is_a_code = all(map(str.isdigit, digits)) and (len(digits[0]) >= _SHORTEST_PHONE or "0" in (one[:1], other[:1]))
    if all(is_bare) and ("." in one + other or "-" in one + other or not is_a_code):
        return float(one) == float(other)
    if (first := when_written(one)) and (second := when_written(other)):
        parts = [part for part in (first.same_day(second), first.same_time(second)) if part is not None]
        return all(parts) if parts else None
    if first or when_written(other) or _STAMP.fullmatch(other):
        return _agrees_with_a_time(*((first, other) if first else (when_written(other), one)))
    if is_a_code:  # a phone number may have its country's code or not
        national = digits[0].removeprefix("0")
        return digits[0] == digits[1] or (len(digits[0]) >= _SHORTEST_PHONE and digits[1].endswith(national))
    if any(is_bare) and None not in (numbers := [number_in(one), number_in(other)]):
        return numbers[0] == numbers[1]
    return squeezed(one) == squeezed(other) or squeezed(figures(one)) == squeezed(figures(other)) != ""


def _agrees_with_a_time(when: When | None, text: str) -> bool | None:
    """ "Seven thirty" is a time once we know that one is meant."""
    clock = whens_said(f"{text} o'clock") if when else []
    return when.same_time(clock[0]) if when and len(clock) == 1 else None
