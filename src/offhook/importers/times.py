"""Times as logs write them."""

import datetime
import re
from typing import Any

_CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,9})?(?:\s?[ap]m\b)?"
_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?:,\s|[T ])"
_ZONE = r"(?:Z|\s?UTC|[+-]\d\d:?\d\d)?"
TIME = rf"(?:{_DATE}{_CLOCK}{_ZONE}|{_CLOCK}Z?|(?:\d{{1,3}}m\s?)?\d{{1,13}}(?:[.,]\d{{1,9}})?\s?(?:ms|secs?|s)\b)"
NUMBER = r"\d{1,16}(?:[.,]\d{1,17})?"

EPOCH_FROM = 10**9  # no call is this many seconds long, and none was made before it


def seconds(value: Any) -> float | None:
    """Seconds into the call, into the day or since 1970, whichever `value` counts. None if it is no time."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    if not isinstance(value, str):
        if not 0 <= value < EPOCH_FROM * 10**7:
            return None
        while value >= EPOCH_FROM * 100:  # milliseconds or microseconds since 1970
            value /= 1000
        return float(value)
    text = value.strip().lower().lstrip("+")
    if re.fullmatch(NUMBER, text):
        return seconds(float(text.replace(",", ".")))
    if not re.fullmatch(TIME, text, re.IGNORECASE):
        return None
    if date := re.match(_DATE, text, re.IGNORECASE):
        return _moment(text) or _on_a_clock(text[date.end() :])
    if span := re.fullmatch(rf"(?:(\d+)m\s?)?({NUMBER})\s?(ms|secs?|s)", text):
        return int(span[1] or 0) * 60 + float(span[2].replace(",", ".")) / (1000 if span[3] == "ms" else 1)
    return _on_a_clock(text)


def _moment(text: str) -> float | None:
    try:
        moment = datetime.datetime.fromisoformat(text.upper().removesuffix("UTC").strip())
    except ValueError:
        return None  # the day's order is unknown, and only the time of day matters
    since_1970 = moment.replace(tzinfo=moment.tzinfo or datetime.UTC).timestamp()
    return since_1970 if EPOCH_FROM <= since_1970 < EPOCH_FROM * 100 else None


def _on_a_clock(text: str) -> float | None:
    clock = re.match(_CLOCK, text)
    if not clock:
        return None
    parts = [float(part.replace(",", ".")) for part in clock[0].rstrip("apm").split(":")]
    if clock[0].endswith("m"):
        parts = [parts[0] % 12 + 12 * clock[0].endswith("pm"), *parts[1:], 0][:3]
    return sum(part * 60.0**place for place, part in enumerate(reversed(parts)))
