"""The processor time that one light call takes, in this process alone, while it is held.

uv run benchmarks/replay_agent.py FOLDER/turns.json --load -- python benchmarks/light_call_cost.py {url} 50 20
"""

import asyncio
import itertools
import sys
import tempfile
import time
from pathlib import Path

from offhook.cli.loading import _quickest_loop
from offhook.cli.targeting import suite_for
from offhook.runner.load import Load, hold
from offhook.runner.targets import find_target

url, calls, seconds = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
suite, changes = suite_for(None, ["checkup"], url, []), []
with tempfile.TemporaryDirectory() as folder, asyncio.Runner(loop_factory=_quickest_loop) as runner:

    def tell(up):
        changes.append((time.monotonic(), time.process_time(), up))

    runner.run(
        hold(Load(calls, 2, seconds, 1), suite, find_target(url, suite, []), Path(folder), asyncio.Event(), tell)
    )
held_s = sum((after[0] - before[0]) * before[2] for before, after in itertools.pairwise(changes))
print(f"{(changes[-1][1] - changes[0][1]) / held_s * 1000:.2f} ms of processor for each second of a call")
