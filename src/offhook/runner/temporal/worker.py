"""A worker: it places the calls that Temporal hands it, with this machine's keys and models."""

import asyncio
import contextlib
import functools
import time
import traceback
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import timedelta
from pathlib import Path

from temporalio import activity
from temporalio.client import Client
from temporalio.service import RPCError
from temporalio.worker import PollerBehaviorSimpleMaximum, Worker

from offhook.errors import OffhookError, describe
from offhook.record.folder import save_call
from offhook.runner.books import JOB_NAME, claim, has_record
from offhook.runner.kit import kit_for
from offhook.runner.placing import Kit, place
from offhook.runner.temporal.client import connect
from offhook.runner.temporal.job import leave_trouble, read_job, read_stand_in
from offhook.runner.temporal.shares import hold_share
from offhook.runner.temporal.workflows import (
    HOLD,
    LOAD_QUEUE,
    LOOK,
    LOST_AFTER_S,
    PLACE,
    WORKERS_QUEUE,
    Errand,
    Share,
    Traits,
)

_BEAT_S = 0.5
_CUT_OFF_AFTER_S = LOST_AFTER_S - 4  # so that it has hung up before its call is placed again
_WARM_FOR_S = 120

Note = Callable[[str], None]


async def work(address: str, jobs: int, note: Note, stop: asyncio.Event) -> None:
    """Until `stop` is set. The calls under way are then hung up, and their runs place them again."""
    client, hand = await connect(address), _Hand(jobs, note)
    beat = timedelta(seconds=_BEAT_S)
    # One poll, since each that a vanished worker leaves open takes a call, and holds it until the heartbeat is missed.
    polls = PollerBehaviorSimpleMaximum(1)
    serving = functools.partial(
        Worker, client, max_heartbeat_throttle_interval=beat, activity_task_poller_behavior=polls
    )
    watching = asyncio.create_task(hand.watch_contact(client))
    try:
        async with (
            serving(task_queue=WORKERS_QUEUE, activities=[hand.look, hand.place], max_concurrent_activities=jobs),
            serving(task_queue=LOAD_QUEUE, activities=[hand.hold], max_concurrent_activities=1),
        ):
            note(f"Ready for up to {jobs} call{'s' * (jobs != 1)} at once, from {address}.")
            await stop.wait()
    finally:
        watching.cancel()
        await hand.kits.close()


class _Kits:
    """A kit for each run: warmed at its first call here, and put away when the run is over."""

    def __init__(self, jobs: int, note: Note) -> None:
        self._jobs, self._note = jobs, note
        self._ready: dict[Path, asyncio.Future[Kit]] = {}
        self._users: Counter[Path] = Counter()
        self._keepers: set[asyncio.Task[None]] = set()
        self._is_closing = False

    @contextlib.asynccontextmanager
    async def using(self, inbox: Path) -> AsyncIterator[Kit]:
        if inbox not in self._ready:
            self._ready[inbox] = asyncio.get_running_loop().create_future()
            self._keepers.add(keeper := asyncio.create_task(self._keep(inbox, self._ready[inbox])))
            keeper.add_done_callback(self._keepers.discard)
        self._users[inbox] += 1
        try:
            yield await self._ready[inbox]
        finally:
            self._users -= Counter([inbox])

    async def close(self) -> None:
        self._is_closing = True
        await asyncio.gather(*self._keepers)

    async def _keep(self, inbox: Path, ready: asyncio.Future[Kit]) -> None:
        try:
            async with kit_for(*read_job(inbox).open(), inbox, self._jobs, self._note) as kit:
                ready.set_result(kit)
                used_at = time.monotonic()
                while await _is_posted(inbox) or self._users[inbox]:
                    if self._users[inbox]:
                        used_at = time.monotonic()
                    elif self._is_closing or time.monotonic() - used_at > _WARM_FOR_S:
                        break
                    await asyncio.sleep(_BEAT_S)
                del self._ready[inbox]
        except Exception as error:  # noqa: BLE001 - handed to the calls that wait for it, or else shown
            if ready.done():
                self._note(f"Putting a run's lines away failed: {describe(error)}")
            else:
                del self._ready[inbox]
                ready.set_exception(error)


class _Shift:
    """One activity, which may have to hang up."""

    def __init__(self) -> None:
        self.stop = asyncio.Event()
        self.why: str | None = None  # None when it is the run that asks

    def hang_up(self, why: str | None = None) -> None:
        if not self.stop.is_set():
            self.why = why
            self.stop.set()


