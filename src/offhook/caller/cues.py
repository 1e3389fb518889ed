"""What the caller reacts to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Heard:
    """A whole turn of the agent's. It is empty when there was speech but no words could be made out."""

    text: str


@dataclass(frozen=True)
class Silence:
    """The agent has said nothing for as long as the caller was ready to wait."""


Cue = Heard | Silence
