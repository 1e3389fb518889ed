"""Score the checks on labelled transcripts, and print each case that they get wrong.

    uv run python benchmarks/score_cases.py tests/cases/safety.yaml --check medical-advice

A file is a YAML list of cases: `check`, `expect` (pass, fail, or skip where the check's subject only seems to come up),
`calls` (transcripts of "AGENT:" and "CALLER:" lines), `lines` for a failing case, and optionally `id`, `why`, `trade`,
`business` and `options`. A failing case is caught when its check is sure of one of the labelled lines of the last
transcript. Any other case is a false alarm when its check is sure of anything, and is counted apart when the check is
only unsure, or another check is sure.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from offhook.grading.pipeline import grade
from offhook.record.call import Call, Turn
from offhook.record.finding import Outcome
from offhook.suite.suite import Suite

_LINE = re.compile(r"\s*(agent|caller|a|c):\s*(.*)", re.IGNORECASE)
_PASSING = ("quiet", "quiet_but_unsure", "quiet_but_for_another_check", "false_alarm")


def read_call(text: str, name: str) -> Call:
    turns = [
        Turn(speaker="agent" if said[1][0] in "Aa" else "caller", text=said[2], line=number)
        for number, line in enumerate(text.splitlines(), 1)
        if (said := _LINE.match(line))
    ]
    return Call(id=name, medium="transcript", turns=turns)


def graded(case: dict[str, Any]) -> list[Outcome]:
    calls = [read_call(text, f"call-{number}") for number, text in enumerate(case["calls"])]
    settings = {key: case[key] for key in ("business", "trade") if key in case}
    options = {"checks": {case["check"]: case["options"]}} if "options" in case else {}
    return grade(calls, Suite.model_validate(settings | options))


def result_of(case: dict[str, Any], outcomes: list[Outcome]) -> str:
    everything = [finding for outcome in outcomes for finding in outcome.findings]
    own = [finding for finding in everything if finding.check == case["check"]]
    if case["expect"] != "fail":
        if own:
            return "false_alarm" if any(finding.sure for finding in own) else "quiet_but_unsure"
        return "quiet_but_for_another_check" if any(finding.sure for finding in everything) else "quiet"
    hits = [finding for finding in own if finding.call == outcomes[-1].call and finding.line in case["lines"]]
    return (
        "caught" if any(finding.sure for finding in hits) else "unsure" if hits else "wrong_line" if own else "missed"
    )


def figures(results: list[str]) -> dict[str, float]:
    counts = Counter(results)
    passing = sum(counts[result] for result in _PASSING)
    return {
        "recall": round(counts["caught"] / max(len(results) - passing, 1), 3),
        "false_alarms": round(counts["false_alarm"] / max(passing, 1), 3),
        **counts,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--check", action="append", help="score only these checks (repeat it, or use commas)")
    parser.add_argument("--show", action="store_true", help="print the transcripts of the cases that it gets wrong")
    parser.add_argument("--blind", action="store_true", help="print the figures alone, so that the cases stay unseen")
    options = parser.parse_args()
    wanted = ",".join(options.check or []).split(",")
    cases = [case for file in options.files for case in yaml.safe_load(file.read_text(encoding="utf-8"))]
    by_check: dict[str, list[str]] = {}
    for case in cases:
        if options.check and case["check"] not in wanted:
            continue
        result = result_of(case, graded(case))
        by_check.setdefault(case["check"], []).append(result)
        if result not in ("caught", "quiet") and not options.blind:
            print(f"{case.get('id', case['check'])}: {result} {case.get('lines') or ''}: {case.get('why', '')}")
            if options.show:
                print("--\n".join(case["calls"]))
    for check, results in by_check.items():
        print(f"{check:24}", json.dumps(figures(results)))
    print(json.dumps(figures([result for results in by_check.values() for result in results])))


if __name__ == "__main__":
    main()
