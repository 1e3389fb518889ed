"""What a turn does, and the values in it."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass

from offhook.language.dates import Slot, SpokenDate, read_dates, read_slots
from offhook.language.quantities import Digits, Quantity, figures, read_codes, read_quantities

# A score is the chance that a sentence does an act. benchmarks/reading_acts.py shows how often each bar is right.
PERHAPS, LIKELY, SURE = 0.15, 0.42, 0.7


class _Said:
    text: str

    def score(self, *acts: str) -> float:
        """That of the likeliest of `acts`."""
        raise NotImplementedError

    def may(self, *acts: str) -> bool:
        """For what would excuse the agent, where a doubt goes its way."""
        return self.score(*acts) >= PERHAPS

    def does(self, *acts: str) -> bool:
        return self.score(*acts) >= LIKELY

    def surely(self, *acts: str) -> bool:
        """For what would fail a build."""
        return self.score(*acts) >= SURE

    @property
    def dates(self) -> list[SpokenDate]:
        return read_dates(self.text)

    @property
    def slots(self) -> list[Slot]:
        """Days and times of day."""
        return read_slots(figures(self.text))

    @property
    def codes(self) -> list[Digits]:
        """Phone numbers, ids and other strings of digits."""
        return read_codes(self.text)

    @property
    def quantities(self) -> tuple[Quantity, ...]:
        return read_quantities(self.text)

    @property
    def sums(self) -> list[Quantity]:
        return [quantity for quantity in self.quantities if quantity.unit == "money"]


@dataclass(frozen=True, eq=False)
class Sentence(_Said):
    """A sentence, or a clause that could stand as one. `scores` has each act and each family, such as `done`."""

    text: str
    scores: Mapping[str, float]

    def score(self, *acts: str) -> float:
        return max(self.scores.get(act, 0.0) for act in acts)

    def kinds(self, family: str) -> list[str]:
        """The acts of a family that it does, the likeliest first: ["name", "birth"] for `asks.detail`.

        Where the family is clear and no one of its acts is, it is the likeliest alone.
        """
        members = {
            kind: score
            for act, score in self.scores.items()
            if act.startswith(f"{family}.") and "." not in (kind := act[len(family) + 1 :])
        }
        ranked = sorted(members, key=lambda kind: -members[kind])
        return [kind for kind in ranked if members[kind] >= LIKELY] or ranked[: self.does(family)]


@dataclass(frozen=True, eq=False)
class Reading(_Said):
    """A turn does whatever one of its sentences does."""

    text: str
    sentences: tuple[Sentence, ...]

    def score(self, *acts: str) -> float:
        for act in acts:
            if act not in self._best:
                self._best[act] = max((sentence.scores.get(act, 0.0) for sentence in self.sentences), default=0.0)
        return max(map(self._best.__getitem__, acts), default=0.0)

    @functools.cached_property
    def _best(self) -> dict[str, float]:
        return {}

    def where(self, *acts: str) -> list[Sentence]:
        """The sentences that do one of `acts`, in order."""
        return [sentence for sentence in self.sentences if sentence.does(*acts)]

    def kinds(self, family: str) -> list[str]:
        return list(dict.fromkeys(kind for sentence in self.sentences for kind in sentence.kinds(family)))


NOTHING = Reading("", ())
