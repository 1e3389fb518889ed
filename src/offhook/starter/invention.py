"""Facts for a caller who does not exist, from the name and the schema of what an agent asks for."""

import calendar
import itertools
import math
import re

from offhook.language.hours import Hours
from offhook.record.folder import one_line
from offhook.starter.tools import Schema, words_of
from offhook.suite.persona import is_birth_key

# By the last word of a key that is listed here. A pair of words goes before either alone.
_KINDS = {
    "first_name": "first_name given_name firstname",
    "last_name": "last_name family_name surname lastname",
    "name": "name",
    "birth": "of_birth birth_date birthdate birthday dob",
    "phone": "phone mobile telephone phone_number mobile_number contact_number callback_number telephone_number",
    "email": "email email_address",
    "address": "address street",
    "zip": "zip postcode zip_code postal_code zipcode",
    "city": "city town origin",
    "destination": "destination destination_city",
    "pin": "pin passcode otp pin_code",
    "id": "id number reference code ref",
    "day": "date day weekday",
    "time": "time",
    "when": "datetime date_time",
    "count": "size count quantity number_of num",
    "amount": "amount price total sum",
}
_KIND_OF = {word: kind for kind, listed in _KINDS.items() for word in listed.split()}
_FORMATS = {"date": "day", "time": "time", "date-time": "when", "email": "email"}
_STOCK = {
    "name": "Nora Whitfield",
    "first_name": "Nora",
    "last_name": "Whitfield",
    "birth": "1984-06-17",
    "phone": "415-555-0112",
    "email": "nora@example.com",
    "address": "27 Alder Court",
    "zip": "94110",
    "city": "Denver",
    "destination": "Boston",
    "pin": "4827",
    "id": "582041",
    "count": "2",
    "amount": "40",
}
ON_RECORD = {"id", "pin"}  # the agent will look these up, so an invented one will not do
WHO = {"name", "birth", "phone", "email", *ON_RECORD}
_EXAMPLE = re.compile(r"""(?:e\.g\.|such as|for example|like)[,:]? *(['"`])(.{1,60}?)\1""", re.IGNORECASE)


def kind_of(key: str, schema: Schema | None = None) -> str | None:
    if is_birth_key("_".join(said := words_of(key))):
        return "birth"
    if kind := _FORMATS.get(str((schema or {}).get("format"))):
        return kind
    pairs = [f"{one}_{two}" for one, two in itertools.pairwise(said)]
    return next((_KIND_OF[word] for word in [*reversed(pairs), *said[-1:], *said[:1]] if word in _KIND_OF), None)


def invented(key: str, schema: Schema, hours: Hours) -> str | None:
    """None when neither the key nor the schema says what such a value is like."""
    kind = kind_of(key, schema)
    if kind == "birth":
        return _STOCK[kind]
    if listed := _first_of(schema.get("enum")):
        return listed.replace("_", " ")
    if kind in ("day", "time", "when"):
        day, time = _while_open(hours)
        return {"day": day, "time": time, "when": f"{day} at {time}"}[kind]
    quoted = _EXAMPLE.search(one_line(str(schema.get("description"))))
    if example := _first_of(schema.get("examples")) or (quoted and quoted[2].strip()):
        return example
    if schema.get("type") == "boolean":
        return "no"
    if schema.get("type") in ("integer", "number") and kind not in (*WHO, "zip"):
        least, most = (schema.get(bound) for bound in ("minimum", "maximum"))
        number: float = 40 if kind == "amount" else 2
        number = max(number, least) if isinstance(least, int | float) and math.isfinite(least) else number
        return str(min(number, most) if isinstance(most, int | float) else number).removesuffix(".0")
    return _STOCK.get(kind or "") or _first_of([schema.get("default")])


def _first_of(values: object) -> str | None:
    plain = [one for one in values if type(one) in (str, int, float)] if isinstance(values, list) else []
    return next((str(one).strip()[:200] for one in plain if str(one).strip()), None)


def _while_open(hours: Hours) -> tuple[str, str]:
    weekday = next((day for day in (3, 2, 4, 1, 0, 5, 6) if hours.spans(day)), 3)
    start, end = next(iter(hours.spans(weekday)), (None, None))
    hour = 14 if start is None or end is None else math.ceil((2 * start + end) / 3 / 60) % 24
    return calendar.day_name[weekday], f"{hour % 12 or 12} {'am' if hour < 12 else 'pm'}"
