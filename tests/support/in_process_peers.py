"""The agent's end of a LiveKit session and of a WebRTC connection, for the tests that every line shares."""

import asyncio
import contextlib
import importlib.util
import json
import socket
from unittest.mock import AsyncMock, patch

import pytest
from aiohttp import web

from offhook.audio.frames import FRAME_S, RATE, join, resample
from offhook.audio.wire import decode_pcm, encode_pcm
from offhook.lines.carrier import Carrier
from offhook.suite.line import LineSettings
from support.socket_agents import tone


def needs_peers(*modules):
    missing = [module for module in modules if not importlib.util.find_spec(module)]
    return [pytest.mark.slow, pytest.mark.skipif(bool(missing), reason=f"needs {missing}: run `make peers`")]


def on_loopback():
    """aiortc offers every address of the machine but this one."""
    return patch("aioice.ice.get_host_addresses", lambda **_: ["127.0.0.1"])


class Paced:
    async def exchange(self, frame):
        await asyncio.sleep(FRAME_S)
        return await self.line.exchange(frame)

    async def sees_the_hang_up(self):
        return await asyncio.wait_for(self.closed.wait(), 10)


class LiveKitAgent(Paced):
    def __init__(self):
        from livekit.agents import Agent, AgentSession, APIError

        from support.livekit_agent import Model, Voice

        def fails(last):
            raise APIError("no credit", retryable=False)

        self._heard, self.closed = [], asyncio.Event()
        self.session = AgentSession(llm=Model(fails), tts=Voice(), vad=None, turn_handling={"turn_detection": "manual"})
        self.agent = Agent(instructions="")
        self.session.on("close", lambda _: self.closed.set())

    def listen(self):
        push = self.session._activity.push_audio
        self.session._activity.push_audio = lambda frame: (self._heard.append(frame), push(frame))

    async def play(self, seconds):
        from livekit import rtc

        async def audio():
            yield rtc.AudioFrame(encode_pcm(tone(seconds, rate=24000)), 24000, 1, round(seconds * 24000))

        self.speech = self.session.say("A tone.", audio=audio())
        await asyncio.sleep(0.2)

    async def clear(self):
        await self.session.interrupt()

    async def hang_up(self):
        self.session.shutdown(drain=False)

    async def drop(self):
        self.session.generate_reply(user_input="Hello?")

    def heard(self):
        return resample(decode_pcm(b"".join(bytes(frame.data) for frame in self._heard)), self._heard[0].sample_rate)


@contextlib.asynccontextmanager
async def livekit_call():
    from offhook.lines.livekit.audio import LiveKitAudioLine
    from offhook.lines.livekit.session import Session

    peer = LiveKitAgent()
    peer.line = LiveKitAudioLine(Session(lambda: (peer.agent, peer.session), {}), "livekit:a:b")
    try:
        await peer.line.open()
        peer.listen()
        yield peer
    finally:
        await peer.line.close()


class WebRtcAgent(Paced):
    """Pipecat's own connection and audio track, with no pipeline behind them."""

    def __init__(self):
        from pipecat.transports.smallwebrtc.connection import SmallWebRTCConnection
        from pipecat.transports.smallwebrtc.transport import RawAudioTrack

        self.connection, self._track = SmallWebRTCConnection(), RawAudioTrack(RATE)
        self._heard, self.messages, self.closed = [], [], asyncio.Event()
        self.connection.add_event_handler("app-message", lambda _, message: self.messages.append(message))
        self.connection.add_event_handler("closed", lambda _: self.closed.set())

    async def answer(self, request):
        self.offer = await request.json()
        await self.connection.initialize(self.offer["sdp"], self.offer["type"])
        self.connection.replace_audio_track(self._track)
        await self.connection.connect()
        self.listening = asyncio.create_task(self._listen())
        return web.Response(text=json.dumps(self.connection.get_answer()))

    async def _listen(self):
        from aiortc.mediastreams import MediaStreamError

        track = self.connection.audio_input_track()
        with contextlib.suppress(MediaStreamError):
            while frame := await track.recv():
                self._heard.append(frame.to_ndarray()[0, ::2].astype("float32") / 32768)

    async def play(self, seconds):
        self._track.add_audio_bytes(encode_pcm(tone(seconds)))

    async def clear(self):
        self._track._chunk_queue.clear()

    async def hang_up(self):
        await self.connection.disconnect()

    async def drop(self):
        """It falls silent, and the connection ends later with no goodbye, as it does when ICE gives up."""
        self.connection.pc.getTransceivers()[0].sender.transport._send_rtp = AsyncMock()
        for _ in range(200):
            await self.exchange(tone(FRAME_S))
        await self.connection.pc.close()

    def heard(self):
        return resample(join(self._heard), 48000)

    def keys(self):
        return "".join(message["data"]["buttons"][0] for message in self.messages if message["type"] == "dtmf")


@contextlib.asynccontextmanager
async def offer_server(answer):
    app = web.Application()
    app.add_routes([web.post("/api/offer", answer)])
    await (runner := web.AppRunner(app)).setup()
    await web.SockSite(runner, listener := socket.create_server(("127.0.0.1", 0))).start()
    try:
        with on_loopback():
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/api/offer"
    finally:
        await runner.cleanup()


@contextlib.asynccontextmanager
async def webrtc_call(**settings):
    from offhook.lines.webrtc import WebRtcLine

    peer = WebRtcAgent()
    async with offer_server(peer.answer) as url:
        peer.line = WebRtcLine(url, Carrier(LineSettings(**settings)), None)
        try:
            await peer.line.open()
            yield peer
        finally:
            await peer.line.close()
            await peer.connection.disconnect()
