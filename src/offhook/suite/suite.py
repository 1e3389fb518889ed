"""A set of personas, and the settings that their calls share."""

from typing import Any

from pydantic import ConfigDict, Field, model_validator

from offhook.record.finding import Severity
from offhook.suite.located import Written
from offhook.suite.persona import SUITE_FORMAT, Format, Persona, Text


class LineSettings(Written):
    """`${NAME}` in a value is read from the environment when the call is placed."""

    parameters: dict[str, str] = {}
    headers: dict[str, str] = {}


class EarSettings(Written):
    model: Text = "openai/whisper-base"


class CheckSettings(Written):
    """Further keys are the check's options."""

    model_config = ConfigDict(extra="allow")
    enabled: bool = True
    severity: Severity | None = None

    @model_validator(mode="before")
    @classmethod
    def _on_or_off(cls, data: Any) -> Any:
        return {"enabled": data} if isinstance(data, str) else data


class Suite(Written):
    format: Format = SUITE_FORMAT
    personas: list[Persona] = []
    time_limit_s: float = Field(240, gt=0, le=3600)
    line: LineSettings = LineSettings()
    ears: EarSettings = EarSettings()
    checks: dict[str, CheckSettings] = {}
