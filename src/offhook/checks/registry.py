"""How a check is declared, and what it returns."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from offhook.record.call import Call, Turn
from offhook.record.finding import Severity

Needs = Literal["words", "facts", "audio", "line"]


@dataclass(frozen=True)
class Fault:
    turn: Turn
    message: str
    evidence: list[tuple[Call, Turn]] = field(default_factory=list)
    sure: bool = True


@dataclass(frozen=True)
class Skipped:
    """What the check looks for never came up, which is not a pass."""

    reason: str


Result = list[Fault] | Skipped


@dataclass(frozen=True)
class Check:
    id: str
    severity: Severity
    needs: Needs
    across_calls: bool
    rests_on_what_was_said: bool
    function: Callable[..., Any]

    @functools.cached_property
    def takes_business(self) -> bool:
        return "business" in inspect.signature(self.function).parameters

    @functools.cached_property
    def options(self) -> dict[str, inspect.Parameter]:
        parameters = inspect.signature(self.function, eval_str=True).parameters
        return {name: p for name, p in parameters.items() if p.kind is inspect.Parameter.KEYWORD_ONLY}


CHECKS: dict[str, Check] = {}

Function = TypeVar("Function", bound=Callable[..., Any])


def check(
    id: str,
    *,
    severity: Severity,
    needs: Needs = "words",
    across_calls: bool = False,
    rests_on_what_was_said: bool = False,
) -> Callable[[Function], Function]:
    """Declare a check. Its keyword-only arguments are its options.

    It takes a `Call` and returns a `Result`; with `across_calls`, it takes them all and returns a `Result` for each.
    A second argument named `business` is given the suite's business facts.

    A finding that `rests_on_what_was_said` stands even in a void call. One that rests on what the agent did not say
    may be our own failure to hear.
    """

    def register(function: Function) -> Function:
        CHECKS[id] = Check(id, severity, needs, across_calls, rests_on_what_was_said, function)
        return function

    return register
