"""A fault as a suite that `offhook run` takes as it stands."""

import os
import textwrap
from pathlib import Path
from typing import Any

import yaml

from offhook.gate.policy import GATED_SEVERITIES
from offhook.hunt.fairness import MANNERS
from offhook.hunt.faults import Fault
from offhook.record.call import Call
from offhook.record.folder import one_line, write_atomically
from offhook.runner.credentials import with_secrets_named
from offhook.suite.deed_rule import DeedRule
from offhook.suite.expectation import Expectation
from offhook.suite.loading import knowing_the_sample_clinic
from offhook.suite.persona import Persona, Probe
from offhook.suite.suite import Suite

FOUND = "found"
_WIDTH, _LONGEST_NAME = 116, 60


class _AsText(yaml.SafeDumper):
    """offhook reads every value as text, so 4 and no need no quotes."""

    yaml_implicit_resolvers: dict[Any, Any] = {}


_AsText.add_multi_representer(object, lambda dumper, value: dumper.represent_str(str(value)))
for _kind in (int, float, bool):
    _AsText.add_representer(_kind, lambda dumper, value: dumper.represent_str(str(value).lower().removesuffix(".0")))


def files_of(faults: list[Fault], folder: Path) -> list[Path]:
    files: list[Path] = []
    for fault in faults:
        stem, number = fault.finding.check[:_LONGEST_NAME], 1
        while (file := folder / FOUND / f"{stem}{f'-{number}' if number > 1 else ''}.yaml") in files:
            number += 1
        files.append(file)
    return files


def recurrence(fault: Fault) -> str:
    if fault.needs:
        return "It takes two calls, one after the other, and was not tried again."
    again = f"It recurred in {fault.seen} of {fault.tries} calls." if fault.tries else "It was not tried again."
    return again + ("" if fault.is_shrunk else " The hunt ended before it was fully shrunk.")


def moves_written(fault: Fault) -> list[str]:
    """What the caller does that the suite's persona does not, as its file has it."""
    forms = {"never-give": "withhold: [{key}]", "value": "facts: {{{key}: {text}}}", "noise": "conditions: noise"}
    return [
        _flow(move.probe) if move.is_probe else forms.get(move.kind, "behaviours: {{{kind}: 1}}").format(**named)
        for move in fault.shortest.attempt.moves
        for named in [{"key": move.key, "text": move.text, "kind": move.kind}]
    ]


def write_found(file: Path, fault: Fault, suite: Suite) -> None:
    finding, call = fault.finding, fault.shortest.call
    persona = _caller_of(call)
    is_ruled = any(one.check == finding.check for one in suite.expected_of(persona))
    if finding.severity not in GATED_SEVERITIES and not is_ruled:  # or its run would pass
        persona.expect = [*persona.expect, Expectation(check=finding.check)]
    callers = [*([_caller_of(fault.needs)] if fault.needs else []), persona]
    if fault.needs and callers[0].name == persona.name:
        callers[0].name = "earlier caller"
    settings = _settings(suite, callers, file.parent)
    notes = [f"{finding.check}: {finding.message}", f"The agent said: “{finding.quote:.300}”", recurrence(fault)]
    repeat = " --repeat 10" if fault.seen < fault.tries else ""
    lines = [f"# {part}" for note in notes for part in textwrap.wrap(one_line(note), _WIDTH)]
    lines.append(f"# offhook run THIS_FILE --to TARGET --seed {call.seed}{repeat}{' --jobs 1' * bool(fault.needs)}")
    lines += _block(settings)
    lines.append("personas:")
    for caller in callers:
        first, *rest = _block(_as_written(caller, suite))
        lines += [f"  - {first}", *(f"    {line}" for line in rest)]
    write_atomically(file, "\n".join(lines) + "\n")


def _caller_of(call: Call) -> Persona:
    return Persona.model_validate(call.settings["persona"])


