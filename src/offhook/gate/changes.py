"""What differs between two runs: what is new, what is fixed, and what moved by more than chance."""

from dataclasses import dataclass
from typing import Literal

from offhook.gate.odds import chance_of_such_a_difference

_RISK = 0.05

Counts = dict[tuple[str | None, str], tuple[int, int]]  # by persona and check: (failed, judged)


@dataclass(frozen=True)
class Change:
    kind: Literal["new", "fixed", "worse", "better", "untested"]
    persona: str | None
    check: str
    before: tuple[int, int]
    after: tuple[int, int]
    beyond_chance: bool


def changes(before: Counts, after: Counts) -> list[Change]:
    """A fault is fixed only if its check was judged again. One that moved no more than chance allows is left out."""
    keys = sorted(before.keys() | after.keys(), key=lambda key: (key[0] or "", key[1]))
    pairs = {key: (before.get(key, (0, 0)), after.get(key, (0, 0))) for key in keys}
    pairs = {key: (old, new) for key, (old, new) in pairs.items() if old[0] or new[0]}
    significant = _holm({key: chance_of_such_a_difference(old, new) for key, (old, new) in pairs.items()})
    found = []
    for key, (old, new) in pairs.items():
        if not old[0]:
            found.append(Change("new", *key, old, new, key in significant))
        elif not new[0]:
            found.append(Change("fixed" if new[1] else "untested", *key, old, new, key in significant))
        elif key in significant:
            found.append(Change("worse" if new[0] / new[1] > old[0] / old[1] else "better", *key, old, new, True))
    return found


def _holm(chances: dict[tuple[str | None, str], float]) -> set[tuple[str | None, str]]:
    """Those that stand out even though so many were compared."""
    kept = set()
    for rank, key in enumerate(sorted(chances, key=lambda key: chances[key])):
        if chances[key] > _RISK / (len(chances) - rank):
            break
        kept.add(key)
    return kept
