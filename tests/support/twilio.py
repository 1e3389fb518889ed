"""A stand-in for Twilio on loopback. It takes the real SDK's requests, and signs with the real SDK."""

import asyncio
import base64
import contextlib
import itertools
import json
import socket
import uuid
from collections import deque
from dataclasses import dataclass, field
from urllib.parse import parse_qs
from xml.etree import ElementTree

import httpx
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from twilio.request_validator import RequestValidator
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from offhook.audio.clock import RealClock
from offhook.audio.g711 import decode_mulaw, encode_mulaw
from offhook.lines.phone.serving import serving

SID, TOKEN = "AC" + "5" * 32, "stand-in-auth-token-0123456789ab"
AGENT, OURS, SECOND = "+15551230100", "+15551230199", "+15551230198"
THIRD, USUAL_URL = "+15551230197", "https://clinic.example.com/voice?a=1&b=%20"
_LIVE = ("queued", "initiated", "ringing", "in-progress")
SILENCE = b"\xff" * 160


def sign(url, fields=None, token=TOKEN):
    return {"X-Twilio-Signature": RequestValidator(token).compute_signature(url, fields or {})}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as unused:
        return unused.getsockname()[1]


async def eventually(is_so):
    async with asyncio.timeout(120):  # only so that a broken test ends
        while not is_so():
            await asyncio.sleep(0.005)


def error(status, code, message="No."):
    return JSONResponse({"code": code, "message": message, "more_info": "", "status": status}, status)


@dataclass
class PlacedCall:
    form: dict
    sid: str = field(default_factory=lambda: f"CA{uuid.uuid4().hex}")
    status: str = "queued"
    duration: int = 61
    hung_up: asyncio.Event = field(default_factory=asyncio.Event)
    unplayed: deque = field(default_factory=deque)  # frames, and the names of marks
    played: bytes = b""
    socket: object = None
    time_limit: str | None = None  # one that was set during the call
    sequence: object = field(default_factory=itertools.count)

    @property
    def twiml(self):
        return ElementTree.fromstring(self.form["Twiml"][0])

    @property
    def stream_url(self):
        return self.twiml.find("Connect/Stream").get("url")

    @property
    def callback_url(self):
        return self.form["StatusCallback"][0]

    @property
    def is_rejected(self):
        return [verb.tag for verb in self.twiml] == ["Reject"]

    async def report(self, status=None, *, is_late=False, **more):
        if status and not is_late:
            self.status = status
        if "StatusCallback" not in self.form:  # an incoming call's reports go where its number says
            return None
        fields = {"AccountSid": SID, "CallSid": self.sid, "CallerName": "", **more}
        if status:
            fields |= {"CallStatus": status, "SequenceNumber": str(next(self.sequence))}
        if status == "completed":
            fields["CallDuration"] = str(self.duration)
        async with httpx.AsyncClient(trust_env=False, verify=False) as client:  # plain http: no certificates to load
            with contextlib.suppress(httpx.TransportError):  # Twilio only logs a callback that fails
                return await client.post(self.callback_url, data=fields, headers=sign(self.callback_url, fields))

    async def open_stream(self, signed_suffix=""):
        headers = sign(self.stream_url + signed_suffix)
        self.socket = await connect(self.stream_url, additional_headers=headers, proxy=None, ping_interval=None)
        await self.socket.send(json.dumps({"event": "connected", "protocol": "Call", "version": "1.0.0"}))
        await self.send("start", streamSid=self.stream_sid, callSid=self.sid, accountSid=SID, tracks=["inbound"])

    @property
    def stream_sid(self):
        return "MZ" + self.sid[2:]

    async def send(self, event, **body):
        with contextlib.suppress(ConnectionClosed):
            await self.socket.send(json.dumps({"event": event, "streamSid": self.stream_sid, event: body}))

    async def queue_audio(self):
        with contextlib.suppress(ConnectionClosed):
            async for text in self.socket:
                message = json.loads(text)
                assert message["streamSid"] == self.stream_sid and message["event"] in ("media", "mark")
                if message["event"] == "mark":
                    self.unplayed.append(message["mark"]["name"])
                else:
                    audio = base64.b64decode(message["media"]["payload"])
                    self.unplayed.extend(audio[start : start + 160] for start in range(0, len(audio), 160))

    async def play_frame(self):
        while self.unplayed and isinstance(self.unplayed[0], str):
            await self.send("mark", name=self.unplayed.popleft())
        self.played += (frame := self.unplayed.popleft() if self.unplayed else b"")
        return frame or SILENCE

    async def bridge(self, agent=None):
        """Carry audio both ways at its real pace, to an `AudioLine` or to silence, until either side hangs up."""
        receiving, clock = asyncio.create_task(self.queue_audio()), RealClock()
        for number in itertools.count():
            await clock.wait_for_frame(number)
            if self.hung_up.is_set() or receiving.done():
                break
            frame, heard = await self.play_frame(), SILENCE
            if agent:
                if (samples := await agent.exchange(decode_mulaw(frame))) is None:
                    break
                heard = encode_mulaw(samples)
            await self.send("media", track="inbound", payload=base64.b64encode(heard).decode())
        await self.send("stop", accountSid=SID, callSid=self.sid)
        await self.socket.close()
        await receiving
        await self.report("completed")


