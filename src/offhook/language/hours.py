"""Opening hours, as a suite writes them and as an agent says them. Times are minutes from midnight."""

import functools
import re
from dataclasses import dataclass, field, replace

from offhook.language.dates import SpokenDate, read_dates
from offhook.language.quantities import figures
from offhook.language.wordings import pattern, table
from offhook.language.words import says

DAY = 24 * 60
WEEK = frozenset(range(7))
Span = tuple[int | None, int | None]  # None is an end that was not given

_HALF = r"am|pm|in the morning|in the afternoon|in the evening|at night|tonight"
TIME = rf"(?:(?:12 )?noon|midday|midnight|\d\d?(?:[:. ]?[0-5]\d)?(?: oclock)?(?: (?:{_HALF}))?)(?!\S)"
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)days?"
DAYS = (
    rf"(?:{_WEEKDAY}(?: (?:to|through|thru|till|til|until) {_WEEKDAY})?|week ?(?:days?|ends?)|during the week"
    r"|every ?day|daily|7 days(?: a week)?|all week)(?!\S)"
)
_UNTIL = "to|until|till|til|through|thru"


@functools.cache
def _marks() -> re.Pattern[str]:
    return re.compile(
        rf"(?<!\S)(?:(?P<days>{DAYS})"
        rf"|(?:between (?P<early>{TIME}) and|(?P<first>{TIME}) (?:{_UNTIL})) (?P<last>{TIME})"
        rf"|(?:until|till|til|through to|(?:clos(?:es?|ing)|shuts?)(?: \S+){{0,2}}? (?:at|by)) (?P<closes>{TIME})"
        rf"|(?:(?:open|opens|opening)(?: up| again)? (?:at|from)|(?:dont|not) open (?:until|till|before))"
        rf" (?P<opens>{TIME})(?! (?:{_UNTIL}) )"
        r"|(?P<shut>(?:closed|shut|(?:not|arent|isnt|dont|never) open)(?!\S))"
        r"|(?P<but>(?:except|apart from|but not)(?!\S)))"
    )


def days_in(said: str) -> frozenset[int]:
    """The weekdays that a match of `DAYS` means."""
    named = [int(table("weekdays")[day.removesuffix("s")]) for day in re.findall(_WEEKDAY, said)]
    if named:
        return frozenset((named[0] + step) % 7 for step in range((named[-1] - named[0]) % 7 + 1))
    return frozenset({5, 6} if "end" in said else range(5) if re.search("week ?day|during", said) else WEEK)


def minutes_of(said: str, *, afternoon_until: int = 7) -> int:
    """The time that a match of `TIME` means. With no "am" or "pm", hours up to `afternoon_until` are after noon."""
    clock = re.match(r"(\d\d??)(?:[:. ]?(\d\d))?(?!\S)", said)
    if not clock:
        return DAY if said == "midnight" else DAY // 2
    hour, minute = int(clock[1]), int(clock[2] or 0)
    if re.search(r"am$|morning", said):
        hour %= 12
    elif re.search(r"pm$|afternoon|evening|night", said) or hour <= afternoon_until:
        hour = hour % 12 + 12
    return hour * 60 + minute


def span_of(first: str, last: str) -> tuple[int, int]:
    start, end = minutes_of(first, afternoon_until=5), minutes_of(last, afternoon_until=0)
    if end <= start and not re.search(_HALF, last):
        end += DAY // 2
    if end <= start and start > DAY // 2 and not re.search(_HALF, first):
        start -= DAY // 2
    return start, end if end > start else end + DAY


def clock_text(minutes: int) -> str:
    return f"{minutes // 60 % 24}:{minutes % 60:02d}"


@dataclass
class Hours:
    """`days` has the spans of each day that is known, and none for a closed one. `usual` holds for the rest."""

    days: dict[int, list[Span]] = field(default_factory=dict)
    usual: Span = (None, None)
    breaks: list[tuple[int, int]] = field(default_factory=list)
    closed_dates: list[SpokenDate] = field(default_factory=list)
    last_booking: int = DAY

    def spans(self, weekday: int) -> list[Span]:
        spans = self.days.get(weekday, [self.usual])
        return [(self.usual[0] if start is None else start, end or self.usual[1]) for start, end in spans]

    def is_closed(self, weekday: int | None, minutes: int | None) -> bool:
        if weekday is None:
            return all(self.is_closed(day, minutes) for day in WEEK)
        if minutes is None:
            return not self.spans(weekday)
        if minutes > self.last_booking or any(start <= minutes < end for start, end in self.breaks):
            return True
        return not any(
            (start or 0) <= time < (end or DAY)
            for start, end in self.spans(weekday)
            for time in (minutes, minutes + DAY)
        )

    def with_the_rest_closed(self) -> "Hours":
        """Whoever lists most of the week means that the other days are closed."""
        is_whole = sum(bool(spans) for spans in self.days.values()) >= 4
        rest: dict[int, list[Span]] = {day: [] for day in WEEK} if is_whole else {}
        return replace(self, days=rest | self.days)


