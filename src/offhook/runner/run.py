"""A whole run in this process: place the calls, then grade them and write the reports."""

import asyncio
import functools
from pathlib import Path
from typing import Protocol

from offhook.checks.grading import grade, validate
from offhook.gate.verdict import Attempt, decide
from offhook.hearing.second_reading import read_again
from offhook.record.call import Call, Speaker, Status
from offhook.record.folder import load_audio, save_call, start_run
from offhook.reports.files import write_reports
from offhook.reports.report import Report
from offhook.runner.orders import Order, Plan, next_order
from offhook.runner.placing import place
from offhook.runner.speech import Speech
from offhook.runner.targets import Opening, Target
from offhook.suite.suite import Suite


class Watcher(Protocol):
    def note(self, message: str) -> None: ...

    def dialling(self, call_id: str) -> None: ...

    def said(self, call_id: str, speaker: Speaker, text: str) -> None: ...

    def ended(self, call: Call) -> None: ...


class Run:
    """Setting `stop` hangs up the calls under way. What was recorded is kept, and the reports are written."""

    def __init__(self, suite: Suite, plan: Plan, folder: Path, watcher: Watcher, jobs: int = 1) -> None:
        self._suite, self._plan, self._folder, self._watcher, self._jobs = suite, plan, folder, watcher, jobs
        self.stop = asyncio.Event()

    async def to(self, opening: Opening) -> Report:
        validate(self._suite)
        start_run(self._folder)
        self._watcher.note("Loading the speech models. The first run downloads them.")
        speech = await asyncio.to_thread(Speech, self._suite)
        async with opening as target:
            calls = await self._place_all(target, speech)
        # Only now, since grading would take the processor from live calls.
        calls = await self._read_doubts_again(calls, speech)
        outcomes = grade(calls, self._suite)
        attempts = [Attempt(call.id, call.persona, call.status) for call in calls]
        report = Report(decide(attempts, outcomes, list(self._plan.personas)), calls, outcomes)
        write_reports(self._folder, report)
        return report

    async def _place_all(self, target: Target, speech: Speech) -> list[Call]:
        placed: dict[Order, Status | None] = {}
        calls: dict[Order, Call] = {}

        async def work() -> None:
            while not self.stop.is_set() and (order := next_order(self._plan, placed)):
                placed[order] = None
                self._watcher.dialling(order.id)
                narrate = functools.partial(self._watcher.said, order.id)
                calls[order] = call = await place(order, self._suite, target, speech, self._folder, narrate, self.stop)
                placed[order] = call.status
                self._watcher.ended(call)

        workers = [asyncio.create_task(work()) for _ in range(self._jobs)]
        try:
            await asyncio.gather(*workers)
        finally:
            # After a failure, the other calls are hung up and saved.
            self.stop.set()
            await asyncio.wait(workers)
        return [calls[order] for order in placed]

    async def _read_doubts_again(self, calls: list[Call], speech: Speech) -> list[Call]:
        """A finding rests on our recogniser's reading, so a call that has one is read a second time."""
        doubted = {outcome.call for outcome in grade(calls, self._suite) if outcome.findings}
        if doubted:
            self._watcher.note("Listening again to the calls with findings.")

        async def reread(call: Call) -> Call:
            agent_audio = load_audio(self._folder, call.id)[:, 0]
            return save_call(self._folder, await read_again(call, agent_audio, speech.whisper))

        return [await reread(call) if call.id in doubted else call for call in calls]
