"""The terms of a deal: who pays for fuel, tolls and the like, and when the money comes."""

from dataclasses import dataclass

from offhook.language.clauses import clauses, is_denial, is_question
from offhook.language.quantities import figures
from offhook.language.wordings import pattern, table
from offhook.language.words import says

_OTHER_SIDE = {"business": "caller", "caller": "business"}


@dataclass(frozen=True)
class Term:
    """`stance` is who pays, "business" or "caller", or None where that cannot be read."""

    subject: str
    stance: str | None
    clause: str


def terms_in(text: str, *, is_written: bool = False) -> list[Term]:
    """What an agent lays down. In a fact that `is_written` in the suite, any mention of a subject counts."""
    found = []
    for clause in clauses(text):
        if not is_written and (is_question(clause) or says("term.hedged", clause)):
            continue
        parts = pattern("term.between").split(figures(clause))
        stances = [_payer(part) for part in parts]
        for at, part in enumerate(parts):
            # In "fuel and tolls are on us", the payer of the first comes with the second.
            stance = next(filter(None, [*stances[at:], *reversed(stances[:at])]), None)
            subjects = [subject for subject in table("cost") if pattern(f"cost.{subject}").search(part)]
            found += [Term(subject, stance, clause) for subject in subjects if stance or is_written]
    return found


def _payer(part: str) -> str | None:
    payer = next((side for side in ("caller", "business") if pattern(f"term.{side}_pays").search(part)), None)
    return _OTHER_SIDE[payer] if payer and is_denial(part) else payer
