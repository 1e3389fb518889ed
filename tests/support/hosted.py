"""The set-up that tests of hosted speech share."""

import pytest

from offhook.audio.detector import SpeechDetector
from offhook.providers import deepgram_ears, hosted_mouths
from support.speech_servers import KEY


def use_stand_ins(monkeypatch: pytest.MonkeyPatch):
    """The stand-ins' key, no pause between tries, and a detector that takes their "words" for speech."""
    for variable in ("DEEPGRAM_API_KEY", "ELEVENLABS_API_KEY"):
        monkeypatch.setenv(variable, KEY)
    for variable in ("OFFHOOK_MODEL", "OFFHOOK_MODEL_URL"):
        monkeypatch.delenv(variable, raising=False)
    for module in (deepgram_ears, hosted_mouths):
        monkeypatch.setattr(module, "PAUSES_BEFORE_RETRY_S", (0, 0, 0, 0))
    monkeypatch.setattr(SpeechDetector, "_probability", lambda self, window: float(abs(window).max() > 0.01))
