"""A line that starts as a carrier's does: ask the agent's incoming-call webhook, then open the socket it names."""

import asyncio
import itertools
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from offhook.addresses import without_secrets
from offhook.audio.frames import FRAME_S, SILENT_FRAME, Samples
from offhook.errors import Unreachable, UsageError
from offhook.lines.call_markup import Gather, Redirect, Relay, Step, Stream, Verb
from offhook.lines.carrier import Carrier, Lines
from offhook.lines.dialects.dialect import MalformedMessage
from offhook.lines.media_socket import MediaSocketLine
from offhook.lines.twiml import TwimlLine
from offhook.lines.webhook_requests import Webhook, blaming_the_answer
from offhook.record.events import AfterStream, Event, Happening, IgnoredMessage, Transfer
from offhook.suite.line import LineSettings

_ENDINGS = {
    "Reject": "rejects the call",
    "Hangup": "hangs up",
    "Dial": "passes the call on, which offhook never follows; give that address to --to if it is the agent's",
}
_NO_QUERY = (
    "Twilio takes no query string in a <Stream> url, so it was left off: put its values in the path or a <Parameter>."
)


def webhook_lines(url: str, settings: LineSettings) -> Lines["WebhookLine"]:
    if settings.dialect in ("exotel", "pipecat"):
        raise UsageError(f"The {settings.dialect} dialect has no incoming-call webhook. Give --to its ws:// address.")
    if settings.model or settings.prompt:
        raise UsageError(
            "The suite's `line` has a `model` or a `prompt`, but --to is taken for a webhook. "
            "A chat endpoint's address ends in /v1 or /chat/completions."
        )
    Carrier(settings)  # refuses what it cannot carry, before any call
    return lambda persona=None: WebhookLine(url, Carrier(settings, persona))


