"""One real phone call that the agent places."""

import asyncio
import contextlib
from typing import Any

from offhook.errors import ProviderError, Unreachable
from offhook.lines.phone.line import PhoneLine, Trunk
from offhook.lines.phone.number import Number
from offhook.lines.phone.rest import stream_twiml
from offhook.lines.summons import NotAsked, Summons
from offhook.record.events import DiallingStopped, NoCarrierLimit, TriggerFailed


class AnsweringPhoneLine(PhoneLine):
    _TARIFF = "twilio-inbound"

    def __init__(self, trunk: Trunk, number: Number, summons: Summons, limit_s: float) -> None:
        super().__init__(trunk, number.agent, number.number, limit_s)
        self._number, self._summons = number, summons

    @property
    def settings(self) -> dict[str, Any]:
        settings = super().settings
        settings["answered_on"] = settings.pop("from")
        return settings

    async def open(self) -> None:
        number, summons = self._number, self._summons
        try:
            async with number.waiting(self._pick_up, summons.within_s):
                try:
                    await summons.wait(number.number, self._what_to_check)
                except NotAsked as failure:
                    number.given_up = str(failure)
                    raise
            await self._await_audio()
        except (ProviderError, NotAsked) as error:
            self._note(DiallingStopped(reason=str(error)))
            raise

    def _pick_up(self, sid: str) -> str:
        self._progress.learn({"CallSid": sid, "CallStatus": "in-progress"})
        self._trunk.switchboard.expect(self._extension)
        self._request = asyncio.create_task(self._limit_time())
        self._summons.arrived.set()
        return stream_twiml(self._dialling)

    async def _await_audio(self) -> None:
        await self._leaves("in-progress", within_s=self._patience.for_stream)
        if self._stream.sid:
            return
        if self._progress.is_over and self._progress.stream_error is None and not self._trunk.is_trial:
            raise Unreachable(
                "The agent's call came, but ended before any audio. See the agent's log, and Twilio's error log."
            )
        raise self._broken or ProviderError(f"The agent's call came, but no audio did. {self._why_no_stream()}")

    async def _limit_time(self) -> None:
        """TwiML cannot say it, and Twilio takes it only for a call that is under way."""
        await self._until(lambda: bool(self._stream.sid or self._closing), self._patience.for_stream)
        if self._stream.sid and self._progress.sid:
            try:
                await self._api.limit_time(self._progress.sid, self._dialling.limit_s)
            except ProviderError as error:  # our own limit holds, and the call ends with its stream
                self._note(NoCarrierLimit(reason=str(error)))

    async def _await_last_report(self) -> None:
        """The number's status callback is left as its owner set it, so Twilio is asked."""
        assert self._progress.sid
        with contextlib.suppress(ProviderError):  # our own count of the minutes stands in
            self._progress.learn(await self._api.status(self._progress.sid))

    async def _close(self) -> None:
        await super()._close()
        if failure := await self._summons.close():
            self._note(TriggerFailed(reason=failure))

    def _what_to_check(self) -> str:
        number = self._number
        if number.stranger is not None:
            # The rest of a stranger's number is not ours to keep.
            return (
                f"A call from a number that ends in {number.stranger[-4:]!r} was refused: "
                f"if that was the agent, give its number to --to in place of {number.agent}."
            )
        return f"Check that the trigger passes on {number.number}, the agent's log, and Twilio's call and error logs."
