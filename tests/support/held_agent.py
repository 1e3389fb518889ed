"""A text agent that logs each call, and keeps chosen ones waiting. It is copied into a test's working folder."""

import asyncio
import os
from pathlib import Path


def dialled(call):
    with Path("dialled.log").open("a") as log:
        log.write(f"{call['id']} {os.getpid()}\n")
    global _latest
    _latest = call["id"]


async def answer(conversation):
    if not conversation:
        hold = Path(f"hold-{_latest}")
        while hold.exists():
            await asyncio.sleep(0.05)
        return "Maple Street Clinic, marmalade speaking."
    return {"content": "We open at 7 AM on Mondays. Goodbye.", "hang_up": True}
