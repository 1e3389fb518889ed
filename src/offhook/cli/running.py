"""A run at the terminal: shown live, stopped by Ctrl-C, and summed up."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from pathlib import Path

from offhook.cli.stopping import on_stop_signal
from offhook.reports.github import tell_github
from offhook.reports.live import LiveView
from offhook.reports.report import Report
from offhook.reports.terminal import make_console, print_report
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import Target
from offhook.suite.suite import Suite

Elsewhere = Callable[[Run], Awaitable[Report]]  # has other machines place a run's calls


def run_at_terminal(
    suite: Suite, plan: Plan, target: Target | Elsewhere, folder: Path, jobs: int | None = None, resumes: bool = False
) -> Report:
    console = make_console()
    view = LiveView(console)

    async def run_until_interrupted() -> Report:
        run = Run(suite, plan, folder, view, jobs, resumes)

        def hang_up() -> None:
            run.stop.set()  # first, since the terminal may have gone
            view.note("Hanging up and writing the report. Press Ctrl-C again to quit at once.")

        with on_stop_signal(hang_up), contextlib.closing(view):
            return await (run.to(target) if isinstance(target, Target) else target(run))

    report = asyncio.run(run_until_interrupted())
    print_report(console, report, folder)
    view.note(f"Seed {plan.seed}. The calls and reports are in {folder}")
    view.note(f"Open {folder / 'report.html'} in a browser.")
    tell_github(report, folder)
    return report
