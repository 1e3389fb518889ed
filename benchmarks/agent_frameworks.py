"""Call a real LiveKit session and a real Pipecat bot over WebRTC, each healthy and with a fault planted.

Example: uv run --extra livekit --extra webrtc --group pipecat python benchmarks/agent_frameworks.py
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.in_process_peers import on_loopback
from support.pipecat_peer import pipecat_bot
from support.table_booker import WRONG_BOOKING, call_for_a_table, failed, found

ALOUD = "livekit:support.livekit_agent:aloud"
PARTS = ["livekit-text", "livekit-audio", "livekit-interrupted", "webrtc"]


async def place(part: str, to: str, bug: str, folder: Path) -> bool:
    """Whether the call was valid, and the checks of the planted fault gave the right answer."""
    is_interrupted = part == "livekit-interrupted"
    call, _ = await call_for_a_table(to, folder / f"{part}-{bug}", bug=bug, is_interrupted=is_interrupted)
    if is_interrupted:
        is_right = call["outcomes"].get("ignored-interruption") == ("passed" if bug == "none" else "failed")
    elif bug == "none":
        is_right = not failed(call) and all(call["outcomes"].get(check) == "passed" for check in WRONG_BOOKING)
    else:
        is_right = failed(call) == WRONG_BOOKING
    sure, unsure = sorted(failed(call)), sorted(found(call) - failed(call))
    print(f"{part:20} bug: {bug:10} {call['reason'] or call['status']}; failed: {sure}; unsure: {unsure}", flush=True)
    return is_right and call["status"] == "valid"


async def pair(part: str, folder: Path) -> list[bool]:
    bugs = "none", "talks-on" if part == "livekit-interrupted" else "wrong-day"
    if part == "webrtc":
        with pipecat_bot("webrtc_bot") as bot, on_loopback():
            return [await place(part, f"http://{bot}/api/offer", bug, folder) for bug in bugs]
    to = "livekit:support.livekit_agent:in_writing:text" if part == "livekit-text" else ALOUD
    return [await place(part, to, bug, folder) for bug in bugs]


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", action="append", choices=PARTS, help="place only this pair of calls")
    parser.add_argument("--out", type=Path, help="a folder for the runs (default: a temporary one)")
    arguments = parser.parse_args()
    folder = arguments.out or Path(tempfile.mkdtemp())
    results = [is_right for part in arguments.only or PARTS for is_right in await pair(part, folder)]
    print(f"{sum(results)} of {len(results)} calls were valid with the right verdict. The records are in {folder}")
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
