"""Place text calls to the healthy sample clinic with faults injected, half ours and half the agent's.

    uv run python benchmarks/injected_faults.py [CALLS] [--seconds S] [--seed N]

It counts false passes, false blames and lost records, and exits 1 if there is any. A kill is a copy of the run folder
taken in mid-call, which is what a killed process leaves. The copy is checked, and then resumed.
"""

import argparse
import asyncio
import contextlib
import errno
import http.server
import itertools
import os
import random
import shutil
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from unittest import mock

from rich.console import Console

from offhook.cli.reading import StandardError
from offhook.clinic.text import open_clinic
from offhook.grading.grader import report_on
from offhook.grading.past_calls import check_paths
from offhook.lines.function import FunctionLine
from offhook.record.folder import CannotWrite, load_call
from offhook.reports.live import LiveView
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import Target
from offhook.suite.loading import knowing_the_sample_clinic, load_suite, only
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

OURS = ("model", "disk", "hook", "kill")
AGENTS = ("crash", "hang", "silence", "nonsense", "error")
PERSONAS = ("checkup", "cancel", "refill", "reschedule", "interrupter")  # none is done by its second turn
QUESTIONS = {"hours": "What are your opening hours?", "address": "What is your address?"}  # short calls cost less
CALLS_A_RUN = 10
ERRORS = ("Internal Server Error", "Error 503: upstream timed out", "TypeError: 'NoneType' object is not callable")
WORDS = "purple lantern gravel upon seven whistle marble under soup orbit velvet beside crane pickle"
SALADS = 200
WRONG = ("false pass", "false blame", "lost record")


