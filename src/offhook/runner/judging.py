"""From records to a report, for our own calls or anyone's."""

from offhook.billing import cost_of
from offhook.checks.grading import grade
from offhook.gate.policy import Policy
from offhook.gate.verdict import Attempt, Gate, decide, tally
from offhook.record.call import Call
from offhook.record.finding import Outcome
from offhook.reports.report import Report
from offhook.suite.suite import Suite


def outcomes_of(calls: list[Call], suite: Suite) -> list[Outcome]:
    policy, personas = Policy(suite), {call.id: call.persona for call in calls}
    return [policy.with_acceptance(outcome, personas[outcome.call]) for outcome in grade(calls, suite)]


def gates_of(calls: list[Call], outcomes: list[Outcome], suite: Suite) -> list[Gate]:
    return tally(_attempts(calls), outcomes, Policy(suite))


def report_on(calls: list[Call], outcomes: list[Outcome], suite: Suite, personas: list[str]) -> Report:
    """`personas` are those that were meant to call."""
    costs = {call.id: cost_of(call, suite) for call in calls if call.medium in ("audio", "text")}
    return Report(decide(_attempts(calls), outcomes, personas, Policy(suite)), calls, outcomes, costs)


def _attempts(calls: list[Call]) -> list[Attempt]:
    return [Attempt(call.id, call.persona, call.status) for call in calls]
