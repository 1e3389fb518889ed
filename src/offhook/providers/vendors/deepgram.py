"""Deepgram: Nova-3 and Flux as the ears, and Aura as the mouth."""

from collections import Counter
from typing import TYPE_CHECKING

from offhook.providers.hosted import Account, Vendor
from offhook.providers.hosted_voices import HostedMouths, HostedVoice
from offhook.providers.registry import EarChoice, EarsProvider, MouthChoice, Voice, listens_for_another, provider

if TYPE_CHECKING:
    from offhook.providers.ears import Ears

DEEPGRAM = Vendor("Deepgram", "https://api.deepgram.com", "DEEPGRAM_API_KEY")
_SLOWEST, _FASTEST = 0.7, 1.2


@provider
class DeepgramListening(EarsProvider):
    name, vendor = "deepgram", DEEPGRAM
    takes = ("url", "numerals")
    default_model, model_prefixes = "nova-3", ("nova-", "flux-")

    def __init__(self, settings: EarChoice) -> None:
        from offhook.providers.deepgram import protocol_for
        from offhook.providers.deepgram_ears import Recogniser

        super().__init__(settings)
        protocol = protocol_for(settings.model, settings.language, settings.numerals)
        self._recogniser = Recogniser(Account.from_environment(DEEPGRAM, settings.url), protocol)

    @classmethod
    def objection(cls, settings: EarChoice) -> str | None:
        if settings.model == "flux-general-en" and settings.language.partition("-")[0] != "en":
            return "flux-general-en hears only English. Use flux-general-multi"
        return None

    @classmethod
    def cannot_follow(cls, settings: EarChoice, language: str) -> str | None:
        if settings.model == "flux-general-en":
            return "the recogniser flux-general-en hears only English (use flux-general-multi)"
        return listens_for_another(settings, language, "multi")

    async def check(self) -> None:
        await self._recogniser.check()

    def ears(self, usage: Counter[str]) -> "Ears":
        from offhook.providers.deepgram_ears import DeepgramEars

        return DeepgramEars(self._recogniser, usage)


@provider
class Aura(HostedMouths):
    name, vendor = "deepgram", DEEPGRAM
    default_voice, requests_at_once = "aura-2-orion-en", 10

    @classmethod
    def billed_as(cls, settings: MouthChoice, voice: str) -> str:
        return "aura-2" if voice.startswith("aura-2-") else "aura"

    @classmethod
    def cannot_speak(cls, settings: MouthChoice, voice: str, language: str) -> str | None:
        if voice.endswith(f"-{language}"):
            return None
        return f"its voice {voice} does not (set `mouth.provider` to elevenlabs or piper)"

    def request_for(self, voice: Voice) -> HostedVoice:
        model, url = self.billed_as(self.settings, voice.name), self.account.address("/v1/speak", "http")
        language = voice.name.rpartition("-")[2]
        speed = min(max(voice.speed, _SLOWEST), _FASTEST) if (model, language) == ("aura-2", "en") else 1.0
        query = {"model": voice.name, "encoding": "mulaw", "sample_rate": 8000, "container": "none"}
        return HostedVoice(
            {
                "provider": self.name,
                "url": url,
                "model": model,
                "voice": voice.name,
                "language": language,
                "speed": speed,
            },
            url,
            query if speed == 1 else {**query, "speed": speed},
            {"Authorization": f"Token {self.account.key}"} if self.account.key else {},
            {},
        )
