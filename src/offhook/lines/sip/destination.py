"""Everything needed to place a SIP call, as plain data."""

from dataclasses import dataclass, field
from typing import Any

from offhook.lines.sip.address import Address, Transport


@dataclass(frozen=True)
class Destination:
    address: Address
    proxy: Address | None
    caller: str
    username: str | None
    password: str = field(repr=False)
    headers: dict[str, str] = field(repr=False)
    codecs: tuple[str, ...]
    local_address: str | None
    ca_file: str | None
    ring_s: float
    listen_port: int | None

    @property
    def first_hop(self) -> Address:
        return self.proxy or self.address

    @property
    def transport(self) -> Transport:
        return self.first_hop.transport or "udp"

    @property
    def settings(self) -> dict[str, Any]:
        return {
            "target": str(self.address),
            "proxy": self.proxy and str(self.proxy),
            "transport": self.transport,
            "codecs_offered": list(self.codecs),
            "headers": sorted(self.headers),
        }
