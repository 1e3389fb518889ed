"""The part of a run's `plan.json` by which its calls are graded again."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from offhook.errors import UsageError
from offhook.record.folder import PLAN_NAME, load_stored
from offhook.suite.suite import Suite

PLAN_FORMAT = 1
FOR_GRADING = {"trade", "business", "checks", "accept", "prices", "expect", "tools"}


class StoredSettings(BaseModel):
    format: int = PLAN_FORMAT
    grading: dict[str, Any]  # sections of the suite
    own_checks: list[str] = []
    plan: Any = None

    @property
    def personas(self) -> list[str]:
        """Those that were meant to call."""
        return list(self.plan.get("personas", ())) if isinstance(self.plan, dict) else []

    def suite_for_grading(self, folder: Path) -> Suite:
        try:
            return Suite.model_validate({name: self.grading[name] for name in FOR_GRADING & self.grading.keys()})
        except ValidationError as error:
            raise UsageError(f"{folder / PLAN_NAME}: `grading` cannot be read: {error.errors()[0]['msg']}.") from error


def load_settings(folder: Path) -> StoredSettings:
    return load_stored(folder / PLAN_NAME, StoredSettings, "plan", PLAN_FORMAT)
