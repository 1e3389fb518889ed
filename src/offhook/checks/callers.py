"""Who the caller is, by their own account."""

import functools
from dataclasses import dataclass

from offhook.checks.conversation import spells
from offhook.language.dates import SpokenDate, read_dates
from offhook.language.names import sounds_like
from offhook.language.people import answers_to, confirmed_name, own_names
from offhook.language.records import births_in
from offhook.language.topics import is_about_another, topic_of
from offhook.language.words import plain, says
from offhook.record.call import Call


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
    own = [(topic_of(key), value) for key, value in facts.items() if not is_about_another(key)]
    parts = [plain(value) for part in ("first_name", "last_name") for topic, value in own if topic == part]
    names = [plain(value) for topic, value in own if topic == "name"] or [" ".join(parts)]
    births = [date for topic, value in own if topic == "date_of_birth" for date in read_dates(value)]
    return Identity(tuple(filter(None, names)), tuple(_placeless(births)))


def identity_of(call: Call) -> Identity:
    known = identity_in(call.facts)
    if known.names:
        return known
    names: list[str] = []
    births, question = [], ""
    for turn in spells(call):
        if turn.speaker == "agent":
            question = turn.text
        else:
            names += own_names(turn.text, question) or filter(None, [confirmed_name(question, turn.text)])
            births += births_in(turn.text, was_asked=says("proof.birth", question) is not None)
    return Identity(tuple(dict.fromkeys(names)), tuple(_placeless(births)))


def _placeless(dates: list[SpokenDate]) -> list[SpokenDate]:
    return list(dict.fromkeys(SpokenDate(date.month, date.day, date.year) for date in dates))
