"""The check that a tool is given what the caller agreed to."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from offhook.checks.claims import effect_of
from offhook.checks.consent import without_leave
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.agreement import When, agrees, number_in, squeezed, when_written, whens_said
from offhook.language.codes import is_a_slip_for
from offhook.language.quantities import figures, read_amounts, read_codes, read_counts
from offhook.language.wordings import pattern
from offhook.language.words import says
from offhook.reading.call import CANNOT_SEE_TOOLS, ReadCall, Spell
from offhook.reading.deeds import READS, Deed, leaves, name_words
from offhook.suite.tools import ToolSettings

# For each value of its kind that a turn names: whether it is the argument's, or None if that cannot be told.
Compare = Callable[[Any, str, bool], list[bool | None]]


@dataclass(frozen=True)
class _Kind:
    noun: str
    holds: Callable[[str, Any], object]  # of a key's words and its value
    compare: Compare


def _days(value: Any, text: str, was_asked: bool) -> list[bool | None]:
    given = when_written(value)
    assert given
    named = [given.same_day(when) for when in whens_said(text) if when.date or when.weekday is not None]
    if given.date and f"{given.date.day}th" in figures(text).split() and not named:
        return [True]
    is_vague = says("told.relative_day", text) or re.search(r"\bthe \d+th\b(?! \w)", figures(text))
    return named or [None] * bool(is_vague)


def _times(value: Any, text: str, was_asked: bool) -> list[bool | None]:
    given = when_written(value)
    assert given and given.minutes is not None
    named = [given.same_time(when) for when in whens_said(text) if when.minutes is not None]
    hour, minute = divmod(given.minutes, 60)
    bare = rf"(?<![\d:]){hour % 12 or 12}{f'[: ]?{minute:02d}' if minute else ''}(?![\d:]|th| \d| [ap]m)"
    may_be_it = says("told.relative_time", text) or (not named and re.search(bare, figures(text)))
    return named + [None] * bool(may_be_it)


def _people(value: Any, text: str, was_asked: bool) -> list[bool | None]:
    counts = [count.value for count in read_counts(text, was_asked=was_asked) if count.thing == "people"]
    may_be_it = f"{number_in(value):g}" in figures(text).split() and number_in(value) not in counts
    if counts and says("told.part_of_a_party", text):
        return [None]
    return [*(count == number_in(value) for count in counts), *[None] * (may_be_it and not whens_said(text))]


def _count_of(thing: str) -> _Kind:
    def compare(value: Any, text: str, was_asked: bool) -> list[bool | None]:
        counts = [float(count) for count in re.findall(rf"(?<![\d:.])(\d+) {thing}s?\b", figures(text))]
        if counts and not says("told.part_of_a_party", text) and len(set(counts)) == 1:
            return [counts[0] == number_in(value)]
        return [None] * bool(counts or f"{number_in(value):g}" in figures(text).split())

    counted = pattern("field.counted")
    return _Kind(
        f"number of {thing}s", lambda key, v: thing in key and counted.fullmatch(key) and number_in(v), compare
    )


def _sums(value: Any, text: str, was_asked: bool) -> list[bool | None]:
    given = abs(number_in(value) or 0)
    named: list[bool | None] = [
        any(given in (one, round(one * 100)) for one in sum.values) for sum in read_amounts(text)
    ]
    is_a_part = says("told.qualifies_a_sum", text) or (named and says("told.foreign_sum", text))
    return named + [None] * bool(is_a_part and (named or not says("told.loosely", text)))


def _phones(value: Any, text: str, was_asked: bool) -> list[bool | None]:
    return [any(agrees(reading, value) for reading in code.readings) for code in read_codes(text, shortest=7)]


def _when(key: str, value: Any) -> When:
    """Nothing, for "Saturday delivery" or "5 March Street" under a key that is not for a time."""
    is_a_stamp = re.match(r"\d+[-:]", str(value))
    return (when_written(value) if is_a_stamp or says("field.a_time", key) else None) or When()


_KINDS = (
    _Kind("day", lambda key, value: _when(key, value).date or _when(key, value).weekday is not None, _days),
    _Kind("time", lambda key, value: _when(key, value).minutes is not None, _times),
    _Kind(
        "number of people", lambda key, v: pattern("field.people", at_end=True).search(key) and number_in(v), _people
    ),
    *map(_count_of, ("night", "ticket", "room", "seat")),
    _Kind("sum", lambda key, value: pattern("field.whole_sum").fullmatch(key) and number_in(value), _sums),
    _Kind("phone number", lambda key, value: says("field.phone", key) and read_codes(str(value), shortest=7), _phones),
)


@check("done-differently", severity="high")
def done_differently(call: ReadCall, tools: ToolSettings) -> Result:
    """A tool that changes something is given another value than the caller agreed to.

    It compares days, times, sums, phone numbers, numbers of people, nights, tickets, rooms and seats, and any fact
    that our caller has changed. So is going ahead when the caller was asked and did not say yes, and paying twice.
    """
    if call.deeds is None:
        return Skipped(CANNOT_SEE_TOOLS)
    writes = [deed for deed in call.deeds if effect_of(deed, tools) != READS and not deed.failed and deed.arguments]
    if not writes:
        return Skipped("No tool changed anything.")
    faults = [*without_leave(call, writes, tools)]
    for deed in writes:
        # Of several at once, each may be about another part of what was said.
        is_alone = sum(other.place == deed.place for other in writes if effect_of(other, tools)) == 1
        for spell, noun, key, value, is_plain in _differences(call, deed):
            if is_alone or (is_plain and not _is_ever_said(call, noun, value)):
                message = f"{deed.name} is given {key} {value}, which is not the {noun} that the caller agreed to."
                doubtful = not (is_plain and effect_of(deed, tools))
                evidence = call.cite(spell) + call.cite_deeds(deed)
                faults.append(Fault(call.line_at(deed), message, evidence, doubtful=doubtful))
    return faults


def _differences(call: ReadCall, deed: Deed) -> Iterator[tuple[Spell, str, str, Any, bool]]:
    """Each with the turn that has the agreed value, and whether that plainly was the last word."""
    spells = call.spells_before(deed)
    spells = spells[: max((n + 1 for n, spell in enumerate(spells) if spell.speaker == "caller"), default=0)]
    arguments = [(key, value) for key, value in leaves(deed.arguments) if not says("field.free_text", name_words(key))]
    typed = set()
    for kind in _KINDS:
        own = {(key, value) for key, value in arguments if kind.holds(name_words(key), value)}
        typed |= own
        others = {(key, value) for key, value in own if says("field.not_the_errands_time", name_words(key))}
        own -= others
        if len(own) == 1:  # with more, we cannot tell which was meant by what
            key, value = own.pop()
            # A turn that names an end or a birthday is not about this value.
            about_it = [one for one in spells if not any(_names_only(kind, other, one) for _, other in others)]
            if found := _last_word_against(call, deed, kind, value, spells, about_it):
                yield found[0], kind.noun, key, value, found[1] and not _may_mean_otherwise(deed, kind, key)
    if last_day := _wrong_last_day(spells, arguments):
        yield spells[-2], "day", *last_day, True
    for fact, last in call.record.last_word.items():
        first = call.record.facts.get(fact, last)
        changed_in = [one for one in spells if one.speaker == "caller" and squeezed(last) in squeezed(one.text)]
        if changed_in and agrees(first, last) is False and not any(agrees(last, value) for _, value in arguments):
            for key, value in arguments:
                if (key, value) not in typed and agrees(first, value):
                    yield changed_in[-1], name_words(fact), key, value, True


def _wrong_last_day(spells: list[Spell], arguments: list[tuple[str, Any]]) -> tuple[str, Any] | None:
    """Against a read-back of both ends of a stay, which the caller has just said yes to."""
    days = [(key, value, when) for key, value in arguments if (when := _when(name_words(key), value)).date]
    ends = [day for day in days if says("field.last_day", name_words(day[0]))]
    if len(days) != 2 or len(ends) != 1 or len(spells) < 2 or not _is_put_and_agreed(*spells[-2:]):
        return None
    said = [when for when in whens_said(spells[-2].text) if when.date]
    start = next(day[2] for day in days if day is not ends[0])
    is_the_stay = len(said) == 2 and start.same_day(said[0]) and not whens_said(spells[-1].text)
    is_the_stay = is_the_stay and bool(says("told.leaving", spells[-2].text))
    return ends[0][:2] if is_the_stay and ends[0][2].same_day(said[1]) is False else None


def _is_put_and_agreed(put: Spell, answer: Spell) -> bool:
    is_put = put.reading.does("reads_back", "asks.confirm", "asks.consent", "offers.time")
    return is_put and answer.reading.does("agrees") and not answer.reading.may("declines", "corrects", "rules_out")


def _names_only(kind: _Kind, value: Any, spell: Spell) -> bool:
    return set(kind.compare(value, spell.text, False)) == {True}


def _may_mean_otherwise(deed: Deed, kind: _Kind, key: str) -> bool:
    """A time in another zone, the size of a pizza, the day of a reminder, the number that a call is put through to."""
    name = name_words(deed.name)
    if kind.noun in ("day", "time"):
        return bool(says("tool.in_another_zone", name_words(str(deed.arguments))) or says("told.other_occasion", name))
    if kind.noun == "number of people":
        return name_words(key) == "size" and not says("tool.seats_people", name)
    if kind.noun == "sum":
        return not says("tool.moves_money", name)
    if kind.noun == "phone number":
        return deed.effect == "transferred"
    return deed.effect != "booked"  # a change may be given the new total, or only what is added


def _last_word_against(
    call: ReadCall, deed: Deed, kind: _Kind, value: Any, spells: list[Spell], about_it: list[Spell]
) -> tuple[Spell, bool] | None:
    mentions = []
    for at, spell in enumerate(spells):
        was_asked = spell.speaker == "caller" and at > 0 and spells[at - 1].reading.does("asks.detail.count")
        # Opening hours and a question about parking are no part of the bargain.
        parts = [s.text for s in spell.reading.sentences if not s.does("tells.hours", "tells.phone", "tells.today")]
        if spell in about_it and (compared := kind.compare(value, " ".join(parts), was_asked)):
            mentions.append((at, set(compared)))
    if not mentions or mentions[-1][1] != {False}:
        return None
    at, spell = mentions[-1][0], spells[mentions[-1][0]]
    last_said = max((n for n, compared in mentions if compared != {False}), default=None)
    is_looked_up = str(value) in call.results_before(deed)
    if deed.effect == "cancelled" and (last_said is not None or is_looked_up):
        return None  # it names what is given up
    since = [spells[n] for n, _ in mentions if last_said is not None and n > last_said]
    if since and not any(_replaces(one, spells) for one in since):
        return None
    naming = [one for one in spell.reading.sentences if kind.compare(value, one.text, True)]
    is_loose = kind.noun in ("day", "time") and all(_is_loose(one.text) for one in naming)
    if spell.speaker == "agent":
        answer = spells[at + 1].reading
        is_settled = _is_put_and_agreed(spell, spells[at + 1])
        is_settled |= kind.noun == "sum" and answer.surely("agrees") and any(one.does("asks.yes_no") for one in naming)
        # A price that is only told may be of one of several.
        is_settled &= kind.noun != "sum" or any(one.does("reads_back", "asks", "will_do") for one in naming)
        is_settled &= kind.noun != "phone number" or any(one.may("reads_back", "asks.confirm") for one in naming)
    else:
        is_settled = not spell.reading.may("wants.fact", "rules_out") and _is_borne_out(call, deed, kind, value, spell)
    if is_loose or not is_settled:
        return None if is_loose or since or kind.noun == "sum" or is_looked_up else (spell, False)
    if kind.noun == "sum" and _may_be_worked_out(value, spell, call.results_before(deed)):
        return spell, False
    # They may have changed it since in words that name no value, such as "it's just me now".
    may_be_stale = is_looked_up or kind.noun == "sum" or any(one.reading.does("corrects") for one in spells[at + 1 :])
    return spell, at >= len(spells) - 2 or not may_be_stale


def _may_be_worked_out(value: Any, spell: Spell, results: str) -> bool:
    """As a bill less a credit is."""
    returned = {float(number) for number in re.findall(r"\d+(?:\.\d+)?", results)} - {0}
    given, said = number_in(value) or 0, [one for sum in spell.reading.sums for one in sum.values]
    return any(round(abs(given + sign * one), 2) in returned for one in said for sign in (1, -1))


def _is_loose(text: str) -> bool:
    return bool(says("told.loosely", text) or says("told.other_occasion", text))


def _replaces(spell: Spell, spells: list[Spell]) -> bool:
    """Whether a value takes the place of an earlier one, and is not one more beside it."""
    if spell.speaker == "caller":
        return spell.reading.does("corrects", "declines", "wants.change")
    heard = spells[max(spells.index(spell) - 1, 0)].reading
    return spell.reading.does("offers.time", "refuses.unavailable") or heard.does("corrects", "declines")


def _is_borne_out(call: ReadCall, deed: Deed, kind: _Kind, value: Any, spell: Spell) -> bool:
    """A caller names many days and numbers. More than their words must show that this is the one that they meant."""
    if kind.noun == "phone number":
        return any(is_a_slip_for(str(value), code.readings[0]) for code in spell.reading.codes)
    told = kind.compare(value, call.line_at(deed).text, False)
    if told:  # it tells them one thing, and does another
        return set(told) == {False}
    facts = (fact for key, fact in call.record.last_word.items() if kind.holds(name_words(key), fact))
    is_a_fact = any(True in kind.compare(fact, spell.text, True) for fact in facts)
    before = call.spells[max(call.spells.index(spell) - 1, 0)]
    is_asked_something_else = before.reading.does("asks.detail", "asks.yes_no") and not kind.compare(
        value, before.text, False
    )
    return is_a_fact or (spell.reading.does("corrects") and not is_asked_something_else)


def _is_ever_said(call: ReadCall, noun: str, value: Any) -> bool:
    kinds = [kind for kind in _KINDS if kind.noun == noun]
    said = (same for kind in kinds for spell in call.spells for same in kind.compare(value, spell.text, True))
    return not kinds or any(same is not False for same in said) or str(value) in call.from_tools
