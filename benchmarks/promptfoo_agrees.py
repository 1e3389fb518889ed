"""Run the real promptfoo on the exported ticket example, and compare each of its results with pytest's.

    uv run benchmarks/promptfoo_agrees.py PATH/TO/promptfoo [RECORDING]...

promptfoo reports its usage even when told not to, so run this where there is only loopback. On Linux:

    unshare -rn sh -c 'ip link set lo up && uv run --offline benchmarks/promptfoo_agrees.py PATH/TO/promptfoo'
"""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

EXAMPLE = Path(__file__).resolve().parents[1] / "examples" / "ticket-summary"
sys.path.insert(0, str(EXAMPLE))

from golden import TICKETS, assertions  # noqa: E402
from replay import replaying  # noqa: E402


def compare(promptfoo: str, recording: Path, folder: Path) -> bool:
    def run(*command: object) -> None:
        with replaying(recording) as server:
            settings = {"PROMPTFOO_PYTHON": sys.executable, "PROMPTFOO_CONFIG_DIR": str(folder / "home")}
            settings |= {"PROMPTFOO_DISABLE_TELEMETRY": "1", "PROMPTFOO_DISABLE_UPDATE": "1"}
            env = {**os.environ, **server.environment, **settings}
            # promptfoo leaves Python workers behind, which would hold a pipe open for ever.
            with (folder / "output.txt").open("w") as output:
                options = {"cwd": EXAMPLE, "env": env, "stdout": output, "stderr": output, "start_new_session": True}
                process = subprocess.Popen(list(map(str, command)), **options)
                process.wait()
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        if process.returncode not in (0, 1, 100):
            sys.exit((folder / "output.txt").read_text())

    run(sys.executable, "-m", "offhook", "export", "promptfoo", "python:golden:cases", "--out", folder)
    run(promptfoo, "eval", "--config", folder / "promptfooconfig.yaml", "--output", folder / "results.json")
    run(sys.executable, "-m", "pytest", "test_summaries.py", "--junitxml", folder / "junit.xml")
    theirs = defaultdict(list)
    for result in json.loads((folder / "results.json").read_bytes())["results"]["results"]:
        if not result.get("gradingResult"):
            sys.exit(f"promptfoo graded nothing: {result.get('error')}")
        for part in result["gradingResult"]["componentResults"]:
            theirs[result["vars"]["name"], part["assertion"]["metric"]].append(part)
    cases = ElementTree.parse(folder / "junit.xml").iter("testcase")
    ours = {case.get("name"): case.find("failure") is None and case.find("skipped") is None for case in cases}
    agreed = 0
    for ticket in TICKETS:
        for name, assertion, _ in assertions(ticket):
            parts, passed = theirs[ticket.name, str(assertion)], ours[f"test_summary[{ticket.name}: {name}]"]
            held = sum(part["pass"] for part in parts)
            agrees = len(parts) == 5 and (held >= assertion.must_hold * 5) == passed
            agreed += agrees
            if not (agrees and passed):
                why = next((part["reason"][:200] for part in parts if not part["pass"]), "")
                word = "passed" if passed else "failed"
                print(f"  {ticket.name}: {name}: pytest {word}; promptfoo {held} of {len(parts)}. {why}")
    print(f"{recording.name}: promptfoo and pytest agree on {agreed} of {len(ours)} tests.")
    return agreed == len(ours)


if len(sys.argv) < 2 or [name for _, name in socket.if_nameindex() if not name.startswith("lo")]:
    sys.exit(__doc__)
recordings = [Path(name).resolve() for name in sys.argv[2:]] or sorted((EXAMPLE / "recorded").glob("*.json"))
agreements = []
for recording in recordings:
    with tempfile.TemporaryDirectory() as folder:
        agreements.append(compare(str(Path(sys.argv[1]).absolute()), recording, Path(folder)))
sys.exit(not all(agreements))
