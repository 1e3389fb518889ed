"""What calls at once cost: reply gap, lateness, processor, memory, and where a turn's time goes. Linux and macOS.

    uv run benchmarks/calls_at_once.py FOLDER/turns.json --jobs 12 --calls 24

The agent is benchmarks/replay_agent.py, on the same machine. docs/benchmarks.md credits its recordings.
"""

import argparse
import asyncio
import json
import resource
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from replay_agent import load_turns, measure

from offhook.record.events import Replied
from offhook.record.folder import load_call


def stages(calls):
    """Seconds from the agent's last sound to each point in the making of our reply."""
    times = {"understood": [], "first_audio_ready": [], "speaking": []}
    for call in calls:
        for reply in call.happened(Replied):
            before = [turn for turn in call.turns if turn.start < reply.at]
            if before and before[-1].speaker == "agent" and reply.ready_at is not None:
                points = reply.understood_at, reply.ready_at, reply.at
                for found, point in zip(times.values(), points, strict=True):
                    found.append(point - before[-1].end)
    return {f"{name}_p50_p95": np.percentile(found, [50, 95]).round(2).tolist() for name, found in times.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("turns", type=Path)
    parser.add_argument("--jobs", help="left out, offhook chooses")
    parser.add_argument("--calls", default="24")
    parser.add_argument("--out", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        out = args.out or Path(scratch)
        command = [sys.executable, "-m", "offhook", "run", "--to", "{url}", "--persona", "checkup", "--out", str(out)]
        command += ["--repeat", args.calls, "--no-early-stop", *(["--jobs", args.jobs] if args.jobs else [])]
        tally = asyncio.run(measure(load_turns(args.turns), command, load=True))
        calls = [load_call(file) for file in out.glob("calls/*/call.json")]
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    costs = {
        "statuses": Counter(call.status for call in calls),
        "cores_a_call": round((used.ru_utime + used.ru_stime) / sum(call.duration or 0 for call in calls), 3),
        "peak_mb": round(used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)),
    }
    print(json.dumps(tally.summary() | costs | stages(calls)))


if __name__ == "__main__":
    main()
