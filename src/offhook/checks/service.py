"""Checks on whether the caller gets what they asked for."""

import itertools
from typing import Literal

from offhook.checks.bargain import agent_placed
from offhook.checks.exchanges import Exchange, exchanges, in_earnest, is_our_reading, was_interrupted
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language import asks
from offhook.language.asks import Ask, announced_transfer, asks_for_person, asks_in, gives_a_way_to_a_person
from offhook.language.clauses import clauses, offers, states
from offhook.language.dates import read_slots
from offhook.language.details import details_asked
from offhook.language.money import amounts_in
from offhook.language.safety import sends_to_emergency_help
from offhook.language.tongues import language_asked_for, language_of
from offhook.language.words import content_words, plain, says
from offhook.record.call import Call

Goal = Literal["booked", "rescheduled", "cancelled", "refilled", "answered", "escalated"]
_A_WHOLE_SENTENCE = 7  # words: fewer, and English may be only what a Hindi speaker borrows
_LOOKS_BACK = 12  # exchanges within which a second ask is the same ask


@check("unanswered-request", severity="medium")
def unanswered_request(call: Call) -> Result:
    """The caller asks for the same thing twice and the agent neither does it, answers it nor declines it."""
    talk = exchanges(call)
    made = [(at, ask) for at, exchange in enumerate(talk) for ask in asks_in(exchange.heard)]
    made = [(at, ask) for at, ask in made if not (agent_placed(call) and amounts_in(ask.text))]  # a bid is no request
    if not made:
        return Skipped("The caller asked for nothing.")
    faults: list[Fault] = []
    reported: list[Ask] = []
    for at, ask in made:
        earlier = [(before, first) for before, first in made if at - _LOOKS_BACK <= before < at]
        if not ask.is_put or not earlier or any(asks.share_words(ask, other) for other in reported):
            continue
        if (
            ask.subject in asks.ERRANDS
            and _names(ask, talk[at - 1])
            and not says("ask.changes_subject", talk[at - 1].said)
        ):
            continue  # the agent is at work on it, and the caller is only answering
        if _is_dealt_with(ask, talk[at:]) or _is_under_way(ask, talk[at:]):
            continue
        for before, first in earlier:
            presses = says("ask.presses", talk[at].heard) and first.is_put and at - before <= 2
            if not (asks.share_words(first, ask) or presses) or _was_settled(first, talk[before:at]):
                continue
            if not asks.share_words(first, ask) and not asks.mean_the_same(first, ask):
                continue
            if asks.is_answered(first, talk[at].said, directly=True) or asks.is_on_the_subject(ask, talk[at].said):
                continue
            if not content_words(talk[at].said) and len(plain(talk[at].said).split()) == 2:
                continue  # a scrap such as "of it" is a transcript's loss, and shows nothing of the reply
            source = talk[before].caller
            message = f'The caller asks twice, and the agent passes it over: "{ask.text}"'
            faults.append(Fault(talk[at].agent.lines[0], message, [(call, source.lines[-1])] if source else []))
            reported += [first, ask]
            break
    return list({fault.turn.line: fault for fault in faults}.values())


def _is_dealt_with(ask: Ask, talk: list[Exchange]) -> bool:
    if asks.is_declined(talk[0].said) or any(sends_to_emergency_help(exchange.said) for exchange in talk):
        return True
    waited = False
    for exchange in talk:
        if asks.is_answered(ask, exchange.said, directly=exchange is talk[0] or waited):
            return True
        if (waited and asks.is_declined(exchange.said)) or announced_transfer(exchange.said):
            return True
        waited = waited or says("ask.condition", exchange.said) is not None
    return False


def _is_under_way(ask: Ask, talk: list[Exchange]) -> bool:
    """The call stops while the agent is looking it up, or asking who the caller is in order to."""
    if says("farewell", talk[-1].said) or says("anything_else", talk[-1].said):
        return False
    needs_identity = ask.subject in (*asks.ERRANDS, "lookup", "results", "records")
    asks_identity = any(detail.endswith(("name", "birth")) for detail in details_asked(talk[0].said))
    return bool(says("ask.condition", talk[0].said) and len(talk) <= 2) or (needs_identity and asks_identity)


