"""A line that starts as a carrier's does: ask the agent's incoming-call webhook, then open the socket it names."""

import asyncio
from typing import Any
from urllib.parse import urljoin, urlsplit

import httpx

from offhook.addresses import without_secrets
from offhook.audio.frames import Samples
from offhook.errors import Unreachable, UsageError, describe
from offhook.lines.call_markup import Stream, read_markup
from offhook.lines.carrier import Carrier, Lines
from offhook.lines.dialects.dialect import MalformedMessage
from offhook.lines.dialects.twilio import ACCOUNT
from offhook.lines.http import http_client
from offhook.lines.media_socket import MediaSocketLine
from offhook.record.events import Event
from offhook.suite.line import LineSettings

_ANSWER_WITHIN_S = 15  # Twilio's own limit
_MOST_BYTES = 2**16
_MOST_REDIRECTS = 5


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
    def __init__(self, url: str, carrier: Carrier) -> None:
        self._url, self._carrier = url, carrier
        self._socket: MediaSocketLine | None = None

    @property
    def settings(self) -> dict[str, Any]:
        settings = self._socket.settings if self._socket else {"dialect": self._carrier.name}
        # The socket's host alone, since a webhook often puts a token in the path that it hands out.
        stream = {"stream": urlsplit(settings["target"]).netloc} if self._socket else {}
        return {**settings, "target": without_secrets(self._url), **stream}

    @property
    def events(self) -> list[Event]:
        return self._socket.events if self._socket else []

    async def open(self) -> None:
        carrier = self._carrier
        call_id = carrier.dialect().call_id
        try:
            stream, skipped = await self._find_stream(self._fields(call_id))
            url, is_same_host = self._reachable(stream.url), _same_host(stream.url, self._url)
        except MalformedMessage as error:
            raise Unreachable(f"The agent's webhook answered with {error}.") from error
        except (ValueError, httpx.InvalidURL) as error:
            raise Unreachable(f"The agent's webhook gave an address that is not valid: {error}.") from error
        dialect = carrier.dialect(stream.codec)
        dialect.call_id = call_id
        # The suite's headers hold tokens, which are for the host that the user named.
        headers = {**(carrier.headers if is_same_host else {}), **carrier.signature(stream.url, {})}
        self._socket = MediaSocketLine(url, dialect, {**stream.parameters, **carrier.parameters}, headers)
        for verb in skipped:
            self._socket.note_ignored(f"<{verb}>")
        await self._socket.open()

    async def exchange(self, frame: Samples) -> Samples | None:
        assert self._socket
        return await self._socket.exchange(frame)

    async def press(self, digit: str) -> None:
        assert self._socket
        await self._socket.press(digit)

    async def close(self) -> None:
        if self._socket:
            await self._socket.close()

    def _fields(self, call_id: str) -> dict[str, str]:
        caller, called = self._carrier.parties.caller, self._carrier.parties.called
        common = {"From": caller, "To": called, "Direction": "inbound", "CallStatus": "ringing"}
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

    async def _find_stream(self, fields: dict[str, str]) -> tuple[Stream, list[str]]:
        url, method, skipped = self._url, "POST", []
        async with await http_client() as client:
            for _ in range(_MOST_REDIRECTS + 1):
                step, verbs = read_markup(await self._ask(client, method, url, fields), self._carrier.name)
                skipped += verbs
                if isinstance(step, Stream):
                    return step, skipped
                url, method = urljoin(url, step.url), step.method
                if not _same_host(url, self._url):
                    raise MalformedMessage(f"a <Redirect> to another host; give --to {without_secrets(url)}")
        raise MalformedMessage(f"more than {_MOST_REDIRECTS} <Redirect>s in a row")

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
