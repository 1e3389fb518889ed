"""The reports of a run folder."""

from pathlib import Path

from offhook.record.folder import write_atomically
from offhook.reports.junit import as_junit
from offhook.reports.markdown import as_markdown
from offhook.reports.page.content import content_of
from offhook.reports.page.html import as_html
from offhook.reports.report import Report, as_json


def write_reports(folder: Path, report: Report) -> None:
    write_atomically(folder / "report.json", as_json(report))
    write_atomically(folder / "junit.xml", as_junit(report))
    write_atomically(folder / "report.md", as_markdown(report))
    write_atomically(folder / "report.html", as_html(content_of(report, folder)))
