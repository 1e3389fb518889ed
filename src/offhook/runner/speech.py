"""The ears and voices of a run: loaded once, and warm before the first call."""

from collections import Counter

from offhook.audio import detector
from offhook.caller.phrases import openers
from offhook.providers.ears import Ears
from offhook.providers.local_ears import LocalEars
from offhook.providers.mouth import CountingMouth, Mouth
from offhook.providers.piper import PiperMouth
from offhook.providers.whisper import Whisper
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite


class Speech:
    def __init__(self, suite: Suite, jobs: int) -> None:
        detector.load_model()
        self.whisper = Whisper(suite.ears.model, alone=jobs == 1)
        self._mouths = {persona.name: _warm_mouth(persona) for persona in suite.personas}

    def ears(self) -> Ears:
        return LocalEars(self.whisper)

    def mouth(self, persona: Persona, usage: Counter[str]) -> Mouth:
        return CountingMouth(self._mouths[persona.name], usage)


def _warm_mouth(persona: Persona) -> PiperMouth:
    mouth = PiperMouth(persona.voice.name, persona.voice.speed, persona.voice.pitch)
    for sentence in openers():
        mouth.render(sentence)
    return mouth
