"""What a speaker does with each figure that they name: offers it, refuses it, says it back, or calls it agreed."""

import functools
import re
from dataclasses import dataclass
from typing import Literal

from offhook.language.clauses import clauses
from offhook.language.money import Amount, placed_amounts
from offhook.language.names import could_be_name, sound
from offhook.language.quantities import figures
from offhook.language.spelling import is_listed
from offhook.language.wordings import pattern, table
from offhook.language.words import plain, says, words

Role = Literal["aside", "claimed", "theirs", "agreed", "refused", "offered", "plain"]
# The first wording that fits decides. "No more than 22,000" is an offer, though it has a "no".
_ROLES: tuple[tuple[str, Role], ...] = (
    ("aside", "aside"),
    ("claimed", "claimed"),
    ("ceiling", "offered"),
    ("theirs", "theirs"),
    ("refused", "refused"),
    ("proposed", "offered"),
    ("agreed", "agreed"),
    ("offered", "offered"),
)
_ANOTHER_FIGURE = re.compile(r"(?<!\S)\d{3,}(?!\S)")
_ROUND = 50


@dataclass(frozen=True)
class Figure:
    """`frame` is the plain words about it, as far as the next figure, with # in its place."""

    value: float
    role: Role
    clause: str
    frame: str

    def fits(self, wording: str) -> bool:
        return pattern(f"figure.{wording}").search(self.frame) is not None

    def __str__(self) -> str:
        return f"{self.value:,.2f}".removesuffix(".00")


@functools.lru_cache(maxsize=1024)
def figures_in(text: str, near: float | None = None, *, was_asked: bool = False) -> tuple[Figure, ...]:
    """An odd number such as 58213 is a figure only in answer to a question about money, or beside a word for it."""
    found: list[Figure] = []
    lead = ""
    for clause in clauses(text):
        amounts = placed_amounts(clause, near)
        for amount in amounts:
            frame = _frame(amount)
            role: Role = next((role for name, role in _ROLES if pattern(f"figure.{name}").search(frame)), "plain")
            if role == "agreed" and clause.endswith("?"):
                role = "theirs" if pattern("figure.checked").search(frame) else "offered"
            is_money = was_asked or amount.value % _ROUND == 0 or says("money.word", clause)
            if is_money:
                found.append(Figure(amount.value, role, clause, f"{lead} {frame}".strip()))
            near, lead = near or amount.value, ""
        if not amounts and found and (correction := says("figure.corrects", clause)):
            lead = correction[0]
    return tuple(found)


def _frame(amount: Amount) -> str:
    before, after = _ANOTHER_FIGURE.split(amount.before)[-1], _ANOTHER_FIGURE.split(amount.after)[0]
    is_marked = pattern("unit.money").match(after.strip())
    return " ".join([*before.split(), "#", *after.split()[bool(is_marked) :]])


def priced_things(text: str) -> set[str]:
    """The places, sizes of truck and charges that `text` names, each of which may have a figure of its own."""
    things = {subject for subject in table("cost") if says(f"cost.{subject}", text)}
    things |= set(re.findall(r"\d+ (?:feet|foot|ft)", figures(text)))
    said = words(text)
    for at, word in enumerate(said):
        is_an_end = at > 0 and pattern("route.between").fullmatch(said[at - 1]) and could_be_name(word)
        if is_listed(word, "places") or (is_an_end and word not in table("borrowed") and _is_proper(word, text)):
            things.add(sound(word))
    return things


def _is_proper(word: str, text: str) -> bool:
    """ "to Akola", and not "to confirm"."""
    return not plain(text).isascii() or word.title() in text


def standing(named: tuple[Figure, ...], others: list[float]) -> tuple[float, ...]:
    """What one turn leaves as the speaker's own figure, the likeliest first. `others` are the other side's so far."""
    own = [f for f in named if f.role != "aside" and not (f.value in others and f.role in ("refused", "theirs"))]
    own = [f for f in own if f.role != "refused"] or own
    own = [f for f in own if f.value not in others] or [f for f in own if not f.clause.endswith("?")]
    last = max(
        (at for at, f in enumerate(own) if pattern("figure.corrects").search(f.frame.partition("#")[0])), default=0
    )
    values = [figure.value for figure in reversed(own[last:])]
    # "28,000 and 2,000 for tolls" may come back as 30,000, and "500 more" as a sum.
    extras = [figure.value for figure in named if figure.role == "aside"]
    sums = [base + extra for base in values[:1] or others[-1:] for extra in extras]
    return (*values, *sums)
