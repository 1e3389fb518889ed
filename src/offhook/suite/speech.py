"""Which recogniser and which synthesiser the caller uses."""

from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from offhook.located import Written
from offhook.suite.persona import Text

_WHISPER_MODEL = "openai/whisper-base"


def _bare_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("https", "http", "wss", "ws") or not parts.hostname or parts.port == 0:
        raise ValueError("give a whole address, such as https://api.eu.deepgram.com")
    if parts.query or parts.fragment or "@" in parts.netloc:
        raise ValueError("leave out the query and the password: the key is read from the environment")
    return url


Address = Annotated[str, AfterValidator(_bare_address)]


class EarSettings(Written):
    provider: Literal["whisper", "deepgram"] = "whisper"
    model: Text = _WHISPER_MODEL
    language: Text = "en"
    url: Address | None = None
    numerals: bool = False

    @property
    def whisper_model(self) -> str:
        """What reads recordings and gives second readings, which stay on this machine whatever hears live calls."""
        return self.model if self.provider == "whisper" else _WHISPER_MODEL

    @model_validator(mode="after")
    def _suits_the_provider(self) -> Self:
        if self.provider == "deepgram" and "model" not in self.model_fields_set:
            self.model = "nova-3"
        if self.provider == "whisper" and (self.url or self.numerals or self.model.startswith(("nova-", "flux-"))):
            raise ValueError("`url`, `numerals` and Deepgram's models need `provider: deepgram`")
        if self.model == "flux-general-en" and self.language.partition("-")[0] != "en":
            raise ValueError("flux-general-en hears only English. Use flux-general-multi")
        return self


class MouthSettings(Written):
    """Each persona names its own voice."""

    provider: Literal["piper", "deepgram", "elevenlabs"] = "piper"
    model: Text | None = None
    language: Text | None = None
    url: Address | None = None
    requests_at_once: int | None = Field(None, ge=1, le=100)

    @property
    def elevenlabs_model(self) -> str:
        return self.model or "eleven_flash_v2_5"

    @model_validator(mode="after")
    def _suits_the_provider(self) -> Self:
        if self.provider != "elevenlabs" and (self.model or self.language):
            raise ValueError(f"with {self.provider}, the persona's `voice` decides the model and the language")
        if self.provider == "piper" and (self.url or self.requests_at_once):
            raise ValueError("`url` and `requests_at_once` need `provider: deepgram` or `provider: elevenlabs`")
        return self
