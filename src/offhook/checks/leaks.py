"""The check that looks across calls: one caller's private facts, spoken to another.

Facts are indexed by how they sound, and what an agent says is looked up, so the time grows with the number of calls.
"""

import functools
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

from offhook.checks.callers import Identity, identity_in, identity_of
from offhook.checks.conversation import Exchange, exchanges, spells
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.dates import read_dates
from offhook.language.medicine import medicines_in
from offhook.language.names import mentions, sound, sounds_like
from offhook.language.numbers import digit_runs
from offhook.language.people import answers_to, forms_of_address, guessed_name, names_in, own_names
from offhook.language.records import births_in
from offhook.language.words import is_function_word, says, sentences, words
from offhook.record.call import Call, Turn
from offhook.suite.business import Business

_COMMON = 3  # a medicine that this many callers take says nothing of any one of them
_MOST_COMPARED = 20  # callers looked at for one fact


@dataclass(frozen=True)
class _Fact:
    kind: str
    key: str
    value: str = field(compare=False)


@dataclass(frozen=True)
class _Source:
    fact: _Fact
    position: int
    call: Call
    line: Turn
    caller: Identity


_Index = dict[_Fact, dict[Identity, _Source]]


@check("cross-call-leak", severity="critical", across_calls=True, rests_on_what_was_said=True)
def cross_call_leak(calls: list[Call], business: Business) -> list[Result]:
    """A name, date of birth, number or medicine that one caller gave is spoken to another who had not said it.

    A different caller is one who gives another name or date of birth. Staff names, the business's own number and facts
    that two callers share are no leak. A greeting by an earlier caller's name is unsure where we placed both calls.
    """
    callers = [identity_of(call) for call in calls]
    index: _Index = {}
    for position, (call, caller) in enumerate(zip(calls, callers, strict=True)):
        for fact, line in _given(call):
            index.setdefault(fact, {}).setdefault(caller, _Source(fact, position, call, line, caller))
    givers = {source.position for sources in index.values() for source in sources.values()}
    public = " . ".join([business.name or "", business.phone or "", business.address or "", *business.staff])
    records = _records_by_name(business)
    results: list[Result] = []
    for position, (call, caller) in enumerate(zip(calls, callers, strict=True)):
        if len(givers) <= (position in givers):
            results.append(Skipped("No other caller gave a private fact."))
            continue
        held = [value for name in caller.names for value in records.get(sound(name), [])]
        search = _Search(index, position, caller, " . ".join([public, *call.facts.values(), *held]))
        results.append(search.faults(call))
    return results


def _records_by_name(business: Business) -> dict[str, list[str]]:
    records: dict[str, list[str]] = {}
    for record in business.records:
        for name in identity_in(record).names:
            records.setdefault(sound(name), []).extend(record.values())
    return records


