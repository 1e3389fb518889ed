"""A user's own checks, which belong to the suite that names them and to no other."""

import hashlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType

from offhook.checks.registry import CHECKS, Check, declared_by
from offhook.errors import UsageError, describe
from offhook.grading.trade_checks import checks_in
from offhook.suite.suite import Suite
from offhook.suite.trade import bundled_trades
from offhook.usercode import load_function


def checks_of(suite: Suite) -> dict[str, Check]:
    """The built-in checks, and then the suite's own."""
    checks, where = dict(CHECKS), suite.where("own_checks")
    for trade in bundled_trades().values():
        checks = checks | checks_in(trade) | checks
    for reference in suite.own_checks:
        try:
            check = declared_by(_function(reference, Path(where.rpartition(":")[0]).parent))
        except UsageError as error:
            raise UsageError(f"{where}: {error}") from error
        if check is None:
            raise UsageError(f'{where}: {reference} is no check. Put @offhook.check("its-id", severity="high") on it.')
        if check.id in checks:
            raise UsageError(f"{where}: there is already a check {check.id!r}. Give {reference} another id.")
        checks[check.id] = check
    return checks


def _function(reference: str, folder: Path) -> object:
    """From a file beside the suite, or else from whatever the working folder can import."""
    module, _, name = reference.removeprefix("python:").partition(":")
    file = folder / (module if module.endswith(".py") else f"{module.replace('.', '/')}.py")
    if not name or not file.is_file():
        return load_function(reference)
    function = getattr(_module_in(file.resolve()), name, None)
    if function is None:
        raise UsageError(f"{file} has no function {name!r}.")
    return function


def _module_in(file: Path) -> ModuleType:
    """Named after its path, so that two suites can each have a `checks.py`."""
    name = f"_offhook_checks_{hashlib.sha256(bytes(file)).hexdigest()[:16]}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, file)
        assert spec and spec.loader
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        path_before = list(sys.path)
        sys.path[:0] = [str(file.parent), str(Path.cwd())]
        try:
            spec.loader.exec_module(module)
        except (Exception, SystemExit) as error:
            del sys.modules[name]
            raise UsageError(f"Cannot import {file}: {describe(error)}") from error
        finally:
            sys.path[:] = path_before
    return sys.modules[name]
