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
class Plan:
    personas: tuple[str, ...]
    seed: int
    repeat: int = 1  # a maximum, with `stops_early`
    stops_early: bool = True
    second_reader: Literal["off", "advises", "gates"] = "off"

    def first_tries(self) -> Iterator[Order]:
        """Everyone calls once before anyone calls twice. A call's seed, given as the run's, places it again."""
        for number in range(1, self.repeat + 1):
            yield from (Order(persona, number, self.seed + number - 1) for persona in self.personas)


def next_order(plan: Plan, placed: Mapping[Order, Status | None], settled: Set[str] = frozenset()) -> Order | None:
    """`placed` has each call that was started, with None while it is under way. `settled` personas need no more."""
    for order in plan.first_tries():
        while placed.get(order) == "void" and order.attempt < MOST_ATTEMPTS:
            order = Order(order.persona, order.number, order.seed, order.attempt + 1)
        if order not in placed and order.persona not in settled:
            return order
    return None
