"""Piper as the mouth, on this machine."""

from collections import Counter
from collections.abc import Collection
from typing import TYPE_CHECKING

from offhook.providers.registry import MouthChoice, MouthProvider, Voice, provider

if TYPE_CHECKING:
    from offhook.providers.mouth import Mouth


@provider
class PiperMouths(MouthProvider):
    name = "piper"

    def __init__(self, settings: MouthChoice, voices: Collection[Voice]) -> None:
        from offhook.providers.piper import PiperMouth

        self._mouths = {voice: PiperMouth(voice.name, voice.speed, voice.pitch) for voice in voices}

    @classmethod
    def cannot_speak(cls, settings: MouthChoice, voice: str, language: str) -> str | None:
        # A voice in a file of the user's own need not say its language in its name.
        if voice.startswith(f"{language}_") or voice.endswith(".onnx"):
            return None
        return f"its voice {voice} does not (set `voice.name` to a Piper voice whose name starts with {language}_)"

    def mouth(self, voice: Voice, usage: Counter[str], within_s: float) -> "Mouth":
        from offhook.providers.mouth import CountingMouth

        return CountingMouth(self._mouths[voice], usage)
