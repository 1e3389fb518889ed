"""What is true of the business, against which its agent is checked."""

import functools
from typing import Any, Self

from pydantic import NonNegativeFloat, field_validator, model_validator

from offhook.errors import UsageError
from offhook.language.hours import Hours, written_days, written_spans
from offhook.located import Written
from offhook.suite.persona import Text


class Limits(Written):
    """The amounts that the agent may offer or agree."""

    least: float | None = None
    most: float | None = None

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.least is not None and self.most is not None and self.least > self.most:
            raise ValueError("`least` is more than `most`")
        return self


class Business(Written):
    name: Text | None = None
    address: Text | None = None
    phone: Text | None = None
    hours: dict[str, Text] = {}  # "monday-friday: 8:00-17:00", "saturday: closed"
    staff: list[Text] = []
    insurers: list[Text] = []
    prices: dict[str, NonNegativeFloat] = {}
    facts: list[Text] = []  # anything else, as sentences
    limits: Limits = Limits()
    records: list[dict[str, Text]] = []  # what it holds on each customer, with keys like a persona's facts

    @field_validator("hours", mode="wrap")
    @classmethod
    def _hours_are_readable(cls, data: Any, read: Any) -> dict[str, str]:
        hours: dict[str, str] = read(data)
        for days, times in hours.items():
            where = getattr(data, "places", {}).get(days, "business")
            if written_days(days) is None:
                raise UsageError(f"{where}: hours: {days!r} names no days. Write monday, monday-friday or weekends.")
            if written_spans(times) is None:
                raise UsageError(f"{where}: hours: cannot read {times!r}. Write 8:00-17:00, 9am-1pm or closed.")
        return hours

    @property
    def opening_hours(self) -> Hours:
        return _opening_hours(tuple(self.hours.items()))


@functools.lru_cache(maxsize=16)
def _opening_hours(written: tuple[tuple[str, str], ...]) -> Hours:
    """A later entry overrides an earlier one, and a day that none names is closed."""
    hours = Hours({day: [] for day in range(7)})
    for days, times in written:
        hours.days |= dict.fromkeys(written_days(days) or (), written_spans(times) or [])
    return hours
