"""The ears and voices of a run: loaded once, and warm before the first call."""

import asyncio
import contextlib
import itertools
from collections import Counter
from collections.abc import AsyncIterator

from offhook.audio import detector
from offhook.caller.cues import Heard
from offhook.caller.director import Director
from offhook.caller.phrases import openers
from offhook.language.speaking import pronounceable
from offhook.providers.deepgram import protocol_for
from offhook.providers.deepgram_ears import DeepgramEars, Recogniser
from offhook.providers.ears import Ears
from offhook.providers.hosted import Account
from offhook.providers.hosted_mouths import HostedMouth, HostedVoice, Synthesiser, aura_voice, elevenlabs_voice
from offhook.providers.local_ears import LocalEars
from offhook.providers.mouth import CountingMouth, Mouth
from offhook.providers.piper import PiperMouth
from offhook.providers.whisper import Whisper
from offhook.runner.languages import refuse_what_cannot_be_spoken
from offhook.suite.persona import Persona, Voice
from offhook.suite.speech import MouthSettings
from offhook.suite.suite import Suite

_WARM_WITHIN_S = 20


class Speech:
    """Making one loads the local models, so do it off the event loop. Calls are placed inside `ready`."""

    def __init__(self, suite: Suite, jobs: int, *, listens: bool = True) -> None:
        """Where nobody `listens` as a call goes, no ears are loaded and no reply need start at once."""
        refuse_what_cannot_be_spoken(suite)
        ears, mouth = suite.ears, suite.mouth
        self._ear_settings, self._jobs, self._listens = ears, jobs, listens
        self._recogniser: Recogniser | None = None
        self._synthesiser: Synthesiser | None = None
        self._hosted_voices: dict[str, HostedVoice] = {}
        self._local_voices: dict[str, PiperMouth] = {}
        # What warming a hosted voice cost, which goes on the bill of its persona's first call.
        self._unbilled: dict[str, Counter[str]] = {persona.name: Counter() for persona in suite.personas}
        # The keys first: a missing one should not wait for a download.
        if listens and ears.provider == "deepgram":
            protocol = protocol_for(ears.model, ears.language, ears.numerals)
            self._recogniser = Recogniser(Account.from_environment(ears.provider, ears.url), protocol)
        if mouth.provider == "piper":
            self._local_voices = {
                p.name: PiperMouth(p.voice.name, p.voice.speed, p.voice.pitch) for p in suite.personas
            }
        else:
            account = Account.from_environment(mouth.provider, mouth.url)
            self._synthesiser = Synthesiser(account, mouth.requests_at_once)
            self._hosted_voices = {p.name: _hosted_voice(account, mouth, p.voice) for p in suite.personas}
        detector.load_model()
        if listens:
            _warm_wordings(suite)
        self._whisper = self._load_whisper() if listens and not self._recogniser else None
        self._loading = asyncio.Lock()

    @contextlib.asynccontextmanager
    async def ready(self) -> AsyncIterator[None]:
        """A wrong key, model or voice is found here, before anything is dialled."""
        try:
            if self._recogniser:
                await self._recogniser.check()
            if self._listens:
                await self._warm_voices()
            yield
        finally:
            if self._synthesiser:
                await self._synthesiser.aclose()

    def ears(self, usage: Counter[str]) -> Ears:
        if self._recogniser:
            return DeepgramEars(self._recogniser, usage)
        assert self._whisper
        return LocalEars(self._whisper)

    def mouth(self, persona: Persona, usage: Counter[str]) -> Mouth:
        if self._synthesiser:
            usage.update(self._unbilled.pop(persona.name, Counter()))
            return HostedMouth(self._synthesiser, self._hosted_voices[persona.name], usage)
        return CountingMouth(self._local_voices[persona.name], usage)

    async def second_reader(self) -> Whisper:
        """With hosted ears, Whisper is loaded only when a finding first needs a second reading."""
        async with self._loading:
            self._whisper = self._whisper or await asyncio.to_thread(self._load_whisper)
        return self._whisper

    def _load_whisper(self) -> Whisper:
        ears = self._ear_settings
        language = "en" if ears.language == "multi" else ears.language.partition("-")[0]
        return Whisper(ears.whisper_model, language, alone=self._jobs == 1)

    async def _warm_voices(self) -> None:
        mouths: list[Mouth] = [*self._local_voices.values()]
        if self._synthesiser:
            for name, voice in self._hosted_voices.items():
                mouths.append(HostedMouth(self._synthesiser, voice, self._unbilled[name], _WARM_WITHIN_S))

        async def warm(mouth: Mouth) -> None:
            for opener in dict.fromkeys(openers()):
                await mouth.speak(pronounceable(opener))

        try:
            async with asyncio.TaskGroup() as tasks:
                for mouth in mouths:
                    tasks.create_task(warm(mouth))
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None


def _warm_wordings(suite: Suite) -> None:
    """Their patterns are compiled at first use, which would hold up the audio clock for a tenth of a second."""
    for persona, heard in itertools.product(suite.personas, ("Hello. What is your name?", "Para español, diga sí.")):
        Director(persona, 0).propose(Heard(heard))


def _hosted_voice(account: Account, mouth: MouthSettings, voice: Voice) -> HostedVoice:
    if mouth.provider == "deepgram":
        return aura_voice(account, voice.deepgram, voice.speed)
    return elevenlabs_voice(account, voice.elevenlabs, voice.speed, mouth.elevenlabs_model, mouth.language)
