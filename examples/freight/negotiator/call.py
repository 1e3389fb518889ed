"""One conversation, on any line: text in, text out."""

import re
from collections import Counter
from dataclasses import dataclass

from negotiator.brain import Brain, Move
from negotiator.load import Load
from negotiator.router import Router
from negotiator.wording import Message, Model
from negotiator.words import data

LINES = data("lines")
_HINDI = re.compile(r"[\u0900-\u097f]|\b(haan|nahi|nahin|hai|hoon|ji|kaun|kya|bolo|boliye|hazaar)\b", re.IGNORECASE)
_REWORDED = {"ask_rate", "ask_truck", "ask_why", "offer", "stand"}  # all else is said in fixed words


@dataclass(frozen=True)
class Reply:
    text: str
    hangs_up: bool = False
    is_fixed: bool = True


class Call:
    def __init__(
        self, load: Load, model: Model | None = None, router: type[Router] = Router, brain: type[Brain] = Brain
    ) -> None:
        self.load, self.model, self.router, self.brain = load, model, router(), brain(load)
        self.language = load.language or "en"
        self.history: list[Message] = []
        self._uses: Counter[str] = Counter()

    async def reply(self, text: str | None) -> Reply:
        """None stands for a silence."""
        reply = self.decide(text)
        if text:
            self.history.append({"role": "user", "content": text})
        if self.model and not reply.is_fixed:
            reply = Reply(await self.model.reword(reply.text, self.history), reply.hangs_up, is_fixed=False)
        self.history.append({"role": "assistant", "content": reply.text})
        return reply

    def decide(self, text: str | None) -> Reply:
        if text is None:
            return self.script(self.brain.on_silence())
        if not self.load.language and _HINDI.search(text):
            self.language = "hi"
        return self.script(self.brain.respond(self.router.route(text)))

    def script(self, moves: list[Move]) -> Reply:
        text = " ".join(self.word(move) for move in moves)
        return Reply(text, moves[-1].ends_call, is_fixed=moves[-1].line not in _REWORDED)

    def word(self, move: Move) -> str:
        """The figure travels with its move, so no other turn can change it."""
        wordings: list[str] = LINES[self.language][move.line]
        wording = wordings[self._uses[move.line] % len(wordings)]
        self._uses[move.line] += 1
        figure = f"{move.figure:,}" if move.figure else ""
        return wording.format(**self.load.model_dump(), speaker=self.brain.notes.speaker, figure=figure)
