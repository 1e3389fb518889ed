"""Reading the JSON messages that the carriers' protocols have in common."""

import binascii
from collections.abc import Callable
from typing import Any

from pydantic_core import from_json

from offhook.audio.frames import Samples
from offhook.lines.dialects.dialect import Clear, Command, Ignored, MalformedMessage, Mark, Play, Wire

PLAYBACK_EVENTS = ("media", "mark", "clear")


def read_json(message: Wire, carrier: str) -> Any:
    if isinstance(message, bytes):
        raise MalformedMessage(f"a binary frame, where {carrier} takes JSON text")
    try:
        return from_json(message)
    except ValueError as error:
        raise MalformedMessage(f"a frame that is not JSON: {message[:60]!r}") from error


def text_at(data: Any, *path: str) -> str:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    if not isinstance(data, str):
        raise MalformedMessage(f"a message with no `{'.'.join(path)}`")
    return data


def require_stream(data: Any, key: str, stream: str) -> None:
    if text_at(data, key) != stream:
        raise MalformedMessage(f"a `{data['event']}` message with another call's {key}")


def as_payload(audio: bytes) -> str:
    return binascii.b2a_base64(audio, newline=False).decode()


def payload_of(data: Any) -> bytes:
    payload = text_at(data, "media", "payload")
    try:
        return binascii.a2b_base64(payload, strict_mode=True)
    except ValueError as error:
        raise MalformedMessage(f"a `{data['event']}` message whose payload is not base64") from error


def playback_command(data: Any, decode: Callable[[bytes], Samples]) -> Command:
    """Twilio's three commands, which Telnyx and Exotel share."""
    match text_at(data, "event"):
        case "media":
            return Play(decode(payload_of(data)))
        case "mark":
            return Mark(text_at(data, "mark", "name"))
        case "clear":
            return Clear()
        case other:
            return Ignored(other)


def linear_rate(rate: Any) -> int:
    """A sample rate that the agent has stated, as a number or as text."""
    if not str(rate).isdecimal() or len(str(rate)) > 5 or not 8000 <= int(rate) <= 48000:
        raise MalformedMessage(f"audio at a sample rate of {str(rate)[:20]}, which is not from 8000 to 48000")
    return int(rate)
