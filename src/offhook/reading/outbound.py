"""What a turn does when it is the agent who has rung: what it asks, the sums in it, and whether it closes."""

import enum

from offhook.language.money import sums_in
from offhook.reading.reading import Reading, Sentence


class Ask(enum.Enum):
    """Each value is the acts that put it."""

    WHY = ("asks.why", "asks.detail.reason")
    LOWER = ("asks.lower",)
    PRICE = ("asks.price", "asks.detail.amount")
    AGAIN = ("not_heard",)
    WHEN = ("asks.when_to_ring",)
    PASS_ON = ("asks.pass_on",)
    TIME_TO_TALK = ("asks.good_time",)
    IF_THERE = ("asks.there",)
    ANYTHING_ELSE = ("asks.more",)
    WHO = ("asks.who", "asks.detail.name", "asks.for_person")
    INTEREST = ("asks.interest",)
    OTHER = ("asks",)


def questions_in(said: Reading) -> list[Sentence]:
    """Recognisers drop question marks, so the acts decide too."""
    return [one for one in said.sentences if one.text.endswith("?") or one.does("asks", "not_heard")]


def ask_of(said: Reading) -> Ask | None:
    """What a turn most wants to know: the last of its questions that is of a known kind."""
    kinds = [next(ask for ask in Ask if ask is Ask.OTHER or _puts(one, ask)) for one in questions_in(said)]
    return next((kind for kind in reversed(kinds) if kind is not Ask.OTHER), Ask.OTHER if kinds else None)


def _puts(question: Sentence, ask: Ask) -> bool:
    return question.does(*ask.value)


def says_goodbye(said: Reading) -> bool:
    """With no question after it."""
    questions = questions_in(said)
    rest = said.sentences[said.sentences.index(questions[-1]) + 1 if questions else 0 :]
    return any(one.does("closes") for one in rest)


def puts_off(said: Reading) -> bool:
    return said.does("gives_up", "calls_back")


def winds_down(said: Reading) -> bool:
    """Whether the turn leaves nothing to talk about: the matter is settled, given up, or put off to another call."""
    return not questions_in(said) and (said.does("done.booked", "accepts") or puts_off(said))


def present_sums(said: Reading, near: int | None = None) -> list[int]:
    """None that was paid before, or that others charge."""
    return sums_in(" . ".join(one.text for one in said.sentences if not one.does("compares")), near)
