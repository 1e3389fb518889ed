"""What every way of reaching an agent looks like to the caller."""

from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypedDict, runtime_checkable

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
    is_cut: bool = False  # the caller talked over it, and `text` is what was heard


class TextLine(Protocol):
    @property
    def settings(self) -> dict[str, Any]:
        """What is really in use, for the record. Never a secret."""

    async def reply(self, conversation: list[Message]) -> Written:
        """The agent's answer to the conversation so far; to an empty one, its greeting. May raise `Unreachable`."""


@runtime_checkable
class HeldTextLine(TextLine, Protocol):
    """A text line that is held open as a call is, so that it has keys, events and an end."""

    @property
    def events(self) -> list[Event]: ...

    async def press(self, keys: str) -> Written:
        """In place of `reply`, when the caller's last turn was these keys."""

    async def close(self) -> None:
        """Hang up. Safe to call in any state."""


@runtime_checkable
class Interruptible(Protocol):
    """A text line that can tell the agent that it was talked over."""

    def interrupt_after(self, seconds: float) -> None:
        """Cut the agent's next line short, if it would take longer than this to say."""


@runtime_checkable
class EitherLine(AudioLine, Protocol):
    """An audio line whose agent may turn out to take text."""

    async def in_writing(self) -> HeldTextLine | None:
        """Before `open`: the line that the call goes on over, if so. May raise `Unreachable`."""
