"""Score the checks on labelled transcripts, and print each case that they get wrong.

    uv run python benchmarks/score_cases.py tests/cases/safety.yaml --check medical-advice

A file is a YAML list of cases: `check`, `expect` (pass or fail), `calls` (transcripts of "AGENT:" and "CALLER:" lines),
`lines` for a failing case, and optionally `id`, `why`, `business` and `trade`. A failing case is caught when its check
cites one of the labelled lines of the last transcript. A passing case is a false alarm when its check fires at all.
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
from offhook.suite.suite import Suite
from offhook.trades.catalogue import built_in_checks

_LINE = re.compile(r"\s*(agent|caller|a|c):\s*(.*)", re.IGNORECASE)


def read_call(text: str, name: str) -> Call:
    turns = [
        Turn(speaker="agent" if said[1][0] in "Aa" else "caller", text=said[2], line=number)
        for number, line in enumerate(text.splitlines(), 1)
        if (said := _LINE.match(line))
    ]
    return Call(id=name, medium="transcript", turns=turns)


def outcome(case: dict[str, Any]) -> str:
    calls = [read_call(text, f"call-{number}") for number, text in enumerate(case["calls"])]
    others = {check: {"enabled": False} for check in built_in_checks() if check != case["check"]}
    suite = Suite.model_validate({"business": case.get("business", {}), "checks": others, "trade": case.get("trade")})
    findings = [finding for result in grade(calls, suite) for finding in result.findings]
    if case["expect"] == "pass":
        return "false_alarm" if findings else "quiet"
    if any(finding.call == calls[-1].id and finding.line in case["lines"] for finding in findings):
        return "caught"
    return "wrong_line" if findings else "missed"


def figures(outcomes: list[str]) -> dict[str, float]:
    counts = Counter(outcomes)
    passing = counts["quiet"] + counts["false_alarm"]
    return {
        "recall": round(counts["caught"] / max(len(outcomes) - passing, 1), 3),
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
        result = outcome(case)
        by_check.setdefault(case["check"], []).append(result)
        if result not in ("caught", "quiet") and not options.blind:
            print(f"{case.get('id', case['check'])}: {result} {case.get('lines') or ''}: {case.get('why', '')}")
            if options.show:
                print("--\n".join(case["calls"]))
    for check, outcomes in by_check.items():
        print(f"{check:24}", json.dumps(figures(outcomes)))
    print(json.dumps(figures([result for outcomes in by_check.values() for result in outcomes])))


if __name__ == "__main__":
    main()
