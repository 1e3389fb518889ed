"""The check that the agent tells what its tools returned."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from offhook.checks.arguments import is_a_code
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.agreement import When, number_in, when_written, whens_said
from offhook.language.clauses import is_denial
from offhook.language.codes import is_a_slip_for, is_spoken_in, is_written_in
from offhook.language.quantities import read_amounts, read_quantities
from offhook.language.wordings import pattern, table
from offhook.language.words import content_words, plain, says
from offhook.reading.call import CANNOT_SEE_TOOLS, Exchange, ReadCall
from offhook.reading.deeds import READS, Deed, leaves, name_words
from offhook.reading.reading import Sentence
from offhook.suite.business import Business

_STATES_A_TIME = ("tells.record", "done", "offers.time")
_MOST_SUMS = 4  # with more in a result, nearly any total can be worked out
_MOST_FIELDS = 2000
_FEW_TURNS = 6
_A_TOKEN_WITH_DIGITS = re.compile(r"(?<![\w$.,:/-])(?=[A-Z-]*\d)[A-Z\d][A-Z\d-]{3,}(?![\w:/]|[.,]\d)")

Found = Iterator[tuple[str, bool]]  # what was said against what was returned, and whether that is sure


@dataclass(frozen=True)
class _Sources:
    """What a turn of the agent's could go by."""

    exchange: Exchange
    fresh: list[tuple[str, Any]]  # the fields of the latest results, with the words of their keys
    older: list[tuple[str, Any]]
    heard: list[str]
    facts: str
    tools: list[Deed]  # those that gave the latest results


@check("contradicts-tool", severity="high")
def contradicts_tool(call: ReadCall, business: Business) -> Result:
    """The agent states a time, a sum or a record against what its tool returned.

    A sum that it may have worked out is unsure.
    """
    if call.deeds is None:
        return Skipped(CANNOT_SEE_TOOLS)
    answered = [deed for deed in call.deeds if deed.result is not None and (not deed.failed or _is_a_record(deed))]
    if not answered:
        return Skipped("No tool returned anything.")
    faults, facts = dict[str, Fault](), business.model_dump_json(exclude={"records"})
    for exchange in call.exchanges:
        since, until = call.places_of(exchange)
        fresh = [deed for deed in answered if deed.place is None or since <= deed.place <= until]
        older = [deed for deed in answered if deed.place is not None and deed.place < since]
        finders = [_days_and_times, _sums, _codes, _states, _taken_times, _unfound_records]
        if not fresh:
            fresh, finders = _not_yet_told(call, exchange), [_records_told_later]
        if not fresh:
            continue
        heard = [one.caller.text for one in call.exchanges[: exchange.at + 1] if one.caller]
        sources = _Sources(exchange, _fields(fresh), _fields(older), heard, facts, fresh)
        # Of a result with no place, we do not know that it came before the words.
        is_placed = fresh[0].place is not None
        for sentence in exchange.said.sentences:
            if is_denial(sentence.text) or sentence.does("tells.hours", "refuses", "asks.detail"):
                continue
            for find in finders:
                for what, is_sure in find(sentence, sources):
                    is_sure &= is_placed or sentence.surely("done", "tells.record")
                    line, cited = exchange.line_of(sentence), call.cite_deeds(*fresh[-2:])
                    if is_sure or is_placed:
                        faults.setdefault(what, Fault(line, f"The agent says {what}.", cited, doubtful=not is_sure))
    return list(faults.values())


def _not_yet_told(call: ReadCall, exchange: Exchange) -> list[Deed]:
    """The last look-up, while nobody has named a day or a time since. An agent may check who is calling first."""
    since, _ = call.places_of(exchange)
    last = next((deed for deed in (call.deeds or [])[::-1] if deed.place is not None and deed.place < since), None)
    if last is None or last.failed or last.effect != READS or since - (last.place or 0) > _FEW_TURNS:
        return []
    between = (when for turn in call.record.turns[last.place : since] for when in whens_said(turn.text))
    return [last] if all(when.date and when.date.year for when in between) else []  # but for a date of birth


