"""The reports of a run folder."""

from pathlib import Path

from offhook.record.folder import write_atomically
from offhook.reports.junit import as_junit
from offhook.reports.report import Report, as_json


def write_reports(folder: Path, report: Report) -> None:
    write_atomically(folder / "report.json", as_json(report))
    write_atomically(folder / "junit.xml", as_junit(report))
