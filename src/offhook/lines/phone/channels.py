"""How many calls the Twilio account will hold at once, learnt from its refusals."""

import asyncio


class Channels:
    """A call is known by the event that wakes it."""

    def __init__(self) -> None:
        self.most: int | None = None
        self._held: set[asyncio.Event] = set()
        self._waiting: set[asyncio.Event] = set()

    def take(self, call: asyncio.Event) -> bool:
        """If there is no room, the call is woken when there may be."""
        if call in self._held or self.most is None or len(self._held) < self.most:
            self._held.add(call)
            return True
        self._waiting.add(call)
        return False

    def release(self, call: asyncio.Event) -> None:
        self._held.discard(call)
        while self._waiting:
            self._waiting.pop().set()

    def refused(self, call: asyncio.Event) -> bool:
        """Twilio had no room for this one. True if other calls of ours are up, so that waiting will make some."""
        self._held.discard(call)
        if self._held:
            self.most = min(len(self._held), self.most or len(self._held))
        self.release(call)
        return bool(self._held)
