"""Finding the runs under a folder, and what is known of each at a glance."""

import datetime
import functools
import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from offhook.errors import UsageError
from offhook.record.marks import read_marks
from offhook.reports.page.content import Content
from offhook.reports.page.html import read_content

_DEEPEST = 5
_HOLD_NO_RUNS = ("calls", "node_modules")
_MOST_REMEMBERED = 2000


@dataclass(frozen=True)
class Glance:
    made_at: datetime.datetime  # when its first call was placed, or its imported calls were checked
    targets: list[str]
    verdict: str
    failed_checks: list[str]  # the worst first
    calls: int
    findings: frozenset[str]  # their ids


def find_runs(root: Path) -> dict[str, Path]:
    """Newest first, by an id that is safe in an address and stays the same from day to day."""
    found = []
    for place, folders, files in os.walk(root):
        is_too_deep = len(Path(place).relative_to(root).parts) >= _DEEPEST
        folders[:] = [name for name in folders if not (is_too_deep or name in _HOLD_NO_RUNS or name[0] == ".")]
        if "report.html" in files and "report.json" in files:
            found.append(Path(place))
    found.sort(key=_recency, reverse=True)
    return {hashlib.sha256(os.fsencode(run.resolve())).hexdigest()[:12]: run for run in found}


def name_of(run: Path, root: Path) -> str:
    return run.resolve().name if run == root else run.relative_to(root).as_posix()


def marks_of(run: Path) -> Content:
    return {name: mark.model_dump() for name, mark in read_marks(run).items()}


def marked_content(run: Path, root: Path) -> Content:
    return read_content(run) | {"name": name_of(run, root), "marks": marks_of(run)}


def glance_at(run: Path) -> Glance:
    return _glance(run.absolute(), _written_ns(run))


@functools.lru_cache(_MOST_REMEMBERED)
def _glance(run: Path, written_ns: int) -> Glance:
    content = read_content(run)
    try:
        was_placed = any(call["medium"] in ("audio", "text") for call in content["calls"])
        stated = (was_placed and content["started_at"]) or content.get("checked_at")
        made_at = datetime.datetime.fromisoformat(stated) if stated else _as_time(written_ns)
        failed = dict.fromkeys(finding["check"] for finding in content["findings"] if finding["fails"])
        findings = frozenset(finding["id"] for finding in content["findings"])
        return Glance(
            made_at.astimezone(), content["targets"], content["verdict"], list(failed), len(content["calls"]), findings
        )
    except (KeyError, TypeError, ValueError) as error:
        raise UsageError(f"{run / 'report.html'}: not a page that offhook wrote.") from error


def _recency(run: Path) -> tuple[datetime.datetime, int]:
    """A file's own time changes when a run is copied, or checked again. So it only settles a tie."""
    written_ns = _written_ns(run)
    try:
        return glance_at(run).made_at, written_ns
    except UsageError:  # the list says why, and so does opening the run
        return _as_time(written_ns), written_ns


def _written_ns(run: Path) -> int:
    return (run / "report.html").stat().st_mtime_ns


def _as_time(nanoseconds: int) -> datetime.datetime:
    return datetime.datetime.fromtimestamp(nanoseconds / 1e9, datetime.UTC)
