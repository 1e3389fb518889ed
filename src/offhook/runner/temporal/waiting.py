"""Seeing a workflow through, and saying so when there is no worker or no server."""

import asyncio
import contextlib
import hashlib
import time
from collections.abc import AsyncIterator, Callable, Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any

from temporalio.api.enums.v1 import PendingActivityState
from temporalio.client import Client, WorkflowFailureError, WorkflowHandle
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.service import RPCError
from temporalio.worker import Worker

from offhook.errors import OffhookError
from offhook.runner.books import withdraw
from offhook.runner.temporal.job import read_trouble
from offhook.runner.temporal.workflows import Look, Traits

TELL_AFTER_S, NO_WORKER_S, NO_SERVER_S = 3, 60, 30
_LOOK_EVERY_S = 0.5
_ANSWER_WITHIN = timedelta(seconds=5)


class Stalled(OffhookError):
    """The run cannot go on for now."""


class Conductor:
    """Runs workflows in this process, for the job in `inbox`."""

    def __init__(self, client: Client, inbox: Path, note: Callable[[str], None], stop: asyncio.Event) -> None:
        self._client, self._inbox, self._note, self._stop = client, inbox, note, stop
        self._queue = f"offhook-{inbox.name}"
        self._address = client.service_client.config.target_host

    @contextlib.asynccontextmanager
    async def serving(self, workflows: Sequence[type], activities: Sequence[Callable[..., Any]]) -> AsyncIterator[None]:
        # Debug mode only lets a workflow be slow, as it is while this process grades a call.
        worker = Worker(
            self._client, task_queue=self._queue, workflows=workflows, activities=activities, debug_mode=True
        )
        serving = asyncio.create_task(worker.run())
        try:
            yield
        finally:
            withdraw(self._inbox)
            # With no server, it would wait for ever to say that it has finished.
            await asyncio.wait([asyncio.create_task(worker.shutdown()), serving], timeout=5)

    async def look(self) -> Traits:
        """Ask any worker about the target. A wrong target, or a key that it lacks, is found here."""
        traits: Traits | None = await self.see_through(Look.run, str(self._inbox))
        if traits is None:
            raise Stalled("It was stopped before a worker had answered.")
        if traits.trouble:
            raise Stalled(read_trouble(self._inbox, traits.trouble))
        return traits

    async def see_through(
        self, workflow: Callable[..., Any], argument: Any, tick: Callable[[], None] = lambda: None, signal: str = ""
    ) -> Any:
        """On `stop`, it sends `signal` and waits for the result. With none, it ends the workflow and gives None."""
        try:
            handle = await self._client.start_workflow(
                workflow,
                argument,
                # A folder has one run at a time, so whatever a dead one left in Temporal is ended.
                id=f"offhook-{hashlib.sha256(bytes(self._inbox.parent)).hexdigest()[:12]}",
                id_conflict_policy=WorkflowIDConflictPolicy.TERMINATE_EXISTING,
                task_queue=self._queue,
                execution_timeout=timedelta(days=30),
                rpc_timeout=_ANSWER_WITHIN * 2,
            )
        except RPCError as error:
            raise Stalled(f"The Temporal server at {self._address} did not take the run: {error.message}.") from error
        result = asyncio.create_task(self._result_of(handle))
        try:
            await self._watch(handle, result, tick, signal)
            return result.result() if result.done() else None
        finally:
            if not result.done():
                result.cancel()
                with contextlib.suppress(RPCError):  # the workers hang up all the same, once the job is withdrawn
                    await handle.terminate(rpc_timeout=timedelta(seconds=2))

    async def _result_of(self, handle: WorkflowHandle[Any, Any]) -> Any:
        while True:
            try:
                return await handle.result()
            except WorkflowFailureError as error:
                raise Stalled(f"The run's workflow was ended in Temporal: {error.cause}.") from error
            except RPCError:  # `_watch` decides when the server has been away too long
                await asyncio.sleep(_LOOK_EVERY_S)

    async def _watch(
        self, handle: WorkflowHandle[Any, Any], result: asyncio.Task[Any], tick: Callable[[], None], signal: str
    ) -> None:
        heard_at = served_at = time.monotonic()
        told, is_signalled = "", False
        while not (await asyncio.wait([result], timeout=_LOOK_EVERY_S))[0]:
            tick()
            if self._stop.is_set():
                withdraw(self._inbox)
                if not signal:
                    return
            try:
                if self._stop.is_set() and not is_signalled:
                    await handle.signal(signal, rpc_timeout=_ANSWER_WITHIN)
                    is_signalled = True
                pending = (await handle.describe(rpc_timeout=_ANSWER_WITHIN)).raw_description.pending_activities
            except RPCError as error:
                served_at = time.monotonic()
                if served_at - heard_at > NO_SERVER_S:
                    raise Stalled(f"The Temporal server at {self._address} has stopped answering.") from error
                news = f"Waiting for the Temporal server at {self._address}, for up to {NO_SERVER_S} s."
            else:
                heard_at = time.monotonic()
                if {one.state for one in pending} != {PendingActivityState.PENDING_ACTIVITY_STATE_SCHEDULED}:
                    served_at = heard_at
                start_one = f"Start one with: offhook worker --temporal {self._address}"
                if heard_at - served_at > NO_WORKER_S:
                    raise Stalled(f"No worker was free for {NO_WORKER_S} s. ({start_one})")
                news = f"Waiting for a free worker, for up to {NO_WORKER_S} s. {start_one}"
            if time.monotonic() - min(heard_at, served_at) < TELL_AFTER_S:
                told = ""
            elif news != told:
                self._note(told := news)
