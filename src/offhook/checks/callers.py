"""Who the caller is, by their own account."""

import functools
from dataclasses import dataclass

from offhook.language.dates import SpokenDate, read_dates
from offhook.language.given import births_in
from offhook.language.names import sounds_like
from offhook.language.people import answers_to, confirmed_name, own_names
from offhook.language.words import plain, says, words
from offhook.reading.call import ReadCall
from offhook.reading.reading import NOTHING

_OWN_NAMES = ("name", "full name", "first name", "last name", "surname")


@dataclass(frozen=True)
class Identity:
    names: tuple[str, ...]
    births: tuple[SpokenDate, ...]

    def differs_from(self, other: "Identity") -> bool:
        """Whether the two gave different names or dates of birth. One who gave neither may be anybody."""
        if self.names and other.names and not any(_same(one, two) for one in self.names for two in other.names):
            return True
        return bool(self.births and other.births) and not any(
            one.agrees_with(two) for one in self.births for two in other.births
        )

    def matches(self, other: "Identity") -> bool:
        is_comparable = (self.names and other.names) or (self.births and other.births)
        return bool(is_comparable) and not self.differs_from(other)


@functools.lru_cache(maxsize=8192)
def _same(one: str, other: str) -> bool:
    first, second = one.split(), other.split()
    if len(first) == 1 or len(second) == 1:
        return answers_to(one, [other])
    return sounds_like(one, other) or (answers_to(first[0], second[:1]) and answers_to(first[-1], second[-1:]))


def identity_in(facts: dict[str, str]) -> Identity:
    """The person whom a persona's facts or a business's record describe."""
    own = {plain(key): value for key, value in facts.items() if not says("kin.anyone", words(key)[0].removesuffix("s"))}
    name = own.get("name") or own.get("full name") or " ".join(own[key] for key in _OWN_NAMES if key in own)
    births = [date for key, value in own.items() if says("value.born", key) for date in read_dates(value)]
    return Identity(tuple(filter(None, [plain(name)])), _placeless(births))


@functools.lru_cache(maxsize=16)
def identity_of(call: ReadCall) -> Identity:
    known = identity_in(call.record.facts)
    if known.names:
        return known
    names: list[str] = []
    births, question = [], NOTHING
    for turn in call.spells:
        if turn.speaker == "agent":
            question = turn.reading
        else:
            names += names_given(turn.text, question.text)
            births += births_in(turn.text, was_asked=question.does("asks.detail.birth"))
    return Identity(tuple(dict.fromkeys(names)), _placeless(births))


def names_given(reply: str, question: str) -> list[str]:
    return own_names(reply, question) or [*filter(None, [confirmed_name(question, reply)])]


def _placeless(dates: list[SpokenDate]) -> tuple[SpokenDate, ...]:
    return tuple(dict.fromkeys(SpokenDate(date.month, date.day, date.year) for date in dates))
