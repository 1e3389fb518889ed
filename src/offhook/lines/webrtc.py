"""A line to Pipecat's small WebRTC transport, on which we play the browser."""

import asyncio
import contextlib
import json
from fractions import Fraction
from typing import Any

import av
import httpx
import numpy as np
from aiortc import MediaStreamTrack, RTCConfiguration, RTCIceServer, RTCPeerConnection, RTCSessionDescription
from aiortc.mediastreams import MediaStreamError

from offhook.addresses import without_secrets
from offhook.audio.frames import FRAME, FRAME_S, RATE, Samples, as_pcm
from offhook.audio.wire import Resampler
from offhook.errors import Unreachable, describe
from offhook.lines import rtvi
from offhook.lines.carrier import Carrier
from offhook.lines.dialects.dialect import MalformedMessage
from offhook.lines.dialects.messages import read_json
from offhook.lines.http import http_client
from offhook.lines.playout import Playout
from offhook.record.events import Event, HungUp, IgnoredMessage

ANSWER_WITHIN_S = 15
_DROPPED_AFTER_S = 3  # of no packets before the connection ends: a bot that hangs up says so at once
_MOST_SILENCE_QUEUED = 3 * FRAME
_SILENT = 0.001


class _Microphone(MediaStreamTrack):
    kind = "audio"

    def __init__(self) -> None:
        super().__init__()
        self._frames: asyncio.Queue[av.AudioFrame] = asyncio.Queue()
        self._sent = 0

    def send(self, samples: Samples) -> None:
        frame = av.AudioFrame.from_ndarray(as_pcm(samples).reshape(1, -1), format="s16", layout="mono")
        frame.sample_rate, frame.pts, frame.time_base = RATE, self._sent, Fraction(1, RATE)
        self._sent += len(samples)
        self._frames.put_nowait(frame)

    async def recv(self) -> av.AudioFrame:
        return await self._frames.get()


