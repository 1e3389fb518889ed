"""Exotel's voicebot stream, from Exotel's side."""

import itertools
import json
import uuid
from typing import Any

from offhook.audio.frames import RATE, Samples, join
from offhook.audio.wire import Codec
from offhook.lines.dialects.dialect import Command, Parties, Wire
from offhook.lines.dialects.messages import as_payload, playback_command, read_json, require_stream

_CHUNK_MS = 100


class Exotel:
    name = "exotel"

    def __init__(self, parties: Parties, codec: Codec) -> None:
        self._parties, self._codec = parties, codec
        self._stream, self.call_id = uuid.uuid4().hex, uuid.uuid4().hex
        self._call = {"call_sid": self.call_id, "account_sid": "offhook"}
        self._sequence, self._chunks = itertools.count(1), itertools.count(1)
        self._unsent: list[Samples] = []

    def opening(self, parameters: dict[str, str]) -> list[Wire]:
        start = {
            "stream_sid": self._stream,
            **self._call,
            "from": self._parties.caller,
            "to": self._parties.called,
            "custom_parameters": parameters,
            "media_format": {"encoding": "raw", "sample_rate": str(self._codec.rate)},
        }
        return [json.dumps({"event": "connected"}), self._write("start", start)]

    def audio(self, frame: Samples) -> list[Wire]:
        self._unsent.append(frame)
        if sum(map(len, self._unsent)) < RATE * _CHUNK_MS // 1000:
            return []
        payload, chunk = as_payload(self._codec.encode(join(self._unsent))), next(self._chunks)
        self._unsent = []
        return [self._write("media", {"chunk": chunk, "timestamp": str((chunk - 1) * _CHUNK_MS), "payload": payload})]

    def keypress(self, digit: str) -> list[Wire]:
        return [self._write("dtmf", {"duration": "100", "digit": digit})]

    def mark_reached(self, name: str) -> list[Wire]:
        return [self._write("mark", {"name": name})]

    def cleared(self, marks: list[str]) -> list[Wire]:
        return [message for name in marks for message in self.mark_reached(name)]

    def closing(self) -> list[Wire]:
        return [self._write("stop", {**self._call, "reason": "callended"})]

    def read(self, message: Wire) -> Command:
        data = read_json(message, "Exotel")
        command = playback_command(data, self._codec.decode)
        if "stream_sid" in data:
            require_stream(data, "stream_sid", self._stream)
        return command

    def _write(self, event: str, body: dict[str, Any]) -> Wire:
        envelope = {"event": event, "sequence_number": next(self._sequence), "stream_sid": self._stream}
        return json.dumps({**envelope, event: body})
