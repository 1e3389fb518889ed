"""What a speech provider tells the rest of offhook. Each module in `vendors/` registers its ears, its mouth or both."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Protocol, TypeVar

from offhook.providers.hosted import Vendor
from offhook.registries import Extra

if TYPE_CHECKING:
    from offhook.providers.ears import Ears
    from offhook.providers.mouth import Mouth
    from offhook.providers.whisper import Whisper


class EarChoice(Protocol):
    """A suite's `ears`."""

    model: str
    language: str
    url: str | None
    numerals: bool


class MouthChoice(Protocol):
    """A suite's `mouth`."""

    model: str | None
    language: str | None
    url: str | None
    requests_at_once: int | None


@dataclass(frozen=True)
class Voice:
    name: str  # as its provider knows it
    speed: float = 1.0
    pitch: float = 1.0


class Provider(ABC):
    """One is made for a run, off the event loop. Heavy imports wait until then, since every suite loads the class."""

    name: ClassVar[str]  # as a suite's `provider`
    vendor: ClassVar[Vendor | None] = None  # None on this machine, where it is free
    takes: ClassVar[tuple[str, ...]] = ()  # of the settings that only some providers have
    extra: ClassVar[Extra | None] = None

    async def check(self) -> None:  # noqa: B027 - most have nothing to check
        """Raise now what would void every call."""

    async def aclose(self) -> None:  # noqa: B027 - most hold nothing open
        """The run is over."""


class EarsProvider(Provider):
    default_model: ClassVar[str]
    model_prefixes: ClassVar[tuple[str, ...]] = ()  # by which its models are known under another provider
    whisper: "Whisper | None" = None  # if it has one loaded, which then reads recordings too

    def __init__(self, settings: EarChoice) -> None:
        """Reads the key. A download waits for `load`, so that no missing key waits for it."""
        self.settings = settings

    @classmethod
    def objection(cls, settings: EarChoice) -> str | None:
        """Why these settings cannot work."""
        return None

    @classmethod
    def cannot_follow(cls, settings: EarChoice, language: str) -> str | None:
        """Why it would not understand a language other than English, in words that follow "and"."""
        return listens_for_another(settings, language)

    def load(self, *, alone: bool) -> None:
        """`alone` says that one call is held at a time."""

    @abstractmethod
    def ears(self, usage: Counter[str]) -> "Ears":
        """For one call. Hosted ears add the `recognition_ms` that they send to `usage`."""


class MouthProvider(Provider):
    # With one, a persona's `voice` gains a key of this provider's name. With none, its `name` is the voice.
    default_voice: ClassVar[str | None] = None

    @abstractmethod
    def __init__(self, settings: MouthChoice, voices: Collection[Voice]) -> None: ...

    @classmethod
    def billed_as(cls, settings: MouthChoice, voice: str) -> str:
        """Its name among the prices, which is the `model` in its mouths' settings."""
        return settings.model or cls.name

    @classmethod
    def cannot_speak(cls, settings: MouthChoice, voice: str, language: str) -> str | None:
        """Why the voice would not manage a language other than English, in words that follow "and"."""
        return None

    @abstractmethod
    def mouth(self, voice: Voice, usage: Counter[str], within_s: float) -> "Mouth":
        """For one call. It adds its `characters` to `usage`, and a hosted one gives up on a sentence in time."""


EARS: dict[str, type[EarsProvider]] = {}
MOUTHS: dict[str, type[MouthProvider]] = {}
Registered = TypeVar("Registered", bound=type[Provider])


def provider(registered: Registered) -> Registered:
    if issubclass(registered, EarsProvider):
        EARS[registered.name] = registered
    if issubclass(registered, MouthProvider):
        MOUTHS[registered.name] = registered
    return registered


def listens_for_another(settings: EarChoice, *languages: str) -> str | None:
    if settings.language.partition("-")[0] in languages:
        return None
    return f"the ears listen for {settings.language!r} (set `ears.language` to {' or '.join(languages)})"
