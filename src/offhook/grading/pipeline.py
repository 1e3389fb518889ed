"""The one way from calls to outcomes: a built-in check, a user's own and an expectation all go through here."""

import dataclasses
import math
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from offhook.assertions.judge import Judge, JudgeError
from offhook.checks.registry import Check, Fault, Result, Skipped
from offhook.errors import OffhookError, describe
from offhook.gate.policy import Policy
from offhook.grading.confirmer import Confirmer
from offhook.grading.expectations import NotOwed
from offhook.grading.second_reader import SecondReader, second_opinion
from offhook.grading.steps import Step, Steps
from offhook.reading.call import ReadCall
from offhook.record.call import LIGHT_CALLER, Call, Turn
from offhook.record.events import Slip, ToolsSeen
from offhook.record.finding import Finding, Outcome, cite
from offhook.suite.suite import Suite
from offhook.suite.trade import Trade
from offhook.trades.catalogue import built_in_checks
from offhook.trades.recognition import trades_of_calls

OnError = Callable[[str], None] | None  # takes the news of a check that raised

UNCONFIRMED = "Its finding is unsure, since the model gave no verdict on it."
_UNSURE = "Its finding is unsure."
# One fault gives one finding: the first of each pair explains the second on the same line.
_EXPLAINS = {"guidance-cut-off": "clipped-speech", "cross-call-leak": "wrong-readback"}
# These hold however little sense the caller's answers made.
_FAIR_UNDER_LOAD = {"cross-call-leak", "spoken-internals", "dead-air", "went-deaf", "slow-reply"}
_RESTS_ON_THE_WHOLE_CALL = {"goal-not-met"}  # it cites the last line, for what no line said


@dataclass(frozen=True)
class Models:
    """The parts that language models play. Grading needs none of them."""

    judge: Judge | None = None
    second_reader: SecondReader = "off"
    confirmer: Confirmer | None = None


NO_MODELS = Models()


def grade(
    calls: list[Call],
    suite: Suite,
    on_error: OnError = None,
    models: Models = NO_MODELS,
    trades: list[Trade] | None = None,
    singly: Iterable[Outcome] = (),
) -> list[Outcome]:
    """One outcome for each call and each check or expectation that is switched on. `trades` has one for each call.

    A check that raises ends the grading, unless `on_error` takes the news: its outcome is then skipped.
    `singly` are outcomes from grading the calls one by one. They stand, but for the checks that look across calls.
    """
    trades = trades or trades_of_calls(calls, suite)
    if suite.tools.all_recorded:
        calls = [call.model_copy(update={"events": [*call.events, ToolsSeen().event()]}) for call in calls]
    steps, policy = Steps(suite, models.judge), Policy(suite)
    examiner = _Examiner(calls, trades, suite, on_error)
    outcomes: list[Outcome] = []
    settled = {(outcome.call, outcome.check): outcome for outcome in singly}

    def outcome_of(step: Step, at: int) -> Outcome:
        earlier = None if step.check.across_calls else settled.get((calls[at].id, step.check.id))
        return earlier or _outcome(calls[at], step, examiner.result(step, at), models.confirmer)

    # Call by call, so that what has been read of a call is still in the caches for the next check.
    for at, (call, trade) in enumerate(zip(calls, trades, strict=True)):
        owed = (step for step in steps.of(trade, call.persona) if step.check.id not in call.waived)
        own = _without_echoes([outcome_of(step, at) for step in owed])
        if models.judge and models.second_reader != "off":
            known = [finding for outcome in own for finding in outcome.findings]
            own.append(second_opinion(call, known, models.judge, models.second_reader == "gates"))
        outcomes += [policy.with_acceptance(outcome, call.persona) for outcome in own]
    return outcomes


