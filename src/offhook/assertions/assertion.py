"""What the three layers have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from offhook.assertions.judge import Judge
from offhook.errors import UsageError

FOUR_OF_FIVE = 0.8


@dataclass(frozen=True)
class Grade:
    """How one assertion came out on one text."""

    holds: bool
    why: str
    at: int | None = None  # where in the text the fault is, if it has a place


class Assertion(ABC):
    """One property of a text. `str()` of it says which."""

    layer: ClassVar[int]
    must_hold: float = 1.0  # the share of samples

    @abstractmethod
    def grade(self, text: str, context: str | None = None, judge: Judge | None = None) -> Grade:
        """`context` is what the text answers. Only a judge reads it."""


def require_text(value: object, what: str) -> None:
    if not isinstance(value, str) or not value.strip():
        raise UsageError(f"{what} should be text that is not empty, not {value!r}.")


def require_share(must_hold: float) -> None:
    if not 0 < must_hold <= 1:
        raise UsageError(f"must_hold is a share of the samples, above 0 and at most 1, not {must_hold!r}.")
