"""Functions of the user's, named as `module:name` and importable from the working folder."""

import asyncio
import hashlib
import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from offhook.errors import UsageError, describe


def load_function(reference: str) -> Callable[..., Any]:
    module_name, _, name = reference.removeprefix("python:").partition(":")
    if not module_name or not name:
        raise UsageError(f"{reference!r} should name a function as python:module:name.")
    if module_name.endswith(".py") or "/" in module_name:
        module_name = module_name.removeprefix("./").removesuffix(".py").replace("/", ".")
        raise UsageError(f"{reference!r} names a file. Name its module instead: {module_name}:{name}.")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        raise UsageError(f"Cannot import {module_name} from {Path.cwd()}: {describe(error)}") from error
    function: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(function):
        raise UsageError(f"The module {module_name} has no function {name!r}.")
    return function


def load_module(file: Path) -> ModuleType:
    """As part of a package named after its folder's path, so that two folders can each have a `checks.py`."""
    file = file.resolve()
    package = f"_offhook_user_{hashlib.sha256(bytes(file.parent)).hexdigest()[:16]}"
    if package not in sys.modules:
        sys.modules[package] = ModuleType(package)
        sys.modules[package].__path__ = [str(file.parent)]
    name = f"{package}.{file.stem.replace('.', '_')}"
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


async def call_function(function: Callable[..., Any], *arguments: Any) -> Any:
    """A plain function runs in a thread, so that it holds up no other call."""

    def guarded() -> Any:
        try:
            return function(*arguments)
        except (SystemExit, StopIteration) as error:  # neither can cross into the event loop
            raise RuntimeError(describe(error)) from error

    result = function(*arguments) if inspect.iscoroutinefunction(function) else await asyncio.to_thread(guarded)
    return await result if inspect.isawaitable(result) else result
