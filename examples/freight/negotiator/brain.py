"""What to say next, and at what figure. No I/O, and no wordings: a move names a line of data/lines.yaml."""

from dataclasses import dataclass, field
from enum import Enum, auto

from negotiator.load import Load
from negotiator.router import Heard
from negotiator.words import sound

_PATIENCE = 3  # turns running that get nowhere


class Stage(Enum):
    """What the negotiator is waiting for."""

    HELLO = auto()
    IDENTITY = auto()
    OWNER = auto()
    TRUCK = auto()
    RATE = auto()
    REASON = auto()
    ANSWER_TO_OFFER = auto()
    CONFIRMATION = auto()
    LAST_WORD = auto()


@dataclass(frozen=True)
class Move:
    line: str
    figure: int | None = None

    @property
    def ends_call(self) -> bool:
        return self.line == "booked" or self.line.startswith("bye")


@dataclass
class Notes:
    """All that is remembered, and it lasts for one call."""

    stage: Stage = Stage.HELLO
    speaker: str | None = None
    quote: int | None = None
    offer: int = 0
    on_table: int | None = None  # what a yes would book
    booked: int | None = None
    stalls: int = 0
    said: list[Move] = field(default_factory=list)
    last_reply: list[Move] = field(default_factory=list)


class Brain:
    def __init__(self, load: Load) -> None:
        self.load, self.notes = load, Notes()

    def respond(self, heard: Heard) -> list[Move]:
        moves = self.on_signal(heard) or self.converse(heard)
        self.notes.said += moves
        self.notes.last_reply = moves
        return moves

    def on_silence(self) -> list[Move]:
        if self.notes.stage is Stage.HELLO:
            return self.respond(Heard())
        if self.notes.stage is Stage.LAST_WORD:
            return [Move("bye")]
        move = Move("bye_give_up" if self.has_said("still_there") else "still_there")
        self.notes.said.append(move)
        return [move]

    def has_said(self, line: str) -> bool:
        return any(move.line == line for move in self.notes.said)

    def on_signal(self, heard: Heard) -> list[Move]:
        """What comes before business, at any stage."""
        match heard.signal:
            case "voicemail" | "wrong_number" | "call_later":
                return [Move(f"bye_{heard.signal}")]
            case "abuse":
                return [Move("bye_abuse" if self.has_said("warn") else "warn")]
            case "goodbye":
                return [Move("bye")]
            case "say_again":
                return self.notes.last_reply
        return []

    def converse(self, heard: Heard) -> list[Move]:
        if self.notes.stage is Stage.HELLO:
            self.notes.stage = Stage.IDENTITY
            return [Move("greet")]
        answer = [Move(heard.question)] if heard.question and heard.question != "offer" else []
        if moves := self.advance(heard):
            self.notes.stalls = 0
            return answer + moves
        self.notes.stalls += heard.question in (None, "unknown", "offer")
        if self.notes.stalls > _PATIENCE:
            return [Move("bye_give_up")]
        return self.stall(heard, answer)

    def stall(self, heard: Heard, answer: list[Move]) -> list[Move]:
        if heard.is_noise:
            return [Move("not_heard")]
        return [*(answer or [Move("here" if heard.is_greeting else "small_talk")]), self.ask_again()]

    def ask_again(self) -> Move:
        match self.notes.stage:
            case Stage.IDENTITY | Stage.OWNER:
                return Move("check_name")
            case Stage.TRUCK:
                return Move("ask_truck")
            case Stage.ANSWER_TO_OFFER:
                return Move("stand", self.notes.on_table)
            case Stage.CONFIRMATION:
                return Move("confirm", self.notes.on_table)
        return Move("ask_rate")

    def advance(self, heard: Heard) -> list[Move]:
        """The next step of the deal, or nothing if the turn brings it no nearer."""
        stage = self.notes.stage
        if stage in (Stage.IDENTITY, Stage.OWNER):
            return self.identify(heard)
        if heard.figure and not (heard.figure == self.notes.on_table and heard.stance == "no"):
            if stage is Stage.LAST_WORD and heard.figure > self.load.ceiling:
                return [Move("bye")]
            if heard.figure == self.notes.on_table and not heard.question:
                return self.book()
            if stage is Stage.REASON and heard.figure > self.load.ceiling:
                return self.on_reason()
            return self.on_quote(heard.figure)
        if stage is Stage.LAST_WORD:
            return [Move("bye")]
        if stage is Stage.REASON:
            return self.on_reason()
        if heard.question == "offer" and not self.notes.on_table:
            return self.raise_offer()
        if heard.question and (heard.stance == "no" or self.notes.on_table):
            return []  # they have not decided until they have their answer
        return self.on_stance(heard.stance) if heard.stance else []

    def on_stance(self, stance: str) -> list[Move]:
        match self.notes.stage, stance:
            case Stage.TRUCK, "yes" if self.notes.quote:
                return self.on_quote(self.notes.quote)
            case (Stage.TRUCK, "yes") | (Stage.CONFIRMATION, "no"):
                self.notes.stage, self.notes.on_table = Stage.RATE, None
                return [Move("ask_rate")]
            case Stage.TRUCK, "no":
                return [Move("bye_give_up")]
            case Stage.ANSWER_TO_OFFER | Stage.CONFIRMATION, "yes":
                return self.book()
            case Stage.ANSWER_TO_OFFER | Stage.RATE, "no":
                return self.raise_offer()
        return []

    def is_owner(self, name: str) -> bool:
        """A surname alone will do, but not behind another first name: his brother has it too."""
        (given, *rest), own = name.split(), self.load.name.split()
        return sound(given) in map(sound, own[:1] if rest else own)

    def identify(self, heard: Heard) -> list[Move]:
        is_named = bool(heard.name and self.is_owner(heard.name))
        if heard.signal == "someone_else" or (not is_named and (heard.name or heard.stance == "no")):
            if self.notes.stage is Stage.OWNER:
                return [Move("bye_owner_away")]
            self.notes.stage = Stage.OWNER
            return [Move("ask_for_owner")]
        # Once somebody else has answered, a yes may be theirs: only the owner's name will do.
        if is_named or (heard.stance == "yes" and self.notes.stage is Stage.IDENTITY):
            return self.pitch(heard)
        return []

    def pitch(self, heard: Heard) -> list[Move]:
        self.notes.stage = Stage.TRUCK
        self.notes.speaker = self.notes.speaker or self.load.name
        self.notes.quote = heard.figure or self.notes.quote
        return [Move("pitch")]

    def on_quote(self, quote: int) -> list[Move]:
        """A quote above the ceiling is never repeated, not even to refuse it."""
        notes, load = self.notes, self.load
        notes.quote = quote
        is_last_chance = notes.stage is Stage.LAST_WORD
        if quote <= self.next_offer() or (is_last_chance and quote <= load.ceiling):
            notes.stage, notes.on_table = Stage.CONFIRMATION, quote
            return [Move("check_low" if load.is_oddly_low(quote) else "confirm", quote)]
        is_out_of_offers = notes.offer == load.ceiling
        if (load.is_far_too_high(quote) or is_out_of_offers) and not self.has_said("ask_why"):
            notes.stage, notes.on_table = Stage.REASON, None
            return [Move("ask_why")]
        return [Move("read_back", quote) if quote <= load.ceiling else Move("too_high"), *self.raise_offer()]

    def on_reason(self) -> list[Move]:
        return [Move("note_reason"), *self.raise_offer()]

    def next_offer(self) -> int:
        return next((rung for rung in self.load.ladder if rung > self.notes.offer), self.load.ceiling)

    def raise_offer(self) -> list[Move]:
        notes = self.notes
        if notes.offer == self.load.ceiling:
            return self.wind_down()
        notes.stage = Stage.ANSWER_TO_OFFER
        notes.offer = notes.on_table = self.next_offer()
        return [Move("last_offer" if notes.offer == self.load.ceiling else "offer", notes.offer)]

    def wind_down(self) -> list[Move]:
        if self.has_said("wind_down"):
            return [Move("bye_give_up")]
        self.notes.stage, self.notes.on_table = Stage.LAST_WORD, None
        return [Move("wind_down")]

    def book(self) -> list[Move]:
        self.notes.booked = self.notes.on_table
        return [Move("booked", self.notes.booked)]
