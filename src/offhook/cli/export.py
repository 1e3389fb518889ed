"""`offhook export`."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

_MARK = "# Written by `offhook export promptfoo`."


class Tool(StrEnum):
    promptfoo = "promptfoo"


def export(
    tool: Annotated[Tool, typer.Argument(help="The tool to export to.")],
    suite: Annotated[
        str, typer.Argument(help="A suite of personas, or python:module:name for a function that returns cases.")
    ],
    to: Annotated[str | None, typer.Option(metavar="TARGET", help="The agent that the personas call.")] = None,
    repeat: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Samples of each test. [default: the cases' own; 1 call]")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = Path(),
) -> None:
    """Write a suite as promptfooconfig.yaml, and name whatever promptfoo cannot express.

    Example: offhook export promptfoo suite.yaml --to http://localhost:8000/v1 --repeat 5
    """
    import yaml

    from offhook.api.promptfoo import PROVIDER, PROVIDER_FILE, export_calls, export_cases
    from offhook.api.samples import load_cases
    from offhook.errors import UsageError
    from offhook.grading.suite_checks import validate
    from offhook.record.folder import one_line, write_atomically
    from offhook.suite.loading import load_suite

    if suite.startswith("python:") == bool(to):
        raise UsageError("Personas need --to, the agent to call. Cases name their own function, and take no --to.")
    try:
        root = Path(os.path.relpath(Path.cwd(), out.resolve())).as_posix()
    except ValueError:  # another drive, on Windows
        root = Path.cwd().as_posix()
    if to:
        personas = load_suite(Path(suite))
        validate(personas)
        exported = export_calls(personas, Path(suite), to, root, repeat)
    else:
        exported = export_cases(load_cases(suite), suite, root, repeat)
    left_out = [f"Not expressed: {one_line(item)}" for item in exported.left_out]
    for line in left_out:
        print(line)
    if not exported.config["tests"]:
        raise UsageError(f"{suite} has no assertion that promptfoo can express.")
    config = out / "promptfooconfig.yaml"
    if config.exists() and not (config.is_file() and config.read_bytes().startswith(_MARK.encode())):
        raise UsageError(f"{config} exists, and offhook did not write it. Choose another folder with --out.")
    body = yaml.safe_dump(exported.config, sort_keys=False, allow_unicode=True, width=120)
    write_atomically(out / PROVIDER_FILE, PROVIDER)
    write_atomically(config, "\n".join([_MARK, *(f"# {line}" for line in left_out), body]))
    print(f"Wrote {config}. Where `python` has offhook installed, run: promptfoo eval --config {config}")
