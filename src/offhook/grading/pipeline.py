"""Running the checks over records, as a suite has set them."""

import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal

from pydantic import ConfigDict, TypeAdapter, ValidationError

from offhook.checks.registry import CHECKS, Check, Fault, Result, Skipped
from offhook.errors import OffhookError, UsageError, describe
from offhook.grading.own_checks import checks_of
from offhook.grading.trade_checks import checks_in, recognise
from offhook.located import Written, suggest
from offhook.reading.call import ReadCall
from offhook.record.call import LIGHT_CALLER, Call, Turn
from offhook.record.finding import Citation, Finding, Outcome
from offhook.suite.expectation import SECOND_READER, Expectation, assertion_ids
from offhook.suite.suite import CheckSettings, Suite

# One fault gives one finding: the first of each pair explains the second on the same line.
_EXPLAINS = {"guidance-cut-off": "clipped-speech", "cross-call-leak": "wrong-readback"}
# These hold however little sense the caller's answers made.
_FAIR_UNDER_LOAD = {"cross-call-leak", "spoken-internals", "dead-air", "went-deaf", "slow-reply"}
_RESTS_ON_THE_WHOLE_CALL = {"goal-not-met"}  # it cites the last line, for what no line said


def validate(suite: Suite) -> None:
    """Refuse an unknown check or option before any call is placed."""
    checks = checks_of(suite)

    def known(check_id: str, where: str) -> Check:
        if check_id not in checks:
            raise UsageError(f"{where}: there is no check {check_id!r}.{suggest(check_id, list(checks))}")
        return checks[check_id]

    not_checks = {SECOND_READER, *(id for one in suite.personas for id in assertion_ids(one.expect, checks))}
    for check_id, settings in suite.checks.items():
        if check_id not in not_checks or settings.model_extra:
            _options(known(check_id, settings.where() or suite.where("checks")), settings)
    for accepted in suite.accept:
        if accepted.check not in not_checks:
            known(accepted.check, accepted.where("check"))
    for persona in suite.personas:
        for expectation in (one for one in persona.expect if isinstance(one, Expectation)):
            _options(known(expectation.check, expectation.where("check") or persona.where("expect")), expectation)


def grade(calls: list[Call], suite: Suite, on_error: Callable[[str], None] | None = None) -> list[Outcome]:
    """One outcome for each call and each check that is switched on.

    A check that raises ends the grading, unless `on_error` takes the news: its outcome is then skipped.
    """
    trades = [recognise(call) for call in calls]
    read = [ReadCall(call, trade.reader) for call, trade in zip(calls, trades, strict=True)]
    reread = [_second_reading(call) for call in read]
    graders: dict[Check, _Grader] = {}
    across: dict[Check, list[tuple[Result, Result]]] = {}
    outcomes: list[Outcome] = []
    known = checks_of(suite)
    # Call by call, so that what `language` has read of a call is still in its caches for the next check.
    for at, (call, careful, trade) in enumerate(zip(read, reread, trades, strict=True)):
        own = []
        for check in (known | checks_in(trade)).values():
            settings = suite.checks.get(check.id) or CheckSettings()
            if not settings.enabled:
                continue
            if check not in graders:
                graders[check] = _Grader(check, settings, suite, on_error)
                if check.across_calls:
                    across[check] = graders[check].across(read, reread)
            results = across[check][at] if check.across_calls else graders[check].on(call, careful)
            own.append(graders[check].outcome(call.record, *results))
        outcomes += _without_echoes(own)
    return outcomes


def lines_in_doubt(outcomes: list[Outcome]) -> dict[str, set[int]]:
    """By call, the lines of the findings that rest on words, which a recogniser may have got wrong."""
    lines: dict[str, set[int]] = {}
    for outcome in outcomes:
        if outcome.findings and (outcome.check not in CHECKS or CHECKS[outcome.check].needs != "audio"):
            cited = [finding.line for finding in outcome.findings]
            rests_on = range(1, max(cited) + 1) if outcome.check in _RESTS_ON_THE_WHOLE_CALL else cited
            lines.setdefault(outcome.call, set()).update(rests_on)
    return lines


