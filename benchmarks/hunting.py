"""Measure `offhook hunt` against scripted agents, each of which plants the bug that BUG names.

    uv run python benchmarks/hunting.py bugs restaurant --seeds 10
    uv run python benchmarks/hunting.py bugs bank hotel shop --seeds 3 --ways hunt random casts
    uv run python benchmarks/hunting.py bugs restaurant --bug size-after-phone --one-in 3 --seeds 10
    uv run python benchmarks/hunting.py healthy restaurant bank hotel shop --calls 750

A bug counts as found when a reported fault's call, placed again with the same seed, does not fail that check on the
healthy agent. `random` draws from the same moves, with no regard to earlier calls. `casts` gives every persona
`cast: all`. `healthy` prints each fault for someone to read and judge, and the calls made in a second.
"""

import argparse
import asyncio
import contextlib
import dataclasses
import importlib
import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rich.console import Console

from offhook.gate.policy import counts_against
from offhook.hunt.hunt import Hunt, plan_for
from offhook.hunt.moves import Attempt
from offhook.hunt.progress import Progress
from offhook.hunt.steering import Steering
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import find_target
from offhook.suite.casts import cast_of
from offhook.suite.loading import load_suite
from offhook.suite.persona import Persona

HERE = Path(__file__).parent.absolute()
QUIET = Console(quiet=True)


class AtRandom(Steering):
    def next(self):
        chance = self._chance
        repertoire = chance.choice(list(self._repertoires.values()))
        moves = []
        for _ in range(chance.randint(1, 4)):
            move = chance.choice(repertoire.by_kind[chance.choice(list(repertoire.by_kind))])
            if repertoire.needs_a_moment(move):
                move = dataclasses.replace(move, when=chance.choice(repertoire.moments))
            if not any(map(move.clashes_with, moves)):
                moves.append(move)
        return Attempt(repertoire.persona.name, tuple(moves))

    def learn(self, trial):
        pass


class Agent:
    def __init__(self, name):
        folder = next(HERE.glob(f"*/{name}.py")).parent
        sys.path.insert(0, str(folder))
        self.name, self._suite, self._module = name, folder / f"{name}.yaml", importlib.import_module(name)
        self.bugs = sorted(self._module.BUGS)

    def suite(self):
        return load_suite(self._suite)

    def target(self, suite):
        return find_target(f"python:{self.name}:reply", suite, [])

    def plant(self, bug):
        os.environ.pop("BUG", None)
        os.environ.update({"BUG": bug} if bug else {})
        importlib.reload(self._module)

    def run(self, suite, seed):
        plan = Plan(tuple(persona.name for persona in suite.personas), seed)
        with tempfile.TemporaryDirectory() as folder:
            return asyncio.run(Run(suite, plan, Path(folder), Progress(QUIET)).to(self.target(suite)))

    def is_the_bug(self, bug, call, check, trade):
        """Whether the healthy agent gets through the same call."""
        suite = self.suite()
        suite.personas, suite.trade = [Persona.model_validate(call.settings["persona"])], trade
        suite.expect = [one for one in suite.expect if getattr(one, "facts", set()) <= call.facts.keys()]
        suite.personas[0].waive = [one for one in call.waived if one in {"goal-not-met", *_ids(suite)}]
        self.plant(None)
        with ThreadPoolExecutor(1) as thread:  # the hunt's own loop is running
            findings = thread.submit(self.run, suite, call.seed).result().findings
        self.plant(bug)
        return not any(finding.check == check and counts_against(finding) for finding in findings)


def _ids(suite):
    return {one.check for one in suite.expected_of(suite.personas[0])}


