"""One simulated person."""

import difflib
import re
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, Field, create_model, field_validator, model_validator

from offhook.errors import UsageError
from offhook.language.dates import written_date
from offhook.located import Written, suggest
from offhook.providers.vendors import MOUTHS
from offhook.suite.expectation import AnyExpectation, WordsExpectation
from offhook.suite.phone import InternationalNumber

SUITE_FORMAT = 1


def _readable_format(version: int) -> int:
    if version > SUITE_FORMAT:
        raise ValueError(f"format {version} is newer than this offhook reads. Upgrade offhook")
    return version


Format = Annotated[int, Field(ge=1), AfterValidator(_readable_format)]
Chance = Annotated[float, Field(ge=0, le=1)]
Text = Annotated[str, Field(min_length=1, max_length=2000)]


Occasion = Literal["asked-who", "pitched", "asked-price", "offered", "asked-why", "asked-to-confirm"]
MomentKind = Literal["asked", "given", "read-back", "refused", "done"]
Deed = Literal["refuse-read-back", "push", "ask-for-person", "go-quiet"]
Part = Literal["deals", "someone-else", "wrong-number", "recording", "busy", "abusive"]

_PAUSE = re.compile(r"\s*\[pause\b([^\]]*)\]\s*")
_LONGEST_PAUSE_S = 10


def pieces_of(line: str) -> list[tuple[float, str]]:
    """A line cut at each `[pause 1.5]`: every piece, with the seconds of silence before it."""
    first, *rest = _PAUSE.split(line)
    pauses = [float(seconds.strip().removesuffix("s")) for seconds in rest[::2]]
    return list(zip([0.0, *pauses], [first, *rest[1::2]], strict=True))


def is_birth_key(key: str) -> bool:
    """Whether a fact under this key has to be one clear date: `dob`, `wife_birthday`."""
    return re.search(r"(^|[ _-])(date[ _-]of[ _-]birth|birth[ _-]?(date|day)|dob)$", key.lower()) is not None


def without_pauses(line: str) -> str:
    return _PAUSE.sub(" ", line)


class Probe(Written):
    """A move, made in the caller's `turn` (from 1), `when` a moment comes, or else at the first chance."""

    turn: int | None = Field(None, ge=1)
    when: Text | None = None  # a moment, such as "given phone" or "read-back", or an occasion
    say: Text | None = None  # word for word. Beside another move, it is the wording of that move
    change: dict[str, Text] = {}  # they stand by the new values
    wrong: dict[str, Text] = Field({}, max_length=1)  # given when the fact is asked for
    withhold: Text | None = None
    give: list[Text] = []  # unasked, and all at once
    switch: Text | None = None  # another goal, which takes the place of theirs
    do: Deed | None = None
    times: int = Field(1, ge=1, le=10)
    then: list[WordsExpectation] = Field([], exclude=True)  # the persona moves these to its `expect`

    @property
    def moment(self) -> tuple[str, str]:
        """The kind of moment that it waits for, and the key of the fact, if it names one."""
        kind, _, key = (self.when or "").partition(" ")
        return kind, key.strip()

    @property
    def subject(self) -> str | None:
        """The fact that must be asked for before this can be played."""
        return self.withhold or next(iter(self.wrong), None)

    @property
    def is_a_reaction(self) -> bool:
        """Whether it needs a question, a read-back or a refusal to react to."""
        return bool(self.subject) or self.do in ("refuse-read-back", "push")

    @field_validator("give", mode="before")
    @classmethod
    def _bare_key(cls, data: Any) -> Any:
        return [data] if isinstance(data, str) else data

    @field_validator("say")
    @classmethod
    def _pauses_are_whole(cls, line: str | None) -> str | None:
        if line is None:
            return None
        try:
            pieces = pieces_of(line)
        except ValueError:
            raise ValueError("write a pause in seconds, as [pause 1.5]") from None
        if not all(text for _, text in pieces) or not all(0 < pause <= _LONGEST_PAUSE_S for pause, _ in pieces[1:]):
            raise ValueError(f"a pause stands between words, and lasts more than 0 and at most {_LONGEST_PAUSE_S} s")
        return line

    @field_validator("then", mode="before")
    @classmethod
    def _bare_conduct(cls, data: Any) -> Any:
        listed = data if isinstance(data, list) else [data]
        return [{"does": one} if isinstance(one, str) else one for one in listed]

    @model_validator(mode="after")
    def _one_moment(self) -> Self:
        if self.turn and self.when:
            raise ValueError("give either `turn` or `when`")
        kind, key = self.moment
        known = [*get_args(MomentKind), *get_args(Occasion)]
        if self.when and (kind not in known or (key and kind not in ("asked", "given"))):
            raise ValueError(f"when: {self.when!r} is no moment. Use `asked KEY`, `given KEY`, {', '.join(known[2:])}")
        moves = [move for move in ("change", "wrong", "withhold", "give", "switch", "do") if getattr(self, move)]
        if len(moves) > 1 or not (moves or self.say):
            raise ValueError("a probe makes one move: `say`, `change`, `wrong`, `withhold`, `give`, `switch` or `do`")
        if self.do == "go-quiet" and self.say:
            raise ValueError("someone who goes quiet has nothing to `say`")
        if self.then and not self.say:
            raise ValueError("`then` is about a line, so it needs `say`")
        if any(one.after for one in self.then):
            raise ValueError("`then` is about this line, so it takes no `after`")
        return self

    @model_validator(mode="before")
    @classmethod
    def _bare_line(cls, data: Any) -> Any:
        return {"say": data} if isinstance(data, str) else data


