"""Play a real agent's recorded turns to a caller, and time the caller from the agent's side.

    uv run benchmarks/replay_agent.py FOLDER/turns.json -- offhook run --to {url} --persona checkup

turns.json lists {"recording", "start", "end"}, with two-channel recordings beside it, the agent first.
docs/benchmarks.md credits the recordings behind our figures.

Listens on loopback as a Twilio Media Streams agent, and runs the command again until every
turn has been played. With --load it runs the command once and deals turns round and round.
The last line printed is JSON:

    gap        seconds from a turn's last sound to the caller's first
    cut_in     share of turns in which the caller spoke before the turn was over
    unanswered share of turns that got no reply within 6 s
    late_ms    how far behind a steady clock the caller's frames arrived
"""

import argparse
import asyncio
import base64
import contextlib
import itertools
import json
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import soundfile
import soxr
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from offhook.audio.frames import FRAME, RATE, levels
from offhook.audio.g711 import decode_mulaw, encode_mulaw

TURNS_PER_CALL = 5
SPEECH_RMS = 0.02
REPLY_TIMEOUT_S = 6.0
REPLY_OVER_S = 2.0  # longer than a pause inside a reply: Piper rests up to 1.4 s at a comma


def with_short_rests(speech: np.ndarray, longest_s: float) -> np.ndarray:
    """The same speech from an agent that rests no longer than this inside a turn."""
    frames = speech[: len(speech) // FRAME * FRAME].reshape(-1, FRAME)
    numbers = np.arange(len(frames))
    last_sound = np.maximum.accumulate(np.where(levels(speech) >= SPEECH_RMS / 4, numbers, -1))
    return frames[(numbers - last_sound) * FRAME / RATE <= longest_s].ravel()


def load_turns(index: Path, longest_pause_s: float | None = None) -> list[bytes]:
    channels: dict[str, np.ndarray] = {}
    turns = []
    for turn in json.loads(index.read_text()):
        name = turn["recording"]
        if name not in channels:
            samples, rate = soundfile.read(index.parent / name)
            channels[name] = soxr.resample(samples[:, 0], rate, RATE)
        speech = channels[name][int(turn["start"] * RATE) : int(turn["end"] * RATE)]
        turns.append(encode_mulaw(with_short_rests(speech, longest_pause_s) if longest_pause_s else speech))
    return turns


@dataclass
class Tally:
    gaps: list[float] = field(default_factory=list)
    late: list[float] = field(default_factory=list)
    cut_in: int = 0
    unanswered: int = 0
    live: int = 0
    most_live: int = 0

    @property
    def turns(self) -> int:
        return len(self.gaps) + self.cut_in + self.unanswered

    def summary(self) -> dict[str, float | None]:
        def at(values: list[float], percent: int, scale: int = 1) -> float | None:
            return round(float(np.percentile(values, percent)) * scale, 3) if values else None

        return {
            "turns": self.turns,
            "gap_p50": at(self.gaps, 50),
            "gap_p95": at(self.gaps, 95),
            "cut_in": round(self.cut_in / max(self.turns, 1), 3),
            "unanswered": round(self.unanswered / max(self.turns, 1), 3),
            "late_ms_p99": at(self.late, 99, 1000),
            "most_calls_at_once": self.most_live,
        }


class Call:
    def __init__(self, socket: ServerConnection, stream: str, tally: Tally) -> None:
        self.socket, self.stream, self.tally = socket, stream, tally
        self.speech: list[float] = []  # when each loud frame of the caller's is heard
        self.offsets: list[float] = []  # arrival time less audio time, per message

    async def listen(self) -> None:
        playhead = received = 0.0
        with contextlib.suppress(ConnectionClosed):
            async for raw in self.socket:
                message, now = json.loads(raw), time.monotonic()
                if message["event"] != "media":
                    continue
                samples = decode_mulaw(base64.b64decode(message["media"]["payload"]))
                self.offsets.append(now - received)
                received += len(samples) / RATE
                # A long chunk is heard at its own pace, however fast it came.
                playhead = now if len(samples) <= FRAME else max(playhead, now)
                for start in range(0, len(samples), FRAME):
                    frame = samples[start : start + FRAME]
                    if np.sqrt(np.mean(frame**2)) > SPEECH_RMS:
                        self.speech.append(playhead)
                    playhead += len(frame) / RATE

    async def say(self, audio: bytes) -> tuple[float, float]:
        began = time.monotonic()
        for start in range(0, len(audio), FRAME):
            await asyncio.sleep(began + start / RATE - time.monotonic())
            payload = base64.b64encode(audio[start : start + FRAME]).decode()
            await self.socket.send(
                json.dumps({"event": "media", "streamSid": self.stream, "media": {"payload": payload}})
            )
        return began, began + len(audio) / RATE

    async def take_turn(self, audio: bytes, listening: asyncio.Task[None]) -> None:
        began, ended = await self.say(audio)
        while not listening.done():
            # After a cut-in, still wait for the reply: else it lands in the next turn as a second one.
            replied = self.speech and self.speech[-1] >= ended
            deadline = self.speech[-1] + REPLY_OVER_S if replied else ended + REPLY_TIMEOUT_S
            if time.monotonic() > deadline:
                break
            await asyncio.sleep(0.05)
        onset = next((moment for moment in self.speech if moment > began), None)
        if onset is None:
            self.tally.unanswered += not listening.done()  # a hang-up is an answer, but not a timed one
        elif onset < ended:
            self.tally.cut_in += 1
        else:
            self.tally.gaps.append(onset - ended)


async def answer(socket: ServerConnection, turns: Iterator[bytes], tally: Tally) -> None:
    while (message := json.loads(await socket.recv()))["event"] != "start":
        pass
    call = Call(socket, message["start"]["streamSid"], tally)
    listening = asyncio.create_task(call.listen())
    tally.live += 1
    tally.most_live = max(tally.most_live, tally.live)
    with contextlib.suppress(ConnectionClosed):
        await asyncio.sleep(0.3)
        for _ in range(TURNS_PER_CALL):
            if listening.done() or (audio := next(turns, None)) is None:
                break
            await call.take_turn(audio, listening)
    tally.live -= 1
    await socket.close()
    await listening
    earliest = min(call.offsets, default=0.0)
    tally.late += [offset - earliest for offset in call.offsets]


async def measure(recorded: list[bytes], command: list[str], load: bool) -> Tally:
    tally = Tally()
    turns = itertools.cycle(recorded) if load else iter(recorded)
    async with serve(lambda socket: answer(socket, turns, tally), "127.0.0.1", 0) as server:
        url = f"ws://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}/media"
        while True:
            before = tally.turns
            words = (word.replace("{url}", url) for word in command)
            await (await asyncio.create_subprocess_exec(*words, stdout=sys.stderr)).wait()
            if load or tally.turns == before or not turns.__length_hint__():
                return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--load", action="store_true")
    parser.add_argument("--limit", type=int, help="play only this many turns")
    parser.add_argument("--longest-pause", type=float, help="cut the pauses inside a turn to this many seconds")
    parser.add_argument("turns", type=Path)
    parser.add_argument("command", nargs="+")
    args = parser.parse_args()
    tally = asyncio.run(measure(load_turns(args.turns, args.longest_pause)[: args.limit], args.command, args.load))
    print(json.dumps(tally.summary()))


if __name__ == "__main__":
    main()
