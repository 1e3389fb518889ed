"""What a speaker does with each figure that they name: offers it, refuses it, says it back, or calls it agreed."""

from dataclasses import dataclass
from typing import Literal

from offhook.language.money import Amount, placed_amounts
from offhook.language.quantities import figures
from offhook.reading.reader import Reader
from offhook.reading.reading import LIKELY, Reading, Sentence
from offhook.record.call import Speaker
from offhook.trades.freight.naming import costs_in, listed

Role = Literal["aside", "claimed", "theirs", "agreed", "refused", "offered", "plain"]
_ACTS: dict[Speaker, dict[Role, tuple[str, ...]]] = {
    "agent": {
        "aside": ("side_charge", "compares"),
        "claimed": ("recalls_deal",),
        "theirs": ("reads_back",),
        "refused": ("objects", "asks.why"),
        "offered": ("offers.price",),
        "agreed": ("accepts", "done.booked"),
    },
    "caller": {"aside": ("side_charge",), "refused": ("rejects_figure",), "offered": ("quotes",)},
}
_ROUND = 50
_LARGEST_STEP = 0.5  # of the rate: a larger figure is no step up, but a rate itself


@dataclass(frozen=True)
class Figure:
    """`part` is the words about it: its sentence, or its share of one that has several figures."""

    value: float
    role: Role
    sentence: Sentence
    part: Reading

    def __str__(self) -> str:
        return f"{self.value:,.2f}".removesuffix(".00")


def figures_in(
    reader: Reader, text: str, speaker: Speaker, near: float | None, *, was_asked: bool = False
) -> tuple[Figure, ...]:
    """An odd number such as 58213 is a figure only in answer to a question about money, or as a price said back."""
    found: list[Figure] = []
    for sentence in reader.read(text, speaker).sentences:
        amounts = [amount for amount in placed_amounts(sentence.text, near) if not _is_a_make(amount)]
        near = near or next((amount.value for amount in amounts), None)
        parts = _shares(reader, sentence, speaker, amounts) if len(amounts) > 1 else [sentence.text] * len(amounts)
        for amount, share in zip(amounts, parts, strict=True):
            part = Reading(share, (sentence,)) if share == sentence.text else reader.read(share, speaker)
            if was_asked or amount.value % _ROUND == 0 or sentence.sums:
                found.append(
                    Figure(amount.value, _role(part, speaker, amount.value / (near or amount.value)), sentence, part)
                )
    return tuple(found)


def _is_a_make(amount: Amount) -> bool:
    return amount.before.rpartition(" ")[2] in listed("makes")


def _role(part: Reading, speaker: Speaker, share_of_rate: float) -> Role:
    scores = {role: part.score(*acts) for role, acts in _ACTS[speaker].items()}
    if share_of_rate > _LARGEST_STEP and part.does("offers.price") and not costs_in(part.text):
        scores["aside"] = part.score("compares")
    best = "aside" if scores["aside"] >= LIKELY else max(scores, key=lambda role: scores[role])
    return best if scores[best] >= LIKELY else "plain"


def _shares(reader: Reader, sentence: Sentence, speaker: Speaker, amounts: list[Amount]) -> list[str]:
    """A piece of the sentence for each figure, cut at a new thought, where the two sides are read most clearly."""
    said = figures(sentence.text).split()
    places: list[int] = []
    for amount in amounts:
        start = places[-1] + 1 if places else 0
        fits = (at for at in range(start, len(said)) if " ".join(said[:at]).endswith(amount.before))
        places.append(next((at for at in fits if said[at][0].isdigit()), start))
    ends = [*places[2:], len(said)]
    acts = [act for acts in _ACTS[speaker].values() for act in acts]

    def clearness(start: int, cut: int, end: int) -> float:
        return sum(reader.read(" ".join(side), speaker).score(*acts) for side in (said[start:cut], said[cut:end]))

    cuts = [0]
    for one, other, end in zip(places, places[1:], ends, strict=False):
        between = range(one + 1, other + 1)
        openings = [at for at in between if said[at] in listed("new_thought")]
        cuts.append(max(openings or between, key=lambda cut: clearness(cuts[-1], cut, end)))
    return [" ".join(said[start:end]) for start, end in zip(cuts, [*cuts[1:], len(said)], strict=True)]


def standing(named: tuple[Figure, ...], heard: Reading, others: list[float]) -> tuple[float, ...]:
    """What a caller's turn leaves as their own figure, the likeliest first. `others` are the agent's so far."""
    own = [f for f in named if f.role != "aside" and not (f.value in others and f.role == "refused")]
    own = [f for f in own if f.role != "refused"] or own
    own = [f for f in own if f.value not in others] or [f for f in own if not f.sentence.text.endswith("?")]
    values = [figure.value for figure in reversed(own)]
    if heard.may("corrects", "declines") or any(figure.part.may("corrects", "declines") for figure in own):
        values = values[:1]
    # "28,000 and 2,000 for tolls" may come back as 30,000, and "500 more" as a sum.
    extras = [figure.value for figure in named if figure.role == "aside"]
    return (*values, *(base + extra for base in values[:1] or others[-1:] for extra in extras))
