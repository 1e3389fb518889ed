"""A whole run in this process: place the calls, then grade them and write the reports."""

import asyncio
import contextlib
import dataclasses
import functools
from pathlib import Path
from typing import Protocol

from offhook.assertions.judge import LOG_NAME
from offhook.checks.grading import validate
from offhook.errors import OffhookError
from offhook.gate.verdict import is_settled
from offhook.hearing.second_reading import read_again
from offhook.record.call import Call, Speaker, Status
from offhook.record.finding import Outcome
from offhook.record.folder import load_audio, save_call, start_run
from offhook.reports.files import write_reports
from offhook.reports.report import Report
from offhook.runner.allowance import announcement, limits_of, spent_on
from offhook.runner.hooks import Hook
from offhook.runner.judging import Grader, doubted_lines, gates_of, report_on
from offhook.runner.models import configured_model, warm_up
from offhook.runner.orders import Order, Plan, Spent, limit_reached, next_order, wanted_order
from offhook.runner.placing import Kit, place
from offhook.runner.speech import Speech
from offhook.runner.targets import Target
from offhook.suite.suite import Suite


class Watcher(Protocol):
    def note(self, message: str) -> None: ...

    def begin(self, planned: int, jobs: int) -> None: ...

    def dialling(self, call_id: str) -> None: ...

    def said(self, call_id: str, speaker: Speaker, text: str) -> None: ...

    def ended(self, call: Call) -> None: ...


class Run:
    """Setting `stop` hangs up the calls under way. What was recorded is kept, and the reports are written."""

    def __init__(self, suite: Suite, plan: Plan, folder: Path, watcher: Watcher, jobs: int | None = None) -> None:
        self._suite, self._plan, self._folder, self._watcher, self._jobs = suite, plan, folder, watcher, jobs
        self._weighed: dict[str | None, list[tuple[Call, list[Outcome]]]] = {}
        self._grader = Grader(suite, folder / LOG_NAME, plan.second_reader)
        self.stop = asyncio.Event()

    async def to(self, target: Target) -> Report:
        suite = self._suite
        validate(suite)
        before, after = Hook("before_call", suite.before_call), Hook("after_call", suite.after_call)
        planned = len(self._plan.personas) * self._plan.repeat
        jobs = min(self._jobs or target.jobs, planned)
        if target.is_phone:
            self._plan = dataclasses.replace(self._plan, limits=limits_of(suite))
            for sentence in announcement(suite, planned):
                self._watcher.note(sentence)
        async with contextlib.AsyncExitStack() as stack:
            if chat := configured_model(suite.model):
                stack.push_async_callback(chat.close)
            start_run(self._folder)
            speech = await self._load_speech(jobs) if target.is_spoken else None
            if speech:
                await stack.enter_async_context(speech.ready())
            if chat and (trouble := await warm_up(chat)):
                self._watcher.note(
                    f"The language model is not answering: {trouble} Where it fails, stock wordings are used."
                )
            kit = Kit(suite, self._folder, await stack.enter_async_context(target.lines), speech, chat, before, after)
            self._watcher.begin(planned, jobs)
            calls = await self._place_all(kit, jobs)
        if speech:
            # Only now, since grading would take the processor from live calls.
            calls = await self._read_doubts_again(calls, speech)
        report = report_on(calls, self._grader.final_outcomes(calls), suite, list(self._plan.personas))
        write_reports(self._folder, report)
        return report

    async def _load_speech(self, jobs: int) -> Speech:
        self._watcher.note("Loading the speech models. The first run downloads them.")
        return await asyncio.to_thread(Speech, self._suite, jobs)

    async def _place_all(self, kit: Kit, jobs: int) -> list[Call]:
        placed: dict[Order, Status | None] = {}
        calls: dict[Order, Call] = {}
        settled: set[str] = set()

        def spent() -> Spent:
            return spent_on(calls.values(), self._suite) if self._plan.limits else Spent()

        async def work() -> None:
            while not self.stop.is_set() and (order := next_order(self._plan, placed, settled, spent())):
                placed[order] = None
                self._watcher.dialling(order.id)
                narrate = functools.partial(self._watcher.said, order.id)
                calls[order] = call = await place(order, kit, narrate, self.stop)
                placed[order] = call.status
                self._watcher.ended(call)
                if self._plan.stops_early and self._plan.repeat > 1:
                    calls[order] = await self._weigh(call, kit.speech)
                    if self._is_settled(order.persona):
                        settled.add(order.persona)

        workers = [asyncio.create_task(work()) for _ in range(jobs)]
        try:
            await asyncio.gather(*workers)
        finally:
            # After a failure, the other calls are hung up and saved.
            self.stop.set()
            await asyncio.wait(workers)
        why = limit_reached(self._plan, placed, spent())
        if why and (spent().dialling_stopped or wanted_order(self._plan, placed, settled)):
            self._watcher.note(f"No more calls are placed. {why}")
        return [calls[order] for order in placed]

    async def _weigh(self, call: Call, speech: Speech | None) -> Call:
        """Grade one call by itself, to learn whether its persona need call again."""
        if speech:
            (call,) = await self._read_doubts_again([call], speech)
        outcomes = await asyncio.to_thread(self._grader.outcomes, [call])
        self._weighed.setdefault(call.persona, []).append((call, outcomes))
        return call

    def _is_settled(self, persona: str) -> bool:
        calls = [call for call, _ in self._weighed[persona]]
        outcomes = [outcome for _, its_own in self._weighed[persona] for outcome in its_own]
        remaining = self._plan.repeat - sum(call.status != "void" for call in calls)
        return is_settled(gates_of(calls, outcomes, self._suite), remaining)

    async def _read_doubts_again(self, calls: list[Call], speech: Speech) -> list[Call]:
        """A finding rests on our recogniser's reading, so the turns around it are read a second time."""
        cited = await asyncio.to_thread(doubted_lines, calls, self._suite)
        if not cited:
            return calls
        self._watcher.note("Listening again to the turns with findings.")
        try:
            whisper = await speech.second_reader()
        except OffhookError as error:  # the calls are paid for, so their report is still written
            self._watcher.note(f"The findings rest on one reading, since Whisper cannot be had: {error}")
            return calls

        async def reread(call: Call) -> Call:
            agent_audio = load_audio(self._folder, call.id)[:, 0]
            return save_call(self._folder, await read_again(call, cited[call.id], agent_audio, whisper))

        return [await reread(call) if call.id in cited else call for call in calls]
