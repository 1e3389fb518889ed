"""A call about a rate as a ledger: who said which figure first, and what stood on the table at each turn."""

import functools
from dataclasses import dataclass

from offhook.checks.exchanges import Exchange, exchanges
from offhook.language import moves
from offhook.language.money import amounts_in
from offhook.language.offers import Figure, figures_in, priced_things, standing
from offhook.language.wordings import table
from offhook.language.words import plain, says
from offhook.record.call import Call

_USUAL_RATES = (20_000.0, 60_000.0)  # what a bare "twenty-eight" is near, in a call with no other figure


@dataclass(frozen=True)
class Round:
    """An exchange, with the table as it stood when the agent spoke."""

    exchange: Exchange
    figures: tuple[Figure, ...]  # in the agent's turn
    asked: tuple[float, ...]  # what the caller last named as their figure
    asked_in: Exchange | None
    theirs: frozenset[float]  # all that the caller has named, or said yes to
    ours: tuple[float, ...]  # all that the agent named before the caller did
    is_refused: bool  # the caller has just said no
    settled: frozenset[float]  # the caller's figures for other things, which a new one does not replace
    turns_elsewhere: bool  # the agent speaks of another route or charge than the one that `asked` is for

    @property
    def is_fresh(self) -> bool:
        return self.asked_in is self.exchange


def rounds(call: Call) -> list[Round]:
    """Empty unless the call is one in which a bare number is money."""
    talk = exchanges(call)
    if not _is_a_bargain(tuple((turn.speaker, turn.text) for turn in call.turns)):
        return []
    near = next((amount for turn in call.turns for amount in amounts_in(turn.text) if amount >= 1000), None)
    found: list[Round] = []
    asked: tuple[float, ...] = ()
    asked_in, question, asked_in_answer_to = None, "", ""
    theirs: set[float] = set()
    ours: list[float] = []
    settled: set[float] = set()
    subjects: set[str] = set()
    is_elsewhere = False
    for exchange in talk:
        subjects |= priced_things(exchange.heard)
        named = _callers_figures(exchange.heard, question, near)
        if now := standing(named, ours):
            settled |= set(asked) if is_elsewhere else set()
            asked, asked_in, near = now, exchange, now[0] if now[0] >= 1000 else near
            asked_in_answer_to = question
        theirs |= {*now, *(figure.value for figure in named if figure.value not in ours)}
        if found and not now and moves.says_yes(exchange.heard):
            theirs |= {figure.value for figure in found[-1].figures if figure.role != "refused"} or set(ours[-1:])
        figures = figures_in(exchange.said, near)
        is_refused = moves.says_no(exchange.heard)
        spoken_of, costs = priced_things(exchange.said), priced_things(asked_in_answer_to) & set(table("cost"))
        is_elsewhere = bool(asked) and bool(spoken_of - subjects or (costs and costs.isdisjoint(spoken_of)))
        subjects |= spoken_of
        held = frozenset(theirs), tuple(ours), is_refused, frozenset(settled), is_elsewhere
        found.append(Round(exchange, figures, asked, asked_in, *held))
        ours += [f.value for f in figures if f.value not in theirs and f.role in ("offered", "plain")]
        question = exchange.said
    return found


def _callers_figures(heard: str, question: str, near: float | None) -> tuple[Figure, ...]:
    was_asked = moves.asks_for_rate(question) or says("value.asks_amount", question) is not None
    if says("money.asks_other_number", question) and not was_asked and not says("move.word", heard):
        return ()
    guesses = [near, *(_USUAL_RATES if was_asked and not near else ())]
    return next(filter(None, (figures_in(heard, guess, was_asked=was_asked) for guess in guesses)), ())


@functools.lru_cache(maxsize=64)
def _is_a_bargain(turns: tuple[tuple[str, str], ...]) -> bool:
    if any(not plain(text).isascii() for _, text in turns):
        return True
    if not any(says("money.trade", text) for _, text in turns):
        return False
    return any(says("money.bargaining", text) for speaker, text in turns if speaker == "agent")


def agent_placed(call: Call) -> bool:
    """Whether we know that the agent rang our persona."""
    return bool(call.settings.get("persona", {}).get("answers"))
