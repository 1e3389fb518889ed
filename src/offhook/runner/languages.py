"""Whether a run's ears and voices can manage each persona's language. Text lines need neither."""

from offhook.errors import UsageError
from offhook.providers.vendors import EARS, MOUTHS
from offhook.suite.suite import Suite

_NAMES = {"hi": "Hindi"}


def refuse_what_cannot_be_spoken(suite: Suite) -> None:
    """A caller who cannot follow the agent, or be followed by it, would put the blame on the agent."""
    ears, mouth = suite.ears, suite.mouth
    for persona in (persona for persona in suite.personas if persona.language != "en"):
        problems = [
            EARS[ears.provider].cannot_follow(ears, persona.language),
            MOUTHS[mouth.provider].cannot_speak(mouth, mouth.voice_of(persona).name, persona.language),
        ]
        if any(problems):
            name = _NAMES[persona.language]
            raise UsageError(
                f"{persona.name} speaks {name}, and {', and '.join(filter(None, problems))}. "
                f"Change that, or call on a text line (python: or http://), where {name} needs no ears or voice."
            )
