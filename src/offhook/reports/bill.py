"""What a run cost, as the reports give it."""

from collections.abc import Mapping
from typing import Any

from offhook.billing import Cost, total
from offhook.billing.prices import list_prices

JUDGE = "(judge)"  # its place among the calls' costs


def bill_as_json(costs: Mapping[str, Cost]) -> dict[str, Any] | None:
    """None when we placed no call and asked no judge: what an imported call cost is not ours to know."""
    if not costs:
        return None
    judge = costs[JUDGE].as_json() if JUDGE in costs else None
    return {**total(costs.values()).as_json(), "judge": judge, "prices_as_of": list_prices().as_of}


def bill_lines(costs: Mapping[str, Cost]) -> list[str]:
    if not costs:
        return []
    whole = total(costs.values())
    if whole.dollars == 0:
        return ["Cost: $0.00."]
    width = max(map(len, costs))
    return [
        f"Cost: {whole}, at the suite's prices or else list prices of {list_prices().as_of}.",
        *(f"  {call_id:{width}}  {cost}" for call_id, cost in costs.items()),
        *(["  Give the missing prices under `prices` in the suite."] if whole.unknown else []),
    ]
