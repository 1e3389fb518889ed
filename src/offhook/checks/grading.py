"""Running the checks over records, as a suite has set them."""

from collections.abc import Iterable
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from offhook.checks.registry import CHECKS, Check, Fault, Result, Skipped
from offhook.errors import UsageError
from offhook.record.call import Call, Turn
from offhook.record.finding import Citation, Finding, Outcome
from offhook.suite.expectation import SECOND_READER, Expectation, assertion_ids
from offhook.suite.located import Written, suggest
from offhook.suite.suite import CheckSettings, Suite

# One fault gives one finding: the first of each pair explains the second on the same line.
_EXPLAINS = {"guidance-cut-off": "clipped-speech"}


def validate(suite: Suite) -> None:
    """Refuse an unknown check or option before any call is placed."""
    not_checks = {SECOND_READER, *(id for one in suite.personas for id in assertion_ids(one.expect, CHECKS))}
    for check_id, settings in suite.checks.items():
        if check_id not in not_checks or settings.model_extra:
            _options(_known(check_id, settings.where() or suite.where("checks")), settings)
    for known in suite.accept:
        if known.check not in not_checks:
            _known(known.check, known.where("check"))
    for persona in suite.personas:
        for expectation in (one for one in persona.expect if isinstance(one, Expectation)):
            _options(_known(expectation.check, expectation.where("check") or persona.where("expect")), expectation)


def grade(calls: list[Call], suite: Suite) -> list[Outcome]:
    """One outcome for each call and each check that is switched on."""
    outcomes: list[Outcome] = []
    for check in CHECKS.values():
        settings = suite.checks.get(check.id, CheckSettings())
        if not settings.enabled:
            continue
        live = _results(check, calls, suite, settings)
        reread = [_second_reading(call) for call in calls]
        careful = _results(check, reread, suite, settings) if reread != calls else live
        for call, first, second in zip(calls, live, careful, strict=True):
            outcomes.append(_outcome(check, settings, call, first, second, suite))
    return _without_echoes(outcomes)


def lines_in_doubt(outcomes: list[Outcome]) -> dict[str, set[int]]:
    """By call, the lines of the findings that rest on words, which a recogniser may have got wrong."""
    lines: dict[str, set[int]] = {}
    for outcome in outcomes:
        if outcome.findings and CHECKS[outcome.check].needs != "audio":
            lines.setdefault(outcome.call, set()).update(finding.line for finding in outcome.findings)
    return lines


def _known(check_id: str, where: str) -> Check:
    if check_id not in CHECKS:
        raise UsageError(f"{where}: there is no check {check_id!r}.{suggest(check_id, list(CHECKS))}")
    return CHECKS[check_id]


def _options(check: Check, *written: Written) -> dict[str, Any]:
    options = {}
    for source in written:
        for name, value in (source.model_extra or {}).items():
            if name not in check.options:
                hint = suggest(name, list(check.options)) if check.options else " It has none."
                raise UsageError(f"{source.where(name)}: {check.id} has no option {name!r}.{hint}")
            reader = TypeAdapter(check.options[name].annotation, config=ConfigDict(allow_inf_nan=False))
            try:
                options[name] = reader.validate_python(value)
            except ValidationError as error:
                problem = error.errors()[0]["msg"].replace("Input should", "should")
                raise UsageError(f"{source.where(name)}: {name} {problem}.") from error
    return options


def _expectations(check: Check, call: Call, suite: Suite) -> list[Written]:
    personas = (persona for persona in suite.personas if persona.name == call.persona)
    return [expectation for persona in personas for expectation in persona.expect if expectation.check == check.id]


def _results(check: Check, calls: list[Call], suite: Suite, settings: CheckSettings) -> list[Result]:
    facts = [suite.business] if check.takes_business else []
    if check.across_calls:
        return list(check.function(calls, *facts, **_options(check, settings)))
    return [
        _lacks(check, call)
        or check.function(call, *facts, **_options(check, settings, *_expectations(check, call, suite)))
        for call in calls
    ]


def _lacks(check: Check, call: Call) -> Skipped | None:
    if call.status != "valid" and not check.rests_on_what_was_said:
        return Skipped(f"The call is {call.status}.")
    if check.needs == "audio" and call.medium not in ("audio", "recording"):
        return Skipped("It needs a two-channel recording.")
    if check.needs == "line" and call.ended_by is None:
        return Skipped("It needs to know who hung up.")
    return None


def _second_reading(call: Call) -> Call:
    if all(turn.second_reading is None for turn in call.turns):
        return call
    turns = [turn.model_copy(update={"text": turn.second_reading or turn.text}) for turn in call.turns]
    return call.model_copy(update={"turns": turns})


def _outcome(check: Check, settings: CheckSettings, call: Call, first: Result, second: Result, suite: Suite) -> Outcome:
    known = {
        "call": call.id,
        "check": check.id,
        "expected": bool(_expectations(check, call, suite)),
        "severity": settings.severity or check.severity,
    }
    if isinstance(first, Skipped):
        return Outcome.model_validate({**known, "result": "skipped", "reason": first.reason})
    if not first and call.status != "valid":
        return Outcome.model_validate({**known, "result": "skipped", "reason": f"The call is {call.status}."})
    confirmed = set() if isinstance(second, Skipped) else {fault.turn.line for fault in second}
    findings = [_finding(check, settings, call, fault, fault.turn.line in confirmed) for fault in first]
    return Outcome.model_validate({**known, "result": _result(findings), "findings": findings})


def _result(findings: Iterable[Finding]) -> str:
    sureness = {finding.sure for finding in findings}
    return "failed" if True in sureness else "skipped" if sureness else "passed"


def _finding(check: Check, settings: CheckSettings, call: Call, fault: Fault, confirmed: bool) -> Finding:
    return Finding(
        **_cite(call, fault.turn).model_dump(),
        check=check.id,
        severity=settings.severity or check.severity,
        sure=fault.sure and confirmed,
        message=fault.message,
        evidence=[_cite(*source) for source in fault.evidence],
    )


def _cite(call: Call, turn: Turn) -> Citation:
    return Citation(call=call.id, file=call.file, line=turn.line, quote=turn.text, at=turn.start)


def _without_echoes(outcomes: list[Outcome]) -> list[Outcome]:
    findings = [finding for outcome in outcomes for finding in outcome.findings if finding.sure]
    explained = {(f.call, f.line, _EXPLAINS[f.check]): f.check for f in findings if f.check in _EXPLAINS}
    kept = []
    for outcome in outcomes:
        own = [f for f in outcome.findings if (f.call, f.line, f.check) not in explained]
        if outcome.findings and not own:
            cause = explained[outcome.call, outcome.findings[0].line, outcome.check]
            outcome = outcome.model_copy(update={"result": "skipped", "reason": f"Reported as {cause}."})
        elif own and outcome.result == "skipped":
            outcome = outcome.model_copy(update={"reason": "Its finding is unsure."})
        kept.append(outcome.model_copy(update={"findings": own}))
    return kept
