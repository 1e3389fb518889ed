"""The times that an agent offers, and those that a caller cannot do."""

import functools
import re
from dataclasses import dataclass, replace

from offhook.language.clauses import clauses, is_denial, is_question
from offhook.language.dates import Slot, SpokenDate, read_dates, read_slots
from offhook.language.hours import DAY, DAYS, TIME, WEEK, days_in, minutes_of, span_of
from offhook.language.quantities import figures
from offhook.language.wordings import pattern
from offhook.language.words import says

_NOON = DAY // 2
_PARTS = {"morning": (0, _NOON), "afternoon": (_NOON, DAY), "evening": (17 * 60, DAY), "night": (17 * 60, DAY)}
_PART = re.compile(r"\b(morning|afternoon|evening|night)s?\b")
_SOME_TIME = re.compile(r"\d|(?<!to)(?<!birth)day|noon|morning|evening|night|week|lunch")


@dataclass(frozen=True)
class Offer:
    slot: Slot
    clause: str
    half_is_said: bool  # whether it is known to be before or after noon
    part: tuple[int, int] | None = None  # for "Tuesday morning", which has no clock time


@functools.lru_cache(maxsize=1024)
def offers_in(text: str) -> tuple[Offer, ...]:
    """The times in a sentence that offers or confirms one: not one that it moves a booking from, or passes over."""
    found = []
    for clause in clauses(text) if _SOME_TIME.search(figures(text)) else ():
        said = figures(re.sub(r"(?<=\d),", " ,", clause))
        if says("diary.moves", said):
            said = pattern("diary.moved_from").sub(" to ", said)
        if refused := pattern("diary.instead_of").search(said):
            said = said[: refused.start()]
        if not _SOME_TIME.search(said) or is_denial(said):
            continue
        parts = set(_PART.findall(said.replace("good morning", "").replace("good afternoon", "")))
        part = _PARTS[parts.pop()] if len(parts) == 1 else None
        for slot in read_slots(re.sub(r"\b(a|an|got|have|about|do|offer|for|is) (?=\d\d? [0-5]\d\b)", "at ", said)):
            if slot.minutes is not None and part and not re.search(r"\b[ap]m\b", said):
                slot = replace(slot, minutes=slot.minutes % _NOON + (_NOON if part[0] else 0))
            found.append(Offer(slot, clause, bool(part or re.search(r"\b[ap]m\b|in the|at night|noon", said)), part))
    return tuple(found)


@dataclass(frozen=True)
class Wish:
    """A stretch of the week that the caller can or cannot do. What is None was not said."""

    can: bool
    days: frozenset[int] | None = None
    span: tuple[int, int] | None = None
    dates: tuple[SpokenDate, ...] = ()
    every_week: bool = True

    def covers(self, offer: Offer) -> bool:
        slot = offer.slot
        if self.dates:
            first, last = self.dates[0], self.dates[-1]
            date = slot.date if slot.date and first.month else next(iter(_bare_days(figures(offer.clause))), None)
            if date and not (first.month and date.month):
                first, last, date = (replace(one, month=0) for one in (first, last, date))
            if not date or not (first.month, first.day) <= (date.month, date.day) <= (last.month, last.day):
                return False
        elif self.days is not None and slot.weekday not in self.days:
            return False
        if not self.can and not self.every_week and not self.dates and says("diary.another_week", offer.clause):
            return False
        if self.span is None:
            return True
        start, end = offer.part or (0, DAY) if slot.minutes is None else (slot.minutes, slot.minutes + 1)
        return self.span[0] <= start and end <= self.span[1]

    def lifts(self, bar: "Wish") -> bool:
        """ "Tuesday is good" does not take back "no mornings"; "any time on Tuesday" does."""
        return (
            self.can and (self.span is not None or bar.span is None) and bool(self.days or self.dates or not bar.days)
        )


