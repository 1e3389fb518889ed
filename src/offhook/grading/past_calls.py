"""Checking calls that have already been made."""

import dataclasses
import functools
import shutil
from collections.abc import Callable
from pathlib import Path

from pydantic import ValidationError

from offhook.assertions.judge import LOG_NAME
from offhook.errors import OffhookError, UsageError
from offhook.grading.grader import Grader, doubted_lines
from offhook.grading.second_reader import SecondReader
from offhook.grading.stored_settings import load_settings
from offhook.grading.suite_checks import validate
from offhook.importers.gatherer import Gatherer, Onlooker
from offhook.importers.sources import Source, find_sources
from offhook.record.call import Call
from offhook.record.folder import PLAN_NAME, call_folder, holding, start_run, write_atomically
from offhook.record.marks import PortableMarks, carry_marks, latest_of, portable_marks
from offhook.reports.report import Report
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.suite.trade import bundled_trades


@dataclasses.dataclass(frozen=True)
class Checked:
    report: Report  # its files are paths from the working folder
    unreadable: dict[str, str]  # why, by file
    errors: list[str]  # of checks that could not be run
    folder: Path | None


def check_paths(
    paths: list[Path],
    suite: Suite,
    onlooker: Onlooker,
    agent: str | None,
    out: Path | None,
    spare: Path,
    second_reader: SecondReader = "off",
) -> Checked:
    """Nothing is written but to `out`, or to `spare` when there is none and a transcript or a model's log needs one."""
    validate(suite)
    grader_of = functools.partial(Grader, log=(out or spare) / LOG_NAME, second_reader=second_reader)
    grader_of(suite)  # refuses what it cannot grade, before any recording is transcribed
    sources = find_sources(paths, leave_out=out)
    folder = _run_folder(out or spare, sources)
    marks = _marks_for(sources, out, onlooker) if out else {}  # before an earlier run in `out` is moved aside
    gatherer = Gatherer(onlooker, agent, suite.ears, folder)
    gatherer.gather(sources)
    if not gatherer.calls and not gatherer.unreadable:
        raise UsageError(f"Found no transcript, recording or run in {', '.join(map(str, paths))}.")
    unfinished = _unfinished_runs(gatherer)
    gatherer.calls = _played_by_the_only_persona(gatherer.calls, suite)
    if suite.model_fields_set <= {"trade"} and not suite.where():
        suite = _as_their_run_had_it(gatherer, suite.trade, onlooker)
    suite = _with_stored_personas(suite, gatherer.calls)
    gatherer.listen_again(lambda calls: doubted_lines(calls, suite, lambda error: None))

    calls, errors = gatherer.calls, list[str]()
    # The folder is started before a model is asked, or starting it would move the new log aside.
    report = grader_of(suite, prepare=folder).report(calls, [one.name for one in suite.personas], errors.append)
    if report.verdict.result == "pass" and (errors or gatherer.unreadable or unfinished):
        reason = [*errors, *unfinished, "No gate failed, but not every file could be read."][0]
        verdict = dataclasses.replace(report.verdict, result="inconclusive", reason=reason, odds=[])
        report = dataclasses.replace(report, verdict=verdict)
    is_kept = bool(calls) and (out is not None or spare.exists())
    if is_kept:
        _keep(folder(), report, gatherer.homes)
        carry_marks(marks, folder(), report.calls, report.findings)
    return Checked(report, gatherer.unreadable, errors, folder() if is_kept else None)


def _marks_for(sources: list[Source], out: Path, onlooker: Onlooker) -> PortableMarks:
    """Those of the runs that are being checked, and of an earlier check into the same folder."""
    runs = {source.path.absolute().parent.parent.parent for source in sources if source.path.name == "call.json"}
    several = []
    for run in sorted(runs | {out.absolute()}):
        try:
            several.append(portable_marks(run))
        except UsageError as error:
            onlooker.note(f"No marks are taken from {run}. {error}")
    return latest_of(several)


def _unfinished_runs(gatherer: Gatherer) -> list[str]:
    """What is missing from each run that is checked whole. The calls that it never made might have failed."""
    homes = {home.absolute() for home in gatherer.homes.values()}
    problems = []
    for run in sorted(run for run in {home.parent.parent for home in homes} if (run / PLAN_NAME).is_file()):
        claimed = {folder for folder in (run / "calls").iterdir() if folder.is_dir()}
        recorded = {folder for folder in claimed if (folder / "call.json").exists()}
        meant = load_settings(run).personas
        never_called = [name for name in meant if not any(folder.name.startswith(f"{name}-") for folder in recorded)]
        if recorded <= homes and (claimed - recorded or never_called or not (run / "report.json").exists()):
            problems.append(f"The run in {run} ended part-way. To finish it, run it again with --resume.")
    return problems


