"""Functions of the user's, named as `module:name` and importable from the working folder."""

import asyncio
import concurrent.futures
import contextvars
import hashlib
import importlib
import importlib.util
import inspect
import sys
import threading
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from offhook.errors import UsageError, describe

_STUCK_AFTER_S = 1.0
_abandoned = threading.Event()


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
    """It runs off our event loop, so that one that blocks, hangs or exits holds up nothing of ours."""
    try:
        is_async = inspect.iscoroutinefunction(function)
        result = function(*arguments) if is_async else await asyncio.wrap_future(_in_a_thread(function, arguments))
        return await _UsersLoop.working().run(result) if inspect.isawaitable(result) else result
    except asyncio.CancelledError:
        _abandoned.set()
        raise


def was_any_abandoned() -> bool:
    """Whether we have stopped waiting for a function, which may then be running still."""
    return _abandoned.is_set()


def _as_exception(error: BaseException) -> Exception:
    """`SystemExit` and its like would end the event loop that they reach."""
    if isinstance(error, Exception) and not isinstance(error, StopIteration | concurrent.futures.CancelledError):
        return error
    wrapped = RuntimeError(describe(error))
    wrapped.__cause__ = error
    return wrapped


def _in_a_thread(function: Callable[..., Any], arguments: tuple[Any, ...]) -> concurrent.futures.Future[Any]:
    """A daemon, and not one of a pool, which waits for its threads when the run ends."""
    future: concurrent.futures.Future[Any] = concurrent.futures.Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(function(*arguments))
        except BaseException as error:  # noqa: BLE001 - raised by whoever waits
            future.set_exception(_as_exception(error))

    threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True).start()
    return future


class _UsersLoop:
    """One event loop for all of the user's async functions, so that they can share clients between calls."""

    _current: "_UsersLoop | None" = None

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._silent_since: float | None = None
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    @classmethod
    def working(cls) -> "_UsersLoop":
        """One that a function has blocked for good is left behind."""
        since = cls._current._silent_since if cls._current else None
        if cls._current is None or (since is not None and time.monotonic() - since > _STUCK_AFTER_S):
            cls._current = cls()
        return cls._current

    async def run(self, work: Awaitable[Any]) -> Any:
        async def guarded() -> Any:
            try:
                return await work
            except BaseException as error:
                if (task := asyncio.current_task()) and task.cancelling():
                    raise
                raise _as_exception(error)  # noqa: B904 - it is the error, or has it as its cause

        try:
            return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(guarded(), self._loop))
        except asyncio.CancelledError:
            self._silent_since = self._silent_since or time.monotonic()
            self._loop.call_soon_threadsafe(setattr, self, "_silent_since", None)
            raise
