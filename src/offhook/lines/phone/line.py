"""One real phone call."""

import asyncio
import contextlib
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from offhook.audio.frames import FRAME_S, Samples
from offhook.errors import OffhookError, ProviderError, Unreachable
from offhook.lines.phone.advice import UPGRADE, advice
from offhook.lines.phone.channels import Channels
from offhook.lines.phone.progress import SPARE_S, Progress
from offhook.lines.phone.rest import RING_S, TOO_MANY_AT_ONCE, Dialling, NoAnswer, Refused, TwilioApi
from offhook.lines.phone.stream import Stream
from offhook.lines.phone.switchboard import Extension, Switchboard
from offhook.record.events import CarrierReport, DiallingStopped, Event, Happening, HeldBack, HungUp

_TRIES = 4
_UNANSWERED = {
    "busy": "The number was busy. Try later, or with fewer --jobs.",
    "no-answer": f"Nobody answered within {RING_S} s. Check that the agent takes calls on this number.",
    "failed": "The network could not connect the call. Check that the number is in service.",
}


@dataclass(frozen=True)
class Patience:
    """Seconds."""

    in_queue: float = 120  # on top of Twilio's own estimate
    ringing: float = RING_S + 20
    for_stream: float = 10
    for_lost_call: float = 20
    for_goodbye: float = 3
    for_last_report: float = 2
    between_polls: float = 5
    between_tries: float = 1
    for_sending: float = 3


@dataclass(frozen=True)
class Trunk:
    """What the calls of a run share."""

    api: TwilioApi
    switchboard: Switchboard
    public_url: str
    is_trial: bool = False
    patience: Patience = Patience()
    channels: Channels = field(default_factory=Channels)


