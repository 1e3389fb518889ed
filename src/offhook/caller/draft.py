"""A reply in the making, and the state that would follow from saying it."""

import dataclasses
import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from offhook.caller.knowledge import Fact, Knowledge
from offhook.caller.phrases import acts_of, answering_phrases, join_sentences, phrases
from offhook.suite.persona import MomentKind, without_pauses

PATIENCE_S = 8.0  # longer than the silence that `dead-air` allows, so that our prompt never hides one
AFTER_FAREWELL_S = 10.0  # longer than `call-not-ended` allows the agent for hanging up
FAREWELLS = ("thats_all", "farewell", "leave_it", "give_up", "heed", "leave")
CORRECTIONS = ("wrong_name", "wrong_reason", "wrong_value", "not_that", "other_name", "wrong_figure", "not_agreed")
# What a check or a real person depends on hearing.
_EXACT = (
    *("probe", "insist", "disclaimer", "spelling", "last_digits", "spanish", "not_heard", "change_mind"),
    *("pick_up", "away", "wrong_number", "still_wrong_number", "busy", "still_busy", "abuse", "more_abuse"),
)


@dataclass(frozen=True)
class Move:
    """One thing that a reply does. `kind` is a key of phrases.yaml, or names the persona's own line."""

    kind: str
    text: str
    fact: Fact | None = None
    exact: bool = False  # said word for word, even when a model words the rest
    figure: int | None = None  # the sum of money in it
    is_quoted: bool = False  # the persona's own words, and no stock wording


@dataclass(frozen=True)
class Aside:
    """Something to say over the agent, once its next turn has gone on for `after_s`."""

    behaviour: str
    text: str
    after_s: float

    @property
    def takes_the_floor(self) -> bool:
        return self.behaviour == "interrupts"


@dataclass(frozen=True)
class Moment:
    """A point in the call that a move can wait for."""

    kind: MomentKind
    fact: str  # the key of the one that was asked for or given
    turn: int  # the caller's turns before it
    heard: str  # the agent's turn that brought it


@dataclass(frozen=True)
class State:
    facts: Mapping[str, str] = field(default_factory=dict)  # as they stand now, which may not be as they began
    moments: tuple[Moment, ...] = ()
    heard: tuple[str, ...] = ()  # the agent's earlier turns
    said: tuple[str, ...] = ()  # and our own
    turns: int = 0  # spoken so far
    last_moves: tuple[Move, ...] = ()
    requests: tuple[str, ...] = ()  # the gist of each question that has been put to us
    goal: str = ""  # the one that a probe has switched to
    goal_stated: int = 0
    since_goal: int = 0  # agent turns since it was last stated
    settled: bool = False
    insisted: int = 0
    questions_asked: int = 0
    probes: frozenset[int] = frozenset()  # delivered
    plays: tuple[tuple[int, int], ...] = ()  # each time that one was: its index, and our turns before it
    truths: Mapping[str, str] = field(default_factory=dict)  # of facts for which a wrong value has been given
    wants_person: bool = False
    corrected: tuple[str, ...] = ()
    slots_refused: int = 0
    silences: int = 0  # in a row
    waits: int = 0  # agent turns in a row that needed no answer
    behaved: tuple[str, ...] = ()
    unanswered: str = ""  # the turn that we have fallen silent on
    transferred: bool = False
    farewells: int = 0
    # The rest is for someone who has picked up.
    pitched: bool = False
    quoted: tuple[int, ...] = ()  # our own figures
    offered: int | None = None  # the agent's last
    agreed: int | None = None
    stands: int = 0  # times that we have had nothing more to give
    stood_by: int = 0  # times that we have said the one thing that we have to say
    parted: bool = False  # the agent has closed the conversation

    @property
    def just_played(self) -> list[int]:
        """The probes in our last reply."""
        return [index for index, turn in self.plays if turn == self.turns - 1]

    def has(self, kind: str, fact: str = "") -> bool:
        """Whether such a moment has come, for the fact with this key or for any."""
        return any(moment.kind == kind and fact in ("", moment.fact) for moment in self.moments)


@dataclass(frozen=True)
class Proposal:
    """It counts only if it is played: then `state` becomes the director's."""

    moves: tuple[Move, ...]  # none, to go on listening
    state: State
    patience_s: float = PATIENCE_S
    hang_up: bool = False
    probes: tuple[int, ...] = ()
    behaviours: tuple[str, ...] = ()
    keys: str = ""
    aside: Aside | None = None
    changes: Mapping[str, str] = field(default_factory=dict)  # the facts that this reply gives a new value

    @property
    def is_farewell(self) -> bool:
        return self.hang_up or any(move.kind in FAREWELLS for move in self.moves)

    @property
    def corrects(self) -> bool:
        return any(move.kind in CORRECTIONS for move in self.moves)

    @property
    def moments(self) -> list[str]:
        """Those that this reply met or made, as a probe's `when` names them."""
        own = (moment for moment in self.state.moments if moment.turn == self.state.turns - 1)
        return list(dict.fromkeys(f"{moment.kind} {moment.fact}".strip() for moment in own))

    @property
    def acts(self) -> list[str]:
        """What the reply does. None are known if it holds a line of the persona's own."""
        each = [None if move.is_quoted else acts_of(move.kind) for move in self.moves]
        return [] if None in each else list(dict.fromkeys(act for acts in each for act in acts or ()))

    @property
    def text(self) -> str:
        return join_sentences([move.text for move in self.moves])


