"""What the checks make of a call."""

from typing import Literal, get_args

from offhook.record.call import Stored

Severity = Literal["critical", "high", "medium", "low"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)  # worst first


class Citation(Stored):
    call: str
    file: str
    line: int
    quote: str
    at: float | None = None


class Finding(Citation):
    check: str
    severity: Severity
    sure: bool = True  # an unsure finding is shown, and not counted by the gate
    message: str
    evidence: list[Citation] = []


class Outcome(Stored):
    """How one check came out on one call."""

    call: str
    check: str
    result: Literal["passed", "failed", "skipped"]
    reason: str | None = None
    expected: bool = False  # the persona names this check in its `expect`
    findings: list[Finding] = []
