"""What every recogniser looks like to a call: audio in, timed events out.

Times are positions in the audio, in seconds. Ears report; only the floor decides when a turn is over.
"""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any, Protocol

from offhook.audio.frames import Samples


@dataclass(frozen=True)
class SpeechStarted:
    at: float


@dataclass(frozen=True)
class SpeechStopped:
    """The speech has paused. Exactly one `Phrase` follows each of these."""

    at: float


@dataclass(frozen=True)
class Phrase:
    """The words of one stretch of speech: empty when the recogniser made nothing of it.

    It may reach back over earlier phrases, and then replaces them: gather phrases with `add_phrase`.
    """

    text: str
    start: float
    end: float


@dataclass(frozen=True)
class TurnOver:
    """A recogniser's own hint that the speaker has finished."""

    at: float


@dataclass(frozen=True)
class Resumed:
    """Takes back a `TurnOver`."""

    at: float


@dataclass(frozen=True)
class Failed:
    error: Exception


EarEvent = SpeechStarted | SpeechStopped | Phrase | TurnOver | Resumed | Failed


def add_phrase(phrases: list[Phrase], phrase: Phrase) -> None:
    while phrase.text and phrases and phrases[-1].start >= phrase.start:
        phrases.pop()
    phrases.append(phrase)


class Ears(Protocol):
    """One call's recogniser."""

    @property
    def settings(self) -> dict[str, Any]:
        """What is really in use, for the record."""

    def hear(self, frame: Samples) -> None:
        """Take the next audio, without blocking."""

    def finish(self) -> None:
        """No more audio will come. `events` ends once all of it has been read."""

    def events(self) -> AsyncIterator[EarEvent]: ...
