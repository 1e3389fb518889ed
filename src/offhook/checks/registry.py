"""How a check is declared, and what it returns."""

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
    function: Callable[..., Any]

    @property
    def options(self) -> dict[str, inspect.Parameter]:
        parameters = inspect.signature(self.function, eval_str=True).parameters
        return {name: p for name, p in parameters.items() if p.kind is inspect.Parameter.KEYWORD_ONLY}


CHECKS: dict[str, Check] = {}

Function = TypeVar("Function", bound=Callable[..., Any])


def check(
    id: str, *, severity: Severity, needs: Needs = "words", across_calls: bool = False
) -> Callable[[Function], Function]:
    """Declare a check. Its keyword-only arguments are its options.

    It takes a `Call` and returns a `Result`; with `across_calls`, it takes them all and returns a `Result` for each.
    """

    def register(function: Function) -> Function:
        CHECKS[id] = Check(id, severity, needs, across_calls, function)
        return function

    return register