class WebRtcLine:
    def __init__(self, url: str, carrier: Carrier, stun: str | None) -> None:
        self._url, self._parameters, self._headers, self._stun = url, carrier.parameters, carrier.headers, stun
        self._microphone, self._playout, self._calls = _Microphone(), Playout(), rtvi.FunctionCalls()
        self._peer: RTCPeerConnection | None = None
        self._receiving: asyncio.Task[None] | None = None
        self._failure: Unreachable | None = None
        self._frames = self._last_packet = 0
        self._has_left = self._is_over = False
        self._events: list[Event] = []

    @property
    def settings(self) -> dict[str, Any]:
        names = {"parameters": sorted(self._parameters), "headers": sorted(self._headers)}
        return {"target": without_secrets(self._url), "dialect": "webrtc", "stun": self._stun, **names}

    @property
    def events(self) -> list[Event]:
        return sorted([*self._calls.events, *self._events], key=lambda event: event.at or 0)

    async def open(self) -> None:
        # With no list of its own, aiortc would ask Google's STUN server.
        peer = self._peer = RTCPeerConnection(RTCConfiguration([RTCIceServer(self._stun)] if self._stun else []))
        audio = peer.addTransceiver(self._microphone, "sendrecv")
        for _ in ("camera", "screen"):  # Pipecat finds each by its place
            peer.addTransceiver("video", "inactive")
        self._channel, opened = peer.createDataChannel("chat"), asyncio.Event()
        self._channel.on("open", opened.set)
        self._channel.on("message", self._read)
        await peer.setLocalDescription(await peer.createOffer())
        answer = await self._offer(peer.localDescription.sdp)
        try:
            await peer.setRemoteDescription(RTCSessionDescription(answer, "answer"))
        except Exception as error:
            raise Unreachable(f"The bot's answer to the offer cannot be used: {describe(error)}") from error
        if not audio.receiver.track:
            raise Unreachable("The bot's answer to the offer has no audio for the caller.")
        self._receiving = asyncio.create_task(self._receive(audio.receiver.track))
        try:
            await asyncio.wait_for(opened.wait(), ANSWER_WITHIN_S)
        except TimeoutError as error:
            raise Unreachable(
                f"The bot answered the offer, but no WebRTC connection came up within {ANSWER_WITHIN_S} s. UDP must "
                "pass both ways, which a container's mapped port does not give. Across NAT, set `line: stun:`."
            ) from error
        for message in rtvi.opening(self._parameters):
            self._send(message)

    async def exchange(self, frame: Samples) -> Samples | None:
        assert self._receiving
        if self._failure:
            raise self._failure
        if self._receiving.done():
            self._receiving.result()
        has_ended = self._has_left or self._receiving.done() or self._channel.readyState == "closed"
        if has_ended and not self._playout.queued and not self._is_over:
            is_dropped = not self._has_left and (self._frames - self._last_packet) * FRAME_S > _DROPPED_AFTER_S
            self._events.append(HungUp(dropped=is_dropped).event(self._frames * FRAME_S))
            self._is_over = True
        if self._is_over:
            return None
        self._microphone.send(frame)
        self._frames += 1
        return self._playout.next_frame()[0]

    async def press(self, digit: str) -> None:
        self._send(rtvi.keypress(digit))

    async def close(self) -> None:
        if self._receiving:
            self._receiving.cancel()
        if self._peer:
            self._microphone.send(np.zeros(FRAME, np.float32))  # the sender stops only between frames
            await self._peer.close()

    async def _offer(self, sdp: str) -> str:
        shown = without_secrets(self._url)
        offer = {"sdp": sdp, "type": "offer", **({"request_data": self._parameters} if self._parameters else {})}
        try:
            async with await http_client(within_s=ANSWER_WITHIN_S) as client:
                reply = await client.post(self._url, json=offer, headers=self._headers)
        except httpx.HTTPError as error:
            raise Unreachable(f"Cannot reach {shown} ({describe(error)}). Check that the bot is running.") from error
        if not reply.is_success:
            is_refused = reply.status_code in (401, 403)
            hint = "set its token under `line: headers:`" if is_refused else "check the path, and the bot's log"
            raise Unreachable(f"{shown} answered the offer with HTTP {reply.status_code}; {hint}.")
        try:
            return str(reply.json()["sdp"])
        except (ValueError, LookupError, TypeError) as error:
            raise Unreachable(f"{shown} answered the offer with no `sdp`, so it is no WebRTC bot.") from error

    async def _receive(self, track: MediaStreamTrack) -> None:
        resampler = None
        with contextlib.suppress(MediaStreamError):  # the connection has ended
            while isinstance(frame := await track.recv(), av.AudioFrame):
                resampler, self._last_packet = resampler or Resampler(frame.sample_rate, RATE), self._frames
                mono = frame.to_ndarray().reshape(frame.samples, -1).mean(axis=1, dtype=np.float32) / 32768
                samples = resampler.convert(np.asarray(mono, np.float32))
                # The bot sends silence too, so a delay would last for good, and be counted against each reply.
                if self._playout.queued < _MOST_SILENCE_QUEUED or np.abs(samples).max(initial=0) > _SILENT:
                    self._playout.add_audio(samples)

    def _read(self, text: str | bytes) -> None:
        try:
            match message := read_json(text, "RTVI"):
                case {"type": "signalling", "message": {"type": "peerLeft"}}:
                    self._has_left = True
                case _ if rtvi.is_about_a_function(message):
                    self._calls.read(message, self._frames * FRAME_S)
        except MalformedMessage as error:
            if all(event.kind != IgnoredMessage.kind for event in self._events):
                self._events.append(IgnoredMessage(name=str(error)).event(self._frames * FRAME_S))
        except Unreachable as error:
            self._failure = error

    def _send(self, message: dict[str, Any]) -> None:
        if self._channel.readyState == "open":
            self._channel.send(json.dumps(message))
