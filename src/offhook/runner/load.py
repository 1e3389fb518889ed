"""Holding many calls at once. `hold` takes plain data and leaves records, so a worker can do a share of it."""

import asyncio
import contextlib
import dataclasses
import datetime
import gc
import itertools
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import offhook
from offhook.audio.clock import Beat
from offhook.billing.usage import usage_of
from offhook.caller.light import LightCall, Line, lines_of
from offhook.caller.log import CallLog, Void
from offhook.errors import UsageError
from offhook.lines.line import AudioLine
from offhook.record.call import LIGHT_CALLER, Call, Status
from offhook.record.events import LoadTimes
from offhook.record.folder import save_call
from offhook.runner.books import claim, room_for
from offhook.runner.hooks import Hook
from offhook.runner.load_limit import LOOKS_EVERY_S, LoadLimit, redial_after_s
from offhook.runner.orders import Order
from offhook.runner.speech import Speech
from offhook.runner.targets import Dial, Target
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

_MOST_DIALS_A_LOOK = 4


@dataclass(frozen=True)
class Load:
    calls: int
    ramp_s: float
    hold_s: float
    seed: int
    # This process takes every `shares`th of the calls, from number `share`.
    share: int = 0
    shares: int = 1


def refuse_unfit(target: Target) -> None:
    if not target.is_spoken:
        raise UsageError("load needs an audio line. For a text line, use `offhook run` with --repeat and --jobs.")
    if target.is_phone:
        raise UsageError(
            "load does not dial tel: numbers, since its callers cannot tell when a real person has picked up. "
            "Give it the agent's media socket, webhook or SIP address."
        )


async def hold(
    load: Load, suite: Suite, target: Target, folder: Path, stop: asyncio.Event, tell: Callable[[int], None]
) -> None:
    """Ramp up, hold, and hang up. `tell` is given the number of calls that are up, whenever it changes."""
    hooks = Hook("before_call", suite.before_call), Hook("after_call", suite.after_call)
    speech = await asyncio.to_thread(Speech, suite, 1, listens=False)
    async with speech.ready():
        voiced = await asyncio.gather(*(_voiced(persona, speech, load.seed) for persona in suite.personas))
    async with target.lines as dial:
        await _Holder(load, suite, folder, dial, hooks, voiced, tell).run(stop)


@dataclass(frozen=True)
class _Voiced:
    persona: Persona
    lines: list[Line]
    settings: dict[str, Any]
    log: CallLog  # holds what the lines cost, until the first call takes that onto its bill


async def _voiced(persona: Persona, speech: Speech, seed: int) -> _Voiced:
    log = CallLog()
    mouth = speech.mouth(persona, log.usage)
    settings = {"offhook": offhook.__version__, "caller": LIGHT_CALLER, "persona": persona.model_dump(mode="json")}
    return _Voiced(persona, await lines_of(persona, mouth, seed), settings | {"mouth": mouth.settings}, log)


