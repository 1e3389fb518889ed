"""Choosing among the times that an agent offers."""

import re

from offhook.caller.behaviours import happens
from offhook.caller.draft import Draft
from offhook.language.dates import Slot, read_slots
from offhook.language.speaking import slot_text
from offhook.language.topics import topics_in
from offhook.language.words import says, sentences

_NOON = 12 * 60
_MOST_REFUSALS = 2


def offered_slots(request: str, heard: str) -> list[Slot]:
    """The times between which `request` asks us to choose, which are often in the sentence before it."""
    is_choice = says("asks_to_choose", request) or says("offers_times", request)
    if not is_choice or set(topics_in(request)) - {"availability", "doctor"}:
        return []
    offers = [sentence for sentence in sentences(heard) if not says("not_an_offer", sentence)]
    if not offers and heard == heard.lower():  # no punctuation, so the offer is inside one long "sentence"
        offers = [request]
    # A comma keeps "9, 10:30" from being read as one time.
    listed = re.sub(r"(?<=\d), (?=\d\d?(?!\d))", " or ", " ".join(offers))
    slots = read_slots(listed) or (read_slots(heard) if says("asks_which_one", request) else [])
    slots = [slot for slot in slots if not (slot.date and slot.date.year and slot.date.year < 2020)]
    timed = [slot for slot in slots if slot.minutes is not None]
    return timed or slots


def choose_slot(draft: Draft, slots: list[Slot]) -> None:
    wishes = [draft.persona.goal, *(fact.value for fact in draft.knows.facts if fact.topic == "availability")]
    clauses = [clause for wish in wishes for sentence in sentences(wish) for clause in sentence.split(" but ")]
    ruled_out = [clause for clause in clauses if says("cannot", clause)]
    possible = [slot for slot in slots if not any(_names(clause, slot, every=True) for clause in ruled_out)]
    if possible:
        liked = [slot for slot in possible if any(_names(c, slot, every=False) for c in clauses if c not in ruled_out)]
        chosen = draft.chance.choice(liked or possible)
        others = [slot for slot in possible if slot != chosen]
        if others and happens(draft, "changes_mind"):
            draft.say("change_mind", first=slot_text(others[0]), slot=slot_text(chosen))
        else:
            draft.say("take_slot", slot=slot_text(chosen))
    elif draft.state.slots_refused < _MOST_REFUSALS:
        draft.say("refuse_slot", slot=slot_text(slots[0]) if len(slots) == 1 else "any of those")
        draft.update(slots_refused=draft.state.slots_refused + 1)
    else:
        draft.say("leave_it")


def _names(clause: str, slot: Slot, *, every: bool) -> bool:
    """Whether a clause such as "Friday mornings" covers a slot: in `every` respect that it names, or in any."""
    days = {named.weekday for named in read_slots(clause) if named.weekday is not None}
    halves = {half for half in ("morning", "afternoon") if says(half, clause)}
    half = None if slot.minutes is None else "morning" if slot.minutes < _NOON else "afternoon"
    fits = [slot.weekday in days] * bool(days) + [half in halves] * bool(halves)
    return bool(fits) and (all(fits) if every else any(fits))
