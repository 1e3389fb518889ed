"""What a service charges, as a suite or the bundled table writes it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from offhook.located import Written

Dollars = Annotated[float, Field(ge=0, le=1_000_000)]


class Price(Written):
    """In US dollars. A rate that is left out is not known."""

    per_minute: Dollars | None = None
    per_1k_characters: Dollars | None = None
    per_1m_input_tokens: Dollars | None = None
    per_1m_output_tokens: Dollars | None = None

    @model_validator(mode="after")
    def _has_a_rate(self) -> Self:
        if not self.model_dump(exclude_none=True):
            raise ValueError(f"give at least one of {', '.join(type(self).model_fields)}")
        return self
