"""What a media-socket line needs of a carrier's protocol."""

from dataclasses import dataclass
from typing import Any, Protocol

from offhook.audio.frames import Samples

Wire = str | bytes


@dataclass(frozen=True)
class Parties:
    """Who the agent is told is calling whom. The defaults are numbers reserved for fiction."""

    caller: str = "+12025550100"
    called: str = "+12025550199"


@dataclass(frozen=True)
class Play:
    samples: Samples


@dataclass(frozen=True)
class Mark:
    name: str


@dataclass(frozen=True)
class Clear:
    pass


@dataclass(frozen=True)
class Ignored:
    """A well-formed message that the carrier would do nothing with."""

    name: str


@dataclass(frozen=True)
class FunctionReport:
    """An RTVI message about one of the agent's function calls."""

    message: dict[str, Any]


@dataclass(frozen=True)
class Words:
    """What the agent says that it has just spoken."""

    text: str


Command = Play | Mark | Clear | Ignored | FunctionReport | Words


class MalformedMessage(ValueError):
    """Says what is wrong, in words that follow "The agent sent"."""


class Dialect(Protocol):
    """One call's messages, as the carrier writes and reads them."""

    name: str
    call_id: str  # may be set before `opening`, to the one that a webhook was told

    def opening(self, parameters: dict[str, str]) -> list[Wire]: ...

    def audio(self, frame: Samples) -> list[Wire]: ...

    def keypress(self, digit: str) -> list[Wire]: ...

    def mark_reached(self, name: str) -> list[Wire]: ...

    def cleared(self, marks: list[str]) -> list[Wire]:
        """The answer to a `Clear`, which cancelled these marks."""

    def closing(self) -> list[Wire]: ...

    def read(self, message: Wire) -> Command: ...
