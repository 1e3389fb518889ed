"""A run at the terminal: shown live, stopped by Ctrl-C, and summed up."""

import asyncio
import contextlib
import functools
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Protocol

from offhook.cli.stopping import on_stop_signal
from offhook.reports.github import tell_github
from offhook.reports.live import LiveView
from offhook.reports.report import Report
from offhook.reports.terminal import make_console, print_report
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import Target, find_target
from offhook.suite.suite import Suite

Elsewhere = Callable[[Run], Awaitable[Report]]  # has other machines place a run's calls


class _Closing(Protocol):
    def close(self) -> None: ...


def run_at_terminal(
    suite: Suite, plan: Plan, target: Target | Elsewhere, folder: Path, jobs: int | None = None, resumes: bool = False
) -> Report:
    view = LiveView(console := make_console())
    report = until_interrupted(Run(suite, plan, folder, view, jobs, resumes), target, view)
    print_report(console, report, folder)
    view.note(f"Seed {plan.seed}. The calls and reports are in {folder}")
    view.note(f"Open {folder / 'report.html'} in a browser.")
    tell_github(report, folder)
    return report


def until_interrupted(run: Run, target: Target | Elsewhere, view: _Closing) -> Report:
    def hang_up() -> None:
        run.stop.set()  # first, since the terminal may have gone
        run.watcher.note("Hanging up and writing the report. Press Ctrl-C again to quit at once.")

    async def to_the_end() -> Report:
        with on_stop_signal(hang_up), contextlib.closing(view):
            return await (run.to(target) if isinstance(target, Target) else target(run))

    return asyncio.run(to_the_end())


def target_for(to: str, suite: Suite, faults: list[str], temporal: str | None) -> Target | Elsewhere:
    if not temporal:
        return find_target(to, suite, faults)
    from offhook.runner.temporal.job import job_for
    from offhook.runner.temporal.run import run_on_workers

    return functools.partial(run_on_workers, address=temporal, job=job_for(to, faults, suite))
