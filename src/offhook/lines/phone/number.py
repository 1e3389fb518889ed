"""One of our Twilio numbers, borrowed for a run so that its calls come to us."""

import asyncio
import contextlib
import dataclasses
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Mapping
from urllib.parse import parse_qs, urlencode, urlsplit

from offhook.errors import OffhookError, ProviderError, UsageError
from offhook.lines.phone.line import Trunk
from offhook.lines.phone.rest import REJECT, Routing
from offhook.lines.phone.switchboard import VOICE_PATH, Doorbell

_TRIES = 4
_log = logging.getLogger("offhook")


class Number:
    """An incoming call tells only its two numbers, so one persona at a time waits on each of ours."""

    def __init__(self, trunk: Trunk, number: str, agent: str, own: Routing) -> None:
        self._trunk, self.number, self.agent, self.own = trunk, number, agent, own
        key = secrets.token_urlsafe(24)
        # The address keeps the number's own routing, so that the next run can restore it if this one is killed.
        was = urlencode({"url": own.url, "method": own.method})
        self.doorbell = Doorbell(trunk.api.account, key, f"{trunk.public_url}{VOICE_PATH}/{key}?{was}", self._ring)
        self._turn = asyncio.Lock()
        self._pick_up: Callable[[str], str] | None = None
        self._answers: dict[str, str] = {}  # by call, since Twilio may ask about one twice
        self._closed_until = 0.0
        self.stranger: str | None = None  # the last number refused during this wait
        self.given_up: str | None = None  # why no further persona should wait here

    @contextlib.asynccontextmanager
    async def waiting(self, pick_up: Callable[[str], str], late_s: float) -> AsyncIterator[None]:
        """`pick_up` takes the id of the agent's next call, and gives its TwiML."""
        clock = asyncio.get_running_loop().time
        async with self._turn:
            if self.given_up:
                raise ProviderError(f"The agent was not told to dial, after an earlier failure. {self.given_up}")
            await asyncio.sleep(self._closed_until - clock())
            if (await self._trunk.api.routing(self.number)).url != self.doorbell.url:
                raise ProviderError(f"The voice URL of {self.number} was changed during the run. Is another run on it?")
            self._pick_up, self.stranger = pick_up, None
            try:
                yield
            finally:
                if self._pick_up is not None:  # its call may yet come, and must not reach the next persona
                    self._pick_up, self._closed_until = None, clock() + late_s

    def _ring(self, fields: Mapping[str, str]) -> str:
        sid, caller = fields.get("CallSid", ""), fields.get("From", "")
        if sid not in self._answers:
            self._answers[sid] = REJECT
            if caller != self.agent:
                self.stranger = caller
            elif sid and self._pick_up and fields.get("To") == self.number:
                self._answers[sid], self._pick_up = self._pick_up(sid), None
        return self._answers[sid]


@contextlib.asynccontextmanager
async def borrowed(trunk: Trunk, number: str, agent: str) -> AsyncIterator[Number]:
    api, switchboard = trunk.api, trunk.switchboard
    ours = Number(trunk, number, agent, _own_routing(await api.routing(number)))
    if number in switchboard.doorbells:
        raise UsageError(f"Another run is answering on {number}. Wait for it, or give the personas other numbers.")
    switchboard.doorbells[number] = ours.doorbell
    # A request in flight cannot be taken back, so it runs to its end before it is undone.
    pointing = asyncio.create_task(api.route(dataclasses.replace(ours.own, url=ours.doorbell.url, method="POST")))

    async def give_back() -> None:
        await asyncio.gather(pointing, return_exceptions=True)
        await _restore(trunk, ours)
        del switchboard.doorbells[number]

    try:
        await asyncio.shield(pointing)
        yield ours
    finally:
        giving_back = asyncio.create_task(give_back())
        try:
            await asyncio.shield(giving_back)
        finally:
            await giving_back  # even once cancelled, or the process could end first


def _own_routing(found: Routing) -> Routing:
    parts = urlsplit(found.url)
    was = parse_qs(parts.query, keep_blank_values=True)
    if parts.path.rpartition("/")[0].endswith(VOICE_PATH) and was.keys() == {"url", "method"}:
        return dataclasses.replace(found, url=was["url"][0], method=was["method"][0])
    return found


async def _restore(trunk: Trunk, ours: Number) -> None:
    """Its failure is told and not raised, which would lose the report on calls that are paid for."""
    for attempt in range(_TRIES):
        try:
            if (await trunk.api.routing(ours.number)).url == ours.doorbell.url:  # else someone has set it since
                await trunk.api.route(ours.own)
            return
        except OffhookError as error:
            if attempt == _TRIES - 1:
                _log.error(
                    "The voice URL of %s may still point at offhook. The next run that answers on it restores it; "
                    "or set it in the Twilio console, where the old one is after `?url=`. %s",
                    ours.number,
                    error,
                )
                return
            await asyncio.sleep(trunk.patience.between_tries)
