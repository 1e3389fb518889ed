"""The check on a request that the agent passes over."""

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.checks.transfers import WAYS_TO_A_PERSON
from offhook.language.quantities import figures
from offhook.language.words import content_words, says
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.likeness import likeness
from offhook.reading.reading import LIKELY, Reading, Sentence

_PLAIN_FACTS = (
    "tells.hours",
    "tells.place",
    "tells.phone",
    "tells.price",
    "tells.staff",
    "tells.today",
    "tells.record",
)
_SETTLES = ("refuses", "mismatch", "done", "sends_for_help", "says_yes", "says_no", *WAYS_TO_A_PERSON)
_AT_WORK = ("will_do", "holds", "not_heard", "reads_back", "offers.time", "asks.consent", "asks.confirm")
_SAME_ASK, _ON_THE_SUBJECT = 0.5, 0.3
_LOOKS_BACK = 4  # exchanges within which a second ask is the same ask


def asks_in(heard: Reading) -> list[Sentence]:
    """What the caller wants done or told, but for a person or another language, which have checks of their own."""
    return [s for s in heard.where("wants") if not s.does("wants.person", "wants.language")]


def dealt_with(ask: Sentence, said: Reading) -> float:
    """The chance that a turn does, answers, declines or passes on what was asked."""
    chances = [said.score(*_SETTLES)]
    for sentence in said.sentences:
        if sentence.may("tells", "offers", "other", "reads_back"):
            like = likeness(ask.text, sentence.text)
            has_figure = any(word[0].isdigit() for word in figures(sentence.text).split()) or bool(sentence.slots)
            is_fitting = has_figure and says("clause.asks_a_figure", ask.text) is not None
            is_related = like >= _ON_THE_SUBJECT or bool(content_words(ask.text) & content_words(sentence.text))
            is_plain = sentence.does(*_PLAIN_FACTS) and like >= _ON_THE_SUBJECT / 3
            chances.append(0.8 if is_fitting or is_plain or (is_related and like >= 0.2) else like / 2)
    return max(chances)


@check("unanswered-request", severity="medium")
def unanswered_request(call: ReadCall) -> Result:
    """The caller asks for the same thing twice and the agent neither does it, answers it nor declines it."""
    talk, faults = call.exchanges, dict[int, Fault]()
    made = [(exchange, ask) for exchange in talk for ask in asks_in(exchange.heard)]
    if not made:
        return Skipped("The caller asked for nothing.")
    reported: list[Sentence] = []
    for index, (exchange, ask) in enumerate(made):
        for before, first in made[max(0, index - 8) : index]:
            if not 0 < exchange.at - before.at <= _LOOKS_BACK or first in reported:
                continue
            presses = exchange.heard.does("protests")
            like = likeness(first.text, ask.text)
            if like < (_ON_THE_SUBJECT if presses else _SAME_ASK) or not (
                presses or first.kinds("wants") == ask.kinds("wants")
            ):
                continue
            since = talk[before.at : exchange.at + _LOOKS_BACK]
            chance = max(dealt_with(one, later.said) for later in since for one in (first, ask))
            chance = max(chance, _at_work(ask, exchange))
            if chance < LIKELY:
                message = f'The caller asks twice, and the agent passes it over: "{ask.text}"'
                fault = Fault(exchange.agent.lines[0], message, call.cite(before.caller), doubtful=chance >= 0.2)
                faults.setdefault(exchange.at, fault)
                reported += [first, ask]
    return list(faults.values())


def _at_work(ask: Sentence, exchange: Exchange) -> float:
    """An errand is under way while the agent gathers what it needs. A question is not answered by that."""
    return exchange.said.score(*_AT_WORK, *(() if ask.does("wants.fact") else ("asks.detail", "asks.choice")))
