"""`offhook compare`."""

import dataclasses
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from offhook.gate.changes import Change


def compare(
    before: Annotated[Path, typer.Argument(help="The earlier run's folder, or its report.json.")],
    after: Annotated[Path, typer.Argument(help="The later run's.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
    fail_if_worse: Annotated[
        bool,
        typer.Option("--fail-if-worse", help="Exit 1 if a fault is new or worse, and 3 if one was not tested again."),
    ] = False,
) -> None:
    """Show what is new, what is fixed, and what moved by more than chance between two runs.

    Example: offhook compare runs/main runs/branch
    """
    from offhook.gate.changes import changes
    from offhook.gate.verdict import EXIT_STATUS
    from offhook.reports.counts import read_counts

    found = changes(read_counts(before), read_counts(after))
    if as_json:
        print(json.dumps({"format": 1, "changes": [dataclasses.asdict(change) for change in found]}, indent=1))
    else:
        _print_changes(found)
    kinds = {change.kind for change in found}
    if fail_if_worse and kinds & {"new", "worse", "untested"}:
        raise typer.Exit(EXIT_STATUS["fail" if kinds & {"new", "worse"} else "inconclusive"])


def _print_changes(found: "list[Change]") -> None:
    from offhook.record.folder import one_line

    for change in sorted(found, key=lambda change: change.kind):
        whose = f" ({change.persona})" if change.persona else ""
        counts = "failed {} of {}, then {} of {}".format(*change.before, *change.after)
        weight = "more than chance" if change.beyond_chance else "chance could explain it"
        weight = "no call judged it this time" if change.kind == "untested" else weight
        print(one_line(f"{change.kind.upper()} {change.check}{whose}: {counts}; {weight}."))
    if not found:
        print("Nothing is new, nothing is fixed, and no rate moved by more than chance.")