def _run_folder(folder: Path, sources: list[Source]) -> Callable[[], Path]:
    """Starting a run moves an earlier one aside, which must not take the files that are being checked."""
    home = folder.resolve()
    inside = [s.path for s in sources if s.path.resolve().is_relative_to(home / "calls")] if home.exists() else []
    if inside and (len(inside) < len(sources) or any(path.name != "call.json" for path in inside)):
        raise UsageError(f"--out {folder} would write among the files that are being checked. Choose another folder.")

    @functools.cache
    def started() -> Path:
        with holding(folder):  # refuses a folder that a run is using
            if not inside:  # else a run's reports are being written again
                start_run(folder)
        return folder

    return started


def _played_by_the_only_persona(calls: list[Call], suite: Suite) -> list[Call]:
    """A persona file as the suite says who is calling in the imported calls."""
    if len(suite.personas) != 1 or suite.model_fields_set - {"trade"} != {"personas"} or suite.where():
        return calls
    persona = suite.personas[0]
    stored = {"persona": persona.model_dump(mode="json")}
    return [
        call if call.persona else call.model_copy(update={"persona": persona.name, "settings": call.settings | stored})
        for call in calls
    ]


def _as_their_run_had_it(gatherer: Gatherer, trade: str | None, onlooker: Onlooker) -> Suite:
    """With no suite, a run's calls are graded by the business facts and the settings that it has stored."""
    homes = (gatherer.homes.get(call.id) for call in gatherer.calls)
    runs = {home.absolute().parent.parent if home else None for home in homes}
    plans = {run: load_settings(run) for run in runs if run and (run / PLAN_NAME).is_file()}
    if not plans:
        return Suite(trade=trade)
    run, first = next(iter(plans.items()))
    if len(plans) < len(runs) or any(plan.grading != first.grading for plan in plans.values()):
        onlooker.note("These calls are not all from one suite, so no run's stored settings are used. Give --suite.")
        return Suite(trade=trade)
    if first.own_checks:  # a folder that was handed to someone must not choose code for them to run
        onlooker.note(f"The run also had checks of its own, which run only with --suite: {', '.join(first.own_checks)}")
    suite = first.suite_for_grading(run)
    if not trade and suite.trade and suite.trade not in bundled_trades():
        onlooker.note(f"The run had a trade of its own, which is used only with --suite or --trade: {suite.trade}")
        suite.trade = None
    return suite.model_copy(update={"trade": trade or suite.trade})


def _with_stored_personas(suite: Suite, calls: list[Call]) -> Suite:
    """The personas who made these calls: as the suite has them now, or else as the calls have stored them."""
    written, personas = {persona.name: persona for persona in suite.personas}, {}
    for call in calls:
        if call.persona in written:
            personas[call.persona] = written[call.persona]
        elif call.persona and call.persona not in personas and "persona" in call.settings:
            try:
                personas[call.persona] = Persona.model_validate(call.settings["persona"])
            except ValidationError as error:
                raise UsageError(
                    f"{call.file}: its stored persona cannot be read: {error.errors()[0]['msg']}."
                ) from error
    return suite.model_copy(update={"personas": list(personas.values())})


def _keep(folder: Path, report: Report, homes: dict[str, Path]) -> None:
    """Make `folder` a whole run folder. A text transcript stays where it is, and is cited there."""
    from offhook.reports.files import write_reports

    files = {}
    for call in report.calls:
        home, own = homes.get(call.id), call_folder(folder, call.id)
        files[call.id] = f"calls/{call.id}/transcript.txt" if home else str(Path(call.file).absolute())
        if home and home.resolve() == own.resolve():
            continue
        try:
            if home:
                shutil.copytree(home, own, dirs_exist_ok=True)
        except OSError as error:
            raise OffhookError(f"Cannot copy {home} to {own}: {error}.") from error
        write_atomically(own / "call.json", call.model_copy(update={"file": files[call.id]}).model_dump_json(indent=1))
    write_reports(folder, _citing(report, files))


def _citing(report: Report, files: dict[str, str]) -> Report:
    outcomes = []
    for outcome in report.outcomes:
        findings = []
        for finding in outcome.findings:
            evidence = [cited.model_copy(update={"file": files[cited.call]}) for cited in finding.evidence]
            findings.append(finding.model_copy(update={"file": files[finding.call], "evidence": evidence}))
        outcomes.append(outcome.model_copy(update={"findings": findings}) if findings else outcome)
    calls = [call.model_copy(update={"file": files[call.id]}) for call in report.calls]
    return dataclasses.replace(report, calls=calls, outcomes=outcomes)
