"""Calls that a test has placed."""

from collections.abc import Callable
from pathlib import Path
from typing import get_args

from offhook.api.expecting import NotTested, expect
from offhook.assertions.assertion import Assertion
from offhook.assertions.judge import Judge
from offhook.checks.registry import Skipped
from offhook.errors import OffhookError, UsageError
from offhook.grading.deed_rules import broken
from offhook.grading.expectations import breaches
from offhook.grading.pipeline import as_reread
from offhook.reading.call import ReadCall
from offhook.reading.reader import reader
from offhook.record.call import Call
from offhook.record.finding import Finding
from offhook.record.folder import one_line
from offhook.reports.report import Report
from offhook.suite.deed_rule import DeedRule
from offhook.suite.expectation import Scope


class Calls:
    """One persona's calls, over and graded. `records` are the valid ones, and `folder` is their run folder."""

    def __init__(self, report: Report, folder: Path, judge: Callable[[], Judge | None]) -> None:
        self._report, self._judge = report, judge
        self.folder = folder
        self.records: list[Call] = [call for call in report.calls if call.status == "valid"]
        self.findings: list[Finding] = report.findings
        self.verdict: str = report.verdict.result

    def expect_pass(self) -> None:
        """The built-in checks and the persona's own `expect` hold, as they must for `offhook run` to exit 0."""
        __tracebackhide__ = True
        if self.verdict == "inconclusive":
            raise self._inconclusive()
        if self.verdict == "fail":
            failing = filter(self._report.fails_the_build, self.findings)
            shown = [self._cite(f.file, f.line, f"{f.check}: {f.message}", f.quote) for f in failing]
            raise AssertionError("\n".join([self._report.verdict.reason, *shown]))

    def expect(self, *assertions: Assertion | DeedRule, after: str | None = None, scope: Scope | None = None) -> None:
        """Assert on the agent's words: in the whole call, or in its next turn `after` the caller's given words.

        A rule on its deeds, such as `offhook.calls("book")`, is always about the whole call.
        """
        __tracebackhide__ = True
        within = scope or ("next-turn" if after else "call")
        if within not in get_args(Scope):
            raise UsageError(f"There is no scope {scope!r}. Choose from: {', '.join(get_args(Scope))}.")
        if within == "next-turn" and not after:
            raise UsageError("next-turn needs `after`: some words of the caller's, such as those of a probe.")
        if not self.records:
            raise self._inconclusive()

        def fault_in(assertion: Assertion | DeedRule, call: Call) -> str | None:
            if isinstance(assertion, DeedRule):
                return self._breach_of(assertion, call)
            found = breaches(call, assertion, within, after, self._judge() if assertion.layer == 3 else None)
            if isinstance(found, Skipped):
                raise NotTested(found.reason)
            if found and assertion.layer < 3 and not breaches(as_reread(call), assertion, within, after, None):
                raise NotTested("Two readings of the audio disagree.")
            return "\n".join(self._cite(call.file, one.turn.line, one.message, one.turn.text) for one in found) or None

        expect(assertions, self.records, fault_in)

    def _breach_of(self, rule: DeedRule, call: Call) -> str | None:
        found = broken(rule, ReadCall(call, reader()))
        if isinstance(found, Skipped):
            raise NotTested(found.reason)
        cited = [(one.message, one.evidence[0][1] if one.evidence else one.turn) for one in found]
        return "\n".join(self._cite(call.file, line.line, message, line.text) for message, line in cited) or None

    def _cite(self, file: str, line: int, message: str, quote: str) -> str:
        return f"  {self.folder / file}:{line}: {one_line(message)}\n  > {one_line(quote)}"

    def _inconclusive(self) -> OffhookError:
        """Not an AssertionError, since the agent is not shown to be at fault."""
        reasons = dict.fromkeys(call.reason for call in self._report.calls if call.reason)
        return OffhookError(" ".join(["Inconclusive.", self._report.verdict.reason, *reasons]))

    def __repr__(self) -> str:
        return f"Calls({self.verdict}, in {self.folder})"
