"""Plivo audio streams, from Plivo's side."""

import itertools
import json
import time
import uuid
from typing import Any

from offhook.audio.frames import Samples
from offhook.audio.wire import Codec, Encoding
from offhook.lines.dialects.dialect import Clear, Command, Ignored, MalformedMessage, Mark, Play, Wire
from offhook.lines.dialects.messages import as_payload, linear_rate, payload_of, read_json, require_stream, text_at

_ENCODINGS: dict[str, Encoding] = {"audio/x-mulaw": "pcmu", "audio/x-l16": "l16"}


def codec_of(content_type: str, rate: Any = None) -> Codec:
    """From Plivo's name for a format, such as `audio/x-l16;rate=16000`."""
    kind, _, stated = content_type.lower().replace(" ", "").partition(";rate=")
    if kind not in _ENCODINGS:
        raise MalformedMessage(f"the content type {kind[:40]!r}, where Plivo takes {' or '.join(_ENCODINGS)}")
    return Codec(_ENCODINGS[kind], linear_rate(rate or stated or 8000))


class Plivo:
    name = "plivo"

    def __init__(self, codec: Codec) -> None:
        self._sending = self._playing = codec
        self._stream, self.call_id = str(uuid.uuid4()), str(uuid.uuid4())
        self._sequence, self._chunks = itertools.count(1), itertools.count(1)
        self._extra_headers = ""

    def opening(self, parameters: dict[str, str]) -> list[Wire]:
        self._extra_headers = ";".join(f"{name}={value}" for name, value in parameters.items())
        kind = next(kind for kind, encoding in _ENCODINGS.items() if encoding == self._sending.encoding)
        start = {
            "callId": self.call_id,
            "streamId": self._stream,
            "accountId": "offhook",
            "tracks": ["inbound"],
            "mediaFormat": {"encoding": kind, "sampleRate": self._sending.rate},
        }
        return self._write("start", start=start, extra_headers=self._extra_headers)

    def audio(self, frame: Samples) -> list[Wire]:
        media = {
            "track": "inbound",
            "timestamp": str(round(time.time() * 1000)),
            "chunk": next(self._chunks),
            "payload": as_payload(self._sending.encode(frame)),
        }
        return self._write("media", media=media, extra_headers=self._extra_headers)

    def keypress(self, digit: str) -> list[Wire]:
        dtmf = {"track": "inbound", "digit": digit, "timestamp": str(round(time.time() * 1000))}
        return self._write("dtmf", dtmf=dtmf, extra_headers=self._extra_headers)

    def mark_reached(self, name: str) -> list[Wire]:
        return self._write("playedStream", name=name)

    def cleared(self, marks: list[str]) -> list[Wire]:
        return self._write("clearedAudio")  # a checkpoint whose audio was never played is never answered

    def closing(self) -> list[Wire]:
        return []  # agents cannot count on a `stop` from Plivo

    def read(self, message: Wire) -> Command:
        data = read_json(message, "Plivo")
        event = text_at(data, "event")
        if event == "playAudio":
            stated = codec_of(text_at(data, "media", "contentType"), data["media"].get("sampleRate"))
            if (stated.encoding, stated.rate) != (self._playing.encoding, self._playing.rate):
                self._playing = stated
            return Play(self._playing.decode(payload_of(data)))
        if event == "media":
            raise MalformedMessage("a `media` message, where Plivo takes `playAudio`")
        if event not in ("checkpoint", "clearAudio"):
            return Ignored(event)
        if "streamId" in data:
            require_stream(data, "streamId", self._stream)
        return Mark(text_at(data, "name")) if event == "checkpoint" else Clear()

    def _write(self, event: str, **body: Any) -> list[Wire]:
        return [json.dumps({"event": event, "sequenceNumber": next(self._sequence), "streamId": self._stream, **body})]
