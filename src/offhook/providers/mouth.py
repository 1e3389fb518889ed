"""What every speech synthesiser looks like to a call."""

from collections import Counter
from typing import Any, Protocol

from offhook.audio.frames import Samples


class Mouth(Protocol):
    """One voice."""

    @property
    def settings(self) -> dict[str, Any]:
        """What is really in use, for the record."""

    async def speak(self, text: str) -> Samples:
        """Telephone audio for a sentence or two, with no silence before or after it."""


class CountingMouth:
    """One call's use of a shared voice. What is asked for is counted, whether or not it is ever played."""

    def __init__(self, mouth: Mouth, usage: Counter[str]) -> None:
        self._mouth, self._usage = mouth, usage

    @property
    def settings(self) -> dict[str, Any]:
        return self._mouth.settings

    async def speak(self, text: str) -> Samples:
        self._usage["characters"] += len(text)
        return await self._mouth.speak(text)
