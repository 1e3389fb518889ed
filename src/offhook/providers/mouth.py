"""What every speech synthesiser looks like to a call."""

from typing import Any, Protocol

from offhook.audio.frames import Samples


class Mouth(Protocol):
    """One voice."""

    @property
    def settings(self) -> dict[str, Any]:
        """What is really in use, for the record."""

    async def speak(self, text: str) -> Samples:
        """Telephone audio for a sentence or two, with no silence before or after it."""