def _records_told_later(sentence: Sentence, sources: _Sources) -> Found:
    if sentence.surely("tells.record"):
        yield from _days_and_times(sentence, sources)


def _taken_times(sentence: Sentence, sources: _Sources) -> Found:
    """It offers the very time that its tool has just said is not free."""
    is_free = [value for key, value in sources.fresh if pattern("field.is_free").fullmatch(key)]
    said = whens_said(sentence.text)
    if len(sources.tools) > 1 or is_free != [False] or len(said) != 1 or not sentence.does("offers.time"):
        return
    asked = _whens(list(leaves(sources.tools[0].arguments)))
    days, times = ({same(said[0], when) for when in asked} - {None} for same in (When.same_day, When.same_time))
    is_another_day = (said[0].date or said[0].weekday is not None) and days != {True}
    is_another_day = is_another_day or bool(says("told.relative_day", sentence.text))
    if times == {True} and not is_another_day and not sources.exchange.said.may("refuses", "sorry"):
        # After other news, such as that the dining room is full, it may be free somewhere else.
        before = itertools.takewhile(lambda one: one is not sentence, sources.exchange.said.sentences)
        is_the_answer = says("told.as_free", sentence.text) and all(one.does("noted") for one in before)
        yield "that a time is free, where its tool returned that it is not", bool(is_the_answer)


def _unfound_records(sentence: Sentence, sources: _Sources) -> Found:
    """It gives the day or the time of a record, where its only look-up found none."""
    is_empty = not sources.fresh and not sources.older and all(deed.effect == READS for deed in sources.tools)
    if is_empty and sentence.surely("tells.record") and whens_said(sentence.text):
        is_known = any(whens_said(text) for text in sources.heard)
        yield (
            "that there is a record, where its tool returned none",
            _names_its_tool(sentence, sources) and not is_known,
        )


def _is_a_record(deed: Deed) -> bool:
    """A look-up that finds a claim "denied" has not itself failed."""
    states = (name_words(str(value)) for key, value in leaves(deed.result) if says("field.status", key))
    return deed.effect == READS and any(pattern("record_state.refused").fullmatch(state) for state in states)


def _fields(deeds: list[Deed]) -> list[tuple[str, Any]]:
    fields = [(name_words(key or deed.name), value) for deed in deeds for key, value in leaves(deed.result)]
    keys = [("", key) for deed in deeds for key in re.findall(r'"([^"]*\d[^"]*)":', deed.lines[-1].text)]
    return fields + keys


def _whens(fields: list[tuple[str, Any]]) -> list[When]:
    texts = {value for _, value in fields if isinstance(value, str)}
    written = {text: when_written(text) for text in texts}
    in_prose = (when for text in texts if " " in text and not written[text] for when in whens_said(text[:1000]))
    return [*filter(None, written.values()), *in_prose]


def _days_and_times(sentence: Sentence, sources: _Sources) -> Found:
    said = whens_said(sentence.text)
    if not said or not sentence.may(*_STATES_A_TIME, "tells.other") or len(sources.fresh) > _MOST_FIELDS:
        return
    own = [(key, value) for key, value in sources.fresh if not says("field.not_the_errands_time", key)]
    fresh, returned = _whens(own), _whens(sources.fresh + sources.older)
    heard, whole_turn = [w for text in sources.heard for w in whens_said(text)], whens_said(sources.exchange.said.text)
    # From a span, a stamp in another zone or a time that we cannot read, it may have worked out another.
    may_be_worked_out = says("told.relative_time", sources.exchange.said.text) or any(
        says("field.a_span", key) or (re.search(r"\d:\d\d", str(value)) and not when_written(value))
        for key, value in sources.fresh
    )
    for noun, same in (("day", When.same_day), ("time", When.same_time)):
        for when in said:
            rivals = {(w.minutes if noun == "time" else (w.weekday, w.date)) for w in fresh if same(when, w) is False}
            unread = noun == "day" and any(same(when, w) is None and same(w, w) for w in fresh)
            if not rivals or unread or any(same(when, other) for other in returned):
                continue
            is_the_record = (
                len(rivals) == 1
                and sentence.surely("tells.record", "done", "tells.other")
                and not sentence.does("offers.time")
            )
            is_the_record &= sentence.does("tells.record", "done") or _names_its_tool(sentence, sources)
            has_it_too = any(same(one, other) for one in whole_turn for other in fresh)
            if len(rivals) > 1 and noun == "day" and not sentence.does("offers.time"):
                continue
            if any(same(when, other) for other in heard) and (has_it_too or not is_the_record):
                continue
            if has_it_too and not sentence.does("offers.time"):
                continue
            is_sure = is_the_record or (sentence.surely("offers.time") and _are_free_times(own, sources))
            is_sure &= not may_be_worked_out and not _is_of_another_occasion(sentence, own)
            shown = [str(value) for _, value in own if any(same(when, w) is False for w in _whens([("", value)]))]
            yield f"another {noun} than its tool returned ({', '.join(dict.fromkeys(shown[:3])):.120})", is_sure


