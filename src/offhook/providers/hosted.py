"""What hosted speech services have in common: an address, a key, and ways of saying no."""

import os
import re
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit, urlunsplit

from offhook.errors import ProviderError, UsageError

PAUSES_BEFORE_RETRY_S = (0.1, 0.3, 0.6, 1.2)


@dataclass(frozen=True)
class Vendor:
    name: str
    url: str
    key_variable: str


class Transient(ProviderError):
    """A failure that another try may get past, once `wait_s` has gone by."""

    def __init__(self, message: str, wait_s: float = 0.0) -> None:
        super().__init__(message)
        self.wait_s = wait_s


class Refused(ProviderError):
    """The key or a setting is wrong, so that no later try will do better."""

    exit_status = UsageError.exit_status


@dataclass(frozen=True)
class Account:
    vendor: Vendor
    url: str
    key: str = field(repr=False)

    @classmethod
    def from_environment(cls, vendor: Vendor, url: str | None) -> Self:
        """A server of the user's own may need no key."""
        key = os.environ.get(vendor.key_variable, "").strip()
        if not key and not url:
            raise UsageError(f"The suite uses {vendor.name}, so set {vendor.key_variable} in the environment.")
        # An HTTP client would refuse it too, but by quoting it.
        if not re.fullmatch(r"[!-~]*", key):
            raise UsageError(f"{vendor.key_variable} holds a space or a character that no key has. Copy it again.")
        return cls(vendor, url or vendor.url, key)

    def address(self, path: str, scheme: str) -> str:
        """`scheme` is "http" or "ws". The account's address may already end in the path."""
        parts = urlsplit(self.url)
        prefix = re.sub(r"/v\d(/(listen|speak|text-to-speech))?$", "", parts.path.rstrip("/"))
        return urlunsplit((scheme + "s" * (parts.scheme in ("https", "wss")), parts.netloc, prefix + path, "", ""))

    def quote(self, said: object) -> str:
        """What the service or its client said, fit for a record."""
        text = str(said).replace(self.key, "…") if self.key else str(said)
        return " ".join(text.split())[:200]

    def refusal(self, status: int, said: str, retry_after: str | None) -> ProviderError:
        what = f"{self.vendor.name} answered HTTP {status}" + (f" ({self.quote(said)})." if said.strip() else ".")
        if status in (408, 429) or status >= 500:
            advice = " The account is at its limit: lower --jobs, or the mouth's `requests_at_once`." * (status == 429)
            return Transient(what + advice, float(retry_after) if retry_after and retry_after.isdecimal() else 0.0)
        if status in (401, 403):
            return Refused(f"{what} Check {self.vendor.key_variable}, and what that key may use.")
        if status == 402:
            return Refused(f"{what} Check the account's credit and plan.")
        return Refused(f"{what} Check the address, model, language and voice in the suite.")
