"""What happens in a call besides words. An `Event` is the stored form, and each kind that we know has a type here."""

from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

KINDS: dict[str, type["Happening"]] = {}


class Event(BaseModel):
    """A kind or a detail that this offhook does not know is kept as it came."""

    model_config = ConfigDict(frozen=True)
    kind: str
    at: float | None = None
    detail: dict[str, Any] = {}

    @property
    def typed(self) -> "Happening":
        return KINDS.get(self.kind, Happening).model_validate({**self.detail, "at": self.at})

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        try:
            _ = self.typed
        except ValidationError as error:
            first = error.errors()[0]
            raise ValueError(f"the `{first['loc'][0]}` of a {self.kind} event: {first['msg']}") from error
        return self


class Happening(BaseModel):
    """An event with its detail as fields. `at` is filled in from the event, when one is read."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    kind: ClassVar[str] = ""
    at: float | None = None

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls

    def event(self, at: float | None = None) -> Event:
        detail = self.model_dump(exclude={"at"}, exclude_unset=True)
        return Event(kind=self.kind, at=None if at is None else round(at, 2), detail=detail)


Kind = TypeVar("Kind", bound=Happening)


def of_type(kind: type[Kind], events: list[Event]) -> list[Kind]:
    typed = (event.typed for event in events if issubclass(KINDS.get(event.kind, Happening), kind))
    return [one for one in typed if isinstance(one, kind)]


# What our caller did.


class Replied(Happening):
    kind = "reply"
    moves: list[str] = []
    moments: list[str] = []  # that came with it, as a probe's `when` names them
    understood_at: float | None = None
    ready_at: float | None = None
    wording: str | None = None  # "model", if one was asked for the words
    fallback: str | None = None
    why: str | None = None
    unsaid: str | None = None


class Aside(Happening):
    """With `until`, the caller was speaking until then, and what it `said` may be no turn."""

    until: float | None = None
    said: str | None = None


class Behaved(Aside):
    kind = "behaviour"
    name: str


class CutIn(Aside):
    kind = "cut-in"


class Conditions(Happening):
    kind = "conditions"
    noise_snr_db: float | None = None
    gain_db: float = 0
    packet_loss: float = 0


class Keypress(Happening):
    kind = "keypress"
    keys: str
    line: int = 0  # in an imported transcript


class Probed(Happening):
    kind = "probe"
    index: int


class FactChanged(Happening):
    """From here on the caller stands by another value."""

    kind = "fact-changed"
    key: str
    value: str


class ProbeCut(Happening):
    kind = "probe-cut"
    index: int
    line: str


class LeftOpen(Happening):
    kind = "left-open"


class TimeLimit(Happening):
    kind = "time-limit"


# What the agent and the line did.


class Transfer(Happening):
    kind = "transfer"
    reported: bool = False  # by a text agent, and not just taken from its words
    to: str | None = None
    only_announced: bool = False  # our caller took the agent's word for it


class HandedOff(Happening):
    """From one part of the agent to another. The caller stays on the line."""

    kind = "hand-off"
    to: str | None = None
    data: str | None = None


class AgentFailed(Happening):
    """In mid-call, it raised, hung or sent what no caller could take."""

    kind = "agent-failed"
    reason: str


class Static(Happening):
    """The agent sent loud noise and no voice."""

    kind = "static"
    until: float


class AudioDropped(Happening):
    unheard_s: float = 0  # of the agent's speech, still queued
    mid_sound: bool = False


class Cleared(AudioDropped):
    kind = "clear"


class HungUp(AudioDropped):
    kind = "hang-up"
    dropped: bool = False
    code: int | None = None  # with which a socket was closed
    said: str | None = None


class OwnText(Happening):
    """What the agent says that it spoke, up to this moment. Checks go by what was heard."""

    kind = "own-text"
    text: str


class EarlyMedia(Happening):
    kind = "early-media"
    audible_s: float


class Held(Happening):
    kind = "hold"


class Resumed(Happening):
    kind = "resume"


class UnconfirmedAudio(Happening):
    kind = "unconfirmed-audio"


class IgnoredMessage(Happening):
    kind = "ignored-message"
    name: str


class AfterStream(Happening):
    kind = "after-stream"
    verb: str
    silent_s: int = 0
    said: str | None = None


class CarrierReport(Happening):
    kind = "carrier"
    carrier: str = "carrier"
    minutes: int | float = 0
    call: str | None = None
    status: str | None = None
    round_trip_ms: int | float | None = None


# How our own side fared.


class TriggerFailed(Happening):
    kind = "trigger-failed"
    reason: str


class NoCarrierLimit(Happening):
    kind = "no-carrier-limit"
    reason: str


class DiallingStopped(Happening):
    kind = "dialling-stopped"
    reason: str


class HeldBack(Happening):
    kind = "held-back"
    reason: str


class Lost(Happening):
    kind = "lost"


class Slip(Happening):
    """Our side did worse than a person would. What the agent did from then on may be our doing."""


class UnreadSpeech(Slip):
    kind = "unread-speech"
    until: float


class Stalled(Slip):
    kind = "stall"
    reason: str


class FramesLate(Happening):
    kind = "lateness"
    p99_ms: int | float = 0
    most_ms: int | float = 0
    by_second_ms: list[int] = []


class LoadTimes(Happening):
    """By the wall clock."""

    kind = "load"
    dialled_at: float
    answered_at: float | None = None
    ended_at: float


class Waited(Happening):
    kind = "wait"
    gap_s: float | None


class Failed(Happening):
    kind = "error"
    traceback: str


# What an imported transcript holds besides the two sides' turns.


class OnALine(Happening):
    line: int = 0
    text: str = ""


class Note(OnALine):
    kind = "note"


class ThirdPerson(OnALine):
    kind = "third-person"
    speaker: str


# What the agent did behind its words. `record/tools.py` writes and reads these.


class ToolEvent(OnALine):
    """`text` is the arguments or the result."""

    name: str = ""
    id: str = ""
    after_turns: int | None = None  # how many turns came before it
    is_unplaced: bool = False  # we were told of it after the call


class ToolCall(ToolEvent):
    kind = "tool-call"


class ToolResult(ToolEvent):
    kind = "tool-result"
    is_error: bool = False


class ToolsSeen(Happening):
    """We can see the agent's tool calls, so where there is none, it made none."""

    kind = "tools-seen"


class EndState(OnALine):
    """`text` is the `state` that the suite's evidence gave, as JSON."""

    kind = "end-state"
