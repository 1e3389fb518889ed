"""`offhook init`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from offhook.cli.reading import Agent, StandardError
from offhook.errors import UsageError

if TYPE_CHECKING:
    from offhook.record.call import Call
    from offhook.record.finding import Finding
    from offhook.starter.draft import Draft
    from offhook.suite.suite import Suite


def init(
    to: Annotated[
        str | None, typer.Option(metavar="TARGET", help="Your agent, as for `run`. [default: clinic:text]")
    ] = None,
    call: Annotated[
        Path | None,
        typer.Option("--from", metavar="CALL", help="Make a persona of a run's call, a transcript or a recording."),
    ] = None,
    agent: Agent = None,
    prompt: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your agent's system prompt, to make the suite of.")
    ] = None,
    tools: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your agent's tools, as JSON in OpenAI's form.")
    ] = None,
    trade: Annotated[
        str | None, typer.Option("--trade", metavar="TRADE", help="clinic, freight, general, or a folder.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = Path(),
) -> None:
    """Write a suite, its schema and a CI workflow. Or, with --from, a persona that makes a failed call again.

    With --prompt, the model in OFFHOOK_MODEL turns your agent's errands and rules into the suite. With no model, each
    tool gets a persona. No file is written over.

    Example: offhook init --prompt prompt.txt --to ws://localhost:8765/media
    """
    from offhook.record.folder import one_line

    for option, given in {"--to": to, "--prompt": prompt, "--tools": tools, "--trade": trade}.items():
        if call and given:
            raise UsageError(f"--from writes one persona, from the call alone. Leave out {option}.")
    if agent and not call:
        raise UsageError("--agent says who the agent is in a call, so it needs --from.")
    if out.exists() and not out.is_dir():
        raise UsageError(f"--out {out} is not a folder.")
    if call:
        from offhook.starter.regression import write_regression

        done = write_regression(out, *_call_and_findings(call, agent))
    else:
        done = _start(out, to or (None if prompt or tools else "clinic:text"), trade, prompt, tools)
    print("\n".join(map(one_line, done)))


def _start(out: Path, to: str | None, trade: str | None, prompt: Path | None, tools: Path | None) -> list[str]:
    from offhook.runner.targets import kind_of
    from offhook.starter.project import SUITE, scheme_of, start_project, suite_body
    from offhook.suite.suite import Suite
    from offhook.suite.trade import DEFAULT_TRADE, find_trade

    extra = kind_of(to, Suite()).extra if to else None  # refuses what no line could dial
    package = f"offhook[{extra.name}]" if extra else "offhook"
    scheme = scheme_of(to or "")
    if trade is None and to and to.partition(":")[0] == "clinic":
        trade = DEFAULT_TRADE
    named = find_trade(trade, Path(), "--trade") if trade is not None else None
    if not prompt and not tools:
        return start_project(out, to, package, suite_body(out, named))
    if (out / SUITE).exists():
        raise UsageError(f"{out / SUITE} is already there, and is kept. Move it, or name another folder with --out.")
    sees_tools = scheme in ("python", "livekit") or (tools is not None and not to)
    draft, notes = _drafted(prompt, tools, sees_tools)
    return start_project(out, to, package, suite_body(out, named, draft, sees_tools), notes)


def _drafted(prompt_file: Path | None, tools_file: Path | None, sees_tools: bool) -> tuple["Draft", list[str]]:
    from offhook.envfile import load_env_file
    from offhook.record.folder import one_line
    from offhook.starter.drafting import draft_by_model, draft_by_rule
    from offhook.starter.prompt import Prompt, read_prompt
    from offhook.starter.tools import read_tools, tools_named_in
    from offhook.suite.models import configured_model
    from offhook.suite.suite import ModelSettings

    prompt = read_prompt(prompt_file) if prompt_file else Prompt()
    tools = read_tools(tools_file) if tools_file else tools_named_in(prompt.text)
    load_env_file()
    if prompt_file and (chat := configured_model(ModelSettings())):
        return draft_by_model(chat, prompt, tools, sees_tools, lambda step: typer.echo(one_line(step), err=True))
    return draft_by_rule(prompt, tools, sees_tools)


def _call_and_findings(path: Path, agent: str | None) -> tuple[list["Call"], list["Finding"], "Suite"]:
    from offhook.grading.pipeline import grade
    from offhook.grading.stored_settings import load_settings
    from offhook.importers.gatherer import Gatherer
    from offhook.importers.sources import find_sources
    from offhook.record.folder import PLAN_NAME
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
        run = sources[0].path.absolute().parents[2]
        return *reported, load_settings(run).suite_for_grading(run) if (run / PLAN_NAME).is_file() else Suite()
    gatherer = Gatherer(StandardError(), agent, EarSettings(), folder=None)
    gatherer.read(sources[0])
    if len(gatherer.calls) != 1:
        raise UsageError(
            f"{path} holds {len(gatherer.calls)} calls. Run `offhook check` on it with --out, and name one of those."
        )
    findings = [finding for outcome in grade(gatherer.calls, Suite()) for finding in outcome.findings]
    return gatherer.calls, findings, Suite()
