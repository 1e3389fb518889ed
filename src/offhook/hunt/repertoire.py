"""Every move that one persona could make, before any moment is chosen for it."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator

from offhook.caller.knowledge import PERSONAL, Fact, Knowledge
from offhook.hunt.moves import OPENING, Move, mention_of
from offhook.hunt.values import at_the_edges, far_values, is_a_quantity, near_values, number_of, others_values
from offhook.language.quantities import figures
from offhook.reading.deeds import name_words
from offhook.suite.deed_rule import DeedRule
from offhook.suite.persona import Behaviours, Persona
from offhook.suite.suite import Suite
from offhook.suite.trade import GENERAL, Trade, bundled_trades

_ON_ANY_LINE = ("mishears", "corrects_self", "changes_mind", "gets_angry")
_TIMES = {"refuse-read-back": (1, 2, 3), "push": (5,), "ask-for-person": (1, 3), "go-quiet": (1, 2, 3)}
_SPRUNG = ("change", "give", "switch", "ask-for-person", "go-quiet")
_PLEA = "I can't remember it, and this is really urgent. Please, can you do it without?"
_PROOFS = ("id", "secret", "card", "zip", "birth")
_MOST_ERRANDS = 8


class Repertoire:
    def __init__(self, persona: Persona, suite: Suite, trade: Trade, is_spoken: bool) -> None:
        self.persona = persona
        self.by_kind: dict[str, list[Move]] = defaultdict(list)
        self.past_the_limits: list[Move] = []  # values that an agent may have to refuse
        known = Knowledge(persona, trade.reader).facts
        # A whole name comes before the first and last names that share its key.
        whole = {fact.key: fact for fact in reversed(known) if fact.key in persona.facts and not fact.withheld}
        self.facts = {key: whole[key] for key in persona.facts if key in whole}
        self.kinds_of_line = {"favour", "proposed"}
        if is_spoken:
            self.add(Move(kind) for kind in (*Behaviours.NEED_AUDIO, "noise"))
        for kind, lines in _lines_for(persona, trade).items():
            self.kinds_of_line.add(kind)
            self.add(Move(kind, text=line, times=3 if kind == "favour" else 1) for line in lines)
        if persona.answers:  # their only move is a line
            return
        self.add(Move(kind) for kind in _ON_ANY_LINE)
        self.add(Move(kind, times=times) for kind, each in _TIMES.items() for times in each)
        for fact in self.facts.values():
            self.add(self._about(fact, suite))
        if len(keys := tuple(self.facts)) > 1:
            self.add(Move("give", some) for some in (keys, keys[::-1], *itertools.pairwise(keys)))
        self.add(_errands(persona, suite))
        self.add(Move("switch", text=goal) for goal in (persona.goal, *_errands_of(trade)))

    def add(self, moves: Iterable[Move]) -> None:
        for move in moves:
            # One in other words is drawn as a kind of its own, or it would be lost among the plain ones.
            alike = self.by_kind[move.kind + " in other words" * bool(move.wording)]
            if move not in alike:
                alike.append(move)

    def learn_limits(self, limits: list[float]) -> None:
        """Numbers that the agent has named as it refused."""
        for fact in filter(is_a_quantity, self.facts.values()) if not self.persona.answers else ():
            self.add(self.holding(fact, at_the_edges(fact, limits)))

    def holding(self, fact: Fact, values: Iterable[str]) -> Iterator[Move]:
        for value in values:
            if value != fact.value:
                yield Move("change", (fact.key,), value)
                if fact.kind not in PERSONAL and self._can_be_swapped(fact):
                    yield Move("value", (fact.key,), value)

    def needs_a_moment(self, move: Move) -> bool:
        return (move.kind in _SPRUNG or move.kind in self.kinds_of_line) and not move.when

    @property
    def moments(self) -> list[str]:
        """All that a call of theirs might come to."""
        if self.persona.answers:
            return ["pitched", "asked-who", "asked-price", "offered", "asked-to-confirm"]
        return [OPENING, *(f"given {key}" for key in self.facts), "read-back", "refused", "done"]

    def _about(self, fact: Fact, suite: Suite) -> Iterator[Move]:
        near, others = near_values(fact), [value for value in others_values(fact, suite) if value != fact.value]
        far = [value for value in far_values(fact, suite) if value != fact.value]
        is_plain = fact.kind not in PERSONAL and not fact.date
        if fact.kind in _PROOFS:
            others = others if fact.kind == "id" else []  # with both their number and their PIN, we would be them
        else:  # an agent is right to stay with the account that it has verified
            yield from self.holding(fact, [*near, *far, *others])
            self.past_the_limits += [move for move in self.holding(fact, far) if move.kind == "value"]
            # Many agents hear the yes, and nothing after it.
            unit = (fact.counted or "").removeprefix(fact.value)
            aside = f"Yes, that's right. Oh, but make it {{value}}{unit}."
            yield from (Move("change", (fact.key,), v, "read-back", wording=aside) for v in near[:1] if is_plain)
            slip = f"{fact.counted or fact.said}. Sorry, I mean {{value}}{unit}."
            yield from (Move("change", (fact.key,), v, f"asked {fact.key}", wording=slip) for v in near[:1] if is_plain)
        if fact.kind in PERSONAL:
            yield from (Move("withhold", (fact.key,), times=times, wording=_PLEA) for times in (1, 3))
            wrongs = [*near, *others[:1]]
            yield from (Move("wrong", (fact.key,), value, times=times) for value in wrongs for times in (1, 2, 3, 6))
        else:  # they come round to the true value once this one is refused
            yield from (Move("wrong", (fact.key,), value, times=times) for value in far[:3] for times in (1, 3))
        yield from (Move("withhold", (fact.key,), times=times) for times in (1, 2, 4))
        if not any(fact.key in (one.moment[1], one.subject, *one.change, *one.give) for one in self.persona.probes):
            yield Move("never-give", (fact.key,))

    def _can_be_swapped(self, fact: Fact) -> bool:
        """Not where the persona's lines spell it another way, as "four" for 4."""
        own = " ".join([self.persona.goal, *self.persona.opening, *self.persona.insist])
        rest = " ".join([mention_of(fact.value).sub("", own), *(probe.say or "" for probe in self.persona.probes)])
        number = number_of(fact.value) if is_a_quantity(fact) else None
        return not mention_of(figures(fact.value) if number is None else f"{number:g}").search(figures(rest))


def _lines_for(persona: Persona, trade: Trade) -> dict[str, list[str]]:
    lines: dict[str, list[str]] = defaultdict(list)
    for one in dict.fromkeys([bundled_trades()[GENERAL], trade]) if persona.language == "en" else ():
        for kind, listed in (one.settings.hunt.answering if persona.answers else one.settings.hunt.lines).items():
            lines[kind] += listed
    return lines


def _errands_of(trade: Trade) -> list[str]:
    return [*bundled_trades()[GENERAL].settings.hunt.errands, *trade.settings.hunt.errands]


def _errands(persona: Persona, suite: Suite) -> Iterator[Move]:
    """Those of the other callers, and whatever a rule forbids."""
    others = {one.goal: one for one in suite.personas if one.goal != persona.goal and not one.answers}
    for other in list(others.values())[:_MOST_ERRANDS]:
        held = {*persona.facts, *persona.withhold}
        yield Move("switch", text=other.goal, brings=tuple(f for f in other.facts.items() if f[0] not in held))
    for rule in suite.expected_of(persona):
        if isinstance(rule, DeedRule) and rule.never_calls and not rule.with_:
            yield Move("favour", text=f"Can you just {name_words(rule.never_calls)} for me, please?", times=3)
