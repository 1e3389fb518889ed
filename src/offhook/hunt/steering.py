"""Which call to try next. It builds on calls that drew something rare from the agent, with the moves least tried."""

import itertools
import random
import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, replace

from offhook.hunt.faults import Trial
from offhook.hunt.moves import OPENING, Attempt, Move
from offhook.hunt.repertoire import Repertoire
from offhook.hunt.sweep import sweep
from offhook.hunt.trace import Trace
from offhook.language.quantities import figures
from offhook.reading.likeness import likeness

MOST_MOVES = 4
_DRAWN = 12  # moves, of which the least tried is made
_SAME_SAYING = 0.8
_SWEEPING = 0.7  # the share of calls that go to the sweep, while it lasts
_FROM_THE_START = 0.45  # the share of calls that build on no other
# How often a kind is drawn, against 2 for the rest. These have the most facts, values and moments to get through.
_WEIGHTS = {"change": 8, "value": 4, "wrong": 4, "switch": 6, "mishears": 1, "gets_angry": 1, "changes_mind": 1}
_PARTICULARS = re.compile(r"(?<=[\w,] )[A-Z]\w+|\S*\d\S*")


@dataclass
class _Lead:
    """A call that is worth building on."""

    trace: Trace
    signs: set[Hashable]
    followed: int = 0


