"""The default gate: no sure finding of `high` or worse, and every persona's own expectations met."""

from dataclasses import dataclass
from typing import Literal

from offhook.record.call import Status
from offhook.record.finding import Outcome

EXIT_STATUS = {"pass": 0, "fail": 1, "inconclusive": 3}


@dataclass(frozen=True)
class Attempt:
    """As much of a call as a gate may see."""

    id: str
    persona: str | None
    status: Status


@dataclass(frozen=True)
class Verdict:
    result: Literal["pass", "fail", "inconclusive"]
    reason: str


def fails_the_build(outcome: Outcome) -> bool:
    return any(f.sure and (outcome.expected or f.severity in ("critical", "high")) for f in outcome.findings)


def decide(attempts: list[Attempt], outcomes: list[Outcome], personas: list[str]) -> Verdict:
    """`personas` are those that were meant to call."""
    if failed := list(dict.fromkeys(outcome.check for outcome in outcomes if fails_the_build(outcome))):
        return Verdict("fail", f"The agent failed {', '.join(failed)}.")
    valid = {attempt.id: attempt.persona for attempt in attempts if attempt.status == "valid"}
    if not valid:
        return Verdict("inconclusive", "No call was valid.")
    if missing := [persona for persona in personas if persona not in valid.values()]:
        return Verdict("inconclusive", f"No valid call for {', '.join(missing)}.")
    expected = [outcome for outcome in outcomes if outcome.expected and outcome.call in valid]
    met = {(valid[outcome.call], outcome.check) for outcome in expected if outcome.result == "passed"}
    for outcome in expected:
        if (valid[outcome.call], outcome.check) not in met:
            never = f"{valid[outcome.call]} expects {outcome.check}, which no call could judge."
            return Verdict("inconclusive", f"{never} {outcome.reason}")
    return Verdict("pass", f"No sure finding of high or worse in {len(valid)} valid call{'s' * (len(valid) > 1)}.")
