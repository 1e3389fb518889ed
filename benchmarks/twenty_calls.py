"""Work out what twenty phone calls would cost, from a run of audio calls.

    uv run offhook run --to clinic --seed 1 --out RUN_FOLDER
    uv run benchmarks/twenty_calls.py RUN_FOLDER

Lengths are the recorded ones. For tokens and characters, the agent's side of each call is played again to the real
caller on a virtual clock. Its model and voice answer at once, so that every discarded reply is paid for in full.
"""

import argparse
import asyncio
import itertools
import math
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from statistics import mean

import numpy as np

from offhook.audio.detector import PHRASE_PAUSE_S
from offhook.audio.frames import FRAME_S, RATE, silence
from offhook.billing.cost import carrier, priced
from offhook.billing.prices import Service
from offhook.caller.director import Director
from offhook.caller.improviser import Improviser
from offhook.caller.log import CallLog
from offhook.caller.mind import Mind
from offhook.caller.phrases import openers
from offhook.caller.spoken import SpokenCall
from offhook.errors import OffhookError
from offhook.providers.ears import Phrase, SpeechStarted, SpeechStopped
from offhook.providers.mouth import CountingMouth
from offhook.record.call import Call
from offhook.record.folder import load_call
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

CALLS = 20
MODEL = Service("gpt-6-luna", "api.openai.com")
SPEECH = {
    "local speech": (Service("whisper", None), Service("piper", None)),
    "Nova-3 and Aura-2": (Service("nova-3", "api.deepgram.com"), Service("aura-2", "api.deepgram.com")),
    "Flux and Aura-2": (Service("flux-general-en", "api.deepgram.com"), Service("aura-2", "api.deepgram.com")),
}
CHARACTERS_A_TOKEN, TOKENS_AROUND_A_MESSAGE = 4, 4


class Replay:
    """The line, the ears, the mouth, the model and the clock of one recorded call."""

    settings = {}

    def __init__(self, call: Call) -> None:
        self._call, self._now, self._heard = call, 0.0, asyncio.Queue()
        self._due = sorted(self._ear_events(), key=lambda due: due[0])
        ours = [turn for turn in call.turns if turn.speaker == "caller"]
        self._character_s = sum(turn.end - turn.start for turn in ours) / sum(len(turn.text) for turn in ours)

    def _ear_events(self):
        """A record has each turn's pauses but no times for its words, so they are shared out evenly."""
        for turn in (turn for turn in self._call.turns if turn.speaker == "agent" and turn.spans):
            words, spoken = turn.text.split(), list(itertools.accumulate(end - start for start, end in turn.spans))
            cuts = [0, *(round(len(words) * so_far / spoken[-1]) for so_far in spoken)]
            for (start, end), (first, last) in zip(turn.spans, itertools.pairwise(cuts), strict=True):
                yield start, SpeechStarted(start)
                yield end + PHRASE_PAUSE_S / 2, SpeechStopped(end)
                yield end + PHRASE_PAUSE_S, Phrase(" ".join(words[first:last]), start, end)

    async def wait_for_frame(self, number):
        await asyncio.sleep(0)
        return 0.0

    async def exchange(self, frame):
        self._now += FRAME_S
        while self._due and self._due[0][0] <= self._now:
            self._heard.put_nowait(self._due.pop(0)[1])
        return silence() if self._now < self._call.duration else None

    async def events(self):
        while event := await self._heard.get():
            yield event

    def hear(self, frame):
        pass

    def finish(self):
        self._heard.put_nowait(None)

    async def speak(self, text):
        return np.full(round(len(text) * self._character_s * RATE * 0.9), 0.1, np.float32)  # the rest is pauses

    async def stream(self, messages, usage, **options):
        """Says what the director asked for, in the director's words."""
        note = messages[-1]["content"].rpartition("Your note: ")[2]
        text = note.partition(": ")[2] or "Sorry, I did not quite catch that."
        read = sum(len(message["content"]) / CHARACTERS_A_TOKEN + TOKENS_AROUND_A_MESSAGE for message in messages)
        usage.update(requests=1, input_tokens=math.ceil(read), output_tokens=math.ceil(len(text) / CHARACTERS_A_TOKEN))
        yield text


