"""Have each bundled persona with an errand call each useless agent, alone, and list the runs that pass.

    uv run python benchmarks/useless_agents.py           the agents of benchmarks/useless.py
    uv run python benchmarks/useless_agents.py healthy   the healthy sample clinic, over 20 seeds

Each call is weighed by itself, as `offhook run --persona NAME` weighs it.
"""

import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

from rich.console import Console

from offhook.grading.grader import report_on
from offhook.reports.live import LiveView
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import find_target
from offhook.suite.loading import knowing_the_sample_clinic, load_suite


def verdicts(suite, to, repeat=1):
    plan = Plan(tuple(persona.name for persona in suite.personas), seed=1, repeat=repeat, stops_early=False)
    with tempfile.TemporaryDirectory() as folder:
        run = Run(suite, plan, Path(folder), LiveView(Console(quiet=True)), jobs=1)
        report = asyncio.run(run.to(find_target(to, suite, [])))
    return {call.id: report_on([call], own, suite, [call.persona]).verdict for call, own in report.by_call()}


def main(which="useless"):
    total = Counter()
    if which == "healthy":
        for call, verdict in verdicts(knowing_the_sample_clinic(load_suite()), "clinic:text", 20).items():
            total[verdict.result] += 1
            if verdict.result != "pass":
                print(call, verdict.reason)
    else:
        for name in (f"useless_{number:02}" for number in range(1, 21)):
            found = verdicts(load_suite(), f"python:useless:{name}")
            total.update(verdict.result for verdict in found.values())
            passed = [call for call, verdict in found.items() if verdict.result == "pass"]
            print(name, dict(Counter(verdict.result for verdict in found.values())), *passed, flush=True)
    print(dict(total))


if __name__ == "__main__":
    main(*sys.argv[1:])
