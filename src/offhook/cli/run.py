"""`offhook run`."""

import random
from pathlib import Path
from typing import Annotated

import typer

from offhook.cli.options import Faults, Out, run_folder
from offhook.cli.second_reader import Asked, Gates, reader_mode


def run(
    to: Annotated[
        str,
        typer.Option(
            metavar="TARGET",
            help="The agent: ws://…, tel:+…, sip:…, a webhook, http://…/v1, python:module:name, clinic or clinic:text.",
        ),
    ],
    suite: Annotated[
        Path | None, typer.Argument(help="A suite file, a folder or one persona. [default: the bundled patients]")
    ] = None,
    persona: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this persona. May be repeated.")
    ] = None,
    repeat: Annotated[int, typer.Option(min=1, metavar="N", help="The most calls for each persona.")] = 1,
    no_early_stop: Annotated[
        bool, typer.Option("--no-early-stop", help="Place every call, even once a verdict is settled.")
    ] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Calls at once. [default: 1; 3 to the sample clinic]")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the caller's choices. [default: random]")] = None,
    out: Out = None,
    fault: Faults = None,
    second_reader: Asked = False,
    fail_on_second_reader: Gates = False,
) -> None:
    """Call an agent and report its faults.

    Exits 0 if it passed, 1 if it failed, 2 on wrong usage and 3 if too few calls were valid.

    Example: offhook run --to ws://localhost:8765/media --persona cardiac-emergency
    """
    from offhook.cli.running import run_at_terminal
    from offhook.clinic.faults import read_faults
    from offhook.envfile import load_env_file
    from offhook.gate.verdict import EXIT_STATUS
    from offhook.runner.orders import Plan
    from offhook.runner.phone import refuse_forbidden_number
    from offhook.runner.targets import find_target
    from offhook.suite.loading import knowing_the_sample_clinic, load_suite, only

    chosen = only(load_suite(suite), persona or [])
    if to in ("clinic", "clinic:text"):
        chosen = knowing_the_sample_clinic(chosen)
    read_faults(fault or [])
    refuse_forbidden_number(to, chosen)
    load_env_file()
    target = find_target(to, chosen, fault or [])
    plan = Plan(
        tuple(p.name for p in chosen.personas),
        random.randrange(10**6) if seed is None else seed,
        repeat,
        not no_early_stop,
        second_reader=reader_mode(second_reader, fail_on_second_reader),
    )
    report = run_at_terminal(chosen, plan, target, run_folder(out), jobs)
    raise typer.Exit(EXIT_STATUS[report.verdict.result])
