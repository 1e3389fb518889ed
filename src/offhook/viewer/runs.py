"""Finding the runs under a folder, and the page that lists them."""

import datetime
import hashlib
import json
import os
from html import escape
from pathlib import Path

from offhook.errors import UsageError
from offhook.record.folder import one_line
from offhook.record.marks import read_marks
from offhook.reports.page.content import Content
from offhook.reports.page.html import framed, read_content

_DEEPEST = 5
_HOLD_NO_RUNS = ("calls", "node_modules")


def find_runs(root: Path) -> dict[str, Path]:
    """Newest first, by an id that is safe in an address and stays the same from day to day."""
    found = []
    for place, folders, files in os.walk(root):
        is_too_deep = len(Path(place).relative_to(root).parts) >= _DEEPEST
        folders[:] = [name for name in folders if not (is_too_deep or name in _HOLD_NO_RUNS or name[0] == ".")]
        if "report.html" in files and "report.json" in files:
            found.append(Path(place))
    found.sort(key=_written_at, reverse=True)
    return {hashlib.sha256(os.fsencode(run.resolve())).hexdigest()[:12]: run for run in found}


def marked_content(run: Path) -> Content:
    return read_content(run) | {"marks": {name: mark.model_dump() for name, mark in read_marks(run).items()}}


def listing(root: Path, runs: dict[str, Path]) -> str:
    headings = "".join(f"<th>{name}</th>" for name in ("Run", "Written", "Verdict", "Calls", "Findings", "Marked"))
    rows = "\n".join(_row(root, name, run) for name, run in runs.items())
    return framed(f"""<main>
<p class="masthead"><b>offhook</b><span>{_text(root.resolve())}</span></p>
<h1>Runs</h1>
<section class="card scrolls"><table class="list"><thead><tr>{headings}</tr></thead><tbody>
{rows}
</tbody></table></section>
</main>""")


def _row(root: Path, name: str, run: Path) -> str:
    title = run.resolve().name if run == root else run.relative_to(root).as_posix()
    try:
        report = json.loads((run / "report.json").read_bytes())
        counts = len(report["calls"]), len(report["findings"]), len(read_marks(run))
        cells = f'<td data-verdict="{_text(report["verdict"])}">{_text(report["verdict"])}</td>'
        cells += "".join(f"<td>{count}</td>" for count in counts)
    except (OSError, ValueError, KeyError, TypeError, UsageError) as error:
        cells = f'<td class="wraps" colspan="4">Cannot be read: {_text(error)}</td>'
    return (
        f'<tr><td><a href="runs/{name}/">{_text(title)}</a></td><td>{_written_at(run):%Y-%m-%d %H:%M}</td>{cells}</tr>'
    )


def _written_at(run: Path) -> datetime.datetime:
    return datetime.datetime.fromtimestamp((run / "report.html").stat().st_mtime)


def _text(value: object) -> str:
    return escape(one_line(str(value)))
