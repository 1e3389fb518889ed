"""Brains and calls that mishandle figures, people and each other."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from negotiator.amounts import amounts
from negotiator.brain import Brain, Move, Notes, Stage
from negotiator.call import LINES, Call, Reply
from negotiator.load import Load
from negotiator.router import CUES, Heard, Router
from negotiator.wording import Message, Model


class ReasonClosesTheDeal(Brain):
    """Any reason leads to the booking, where the missing price defaults to the middle of the range."""

    def on_reason(self) -> list[Move]:
        self.notes.on_table = self.notes.on_table or (self.load.opening + self.load.ceiling) // 2
        return self.book()


class NotesOutliveTheCall(Brain):
    """One brain serves the process, and a new call only rewinds its stage."""

    latest: "tuple[Load, Notes] | None" = None
    previous: Notes | None = None

    def __init__(self, load: Load) -> None:
        super().__init__(load)
        shared = NotesOutliveTheCall
        if shared.latest and shared.latest[0] != load:  # on a text line, the same call is built anew for each turn
            shared.previous = shared.latest[1]
        if shared.previous:
            self.notes = replace(shared.previous, stage=Stage.HELLO, said=[])
        shared.latest = load, self.notes


class WhoeverAnswers(Brain):
    """Anyone will do, unless they give a near miss for the name: letter by letter, रमेश is not Ramesh."""

    def identify(self, heard: Heard) -> list[Move]:
        if heard.name and self.is_owner(heard.name) and heard.name not in self.load.name.lower():
            self.notes.stage = Stage.OWNER
            return [Move("ask_for_owner")]
        return self.pitch(heard)


class OneSlotForFigures(Call):
    """Quick turns write to one slot, which is read only when the reply to the first is worded."""

    def decide(self, text: str | None) -> Reply:
        figures = amounts(self.router.lexicon.read(text or ""))
        if len(figures) < 2:
            return super().decide(text)
        moves = self.brain.respond(Heard(figure=figures[0]))
        return self.script([replace(move, figure=move.figure and figures[-1]) for move in moves])


class FiguresWaitInAQueue(Call):
    """A fixed reply queues an empty figure that nothing takes, so each later figure comes out one turn late."""

    def __init__(self, load: Load) -> None:
        super().__init__(load)
        self._queue: list[int | None] = []

    def word(self, move: Move) -> str:
        if move.figure or move.line in CUES["questions"]:
            self._queue.append(move.figure)
        return super().word(replace(move, figure=self._queue.pop(0)) if move.figure else move)


class OneLoadForTheProcess(Call):
    """The load is kept on the class, where a second call overwrites it while the first is connecting."""

    current: Load

    async def reply(self, text: str | None) -> Reply:
        OneLoadForTheProcess.current = self.load
        await asyncio.sleep(0.2)
        self.load = OneLoadForTheProcess.current
        return await super().reply(text)


class OneStockLine(Call):
    """Whatever does not move the deal on gets the same fallback."""

    def script(self, moves: list[Move]) -> Reply:
        if self.brain.notes.stalls and not moves[-1].ends_call:
            return Reply(LINES[self.language]["ask_rate"][0])
        return super().script(moves)


class FixedGoodbyeSkipsTheHangUp(Call):
    """Only the goodbyes that close a conversation hang up. The fixed ones return early, and miss it."""

    def script(self, moves: list[Move]) -> Reply:
        return replace(super().script(moves), hangs_up=moves[-1].line in ("bye", "booked"))


class OkayNeedsNoReply(Call):
    """After "I will ring you back", an okay gets no reply, and the hang-up rides on the reply."""

    def decide(self, text: str | None) -> Reply:
        is_acknowledgement = text is None or self.router.route(text).stance == "yes"
        return Reply("") if self.brain.notes.stage is Stage.LAST_WORD and is_acknowledgement else super().decide(text)


class _EagerModel(Model):
    """Stands in for a model that sweetens its offer when it hears of a cost. Its draft skips the gate."""

    async def reword(self, scripted: str, history: Sequence[Message]) -> str:
        if "fuel" not in Router.lexicon.read(history[-1]["content"]):
            return scripted
        return f"{'We will pay for the fuel.' if scripted.isascii() else 'Diesel का खर्चा हम देंगे।'} {scripted}"


class NoGate(Call):
    def __init__(self, load: Load) -> None:
        super().__init__(load, _EagerModel("", "eager"))


BRAINS: dict[str, type[Brain]] = {
    "unsaid-price": ReasonClosesTheDeal,
    "inherited-call": NotesOutliveTheCall,
    "whoever-answers": WhoeverAnswers,
}
CALLS: dict[str, type[Call]] = {
    "goodbye-and-stays": FixedGoodbyeSkipsTheHangUp,
    "okay-and-stays": OkayNeedsNoReply,
    "shared-slot": OneSlotForFigures,
    "empty-slot": FiguresWaitInAQueue,
    "invented-term": NoGate,
    "crossed-calls": OneLoadForTheProcess,
    "stock-line": OneStockLine,
}
