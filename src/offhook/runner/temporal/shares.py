"""A worker's share of a load test. The workers enlist, are told their shares, warm up, and start together."""

import asyncio
import contextlib
import dataclasses
import json
from collections.abc import AsyncIterator
from pathlib import Path

from offhook.record.folder import write_atomically
from offhook.runner.load import Load, hold
from offhook.runner.targets import Dial
from offhook.runner.temporal.job import read_job

# In the inbox. A worker's file among the hands is empty until it is warm, and then has its number of calls.
HANDS, ROSTER, GO = "hands", "roster.json", "go"
_LOOK_EVERY_S = 0.1
_TELL_EVERY_S = 1.0


class _NeverBegan(Exception):
    pass


async def hold_share(inbox: Path, ticket: int, load: Load, stop: asyncio.Event) -> None:
    suite, target = read_job(inbox).open()
    own, up = inbox / HANDS / str(ticket), 0

    def count(calls: int) -> None:
        nonlocal up
        up = calls

    async def keep_telling() -> None:
        while True:
            await asyncio.to_thread(write_atomically, own, str(up))
            await asyncio.sleep(_TELL_EVERY_S)

    @contextlib.asynccontextmanager
    async def lines_once_all_are_warm() -> AsyncIterator[Dial]:
        async with target.lines as dial:
            telling = asyncio.create_task(keep_telling())
            try:
                await _until_there(inbox / GO, stop)
                yield dial
            finally:
                if not telling.cancel():
                    telling.result()

    await asyncio.to_thread(write_atomically, own, "")
    with contextlib.suppress(_NeverBegan):
        await _until_there(inbox / ROSTER, stop)
        if ticket in (roster := json.loads((inbox / ROSTER).read_bytes())):
            share = dataclasses.replace(load, share=roster.index(ticket), shares=len(roster))
            await hold(share, suite, dataclasses.replace(target, lines=lines_once_all_are_warm()), inbox, stop, count)


async def _until_there(file: Path, stop: asyncio.Event) -> None:
    while not stop.is_set():
        if await asyncio.to_thread(file.exists):
            return
        await asyncio.sleep(_LOOK_EVERY_S)
    raise _NeverBegan
