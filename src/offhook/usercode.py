"""Functions of the user's, named as `module:name` and importable from the working folder."""

import asyncio
import importlib
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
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


async def call_function(function: Callable[..., Any], *arguments: Any) -> Any:
    """A plain function runs in a thread, so that it holds up no other call."""

    def guarded() -> Any:
        try:
            return function(*arguments)
        except (SystemExit, StopIteration) as error:  # neither can cross into the event loop
            raise RuntimeError(describe(error)) from error

    result = function(*arguments) if inspect.iscoroutinefunction(function) else await asyncio.to_thread(guarded)
    return await result if inspect.isawaitable(result) else result
