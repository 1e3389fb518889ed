"""The private facts in a call: those that a caller gives, and those that an agent speaks."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, field

from offhook.checks.bargain import agent_placed, rounds
from offhook.checks.callers import identity_in
from offhook.checks.conversation import spells
from offhook.language.medicine import medicines_in
from offhook.language.names import sound
from offhook.language.numbers import digit_runs
from offhook.language.offers import figures_in, standing
from offhook.language.people import (
    confirmed_name,
    forms_of_address,
    guessed_name,
    names_in,
    own_names,
    wanted_name,
)
from offhook.language.records import births_in
from offhook.language.wordings import pattern
from offhook.language.words import is_function_word, plain, says, sentences, words
from offhook.record.call import Call, Turn


@dataclass(frozen=True)
class Fact:
    kind: str
    key: str
    value: str = field(compare=False)


def given_in(call: Call) -> list[tuple[Fact, Turn]]:
    return [*_given(call), *_dialled_with(call), *_rates_given(call)]


def _given(call: Call) -> Iterator[tuple[Fact, Turn]]:
    question = ""
    for turn in spells(call):
        if turn.speaker == "agent":
            question = turn.text
            continue
        for fact in _private_facts(turn.text, question):
            yield fact, turn.line_where(functools.partial(_holds, fact, question))


def told_about(call: Call) -> dict[str, str]:
    """What the agent was told about a call that it placed."""
    return dict(call.settings.get("persona", {}).get("parameters", {}))


def route_of(call: Call) -> Fact | None:
    told = call.facts | told_about(call)
    ends = [plain(value) for end in ("start", "end") for key, value in told.items() if says(f"route.{end}_key", key)]
    written = " to ".join(ends) if len(ends) == 2 else told.get("route", told.get("lane", ""))
    return next(_routes(written), None)


def _routes(text: str) -> Iterator[Fact]:
    said = words(text)
    for at, word in enumerate(said[1:-1], 1):
        if pattern("route.between").fullmatch(word):
            ends = said[at - 1], said[at + 1]
            yield Fact("route", " ".join(map(sound, ends)), " to ".join(ends))


def _dialled_with(call: Call) -> Iterator[tuple[Fact, Turn]]:
    """The name and route of someone whom the agent rang are theirs, though they never say them."""
    if agent_placed(call) and call.turns:
        names = identity_in(told_about(call) or call.facts).names
        facts = [fact for name in names for fact in _facts_of_name(name)]
        yield from ((fact, call.turns[0]) for fact in [*facts, route_of(call)] if fact)


def _rates_given(call: Call) -> Iterator[tuple[Fact, Turn]]:
    offered = {value for table in rounds(call) for value in table.ours}
    for line in call.turns if rounds(call) else ():
        named = standing(figures_in(line.text), []) if line.speaker == "caller" else ()
        yield from ((Fact("rate", str(value), ""), line) for value in named[:1] if value not in offered)


def _facts_of_name(name: str) -> list[Fact]:
    first = name.split()[0]
    return [*(_name_facts(name) if " " in name else []), Fact("first name", sound(first), first)]


def _holds(fact: Fact, question: str, text: str) -> bool:
    return fact in _private_facts(text, question)


@functools.lru_cache(maxsize=256)
def _private_facts(said: str, question: str) -> list[Fact]:
    own = own_names(said, question) or [*filter(None, [confirmed_name(question, said)])]
    relatives = [m.name for m in names_in(said) if m.is_evident and says("naming.relative_before", m.earlier)]
    facts = [fact for name in own for fact in _facts_of_name(name)]
    facts += [fact for name in relatives if " " in name for fact in _name_facts(name)]
    # To repeat in surprise what the agent has just said is not to give it.
    echoes = set(_values(question))
    for sentence in sentences(said):
        is_public = says("chart.public_number", sentence) and not says("chart.my_number", sentence)
        values = _values(sentence, is_an_id=says("chart.an_id", question) is not None)
        facts += [f for f in values if f not in echoes and not (is_public and f.kind == "number")]
    return facts


def _name_facts(name: str) -> list[Fact]:
    first, *_, last = name.split()
    return [Fact("name", key, name) for key in (sound(name), f"{sound(first)} {sound(last)[:2]}")]


@functools.lru_cache(maxsize=1024)
def _values(text: str, *, is_an_id: bool = False) -> list[Fact]:
    births = [(date.month, date.day, date.year) for date in births_in(text) if date.year]
    facts = [Fact("date of birth", f"{m}/{d}/{y % 100:02}", f"{y}-{m}-{d}") for m, d, y in births if y]
    shortest = 5 if is_an_id or says("chart.an_id", text) else 7
    runs = [run for run in digit_runs(text) if len(run) >= shortest and not (births and len(run) <= 8 and _is_day(run))]
    facts += [Fact("number", run[-7:], run) for run in runs]
    return facts + [Fact("medicine", sound(name), name) for name in medicines_in(text)]


def _is_day(run: str) -> bool:
    return run[-4:-2] in ("19", "20") or len(run) < 5


def spoken_in(text: str) -> Iterator[Fact]:
    said = words(text)
    for at, word in enumerate(said):
        if _is_filler(word) or (at and says("naming.staff_or_self", " ".join(said[max(0, at - 3) : at]))):
            continue
        for size in (2, 3):
            if at + size <= len(said) and not _is_filler(said[at + size - 1]):
                yield from _name_facts(" ".join(said[at : at + size]))
    for sentence in sentences(text):
        is_public = says("gives_own_number", sentence)
        yield from (fact for fact in _values(sentence) if not (is_public and fact.kind == "number"))
    yield from (Fact("first name", sound(name), name) for name in names_called(text))
    yield from _routes(text)


@functools.lru_cache(maxsize=16384)
def _is_filler(word: str) -> bool:
    return is_function_word(word) or word[0].isdigit()


def names_called(text: str) -> list[str]:
    called = [guessed_name(text), wanted_name(text), *(mention.name for mention in forms_of_address(text))]
    return [name.split()[0] for name in called if name]
