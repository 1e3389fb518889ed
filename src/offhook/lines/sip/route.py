"""From `--to sip:` and the suite to lines. Whatever can be refused is refused before the stack starts."""

import contextlib
import dataclasses
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Protocol

from offhook.errors import UsageError
from offhook.lines.carrier import headers_of
from offhook.lines.line import AudioLine
from offhook.lines.sip.address import read_address, require_permitted
from offhook.lines.sip.destination import Destination
from offhook.lines.summons import Summons
from offhook.suite.line import LineSettings
from offhook.suite.loading import from_environment

_ONLY_FOR_SOCKETS = ("dialect", "sample_rate", "parameters", "auth_token", "to_number")


class Lines(Protocol):
    def __call__(self, summons: Summons | None = None) -> AudioLine:
        """A line that dials, or with a summons one that waits for the agent's call."""


def sip_lines(
    to: str, settings: LineSettings, allowed: list[str], *, listens: bool = False
) -> contextlib.AbstractAsyncContextManager[Lines]:
    destination = destination_of(to, settings, allowed)
    if listens and destination.transport == "tls":
        raise UsageError("offhook has no certificate, so it cannot answer over TLS. Give --to a udp or tcp address.")
    return _lines(destination, listens)


def destination_of(to: str, settings: LineSettings, allowed: list[str]) -> Destination:
    sip, address = settings.sip, read_address(to)
    require_permitted(address, allowed, through_a_trunk=bool(sip.username or sip.password or sip.proxy))
    for key in _ONLY_FOR_SOCKETS:
        if key in settings.model_fields_set and not (key == "parameters" and settings.trigger):
            raise UsageError(f"{settings.where(key)}: a SIP call has no `{key}`. It can carry data in `headers`.")
    given = from_environment({key: getattr(sip, key) or "" for key in ("username", "password", "proxy", "ca_file")})
    proxy = None
    if written := given["proxy"]:
        written = written if written.lower().startswith(("sip:", "sips:")) else f"sip:{written}"
        proxy = read_address(written, f"{sip.where('proxy')}: `proxy`")
        proxy = dataclasses.replace(proxy, transport=proxy.transport or address.transport)
    if given["ca_file"] and not Path(given["ca_file"]).is_file():
        raise UsageError(f"{sip.where('ca_file')}: there is no file {given['ca_file']}.")
    return Destination(
        address=address,
        proxy=proxy,
        caller=settings.from_number or given["username"] or "offhook",
        username=given["username"] or None,
        password=given["password"],
        headers=headers_of(settings),
        codecs=(settings.codec,) if settings.codec else ("pcmu", "pcma"),
        local_address=str(sip.local_address) if sip.local_address else None,
        ca_file=given["ca_file"] or None,
        ring_s=sip.ring_s,
        listen_port=sip.listen_port,
    )


@contextlib.asynccontextmanager
async def _lines(destination: Destination, listens: bool) -> AsyncIterator[Lines]:
    from offhook.lines.sip.answering import AnsweringSipLine
    from offhook.lines.sip.line import SipLine
    from offhook.lines.sip.stack import running_stack

    async with running_stack(destination, listens) as stack:
        yield lambda summons=None: AnsweringSipLine(stack, summons) if summons else SipLine(stack.phone, destination)
