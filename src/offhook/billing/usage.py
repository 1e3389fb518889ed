"""What a call consumed, as its record keeps it."""

import math
from collections import Counter

from offhook.record.events import CarrierReport, Event, of_type


def usage_of(counted: Counter[str], duration: float | None, events: list[Event]) -> dict[str, float]:
    """`counted` is what the providers added up during the call. A carrier bills each minute that was begun."""
    usage: dict[str, float] = dict(counted)
    if duration is not None:
        usage["minutes"] = round(duration / 60, 4)
    if streamed_ms := usage.pop("recognition_ms", 0):
        usage["recognition_minutes"] = round(streamed_ms / 60_000, 4)
    if billed := [math.ceil(report.minutes) for report in of_type(CarrierReport, events)]:
        usage["carrier_minutes"] = sum(billed)
    return usage
