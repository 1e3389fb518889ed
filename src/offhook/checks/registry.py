"""How a check is declared, and what it returns."""

import functools
import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, get_args

from offhook.record.call import Call, Turn
from offhook.record.finding import SEVERITIES, Severity

Needs = Literal["words", "facts", "audio", "line"]


@dataclass(frozen=True)
class Fault:
    """What went wrong, and the line that shows it. One that is not `sure` is shown, and fails no build.

    `heard` is the one name or number that it rests on, if any. A second reading must find the same one.
    A `doubtful` one rests on a reading that may be wrong. It is unsure, unless a language model confirms it.
    """

    turn: Turn
    message: str
    evidence: list[tuple[Call, Turn]] = field(default_factory=list)
    sure: bool = True
    heard: str = ""
    doubtful: bool = False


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
    def sections(self) -> list[str]:
        """Those of the suite that it takes."""
        taken = inspect.signature(self.function).parameters.keys() - self.options.keys()
        return [name for name in ("business", "tools") if name in taken]

    @functools.cached_property
    def takes_reading(self) -> bool:
        first = next(iter(inspect.signature(self.function).parameters.values()), None)
        return first is not None and "ReadCall" in str(first.annotation)

    @functools.cached_property
    def options(self) -> dict[str, inspect.Parameter]:
        parameters = inspect.signature(self.function, eval_str=True).parameters
        return {name: p for name, p in parameters.items() if p.kind is inspect.Parameter.KEYWORD_ONLY}


CHECKS: dict[str, Check] = {}  # the built-in ones alone: a user's own belong to the suite that names them

_DECLARED = "offhook_check"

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
    If its first argument is annotated `ReadCall`, it is given each call with its turns read.
    A further argument named `business` or `tools` is given that section of the suite.

    A finding that `rests_on_what_was_said` stands even in a void call. One that rests on what the agent did not say
    may be our own failure to hear.
    """
    if not isinstance(id, str) or not re.fullmatch(r"\w[\w-]*", id):
        raise ValueError('a check needs an id of letters, digits and hyphens, as in @check("no-upsell", ...)')
    for value, allowed in ((severity, SEVERITIES), (needs, get_args(Needs))):
        if value not in allowed:
            raise ValueError(f"{id}: {value!r} is not one of {', '.join(allowed)}")

    def register(function: Function) -> Function:
        declared = Check(id, severity, needs, across_calls, rests_on_what_was_said, function)
        vars(function)[_DECLARED] = declared
        if function.__module__.startswith(f"{__package__}."):
            CHECKS[id] = declared
        return function

    return register


def declared_by(function: object) -> Check | None:
    return getattr(function, _DECLARED, None)
