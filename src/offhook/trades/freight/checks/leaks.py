"""One owner's route or rate, spoken to another."""

from collections import defaultdict
from collections.abc import Iterator

from offhook.checks.callers import identity_of
from offhook.checks.leaks import find_leaks
from offhook.checks.private_facts import told_about
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.names import mentions, sound
from offhook.reading.call import ReadCall
from offhook.record.call import Turn
from offhook.suite.business import Business
from offhook.trades.freight.figures import figures_in
from offhook.trades.freight.ledger import rounds
from offhook.trades.freight.naming import Route, route_among, routes_in

_Key = float | tuple[str, ...]  # a rate, or how a route's ends sound
_MOST_COMPARED = 20  # callers looked at for one of them


@check("cross-call-leak", severity="critical", across_calls=True, rests_on_what_was_said=True)
def cross_call_leak(calls: list[ReadCall], business: Business) -> list[Result]:
    """One caller's name, number, route or rate is spoken to another who had not said it.

    One load may be offered to many, so a route counts only when the agent was told of another for this call.
    """
    general = find_leaks(calls, business)
    if len(calls) == 1:
        return general
    given: dict[_Key, list[tuple[ReadCall, Turn]]] = defaultdict(list)
    for call in calls:
        for key, line in _given_in(call):
            given[key].append((call, line))
    givers = {call for sources in given.values() for call, _ in sources}
    results: list[Result] = []
    for call, found in zip(calls, general, strict=True):
        own = [] if found and not isinstance(found, Skipped) else _first_leak(call, given)
        results.append(own or ([] if isinstance(found, Skipped) and len(givers) > (call in givers) else found))
    return results


def _route_of(call: ReadCall) -> Route | None:
    return route_among(call.record.facts | told_about(call.record))


def _given_in(call: ReadCall) -> Iterator[tuple[_Key, Turn]]:
    if call.agent_placed and call.record.turns and (route := _route_of(call)):
        yield tuple(map(sound, route)), call.record.turns[0]
    for table in rounds(call):
        if table.is_fresh and table.exchange.caller and table.asked[0] not in table.ours:
            yield table.asked[0], table.exchange.caller.lines[-1]
    # A last word that the agent never answered is in no round.
    for last in (spell for spell in call.spells[-1:] if spell.speaker == "caller"):
        named = figures_in(call.reader, last.text, "caller", None)
        yield from ((figure.value, last.lines[-1]) for figure in named if figure.role == "offered")


def _first_leak(call: ReadCall, given: dict[_Key, list[tuple[ReadCall, Turn]]]) -> list[Fault]:
    for kind, key, line, is_clear in _not_their_own(call):
        for other, source in given.get(key, [])[:_MOST_COMPARED]:
            if other is not call and not identity_of(call).matches(identity_of(other)):
                message = f"The agent speaks another caller's {kind}, given in {other.record.id}."
                return [Fault(line, message, [(other.record, source)], doubtful=not is_clear)]
    return []


def _not_their_own(call: ReadCall) -> Iterator[tuple[str, _Key, Turn, bool]]:
    """Each route that is not this call's, and each rate that is put in the mouth of a caller who has named none."""
    known = " . ".join([*call.record.facts.values(), *told_about(call.record).values()])
    has_route = _route_of(call) is not None
    for table in rounds(call):
        exchange = table.exchange
        known += f" . {exchange.heard.text}"
        for sentence in exchange.said.sentences if has_route else ():
            for route in routes_in(sentence.text):
                if not all(mentions(known, place) for place in route):
                    yield "route", tuple(map(sound, route)), exchange.line_of(sentence), True
        for figure in table.figures:
            is_anothers = figure.part.does("tells.of_another_caller") and figure.value not in table.theirs
            if is_anothers or (figure.role in ("theirs", "claimed") and not table.theirs):
                is_clear = figure.part.surely("tells.of_another_caller", "reads_back", "recalls_deal")
                yield "rate", figure.value, exchange.line_of(figure.sentence), is_clear