async def answers(call, agent=None):
    await call.report("ringing")
    await call.report("in-progress")
    with contextlib.suppress(InvalidStatus, OSError):
        await call.open_stream()
        return await call.bridge(agent)
    return await call.report("completed")  # the TwiML's next verb hangs up


async def rings(call):
    await call.report("ringing")
    await call.hung_up.wait()
    await call.report("canceled")


def ends_as(status, **fields):
    return lambda call: call.report(status, **fields)


class StandIn:
    """`script` plays each call. `on_dial` and `on_hang_up` hold answers to give in place of the next proper ones."""

    def __init__(self):
        self.script, self.on_dial, self.on_hang_up = answers, [], []
        self.account = {"sid": SID, "status": "active", "type": "Full"}
        self.queue_time_ms, self.loses_its_answer = 0, False
        self.may_answer_dial = asyncio.Event()
        self.may_answer_dial.set()
        self.calls, self.tasks, self.requests, self.dial_requests = [], [], 0, 0
        self.numbers = {
            OURS: {"sid": "PN1", "phone_number": OURS, "voice_url": USUAL_URL, "voice_method": "GET"},
            THIRD: {"sid": "PN3", "phone_number": THIRD, "voice_url": "", "voice_method": "POST"},
        }
        self.is_down, self.most_at_once = False, None
        self.on_route = []  # answers to give once the next changes to a number have been made
        self.app = FastAPI()
        self.app.add_api_route("/2010-04-01/Accounts/{path:path}", self.respond, methods=["GET", "POST"])

    async def respond(self, path: str, request: Request):
        self.requests += 1
        if self.is_down:
            return error(503, None)
        if request.headers.get("authorization") != "Basic " + base64.b64encode(f"{SID}:{TOKEN}".encode()).decode():
            return error(401, 20003)
        form = parse_qs((await request.body()).decode(), keep_blank_values=True)
        resource = path.removeprefix(SID).removesuffix(".json")
        if not resource:
            return self.account
        if resource in ("/IncomingPhoneNumbers", "/OutgoingCallerIds"):
            key = "incoming_phone_numbers" if "Incoming" in resource else "outgoing_caller_ids"
            own = self.numbers.values() if "Incoming" in resource else [{"phone_number": SECOND}]
            found = [each for each in own if each["phone_number"] == request.query_params["PhoneNumber"]]
            return {key: found, "next_page_uri": None}
        if resource.startswith("/IncomingPhoneNumbers/"):
            number = next(each for each in self.numbers.values() if resource.endswith(each["sid"]))
            assert form.keys() == {"VoiceUrl", "VoiceMethod"}
            number.update(voice_url=form["VoiceUrl"][0], voice_method=form["VoiceMethod"][0])
            return self.on_route.pop(0) if self.on_route else number
        if resource == "/Calls":
            return await self.dial(form)
        call = next(call for call in self.calls if resource == f"/Calls/{call.sid}")
        if form.keys() == {"TimeLimit"}:
            call.time_limit = form["TimeLimit"][0]
        elif request.method == "POST":
            if self.on_hang_up:
                return self.on_hang_up.pop(0)
            assert form == {"Status": ["completed"]}
            call.hung_up.set()
        duration = str(call.duration) if call.status == "completed" else None
        return {"sid": call.sid, "status": call.status, "duration": duration}

    async def ring(self, to, caller=AGENT, sid=None):
        """A call to one of the account's numbers, as far as the answer of its webhook."""
        call, number = PlacedCall({}, sid or f"CA{uuid.uuid4().hex}"), self.numbers[to]
        url, fields = number["voice_url"], {"CallSid": call.sid, "From": caller, "To": to, "CallStatus": "ringing"}
        assert number["voice_method"] == "POST" and url.startswith("http://127.0.0.1:")
        async with httpx.AsyncClient(trust_env=False, verify=False) as client:
            answer = await client.post(url, data=fields, headers=sign(url, fields))
        assert answer.headers["content-type"].startswith("text/xml")
        call.form["Twiml"] = [answer.text]
        call.status = "no-answer" if call.is_rejected else "in-progress"
        self.calls.append(call)
        return call

    async def dial(self, form):
        self.dial_requests += 1
        if self.on_dial:
            return self.on_dial.pop(0)
        if self.most_at_once is not None and sum(call.status in _LIVE for call in self.calls) >= self.most_at_once:
            return error(400, 10004, "Call concurrency limit exceeded")
        assert len(form["Twiml"][0]) <= 4000
        self.calls.append(call := PlacedCall(form))
        self.tasks.append(asyncio.create_task(self.script(call)))
        await self.may_answer_dial.wait()
        if self.loses_its_answer:
            return error(504, None)
        return JSONResponse({"sid": call.sid, "status": "queued", "queue_time": str(self.queue_time_ms)}, 201)


