"""After a load test: reading what the agent said, which the light callers only recorded, and checking it."""

import asyncio
import dataclasses
import itertools
import math
from collections.abc import Callable
from pathlib import Path

import numpy as np

from offhook.billing import cost_of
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


def sample_of(calls: list[Call], most: int) -> set[str]:
    """Valid calls and the others keep their shares, so that the verdict is the one that all the calls would give."""
    valid, others = ([call for call in calls if (call.status == "valid") is wanted] for wanted in (True, False))
    of_valid = math.ceil(most * len(valid) / max(len(calls), 1))
    return {*_of_each_persona(valid)[:of_valid], *_of_each_persona(others)[: most - of_valid]}


def _of_each_persona(calls: list[Call]) -> list[str]:
    """In turn, since a leak shows between two, and the longest first."""
    by_persona: dict[str | None, list[str]] = {}
    for call in sorted(calls, key=lambda call: -(call.duration or 0)):
        by_persona.setdefault(call.persona, []).append(call.id)
    return list(filter(None, itertools.chain.from_iterable(itertools.zip_longest(*by_persona.values()))))


async def review(
    calls: list[Call],
    sample: set[str],
    suite: Suite,
    folder: Path,
    stop: asyncio.Event,
    note: Callable[[str], None],
    advance: Callable[[], None],
) -> Report:
    """Setting `stop` leaves the rest of the `sample` unread.

    An unread call is stored as void, since nothing is known of what was said in it. The report has the sample alone.
    """
    speech = await asyncio.to_thread(Speech, Suite(ears=suite.ears), len(calls), listens=False)  # no voice, so no key
    whisper = await speech.recogniser()
    readers = asyncio.Semaphore(cores())

    async def unread(call: Call, why: str) -> Call:
        return await asyncio.to_thread(save_call, folder, call.model_copy(update={"status": "void", "reason": why}))

    async def read(call: Call) -> Call | None:
        async with readers:
            if call.id not in sample:
                if call.status == "valid":
                    await unread(call, "This recording was not in the sample that was read.")
                return None
            if call.duration and stop.is_set():
                return await unread(call, "Checking was stopped before this recording was read.")
            if call.duration:
                call = await asyncio.to_thread(_with_agents_words, call, folder, whisper)
            advance()
            return call

    costs = {call.id: cost_of(call, suite) for call in calls}  # a call that is not read was still paid for
    calls = [call for call in await asyncio.gather(*map(read, calls)) if call]
    weigher = Weigher(suite, Plan(tuple(dict.fromkeys(str(call.persona) for call in calls)), 0), folder, note)
    weigher.speech = speech
    report = await weigher.report(calls)
    report = dataclasses.replace(report, costs=costs | report.costs)
    write_reports(folder, report)
    return report


def _with_agents_words(call: Call, folder: Path, whisper: Whisper) -> Call:
    agent_alone = load_audio(folder, call.id) * np.array([1, 0], np.float32)
    agent, _ = hear_both(agent_alone, whisper, lambda share: None)
    turns = interleave(call.turns, agent.phrases, agent.spans, agent.audio)
    settings = call.settings | {"ears": whisper.settings}
    return save_call(folder, call.model_copy(update={"turns": turns, "settings": settings}))
