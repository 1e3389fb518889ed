"""The checks that a trade brings, from the Python files in its `checks` folder."""

import functools
import importlib
from types import ModuleType

from offhook.checks.registry import CHECKS, Check, declared_by
from offhook.errors import UsageError
from offhook.suite.trade import Trade, bundled_trades
from offhook.usercode import load_module


@functools.cache
def checks_in(trade: Trade) -> dict[str, Check]:
    """One with the id of a general check takes its place in this trade, and may call it."""
    checks: dict[str, Check] = {}
    for module in _modules(trade):
        for check in filter(None, map(declared_by, vars(module).values())):
            if check.function.__module__ == module.__name__ and checks.setdefault(check.id, check) is not check:
                raise UsageError(f"{module.__file__}: the trade {trade.name} already has a check {check.id!r}.")
    return checks


@functools.cache
def built_in_checks() -> dict[str, Check]:
    """The general checks, and those that only a bundled trade has."""
    checks = dict(CHECKS)
    for trade in bundled_trades().values():
        checks |= {id: check for id, check in checks_in(trade).items() if id not in checks}
    return checks


def _modules(trade: Trade) -> list[ModuleType]:
    files = sorted((trade.folder / "checks").glob("[!._]*.py"))
    if trade.is_bundled:
        return [importlib.import_module(f"{__package__}.{trade.name}.checks.{file.stem}") for file in files]
    return [load_module(file) for file in files]
