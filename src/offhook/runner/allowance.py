"""What a run over the phone may spend, what it has spent, and what the user is told first."""

import math

from offhook.billing import cost_of, estimate
from offhook.billing.cost import money
from offhook.billing.estimates import TYPICAL_MINUTES
from offhook.errors import UsageError
from offhook.lines.phone.progress import SPARE_S
from offhook.record.call import Call
from offhook.record.events import Lost
from offhook.runner.orders import Limits
from offhook.suite.suite import Suite


def limits_of(suite: Suite) -> Limits:
    estimated_minutes = math.ceil(min(TYPICAL_MINUTES, suite.time_limit_s / 60))
    most_minutes = math.ceil((suite.time_limit_s + SPARE_S) / 60)
    dearest = estimate(suite, 1, True).known_dollars * most_minutes / estimated_minutes
    if dearest > suite.phone.budget_usd:
        raise UsageError(
            f"One call can cost {money(dearest)}, which is over the budget of {money(suite.phone.budget_usd)}. "
            "Raise `phone: budget_usd:` in the suite, or lower `time_limit_s`."
        )
    return Limits(suite.phone.max_calls, suite.phone.budget_usd, dearest)


def announcement(suite: Suite, planned: int) -> list[str]:
    calls = min(planned, suite.phone.max_calls)
    cost = estimate(suite, calls, True)
    return [
        "Warning: these are real phone calls, and they are recorded. They can make real bookings and reach real staff.",
        f"Estimate for {calls} call{'s' * (calls != 1)}: {cost}. "
        f"The run stops at {money(suite.phone.budget_usd)}, or at {suite.phone.max_calls} calls.",
        *(["The budget cannot count what has no price. Give it one under `prices:`."] if cost.unknown else []),
    ]


def charged_for(call: Call, suite: Suite, limits: Limits | None) -> float:
    """Against the budget. Nobody knows how long a lost call lasted, so it counts as the dearest."""
    if limits is None:
        return 0.0
    return limits.dearest_call if call.happened(Lost) else cost_of(call, suite).known_dollars
