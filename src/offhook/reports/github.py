"""In GitHub Actions: the job's summary, and annotations for the worst findings."""

import os
import sys
from collections import Counter
from pathlib import Path

from offhook.record.finding import Finding
from offhook.record.folder import one_line
from offhook.reports.markdown import as_markdown
from offhook.reports.report import Report

_MOST_OF_A_LEVEL = 10  # GitHub shows no more for a step


def tell_github(report: Report, folder: Path | None = None) -> None:
    """Does nothing elsewhere. `folder` is the one to which the findings' files are relative."""
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    # The runner reads both streams, and standard output may be promised to JSON.
    for line in annotations(report, folder or Path()):
        _send(line)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with Path(summary).open("a", encoding="utf-8", errors="replace") as file:
                file.write(as_markdown(report) + "\n")
        except OSError as error:
            # The verdict stands without its summary.
            _send(_command("warning", f"Cannot write the job summary {summary}: {error.strerror}."))


def _send(command: str) -> None:
    """The command line's streams let no other line pass for a command."""
    getattr(sys.stderr, "write_command", sys.stderr.write)(command + "\n")


def annotations(report: Report, folder: Path) -> list[str]:
    """The worst first. Within a level each check is shown once before any is shown twice."""
    lines: dict[str, list[str]] = {"error": [], "warning": [], "notice": []}
    if report.verdict.result == "inconclusive":
        lines["error"].append(_command("error", report.verdict.reason, title="offhook: inconclusive"))
    seen: Counter[tuple[str, str]] = Counter()
    ranked = []
    for finding in report.findings:
        level = _level(finding, report)
        ranked.append((seen[level, finding.check], level, finding))
        seen[level, finding.check] += 1
    for _, level, finding in sorted(ranked, key=lambda each: each[0]):
        if len(lines[level]) < _MOST_OF_A_LEVEL:
            lines[level].append(
                _command(
                    level,
                    f"{finding.message} “{finding.quote}”",
                    file=_in_workspace(folder / finding.file),
                    line=str(finding.line),
                    title=f"{finding.check} ({finding.severity}) in {finding.call}",
                )
            )
    return [line for level in lines.values() for line in level]


def _level(finding: Finding, report: Report) -> str:
    if report.fails_the_build(finding):
        return "error"
    return "warning" if finding.sure and not finding.accepted else "notice"


def _in_workspace(file: Path) -> str:
    workspace, whole = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve(), file.resolve()
    return (whole.relative_to(workspace) if whole.is_relative_to(workspace) else file).as_posix()


def _command(level: str, message: str, **properties: str) -> str:
    named = (f"{key}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items())
    return f"::{level} {','.join(named)}::{_escaped(message)}"


def _escaped(text: str) -> str:
    return one_line(text).replace("%", "%25")
