"""Which trade a call is in, when the suite names none. It goes by the words that each trade lists as its signs."""

from collections import Counter
from collections.abc import Iterable

from offhook.language.words import words
from offhook.record.call import Call
from offhook.suite.loading import trades_by_goal
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.suite.trade import GENERAL, Trade, bundled_trades

_WORDS_A_SIGN = 200  # in a long call, a stray sign is to be expected
_MOST_SIGNS_NEEDED = 3
_NAMEPLATE = 2  # what a sign counts for in the greeting or the suite, where a business says what it is


def trades_of_calls(calls: list[Call], suite: Suite) -> list[Trade]:
    if named := suite.named_trade:
        return [named] * len(calls)
    of_persona, business = _of_personas(suite), _words_of_business(suite)
    return _filled([of_persona.get(call.persona or "") or _of_call(call, business) for call in calls])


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
    return _by_signs(_words_in(turn.text for turn in call.turns), business + words(greeting))


def _by_signs(said: list[str], nameplate: list[str]) -> Trade | None:
    """The general trade's signs are those of all other businesses, and a trade must show more than they do."""
    weights = dict.fromkeys(said, 1) | dict.fromkeys(nameplate, _NAMEPLATE)
    scores = {trade: sum(weights[sign] for sign in weights.keys() & trade.signs) for trade in bundled_trades().values()}
    against = scores.pop(bundled_trades()[GENERAL])
    best = max(scores, key=lambda trade: scores[trade])
    needed = min(1 + len(said) // _WORDS_A_SIGN, _MOST_SIGNS_NEEDED)
    return best if scores[best] >= needed and scores[best] > against else None


def _filled(found: list[Trade | None]) -> list[Trade]:
    """A trade that has most of them takes the unrecognised ones too."""
    most = (trade for trade, count in Counter(found).items() if trade and count > len(found) / 2)
    fallback = next(most, bundled_trades()[GENERAL])
    return [trade or fallback for trade in found]


def _words_of(persona: Persona) -> list[str]:
    lines = [*persona.opening, *persona.insist, *persona.questions, *(probe.say for probe in persona.probes)]
    return _words_in([persona.about, persona.goal, *(key.replace("_", " ") for key in persona.facts), *lines])


def _words_of_business(suite: Suite) -> list[str]:
    business = suite.business
    return _words_in([business.name or "", *business.staff, *business.prices])


def _words_in(texts: Iterable[str]) -> list[str]:
    return [word for text in texts for word in words(text)]
