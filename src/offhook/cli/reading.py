"""What `check` and `show` share: the option that names the agent, and what they say while they read."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import Annotated

import typer

Agent = Annotated[
    str | None,
    typer.Option(
        metavar="SPEAKER",
        help="Who the agent is: a transcript's label, or `left` or `right` for a recording. [default: worked out]",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]


class StandardError:
    """Notes and progress stay off standard output, which may be JSON."""

    def note(self, text: str) -> None:
        from offhook.record.folder import one_line

        print(f"offhook: {one_line(text)}", file=sys.stderr)

    @contextlib.contextmanager
    def progress(self, title: str) -> Iterator[Callable[[float], None]]:
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

        from offhook.record.folder import one_line
        from offhook.reports.terminal import make_console

        columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
        with Progress(*columns, console=make_console(stderr=True)) as bar:
            task = bar.add_task(one_line(title), total=1)
            yield lambda done: bar.update(task, completed=done)
