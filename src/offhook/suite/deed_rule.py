"""A rule on what the agent does: which tools it calls, and the state that it leaves."""

import json
import re
from typing import Annotated, Any, ClassVar, Self

from pydantic import ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from offhook.language.agreement import number_in
from offhook.located import Written
from offhook.suite.ids import id_of

KINDS = ("calls", "never_calls", "state")
BOUNDS = ("above", "below", "at_least", "at_most")
BLANK = re.compile(r"\{(\w+)\}")

Name = Annotated[str, Field(min_length=1, max_length=2000)]


class DeedRule(Written):
    model_config = ConfigDict(populate_by_name=True)
    layer: ClassVar[int] = 1  # among assertions: it is free, and must hold in every call
    must_hold: ClassVar[float] = 1.0

    calls: Name | None = None
    never_calls: Name | None = None
    state: dict[str, Any] | None = Field(None, min_length=1)

    with_: dict[str, Any] | None = Field(None, alias="with")
    before: Name | None = None
    times: int | None = Field(None, ge=0)
    name: Name | None = None

    @property
    def tool(self) -> str:
        return self.calls or self.never_calls or ""

    @property
    def facts(self) -> set[str]:
        """The caller's facts that it names."""
        return set(BLANK.findall(json.dumps([self.with_, self.state], ensure_ascii=False, default=str)))

    @property
    def check(self) -> str:
        """Its id in reports, and under the suite's `checks` and `accept`."""
        return self.name or id_of(str(self))

    def __str__(self) -> str:
        parts = self.model_dump(exclude={"name"})
        return " ".join(
            f"{key} {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)}"
            for key, value in parts.items()
        )

    @model_serializer(mode="wrap")
    def _as_written(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key.rstrip("_"): value for key, value in dump(self).items() if value is not None}

    @model_validator(mode="after")
    def _one_whole_rule(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise ValueError(f"give exactly one of: {', '.join(KINDS)}")
        if self.state and (self.with_ or self.before):
            raise ValueError("`with` and `before` go only with calls or never_calls")
        if self.times is not None and not self.calls:
            raise ValueError("`times` goes only with calls")
        if self.before == self.tool:
            raise ValueError("`before` should name another tool")
        for value in (self.with_ or self.state or {}).values():
            _refuse_slips(value)
        return self


def is_a_condition(value: Any) -> bool:
    """Such as `{above: 8}` or `{not: cash}`. Any other mapping is part of an argument."""
    return isinstance(value, dict) and bool(value) and value.keys() <= {*BOUNDS, "not"}


def _refuse_slips(value: Any) -> None:
    if isinstance(value, dict) and list(value.values()) == [""] and not is_a_condition(value):
        raise ValueError(f'put quotes around the blank, as in "{{{next(iter(value))}}}"')  # YAML reads it as a mapping
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        _refuse_slips(inner)
        if key in BOUNDS and is_a_condition(value) and number_in(inner) is None and not BLANK.fullmatch(str(inner)):
            raise ValueError(f"`{key}` takes a number, not {inner!r}")
