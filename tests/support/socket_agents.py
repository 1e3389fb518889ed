"""The agent's end of a media socket in each dialect, written apart from the dialects that it tests."""

import asyncio
import base64
import contextlib
import json
import re

import numpy as np
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from offhook.audio.frames import RATE, join, resample, silence
from offhook.audio.g711 import decode_mulaw, encode_mulaw
from offhook.audio.wire import decode_pcm, encode_pcm
from offhook.lines.carrier import socket_lines
from offhook.suite.line import LineSettings

DIALECTS = ["twilio", "telnyx", "plivo", "exotel", "pipecat"]


def tone(seconds, hertz=440, rate=RATE):
    return np.float32(0.2 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate))


def pitch(samples, rate=RATE):
    return round(np.argmax(np.abs(np.fft.rfft(samples))) * rate / len(samples))


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def pipecat_audio(data, rate, channels=1):
    audio = b"\x1a" + _varint(len(data)) + data + b"\x20" + _varint(rate) + b"\x28" + _varint(channels)
    return b"\x12" + _varint(len(audio)) + audio


class SocketAgent:
    """The test is the clock: `exchange` waits for nothing."""

    def __init__(self, dialect, line, connection):
        self.dialect, self.line, self.connection = dialect, line, connection
        self.messages = []
        self._arrived = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        with contextlib.suppress(ConnectionClosed):
            async for message in self.connection:
                self.messages.append(json.loads(message) if isinstance(message, str) else message)
                self._arrived.set()

    def of(self, event):
        return [message for message in self.messages if isinstance(message, dict) and message["event"] == event]

    async def started(self):
        while not (self.of("start") or (self.dialect == "pipecat" and self.messages)):
            self._arrived.clear()
            await self._arrived.wait()

    async def send(self, message):
        if isinstance(message, dict):
            (start,) = self.of("start")
            ids = {key: start[key] for key in ("streamSid", "streamId", "stream_sid") if key in start}
            message = json.dumps({**ids, **message})
        await self.connection.send(message)
        await (await self.connection.ping())  # by now the line has read it

    async def exchange(self, frame):
        await asyncio.sleep(0)
        return await self.line.exchange(frame)

    async def listen(self, frames):
        return join([await self.exchange(silence()) for _ in range(frames)])

    async def play(self, seconds):
        if self.dialect == "pipecat":
            return await self.send(pipecat_audio(encode_pcm(tone(seconds, rate=24000)), 24000))
        encode = encode_pcm if self.dialect == "exotel" else encode_mulaw
        media = {"payload": base64.b64encode(encode(tone(seconds))).decode()}
        if self.dialect == "plivo":
            media.update(contentType="audio/x-mulaw", sampleRate=8000)
        return await self.send({"event": "playAudio" if self.dialect == "plivo" else "media", "media": media})

    async def clear(self):
        own = {"pipecat": b"\x2a\x00", "plivo": {"event": "clearAudio"}}
        await self.send(own.get(self.dialect, {"event": "clear"}))

    async def hang_up(self):
        await self.connection.close()

    async def drop(self):
        self.connection.transport.abort()

    async def sees_the_hang_up(self):
        await asyncio.wait_for(self._reading, 10)
        return self.connection.close_code == 1000

    def heard(self):
        if self.dialect == "pipecat":
            # The audio lies between two headers of three bytes, and five bytes for the rate and the channels.
            return resample(decode_pcm(b"".join(m[6:-5] for m in self.messages if m[:1] == b"\x12")), 16000)
        audio = b"".join(base64.b64decode(message["media"]["payload"]) for message in self.of("media"))
        return decode_pcm(audio) if self.dialect == "exotel" else decode_mulaw(audio)

    def keys(self):
        if self.dialect == "pipecat":
            return b"".join(re.findall(rb'"buttons": \["(.)"\]', b"".join(self.messages))).decode()
        return "".join(message["dtmf"]["digit"] for message in self.of("dtmf"))


@contextlib.asynccontextmanager
async def socket_server():
    """Its address, and a queue of its connections."""
    connections = asyncio.Queue()

    async def answer(connection):
        connections.put_nowait(connection)
        await connection.wait_closed()

    async with serve(answer, "127.0.0.1", 0, max_queue=None) as server:
        yield f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", connections


@contextlib.asynccontextmanager
async def answered(dialect, line, connections):
    await line.open()
    try:
        agent = SocketAgent(dialect, line, await connections.get())
        await agent.started()
        yield agent
    finally:
        await line.close()


@contextlib.asynccontextmanager
async def socket_call(dialect, path="/", **settings):
    async with socket_server() as (url, connections):
        line = socket_lines(url + path, LineSettings(dialect=dialect, **settings))()
        async with answered(dialect, line, connections) as agent:
            yield agent