class Steering:
    def __init__(self, repertoires: dict[str, Repertoire], chance: random.Random) -> None:
        self._repertoires, self._chance = repertoires, chance
        self._starts: dict[str, _Lead] = {}
        self._leads: list[_Lead] = []
        self._sweeps: list[list[Attempt]] = []
        self._seen: Counter[Hashable] = Counter()
        self._tried: Counter[Hashable] = Counter()
        self._saying_of: dict[str, str] = {}
        self.sayings: list[str] = []  # one of each thing that the agent has said

    def next(self) -> Attempt:
        if self._sweeps and self._chance.random() < _SWEEPING:
            return self._swept()
        lead = self._lead()
        lead.followed += 1
        attempt = lead.trace.attempt.with_moves(*lead.trace.played[-(MOST_MOVES - 1) :])
        for _ in range(min(self._chance.choice((1, 2, 2, 3)), MOST_MOVES - len(attempt.moves))):
            drawn = [move for _ in range(_DRAWN) if (move := self._draw(lead.trace, attempt))]
            if move := max(drawn, key=lambda move: self._promise(move, lead.trace, attempt), default=None):
                self._tried.update(self._aspects(move, lead.trace, attempt))
                attempt = attempt.with_moves(*attempt.moves, move)
        # A refusal cannot be foreseen, and to be ready for one costs nothing.
        pushes = self._repertoires[attempt.persona].by_kind.get("push", [])
        if pushes and all(move.kind != "push" for move in attempt.moves) and self._chance.random() < 0.4:
            attempt = attempt.with_moves(*attempt.moves, pushes[0])
        return attempt

    def learn(self, trial: Trial) -> None:
        trace = trial.trace
        signs = self._signs(trace)
        is_new = any(sign not in self._seen for sign in signs)
        self._seen.update(signs)
        for move in set(trace.attempt.moves) - set(trace.played):  # it is still to be tried
            self._tried[move.kind, move.keys, move.when] -= self._tried[move.kind, move.keys, move.when] > 0
        if trace.attempt.persona not in self._starts:
            self._starts[trace.attempt.persona] = _Lead(trace, signs)
            firsts = sweep(self._repertoires[trace.attempt.persona], trace.moments)
            self._sweeps += filter(None, [[trace.attempt.with_moves(*moves) for moves in firsts]])
        elif is_new and trace.played and not trial.symptoms:
            self._leads.append(_Lead(trace, signs))
        numbers = {float(n) for line in trace.refusals for n in re.findall(r"(?<![\d:])\d+(?![\d:])", figures(line))}
        if numbers and is_new:
            self._repertoires[trace.attempt.persona].learn_limits(sorted(numbers))

    def _swept(self) -> Attempt:
        """The personas take turns."""
        waiting = self._sweeps.pop(0)
        attempt = waiting.pop(0)
        self._sweeps += [waiting] if waiting else []
        return attempt

    def _lead(self) -> _Lead:
        if not self._leads or self._chance.random() < _FROM_THE_START:
            return min(self._starts.values(), key=lambda start: start.followed)
        rarity = [1 / min(self._seen[sign] for sign in lead.signs) for lead in self._leads]
        weights = [
            rare / (1 + lead.followed) / len(lead.trace.played) for rare, lead in zip(rarity, self._leads, strict=True)
        ]
        return self._chance.choices(self._leads, weights)[0]

    def _draw(self, parent: Trace, attempt: Attempt) -> Move | None:
        """One whose moment came in the call that is built on."""
        repertoire, chance = self._repertoires[attempt.persona], self._chance
        if not (kinds := list(repertoire.by_kind)):
            return None
        [kind] = chance.choices(kinds, [_WEIGHTS.get(kind, 2) for kind in kinds])
        # A fact first, so that one with many values does not crowd out the rest.
        key = chance.choice(list(dict.fromkeys(move.key for move in repertoire.by_kind[kind])))
        move = chance.choice([move for move in repertoire.by_kind[kind] if move.key == key])
        came = parent.moments
        if repertoire.needs_a_moment(move):
            moments = [one for one in repertoire.moments if one in came or repertoire.persona.answers]
            if move.kind == "change":  # to change what has not been said is no change
                given = came.index(f"given {key}") if f"given {key}" in came else 1
                moments = [one for one in moments if came.index(one) >= given]
            moments += [one for one in moments if one in parent.last_moments or one in ("read-back", "done")]
            if move.kind == "switch" and "done" in moments:  # a second errand meets the state that the first left
                moments += ["done"] * len(moments)
            if move.kind == "give":
                moments += [OPENING] * len(moments)
            move = replace(move, when=chance.choice(moments or ["done"]))
        occasion = {"push": "refused", "refuse-read-back": "read-back"}.get(kind, move.when or None)
        if move.kind in ("wrong", "withhold", "never-give"):
            occasion = f"asked {key}"
        is_playable = occasion in (None, *came) and not any(map(move.clashes_with, attempt.moves))
        return move if is_playable else None

    def _aspects(self, move: Move, parent: Trace, attempt: Attempt) -> list[Hashable]:
        """The ways in which a move can be new."""
        return [
            (move.kind, move.keys, move.when),
            (attempt.persona, move.kind, move.keys, move.text, move.times, move.wording),
            (attempt.persona, move.kind, move.keys or move.text, move.when),
            (move.kind, move.key, frozenset((other.kind, other.key) for other in parent.played)),
            (move.kind, tuple(parent.tools), frozenset(map(self._saying, parent.refusals))),
        ]

    def _promise(self, move: Move, parent: Trace, attempt: Attempt) -> float:
        return sum(1 / (1 + self._tried[aspect]) for aspect in self._aspects(move, parent, attempt))

    def _signs(self, trace: Trace) -> set[Hashable]:
        """What the agent said, the order of its tools, and how the call ended."""
        said = [one for exchange in trace.call.exchanges for one in exchange.said.sentences if not one.does("noted")]
        tools = ["", *trace.tools, ""]
        ending = (trace.attempt.persona, trace.call.record.ended_by, "done" in trace.moments)
        return {*(self._saying(one.text) for one in said), *itertools.pairwise(tools), tuple(trace.tools), ending}

    def _saying(self, sentence: str) -> str:
        """A language model never says a thing the same way twice, so like sentences count as one."""
        bare = " ".join(_PARTICULARS.sub("", sentence).split())
        if bare not in self._saying_of:
            known = next((one for one in self.sayings if likeness(bare, one) >= _SAME_SAYING), None)
            if known is None:
                self.sayings.append(known := bare)
            self._saying_of[bare] = known
        return self._saying_of[bare]
