"""A set of personas, and the settings that their calls share."""

from pathlib import Path
from typing import Any, Self

from pydantic import ConfigDict, Field, model_validator

from offhook.located import Written
from offhook.record.finding import Severity
from offhook.suite.business import Business
from offhook.suite.expectation import AnyExpectation
from offhook.suite.line import LineSettings
from offhook.suite.options import RequestOptions
from offhook.suite.persona import SUITE_FORMAT, Format, Persona, Text
from offhook.suite.phone import PhoneSettings
from offhook.suite.prices import Price
from offhook.suite.speech import EarSettings, MouthSettings
from offhook.suite.tools import ToolSettings
from offhook.suite.trade import Trade, find_trade


class ModelSettings(Written):
    """What is left out is taken from OFFHOOK_MODEL, OFFHOOK_MODEL_URL and OFFHOOK_MODEL_KEY."""

    name: Text | None = None
    url: Text | None = None
    key: Text | None = None
    within_s: float = Field(2.0, gt=0, le=5)
    options: RequestOptions = {}


class CheckSettings(Written):
    """Further keys are the check's options."""

    model_config = ConfigDict(extra="allow")
    enabled: bool = True
    severity: Severity | None = None
    pass_rate: float | None = Field(None, gt=0, lt=1)
    confidence: float = Field(0.95, ge=0.5, lt=1)
    passes: int | None = Field(None, ge=1)
    of: int | None = Field(None, ge=1)

    @model_validator(mode="after")
    def _one_whole_gate(self) -> Self:
        if (self.passes is None) != (self.of is None) or (self.passes or 0) > (self.of or 0):
            raise ValueError("`passes` and `of` go together, as in {passes: 4, of: 5}")
        if self.pass_rate is not None and self.of is not None:
            raise ValueError("give either `pass_rate`, or `passes` and `of`")
        return self

    @model_validator(mode="before")
    @classmethod
    def _on_or_off(cls, data: Any) -> Any:
        return {"enabled": data} if isinstance(data, str) else data


class AcceptedFault(Written):
    check: Text
    persona: Text | None = None
    reason: Text


class Suite(Written):
    format: Format = SUITE_FORMAT
    trade: Text | None = None  # a bundled trade's name, or a folder
    personas: list[Persona] = []
    time_limit_s: float = Field(240, gt=0, le=3600)
    line: LineSettings = LineSettings()
    phone: PhoneSettings = PhoneSettings()
    model: ModelSettings = ModelSettings()
    judge: ModelSettings = ModelSettings()
    before_call: Text | None = None
    after_call: Text | None = None
    evidence: Text | None = None  # a function that tells what the agent did
    ears: EarSettings = EarSettings()
    mouth: MouthSettings = MouthSettings()
    prices: dict[str, Price] = {}
    business: Business = Business()
    checks: dict[str, CheckSettings] = {}
    own_checks: list[Text] = []  # functions, each as module:name
    accept: list[AcceptedFault] = []
    expect: list[AnyExpectation] = []  # of every call
    tools: ToolSettings = ToolSettings()

    def expected_of(self, persona: Persona | None) -> list[AnyExpectation]:
        """The suite's expectations and the persona's own. One that both have counts once."""
        own = persona.expect if persona else []
        repeated = [one.model_dump() for one in own]
        return [*(one for one in self.expect if one.model_dump() not in repeated), *own]

    @property
    def named_trade(self) -> Trade | None:
        return find_trade(self.trade, Path(), self.where("trade") or "trade") if self.trade else None
