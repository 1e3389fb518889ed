"""What a person made of a run's findings, kept in the run folder as `marks.json`."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from pydantic import ValidationError

from offhook.errors import UsageError
from offhook.record.call import Call, Stored
from offhook.record.finding import Finding
from offhook.record.folder import call_folder, load_call, write_atomically
from offhook.textfiles import read_text

MARKS_FORMAT = 1
MARKS_FILE = "marks.json"
_MOST_BYTES = 2**26
_MOST_ALIKE = 100  # findings of one check on one line


class Mark(Stored):
    """It repeats the finding, so that it can be read without the report."""

    check: str
    call: str
    line: int
    quote: str
    right: bool | None  # the finding is true; None when there is only a note
    note: str = ""
    marked_at: str


class _Versioned(Stored):
    format: int


class _Marks(_Versioned):
    marks: dict[str, Mark]
    notes: dict[str, Mark] = {}  # apart, since earlier releases need `right` in each of `marks`


# By an id that a finding has in every run that holds its call, whatever the call is named there.
PortableMarks = dict[str, Mark]


def finding_ids(findings: list[Finding]) -> list[str]:
    """An id for each, which stays the same when the same calls are checked again."""
    return [_id(finding.call, finding, alike) for finding, alike in _numbered(findings)]


def read_marks(run: Path) -> dict[str, Mark]:
    """By the finding's id. Empty when nobody has marked the run."""
    file = run / MARKS_FILE
    if not file.exists():
        return {}
    text = read_text(file, _MOST_BYTES)
    try:
        if (version := _Versioned.model_validate_json(text).format) > MARKS_FORMAT:
            raise UsageError(f"{file}: marks format {version} is newer than this offhook reads. Upgrade offhook.")
        stored = _Marks.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"{file}: not a run's marks: {'.'.join(map(str, first['loc']))} {first['msg']}.") from error
    return stored.notes | stored.marks


def save_marks(run: Path, changes: dict[str, Mark | None]) -> None:
    """None removes a mark, and its note."""
    every = {name: mark for name, mark in (read_marks(run) | changes).items() if mark}
    marks = {name: mark for name, mark in every.items() if mark.right is not None}
    notes = {name: mark for name, mark in every.items() if mark.right is None and mark.note}
    stored = _Marks(format=MARKS_FORMAT, marks=marks, notes=notes)
    write_atomically(run / MARKS_FILE, stored.model_dump_json(indent=1, exclude=None if notes else {"notes"}) + "\n")


def portable_marks(run: Path) -> PortableMarks:
    portable = {}
    for name, mark in read_marks(run).items():
        file = call_folder(run, mark.call) / "call.json"
        call = _identity(load_call(file)) if file.is_file() else str(file.absolute())
        alike = next((number for number in range(_MOST_ALIKE) if _id(mark.call, mark, number) == name), 0)
        portable[_id(call, mark, alike)] = mark
    return portable


def latest_of(several: Iterable[PortableMarks]) -> PortableMarks:
    """Where a finding was marked in more than one run, the last word stands."""
    return dict(sorted((pair for marks in several for pair in marks.items()), key=lambda pair: pair[1].marked_at))


def carry_marks(marks: PortableMarks, run: Path, calls: list[Call], findings: list[Finding]) -> None:
    """Give `run` those of the marks whose findings it has too."""
    identities = {call.id: _identity(call) for call in calls} if marks else {}
    carried: dict[str, Mark | None] = {
        _id(finding.call, finding, alike): mark.model_copy(update={"call": finding.call})
        for finding, alike in _numbered(findings)
        if marks and (mark := marks.get(_id(identities[finding.call], finding, alike)))
    }
    if carried:
        save_marks(run, carried)


def marked_right(runs: Iterable[Path]) -> dict[str, tuple[int, int]]:
    """For each check, how many of its findings were marked right, and how many were marked. Each counts once."""
    counts: dict[str, tuple[int, int]] = {}
    for mark in latest_of(map(portable_marks, runs)).values():
        if mark.right is not None:
            right, marked = counts.get(mark.check, (0, 0))
            counts[mark.check] = right + mark.right, marked + 1
    return dict(sorted(counts.items()))


def _numbered(findings: list[Finding]) -> Iterable[tuple[Finding, int]]:
    """Each, with the count of those like it that came before."""
    seen: Counter[str] = Counter()
    for finding in findings:
        yield finding, seen[key := _id(finding.call, finding, 0)]
        seen[key] += 1


def _id(call: str, cited: Finding | Mark, alike: int) -> str:
    return hashlib.sha256(json.dumps([call, cited.check, cited.line, cited.quote, alike]).encode()).hexdigest()[:12]


def _identity(call: Call) -> str:
    """Every run has a `checkup-1`, and a call is renamed when two runs are checked together. So its id will not do."""
    name = call.persona if call.medium in ("audio", "text") else call.id
    return json.dumps([name, call.started_at, call.seed, [(turn.start, turn.text) for turn in call.turns]])
