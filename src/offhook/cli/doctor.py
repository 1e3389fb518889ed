"""`offhook doctor`."""

from pathlib import Path
from typing import Annotated

import typer

from offhook.errors import UsageError

_STYLES = {"ok": "green", "warning": "yellow", "problem": "bold red", "skipped": "dim"}


def doctor(
    suite: Annotated[
        Path | None, typer.Argument(help="A suite file, a folder or one persona. [default: the bundled patients]")
    ] = None,
    to: Annotated[str | None, typer.Option(metavar="TARGET", help="Check all that a call to it needs.")] = None,
) -> None:
    """Check the models, keys, numbers and public address, and say how to mend each. It dials no number.

    Exits 0 if all is well, and 2 if something needs mending. Models that are missing are downloaded.

    Example: offhook doctor suite.yaml --to tel:+15551230100
    """
    import asyncio

    from rich.text import Text

    from offhook.envfile import load_env_file
    from offhook.record.folder import one_line
    from offhook.reports.terminal import make_console
    from offhook.runner.doctor import examine
    from offhook.suite.loading import load_suite

    loaded, console = load_suite(suite), make_console()
    load_env_file()

    async def count_problems() -> int:
        problems = 0
        async for result in examine(loaded, to):
            state = f"{result.state:<8}", _STYLES[result.state]
            console.print(Text.assemble(state, (f"{result.subject:<16} ", "bold"), one_line(result.message)))
            problems += result.state == "problem"
        return problems

    if asyncio.run(count_problems()):
        raise typer.Exit(UsageError.exit_status)
