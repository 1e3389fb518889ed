"""The caller's mind, for a spoken or a written call: the director decides, and a model, if there is one, words it."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from typing import Any

from offhook.caller.cues import Cue, Heard
from offhook.caller.director import Director
from offhook.caller.draft import Proposal
from offhook.caller.improviser import Improviser
from offhook.caller.phrases import LEAD_INS
from offhook.suite.persona import Persona


@dataclass
class Thought:
    """A reply that may yet be thrown away. `detail` is for the record."""

    proposal: Proposal
    heard: str
    detail: dict[str, Any] = field(default_factory=dict)

    @property
    def acts(self) -> list[str]:
        """What the reply does, unless a model worded it: then it has to be read."""
        return [] if "wording" in self.detail else self.proposal.acts


class Mind:
    def __init__(self, director: Director, improviser: Improviser | None = None) -> None:
        self.director, self._improviser = director, improviser

    @property
    def persona(self) -> Persona:
        return self.director.knowledge.persona

    @property
    def model_within_s(self) -> float:
        return self._improviser.within_s if self._improviser else 0.0

    def lead_in(self, thought: Thought) -> str:
        """The opener that a model's words lack. Aloud, it plays while they are synthesised."""
        first = thought.proposal.moves[:1] if self._improviser else []
        return "".join(move.text for move in first if move.kind in LEAD_INS)

    def think(self, cue: Cue) -> Thought:
        return Thought(self.director.propose(cue), cue.text if isinstance(cue, Heard) else "")

    async def ponder(self, cue: Cue) -> Thought:
        """`think`, off the event loop: reading takes a model, and calls on audio cannot wait for one."""
        return await asyncio.to_thread(self.think, cue)

    async def words(self, thought: Thought) -> AsyncGenerator[str, None]:
        if self._improviser:
            async for sentence in self._improviser.write(thought.proposal, thought.heard, thought.detail):
                yield sentence
        elif thought.proposal.moves:
            yield thought.proposal.text

    def commit(self, thought: Thought, said: str) -> None:
        self.director.commit(thought.proposal)
        if self._improviser and said:
            self._improviser.remember(thought.heard, said)
