"""SIP addresses, and which of them may be dialled. No I/O."""

import ipaddress
import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, cast
from urllib.parse import unquote

from offhook.errors import UsageError
from offhook.lines.dialling_rules import may_be_extension, refuse_emergency, require_diallable

Transport = Literal["udp", "tcp", "tls"]

_ADDRESS = re.compile(
    r"(?P<scheme>sips?):(?:(?P<user>[\w.!~*'()%&=+$,;/#-]+)@)?"
    r"(?P<host>[a-z0-9][a-z0-9.-]*|\[[0-9a-f:.]+\])(?::(?P<port>\d{1,5}))?(?P<parameters>(?:;[\w.+-]+(?:=[\w.+%-]+)?)*)",
    re.IGNORECASE | re.ASCII,
)
_LONGEST_EXTENSION = 6


@dataclass(frozen=True)
class Address:
    user: str
    host: str
    port: int | None
    transport: Transport | None
    parameters: tuple[str, ...]

    @property
    def server(self) -> str:
        return f"{self.host}:{self.port}" if self.port else self.host

    def __str__(self) -> str:
        parameters = [*self.parameters, *([f"transport={self.transport}"] if self.transport else [])]
        return ";".join([f"sip:{self.user}@{self.server}" if self.user else f"sip:{self.server}", *parameters])


def read_address(text: str, what: str = "--to") -> Address:
    parts = _ADDRESS.fullmatch(text)
    if not parts or not 0 < int(parts["port"] or 1) < 2**16:
        # Not quoted, since the likeliest mistake is a password in it.
        raise UsageError(
            f"{what} is not a SIP address such as sip:agent@host:5060;transport=tcp. "
            "A password and headers go under `line:` in the suite."
        )
    parameters = parts["parameters"].split(";")[1:]
    stated = [each for each in parameters if each.lower().startswith("transport=")]
    transport = stated[-1].partition("=")[2].lower() if stated else None
    if transport not in (None, "udp", "tcp", "tls"):
        raise UsageError(f"{what} asks for the transport {transport!r}. Use udp, tcp or tls.")
    return Address(
        user=parts["user"] or "",
        # The stack asks DNS for every name, and DNS need not know this one.
        host="127.0.0.1" if parts["host"].lower() == "localhost" else parts["host"],
        port=int(parts["port"]) if parts["port"] else None,
        transport="tls" if parts["scheme"].lower() == "sips" else cast(Transport | None, transport),
        parameters=tuple(each for each in parameters if each not in stated),
    )


def require_permitted(address: Address, allowed: list[str], *, through_a_trunk: bool) -> None:
    """Any server may pass a number on to the telephone network, so a number is held to the rules for `tel:`.

    Only a short extension, dialled with no credentials and no proxy, need not be listed.
    """
    user = unicodedata.normalize("NFKC", unquote(address.user)).partition(";")[0].strip()
    if user.lower().partition(".")[0] == "sos":
        raise UsageError("Refusing to dial sos: it is SIP's name for the emergency services.")
    is_marked = user.startswith("+") or "user=phone" in map(str.lower, address.parameters)
    if not is_marked and not re.fullmatch(r"[\s*#(]*\d[\d\s*#().,/+wWpP-]*", user):
        return
    # 100 is the police in India, and the first desk on most switchboards. A public server could be either.
    if not is_marked and not through_a_trunk and may_be_extension(address.user):
        if user in allowed or _is_private(address.host):
            return
        try:
            refuse_emergency(user)
        except UsageError:
            raise UsageError(
                f"Refusing to dial {user}: it is an emergency number somewhere, and {address.host} may pass it on. "
                f'If it is an extension of yours, list it: `phone: {{allowed_numbers: ["{user}"]}}`.'
            ) from None
    refuse_emergency(user)
    if is_marked or through_a_trunk or sum(map(str.isdecimal, user)) > _LONGEST_EXTENSION:
        require_diallable(user, allowed)


def _is_private(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_private
    except ValueError:
        return "." not in host or host.lower().endswith((".local", ".lan", ".internal", ".home.arpa"))
