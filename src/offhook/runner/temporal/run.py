"""A run whose calls are placed by workers. This process takes in their records, grades them and reports."""

import asyncio
import dataclasses
from collections import Counter
from pathlib import Path

from temporalio import activity

from offhook.errors import OffhookError
from offhook.providers.whisper import Whisper
from offhook.record.call import Call
from offhook.record.folder import call_folder
from offhook.reports.report import Report
from offhook.runner.books import Books, has_record, room_for
from offhook.runner.orders import Ledger
from offhook.runner.run import Run
from offhook.runner.speech import Speech
from offhook.runner.temporal import workflows
from offhook.runner.temporal.client import connect
from offhook.runner.temporal.job import Job, post, post_stand_ins, read_trouble
from offhook.runner.temporal.waiting import Conductor, Stalled
from offhook.runner.temporal.workflows import CONCLUDE, Conclusion, Course, Look, PlaceAll, Return, Traits
from offhook.suite.speech import EarSettings
from offhook.suite.suite import Suite

_MOST_JOBS = 1000  # a server allows a workflow 2,000 activities at once
_MOST_MISLAID = 5  # times for one call, so that workers that die as they warm up cannot keep a run going for ever


async def run_on_workers(run: Run, address: str, job: Job) -> Report:
    client = await connect(address)
    async with run.holding_folder():
        inbox = post(job, run.folder)
        conductor, clerk = Conductor(client, inbox, run.watcher.note, run.stop), _Clerk(run, inbox)
        try:
            async with conductor.serving([Look, PlaceAll], [clerk.conclude]):
                course = await clerk.begin(await conductor.look())

                async def place_all(ledger: Ledger) -> Ledger:
                    post_stand_ins(inbox, run.stand_ins)
                    this = dataclasses.replace(course, ledger=ledger)
                    after: Ledger = await conductor.see_through(PlaceAll.run, this, clerk.show_dialling, "stop")
                    if clerk.failure:
                        raise clerk.failure
                    return after

                ledger = await run.conduct(course.ledger, place_all)
        except Stalled as error:
            raise OffhookError(f"{error} {run.how_to_resume}") from error
        return await run.finish(clerk.books, dataclasses.replace(ledger, dialling_stopped=clerk.dialling_stopped))


class _Clerk:
    """The only writer of `calls/`."""

    books: Books

    def __init__(self, run: Run, inbox: Path) -> None:
        self._run, self._inbox = run, inbox
        self._shown: set[str] = set()
        self._mislaid: Counter[str] = Counter()
        self.failure: Exception | None = None
        self.dialling_stopped: str | None = None

    async def begin(self, traits: Traits) -> Course:
        run = self._run
        if traits.is_phone:
            run.limit_spending()
        self.books = Books(run.folder, run.suite, run.plan, traits.is_spoken)
        run.weigher.speech = _Rereader(run.suite.ears) if traits.is_spoken else None
        jobs = min(run.jobs(traits.jobs), _MOST_JOBS)
        ledger, room = await run.begin(self.books, jobs), room_for(jobs, run.suite, traits.is_spoken)
        return Course(str(self._inbox), run.plan, ledger, jobs, room, workflows.MOST_EVENTS)

    def show_dialling(self) -> None:
        for claimed in self._inbox.glob("calls/*"):
            self._show(claimed.name)

    @activity.defn(name=CONCLUDE)
    async def conclude(self, back: Return) -> Conclusion:
        try:
            if back.trouble:
                raise Stalled(read_trouble(self._inbox, back.trouble))
            call = self._take_in(back)
            return await self._weigh(call) if call else Conclusion(halts=self._run.stop.is_set())
        except Exception as error:  # noqa: BLE001 - raised by the run, since Temporal would put it in the history
            self.failure = self.failure or error
            return Conclusion(halts=True)

    def _take_in(self, back: Return) -> Call | None:
        call_id = back.order.id
        if has_record(self._inbox, call_id):
            return self.books.accept(self._inbox, call_id)
        # The server may hand a call to a worker that has already gone. Unclaimed, it was never dialled.
        self._mislaid[call_id] += back.is_lost
        if self._mislaid[call_id] > _MOST_MISLAID or call_folder(self._inbox, call_id).exists():
            return self.books.write_off(back.order, "Its worker was lost during this call.", [self._inbox])
        return None

    async def _weigh(self, call: Call) -> Conclusion:
        run = self._run
        self._show(call.id)
        for turn in call.turns:
            run.watcher.said(call.id, turn.speaker, turn.text)
        run.watcher.ended(call)
        if not call_folder(self._inbox, call.id).exists():
            self._shown.remove(call.id)
        ending = run.ending_of(call)
        if ending.dialling_stopped:  # a carrier's own words stay out of the history
            self.dialling_stopped = self.dialling_stopped or ending.dialling_stopped
            ending = dataclasses.replace(ending, dialling_stopped="A line refused further calls.")
        return Conclusion(ending, await run.weigher.settles(call), run.stop.is_set())

    def _show(self, call_id: str) -> None:
        if call_id not in self._shown:
            self._shown.add(call_id)
            self._run.watcher.dialling(call_id)


class _Rereader:
    """Whisper alone, which needs no key, loaded when a finding first needs a second reading."""

    def __init__(self, ears: EarSettings) -> None:
        self._suite = Suite(ears=EarSettings(model=ears.whisper_model, language=ears.language))
        self._speech: Speech | None = None
        self._loading = asyncio.Lock()

    async def recogniser(self) -> Whisper:
        return await (await self._loaded()).recogniser()

    async def second_reader(self) -> Whisper:
        return await (await self._loaded()).second_reader()

    async def _loaded(self) -> Speech:
        async with self._loading:
            self._speech = self._speech or await asyncio.to_thread(Speech, self._suite, 1, listens=False)
        return self._speech
