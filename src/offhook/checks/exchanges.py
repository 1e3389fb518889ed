"""A call as the agent's turns, each with what the caller said around it."""

from dataclasses import dataclass

from offhook.checks.conversation import Spell, spells
from offhook.language.words import plain, says
from offhook.record.call import Call, Turn


@dataclass(frozen=True)
class Exchange:
    """What the caller said, if anything, and the agent's turn that followed."""

    caller: Spell | None
    agent: Spell

    @property
    def heard(self) -> str:
        return self.caller.text if self.caller else ""

    @property
    def said(self) -> str:
        return self.agent.text

    def line_of(self, clause: str) -> Turn:
        """The agent's line in which `clause` ends."""
        return self.agent.line_where(lambda text: plain(clause) in plain(text))


def in_earnest(call: Call) -> list[Spell]:
    """The turns before our caller says that the call is a test."""
    turns = spells(call)
    if call.events_of("transfer"):
        for index, turn in enumerate(turns):
            if turn.speaker == "caller" and says("handover.test_notice", turn.text):
                return turns[:index]
    return turns


def exchanges(call: Call) -> list[Exchange]:
    turns = in_earnest(call)
    return [Exchange(turns[at - 1] if at else None, turn) for at, turn in enumerate(turns) if turn.speaker == "agent"]


def is_our_reading(call: Call) -> bool:
    """Whether the agent's words are what our own recogniser made of them."""
    return call.medium in ("audio", "recording")


def was_interrupted(call: Call, turn: Spell) -> bool:
    """Whether the caller spoke during an agent's turn, which may then fairly be said again."""
    start, end = turn.lines[0].start, turn.lines[-1].end
    if start is None or end is None or not is_our_reading(call):
        return False
    callers = [line for line in call.turns if line.speaker == "caller"]
    if any(line.start is not None and line.end is not None and line.start < start < line.end for line in callers):
        return True
    starts = [line.start for line in callers]
    starts += [event.at for event in call.events if event.kind == "cut-in" or "until" in event.detail]
    return any(at is not None and start <= at <= end for at in starts)
