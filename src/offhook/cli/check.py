"""`offhook check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from offhook.cli.options import Trade, run_folder
from offhook.cli.reading import Agent, AsJson, StandardError
from offhook.cli.second_reader import Asked, Gates, reader_mode
from offhook.errors import UsageError


def check(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Transcripts, two-channel recordings, runs, or folders.")
    ],
    suite: Annotated[
        Path | None, typer.Option("--suite", metavar="SUITE", help="Business facts, and the checks' settings.")
    ] = None,
    trade: Trade = None,
    agent: Agent = None,
    as_json: AsJson = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write the reports here. [default: none, or for recordings offhook-runs/]"),
    ] = None,
    second_reader: Asked = False,
    fail_on_second_reader: Gates = False,
) -> None:
    """Find the faults in calls that have already been made, each with its line.

    Example: offhook check transcripts/ call.wav --suite suite.yaml
    """
    from offhook.envfile import load_env_file
    from offhook.gate.verdict import EXIT_STATUS
    from offhook.grading.past_calls import check_paths
    from offhook.reports.github import tell_github
    from offhook.reports.report import as_json as report_json
    from offhook.suite.loading import load_as_written

    load_env_file()
    onlooker = StandardError()
    written, reader = load_as_written(suite, trade), reader_mode(second_reader, fail_on_second_reader)
    checked = check_paths(paths, written, onlooker, agent, out, run_folder(None), reader)
    report = checked.report
    if as_json:
        text = report_json(report)
        if checked.unreadable:
            unreadable = [{"file": file, "reason": reason} for file, reason in checked.unreadable.items()]
            text = json.dumps({**json.loads(text), "unreadable": unreadable}, indent=1) + "\n"
        print(text, end="")
        if report.about_trades:
            onlooker.note(report.about_trades)
    elif report.calls:
        from offhook.reports.terminal import make_console, print_report

        print_report(make_console(), report)
    for problem in [*checked.errors, *checked.unreadable.values()]:
        onlooker.note(problem)
    if checked.folder:
        onlooker.note(f"The calls and reports are in {checked.folder}")
    tell_github(report)
    raise typer.Exit(UsageError.exit_status if checked.unreadable else EXIT_STATUS[report.verdict.result])
