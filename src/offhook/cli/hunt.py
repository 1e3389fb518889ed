"""`offhook hunt`."""

import random
from pathlib import Path
from typing import Annotated

import typer

from offhook.cli.options import Faults, Out, Temporal, Trade, run_folder
from offhook.errors import UsageError

_ON_TEXT, _ON_AUDIO, _ON_THE_PHONE = 300, 40, 10  # calls
_MOST_CALLS = 20_000  # each is held in memory for the report
_MOST_PROMPT_BYTES = 200_000


def hunt(
    to: Annotated[str, typer.Option(metavar="TARGET", help="The agent, as for `offhook run`.")],
    suite: Annotated[
        Path | None, typer.Argument(help="The suite whose personas it starts from. [default: the bundled patients]")
    ] = None,
    calls: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=_MOST_CALLS,
            metavar="N",
            help=f"The most calls. [default: {_ON_TEXT} on text, {_ON_AUDIO} on audio, {_ON_THE_PHONE} by phone]",
        ),
    ] = None,
    persona: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Start only from this persona. May be repeated.")
    ] = None,
    prompt: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The agent's prompt, from which a language model proposes moves."),
    ] = None,
    trade: Trade = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Calls at once. [default: on a socket, what fits; else 1]")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the hunt's choices. [default: random]")] = None,
    out: Out = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the hunt in --out.")] = False,
    temporal: Temporal = None,
    fault: Faults = None,
) -> None:
    """Search for faults with hard callers, and shrink each to the shortest call.

    Each fault becomes a suite under found/ in the run folder. It exits as `run` does.

    Example: offhook hunt suite.yaml --to python:agent:reply
    """
    from offhook.cli.running import target_for, until_interrupted
    from offhook.cli.targeting import suite_for
    from offhook.gate.verdict import EXIT_STATUS
    from offhook.hunt.hunt import Hunt, plan_for
    from offhook.hunt.progress import Progress
    from offhook.hunt.stored import load_hunt
    from offhook.reports.github import tell_github
    from offhook.reports.terminal import make_console
    from offhook.runner.stored_plan import digest_of_target, load_plan
    from offhook.runner.targets.registry import kind_of
    from offhook.suite.models import configured_model
    from offhook.textfiles import read_text

    if resume and not out:
        raise UsageError("--resume needs the hunt's folder, as --out DIR.")
    earlier = load_plan(out).plan if resume and out and load_hunt(out) else None
    if earlier and seed not in (None, earlier.seed):
        raise UsageError(f"The hunt in {out} had another --seed. Leave that out to resume it as it was.")
    if earlier and calls and calls < earlier.repeat:
        raise UsageError(f"The hunt in {out} was for {earlier.repeat} calls. --calls can only raise that.")
    chosen = suite_for(suite, persona or list(earlier.personas if earlier else ()), to, fault or [], trade)
    told = read_text(prompt, _MOST_PROMPT_BYTES) if prompt else ""
    if prompt and not configured_model(chosen.model):
        raise UsageError("--prompt is read by a language model. Set OFFHOOK_MODEL, or `model:` in the suite.")
    kind = kind_of(to, chosen)
    by_default = _ON_THE_PHONE if kind.is_phone else _ON_AUDIO if kind.medium == "audio" else _ON_TEXT
    seed = earlier.seed if earlier else random.randrange(10**6) if seed is None else seed
    calls = calls or (earlier.repeat if earlier else by_default)
    plan = plan_for(chosen, seed, calls, digest_of_target(to, fault or []))
    chosen.personas = [one for one in chosen.personas if one.name in plan.personas]
    target, folder = target_for(to, chosen, fault or [], temporal), run_folder(out)
    progress = Progress(console := make_console())
    hunting = Hunt(chosen, plan, folder, progress, jobs, resume, told)
    report = until_interrupted(hunting, target, progress)
    hunting.summary.print(console, report, folder)
    progress.note(f"Seed {seed}. Open {folder / 'report.html'} in a browser.")
    tell_github(report, folder)
    raise typer.Exit(EXIT_STATUS[report.verdict.result])
