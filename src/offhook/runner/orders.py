"""Which call to place next: a pure function of the plan and of how calls have ended so far."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from typing import Literal

from offhook.record.call import Status

MOST_ATTEMPTS = 3


@dataclass(frozen=True)
class Order:
    """One call, as plain data."""

    persona: str
    number: int  # which of the persona's calls, from 1
    seed: int
    attempt: int = 1

    @property
    def id(self) -> str:
        return f"{self.persona}-{self.number}" + (f"-retry{self.attempt - 1}" if self.attempt > 1 else "")


@dataclass(frozen=True)
class Limits:
    """For calls that cost money."""

    most_calls: int
    dollars: float
    dearest_call: float  # what one can cost, if it lasts as long as it may


@dataclass(frozen=True)
class Spent:
    """What the calls that have ended came to."""

    dollars: float = 0.0
    dialling_stopped: str | None = None  # why a line found that no further call should be tried


@dataclass(frozen=True)
class Plan:
    personas: tuple[str, ...]
    seed: int
    repeat: int = 1  # a maximum, with `stops_early`
    stops_early: bool = True
    limits: Limits | None = None
    second_reader: Literal["off", "advises", "gates"] = "off"

    def first_tries(self) -> Iterator[Order]:
        """Everyone calls once before anyone calls twice. A call's seed, given as the run's, places it again."""
        for number in range(1, self.repeat + 1):
            yield from (Order(persona, number, self.seed + number - 1) for persona in self.personas)


def next_order(
    plan: Plan, placed: Mapping[Order, Status | None], settled: Set[str] = frozenset(), spent: Spent | None = None
) -> Order | None:
    """`placed` has each call that was started, with None while it is under way. `settled` personas need no more."""
    return None if limit_reached(plan, placed, spent or Spent()) else wanted_order(plan, placed, settled)


def limit_reached(plan: Plan, placed: Mapping[Order, Status | None], spent: Spent) -> str | None:
    """Why no further call may start now, if none may."""
    if spent.dialling_stopped or not plan.limits:
        return spent.dialling_stopped
    if len(placed) >= plan.limits.most_calls:
        return f"The limit of {plan.limits.most_calls} calls is reached, which is `phone: max_calls:`."
    # Each call under way may yet run to its limit, so the budget is kept without cutting a call short.
    unpaid = 1 + sum(status is None for status in placed.values())
    if spent.dollars + unpaid * plan.limits.dearest_call > plan.limits.dollars:
        return f"Another call could exceed the budget of ${plan.limits.dollars:.2f}, which is `phone: budget_usd:`."
    return None


def wanted_order(plan: Plan, placed: Mapping[Order, Status | None], settled: Set[str]) -> Order | None:
    """The next call, were there no limits."""
    for order in plan.first_tries():
        while placed.get(order) == "void" and order.attempt < MOST_ATTEMPTS:
            order = Order(order.persona, order.number, order.seed, order.attempt + 1)
        if order not in placed and order.persona not in settled:
            return order
    return None
