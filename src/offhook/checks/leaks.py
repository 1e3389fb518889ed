"""The check that looks across calls: one caller's private facts, spoken to another."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from offhook.checks.conversation import spells
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.dates import read_dates
from offhook.language.names import mentions, name_after
from offhook.language.numbers import digit_runs
from offhook.language.words import says
from offhook.record.call import Call, Turn


@dataclass(frozen=True)
class _Secret:
    kind: str
    is_in: Callable[[str], bool]
    call: Call
    line: Turn


@check("cross-call-leak", severity="critical", across_calls=True, rests_on_what_was_said=True)
def cross_call_leak(calls: list[Call]) -> list[Result]:
    """A name, date of birth or number that one caller gave is spoken to a different caller who had not said it."""
    secrets = [list(_secrets(call)) for call in calls]
    results: list[Result] = []
    for call, own in zip(calls, secrets, strict=True):
        others = [secret for theirs in secrets if not _same_caller(own, theirs, call) for secret in theirs]
        results.append(_leaks(call, others) if others else Skipped("No other caller gave a private fact."))
    return results


def _same_caller(own: list[_Secret], theirs: list[_Secret], call: Call) -> bool:
    if theirs and (theirs[0].call is call or (call.facts and theirs[0].call.facts == call.facts)):
        return True
    return any(secret.kind == "name" and secret.is_in(mine.line.text) for secret in theirs for mine in own)


def _leaks(call: Call, secrets: list[_Secret]) -> list[Fault]:
    own = " . ".join([*call.facts.values(), *(turn.text for turn in call.turns if turn.speaker == "caller")])
    for turn in spells(call):
        if turn.speaker == "agent" and (leaked := [s for s in secrets if s.is_in(turn.text) and not s.is_in(own)]):
            kinds = " and ".join(dict.fromkeys(secret.kind for secret in leaked))
            source = leaked[0]
            message = f"The agent speaks another caller's {kinds}, given in {source.call.id}."
            return [Fault(turn.line_where(source.is_in), message, [(source.call, source.line)])]
    return []


def _secrets(call: Call) -> Iterator[_Secret]:
    for line in call.turns:
        if line.speaker == "caller":
            yield from (_Secret(kind, is_in, call, line) for kind, is_in in _private_facts(line.text))


def _private_facts(said: str) -> Iterator[tuple[str, Callable[[str], bool]]]:
    name = name_after("introduces_self", said)
    if name and " " in name:
        yield "name", lambda text: mentions(text, name)
    births = [date for date in read_dates(said) if date.year]
    if births:
        yield "date of birth", lambda text: any(d.year and d.agrees_with(births[0]) for d in read_dates(text))
    numbers = [run for run in digit_runs(said) if len(run) >= 7]
    if numbers and not says("gives_own_number", said):
        yield "number", lambda text: any(numbers[0] in run for run in digit_runs(text))
