"""What a persona knows and wants. Any key will do for a fact: its kind is read from the key and the value."""

import datetime
import functools
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from offhook.caller.phrases import phrases
from offhook.caller.shades import likeness, shades
from offhook.language.dates import Slot, read_slots, written_date
from offhook.language.numbers import digit_runs
from offhook.language.quantities import figures
from offhook.language.speaking import date_text
from offhook.language.words import words
from offhook.reading.reader import Reader
from offhook.suite.persona import Persona, is_birth_key

NAMES = ("name", "first_name", "last_name")
TIMES = ("day", "time", "when")
_ONE_EACH = (*NAMES, "birth", "phone", "email", "address", "zip")  # so two keys of such a kind mean the same
PERSONAL = (*_ONE_EACH, "id", "secret", "card")


@dataclass(frozen=True)
class Fact:
    key: str
    value: str
    kind: str  # the `asks.detail` act that asks for it, such as "phone" or "other"
    description: str = ""
    withheld: bool = False

    @property
    def date(self) -> datetime.date | None:
        is_date = self.kind == "birth" or re.fullmatch(r"\d{4}-\d\d-\d\d", self.value)
        return written_date(self.value) if is_date else None

    @property
    def said(self) -> str:
        return date_text(self.date) if self.date else self.value

    @property
    def digits(self) -> str:
        return "".join(digit_runs(self.value))

    @property
    def is_sentence(self) -> bool:
        return self.value.endswith((".", "!", "?")) and " " in self.value and not self.value.lower().endswith(".m.")

    @property
    def slot(self) -> Slot | None:
        """The one day or time that it is."""
        slots = read_slots(figures(self.said)) if self.kind in TIMES and not self.is_sentence else []
        return slots[0] if len(slots) == 1 else None

    @property
    def whose(self) -> str | None:
        """ "wife" for `wife_name`. None for the caller's own."""
        first, _, rest = _spaced(self.key).partition(" ")
        return next((one for one in phrases()["relatives"] if rest and first in (one, f"{one}s", f"{one}'s")), None)

    @property
    def counted(self) -> str | None:
        """ "2 nights" for `nights: 2`, and "4 people" for `party_size: 4`."""
        things = self.label.removeprefix("number ").removeprefix("num ").removeprefix("of ")
        if self.kind != "count" or not self.value.isdigit():
            return None
        if things.endswith("s"):
            return f"{self.value} {things[:-1] if self.value == '1' else things}"
        if shades(f"What is the {things}?", "aspects").does("counts.people"):
            return f"{self.value} {'person' if self.value == '1' else 'people'}"
        return None

    @property
    def owner(self) -> str:
        """The words before its label."""
        return f"my {self.whose}'s" if self.whose else "my" if self.kind in PERSONAL else "the"

    @property
    def label(self) -> str:
        if self.kind in ("first_name", "last_name", "birth"):
            return "date of birth" if self.kind == "birth" else _spaced(self.kind)
        spaced = _spaced(self.key).partition(" ")[2] if self.whose else _spaced(self.key)
        return "phone number" if spaced == "phone" else re.sub(r"\b(id|pin)\b", lambda word: word[0].upper(), spaced)


