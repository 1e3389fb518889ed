"""ElevenLabs as the mouth."""

import functools
from urllib.parse import quote

from offhook.providers.hosted import Vendor
from offhook.providers.hosted_voices import HostedMouths, HostedVoice
from offhook.providers.registry import MouthChoice, Voice, provider

_SLOWEST, _FASTEST = 0.7, 1.2
_ENGLISH_ONLY = ("eleven_flash_v2", "eleven_turbo_v2", "eleven_monolingual_v1")
_ONE_FOR_ALL = "`mouth: voice:` in the suite gives every persona one voice that your account may use."


@provider
class ElevenLabs(HostedMouths):
    name, vendor = "elevenlabs", Vendor("ElevenLabs", "https://api.elevenlabs.io", "ELEVENLABS_API_KEY")
    takes = (*HostedMouths.takes, "model", "language")
    default_voice, requests_at_once = "l7kNoIfnJKPg7779LI2t", 2

    @classmethod
    def billed_as(cls, settings: MouthChoice, voice: str) -> str:
        return settings.model or "eleven_flash_v2_5"

    @classmethod
    def cannot_speak(cls, settings: MouthChoice, voice: str, language: str) -> str | None:
        if settings.model in _ENGLISH_ONLY:
            return f"the voice model {settings.model} does not (use eleven_flash_v2_5)"
        if settings.language not in (None, language):
            return f"the voice is held to {settings.language!r} (leave out `mouth.language`, or set it to {language})"
        return None

    def request_for(self, voice: Voice) -> HostedVoice:
        url, speed = self.account.address("/v1/text-to-speech", "http"), min(max(voice.speed, _SLOWEST), _FASTEST)
        model, language = self.billed_as(self.settings, voice.name), self.settings.language
        body = {"model_id": model, "voice_settings": {"speed": speed}}
        return HostedVoice(
            {
                "provider": self.name,
                "url": url,
                "model": model,
                "voice": voice.name,
                "language": language,
                "speed": speed,
            },
            f"{url}/{quote(voice.name, safe='')}",
            {"output_format": "ulaw_8000"},
            {"xi-api-key": self.account.key} if self.account.key else {},
            {**body, "language_code": language} if language else body,
            functools.partial(_why_refused, voice.name),
        )


def _why_refused(voice: str, said: str) -> str | None:
    if "voice_not_found" in said:
        return (
            f"ElevenLabs has no voice {voice} for this account. Its Default voices expire on 2026-12-31, "
            f"and a Voice Library voice may need adding to My Voices. {_ONE_FOR_ALL}"
        )
    if "paid_plan_required" in said and "voice" in said:
        return f"ElevenLabs gives the voice {voice}, like all of its Voice Library, only to a paid plan. {_ONE_FOR_ALL}"
    return None
