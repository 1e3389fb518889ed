"""Assertions on the agent's words, conduct and deeds, each as a check."""

import functools
import itertools
from dataclasses import dataclass
from typing import Any

from offhook.assertions import rules
from offhook.assertions.assertion import FOUR_OF_FIVE, Assertion, Grade
from offhook.assertions.judge import Judge, JudgeError, NoJudge
from offhook.assertions.meaning import judged, similar_to
from offhook.checks.registry import Check, Fault, Result, Skipped
from offhook.errors import UsageError
from offhook.grading.conduct import CANNOT_HANG_UP, judge_conduct, moment_of
from offhook.grading.deed_rules import broken
from offhook.reading.call import ReadCall
from offhook.reading.reader import reader
from offhook.record.call import Call, Turn
from offhook.suite.deed_rule import DeedRule
from offhook.suite.expectation import Expectation, Scope, WordsExpectation
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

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


class NotOwed(Skipped):
    """What no call of this run could show, which must not leave the run inconclusive."""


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
    return [
        (persona.name if persona else "", written)
        for persona in suite.personas or (None,)
        for written in switched_on(persona, suite)
        if isinstance(written, WordsExpectation) and not written.does
    ]


def switched_on(persona: Persona | None, suite: Suite) -> list[WordsExpectation | DeedRule]:
    off = {id for id, settings in suite.checks.items() if not settings.enabled}
    return [one for one in suite.expected_of(persona) if not isinstance(one, Expectation) and one.check not in off]


def as_check(written: WordsExpectation | DeedRule, judge: Judge | None) -> tuple[Check, float | None]:
    """The check, and the share of calls in which it must hold, if not all."""
    if isinstance(written, DeedRule):
        is_a_ban = bool(written.never_calls)
        return Check(written.check, "high", "words", False, is_a_ban, functools.partial(broken, written)), None
    if written.does:
        return Check(written.check, "high", "words", False, False, functools.partial(_conduct, written)), None
    assertion = assertion_of(written)
    on_what_was_said = is_prohibition(assertion) and written.scope != "any-turn"
    function = functools.partial(_words, written, assertion, judge)
    must_hold = assertion.must_hold if assertion.layer > 1 else None
    return Check(written.check, "high", "words", False, on_what_was_said, function), must_hold


def _conduct(written: WordsExpectation, call: ReadCall) -> Result:
    assert written.does and written.after
    found = judge_conduct(call.record, written.does, written.after)
    return NotOwed(CANNOT_HANG_UP) if found == Skipped(CANNOT_HANG_UP) else found


def _words(written: WordsExpectation, assertion: Assertion, judge: Judge | None, call: Call) -> Result:
    if assertion.layer == 3 and judge is None:
        return NotOwed(str(NoJudge()))
    try:
        return breaches(call, assertion, written.scope, written.after, judge)
    except JudgeError as error:
        return Skipped(f"{NO_VERDICT} {error}")


def breaches(call: Call, assertion: Assertion, scope: Scope, after: str | None, judge: Judge | None) -> Result:
    """Where the call breaks the assertion, or else why it was never put to the test."""
    turns = ReadCall(call, reader()).spells
    if after:
        moment = moment_of(call, after)
        if moment is None or not moment.is_whole:
            return Skipped(f"The caller never said “{after}”.")
        turns = turns[next(n for n, turn in enumerate(turns) if any(line is moment.line for line in turn.lines)) :]
    passages = [
        Passage(turn.lines, turns[number - 1].text if number else None)
        for number, turn in enumerate(turns)
        if turn.speaker == "agent"
    ]
    since = f" after “{after}”" if after else ""
    if not passages:
        if turns and call.ended_by == "agent" and not is_prohibition(assertion):
            return [Fault(turns[-1].lines[-1], f"The agent hung up and said nothing{since}.")]
        return Skipped(f"The agent said nothing{since}.")
    if scope == "call":
        dialogue = "\n".join(f"{turn.speaker.upper()}: {turn.text}" for turn in turns)
        passages = [Passage([line for passage in passages for line in passage.lines], dialogue=dialogue)]
    graded = (passage.graded(assertion, judge) for passage in passages[: 1 if scope == "next-turn" else None])
    if scope == "any-turn":
        is_met = any(grade.holds for grade, _ in graded)
        return [] if is_met else [Fault(passages[-1].lines[-1], f"No turn of the agent's{since} {assertion}.")]
    subject = {"call": "What the agent said", "next-turn": "The agent's turn", "every-turn": "A turn of the agent's"}
    expected = "" if isinstance(assertion, rules.Contains | rules.NotEmpty) else f" Expected: {assertion}."
    return [Fault(line, f"{subject[scope]}{since} {g.why}.{expected}") for g, line in graded if not g.holds]


def is_prohibition(assertion: Assertion) -> bool:
    """Whether only something that the agent did say can break it."""
    is_unwanted = isinstance(assertion, rules.Contains | rules.Matches) and not assertion.wanted
    return is_unwanted or isinstance(assertion, rules.MaxWords)
