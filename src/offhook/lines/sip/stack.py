"""Starting and stopping baresip, of which a process can hold only one."""

import asyncio
import contextlib
import socket
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

import certifi
from baresip import Account, BaresipError, Config, Runtime, UserAgent

from offhook.errors import ProviderError, UsageError
from offhook.lines.sip.destination import Destination

# Long, since some agents send nothing at all while they are silent.
DROPPED_AFTER_S = 30
_LAST_BYE_S = 0.7  # time to answer a challenge to the last BYE, or to send it once more


@contextlib.asynccontextmanager
async def running_stack(destination: Destination) -> AsyncIterator[UserAgent]:
    account, runtime = _account(destination), Runtime()
    local_address = await asyncio.to_thread(_local_address, destination)
    async with contextlib.AsyncExitStack() as cleanup:
        # A copy, since the stack's configuration ends a path at its first space.
        trusted = Path(cleanup.enter_context(tempfile.TemporaryDirectory()), "trusted.pem")
        trusted.write_bytes(Path(destination.ca_file or certifi.where()).read_bytes())
        try:
            await runtime.start(_config(destination, local_address, trusted))
            cleanup.push_async_callback(runtime.close)
            # The default policy leaves a transfer to us, and nothing here accepts one.
            phone = await UserAgent.create(runtime, account, transfer_policy="manual")
        except BaresipError as error:
            raise ProviderError(f"The SIP stack did not start: {error}.") from error
        yield phone
        await asyncio.sleep(_LAST_BYE_S)


def _account(destination: Destination) -> Account:
    try:
        return Account(
            user=destination.caller,
            domain=destination.address.server,
            auth_user=destination.username,
            password=destination.password,
            registrar=str(destination.proxy) if destination.proxy else None,
            reg_interval=0,
            transport=destination.transport,
            audio_codecs=destination.codecs,
        )
    except ValueError as error:
        raise UsageError(f"The suite's SIP credentials or `from_number` cannot be used: {error}.") from error


def _config(destination: Destination, local_address: str | None, trusted: Path) -> Config:
    directives = {
        "call_hold_other_calls": "no",
        "sip_verify_server": "yes",
        "sip_cafile": trusted,
        "dns_getaddrinfo": "yes",  # so that the hosts file counts
        # Whatever is held here is added to the agent's reply time, and lost at its hang-up.
        "audio_jitter_buffer_type": "fixed",
        "audio_jitter_buffer_ms": "40-200",
    }
    return Config(
        net_interface=local_address,
        max_concurrent_calls=None,
        rtp_timeout=DROPPED_AFTER_S,
        extra_config_text="".join(f"{key} {value}\n" for key, value in directives.items()),
    )


def _local_address(destination: Destination) -> str | None:
    """The address from which this machine reaches the first hop. Left alone, the stack never chooses loopback."""
    if chosen := destination.local_address:
        try:
            with socket.socket(socket.AF_INET6 if ":" in chosen else socket.AF_INET, socket.SOCK_DGRAM) as probe:
                probe.bind((chosen, 0))
        except OSError as error:
            raise UsageError(f"The suite's `local_address`, {chosen}, is not one of this machine's.") from error
        return chosen
    try:
        found = socket.getaddrinfo(destination.first_hop.host.strip("[]"), 5060, type=socket.SOCK_DGRAM)
        family, _, _, _, server = min(found, key=lambda each: each[0] != socket.AF_INET)
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect(server)  # sends nothing
            return str(probe.getsockname()[0])
    except (OSError, UnicodeError):
        return None  # it may have SRV records alone; if not, the call says that it cannot be reached
