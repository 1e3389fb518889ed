"""Reading a webhook's answer: TwiML, Telnyx's TeXML or Plivo XML. No I/O."""

import re
from dataclasses import dataclass, field
from xml.etree import ElementTree

from offhook.audio.wire import Codec
from offhook.lines.dialects.dialect import MalformedMessage
from offhook.lines.dialects.plivo import codec_of

_ENDINGS = {
    "Reject": "rejects the call",
    "Hangup": "hangs up",
    "Dial": "passes the call on, which offhook never follows; give that address to --to if it is the agent's",
}


@dataclass(frozen=True)
class Stream:
    url: str
    parameters: dict[str, str] = field(default_factory=dict)
    codec: Codec | None = None


@dataclass(frozen=True)
class Redirect:
    url: str
    method: str


def read_markup(body: bytes, dialect: str) -> tuple[Stream | Redirect, list[str]]:
    """Where the call goes next, and the verbs that a carrier would have acted on first."""
    skipped: list[str] = []
    for verb in _verbs(body):
        if verb.tag in _ENDINGS:
            raise MalformedMessage(f"a <{verb.tag}> before any stream: it {_ENDINGS[verb.tag]}")
        if verb.tag == "Redirect":
            return Redirect((verb.text or "").strip(), "GET" if verb.get("method") == "GET" else "POST"), skipped
        if verb.tag == "Stream":
            return _plivo_stream(verb, dialect), skipped
        if verb.tag == "Connect":
            return _connected_stream(verb, dialect), skipped
        skipped.append(verb.tag)
    hint = "; <Start><Stream> only listens, so the agent could not be heard" if "Start" in skipped else ""
    raise MalformedMessage(f"no {'<Stream>' if dialect == 'plivo' else '<Connect><Stream>'}{hint}")


def _verbs(body: bytes) -> list[ElementTree.Element]:
    try:
        root = ElementTree.fromstring(body.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise MalformedMessage(
            f"something that is not XML ({error}). A chat endpoint's address ends in /v1 or /chat/completions"
        ) from error
    if root.tag != "Response":
        raise MalformedMessage(f"<{root.tag[:40]}>, where a carrier takes <Response>")
    return list(root)


def _connected_stream(connect: ElementTree.Element, dialect: str) -> Stream:
    stream = connect.find("Stream")
    if stream is None:
        noun = connect[0].tag if len(connect) else "nothing"
        raise MalformedMessage(f"a <Connect> to {noun}, where offhook can follow only a <Stream>")
    if dialect == "plivo":
        raise MalformedMessage("<Connect><Stream>, which is not Plivo's; check `line: dialect:` in the suite")
    parameters = {each.get("name", ""): each.get("value", "") for each in stream.findall("Parameter")}
    codec = None
    if dialect == "telnyx":
        if stream.get("bidirectionalMode") != "rtp":
            raise MalformedMessage('a <Stream> without bidirectionalMode="rtp", so its audio would be MP3')
        asked = stream.get("bidirectionalCodec", "").upper()
        if asked not in ("", "PCMU", "PCMA"):
            raise MalformedMessage(f"a <Stream> in {asked[:20]}, where offhook speaks PCMU and PCMA")
        codec = Codec("pcma" if asked == "PCMA" else "pcmu") if asked else None
    return Stream(_socket_address(stream.get("url")), parameters, codec)


def _plivo_stream(stream: ElementTree.Element, dialect: str) -> Stream:
    if dialect != "plivo":
        raise MalformedMessage("a <Stream> outside <Connect>, as for Plivo; check `line: dialect:` in the suite")
    if stream.get("bidirectional", "").lower() != "true":
        raise MalformedMessage('a <Stream> without bidirectional="true", so the agent could not be heard')
    pairs = (pair.partition("=") for pair in re.split("[;,]", stream.get("extraHeaders", "")) if pair)
    codec = codec_of(kind) if (kind := stream.get("contentType")) else None
    return Stream(_socket_address(stream.text), {name: value for name, _, value in pairs}, codec)


def _socket_address(text: str | None) -> str:
    url = (text or "").strip()
    if not re.match(r"wss?://[^/\s]", url):
        raise MalformedMessage("a <Stream> with no ws:// or wss:// address")
    return url
