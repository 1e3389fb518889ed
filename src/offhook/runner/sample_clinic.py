"""Starting the sample clinic for a run, in a process of its own."""

import asyncio
import contextlib
import subprocess
import sys
from collections.abc import AsyncIterator

from offhook.errors import OffhookError


@contextlib.asynccontextmanager
async def running_clinic(faults: list[str]) -> AsyncIterator[str]:
    """The clinic's address, once it is listening. It exits when its input closes, so it never outlives us."""
    options = [word for fault in faults for word in ("--fault", fault)]
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "offhook", "clinic", "--port", "0", "--until-input-closes", *options),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    assert process.stdin and process.stdout
    try:
        announcement = (await process.stdout.readline()).decode()
        if "ws://" not in announcement:
            raise OffhookError("The sample clinic did not start; its own message is above.")
        yield announcement.split()[-1]
    finally:
        process.stdin.close()
        try:
            await asyncio.wait_for(process.wait(), 5)
        except TimeoutError:
            process.kill()
            await process.wait()
