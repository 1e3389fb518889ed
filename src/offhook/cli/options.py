"""Options that several commands share."""

import datetime
import itertools
from pathlib import Path
from typing import Annotated

import typer

Out = Annotated[Path | None, typer.Option(metavar="DIR", help="The run folder. [default: a new one in offhook-runs/]")]
Faults = Annotated[
    list[str] | None,
    typer.Option("--fault", metavar="CHECK_ID[:RATE]", help="Make the sample clinic misbehave, always or at a rate."),
]
Trade = Annotated[
    str | None,
    typer.Option(
        "--trade", metavar="TRADE", help="clinic, freight, general, or a folder. [default: the suite's, or recognised]"
    ),
]
Temporal = Annotated[
    str | None, typer.Option(metavar="HOST:PORT", help="Have `offhook worker`s place the calls, through this server.")
]


def run_folder(out: Path | None) -> Path:
    if out:
        return out
    stamp = datetime.datetime.now().strftime("%Y-%m-%d-%H%M%S")
    names = (Path("offhook-runs", stamp + (f"-{number}" if number > 1 else "")) for number in itertools.count(1))
    return next(name for name in names if not name.exists())
