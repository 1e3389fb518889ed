"""Whether a run's ears and voices can manage each persona's language. Text lines need neither."""

import re

from offhook.errors import UsageError
from offhook.suite.persona import Persona
from offhook.suite.speech import EarSettings, MouthSettings
from offhook.suite.suite import Suite

_NAMES = {"hi": "Hindi"}
_ENGLISH_ONLY_OR_SMALL = re.compile(r"whisper-(tiny|base)|\.en$|distil-", re.IGNORECASE)
_ELEVENLABS_ENGLISH_ONLY = ("eleven_flash_v2", "eleven_turbo_v2", "eleven_monolingual_v1")


def refuse_what_cannot_be_spoken(suite: Suite) -> None:
    """A caller who cannot follow the agent, or be followed by it, would put the blame on the agent."""
    for persona in (persona for persona in suite.personas if persona.language != "en"):
        problems = [_ears_problem(suite.ears, persona.language), _voice_problem(suite.mouth, persona)]
        if any(problems):
            name = _NAMES[persona.language]
            raise UsageError(
                f"{persona.name} speaks {name}, and {', and '.join(filter(None, problems))}. "
                f"Change that, or call on a text line (python: or http://), where {name} needs no ears or voice."
            )


def _ears_problem(ears: EarSettings, language: str) -> str | None:
    if ears.provider == "whisper" and _ENGLISH_ONLY_OR_SMALL.search(ears.model):
        return f"the recogniser {ears.model} cannot follow it (set `ears` to Deepgram or a larger Whisper)"
    if ears.model == "flux-general-en":
        return "the recogniser flux-general-en hears only English (use flux-general-multi)"
    settings = (language, "multi") if ears.provider == "deepgram" else (language,)
    if ears.language.partition("-")[0] not in settings:
        return f"the ears listen for {ears.language!r} (set `ears.language` to {' or '.join(settings)})"
    return None


def _voice_problem(mouth: MouthSettings, persona: Persona) -> str | None:
    voice, language = persona.voice, persona.language
    # A voice in a file of the user's own need not say its language in its name.
    if mouth.provider == "piper" and not voice.name.startswith(f"{language}_") and not voice.name.endswith(".onnx"):
        return f"its voice {voice.name} does not (set `voice.name` to a Piper voice whose name starts with {language}_)"
    if mouth.provider == "deepgram" and not voice.deepgram.endswith(f"-{language}"):
        return f"its voice {voice.deepgram} does not (set `mouth.provider` to elevenlabs or piper)"
    if mouth.provider == "elevenlabs" and mouth.elevenlabs_model in _ELEVENLABS_ENGLISH_ONLY:
        return f"the voice model {mouth.elevenlabs_model} does not (use eleven_flash_v2_5)"
    if mouth.provider == "elevenlabs" and mouth.language not in (None, language):
        return f"the voice is held to {mouth.language!r} (leave out `mouth.language`, or set it to {language})"
    return None
