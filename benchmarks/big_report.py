"""How long the page of a large run takes to write and to open, with a real run's calls repeated.

uv run python benchmarks/big_report.py RUN_FOLDER [CALLS]
"""

import itertools
import shutil
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from offhook.grading.grader import report_on
from offhook.grading.pipeline import grade
from offhook.record.folder import call_folder, load_call
from offhook.reports.files import write_reports
from offhook.suite.suite import Suite

PAINTED = "() => new Promise((go) => requestAnimationFrame(() => setTimeout(() => go(performance.now()))))"


def main(run: Path, size: int) -> None:
    real = [load_call(file) for file in sorted(run.glob("calls/*/call.json"))]
    graded = grade(real, Suite())
    with tempfile.TemporaryDirectory() as name:
        folder, calls, outcomes = Path(name), [], []
        (folder / "calls").mkdir()
        for number, call in zip(range(size), itertools.cycle(real)):
            copy = f"{call.persona}-{number}"
            call_folder(folder, copy).symlink_to(call_folder(run, call.id).resolve())
            calls.append(call.model_copy(update={"id": copy}))
            for outcome in (outcome for outcome in graded if outcome.call == call.id):
                findings = [finding.model_copy(update={"call": copy}) for finding in outcome.findings]
                outcomes.append(outcome.model_copy(update={"call": copy, "findings": findings}))
        report = report_on(calls, outcomes, Suite(), [])
        began = time.process_time()
        write_reports(folder, report)
        megabytes = (folder / "report.html").stat().st_size / 1e6
        print(f"{size} calls, {len(report.findings)} findings: {megabytes:.1f} MB", end=", ")
        print(f"written in {time.process_time() - began:.1f} s of processor time")
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto((folder / "report.html").as_uri())
            opened = page.evaluate(PAINTED)
            page.evaluate("document.querySelector('[aria-label=Calls] a').click()")
            print(f"Opens in {opened / 1000:.2f} s, and a call in {(page.evaluate(PAINTED) - opened) / 1000:.2f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 1000)