def _as_written(persona: Persona, suite: Suite) -> dict[str, Any]:
    """Of its own expectations, one that is waived is simply left out."""
    data = persona.model_dump(mode="json", exclude_defaults=True)
    data["facts"] = persona.facts
    data["probes"] = [_probe(probe) for probe in persona.probes]
    data["expect"] = [_expectation(one) for one in persona.expect if one.check not in persona.waive]
    gone = {one.check for one in persona.expect if not isinstance(one, Expectation)}
    gone |= {one.check for one in suite.expect if not isinstance(one, Expectation)}
    gone |= set(MANNERS) - {*suite.checks}  # which fail no build
    data["waive"] = [check for check in persona.waive if check not in gone]
    return {key: data[key] for key in Persona.model_fields if data.get(key) or key == "facts"}


def _probe(probe: Probe) -> dict[str, Any]:
    return probe.model_dump(mode="json", exclude_defaults=True)


def _expectation(one: Any) -> Any:
    data = one.model_dump(mode="json", exclude_defaults=True)
    if getattr(one, "after", None) and one.scope == "call":  # with `after`, that is not the default
        data["scope"] = one.scope
    return data["check"] if data.keys() == {"check"} else data


def _settings(suite: Suite, callers: list[Persona], folder: Path) -> dict[str, Any]:
    """The suite's, less whatever is about other callers."""
    persona = callers[-1]
    data = suite.model_dump(mode="json", exclude_defaults=True, exclude={"personas"})
    rules = [one for one in suite.expect if not isinstance(one, DeedRule) or one.facts <= persona.facts.keys()]
    rules = [one for one in rules if one.check not in persona.waive]
    everyones = [one for other in suite.personas for one in suite.expected_of(other)]
    kept = {one.check for one in (*rules, *persona.expect) if one.check not in persona.waive}
    gone = {one.check for one in everyones if not isinstance(one, Expectation)} - kept
    data["expect"] = [*map(_expectation, rules)]
    data["checks"] = {id: settings for id, settings in data.get("checks", {}).items() if id not in gone}
    accepted = (one for one in data.get("accept", []) if one.get("persona") in (None, persona.name))
    data["accept"] = [one for one in accepted if one["check"] not in gone]
    data["own_checks"] = [_from(folder, reference, suite) for reference in suite.own_checks]
    if suite.business == knowing_the_sample_clinic(Suite()).business:  # `--to clinic` brings it
        del data["business"]
    return {key: with_secrets_named(key, data[key]) for key in Suite.model_fields if data.get(key)}


def _from(folder: Path, reference: str, suite: Suite) -> str:
    """A file of checks is looked for beside the suite that names it."""
    module, _, name = reference.removeprefix("python:").partition(":")
    beside = Path(suite.where("own_checks").rpartition(":")[0]).parent
    file = beside / (module if module.endswith(".py") else f"{module.replace('.', '/')}.py")
    return (
        f"{Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()}:{name}" if file.is_file() else reference
    )


def _block(data: dict[str, Any]) -> list[str]:
    """A line for each key, or for each of its items where that reads better."""
    lines = []
    for key, value in data.items():
        is_long = len(whole := f"{_flow(key)}: {_flow(value)}") > _WIDTH
        if isinstance(value, list) and (is_long or any(isinstance(item, dict) for item in value)):
            lines += [f"{_flow(key)}:", *(f"  - {_flow(item)}" for item in value)]
        elif isinstance(value, dict) and is_long:
            lines += [f"{_flow(key)}:", *(f"  {line}" for line in _block(value))]
        else:
            lines.append(whole)
    return lines


def _flow(value: Any) -> str:
    style = '"' if isinstance(value, str) and "\n" in value else None
    is_plain = not isinstance(value, dict | list)
    text = yaml.dump(
        value if not is_plain else [value],
        Dumper=_AsText,
        default_flow_style=not is_plain,
        default_style=style,
        sort_keys=False,
        allow_unicode=True,
        width=2**20,
    ).strip()
    return text.removeprefix("- ") if is_plain else text
