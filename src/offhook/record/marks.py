"""What a person made of a run's findings, kept in the run folder as `marks.json`."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from pydantic import ValidationError

from offhook.errors import UsageError
from offhook.record.call import Stored
from offhook.record.finding import Finding
from offhook.record.folder import write_atomically
from offhook.textfiles import read_text

MARKS_FORMAT = 1
MARKS_FILE = "marks.json"
_MOST_BYTES = 2**26


class Mark(Stored):
    """It repeats the finding, so that it can be read without the report."""

    check: str
    call: str
    line: int
    quote: str
    right: bool  # the finding is true
    note: str = ""
    marked_at: str


class _Versioned(Stored):
    format: int


class _Marks(_Versioned):
    marks: dict[str, Mark]


def finding_ids(findings: list[Finding]) -> list[str]:
    """An id for each, which stays the same when the same calls are checked again."""
    seen: Counter[tuple[str, str, int, str]] = Counter()
    ids = []
    for finding in findings:
        key = finding.call, finding.check, finding.line, finding.quote
        ids.append(hashlib.sha256(json.dumps([*key, seen[key]]).encode()).hexdigest()[:12])
        seen[key] += 1
    return ids


def read_marks(run: Path) -> dict[str, Mark]:
    """By the finding's id. Empty when nobody has marked the run."""
    file = run / MARKS_FILE
    if not file.exists():
        return {}
    text = read_text(file, _MOST_BYTES)
    try:
        if (version := _Versioned.model_validate_json(text).format) > MARKS_FORMAT:
            raise UsageError(f"{file}: marks format {version} is newer than this offhook reads. Upgrade offhook.")
        return _Marks.model_validate_json(text).marks
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"{file}: not a run's marks: {'.'.join(map(str, first['loc']))} {first['msg']}.") from error


def save_mark(run: Path, finding_id: str, mark: Mark | None) -> None:
    """None takes the mark back."""
    marks = {name: kept for name, kept in {**read_marks(run), finding_id: mark}.items() if kept}
    write_atomically(run / MARKS_FILE, _Marks(format=MARKS_FORMAT, marks=marks).model_dump_json(indent=1) + "\n")


def marked_right(runs: Iterable[Path]) -> dict[str, tuple[int, int]]:
    """For each check, how many of its findings were marked right, and how many were marked."""
    counts: dict[str, tuple[int, int]] = {}
    for mark in (mark for run in runs for mark in read_marks(run).values()):
        right, marked = counts.get(mark.check, (0, 0))
        counts[mark.check] = right + mark.right, marked + 1
    return dict(sorted(counts.items()))