class Bargain(Written):
    """They open at `asks`, and come down in `rounds` steps to `least`."""

    asks: int = Field(ge=1, le=10**9)
    least: int | None = Field(None, ge=1)  # `asks`, when left out
    rounds: int = Field(3, ge=1, le=8)
    reason: Text | None = None  # given when they are asked why
    currency: Text | None = None  # the word said after a figure

    @model_validator(mode="after")
    def _comes_down(self) -> Self:
        if (self.least or 0) > self.asks:
            raise ValueError(f"`least` is {self.least}, which is more than the {self.asks} of `asks`")
        return self


class Voice(Written):
    name: Text = "en_US-bryce-medium"  # over a phone line, john's "hello" and "thousand" are lost
    speed: float = Field(1.0, ge=0.5, le=2)
    pitch: float = Field(1.0, ge=0.7, le=1.4)


if not TYPE_CHECKING:  # a key for each hosted mouth, which stands in for `name` there
    _hosted = {name: (Text, mouth.default_voice) for name, mouth in MOUTHS.items() if mouth.default_voice}
    Voice = create_model("Voice", __base__=Voice, **_hosted)


class Behaviours(Written):
    """The chance of each, whenever there is an occasion for it."""

    interrupts: Chance = 0
    backchannels: Chance = 0
    pauses_in_numbers: Chance = 0
    mumbles: Chance = 0
    goes_silent: Chance = 0
    mishears: Chance = 0
    corrects_self: Chance = 0
    changes_mind: Chance = 0
    gets_angry: Chance = 0
    asks_for_spanish: Chance = 0
    presses_keys: Chance = 1

    NEED_AUDIO: ClassVar = ("interrupts", "backchannels", "pauses_in_numbers", "mumbles", "goes_silent")


class Conditions(Written):
    """The state of the caller's line."""

    noise_snr_db: float | None = Field(None, ge=-10, le=60)
    gain_db: float = Field(0, ge=-40, le=10)
    packet_loss: Chance = 0


