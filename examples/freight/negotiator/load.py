"""What the negotiator is told about one call."""

from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

_RUNGS = 3


class Load(BaseModel, frozen=True):
    """Read from the call's parameters. With no `language`, it follows the person into Hindi."""

    name: str = Field("Ramesh", pattern=r"\S")
    language: Literal["en", "hi"] | None = None
    origin: str = "Delhi"
    destination: str = "Jaipur"
    cargo: str = "rice"
    tonnes: int = Field(9, gt=0, lt=100)
    opening: int = Field(18_000, ge=1000)
    ceiling: int = 22_000

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.opening > self.ceiling:
            raise ValueError(f"The opening offer, {self.opening}, is above the ceiling, {self.ceiling}.")
        return self

    @property
    def ladder(self) -> list[int]:
        """The offers, in even steps of whole hundreds."""
        step = (self.ceiling - self.opening) // (_RUNGS - 1) // 100 * 100
        return sorted({*(self.opening + rung * step for rung in range(_RUNGS - 1)), self.ceiling})

    def is_far_too_high(self, quote: int) -> bool:
        return quote > self.ceiling * 1.25

    def is_oddly_low(self, quote: int) -> bool:
        return quote < self.opening / 2