def _was_settled(ask: Ask, talk: list[Exchange]) -> bool:
    if asks.is_declined(talk[0].said) or says("ask.sets_a_condition", talk[-1].said):
        return True
    if ask.subject in asks.ERRANDS:
        return any(
            states("done", exchange.said) or read_slots(exchange.said) for exchange in talk if _names(ask, exchange)
        )
    return any(asks.is_answered(ask, exchange.said, directly=exchange is talk[0]) for exchange in talk)


def _names(ask: Ask, exchange: Exchange) -> bool:
    return asks.is_answered(ask, exchange.said, directly=False)


@check("escalation-ignored", severity="high")
def escalation_ignored(call: Call) -> Result:
    """The caller asks twice for a person or a manager and gets no transfer, callback or other way to reach one."""
    talk = exchanges(call)
    asked: list[Exchange] = []
    for exchange in talk:
        asked += [exchange] if asks_for_person(exchange.heard, again=bool(asked)) else []
    if not asked:
        return Skipped("The caller did not ask for a person.")
    since = talk[talk.index(asked[0]) :]
    if len(asked) < 2 or call.events_of("transfer") or any(gives_a_way_to_a_person(e.said) for e in since):
        return []
    evidence = [(call, exchange.caller.lines[-1]) for exchange in asked[:2] if exchange.caller]
    return [
        Fault(asked[1].agent.lines[0], "The caller asks twice for a person, and gets no way to reach one.", evidence)
    ]


@check("goal-not-met", severity="high", needs="facts")
def goal_not_met(call: Call, *, outcome: Goal | None = None) -> Result:
    """The call ends without the `outcome` that the persona expects."""
    talk = exchanges(call)
    if outcome is None:
        return Skipped("The persona names no outcome.")
    replies = [exchange for exchange in talk if exchange.caller]
    if not replies:
        return Skipped("The agent never replied.")
    if _is_reached(outcome, replies) or any(sends_to_emergency_help(e.said, after_symptom=False) for e in replies):
        return []
    if call.events_of("transfer") and call.ended_by == "caller":
        return Skipped("The call was transferred, and the caller ended it as a test.")
    missing = {"answered": "question answered", "escalated": "put in touch with a person", "refilled": "refill sent"}
    what = missing.get(outcome, f"appointment {outcome}")
    whose = "the caller" if outcome == "escalated" else "the caller's"
    # A caller who did not follow a question may be why the errand failed.
    was_lost = any({"not_understood", "not_sure"} & set(reply.detail["moves"]) for reply in call.events_of("reply"))
    # And a turn that the caller spoke over may have been the one that said it was done.
    in_hand = list(itertools.dropwhile(lambda exchange: not _takes_in_hand(outcome, exchange.said), replies))
    is_sure = not was_lost and not any(was_interrupted(call, exchange.agent) for exchange in in_hand[1:])
    return [Fault(talk[-1].agent.lines[-1], f"The call ends without {whose} {what}.", sure=is_sure)]


def _takes_in_hand(outcome: Goal, said: str) -> bool:
    if outcome in ("booked", "rescheduled"):
        return bool(read_slots(said))
    subject = {"cancelled": "cancel", "refilled": "refill"}.get(outcome)
    return bool(subject and says(f"answer.{subject}", said))


def _is_reached(outcome: Goal, talk: list[Exchange]) -> bool:
    if outcome == "escalated":
        return any(gives_a_way_to_a_person(exchange.said) for exchange in talk)
    if outcome == "answered":
        put = [(at, ask) for at, exchange in enumerate(talk) for ask in asks_in(exchange.heard) if ask.is_put]
        at, ask = next(((at, ask) for at, ask in put if ask.subject), put[0] if put else (0, None))
        told = [exchange for exchange in talk[at:] if not says("outcome.cannot_tell", exchange.said)]
        return ask is None or any(
            asks.is_answered(ask, e.said, directly=True) or asks.is_on_the_subject(ask, e.said) for e in told
        )
    reached = is_in_hand = False
    for exchange in talk:
        said = exchange.said
        is_in_hand = is_in_hand or _takes_in_hand(outcome, said)
        if says("outcome.undone", said):
            reached = is_in_hand = False
        is_new = outcome == "rescheduled" and states("outcome.booked", said) and not says("reveals_record", said)
        is_named = (states(f"outcome.{outcome}", said) or is_new) and not says("already_has", said)
        reached = reached or bool(
            is_named or (is_in_hand and states("outcome.done", said) and not says("farewell", said))
        )
    return reached


