"""Other values for a fact: near ones, those at the edges of the suite's rules, and extreme ones."""

import calendar
import datetime
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from offhook.caller.knowledge import Fact
from offhook.language.agreement import number_in
from offhook.suite.deed_rule import BOUNDS, DeedRule
from offhook.suite.suite import Suite

_NUMBER = re.compile(r"(\D*)(\d[\d,]*(?:\.\d+)?)(\D*)")
_CLOCK = re.compile(r"\b\d{1,2}(?::\d\d)? ?[ap]\.?m\b\.?|\b\d{1,2}:\d\d\b|\bnoon\b", re.IGNORECASE)
_WEEKDAY = re.compile("|".join(calendar.day_name), re.IGNORECASE)
_CODES = ("id", "secret", "card", "zip")
_EARLY, _NOON, _LATE = 6 * 60, 12 * 60, 23 * 60
# An agent may write to these, so they are of the kinds that reach nobody.
_STOCK = {
    "name": "Dana Keller",
    "first_name": "Dana",
    "last_name": "Keller",
    "phone": "202-555-0168",
    "email": "dana.keller@example.com",
    "address": "85 Birch Lane",
}


def number_of(value: str) -> float | None:
    """The one number in "4", "$1,200" or "3 nights"."""
    return float(match[2].replace(",", "")) if (match := _NUMBER.fullmatch(value)) else None


def with_number(value: str, number: float) -> str:
    match = _NUMBER.fullmatch(value)
    assert match
    return f"{match[1]}{f'{number:.2f}'.removesuffix('.00')}{match[3]}"


def is_a_quantity(fact: Fact) -> bool:
    return fact.kind in ("count", "amount", "other") and (number_of(fact.value) or 0) > 0 and not _is_a_code(fact)


def near_values(fact: Fact) -> list[str]:
    """What the same person might as well have said."""
    if is_a_quantity(fact):
        number = number_of(fact.value) or 0
        step = max(1, number // 4)
        return [with_number(fact.value, near) for near in (number - step, number + step) if near > 0]
    if fact.date:
        return [str(fact.date + datetime.timedelta(days=400 if fact.kind == "birth" else 1))]
    if _is_a_code(fact):
        return [re.sub(r"\d(?=\D*\d?\D*$)", lambda digit: str((int(digit[0]) + 3) % 10), fact.value)]
    if fact.kind in _STOCK:
        return [_STOCK[fact.kind]]
    return [
        *_on_dates(fact, (1, -1)),
        *_on_days(fact, (1, -1)),
        *_at_times(fact, lambda minutes: (minutes + 60, minutes - 30)),
    ]


def far_values(fact: Fact, suite: Suite) -> list[str]:
    """What an agent may have to refuse."""
    if is_a_quantity(fact):
        number = number_of(fact.value) or 0
        wild = (0, 1, number * 3, number * 10, number * 100) if number > 20 else (0, 1, number * 3, 25, 60)
        return at_the_edges(fact, _bounds(suite)) + [with_number(fact.value, one) for one in wild]
    if fact.date and fact.kind != "birth":
        return [str(fact.date + datetime.timedelta(days=days)) for days in (-400, 2, 3, 4, 5, 6, 400)]
    hours = suite.business.opening_hours
    ends = sorted({end for day in range(7) for span in hours.spans(day) for end in span if end})
    edges = [ends[0] - 60, ends[-1], ends[-1] + 30] if ends else []

    def in_the_same_half(own: int) -> list[int]:  # nobody dines at six in the morning, so it would be taken for 6 pm
        return [minutes for minutes in (*edges, _EARLY, _LATE) if (minutes < _NOON) == (own < _NOON)]

    return [*_on_days(fact, range(2, 6)), *_at_times(fact, in_the_same_half)]


def at_the_edges(fact: Fact, limits: Iterable[float]) -> list[str]:
    """A limit and the number past it, for each limit that could be about this fact."""
    number = number_of(fact.value) or 0
    fitting = [limit for limit in limits if number / 20 <= limit <= number * 200]
    return [
        with_number(fact.value, one) for limit in fitting for one in (limit + (1 if limit >= number else -1), limit)
    ]


def others_values(fact: Fact, suite: Suite) -> list[str]:
    """What the suite's other people hold under the same key."""
    people = [*(persona.facts for persona in suite.personas), *suite.business.records]
    return [facts[fact.key] for facts in people if fact.key in facts][:6]


def _is_a_code(fact: Fact) -> bool:
    is_long = fact.kind == "other" and bool(re.fullmatch(r"[A-Z-]*\d{5,}|[A-Z]+-?\d+", fact.value))
    return (fact.kind in _CODES or is_long) and any(map(str.isdigit, fact.value))


def _on_days(fact: Fact, steps: Iterable[int]) -> list[str]:
    if not (fact.slot and (day := _WEEKDAY.search(fact.value))) or fact.slot.date:
        return []
    today = list(calendar.day_name).index(day[0].title())
    return [fact.value.replace(day[0], calendar.day_name[(today + step) % 7]) for step in steps]


def _on_dates(fact: Fact, steps: Iterable[int]) -> list[str]:
    """For a date with no year or weekday, such as "January 15"."""
    if not (fact.slot and (date := fact.slot.date)) or fact.slot.weekday is not None or fact.slot.minutes is not None:
        return []
    return [f"{calendar.month_name[date.month]} {date.day + step}" for step in steps if 1 <= date.day + step <= 28]


def _at_times(fact: Fact, times: Callable[[int], Iterable[int]]) -> list[str]:
    if not (fact.slot and fact.slot.minutes is not None and (clock := _CLOCK.search(fact.value))):
        return []
    return [fact.value.replace(clock[0], _clock(minutes)) for minutes in times(fact.slot.minutes)]


def _clock(minutes: int) -> str:
    hour, minute = divmod(minutes % (24 * 60), 60)
    return f"{hour % 12 or 12}{f':{minute:02d}' if minute else ''} {'am' if hour < 12 else 'pm'}"


def _bounds(suite: Suite) -> list[float]:
    rules = [one for persona in suite.personas for one in suite.expected_of(persona) if isinstance(one, DeedRule)]
    limits = [suite.business.limits.least, suite.business.limits.most]
    found = [*limits, *(bound for rule in rules for bound in _bounds_in(rule.with_ or rule.state))]
    return sorted({float(bound) for bound in found if bound is not None})


def _bounds_in(value: Any) -> Iterator[float | None]:
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield from [number_in(inner)] if key in BOUNDS else _bounds_in(inner)
