"""Samples and calls cost money, so a session draws each once."""

import asyncio
import contextlib
import copy
import datetime
import functools
import inspect
import itertools
import os
import random
import secrets
import sys
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from offhook.api.samples import Samples, context_of
from offhook.assertions.judge import LOG_NAME, configured_judge
from offhook.errors import UsageError
from offhook.suite.loading import knowing_the_sample_clinic, load_suite, only
from offhook.suite.suite import Suite

if TYPE_CHECKING:
    from offhook.api.calls import Calls

Result = TypeVar("Result")


class Session:
    """Asked for the same thing again, it returns the first result, or raises the first failure.

    Calls and the judge's log are kept in `out`: by default, a new folder in offhook-runs/.
    """

    def __init__(self, out: str | Path | None = None) -> None:
        self._out = Path(out).absolute() if out else None
        self._runs = Path("offhook-runs").absolute()
        self._drawn: list[tuple[object, Any]] = []  # not a dict, since an input need not be hashable
        self._numbers = itertools.count(1)
        self.reused: list[str] = []  # for each result that was given again, what it was and who asked
        self._judge = functools.cache(lambda: configured_judge(Suite(), self.out / LOG_NAME))

    @property
    def out(self) -> Path:
        if self._out is None:
            # Named so that parallel workers never share one, and made only when something is written.
            stamp = datetime.datetime.now().strftime("%Y-%m-%d-%H%M%S")
            self._out = self._runs / f"{stamp}-{secrets.token_hex(3)}"
        return self._out

    def fresh(self) -> "Session":
        """A session that has drawn nothing yet, for a test that has changed the agent. It writes to the same folder."""
        _ = self.out
        other = copy.copy(self)
        other._drawn = []
        return other

    def sample(self, function: Callable[..., Any], /, *arguments: Any, times: int = 5, **keywords: Any) -> Samples:
        """Call a function, plain or async, that returns text."""
        __tracebackhide__ = True
        if times < 1:
            raise UsageError(f"times is at least 1, not {times}.")

        def draw() -> Samples:
            outputs = tuple(output_of(function, *arguments, **keywords) for _ in range(times))
            return Samples(outputs, context_of([*arguments, *keywords.values()]), self._judge)

        return self._once(
            (function, arguments, keywords, times),
            draw,
            f"the samples of {getattr(function, '__name__', 'a function')}",
        )

    def call(
        self,
        persona: str,
        *,
        to: str,
        suite: str | Path | None = None,
        repeat: int = 1,
        seed: int | None = None,
        faults: Sequence[str] = (),
    ) -> "Calls":
        """Have one persona call `repeat` times. The arguments are those of `offhook run`."""
        __tracebackhide__ = True
        if repeat < 1:
            raise UsageError(f"repeat is at least 1, not {repeat}.")
        path = Path(suite).absolute() if suite else None
        place = functools.partial(self._place, persona, to, path, repeat, seed, list(faults))
        return self._once(place.args, place, f"the calls of {persona}")

    def _place(
        self, persona: str, to: str, path: Path | None, repeat: int, seed: int | None, faults: list[str]
    ) -> "Calls":
        from rich.console import Console

        from offhook.api.calls import Calls
        from offhook.reports.live import LiveView
        from offhook.runner.orders import Plan
        from offhook.runner.run import Run
        from offhook.runner.targets import find_target
        from offhook.runner.targets.phone import refuse_forbidden_number

        suite = only(load_suite(path), [persona])
        if to in ("clinic", "clinic:text"):
            suite = knowing_the_sample_clinic(suite)
        refuse_forbidden_number(to, suite)
        target, folder = find_target(to, suite, faults), self.out / f"{next(self._numbers)}-{persona}"
        # No early stop, since the test's own assertions are still to come.
        plan = Plan((persona,), random.randrange(10**6) if seed is None else seed, repeat, stops_early=False)
        with contextlib.closing(LiveView(Console(quiet=True))) as view:
            report = _wait_for(Run(suite, plan, folder, view).to(target))
        return Calls(report, folder, functools.cache(lambda: configured_judge(suite, folder / LOG_NAME)))

    def _once(self, key: object, make: Callable[[], Result], what: str) -> Result:
        __tracebackhide__ = True
        found = next((result for known, result in self._drawn if known == key), None)
        if found is None:
            try:
                found = make()
            except Exception as error:  # noqa: BLE001 - raised below, and again for each test that asks
                found = error
            self._drawn.append((key, found))
        else:
            test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0]
            self.reused.append(f"{test}: {what}" if test else what)
            print(f"offhook: reusing {what}. For a new draw, use session.fresh().", file=sys.stderr)
        if isinstance(found, Exception):
            raise found
        return found


def output_of(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> str:
    output = function(*arguments, **keywords)
    output = _wait_for(output) if inspect.isawaitable(output) else output
    if not isinstance(output, str):
        name = getattr(function, "__name__", "The function")
        raise UsageError(f"{name} returned {type(output).__name__}, where text was expected.")
    return output


def _wait_for(work: Awaitable[Result]) -> Result:
    async def awaited() -> Result:
        return await work

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:  # an async test's own loop cannot be entered again
            return thread.submit(asyncio.run, awaited()).result()
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:  # leaves the thread's own loop as it was
        return runner.run(awaited())