class Draft:
    def __init__(self, knowledge: Knowledge, state: State, chance: random.Random, heard: str = "") -> None:
        self._knowledge, self.state, self.chance, self.heard = knowledge, state, chance, heard
        self.persona, self.reader = knowledge.persona, knowledge.reader
        persona = self.persona
        self.phrases = answering_phrases(persona.language, terse=persona.terse) if persona.answers else phrases()
        self._facts_before = state.facts
        self.moves: list[Move] = []
        self.patience_s = PATIENCE_S
        self.hang_up = False
        self.probes: list[int] = []
        self.behaviours: list[str] = []
        self.keys = ""
        self.aside: Aside | None = None

    @property
    def knows(self) -> Knowledge:
        self._knowledge = self._knowledge.holding(self.state.facts, self.state.goal)
        return self._knowledge

    def change(self, key: str, value: str) -> None:
        """From now on the caller gives this value, and corrects any other."""
        self.update(facts={**self.state.facts, key: value})

    def notice(self, kind: MomentKind, fact: str = "") -> None:
        moment = Moment(kind, fact, self.state.turns, self.heard)
        if moment not in self.state.moments:
            self.update(moments=(*self.state.moments, moment))

    def played(self, index: int) -> None:
        self.probes.append(index)
        self.update(probes=self.state.probes | {index}, plays=(*self.state.plays, (index, self.state.turns)))

    def is_owed(self, index: int) -> bool:
        """Whether a probe is reason to stay on the line. One whose moment has not come is not."""
        probe = self.persona.probes[index]
        can_be_sprung = not probe.is_a_reaction and probe.do != "go-quiet"
        return can_be_sprung and index not in self.state.probes and (not probe.when or self.state.has(*probe.moment))

    @property
    def owes_a_probe(self) -> bool:
        return any(map(self.is_owed, range(len(self.persona.probes))))

    def update(self, **changes: Any) -> None:
        self.state = dataclasses.replace(self.state, **changes)

    def say(self, kind: str, fact: Fact | None = None, **values: str) -> None:
        """Add one of the stock wordings for `kind`: not the one that was used last turn, and not twice in a reply."""
        if any((move.kind, move.fact) == (kind, fact) for move in self.moves):
            return
        if fact and fact.counted and f"{kind}_count" in self.phrases:
            key, values = f"{kind}_count", {"counted": fact.counted}
        else:
            key = kind
        values = {"value": fact.said.rstrip("."), "label": fact.label, **values} if fact else values
        wordings = [wording.format(**values) for wording in self.phrases[key]]
        wordings = [wording[0].upper() + wording[1:] for wording in wordings]
        fresh = [wording for wording in wordings if all(wording != move.text for move in self.state.last_moves)]
        self.moves.append(Move(kind, self.chance.choice(fresh or wordings), fact, kind in _EXACT))

    def say_figure(self, kind: str, figure: int) -> None:
        thousands, rest = divmod(figure, 1000)
        forms = self.phrases.get({0: "thousands", 500: "half"}.get(rest, ""), []) if 2 < thousands < 100 else []
        said = self.chance.choice([f"{figure:,}", *(form.format(thousands=thousands) for form in forms)])
        currency = self.persona.bargain.currency if self.persona.bargain else None
        self.say(kind, figure=f"{said} {currency}" if currency else said)
        if said in self.moves[-1].text:  # a terse yes leaves it out
            self.moves[-1] = dataclasses.replace(self.moves[-1], figure=figure)

    def repeat(self, move: Move) -> None:
        """Say a move of the last reply again, this time with no pauses."""
        self.moves.append(dataclasses.replace(move, text=without_pauses(move.text)))

    def quote(self, kind: str, text: str, fact: Fact | None = None) -> None:
        """Add a line of the persona's own."""
        if all(move.text != text for move in self.moves):
            self.moves.append(Move(kind, text, fact, kind in _EXACT, is_quoted=True))

    def did(self, *kinds: str) -> bool:
        return any(move.kind in kinds for move in self.moves)

    def proposal(self) -> Proposal:
        for fact in (move.fact for move in self.moves if move.fact):
            self.notice("given", fact.key)
        if self.heard:
            self.update(heard=(*self.state.heard, self.heard))
        if self.moves:
            said = (*self.state.said, join_sentences([move.text for move in self.moves]))
            self.update(turns=self.state.turns + 1, last_moves=tuple(self.moves), said=said)
        return Proposal(
            tuple(self.moves),
            self.state,
            self.patience_s,
            self.hang_up,
            tuple(self.probes),
            tuple(self.behaviours),
            self.keys,
            self.aside,
            {key: value for key, value in self.state.facts.items() if value != self._facts_before.get(key)},
        )
