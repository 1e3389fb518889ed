"""One SIP call."""

import asyncio
import contextlib
from typing import Any

import baresip
from baresip import Event as StackEvent

from offhook.audio.frames import FRAME_S, Samples
from offhook.audio.shaping import audible_seconds
from offhook.errors import Unreachable
from offhook.lines.sip.destination import Destination
from offhook.lines.sip.media import Media
from offhook.lines.sip.refusals import LIKELY_CAUSE, explain
from offhook.record.events import EarlyMedia, Event, Happening, Held, HungUp, Resumed, Transfer, UnconfirmedAudio

AUDIO_WITHIN_S = 10
_SURELY_DUE_S = 2  # a call that is hung up sooner may have had no audio to lose
_BETWEEN_KEYS_S = 0.1
_CANCEL_ANSWERED_WITHIN_S = 0.5  # the stack must still be there to acknowledge the 487 that follows a CANCEL
_LAST_KEYS_WITHIN_S = 3


class SipLine:
    def __init__(self, phone: baresip.UserAgent, destination: Destination) -> None:
        self._phone, self._destination = phone, destination
        self._call: baresip.Call | None = None
        self._media: Media | None = None
        self._frames = 0
        self._closed_with: str | None = None
        self._redirected_to: str | None = None
        self._has_rung = self._is_answered = self._is_transferred = self._is_over = False
        self._has_audio = self._is_heard = False  # RTP has come from the far end; ours has reached it
        self._pressing: asyncio.Task[None] | None = None
        self.events: list[Event] = []

    @property
    def settings(self) -> dict[str, Any]:
        return {**self._destination.settings, "call_id": self._call and self._call.call_id}

    async def open(self) -> None:
        # From before the dialling, since a quick refusal can arrive ahead of the call's own object.
        early: list[baresip.StackEvent] = []
        self._phone.on(early.append)
        try:
            self._call = call = await self._phone.dial(str(self._destination.address), self._destination.headers)
        except baresip.BaresipError as error:
            raise self._unreachable(explain(str(error))) from error
        finally:
            self._phone.off(early.append)
        self._media = Media(call.audio)
        for event in early:
            if event.call == call.handle:
                self._on_event(event)
        call.on(self._on_event)
        call.on_rtcp(self._on_report)
        await self._wait_for_answer(self._media)

    async def exchange(self, frame: Samples) -> Samples | None:
        assert self._media
        if self._pressing and self._pressing.done():
            self._pressing.result()
        if self._closed_with is None and not self._is_transferred:
            self._media.send(frame)
            self._media.collect()
            self._require_audio(AUDIO_WITHIN_S)
        elif not self._media.has_unheard:
            self._end()
            return None
        self._frames += 1
        return self._media.next_frame()

    async def press(self, digit: str) -> None:
        # A key is held for 100 ms, and the frames must not wait for it.
        self._pressing = asyncio.create_task(self._press(digit, self._pressing))

    async def close(self) -> None:
        call, media, self._media = self._call, self._media, None
        if not call or not media:
            return
        if self._pressing:
            await asyncio.wait([self._pressing], timeout=_LAST_KEYS_WITHIN_S)
            self._pressing.cancel()
        if self._frames:
            await asyncio.sleep(media.unsent_s)
            if not self._is_heard:
                self._note(UnconfirmedAudio())
        call.off(self._on_event)
        with contextlib.suppress(baresip.StaleHandleError):  # it has already hung up
            await call.hangup()
            if not self._is_answered:
                await asyncio.sleep(_CANCEL_ANSWERED_WITHIN_S)

    async def _wait_for_answer(self, media: Media) -> None:
        clock, ring_s, early_s = asyncio.get_running_loop().time, self._destination.ring_s, 0.0
        give_up_at = clock() + ring_s
        while not self._is_answered or self._redirected_to:
            if self._redirected_to:
                raise self._unreachable(f"it redirects the call to {self._redirected_to}; give that address to --to")
            if self._closed_with is not None:
                raise self._unreachable(explain(self._closed_with))
            if clock() > give_up_at:
                raise self._unreachable(
                    f"it rang for {ring_s:g} s with no answer" if self._has_rung else explain("timed out")
                )
            # Ringing tones and announcements come before the answer, and are not the agent's greeting.
            media.collect()
            early_s += audible_seconds(media.discard())
            await asyncio.sleep(FRAME_S / 2)
        if early_s:
            self._note(EarlyMedia(audible_s=round(early_s, 2)))

    def _on_event(self, event: baresip.StackEvent) -> None:
        match event.event:
            case StackEvent.CALL_RINGING | StackEvent.CALL_PROGRESS:
                self._has_rung = True
            case StackEvent.CALL_REDIRECT:
                self._redirected_to = (event.text or "another address").split(",", 1)[-1]
            case StackEvent.CALL_ESTABLISHED:
                self._is_answered = True
            case StackEvent.CALL_RTPESTAB:
                self._has_audio = True
            case StackEvent.CALL_HOLD:
                self._note(Held())
            case StackEvent.CALL_RESUME:
                self._note(Resumed())
            case StackEvent.CALL_TRANSFER:
                self._is_transferred = True
                self._note(Transfer(to=event.text))
            case StackEvent.CALL_CLOSED:
                self._closed_with = event.text or ""

    def _on_report(self, report: baresip.CallStats) -> None:
        """The far end can measure these only on packets that reach it."""
        self._is_heard |= report.rtt_ms > 0 or report.tx_jitter_ms > 0

    def _end(self) -> None:
        if self._is_transferred or self._is_over:
            return
        self._require_audio(_SURELY_DUE_S)
        if "rtp" in (self._closed_with or "").lower():
            raise Unreachable(f"The agent's audio stopped arriving, with no hang-up. {LIKELY_CAUSE}")
        self._is_over = True
        self._note(HungUp())

    def _require_audio(self, within_s: float) -> None:
        is_on_hold = self._call is not None and self._call.remote_on_hold
        if not self._has_audio and not is_on_hold and self._frames * FRAME_S >= within_s:
            raise Unreachable(f"The call was answered, but no audio came from the agent. {LIKELY_CAUSE}")

    async def _press(self, digit: str, earlier: asyncio.Task[None] | None) -> None:
        assert self._call
        if earlier:
            await earlier
        with contextlib.suppress(baresip.StaleHandleError):  # `exchange` reports the hang-up
            await self._call.send_dtmf(digit)
        await asyncio.sleep(_BETWEEN_KEYS_S)

    def _unreachable(self, why: str) -> Unreachable:
        return Unreachable(f"Cannot reach {self._destination.address}: {why}.")

    def _note(self, happening: Happening) -> None:
        self.events.append(happening.event(self._frames * FRAME_S))
