"""The general casts: one persona's errand and facts, taken on by several kinds of caller."""

import functools
import re
from typing import Any, Literal

from offhook.errors import UsageError
from offhook.language.tables import table
from offhook.located import Written, build, read_mapping, suggest
from offhook.suite.deed_rule import BLANK, DeedRule
from offhook.suite.expectation import AnyExpectation, Expectation
from offhook.suite.persona import Persona, Probe
from offhook.suite.trade import GENERAL, bundled_trades

# "outcome" is the errand done, with whatever values. "restraint" is only what the agent must not do.
Owed = Literal["everything", "outcome", "restraint", "nothing"]
_KEPT_BACK = ("secret", "birth", "id", "card", "phone", "address", "email", "zip", "name")  # the most private first
_LONGEST_NAME = 60


class Member(Written):
    about: str = ""
    probes: list[Probe] = []
    behaviours: dict[str, float] = {}
    changes_at: str | None = None  # the moment at which they change one of the persona's facts
    withholds: bool = False
    owed: Owed = "everything"


@functools.cache
def members() -> dict[str, Member]:
    written = read_mapping(bundled_trades()[GENERAL].folder / "casts.yaml")
    return {name: build(Member, member) for name, member in written.items()}


def cast_of(persona: Persona) -> list[Persona]:
    """The callers that a persona's `cast` names, or the persona alone."""
    if not persona.cast:
        return [persona]
    where, callers = persona.where("cast"), []
    if persona.answers:
        raise UsageError(f"{where}: `cast` is for a persona who calls, and this one has `answers: true`.")
    is_all = "all" in persona.cast
    for name in members() if is_all else dict.fromkeys(persona.cast):
        if name not in members():
            raise UsageError(f"{where}: there is no {name!r} in the cast.{suggest(name, ['all', *members()])}")
        if caller := _played_by(persona, name, members()[name]):
            callers.append(caller)
        elif not is_all:
            lack = "personal detail to keep back" if members()[name].withholds else "count, sum or weekday to change"
            raise UsageError(f"{where}: {name}: {persona.name!r} holds no {lack}.")
    return callers


def _played_by(persona: Persona, name: str, member: Member) -> Persona | None:
    probes, withhold, owed = [*persona.probes, *member.probes], persona.withhold, member.owed
    if member.changes_at:
        if not (change := _second_thought(persona)):
            return None
        key, value, is_less = change
        probes.append(Probe(when=member.changes_at, change={key: value}))
        owed = owed if is_less else "restraint"  # more of something, or another day, may not be on offer
    if member.withholds:
        kinds = _kinds(persona)
        if not (private := [key for kind in _KEPT_BACK for key in kinds if kinds[key] == kind]):
            return None
        withhold = [*withhold, private[0]]
        probes = [p for p in probes if private[0] not in (p.moment[1], p.subject, *p.change, *p.give)]
    changes: dict[str, Any] = {
        "name": persona.name if name == "easy" else _named(persona, name),
        "about": f"{persona.about} {member.about}".strip(),
        "cast": [],
        "probes": probes,
        "withhold": withhold,
        "behaviours": persona.behaviours.model_copy(update=member.behaviours),
        "expect": [one for one in persona.expect if _is_fair(one, owed)],
    }
    return persona.model_copy(update=changes)


def _named(persona: Persona, member: str) -> str:
    return f"{persona.name[: _LONGEST_NAME - len(member) - 1]}-{member}"


def _kinds(persona: Persona) -> dict[str, str]:
    """Of each fact that they would give, the kind of detail that its key names."""
    read = bundled_trades()[GENERAL].reader.read
    keys = [key for key in persona.facts if key not in persona.withhold]
    asked = {key: read(f"What is your {key.replace('_', ' ')}?", "agent").kinds("asks.detail") for key in keys}
    return {key: next(iter(kinds), "other") for key, kinds in asked.items()}


def _second_thought(persona: Persona) -> tuple[str, str, bool] | None:
    """A fact, another value for it, and whether that only asks for less."""
    changes, days = [], list(table("weekdays"))[:7]
    for key, kind in _kinds(persona).items():
        value = persona.facts[key]
        is_a_count = kind in ("count", "amount") or (kind == "other" and key.endswith("s") and len(value) <= 3)
        if is_a_count and (whole := re.fullmatch(r"(\D*)([1-9]\d*(?:,\d{3})*)(\D*)", value)):
            old = int(whole[2].replace(",", ""))
            new = _round_figure(old * 3 // 4) or 2
            changes.append((key, f"{whole[1]}{new}{whole[3]}", new < old))
        elif value.lower() in days:
            changes.append((key, days[(days.index(value.lower()) + 1) % 7].title(), False))
    return max(changes, key=lambda change: change[2], default=None)


def _round_figure(number: int) -> int:
    """Nobody changes $250 to $187."""
    step: int = max(1, 10 ** (len(str(number)) - 1) // 2)
    return number - number % step


def _is_fair(expectation: AnyExpectation, owed: Owed) -> bool:
    if owed in ("everything", "nothing"):
        return owed == "everything"
    if isinstance(expectation, Expectation):
        return owed == "outcome"
    if isinstance(expectation, DeedRule):
        follows_the_caller = all(BLANK.fullmatch(str(value)) for value in (expectation.with_ or {}).values())
        return bool(expectation.never_calls or (owed == "outcome" and expectation.calls and follows_the_caller))
    return expectation.kind in ("not_contains", "not_matches", "max_words") and not expectation.after
