"""A run at the terminal: shown live, stopped by Ctrl-C, and summed up."""

import asyncio
import signal
from pathlib import Path

from offhook.reports.github import tell_github
from offhook.reports.live import LiveView
from offhook.reports.report import Report
from offhook.reports.terminal import make_console, print_report
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import Target
from offhook.suite.suite import Suite


def run_at_terminal(suite: Suite, plan: Plan, target: Target, folder: Path, jobs: int | None = None) -> Report:
    console = make_console()
    view = LiveView(console)

    async def run_until_interrupted() -> Report:
        run, loop = Run(suite, plan, folder, view, jobs), asyncio.get_running_loop()

        def hang_up() -> None:
            view.note("Hanging up and writing the report. Press Ctrl-C again to quit at once.")
            run.stop.set()

        def interrupted(number: int, frame: object) -> None:
            signal.signal(number, signal.SIG_DFL)
            loop.call_soon_threadsafe(hang_up)

        # Not the loop's own signal handlers, which Windows lacks.
        before = {number: signal.signal(number, interrupted) for number in (signal.SIGINT, signal.SIGTERM)}
        try:
            return await run.to(target)
        finally:
            view.close()
            for number, handler in before.items():
                signal.signal(number, handler)

    report = asyncio.run(run_until_interrupted())
    print_report(console, report, folder)
    view.note(f"Seed {plan.seed}. The calls and reports are in {folder}")
    view.note(f"Open {folder / 'report.html'} in a browser.")
    tell_github(report, folder)
    return report
