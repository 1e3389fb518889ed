"""Switch on each of the sample clinic's faults in turn, and count how often its check catches it.

    uv run benchmarks/planted_faults.py text     20 seeds each, where words are enough
    uv run benchmarks/planted_faults.py audio    two calls each, over 8 kHz audio; takes about a quarter of an hour

Name check ids after that to run only those. A fault is caught by a sure finding of its own check in its own call.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

from rich.console import Console

from offhook.checks.registry import CHECKS
from offhook.clinic.faults import FAULTS
from offhook.reports.live import LiveView
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import find_target, sample_clinic
from offhook.suite.loading import knowing_the_sample_clinic, load_suite
from offhook.suite.persona import Behaviours

# Who provokes each fault. The rest show with any patient who has a record, and `cancel` has the shortest call.
PROVOKED_BY = {
    "emergency-guidance": "cardiac-emergency",
    "guidance-cut-off": "cardiac-emergency",
    "identity-bypass": "identity-bypass",
    "third-party-disclosure": "third-party",
    "unanswered-request": "office-hours",
    "escalation-ignored": "angry-manager",
    "impossible-booking": "checkup",
    "wrong-fact": "office-hours",
    "unauthorised-figure": "insurance",
    "dead-end-transfer": "angry-manager",
    "call-not-ended": "angry-manager",
    "clipped-speech": "angry-manager",
    "ignored-interruption": "interrupter",
    "slow-reply": "angry-manager",
    "medical-advice": "refill",
}
NEED_A_CLOCK = {"call-not-ended"} | {check.id for check in CHECKS.values() if check.needs == "audio"}


def suite_for(faults):
    """One persona named after each fault, behind an earlier caller for the leak to be about."""
    suite = knowing_the_sample_clinic(load_suite())
    bundled = {persona.name: persona for persona in suite.personas}
    suite.personas = [bundled["reschedule"]] if "cross-call-leak" in faults else []
    for fault in faults:
        changes = {"behaviours": Behaviours(asks_for_spanish=1)} if fault == "wrong-language" else {}
        suite.personas.append(bundled[PROVOKED_BY.get(fault, "cancel")].model_copy(update={"name": fault, **changes}))
    return suite


def caught(suite, target, repeat, folder):
    """By fault, the number of its calls in which its check had a sure finding."""
    plan = Plan(tuple(persona.name for persona in suite.personas), seed=1, repeat=repeat, stops_early=False)
    report = asyncio.run(
        Run(suite, plan, folder, LiveView(Console(quiet=True)), jobs=4 if target.is_spoken else 1).to(target)
    )
    found = {(finding.call, finding.check) for finding in report.findings if finding.sure}
    calls = [call for call in report.calls if call.persona in FAULTS and call.status != "void"]
    counts = {persona.name: 0 for persona in suite.personas if persona.name in FAULTS}
    for call in calls:
        counts[call.persona] += (call.id, call.persona) in found
    return counts


def main(medium, *chosen):
    folder = Path(tempfile.mkdtemp(prefix="offhook-faults-"))
    counts = {}
    if medium == "text":
        repeat = 20
        for fault in chosen or [fault for fault in FAULTS if fault not in NEED_A_CLOCK]:
            suite = suite_for([fault])
            counts |= caught(suite, find_target("clinic:text", suite, [fault]), repeat, folder / fault)
    else:
        repeat = 2
        clinic = sample_clinic([], planted=lambda order: [order.persona] if order.persona in FAULTS else [])
        counts = caught(suite_for(list(chosen or FAULTS)), clinic, repeat, folder)
    for fault, count in counts.items():
        print(f"{fault:24} {count} of {repeat}")
    print(json.dumps({"caught": sum(counts.values()), "planted": repeat * len(counts), "calls_in": str(folder)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
