"""One simulated person."""

import re
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from offhook.errors import UsageError
from offhook.language.dates import written_date
from offhook.language.topics import topic_of
from offhook.suite.expectation import AnyExpectation
from offhook.suite.located import Written, suggest
from offhook.suite.phone import InternationalNumber

SUITE_FORMAT = 1


def _readable_format(version: int) -> int:
    if version > SUITE_FORMAT:
        raise ValueError(f"format {version} is newer than this offhook reads. Upgrade offhook")
    return version


Format = Annotated[int, Field(ge=1), AfterValidator(_readable_format)]
Chance = Annotated[float, Field(ge=0, le=1)]
Text = Annotated[str, Field(min_length=1, max_length=2000)]


class Probe(Written):
    """A line said word for word, in the caller's `turn` (from 1), or else once the goal has been stated."""

    say: Text
    turn: int | None = Field(None, ge=1)

    @model_validator(mode="before")
    @classmethod
    def _bare_line(cls, data: Any) -> Any:
        return {"say": data} if isinstance(data, str) else data


class Voice(Written):
    name: Text = "en_US-john-medium"
    speed: float = Field(1.0, ge=0.5, le=2)
    pitch: float = Field(1.0, ge=0.7, le=1.4)
    deepgram: Text = "aura-2-orion-en"  # this and the next stand in for `name` with a hosted mouth
    elevenlabs: Text = "cjVigY5qzO86Huf0OWal"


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
    goal: Text
    opening: list[Text] = []  # the goal in the person's own words; the seed picks one
    insist: list[Text] = []  # said in order, each time that they are refused or put off
    questions: list[Text] = []
    withhold: list[Text] = []  # facts that they will not give
    probes: list[Probe] = []
    expect: list[AnyExpectation] = []
    calls_from: InternationalNumber | None = None  # on a real phone call
    voice: Voice = Voice()
    behaviours: Behaviours = Behaviours()
    conditions: Conditions = Conditions()

    @field_validator("name")
    @classmethod
    def _fit_for_a_folder(cls, name: str) -> str:
        if not re.fullmatch(r"\w[\w -]{0,59}", name):
            raise ValueError("use up to 60 letters, digits, spaces and hyphens, since it names the call's folder")
        return name

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for key in self.withhold:
            if key not in self.facts and topic_of(key) is None:
                raise ValueError(f"withhold: there is no fact {key!r}.{suggest(key, list(self.facts))}")
        return self

    @field_validator("facts", mode="wrap")
    @classmethod
    def _dates_exist(cls, data: Any, read: Any) -> dict[str, str]:
        facts: dict[str, str] = read(data)
        for key, value in facts.items():
            if topic_of(key) == "date_of_birth" and written_date(value) is None:
                where = getattr(data, "places", {}).get(key, "facts")
                raise UsageError(f"{where}: {key}: {value!r} is not one clear date. Write it as 1951-03-09.")
        return facts
