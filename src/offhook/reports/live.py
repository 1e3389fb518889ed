"""A run as it happens: the conversations when they are few enough to read, and how far the run has got."""

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from offhook.record.call import Call, Speaker
from offhook.record.folder import one_line

_CALL_STYLES = ["cyan", "magenta", "green", "yellow", "blue"]
_MOST_READABLE_CALLS = 12


class LiveView:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._styles: dict[str, str] = {}
        self._shows_words = True
        self._planned = self._settled = 0
        columns = TextColumn("calls"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        self._progress = Progress(
            *columns, console=console, transient=True, refresh_per_second=1, disable=not console.is_terminal
        )
        self._bar = self._progress.add_task("", start=False)

    def note(self, message: str) -> None:
        self._console.print(Text(one_line(message), "dim"))

    def begin(self, planned: int, jobs: int) -> None:
        self._planned = planned
        self._shows_words = planned <= _MOST_READABLE_CALLS
        self._progress.reset(self._bar, total=planned)
        self._progress.start()

    def close(self) -> None:
        if self._progress.live.is_started:
            self._progress.stop()

    def dialling(self, call_id: str) -> None:
        self._styles[call_id] = _CALL_STYLES[len(self._styles) % len(_CALL_STYLES)]
        if self._shows_words:
            self._line(call_id, Text("dialling", "dim"))

    def said(self, call_id: str, speaker: Speaker, text: str) -> None:
        if self._shows_words:
            label = (f"{speaker:>6}: ", "bold" if speaker == "agent" else "dim")
            self._line(call_id, Text.assemble(label, one_line(text)))

    def ended(self, call: Call) -> None:
        self._settled += call.status != "void"
        self._progress.update(self._bar, completed=self._settled)
        ending = call.status if call.status != "valid" or not call.ended_by else f"the {call.ended_by} hung up"
        style = "dim" if call.status == "valid" else "yellow"
        self._line(call.id, Text(f"{ending} ({self._settled} of {self._planned} done)", style))

    def _line(self, call_id: str, text: Text) -> None:
        self._console.print(Text.assemble((f"{call_id:<20} ", self._styles[call_id]), text))
