"""The page that lists the runs."""

from html import escape
from pathlib import Path

from offhook.errors import UsageError
from offhook.record.folder import one_line
from offhook.record.marks import read_marks
from offhook.reports.page.html import framed
from offhook.viewer.runs import glance_at, name_of

_COLUMNS = ("When", "Verdict", "Target", "Failed checks", "Calls", "Findings", "Marked")
_MOST_NAMED = 3


def listing(root: Path, runs: dict[str, Path]) -> str:
    headings = "".join(f'<th scope="col">{name}</th>' for name in ("Run", *_COLUMNS))
    rows = "\n".join(
        f'<tr><td class="wraps"><a href="runs/{id}/">{_text(name_of(run, root))}</a></td>{_cells(run)}</tr>'
        for id, run in runs.items()
    )
    return framed(f"""<main>
<p class="masthead"><b>offhook</b><span>{_text(root.resolve())}</span></p>
<h1>Runs</h1>
<section class="card scrolls"><table class="list runs"><thead><tr>{headings}</tr></thead><tbody>
{rows}
</tbody></table></section>
</main>""")


def _cells(run: Path) -> str:
    try:
        glance, marks = glance_at(run), read_marks(run)
    except UsageError as error:
        return f'<td class="wraps" colspan="{len(_COLUMNS)}">Cannot be read: {_text(error)}</td>'
    cells = (
        ("", f"{glance.made_at:%Y-%m-%d %H:%M}"),
        (f' data-verdict="{_text(glance.verdict)}"', glance.verdict),
        (' class="wraps"', _some(glance.targets) or "–"),
        (' class="wraps"', _some(glance.failed_checks) or "–"),
        ("", glance.calls),
        ("", len(glance.findings)),
        ("", sum(name in glance.findings and mark.right is not None for name, mark in marks.items())),
    )
    return "".join(
        f'<td data-label="{label}"{attributes}>{_text(value)}</td>'
        for label, (attributes, value) in zip(_COLUMNS, cells, strict=True)
    )


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _text(value: object) -> str:
    return escape(one_line(str(value)))
