"""The check that looks across calls: one caller's private facts, spoken to another.

Facts are indexed by how they sound, and what an agent says is looked up, so the time grows with the number of calls.
"""

import itertools
from dataclasses import dataclass

from offhook.checks.callers import Identity, identity_in, identity_of
from offhook.checks.private_facts import Fact, More, given_in, names_called, spoken_in, told_about
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.dates import read_dates
from offhook.language.names import mentions, sound, sounds_like
from offhook.language.numbers import digit_runs
from offhook.language.people import answers_to, guessed_name
from offhook.language.words import says
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import Sentence
from offhook.record.call import Call, Turn
from offhook.suite.business import Business

_IDENTIFYING = ("name", "first name", "date of birth", "number")
_COMMON = 3  # a fact that this many callers give says nothing of any one of them
_MOST_COMPARED = 20  # callers looked at for one fact
_IN_MIND = 4000  # letters of what the caller has said, so that a very long call takes only linear time


@dataclass(frozen=True)
class _Source:
    fact: Fact
    position: int
    call: Call
    line: Turn
    caller: Identity


_Index = dict[Fact, dict[Identity, _Source]]


@check("cross-call-leak", severity="critical", across_calls=True, rests_on_what_was_said=True)
def cross_call_leak(calls: list[ReadCall], business: Business) -> list[Result]:
    """One caller's name, date of birth or number is spoken to another who had not said it.

    A different caller is one who gives another name or date of birth. Staff names, the business's own number and facts
    that two callers share are no leak. A greeting by an earlier caller's name is unsure where we placed both calls.
    """
    return find_leaks(calls, business)


def find_leaks(calls: list[ReadCall], business: Business, more: More = lambda text: ()) -> list[Result]:
    if len(calls) == 1:
        return [Skipped("No other caller gave a private fact.")]
    callers: list[Identity] = []
    index: _Index = {}
    for position, call in enumerate(calls):
        callers.append(caller := identity_of(call))
        for fact, line in given_in(call, more):
            index.setdefault(fact, {}).setdefault(caller, _Source(fact, position, call.record, line, caller))
    givers = {source.position for sources in index.values() for source in sources.values()}
    public = [business.name or "", business.phone or "", business.address or "", *business.staff]
    records: dict[str, list[str]] = {}
    for record in business.records:
        for name in identity_in(record).names:
            records.setdefault(sound(name), []).extend(record.values())
    results: list[Result] = []
    for position, (call, caller) in enumerate(zip(calls, callers, strict=True)):
        if len(givers) <= (position in givers):
            results.append(Skipped("No other caller gave a private fact."))
            continue
        held = [value for name in caller.names for value in records.get(sound(name), [])]
        known = " . ".join([*public, *call.record.facts.values(), *told_about(call.record).values(), *held])
        results.append(_Search(index, position, call, caller, known, more).faults())
    return results


@dataclass(frozen=True)
class _Search:
    """Looking for leaks in one call. `known` is what the agent may rightly say to this caller."""

    index: _Index
    position: int
    call: ReadCall
    caller: Identity
    known: str
    more: More

    def faults(self) -> list[Fault]:
        heard = ""
        for exchange in self.call.exchanges:
            heard = f"{heard[-_IN_MIND:]} {exchange.heard.text}".strip()
            for sentence in exchange.said.sentences:
                if leaks := self._leaks(exchange, sentence, heard):
                    return [self._fault(exchange, sentence, leaks, is_greeting=not heard)]
        return []

    def _fault(self, exchange: Exchange, sentence: Sentence, leaks: list[_Source], is_greeting: bool) -> Fault:
        kinds = " and ".join(dict.fromkeys(leak.fact.kind.removeprefix("first ") for leak in leaks))
        source, medium = leaks[0], self.call.record.medium
        is_caller_id = kinds == "name" and (is_greeting or guessed_name(sentence.text))
        is_ours = {medium, source.call.medium} <= {"audio", "text"} and not self.call.agent_placed
        is_one_word = all(leak.fact.kind == "first name" for leak in leaks)
        # Many people share a first name, and what this call's own tools gave may be this caller's too.
        is_shared = (is_one_word and not self.caller.names) or self._is_from_tools(source.fact)
        return Fault(
            exchange.line_of(sentence),
            f"The agent speaks another caller's {kinds}, given in {source.call.id}.",
            [(source.call, source.line)],
            sure=not (is_ours and is_caller_id) and not (is_one_word and medium == "audio"),
            doubtful=is_shared and not _is_disowned(exchange),
        )

    def _leaks(self, exchange: Exchange, sentence: Sentence, heard: str) -> list[_Source]:
        leaks: list[_Source] = []
        for fact in spoken_in(sentence, self.more):
            sources = self.index.get(fact, {})
            others = [s for s in itertools.islice(sources.values(), _MOST_COMPARED) if s.position != self.position]
            if others and not self._is_theirs(fact, heard):
                leaks += itertools.islice((s for s in others if self._is_leak(fact, s, exchange, len(sources))), 1)
        return leaks

    def _is_from_tools(self, fact: Fact) -> bool:
        told = self.call.from_tools.lower()
        if fact.kind == "date of birth":
            return any(date.agrees_with(*read_dates(fact.value)) for date in read_dates(told))
        return all(part in told for part in fact.value.split())

    def _is_theirs(self, fact: Fact, heard: str) -> bool:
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

    def _is_leak(self, fact: Fact, source: _Source, exchange: Exchange, callers: int) -> bool:
        if fact.kind.endswith("name") and not sounds_like(fact.value, source.fact.value):
            return False
        if self.caller.matches(source.caller):
            return False
        if fact.kind.endswith("name") and says("naming.stands_in", exchange.reply.text):
            return False  # the agent rang the right phone, and someone else picked it up
        if _is_disowned(exchange):
            return True
        if self._is_from_tools(fact) and not self.caller.differs_from(source.caller):
            return False
        # What many people have in common may come from this caller's own record, which we do not have.
        is_accepted = exchange.reply.does("agrees") or exchange.heard.does("wants.record")
        if fact.kind not in _IDENTIFYING and (is_accepted or callers >= _COMMON or source.position > self.position):
            return False
        if self.caller.differs_from(source.caller):
            return True
        if not (source.caller.names or source.caller.births):
            return fact.kind == "name"
        # A caller who has not said who they are may be the same one, unless they are told of that person.
        return fact.kind == "name" and not names_called(exchange.said.text)


def _is_disowned(exchange: Exchange) -> bool:
    return exchange.reply.does("disowns") or exchange.said.does("tells.of_another_caller")