class _HurriedAsyncio:
    """For uvicorn, which polls every 0.1 s and so takes twice that to stop. Each test here stops two servers."""

    def __getattr__(self, name):
        return getattr(asyncio, name)

    async def sleep(self, seconds):
        await asyncio.sleep(seconds / 10)


@contextlib.asynccontextmanager
async def standing_in(monkeypatch, folder):
    """Points this process, and any that it starts, at a new stand-in."""
    twilio = StandIn()
    monkeypatch.setattr("uvicorn.server.asyncio", _HurriedAsyncio())
    async with serving(twilio.app, 0) as api_port:
        twilio.port = free_port()
        settings = {
            "OFFHOOK_TWILIO_URL": f"http://127.0.0.1:{api_port}",
            "OFFHOOK_PUBLIC_URL": f"http://127.0.0.1:{twilio.port}",
            "OFFHOOK_PORT": str(twilio.port),
            "TWILIO_ACCOUNT_SID": SID,
            "TWILIO_AUTH_TOKEN": TOKEN,
            "TWILIO_FROM_NUMBER": OURS,
            "no_proxy": "127.0.0.1",
        }
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        for name in ("OFFHOOK_MODEL", "OFFHOOK_MODEL_URL"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.chdir(folder)  # away from any real .env
        try:
            yield twilio
        finally:
            twilio.may_answer_dial.set()
            for task in twilio.tasks:
                task.cancel()
            for result in await asyncio.gather(*twilio.tasks, return_exceptions=True):
                assert not isinstance(result, Exception), result
