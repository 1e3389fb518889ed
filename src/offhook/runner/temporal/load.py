"""A load test whose calls are shared equally among the workers that are there when it starts."""

import asyncio
import contextlib
import json
import time
from collections.abc import Callable
from pathlib import Path

from offhook.errors import OffhookError
from offhook.record.folder import write_atomically
from offhook.runner.books import Books, has_record
from offhook.runner.load import Load, refuse_unfit
from offhook.runner.orders import Order, Plan
from offhook.runner.targets import Target
from offhook.runner.temporal.client import connect
from offhook.runner.temporal.job import Job, post, read_trouble
from offhook.runner.temporal.shares import GO, HANDS, ROSTER
from offhook.runner.temporal.waiting import Conductor
from offhook.runner.temporal.workflows import HoldAll, Look, Share
from offhook.suite.suite import Suite

_ENLIST_FOR_S = 3


async def hold_on_workers(
    load: Load,
    suite: Suite,
    folder: Path,
    stop: asyncio.Event,
    tell: Callable[[int], None],
    note: Callable[[str], None],
    *,
    address: str,
    job: Job,
) -> None:
    """If a worker fails once calls are up, the rest hang up too, since the number asked for is no longer held."""
    client, inbox = await connect(address), post(job, folder)
    conductor, muster = Conductor(client, inbox, note, stop), _Muster(inbox, tell, note)
    try:
        async with conductor.serving([Look, HoldAll], []):
            traits = await conductor.look()
            refuse_unfit(Target(contextlib.nullcontext(), traits.jobs, traits.is_spoken, traits.is_phone))  # type: ignore[arg-type]
            sent = await conductor.see_through(HoldAll.run, Share(str(inbox), load), muster.look, "stop")
        trouble = read_trouble(inbox, sent)
    finally:
        _take_in(Books(folder, suite, Plan((), load.seed), is_spoken=True), inbox, load.seed)
    if not muster.has_begun:
        raise OffhookError(trouble or "No call was placed: the test was stopped, or every worker is busy with another.")
    if trouble:
        note(f"The test ended early. {trouble}")


class _Muster:
    def __init__(self, inbox: Path, tell: Callable[[int], None], note: Callable[[str], None]) -> None:
        self._inbox, self._tell, self._note = inbox, tell, note
        self._first_seen_at: float | None = None
        self._roster: list[int] = []
        self.has_begun = False

    def look(self) -> None:
        hands = {int(file.name): file.read_text() for file in (self._inbox / HANDS).glob("[0-9]*")}
        if self.has_begun:
            self._tell(sum(int(hands[ticket]) for ticket in self._roster))
        elif self._roster:
            if all(hands[ticket] for ticket in self._roster):
                write_atomically(self._inbox / GO, "")
                self.has_begun = True
        elif hands:
            self._first_seen_at = self._first_seen_at or time.monotonic()
            if time.monotonic() - self._first_seen_at >= _ENLIST_FOR_S:
                self._roster = sorted(hands)
                write_atomically(self._inbox / ROSTER, json.dumps(self._roster))
                self._note(f"Sharing the calls among {len(hands)} worker{'s' * (len(hands) != 1)}.")


def _take_in(books: Books, inbox: Path, seed: int) -> None:
    for claimed in sorted(inbox.glob("calls/*")):
        if has_record(inbox, claimed.name):
            books.accept(inbox, claimed.name)
        else:
            persona, _, number = claimed.name.rpartition("-")
            books.write_off(Order(persona, int(number), seed), "Its worker was lost during this call.", [inbox])
    books.empty_inboxes()
