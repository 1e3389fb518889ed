"""Twilio Media Streams, from Twilio's side."""

import itertools
import json
import uuid
from typing import Any

from offhook.audio.frames import RATE, Samples
from offhook.audio.g711 import decode_mulaw, encode_mulaw
from offhook.lines.dialects.dialect import Command, Wire
from offhook.lines.dialects.messages import (
    PLAYBACK_EVENTS,
    as_payload,
    playback_command,
    read_json,
    require_stream,
    text_at,
)

ACCOUNT = f"AC{'0' * 32}"


class Twilio:
    name = "twilio"

    def __init__(self) -> None:
        self._stream = f"MZ{uuid.uuid4().hex}"
        self.call_id = f"CA{uuid.uuid4().hex}"
        self._sequence = itertools.count(1)
        self._chunks = itertools.count(1)
        self._samples_sent = 0

    @property
    def _call(self) -> dict[str, str]:
        return {"accountSid": ACCOUNT, "callSid": self.call_id}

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
        # Written out, since json.dumps would be a fifth of the work of holding a call.
        message = (
            f'{{"event":"media","sequenceNumber":"{next(self._sequence)}","media":{{"track":"inbound",'
            f'"chunk":"{next(self._chunks)}","timestamp":"{self._samples_sent * 1000 // RATE}",'
            f'"payload":"{as_payload(encode_mulaw(frame))}"}},"streamSid":"{self._stream}"}}'
        )
        self._samples_sent += len(frame)
        return [message]

    def keypress(self, digit: str) -> list[Wire]:
        return self._write("dtmf", {"track": "inbound_track", "digit": digit})

    def mark_reached(self, name: str) -> list[Wire]:
        return self._write("mark", {"name": name})

    def cleared(self, marks: list[str]) -> list[Wire]:
        return [message for name in marks for message in self.mark_reached(name)]

    def closing(self) -> list[Wire]:
        return self._write("stop", self._call)

    def read(self, message: Wire) -> Command:
        data = read_json(message, "Twilio")
        if text_at(data, "event") in PLAYBACK_EVENTS:
            require_stream(data, "streamSid", self._stream)
        return playback_command(data, decode_mulaw)

    def _write(self, event: str, body: dict[str, Any]) -> list[Wire]:
        sequence = str(next(self._sequence))
        return [json.dumps({"event": event, "sequenceNumber": sequence, event: body, "streamSid": self._stream})]
