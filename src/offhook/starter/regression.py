"""From a call that went wrong to a file that expects the fault gone."""

import itertools
import shlex
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from offhook.errors import UsageError
from offhook.record.call import Call
from offhook.record.finding import Finding
from offhook.record.folder import call_folder, load_call, one_line, write_atomically
from offhook.starter.disguise import Disguise, proper_nouns
from offhook.starter.imitation import as_heard, as_placed, expected_of
from offhook.suite.expectation import SECOND_READER
from offhook.suite.persona import SUITE_FORMAT
from offhook.suite.suite import Suite
from offhook.textfiles import read_text
from offhook.trades.catalogue import built_in_checks

_MOST_BYTES = 2**29
_LONGEST_STEM = 44
_READ_IT = "Names, dates of birth and numbers were replaced by rule, and a rule can miss one."


class _Reported(BaseModel):
    findings: list[Finding]


def as_reported(record: Path) -> tuple[list[Call], list[Finding]] | None:
    """A run's call, then the calls that its findings cite, and those findings. None if it is in no finished run."""
    run = record.absolute().parent.parent.parent
    if record.name != "call.json" or not (run / "report.json").is_file():
        return None
    call = load_call(record)
    try:
        report = _Reported.model_validate_json(read_text(run / "report.json", _MOST_BYTES))
    except ValidationError as error:
        raise UsageError(f"{run / 'report.json'}: not a run's report: {error.errors()[0]['msg']}.") from error
    findings = [finding for finding in report.findings if finding.call == call.id]
    sources = dict.fromkeys(cited.call for f in findings for cited in f.evidence if cited.call != call.id)
    return [call, *(load_call(call_folder(run, source) / "call.json") for source in sources)], findings


def write_regression(folder: Path, calls: list[Call], findings: list[Finding], suite: Suite) -> list[str]:
    """`calls` are the one that failed, then any whose caller must have called before. Says what was done."""
    failed, *sources = calls
    checks = list(dict.fromkeys(finding.check for finding in findings))
    imported = [call for call in calls if "persona" not in call.settings or call.medium in ("transcript", "recording")]
    # An imported call's id is its file's name, which may be a customer's.
    stem = (checks or ["imported"])[0] if failed in imported else failed.persona or "call"
    file = _free_file(folder, stem[:_LONGEST_STEM])
    disguise = Disguise(imported)

    def persona(call: Call, name: str) -> dict[str, Any]:
        lines = {cited.line for f in findings for cited in [f, *f.evidence] if cited.call == call.id}
        last = max(lines, default=None) if call is failed else None
        try:
            made = as_heard(call, disguise, lines, last) if call in imported else as_placed(call)
            expected = expected_of(call, suite)
        except ValidationError as error:
            raise UsageError(f"{call.file}: its stored persona cannot be read: {error.errors()[0]['msg']}.") from error
        if call is failed:
            expected |= {id: {"check": id} for id in checks if id not in expected and id != SECOND_READER}
        made |= {"expect": list(expected.values())} if expected else {}
        return {"name": name} | {key: value for key, value in made.items() if key != "name"}

    earlier = [persona(call, f"{file.stem}-before{at or ''}") for at, call in enumerate(sources)]
    main = persona(failed, file.stem)

    notes = _notes(checks, bool(earlier))
    if imported:
        notes.append(f"Read this file before you commit or share it. {_READ_IT}")
    data = {"format": SUITE_FORMAT} | ({"personas": [*earlier, main]} if earlier else main)
    body = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=116)
    write_atomically(file, "".join(f"# {one_line(note)}\n" for note in notes) + body)
    if imported and (left := _names_left([*earlier, main], disguise)):
        notes.append(f"These words were kept, and may be names: {', '.join(left)}.")
    return [f"Wrote {file}", *notes, f"Next: offhook run {shlex.quote(str(file))} --to TARGET"]


def _notes(checks: list[str], has_sources: bool) -> list[str]:
    notes = [f"This caller makes the moves of a call that failed {', '.join(checks)}, and expects the fault gone."]
    if not checks:
        notes = ["No check failed in this call. Say what should have happened under `expect`."]
    if SECOND_READER in checks:
        notes.append("What the second reader found is no check. Say what should have happened under `expect`.")
    if has_sources:
        notes.append("The fault takes more than one call, so this file is a suite. Run it with one job, in order.")
    if spoken := [
        check for check in checks if check in built_in_checks() and built_in_checks()[check].needs == "audio"
    ]:
        notes.append(f"A text line cannot judge {', '.join(spoken)}.")
    return notes


def _names_left(personas: list[dict[str, Any]], disguise: Disguise) -> list[str]:
    lines = [
        line
        for persona in personas
        for line in [persona["goal"], *(p["say"] for p in persona.get("probes", [])), *persona["facts"].values()]
    ]
    return sorted({word for line in lines for word in proper_nouns(line) if not disguise.is_invented(word)})


def _free_file(folder: Path, stem: str) -> Path:
    names = (folder / f"{stem}-again{f'-{number}' if number > 1 else ''}.yaml" for number in itertools.count(1))
    return next(name for name in names if not name.exists())
