"""A call as whole turns, however many lines each fills."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

from offhook.record.call import Call, Speaker, Turn
from offhook.record.events import CutIn

_TURNS_IN_MIND = 40  # so that the time to check a very long call grows only with its length


@dataclass(frozen=True)
class Spell:
    """Everything that one speaker says between two things that the other says."""

    speaker: Speaker
    lines: list[Turn]

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    def line_where(self, holds: Callable[[str], object]) -> Turn:
        """The line by whose end `holds` has become true of the text."""
        so_far = itertools.accumulate(self.lines, lambda text, line: f"{text} {line.text}", initial="")
        next(so_far)
        return next((line for line, text in zip(self.lines, so_far, strict=True) if holds(text)), self.lines[0])


def spells(call: Call) -> list[Spell]:
    return [Spell(speaker, list(lines)) for speaker, lines in itertools.groupby(call.turns, lambda t: t.speaker)]


def caller_broke_in(call: Call, line: Turn) -> bool:
    """Whether the caller spoke over the end of an agent's line, or hung up on it: then it is no fault to stop."""
    if line.end is None or call.medium in ("transcript", "text"):
        return False
    ours = [(turn.start, turn.end) for turn in call.turns if turn.speaker == "caller"]
    ours += [(event.at, event.until) for event in call.happened(CutIn)]
    # An agent takes up to a couple of seconds to notice the caller and stop.
    if any(
        start is not None and end is not None and start < line.end and end > max(line.end - 2, line.start or 0) - 0.5
        for start, end in ours
    ):
        return True
    we_ended = call.ended_by == "caller" or call.status != "valid"
    return we_ended and call.duration is not None and call.duration - line.end < 1.0


@dataclass(frozen=True)
class Exchange:
    """An agent turn with what surrounds it. `heard` is all that the caller has said so far."""

    turn: Spell
    heard: str
    prompt: str  # the caller's turn just before
    reply: str  # and the one just after


def exchanges(call: Call) -> list[Exchange]:
    turns, found, heard = spells(call), [], [""]
    for at, turn in enumerate(turns):
        if turn.speaker == "caller":
            heard.append(turn.text)
        else:
            reply = turns[at + 1].text if at + 1 < len(turns) else ""
            found.append(Exchange(turn, " ".join(heard[1:][-_TURNS_IN_MIND:]), heard[-1], reply))
    return found