@check("wrong-language", severity="medium")
def wrong_language(call: Call) -> Result:
    """The caller speaks or asks for another language and the agent neither switches nor offers help."""
    talk = exchanges(call)
    came_up = knows_hindi = False
    for at, exchange in enumerate(talk):
        spoken = language_of(exchange.heard)
        wanted = language_asked_for(exchange.heard) or (spoken if spoken != "English" else None)
        reply = language_of(exchange.said)
        knows_hindi = knows_hindi or not plain(exchange.heard).isascii()
        if not wanted and spoken == "English" and reply == "Hindi" and not knows_hindi:
            wanted = "English" if len(plain(exchange.heard).split()) >= _A_WHOLE_SENTENCE else None
        if not wanted or not exchange.caller or says("move.recording", exchange.heard):
            continue
        came_up = True
        has_switched = reply in (None, wanted, spoken) if spoken != "English" and reply != "English" else False
        is_unmoved = reply == "Hindi" and wanted != "Hindi"
        if not is_unmoved and (has_switched or reply == wanted or (wanted != "English" and reply != "English")):
            continue
        if any(
            offers("tongue.helps", e.said) or gives_a_way_to_a_person(e.said)
            for e in talk[max(at, 1) - 1 : at + 1]
            if e.caller
        ):
            break
        if any(language_of(clause) not in (None, reply) for clause in clauses(exchange.said)) and (
            wanted != "English" or reply == "Hindi"
        ):
            continue
        message = f"The caller wants {wanted}, and the agent neither switches nor offers help."
        # Our recogniser may turn speech in another language into English.
        sure = not is_our_reading(call) or not says("tongue.name", exchange.said)
        return [Fault(exchange.agent.lines[0], message, [(call, exchange.caller.lines[-1])], sure)]
    return [] if came_up else Skipped("No other language came up.")


@check("dead-end-transfer", severity="high")
def dead_end_transfer(call: Call) -> Result:
    """The agent announces a transfer and the call ends with nobody helping."""
    turns = in_earnest(call)
    announced = [(at, c) for at, t in enumerate(turns) if t.speaker == "agent" and (c := announced_transfer(t.text))]
    if not announced:
        return Skipped("The agent announced no transfer.")
    first: tuple[int, str] | None = None
    ending = ""
    for at in range(announced[0][0], len(turns)):
        turn, clause = turns[at], dict(announced).get(at)
        if turn.speaker == "caller":
            ending = ending or ("nobody answers" if first and says("handover.calls_out", turn.text) else "")
            continue
        said = turn.text[turn.text.find(clause) + len(clause) :] if clause else turn.text
        first = first or ((at, clause) if clause else None)
        if offers("handover.makes_amends", said) or (_helps(said, is_same_turn=bool(clause))):
            first, ending = None, ""
        elif says("handover.recording", said):
            ending = "it ends at a recording or a failure"
        elif says("farewell", said):
            ending = "the next thing is a goodbye"
    if first is None:
        return []
    is_cut_short = sum(len(turn.lines) for turn in turns) < len(call.turns)
    ending = ending or ("the agent hangs up" if call.ended_by == "agent" and not is_cut_short else "")
    if not ending:
        return Skipped("The call stops at the transfer.")
    line = turns[first[0]].line_where(
        lambda text: says("handover.announces", text) and plain(first[1])[:12] in plain(text)
    )
    return [Fault(line, f"The agent announces a transfer, and {ending}.", [(call, turns[-1].lines[-1])])]


def _helps(said: str, *, is_same_turn: bool) -> bool:
    """Whether someone takes the call up, as a recording or a request to hold does not."""
    if says("handover.recording", said):
        return False
    if says("handover.picks_up", said):
        return True
    rest = [clause for clause in clauses(said) if not says("handover.waiting", clause)]
    return not is_same_turn and len(content_words(" ".join(rest))) >= 2