@dataclass
class _Holder:
    load: Load
    suite: Suite
    folder: Path
    dial: Dial
    hooks: tuple[Hook, Hook]
    voiced: list[_Voiced]
    tell: Callable[[int], None]
    _up: int = 0
    _hang_ups: list[asyncio.Event] = dataclasses.field(default_factory=list)  # of the calls under way, the newest last
    _waiting: deque[tuple[bool, asyncio.Future[asyncio.Event | None]]] = dataclasses.field(default_factory=deque)
    _beat: Beat = dataclasses.field(default_factory=Beat)
    # One thread, since calls end in bunches, and saving them side by side would take the clock's processor.
    _saver: ThreadPoolExecutor = dataclasses.field(default_factory=lambda: ThreadPoolExecutor(1))
    _over: asyncio.Event = dataclasses.field(default_factory=asyncio.Event)

    async def run(self, stop: asyncio.Event) -> None:
        load = self.load
        numbers = itertools.count(load.share, load.shares)
        gc.freeze()  # else each full collection walks the models' objects, and every call misses a beat
        try:
            async with asyncio.TaskGroup() as tasks:
                for place in range(load.share, load.calls, load.shares):
                    tasks.create_task(self._keep_one_up(load.ramp_s * place / load.calls, numbers))
                await self._govern(stop)
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            gc.unfreeze()
            self._saver.shutdown(wait=False)

    async def _keep_one_up(self, after_s: float, numbers: "itertools.count[int]") -> None:
        await _wait(self._over, after_s)
        failures, is_redial = 0, False
        while not self._over.is_set():
            self._waiting.append((is_redial, turn := asyncio.get_running_loop().create_future()))
            if not (hang_up := await turn):
                return
            began = time.monotonic()
            status = await self._place(next(numbers), hang_up)
            failures, is_redial = 0 if status == "valid" else failures + 1, True
            await _wait(self._over, began + redial_after_s(failures) - time.monotonic())

    async def _govern(self, stop: asyncio.Event) -> None:
        """Let calls be dialled while we keep up, and hang up the newest when we do not."""
        load = self.load
        limit = LoadLimit(len(range(load.share, load.calls, load.shares)))
        ends_at = (now := time.monotonic()) + load.ramp_s + load.hold_s
        while now < ends_at and not stop.is_set():
            await asyncio.sleep(LOOKS_EVERY_S)
            now, due = time.monotonic(), now + LOOKS_EVERY_S
            limit.observe(now, len(self._hang_ups), max(now - due, self._beat.late_s))
            while len(self._hang_ups) > limit.ceiling:
                self._hang_ups.pop().set()
            for _ in range(min(len(self._waiting), _MOST_DIALS_A_LOOK)):
                if not limit.admits(now, len(self._hang_ups), is_redial=self._waiting[0][0]):
                    break
                self._hang_ups.append(asyncio.Event())
                self._waiting.popleft()[1].set_result(self._hang_ups[-1])
        for event in (self._over, *self._hang_ups):
            event.set()
        for _, turn in self._waiting:
            turn.set_result(None)

    async def _place(self, number: int, hang_up: asyncio.Event) -> Status:
        round_number, which = divmod(number, len(self.voiced))
        voiced, log = self.voiced[which], CallLog()
        order = Order(voiced.persona.name, round_number + 1, self.load.seed)
        log.usage, voiced.log.usage = voiced.log.usage, log.usage
        await asyncio.to_thread(claim, self.folder, order.id, room_for(self._up + 1, self.suite, is_spoken=True))
        line = cast(AudioLine, self.dial(order))
        call = LightCall(line, voiced.lines, self._beat.clock(), log, speaks_first=voiced.persona.answers)
        dialled_at = time.time()
        try:
            await self.hooks[0].run(order, voiced.persona.facts)
            dialled_at = time.time()
            self._count(+1)
            await call.run(hang_up, self.suite.time_limit_s)
            self._count(-1)
        except Void as error:
            log.fail(error)
        if hang_up in self._hang_ups:
            self._hang_ups.remove(hang_up)
        log.note(LoadTimes(dialled_at=dialled_at, answered_at=call.answered_at, ended_at=time.time()))
        try:
            await self.hooks[1].run(order, voiced.persona.facts)
        except Void as error:
            log.fail(error)
        record = Call(
            id=order.id,
            persona=order.persona,
            status=log.status,
            reason=log.reason,
            medium="audio",
            started_at=datetime.datetime.fromtimestamp(dialled_at, datetime.UTC).isoformat(timespec="seconds"),
            duration=log.duration,
            ended_by=log.ended_by,
            seed=order.seed,
            settings=voiced.settings | {"line": line.settings},
            usage=usage_of(log.usage, log.duration, log.events),
            turns=log.turns,
            events=log.events,
        )
        await asyncio.wrap_future(
            self._saver.submit(lambda: save_call(self.folder, record, call.audio if call.now else None))
        )
        return record.status

    def _count(self, change: int) -> None:
        self._up += change
        self.tell(self._up)


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), max(seconds, 0))