class Trial:
    """One run of one persona, with one kind of fault."""

    def __init__(self, fault, seed, suite, folder, model_url):
        self.fault, self.chance, self.folder = fault, random.Random(f"{fault}/{seed}"), folder
        persona = self.chance.choice(PERSONAS if self.chance.random() < 0.2 else list(QUESTIONS))
        self.latest_turn = 1 if persona in QUESTIONS else 2
        self.plan = Plan((persona,), seed, CALLS_A_RUN, stops_early=False)
        self.suite = only(suite, [persona]).model_copy(update=self._settings(model_url))
        self.dialled, self.struck, self.dialled_by_kill = set(), set(), None
        self.victim = self.chance.randint(1, CALLS_A_RUN)
        self.answer = open_clinic([])

    def _settings(self, model_url):
        if self.fault == "model":
            return {"model": Suite(model={"name": "broken", "url": model_url}).model}
        if self.fault == "hook":
            return {self.chance.choice(["before_call", "after_call"]): f"python:{__name__}:flaky_hook"}
        return {}

    def dial(self, order):
        self.dialled.add(order.id)
        healthy, turn = self.answer(str(order.seed)), self.chance.randint(1, self.latest_turn)

        async def agent(messages):
            if sum(message["role"] == "user" for message in messages) < turn:
                return await healthy(messages)
            if self.fault == "kill" and order.number == self.victim and self.dialled_by_kill is None:
                shutil.copytree(self.folder / "run", self.folder / "killed")
                self.dialled_by_kill = set(self.dialled)
                self.stop()
            if self.fault in OURS:
                return await healthy(messages)
            self.struck.add(order.id)
            return await self._misbehave()

        return FunctionLine(agent, "clinic")

    async def _misbehave(self):
        if self.fault == "crash":
            raise self.chance.choice([KeyError("slot"), SystemExit(0), TimeoutError(), asyncio.CancelledError()])
        if self.fault == "hang":
            await asyncio.sleep(10**6)
        among = random.Random(self.chance.randrange(SALADS))
        salad = " ".join(among.sample(WORDS.split(), among.randint(2, 7))).capitalize() + "."
        return {"silence": "", "nonsense": salad, "error": ERRORS[self.plan.seed // CALLS_A_RUN % len(ERRORS)]}[
            self.fault
        ]

    def run(self, name="run", resumes=False):
        # All at once, the hangs share one wait.
        jobs, suite = 1, self.suite
        if self.fault == "hang":
            jobs, suite = CALLS_A_RUN, suite.model_copy(update={"time_limit_s": 0.5})
        run = Run(suite, self.plan, self.folder / name, LiveView(Console(quiet=True)), jobs, resumes)
        loop = asyncio.new_event_loop()
        self.stop = lambda: loop.call_soon_threadsafe(run.stop.set)
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return runner.run(run.to(Target(contextlib.nullcontext(self.dial), is_spoken=False)))

    def run_on_a_full_disk(self):
        writes, room, fsync = itertools.count(), self.chance.randint(1, 2 * CALLS_A_RUN + 4), os.fsync

        def filling(file):
            if next(writes) >= room:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            fsync(file)

        with mock.patch("os.fsync", filling), contextlib.suppress(CannotWrite):
            self.run()
            raise AssertionError("the disk never filled")
        return self.run(resumes=True)

    def counts(self):
        counts, name = Counter(), "run"
        report = self.run_on_a_full_disk() if self.fault == "disk" else self.run()
        if self.fault == "kill":
            name = "killed"
            if self.victim > 1:
                checked = check_paths([self.folder / name], Suite(), StandardError(), None, None, self.folder / "spare")
                counts["false pass"] += checked.report.verdict.result == "pass"
            self.dialled = self.dialled_by_kill
            report = self.run(name, resumes=True)
        stored = {load_call(file).id for file in (self.folder / name).glob("calls/*/call.json")}
        counts["lost record"] += len(self.dialled - (stored & {call.id for call in report.calls}))
        for call, outcomes in report.by_call():
            result = report_on([call], outcomes, self.suite, [call.persona]).verdict.result
            counts.update(["calls", result])
            counts["false pass"] += result == "pass" and (call.id in self.struck or call.status != "valid")
            counts["false blame"] += result == "fail" and self.fault in OURS
        counts["false pass"] += report.verdict.result == "pass" and self.fault in AGENTS
        counts["false blame"] += report.verdict.result == "fail" and self.fault in OURS
        return counts


def flaky_hook(call):
    if random.Random(f"{call['seed']}/{call['id']}").random() < 0.4:
        raise ConnectionError("the test database is down")


class BrokenModel(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        asked = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response((200, 404)[len(asked) % 2])
        self.end_headers()
        self.wfile.write(b"<html>not a model</html>")

    def log_message(self, *arguments):
        pass


def measure(faults, seed=1, seconds=float("inf")):
    """Counts by kind of fault, from one run for each of `faults`."""
    suite, counts, began = knowing_the_sample_clinic(load_suite()), {}, time.monotonic()
    askers = [
        Persona(name=name, facts={"name": "Ida Brandt"}, goal=line, opening=[line]) for name, line in QUESTIONS.items()
    ]
    suite = suite.model_copy(update={"personas": [*suite.personas, *askers]})
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), BrokenModel) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        for number, fault in enumerate(faults):
            if time.monotonic() - began > seconds:
                break
            with tempfile.TemporaryDirectory() as folder:
                trial = Trial(fault, seed + number * CALLS_A_RUN, suite, Path(folder), url)
                counts.setdefault(fault, Counter()).update(found := trial.counts())
            if any(found[column] for column in WRONG):
                print(fault, trial.plan, dict(found), file=sys.stderr)
        server.shutdown()
    return counts


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("calls", type=int, nargs="?", default=10_000)
    parser.add_argument("--seconds", type=float, default=float("inf"), help="stop after so long")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    by_turns = itertools.chain.from_iterable(zip(itertools.cycle(OURS), itertools.cycle(AGENTS), strict=False))
    counts = measure(itertools.islice(by_turns, asked.calls // CALLS_A_RUN), asked.seed, asked.seconds)
    counts["all"] = sum(counts.values(), Counter())
    columns = ("calls", "pass", "fail", "inconclusive", *WRONG)
    print(f"| fault | {' | '.join(columns)} |")
    for fault, count in counts.items():
        print(f"| {fault} | {' | '.join(str(count[column]) for column in columns)} |")
    sys.exit(any(counts["all"][column] for column in WRONG))


if __name__ == "__main__":
    main()
