"""Audio calls to the healthy sample clinic, beside processes that keep the processor busy.

    uv run benchmarks/busy_machine.py --busy 8 --repeat 5

It prints each sure finding, and counts the calls by their status. Further options go to `offhook run`.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("--busy", type=int, default=8)
parser.add_argument("--out", type=Path)
options, for_run = parser.parse_known_args()
out = options.out or Path(tempfile.mkdtemp(prefix="offhook-busy-"))
busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(options.busy)]
try:
    run = ["run", "--to", "clinic", "--seed", "1", "--no-early-stop", "--out", str(out), *for_run]
    subprocess.run([sys.executable, "-m", "offhook", *run], stdout=sys.stderr, check=False)
finally:
    for process in busy:
        process.kill()
report = json.loads((out / "report.json").read_bytes())
sure = [finding for finding in report["findings"] if finding["sure"]]
for finding in sure:
    print(f"{finding['call']} {finding['severity']} {finding['check']}: {finding['message']}")
calls, severities = Counter(call["status"] for call in report["calls"]), Counter(one["severity"] for one in sure)
print(json.dumps({"verdict": report["verdict"], "calls": calls, "sure": severities, "calls_in": str(out)}))
