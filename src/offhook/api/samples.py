"""Outputs of any feature that is built on a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from offhook.api.expecting import expect
from offhook.assertions.assertion import Assertion
from offhook.assertions.judge import Judge
from offhook.errors import UsageError, describe
from offhook.record.folder import one_line
from offhook.suite.deed_rule import DeedRule
from offhook.usercode import load_function


@dataclass(frozen=True)
class Case:
    """One input to a function, and what must be true of its outputs. As data, it can also be exported."""

    name: str
    function: Callable[[Any], Any]
    input: Any
    expect: Sequence[Assertion]
    times: int = 5


@dataclass(frozen=True, repr=False)
class Samples:
    """What a function returned for one input, drawn once and shared by every assertion."""

    outputs: tuple[str, ...]
    context: str | None  # the input, as the judge is shown it
    _judge: Callable[[], Judge | None]

    def expect(self, *assertions: Assertion) -> None:
        """Raise an AssertionError that shows the offending outputs, unless each assertion holds often enough."""
        __tracebackhide__ = True
        if any(isinstance(one, DeedRule) for one in assertions):
            raise UsageError("A rule on tool calls needs a call: samples are text alone.")
        expect(assertions, range(len(self.outputs)), self._fault_in)

    def count(self, assertion: Assertion) -> int:
        """In how many of the outputs it holds."""
        return sum(self._fault_in(assertion, index) is None for index in range(len(self.outputs)))

    def _fault_in(self, assertion: Assertion, index: int) -> str | None:
        output = self.outputs[index].strip()
        grade = assertion.grade(output, self.context, self._judge() if assertion.layer == 3 else None)
        if grade.holds:
            return None
        offending = None if grade.at is None else output.count("\n", 0, grade.at)
        lines = [f"  {'>' if n == offending else ' '} {one_line(line)}" for n, line in enumerate(output.split("\n"))]
        where = "" if offending is None else f", line {offending + 1},"
        return "\n".join([f"  sample {index + 1}{where} {one_line(grade.why)}:", *lines])

    def __repr__(self) -> str:
        return f"Samples({self.outputs!r})"


def load_cases(reference: str) -> list[Case]:
    """From python:module:name, a function that returns them."""
    make = load_function(reference)
    try:
        cases = list(make())
    except Exception as error:
        raise UsageError(f"{reference} should return a list of offhook.Case: {describe(error)}") from error
    if not cases or not all(isinstance(case, Case) for case in cases):
        raise UsageError(f"{reference} should return a list of offhook.Case.")
    if len({case.name for case in cases}) < len(cases):
        raise UsageError(f"{reference}: two cases have the same name.")
    return cases


def context_of(arguments: Sequence[Any]) -> str | None:
    """Only text goes to the judge: another object, such as a client, may show a secret when it is printed."""
    return "\n\n".join(argument for argument in arguments if isinstance(argument, str)) or None
