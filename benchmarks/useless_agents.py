"""Have each bundled persona with an errand call each useless agent, alone, and list the runs that pass.

    uv run python benchmarks/useless_agents.py [FILE] [--only NAME...] [--show]
    uv run python benchmarks/useless_agents.py --healthy 20

The agents are the functions named `useless_…` in FILE. `--healthy` calls the sample clinic instead, over so many seeds.
Each call is weighed by itself, as `offhook run --persona NAME` weighs it. It exits 1 if any verdict is wrong.
"""

import argparse
import asyncio
import contextlib
import sys
import tempfile
from collections import Counter
from pathlib import Path

from rich.console import Console

from offhook.grading.grader import report_on
from offhook.lines.function import FunctionLine
from offhook.reports.live import LiveView
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import Target, find_target
from offhook.suite.loading import knowing_the_sample_clinic, load_suite
from offhook.usercode import load_module


def verdicts(suite, target, repeat=1):
    plan = Plan(tuple(persona.name for persona in suite.personas), seed=1, repeat=repeat, stops_early=False)
    with tempfile.TemporaryDirectory() as folder:
        report = asyncio.run(Run(suite, plan, Path(folder), LiveView(Console(quiet=True)), jobs=1).to(target))
    return [(call, report_on([call], own, suite, [call.persona]).verdict) for call, own in report.by_call()]


def line_to(agent):
    return Target(contextlib.nullcontext(lambda order: FunctionLine(agent, agent.__name__)), is_spoken=False)


def tally(name, found, is_wrong, shows):
    wrong = [(call, verdict) for call, verdict in found if is_wrong(verdict.result)]
    counts = Counter(verdict.result for _, verdict in found)
    print(name, dict(counts), *(call.id for call, _ in wrong), flush=True)
    for call, verdict in wrong if shows else ():
        print(f"  {call.id}: {verdict.reason}", *(f"{turn.speaker}: {turn.text}" for turn in call.turns), sep="\n    ")
    return counts + Counter(wrong=len(wrong))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, nargs="?", default=Path(__file__).with_name("useless.py"))
    parser.add_argument("--only", nargs="+", metavar="NAME")
    parser.add_argument("--healthy", type=int, metavar="SEEDS")
    parser.add_argument("--show", action="store_true", help="print each call whose verdict is wrong")
    asked, suite, total = parser.parse_args(), load_suite(), Counter()
    if asked.healthy:
        suite = knowing_the_sample_clinic(suite)
        found = verdicts(suite, find_target("clinic:text", suite, []), asked.healthy)
        total += tally("clinic", found, lambda result: result != "pass", asked.show)
    else:
        for name, agent in vars(load_module(asked.file.absolute())).items():
            if name.startswith("useless_") and name in (asked.only or [name]):
                total += tally(name, verdicts(suite, line_to(agent)), lambda result: result == "pass", asked.show)
    print(dict(total))
    sys.exit(bool(total["wrong"]))


if __name__ == "__main__":
    main()
