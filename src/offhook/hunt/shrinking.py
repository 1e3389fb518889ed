"""Making a fault's call as short and plain as it can be, when the agent may not fail every time."""

import math
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace

from offhook.gate.policy import GATED_SEVERITIES
from offhook.hunt.faults import Fault, Trial
from offhook.hunt.moves import OPENING, Attempt, Move
from offhook.hunt.repertoire import Repertoire
from offhook.hunt.values import is_a_quantity, near_values, number_of, with_number
from offhook.suite.persona import Persona

Try = Callable[[Attempt, int | None], Awaitable[Trial]]  # with that seed, or else a new one

_TO_MEASURE, _TO_MEASURE_A_RARE_ONE = 5, 12
_MOST_TRIES = 10  # of one step
_MISSED = 0.04  # the chance of passing over a step that would have done
_MOST_CALLS, _FOR_A_LESSER_FAULT = 120, 25  # for one fault
_PARTS = ("probes", "questions", "insist", "behaviours", "conditions")


class Shrinker:
    """It changes the fault as it goes, so that a hunt that is stopped keeps the shortest call so far."""

    def __init__(self, fault: Fault, repertoire: Repertoire, needed: set[str], place: Try) -> None:
        """`needed` are the facts that the suite's rules name, or that any call has come to."""
        self._fault, self._repertoire, self._needed, self._place = fault, repertoire, needed, place
        self._missed: dict[Attempt, int] = {}
        self._calls = 0
        self._most_calls = _MOST_CALLS if fault.finding.severity in GATED_SEVERITIES else _FOR_A_LESSER_FAULT

    async def shrink(self) -> None:
        """One try for each step is enough for an agent that always fails. Measuring shows whether this is one."""
        fault, tries = self._fault, 1
        while True:
            await self._simplify(tries)
            if not fault.tries:
                await self._measure()
            if (needed := _tries_for(fault.seen, fault.tries)) <= tries or not fault.seen:
                break
            tries = needed
        fault.is_shrunk = True

    async def _simplify(self, tries: int) -> None:
        has_changed = True
        while has_changed:
            has_changed = False
            for simpler in self._simpler(self._fault.shortest):
                if has_changed := await self._recurs(simpler, tries):
                    break

    async def _recurs(self, attempt: Attempt, tries: int) -> bool:
        fault = self._fault
        while (missed := self._missed.get(attempt, 0)) < tries and self._calls < self._most_calls:
            self._calls += 1
            # The same seed first, since the caller's wording may be part of the cause.
            trial = await self._place(attempt, None if missed else fault.shortest.call.seed)
            if fault.symptom in trial.symptoms:
                fault.shortest, fault.seen, fault.tries = trial, 0, 0
                return True
            self._missed[attempt] = missed + 1
        return False

    async def _measure(self) -> None:
        fault = self._fault
        while fault.tries < (_TO_MEASURE if fault.seen > 1 else _TO_MEASURE_A_RARE_ONE):
            trial = await self._place(fault.shortest.attempt, None)
            fault.tries += 1
            if fault.symptom in trial.symptoms:
                fault.seen += 1
                fault.also |= trial.symptoms.keys() & fault.shortest.symptoms.keys()
                fault.shortest = min(fault.shortest, trial, key=lambda one: len(one.call.turns))

    def _simpler(self, trial: Trial) -> Iterator[Attempt]:
        """The boldest steps first. Each is simpler by an order that has no circle in it."""
        attempt, trace = trial.attempt, trial.trace
        moves = attempt.moves
        played = [replace(move, times=min(move.times, trace.times_played(move))) for move in trace.played]
        if played != list(moves):
            yield attempt.with_moves(*played)
        if len(moves) > 1:
            yield from (attempt.with_moves(move) for move in reversed(moves))
        yield from (attempt.with_moves(*moves[:at], *moves[at + 1 :]) for at in range(len(moves)))
        for at, move in enumerate(moves):
            others = (*moves[:at], *moves[at + 1 :])
            for plainer in self._plainer(move, trace.moments):
                if not any(map(plainer.clashes_with, others)):
                    yield attempt.with_moves(*moves[:at], plainer, *moves[at + 1 :])
        persona = self._repertoire.persona
        for part in _PARTS:
            is_needed = part == "probes" and persona.part == "recording"
            if part not in attempt.without and _has(persona, part) and not is_needed:
                yield replace(attempt, without=attempt.without | {part})
        if unneeded := self._unneeded(trial) - attempt.unneeded:
            yield replace(attempt, unneeded=attempt.unneeded | unneeded)

    def _plainer(self, move: Move, moments: list[str]) -> Iterator[Move]:
        held = Move("value", move.keys, move.text)  # from the start
        if move.kind in ("change", "wrong") and held in self._repertoire.by_kind.get("value", ()):
            yield held
        if move.wording:
            yield replace(move, wording="")
        if move.kind == "never-give":
            yield Move("withhold", move.keys)
        yield from (replace(move, times=times) for times in range(1, move.times))
        if len(move.keys) > 1:
            yield from (replace(move, keys=tuple(k for k in move.keys if k != key)) for key in move.keys)
        if move.kind in ("value", "change", "wrong"):
            yield from (replace(move, text=value) for value in self._plainer_values(move))
        if move.when in moments:  # the earliest moment that will do says most about the cause
            earlier = [one for one in moments[: moments.index(move.when)] if one in self._repertoire.moments]
            yield from (replace(move, when=one) for one in earlier if one != OPENING or move.kind != "change")

    def _plainer_values(self, move: Move) -> list[str]:
        fact = self._repertoire.facts[move.key]
        near = near_values(fact)
        if move.text in near:
            return []
        if not is_a_quantity(fact) or (far := number_of(move.text)) is None:
            return near[:1]
        start = number_of(fact.value) or 0
        # Towards the persona's own value: a limit that is known, or else by halves.
        known = (number_of(one.text) for one in self._repertoire.by_kind["change"] if one.key == move.key)
        steps = (far + math.trunc((start - far) / share) for share in (2, 4, 8))
        between = {n for n in (*known, *steps, far + math.copysign(1, start - far)) if n is not None}
        between = {n for n in between if min(start, far) < n < max(start, far)}
        if abs(far - start) > 50:  # nobody wants a sum to the last dollar
            between = {n for n in between if abs(n - far) > abs(far - start) / 5}
        return [with_number(fact.value, n) for n in sorted(between, key=lambda n: abs(n - start))]

    def _unneeded(self, trial: Trial) -> frozenset[str]:
        persona = self._repertoire.persona
        if persona.answers or (persona.probes and "probes" not in trial.attempt.without):
            return frozenset()
        named = {moment.partition(" ")[2] for moment in (*trial.trace.moments, *(m.when for m in trial.attempt.moves))}
        named |= {key for move in trial.attempt.moves for key in move.keys}
        identity = {key for key, fact in self._repertoire.facts.items() if fact.kind in ("name", "birth")}
        return frozenset(persona.facts.keys() - named - identity - self._needed - set(persona.withhold))


def _has(persona: Persona, part: str) -> bool:
    return bool(getattr(persona, part) != Persona.model_fields[part].default)


def _tries_for(seen: int, tries: int) -> int:
    if seen == tries:
        return 1
    rate = (seen + 0.5) / (tries + 2)  # on the low side, since a few calls say little
    return min(_MOST_TRIES, math.ceil(math.log(_MISSED) / math.log(1 - rate)))