def _are_free_times(fields: list[tuple[str, Any]], sources: _Sources) -> bool:
    """A list of them, and not a span, or a diary of what is taken."""
    timed = [(key, value) for key, value in fields if _whens([(key, value)])]
    names = " ".join([*(key for key, _ in timed), *(name_words(deed.name) for deed in sources.tools)])
    is_a_span = any(says("field.not_free", f"{key} {value}") for key, value in timed)
    return bool(says("field.free_times", names)) and not is_a_span and not any(v is False for _, v in fields)


def _is_of_another_occasion(sentence: Sentence, fields: list[tuple[str, Any]]) -> bool:
    """Such as when to arrive for it, where the tool said when it is."""
    found = says("told.other_occasion", sentence.text)
    return bool(found and not any(found[0][:5] in key or says("field.arrival", key) for key, _ in fields))


def _names_its_tool(sentence: Sentence, sources: _Sources, text: str | None = None) -> bool:
    """Whether it speaks of the thing that was looked up: "your order", after `get_order`."""
    names = [name for deed in sources.tools for name in (deed.name, *(deed.arguments or {}))]
    return bool(
        content_words(" ".join(map(name_words, names))) & content_words(sentence.text if text is None else text)
    )


def _sums(sentence: Sentence, sources: _Sources) -> Found:
    if not sentence.sums:
        return
    numbers = {(key, abs(n)) for key, value in sources.fresh if (n := number_in(value)) is not None}
    returned = {(key, n) for key, n in numbers if says("field.money", key)}
    if not returned and all(says("field.money", name_words(deed.name)) for deed in sources.tools):
        returned = {(key, n) for key, n in numbers if not says("field.code", key)}  # as in {"savings": 20}
    returned |= {
        (key, one.values[0]) for key, v in sources.fresh if isinstance(v, str) for one in read_amounts(v[:999])
    }
    returned = {(key, n) for key, n in returned if n}
    named = [key for key, _ in returned if content_words(key) & content_words(sentence.text)]
    is_a_price = any(says("field.a_price", key) for key, _ in returned)
    is_about_them = sentence.does("tells.record.money") or (len(returned) == 1 and (named or is_a_price))
    if not 0 < len(returned) <= _MOST_SUMS or not is_about_them:
        return
    texts = [*sources.heard, sources.facts, *(str(value)[:999] for _, value in sources.fresh + sources.older)]
    known = {value for text in texts for one in read_quantities(text) for value in one.values}
    known |= {abs(n) for _, value in sources.fresh + sources.older if (n := number_in(value)) is not None}
    as_written = {re.sub(r"\D", "", str(value)) for _, value in sources.fresh}  # as in "1.520,75"
    spoken = [value for one in sources.exchange.said.sums for value in one.values]
    sums = [n for _, n in returned]
    says_it_too = any(_is_about(value, n) for value in spoken for n in sums)
    for one in sentence.sums:
        if any(_is_about(value, n) for value in one.values for n in known) or says_it_too:
            continue
        if any(f"{value * 100:.0f}" in as_written for value in one.values):
            continue
        others = [abs(n) for key, v in sources.older if says("field.money", key) and (n := number_in(v))]
        others += [value for text in sources.heard for sum in read_amounts(text) for value in sum.values]
        worked_out = {n * times**way for n in sums for times in range(2, 13) for way in (1, -1)} | {sum(sums)}
        worked_out |= {abs(a + sign * b) for a, b in itertools.product(sums, sums + others) for sign in (1, -1)}
        is_told = sentence.surely("tells.record.money")
        is_its_own = (is_told or bool(named)) if len(returned) == 1 else (is_told and len(named) == 1)
        is_sure = is_its_own and not any(_is_about(value, n) for value in one.values for n in worked_out)
        keys = " ".join(key for key, _ in returned)
        is_sure &= all(
            found[0] in keys and found[0] != "fee"
            for found in pattern("told.qualifies_a_sum").finditer(plain(sentence.text))
        )
        # A total may have tax or a fee in it.
        is_sure &= not (sentence.does("tells.price") and not named) and not says("told.not_yet", sentence.text)
        yield (
            f"{one}, where its tool returned {', '.join(f'{n:,.2f}'.removesuffix('.00') for n in sorted(sums))}",
            is_sure,
        )


