"""A whole run: place the calls, then grade them and write the reports."""

import asyncio
import contextlib
import dataclasses
import functools
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import Protocol

from offhook.grading.suite_checks import validate
from offhook.grading.weigher import Weigher
from offhook.providers.deadlines import cores
from offhook.record.call import Call, Speaker
from offhook.record.events import DiallingStopped, HeldBack
from offhook.record.folder import CannotWrite, holding, start_run
from offhook.reports.files import write_reports
from offhook.reports.report import Report
from offhook.runner.allowance import announcement, charged_for, limits_of
from offhook.runner.books import Books, claim, inboxes_of, room_for, withdraw
from offhook.runner.governor import Governor, Pacing
from offhook.runner.kit import kit_for
from offhook.runner.orders import Ending, Ledger, Order, Plan, limit_reached, next_order, wanted_order
from offhook.runner.placing import Kit, place
from offhook.runner.stored_plan import harmless_changes, store_plan
from offhook.runner.targets import Target
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

_HANG_UP_S = 2  # for the workers of a run that died

PlaceAll = Callable[[Ledger], Awaitable[Ledger]]  # places every call that a ledger still wants


class Watcher(Protocol):
    def note(self, message: str) -> None: ...

    def begin(self, planned: int, jobs: int) -> None: ...

    def dialling(self, call_id: str) -> None: ...

    def said(self, call_id: str, speaker: Speaker, text: str) -> None: ...

    def ended(self, call: Call) -> None: ...


class Run:
    """Setting `stop` hangs up the calls under way. What was recorded is kept, and the reports are written.

    `to` places the calls in this process. Its steps are also those of a run on workers.
    """

    def __init__(
        self, suite: Suite, plan: Plan, folder: Path, watcher: Watcher, jobs: int | None = None, resumes: bool = False
    ) -> None:
        validate(suite)
        self.suite, self.plan, self.folder, self.watcher = suite, plan, folder, watcher
        self._jobs, self._resumes = jobs, resumes
        self._planned = len(plan.personas) * plan.repeat
        self.weigher = Weigher(suite, plan, folder, watcher.note)
        self.stop = asyncio.Event()
        self.stand_ins: dict[int, Persona] = {}  # by an order's number, who calls in place of its persona

    async def to(self, target: Target) -> Report:
        jobs = self.jobs(target.jobs)
        if target.is_phone:
            self.limit_spending()
        warming = kit_for(self.suite, target, self.folder, jobs, self.watcher.note)
        books = Books(self.folder, self.suite, self.plan, target.is_spoken)
        async with self.holding_folder():
            async with warming as kit:
                self.weigher.speech = kit.speech
                ledger = await self.begin(books, jobs)
                ledger = await self.conduct(ledger, functools.partial(self._place_here, kit, jobs))
            # Only now, since grading would take the processor from live calls.
            return await self.finish(books, ledger)

    async def conduct(self, ledger: Ledger, place_all: PlaceAll) -> Ledger:
        """A run has one round of calls. A hunt has many."""
        return await place_all(ledger)

    async def _place_here(self, kit: Kit, jobs: int, ledger: Ledger) -> Ledger:
        # What the user asks for is theirs at once. Left to us, it is reached by steps.
        governor = Governor(self._jobs or cores() + 1, jobs)
        pacing = Pacing(governor, lambda: ledger.under_way, self.watcher.note) if kit.speech and jobs > 1 else None

        explained: set[str] = set()

        async def next_when_there_is_room() -> Order | None:
            if pacing and next_order(self.plan, ledger):
                await pacing.room(self.stop)
            return None if self.stop.is_set() else next_order(self.plan, ledger)

        async def work() -> None:
            while order := await next_when_there_is_room():
                ledger.start(order)
                claim(self.folder, order.id, room_for(ledger.under_way, self.suite, kit.speech is not None))
                self.watcher.dialling(order.id)
                narrate = functools.partial(self.watcher.said, order.id)
                call = await place(order, kit, narrate, self.stop, self.stand_ins.get(order.number))
                self.watcher.ended(call)
                for reason in {event.reason for event in call.happened(HeldBack)} - explained:
                    explained.add(reason)
                    self.watcher.note(reason)
                # At once, so that no call is dialled past a refusal while this one is being weighed.
                ledger.end(order, self.ending_of(call))
                if await self.weigher.settles(call):
                    ledger.settle(order.persona)

        workers = [asyncio.create_task(work()) for _ in range(jobs)]
        watching = asyncio.create_task(pacing.watch()) if pacing else None
        try:
            await asyncio.gather(*workers)
        except BaseException:
            self.stop.set()  # the other calls are hung up and saved
            raise
        finally:
            if watching:
                watching.cancel()
            await asyncio.wait(workers)
        return ledger

    def jobs(self, by_default: int) -> int:
        # Hooks reset test data, which would pull it from under another call.
        by_default = 1 if self.suite.before_call or self.suite.after_call or self.suite.evidence else by_default
        return min(self._jobs or by_default, self._planned)

    def limit_spending(self) -> None:
        self.plan = dataclasses.replace(self.plan, limits=limits_of(self.suite))
        for sentence in announcement(self.suite, self._planned):
            self.watcher.note(sentence)

    @contextlib.asynccontextmanager
    async def holding_folder(self) -> AsyncIterator[None]:
        with holding(self.folder):
            if not self._resumes:
                start_run(self.folder)
            elif changed := harmless_changes(self.folder, self.plan, self.suite):
                self.watcher.note(f"The suite has changed in {', '.join(changed)}. That now holds for the whole run.")
            store_plan(self.folder, self.plan, self.suite)
            if sum(map(withdraw, inboxes_of(self.folder))):
                await asyncio.sleep(_HANG_UP_S)
            try:
                yield
            except CannotWrite as error:
                raise CannotWrite(f"{error} {self.how_to_resume}") from error

    @property
    def how_to_resume(self) -> str:
        return f"Dialling has stopped, and the finished calls are kept. To go on, add --resume --out {self.folder}"

    async def begin(self, books: Books, jobs: int) -> Ledger:
        """How the run stands before the first call of this process."""
        await self.weigher.prepare()
        ledger, counted = Ledger(), 0
        for order, call in books.earlier() if self._resumes else ():
            ledger.start(order)
            # Whatever stopped the dialling may since have been put right.
            ledger.end(order, dataclasses.replace(self.ending_of(call), dialling_stopped=None))
            if await self.weigher.settles(call):
                ledger.settle(order.persona)
            counted += call.status != "void"
        if self._resumes:
            void = ledger.started - counted
            self.watcher.note(f"Resuming, with {counted} of {self._planned} calls finished and {void} void.")
        self.watcher.begin(self._planned - counted, jobs)
        return ledger

    def ending_of(self, call: Call) -> Ending:
        stops = (event.reason for event in call.happened(DiallingStopped))
        return Ending(call.status, charged_for(call, self.suite, self.plan.limits), next(stops, None))

    async def finish(self, books: Books, ledger: Ledger) -> Report:
        why = limit_reached(self.plan, ledger)
        if why and (ledger.dialling_stopped or wanted_order(self.plan, ledger)):
            self.watcher.note(f"No more calls are placed. {why}")
        books.empty_inboxes()
        report = await self.weigher.report(books.calls())
        write_reports(self.folder, report)
        return report
