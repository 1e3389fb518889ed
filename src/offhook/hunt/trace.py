"""How far a call got: the moments that came, the moves that were played, and what the agent said and did."""

import functools
from dataclasses import dataclass

from offhook.hunt.moves import OPENING, Attempt, Move
from offhook.reading.call import ReadCall
from offhook.record.events import Behaved, Probed, Replied


@dataclass(frozen=True)
class Trace:
    attempt: Attempt
    call: ReadCall

    @functools.cached_property
    def _course(self) -> tuple[list[list[str]], dict[Move, list[int]]]:
        """The moments of each of the caller's replies, and the replies in which each probe was played."""
        probes = [move for move in self.attempt.moves if move.is_probe]
        own = len(self.call.record.settings["persona"]["probes"]) - len(probes)
        replies: list[list[str]] = []
        plays: dict[Move, list[int]] = {}
        for event in self.call.record.events:
            if event.kind == Replied.kind:
                replies.append(event.detail.get("moments", []))
            elif event.kind == Probed.kind and event.detail["index"] >= own:
                plays.setdefault(probes[event.detail["index"] - own], []).append(len(replies) - 1)
        return replies, plays

    @functools.cached_property
    def moments(self) -> list[str]:
        """In the order in which they first came."""
        return list(dict.fromkeys([OPENING, *(moment for reply in self._course[0] for moment in reply)]))

    @property
    def last_moments(self) -> list[str]:
        """Those since the last probe, where the call may have gone its own way."""
        replies, plays = self._course
        since = max((each[0] for each in plays.values()), default=0)
        return [moment for reply in replies[since:] for moment in reply]

    @functools.cached_property
    def played(self) -> tuple[Move, ...]:
        behaved = {event.name for event in self.call.record.happened(Behaved)}
        constant = ("value", "never-give", "noise", "mumbles")
        moves = self.attempt.moves
        return tuple(move for move in moves if move in self._course[1] or move.kind in (*behaved, *constant))

    def times_played(self, move: Move) -> int:
        return len(self._course[1].get(move, [move]))

    def came_after(self, move: Move, moment: str) -> bool:
        replies, plays = self._course
        return move in plays and any(moment in reply for reply in replies[: plays[move][-1] + 1])

    @functools.cached_property
    def tools(self) -> list[str]:
        return [deed.name + " (failed)" * deed.failed for deed in self.call.deeds or []]

    @functools.cached_property
    def refusals(self) -> list[str]:
        return [one.text for exchange in self.call.exchanges for one in exchange.said.where("refuses", "mismatch")]
