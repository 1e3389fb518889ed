"""The check on whether the caller's errand came off."""

import itertools

from offhook.checks.breakdowns import breakdown_in
from offhook.checks.errands import MET, Errand, Fate, errand_in
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.checks.requests import dealt_with
from offhook.checks.transfers import WAYS_TO_A_PERSON
from offhook.language.words import content_words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import LIKELY, PERHAPS
from offhook.record.events import Keypress, Replied, Transfer

# Outcomes that more than one act brings about.
_OUTCOMES = {"rescheduled": ("done.changed", "done.booked"), "refilled": ("done.refilled", "done.sent")}


GOAL_NOT_MET = "goal-not-met"
NO_ERRAND = "No persona with an errand made this call."  # any other reason to skip it leaves an errand unjudged


@check(GOAL_NOT_MET, severity="high", needs="facts")
def goal_not_met(call: ReadCall, *, outcome: str | None = None) -> Result:
    """A persona leaves with its errand neither done, answered nor properly refused, or without its `outcome`.

    An outcome is `answered`, `escalated`, or the word for any errand that is done: `booked`, `cancelled`, `refunded`.
    """
    record = call.record
    if outcome is None and (call.agent_placed or not record.settings.get("persona", {}).get("goal")):
        return Skipped(NO_ERRAND)
    if (breakdown := breakdown_in(call)) and not breakdown.doubtful:
        return Skipped("The agent broke down.")
    if (errand := errand_in(call)) is None:
        return _stuck_in_a_menu(call) or Skipped("The agent never replied.")
    fate = errand.fate() if outcome is None else _as_expected(errand, outcome)
    if isinstance(fate, Skipped):
        return fate
    if fate.kind == "met":
        return []
    # A caller who did not follow a question may be why the errand failed.
    was_lost = any({"not_understood", "not_sure"} & set(reply.moves) for reply in record.happened(Replied))
    was_lost &= outcome is not None or any(one.said.may("asks.detail", "asks.choice") for one in errand.talk)
    # And a turn that the caller spoke over may have been the one that said it was done.
    in_hand = itertools.dropwhile(lambda e: not e.said.does("offers.time", "asks.consent", "reads_back"), errand.talk)
    sure = not was_lost and not any(call.was_interrupted(exchange.agent) for exchange in list(in_hand)[1:])
    return [Fault(errand.talk[-1].agent.lines[-1], fate.why, sure=sure, doubtful=fate.kind == "unclear")]


def _stuck_in_a_menu(call: ReadCall) -> list[Fault]:
    record = call.record
    if not (record.happened(Keypress) and record.ended_by == "agent" and call.exchanges) or record.happened(Transfer):
        return []
    last = call.exchanges[-1]
    message = f"The caller presses {record.happened(Keypress)[-1].keys}, and the agent hangs up without hearing them."
    return [Fault(last.agent.lines[-1], message, doubtful=last.said.sentences[-1].may("tells", *WAYS_TO_A_PERSON))]


def _as_expected(errand: Errand, outcome: str) -> Fate | Skipped:
    call = errand.call
    missing = {"answered": "the caller's question answered", "escalated": "the caller put in touch with a person"}
    why = f"The call ends without {missing.get(outcome, f'anything {outcome}')}."
    if (helped := errand.sent_for_help()) == MET:
        return MET
    if outcome == "answered":
        if errand.fate() == MET:
            return MET
        chance = max(min(dealt_with(errand.ask, one.said), PERHAPS) for one in errand.talk)
    else:
        chance = _reached(call, outcome, [exchange for exchange in call.exchanges if exchange.caller])
    if chance >= LIKELY:
        return MET if outcome == "escalated" else errand.without_agreement() or MET
    if call.record.happened(Transfer) and call.record.ended_by == "caller":
        return Skipped("The call was transferred, and the caller ended it as a test.")
    return helped or Fate("unclear" if chance >= PERHAPS else "unmet", why)


def _reached(call: ReadCall, outcome: str, talk: list[Exchange]) -> float:
    if outcome == "escalated":
        return max(exchange.said.score(*WAYS_TO_A_PERSON) for exchange in talk)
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