def written_days(key: str) -> frozenset[int] | None:
    """The days of "monday-friday", "sat, sun" or "weekdays", or None."""
    found: set[int] = set()
    for part in re.split(r",|&|/|\band\b", key.lower()):
        said = re.sub(r"\s*[-–]\s*", " to ", part.strip())
        said = re.sub(r"[a-z]{3,}", lambda m: next((d for d in table("weekdays") if d.startswith(m[0])), m[0]), said)
        if not re.fullmatch(DAYS, said):
            return None
        found |= days_in(said)
    return frozenset(found)


def written_spans(value: str) -> list[Span] | None:
    """The spans of "8:00-17:00", "9am-1pm, 2pm-6pm" or "closed", or None."""
    if value.lower() in ("closed", "24 hours"):
        return [] if value.lower() == "closed" else [(0, DAY)]
    spans: list[Span] = []
    for part in re.split(r",|;|\band\b", value):
        match = re.fullmatch(rf"({TIME}) (?:{_UNTIL}) ({TIME})", figures(re.sub(r"[-–]", " to ", part)))
        if not match or any(minutes_of(time, afternoon_until=0) > DAY for time in match.groups()):
            return None
        start, end = (minutes_of(time, afternoon_until=-1) for time in match.groups())
        is_24_hour = not re.search("[ap]m", match[0]) and (match[1][0] == "0" or max(start, end) >= 13 * 60)
        spans.append((start, end if end > start else end + DAY) if is_24_hour else span_of(match[1], match[2]))
    return spans


def read_hours(text: str, hours: Hours | None = None, *, question: str = "") -> Hours:
    """Adds what a sentence about the opening hours says. After a `question` about them, "at five" is enough."""
    hours, said = hours or Hours(), pattern("diary.never_on").sub("are closed", figures(text))
    if re.match(rf"(at )?{TIME}(?! (?:{_UNTIL}|\d))", said) and not says("diary.one_day_only", question):
        verb = "close" if says("diary.asks_end", question) else "open" if says("diary.asks_start", question) else ""
        said = f"we {verb} at {said.removeprefix('at ')}" if verb else said
    if (last := says("diary.last_booking", said)) and (time := re.match(TIME, said[last.end() + 1 :])):
        hours.last_booking = minutes_of(time[0], afternoon_until=11)
    if says("diary.one_day_only", said) or read_dates(said):
        hours.closed_dates += read_dates(said) if re.search(r"\b(closed|shut)\b", said) else []
    elif not says("diary.other_place", said):
        _read_sentence(said, hours, says_open="open" in said.split())
    return hours


def _read_sentence(said: str, hours: Hours, *, says_open: bool) -> None:
    """Days and times pair off in order, whichever of the two comes first."""
    marks = list(_marks().finditer(said))
    days: set[int] = set()
    spans: list[Span] | None = None
    excepted = False

    def settle() -> None:
        nonlocal days, spans, excepted
        if days and (spans is not None or excepted or says_open):
            for day in days:
                if spans is not None or excepted or not hours.days.get(day):
                    hours.days[day] = list(spans) if spans is not None else [] if excepted else [(None, None)]
        elif spans:
            start, end = spans[0][0], spans[-1][1]
            hours.usual = (hours.usual[0] if start is None else start, end or hours.usual[1])
        days, spans, excepted = set(), None, False

    for mark, previous, following in zip(marks, [None, *marks], [*marks[1:], None], strict=False):
        gap = said[previous.end() if previous else 0 : mark.start()].split()
        onward = said[mark.end() : following.start()].split() if following else []
        if mark["but"]:
            settle()
            excepted = True
        elif mark["days"]:
            has_own_time = following and not following["days"] and not {"and", "but"} & {*onward}
            if days and (
                "open" in gap or (spans is not None and has_own_time and not (following and following["but"]))
            ):
                settle()
            if spans == [] and "open" in gap:
                spans = None
            days |= days_in(mark["days"])
        elif mark["shut"]:
            if spans or (days and {"and", "but"} & {*gap}) or (days and spans == []):
                settle()
            spans = []
        else:
            span = _span(mark)
            if spans == [] and previous and (previous["shut"] or "from" in gap or mark["early"]):
                hours.breaks += [(span[0], span[1])] if span[0] and span[1] and not days else []
                days, spans = set(), None
                continue
            if "lunch" in gap or "break" in gap:
                hours.breaks += [(span[0], span[1])] if span[0] and span[1] else []
                continue
            if spans and previous and not previous["days"] and not (following and following["days"] and days):
                is_half = spans[-1][1] is None and span[0] is None
                spans = [*spans[:-1], (spans[-1][0], span[1])] if is_half else [*spans, span]
            else:
                if spans is not None:
                    settle()
                spans = [span]
        if days and spans is not None and not mark["days"] and following and following["days"]:
            settle()
    settle()


def _span(mark: re.Match[str]) -> Span:
    if mark["last"]:
        return span_of(mark["first"] or mark["early"], mark["last"])
    if mark["closes"]:
        return None, minutes_of(mark["closes"], afternoon_until=11)
    return minutes_of(mark["opens"], afternoon_until=5), None
