"""How often each check's findings were marked right."""

from pathlib import Path

from offhook.errors import UsageError
from offhook.gate.odds import interval
from offhook.record.folder import one_line
from offhook.record.marks import marked_right
from offhook.viewer.runs import find_runs


def agreement_lines(root: Path) -> list[str]:
    counts = marked_right(find_runs(root).values())
    if not counts:
        raise UsageError(f"{root}: no run here has a marked finding. Mark some with `offhook view`.")
    lines = []
    for check, (right, marked) in counts.items():
        low, high = interval(right, marked)
        lines.append(one_line(f"{check}: {right} of {marked} marked right (95% interval {low:.0%} to {high:.0%})."))
    return lines
