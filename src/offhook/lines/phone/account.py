"""What the environment says of the Twilio account, and of how Twilio reaches this process."""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from offhook.errors import UsageError
from offhook.suite.persona import Persona
from offhook.suite.phone import is_international, plain_number

DEFAULT_PORT = 8770
_TWILIO_URL = "https://api.twilio.com"


@dataclass(frozen=True)
class Account:
    sid: str = field(repr=False)
    token: str = field(repr=False)
    api_url: str

    @property
    def is_twilio_itself(self) -> bool:
        return self.api_url == _TWILIO_URL

    def without_keys(self, text: str) -> str:
        return text.replace(self.token, "[auth token]").replace(self.sid, "[account]")


def read_account() -> Account:
    where = "Copy it from the Twilio console"
    sid, token = _required("TWILIO_ACCOUNT_SID", where), _required("TWILIO_AUTH_TOKEN", where)
    if not re.fullmatch(r"AC\w{32}", sid, re.ASCII):
        raise UsageError("TWILIO_ACCOUNT_SID must be AC and 32 more characters. An API key cannot check signatures.")
    if not re.fullmatch(r"[!-~]+", token):
        raise UsageError(f"TWILIO_AUTH_TOKEN holds a space or a character that no token has. {where} again.")
    return Account(sid, token, _address("OFFHOOK_TWILIO_URL", _setting("OFFHOOK_TWILIO_URL") or _TWILIO_URL))


def read_public_url() -> str:
    how = f"Start a tunnel to port {read_port()}, and put its https address"
    url = _address("OFFHOOK_PUBLIC_URL", _required("OFFHOOK_PUBLIC_URL", how, "in"))
    if is_loopback(url) and not _setting("OFFHOOK_TWILIO_URL"):
        raise UsageError(f"OFFHOOK_PUBLIC_URL is {url}, which Twilio cannot reach. {how} there.")
    return url


def read_port() -> int:
    port = _setting("OFFHOOK_PORT") or str(DEFAULT_PORT)
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 2**16:
        raise UsageError("OFFHOOK_PORT must be a number from 1 to 65535.")
    return int(port)


def calling_number(persona: Persona) -> str:
    if persona.calls_from:
        return persona.calls_from
    number = plain_number(_required("TWILIO_FROM_NUMBER", "Put one of your Twilio numbers", "in"))
    if not is_international(number):
        raise UsageError("TWILIO_FROM_NUMBER needs a plus sign and its country code, as in +15551230199.")
    return number


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def _required(name: str, how: str, into: str = "into") -> str:
    if not (value := _setting(name)):
        raise UsageError(f"{name} is not set. {how} {into} the environment or .env.")
    return value


def _address(name: str, url: str) -> str:
    # No message repeats the value, which may hold a password.
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname, parts.port
    except ValueError:
        raise UsageError(f"{name} is not a valid address.") from None
    if not host or not (parts.scheme == "https" or (parts.scheme == "http" and is_loopback(url))):
        raise UsageError(f"{name} must be an address that starts with https://.")
    if re.search(r"[@?#]|[^!-~]", url):
        raise UsageError(f"{name} must be a plain address, with no password, query or space.")
    return parts.geturl().rstrip("/")