class Knowledge:
    """Nothing is read until it is needed, so that one can be made while calls are live."""

    def __init__(self, persona: Persona, reader: Reader, values: Mapping[str, str] | None = None) -> None:
        self.persona, self.reader = persona, reader
        self._values = persona.facts if values is None else values

    def holding(self, values: Mapping[str, str], goal: str = "") -> "Knowledge":
        """The same person, with their facts as these now stand, and any `goal` that they have switched to."""
        if goal and goal != self.persona.goal:
            switched = self.persona.model_copy(update={"goal": goal, "opening": [], "insist": []})
            return Knowledge(switched, self.reader, values)
        return self if values == self._values else Knowledge(self.persona, self.reader, values)

    @functools.cached_property
    def facts(self) -> list[Fact]:
        """Those that were written, then what follows from them. One that is only withheld has no value."""
        persona = self.persona
        unheld = [Fact(key, "", self._kind(key, ""), withheld=True) for key in persona.withhold]
        unheld = [fact for fact in unheld if fact.key not in self._values]
        kept_back = {fact.kind for fact in unheld if fact.kind in (*_ONE_EACH, "id")}
        facts = [
            Fact(key, value, kind, persona.descriptions.get(key, ""), key in persona.withhold or kind in kept_back)
            for key, value in self._values.items()
            for kind in [self._kind(key, value)]
        ]
        own = {fact.kind: fact for fact in facts if not fact.whose}
        for fact in [fact for fact in facts if fact.kind == "name" and " " in fact.value]:
            parts = {"first_name": fact.value.split()[0], "last_name": fact.value.split()[-1]}
            facts += [replace(fact, kind=k, value=part) for k, part in parts.items() if fact.whose or k not in own]
        if "name" not in own and (first := own.get("first_name")) and (last := own.get("last_name")):
            facts.append(Fact("name", f"{first.value} {last.value}", "name", withheld=first.withheld or last.withheld))
        return facts + [fact for fact in unheld if fact.kind not in kept_back or fact.kind not in own]

    def about(self, kind: str) -> Fact | None:
        """The plainest fact of a kind: `name` before `wife_name` or `host_name`."""
        known = (fact for fact in self.facts if fact.kind == kind and fact.value)
        return max(known, key=lambda fact: (not fact.whose, likeness(_spaced(fact.key), _spaced(kind))), default=None)

    def _kind(self, key: str, value: str) -> str:
        if is_birth_key(key):
            return "birth"
        if re.fullmatch(r"\S+@\S+\.\w+", value):
            return "email"
        asked = self.reader.read(f"What is your {_spaced(key)}?", "agent").kinds("asks.detail")
        kind = next(iter(asked), "other")
        slots = read_slots(figures(value)) if len(words(value)) <= 6 else []
        if slots and kind not in (*NAMES, "birth", "address", "reason", "card", "secret"):
            has_day = any(slot.weekday is not None or slot.date for slot in slots)
            return "when" if has_day and slots[0].minutes is not None else "day" if has_day else "time"
        if kind in ("other", "place", "when") and re.fullmatch(r"\+?[\d ()-]{12,18}", value):
            return "phone"
        counts = kind == "phone" or key.endswith("s") or _spaced(key).startswith(("number ", "num "))
        if described := self.persona.descriptions.get(key):
            counts = counts or self.reader.read(f"What is your {described}?", "agent").does("asks.detail.count")
        if counts and kind not in ("address", "amount", "secret", "card") and re.fullmatch(r"\d{1,3}", value):
            return "count"
        if kind == "id" and _spaced(key).endswith("name"):
            return "name"
        if value and kind in ("phone", "id", "card", "zip", "count", "amount") and not digit_runs(value):
            return kind if value.isupper() else "other"
        return kind

    @functools.cached_property
    def intent(self) -> str:
        """What the caller wants, as a `wants` act is named: "book", "cancel", "fact"."""
        said = [self.reader.read(line, "caller") for line in (_spoken(self.persona.goal)[0], *self.persona.opening)]
        kinds = [kind for reading in said for kind in reading.kinds("wants")]
        return max(kinds, key=kinds.count, default="other")

    @property
    def goal_is_question(self) -> bool:
        return self.intent in ("record", "fact")

    @property
    def relative(self) -> str | None:
        """The one for whom the caller rings."""
        named = {*words(self.persona.goal), *(fact.whose for fact in self.facts if fact.kind == "name")}
        return next((one for one in phrases()["relatives"] if {one, f"{one}s"} & named), None)

    @property
    def openings(self) -> list[str]:
        return self.persona.opening or _spoken(self.persona.goal)


def _spaced(key: str) -> str:
    return re.sub(r"[_-]+|(?<=[a-z])(?=[A-Z0-9])", " ", key).lower()


def _spoken(goal: str) -> list[str]:
    """A goal written about someone ("Cancel her visit.") in the ways that they would say it themselves."""
    if re.match(r"(?:I|We|My)\b", goal) or goal.endswith("?"):
        return [goal]
    goal = re.sub(r"^(?:(?:He|She|They) )?(?:[Ww]ants?|[Nn]eeds?) to |^To ", "", goal)
    goal = re.sub(r"^(?:(?:He|She|They) )?(?:[Ww]ants?|[Nn]eeds?) ", "get ", goal)
    goal = re.sub(r"\b(?:his|her|your)\b(?= \w)", "my", goal)
    goal = goal[:1].lower() + goal[1:] + ("" if goal.endswith((".", "!")) else ".")
    return [f"{lead} {goal}" for lead in ("I'd like to", "I'm calling to", "I was hoping to")]
