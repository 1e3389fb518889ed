"""`offhook run`."""

import dataclasses
import random
from pathlib import Path
from typing import Annotated, Any

import typer

from offhook.cli.options import Faults, Out, Temporal, Trade, run_folder
from offhook.cli.second_reader import Asked, Gates, reader_mode
from offhook.errors import UsageError

_OPTIONS = {
    "personas": "--persona",
    "seed": "--seed",
    "repeat": "--repeat",
    "stops_early": "choice of --no-early-stop",
    "second_reader": "choice of --second-reader",
}


def run(
    to: Annotated[
        str,
        typer.Option(
            metavar="TARGET",
            help="The agent: ws://…, tel:+…, sip:…, a webhook, http://…/api/offer, livekit:module:name, relay+ws://…, "
            "http://…/v1, python:module:name, clinic or clinic:text.",
        ),
    ],
    suite: Annotated[
        Path | None, typer.Argument(help="A suite file, a folder or one persona. [default: the bundled patients]")
    ] = None,
    persona: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this persona. May be repeated.")
    ] = None,
    trade: Trade = None,
    repeat: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The most calls for each persona. [default: 1]")
    ] = None,
    no_early_stop: Annotated[
        bool, typer.Option("--no-early-stop", help="Place every call, even once a verdict is settled.")
    ] = False,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Calls at once. [default: on a socket, what fits; else 1]"),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the caller's choices. [default: random]")] = None,
    out: Out = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the run in --out, placing only the calls that it lacks.")
    ] = False,
    temporal: Temporal = None,
    fault: Faults = None,
    second_reader: Asked = False,
    fail_on_second_reader: Gates = False,
) -> None:
    """Call an agent and report its faults.

    Exits 0 if it passed, 1 if it failed, 2 on wrong usage and 3 if too few calls were valid.

    Example: offhook run --to ws://localhost:8765/media --persona cardiac-emergency
    """
    from offhook.cli.running import run_at_terminal, target_for
    from offhook.cli.targeting import suite_for
    from offhook.gate.verdict import EXIT_STATUS
    from offhook.record.folder import HUNT_NAME
    from offhook.runner.orders import Plan
    from offhook.runner.stored_plan import digest_of_target, load_plan

    if resume and not out:
        raise UsageError("--resume needs the run's folder, as --out DIR.")
    if resume and out and (out / HUNT_NAME).exists():
        raise UsageError(f"{out} holds a hunt. Go on with it by `offhook hunt --resume`.")
    earlier = load_plan(out).plan if resume and out else None
    chosen = suite_for(suite, persona or list(earlier.personas if earlier else ()), to, fault or [], trade)
    target = target_for(to, chosen, fault or [], temporal)
    reader = reader_mode(second_reader, fail_on_second_reader)
    asked: dict[str, Any] = {
        "personas": tuple(p.name for p in chosen.personas),
        "seed": seed,
        "repeat": repeat,
        "stops_early": False if no_early_stop else None,
        "second_reader": None if reader == "off" else reader,
    }
    asked = {key: value for key, value in asked.items() if value is not None}
    if earlier and (other := [_OPTIONS[key] for key, value in asked.items() if value != getattr(earlier, key)]):
        raise UsageError(f"The run in {out} had another {' and '.join(other)}. Leave that out to resume it as it was.")
    plan = earlier or Plan((), random.randrange(10**6))
    plan = dataclasses.replace(plan, **asked, target=digest_of_target(to, fault or []))
    report = run_at_terminal(chosen, plan, target, run_folder(out), jobs, resume)
    raise typer.Exit(EXIT_STATUS[report.verdict.result])
