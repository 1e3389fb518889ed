"""What every way of reaching an agent looks like to the caller."""

from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypedDict

from offhook.audio.frames import Samples
from offhook.record.events import Event
from offhook.record.tools import ToolUse


class AudioLine(Protocol):
    """A phone line. The caller's clock drives it: one `exchange` every 20 ms.

    `open` and `exchange` raise `Unreachable` when the far end cannot hold a call.
    """

    @property
    def settings(self) -> dict[str, Any]:
        """What is really in use, for the record. Never a secret."""

    @property
    def events(self) -> list[Event]:
        """What has happened on the line so far, timed by the frames exchanged."""

    async def open(self) -> None:
        """Return once the call is answered."""

    async def exchange(self, frame: Samples) -> Samples | None:
        """Send one frame, and return the one that a phone would play meanwhile, or None once the agent has hung up."""

    async def press(self, digit: str) -> None: ...

    async def close(self) -> None:
        """Hang up. Safe to call in any state."""


class Message(TypedDict):
    """Our caller is the `user`."""

    role: Literal["user", "assistant"]
    content: str


@dataclass(frozen=True)
class Written:
    """The agent's next line on a text line."""

    text: str
    hangs_up: bool = False
    tools: list[ToolUse] | None = None  # those that it called before it spoke, or None where we cannot see them
    transfers: bool = False


class TextLine(Protocol):
    @property
    def settings(self) -> dict[str, Any]:
        """What is really in use, for the record. Never a secret."""

    async def reply(self, conversation: list[Message]) -> Written:
        """The agent's answer to the conversation so far; to an empty one, its greeting. May raise `Unreachable`."""
