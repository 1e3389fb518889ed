"""A hunt as it goes: a bar, and a line for each fault. Its calls are too many to show."""

from rich import progress
from rich.console import Console
from rich.text import Text

from offhook.hunt.faults import Fault
from offhook.record.call import Call, Speaker
from offhook.record.folder import one_line

_LINES_IN_A_LOG = 10  # where there is no terminal to draw a bar on


class Progress:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._ended: dict[str, Call] = {}
        self._placed = self._planned = self._faults = 0
        columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn()
        self._bar = progress.Progress(
            "hunting", *columns, console=console, transient=True, refresh_per_second=1, disable=not console.is_terminal
        )
        self._task = self._bar.add_task("", start=False)

    def note(self, message: str) -> None:
        self._console.print(Text(one_line(message), "dim"))

    def begin(self, planned: int, jobs: int) -> None:
        self.begin_at(0, planned)

    def begin_at(self, placed: int, planned: int) -> None:
        self._placed, self._planned = placed, planned
        self._bar.reset(self._task, total=planned, completed=placed)
        self._bar.start()

    def close(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()

    def dialling(self, call_id: str) -> None:
        pass

    def said(self, call_id: str, speaker: Speaker, text: str) -> None:
        pass

    def ended(self, call: Call) -> None:
        self._ended[call.id] = call
        self._placed += 1
        self._bar.update(self._task, completed=self._placed)
        if call.status != "valid":
            self.note(f"{call.id} is {call.status}: {call.reason}")
        if not self._console.is_terminal and self._placed % max(1, self._planned // _LINES_IN_A_LOG) == 0:
            self.note(f"{self._placed} of {self._planned} calls, {self._faults} fault{'s' * (self._faults != 1)}")

    def take_ended(self) -> dict[str, Call]:
        ended, self._ended = self._ended, {}
        return ended

    def found(self, fault: Fault) -> None:
        self._faults += 1
        self.note(f"Found {fault.finding.check} at call {fault.found_at}.")
