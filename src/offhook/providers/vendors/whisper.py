"""Whisper as the ears, on this machine."""

import re
from collections import Counter
from typing import TYPE_CHECKING

from offhook.providers.registry import EarChoice, EarsProvider, provider

if TYPE_CHECKING:
    from offhook.providers.ears import Ears

_ENGLISH_ONLY_OR_SMALL = re.compile(r"whisper-(tiny|base)|\.en$|distil-", re.IGNORECASE)


def whisper_language(language: str) -> str:
    return "en" if language == "multi" else language.partition("-")[0]


@provider
class WhisperEars(EarsProvider):
    name = "whisper"
    default_model = "openai/whisper-base"

    @classmethod
    def cannot_follow(cls, settings: EarChoice, language: str) -> str | None:
        if _ENGLISH_ONLY_OR_SMALL.search(settings.model):
            return f"the recogniser {settings.model} cannot follow it (set `ears` to Deepgram or a larger Whisper)"
        return super().cannot_follow(settings, language)

    def load(self, *, alone: bool) -> None:
        from offhook.providers.whisper import Whisper

        self.whisper = Whisper(self.settings.model, whisper_language(self.settings.language), alone=alone)

    def ears(self, usage: Counter[str]) -> "Ears":
        from offhook.providers.local_ears import LocalEars

        assert self.whisper
        return LocalEars(self.whisper)
