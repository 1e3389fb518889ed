"""Which recogniser and which synthesiser the caller uses."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from offhook.located import Written
from offhook.providers.registry import Provider, Voice
from offhook.providers.vendors import EARS, MOUTHS
from offhook.suite.persona import Persona, Text

_WHISPER_MODEL = EARS["whisper"].default_model
_SECOND_MODEL = "openai/whisper-small"


def _bare_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("https", "http", "wss", "ws") or not parts.hostname or parts.port == 0:
        raise ValueError("give a whole address, such as https://api.eu.deepgram.com")
    if parts.query or parts.fragment or "@" in parts.netloc:
        raise ValueError("leave out the query and the password: the key is read from the environment")
    return url


Address = Annotated[str, AfterValidator(_bare_address)]


if TYPE_CHECKING:
    EarsName = str
    MouthName = str
else:
    EarsName, MouthName = Literal[tuple(EARS)], Literal[tuple(MOUTHS)]


class EarSettings(Written):
    provider: EarsName = "whisper"
    model: Text = _WHISPER_MODEL
    language: Text = "en"
    url: Address | None = None
    numerals: bool = False

    @property
    def whisper_model(self) -> str:
        """What reads recordings and gives second readings, which stay on this machine whatever hears live calls."""
        return self.model if self.provider == "whisper" else _WHISPER_MODEL

    @property
    def second_model(self) -> str:
        """What reads the turns around a finding again. The first model would repeat its own errors."""
        return _SECOND_MODEL if self.whisper_model in (_WHISPER_MODEL, "openai/whisper-tiny") else self.whisper_model

    @model_validator(mode="after")
    def _suits_the_provider(self) -> Self:
        chosen = EARS[self.provider]
        if "model" not in self.model_fields_set and self.model != chosen.default_model:
            self.model = chosen.default_model
        _refuse_others_settings(self, chosen, EARS, ("url", "numerals"))
        owners = [name for name, other in EARS.items() if self.model.startswith(other.model_prefixes)]
        if owners and self.provider not in owners:
            raise ValueError(f"the model {self.model} needs `provider: {owners[0]}`")
        if objection := chosen.objection(self):
            raise ValueError(objection)
        return self


class MouthSettings(Written):
    provider: MouthName = "piper"
    voice: Text | None = None  # for everyone, in place of the one that each persona names
    model: Text | None = None
    language: Text | None = None
    url: Address | None = None
    requests_at_once: int | None = Field(None, ge=1, le=100)

    def voice_of(self, persona: Persona) -> Voice:
        own = persona.voice
        named = getattr(own, self.provider) if MOUTHS[self.provider].default_voice else own.name
        return Voice(self.voice or named, own.speed, own.pitch)

    @model_validator(mode="after")
    def _suits_the_provider(self) -> Self:
        _refuse_others_settings(self, MOUTHS[self.provider], MOUTHS, ("model", "language", "url", "requests_at_once"))
        return self


def _refuse_others_settings(
    settings: Written, chosen: type[Provider], providers: Mapping[str, type[Provider]], keys: tuple[str, ...]
) -> None:
    for key in keys:
        if getattr(settings, key) and key not in chosen.takes:
            takers = " or ".join(f"`provider: {name}`" for name, other in providers.items() if key in other.takes)
            raise ValueError(f"{chosen.name} has no `{key}`, which needs {takers}")
