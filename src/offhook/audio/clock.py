"""The 20 ms beat of a call, and how well this machine keeps it."""

import asyncio
from typing import Protocol

from offhook.audio.frames import FRAME_S


class Clock(Protocol):
    async def wait_for_frame(self, number: int) -> float:
        """Return when that frame is due, with how many seconds late we are."""


class RealClock:
    """Frames are due at fixed times from the first, so lateness is made up and never adds up."""

    def __init__(self) -> None:
        self._began: float | None = None

    async def wait_for_frame(self, number: int) -> float:
        now = asyncio.get_running_loop().time
        if self._began is None:
            self._began = now()
        due = self._began + number * FRAME_S
        await asyncio.sleep(max(0.0, due - now()))
        return max(0.0, now() - due)
