"""The carrier that we play, against agents on loopback. The test is the clock."""

import asyncio
import base64
import contextlib
import http
import json
import socket

import numpy as np
import pytest
from websockets.asyncio.server import serve

from offhook.audio.frames import silence
from offhook.audio.g711 import encode_mulaw
from offhook.errors import Unreachable
from offhook.grading.pipeline import grade
from offhook.lines.dialects.twilio import Twilio
from offhook.lines.media_socket import MediaSocketLine
from offhook.record.call import Call, Turn
from offhook.suite.suite import Suite


class Agent:
    def __init__(self, connection, start):
        self.connection, self.start = connection, start

    async def send(self, event, **body):
        message = {"event": event, "streamSid": self.start["streamSid"], event: body}
        await self.connection.send(json.dumps(message))
        await self.settle()

    async def play(self, seconds):
        await self.send("media", payload=base64.b64encode(encode_mulaw(silence(seconds) + 0.2)).decode())

    async def settle(self):
        """Return once the line has read everything sent so far."""
        await (await self.connection.ping())

    async def next(self):
        return json.loads(await self.connection.recv())


@contextlib.asynccontextmanager
async def connected(**options):
    connections = asyncio.Queue()

    async def answer(connection):
        connections.put_nowait(connection)
        await connection.wait_closed()

    async with serve(answer, "127.0.0.1", 0, max_queue=None) as server:
        line = MediaSocketLine(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/m?key=sesame", Twilio(), **options)
        await line.open()
        connection = await connections.get()
        assert json.loads(await connection.recv())["event"] == "connected"
        yield line, Agent(connection, json.loads(await connection.recv()))
        await line.close()


async def listen(line, frames):
    return [bool(np.any(await line.exchange(silence()))) for _ in range(frames)]


async def until_hung_up(line):
    async with asyncio.timeout(10):
        while await line.exchange(silence()) is not None:
            await asyncio.sleep(0.02)


async def test_the_messages_are_twilios():
    async with connected(parameters={"clinic": "012"}, headers={"X-Token": "sesame"}) as (line, agent):
        await listen(line, 2)
        await line.press("5")
        await line.close()
        messages = [agent.start, *[await agent.next() for _ in range(4)]]
    assert [m["event"] for m in messages] == ["start", "media", "media", "dtmf", "stop"]
    assert [m["sequenceNumber"] for m in messages] == ["1", "2", "3", "4", "5"]
    assert messages[0]["start"]["customParameters"] == {"clinic": "012"}
    assert messages[0]["start"]["mediaFormat"] == {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1}
    assert (messages[2]["media"]["chunk"], messages[2]["media"]["timestamp"]) == ("2", "20")
    assert base64.b64decode(messages[1]["media"]["payload"]) == b"\xff" * 160
    assert messages[3]["dtmf"] == {"track": "inbound_track", "digit": "5"}
    assert agent.connection.request.headers["X-Token"] == "sesame"
    assert "sesame" not in json.dumps(line.settings)


async def test_audio_plays_at_its_real_pace_and_its_mark_returns_after_it():
    async with connected() as (line, agent):
        await agent.play(0.1)
        await agent.send("mark", name="done")
        assert await listen(line, 7) == [True] * 5 + [False] * 2
        assert [(await agent.next())["event"] for _ in range(8)] == ["media"] * 5 + ["mark", "media", "media"]


async def test_cleared_audio_is_never_heard_and_its_marks_return():
    async with connected() as (line, agent):
        await agent.play(1.0)
        await agent.send("mark", name="cancelled")
        assert await listen(line, 1) == [True]
        await agent.send("clear")
        assert await listen(line, 2) == [False, False]
        assert [await agent.next() for _ in range(2)][1]["mark"] == {"name": "cancelled"}
    assert [(event.kind, event.detail["unheard_s"]) for event in line.events] == [("clear", 0.98)]


async def test_audio_cut_by_a_hang_up_is_never_heard():
    async with connected() as (line, agent):
        await agent.play(30)
        await agent.connection.close()
        await until_hung_up(line)
    assert line.events[-1].kind == "hang-up"
    assert line.events[-1].detail["unheard_s"] > 19


@pytest.mark.parametrize(("last", "outcome"), [(0.02, "failed"), (0.0, "passed")])
async def test_a_paced_agent_is_clipped_only_if_its_last_audio_had_not_died_away(last, outcome):
    async with connected() as (line, agent):
        await agent.play(1.04)
        await agent.send("media", payload=base64.b64encode(encode_mulaw(silence() + last)).decode())
        await listen(line, 50)
        await agent.connection.close()
        while not line.events:
            await asyncio.sleep(0.01)
    said = Turn(speaker="agent", text="Thank you very much.", line=1, start=0, end=1)
    outcomes = grade([Call(id="paced", medium="audio", turns=[said], events=line.events)], Suite())
    assert [each.result for each in outcomes if each.check == "clipped-speech"] == [outcome]


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        ("hello", "not JSON"),
        (b"\x00", "binary frame"),
        ("[]", "no `event`"),
        ('{"event": "media", "media": {"payload": ""}}', "no `streamSid`"),
        ('{"event": "clear", "streamSid": "MZ1"}', "another call's streamSid"),
        ('{"event": "media", "streamSid": "SID", "media": {"payload": "%%"}}', "not base64"),
    ],
)
@pytest.mark.parametrize("then", ["plays", "waits", "closes"])
async def test_a_malformed_frame_is_only_noted_unless_no_audio_ever_comes(frame, cause, then):
    async with connected() as (line, agent):
        for _ in range(2):
            await agent.connection.send(
                frame.replace("SID", agent.start["streamSid"]) if isinstance(frame, str) else frame
            )
        await agent.settle()
        if then == "plays":
            await agent.play(0.1)
            assert sum(await listen(line, 600)) == 5
            (noted,) = line.events
            assert noted.kind == "ignored-message" and cause in noted.detail["name"]
            return
        with pytest.raises(Unreachable, match=f"{cause}.*dialect"):
            if then == "waits":
                await listen(line, 600)
            else:
                await agent.connection.close()
                await until_hung_up(line)


async def test_a_refused_connection_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
    with pytest.raises(Unreachable, match="refused"):
        await MediaSocketLine(f"ws://127.0.0.1:{port}", Twilio()).open()


async def test_a_failed_handshake_is_named():
    def forbid(connection, request):
        return connection.respond(http.HTTPStatus.FORBIDDEN, "")

    async with serve(None, "127.0.0.1", 0, process_request=forbid) as server:
        with pytest.raises(Unreachable, match="HTTP 403"):
            await MediaSocketLine(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", Twilio()).open()
