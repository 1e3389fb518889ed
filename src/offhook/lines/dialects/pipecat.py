"""Pipecat's own websocket protocol, protobuf frames with RTVI messages inside, from the client's side."""

import functools
import json
import uuid
from typing import Any

import numpy as np
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from google.protobuf.message import DecodeError

from offhook.audio.frames import Samples
from offhook.audio.wire import Codec, decode_pcm, encode_pcm
from offhook.lines import rtvi
from offhook.lines.dialects.dialect import Clear, Command, FunctionReport, Ignored, MalformedMessage, Play, Wire, Words
from offhook.lines.dialects.messages import linear_rate, read_json

_WAV_HEADER = 44  # bytes before each chunk, from a transport with `add_wav_header`

# The fields that we use: their numbers, and a scalar type or another of these messages.
_SCHEMA = {
    "Unread": {},
    "Audio": {"audio": (3, "BYTES"), "sample_rate": (4, "UINT32"), "num_channels": (5, "UINT32")},
    "Message": {"data": (1, "STRING")},
    "Frame": {
        "text": (1, "Unread"),
        "audio": (2, "Audio"),
        "transcription": (3, "Unread"),
        "message": (4, "Message"),
        "interruption": (5, "Unread"),
    },
}


@functools.cache
def _frame_class() -> Any:
    """Built here, since generated code is tied to one version of protobuf."""
    file = descriptor_pb2.FileDescriptorProto(name="frames.proto", syntax="proto3")
    for message_name, fields in _SCHEMA.items():
        message = file.message_type.add(name=message_name)
        for name, (number, kind) in fields.items():
            typed = {"type": "TYPE_MESSAGE", "type_name": f".{kind}"} if kind in _SCHEMA else {"type": f"TYPE_{kind}"}
            message.field.add(name=name, number=number, label="LABEL_OPTIONAL", **typed)
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Frame"))


class Pipecat:
    name = "pipecat"

    def __init__(self, codec: Codec) -> None:
        self._sending = self._playing = codec
        self._frame = _frame_class()
        self.call_id = uuid.uuid4().hex

    def opening(self, parameters: dict[str, str]) -> list[Wire]:
        return [self._carrying(message) for message in rtvi.opening(parameters)]

    def audio(self, frame: Samples) -> list[Wire]:
        audio = {"audio": self._sending.encode(frame), "sample_rate": self._sending.rate, "num_channels": 1}
        return [self._frame(audio=audio).SerializeToString()]

    def keypress(self, digit: str) -> list[Wire]:
        return [self._carrying(rtvi.keypress(digit))]

    def mark_reached(self, name: str) -> list[Wire]:
        return []  # the protocol has no marks

    def cleared(self, marks: list[str]) -> list[Wire]:
        return []

    def closing(self) -> list[Wire]:
        return []

    def read(self, message: Wire) -> Command:
        if isinstance(message, str):
            raise MalformedMessage("a text frame, where Pipecat's protobuf socket takes binary")
        try:
            frame = self._frame.FromString(message)
        except DecodeError as error:
            raise MalformedMessage("a binary frame that is not a Pipecat protobuf frame") from error
        if frame.HasField("audio"):
            return Play(self._decode(frame.audio))
        if frame.HasField("interruption"):
            return Clear()
        if frame.HasField("message"):
            match read_json(frame.message.data, "Pipecat"):
                case data if rtvi.is_about_a_function(data):
                    return FunctionReport(data)
                case {"type": "bot-output", "data": {"spoken_status": "completed", "text": str(text)}}:
                    return Words(text)
                case {"type": kind}:
                    return Ignored(str(kind))
        return Ignored(next((field.name for field, _ in frame.ListFields()), "unknown"))

    def _decode(self, audio: Any) -> Samples:
        if linear_rate(audio.sample_rate) != self._playing.rate:
            self._playing = Codec("l16", audio.sample_rate)
        data, channels = audio.audio, audio.num_channels
        if data[:4] == b"RIFF" and data[8:12] == b"WAVE":
            data = data[_WAV_HEADER:]
        if channels > 1:
            if len(data) % (2 * channels):
                raise MalformedMessage(f"audio that does not divide into its {channels} channels")
            data = encode_pcm(np.asarray(decode_pcm(data).reshape(-1, channels).mean(axis=1), np.float32))
        return self._playing.decode(data)

    def _carrying(self, message: dict[str, Any]) -> bytes:
        return bytes(self._frame(message={"data": json.dumps(message)}).SerializeToString())