class PhoneLine:
    _TARIFF = "twilio"  # its name among the prices

    def __init__(self, trunk: Trunk, to: str, calling_from: str, limit_s: float) -> None:
        self._trunk, self._api, self._patience = trunk, trunk.api, trunk.patience
        self._extension = ours = Extension(trunk.api.account, trunk.public_url, self._take_report, self._listen)
        self._dialling = Dialling(to, calling_from, ours.stream_url, ours.callback_url, math.ceil(limit_s) + SPARE_S)
        self._progress, self._stream = Progress(), Stream()
        self._request: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None
        self._socket: WebSocket | None = None
        self._broken: ProviderError | None = None
        self._news = asyncio.Event()
        self._queue_s = 0.0
        self._is_abandoned = False
        self.events: list[Event] = []

    @property
    def settings(self) -> dict[str, Any]:
        dialling, account = self._dialling, self._api.account
        return {
            "target": f"tel:{dialling.to}",
            "from": dialling.calling_from,
            "carrier": "twilio",
            "api": account.api_url,
        }

    async def open(self) -> None:
        self._trunk.switchboard.expect(self._extension)
        # A request in flight cannot be taken back. It runs to its end, so that `close` learns what to hang up.
        self._request = asyncio.create_task(self._ask_to_dial())
        try:
            await self._await_call(self._request)
            await self._await_stream()
        except ProviderError as error:
            # The next call would fail in the same way, and might ring the number again for nothing.
            if not (self._progress.error_code == str(TOO_MANY_AT_ONCE) and self._holds_back()):
                self._note(DiallingStopped(reason=str(error)))
            raise

    async def exchange(self, frame: Samples) -> Samples | None:
        if self._broken:
            raise self._broken
        if (heard := self._stream.hear()) is None:
            self._note(HungUp())
            return None
        await self._send(self._stream.say(frame))
        return heard

    async def press(self, digit: str) -> None:
        self._stream.press(digit)

    async def close(self) -> None:
        # Shielded, so that a cancelled call is still hung up.
        if not self._closing:
            self._closing = asyncio.create_task(self._close())
            self._closing.add_done_callback(lambda _: self._trunk.channels.release(self._news))
        await asyncio.shield(self._closing)

    async def _ask_to_dial(self) -> None:
        """Asks again only when Twilio has said that it did not dial, and that waiting may help."""
        channels, tries = self._trunk.channels, 0
        while True:
            await self._until(lambda: bool(self._closing) or channels.take(self._news), None)
            if self._closing:
                raise Refused("The call was given up before it was dialled.", None, 0)
            try:
                self._progress.sid, self._queue_s = await self._api.dial(self._dialling)
                return
            except Refused as refusal:
                if refusal.code == TOO_MANY_AT_ONCE and self._holds_back():
                    continue
                if not refusal.may_clear or (tries := tries + 1) == _TRIES:
                    raise
                await self._until(lambda: bool(self._closing), self._patience.between_tries * 2 ** (tries - 1))

    def _holds_back(self) -> bool:
        if is_ours := self._trunk.channels.refused(self._news):
            self._note(HeldBack(reason=f"Fewer calls will be placed at once. {advice(TOO_MANY_AT_ONCE)}"))
        return is_ours

    async def _await_call(self, request: asyncio.Task[None]) -> None:
        try:
            await asyncio.shield(request)
        except NoAnswer as error:
            # If it did dial, its callbacks name the call.
            if not await self._until(lambda: bool(self._progress.sid), self._patience.for_lost_call):
                raise ProviderError(
                    f"{error} The request to dial was not repeated, since Twilio may have taken it: "
                    "look at the call log in its console."
                ) from None

    async def _await_stream(self) -> None:
        progress, patience = self._progress, self._patience
        if not await self._leaves("queued", within_s=self._queue_s + patience.in_queue):
            raise ProviderError("The call never left Twilio's queue. See what else the account is dialling.")
        if not await self._leaves("initiated", "ringing", within_s=patience.ringing):
            raise Unreachable(_UNANSWERED["no-answer"])
        await self._leaves("in-progress", within_s=patience.for_stream)
        if self._stream.sid:
            return
        if progress.error_code == str(TOO_MANY_AT_ONCE):  # our account's limit is no fault of the agent's
            raise ProviderError(advice(TOO_MANY_AT_ONCE))
        if progress.status in _UNANSWERED:
            raise Unreachable(advice(progress.error_code) if progress.error_code else _UNANSWERED[progress.status])
        if progress.status == "canceled":
            raise ProviderError("The call was cancelled at Twilio, and not by offhook. See its console's call log.")
        raise self._broken or ProviderError(f"The call was answered, but no audio came. {self._why_no_stream()}")

    def _why_no_stream(self) -> str:
        if self._trunk.is_trial:
            return f"Twilio blocks media streams on a trial account. {UPGRADE}"
        if self._progress.error_code or self._progress.stream_error:
            said = (self._progress.stream_error or "").replace(self._extension.stream_token, "[token]")
            return advice(self._progress.error_code, self._api.account.without_keys(said))
        return "Run `offhook doctor`, and see the error log in the Twilio console."

    async def _leaves(self, *statuses: str, within_s: float) -> bool:
        """Whether the call got past these statuses in time. Callbacks can be lost, so Twilio is asked as well."""
        progress = self._progress

        def has_left() -> bool:
            has_news = self._stream.sid or self._broken or progress.stream_error is not None
            return bool(has_news) or progress.status not in statuses

        async def poll() -> None:
            while progress.sid:
                await asyncio.sleep(self._patience.between_polls)
                with contextlib.suppress(ProviderError):  # a callback, the next poll or the deadline settles it
                    progress.learn(await self._api.status(progress.sid))
                    self._news.set()

        # Beside the wait, not in it: a slow answer must not keep the greeting waiting.
        polling = asyncio.create_task(poll())
        try:
            return await self._until(has_left, within_s)
        finally:
            polling.cancel()

    async def _until(self, is_so: Callable[[], bool], within_s: float | None) -> bool:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(within_s):
                while not is_so():
                    self._news.clear()
                    await self._news.wait()
        return is_so()

    async def _take_report(self, fields: Mapping[str, str]) -> None:
        self._progress.learn(fields)
        self._news.set()
        if self._is_abandoned:
            await self._hang_up()

    async def _listen(self, socket: WebSocket) -> None:
        self._socket = socket
        try:
            while (message := await socket.receive())["type"] != "websocket.disconnect":
                self._stream.receive(message.get("text") or "")
                self._progress.sid = self._progress.sid or self._stream.call_sid
                self._news.set()
            if not self._stream.has_stopped:
                raise ProviderError("The stream from Twilio broke off before the call ended. Check the tunnel.")
        except ProviderError as error:
            self._broken = error
        finally:
            self._socket = None
            self._news.set()

    async def _send(self, messages: list[str]) -> None:
        try:
            # `_listen` sees the same closing, and knows whether it was a hang-up.
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                async with asyncio.timeout(self._patience.for_sending):
                    for message in messages:
                        if self._socket and not self._stream.has_stopped:
                            await self._socket.send_text(message)
        except TimeoutError:
            self._broken = ProviderError("Twilio stopped taking our audio. Check the network and the tunnel.")

    async def _close(self) -> None:
        progress, stream, switchboard = self._progress, self._stream, self._trunk.switchboard
        switchboard.refuse_stream(self._extension)
        self._news.set()
        if not self._request:
            return
        (failure,) = await asyncio.gather(self._request, return_exceptions=True)
        if stream.sid and not self._broken:
            await self._send(stream.goodbye())
            await self._until(
                lambda: stream.goodbye_was_heard or stream.has_stopped or not self._socket, self._patience.for_goodbye
            )
        if not stream.has_stopped:
            await self._hang_up()
        if self._socket:
            with contextlib.suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # it has gone already
                await asyncio.wait_for(self._socket.close(), self._patience.for_sending)
        if progress.sid:
            await self._await_last_report()
        # A call that Twilio never named may still turn up, and is then hung up at its first callback.
        self._is_abandoned = not progress.sid and not isinstance(failure, Refused)
        if not self._is_abandoned:
            switchboard.forget(self._extension)
        report = CarrierReport(
            carrier=self._TARIFF,
            minutes=progress.billed_minutes(stream.frames * FRAME_S),
            call=progress.sid,
            status=progress.status,
            round_trip_ms=stream.round_trip_ms,
        )
        self._note(report)

    async def _await_last_report(self) -> None:
        await self._until(lambda: self._progress.is_over, self._patience.for_last_report)

    async def _hang_up(self) -> None:
        """Unlike dialling, this is safe to repeat."""
        for attempt in range(_TRIES):
            if not self._progress.sid or self._progress.is_over:
                return
            try:
                await self._api.hang_up(self._progress.sid)
                return
            except OffhookError as error:
                if attempt == _TRIES - 1:
                    reason = f"Twilio did not confirm the hang-up of {self._progress.sid}; check its console. {error}"
                    self._note(DiallingStopped(reason=reason))
                    return
                await asyncio.sleep(self._patience.between_tries)

    def _note(self, happening: Happening) -> None:
        self.events.append(happening.event(self._stream.frames * FRAME_S))
