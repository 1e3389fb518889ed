"""From `--to` to a way of dialling."""

import contextlib
import functools
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from offhook.errors import UsageError
from offhook.lines.dialects.twilio import Twilio
from offhook.lines.line import AudioLine
from offhook.lines.media_socket import MediaSocketLine
from offhook.runner.orders import Order
from offhook.runner.sample_clinic import running_clinic
from offhook.suite.loading import from_environment
from offhook.suite.suite import Suite

Dial = Callable[[Order], AudioLine]


@dataclass(frozen=True)
class Target:
    lines: contextlib.AbstractAsyncContextManager[Dial]  # entering it starts whatever the target needs
    jobs: int = 1  # calls at once, unless the user says: their agent and its test data may not bear more


def find_target(to: str, suite: Suite, faults: list[str]) -> Target:
    if to == "clinic":
        return sample_clinic(faults)
    if faults:
        raise UsageError("--fault switches on a fault in the sample clinic, so it needs --to clinic.")
    if to.startswith(("ws://", "wss://")):
        return _media_socket(to, suite)
    raise UsageError(f"Cannot dial {to!r}. Give --to a ws:// or wss:// address, or `clinic`.")


def sample_clinic(faults: list[str], planted: Callable[[Order], list[str]] = lambda order: []) -> Target:
    """`planted` gives the faults for one call alone."""

    def line(url: str, order: Order) -> AudioLine:
        query = urlencode({"seed": f"{order.persona}/{order.seed}", "fault": planted(order)}, doseq=True)
        return MediaSocketLine(f"{url}?{query}", Twilio())

    @contextlib.asynccontextmanager
    async def lines() -> AsyncIterator[Dial]:
        async with running_clinic(faults) as url:
            yield functools.partial(line, url)

    return Target(lines(), jobs=3)


def _media_socket(url: str, suite: Suite) -> Target:
    _require_host(url)
    parameters, headers = from_environment(suite.line.parameters), from_environment(suite.line.headers)
    return Target(contextlib.nullcontext(lambda order: MediaSocketLine(url, Twilio(), parameters, headers)))


def _require_host(url: str) -> None:
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname, parts.port
    except ValueError as error:
        raise UsageError(f"--to is not a valid address: {error}.") from error
    if not host:
        raise UsageError("--to names no host.")