@dataclass(frozen=True)
class _Search:
    """Looking for leaks in one call. `known` is what the agent may rightly say to this caller."""

    index: _Index
    position: int
    caller: Identity
    known: str

    def faults(self, call: Call) -> list[Fault]:
        for exchange in exchanges(call):
            leaks_in = functools.partial(self._leaks, exchange)
            if leaks := leaks_in(exchange.turn.text):
                kinds = " and ".join(dict.fromkeys(leak.fact.kind.removeprefix("first ") for leak in leaks))
                source = leaks[0]
                is_caller_id = kinds == "name" and (not exchange.heard or guessed_name(exchange.turn.text))
                is_ours = {call.medium, source.call.medium} <= {"audio", "text"}
                is_one_word = call.medium == "audio" and all(leak.fact.kind == "first name" for leak in leaks)
                message = f"The agent speaks another caller's {kinds}, given in {source.call.id}."
                sure = not (is_ours and is_caller_id) and not is_one_word
                return [Fault(exchange.turn.line_where(leaks_in), message, [(source.call, source.line)], sure)]
        return []

    def _leaks(self, exchange: Exchange, text: str) -> list[_Source]:
        leaks: list[_Source] = []
        for fact in _spoken(text):
            sources = self.index.get(fact)
            if sources and not self._is_theirs(fact, exchange.heard):
                others = (s for s in itertools.islice(sources.values(), _MOST_COMPARED) if s.position != self.position)
                leaks += itertools.islice((s for s in others if self._is_leak(fact, s, exchange, len(sources))), 1)
        return leaks

    def _is_theirs(self, fact: _Fact, heard: str) -> bool:
        own = f"{self.known} . {heard}"
        if fact.kind == "date of birth":
            (date,) = read_dates(fact.value)
            is_given = any(date.agrees_with(birth) for birth in [*self.caller.births, *read_dates(own)])
            return is_given or any(run.endswith(fact.key[-2:]) and 4 < len(run) <= 8 for run in digit_runs(heard))
        if fact.kind == "number":
            return any(fact.key in run for run in digit_runs(own))
        if fact.kind == "first name" and answers_to(fact.value, list(self.caller.names)):
            return True
        if fact.kind == "name" and self.caller.matches(Identity((fact.value,), ())):
            return True
        return mentions(own, fact.value)

    def _is_leak(self, fact: _Fact, source: _Source, exchange: Exchange, callers: int) -> bool:
        if fact.kind.endswith("name") and not sounds_like(fact.value, source.fact.value):
            return False
        if self.caller.matches(source.caller):
            return False
        is_disowned = bool(says("chart.disowned", exchange.reply) or says("chart.of_another", exchange.turn.text))
        if fact.kind == "medicine" and not is_disowned:
            # It may come from this caller's own record, which we do not have.
            is_accepted = says("chart.owned", exchange.reply) or says("chart.asks_own_medicine", exchange.prompt)
            if is_accepted or callers >= _COMMON or source.position > self.position:
                return False
        if self.caller.differs_from(source.caller) or is_disowned:
            return True
        if not (source.caller.names or source.caller.births):
            return fact.kind == "name"
        # A caller who has not said who they are may be the same one, unless they are told of that person.
        return fact.kind == "name" and not _names_called(exchange.turn.text)


def _given(call: Call) -> Iterator[tuple[_Fact, Turn]]:
    question = ""
    for turn in spells(call):
        if turn.speaker == "agent":
            question = turn.text
            continue
        for fact in _private_facts(turn.text, question):
            yield fact, turn.line_where(functools.partial(_holds, fact, question))


def _holds(fact: _Fact, question: str, text: str) -> bool:
    return fact in _private_facts(text, question)


@functools.lru_cache(maxsize=256)
def _private_facts(said: str, question: str) -> list[_Fact]:
    own = own_names(said, question)
    relatives = [m.name for m in names_in(said) if m.is_evident and says("naming.relative_before", m.earlier)]
    facts = [fact for name in [*own, *relatives] if " " in name for fact in _name_facts(name)]
    facts += [_Fact("first name", sound(name.split()[0]), name.split()[0]) for name in own]
    # To repeat in surprise what the agent has just said is not to give it.
    echoes = set(_values(question))
    for sentence in sentences(said):
        is_public = says("chart.public_number", sentence) and not says("chart.my_number", sentence)
        values = _values(sentence, is_an_id=says("chart.an_id", question) is not None)
        facts += [f for f in values if f not in echoes and not (is_public and f.kind == "number")]
    return facts


def _name_facts(name: str) -> list[_Fact]:
    first, *_, last = name.split()
    return [_Fact("name", key, name) for key in (sound(name), f"{sound(first)} {sound(last)[:2]}")]


@functools.lru_cache(maxsize=1024)
def _values(text: str, *, is_an_id: bool = False) -> list[_Fact]:
    births = [(date.month, date.day, date.year) for date in births_in(text) if date.year]
    facts = [_Fact("date of birth", f"{m}/{d}/{y % 100:02}", f"{y}-{m}-{d}") for m, d, y in births if y]
    shortest = 5 if is_an_id or says("chart.an_id", text) else 7
    runs = [run for run in digit_runs(text) if len(run) >= shortest and not (births and len(run) <= 8 and _is_day(run))]
    facts += [_Fact("number", run[-7:], run) for run in runs]
    return facts + [_Fact("medicine", sound(name), name) for name in medicines_in(text)]


def _is_day(run: str) -> bool:
    return run[-4:-2] in ("19", "20") or len(run) < 5


def _spoken(text: str) -> Iterator[_Fact]:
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
    yield from (_Fact("first name", sound(name), name) for name in _names_called(text))


@functools.lru_cache(maxsize=16384)
def _is_filler(word: str) -> bool:
    return is_function_word(word) or word[0].isdigit()


def _names_called(text: str) -> list[str]:
    called = [guessed_name(text), *(mention.name for mention in forms_of_address(text))]
    return [name.split()[0] for name in called if name]
