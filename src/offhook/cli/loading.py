"""A load test at the terminal: held, plotted, and then checked. Ctrl-C ends whichever of those is under way."""

import asyncio
import functools
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from offhook.cli.stopping import on_stop_signal
from offhook.grading.suite_checks import validate
from offhook.record.folder import holding, one_line, start_run, write_atomically
from offhook.reports.github import tell_github
from offhook.reports.load import as_json, curve_of, print_curve
from offhook.reports.page.load import as_load_html
from offhook.reports.report import Report
from offhook.reports.terminal import make_console, print_report
from offhook.runner.load import Load, hold, refuse_unfit
from offhook.runner.load_review import calls_in, review, sample_of
from offhook.runner.targets import Target
from offhook.suite.suite import Suite

# Has other machines hold the calls. The last two take the number of calls that are up, and notes.
Elsewhere = Callable[[Load, Suite, Path, asyncio.Event, Callable[[int], None], Callable[[str], None]], Awaitable[None]]


def load_at_terminal(load: Load, suite: Suite, target: Target | Elsewhere, folder: Path, most_read: int) -> Report:
    if isinstance(target, Target):
        refuse_unfit(target)
    validate(suite)
    # A caller that does not listen pursues no goal, so nothing is expected of its calls.
    suite = suite.model_copy(update={"personas": [one.model_copy(update={"expect": []}) for one in suite.personas]})
    console = make_console()
    with holding(folder):
        start_run(folder)
        with asyncio.Runner(loop_factory=_quickest_loop) as runner:
            runner.run(_hold(console, load, suite, target, folder))
        report = asyncio.run(_review(console, suite, folder, load.calls, most_read))
    print_report(console, report, folder)
    _note(console, f"Open {folder / 'load.html'} for the plots, and {folder / 'report.html'} for the calls.")
    tell_github(report, folder)
    return report


def _quickest_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":  # which uvloop does not run on
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _hold(console: Console, load: Load, suite: Suite, target: Target | Elsewhere, folder: Path) -> None:
    _note(console, f"Going up to {load.calls} at once in {load.ramp_s:g} s, and holding that for {load.hold_s:g} s.")
    _note(console, "The callers' lines are synthesised first.")
    if len(suite.personas) == 1:
        _note(console, "With one persona, every call gives the same facts, so a leak between calls cannot show.")
    stop = asyncio.Event()
    with on_stop_signal(stop.set), _progress(console, "calls at once") as progress:
        bar = progress.add_task("", total=load.calls)

        def tell(up: int) -> None:
            progress.update(bar, completed=up)

        if isinstance(target, Target):
            await hold(load, suite, target, folder, stop, tell)
        else:
            await target(load, suite, folder, stop, tell, functools.partial(_note, console))


async def _review(console: Console, suite: Suite, folder: Path, asked: int, most_read: int) -> Report:
    calls = calls_in(folder)
    curve = curve_of(calls, asked)
    write_atomically(folder / "load.json", as_json(curve))
    write_atomically(folder / "load.html", as_load_html(curve))
    print_curve(console, curve)
    sample = sample_of(calls, most_read)
    more = " --read takes more." * (len(sample) < len(calls))
    _note(console, f"Checking {len(sample)} of the {len(calls)} calls.{more} Ctrl-C skips the rest.")
    stop = asyncio.Event()
    with on_stop_signal(stop.set), _progress(console, "recordings") as progress:
        advance = functools.partial(progress.advance, progress.add_task("", total=len(sample)))
        return await review(calls, sample, suite, folder, stop, functools.partial(_note, console), advance)


def _progress(console: Console, what: str) -> Progress:
    columns = TextColumn(what), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(*columns, console=console, transient=True, refresh_per_second=1, disable=not console.is_terminal)


def _note(console: Console, message: str) -> None:
    console.print(Text(one_line(message), "dim"))
