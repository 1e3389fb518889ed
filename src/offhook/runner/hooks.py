"""The suite's commands and functions: those that reset the user's test data, and the one that makes the agent dial."""

import asyncio
import contextlib
import inspect
import json
import os
import signal
import subprocess
import sys
from typing import Any

from offhook.caller.log import Void
from offhook.errors import describe
from offhook.runner.orders import Order
from offhook.usercode import call_function, load_function

_WITHIN_S = 120


def about_call(order: Order, facts: dict[str, str]) -> dict[str, Any]:
    return {"id": order.id, "persona": order.persona, "seed": order.seed, "facts": facts}


class Hook:
    def __init__(self, name: str, action: str | None) -> None:
        self._name, self._command = name, action
        self._function = load_function(action) if action and action.startswith("python:") else None

    async def run(self, order: Order, facts: dict[str, str]) -> Any:
        """Raises `Void` if it fails: a call against data in an unknown state proves nothing."""
        try:
            async with asyncio.timeout(_WITHIN_S):
                return await self.act(about_call(order, facts))
        except TimeoutError as error:
            raise Void(f"The suite's {self._name} took more than {_WITHIN_S} s.") from error
        except Exception as error:
            raise Void(f"The suite's {self._name} failed: {describe(error)}") from error

    async def act(self, call: dict[str, Any], *, is_apart: bool = False) -> Any:
        """A command that `is_apart` has a process group of its own, all of which ends if this is cancelled."""
        if self._function:
            given = [call] if inspect.signature(self._function).parameters else []
            return await call_function(self._function, *given)
        return await _run_command(self._command, call, is_apart) if self._command else None


async def _run_command(command: str, call: dict[str, Any], is_apart: bool) -> None:
    # In the environment and never in the command, so that no shell reads them as code.
    about = {
        f"OFFHOOK_{'CALL' if key == 'id' else key.upper()}": value if isinstance(value, str) else json.dumps(value)
        for key, value in call.items()
    }
    starting = asyncio.create_task(
        asyncio.create_subprocess_shell(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | about,
            start_new_session=is_apart,
        )
    )
    try:
        process = await asyncio.shield(starting)  # cancelled half started, it would leave its children running
        output, _ = await process.communicate()
    except asyncio.CancelledError:
        process = await starting
        with contextlib.suppress(ProcessLookupError):  # it has just ended
            if sys.platform != "win32" and is_apart:
                os.killpg(process.pid, signal.SIGKILL)
            else:
                process.kill()
        with contextlib.suppress(TimeoutError):  # a child that has left the group may hold the pipe
            await asyncio.wait_for(process.communicate(), 1)
        raise
    if process.returncode:
        last_line = "".join(output.decode(errors="replace").strip().splitlines()[-1:])
        raise Void(f"it exited with status {process.returncode}. {last_line[:200]}")
