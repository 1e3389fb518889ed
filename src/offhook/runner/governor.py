"""How many calls to hold at once: as many as leave each of them a good caller."""

import asyncio
import time
from collections.abc import Callable

from offhook.providers.deadlines import model_pool

# Each is well short of what makes a call void, so that we back off before any is.
_SLIPS_S, _OVERDUE_S = 0.1, 1.0
_CALM_SLIP_S, _CALM_OVERDUE_S = 0.04, 0.25
_GROWS_AFTER_S = 6.0  # about one turn, so that the last call added has shown its weight
_RECOVERS_AFTER_S = 30.0
_LOOKS_EVERY_S = 0.05
_BETWEEN_DIALS_S = 0.207  # no multiple of a frame, so that the calls' frames do not all fall due together


class Governor:
    """It only holds back the next dial: a call under way is never cut off. It reads no clock."""

    def __init__(self, first: int, most: int) -> None:
        self.limit, self.most = min(first, most), most
        self._grows_at = _GROWS_AFTER_S

    def observe(self, now: float, live: int, slip_s: float, overdue_s: float) -> None:
        """`slip_s` is how late the audio clock is, and `overdue_s` how late the speech models are."""
        if live and (slip_s > _SLIPS_S or overdue_s > _OVERDUE_S):
            self.limit, self._grows_at = max(1, min(self.limit, live - 1)), now + _RECOVERS_AFTER_S
        elif live < self.limit or slip_s > _CALM_SLIP_S or overdue_s > _CALM_OVERDUE_S:
            self._grows_at = max(self._grows_at, now + _GROWS_AFTER_S)
        elif now >= self._grows_at:
            # By a quarter, so that a large machine is not all day getting there.
            self.limit, self._grows_at = min(self.limit + 1 + self.limit // 4, self.most), now + _GROWS_AFTER_S


class Pacing:
    """A governor on the running loop."""

    def __init__(self, governor: Governor, live: Callable[[], int], note: Callable[[str], None]) -> None:
        self._governor, self._live, self._note = governor, live, note
        self._dials_at = 0.0

    async def watch(self) -> None:
        began, governor, has_said = time.monotonic(), self._governor, False
        model_pool().overdue_s()  # warming up was no call's work
        while True:
            due, before = time.monotonic() + _LOOKS_EVERY_S, governor.limit
            await asyncio.sleep(_LOOKS_EVERY_S)
            now = time.monotonic()
            governor.observe(now - began, self._live(), now - due, model_pool().overdue_s())
            if governor.limit < before and not has_said:
                has_said = True
                self._note(f"This machine is straining with {self._live()} calls at once, so fewer will be placed.")

    async def room(self, stop: asyncio.Event) -> None:
        """Return when one more call may be dialled, which must then be done at once."""
        while not stop.is_set() and (self._live() >= self._governor.limit or time.monotonic() < self._dials_at):
            await asyncio.sleep(max(self._dials_at - time.monotonic(), 0) or _LOOKS_EVERY_S)
        self._dials_at = time.monotonic() + _BETWEEN_DIALS_S
