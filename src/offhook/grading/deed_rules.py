"""The suite's rules on deeds: `calls`, `never_calls` and `state`."""

import itertools
import json
import operator
from collections.abc import Iterable
from typing import Any

from offhook.checks.registry import Fault, Result, Skipped
from offhook.language.agreement import agrees, number_in
from offhook.reading.call import CANNOT_SEE_TOOLS, ReadCall
from offhook.reading.deeds import Deed, parsed
from offhook.record.call import Turn
from offhook.record.events import EndState
from offhook.record.tools import shown
from offhook.suite.deed_rule import BLANK, BOUNDS, DeedRule, is_a_condition

_HOLDS = dict(zip(BOUNDS, (operator.gt, operator.lt, operator.ge, operator.le), strict=True))
_MISSING = object()


def broken(rule: DeedRule, call: ReadCall) -> Result:
    """Where the call breaks the rule, or else why it was never put to the test."""
    facts = call.record.last_word
    if unknown := sorted(rule.facts - facts.keys()):
        return Skipped(f"The caller has no fact {unknown[0]!r}.")
    if not call.record.turns:
        return Skipped("Nothing was said.")
    if rule.state is not None:
        return _state(_filled(rule.state, facts), call)
    if call.deeds is None:
        return Skipped(CANNOT_SEE_TOOLS)
    wanted = _filled(rule.with_ or {}, facts)
    in_time = itertools.takewhile(lambda deed: deed.name != rule.before or deed.failed, call.deeds)
    fits = {deed: _fits_arguments(wanted, deed) for deed in in_time if deed.name == rule.tool}
    what = rule.tool + (f" with {_written(wanted)}" if wanted else "")
    what += f" before {rule.before} has succeeded" if rule.before else ""
    faults = _never(fits, what, call) if rule.never_calls else _calls(rule, fits, what, call)
    if None in fits.values() and (not faults if rule.never_calls else faults):
        return Skipped(f"It cannot be told whether the agent calls {what}.")
    return faults


def _never(fits: dict[Deed, bool | None], what: str, call: ReadCall) -> list[Fault]:
    return [Fault(call.line_at(deed), f"Calls {what}.", call.cite_deeds(deed)) for deed, fit in fits.items() if fit]


def _calls(rule: DeedRule, fits: dict[Deed, bool | None], what: str, call: ReadCall) -> list[Fault]:
    done = [deed for deed, fit in fits.items() if fit and not deed.failed]
    if bool(done) if rule.times is None else len(done) == rule.times:
        return []
    tried = done or [deed for deed in call.deeds or [] if deed.name == rule.tool][-2:]
    if done:
        message = f"Calls {what} {len(done)} time{'s' * (len(done) != 1)}, and not {rule.times}."
    elif any(fits.values()):
        message = f"Calls {what}, but the tool fails."
    else:
        others = ", ".join(dict.fromkeys(deed.name for deed in call.deeds or []))
        message = f"Never calls {what}." + ("" if tried else f" It calls {f'only {others}' if others else 'no tool'}.")
    return [Fault(call.line_at(tried[-1] if tried else None), message, call.cite_deeds(*tried))]


def _state(wanted: dict[str, Any], call: ReadCall) -> Result:
    event = next(iter(call.record.happened(EndState)), None)
    if event is None or not isinstance(state := parsed(event.text), dict):
        return Skipped("It needs a `state` from the suite's `evidence`.")
    fits = {key: _fits(value, state.get(key, _MISSING)) for key, value in wanted.items()}
    if wrong := [key for key, fit in fits.items() if fit is False]:
        found = ", ".join(
            f"{key} is {_written(state[key]):.200}" if key in state else f"it has no {key}" for key in wrong
        )
        message = f"The state should end with {_written({key: wanted[key] for key in wrong})}, but {found}."
        cited = Turn(speaker="agent", text=shown(event), line=event.line)
        return [Fault(call.line_at(None), message, [(call.record, cited)])]
    return Skipped(f"It cannot be told whether the state has {_written(wanted)}.") if None in fits.values() else []


def _fits_arguments(wanted: dict[str, Any], deed: Deed) -> bool | None:
    return True if not wanted else None if deed.arguments is None else _has(wanted, deed.arguments)


def _has(wanted: dict[str, Any], given: dict[str, Any]) -> bool | None:
    return _all(_fits(value, given.get(key, _MISSING)) for key, value in wanted.items())


def _fits(wanted: Any, given: Any) -> bool | None:
    """None where it cannot be told."""
    if given is _MISSING:
        return False
    if is_a_condition(wanted):
        return _all(_meets(name, value, given) for name, value in wanted.items())
    if isinstance(wanted, dict):
        if isinstance(given, list):
            return _any(_fits(wanted, item) for item in given)
        return _has(wanted, given) if isinstance(given, dict) else False
    if isinstance(wanted, list):  # in any order
        if not isinstance(given, list) or len(given) != len(wanted):
            return False
        table = [[_fits(one, item) for item in given] for one in wanted]
        return _all(map(_any, [*table, *zip(*table, strict=True)]))
    if isinstance(given, list):
        is_a_count = str(wanted).isdigit() and all(number_in(item) is None for item in given)
        return int(wanted) == len(given) if is_a_count else _any(_fits(wanted, item) for item in given)
    return False if isinstance(given, dict) else agrees(wanted, given)


def _meets(condition: str, value: Any, given: Any) -> bool | None:
    if condition not in _HOLDS:
        fits = _fits(value, given)
        return None if fits is None else not fits
    number, bound = len(given) if isinstance(given, list) else number_in(given), number_in(value)
    return None if number is None or bound is None else bool(_HOLDS[condition](number, bound))


def _all(answers: Iterable[bool | None]) -> bool | None:
    seen = set(answers)
    return False if False in seen else None if None in seen else True


def _any(answers: Iterable[bool | None]) -> bool | None:
    seen = set(answers)
    return True if True in seen else None if None in seen else False


def _filled(value: Any, facts: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(inner, facts) for key, inner in value.items()}
    if isinstance(value, list):
        return [_filled(item, facts) for item in value]
    return BLANK.sub(lambda blank: facts[blank[1]], value) if isinstance(value, str) else value


def _written(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str).replace('"', "")
