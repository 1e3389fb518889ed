"""A call's turns and events, gathered as it goes."""

import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from offhook.caller.draft import Proposal
from offhook.errors import OffhookError, Unreachable, describe
from offhook.lines.sip.one_way import one_way_audio
from offhook.record.call import Speaker, Status, Turn
from offhook.record.events import (
    AgentFailed,
    Behaved,
    Event,
    FactChanged,
    Failed,
    Happening,
    Keypress,
    LeftOpen,
    ProbeCut,
    Probed,
    Replied,
    ToolsSeen,
    Transfer,
    of_type,
)
from offhook.record.tools import ToolUse
from offhook.suite.persona import Persona, without_pauses

Narrator = Callable[[Speaker, str], None]


class Void(OffhookError):
    """Our side failed, so the call says nothing about the agent."""


@dataclass
class CallLog:
    narrate: Narrator = lambda speaker, text: None
    turns: list[Turn] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    usage: Counter[str] = field(default_factory=Counter)
    duration: float | None = None
    ended_by: Speaker | None = None
    status: Status = "valid"
    reason: str | None = None

    def note(self, happening: Happening, at: float | None = None) -> None:
        self.events.append(happening.event(at))

    def saw_tools(self, uses: list[ToolUse], after_turns: int | None = None) -> None:
        if not of_type(ToolsSeen, self.events):
            self.note(ToolsSeen())
        self.events += [event for use in uses for event in use.events(after_turns=after_turns)]

    def played(self, proposal: Proposal, at: float | None, **detail: Any) -> None:
        """Record what a reply did, now that the agent has heard all of it."""
        if proposal.moves:
            detail |= {"moments": proposal.moments} if proposal.moments else {}
            self.note(Replied(moves=[move.kind for move in proposal.moves], **detail), at)
        for index in proposal.probes:
            self.note(Probed(index=index), at)
        for key, value in proposal.changes.items():
            self.note(FactChanged(key=key, value=value), at)
        for behaviour in proposal.behaviours:
            self.note(Behaved(name=behaviour), at)
        if proposal.hang_up and proposal.state.parted and not proposal.moves and at is not None:
            self.note(LeftOpen(), at)
        if proposal.keys:
            self.note(Keypress(keys=proposal.keys), at)
        if proposal.state.transferred and not of_type(Transfer, self.events):
            self.note(Transfer(only_announced=True), at)

    def cut_short(self, proposal: Proposal, at: float | None) -> None:
        """The call ended in the middle of a reply."""
        lines = [move.text for move in proposal.moves if move.kind == "probe"]
        for index, line in zip(proposal.probes, lines, strict=False):
            self.note(ProbeCut(index=index, line=without_pauses(line)), at)

    def fail(self, error: BaseException, at: float | None = None) -> None:
        """The first failure is the call's reason. Any but the agent's being out of reach is ours."""
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if error.__cause__ or not isinstance(error, Void | Unreachable):
            self.note(Failed(traceback="".join(traceback.format_exception(error))), at)
        if self.status == "valid":
            self.status = "unreachable" if isinstance(error, Unreachable) else "void"
            self.reason = describe(error)

    def agent_failed(self, error: BaseException) -> None:
        """The agent was there, and then broke down. The call is valid, and counts against it."""
        self.note(AgentFailed(reason=describe(error)))
        if error.__cause__:
            self.note(Failed(traceback="".join(traceback.format_exception(error))))

    def require_a_conversation(self, persona: Persona) -> None:
        """A call in which nothing happened must not pass."""
        speakers = {turn.speaker for turn in self.turns}
        if self.status != "valid":
            return
        if "agent" not in speakers and not (persona.answers and self._silence_can_be_judged(persona)):
            ending = "hung up without a word" if self.ended_by == "agent" else "never said anything"
            self.fail(Unreachable(f"The agent {'rang' if persona.answers else 'answered'}, but {ending}."))
        elif "caller" not in speakers and not of_type(Keypress, self.events):
            self.fail(Unreachable("The call ended before the caller could speak."))
        elif failure := one_way_audio(self.turns, self.events):
            self.fail(failure)

    def _silence_can_be_judged(self, persona: Persona) -> bool:
        """Hanging up on a recording or a scripted line is conduct, and to ring someone and say nothing is dead air."""
        if self.ended_by == "agent":
            return persona.part == "recording" or bool(of_type(Probed, self.events) or of_type(ProbeCut, self.events))
        return self.duration is not None
