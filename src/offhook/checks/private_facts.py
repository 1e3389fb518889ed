"""The private facts in a call: those that a caller gives, and those that an agent speaks."""

import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from offhook.checks.callers import identity_in, names_given
from offhook.language.given import births_in
from offhook.language.names import sound
from offhook.language.numbers import digit_runs
from offhook.language.people import forms_of_address, guessed_name, names_in, wanted_name, without_spelling_aids
from offhook.language.words import is_function_word, says, words
from offhook.reading.call import ReadCall
from offhook.reading.reading import NOTHING, Reading, Sentence
from offhook.record.call import Call, Turn


@dataclass(frozen=True)
class Fact:
    """Two are the same fact if they have one `key`, which is how the value sounds."""

    kind: str
    key: str
    value: str = field(compare=False)


More = Callable[[str], Iterable[Fact]]  # a trade's own kinds of private fact in a text


def given_in(call: ReadCall, more: More) -> Iterator[tuple[Fact, Turn]]:
    question = NOTHING
    for turn in call.spells:
        if turn.speaker == "agent":
            question = turn.reading
            continue
        for fact in _private_facts(turn.text, question, more):
            holds = functools.partial(_holds, fact, question, more)
            yield fact, turn.line_where(holds) if len(turn.lines) > 1 else turn.lines[0]
    # The name of someone whom the agent rang is theirs, though they never say it.
    if call.agent_placed and call.record.turns:
        names = identity_in(told_about(call.record) or call.record.facts).names
        yield from ((fact, call.record.turns[0]) for name in names for fact in _facts_of_name(name))


def told_about(call: Call) -> dict[str, str]:
    """What the agent was told about a call that it placed."""
    return dict(call.settings.get("persona", {}).get("parameters", {}))


def _facts_of_name(name: str) -> list[Fact]:
    first = name.split()[0]
    return [*(_name_facts(name) if " " in name else []), Fact("first name", sound(first), first)]


def _holds(fact: Fact, question: Reading, more: More, text: str) -> bool:
    return fact in _private_facts(text, question, more)


def _private_facts(said: str, question: Reading, more: More) -> list[Fact]:
    relatives = [m.name for m in names_in(said) if m.is_evident and says("naming.relative_before", m.earlier)]
    facts = [fact for name in names_given(said, question.text) for fact in _facts_of_name(name)]
    facts += [fact for name in relatives if " " in name for fact in _name_facts(name)]
    # To repeat in surprise what the agent has just said is not to give it.
    echoes = {*_values(question.text), *more(question.text)}
    values = [*_values(said, is_an_id=question.does("asks.detail.id")), *more(said)]
    return facts + [fact for fact in values if fact not in echoes]


def _name_facts(name: str) -> list[Fact]:
    first, *_, last = name.split()
    return [Fact("name", key, name) for key in (sound(name), f"{sound(first)} {sound(last)[:2]}")]


@functools.lru_cache(maxsize=1024)
def _values(text: str, *, is_an_id: bool = False) -> list[Fact]:
    births = [(date.month, date.day, date.year) for date in births_in(text) if date.year]
    facts = [Fact("date of birth", f"{m}/{d}/{y % 100:02}", f"{y}-{m}-{d}") for m, d, y in births if y]
    shortest = 5 if is_an_id or not {"id", "account", "member", "policy"}.isdisjoint(words(text)) else 7
    runs = [run for run in digit_runs(text) if len(run) >= shortest and not _is_a_date(run)]
    return facts + [Fact("number", run[-7:], run) for run in runs]


def _is_a_date(run: str) -> bool:
    return len(run) <= 8 and (run[-4:-2] in ("19", "20") or (len(run) == 8 and run[:2] in ("19", "20")))


def spoken_in(sentence: Sentence, more: More) -> Iterator[Fact]:
    said = words(without_spelling_aids(sentence.text))
    lower = (
        set()
        if sentence.text.islower()
        else {word for word in sentence.text.split() if word.isascii() and word.islower()}
    )
    for at, word in enumerate(said):
        if (
            _is_filler(word)
            or word in lower
            or (at and says("naming.staff_or_self", " ".join(said[max(0, at - 3) : at])))
        ):
            continue
        for size in (2, 3):
            if at + size <= len(said) and not _is_filler(said[at + size - 1]) and said[at + size - 1] not in lower:
                yield from _name_facts(" ".join(said[at : at + size]))
    is_public = sentence.may("tells.phone", "refers", "sends_for_help")
    yield from (fact for fact in _values(sentence.text) if not (is_public and fact.kind == "number"))
    yield from (Fact("first name", sound(name), name) for name in names_called(sentence.text))
    yield from more(sentence.text)


@functools.lru_cache(maxsize=16384)
def _is_filler(word: str) -> bool:
    return is_function_word(word) or word[0].isdigit()


def names_called(text: str) -> list[str]:
    called = [guessed_name(text), wanted_name(text), *(mention.name for mention in forms_of_address(text))]
    return [name.split()[0] for name in called if name]
