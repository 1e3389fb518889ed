"""Starting and stopping baresip, of which a process can hold only one."""

import asyncio
import contextlib
import dataclasses
import socket
import tempfile
from collections.abc import AsyncIterator, Callable
from pathlib import Path

import certifi
from baresip import Account, BaresipError, Call, Config, Runtime, StaleHandleError, UserAgent

from offhook.errors import ProviderError, UsageError
from offhook.lines.sip.address import Address
from offhook.lines.sip.destination import Destination

# Long, since some agents send nothing at all while they are silent.
DROPPED_AFTER_S = 30
_PORTS_TRIED = 20
_LAST_BYE_S = 0.7  # time to answer a challenge to the last BYE, or to send it once more


class Stack:
    phone: UserAgent  # the one that dials

    def __init__(self, runtime: Runtime, destination: Destination, listens_at: Address | None) -> None:
        self._runtime, self.destination, self.listens_at = runtime, destination, listens_at
        self._refusals: set[asyncio.Task[None]] = set()

    async def add_phone(self, user: str, takes: Callable[[Call], bool]) -> UserAgent:
        """A call to `user` is refused unless `takes` it. The stack itself refuses calls to any other user."""

        def on_call(call: Call) -> None:
            if not takes(call):
                self._refusals.add(refusal := asyncio.create_task(_refuse(call)))
                refusal.add_done_callback(self._refusals.discard)

        account = _account(dataclasses.replace(self.destination, caller=user))
        # The default policy leaves a transfer to us, and nothing here accepts one.
        phone = await UserAgent.create(self._runtime, account, transfer_policy="manual")
        phone.on_incoming(on_call)
        return phone


async def _refuse(call: Call) -> None:
    with contextlib.suppress(StaleHandleError):  # it has given up
        await call.reject()


@contextlib.asynccontextmanager
async def running_stack(destination: Destination, listens: bool) -> AsyncIterator[Stack]:
    _account(destination)  # refuses what the stack would misread
    runtime, local_address = Runtime(), await asyncio.to_thread(_local_address, destination)
    stack = Stack(runtime, destination, _listening_address(destination, local_address) if listens else None)
    async with contextlib.AsyncExitStack() as cleanup:
        # A copy, since the stack's configuration ends a path at its first space.
        trusted = Path(cleanup.enter_context(tempfile.TemporaryDirectory()), "trusted.pem")
        trusted.write_bytes(Path(destination.ca_file or certifi.where()).read_bytes())
        try:
            await runtime.start(_config(stack.listens_at, local_address, trusted))
            cleanup.push_async_callback(runtime.close)
            stack.phone = await stack.add_phone(destination.caller, lambda call: False)
        except BaresipError as error:
            raise ProviderError(f"The SIP stack did not start: {error}.") from error
        cleanup.push_async_callback(asyncio.sleep, _LAST_BYE_S)
        yield stack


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


def _config(listens_at: Address | None, local_address: str | None, trusted: Path) -> Config:
    directives = {
        "call_hold_other_calls": "no",
        "sip_verify_server": "yes",
        "sip_cafile": trusted,
        "dns_getaddrinfo": "yes",  # so that the hosts file counts
        # Whatever is held here is added to the agent's reply time, and lost at its hang-up.
        "audio_jitter_buffer_type": "fixed",
        "audio_jitter_buffer_ms": "40-200",
    }
    if listens_at:
        directives["sip_listen"] = listens_at.server
    return Config(
        net_interface=local_address,
        max_concurrent_calls=None,
        rtp_timeout=DROPPED_AFTER_S,
        extra_config_text="".join(f"{key} {value}\n" for key, value in directives.items()),
    )


def _listening_address(destination: Destination, host: str | None) -> Address:
    if not host:
        raise UsageError(
            "Cannot tell at which address the agent can reach this machine. Set `line: sip: local_address:`."
        )
    family, wanted = socket.AF_INET6 if ":" in host else socket.AF_INET, destination.listen_port
    for _ in range(_PORTS_TRIED):
        # The stack takes the port for UDP and TCP, and the next one for TLS.
        with contextlib.suppress(OSError, OverflowError), socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.bind((host, wanted or 0))
            port = probe.getsockname()[1]
            for each in (port, port + 1):
                socket.create_server((host, each), family=family).close()
            transport = None if destination.transport == "udp" else destination.transport
            return Address("", f"[{host}]" if ":" in host else host, port, transport, ())
    ports = f"ports {wanted} and {wanted + 1}" if wanted else "any port"
    raise UsageError(f"Cannot listen on {ports} of {host}. Stop what is there, or change `line: sip: listen_port:`.")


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
