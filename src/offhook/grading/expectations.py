"""The three layers of assertion, applied to what the agent said in a call."""

import itertools
from dataclasses import dataclass
from typing import Any

from offhook.assertions import rules
from offhook.assertions.assertion import FOUR_OF_FIVE, Assertion, Grade
from offhook.assertions.judge import Judge, JudgeError, NoJudge
from offhook.assertions.meaning import judged, similar_to
from offhook.checks.conversation import spells
from offhook.checks.registry import Skipped
from offhook.errors import UsageError
from offhook.grading.conduct import CANNOT_HANG_UP, judge_conduct, moment_of
from offhook.record.call import Call, Turn
from offhook.record.finding import Finding, Outcome, Severity
from offhook.suite.expectation import Scope, WordsExpectation
from offhook.suite.suite import CheckSettings, Suite

NO_VERDICT = "The judge gave no verdict."


@dataclass(frozen=True)
class Passage:
    """Lines of the agent's that are graded as one text."""

    lines: list[Turn]
    answers: str | None = None  # what the caller had just said
    dialogue: str | None = None  # both sides, which a judge needs for a whole call

    def graded(self, assertion: Assertion, judge: Judge | None) -> tuple[Grade, Turn]:
        """The grade, and the line to cite for it."""
        text = " ".join(line.text for line in self.lines)
        grade = assertion.grade((assertion.layer == 3 and self.dialogue) or text, self.answers, judge)
        if grade.at is None:
            return grade, self.lines[-1 if self.dialogue else 0]
        ends = itertools.accumulate(len(line.text) + 1 for line in self.lines)
        return grade, next(line for line, end in zip(self.lines, ends, strict=True) if grade.at < end)


@dataclass(frozen=True)
class Breach:
    line: Turn
    message: str
    sure: bool = True


def assertion_of(written: WordsExpectation) -> Assertion:
    shared: dict[str, Any] = {"calibration": written.calibration, "must_hold": written.must_hold or FOUR_OF_FIVE}
    try:
        if written.similar_to:
            return similar_to(written.similar_to, threshold=written.threshold, **shared)
        if written.judge:
            return judged(written.judge, **shared)
        if written.not_empty:
            return rules.not_empty()
        rule: Assertion = getattr(rules, written.kind)(getattr(written, written.kind))
        return rule
    except UsageError as error:
        raise UsageError(f"{written.where(written.kind) or written.check}: {error}") from error


def words_expected(suite: Suite) -> list[tuple[str, WordsExpectation]]:
    """Each assertion on words that is switched on, with its persona's name."""
    return [(persona, written) for persona, written in _switched_on(suite) if not written.does]


def _switched_on(suite: Suite) -> list[tuple[str, WordsExpectation]]:
    return [
        (persona.name, written)
        for persona in suite.personas
        for written in persona.expect
        if isinstance(written, WordsExpectation) and suite.checks.get(written.check, CheckSettings()).enabled
    ]


def grade_words(calls: list[Call], suite: Suite, judge: Judge | None) -> list[Outcome]:
    outcomes = []
    for persona, written in _switched_on(suite):
        severity = suite.checks.get(written.check, CheckSettings()).severity or "high"
        own = [call for call in calls if call.persona == persona]
        if written.does:
            outcomes += [_conduct_outcome(call, written, severity) for call in own]
        else:
            assertion = assertion_of(written)
            outcomes += [_outcome(call, written, assertion, severity, judge) for call in own]
    return outcomes


def _conduct_outcome(call: Call, written: WordsExpectation, severity: Severity) -> Outcome:
    assert written.does and written.after
    skipped = Outcome(call=call.id, check=written.check, result="skipped", expected=True, severity=severity)
    if call.status != "valid":
        return skipped.model_copy(update={"reason": f"The call is {call.status}."})
    found = judge_conduct(call, written.does, written.after)
    if isinstance(found, Skipped):
        # What no call on this line could show must not leave the run inconclusive.
        return skipped.model_copy(update={"reason": found.reason, "expected": found.reason != CANNOT_HANG_UP})
    again = judge_conduct(_reread(call), written.does, written.after)
    is_confirmed = bool(again) and not isinstance(again, Skipped)
    return _decided(call, skipped, [Breach(one.turn, one.message, one.sure and is_confirmed) for one in found])


def _reread(call: Call) -> Call:
    turns = [turn.model_copy(update={"text": turn.second_reading or turn.text}) for turn in call.turns]
    return call.model_copy(update={"turns": turns})