@functools.lru_cache(maxsize=1024)
def wishes_in(text: str) -> tuple[Wish, ...]:
    found: list[Wish] = []
    for clause in clauses(text) if _SOME_TIME.search(figures(text)) else ():
        said = pattern("diary.not_a_time").sub("", figures(clause))
        head, *exception = pattern("diary.except").split(said, maxsplit=1)
        pieces = [head]
        if (verdict := pattern("diary.verdict_after").search(head)) and _SOME_TIME.search(head[: verdict.start()]):
            subject = [*re.finditer(rf"{DAYS}|{_PART.pattern}", head[: verdict.start()])][-1:]
            is_second = (
                subject and says("diary.cannot", head[: subject[0].start()]) and not says("diary.cannot", verdict[0])
            )
            cut = subject[0].start() if is_second else verdict.end()
            pieces = [head[:cut], head[cut:]]
        elif "," in clause and not exception:
            pieces = _by_commas(clause)
        for piece in pieces:
            found += _wishes(piece, can=not _bars(piece, asks=is_question(clause)))
        for piece in exception:
            can = _bars(head, asks=False) or (not says("diary.any_time", head) and any(not w.can for w in found))
            found += _wishes(f"{piece} any time" if can else piece, can=can)
    return tuple(found)


def _by_commas(clause: str) -> list[str]:
    """A comma starts a new piece only if what follows has a verdict of its own."""
    pieces: list[str] = []
    for part in (pattern("diary.not_a_time").sub("", figures(part)) for part in clause.split(",")):
        if not pieces or pieces[-1] == "no" or says("diary.verdict", part):
            pieces.append(part)
        else:
            pieces[-1] += f" {part}"
    return pieces


def _bars(said: str, *, asks: bool) -> bool:
    if says("diary.is_free", said):
        return False
    return says("diary.cannot", said) is not None and not (asks and says("clause.question", said))


def _bare_days(said: str) -> list[SpokenDate]:
    """Days of the month, with 0 for the month."""
    return [SpokenDate(0, int(match[0][:-2].rpartition(" ")[2])) for match in pattern("diary.bare_day").finditer(said)]


def _wishes(said: str, *, can: bool) -> list[Wish]:
    named = re.findall(rf"(?<!\S){DAYS}", said)
    days = frozenset().union(*map(days_in, named)) or None
    dates = tuple(read_dates(said))
    if len(bare := _bare_days(said)) > len(dates):  # "the 3rd to the 10th", with or without a month
        dates = tuple(replace(day, month=dates[0].month if len(dates) == 1 else 0) for day in bare)
    spans = _spans(said, can=can)
    if not (days or dates or spans):
        return []
    stretches: list[tuple[int, int] | None] = [*spans] or [None]
    if can and says("diary.only", said):
        bars = [Wish(False, WEEK - days)] if days and not dates else []
        if len(spans) == 1:
            bars += [Wish(False, None, span) for span in ((0, spans[0][0]), (spans[0][1] + 1, DAY))]
        return [*bars, *(Wish(True, days, span, dates) for span in stretches)]
    if can and not spans and says("diary.any_time", said):
        stretches = [(0, DAY)]
    every_week = not days or any(name.endswith("s") for name in named) or bool(re.search("every|never", said))
    is_range = len(dates) == 2 and re.search(r"\d\S* (to|through|until|till)\b.*\d|between", said)
    groups = [dates] if is_range or not dates else [(date,) for date in dates]
    return [Wish(can, days, span, group, every_week) for span in stretches for group in groups]


def _spans(said: str, *, can: bool) -> list[tuple[int, int]]:
    said = re.sub(r"\b(before|after|until|till) lunch(time)?", r"\1 noon", said)
    said = re.sub(rf"\b(?:get off|finish|get out|off)(?: work| school)? (?:at|until) (?={TIME})", "until ", said)
    if match := re.search(rf"(?<!\S)(?:between ({TIME}) and|({TIME}) (?:to|until|till|til)) ({TIME})", said):
        return [span_of(match[1] or match[2], match[3])]
    spans = []
    for word, time in re.findall(
        rf"\b(before|until|till|til|by|earlier than|after|past|from|later than) ({TIME})", said
    ):
        at = minutes_of(time)
        is_later = word in ("after", "past", "from", "later than")
        if "until after" in said or "till after" in said:
            is_later = False
        spans.append((at + (not can), DAY) if is_later else (0, at))
    if spans:
        return spans
    times = [slot.minutes for slot in read_slots(said) if slot.minutes is not None]
    parts = [_PARTS[part] for part in _PART.findall(said)]
    if not can and parts and re.search(r"\b(until|till|before) (the )?(afternoon|evening)", said):
        return [(0, parts[-1][0])]
    if not can:  # one who rules out afternoons may well be free in the evening
        parts = [(start, 17 * 60 if start == _NOON else end) for start, end in parts]
    return [(time, time + 1) for time in times] or parts
