"""Grading a run's own calls: one by one to stop early, and then all together for the report."""

import asyncio
from collections import Counter
from collections.abc import Callable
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
from offhook.record.folder import load_audio, save_call
from offhook.reports.report import Report
from offhook.suite.suite import Suite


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
    async def second_reader(self) -> Whisper: ...


class Weigher:
    """It keeps a count for each gate, and no call."""

    def __init__(self, suite: Suite, plan: Plan, folder: Path, note: Callable[[str], None]) -> None:
        self._suite, self._plan, self._folder, self._note = suite, plan, folder, note
        self._grader = Grader(suite, folder / LOG_NAME, plan.second_reader)
        self._gates: dict[str | None, dict[str, Gate]] = {}
        self._counted: Counter[str | None] = Counter()
        self.speech: Rereader | None = None  # on a spoken line

    async def settles(self, call: Call) -> bool:
        """Grade one call by itself, to learn whether its persona need call again."""
        if not self._plan.stops_early or self._plan.repeat == 1:
            return False
        calls = await self._read_doubts_again([call])
        outcomes = await asyncio.to_thread(self._grader.outcomes, calls)
        gates = self._gates.setdefault(call.persona, {})
        for one in gates_of(calls, outcomes, self._suite):
            gate = gates.setdefault(one.check, Gate(one.persona, one.check))
            gate.rule = gate.rule or one.rule
            gate.passed += one.passed
            gate.failed += one.failed
        self._counted[call.persona] += call.status != "void"
        return is_settled(list(gates.values()), self._plan.repeat - self._counted[call.persona])

    async def report(self, calls: list[Call]) -> Report:
        calls = await self._read_doubts_again(calls)
        return self._grader.report(calls, list(self._plan.personas))

    async def _read_doubts_again(self, calls: list[Call]) -> list[Call]:
        """A finding rests on our recogniser's reading, so the turns around it are read a second time."""
        if not self.speech or not (cited := await asyncio.to_thread(doubted_lines, calls, self._suite)):
            return calls
        self._note("Listening again to the turns with findings.")
        try:
            whisper = await self.speech.second_reader()
        except OffhookError as error:  # the calls are paid for, so their report is still written
            self._note(f"The findings rest on one reading, since Whisper cannot be had: {error}")
            return calls

        async def reread(call: Call) -> Call:
            agent_audio = load_audio(self._folder, call.id)[:, 0]
            return save_call(self._folder, await read_again(call, cited[call.id], agent_audio, whisper))

        return [await reread(call) if call.id in cited else call for call in calls]
