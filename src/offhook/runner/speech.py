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
from offhook.caller.shades import shades
from offhook.language.speaking import pronounceable
from offhook.providers.ears import Ears
from offhook.providers.mouth import Mouth
from offhook.providers.vendors import EARS, MOUTHS
from offhook.providers.vendors.whisper import whisper_language
from offhook.providers.whisper import Whisper
from offhook.runner.languages import refuse_what_cannot_be_spoken
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.trades.recognition import trades_of_personas

_WARM_WITHIN_S = 20
_IN_A_CALL_S = 5.0  # short of the wait that voids a call, so that the record has the service's own reason


class Speech:
    """Making one loads the local models, so do it off the event loop. Calls are placed inside `ready`."""

    def __init__(self, suite: Suite, jobs: int, *, listens: bool = True) -> None:
        """Where nobody `listens` as a call goes, no ears are loaded and no reply need start at once."""
        refuse_what_cannot_be_spoken(suite)
        ears, mouths = EARS[suite.ears.provider], MOUTHS[suite.mouth.provider]
        for chosen in (ears, mouths) if listens else (mouths,):
            if chosen.extra:
                chosen.extra.require(f"`provider: {chosen.name}`")
        self._ear_settings, self._is_alone = suite.ears, jobs == 1
        self._voices = {persona.name: suite.mouth.voice_of(persona) for persona in suite.personas}
        # What warming a hosted voice cost, which goes on the bill of its first call.
        self._unbilled = {voice: Counter[str]() for voice in self._voices.values()}
        self._ears = ears(suite.ears) if listens else None
        self._mouths = mouths(suite.mouth, list(self._unbilled))
        detector.load_model()
        if self._ears:
            _warm_wordings(suite)
            self._ears.load(alone=self._is_alone)
        self._whispers = {self._ears.whisper.name: self._ears.whisper} if self._ears and self._ears.whisper else {}
        self._loading = asyncio.Lock()

    @contextlib.asynccontextmanager
    async def ready(self) -> AsyncIterator[None]:
        """A wrong key, model or voice is found here, before anything is dialled."""
        async with contextlib.AsyncExitStack() as stack:
            providers = [provider for provider in (self._ears, self._mouths) if provider]
            for provider in providers:
                stack.push_async_callback(provider.aclose)
            for provider in providers:
                await provider.check()
            if self._ears:
                await self._warm_voices()
            yield

    def ears(self, usage: Counter[str]) -> Ears:
        assert self._ears
        return self._ears.ears(usage)

    def mouth(self, persona: Persona, usage: Counter[str]) -> Mouth:
        voice = self._voices[persona.name]
        if self._mouths.vendor:
            usage.update(self._unbilled.pop(voice, Counter()))
        return self._mouths.mouth(voice, usage, _IN_A_CALL_S)

    async def recogniser(self) -> Whisper:
        return await self._whisper(self._ear_settings.whisper_model)

    async def second_reader(self) -> Whisper:
        """Its first use may download it, so that must not be while a call is up."""
        return await self._whisper(self._ear_settings.second_model)

    async def _whisper(self, model: str) -> Whisper:
        language = whisper_language(self._ear_settings.language)
        async with self._loading:
            if model not in self._whispers:
                self._whispers[model] = await asyncio.to_thread(Whisper, model, language, alone=self._is_alone)
        return self._whispers[model]

    async def _warm_voices(self) -> None:
        mouths = [self._mouths.mouth(voice, usage, _WARM_WITHIN_S) for voice, usage in self._unbilled.items()]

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
    trades = trades_of_personas(suite)
    for persona, heard in itertools.product(suite.personas, ("Hello. What is your name?", "Para español, diga sí.")):
        Director(persona, 0, trades[persona.name].reader).propose(Heard(heard))
    shades("Hello.")
    if suite.model:
        shades("Hello.", "written")
