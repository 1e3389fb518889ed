"""A hunted call is a persona and a plain list of moves. Searching and shrinking both work on that list."""

import re
from dataclasses import dataclass, replace
from typing import Any

from offhook.suite.persona import Behaviours, Persona

OPENING = "opening"  # as a moment: the caller's first turn
DEEDS = ("refuse-read-back", "push", "ask-for-person", "go-quiet")
_CORRECTIONS = ("change", "wrong", "corrects_self", "changes_mind")
_NOISE_DB = 12


@dataclass(frozen=True)
class Move:
    """`kind` is a probe's move or deed, a behaviour, `value`, `never-give`, `noise`, or else names a kind of line."""

    kind: str
    keys: tuple[str, ...] = ()  # the facts that it is about
    text: str = ""  # a value, a goal or a line
    when: str = ""
    times: int = 1
    brings: tuple[tuple[str, str], ...] = ()  # the facts that another errand needs
    wording: str = ""  # their own words for a move that is not a line

    @property
    def key(self) -> str:
        return self.keys[0] if self.keys else ""

    @property
    def family(self) -> str:
        """Moves of one family tend to meet the same fault."""
        return "correction" if self.kind in _CORRECTIONS else "withhold" if self.kind == "never-give" else self.kind

    @property
    def is_probe(self) -> bool:
        return self.kind not in ("value", "never-give", "noise", *Behaviours.model_fields)

    @property
    def probe(self) -> dict[str, Any]:
        """As a persona's file has it."""
        moment: dict[str, Any] = {"turn": 1} if self.when == OPENING else {"when": self.when} if self.when else {}
        forms = {
            "change": {self.key: self.text},
            "wrong": {self.key: self.text},
            "withhold": self.key,
            "give": list(self.keys),
            "switch": self.text,
        }
        plain = {"do": self.kind} if self.kind in DEEDS else {"say": self.text}
        move = {self.kind: forms[self.kind]} if self.kind in forms else plain
        move |= {"say": self.wording.replace("{value}", self.text)} if self.wording else {}
        return moment | move | ({"times": self.times} if self.times > 1 else {})

    def clashes_with(self, other: "Move") -> bool:
        if "never-give" in (self.kind, other.kind):
            named = [{*one.keys, one.when.partition(" ")[2]} - {""} for one in (self, other)]
            return bool(named[0] & named[1])
        if self.kind != other.kind:
            return False
        if self.kind == "change":
            return self.key == other.key and (self.when == other.when or self.text == other.text)
        return self.key == other.key and (self.text == other.text or bool(self.key))


@dataclass(frozen=True)
class Attempt:
    persona: str
    moves: tuple[Move, ...] = ()
    without: frozenset[str] = frozenset()  # parts of the persona as written, such as its `questions`
    unneeded: frozenset[str] = frozenset()  # and facts

    def with_moves(self, *moves: Move) -> "Attempt":
        return replace(self, moves=moves)

    def played_by(self, written: Persona) -> Persona:
        """The persona who makes these moves. Its own probes come first."""
        data = written.model_dump(mode="json", exclude_unset=True, exclude=set(self.without))
        for section in ("facts", "descriptions"):
            data[section] = {key: value for key, value in data.get(section, {}).items() if key not in self.unneeded}
        for move in self.moves:
            data["facts"] |= dict(move.brings)
            if move.is_probe:
                data["probes"] = [*data.get("probes", []), move.probe]
            elif move.kind == "value":
                _hold(data, move.key, move.text)
            elif move.kind == "never-give":
                data["withhold"] = [*data.get("withhold", []), move.key]
            elif move.kind == "noise":
                data["conditions"] = data.get("conditions", {}) | {"noise_snr_db": _NOISE_DB}
            else:
                data["behaviours"] = data.get("behaviours", {}) | {move.kind: 1}
        return Persona.model_validate(data)


def mention_of(value: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w:.-]){re.escape(value)}(?!\w|[:.-]\d)", re.IGNORECASE)


def _hold(data: dict[str, Any], key: str, value: str) -> None:
    """The caller's own lines follow the fact, or it would say one thing and mean another."""
    old, data["facts"][key] = mention_of(data["facts"][key]), value
    data["goal"] = old.sub(lambda _: value, data["goal"])
    for section in ("opening", "insist"):
        data[section] = [old.sub(lambda _: value, line) for line in data.get(section, [])]
