"""What the calls of one run learn together about time: how long the agent rests, and how fast our voice is made.

It bears on when a reply starts, never on its words, so a seed gives the same call. It is not stored.
"""

import math
from collections import deque
from dataclasses import dataclass, field

from offhook.language.requests import Ending

_TURNS_KEPT = 100
_FEWEST_TURNS = 20  # before any wait is shortened
_REST_MARGIN_S = 0.16
_PIECES_KEPT = 8


@dataclass
class Rests:
    """Those inside one of the agent's turns."""

    silence_s: float = 0.0  # the longest in which the line made no sound at all
    cut_in_s: dict[Ending, float] = field(default_factory=dict)  # pauses that we took for the end, by the words before


class Habits:
    def __init__(self) -> None:
        self._turns: deque[Rests] = deque(maxlen=_TURNS_KEPT)
        self._paces: deque[float] = deque(maxlen=_PIECES_KEPT)

    def new_turn(self) -> Rests:
        self._turns.append(rests := Rests())
        return rests

    def silence_that_ends_a_turn_s(self) -> float:
        """Longer than this agent has lately been silent inside one."""
        if len(self._turns) < _FEWEST_TURNS:
            return math.inf
        return max(turn.silence_s for turn in self._turns) + _REST_MARGIN_S

    def usual_long_pause_s(self, ending: Ending) -> float:
        """The second longest in which we cut in, since one alone is not yet a habit."""
        return sorted([0.0, 0.0, *(turn.cut_in_s.get(ending, 0.0) for turn in self._turns)])[-2]

    def voice_took(self, seconds: float, letters: int) -> None:
        self._paces.append(seconds / letters)

    def voice_needs_s(self, letters: int) -> float:
        """At the slowest of its recent paces."""
        return letters * max(self._paces, default=math.inf)
