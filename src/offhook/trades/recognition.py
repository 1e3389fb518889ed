"""Which trade a call is in, when the suite names none. It goes by the words that each trade lists as its signs."""

import bisect
from collections import Counter
from collections.abc import Iterable

from offhook.checks.registry import Skipped
from offhook.language.words import words
from offhook.reading.call import ReadCall
from offhook.record.call import Call
from offhook.suite.loading import trades_by_goal
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.suite.trade import GENERAL, Trade, bundled_trades
from offhook.trades.catalogue import checks_in

_LENGTHS = (80, 600)  # in words. From each on a call needs one sign more, since a stray one is to be expected
_NAMEPLATE = 2  # what a sign counts for in the greeting or the suite, where a business says what it is


def trades_of_calls(calls: list[Call], suite: Suite) -> list[Trade]:
    if named := suite.named_trade:
        return [named] * len(calls)
    of_persona, business = _of_personas(suite), _words_of_business(suite)
    found = [of_persona.get(call.persona or "") or _of_call(call, business) for call in calls]
    if not _majority(found):
        found = [trade or _by_its_checks(call, business) for trade, call in zip(found, calls, strict=True)]
    return _filled(found)


def trades_of_personas(suite: Suite) -> dict[str, Trade]:
    """By name: what can be known before any call."""
    names = [persona.name for persona in suite.personas]
    if named := suite.named_trade:
        return dict.fromkeys(names, named)
    return dict(zip(names, _filled([*map(_of_personas(suite).get, names)]), strict=True))


def _of_personas(suite: Suite) -> dict[str, Trade | None]:
    business = _words_of_business(suite)
    return {one.name: trades_by_goal().get(one.goal) or _by_signs(_words_of(one), business) for one in suite.personas}


def _of_call(call: Call, business: list[str]) -> Trade | None:
    greeting = next((turn.text for turn in call.turns[:1] if turn.speaker == "agent"), "")
    return _by_signs(_words_in(turn.text for turn in call.turns), business + _words_in([greeting]))


def _by_signs(said: list[str], nameplate: list[str]) -> Trade | None:
    """The general trade's signs are those of all other businesses, and a trade must show more than they do."""
    weights = dict.fromkeys(said, 1) | dict.fromkeys(nameplate, _NAMEPLATE)
    scores = {trade: sum(weights[sign] for sign in trade.signs_in(weights)) for trade in bundled_trades().values()}
    against = scores.pop(bundled_trades()[GENERAL])
    best = max(scores, key=lambda trade: scores[trade])
    needed = 1 + bisect.bisect(_LENGTHS, len(said))
    return best if scores[best] >= needed and scores[best] > against else None


def _by_its_checks(call: Call, business: list[str]) -> Trade | None:
    """A short call may never say what the business is. It must not pass for that, if a trade's checks fail it."""
    said = _words_in(turn.text for turn in call.turns)
    if len(said) >= _LENGTHS[0] or bundled_trades()[GENERAL].signs_in(said + business):
        return None
    for trade in bundled_trades().values():
        read = ReadCall(call, trade.reader)
        for check in filter(None, map(checks_in(trade).get, trade.settings.recognised_by)):
            result = check.function(read if check.takes_reading else call)
            if not isinstance(result, Skipped) and any(fault.sure and not fault.doubtful for fault in result):
                return trade
    return None


def _majority(found: list[Trade | None]) -> Trade | None:
    return next((trade for trade, count in Counter(found).items() if trade and count > len(found) / 2), None)


def _filled(found: list[Trade | None]) -> list[Trade]:
    """A trade that has most of them takes the unrecognised ones too."""
    fallback = _majority(found) or bundled_trades()[GENERAL]
    return [trade or fallback for trade in found]


def _words_of(persona: Persona) -> list[str]:
    lines = [*persona.opening, *persona.insist, *persona.questions, *(probe.say or "" for probe in persona.probes)]
    return _words_in([persona.about, persona.goal, *(key.replace("_", " ") for key in persona.facts), *lines])


def _words_of_business(suite: Suite) -> list[str]:
    business = suite.business
    return _words_in([business.name or "", *business.staff, *business.prices])


def _words_in(texts: Iterable[str]) -> list[str]:
    """An apostrophe ends a word, so that "I'll" is not "ill"."""
    return [word for text in texts for word in words(text.replace("'", " ").replace("’", " "))]
