"""What the checks make of a call."""

from typing import Literal, get_args

from offhook.record.call import Call, Stored, Turn

Severity = Literal["critical", "high", "medium", "low"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)  # worst first


class Citation(Stored):
    call: str
    file: str
    line: int
    quote: str
    at: float | None = None


def cite(call: Call, turn: Turn) -> Citation:
    return Citation(call=call.id, file=call.file, line=turn.line, quote=turn.text, at=turn.start)


class Finding(Citation):
    check: str
    severity: Severity
    sure: bool = True  # an unsure finding is shown, and not counted by the gate
    accepted: str | None = None  # the reason, when the suite accepts this fault
    message: str
    evidence: list[Citation] = []
    model: str | None = None  # the second reader's, on a finding of its own
    kind: str | None = None  # and how it classed the fault
    confirmed_by: str | None = None  # the model that confirmed a finding which rested on a doubtful reading


class Outcome(Stored):
    """How one check came out on one call."""

    call: str
    check: str
    result: Literal["passed", "failed", "skipped"]
    reason: str | None = None
    expected: bool = False  # the persona names this check in its `expect`
    severity: Severity = "low"  # the check's, as the suite has set it
    must_hold: float | None = None  # the share of a persona's calls that must pass, if not all
    findings: list[Finding] = []
