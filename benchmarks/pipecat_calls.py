"""Hold a spoken conversation with a real Pipecat bot in each dialect, once for each way in which it can hang up.

Example: uv run --group pipecat python benchmarks/pipecat_calls.py --jobs 3
"""

import argparse
import asyncio
import contextlib
import sys
import tempfile
from pathlib import Path
from unittest.mock import Mock

from offhook.lines.carrier import socket_lines
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import Target
from offhook.suite.line import LineSettings
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.cli import report_in
from support.pipecat_peer import CALLER, pipecat_bot
from support.socket_agents import DIALECTS

EXPECTED = {"waits": "passed", "hasty": "failed"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--jobs", type=int, default=1, help="calls at once")
    parser.add_argument("--out", type=Path, help="the run folder (default: a temporary one)")
    options = parser.parse_args()
    folder = options.out or Path(tempfile.mkdtemp())
    names = tuple(f"{dialect}-{ending}" for dialect in DIALECTS for ending in EXPECTED)
    suite = Suite(personas=[Persona(name=name, **CALLER) for name in names], time_limit_s=45)

    with pipecat_bot() as bot:

        def dial(order):
            dialect, ending = order.persona.split("-")
            route = "protobuf" if dialect == "pipecat" else "carrier"
            return socket_lines(f"ws://{bot}/{route}/{ending}", LineSettings(dialect=dialect))()

        run = Run(suite, Plan(names, 1, 1, False), folder, Mock(), options.jobs)
        asyncio.run(run.to(Target(contextlib.nullcontext(dial))))

    right = 0
    for call in report_in(folder)["calls"]:
        failed = [check for check, outcome in call["outcomes"].items() if outcome == "failed"]
        print(f"{call['id']:18} {call['reason'] or call['status']}; failed: {', '.join(failed) or 'nothing'}")
        expected = EXPECTED[call["persona"].split("-")[1]]
        right += call["status"] == "valid" and call["outcomes"]["clipped-speech"] == expected
    print(f"{right} of {len(names)} calls were valid with clipped-speech right. The records are in {folder}")
    return int(right < len(names))


if __name__ == "__main__":
    sys.exit(main())
