"""The 20 ms beat of a call, and how well this machine keeps it."""

import asyncio
import itertools
import math
import time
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


class Beat:
    """One timer for hundreds of calls, where a timer each would be a quarter of the work of holding them.

    The calls are dealt into a few groups whose frames fall due at different times, so that no burst is long. A call is
    woken for several frames at a time, since waking and writing cost more than the frames do.
    """

    BUNCH = 4
    _GROUPS = 4
    _TICK_S = BUNCH * FRAME_S / _GROUPS

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._began = time.monotonic()
        self._waiting: dict[int, list[asyncio.Future[None]]] = {}
        self._due = self._woken_at = 0.0
        self._groups = itertools.cycle(range(self._GROUPS))

    def clock(self) -> Clock:
        return _OnTheBeat(self)

    @property
    def late_s(self) -> float:
        """How late the latest call was woken, or nothing if none has been for a second."""
        return max(0.0, self._woken_at - self._due) if time.monotonic() - self._woken_at < 1 else 0.0

    def first_tick(self) -> int:
        bunches = math.ceil((time.monotonic() - self._began) / (self.BUNCH * FRAME_S))
        return bunches * self._GROUPS + next(self._groups)

    async def wait_for(self, first_tick: int, bunches: int) -> float:
        tick = first_tick + bunches * self._GROUPS
        due = self._began + tick * self._TICK_S
        if tick not in self._waiting:
            self._waiting[tick] = []
            self._loop.call_later(due - time.monotonic(), self._strike, tick)
        self._waiting[tick].append(struck := self._loop.create_future())
        await struck
        self._due, self._woken_at = due, time.monotonic()
        return max(0.0, self._woken_at - due)

    def _strike(self, tick: int) -> None:
        for struck in self._waiting.pop(tick):
            if not struck.cancelled():
                struck.set_result(None)


class _OnTheBeat:
    def __init__(self, beat: Beat) -> None:
        self._beat = beat
        self._first_tick: int | None = None
        self._late_s = 0.0

    async def wait_for_frame(self, number: int) -> float:
        if self._first_tick is None:
            self._first_tick = self._beat.first_tick()
        if number % Beat.BUNCH == 0:
            self._late_s = await self._beat.wait_for(self._first_tick, number // Beat.BUNCH)
        return self._late_s
