"""From records to a report, for our own calls or anyone's."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from offhook.assertions.judge import NoJudge, configured_judge
from offhook.billing import cost_of, total
from offhook.errors import UsageError
from offhook.gate.policy import Policy
from offhook.gate.verdict import Attempt, Gate, Verdict, decide, tally
from offhook.grading.confirmer import Confirmer
from offhook.grading.expectations import NO_VERDICT, assertion_of, words_expected
from offhook.grading.judged import why_unjudged
from offhook.grading.pipeline import UNCONFIRMED, Models, OnError, grade, lines_in_doubt
from offhook.grading.second_reader import SecondReader
from offhook.record.call import Call
from offhook.record.finding import Outcome
from offhook.reports.bill import JUDGE
from offhook.reports.report import Report
from offhook.suite.models import judges_name
from offhook.suite.suite import Suite
from offhook.trades.recognition import trades_of_calls


class Grader:
    """The pipeline with a suite's models. It may grade a call often: a model is asked each thing once.

    Making one refuses assertions that could not be graded, before any call is paid for. `prepare` is called before
    anything is written to `log`.
    """

    def __init__(
        self, suite: Suite, log: Path, second_reader: SecondReader = "off", prepare: Callable[[], object] = tuple
    ) -> None:
        assertions = [assertion_of(written) for _, written in words_expected(suite)]
        for assertion in assertions:
            if assertion.layer == 2:
                assertion.grade("")  # loads its model, or says why it cannot
        needs_a_model = second_reader != "off" or any(assertion.layer == 3 for assertion in assertions)
        judge = configured_judge(suite, log) if needs_a_model else None
        if second_reader != "off" and judge is None:
            raise UsageError("--second-reader needs a model. Set OFFHOOK_JUDGE_MODEL or OFFHOOK_MODEL.")

        def prepared_log() -> Path:
            prepare()
            return log

        model, url = judges_name(suite)
        confirmer = Confirmer(suite, model, url, prepared_log) if model else None
        self._suite, self._prepare, self._models = suite, prepare, Models(judge, second_reader, confirmer)

    def outcomes(self, calls: list[Call]) -> list[Outcome]:
        """Without the second reader, which waits for the last call."""
        return grade(calls, self._suite, models=dataclasses.replace(self._models, second_reader="off"))

    def report(
        self, calls: list[Call], personas: list[str], on_error: OnError = None, singly: Iterable[Outcome] = ()
    ) -> Report:
        if self._models.judge and calls:
            self._prepare()
        trades = trades_of_calls(calls, self._suite)
        report = report_on(
            calls, grade(calls, self._suite, on_error, self._models, trades, singly), self._suite, personas
        )
        names = {call.id: trade.name for call, trade in zip(calls, trades, strict=True)}
        judging = total(model.cost(self._suite) for model in (self._models.judge, self._models.confirmer) if model)
        costs = {**report.costs, JUDGE: judging} if judging.charges else report.costs
        return dataclasses.replace(report, costs=costs, trades=names, trade_is_named=bool(self._suite.trade))


def doubted_lines(calls: list[Call], suite: Suite, on_error: OnError = None) -> dict[str, set[int]]:
    """By call, the lines to listen to again before a check or a rule blames the agent for them."""
    return lines_in_doubt(grade(calls, suite, on_error))


def gates_of(calls: list[Call], outcomes: list[Outcome], suite: Suite) -> list[Gate]:
    return tally(_attempts(calls, outcomes, suite), outcomes, Policy(suite))


def report_on(calls: list[Call], outcomes: list[Outcome], suite: Suite, personas: list[str]) -> Report:
    """`personas` are those that were meant to call."""
    verdict = decide(_attempts(calls, outcomes, suite), outcomes, personas, Policy(suite))
    costs = {call.id: cost_of(call, suite) for call in calls if call.medium in ("audio", "text")}
    return Report(_with_rules_tested(_owning_up(verdict, outcomes), suite), calls, outcomes, costs)


def _owning_up(verdict: Verdict, outcomes: list[Outcome]) -> Verdict:
    """The verdict, saying what no model judged. Where a gate was owed an answer, that is no pass."""
    errors = [outcome for outcome in outcomes if (outcome.reason or "").startswith(NO_VERDICT)]
    no_judge = str(NoJudge())
    skips = [outcome for outcome in outcomes if outcome.reason == no_judge]
    unjudged = errors + skips
    reasons = {outcome.check: outcome.reason for outcome in unjudged}
    notes = [
        f"{check} was skipped in {count} call{'s' * (count != 1)}. {reasons[check]}"
        for check, count in Counter(outcome.check for outcome in unjudged).items()
    ]
    if left := [outcome.reason for outcome in outcomes if outcome.reason and outcome.reason.startswith(UNCONFIRMED)]:
        why = left[-1].removeprefix(UNCONFIRMED)
        notes.append(f"Doubtful findings that stay unsure, since the model gave no verdict: {len(left)}.{why}")
    verdict = dataclasses.replace(verdict, odds=[*notes, *verdict.odds])
    if verdict.result == "pass" and (owed := next((outcome for outcome in errors if outcome.expected), None)):
        reason = f"{owed.check} could not be judged on {owed.call}."
        verdict = dataclasses.replace(verdict, result="inconclusive", reason=reason, odds=notes)
    if unasked := ", ".join(dict.fromkeys(outcome.check for outcome in skips)):
        verdict = dataclasses.replace(verdict, reason=f"{verdict.reason} Skipped for want of a model: {unasked}.")
    return verdict


def _with_rules_tested(verdict: Verdict, suite: Suite) -> Verdict:
    """A rule for the whole suite that no call could put to the test is no pass."""
    for rule in suite.expect if verdict.result != "fail" else ():
        gates = [gate for gate in verdict.gates if gate.check == rule.check]
        if gates and not any(gate.passed or gate.failed or gate.accepted for gate in gates):
            reason = f"The suite expects {rule.check}, which no call could judge. {gates[0].why_skipped}"
            if verdict.result == "pass":
                return dataclasses.replace(verdict, result="inconclusive", reason=reason, odds=[])
            if all(gate.why_skipped for gate in gates):
                return dataclasses.replace(verdict, reason=f"{verdict.reason} {reason}")
    return verdict


def _attempts(calls: list[Call], outcomes: list[Outcome], suite: Suite) -> list[Attempt]:
    policy, by_call = Policy(suite), defaultdict(list)
    for outcome in outcomes:
        by_call[outcome.call].append(outcome)
    return [
        Attempt(call.id, call.persona, call.status, why_unjudged(call, by_call[call.id], policy), call.seed)
        for call in calls
    ]