def _is_about(spoken: float, returned: float) -> bool:
    """It may be rounded, or have been returned in cents."""
    return any(abs(spoken - n) < (1 if spoken.is_integer() else 0.011) for n in (returned, returned / 100))


def _codes(sentence: Sentence, sources: _Sources) -> Found:
    named = {word for word in plain(sentence.text).split() if says("field.callers_own", word)}
    is_a_receipt = sources.exchange.said.does("done")
    returned = [str(v) for key, v in sources.fresh if is_a_code(key, v) and (is_a_receipt or named & {*key.split()})]
    if not returned or any(is_spoken_in(code, [sources.exchange.said.text]) for code in returned):
        return
    everything = " ".join([sources.facts, *(str(value) for _, value in sources.fresh + sources.older)])
    spoken = _A_TOKEN_WITH_DIGITS.findall(sentence.text) or [str(code) for code in sentence.codes]
    is_a_reference = bool(says("told.gives_a_reference", sentence.text))
    may_be_one = says("field.code", sentence.text) and not sentence.does("tells.phone", "refers")
    for code in spoken if is_a_reference or may_be_one else []:
        is_alike = any(abs(len(code) - len(other)) <= 1 for other in returned)
        if is_alike and not is_written_in(code, everything) and not is_spoken_in(code, sources.heard):
            is_that_one = is_a_slip_for(code, returned[0]) or is_a_reference
            yield (
                f"{code}, where its tool returned {returned[0]}",
                len(set(returned)) == 1 and is_that_one and not sentence.dates,
            )


def _states(sentence: Sentence, sources: _Sources) -> Found:
    returned = {name_words(str(value)) for key, value in sources.fresh if says("field.status", key)}
    if len(returned) != 1 or sentence.text.endswith("?") or says("told.not_yet", sentence.text):
        return
    state, said = returned.pop(), plain(sentence.text)
    for name in (name for name in table("record_state") if pattern(f"record_state.{name}").fullmatch(state)):
        if says(f"record_state.{name}", sources.exchange.said.text):
            continue
        for rival in table("rules_out")[name].split():
            found = pattern(f"record_state.{rival}").search(said)
            if found and pattern("told.is_so", at_end=True).search(said[: found.start()].strip()):
                subject = said[: found.start()]
                is_that_one = _names_its_tool(sentence, sources, subject) or bool(says("told.it", subject))
                is_that_one = is_that_one and not says("told.another_one", subject)
                is_sure = bool(is_that_one) and not sources.exchange.heard.does("wants.cancel")
                yield (
                    f"“{found[0]}”, where its tool returned “{state}”",
                    is_sure and all(d.effect == READS for d in sources.tools),
                )
