"""Telnyx media streaming in its two-way RTP mode, from Telnyx's side."""

import itertools
import json
import uuid
from typing import Any

from offhook.audio.frames import FRAME_S, Samples
from offhook.audio.wire import Codec
from offhook.lines.dialects.dialect import Command, Parties, Wire
from offhook.lines.dialects.messages import as_payload, playback_command, read_json


class Telnyx:
    name = "telnyx"

    def __init__(self, parties: Parties, codec: Codec) -> None:
        self._parties, self._codec = parties, codec
        self._stream = str(uuid.uuid4())
        self.call_id = f"v3:{uuid.uuid4().hex}"
        self._sequence = itertools.count(1)
        self._chunks = 0

    @property
    def _call(self) -> dict[str, str]:
        return {"user_id": str(uuid.UUID(int=0)), "call_control_id": self.call_id}

    def opening(self, parameters: dict[str, str]) -> list[Wire]:
        media_format = {"encoding": self._codec.encoding.upper(), "sample_rate": self._codec.rate, "channels": 1}
        start = {
            **self._call,
            "call_session_id": str(uuid.uuid4()),
            "from": self._parties.caller,
            "to": self._parties.called,
            "custom_parameters": parameters,
            "media_format": media_format,
        }
        return [json.dumps({"event": "connected", "version": "1.0.0"}), self._write("start", start)]

    def audio(self, frame: Samples) -> list[Wire]:
        elapsed_ms = round(self._chunks * FRAME_S * 1000)
        self._chunks += 1
        place = {"track": "inbound", "chunk": str(self._chunks), "timestamp": str(elapsed_ms)}
        return [self._write("media", {**place, "payload": as_payload(self._codec.encode(frame))})]

    def keypress(self, digit: str) -> list[Wire]:
        return [self._write("dtmf", {"digit": digit})]

    def mark_reached(self, name: str) -> list[Wire]:
        return self.cleared([name])

    def cleared(self, marks: list[str]) -> list[Wire]:
        return [self._write("mark", {"name": name}) for name in marks]

    def closing(self) -> list[Wire]:
        return [self._write("stop", self._call)]

    def read(self, message: Wire) -> Command:
        return playback_command(read_json(message, "Telnyx"), self._codec.decode)

    def _write(self, event: str, body: dict[str, Any]) -> Wire:
        sequence = str(next(self._sequence))
        return json.dumps({"event": event, "sequence_number": sequence, event: body, "stream_id": self._stream})
