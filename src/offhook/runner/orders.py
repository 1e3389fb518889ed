"""Which call to place next: a pure function of the plan and of how calls have ended so far."""

from collections.abc import Iterator
from dataclasses import dataclass, field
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

    @property
    def retry(self) -> "Order | None":
        return Order(self.persona, self.number, self.seed, self.attempt + 1) if self.attempt < MOST_ATTEMPTS else None


@dataclass(frozen=True)
class Limits:
    """For calls that cost money."""

    most_calls: int
    dollars: float
    dearest_call: float  # what one can cost, if it lasts as long as it may


@dataclass(frozen=True)
class Plan:
    personas: tuple[str, ...]
    seed: int
    repeat: int = 1  # a maximum, with `stops_early`
    stops_early: bool = True
    limits: Limits | None = None
    second_reader: Literal["off", "advises", "gates"] = "off"
    target: str = ""  # a digest of whom it calls, by which a resumed run knows that it is the same

    def first_try(self, persona: str, number: int) -> Order:
        """A call's seed, given as the run's, places it again."""
        return Order(persona, number, self.seed + number - 1)

    def first_tries(self) -> Iterator[Order]:
        """Everyone calls once before anyone calls twice."""
        for number in range(1, self.repeat + 1):
            yield from (self.first_try(persona, number) for persona in self.personas)


@dataclass(frozen=True)
class Ending:
    """As much of a call as bears on the next."""

    status: Status
    dollars: float = 0.0
    dialling_stopped: str | None = None  # why a line found that no further call should be tried


@dataclass
class Ledger:
    """How a run stands, as plain data that does not grow with the number of calls."""

    reached: dict[str, int] = field(default_factory=dict)  # by persona, the highest number started
    owed: list[Order] = field(default_factory=list)  # calls up to there that are still to be placed
    settled: list[str] = field(default_factory=list)
    started: int = 0
    under_way: int = 0
    dollars: float = 0.0  # of the calls that have ended
    dialling_stopped: str | None = None

    def start(self, order: Order) -> None:
        if order in self.owed:
            self.owed.remove(order)
        reached = self.reached.get(order.persona, 0)
        # When a run died, a worker may have begun a later call while an earlier one was still waiting.
        passed_over = range(reached + 1, order.number)
        self.owed += [Order(order.persona, number, order.seed - order.number + number) for number in passed_over]
        self.reached[order.persona] = max(reached, order.number)
        self.started += 1
        self.under_way += 1

    def end(self, order: Order, ending: Ending) -> None:
        self.under_way -= 1
        self.dollars = round(self.dollars + ending.dollars, 8)
        self.dialling_stopped = self.dialling_stopped or ending.dialling_stopped
        if ending.status == "void" and order.retry:
            self.owed.append(order.retry)

    def take_back(self, order: Order) -> None:
        """It was started, but nobody dialled it."""
        self.started -= 1
        self.under_way -= 1
        self.owed.append(order)

    def settle(self, persona: str) -> None:
        """It need not call again."""
        self.settled = sorted({*self.settled, persona})


def next_order(plan: Plan, ledger: Ledger) -> Order | None:
    return None if limit_reached(plan, ledger) else wanted_order(plan, ledger)


def limit_reached(plan: Plan, ledger: Ledger) -> str | None:
    """Why no further call may start now, if none may."""
    if ledger.dialling_stopped or not plan.limits:
        return ledger.dialling_stopped
    if ledger.started >= plan.limits.most_calls:
        return f"The limit of {plan.limits.most_calls} calls is reached, which is `phone: max_calls:`."
    # Each call under way may yet run to its limit, so the budget is kept without cutting a call short.
    if ledger.dollars + (1 + ledger.under_way) * plan.limits.dearest_call > plan.limits.dollars:
        return f"Another call could exceed the budget of ${plan.limits.dollars:.2f}, which is `phone: budget_usd:`."
    return None


def wanted_order(plan: Plan, ledger: Ledger) -> Order | None:
    """The next call, were there no limits."""
    fresh = [plan.first_try(persona, ledger.reached.get(persona, 0) + 1) for persona in plan.personas]
    wanted = [o for o in (*ledger.owed, *fresh) if o.number <= plan.repeat and o.persona not in ledger.settled]
    return min(wanted, key=lambda order: (order.number, plan.personas.index(order.persona)), default=None)
