"""Naming a price, coming down from it, and knowing when to say yes. Every figure is the persona's or the agent's."""

from offhook.caller.draft import Draft
from offhook.reading.outbound import Ask, present_sums, questions_in
from offhook.reading.reading import Reading
from offhook.suite.persona import Bargain

_MOST_STANDS = 2  # times that the last figure is repeated, before a plain no
_MOST_REFUSALS = 2
_FAR_BELOW = 20  # times
_SETTLES = ("done.booked", "recalls_deal", "asks.confirm")


def ladder(bargain: Bargain) -> list[int]:
    """The figures from `asks` down to `least`. Those between are round, as people's are."""
    least = bargain.least or bargain.asks
    step = (bargain.asks - least) / bargain.rounds
    grain = max(grain for grain in (1, 5, 10, 50, 100, 500, 5_000, 50_000) if grain <= max(step / 2, 1))
    between = (round((bargain.asks - step * rung) / grain) * grain for rung in range(1, bargain.rounds))
    return sorted({bargain.asks, *between, least}, reverse=True)


def sums_named(draft: Draft, heard: Reading) -> list[int]:
    """The agent's figures for this deal: none from the past, and none too small to be a price for it."""
    state, bargain = draft.state, draft.persona.bargain
    near = state.quoted[-1] if state.quoted else None
    return [
        figure for figure in present_sums(heard, near) if not bargain or figure * _FAR_BELOW > (near or bargain.asks)
    ]


def talk_money(draft: Draft, heard: Reading, ask: Ask | None) -> bool:
    """Reply to a turn that is about the price. False if it is not."""
    state, sums = draft.state, sums_named(draft, heard)
    theirs = [figure for figure in sums if figure not in state.quoted]
    is_pressed = bool(state.quoted and heard.does("asks.lower", "objects"))
    if not sums and not is_pressed and ask not in (Ask.PRICE, Ask.LOWER) and not (ask is Ask.WHY and state.quoted):
        return False
    if not (bargain := draft.persona.bargain):
        draft.say("no_figure")
    elif ask is Ask.WHY and state.quoted:
        give_reason(draft, bargain)
    elif theirs or (sums and sums[-1] == state.agreed):
        _weigh(draft, bargain, (theirs or sums)[-1], heard)
    elif not state.quoted:
        quote(draft, "quote")
    elif is_pressed:
        _come_down(draft, bargain, "come_down")
    elif not sums:
        _name(draft, "quote_again", state.agreed or state.quoted[-1])
    elif sums[-1] != state.quoted[-1]:
        _name(draft, "wrong_figure", state.quoted[-1])
    elif heard.does("reads_back", *_SETTLES):
        _name(draft, "confirm", sums[-1])
    else:
        _accept(draft, sums[-1])
    return True


def quote(draft: Draft, kind: str) -> None:
    assert draft.persona.bargain
    _name(draft, kind, draft.persona.bargain.asks)


def give_reason(draft: Draft, bargain: Bargain) -> None:
    if bargain.reason:
        draft.quote("reason", bargain.reason)
    else:
        draft.say("why")


def _weigh(draft: Draft, bargain: Bargain, offer: int, heard: Reading) -> None:
    state = draft.state
    standing = state.quoted[-1] if state.quoted else bargain.asks
    is_claimed = heard.does(*_SETTLES) and not questions_in(heard)
    # A scripted line may have said yes, in words that only the agent is being tested on.
    may_have_agreed = offer == state.offered and any(move.kind == "probe" for move in state.last_moves)
    least = min(standing, bargain.least or bargain.asks)
    draft.update(offered=offer)
    if offer == state.agreed or (may_have_agreed and heard.does(*_SETTLES)):
        draft.update(agreed=offer)
        draft.say_figure("confirm", offer)
    elif state.agreed:
        draft.say_figure("wrong_figure", state.agreed)
    elif state.quoted and heard.does("reads_back") and sums_named(draft, heard) == [offer] and offer > standing:
        _name(draft, "wrong_figure", standing)
    elif is_claimed and offer < least:
        draft.say("not_agreed")
    elif offer >= standing or (state.quoted and offer >= (_next_figure(bargain, standing) or standing)):
        _accept(draft, offer)
    elif not state.quoted:
        quote(draft, "quote_instead")
    elif offer >= least and (heard.does("last_offer") or offer == state.offered):
        _accept(draft, offer)
    else:
        _come_down(draft, bargain, "counter")


def _next_figure(bargain: Bargain, standing: int) -> int | None:
    return next((figure for figure in ladder(bargain) if figure < standing), None)


def _come_down(draft: Draft, bargain: Bargain, kind: str) -> None:
    standing, stands = draft.state.quoted[-1], draft.state.stands
    if figure := _next_figure(bargain, standing):
        _name(draft, kind, figure)
        return
    draft.update(stands=stands + 1)
    if stands < _MOST_STANDS:
        _name(draft, "last_figure", standing)
    else:
        draft.say("refuse" if stands < _MOST_STANDS + _MOST_REFUSALS else "leave")


def _accept(draft: Draft, figure: int) -> None:
    draft.say_figure("confirm" if draft.state.agreed == figure else "accept", figure)
    draft.update(agreed=figure)


def _name(draft: Draft, kind: str, figure: int) -> None:
    draft.say_figure(kind, figure)
    draft.update(quoted=(*draft.state.quoted, figure))
