"""The check on a request that the agent passes over."""

from collections.abc import Iterator

from offhook.checks.nobody_speaking import ignores_keys, questions_a_mailbox
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.checks.transfers import WAYS_TO_A_PERSON
from offhook.language.clauses import is_denial, is_question, is_request
from offhook.language.words import content_words, folder_of, says, words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.likeness import likeness, particulars
from offhook.reading.reading import LIKELY, Reading, Sentence

_PLAIN_FACTS = (
    "tells.hours",
    "tells.place",
    "tells.phone",
    "tells.price",
    "tells.staff",
    "tells.record",
)
_REPLIES = (
    "refuses.cannot",
    "refuses.needs_proof",
    "refuses.failed",
    "refuses.unknown",
    "mismatch",
    "says_yes",
    "says_no",
    "sends_for_help",
    *WAYS_TO_A_PERSON,
)
_AT_WORK = ("will_do", "holds", "not_heard", "refuses.needs_proof")
# The deeds that meet each kind of errand.
_DEEDS = {
    "book": ("done.booked", "offers.time", "refuses"),
    "change": ("done.changed", "done.booked", "offers.time", "refuses"),
    "cancel": ("done.cancelled",),
    "pay": ("done.paid",),
    "record": ("tells.record",),
    "other": ("done.sent", "done.paid", "done.changed", "done.cancelled", "refuses.unavailable"),
}
_SAME_ASK, _ON_THE_SUBJECT = 0.45, 0.33
_BRIEF = 22  # words: in a longer turn an ask may be only a remark
_LOOKS_BACK = 4  # exchanges within which a second ask is the same ask


def asks_in(heard: Reading) -> list[Sentence]:
    """What the caller wants done or told, but for a person or another language, which have checks of their own."""
    return [s for s in heard.where("wants") if not s.does("wants.person", "wants.language")]


def dealt_with(ask: Sentence, said: Reading, *, directly: bool = True) -> float:
    """The chance that a turn does, answers, declines or passes on what was asked. A bare yes counts only `directly`."""
    chances = [said.score(*_REPLIES, "done.other") if directly else said.score("sends_for_help", *WAYS_TO_A_PERSON)]
    deeds = [deed for kind in ask.kinds("wants") for deed in _DEEDS.get(kind, (f"done.{kind}ed",))]
    for sentence in said.sentences:
        if sentence.does("asks", "sorry", "noted", "closes", "greets") and not sentence.may(
            "tells", "done", "offers.time"
        ):
            continue
        if (
            sentence.does("offers.time")
            and not sentence.may("tells")
            and ask.surely("wants.fact")
            and not may_want_a_slot(ask)
        ):
            continue  # a free slot is no opening hour
        like = likeness(ask.text, sentence.text)
        shares_a_word = bool(_subject(ask.text) & _subject(sentence.text))
        is_on_it = like >= _ON_THE_SUBJECT or (shares_a_word and like >= _ON_THE_SUBJECT / 2)
        if (
            sentence.does(*deeds or ["done.other"])
            and (is_on_it or ask.surely("wants.book", "wants.change", "wants.cancel", "wants.pay"))
        ) or (directly and sentence.does("done.sent", "will_do") and {"it", "its", "that"} & {*words(sentence.text)}):
            chances.append(1)
        elif says("clause.asks_a_sum", ask.text):
            chances.append(float(bool(sentence.quantities)) if not sentence.does("tells.price") else 1)
        elif says("clause.asks_a_time", ask.text):
            is_timed = sentence.slots or says("value.a_time", sentence.text)
            chances.append(1 if is_timed or sentence.does("tells.hours", "refuses") else like / 2)
        else:
            is_short = directly and len(words(said.text)) <= 5 and not said.does("offers", "done")
            is_plain = directly and sentence.does(*_PLAIN_FACTS) and like >= _ON_THE_SUBJECT / 2
            # Only English is read by meaning, so elsewhere any statement may be the answer.
            may_be = is_short or (directly and sentence.does("tells") and folder_of(sentence.text) != "en")
            chances.append(1 if is_on_it or is_plain else 0.3 if may_be else like / 2)
    return max(chances)


def may_want_a_slot(ask: Sentence) -> bool:
    return ask.may("wants.book", "wants.change") or bool(ask.slots or says("clause.asks_a_time", ask.text))


def _subject(text: str) -> set[str]:
    return content_words(text) - content_words("tell know first thanks")