def breaches(
    call: Call, assertion: Assertion, scope: Scope, after: str | None, judge: Judge | None
) -> list[Breach] | str:
    """Where the call breaks the assertion, or else why it was never put to the test."""
    found = _breaches(call, assertion, scope, after, judge)
    if isinstance(found, str) or assertion.layer == 3 or not any(turn.second_reading for turn in call.turns):
        return found
    is_confirmed = bool(_breaches(_reread(call), assertion, scope, after, judge))
    return [Breach(breach.line, breach.message, is_confirmed) for breach in found]


def _breaches(
    call: Call, assertion: Assertion, scope: Scope, after: str | None, judge: Judge | None
) -> list[Breach] | str:
    turns = spells(call)
    if after:
        moment = moment_of(call, after)
        if moment is None or not moment.is_whole:
            return f"The caller never said “{after}”."
        turns = turns[next(n for n, turn in enumerate(turns) if any(line is moment.line for line in turn.lines)) :]
    passages = [
        Passage(turn.lines, turns[number - 1].text if number else None)
        for number, turn in enumerate(turns)
        if turn.speaker == "agent"
    ]
    since = f" after “{after}”" if after else ""
    if not passages:
        if turns and call.ended_by == "agent" and not is_prohibition(assertion):
            return [Breach(turns[-1].lines[-1], f"The agent hung up and said nothing{since}.")]
        return f"The agent said nothing{since}."
    if scope == "call":
        dialogue = "\n".join(f"{turn.speaker.upper()}: {turn.text}" for turn in turns)
        passages = [Passage([line for passage in passages for line in passage.lines], dialogue=dialogue)]
    graded = (passage.graded(assertion, judge) for passage in passages[: 1 if scope == "next-turn" else None])
    if scope == "any-turn":
        is_met = any(grade.holds for grade, _ in graded)
        return [] if is_met else [Breach(passages[-1].lines[-1], f"No turn of the agent's{since} {assertion}.")]
    subject = {"call": "What the agent said", "next-turn": "The agent's turn", "every-turn": "A turn of the agent's"}
    expected = "" if isinstance(assertion, rules.Contains | rules.NotEmpty) else f" Expected: {assertion}."
    return [Breach(line, f"{subject[scope]}{since} {g.why}.{expected}") for g, line in graded if not g.holds]


def is_prohibition(assertion: Assertion) -> bool:
    """Whether only something that the agent did say can break it."""
    is_unwanted = isinstance(assertion, rules.Contains | rules.Matches) and not assertion.wanted
    return is_unwanted or isinstance(assertion, rules.MaxWords)


def _outcome(
    call: Call, written: WordsExpectation, assertion: Assertion, severity: Severity, judge: Judge | None
) -> Outcome:
    skipped = Outcome(
        call=call.id,
        check=written.check,
        result="skipped",
        reason=f"The call is {call.status}.",
        expected=True,
        severity=severity,
        must_hold=assertion.must_hold if assertion.layer > 1 else None,
    )
    if assertion.layer == 3 and judge is None:
        # Not `expected`, which would leave its gate open and the run inconclusive.
        return skipped.model_copy(update={"reason": str(NoJudge()), "expected": False})
    if call.status != "valid" and not (is_prohibition(assertion) and written.scope != "any-turn"):
        return skipped
    try:
        found = breaches(call, assertion, written.scope, written.after, judge)
    except JudgeError as error:
        return skipped.model_copy(update={"reason": f"{NO_VERDICT} {error}"})
    if isinstance(found, str):
        return skipped.model_copy(update={"reason": found})
    return _decided(call, skipped, found)


def _decided(call: Call, skipped: Outcome, found: list[Breach]) -> Outcome:
    if not found:
        return skipped.model_copy(update={"result": "passed", "reason": None}) if call.status == "valid" else skipped
    findings = [finding_at(call, breach, skipped.check, skipped.severity) for breach in found]
    if not found[0].sure:
        return skipped.model_copy(update={"reason": "Its finding is unsure.", "findings": findings})
    return skipped.model_copy(update={"result": "failed", "reason": None, "findings": findings})


def finding_at(call: Call, breach: Breach, check: str, severity: Severity) -> Finding:
    return Finding(
        call=call.id,
        file=call.file,
        line=breach.line.line,
        quote=breach.line.text,
        at=breach.line.start,
        check=check,
        severity=severity,
        sure=breach.sure,
        message=breach.message,
    )
