"""`offhook init`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from offhook.cli.reading import Agent, StandardError
from offhook.errors import UsageError

if TYPE_CHECKING:
    from offhook.record.call import Call
    from offhook.record.finding import Finding


def init(
    to: Annotated[
        str | None, typer.Option(metavar="TARGET", help="Your agent, as for `run`. [default: clinic:text]")
    ] = None,
    call: Annotated[
        Path | None,
        typer.Option("--from", metavar="CALL", help="Make a persona of a run's call, a transcript or a recording."),
    ] = None,
    agent: Agent = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = Path(),
) -> None:
    """Write a suite, its schema and a CI workflow. Or, with --from, a persona that makes a failed call again.

    No file of yours is written over.

    Example: offhook init --to ws://localhost:8765/media
    """
    from offhook.record.folder import one_line

    if call and to:
        raise UsageError("--from writes a persona, which has no target. Leave out --to.")
    if agent and not call:
        raise UsageError("--agent says who the agent is in a call, so it needs --from.")
    if out.exists() and not out.is_dir():
        raise UsageError(f"--out {out} is not a folder.")
    if call:
        from offhook.starter.regression import write_regression

        done = write_regression(out, *_call_and_findings(call, agent))
    else:
        from offhook.runner.targets import kind_of
        from offhook.starter.project import start_project
        from offhook.suite.suite import Suite

        kind_of(to := to or "clinic:text", Suite())  # refuses what no line could dial
        done = start_project(out, to)
    print("\n".join(map(one_line, done)))


def _call_and_findings(path: Path, agent: str | None) -> tuple[list["Call"], list["Finding"]]:
    from offhook.grading.pipeline import grade
    from offhook.importers.gatherer import Gatherer
    from offhook.importers.sources import find_sources
    from offhook.starter.regression import as_reported
    from offhook.suite.speech import EarSettings
    from offhook.suite.suite import Suite

    # A finding cites a run's transcript.txt, so that is what people will paste.
    if path.name in ("transcript.txt", "audio.wav") and path.with_name("call.json").is_file():
        path = path.with_name("call.json")
    sources = find_sources([path])
    if len(sources) != 1:
        example = f", such as {sources[0].path}" if sources else ""
        raise UsageError(f"{path} holds {len(sources)} calls. Name one{example}.")
    if reported := as_reported(sources[0].path):
        return reported
    gatherer = Gatherer(StandardError(), agent, EarSettings(), folder=None)
    gatherer.read(sources[0])
    if len(gatherer.calls) != 1:
        raise UsageError(
            f"{path} holds {len(gatherer.calls)} calls. Run `offhook check` on it with --out, and name one of those."
        )
    return gatherer.calls, [finding for outcome in grade(gatherer.calls, Suite()) for finding in outcome.findings]
