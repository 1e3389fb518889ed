"""The carrier that a suite asks us to play: its dialect, its audio format and its signature."""

import re
from typing import Protocol, TypeVar
from urllib.parse import parse_qs, urlsplit

from offhook.audio.frames import RATE
from offhook.audio.wire import Codec
from offhook.errors import UsageError
from offhook.lines.dialects.dialect import Dialect, Parties
from offhook.lines.dialects.exotel import Exotel
from offhook.lines.dialects.pipecat import Pipecat
from offhook.lines.dialects.plivo import Plivo
from offhook.lines.dialects.telnyx import Telnyx
from offhook.lines.dialects.twilio import Twilio
from offhook.lines.media_socket import MediaSocketLine
from offhook.suite.line import LineSettings, TriggerSettings
from offhook.suite.loading import from_environment
from offhook.suite.persona import Persona

Line_co = TypeVar("Line_co", covariant=True)

_ONLY_FOR = {
    "codec": ("telnyx",),
    "sample_rate": ("plivo", "exotel", "pipecat"),
    "auth_token": ("twilio",),
}
_PIPECAT_RATE = 16000  # what a pipeline takes in, unless it says otherwise


class Lines(Protocol[Line_co]):
    def __call__(self, persona: Persona | None = None) -> Line_co:
        """A line for one call. Making it does no I/O, and refuses what the persona asks that it cannot carry."""


def headers_of(settings: LineSettings | TriggerSettings) -> dict[str, str]:
    """The suite's headers, filled in. A mistake names the header and never its value, which is often a token."""
    headers = from_environment(settings.headers)
    for name, value in headers.items():
        if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII) or not re.fullmatch(r"[\t -~]*", value):
            raise UsageError(
                f"{settings.where('headers')}: the header {name!r} needs a name with no spaces or colons, "
                "and a value that is one line of ASCII."
            )
    return headers


class Carrier:
    """Making one refuses the settings that its dialect cannot carry, before any call is placed."""

    def __init__(self, settings: LineSettings, persona: Persona | None = None) -> None:
        for key, dialects in _ONLY_FOR.items():
            if getattr(settings, key) and settings.dialect not in dialects:
                raise UsageError(
                    f"{settings.where(key)}: the {settings.dialect} dialect has no `{key}`. "
                    f"It is for: {', '.join(dialects)}."
                )
        self._settings, self.name = settings, settings.dialect
        self.parameters, self.headers = from_environment(settings.parameters), headers_of(settings)
        self.is_outbound = bool(persona and persona.answers)  # as the agent sees it
        ours, agents = settings.from_number or Parties.caller, settings.to_number or Parties.called
        self.parties = Parties(agents, ours) if self.is_outbound else Parties(ours, agents)
        if persona and persona.parameters:
            self.parameters |= self._carried(persona)
        self._token = from_environment({"token": settings.auth_token or ""})["token"]

    def _carried(self, persona: Persona) -> dict[str, str]:
        for name, value in persona.parameters.items():
            if self.name == "plivo" and (";" in name + value or "=" in name):
                raise UsageError(
                    f"{persona.where('parameters')}: the plivo dialect cannot carry {name!r}, "
                    "since it joins parameters with `;` and `=`."
                )
        return persona.parameters

    def dialect(self, codec: Codec | None = None) -> Dialect:
        """For one call. `codec` is what the agent has asked for, where it can ask."""
        rate = self._settings.sample_rate
        match self.name:
            case "twilio":
                return Twilio()
            case "telnyx":
                return Telnyx(self.parties, codec or Codec(self._settings.codec or "pcmu"))
            case "plivo":
                return Plivo(codec or (Codec("l16", rate) if rate else Codec("pcmu")))
            case "exotel":
                return Exotel(self.parties, codec or Codec("l16", rate or RATE))
            case "pipecat":
                return Pipecat(Codec("l16", rate or _PIPECAT_RATE))

    def signature(self, url: str, fields: dict[str, str]) -> dict[str, str]:
        """The header that proves a request is the carrier's, if the suite gives a token."""
        if not self._token:
            return {}
        from twilio.request_validator import RequestValidator

        parts = urlsplit(url)
        public = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        return {"X-Twilio-Signature": RequestValidator(self._token).compute_signature(public, fields)}


def socket_lines(url: str, settings: LineSettings) -> Lines[MediaSocketLine]:
    carrier = Carrier(settings)
    headers = {**carrier.headers, **carrier.signature(url, {})}
    # Exotel takes its rate from the agent's address.
    asked = parse_qs(urlsplit(url).query).get("sample-rate", [""])[0] if carrier.name == "exotel" else ""
    if asked not in ("", "8000", "16000", "24000"):
        raise UsageError("Exotel's sample-rate is 8000, 16000 or 24000.")

    def line(persona: Persona | None = None) -> MediaSocketLine:
        its = Carrier(settings, persona)
        return MediaSocketLine(url, its.dialect(Codec("l16", int(asked)) if asked else None), its.parameters, headers)

    return line
