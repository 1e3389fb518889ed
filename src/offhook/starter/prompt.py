"""An agent's prompt, cut into sentences, and what grammar alone can read in it."""

import calendar
import itertools
import re
from dataclasses import dataclass
from pathlib import Path

from offhook.errors import UsageError
from offhook.language.hours import WEEK, Hours, clock_text, read_hours
from offhook.language.words import sentences, words
from offhook.located import MOST_BYTES
from offhook.record.folder import one_line
from offhook.textfiles import read_text

_MOST_SENTENCES = 400
_LONGEST_SENTENCE = 600
_ITEM = re.compile(r"\s*(?:[-*+•]|\d+[.)])\s+")
_WRAPPED = 60  # a shorter line was ended by its writer


@dataclass(frozen=True)
class Sentence:
    text: str
    passage: str  # its paragraph or list item
    heading: str


@dataclass(frozen=True)
class Prompt:
    text: str = ""
    sentences: tuple[Sentence, ...] = ()


def read_prompt(path: Path) -> Prompt:
    text = read_text(path, MOST_BYTES).strip()
    found, heading = [], ""
    for passage in _passages(text):
        if passage.startswith("#"):
            heading = passage.strip("# ")
            continue
        found += [Sentence(one[:_LONGEST_SENTENCE], passage, heading) for one in sentences(passage) if words(one)]
    if not found:
        raise UsageError(f"{path}: holds no sentence. Give the file with your agent's system prompt.")
    if len(found) > _MOST_SENTENCES:
        raise UsageError(
            f"{path}: holds {len(found)} sentences, and the limit is {_MOST_SENTENCES}. Give a part of it."
        )
    return Prompt(text, tuple(found))


def _passages(text: str) -> list[str]:
    found: list[str] = []
    for before, line in itertools.pairwise(["", *map(one_line, text.split("\n"))]):
        goes_on = (len(before) >= _WRAPPED or line[:1].islower()) and before[:1] not in ("", "#")
        if goes_on and line and not _ITEM.match(line) and not line.startswith("#"):
            found[-1] += f" {line}"
        elif line:
            found.append(line[item.end() :] if (item := _ITEM.match(line)) else line)
    return [passage.replace("**", "") for passage in found]


def opening_hours(said: list[Sentence]) -> tuple[Hours, list[Sentence]]:
    """The week and the sentences that give it. A part of a week is no use: a suite takes the other days as closed."""
    hours, sources = Hours(), []
    for sentence in said:
        days = read_hours(sentence.text).days
        if days and all(None not in span for spans in days.values() for span in spans):
            if any(hours.days.get(day, spans) != spans for day, spans in days.items()):
                return Hours(), []  # two timetables, and no telling which is the business's
            hours.days |= days
            sources.append(sentence)
    hours = hours.with_the_rest_closed()
    return (hours, sources) if hours.days.keys() == WEEK and any(hours.days.values()) else (Hours(), [])


def as_written(hours: Hours) -> dict[str, str]:
    written = {}
    for spans, run in itertools.groupby(sorted(hours.days), hours.days.__getitem__):
        days = [calendar.day_name[day].lower() for day in run]
        times = ["-".join(clock_text(end or 0).zfill(5) for end in span) for span in spans]
        written["-".join(dict.fromkeys([days[0], days[-1]]))] = ", ".join(times) or "closed"
    return written
