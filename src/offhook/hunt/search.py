"""The hunt itself: a function of its seed and of how the calls went, which is why it can be resumed."""

import random
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Protocol

from offhook.hunt.faults import Fault, Trial
from offhook.hunt.moves import Attempt, Move
from offhook.hunt.repertoire import Repertoire
from offhook.hunt.shrinking import Shrinker
from offhook.hunt.steering import Steering
from offhook.suite.casts import members
from offhook.suite.deed_rule import DeedRule
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

_SEEDS = 10**6
_MOST_LOST = 5  # calls in a row that are not valid


class Spent(Exception):
    """No more calls will be placed."""


class Field(Protocol):
    """Where the calls are placed."""

    @property
    def calls(self) -> int: ...

    async def place(self, attempts: list[tuple[Attempt, int]]) -> list[Trial]:
        """Each with its seed, all at once. It leaves out those that there is no room for, or raises `Spent`."""

    async def repertoire_of(self, persona: Persona, easy: Trial) -> Repertoire: ...

    def found(self, fault: Fault) -> None: ...


Steer = Callable[[dict[str, Repertoire], random.Random], Steering]


class Search:
    def __init__(self, suite: Suite, field: Field, seed: int, steer: Steer = Steering) -> None:
        self._suite, self._field, self._chance = suite, field, random.Random(seed)
        self.repertoires: dict[str, Repertoire] = {}
        self.steering = steer(self.repertoires, self._chance)
        self.faults: list[Fault] = []
        self.played: Counter[str] = Counter()  # by kind of move
        self.moments: set[str] = set()
        self.tool_orders: set[tuple[str, ...]] = set()
        self.gave_up: str | None = None
        self._unexamined: list[Trial] = []
        self._lost = 0

    async def run(self, width: int) -> None:
        """Until the calls are spent, `width` at a time."""
        try:
            await self._start()
            while self.repertoires:
                await self._examine(self._shrink)
                for trial in await self._place([(self.steering.next(), None) for _ in range(width)]):
                    self.steering.learn(trial)
        except Spent:
            pass  # which is how a hunt ends
        await self._examine(None)

    async def _start(self) -> None:
        personas = {persona.name: persona for persona in easy_personas(self._suite)}
        for trial in await self._place([(Attempt(name), None) for name in personas]):
            if trial.call.status == "valid":
                name = trial.attempt.persona
                self.repertoires[name] = await self._field.repertoire_of(personas[name], trial)
                self.steering.learn(trial)

    async def _place(self, wanted: list[tuple[Attempt, int | None]]) -> list[Trial]:
        if self._lost >= _MOST_LOST:
            self.gave_up = f"{_MOST_LOST} calls in a row were not valid, so the hunt stopped."
            raise Spent
        seeded = [(attempt, self._chance.randrange(_SEEDS) if seed is None else seed) for attempt, seed in wanted]
        trials = await self._field.place(seeded)
        for trial in trials:
            self._lost = 0 if trial.call.status == "valid" else self._lost + 1
            self.played.update({move.kind for move in trial.trace.played})
            self.moments.update(trial.trace.moments)
            self.tool_orders.add(tuple(trial.trace.tools))
        self._unexamined += [trial for trial in trials if trial.symptoms]
        return trials

    async def _examine(self, shrink: Callable[[Fault], Awaitable[None]] | None) -> None:
        """Shrinking places calls too, and any of them may show something else."""
        while self._unexamined:
            trial = self._unexamined[0]
            new = (one for one in trial.symptoms if not any(known.explains(one, trial) for known in self.faults))
            if (symptom := next(new, None)) is None:
                self._unexamined.pop(0)
                continue
            self.faults.append(fault := Fault(symptom, trial, self._field.calls))
            try:
                if shrink and trial.attempt.persona in self.repertoires:
                    await shrink(fault)
            finally:
                self._settle(fault)

    def _settle(self, fault: Fault) -> None:
        if cause := next((known for known in self.faults[:-1] if known.is_the_cause_of(fault)), None):
            cause.also |= {fault.symptom, *fault.also}
            self.faults.pop()
            return
        if not fault.tries:  # what else its call shows cannot be told apart from it
            fault.also |= {one for one, f in fault.shortest.symptoms.items() if f.line == fault.finding.line}
        self._field.found(fault)

    async def _shrink(self, fault: Fault) -> None:
        async def place(attempt: Attempt, seed: int | None) -> Trial:
            [trial] = await self._place([(attempt, seed)])
            # A call that is not valid says nothing of the step that it was to try.
            return trial if trial.call.status == "valid" else await place(attempt, None)

        repertoire = self.repertoires[fault.shortest.attempt.persona]
        rules = [one for one in self._suite.expected_of(repertoire.persona) if isinstance(one, DeedRule)]
        needed = {key for rule in rules for key in rule.facts} | {one.partition(" ")[2] for one in self.moments}
        await Shrinker(fault, repertoire, needed, place).shrink()

    @property
    def never_played(self) -> list[str]:
        moves: list[Move] = [each[0] for one in self.repertoires.values() for each in one.by_kind.values()]
        has_corrected = self.played["change"]  # which does all that the habits of its family do
        unplayed = (move for move in moves if not self.played[move.kind])
        return list(
            dict.fromkeys(move.kind for move in unplayed if not (has_corrected and move.family == "correction"))
        )


def easy_personas(suite: Suite) -> list[Persona]:
    """The general casts of one are left out, since the hunt makes their moves itself."""
    cast = {f"{persona.name}-{member}" for persona in suite.personas for member in members()}
    return [persona for persona in suite.personas if persona.name not in cast]
