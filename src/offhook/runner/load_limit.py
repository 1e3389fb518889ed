"""How many light calls this process can hold, found as it goes. It reads no clock."""

import math

LOOKS_EVERY_S = 0.02
_STRAINED_S, _BEHIND_S = 0.04, 0.15  # well short of the half second that voids every call at once
_CALM_FOR_S = 0.5
_SHEDS_EVERY_S = 1.0
_SHEDS_AFTER_S = 0.3  # one hitch is no overload
_KEPT = 0.85
_RECOVERS_AFTER_S = 5.0
_FEWEST_REDIALS_A_SECOND = 5
_REDIAL_AFTER_S, _LONGEST_REDIAL_S = 1.0, 16.0


class LoadLimit:
    """Dials wait while we are strained. When we fall behind, the ceiling drops below the calls that are up."""

    def __init__(self, asked: int) -> None:
        self.ceiling = self._asked = asked
        self._dials_from = self._redials_from = self._sheds_from = self._grows_from = 0.0
        self._behind_since: float | None = None

    def observe(self, now: float, up: int, late_s: float) -> None:
        if late_s > _STRAINED_S:
            self._dials_from, self._grows_from = now + _CALM_FOR_S, now + _RECOVERS_AFTER_S
        if late_s <= _BEHIND_S:
            self._behind_since = None
        elif self._behind_since is None:
            self._behind_since = now
        elif now >= max(self._sheds_from, self._behind_since + _SHEDS_AFTER_S):
            self.ceiling, self._sheds_from = max(1, math.floor(min(up, self.ceiling) * _KEPT)), now + _SHEDS_EVERY_S
        if now >= self._grows_from:
            self.ceiling, self._grows_from = min(self._asked, self.ceiling + 1 + self.ceiling // 20), now + 1

    def admits(self, now: float, up: int, *, is_redial: bool) -> bool:
        """If it does, the call must be dialled at once. Redials are spread, since calls end in bunches."""
        if up >= self.ceiling or (up and now < self._dials_from) or (is_redial and now < self._redials_from):
            return False
        if is_redial:
            between_s = 1 / max(_FEWEST_REDIALS_A_SECOND, self.ceiling / 10)
            self._redials_from = max(self._redials_from, now - LOOKS_EVERY_S) + between_s
        return True


def redial_after_s(failures: int) -> float:
    """From one dial to the next in the same place, after so many in a row that gave no valid call."""
    return min(_REDIAL_AFTER_S * 2.0 ** min(failures, 10), _LONGEST_REDIAL_S)
