"""Loopback stand-ins for Deepgram and ElevenLabs, which keep to the vendors' published protocols.

A "word" on the line is one mu-law byte, held for 0.3 s. The recogniser reads words from the audio that it is sent and
from nothing else, so audio that is lost or sent twice shows in the transcript.
"""

import contextlib
import itertools
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from offhook.audio.frames import RATE
from offhook.audio.g711 import decode_mulaw

KEY = "secret-key-0123"
WORD = 2400
SILENT = 0xFF
# ElevenLabs' voices as they are from 2027: its Default ones are gone, and these stand in their place.
LIBRARY_VOICES = """
    gOupLcAkjEnguROwi4oS OZ0L6eISlOejga3XjDFt WQP7cQUF5aAS6Axh5yaa ktkP7Nsj67dw2zcplQYt BFd5oBc2DDna33pSi4Gf
    QtY3JBOUKEB5xzrRfOKc 7QN34D2r3hCNwbOYIeK0 g7LVvkPWALzPxOQbF6OE l7kNoIfnJKPg7779LI2t AaOhDHYJ1XLZk74lXhdE
    8dEUmyPMdDdK91vboYih 22N9cF8z0o7y23njdyaY FrS6cKLB1wg4WYgPa9GW dvbL7qkNGZY1IqPGZAjM 6WwXjDDEMyNmFG95zycZ
    jSuBIjxMKhqIfb0wCK1F fnYMz3F5gMEDGMWcH1ex
"""
OWN_VOICE = "a-voice"
HUM = 0x90  # loud, and no word


class Speaker:
    """Makes the agent's audio. Text is said, a number is a pause in seconds, and bytes are played as they are."""

    def __init__(self):
        self.words = {}

    def say(self, *script):
        audio = b""
        for part in script:
            if isinstance(part, str):
                for word in part.split():
                    self.words[code := HUM + 1 + len(self.words)] = word
                    audio += bytes([code]) * WORD
            else:
                audio += part if isinstance(part, bytes) else bytes([SILENT]) * round(part * RATE)
        return decode_mulaw(audio)


@dataclass
class Listener:
    """`troubles` meet the first connections: an HTTP status, or what goes wrong and after how many seconds."""

    speaker: Speaker
    troubles: list = field(default_factory=list)
    ends_turns: bool = True  # False is a noisy line, on which it never hears an ending by itself
    times_words: bool = True
    queries: list = field(default_factory=list)
    controls: list = field(default_factory=list)
    url: str = ""

    def admit(self, connection, request):
        connection.trouble = self.troubles.pop(0) if self.troubles else None
        address = urlsplit(request.path)
        self.queries.append(query := {"path": address.path, **dict(parse_qsl(address.query))})
        connection.is_flux = address.path == "/v2/listen"
        if (given := request.headers.get("Authorization")) != f"Token {KEY}":
            return _refuse(connection, 401, f"Invalid credentials: {given}")
        known = ("flux-general-en", "flux-general-multi") if connection.is_flux else ("nova-3",)
        if query["model"] not in known or (query["encoding"], query["sample_rate"]) != ("mulaw", "8000"):
            return _refuse(connection, 400, "No such model")
        if connection.is_flux and "language" in query:
            return _refuse(connection, 400, "Unknown query parameter")
        return _refuse(connection, connection.trouble, "Not now") if isinstance(connection.trouble, int) else None

    async def listen(self, socket):
        stream = (_Flux if socket.is_flux else _Nova)(self)
        trouble, after_s = socket.trouble or (None, float("inf"))
        with contextlib.suppress(ConnectionClosed):
            await socket.send(json.dumps({"type": "Connected" if socket.is_flux else "SpeechStarted", "channel": [0]}))
            async for message in socket:
                control = json.loads(message)["type"] if isinstance(message, str) else None
                if message == b"" or control not in (None, "CloseStream", *stream.controls):
                    return await socket.close(1008, "DATA-0000")
                self.controls += [control] if control else []
                answers = stream.control(control) if control else stream.hear(message)
                if stream.now >= after_s:
                    return await _go_wrong(socket, trouble)
                for answer in answers:
                    await socket.send(json.dumps(answer))
                if control == "CloseStream":
                    return None
        return None


def _refuse(connection, status, why):
    response = connection.respond(status, "")
    response.headers["dg-error"] = why
    return response


async def _go_wrong(socket, trouble):
    if trouble == "cut":
        socket.transport.abort()
    elif trouble == "stall":
        async for _ in socket:
            pass
    elif trouble == "close":
        await socket.close(1011, "NET-0000")
    elif trouble == "error":
        await socket.send(json.dumps({"type": "Error", "code": "INTERNAL_SERVER_ERROR", "description": KEY}))
    else:
        await socket.send(trouble)


