"""The Python forms of the rules on deeds, for `Calls.expect`."""

from typing import Any

from pydantic import ValidationError

from offhook.errors import UsageError
from offhook.suite.deed_rule import DeedRule


def calls(
    tool: str, with_: dict[str, Any] | None = None, *, before: str | None = None, times: int | None = None
) -> DeedRule:
    """The agent calls `tool` with these arguments, and it succeeds."""
    return _rule(calls=tool, with_=with_, before=before, times=times)


def never_calls(tool: str, with_: dict[str, Any] | None = None, *, before: str | None = None) -> DeedRule:
    """The agent never tries `tool` with these arguments, or never until the tool `before` has succeeded."""
    return _rule(never_calls=tool, with_=with_, before=before)


def state(values: dict[str, Any] | None = None, /, **more: Any) -> DeedRule:
    """The `state` that the suite's evidence gives after the call has these values."""
    return _rule(state={**(values or {}), **more})


def _rule(**fields: Any) -> DeedRule:
    try:
        return DeedRule.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(": ".join([*map(str, first["loc"]), first["msg"].removeprefix("Value error, ")])) from error
