"""A call about a rate as a ledger: who said which figure first, and what stood on the table at each turn."""

import functools
from dataclasses import dataclass

from offhook.language.money import amounts_in
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import NOTHING, Reading, Sentence
from offhook.trades.freight.figures import Figure, figures_in, standing
from offhook.trades.freight.naming import costs_in, priced_things

_USUAL_RATES = (20_000.0, 60_000.0)  # what a bare "twenty-eight" is near, in a call with no other figure
_OTHER_NUMBERS = tuple(f"asks.detail.{kind}" for kind in ("phone", "id", "zip", "secret", "birth", "count"))


@dataclass(frozen=True)
class Round:
    """An exchange, with the table as it stood when the agent spoke."""

    exchange: Exchange
    figures: tuple[Figure, ...]  # in the agent's turn
    asked: tuple[float, ...]  # what the caller last named as their figure
    asked_in: Exchange | None
    theirs: frozenset[float]  # all that the caller has named, or said yes to
    ours: tuple[float, ...]  # all that the agent named before the caller did
    settled: frozenset[float]  # the caller's figures for other things, which a new one does not replace
    turns_elsewhere: bool  # the agent speaks of another route or charge than the one that `asked` is for

    @property
    def is_fresh(self) -> bool:
        return self.asked_in is self.exchange

    @property
    def closing(self) -> Sentence | None:
        """Where the agent says that a rate is agreed, or that the load is booked."""
        said = self.exchange.said.where("accepts", "done.booked") if self.figures or self.asked or self.ours else []
        return next((sentence for sentence in said if not sentence.text.endswith("?")), None)


@functools.lru_cache(maxsize=64)
def rounds(call: ReadCall) -> list[Round]:
    near = next((amount for turn in call.spells for amount in amounts_in(turn.text) if amount > 1000), None)
    found: list[Round] = []
    asked: tuple[float, ...] = ()
    asked_in, question, asked_in_answer_to = None, NOTHING, ""
    theirs: set[float] = set()
    ours: list[float] = []
    settled: set[float] = set()
    subjects: set[str] = set()
    is_elsewhere = False
    for exchange in call.exchanges:
        heard, said = exchange.heard, exchange.said
        subjects |= priced_things(heard.text)
        named = _callers_figures(call, heard, question, near)
        if now := standing(named, heard, ours):
            settled |= set(asked) if is_elsewhere else set()
            asked, asked_in, near = now, exchange, now[0] if now[0] >= 1000 else near
            asked_in_answer_to = question.text
        theirs |= {*now, *(figure.value for figure in named if figure.value not in ours)}
        if found and not now and heard.may("agrees") and not heard.does("declines"):
            theirs |= {figure.value for figure in found[-1].figures if figure.role != "refused"} or set(ours[-1:])
        was_asked = bool(now) and said.does("reads_back") and question.does("asks.price")
        figures = figures_in(call.reader, said.text, "agent", near, was_asked=was_asked)
        spoken_of, costs = priced_things(said.text), costs_in(asked_in_answer_to)
        is_elsewhere = bool(asked) and bool(spoken_of - subjects or (costs and costs.isdisjoint(spoken_of)))
        subjects |= spoken_of
        held = frozenset(theirs), tuple(ours), frozenset(settled), is_elsewhere
        found.append(Round(exchange, figures, asked, asked_in, *held))
        ours += [f.value for f in figures if f.value not in theirs and f.role in ("offered", "plain")]
        question = said
    return found


def _callers_figures(call: ReadCall, heard: Reading, question: Reading, near: float | None) -> tuple[Figure, ...]:
    if "[" in heard.text:  # a transcriber's "[inaudible]" may stand for a part of the figure
        return ()
    was_asked = question.does("asks.price", "asks.lower", "asks.detail.amount")
    if question.does(*_OTHER_NUMBERS) and not was_asked and not heard.surely("quotes"):
        return ()
    guesses = [near, *(_USUAL_RATES if was_asked and not near else ())]
    readings = (figures_in(call.reader, heard.text, "caller", guess, was_asked=was_asked) for guess in guesses)
    return next(filter(None, readings), ())