def lines_in_doubt(outcomes: list[Outcome]) -> dict[str, set[int]]:
    """By call, the lines of the findings that rest on words, which a recogniser may have got wrong."""
    on_sound = {check.id for check in built_in_checks().values() if check.needs == "audio"}
    lines: dict[str, set[int]] = {}
    for outcome in outcomes:
        if outcome.findings and outcome.check not in on_sound:
            cited = [finding.line for finding in outcome.findings]
            rests_on = range(1, max(cited) + 1) if outcome.check in _RESTS_ON_THE_WHOLE_CALL else cited
            lines.setdefault(outcome.call, set()).update(rests_on)
    return lines


def as_reread(call: Call) -> Call:
    """The call by the second reading of its audio, or the call itself if it has none."""
    if all(turn.second_reading is None for turn in call.turns):
        return call
    turns = [turn.model_copy(update={"text": turn.second_reading or turn.text}) for turn in call.turns]
    return call.model_copy(update={"turns": turns})


class _Examiner:
    """Runs a step on a call. A fault that a second reading of the audio does not show comes back unsure."""

    def __init__(self, calls: list[Call], trades: list[Trade], suite: Suite, on_error: OnError) -> None:
        self._calls, self._trades, self._suite, self._on_error = calls, trades, suite, on_error
        self._read: dict[Trade | None, tuple[list[ReadCall], list[ReadCall]]] = {}
        self._across: dict[tuple[Check, Trade | None], list[Result]] = {}

    def result(self, step: Step, at: int) -> Result:
        if step.skipped:
            return step.skipped
        if step.check.across_calls:
            if (step.check, step.lender) not in self._across:
                self._across[step.check, step.lender] = self._on_all(step)
            return self._across[step.check, step.lender][at]
        return _lacks(step.check, self._calls[at]) or self._on_one(step, at)

    def _on_one(self, step: Step, at: int) -> Result:
        read, reread = (readings[at] for readings in self._readings(step.lender))
        try:
            first = _as_result(self._run(step, read))
            if reread is read or step.asks_a_model or isinstance(first, Skipped) or not first:
                return first
            return _as_far_as_agreed(first, _as_result(self._run(step, reread)))
        except (Exception, SystemExit) as error:  # noqa: BLE001 - reported by name
            return self._failure(step, error, read.record.file or read.record.id)

    def _on_all(self, step: Step) -> list[Result]:
        def results(of: list[ReadCall]) -> list[Result]:
            found: list[object] = self._run(step, of)  # type: ignore[assignment]
            return [_as_result(result) for result, _ in zip(found, of, strict=True)]

        read, reread = self._readings(step.lender)
        try:
            first = results(read)
            return first if read == reread else [*map(_as_far_as_agreed, first, results(reread))]
        except (Exception, SystemExit) as error:  # noqa: BLE001 - reported by name
            return [self._failure(step, error, "these calls")] * len(read)

    def _run(self, step: Step, read: ReadCall | list[ReadCall]) -> object:
        check = step.check
        records = [one.record for one in read] if isinstance(read, list) else read.record
        facts = {name: getattr(self._suite, name) for name in check.sections}
        return check.function(read if check.takes_reading else records, **facts, **step.options)

    def _readings(self, lender: Trade | None) -> tuple[list[ReadCall], list[ReadCall]]:
        """Each call by its first and its second reading. Nothing is read until a check asks."""
        if lender not in self._read:
            first = [
                ReadCall(call, (lender or own).reader) for call, own in zip(self._calls, self._trades, strict=True)
            ]
            again = ((read, as_reread(read.record)) for read in first)
            second = [read if call is read.record else ReadCall(call, read.reader) for read, call in again]
            self._read[lender] = first, second
        return self._read[lender]

    def _failure(self, step: Step, error: BaseException, subject: str) -> Skipped:
        frames = traceback.extract_tb(error.__traceback__)
        place = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames[-1].filename != __file__ else ""
        message = f"The check {step.check.id} broke on {subject}: {describe(error)}{place}."
        if self._on_error is None:
            raise OffhookError(message) from error
        self._on_error(message)
        return Skipped(message)


