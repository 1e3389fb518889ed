"""After a load test: reading what the agent said, which the light callers only recorded, and checking it."""

import asyncio
from collections.abc import Callable
from pathlib import Path

import numpy as np

from offhook.grading.weigher import Weigher
from offhook.hearing.recording import hear_both
from offhook.hearing.turns import interleave
from offhook.providers.deadlines import cores
from offhook.providers.whisper import Whisper
from offhook.record.call import Call
from offhook.record.folder import load_audio, load_call, save_call
from offhook.reports.files import write_reports
from offhook.reports.report import Report
from offhook.runner.orders import Plan
from offhook.runner.speech import Speech
from offhook.suite.suite import Suite


def calls_in(folder: Path) -> list[Call]:
    return sorted(map(load_call, folder.glob("calls/*/call.json")), key=lambda call: call.started_at or "")


async def review(
    calls: list[Call],
    suite: Suite,
    folder: Path,
    stop: asyncio.Event,
    note: Callable[[str], None],
    advance: Callable[[], None],
) -> Report:
    """Setting `stop` leaves the rest unread. Those calls are void, since nothing is known of what was said in them."""
    speech = await asyncio.to_thread(Speech, Suite(ears=suite.ears), len(calls), listens=False)  # no voice, so no key
    whisper = await speech.second_reader()
    readers = asyncio.Semaphore(cores())

    async def read(call: Call) -> Call:
        async with readers:
            if call.duration and stop.is_set():
                unread = {"status": "void", "reason": "Checking was stopped before this recording was read."}
                return await asyncio.to_thread(save_call, folder, call.model_copy(update=unread))
            if call.duration:
                call = await asyncio.to_thread(_with_agents_words, call, folder, whisper)
            advance()
            return call

    calls = await asyncio.gather(*map(read, calls))
    weigher = Weigher(suite, Plan(tuple(dict.fromkeys(str(call.persona) for call in calls)), 0), folder, note)
    weigher.speech = speech
    report = await weigher.report(calls)
    write_reports(folder, report)
    return report


def _with_agents_words(call: Call, folder: Path, whisper: Whisper) -> Call:
    agent_alone = load_audio(folder, call.id) * np.array([1, 0], np.float32)
    agent, _ = hear_both(agent_alone, whisper, lambda share: None)
    turns = interleave(call.turns, agent.phrases, agent.spans, agent.audio)
    settings = call.settings | {"ears": whisper.settings}
    return save_call(folder, call.model_copy(update={"turns": turns, "settings": settings}))
