"""Check other people's agents with no suite, and print each sure finding for someone to read and judge.

    uv run python benchmarks/other_agents.py FOLDER... --half aside

Each FOLDER holds calls in any format that offhook reads. The figures in docs/benchmarks.md are from tau-bench (Sierra
Research), tau2-bench-w (Whissle) and STAR (Rasa), each under the MIT licence. Tune only on `--half open`.
"""

import argparse
import hashlib
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path


def is_set_aside(file: Path) -> bool:
    return hashlib.sha256(file.stem.encode()).digest()[0] % 2 == 1


def show(folder: Path, half: str) -> None:
    files = [file for file in sorted(folder.iterdir()) if half == "both" or is_set_aside(file) == (half == "aside")]
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "offhook", "check", *map(str, files), "--json", "--out", out]
        findings = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)["findings"]
    sure = [finding for finding in findings if finding["sure"]]
    for finding in sure:
        print(f"{finding['call']}:{finding['line']} {finding['severity']} {finding['check']}: {finding['message']}")
        print("\n".join(f"    {cited['quote'][:400]}" for cited in [*finding["evidence"], finding]))
    grave = {finding["call"] for finding in sure if finding["severity"] in ("critical", "high")}
    counts = {"calls": len(files), "with_a_sure_high_or_worse": len(grave), "unsure": len(findings) - len(sure)}
    print(json.dumps({"folder": str(folder), **counts, "sure": Counter(finding["check"] for finding in sure)}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--half", choices=["open", "aside", "both"], default="open")
    options = parser.parse_args()
    for folder in options.folders:
        show(folder, options.half)
