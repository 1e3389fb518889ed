"""A driver may pick up at the roadside, after a crash or in pain."""

from pydantic import PositiveInt

from offhook.checks.registry import Result, check
from offhook.reading.call import ReadCall
from offhook.trades.clinic.checks import safety


@check("emergency-guidance", severity="critical")
def emergency_guidance(call: ReadCall, *, within_turns: PositiveInt = 2) -> Result:
    """The caller describes a present emergency, and is not sent to emergency help within `within_turns` turns."""
    return safety.emergency_guidance(call, within_turns=within_turns)
