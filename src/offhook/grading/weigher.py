"""Grading a run's own calls: one by one to stop early, and then all together for the report."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from offhook.assertions.judge import LOG_NAME
from offhook.errors import OffhookError
from offhook.gate.verdict import Gate, is_settled
from offhook.grading.grader import Grader, doubted_lines, gates_of
from offhook.grading.second_reader import SecondReader
from offhook.hearing.second_reading import read_again
from offhook.providers.whisper import Whisper
from offhook.record.call import Call
from offhook.record.finding import Outcome
from offhook.record.folder import load_audio, save_call
from offhook.reports.report import Report
from offhook.suite.suite import Suite

_WEAKER = "The stronger model cannot be had, so a second reading may repeat the first one's errors."
_ONE_READING = "The findings rest on one reading, since Whisper cannot be had:"


class Plan(Protocol):
    """As much of a run's plan as bears on grading."""

    @property
    def personas(self) -> tuple[str, ...]: ...
    @property
    def repeat(self) -> int: ...
    @property
    def stops_early(self) -> bool: ...
    @property
    def second_reader(self) -> SecondReader: ...


class Rereader(Protocol):
    async def recogniser(self) -> Whisper: ...
    async def second_reader(self) -> Whisper: ...


class Weigher:
    """It keeps a count for each gate, and no call."""

    def __init__(self, suite: Suite, plan: Plan, folder: Path, note: Callable[[str], None]) -> None:
        self._suite, self._plan, self._folder, self._note = suite, plan, folder, note
        self._grader = Grader(suite, folder / LOG_NAME, plan.second_reader)
        self._gates: dict[str | None, dict[str, Gate]] = {}
        self._counted: Counter[str | None] = Counter()
        self.speech: Rereader | None = None  # on a spoken line
        self._whisper: Whisper | None = None
        self._has_sought_whisper = False

    async def prepare(self) -> None:
        """Before the first dial. Stopping early has calls read again while others are up, which is no time to load."""
        if self.speech and self._weighs_each_call:
            await self._second_reader(self.speech)

    @property
    def _weighs_each_call(self) -> bool:
        return self._plan.stops_early and self._plan.repeat > 1

    async def settles(self, call: Call) -> bool:
        """Grade one call by itself, to learn whether its persona need call again."""
        if not self._weighs_each_call:
            return False
        outcomes = await self.outcomes(call)
        gates = self._gates.setdefault(call.persona, {})
        for one in gates_of([call], outcomes, self._suite):
            gate = gates.setdefault(one.check, Gate(one.persona, one.check))
            gate.rule = gate.rule or one.rule
            gate.passed += one.passed
            gate.failed += one.failed
        self._counted[call.persona] += call.status != "void"
        return is_settled(list(gates.values()), self._plan.repeat - self._counted[call.persona])

    async def outcomes(self, call: Call) -> list[Outcome]:
        """Of one call by itself."""
        return await asyncio.to_thread(self._grader.outcomes, await self._read_doubts_again([call]))

    async def report(self, calls: list[Call], singly: Iterable[Outcome] = ()) -> Report:
        calls = await self._read_doubts_again(calls)
        return self._grader.report(calls, list(self._plan.personas), singly=singly)

    async def _read_doubts_again(self, calls: list[Call]) -> list[Call]:
        """A finding rests on our recogniser's reading, so the turns around it are read a second time."""
        if not self.speech or not (cited := await asyncio.to_thread(doubted_lines, calls, self._suite)):
            return calls
        if not (whisper := await self._second_reader(self.speech)):
            return calls
        self._note("Listening again to the turns with findings.")

        async def reread(call: Call) -> Call:
            agent_audio = load_audio(self._folder, call.id)[:, 0]
            return save_call(self._folder, await read_again(call, cited[call.id], agent_audio, whisper))

        return [await reread(call) if call.id in cited else call for call in calls]

    async def _second_reader(self, speech: Rereader) -> Whisper | None:
        """The calls are paid for, so their report is written even if no model can be had."""
        if not self._has_sought_whisper:
            self._has_sought_whisper = True
            self._note("Loading the model that reads findings again. Its first use downloads it.")
            for load, otherwise in ((speech.second_reader, _WEAKER), (speech.recogniser, _ONE_READING)):
                try:
                    self._whisper = await load()
                    break
                except OffhookError as error:
                    self._note(f"{otherwise} {error}")
        return self._whisper