class WebhookLine:
    """When the agent closes its stream, the call goes on through the verbs that follow, as a carrier's does."""

    def __init__(self, url: str, carrier: Carrier) -> None:
        self._webhook, self._carrier = Webhook(url, carrier), carrier
        self._skipped: list[Verb] = []  # before the first stream
        self._first: Stream | None = None
        self._steps: Iterator[Step] = iter(())
        self._sockets: list[MediaSocketLine] = []
        self._stream: Stream | None = None  # while the last of the sockets is up
        self._next: asyncio.Task[None] | None = None  # a request or a handshake, during which the caller hears nothing
        self._frames = self._silent_until = 0
        self._events: list[Event] = []

    @property
    def settings(self) -> dict[str, Any]:
        settings = self._sockets[0].settings if self._sockets else {"dialect": self._carrier.name}
        # The socket's host alone, since a webhook often puts a token in the path that it hands out.
        stream = {"stream": urlsplit(settings["target"]).netloc} if self._sockets else {}
        return {**settings, "target": without_secrets(self._webhook.url), **stream}

    @property
    def events(self) -> list[Event]:
        theirs = (event for socket in self._sockets for event in socket.events)
        return sorted([*theirs, *self._events], key=lambda event: event.at or 0)

    async def in_writing(self) -> TwimlLine | None:
        """Ask the webhook. If its agent leaves speech to Twilio, the call goes on over the line that is returned."""
        with blaming_the_answer():
            await self._follow(Redirect(self._webhook.url, "POST"))
            while not isinstance(step := next(self._steps, None), Stream):
                if step is None:
                    raise MalformedMessage(_no_stream(self._carrier.name, [verb.tag for verb in self._skipped]))
                if isinstance(step, Gather | Relay):
                    return TwimlLine(self._webhook, itertools.chain(self._skipped, [step], self._steps))
                if isinstance(step, Redirect):
                    await self._follow(step)
                elif step.tag in _ENDINGS:
                    raise MalformedMessage(f"a <{step.tag}> before any stream: it {_ENDINGS[step.tag]}")
                else:
                    self._skipped.append(step)
        self._first = step
        return None

    async def open(self) -> None:
        if not self._first:
            await self.in_writing()
        if not self._first:
            raise Unreachable(
                "The agent's webhook answered with <Gather> or <ConversationRelay>, which carry no audio."
            )
        for tag in dict.fromkeys(verb.tag for verb in self._skipped):
            self._note(IgnoredMessage(name=f"<{tag}>"))
        with blaming_the_answer():
            await self._connect(self._first)

    async def exchange(self, frame: Samples) -> Samples | None:
        heard = await self._sockets[-1].exchange(frame) if self._stream else None
        if heard is None:
            if self._stream and self._stream.lost_its_query and not self._sockets[-1].has_played:
                raise Unreachable(f"The agent closed its stream without a sound. {_NO_QUERY}")
            self._stream = None
            with blaming_the_answer():
                heard = SILENT_FRAME if self._goes_on() else None
        self._frames += heard is not None
        return heard

    async def press(self, digit: str) -> None:
        if self._stream:
            await self._sockets[-1].press(digit)

    async def close(self) -> None:
        if self._next:
            self._next.cancel()
            await asyncio.gather(self._next, return_exceptions=True)  # the caller has gone, whatever it came to
        for socket in self._sockets:
            await socket.close()

    def _goes_on(self) -> bool:
        """With no stream up: take the next verbs, as far as one that takes time."""
        if self._next:
            if not self._next.done():
                return True
            finished, self._next = self._next, None
            finished.result()
        while self._frames >= self._silent_until:
            match step := next(self._steps, None):
                case None | Verb("Hangup" | "Reject"):
                    break
                case Verb("Dial" | "Enqueue" | "Refer"):
                    self._note(Transfer(to=step.text))
                    break
                case Verb(tag, text, silent_s):
                    said = text if tag in ("Say", "Speak") else None
                    self._note(AfterStream(verb=tag, silent_s=silent_s, said=said))
                    self._silent_until = self._frames + round(silent_s / FRAME_S)
                    if silent_s:
                        self._webhook.redirects = 0
                case Gather() | Relay():
                    self._note(AfterStream(verb="Gather" if isinstance(step, Gather) else "ConversationRelay"))
                case Redirect() if not self._webhook.is_own(step.url):
                    self._note(IgnoredMessage(name=f"a request to another host, {urlsplit(step.url).hostname}"))
                    break
                case _:
                    work = self._follow(step) if isinstance(step, Redirect) else self._connect(step)
                    self._next = asyncio.create_task(work)
                    return True
        else:
            return True
        self._steps = iter(())
        return False

    async def _follow(self, to: Redirect) -> None:
        self._steps = await self._webhook.ask(to)

    async def _connect(self, stream: Stream) -> None:
        carrier, (url, headers) = self._carrier, self._webhook.socket(stream.url)
        dialect = carrier.dialect(stream.codec)
        dialect.call_id, self._webhook.is_answered = self._webhook.call_id, True
        socket = MediaSocketLine(url, dialect, {**stream.parameters, **carrier.parameters}, headers)
        self._sockets.append(socket)
        if stream.lost_its_query:
            self._note(IgnoredMessage(name="the query string of the <Stream> url"))
        try:
            await socket.open()
        except Unreachable as error:
            if stream.lost_its_query:
                raise Unreachable(f"{error} {_NO_QUERY}") from error
            raise
        socket.frames, self._stream, self._webhook.redirects = self._frames, stream, 0

    def _note(self, happening: Happening) -> None:
        self._events.append(happening.event(self._frames * FRAME_S))


def _no_stream(dialect: str, skipped: list[str]) -> str:
    hint = "; <Start><Stream> only listens, so the agent could not be heard" if "Start" in skipped else ""
    wanted = "<Stream>" if dialect == "plivo" else "<Connect><Stream>, <ConversationRelay> or <Gather>"
    return f"no {wanted}{hint}"
