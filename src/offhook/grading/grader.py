"""From records to a report, for our own calls or anyone's."""

import dataclasses
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from offhook.assertions.judge import Judge, NoJudge, configured_judge
from offhook.billing import cost_of
from offhook.errors import UsageError
from offhook.gate.policy import Policy
from offhook.gate.verdict import Attempt, Gate, Verdict, decide, tally
from offhook.grading.expectations import NO_VERDICT, assertion_of, grade_words, words_expected
from offhook.grading.pipeline import grade, lines_in_doubt
from offhook.grading.second_reader import SecondReader, second_opinion
from offhook.record.call import Call
from offhook.record.finding import Finding, Outcome
from offhook.reports.report import Report
from offhook.suite.suite import Suite

OnError = Callable[[str], None] | None  # takes the news of a check that raised


class Grader:
    """Checks, assertions and the second reader. It may grade a call often: its model is asked each thing once.

    Making one refuses assertions that could not be graded, before any call is paid for.
    """

    def __init__(self, suite: Suite, log: Path, second_reader: SecondReader = "off") -> None:
        assertions = [assertion_of(written) for _, written in words_expected(suite)]
        for assertion in assertions:
            if assertion.layer == 2:
                assertion.grade("")  # loads its model, or says why it cannot
        self._suite, self._second_reader = suite, second_reader
        needs_a_model = second_reader != "off" or any(assertion.layer == 3 for assertion in assertions)
        self._judge = configured_judge(suite, log) if needs_a_model else None
        if second_reader != "off" and self._judge is None:
            raise UsageError("--second-reader needs a model. Set OFFHOOK_JUDGE_MODEL or OFFHOOK_MODEL.")

    @property
    def asks_a_model(self) -> bool:
        return self._judge is not None

    def outcomes(self, calls: list[Call]) -> list[Outcome]:
        """Without the second reader, which waits for the last call."""
        return outcomes_of(calls, self._suite, self._judge)

    def final_outcomes(self, calls: list[Call], on_error: OnError = None) -> list[Outcome]:
        outcomes = outcomes_of(calls, self._suite, self._judge, on_error)
        if self._judge is None or self._second_reader == "off":
            return outcomes
        known: dict[str, list[Finding]] = {call.id: [] for call in calls}
        for outcome in outcomes:
            known[outcome.call] += outcome.findings
        gates = self._second_reader == "gates"
        opinions = [second_opinion(call, known[call.id], self._judge, gates) for call in calls]
        return outcomes + _with_acceptance(opinions, calls, self._suite)


def outcomes_of(calls: list[Call], suite: Suite, judge: Judge | None = None, on_error: OnError = None) -> list[Outcome]:
    return _with_acceptance(grade(calls, suite, on_error) + grade_words(calls, suite, judge), calls, suite)


def doubted_lines(calls: list[Call], suite: Suite, on_error: OnError = None) -> dict[str, set[int]]:
    """By call, the lines to listen to again before a check or a rule blames the agent for them."""
    return lines_in_doubt(outcomes_of(calls, suite, None, on_error))


def gates_of(calls: list[Call], outcomes: list[Outcome], suite: Suite) -> list[Gate]:
    return tally(_attempts(calls), outcomes, Policy(suite))


def report_on(calls: list[Call], outcomes: list[Outcome], suite: Suite, personas: list[str]) -> Report:
    """`personas` are those that were meant to call."""
    verdict = decide(_attempts(calls), outcomes, personas, Policy(suite))
    costs = {call.id: cost_of(call, suite) for call in calls if call.medium in ("audio", "text")}
    return Report(_owning_up(verdict, outcomes), calls, outcomes, costs)


def _owning_up(verdict: Verdict, outcomes: list[Outcome]) -> Verdict:
    """The verdict, saying what no model judged. Where a gate was owed an answer, that is no pass."""
    errors = [outcome for outcome in outcomes if (outcome.reason or "").startswith(NO_VERDICT)]
    skips = [outcome for outcome in outcomes if outcome.reason == str(NoJudge())]
    unjudged = errors + skips
    reasons = {outcome.check: outcome.reason for outcome in unjudged}
    notes = [
        f"{check} was skipped in {count} call{'s' * (count != 1)}. {reasons[check]}"
        for check, count in Counter(outcome.check for outcome in unjudged).items()
    ]
    verdict = dataclasses.replace(verdict, odds=[*notes, *verdict.odds])
    if verdict.result == "pass" and (owed := next((outcome for outcome in errors if outcome.expected), None)):
        return Verdict("inconclusive", f"{owed.check} could not be judged on {owed.call}.", verdict.gates, notes)
    return verdict


def _with_acceptance(outcomes: list[Outcome], calls: list[Call], suite: Suite) -> list[Outcome]:
    policy, personas = Policy(suite), {call.id: call.persona for call in calls}
    return [policy.with_acceptance(outcome, personas[outcome.call]) for outcome in outcomes]


def _attempts(calls: list[Call]) -> list[Attempt]:
    return [Attempt(call.id, call.persona, call.status) for call in calls]
