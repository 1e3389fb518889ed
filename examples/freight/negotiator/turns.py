"""When the person has finished: phrases in, whole turns out."""

import asyncio
from collections.abc import Callable

HOLD_S = 3.0  # for the figure that a turn stopped short of


class Turns:
    def __init__(self, is_unfinished: Callable[[str], bool]) -> None:
        self._is_unfinished = is_unfinished
        self._phrases: list[str] = []
        self._unread = 0  # phrases begun, and not yet back from the recogniser
        self._changed = asyncio.Event()

    def on_speech(self) -> None:
        self._unread += 1
        self._changed.set()

    def on_phrase(self, text: str) -> None:
        self._unread = max(self._unread - 1, 0)
        self._phrases.append(text)
        self._changed.set()

    async def wait(self, silence_s: float, hold_s: float = HOLD_S) -> str | None:
        """The turn so far, once it seems whole, or None after a silence. It stays until `take`."""
        while True:
            self._changed.clear()
            text = " ".join(self._phrases).strip()
            if self._phrases and not self._unread and not self._is_unfinished(text):
                return text
            try:
                async with asyncio.timeout(None if self._unread else hold_s if self._phrases else silence_s):
                    await self._changed.wait()
            except TimeoutError:
                return text if self._phrases else None

    def take(self) -> bool:
        """False if they have gone on since `wait`: the reply is then stale, and the rest joins this turn."""
        if self._changed.is_set():
            return False
        self._phrases.clear()
        return True