class ReplayedLine:
    settings, events = {}, []

    def __init__(self, replay: Replay) -> None:
        self.exchange = replay.exchange

    async def open(self, *digits):
        pass

    close = press = open


class AtOnce(ThreadPoolExecutor):
    """Replayed time would run on while a thread thinks."""

    def submit(self, work, *arguments):
        (done := Future()).set_result(work(*arguments))
        return done


async def usage_of(call: Call) -> Counter:
    asyncio.get_running_loop().set_default_executor(AtOnce())
    replay, log = Replay(call), CallLog()
    director = Director(Persona.model_validate(call.settings["persona"]), call.seed)
    mind = Mind(director, Improviser(replay, director.knowledge, call.seed, 60, log.usage))
    mouth = CountingMouth(replay, log.usage)
    await SpokenCall(ReplayedLine(replay), replay, mouth, mind, replay, log, math.inf).run(asyncio.Event())
    if log.status != "valid":
        raise OffhookError(f"{call.id} cannot be played again: {log.reason}")
    log.usage.update(
        characters=sum(map(len, set(openers()))),  # as if each call warmed its own voice
        played=sum(len(turn.text) for turn in log.turns if turn.speaker == "caller"),
        recorded=sum(len(turn.text) for turn in call.turns if turn.speaker == "caller"),
    )
    return log.usage


def print_costs(title: str, calls: list[Call], usages: list[Counter], stretch: float) -> None:
    minutes = [call.duration / 60 * stretch for call in calls]
    each = {unit: mean(u[unit] for u in usages) * stretch for unit in ("characters", "input_tokens", "output_tokens")}
    each |= {"recognition_minutes": mean(minutes), "carrier_minutes": mean(map(math.ceil, minutes))}
    print(f"\n{title}: " + ", ".join(f"{quantity:,.2f} {unit}" for unit, quantity in each.items()) + " a call")
    for name, (ears, mouth) in SPEECH.items():
        services = {"carrier": carrier("twilio"), "ears": ears, "mouth": mouth, "model": MODEL}
        cost = priced({unit: quantity * CALLS for unit, quantity in each.items()}, services, Suite())
        parts = Counter()
        for charge in cost.charges:
            parts[charge.service] += charge.dollars
        print(f"  {name:18} {cost}  ({', '.join(f'{part} ${dollars:.2f}' for part, dollars in parts.items())})")


def main(folder: Path) -> None:
    calls = [load_call(file) for file in sorted(folder.glob("calls/*/call.json"))]
    if not (calls := [call for call in calls if (call.medium, call.status) == ("audio", "valid")]):
        raise OffhookError(f"{folder} holds no valid audio call.")
    usages = [asyncio.run(usage_of(call)) for call in calls]
    columns = ("requests", "input_tokens", "output_tokens", "characters", "played", "recorded")
    print(f"{'call':22}{'seconds':>8}" + "".join(f"{column:>14}" for column in columns))
    for call, usage in zip(calls, usages, strict=True):
        print(f"{call.id:22}{call.duration:8.0f}" + "".join(f"{usage[column]:14}" for column in columns))
    print(f"{'mean':22}{mean(call.duration for call in calls):8.0f}", end="")
    print("".join(f"{mean(usage[column] for usage in usages):14.0f}" for column in columns))
    print("`played` and `recorded` are the characters that the agent heard, in the replay and in the record.")
    for title, stretch in {"As recorded": 1, "Twice as long": 2, "Three times as long": 3}.items():
        print_costs(title, calls, usages, stretch)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run_folder", type=Path)
    try:
        main(parser.parse_args().run_folder)
    except OffhookError as error:
        raise SystemExit(str(error)) from None