class _Grader:
    """One check as the suite has set it. Each of its results comes twice: by the first reading and by the second."""

    def __init__(
        self, check: Check, settings: CheckSettings, suite: Suite, on_error: Callable[[str], None] | None
    ) -> None:
        self.check, self._on_error = check, on_error
        self._severity = settings.severity or check.severity
        self._facts = [suite.business] if check.takes_business else []
        self._options = _options(check, settings)
        self._expected: dict[str | None, dict[str, Any]] = {
            persona.name: _options(check, settings, *expectations)
            for persona in suite.personas
            if (expectations := [expectation for expectation in persona.expect if expectation.check == check.id])
        }

    def _given(self, call: ReadCall) -> ReadCall | Call:
        return call if self.check.takes_reading else call.record

    def on(self, read: ReadCall, careful: ReadCall) -> tuple[Result, Result]:
        call = read.record
        if lack := _lacks(self.check, call):
            return lack, lack
        options = self._expected.get(call.persona, self._options)
        try:
            first = _as_result(self.check.function(self._given(read), *self._facts, **options))
            if careful is read or isinstance(first, Skipped) or not first:
                return first, first
            return first, _as_result(self.check.function(self._given(careful), *self._facts, **options))
        except (Exception, SystemExit) as error:  # noqa: BLE001 - reported by name
            return self._failure(error, call.file or call.id)

    def across(self, calls: list[ReadCall], reread: list[ReadCall]) -> list[tuple[Result, Result]]:
        def results(of: list[ReadCall]) -> list[Result]:
            found = self.check.function([*map(self._given, of)], *self._facts, **self._options)
            return [_as_result(result) for result, _ in zip(found, of, strict=True)]

        try:
            first = results(calls)
            is_reread = any(careful is not call for call, careful in zip(calls, reread, strict=True))
            return list(zip(first, results(reread) if is_reread else first, strict=True))
        except (Exception, SystemExit) as error:  # noqa: BLE001 - reported by name
            return [self._failure(error, "these calls")] * len(calls)

    def outcome(self, call: Call, first: Result, second: Result) -> Outcome:
        findings, reason = [], None
        if isinstance(first, Skipped):
            reason = first.reason
        elif first:
            confirmed = set() if isinstance(second, Skipped) else {(fault.turn.line, fault.heard) for fault in second}
            findings = [self._finding(call, fault, (fault.turn.line, fault.heard) in confirmed) for fault in first]
        elif call.status != "valid":
            reason = f"The call is {call.status}."
        return Outcome(
            call=call.id,
            check=self.check.id,
            result=_result(findings) if reason is None else "skipped",
            reason=reason,
            expected=call.persona in self._expected,
            severity=self._severity,
            findings=findings,
        )

    def _finding(self, call: Call, fault: Fault, confirmed: bool) -> Finding:
        return Finding(
            **_cite(call, fault.turn).model_dump(),
            check=self.check.id,
            severity=self._severity,
            sure=fault.sure and confirmed and not fault.doubtful,
            message=fault.message,
            evidence=[_cite(*source) for source in fault.evidence],
        )

    def _failure(self, error: BaseException, subject: str) -> tuple[Result, Result]:
        frames = traceback.extract_tb(error.__traceback__)
        place = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames[-1].filename != __file__ else ""
        message = f"The check {self.check.id} broke on {subject}: {describe(error)}{place}."
        if self._on_error is None:
            raise OffhookError(message) from error
        self._on_error(message)
        return Skipped(message), Skipped(message)


def _as_result(returned: object) -> Result:
    if isinstance(returned, Skipped):
        return returned
    if isinstance(returned, list) and all(isinstance(f, Fault) and isinstance(f.turn, Turn) for f in returned):
        return returned
    raise OffhookError(f"it returned {returned!r:.60}, and not a list of Fault(turn, message), or Skipped(reason)")


def _options(check: Check, *written: Written) -> dict[str, Any]:
    options = {}
    for source in written:
        for name, value in (source.model_extra or {}).items():
            if name not in check.options:
                hint = suggest(name, list(check.options)) if check.options else " It has none."
                raise UsageError(f"{source.where(name)}: {check.id} has no option {name!r}.{hint}")
            option = check.options[name]
            plain = str if option.default in (None, option.empty) else type(option.default)
            kind = plain if option.annotation is option.empty else option.annotation
            reader = TypeAdapter(kind, config=ConfigDict(allow_inf_nan=False))
            try:
                options[name] = reader.validate_python(value)
            except ValidationError as error:
                problem = error.errors()[0]["msg"].replace("Input should", "should")
                raise UsageError(f"{source.where(name)}: {name} {problem}.") from error
    return options


def _lacks(check: Check, call: Call) -> Skipped | None:
    if call.status != "valid" and not check.rests_on_what_was_said:
        return Skipped(f"The call is {call.status}.")
    if call.settings.get("caller") == LIGHT_CALLER and check.id not in _FAIR_UNDER_LOAD:
        return Skipped("A load test's caller does not listen.")
    if check.needs == "audio" and call.medium not in ("audio", "recording"):
        return Skipped("It needs a two-channel recording.")
    if check.needs == "line" and call.ended_by is None:
        return Skipped("It needs to know who hung up.")
    return None


def _second_reading(read: ReadCall) -> ReadCall:
    call = read.record
    if all(turn.second_reading is None for turn in call.turns):
        return read
    turns = [turn.model_copy(update={"text": turn.second_reading or turn.text}) for turn in call.turns]
    return ReadCall(call.model_copy(update={"turns": turns}), read.reader)


def _result(findings: Iterable[Finding]) -> Literal["passed", "failed", "skipped"]:
    sureness = {finding.sure for finding in findings}
    return "failed" if True in sureness else "skipped" if sureness else "passed"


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
        kept.append(outcome.model_copy(update={"findings": own}) if outcome.findings else outcome)
    return kept
