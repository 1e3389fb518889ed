"""`offhook load`."""

import functools
import random
from pathlib import Path
from typing import Annotated

import typer

from offhook.cli.options import Faults, Out, Temporal, run_folder


def load(
    to: Annotated[str, typer.Option(metavar="TARGET", help="The agent: ws://…, sip:…, a webhook, or clinic.")],
    calls: Annotated[int, typer.Option(min=1, max=10_000, metavar="N", help="Calls at once, at the top of the ramp.")],
    suite: Annotated[
        Path | None, typer.Argument(help="A suite file, a folder or one persona. [default: the bundled patients]")
    ] = None,
    seconds: Annotated[int, typer.Option(min=1, metavar="S", help="How long to hold that number.")] = 60,
    ramp: Annotated[
        int | None, typer.Option(min=0, metavar="S", help="How long to take to reach it. [default: half of --seconds]")
    ] = None,
    persona: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this persona. May be repeated.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the callers' words. [default: random]")] = None,
    read: Annotated[int, typer.Option(min=1, metavar="N", help="How many of the recordings to read and check.")] = 24,
    out: Out = None,
    temporal: Temporal = None,
    fault: Faults = None,
) -> None:
    """Hold many calls at once, and find where an agent starts to suffer.

    Some recordings are checked afterwards, above all for leaks between calls. The exit status is that of `run`.

    Example: offhook load --to ws://localhost:8765/media --calls 50 --seconds 120
    """
    from offhook.cli.loading import Elsewhere, load_at_terminal
    from offhook.cli.targeting import suite_for
    from offhook.gate.verdict import EXIT_STATUS
    from offhook.runner.load import Load
    from offhook.runner.targets import Target, find_target

    chosen = suite_for(suite, persona or [], to, fault or [])
    target: Target | Elsewhere
    if temporal:
        from offhook.runner.temporal.job import job_for
        from offhook.runner.temporal.load import hold_on_workers

        target = functools.partial(hold_on_workers, address=temporal, job=job_for(to, fault or [], chosen))
    else:
        target = find_target(to, chosen, fault or [])
    asked = Load(
        calls, seconds / 2 if ramp is None else ramp, seconds, random.randrange(10**6) if seed is None else seed
    )
    report = load_at_terminal(asked, chosen, target, run_folder(out), read)
    raise typer.Exit(EXIT_STATUS[report.verdict.result])
