"""The checks that a suite knows, and their options. A user's own belong to the suite that names them alone."""

from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from offhook.checks.registry import CHECKS, Check, declared_by
from offhook.errors import UsageError
from offhook.located import Written, suggest
from offhook.suite.deed_rule import DeedRule
from offhook.suite.expectation import SECOND_READER, Expectation, assertion_ids
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.suite.trade import GENERAL, Trade, bundled_trades
from offhook.trades.catalogue import checks_in
from offhook.usercode import load_function, load_module

Versions = dict[Trade, Check]  # of one check. The general trade's holds wherever a trade has none of its own


def checks_of(suite: Suite) -> dict[str, Versions]:
    """By id: the general checks, those of the trades, and then the suite's own."""
    general, where = bundled_trades()[GENERAL], suite.where("own_checks")
    checks = {id: {general: check} for id, check in CHECKS.items()}
    for trade in filter(None, [*bundled_trades().values(), suite.named_trade]):
        for id, version in checks_in(trade).items():
            checks.setdefault(id, {})[trade] = version
    for reference in suite.own_checks:
        try:
            check = declared_by(_function(reference, Path(where.rpartition(":")[0]).parent))
        except UsageError as error:
            raise UsageError(f"{where}: {error}") from error
        if check is None:
            raise UsageError(f'{where}: {reference} is no check. Put @offhook.check("its-id", severity="high") on it.')
        if check.id in checks:
            raise UsageError(f"{where}: there is already a check {check.id!r}. Give {reference} another id.")
        checks[check.id] = {general: check}
    return checks


def validate(suite: Suite) -> None:
    """Refuse an unknown check or option before any call is placed."""
    checks = checks_of(suite)

    def known(check_id: str, where: str) -> Versions:
        if check_id not in checks:
            raise UsageError(f"{where}: there is no check {check_id!r}.{suggest(check_id, list(checks))}")
        return checks[check_id]

    each = [suite.expected_of(persona) for persona in (None, *suite.personas)]
    not_checks = {SECOND_READER, *(id for expect in each for id in assertion_ids(expect, checks))}
    for check_id, settings in suite.checks.items():
        if check_id not in not_checks or settings.model_extra:
            _validate_options(check_id, known(check_id, settings.where() or suite.where("checks")), settings)
    for accepted in suite.accept:
        if accepted.check not in not_checks:
            known(accepted.check, accepted.where("check"))
    for persona in suite.personas:
        for check_id in set(persona.waive) - not_checks:
            known(check_id, persona.where("waive"))
    owners: list[Suite | Persona] = [suite, *suite.personas]
    for owner in owners:
        for one in (one for one in owner.expect if isinstance(one, Expectation)):
            _validate_options(one.check, known(one.check, one.where("check") or owner.where("expect")), one)
        callers = [owner] if isinstance(owner, Persona) else suite.personas
        facts = [key for persona in callers for key in persona.facts]
        for rule in (one for one in owner.expect if isinstance(one, DeedRule) and callers):
            for key in rule.facts.difference(facts):
                raise UsageError(f"{rule.where()}: there is no fact {key!r}.{suggest(key, facts) if facts else ''}")


def options_of(check: Check, *written: Written) -> dict[str, Any]:
    """Those that this version of the check takes. A later source overrides an earlier one."""
    options = {}
    for source in written:
        for name, value in (source.model_extra or {}).items():
            if option := check.options.get(name):
                plain = str if option.default in (None, option.empty) else type(option.default)
                kind = plain if option.annotation is option.empty else option.annotation
                try:
                    options[name] = TypeAdapter(kind, config=ConfigDict(allow_inf_nan=False)).validate_python(value)
                except ValidationError as error:
                    problem = error.errors()[0]["msg"].replace("Input should", "should")
                    raise UsageError(f"{source.where(name)}: {name} {problem}.") from error
    return options


def _validate_options(check_id: str, versions: Versions, written: Written) -> None:
    names = list(dict.fromkeys(name for check in versions.values() for name in check.options))
    for name in written.model_extra or {}:
        if name not in names:
            hint = suggest(name, names) if names else " It has none."
            raise UsageError(f"{written.where(name)}: {check_id} has no option {name!r}.{hint}")
    for check in versions.values():
        options_of(check, written)


def _function(reference: str, folder: Path) -> object:
    """From a file beside the suite, or else from whatever the working folder can import."""
    module, _, name = reference.removeprefix("python:").partition(":")
    file = folder / (module if module.endswith(".py") else f"{module.replace('.', '/')}.py")
    if not name or not file.is_file():
        return load_function(reference)
    function = getattr(load_module(file), name, None)
    if function is None:
        raise UsageError(f"{file} has no function {name!r}.")
    return function
