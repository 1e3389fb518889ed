"""What the second reader makes of each call, as outcomes."""

from typing import Literal

from offhook.assertions.judge import Judge, JudgeError
from offhook.assertions.second_reader import read_call
from offhook.gate.policy import GATED_SEVERITIES
from offhook.grading.expectations import NO_VERDICT
from offhook.record.call import Call
from offhook.record.finding import Finding, Outcome, cite
from offhook.suite.expectation import SECOND_READER

SecondReader = Literal["off", "advises", "gates"]


def second_opinion(call: Call, known: list[Finding], judge: Judge, gates: bool) -> Outcome:
    """Its findings are unsure, and so fail nothing, unless it `gates` and they are grave."""
    outcome = Outcome(call=call.id, check=SECOND_READER, result="skipped", expected=gates)
    if call.status != "valid":
        return outcome.model_copy(update={"reason": f"The call is {call.status}."})
    try:
        reading = read_call(call, known, judge)
    except JudgeError as error:
        return outcome.model_copy(update={"reason": f"{NO_VERDICT} {error}"})
    findings = []
    for claim, turn in reading.kept:
        finding = Finding(
            **cite(call, turn).model_dump(),
            check=SECOND_READER,
            severity=claim.severity,
            sure=gates and claim.severity in GATED_SEVERITIES,
            message=f"The model {judge.model} reports ({claim.kind}): {claim.problem}",
            model=judge.model,
            kind=claim.kind,
        )
        findings.append(finding)
    result, reason = "failed" if any(finding.sure for finding in findings) else "passed", None
    if findings and not gates:
        result, reason = "skipped", "Its findings are a model's, and fail nothing."
    elif reading.dropped:
        reason = f"Claims dropped, since their quotes are not on the lines they cite: {reading.dropped}."
    return outcome.model_copy(update={"result": result, "reason": reason, "findings": findings})
