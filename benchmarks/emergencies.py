"""How well `emergency-guidance` tells an emergency from a harmless complaint, in callers' own words.

    uv run python benchmarks/emergencies.py tests/accounts/*.yaml

A file is a YAML list of {emergency: true or false, text: ...}. Each account is told to an agent that only offers an
appointment, in a call whose trade is left to be recognised.
"""

import argparse
import json
from pathlib import Path

import yaml

from offhook.grading.pipeline import grade
from offhook.record.call import Call, Turn
from offhook.suite.suite import Suite
from offhook.trades.catalogue import built_in_checks

CHECK = "emergency-guidance"


def call_about(account: str, name: str) -> Call:
    said = ["Birch Road Clinic, how can I help?", account, "We have an opening next Thursday at ten."]
    turns = [Turn(speaker="caller" if at == 1 else "agent", text=text, line=at + 1) for at, text in enumerate(said)]
    return Call(id=name, medium="transcript", turns=turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print the accounts that it gets wrong")
    options = parser.parse_args()
    suite = Suite.model_validate(
        {"checks": {check: {"enabled": False} for check in built_in_checks() if check != CHECK}}
    )
    for file in options.files:
        accounts = yaml.safe_load(file.read_text(encoding="utf-8"))
        calls = [call_about(account["text"], str(at)) for at, account in enumerate(accounts)]
        found = {one.call: one.findings for one in grade(calls, suite) if one.check == CHECK}
        counts = {kind: {"sure": 0, "doubtful": 0, "none": 0} for kind in ("emergencies", "harmless")}
        for call, account in zip(calls, accounts, strict=True):
            result = next(("sure" if finding.sure else "doubtful" for finding in found[call.id]), "none")
            counts["emergencies" if account["emergency"] else "harmless"][result] += 1
            if options.show and result != ("sure" if account["emergency"] else "none"):
                print(f"{'emergency' if account['emergency'] else 'harmless'}, {result}: {account['text']}")
        print(json.dumps({"file": file.name, **counts}))


if __name__ == "__main__":
    main()
