"""`offhook show`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from offhook.cli.reading import Agent, AsJson, StandardError
from offhook.errors import UsageError

if TYPE_CHECKING:
    from offhook.record.call import Call


def show(
    path: Annotated[Path, typer.Argument(help="A transcript, a two-channel recording, or a call.json.")],
    agent: Agent = None,
    as_json: AsJson = False,
    number: Annotated[int, typer.Option("--call", metavar="N", min=1, help="Which call of a file with several.")] = 1,
) -> None:
    """Print a call as it was read: who said what, when, and on which line.

    Example: offhook show transcripts/call-12.txt
    """
    from offhook.importers.gatherer import Gatherer
    from offhook.importers.sources import find_sources
    from offhook.suite.speech import EarSettings

    onlooker, sources = StandardError(), find_sources([path])
    if len(sources) != 1:
        example = f", such as {sources[0].path}" if sources else ""
        raise UsageError(f"{path} is a folder of {len(sources)} files to check. Name one call{example}.")
    gatherer = Gatherer(onlooker, agent, EarSettings(), folder=None)
    gatherer.read(sources[0])
    count = len(gatherer.calls)
    if number > count:
        raise UsageError(f"{path}: there is no call {number}. It holds {count}.")
    if count > 1:
        onlooker.note(f"This is call {number} of {count} in {path}. --call chooses another.")
    call = gatherer.calls[number - 1]
    print(_as_json(call) if as_json else _as_text(call))


def _as_json(call: "Call") -> str:
    turns = [turn.model_dump(include={"speaker", "text", "line", "start", "end"}) for turn in call.turns]
    about = call.model_dump(include={"format", "id", "duration", "ended_by"})
    return json.dumps({**about, "turns": turns, "events": [event.model_dump() for event in call.events]}, indent=1)


def _as_text(call: "Call") -> str:
    from offhook.record.folder import clock, one_line

    rows = [(turn.line, turn.start, f"{turn.speaker.upper()}: {turn.text}") for turn in call.turns]
    for event in call.events:
        if "line" in event.detail:
            about = " ".join(str(event.detail.get(key, "")) for key in ("speaker", "name", "text"))
            rows.append((event.detail["line"], event.at, f"({event.kind}) {about}"))
    if len(rows) > len(call.turns):
        is_timed = all(at is not None for _, at, _ in rows)
        rows.sort(key=lambda row: (row[1] or 0) if is_timed else row[0])
    lines = [f"{line:>4}  {'' if at is None else f'[{clock(at)}] '}{one_line(text)}" for line, at, text in rows]
    return "\n".join([*lines, *([f"      The {call.ended_by} hung up."] if call.ended_by else [])])
