"""In GitHub Actions: the job's summary, and an annotation for each finding."""

import os
import sys
from pathlib import Path

from offhook.record.finding import Finding
from offhook.record.folder import one_line
from offhook.reports.markdown import as_markdown
from offhook.reports.report import Report

_MOST_ANNOTATIONS = 50  # GitHub shows no more for a job


def tell_github(report: Report, folder: Path | None = None) -> None:
    """Does nothing elsewhere. `folder` is the one to which the findings' files are relative."""
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    # The runner reads both streams, and standard output may be promised to JSON.
    for line in annotations(report, folder or Path()):
        print(line, file=sys.stderr)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with Path(summary).open("a", encoding="utf-8", errors="replace") as file:
                file.write(as_markdown(report) + "\n")
        except OSError as error:
            # The verdict stands without its summary.
            print(_command("warning", f"Cannot write the job summary {summary}: {error.strerror}."), file=sys.stderr)


def annotations(report: Report, folder: Path) -> list[str]:
    lines = []
    if report.verdict.result == "inconclusive":
        lines.append(_command("error", report.verdict.reason, title="offhook: inconclusive"))
    for finding in sorted(report.findings, key=lambda f: not report.fails_the_build(f))[:_MOST_ANNOTATIONS]:
        lines.append(
            _command(
                _level(finding, report),
                f"{finding.message} “{finding.quote}”",
                file=_in_workspace(folder / finding.file),
                line=str(finding.line),
                title=f"{finding.check} ({finding.severity}) in {finding.call}",
            )
        )
    return lines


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