class _Stream:
    def __init__(self, listener):
        self.listener, self.audio, self.final = listener, b"", 0

    @property
    def now(self):
        return len(self.audio) / RATE

    def hear(self, audio):
        answers = []
        for at in range(0, len(audio), 160):
            self.audio += audio[at : at + 160]
            answers += self.step(len(self.audio) // 160)
        return answers

    def words(self):
        """Those that are not yet final. Part of a word is misheard."""
        found, at = [], self.final
        for code, run in itertools.groupby(self.audio[self.final :]):
            length = len(list(run))
            if word := self.listener.speaker.words.get(code):
                found.append(
                    {"word": word if length == WORD else "uh", "start": at / RATE, "end": (at + length) / RATE}
                )
            at += length
        return found

    def has_paused(self, words, seconds):
        return self.listener.ends_turns and bool(words) and self.now - words[-1]["end"] >= seconds


class _Nova(_Stream):
    controls = ("Finalize", "KeepAlive")

    def step(self, frame):
        words = self.words() if frame % 5 == 0 else []
        if self.has_paused(words, 0.3):
            return [self.results(words, self.now, speech_final=True), {"type": "UtteranceEnd", "channel": [0, 1]}]
        if len(words) > 5:  # a long sentence comes in several final segments
            return [self.results(words[:4], words[3]["end"])]
        return [self.results(words, self.now, is_final=False)] if frame % 50 == 0 else []

    def control(self, name):
        # With nothing to flush, Finalize may go unanswered.
        answers = [self.results(words, self.now, from_finalize=True)] if (words := self.words()) else []
        return answers + [{"type": "Metadata"}] * (name == "CloseStream")

    def results(self, words, until, is_final=True, **flags):
        start = self.final / RATE
        self.final = round(until * RATE) if is_final else self.final
        best = {
            "transcript": " ".join(word["word"] for word in words),
            "words": [{**w, "word": w["word"].lower().strip(".,?"), "punctuated_word": w["word"]} for w in words],
        }
        times = {"start": start, "duration": until - start}
        return {"type": "Results", **times, "is_final": is_final, **flags, "channel": {"alternatives": [best]}}


class _Flux(_Stream):
    controls = ("ForceEndTurn", "Configure")
    in_turn = False

    def step(self, frame):
        if frame % 12:
            return []
        words = self.words()
        if self.has_paused(words, 0.3) and words[-1]["word"].endswith("?"):
            return [self.turn("EndOfTurn", trigger="model")]
        return [self.turn("StartOfTurn" if words and not self.in_turn else "Update")]

    def control(self, name):
        if name == "CloseStream":
            return [self.turn("Update")]
        return [self.turn("EndOfTurn", trigger="manual") if self.in_turn else {"type": "Warning"}]

    def turn(self, event, **more):
        words, window = self.words(), {"audio_window_start": self.final / RATE, "audio_window_end": self.now}
        self.in_turn = bool(words) and event != "EndOfTurn"
        self.final = len(self.audio) if event == "EndOfTurn" else self.final
        text = " ".join(word["word"] for word in words)
        words = words if self.listener.times_words else [{"word": word["word"]} for word in words]
        return {"type": "TurnInfo", "event": event, "transcript": text, "words": words, **window, **more}


@contextlib.asynccontextmanager
async def listening(speaker, **behaviour):
    listener = Listener(speaker, **behaviour)
    async with serve(listener.listen, "127.0.0.1", 0, process_request=listener.admit, close_timeout=0.1) as server:
        listener.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield listener


def _detail(code, message):
    return json.dumps({"detail": {"code": code, "message": message}}).encode()


class _Voices(BaseHTTPRequestHandler):
    def do_POST(self):
        address, server = urlsplit(self.path), self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = {"path": address.path, **dict(parse_qsl(address.query)), **body}
        with server.lock:
            server.requests.append(request)
            trouble = server.troubles.pop(0) if server.troubles else None
            server.at_once += 1
            server.most_at_once = max(server.most_at_once, server.at_once)
        server.closing.wait(60 if trouble == "stall" else server.delay_s)
        with server.lock:
            server.at_once -= 1
        if trouble not in ("cut", "stall"):
            with contextlib.suppress(ConnectionError):
                self._send(*(trouble or self._answer(request)))

    def _answer(self, request):
        if request["path"] == "/v1/speak":
            key = self.headers.get("Authorization", "").removeprefix("Token ")
            is_bare = [request.get(k) for k in ("encoding", "sample_rate", "container")] == ["mulaw", "8000", "none"]
        else:
            key, is_bare = self.headers.get("xi-api-key"), request.get("output_format") == "ulaw_8000"
        if key != KEY:
            return 401, json.dumps({"detail": f"Invalid key {key}"}).encode()
        if (voice := request["path"].partition("/text-to-speech/")[2]) not in ("", OWN_VOICE):
            if voice not in LIBRARY_VOICES.split():
                return 404, _detail("voice_not_found", f"A voice with voice_id '{voice}' was not found.")
            if not self.server.is_paid:
                return 402, _detail("paid_plan_required", "Free users cannot use library voices via the API.")
        if len(request["text"]) > 2000:
            return 413, b"Too long"
        quiet = bytes([SILENT]) * 1600
        return 200, b"RIFF" * (not is_bare) + quiet + b"\xa0\x20" * 160 * len(request["text"]) + quiet

    def _send(self, status, body, headers=None):
        self.send_response(status)
        for name, value in {"Content-Type": "audio/basic", "Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def speaking(*troubles, delay_s=0, is_paid=True):
    """Aura and ElevenLabs. `troubles` meet the first requests: "cut", "stall", or a status, body and headers."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Voices)
    server.socket.listen(32)
    server.is_paid = is_paid
    server.troubles, server.requests, server.delay_s = list(troubles), [], delay_s
    server.lock, server.closing, server.at_once, server.most_at_once = threading.Lock(), threading.Event(), 0, 0
    server.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server
    finally:
        server.closing.set()
        server.shutdown()
        server.server_close()
