"""Twilio Media Streams, from Twilio's side."""

import base64
import itertools
import json
import uuid
from typing import Any

from offhook.audio.frames import RATE, Samples
from offhook.audio.g711 import decode_mulaw, encode_mulaw
from offhook.lines.dialects.dialect import Clear, Command, Ignored, MalformedMessage, Mark, Play, Wire


class Twilio:
    name = "twilio"

    def __init__(self) -> None:
        self._stream = f"MZ{uuid.uuid4().hex}"
        self._call = {"accountSid": f"AC{'0' * 32}", "callSid": f"CA{uuid.uuid4().hex}"}
        self._sequence = itertools.count(1)
        self._chunks = itertools.count(1)
        self._samples_sent = 0

    def opening(self, parameters: dict[str, str]) -> list[Wire]:
        start = {
            **self._call,
            "streamSid": self._stream,
            "tracks": ["inbound"],
            "customParameters": parameters,
            "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": RATE, "channels": 1},
        }
        return [
            json.dumps({"event": "connected", "protocol": "Call", "version": "1.0.0"}),
            *self._write("start", start),
        ]

    def audio(self, frame: Samples) -> list[Wire]:
        media = {
            "track": "inbound",
            "chunk": str(next(self._chunks)),
            "timestamp": str(self._samples_sent * 1000 // RATE),
            "payload": base64.b64encode(encode_mulaw(frame)).decode(),
        }
        self._samples_sent += len(frame)
        return self._write("media", media)

    def keypress(self, digit: str) -> list[Wire]:
        return self._write("dtmf", {"track": "inbound_track", "digit": digit})

    def mark_reached(self, name: str) -> list[Wire]:
        return self._write("mark", {"name": name})

    def closing(self) -> list[Wire]:
        return self._write("stop", self._call)

    def read(self, message: Wire) -> Command:
        if isinstance(message, bytes):
            raise MalformedMessage("a binary frame, where Twilio takes JSON text")
        try:
            data = json.loads(message)
        except (ValueError, RecursionError) as error:
            raise MalformedMessage(f"a frame that is not JSON: {message[:60]!r}") from error
        event = _text(data, "event")
        if event not in ("media", "mark", "clear"):
            return Ignored(event)
        if _text(data, "streamSid") != self._stream:
            raise MalformedMessage(f"a `{event}` message with another call's streamSid")
        if event == "clear":
            return Clear()
        if event == "mark":
            return Mark(_text(data, "mark", "name"))
        payload = _text(data, "media", "payload")
        try:
            return Play(decode_mulaw(base64.b64decode(payload, validate=True)))
        except ValueError as error:
            raise MalformedMessage("a `media` message whose payload is not base64") from error

    def _write(self, event: str, body: dict[str, Any]) -> list[Wire]:
        sequence = str(next(self._sequence))
        return [json.dumps({"event": event, "sequenceNumber": sequence, event: body, "streamSid": self._stream})]


def _text(data: Any, *path: str) -> str:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    if not isinstance(data, str):
        raise MalformedMessage(f"a message with no `{'.'.join(path)}`")
    return data
