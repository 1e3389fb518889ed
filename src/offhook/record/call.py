"""The record of one call. Times are seconds into its audio, and a time that is not known is None."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from offhook.record.events import Event, FactChanged, Kind, of_type

CALL_FORMAT = 1
LIGHT_CALLER = "light"  # as a call's `caller` setting: it was a load test's, which does not listen

Speaker = Literal["agent", "caller"]
Status = Literal["valid", "void", "unreachable"]


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True)


class Turn(Stored):
    """One line of the transcript. What one speaker says at a stretch may fill several."""

    speaker: Speaker
    text: str
    line: int = 0  # from 1, in the call's `file`
    start: float | None = None
    end: float | None = None
    spans: list[tuple[float, float]] = []  # when there was speech: the gaps between them are the pauses
    second_reading: str | None = None  # a slower, more careful recognition of the same audio
    ends_abruptly: bool | None = None  # the sound stops dead instead of dying away
    acts: list[str] = []  # what our own caller meant by it, so that it need not be read


class Call(Stored):
    format: int = CALL_FORMAT
    id: str
    persona: str | None = None
    status: Status = "valid"
    reason: str | None = None  # why it is not valid
    # "audio" and "text" calls are ones that we placed; the other two were imported.
    medium: Literal["audio", "text", "recording", "transcript"]
    file: str = ""  # the transcript that a person opens to see a turn's line
    started_at: str | None = None
    duration: float | None = None
    ended_by: Speaker | None = None
    seed: int | None = None
    settings: dict[str, Any] = {}
    usage: dict[str, float] = {}  # what the call consumed, discarded replies included
    turns: list[Turn] = []
    events: list[Event] = []

    @property
    def facts(self) -> dict[str, str]:
        """The facts of the persona who called, where we know them."""
        return dict(self.settings.get("persona", {}).get("facts", {}))

    @property
    def waived(self) -> list[str]:
        """The checks and rules that the persona who called does not hold the agent to."""
        waived: list[str] = self.settings.get("persona", {}).get("waive", [])
        return waived

    @property
    def last_word(self) -> dict[str, str]:
        """`facts` as the caller left them: after any change of mind, other time taken, or wrong value given."""
        return self.facts | {change.key: change.value for change in self.happened(FactChanged)}

    def events_of(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind]

    def happened(self, kind: type[Kind]) -> list[Kind]:
        """The events of one type, in order, with their details as fields."""
        return of_type(kind, self.events)
