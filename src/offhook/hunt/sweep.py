"""The single moves that most often catch an agent out. Each is tried once, early in a hunt."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from offhook.hunt.moves import Move
from offhook.hunt.repertoire import Repertoire


def sweep(repertoire: Repertoire, came: list[str]) -> Iterator[tuple[Move, ...]]:
    """The likeliest first. `came` are the moments of the persona's easy call."""
    moments = [one for one in came if one in repertoire.moments]
    if repertoire.persona.answers or not moments:
        return
    by_kind, last = repertoire.by_kind, moments[-1]
    # By then the agent has stored all that it will, so a stale copy shows.
    late = next((one for one in reversed(moments) if one != "done"), last)
    push = by_kind["push"][:1]
    yield from ((replace(move, when=late),) for move in _first_of_each(by_kind.get("change", [])))
    yield from ((replace(move, when=late), *push) for move in by_kind.get("proposed", []))
    for move in _first_of_each(repertoire.past_the_limits):
        yield move, *push
        yield replace(move, kind="change", when=late), *push  # a limit may be checked only the first time
    for kind in ("wrong", "withhold"):
        most = sorted(by_kind.get(kind, []), key=lambda move: -move.times)
        yield from ((move, *push) for move in _first_of_each(most) if f"asked {move.key}" in came)
    yield from ((move,) for move in by_kind.get("change in other words", []) if move.when in came)
    midway = moments[len(moments) // 2]
    for kind, when in itertools.product(("go-quiet", "ask-for-person"), dict.fromkeys((midway, late))):
        yield (replace(by_kind[kind][-1 if kind == "ask-for-person" else 0], when=when),)
    for when in dict.fromkeys((last, late)):
        yield from ((replace(move, when=when),) for move in by_kind.get("switch", []))
        for kind in sorted(repertoire.kinds_of_line):
            yield from ((replace(move, when=when), *push) for move in by_kind.get(kind, [])[:1])


def _first_of_each(moves: list[Move]) -> list[Move]:
    return [*{move.key: move for move in reversed(moves)}.values()][::-1]
