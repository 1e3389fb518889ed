"""Reading a webhook's answer: TwiML, Telnyx's TeXML or Plivo XML. No I/O."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urljoin
from xml.etree import ElementTree

from offhook.audio.wire import Codec
from offhook.lines.dialects.dialect import MalformedMessage
from offhook.lines.dialects.plivo import codec_of

_PLIVO_DEFAULT = "audio/x-l16;rate=8000"


@dataclass(frozen=True)
class Stream:
    url: str
    parameters: dict[str, str] = field(default_factory=dict)
    codec: Codec | None = None
    lost_its_query: bool = False


@dataclass(frozen=True)
class Redirect:
    """Also the `action` of a `<Connect>`, which is asked once the stream ends."""

    url: str
    method: str


@dataclass(frozen=True)
class Relay:
    """A `<ConversationRelay>`."""

    url: str
    parameters: dict[str, str] = field(default_factory=dict)
    greeting: str = ""
    language: str = "en-US"
    hears_keys: bool = True
    is_interruptible: bool = True


@dataclass(frozen=True)
class Gather:
    action: Redirect
    prompts: list["Verb"]
    hears_speech: bool
    hears_keys: bool
    most_keys: int | None
    finishing_key: str
    acts_on_nothing: bool


@dataclass(frozen=True)
class Verb:
    """Any other."""

    tag: str
    text: str = ""
    silent_s: int = 0


Step = Stream | Relay | Gather | Redirect | Verb


def steps_of(body: bytes, url: str, dialect: str) -> Iterator[Step]:
    """What a carrier does with the answer from `url`, in order. A verb is read only once the call gets to it."""
    verbs = _verbs(body)
    has_stream = any(verb.tag == "Stream" or verb.find("Stream") is not None for verb in verbs if verb.tag != "Start")
    for verb in verbs:
        text = _text_of(verb)
        if verb.tag == "Redirect":
            yield _redirect(verb, urljoin(url, text))
            return
        if verb.tag == "Stream":
            yield _plivo_stream(verb, dialect)
            if verb.get("keepCallAlive", "").lower() != "true":
                return  # the later verbs ran beside the stream, and not after it
        elif verb.tag == "Connect":
            relay = verb.find("ConversationRelay")
            yield _connected_stream(verb, dialect) if relay is None else _relay(relay)
            if action := verb.get("action", "").strip():
                yield _redirect(verb, urljoin(url, action))
                return
        elif verb.tag == "Gather" and not has_stream:  # a menu in front of a stream is waited out
            yield _gather(verb, url)
        elif verb.tag in ("Pause", "Wait"):
            length = _number(verb, "length")
            yield Verb(verb.tag, silent_s=1 if length is None else length)
        else:
            yield Verb(verb.tag, text)


def _text_of(verb: ElementTree.Element) -> str:
    for tag in ("break", "p", "s"):  # these part words in SSML, with no space written
        for each in verb.iter(tag):
            each.tail = f" {each.tail or ''}"
    return " ".join("".join(verb.itertext()).split())


def _number(verb: ElementTree.Element, name: str) -> int | None:
    written = verb.get(name, "").strip()
    return int(written) if re.fullmatch(r"[0-9]{1,9}", written) else None


def _gather(verb: ElementTree.Element, url: str) -> Gather:
    inputs = verb.get("input", "dtmf").lower()
    return Gather(
        action=_redirect(verb, urljoin(url, verb.get("action", "").strip())),
        prompts=[Verb(each.tag, _text_of(each)) for each in verb],
        hears_speech="speech" in inputs,
        hears_keys="dtmf" in inputs,
        most_keys=_number(verb, "numDigits"),
        finishing_key=verb.get("finishOnKey", "#"),
        acts_on_nothing=verb.get("actionOnEmptyResult", "").lower() == "true",
    )


def _relay(noun: ElementTree.Element) -> Relay:
    return Relay(
        url=_socket_address(noun.get("url"), noun.tag),
        parameters=_parameters(noun),
        greeting=noun.get("welcomeGreeting", ""),
        language=noun.get("transcriptionLanguage") or noun.get("language") or Relay.language,
        hears_keys=noun.get("dtmfDetection", "").lower() == "true",
        is_interruptible=noun.get("interruptible", "any").lower() in ("any", "speech", "true"),
    )


def _parameters(noun: ElementTree.Element) -> dict[str, str]:
    return {each.get("name", ""): each.get("value", "") for each in noun.findall("Parameter")}


def _redirect(verb: ElementTree.Element, url: str) -> Redirect:
    return Redirect(url, "GET" if verb.get("method", "").upper() == "GET" else "POST")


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
        raise MalformedMessage(
            f"a <Connect> to {noun}, where offhook can follow only a <Stream> or a <ConversationRelay>"
        )
    if dialect == "plivo":
        raise MalformedMessage("<Connect><Stream>, which is not Plivo's; check `line: dialect:` in the suite")
    parameters, codec = _parameters(stream), None
    if dialect == "telnyx":
        if stream.get("bidirectionalMode") != "rtp":
            raise MalformedMessage('a <Stream> without bidirectionalMode="rtp", so its audio would be MP3')
        asked = stream.get("bidirectionalCodec", "").upper()
        if asked not in ("", "PCMU", "PCMA"):
            raise MalformedMessage(f"a <Stream> in {asked[:20]}, where offhook speaks PCMU and PCMA")
        codec = Codec("pcma" if asked == "PCMA" else "pcmu") if asked else None
    url = _socket_address(stream.get("url"))
    if dialect == "twilio" and "?" in url:  # Twilio takes no query string
        return Stream(url.partition("?")[0], parameters, codec, lost_its_query=True)
    return Stream(url, parameters, codec)


def _plivo_stream(stream: ElementTree.Element, dialect: str) -> Stream:
    if dialect != "plivo":
        raise MalformedMessage("a <Stream> outside <Connect>, as for Plivo; check `line: dialect:` in the suite")
    if stream.get("bidirectional", "").lower() != "true":
        raise MalformedMessage('a <Stream> without bidirectional="true", so the agent could not be heard')
    pairs = (pair.partition("=") for pair in re.split("[;,]", stream.get("extraHeaders", "")) if pair)
    codec = codec_of(stream.get("contentType") or _PLIVO_DEFAULT)
    return Stream(_socket_address(stream.text), {name: value for name, _, value in pairs}, codec)


def _socket_address(text: str | None, tag: str = "Stream") -> str:
    url = (text or "").strip()
    if not re.match(r"wss?://[^/\s]", url):
        raise MalformedMessage(f"a <{tag}> with no ws:// or wss:// address")
    return url
