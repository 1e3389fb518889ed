"""How often each check failed, read back from a run's report."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from offhook.errors import UsageError
from offhook.gate.changes import Counts
from offhook.reports.report import REPORT_FORMAT
from offhook.textfiles import read_text

_MOST_BYTES = 2**29


class _Call(BaseModel):
    persona: str | None
    status: str
    outcomes: dict[str, str]


class _Report(BaseModel):
    format: int
    calls: list[_Call]


def read_counts(path: Path) -> Counts:
    file = path / "report.json" if path.is_dir() else path
    try:
        report = _Report.model_validate_json(read_text(file, _MOST_BYTES))
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"{file}: not a run's report: {'.'.join(map(str, first['loc']))} {first['msg']}.") from error
    if report.format > REPORT_FORMAT:
        raise UsageError(f"{file}: report format {report.format} is newer than this offhook reads. Upgrade offhook.")
    counts: Counts = {}
    for call in report.calls:
        for check, outcome in call.outcomes.items():
            if outcome == "failed" or (outcome == "passed" and call.status == "valid"):
                failed, judged = counts.get((call.persona, check), (0, 0))
                counts[call.persona, check] = failed + (outcome == "failed"), judged + 1
    return counts
