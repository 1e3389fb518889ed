"""From `--to` to a way of dialling."""

import contextlib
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


@dataclass(frozen=True)
class AudioTarget:
    line: Callable[[Order], AudioLine]


Target = AudioTarget
Opening = contextlib.AbstractAsyncContextManager[Target]


def find_target(to: str, suite: Suite, faults: list[str]) -> Opening:
    """Refuses a wrong target at once. Entering the result starts whatever the target needs."""
    if to == "clinic":
        return sample_clinic(faults)
    if faults:
        raise UsageError("--fault switches on a fault in the sample clinic, so it needs --to clinic.")
    if to.startswith(("ws://", "wss://")):
        return contextlib.nullcontext(_media_socket(to, suite))
    raise UsageError(f"Cannot dial {to!r}. Give --to a ws:// or wss:// address, or `clinic`.")


@contextlib.asynccontextmanager
async def sample_clinic(
    faults: list[str], planted: Callable[[Order], list[str]] = lambda order: []
) -> AsyncIterator[Target]:
    """`planted` gives the faults for one call alone."""
    async with running_clinic(faults) as url:

        def line(order: Order) -> AudioLine:
            query = urlencode({"seed": f"{order.persona}/{order.seed}", "fault": planted(order)}, doseq=True)
            return MediaSocketLine(f"{url}?{query}", Twilio())

        yield AudioTarget(line)


def _media_socket(url: str, suite: Suite) -> Target:
    _require_host(url)
    parameters, headers = from_environment(suite.line.parameters), from_environment(suite.line.headers)
    return AudioTarget(lambda order: MediaSocketLine(url, Twilio(), parameters, headers))


def _require_host(url: str) -> None:
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname, parts.port
    except ValueError as error:
        raise UsageError(f"--to is not a valid address: {error}.") from error
    if not host:
        raise UsageError("--to names no host.")
