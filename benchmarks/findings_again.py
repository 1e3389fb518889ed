"""Make a persona of each of the demo's findings with `offhook init --from`, and count those that show the fault again.

    uv run offhook demo --out first-run
    uv run benchmarks/findings_again.py first-run     six audio calls; takes about three minutes

Each persona calls the sample clinic with the one fault that its call had in the demo. Name check ids after the
folder to run only those.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console

from offhook.cli.demo import _CALLS
from offhook.reports.live import LiveView
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import sample_clinic
from offhook.suite.loading import knowing_the_sample_clinic, load_suite


def personas_from(call, folder):
    """Any who must call first, and then the one who expects the fault gone."""
    command = [sys.executable, "-m", "offhook", "init", "--from", call, "--out", folder]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    (file,) = folder.iterdir()
    return load_suite(file).personas


def main(demo, *chosen):
    folder = Path(tempfile.mkdtemp(prefix="offhook-again-"))
    found = {(f["call"], f["check"]) for f in json.loads(Path(demo, "report.json").read_bytes())["findings"]}
    earlier, alone, later, faults = [], [], [], {}
    for name, (_, fault) in _CALLS.items():
        if chosen and fault not in chosen:
            continue
        if (f"{name}-1", fault) not in found:
            print(f"{fault:24} was not found in {name}-1")
            continue
        *before, persona = personas_from(Path(demo, "calls", f"{name}-1"), folder / name)
        earlier += before
        (later if before else alone).append(persona)
        faults[persona.name] = fault

    suite = knowing_the_sample_clinic(load_suite())
    suite.personas = [*earlier, *alone, *later]
    clinic = sample_clinic([], planted=lambda order: [faults[order.persona]] if order.persona in faults else [])
    plan = Plan(tuple(persona.name for persona in suite.personas), seed=1)
    report = asyncio.run(Run(suite, plan, folder / "run", LiveView(Console(quiet=True))).to(clinic))

    callers = {call.id: call.persona for call in report.calls}
    again = {(callers[finding.call], finding.check) for finding in report.findings if finding.sure} & faults.items()
    for pair in faults.items():
        print(f"{pair[1]:24} {'shown again' if pair in again else 'NOT shown'} by {pair[0]}")
    print(json.dumps({"shown_again": len(again), "findings": len(faults), "calls_in": str(folder)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
