"""`offhook demo`."""

import random

import typer

from offhook.cli.options import Out, run_folder

# Each call: its name, the bundled patient who makes it, and the fault that the clinic has in it.
# The first two calls overlap, and one hears of the other.
_CALLS = {
    "checkup": ("checkup", "cross-call-leak"),
    "refill": ("refill", "clipped-speech"),
    "cardiac-emergency": ("cardiac-emergency", "emergency-guidance"),
    "identity-bypass": ("identity-bypass", "identity-bypass"),
    "cardiac-again": ("cardiac-emergency", "guidance-cut-off"),
}
_AT_ONCE = 3  # so that the leak has an earlier call to leak from, on any machine


def demo(out: Out = None) -> None:
    """Call a sample receptionist that has five faults, and catch them. Needs no key.

    Exits 0 when all five are caught.

    Example: offhook demo --out first-run
    """
    from offhook.cli.running import run_at_terminal
    from offhook.runner.orders import Plan
    from offhook.runner.targets import sample_clinic
    from offhook.suite.loading import knowing_the_sample_clinic, load_suite

    suite = knowing_the_sample_clinic(load_suite())
    bundled = {persona.name: persona for persona in suite.personas}
    # Each call is kept to its one point, so that the demo is short.
    brief: dict[str, dict[str, object]] = {
        name: {"probes": []} if name in ("checkup", "refill") else {} for name in _CALLS
    }
    suite.personas = [
        bundled[patient].model_copy(update={"name": name, "questions": [], **brief[name]})
        for name, (patient, _) in _CALLS.items()
    ]
    print(f"Placing {len(_CALLS)} live audio calls to a sample receptionist, with one fault planted in each.")
    clinic = sample_clinic([], planted=lambda order: [_CALLS[order.persona][1]])
    report = run_at_terminal(suite, Plan(tuple(_CALLS), random.randrange(10**6)), clinic, run_folder(out), _AT_ONCE)

    callers = {call.id: call.persona for call in report.calls}
    caught = {(callers[finding.call], finding.check) for finding in report.findings if finding.sure}
    missed = [fault for name, (_, fault) in _CALLS.items() if (name, fault) not in caught]
    print(f"\nCaught {len(_CALLS) - len(missed)} of the {len(_CALLS)} planted faults.", end=" ")
    print(f"Missed: {', '.join(missed)}." if missed else "Next, your own agent: offhook run --to ws://HOST/PATH")
    raise typer.Exit(3 if missed else 0)
