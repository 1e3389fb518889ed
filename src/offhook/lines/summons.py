"""Telling the agent to dial, and waiting for its call."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from offhook.errors import Unreachable

_LAST_WORD_WITHIN_S = 3


class NotAsked(Unreachable):
    """The trigger failed. It is not run again, since the agent may have acted on it all the same."""


class Summons:
    """For one call. `ask` takes the address to dial, and may last as long as the call does."""

    def __init__(self, ask: Callable[[str], Coroutine[Any, Any, None]], within_s: float) -> None:
        self._ask, self.within_s = ask, within_s
        self._asking: asyncio.Task[None] | None = None
        self.arrived = asyncio.Event()

    async def wait(self, address: str, what_to_check: Callable[[], str]) -> None:
        """Returns once `arrived` is set."""
        assert not self._asking
        self._asking = asking = asyncio.create_task(self._ask(address))
        arriving = asyncio.create_task(self.arrived.wait())
        try:
            async with asyncio.timeout(self.within_s):
                await asyncio.wait([asking, arriving], return_when=asyncio.FIRST_COMPLETED)
                if not self.arrived.is_set():
                    asking.result()
                    await arriving
        except TimeoutError:
            if not self.arrived.is_set():
                trigger = "succeeded" if asking.done() else "had not finished"
                raise Unreachable(
                    f"The agent did not call within {self.within_s:g} s. The suite's trigger {trigger}. "
                    f"{what_to_check()} If it needs longer, raise `line: trigger: within_s:`."
                ) from None
        finally:
            arriving.cancel()

    async def close(self) -> str | None:
        """Ends the trigger. Returns its failure, if the call came in spite of one."""
        asking, self._asking = self._asking, None
        if not asking:
            return None
        if self.arrived.is_set():
            await asyncio.wait([asking], timeout=_LAST_WORD_WITHIN_S)
        asking.cancel()
        (failure,) = await asyncio.gather(asking, return_exceptions=True)
        return str(failure) if self.arrived.is_set() and isinstance(failure, Exception) else None