class Persona(Written):
    format: Format = SUITE_FORMAT
    name: Text
    about: str = ""
    facts: dict[str, Text]
    descriptions: dict[str, Text] = {}  # of facts, by key, for when a key does not say enough
    goal: Text
    answers: bool = False  # the agent rings them, and they speak first
    language: Literal["en", "hi"] = "en"
    parameters: dict[str, str] = {}  # what the agent is told about this call
    part: Part = "deals"
    bargain: Bargain | None = None
    terse: bool = False
    opening: list[Text] = []  # the goal in the person's own words, or what they pick up with; the seed picks one
    insist: list[Text] = []  # said in order, each time that they are refused or put off
    questions: list[Text] = []
    withhold: list[Text] = []  # facts that they will not give
    probes: list[Probe] = []
    cast: list[Text] = Field([], exclude=True)  # "all", or some of the general casts, which take its place on loading
    expect: list[AnyExpectation] = []
    waive: list[Text] = []  # checks and rules, by id, that their calls are not held to
    calls_from: InternationalNumber | None = None  # on a real phone call
    voice: Voice = Voice()
    behaviours: Behaviours = Behaviours()
    conditions: Conditions = Conditions()

    @field_validator("cast", mode="before")
    @classmethod
    def _bare_name(cls, data: Any) -> Any:
        return [data] if isinstance(data, str) else data

    @field_validator("name")
    @classmethod
    def _fit_for_a_folder(cls, name: str) -> str:
        if not re.fullmatch(r"\w[\w -]{0,59}", name):
            raise ValueError("use up to 60 letters, digits, spaces and hyphens, since it names the call's folder")
        return name

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for key in self.withhold:
            # They may also refuse what they do not hold, so only a slip of the pen is a mistake.
            if key not in self.facts and difflib.get_close_matches(key, self.facts, cutoff=0.8):
                raise ValueError(f"withhold: there is no fact {key!r}.{suggest(key, list(self.facts))}")
        for key in self.descriptions.keys() - self.facts.keys():
            raise ValueError(f"descriptions: there is no fact {key!r}.{suggest(key, list(self.facts))}")
        needs_answering = {
            "language": self.language != "en",
            "part": self.part != "deals",
            "bargain": self.bargain,
            "terse": self.terse,
            "when": any(probe.when in get_args(Occasion) for probe in self.probes),
        }
        if not self.answers and (stray := [key for key, is_set in needs_answering.items() if is_set]):
            raise ValueError(f"`{stray[0]}` is for a persona who picks up, so it needs `answers: true`")
        if self.part == "recording" and not (self.opening or any(probe.turn == 1 for probe in self.probes)):
            raise ValueError("a recording needs its message, as `opening` or as a probe with `turn: 1`")
        for probe in self.probes:
            self._require_playable(probe)
        self._fill_in()
        return self

    def _require_playable(self, probe: Probe) -> None:
        kind, key = probe.moment
        where = probe.where() or "probes"
        for named in filter(None, [key, probe.subject, *probe.change, *probe.give]):
            if named not in self.facts:
                raise UsageError(f"{where}: there is no fact {named!r}.{suggest(named, list(self.facts))}")
            if named in self.withhold and (named != key or kind == "given"):
                raise UsageError(f"{where}: {named!r} is under `withhold`, so it is never given.")
        for named, value in (probe.change | probe.wrong).items():
            if is_birth_key(named) and written_date(value) is None:
                raise UsageError(f"{where}: {named}: {value!r} is not one clear date. Write it as 1951-03-09.")
        makes_a_move = probe.subject or probe.change or probe.give or probe.switch or probe.do or probe.times > 1
        if self.answers and (makes_a_move or kind in ("read-back", "refused", "done")):
            raise UsageError(f"{where}: this probe is for a persona who calls, and this one has `answers: true`.")

    def _fill_in(self) -> None:
        """Put in each `{name}` and `{asks}`, so that lines follow overridden facts, and gather each probe's `then`."""
        values = dict(self.facts)
        if self.bargain:
            values |= {"asks": f"{self.bargain.asks:,}", "least": f"{self.bargain.least or self.bargain.asks:,}"}

        def filled(text: str) -> str:
            return re.sub(r"(?<!\$)\{(\w+)\}", lambda key: values.get(key[1], key[0]), text)

        self.opening = [filled(line) for line in self.opening]
        self.parameters = {key: filled(value) for key, value in self.parameters.items()}
        for probe in self.probes:
            if probe.say:
                probe.say = filled(probe.say)
                self.expect = [*self.expect, *(one.following(without_pauses(probe.say)) for one in probe.then)]
                probe.then = []

    @field_validator("facts", mode="wrap")
    @classmethod
    def _dates_exist(cls, data: Any, read: Any) -> dict[str, str]:
        facts: dict[str, str] = read(data)
        for key, value in facts.items():
            if is_birth_key(key) and written_date(value) is None:
                where = getattr(data, "places", {}).get(key, "facts")
                raise UsageError(f"{where}: {key}: {value!r} is not one clear date. Write it as 1951-03-09.")
        return facts
