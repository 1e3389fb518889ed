"""Asserting over several samples, the cheapest layer first."""

import unittest
from collections.abc import Callable, Sequence
from typing import TypeVar

from offhook.assertions.assertion import Assertion
from offhook.assertions.judge import JudgeError, NoJudge
from offhook.errors import UsageError
from offhook.gate.rules import Share
from offhook.suite.deed_rule import DeedRule

Sample = TypeVar("Sample")
Rule = TypeVar("Rule", bound=Assertion | DeedRule)


class NotTested(Exception):
    """What the assertion is about never came up in this sample."""


def expect(
    assertions: Sequence[Rule], samples: Sequence[Sample], fault_in: Callable[[Rule, Sample], str | None]
) -> None:
    """`fault_in` shows how a sample breaks an assertion. Once a layer fails, no dearer layer is paid for."""
    __tracebackhide__ = True
    if not assertions or not all(isinstance(assertion, Assertion | DeedRule) for assertion in assertions):
        raise UsageError("expect takes one or more assertions, such as offhook.contains('refund').")
    for layer in sorted({assertion.layer for assertion in assertions}):
        try:
            failures = [_failure(one, samples, fault_in) for one in assertions if one.layer == layer]
        except NoJudge as error:
            raise unittest.SkipTest(str(error)) from None  # pytest reports it as a skip too
        except JudgeError as error:
            raise JudgeError(f"The judge gave no verdict. {error}") from None
        if any(failures):
            raise AssertionError("\n".join(filter(None, failures)))


def _failure(assertion: Rule, samples: Sequence[Sample], fault_in: Callable[[Rule, Sample], str | None]) -> str | None:
    faults, untested = [], []
    for sample in samples:
        try:
            faults.append(fault_in(assertion, sample))
        except NotTested as reason:
            untested.append(str(reason))
    heading = f"Layer {assertion.layer}: {assertion}"
    if not faults:
        return f"{heading}: never put to the test. {untested[0]}"
    shown = [fault for fault in faults if fault]
    passed = len(faults) - len(shown)
    if Share(assertion.must_hold).decide(passed, len(shown)) == "pass":
        return None
    needed = "all" if assertion.must_hold == 1 else f"{assertion.must_hold:.0%}"
    return "\n".join([f"{heading}: held in {passed} of {len(faults)}, and must hold in {needed}.", *shown])
