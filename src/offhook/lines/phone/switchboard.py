"""The routes that Twilio calls. Each request is checked, and handed to the call that expects it."""

import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from fastapi import APIRouter, HTTPException, Request, Response, WebSocket
from twilio.request_validator import RequestValidator

from offhook.lines.phone.account import Account

PREFIX = "/twilio"
PROOF_PATH = f"{PREFIX}/proof"
VOICE_PATH = f"{PREFIX}/voice"
_MOST_CALLBACK_BYTES = 2**16


def _unguessable() -> str:
    return secrets.token_urlsafe(24)


@dataclass
class Extension:
    """One call's addresses, and where what arrives at them goes."""

    account: Account
    public_url: str
    on_report: Callable[[Mapping[str, str]], Awaitable[None]]
    on_stream: Callable[[WebSocket], Awaitable[None]]
    callback_key: str = field(default_factory=_unguessable, repr=False)
    stream_token: str = field(default_factory=_unguessable, repr=False)

    @property
    def callback_url(self) -> str:
        return f"{self.public_url}{PREFIX}/status/{self.callback_key}"

    @property
    def stream_url(self) -> str:
        """The token is in the path: Twilio drops a query, and does not sign parameters."""
        return f"{as_websocket(self.public_url)}{PREFIX}/stream/{self.stream_token}"


@dataclass(frozen=True)
class Doorbell:
    """One number's incoming-call webhook. `on_call` takes Twilio's form, and gives the TwiML."""

    account: Account
    key: str = field(repr=False)
    url: str = field(repr=False)
    on_call: Callable[[Mapping[str, str]], str]


def _is_signed(account: Account, url: str, fields: Mapping[str, str], headers: Mapping[str, str]) -> bool:
    """`url` is the one that we gave Twilio, never one rebuilt from a proxy's headers."""
    return bool(RequestValidator(account.token).validate(url, dict(fields), headers.get("x-twilio-signature", "")))


async def _signed_form(request: Request, account: Account, url: str) -> dict[str, str]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > _MOST_CALLBACK_BYTES:
            raise HTTPException(413)
    fields = dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
    if not _is_signed(account, url, fields, request.headers):
        raise HTTPException(403)
    return fields


class Switchboard:
    def __init__(self) -> None:
        self.proof = _unguessable()  # tells this process from any other at the same address
        self._by_key: dict[str, Extension] = {}
        self._by_token: dict[str, Extension] = {}
        self.doorbells: dict[str, Doorbell] = {}  # by number
        self.router = APIRouter(include_in_schema=False)
        self.router.add_api_route(f"{PREFIX}/status/{{key}}", self._status, methods=["POST"])
        self.router.add_api_route(f"{VOICE_PATH}/{{key}}", self._voice, methods=["POST"])
        self.router.add_api_websocket_route(f"{PREFIX}/stream/{{token}}", self._stream)
        self.router.add_api_route(PROOF_PATH, self._prove)
        self.router.add_api_websocket_route(PROOF_PATH, self._prove_on_socket)

    def expect(self, extension: Extension) -> None:
        self._by_key[extension.callback_key] = self._by_token[extension.stream_token] = extension

    def refuse_stream(self, extension: Extension) -> None:
        self._by_token.pop(extension.stream_token, None)

    def forget(self, extension: Extension) -> None:
        self.refuse_stream(extension)
        self._by_key.pop(extension.callback_key, None)

    async def _status(self, key: str, request: Request) -> Response:
        if not (extension := self._by_key.get(key)):
            return Response(status_code=404)
        await extension.on_report(await _signed_form(request, extension.account, extension.callback_url))
        return Response(status_code=204)

    async def _voice(self, key: str, request: Request) -> Response:
        if not (doorbell := next((each for each in self.doorbells.values() if each.key == key), None)):
            return Response(status_code=404)
        fields = await _signed_form(request, doorbell.account, doorbell.url)
        return Response(doorbell.on_call(fields), media_type="text/xml")

    async def _stream(self, token: str, socket: WebSocket) -> None:
        extension = self._by_token.get(token)
        # Twilio sometimes signs the address with a slash after it.
        if not extension or not any(
            _is_signed(extension.account, extension.stream_url + end, {}, socket.headers) for end in ("", "/")
        ):
            await socket.close()
            return
        self.refuse_stream(extension)
        await socket.accept()
        await extension.on_stream(socket)

    async def _prove(self) -> Response:
        return Response(self.proof, media_type="text/plain", headers={"Cache-Control": "no-store"})

    async def _prove_on_socket(self, socket: WebSocket) -> None:
        await socket.accept()
        await socket.send_text(self.proof)
        await socket.close()


def as_websocket(url: str) -> str:
    return "ws" + url.removeprefix("http")
