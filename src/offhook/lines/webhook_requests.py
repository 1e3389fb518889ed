"""One call's requests to an agent's webhook, made as its carrier would make them."""

import asyncio
import contextlib
from collections.abc import Iterator
from urllib.parse import urlsplit

import httpx

from offhook.addresses import without_secrets
from offhook.errors import Blameless, Unreachable, describe
from offhook.lines.call_markup import Redirect, Step, steps_of
from offhook.lines.carrier import Carrier
from offhook.lines.dialects.dialect import MalformedMessage
from offhook.lines.dialects.twilio import ACCOUNT
from offhook.lines.http import http_client

_ANSWER_WITHIN_S = 15  # Twilio's own limit
_MOST_BYTES = 2**16
_MOST_REDIRECTS = 5


class Webhook:
    def __init__(self, url: str, carrier: Carrier) -> None:
        self.url, self.carrier, self.call_id = url, carrier, carrier.dialect().call_id
        self.is_answered = False
        self.redirects = 0  # requests since the call last got anywhere
        self._cookies = httpx.Cookies()

    async def ask(self, to: Redirect, fields: dict[str, str] | None = None) -> Iterator[Step]:
        if not self.is_own(to.url):
            raise Blameless(
                "The agent's webhook answered with a <Redirect> or an `action` on another host; "
                f"give --to {without_secrets(to.url)}."
            )
        if self.redirects > _MOST_REDIRECTS:
            last = without_secrets(to.url)
            raise MalformedMessage(f"more than {_MOST_REDIRECTS} <Redirect>s in a row, in a loop through {last}")
        self.redirects += 1
        async with await http_client() as client:
            client.cookies = self._cookies
            body = await self._ask(client, to.method, to.url, self._fields() | (fields or {}))
            self._cookies = client.cookies
        # Once the agent has had its say, an empty answer is a common way to end the call.
        return steps_of(body, to.url, self.carrier.name) if body.strip() or not self.is_answered else iter(())

    def is_own(self, url: str) -> bool:
        return urlsplit(url).hostname == urlsplit(self.url).hostname

    def socket(self, url: str) -> tuple[str, dict[str, str]]:
        """Where to open a socket that an answer names, and the headers of its handshake."""
        # The suite's headers hold tokens, which are for the host that the user named.
        headers = self.carrier.headers if self.is_own(url) else {}
        return self._reachable(url), {**headers, **self.carrier.signature(url, {})}

    def _fields(self) -> dict[str, str]:
        caller, called = self.carrier.parties.caller, self.carrier.parties.called
        call_id, status = self.call_id, "in-progress" if self.is_answered else "ringing"
        common = {"From": caller, "To": called, "Direction": "inbound", "CallStatus": status}
        if self.carrier.is_outbound:  # a carrier asks about a call that the agent placed once it has been answered
            direction = "outbound" if self.carrier.name == "plivo" else "outbound-api"
            common |= {"Direction": direction, "CallStatus": "in-progress"}
        if self.carrier.name == "plivo":
            return {**common, "CallUUID": call_id, "Event": "StartApp"}
        twiml = {"CallSid": call_id, "AccountSid": ACCOUNT, "ApiVersion": "2010-04-01"}
        return {**common, **twiml, "Caller": caller, "Called": called}

    def _reachable(self, url: str) -> str:
        """Agents write `wss://` and the request's own host, counting on a proxy for TLS that a local run lacks."""
        socket, webhook = urlsplit(url), urlsplit(self.url)
        is_same_server = webhook.scheme == "http" and (socket.hostname, socket.port) == (webhook.hostname, webhook.port)
        return socket._replace(scheme="ws").geturl() if is_same_server and socket.port else url

    async def _ask(self, client: httpx.AsyncClient, method: str, url: str, fields: dict[str, str]) -> bytes:
        shown, body = without_secrets(url), b""
        if method == "GET":
            url, fields = str(httpx.URL(url).copy_merge_params(fields)), {}
        headers = {**self.carrier.headers, **self.carrier.signature(url, fields)}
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
def blaming_the_answer() -> Iterator[None]:
    try:
        yield
    except MalformedMessage as error:
        raise Unreachable(f"The agent's webhook answered with {error}.") from error
    except (ValueError, httpx.InvalidURL) as error:
        raise Unreachable(f"The agent's webhook gave an address that is not valid: {error}.") from error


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
