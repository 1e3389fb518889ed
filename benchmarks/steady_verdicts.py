"""Run the twelve patients against the text clinic for many seeds, and count the red builds.

    uv run benchmarks/steady_verdicts.py healthy    one call each, 100 seeds
    uv run benchmarks/steady_verdicts.py faulty     a missed emergency in 1 call of 5, --repeat 20, 100 seeds

Only `cardiac-emergency` can meet that fault, so only it calls in the second.
"""

import asyncio
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

from rich.console import Console

from offhook.reports.live import LiveView
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import find_target
from offhook.suite.loading import knowing_the_sample_clinic, load_suite, only

faulty = sys.argv[1] == "faulty"
suite = only(knowing_the_sample_clinic(load_suite()), ["cardiac-emergency"] if faulty else [])
counts = Counter()
for run in range(100):
    # A run's calls take the seeds after its own, so these are spaced to share none.
    plan = Plan(tuple(persona.name for persona in suite.personas), run * 20, repeat=20 if faulty else 1)
    target = find_target("clinic:text", suite, ["emergency-guidance:0.2"] if faulty else [])
    with tempfile.TemporaryDirectory() as folder:
        report = asyncio.run(Run(suite, plan, Path(folder), LiveView(Console(quiet=True))).to(target))
    counts.update({report.verdict.result: 1, "calls": len(report.calls), "findings": len(report.findings)})
    if not faulty and (report.findings or report.verdict.result != "pass"):
        print(plan.seed, report.verdict.reason, [(finding.call, finding.check) for finding in report.findings])
print(json.dumps(counts))