class _Hand:
    def __init__(self, jobs: int, note: Note) -> None:
        self._note, self.kits = note, _Kits(jobs, note)
        self._shifts: set[_Shift] = set()

    @activity.defn(name=LOOK)
    async def look(self, inbox: str) -> Traits:
        try:
            _, target = read_job(Path(inbox)).open()
        except Exception as error:  # noqa: BLE001 - the run reports it
            return Traits(trouble=self._report(Path(inbox), error))
        return Traits(target.jobs, target.is_spoken, target.is_phone)

    @activity.defn(name=PLACE)
    async def place(self, errand: Errand) -> str:
        """Returns the trouble, if there was any. The call itself is left in the inbox."""
        return await self._beating(Path(errand.inbox), errand.order.id, functools.partial(self._place, errand))

    @activity.defn(name=HOLD)
    async def hold(self, share: Share) -> str:
        async def hold(shift: _Shift) -> None:
            await hold_share(Path(share.inbox), share.ticket, share.load, shift.stop)
            if shift.why:
                raise OffhookError("It was stopped, or cut off from Temporal.")

        return await self._beating(Path(share.inbox), f"share {share.ticket}", hold)

    async def watch_contact(self, client: Client) -> None:
        """A heartbeat does not say whether it arrived, so the server is asked."""
        heard_at, is_cut_off = time.monotonic(), False
        while True:
            with contextlib.suppress(RPCError):  # the silence is acted on below
                await client.service_client.check_health(timeout=timedelta(seconds=2))
                heard_at = time.monotonic()
            was_cut_off, is_cut_off = is_cut_off, time.monotonic() - heard_at > _CUT_OFF_AFTER_S
            if is_cut_off != was_cut_off:
                self._note("Cut off from Temporal: hanging up, and trying again." if is_cut_off else "Back in touch.")
            for shift in self._shifts if is_cut_off else ():
                shift.hang_up("Its worker was cut off from Temporal during this call.")
            await asyncio.sleep(_BEAT_S)

    async def _beating(self, inbox: Path, call_id: str, work: Callable[[_Shift], Awaitable[None]]) -> str:
        self._shifts.add(shift := _Shift())
        working = asyncio.ensure_future(work(shift))
        while not working.done():
            try:
                activity.heartbeat()
                await asyncio.wait([working], timeout=_BEAT_S)
                if not working.done() and not await _is_wanted(inbox, call_id):
                    shift.hang_up()
            except asyncio.CancelledError:  # the line is still closed properly, and the record saved
                shift.hang_up("Its worker was stopped during this call." if activity.is_worker_shutdown() else None)
        self._shifts.remove(shift)
        return self._report(inbox, error) if (error := working.exception()) else ""

    async def _place(self, errand: Errand, shift: _Shift) -> None:
        inbox, order = Path(errand.inbox), errand.order
        if inbox.is_dir() and not await _is_wanted(inbox, order.id):
            return
        async with self.kits.using(inbox) as kit:
            if shift.stop.is_set():
                return
            await asyncio.to_thread(claim, inbox, order.id, errand.room)
            # After the claim: a resumed run withdraws the job first and then looks for claims, so one sees the other.
            if not await _is_wanted(inbox, order.id):
                return
            self._note(f"{order.id}: dialling")
            stand_in = await asyncio.to_thread(read_stand_in, inbox, order.number)
            call = await place(order, kit, lambda speaker, text: None, shift.stop, stand_in)
            if shift.why and call.status == "void":
                await asyncio.to_thread(save_call, inbox, call.model_copy(update={"reason": shift.why}))
            self._note(f"{order.id}: {call.status}")

    def _report(self, inbox: Path, error: BaseException) -> str:
        if not isinstance(error, OffhookError):
            traceback.print_exception(error)
        self._note(describe(error))
        return leave_trouble(inbox, describe(error))


async def _is_posted(inbox: Path) -> bool:
    return await asyncio.to_thread((inbox / JOB_NAME).exists)  # a shared disk can be slow


async def _is_wanted(inbox: Path, call_id: str) -> bool:
    """Not once the run has stopped, or has written the call off."""
    return await _is_posted(inbox) and not await asyncio.to_thread(has_record, inbox.parents[1], call_id)
