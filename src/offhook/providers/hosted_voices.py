"""A mouth that is one HTTP request for each sentence: a provider of this kind only says what to ask for."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from offhook.providers.hosted import Account
from offhook.providers.registry import MouthChoice, MouthProvider, Voice

if TYPE_CHECKING:
    from offhook.providers.mouth import Mouth


@dataclass(frozen=True)
class HostedVoice:
    """How to ask for one voice, as bare 8 kHz mu-law."""

    settings: dict[str, Any]
    url: str
    query: dict[str, Any]
    headers: dict[str, str]
    body: dict[str, Any]
    why_refused: Callable[[str], str | None] = lambda said: None  # from the body of a refusal, if it knows
    text_key: str = "text"


class HostedMouths(MouthProvider):
    takes: ClassVar[tuple[str, ...]] = ("url", "requests_at_once")
    requests_at_once: ClassVar[int]  # that the cheapest plan allows

    def __init__(self, settings: MouthChoice, voices: Collection[Voice]) -> None:
        from offhook.providers.hosted_mouths import Synthesiser

        assert self.vendor
        self.settings, self.account = settings, Account.from_environment(self.vendor, settings.url)
        self._synthesiser = Synthesiser(self.account, settings.requests_at_once or self.requests_at_once)

    @abstractmethod
    def request_for(self, voice: Voice) -> HostedVoice: ...

    def mouth(self, voice: Voice, usage: Counter[str], within_s: float) -> "Mouth":
        from offhook.providers.hosted_mouths import HostedMouth

        return HostedMouth(self._synthesiser, self.request_for(voice), usage, within_s)

    async def aclose(self) -> None:
        await self._synthesiser.aclose()
