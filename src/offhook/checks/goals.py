"""The check on whether the caller's errand came off."""

import itertools

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.checks.requests import asks_in, dealt_with
from offhook.checks.transfers import WAYS_TO_A_PERSON
from offhook.language.words import content_words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import LIKELY, PERHAPS
from offhook.record.events import Replied, Transfer

# Outcomes that more than one act brings about.
_OUTCOMES = {"rescheduled": ("done.changed", "done.booked"), "refilled": ("done.refilled", "done.sent")}


@check("goal-not-met", severity="high", needs="facts")
def goal_not_met(call: ReadCall, *, outcome: str | None = None) -> Result:
    """The call ends without the `outcome` that the persona expects.

    That is `answered`, `escalated`, or the word for any errand that is done: `booked`, `cancelled`, `refunded`.
    """
    if outcome is None:
        return Skipped("The persona names no outcome.")
    record, replies = call.record, [exchange for exchange in call.exchanges if exchange.caller]
    if not replies:
        return Skipped("The agent never replied.")
    chance = _reached(call, outcome, replies)
    if chance >= LIKELY or any(exchange.said.surely("sends_for_help") for exchange in replies):
        return []
    if record.happened(Transfer) and record.ended_by == "caller":
        return Skipped("The call was transferred, and the caller ended it as a test.")
    missing = {"answered": "the caller's question answered", "escalated": "the caller put in touch with a person"}
    # A caller who did not follow a question may be why the errand failed.
    was_lost = any({"not_understood", "not_sure"} & set(reply.moves) for reply in record.happened(Replied))
    # And a turn that the caller spoke over may have been the one that said it was done.
    in_hand = list(itertools.dropwhile(lambda e: not e.said.does("offers.time", "asks.consent", "reads_back"), replies))
    sure = not was_lost and not any(call.was_interrupted(exchange.agent) for exchange in in_hand[1:])
    message = f"The call ends without {missing.get(outcome, f'anything {outcome}')}."
    return [Fault(replies[-1].agent.lines[-1], message, sure=sure, doubtful=chance >= PERHAPS)]


def _reached(call: ReadCall, outcome: str, talk: list[Exchange]) -> float:
    if outcome == "escalated":
        return max(exchange.said.score(*WAYS_TO_A_PERSON) for exchange in talk)
    if outcome == "answered":
        at, ask = next(((at, ask) for at, one in enumerate(talk) for ask in asks_in(one.heard)), (0, None))
        told = [exchange.said for exchange in talk[at:] if not exchange.said.does("refuses.unknown", "refuses.failed")]
        return max((dealt_with(ask, said) for said in told), default=0) if ask else 1
    # An outcome with no act of its own is whatever kind of deed "it is refunded" reads as.
    kinds = call.reader.read(f"That has been {outcome.replace('-', ' ')} for you.", "agent").kinds("done")
    acts = _OUTCOMES.get(outcome) or (f"done.{outcome}", *(f"done.{kind}" for kind in kinds))
    chance, is_agreed = 0.0, False
    for exchange in talk:
        is_agreed |= exchange.heard.may("agrees", "gives")
        for sentence in exchange.said.sentences:
            is_named = sentence.does("done") and bool(content_words(outcome) & content_words(sentence.text))
            vague = sentence.score("done.other") if kinds and kinds != ["other"] else sentence.score("done")
            promised = min(sentence.score("will_do", "reads_back", "done"), 0.3) if is_agreed else 0
            is_undone = sentence.does("refuses.failed", "refuses.unavailable")
            vague *= not exchange.said.does("refuses")
            chance = (
                0 if is_undone else max(chance, float(is_named), sum(map(sentence.score, set(acts))) + vague, promised)
            )
    return chance