def hunt_for(agent, bug, seed, options, steer):
    """The fault, if it is found."""
    found, dice = [], random.Random(seed)

    class UntilFound(Hunt):
        async def place(self, attempts):
            if options.one_in > 1:
                agent.plant(bug if dice.randrange(options.one_in) == 0 else None)
            return await super().place(attempts)

        def found(self, fault):
            if not found and agent.is_the_bug(bug, fault.shortest.call, fault.finding.check, self.suite.trade):
                found.append(fault)
                self.stop.set()

        async def finish(self, books, ledger):
            return None

    suite = agent.suite()
    with tempfile.TemporaryDirectory() as folder:
        hunt = UntilFound(suite, plan_for(suite, seed, options.calls), Path(folder), Progress(QUIET), steer=steer)
        asyncio.run(hunt.to(agent.target(suite)))
    return next(iter(found), None)


def casts_for(agent, bug, seed):
    suite = agent.suite()
    suite.personas = [
        one for persona in suite.personas for one in cast_of(persona.model_copy(update={"cast": ["all"]}))
    ]
    report = agent.run(suite, seed)
    for number, (call, outcomes) in enumerate(report.by_call(), 1):
        failed = [outcome.check for outcome in outcomes if any(map(counts_against, outcome.findings))]
        if any(agent.is_the_bug(bug, call, check, report.trades[call.id]) for check in failed):
            return number
    return None


def bugs(options):
    needed = {way: [] for way in options.ways}
    for agent in map(Agent, options.agents):
        for bug in (bug for bug in agent.bugs if bug in (options.bug or agent.bugs)):
            for way in options.ways:
                agent.plant(bug)
                seeds, note = range(options.seed, options.seed + options.seeds), ""
                if way == "casts":
                    calls = [casts_for(agent, bug, seed) for seed in seeds]
                else:
                    steer = Steering if way == "hunt" else AtRandom
                    faults = [hunt_for(agent, bug, seed, options, steer) for seed in seeds]
                    calls = [fault and fault.found_at for fault in faults]
                    shown = [f"{f.finding.check}/{len(f.shortest.attempt.moves)}" for f in faults if f]
                    note = f" check/moves: {dict(Counter(shown))}"
                    note += f" recurred: {[f'{f.seen}/{f.tries}' for f in faults if f]}" * (options.one_in > 1)
                needed[way].append(calls)
                print(f"{agent.name} {bug} {way}: {calls}{note}", flush=True)
    for way, rows in needed.items():
        by_seed = [sum(map(bool, column)) for column in zip(*rows, strict=True)]
        each = [calls or options.calls for row in rows for calls in row]
        spent = f" Calls, with a miss as {options.calls}: mean {statistics.mean(each):.0f}." * (way != "casts")
        print(f"{way}: found {by_seed} of {len(rows)}, by seed.{spent}")


def healthy(options):
    for agent in map(Agent, options.agents):
        agent.plant(None)
        agent.run(suite := agent.suite(), 0)  # so that the reader is loaded
        with contextlib.nullcontext(options.out) if options.out else tempfile.TemporaryDirectory() as out:
            folder = Path(out, agent.name)
            hunt = Hunt(suite, plan_for(suite, options.seed, options.calls), folder, Progress(QUIET))
            began, used = time.monotonic(), time.process_time()
            report = asyncio.run(hunt.to(agent.target(suite)))
            by_clock, by_processor = time.monotonic() - began, time.process_time() - used
            hunt.summary.print(Console(soft_wrap=True), report, folder)
        sure = {(finding.call, finding.check) for finding in report.findings if counts_against(finding)}
        print(f"{agent.name}: calls with a sure finding: {dict(Counter(check for _, check in sure))}")
        calls = len(report.calls)
        print(f"{calls / by_clock:.1f} calls a second, and {calls / by_processor:.1f} a second of processor time\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["bugs", "healthy"])
    parser.add_argument("agents", nargs="+")
    parser.add_argument("--ways", nargs="+", choices=["hunt", "random", "casts"], default=["hunt"])
    parser.add_argument("--bug", nargs="+")
    parser.add_argument("--one-in", type=int, default=1, help="plant the bug in one call of so many")
    parser.add_argument("--calls", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--out", help="keep the healthy hunts here")
    options = parser.parse_args()
    {"bugs": bugs, "healthy": healthy}[options.measure](options)
