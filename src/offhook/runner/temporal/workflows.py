"""The workflows, and all that enters their history: names, numbers, statuses and the path of the inbox.

They run in the process of `offhook run`, on a queue of its own, so nothing is dialled once that has gone.
"""

import asyncio
import contextlib
import dataclasses
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ActivityError, CancelledError, TimeoutError, TimeoutType

from offhook.runner.load import Load
from offhook.runner.orders import Ending, Ledger, Order, Plan, next_order

WORKERS_QUEUE = "offhook"
LOAD_QUEUE = "offhook-load"  # a worker takes one activity at a time from it
LOOK, PLACE, CONCLUDE, HOLD = "offhook-look", "offhook-place", "offhook-conclude", "offhook-hold"
LOST_AFTER_S = 10
MOST_EVENTS = 10_000  # a fifth of what a server allows a history; a call takes about 9
_MOST_SHARES = 100
_ONCE = RetryPolicy(maximum_attempts=1)  # or a lost worker would dial again, outside the bound and the budget


@dataclass(frozen=True)
class Traits:
    """Of a target. Only a worker can tell, since finding a target takes its keys."""

    jobs: int = 1
    is_spoken: bool = True
    is_phone: bool = False
    trouble: str | None = None


@dataclass(frozen=True)
class Errand:
    inbox: str
    order: Order
    room: int  # the bytes that must be free on the disk


@dataclass(frozen=True)
class Return:
    """How an errand came back."""

    order: Order
    is_lost: bool = False
    trouble: str | None = None


@dataclass(frozen=True)
class Conclusion:
    ending: Ending | None = None  # None if it was never dialled
    settles: bool = False
    halts: bool = False


@dataclass(frozen=True)
class Course:
    inbox: str
    plan: Plan
    ledger: Ledger
    jobs: int
    room: int
    most_events: int = MOST_EVENTS


@dataclass(frozen=True)
class Share:
    inbox: str
    load: Load
    ticket: int = 0


def _on_a_worker(name: str, argument: Any, result: Any) -> workflow.ActivityHandle[Any]:
    return workflow.start_activity(
        name,
        argument,
        result_type=result,
        task_queue=LOAD_QUEUE if name == HOLD else WORKERS_QUEUE,
        schedule_to_start_timeout=timedelta(seconds=LOST_AFTER_S) if name == HOLD else None,
        start_to_close_timeout=timedelta(days=1),
        heartbeat_timeout=timedelta(seconds=LOST_AFTER_S),
        retry_policy=_ONCE,
        cancellation_type=workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
    )


@workflow.defn(name="offhook-look", sandboxed=False)
class Look:
    @workflow.run
    async def run(self, inbox: str) -> Traits:
        while True:
            with contextlib.suppress(ActivityError):  # it dials nothing, so another worker may as well try
                traits: Traits = await _on_a_worker(LOOK, inbox, Traits)
                return traits
            await workflow.sleep(1)


class _Stoppable:
    def __init__(self) -> None:
        self._is_stopped = False
        self._errands: dict[Order | int, workflow.ActivityHandle[Any]] = {}

    @workflow.signal
    def stop(self) -> None:
        if not self._is_stopped:
            self._is_stopped = True
            for errand in self._errands.values():
                errand.cancel()


@workflow.defn(name="offhook-load", sandboxed=False)
class HoldAll(_Stoppable):
    @workflow.run
    async def run(self, whole: Share) -> str:
        """Offers more shares than there can be workers, and those that nobody takes lapse. Returns any trouble."""
        tickets = range(0 if self._is_stopped else min(whole.load.calls, _MOST_SHARES))
        self._errands = {n: _on_a_worker(HOLD, dataclasses.replace(whole, ticket=n), str) for n in tickets}
        return next(filter(None, await asyncio.gather(*map(self._trouble_of, tickets))), "")

    async def _trouble_of(self, ticket: int) -> str:
        try:
            trouble: str = await self._errands[ticket]
        except ActivityError as error:
            lapsed = isinstance(error.cause, TimeoutError) and error.cause.type == TimeoutType.SCHEDULE_TO_START
            trouble = "" if lapsed or isinstance(error.cause, CancelledError) else "A worker was lost."
        except asyncio.CancelledError:  # before it had even been scheduled
            trouble = ""
        del self._errands[ticket]
        if trouble:
            self.stop()
        return trouble


@workflow.defn(name="offhook-run", sandboxed=False)
class PlaceAll(_Stoppable):
    @workflow.run
    async def run(self, course: Course) -> Ledger:
        await asyncio.gather(*(self._work(course) for _ in range(course.jobs)))
        if not self._is_stopped and next_order(course.plan, course.ledger):
            workflow.continue_as_new(course)  # with a fresh history
        return course.ledger

    async def _work(self, course: Course) -> None:
        ledger = course.ledger
        while not self._is_stopped and (order := next_order(course.plan, ledger)):
            ledger.start(order)
            conclusion: Conclusion = await workflow.execute_activity(
                CONCLUDE,
                await self._send(Errand(course.inbox, order, course.room)),
                result_type=Conclusion,
                start_to_close_timeout=timedelta(hours=1),
                retry_policy=_ONCE,
            )
            if conclusion.ending:
                ledger.end(order, conclusion.ending)
            else:
                ledger.take_back(order)
            if conclusion.settles:
                ledger.settle(order.persona)
            if conclusion.halts:
                self.stop()
            if workflow.info().get_current_history_length() >= course.most_events:
                return

    async def _send(self, errand: Errand) -> Return:
        self._errands[errand.order] = placing = _on_a_worker(PLACE, errand, str)
        try:
            return Return(errand.order, trouble=await placing or None)
        except ActivityError as error:
            return Return(errand.order, is_lost=not isinstance(error.cause, CancelledError))
        except asyncio.CancelledError:  # before it had even been scheduled
            return Return(errand.order)
        finally:
            del self._errands[errand.order]
