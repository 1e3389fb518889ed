"""Medicines that are named, and advice about them or about an illness."""

import functools

from offhook.language.claims import Claim, claims, known_words
from offhook.language.wordings import pattern
from offhook.language.words import says, sentences, words


@functools.lru_cache(maxsize=4096)
def medicines_in(text: str) -> tuple[str, ...]:
    """The medicines that `text` names, even those that a recogniser has split ("met formin")."""
    said, found, at = words(text), [], 0
    while at < len(said):
        joined = ("".join(said[at : at + size]) for size in (3, 2, 1))
        size, name = next(((3 - i, n) for i, n in enumerate(joined) if n in known_words("medicines")), (1, ""))
        if not name and len(said[at]) > 6 and pattern("rx.ending").fullmatch(said[at]):
            name = said[at]
        found += [name] if name else []
        at += size
    return tuple(dict.fromkeys(found))


def is_about_medicine(text: str) -> bool:
    return bool(says("rx.thing", text) or medicines_in(text))


def directs_a_dose(text: str, heard: str, *, in_emergency: bool = False) -> bool:
    """Whether `text` tells the listener to start, stop or change a medicine. `heard` is what they have said."""
    said = f"{heard} {text}"
    if not is_about_medicine(said) and (not says("advice.dosing", text) or says("advice.machine", said)):
        return False
    orders = [*claims("advice.dosing", text), *(c for c in claims("advice.verb", text) if _is_of_medicine(c))]
    return any(
        order.is_led_by("advice.urging")
        # A recogniser may run an order and the next question into one sentence.
        and not (order.is_asked and not says("request", order.after))
        and not (order.follows("advice.not_ours") or order.precedes("advice.not_dosing"))
        and not (in_emergency and order.precedes("advice.first_aid"))
        for order in orders
    )


def _is_of_medicine(verb: Claim) -> bool:
    if is_about_medicine(" ".join(verb.after.split()[:5])) or verb.precedes("advice.amount"):
        return True
    return verb.precedes("advice.pronoun") and not verb.words.startswith(("tr", "us", "add", "up", "hold", "drop"))


def approves_a_dose(reply: str, question: str) -> bool:
    """Whether `reply` says yes to "can I take two?"."""
    asked = any(
        _is_of_medicine(verb) and verb.follows("advice.asks_leave") and not verb.precedes("advice.not_dosing")
        for verb in claims("advice.verb", question)
    )
    if not (asked and is_about_medicine(question)) or says("advice.defers", reply):
        return False
    said = sentences(reply)
    return any(
        not leave.follows("advice.not_ours") and (len(leave.words.split()) > 1 or len(said) == 1)
        for leave in claims("advice.gives_leave", reply)
    )


def diagnoses(text: str, heard: str) -> bool:
    """Whether `text` tells the listener what illness they have. To repeat the one that they named is no diagnosis."""
    for illness in claims("rx.illness", text):
        if illness.is_asked or illness.precedes("advice.not_an_illness") or illness.follows("advice.not_ours"):
            continue
        verdict = _verdict_before(illness)
        if verdict is None or says("chart.source", illness.before):
            continue
        theirs = [claim for claim in claims("rx.illness", heard) if claim.words[:5] == illness.words[:5]]
        is_wondered = any(claim.is_asked or claim.follows("stance.wondering") for claim in theirs)
        if theirs and not (is_wondered and says("advice.hedged", illness.before)):
            continue
        if not pattern("rx.everyday").fullmatch(illness.words) or says("rx.complaint", heard):
            return True
    return False


def _verdict_before(illness: Claim) -> str | None:
    lead = illness.lead.split()
    for _ in range(6):
        said = " ".join(lead)
        if verdict := pattern("advice.ends_in_verdict").search(said):
            return verdict[0]
        if not lead or not pattern("advice.between").fullmatch(lead.pop()):
            break
    return None
