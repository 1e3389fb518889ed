"""From `--to` to a way of dialling."""

import contextlib
import functools
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from offhook.errors import UsageError
from offhook.lines.carrier import Lines, socket_lines
from offhook.lines.chat_endpoint import ChatLine
from offhook.lines.dialects.twilio import Twilio
from offhook.lines.function import FunctionLine
from offhook.lines.line import AudioLine, TextLine
from offhook.lines.media_socket import MediaSocketLine
from offhook.lines.sip.route import sip_lines
from offhook.lines.webhook import webhook_lines
from offhook.providers.chat import Chat
from offhook.providers.deadlines import cores
from offhook.runner.orders import Order
from offhook.runner.phone import phone_lines
from offhook.runner.sample_clinic import running_clinic
from offhook.runner.trigger import trigger_for
from offhook.suite.loading import call_parameters, from_environment
from offhook.suite.suite import Suite
from offhook.usercode import load_function

Dial = Callable[[Order], AudioLine | TextLine]
_CALLS_A_CORE = 4  # docs/benchmarks.md has the figure behind this


@dataclass(frozen=True)
class Target:
    lines: contextlib.AbstractAsyncContextManager[Dial]  # entering it starts whatever the target needs
    jobs: int = 1  # the most calls at once, unless the user says: a phone may have one line, and a function one state
    is_spoken: bool = True
    is_phone: bool = False  # its calls cost money, so the suite's budget and limit on calls hold


def find_target(to: str, suite: Suite, faults: list[str]) -> Target:
    if to == "clinic":
        return sample_clinic(faults)
    if to == "clinic:text":
        answer = load_function("offhook.clinic.text:open_clinic")(faults)
        return _text(lambda order: FunctionLine(answer(f"{order.persona}/{order.seed}"), to))
    if faults:
        raise UsageError("--fault switches on a fault in the sample clinic, so it needs --to clinic or clinic:text.")
    if to.startswith(("ws://", "wss://")):
        return _media_socket(to, suite)
    if to.startswith(("http://", "https://")):
        _require_host(to)
        is_chat = urlsplit(to).path.rstrip("/").endswith(("/v1", "/chat/completions"))
        return _chat_endpoint(to, suite) if is_chat else _spoken(webhook_lines(to, suite.line), suite)
    if to.lower().startswith(("sip:", "sips:")):
        return _sip(to, suite)
    if to.startswith("tel:"):
        return Target(phone_lines(to, suite), is_phone=True)
    if to.startswith("python:"):
        function = load_function(to)
        return _text(lambda order: FunctionLine(function, to, call_parameters(suite, order.persona)))
    raise UsageError(
        f"Cannot dial {to!r}. Give --to one of: ws://…, tel:+…, sip:…, a webhook, "
        "http://…/v1, python:module:name, clinic, clinic:text."
    )


def _text(dial: Dial) -> Target:
    return Target(contextlib.nullcontext(dial), is_spoken=False)


def _chat_endpoint(url: str, suite: Suite) -> Target:
    headers = from_environment(suite.line.headers)

    @contextlib.asynccontextmanager
    async def lines() -> AsyncIterator[Dial]:
        chat = Chat(url.rstrip("/").removesuffix("/chat/completions"), suite.line.model or "", headers=headers)
        try:
            yield lambda order: ChatLine(chat, suite.line.prompt)
        finally:
            await chat.close()

    return Target(lines(), is_spoken=False)


def sample_clinic(faults: list[str], planted: Callable[[Order], list[str]] = lambda order: []) -> Target:
    """`planted` gives the faults for one call alone."""

    def line(url: str, order: Order) -> AudioLine:
        query = urlencode({"seed": f"{order.persona}/{order.seed}", "fault": planted(order)}, doseq=True)
        return MediaSocketLine(f"{url}?{query}", Twilio())

    @contextlib.asynccontextmanager
    async def lines() -> AsyncIterator[Dial]:
        async with running_clinic(faults) as url:
            yield functools.partial(line, url)

    return Target(lines(), jobs=cores() * _CALLS_A_CORE // 2)  # it needs as much of the processor as we do


def _media_socket(url: str, suite: Suite) -> Target:
    _require_host(url)
    return _spoken(socket_lines(url, suite.line), suite)


def _spoken(line: Lines[AudioLine], suite: Suite) -> Target:
    personas = {persona.name: persona for persona in suite.personas}
    for persona in suite.personas:
        line(persona)  # so that a mistake is found before the first call
    return Target(contextlib.nullcontext(lambda order: line(personas.get(order.persona))), cores() * _CALLS_A_CORE)


def _sip(to: str, suite: Suite) -> Target:
    trigger = trigger_for(suite)
    stack = sip_lines(to, suite.line, suite.phone.allowed_numbers, listens=trigger is not None)

    @contextlib.asynccontextmanager
    async def lines() -> AsyncIterator[Dial]:
        async with stack as line:
            yield lambda order: line(trigger.summons(order) if trigger else None)

    return Target(lines())


def _require_host(url: str) -> None:
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname, parts.port
    except ValueError as error:
        raise UsageError(f"--to is not a valid address: {error}.") from error
    if not host:
        raise UsageError("--to names no host.")
