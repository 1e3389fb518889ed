"""The server's runs: one at a time, each in a folder that outlives the server."""

import asyncio
import datetime
import logging
import random
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from offhook.errors import OffhookError, UsageError, describe
from offhook.record.call import Call, Speaker
from offhook.record.folder import one_line, write_atomically
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import Target
from offhook.suite.suite import Suite

RUN_FORMAT = 1
_log = logging.getLogger("offhook")


class Wish(BaseModel):
    """A request for a run."""

    model_config = ConfigDict(extra="forbid")
    to: str | None = None
    personas: list[str] = []
    repeat: int = Field(1, ge=1, le=10_000)
    early_stop: bool = True
    jobs: int | None = Field(None, ge=1, le=100)
    seed: int | None = None
    faults: list[str] = []


class CallStanding(BaseModel):
    id: str
    status: str = "under-way"
    reason: str | None = None


class Standing(BaseModel):
    """How a run stands. It is also the run's `run.json`."""

    format: int = RUN_FORMAT
    id: str
    to: str
    seed: int
    started_at: str
    state: Literal["running", "cancelling", "finished", "cancelled", "failed"] = "running"
    verdict: str | None = None
    reason: str | None = None
    planned: int = 0
    calls: list[CallStanding] = []
    notes: list[str] = []


class Busy(OffhookError):
    """Another run is under way."""


class Runs:
    """`prepare` gives the suite and the target for a wish, and what to show of its address."""

    def __init__(self, root: Path, prepare: Callable[[Wish], tuple[Suite, Target, str]]) -> None:
        self.root, self._prepare = root, prepare
        self.standings = {standing.id: standing for standing in _read_earlier(root)}
        self._active: tuple[Standing, Run, asyncio.Task[None]] | None = None
        self._is_closing = False

    def start(self, wish: Wish) -> Standing:
        # Not queued: a client that repeats its request must not dial everything twice.
        if self._is_closing:
            raise Busy("The server is stopping.")
        if self._active:
            raise Busy(f"Run {self._active[0].id} is under way. Wait for it, or cancel it.")
        suite, target, shown = self._prepare(wish)
        now = datetime.datetime.now(datetime.UTC)
        standing = Standing(
            id=f"{now:%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}",
            to=shown,
            seed=random.randrange(10**6) if wish.seed is None else wish.seed,
            started_at=now.isoformat(timespec="milliseconds"),
        )
        self._save(standing)
        plan = Plan(tuple(persona.name for persona in suite.personas), standing.seed, wish.repeat, wish.early_stop)
        run = Run(suite, plan, self.root / standing.id, _Watcher(standing), wish.jobs)
        self.standings[standing.id] = standing
        self._active = standing, run, asyncio.create_task(self._see_through(standing, run, target))
        return standing

    def cancel(self, standing: Standing) -> None:
        if self._active and self._active[0] is standing:
            standing.state = "cancelling"
            self._active[1].stop.set()

    async def close(self) -> None:
        """Hang up, and wait for the reports."""
        self._is_closing = True
        if self._active:
            standing, _, task = self._active
            self.cancel(standing)
            await task

    async def _see_through(self, standing: Standing, run: Run, target: Target) -> None:
        try:
            verdict = (await run.to(target)).verdict
            standing.verdict, standing.reason = verdict.result, verdict.reason
            standing.state = "cancelled" if standing.state == "cancelling" else "finished"
        except Exception as error:  # noqa: BLE001 - logged, and shown as the run's reason
            standing.state, standing.reason = "failed", describe(error)
            _log.error("Run %s failed: %s", standing.id, standing.reason, exc_info=not isinstance(error, OffhookError))
        self._active = None
        try:
            self._save(standing)
        except OffhookError as error:
            _log.error("%s", error)

    def _save(self, standing: Standing) -> None:
        write_atomically(self.root / standing.id / "run.json", standing.model_dump_json(indent=1))


class _Watcher:
    def __init__(self, standing: Standing) -> None:
        self._standing = standing

    def note(self, message: str) -> None:
        self._standing.notes.append(one_line(message))

    def begin(self, planned: int, jobs: int) -> None:
        self._standing.planned = planned

    def dialling(self, call_id: str) -> None:
        self._standing.calls.append(CallStanding(id=call_id))

    def said(self, call_id: str, speaker: Speaker, text: str) -> None:
        """The words are in the transcript, once the call has ended."""

    def ended(self, call: Call) -> None:
        listed = next(listed for listed in self._standing.calls if listed.id == call.id)
        listed.status, listed.reason = call.status, call.reason


def _read_earlier(root: Path) -> list[Standing]:
    try:
        root.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"Cannot keep runs in {root}: {error.strerror}.") from error
    standings = []
    for file in root.glob("*/run.json"):
        try:
            standing = Standing.model_validate_json(file.read_bytes())
        except (OSError, ValidationError):
            _log.warning("%s cannot be read, so that run is not listed.", file)
            continue
        standing.id = file.parent.name
        if standing.state in ("running", "cancelling"):
            standing.state, standing.reason = "failed", "The server died during this run."
            saved = sorted(file.parent.glob("calls/*/call.json"))
            standing.calls = [CallStanding(id=call.parent.name, status="saved") for call in saved]
        standings.append(standing)
    return standings
