"""The kinds of line, and which of them a target names."""

import contextlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from offhook.errors import UsageError
from offhook.lines.line import AudioLine, TextLine
from offhook.providers.deadlines import cores
from offhook.registries import Extra
from offhook.runner.orders import Order
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

Dial = Callable[[Order], AudioLine | TextLine]
Dialler = contextlib.AbstractAsyncContextManager[Dial]  # entering it starts whatever the target needs
CALLS_A_CORE = 4  # docs/benchmarks.md has the figure behind this


@dataclass(frozen=True)
class Target:
    lines: Dialler
    jobs: int = 1  # the most calls at once, unless the user says: a phone may have one line, and a function one state
    is_spoken: bool = True
    is_phone: bool = False  # its calls cost money, so the suite's budget and limit on calls hold


@dataclass(frozen=True)
class Asked:
    """What a line is opened for."""

    to: str
    suite: Suite
    faults: list[str]


Opener = Callable[[Asked], Dialler]


@dataclass(frozen=True)
class Kind:
    written: str
    pattern: str
    when: Callable[[str, Suite], bool] | None
    medium: Literal["audio", "text"]
    extra: Extra | None
    calls_a_core: int
    is_phone: bool
    takes_faults: bool
    is_tried: bool
    open: Opener

    def target(self, lines: Dialler) -> Target:
        return Target(lines, cores() * self.calls_a_core or 1, self.medium == "audio", self.is_phone)


KINDS: dict[str, Kind] = {}


def line(
    written: str,
    pattern: str,
    *,
    medium: Literal["audio", "text"],
    when: Callable[[str, Suite], bool] | None = None,
    extra: Extra | None = None,
    calls_a_core: int = 0,
    is_phone: bool = False,
    takes_faults: bool = False,
    is_tried: bool = False,
) -> Callable[[Opener], Opener]:
    """Register a kind of line, for the targets that begin with `pattern`. `written` shows a user such a target.

    Of the kinds that share a pattern, one whose `when` holds for the target and the suite goes before one with none.
    With no `calls_a_core`, calls are placed one at a time unless the user says otherwise.
    `doctor` opens a line that `is_tried`, and hangs up at once.

    The function is called once its `extra` is known to be there, so it does the heavy imports. It refuses wrong
    settings at once, and starts nothing until what it returns is entered.
    """

    def register(opener: Opener) -> Opener:
        KINDS[written] = Kind(
            written, pattern, when, medium, extra, calls_a_core, is_phone, takes_faults, is_tried, opener
        )
        return opener

    return register


def kind_of(to: str, suite: Suite) -> Kind:
    if re.match(r"[\w+]+://", to):
        _require_host(to)
    for kind in sorted(KINDS.values(), key=lambda kind: kind.when is None):
        if re.match(kind.pattern, to) and (kind.when is None or kind.when(to, suite)):
            return kind
    raise UsageError(f"Cannot dial {to!r}. Give --to one of: {', '.join(sorted(KINDS))}.")


def find_target(to: str, suite: Suite, faults: list[str]) -> Target:
    kind = kind_of(to, suite)
    if faults and not kind.takes_faults:
        raise UsageError("--fault switches on a fault in the sample clinic, so it needs --to clinic or clinic:text.")
    if kind.extra:
        kind.extra.require(f"Calling {kind.written}")
    return kind.target(kind.open(Asked(to, suite, faults)))


def by_persona(line_for: Callable[[Persona | None], AudioLine | TextLine], suite: Suite) -> Dialler:
    """For lines that need nothing started, and do no I/O when they are made."""
    personas = {persona.name: persona for persona in suite.personas}
    for persona in suite.personas:
        line_for(persona)  # so that a mistake is found before the first call
    return contextlib.nullcontext(lambda order: line_for(personas.get(order.persona)))


def _require_host(url: str) -> None:
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname, parts.port
    except ValueError as error:
        raise UsageError(f"--to is not a valid address: {error}.") from error
    if not host:
        raise UsageError("--to names no host.")
