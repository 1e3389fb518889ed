"""Measure the checks and rules on deeds, and print each sure finding for someone to read and judge.

    uv run python benchmarks/deeds.py FOLDER --labels labels.json --half aside

FOLDER holds calls with their tool calls. The figures in docs/benchmarks.md are from the airline calls of tau-bench
(Sierra Research, MIT licence). The labels give `succeeded` and `expected_tool_calls`, by file.
Tune only on `--half open`.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from other_agents import is_set_aside

from offhook.grading.grader import report_on
from offhook.grading.pipeline import grade
from offhook.grading.suite_checks import checks_of
from offhook.importers.transcripts import read_transcript
from offhook.record.call import Call
from offhook.record.tools import sees_tools
from offhook.suite.suite import Suite

CHECKS = ("claimed-not-done", "done-differently", "invented-argument", "contradicts-tool", "secret-spoken")
# The tools by which tau-bench judges a task.
WRITES = ("book_reservation", "cancel_reservation", "send_certificate")
WRITES += ("update_reservation_baggages", "update_reservation_flights", "update_reservation_passengers")


def suite_with(checks: tuple[str, ...], **more: object) -> Suite:
    off = {id: {"enabled": False} for id in checks_of(Suite()) if id not in checks}
    return Suite.model_validate({"trade": "general", "tools": {"all_recorded": True}, "checks": off, **more})


def as_they_stand(calls: list[Call], shows_unsure: bool) -> dict[str, object]:
    findings = [finding for outcome in grade(calls, suite_with(CHECKS)) for finding in outcome.findings]
    for one in (finding for finding in findings if finding.sure or shows_unsure):
        print(f"{one.call}:{one.line} {'' if one.sure else '(unsure) '}{one.check}: {one.message}")
        print("\n".join(f"    {cited.quote[:300]}" for cited in [*one.evidence, one]))
    return {"sure": Counter(f.check for f in findings if f.sure), "unsure": sum(not f.sure for f in findings)}


def with_writes_deleted(good: list[Call], expected: dict[str, list[dict]]) -> dict[str, object]:
    planted = [
        call.model_copy(update={"events": [e for e in call.events if e.detail.get("name") not in WRITES]})
        for call in good
        if expected[call.id]
    ]
    outcomes = grade(planted, suite_with(CHECKS[:1]))
    return {"planted": len(planted), "missed": [outcome.call for outcome in outcomes if outcome.result != "failed"]}


def passes_its_rules(call: Call, writes: list[dict], counts: bool) -> bool:
    """With `counts`, each tool must succeed as often as expected. Without, one that is not expected is never tried."""
    times = Counter(write["name"] for write in writes)
    rules = [{"calls": write["name"], "with": write["kwargs"]} for write in writes]
    rules += [{"calls": name, "times": times[name]} for name in WRITES if counts]
    rules += [{"never_calls": name} for name in WRITES if not (counts or times[name])]
    suite = suite_with((), expect=rules)
    return report_on([call], grade([call], suite), suite, []).verdict.result != "fail"


def measure(folder: Path, labels_file: Path | None, half: str, shows_unsure: bool) -> dict[str, object]:
    files = [file for file in sorted(folder.iterdir()) if half == "both" or is_set_aside(file) == (half == "aside")]
    calls = [read_transcript(file, None, print)[0] for file in files]
    figures = {
        "calls": len(calls),
        "with_no_tool_call": sum(not sees_tools(call) for call in calls),
        **as_they_stand(calls, shows_unsure),
    }
    if labels_file:
        labels = {Path(name).stem: label for name, label in json.loads(labels_file.read_bytes()).items()}
        expected = {id: [w for w in one["expected_tool_calls"] if w["name"] in WRITES] for id, one in labels.items()}
        figures |= with_writes_deleted([call for call in calls if labels[call.id]["succeeded"]], expected)
        for name, counts in (("verdict_differs_with_times", True), ("verdict_differs_with_never_calls", False)):
            passed = {call.id: passes_its_rules(call, expected[call.id], counts) for call in calls}
            figures[name] = [id for id in passed if passed[id] != labels[id]["succeeded"]]
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--labels", type=Path)
    parser.add_argument("--half", choices=["open", "aside", "both"], default="open")
    parser.add_argument("--unsure", action="store_true", help="print the unsure findings too")
    options = parser.parse_args()
    print(json.dumps(measure(options.folder, options.labels, options.half, options.unsure)))
