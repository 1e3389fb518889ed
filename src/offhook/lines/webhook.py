"""A line that starts as a carrier's does: ask the agent's incoming-call webhook, then open the socket it names."""

import asyncio
import contextlib
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

import httpx

from offhook.addresses import without_secrets
from offhook.audio.frames import FRAME_S, SILENT_FRAME, Samples
from offhook.errors import Unreachable, UsageError, describe
from offhook.lines.call_markup import Redirect, Step, Stream, Verb, steps_of
from offhook.lines.carrier import Carrier, Lines
from offhook.lines.dialects.dialect import MalformedMessage
from offhook.lines.dialects.twilio import ACCOUNT
from offhook.lines.http import http_client
from offhook.lines.media_socket import MediaSocketLine
from offhook.record.events import AfterStream, Event, Happening, IgnoredMessage, Transfer
from offhook.suite.line import LineSettings

_ANSWER_WITHIN_S = 15  # Twilio's own limit
_MOST_BYTES = 2**16
_MOST_REDIRECTS = 5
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
        self._url, self._carrier = url, carrier
        self._call_id = carrier.dialect().call_id
        self._steps: Iterator[Step] = iter(())
        self._sockets: list[MediaSocketLine] = []
        self._stream: Stream | None = None  # while the last of the sockets is up
        self._next: asyncio.Task[None] | None = None  # a request or a handshake, during which the caller hears nothing
        self._frames = self._silent_until = self._redirects = 0
        self._events: list[Event] = []

    @property
    def settings(self) -> dict[str, Any]:
        settings = self._sockets[0].settings if self._sockets else {"dialect": self._carrier.name}
        # The socket's host alone, since a webhook often puts a token in the path that it hands out.
        stream = {"stream": urlsplit(settings["target"]).netloc} if self._sockets else {}
        return {**settings, "target": without_secrets(self._url), **stream}

    @property
    def events(self) -> list[Event]:
        theirs = (event for socket in self._sockets for event in socket.events)
        return sorted([*theirs, *self._events], key=lambda event: event.at or 0)

    async def open(self) -> None:
        with _blaming_the_answer():
            await self._follow(Redirect(self._url, "POST"))
            skipped: list[str] = []
            while not isinstance(step := next(self._steps, None), Stream):
                if step is None:
                    raise MalformedMessage(_no_stream(self._carrier.name, skipped))
                if isinstance(step, Redirect):
                    await self._follow(step)
                elif step.tag in _ENDINGS:
                    raise MalformedMessage(f"a <{step.tag}> before any stream: it {_ENDINGS[step.tag]}")
                else:
                    skipped.append(step.tag)
            for tag in dict.fromkeys(skipped):
                self._note(IgnoredMessage(name=f"<{tag}>"))
            await self._connect(step)

    async def exchange(self, frame: Samples) -> Samples | None:
        heard = await self._sockets[-1].exchange(frame) if self._stream else None
        if heard is None:
            if self._stream and self._stream.lost_its_query and not self._sockets[-1].has_played:
                raise Unreachable(f"The agent closed its stream without a sound. {_NO_QUERY}")
            self._stream = None
            with _blaming_the_answer():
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
                    self._redirects = 0 if silent_s else self._redirects
                case Redirect() if not _same_host(step.url, self._url):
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
        if not _same_host(to.url, self._url):
            raise MalformedMessage(f"a <Redirect> to another host; give --to {without_secrets(to.url)}")
        if self._redirects > _MOST_REDIRECTS:
            raise MalformedMessage(f"more than {_MOST_REDIRECTS} <Redirect>s in a row")
        self._redirects += 1
        async with await http_client() as client:
            body = await self._ask(client, to.method, to.url, self._fields())
        # Once the agent has had its say, an empty answer is a common way to end the call.
        self._steps = steps_of(body, to.url, self._carrier.name) if body.strip() or not self._sockets else iter(())

    async def _connect(self, stream: Stream) -> None:
        carrier, url = self._carrier, self._reachable(stream.url)
        dialect = carrier.dialect(stream.codec)
        dialect.call_id = self._call_id
        # The suite's headers hold tokens, which are for the host that the user named.
        headers = {**(carrier.headers if _same_host(url, self._url) else {}), **carrier.signature(stream.url, {})}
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
        socket.frames, self._stream, self._redirects = self._frames, stream, 0

    def _note(self, happening: Happening) -> None:
        self._events.append(happening.event(self._frames * FRAME_S))

    def _fields(self) -> dict[str, str]:
        caller, called = self._carrier.parties.caller, self._carrier.parties.called
        call_id, status = self._call_id, "in-progress" if self._sockets else "ringing"
        common = {"From": caller, "To": called, "Direction": "inbound", "CallStatus": status}
        if self._carrier.is_outbound:  # a carrier asks about a call that the agent placed once it has been answered
            direction = "outbound" if self._carrier.name == "plivo" else "outbound-api"
            common |= {"Direction": direction, "CallStatus": "in-progress"}
        if self._carrier.name == "plivo":
            return {**common, "CallUUID": call_id, "Event": "StartApp"}
        twiml = {"CallSid": call_id, "AccountSid": ACCOUNT, "ApiVersion": "2010-04-01"}
        return {**common, **twiml, "Caller": caller, "Called": called}

    def _reachable(self, url: str) -> str:
        """Agents write `wss://` and the request's own host, counting on a proxy for TLS that a local run lacks."""
        socket, webhook = urlsplit(url), urlsplit(self._url)
        is_same_server = webhook.scheme == "http" and (socket.hostname, socket.port) == (webhook.hostname, webhook.port)
        return socket._replace(scheme="ws").geturl() if is_same_server and socket.port else url

    async def _ask(self, client: httpx.AsyncClient, method: str, url: str, fields: dict[str, str]) -> bytes:
        shown, body = without_secrets(url), b""
        if method == "GET":
            url, fields = str(httpx.URL(url).copy_merge_params(fields)), {}
        headers = {**self._carrier.headers, **self._carrier.signature(url, fields)}
        try:
            async with (
                asyncio.timeout(_ANSWER_WITHIN_S),
                client.stream(method, url, data=fields, headers=headers) as reply,
            ):
                if not reply.is_success:
                    raise Unreachable(f"The webhook {shown} answered HTTP {reply.status_code}{_hint(reply)}.")
                async for piece in reply.aiter_bytes():
                    body += piece
                    if len(body) > _MOST_BYTES:
                        raise MalformedMessage(f"more than the {_MOST_BYTES // 1024} kB that a carrier reads")
        except TimeoutError as error:
            raise Unreachable(f"The webhook {shown} did not answer within {_ANSWER_WITHIN_S} s.") from error
        except httpx.HTTPError as error:
            raise Unreachable(
                f"Cannot reach the webhook {shown} ({describe(error)}). Check that it is running."
            ) from error
        return body


@contextlib.contextmanager
def _blaming_the_answer() -> Iterator[None]:
    try:
        yield
    except MalformedMessage as error:
        raise Unreachable(f"The agent's webhook answered with {error}.") from error
    except (ValueError, httpx.InvalidURL) as error:
        raise Unreachable(f"The agent's webhook gave an address that is not valid: {error}.") from error


def _no_stream(dialect: str, skipped: list[str]) -> str:
    hint = "; <Start><Stream> only listens, so the agent could not be heard" if "Start" in skipped else ""
    return f"no {'<Stream>' if dialect == 'plivo' else '<Connect><Stream>'}{hint}"


def _same_host(one: str, other: str) -> bool:
    return urlsplit(one).hostname == urlsplit(other).hostname


def _hint(reply: httpx.Response) -> str:
    if reply.status_code in (401, 403):
        return (
            "; if it checks Twilio's signature, set `line: auth_token:` in the suite, and give --to its public address"
        )
    if reply.has_redirect_location:
        return f"; give --to the address that it points to, {without_secrets(reply.headers['location'])}"
    if reply.status_code in (400, 404, 405, 422):
        return "; check the path. A chat endpoint's address ends in /v1 or /chat/completions"
    return ""