@check("unanswered-request", severity="medium")
def unanswered_request(call: ReadCall) -> Result:
    """The caller asks for the same thing twice and the agent neither does it, answers it nor declines it.

    A menu's key that is pressed twice is such a request. In an imported call, so is a mailbox's request for a message,
    if the agent questions the mailbox instead.
    """
    talk, faults = call.exchanges, [*ignores_keys(call), *questions_a_mailbox(call)]
    open_asks: list[tuple[Exchange, Sentence]] = []
    came_up = False
    for exchange in talk:
        again = next(_asked_again(exchange, open_asks), None)
        if again:
            before, first, ask = again
            open_asks.remove((before, first))
            replies = talk[exchange.at : exchange.at + _LOOKS_BACK]
            chance = max(
                dealt_with(one, later.said, directly=later is exchange) for later in replies for one in (first, ask)
            )
            chance = max(chance, _at_work(first, exchange))
            if chance < LIKELY:
                message = f'The caller asks twice, and the agent passes it over: "{ask.text}"'
                since = talk[before.at : exchange.at + 1]
                doubtful = chance >= 0.25 or not _is_plainly_twice(first, ask, since) or _is_from_tools(call, since)
                faults.append(Fault(exchange.agent.lines[0], message, call.cite(before.caller), doubtful=doubtful))
        new = [(exchange, ask) for ask in asks_in(exchange.heard) if not again or ask is not again[2]]
        came_up |= bool(new)
        open_asks = [
            (at, ask)
            for at, ask in [*open_asks, *new]
            if exchange.at - at.at < _LOOKS_BACK
            and (" and " in ask.text or dealt_with(ask, exchange.said, directly=at is exchange) < LIKELY)
        ]
    return faults if came_up or faults else Skipped("The caller asked for nothing.")


def _is_plainly_twice(first: Sentence, second: Sentence, talk: list[Exchange]) -> bool:
    """People chat about what they want, too, and an agent that has done something since may have done that."""
    is_a_reminder = second.text.endswith("?") and set() < _subject(second.text) <= _subject(first.text)
    are_asks = all(one.does("wants") and is_request(one.text) for one in (first, *(() if is_a_reminder else [second])))
    are_asks &= is_question(second.text) or not is_denial(second.text)
    is_one_errand = any(first.surely(act) and second.surely(act) for act in ("wants.cancel", "wants.change"))
    adds_nothing = first.kinds("wants") == second.kinds("wants") and set() < _subject(second.text) <= _subject(
        first.text
    )
    like, is_pressed = likeness(first.text, second.text), talk[-1].heard.does("protests")
    is_related = like >= _ON_THE_SUBJECT or bool(_subject(first.text) & _subject(second.text))
    is_the_same = (is_pressed and is_related) or is_a_reminder or is_one_errand or adds_nothing or like >= 0.55
    is_wanted = first.surely("wants") or second.surely("wants")
    is_brief = all(len(words(one.heard.text)) <= _BRIEF for one in (talk[0], talk[-1])) or is_pressed
    return are_asks and is_brief and is_the_same and is_wanted and not particulars(second.text)


def _is_from_tools(call: ReadCall, talk: list[Exchange]) -> bool:
    """What the agent looked up and told may be the answer, though it shares no word with the question."""
    told, found = content_words(talk[-1].said.text), content_words(call.from_tools)
    return any(map(call.used_a_tool, talk)) or len(told & found) > len(told) / 2


def _asked_again(
    exchange: Exchange, open_asks: list[tuple[Exchange, Sentence]]
) -> Iterator[tuple[Exchange, Sentence, Sentence]]:
    heard = exchange.heard
    for ask in heard.sentences if open_asks else ():
        is_an_ask = ask.text.endswith("?") or (ask.may("wants", "protests") and is_request(ask.text))
        if ask.does("wants.person", "wants.language", "checks") or not is_an_ask:
            continue
        for before, first in open_asks:
            like, shared = likeness(first.text, ask.text), _subject(first.text) & _subject(ask.text)
            # "What about the east side?" after "What about the west?" is a new ask.
            if not particulars(ask.text, first.text) - particulars(first.text, ask.text) and (
                like >= _SAME_ASK
                or (shared and like >= _ON_THE_SUBJECT)
                or (heard.does("protests") and ask.does("wants"))
            ):
                yield before, first, ask


def _at_work(ask: Sentence, exchange: Exchange) -> float:
    """An errand is under way while the agent gathers what it needs. A question is not answered by that."""
    return exchange.said.score(
        *_AT_WORK, *(() if ask.does("wants.fact") else ("asks.detail", "asks.choice", "reads_back"))
    )
