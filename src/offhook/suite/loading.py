"""From a suite file, a folder or one persona file to a `Suite`."""

import functools
import os
import re
from pathlib import Path
from typing import Any

from offhook.errors import UsageError
from offhook.located import Items, Mapping, build, read_mapping, suggest
from offhook.suite.casts import cast_of
from offhook.suite.expectation import Expectation
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.suite.trade import DEFAULT_TRADE, Trade, bundled_trades, find_trade

_SAMPLE_BUSINESS = Path(__file__).parent.parent / "clinic" / "business.yaml"
_ONLY_IN_PERSONAS = Persona.model_fields.keys() - Suite.model_fields.keys()


def load_suite(path: Path | None = None, trade: str | None = None) -> Suite:
    """With no path, or a suite that names no personas, its trade's personas call, or else the default trade's."""
    suite = load_as_written(path, trade)
    suite.personas = suite.personas or _default_personas(suite.named_trade)
    return suite


def load_as_written(path: Path | None, trade: str | None = None) -> Suite:
    """The suite with no personas but its own. `trade`, from the command line, takes the place of the suite's."""
    named = find_trade(trade, Path(), "--trade") if trade is not None else None
    if path is None:
        return Suite(trade=named.reference) if named else Suite()
    folder = _folder_of(path)
    files = [read_mapping(file) for file in _yaml_files(path)] if path.is_dir() else [read_mapping(path)]
    settings = [file for file in files if not _is_persona(file)]
    if len(settings) > 1:
        raise UsageError(f"{settings[1].where}: a second suite file, beside {settings[0].where}. Name the one to run.")
    if not named and settings and isinstance(written := settings[0].get("trade"), str) and written.strip():
        named = find_trade(written.strip(), folder, settings[0].places["trade"])
    personas = [build(Persona, _resolve(file, folder, named)) for file in files if _is_persona(file)]
    suite = _suite(settings[0], folder, named) if settings else Suite()
    suite.personas = [caller for persona in suite.personas or personas for caller in cast_of(persona)]
    if named:
        suite.trade = named.reference
    _refuse_namesakes(suite.personas)
    return suite


def only(suite: Suite, names: list[str]) -> Suite:
    """The suite with just the named personas, or all of them when none is named."""
    known, trade = {persona.name: persona for persona in suite.personas}, suite.named_trade
    names = [member for name in names for member in ([name] if name in known else casts(trade).get(name, [name]))]
    if set(names) - known.keys() and suite.personas == _default_personas(trade):
        # These call only by default, so any trade's persona may take their place.
        known = {name: _trades_persona(name, trade) for name in bundled_personas(trade)} | known
    for name in names:
        if name not in known:
            raise UsageError(f"There is no persona {name!r}.{suggest(name, list(known))}")
    chosen = {name: known[name] for name in names or known}
    # What the suite says of an assertion goes with the personas that make it.
    gone = {e.check for p in suite.personas for e in p.expect if not isinstance(e, Expectation)}
    gone -= {e.check for p in chosen.values() for e in suite.expected_of(p)}
    checks = {id: settings for id, settings in suite.checks.items() if id not in gone}
    accept = [fault for fault in suite.accept if fault.check not in gone]
    return suite.model_copy(update={"personas": list(chosen.values()), "checks": checks, "accept": accept})


def casts(own: Trade | None = None) -> dict[str, list[str]]:
    """The names of the trades' personas, by the name that stands for them all."""
    return {name: cast for trade in _trades(own) for name, cast in trade.settings.casts.items()}


def bundled_personas(own: Trade | None = None) -> dict[str, Path]:
    return {name: file for trade in _trades(own) for name, file in trade.personas.items()}


@functools.cache
def trades_by_goal() -> dict[str, Trade]:
    """A bundled persona is known by its goal, which stays when it is renamed through `use`, or stored in a call."""
    return {_trades_persona(name, None).goal: trade for trade in _trades(None) for name in trade.personas}


def _trades(own: Trade | None) -> list[Trade]:
    return [*bundled_trades().values(), *([own] if own else [])]


def _default_personas(own: Trade | None) -> list[Persona]:
    names = (own.default_cast if own else []) or bundled_trades()[DEFAULT_TRADE].default_cast
    personas = [_trades_persona(name, own) for name in names]
    _refuse_namesakes(personas)
    return personas


def _trades_persona(name: str, own: Trade | None) -> Persona:
    return build(Persona, _named(name, Path(), own, "", ()))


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


def _suite(data: Mapping, folder: Path, trade: Trade | None) -> Suite:
    if isinstance(entries := data.get("personas"), Items):
        placed = [(one, entries.places[at]) for at, entry in enumerate(entries) for one in _members(entry, trade)]
        entries[:] = [_entry(entry, folder, trade, where) for entry, where in placed]
        entries.places = {index: where for index, (_, where) in enumerate(placed)}
    return build(Suite, data)


def _members(entry: Any, trade: Trade | None) -> list[Any]:
    return casts(trade).get(entry, [entry]) if isinstance(entry, str) else [entry]


def _entry(entry: Any, folder: Path, trade: Trade | None, where: str) -> Any:
    if isinstance(entry, str):
        return _named(entry, folder, trade, where, ())
    return _resolve(entry, folder, trade) if isinstance(entry, Mapping) else entry


def _resolve(data: Mapping, folder: Path, trade: Trade | None, through: tuple[Path, ...] = ()) -> Mapping:
    """A persona with what it takes from the one that it names in `use`."""
    if "use" not in data:
        return data
    return _named(str(data.pop("use")), folder, trade, data.places["use"], through).overridden_by(data)


def _named(name: str, folder: Path, trade: Trade | None, where: str, through: tuple[Path, ...]) -> Mapping:
    if name.lower().endswith((".yaml", ".yml")):
        file = folder / name
        if not file.is_file():
            raise UsageError(f"{where}: there is no file {file}.")
    else:
        files = bundled_personas(trade)
        if name not in files:
            raise UsageError(f"{where}: there is no bundled persona {name!r}.{suggest(name, list(files))}")
        # A trade's persona may start from its bundled namesake.
        file = bundled_personas().get(name, files[name]) if files[name].resolve() in through else files[name]
    if file.resolve() in through:
        raise UsageError(f"{where}: {name} ends up using itself.")
    return _resolve(read_mapping(file), file.parent, trade, (*through, file.resolve()))


def _refuse_namesakes(personas: list[Persona]) -> None:
    seen: set[str] = set()
    for persona in personas:
        # Letter case does not tell two folders apart on macOS or Windows.
        if persona.name.casefold() in seen:
            raise UsageError(f"{persona.where()}: a second persona named {persona.name!r}. Give it its own `name`.")
        seen.add(persona.name.casefold())