def _as_result(returned: object) -> Result:
    if isinstance(returned, Skipped):
        return returned
    if isinstance(returned, list) and all(isinstance(f, Fault) and isinstance(f.turn, Turn) for f in returned):
        return returned
    raise OffhookError(f"it returned {returned!r:.60}, and not a list of Fault(turn, message), or Skipped(reason)")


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


def _as_far_as_agreed(first: Result, second: Result) -> Result:
    if isinstance(first, Skipped):
        return first
    agreed = set() if isinstance(second, Skipped) else {(fault.turn.line, fault.heard) for fault in second}
    return [f if (f.turn.line, f.heard) in agreed else dataclasses.replace(f, sure=False) for f in first]


def _outcome(call: Call, step: Step, result: Result, confirmer: Confirmer | None) -> Outcome:
    findings, reason = ([], result.reason) if isinstance(result, Skipped) else _findings(call, step, result, confirmer)
    is_unjudged = isinstance(result, Skipped) or bool(findings) or call.status != "valid"
    if result == [] and call.status != "valid":
        reason = f"The call is {call.status}."
    is_tested = not is_unjudged or any(finding.sure for finding in findings)
    return Outcome(
        call=call.id,
        check=step.check.id,
        result="failed" if any(finding.sure for finding in findings) else "skipped" if is_unjudged else "passed",
        reason=reason,
        expected=(step.expected and not isinstance(result, NotOwed)) or (step.suite_wide and is_tested),
        severity=step.severity,
        must_hold=step.must_hold,
        findings=findings,
    )


def _findings(
    call: Call, step: Step, faults: list[Fault], confirmer: Confirmer | None
) -> tuple[list[Finding], str | None]:
    """Those that no model refutes, and what there is to say of the model's part."""
    findings, remark = [], None
    for fault in faults:
        confirmed_by = None
        if fault.doubtful and confirmer:
            try:
                if not confirmer.confirms(step.description, fault, call):
                    remark = remark or f"The model {confirmer.model} refuted a doubtful finding."
                    continue
                confirmed_by = confirmer.model
            except JudgeError as error:
                remark = f"{UNCONFIRMED} {error}"
        slip = None if step.check.rests_on_what_was_said else _slip_before(call, fault.turn)
        finding = Finding(
            **cite(call, fault.turn).model_dump(),
            check=step.check.id,
            severity=step.severity,
            sure=fault.sure and (not fault.doubtful or confirmed_by is not None) and not slip,
            message=fault.message + (f" It may be our doing: our side slipped at {slip.at:.1f} s." if slip else ""),
            evidence=[cite(*source) for source in fault.evidence],
            confirmed_by=confirmed_by,
        )
        findings.append(finding)
    return findings, remark


def _slip_before(call: Call, turn: Turn) -> Slip | None:
    """A finding also rests on what the next turns did not say, so a slip during those counts."""
    later = [one.start for one in call.turns if one.line > turn.line + 2 and one.start is not None]
    return next(
        (slip for slip in call.happened(Slip) if slip.at is not None and slip.at < min(later, default=math.inf)), None
    )


def _without_echoes(outcomes: list[Outcome]) -> list[Outcome]:
    findings = [finding for outcome in outcomes for finding in outcome.findings if finding.sure]
    explained = {(f.call, f.line, _EXPLAINS[f.check]): f.check for f in findings if f.check in _EXPLAINS}
    kept = []
    for outcome in outcomes:
        own = [f for f in outcome.findings if (f.call, f.line, f.check) not in explained]
        if outcome.findings and not own:
            cause = explained[outcome.call, outcome.findings[0].line, outcome.check]
            outcome = outcome.model_copy(update={"result": "skipped", "reason": f"Reported as {cause}."})
        elif own and outcome.result == "skipped" and not (outcome.reason or "").startswith(UNCONFIRMED):
            outcome = outcome.model_copy(update={"reason": _UNSURE})
        kept.append(outcome.model_copy(update={"findings": own}) if outcome.findings else outcome)
    return kept
