"""Requests to Twilio, made by its own SDK. Each blocks, so each runs in a thread."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from twilio.base.exceptions import TwilioException, TwilioRestException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client
from twilio.twiml.voice_response import Reject, VoiceResponse

from offhook.errors import ProviderError, UsageError
from offhook.lines.phone.account import Account
from offhook.lines.phone.advice import OWN_NUMBER, advice

RING_S = 40
_NOT_IN_PROGRESS = 21220
TOO_MANY_AT_ONCE = 10004
Answer = TypeVar("Answer")
REJECT = str(VoiceResponse().append(Reject()))  # as the first verb, it leaves the call unanswered and unbilled


class Refused(ProviderError):
    """Twilio said no, so nothing was done."""

    def __init__(self, message: str, code: int | None, status: int) -> None:
        super().__init__(message)
        self.code = code
        self.may_clear = status == 429 or code == TOO_MANY_AT_ONCE


class NoAnswer(ProviderError):
    """Twilio may or may not have done what was asked."""


@dataclass(frozen=True)
class Dialling:
    to: str
    calling_from: str
    stream_url: str
    callback_url: str
    limit_s: int


@dataclass(frozen=True)
class Routing:
    """Where Twilio asks what to do with a call to one of the account's numbers."""

    sid: str
    url: str
    method: str


def stream_twiml(dialling: Dialling) -> str:
    # Once the stream ends, so does the call: this holds even if our process is killed.
    twiml = VoiceResponse()
    twiml.connect().stream(url=dialling.stream_url, status_callback=dialling.callback_url)
    twiml.hangup()
    return str(twiml)


class TwilioApi:
    def __init__(self, account: Account, within_s: float = 15) -> None:
        self.account, self._within_s = account, within_s

    async def dial(self, dialling: Dialling) -> tuple[str, float]:
        """The call's id, and the seconds that Twilio expects it to wait in the account's queue."""
        call = await self._ask(
            lambda client: client.calls.create(
                to=dialling.to,
                from_=dialling.calling_from,
                twiml=stream_twiml(dialling),
                status_callback=dialling.callback_url,
                status_callback_event=["initiated", "ringing", "answered", "completed"],
                timeout=RING_S,
                time_limit=dialling.limit_s,
            )
        )
        if not call.sid:
            raise NoAnswer("Twilio's answer named no call.")
        return call.sid, float(call.queue_time or 0) / 1000

    async def status(self, sid: str) -> dict[str, str]:
        """In the fields of a status callback."""
        call = await self._ask(lambda client: client.calls(sid).fetch())
        return {"CallStatus": str(call.status), "CallDuration": str(call.duration or "")}

    async def hang_up(self, sid: str) -> None:
        """`completed` ends a call in any state, where `canceled` would miss one that was answered just now."""
        try:
            await self._ask(lambda client: client.calls(sid).update(status="completed"))
        except Refused as refusal:
            if refusal.code != _NOT_IN_PROGRESS:
                raise

    async def limit_time(self, sid: str, limit_s: int) -> None:
        await self._ask(lambda client: client.calls(sid).update(time_limit=limit_s))

    async def routing(self, number: str) -> Routing:
        """Raises `UsageError` unless the number's voice URL decides where its calls go."""
        found = await self._ask(lambda client: client.incoming_phone_numbers.list(phone_number=number, limit=1))
        if not found:
            raise UsageError(
                f"Cannot answer on {number}: it is not a number that this Twilio account has bought. "
                "Change TWILIO_FROM_NUMBER or the persona's `calls_from`."
            )
        if found[0].voice_application_sid or found[0].trunk_sid:
            raise UsageError(
                f"Cannot answer on {number}: its calls go to a TwiML app or a SIP trunk, which overrides a webhook. "
                "Use another number, or set this one to a webhook in the Twilio console."
            )
        return Routing(found[0].sid, found[0].voice_url or "", found[0].voice_method or "POST")

    async def route(self, to: Routing) -> None:
        await self._ask(
            lambda client: client.incoming_phone_numbers(to.sid).update(voice_url=to.url, voice_method=to.method)
        )

    async def is_trial(self) -> bool:
        """Raises unless the account can be used."""
        account = await self._ask(lambda client: client.api.v2010.accounts(self.account.sid).fetch())
        if account.status != "active":
            raise ProviderError(advice(10001))
        return bool(account.type == "Trial")

    async def require_own(self, number: str) -> None:
        def is_listed(client: Any) -> bool:
            lists = client.incoming_phone_numbers, client.outgoing_caller_ids
            return any(numbers.list(phone_number=number, limit=1) for numbers in lists)

        if not await self._ask(is_listed):
            raise UsageError(f"Cannot call from {number}. {OWN_NUMBER}")

    async def _ask(self, request: Callable[[Any], Answer]) -> Answer:
        # The SDK's own errors are never chained: they hold the account's id, and tracebacks go into records.
        try:
            return await asyncio.to_thread(lambda: request(self._client()))
        except TwilioRestException as error:
            if error.status >= 500:
                raise NoAnswer(f"Twilio failed with HTTP {error.status}. See status.twilio.com.") from None
            code = error.code or {401: 20003, 429: 20429}.get(error.status)
            raise Refused(advice(code, self.account.without_keys(str(error.msg))), code, error.status) from None
        except (OSError, ValueError, TwilioException) as error:
            raise NoAnswer(
                f"No usable answer came from {self.account.api_url} ({type(error).__name__}). Check the network."
            ) from None

    def _client(self) -> Any:
        # A new one each time: the SDK's is not safe across threads, and a stale connection would lose a request.
        http = TwilioHttpClient(pool_connections=False, timeout=self._within_s)
        client = Client(self.account.sid, self.account.token, http_client=http)
        if not self.account.is_twilio_itself:
            client.edge = client.region = None  # either would rewrite the host
            client.api.base_url = self.account.api_url
        return client
