"""From a suite file, a folder or one persona file to a `Suite`."""

import os
import re
from pathlib import Path
from typing import Any

from offhook.errors import UsageError
from offhook.located import Items, Mapping, build, read_mapping, suggest
from offhook.suite.expectation import WordsExpectation
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.suite.trade import DEFAULT_TRADE, bundled_trades

_SAMPLE_BUSINESS = Path(__file__).parent.parent / "clinic" / "business.yaml"
_ONLY_IN_PERSONAS = Persona.model_fields.keys() - Suite.model_fields.keys()


def load_suite(path: Path | None = None) -> Suite:
    """With no path, or a suite that names no personas, the default trade's personas call."""
    suite = load_as_written(path) if path else Suite()
    suite.personas = suite.personas or _default_personas()
    return suite


def load_as_written(path: Path) -> Suite:
    """The suite with no personas but its own."""
    files = [read_mapping(file) for file in _yaml_files(path)] if path.is_dir() else [read_mapping(path)]
    personas = [build(Persona, _resolve(file, _folder_of(path))) for file in files if _is_persona(file)]
    settings = [file for file in files if not _is_persona(file)]
    if len(settings) > 1:
        raise UsageError(f"{settings[1].where}: a second suite file, beside {settings[0].where}. Name the one to run.")
    suite = _suite(settings[0], _folder_of(path)) if settings else Suite()
    suite.personas = suite.personas or personas
    _refuse_namesakes(suite.personas)
    return suite


def only(suite: Suite, names: list[str]) -> Suite:
    """The suite with just the named personas, or all of them when none is named."""
    known = {persona.name: persona for persona in suite.personas}
    names = [member for name in names for member in ([name] if name in known else casts().get(name, [name]))]
    if set(names) - known.keys() and suite.personas == _default_personas():
        # These call only by default, so any bundled persona may take their place.
        known = {name: _bundled_persona(name) for name in bundled_personas()}
    for name in names:
        if name not in known:
            raise UsageError(f"There is no persona {name!r}.{suggest(name, list(known))}")
    chosen = {name: known[name] for name in names or known}
    # What the suite says of an assertion goes with the personas that make it.
    gone = {e.check for p in suite.personas for e in p.expect if isinstance(e, WordsExpectation)}
    gone -= {e.check for p in chosen.values() for e in p.expect}
    checks = {id: settings for id, settings in suite.checks.items() if id not in gone}
    accept = [fault for fault in suite.accept if fault.check not in gone]
    return suite.model_copy(update={"personas": list(chosen.values()), "checks": checks, "accept": accept})


def casts() -> dict[str, list[str]]:
    """The names of the bundled personas, by the name that stands for them all."""
    return {name: cast for trade in bundled_trades().values() for name, cast in trade.settings.casts.items()}


def bundled_personas() -> dict[str, Path]:
    return {name: file for trade in bundled_trades().values() for name, file in trade.personas.items()}


def _default_personas() -> list[Persona]:
    return [_bundled_persona(name) for name in bundled_trades()[DEFAULT_TRADE].default_cast]


def _bundled_persona(name: str) -> Persona:
    return build(Persona, _named(name, Path(), "", ()))


def knowing_the_sample_clinic(suite: Suite) -> Suite:
    """The suite with the sample clinic's business facts, unless it has its own."""
    if "business" in suite.model_fields_set:
        return suite
    return suite.model_copy(update={"business": build(Suite, read_mapping(_SAMPLE_BUSINESS)).business})


def from_environment(values: dict[str, str]) -> dict[str, str]:
    """`values` with each `${NAME}` filled in, so that secrets stay out of suite files."""

    def fill(reference: re.Match[str]) -> str:
        if reference[1] not in os.environ:
            raise UsageError(f"The suite uses {reference[0]}, which is not set in the environment.")
        return os.environ[reference[1]]

    return {key: re.sub(r"\$\{(\w+)\}", fill, value) for key, value in values.items()}


def call_parameters(suite: Suite, persona: str) -> dict[str, str]:
    """What the agent is told about a call: the persona's parameters, over the line's."""
    own = next(one.parameters for one in suite.personas if one.name == persona)
    return from_environment(suite.line.parameters) | own


def _folder_of(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def _yaml_files(folder: Path) -> list[Path]:
    files = sorted(f for f in folder.iterdir() if f.suffix.lower() in (".yaml", ".yml") and f.name[0] != ".")
    if not files:
        raise UsageError(f"{folder}: holds no .yaml file.")
    return files


def _is_persona(data: Mapping) -> bool:
    return "personas" not in data and ("use" in data or bool(_ONLY_IN_PERSONAS & data.keys()))


def _suite(data: Mapping, folder: Path) -> Suite:
    if isinstance(entries := data.get("personas"), Items):
        placed = [(one, entries.places[index]) for index, entry in enumerate(entries) for one in _members(entry)]
        entries[:] = [_entry(entry, folder, where) for entry, where in placed]
        entries.places = {index: where for index, (_, where) in enumerate(placed)}
    return build(Suite, data)


def _members(entry: Any) -> list[Any]:
    return casts().get(entry, [entry]) if isinstance(entry, str) else [entry]


def _entry(entry: Any, folder: Path, where: str) -> Any:
    if isinstance(entry, str):
        return _named(entry, folder, where, ())
    return _resolve(entry, folder) if isinstance(entry, Mapping) else entry


def _resolve(data: Mapping, folder: Path, through: tuple[Path, ...] = ()) -> Mapping:
    """A persona with what it takes from the one that it names in `use`."""
    if "use" not in data:
        return data
    return _named(str(data.pop("use")), folder, data.places["use"], through).overridden_by(data)


def _named(name: str, folder: Path, where: str, through: tuple[Path, ...]) -> Mapping:
    if name.lower().endswith((".yaml", ".yml")):
        file = folder / name
        if not file.is_file():
            raise UsageError(f"{where}: there is no file {file}.")
        if file.resolve() in through:
            raise UsageError(f"{where}: {name} ends up using itself.")
        return _resolve(read_mapping(file), file.parent, (*through, file.resolve()))
    bundled = bundled_personas()
    if name not in bundled:
        raise UsageError(f"{where}: there is no bundled persona {name!r}.{suggest(name, list(bundled))}")
    return _resolve(read_mapping(bundled[name]), folder)


def _refuse_namesakes(personas: list[Persona]) -> None:
    seen: set[str] = set()
    for persona in personas:
        # Letter case does not tell two folders apart on macOS or Windows.
        if persona.name.casefold() in seen:
            raise UsageError(f"{persona.where()}: a second persona named {persona.name!r}. Give it its own `name`.")
        seen.add(persona.name.casefold())
