"""The second reader's options, which `run` and `check` share."""

from typing import Annotated, Literal

import typer

Asked = Annotated[
    bool,
    typer.Option("--second-reader", help="Send each transcript to the model, to read for what the checks miss."),
]
Gates = Annotated[
    bool,
    typer.Option("--fail-on-second-reader", help="The same, and its high and critical findings fail the build."),
]


def reader_mode(asked: bool, gates: bool) -> Literal["off", "advises", "gates"]:
    return "gates" if gates else "advises" if asked else "off"
