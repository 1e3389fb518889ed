"""The suite's command or function that runs before or after each call, to reset the user's test data."""

import asyncio
import inspect
import os
import subprocess
from typing import Any

from offhook.caller.log import Void
from offhook.errors import describe
from offhook.runner.orders import Order
from offhook.usercode import call_function, load_function

_WITHIN_S = 120


class Hook:
    def __init__(self, name: str, action: str | None) -> None:
        self._name, self._command = name, action
        self._function = load_function(action) if action and action.startswith("python:") else None

    async def run(self, order: Order, facts: dict[str, str]) -> None:
        """Raises `Void` if it fails: a call against data in an unknown state proves nothing."""
        try:
            async with asyncio.timeout(_WITHIN_S):
                if self._function:
                    call: dict[str, Any] = {
                        "id": order.id,
                        "persona": order.persona,
                        "seed": order.seed,
                        "facts": facts,
                    }
                    await call_function(
                        self._function, *([call] if inspect.signature(self._function).parameters else [])
                    )
                elif self._command:
                    await _run_command(self._command, order)
        except TimeoutError as error:
            raise Void(f"The suite's {self._name} took more than {_WITHIN_S} s.") from error
        except Exception as error:
            raise Void(f"The suite's {self._name} failed: {describe(error)}") from error


async def _run_command(command: str, order: Order) -> None:
    about = {"OFFHOOK_CALL": order.id, "OFFHOOK_PERSONA": order.persona, "OFFHOOK_SEED": str(order.seed)}
    process = await asyncio.create_subprocess_shell(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=os.environ | about
    )
    try:
        output, _ = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    if process.returncode:
        last_line = "".join(output.decode(errors="replace").strip().splitlines()[-1:])
        raise Void(f"it exited with status {process.returncode}. {last_line[:200]}")
