"""Choosing among the times and the other options that an agent offers."""

import re
from itertools import pairwise

from offhook.caller.behaviours import happens
from offhook.caller.draft import Draft
from offhook.caller.knowledge import TIMES, Fact
from offhook.caller.shades import affinity
from offhook.language.availability import Offer, wishes_in
from offhook.language.dates import Slot, read_slots
from offhook.language.names import mentions
from offhook.language.speaking import slot_text
from offhook.language.words import content_words, is_function_word, plain, words
from offhook.reading.reading import Reading, Sentence

_MOST_REFUSALS = 2
_LONGEST_OPTION = 4  # words
_NEAR_ENOUGH = 0.45


def offered_slots(request: Sentence, heard: Reading) -> list[Slot]:
    """The times between which `request` asks us to choose, which are often in the sentence before it."""
    offers = heard.where("offers.time")
    is_about_times = request.may("asks.choice", "asks.consent", "offers.time", *(f"asks.detail.{k}" for k in TIMES))
    # "Which showing?" straight after a list of times asks for one of them, whatever it calls them.
    follows_a_list = any(len(one.slots) > 1 and then is request for one, then in pairwise(heard.sentences))
    if not (is_about_times or (offers and follows_a_list and "which" in words(request.text))):
        return []
    if not offers and request.does("asks.choice"):
        offers = [request] if request.slots else [one for one in heard.sentences if not one.does("refuses")]
    # A comma keeps "9, 10:30" from being read as one time.
    slots = Sentence(re.sub(r"(?<=\d), (?=\d\d?(?!\d))", " or ", " ".join(one.text for one in offers)), {}).slots
    slots = [slot for slot in slots if slot.minutes is not None] or slots
    # "Seven is taken, but I have eight" may come in one breath.
    return slots[1:] if len(slots) > 1 and offers[0].does("refuses.unavailable") else slots


def choose_slot(draft: Draft, slots: list[Slot]) -> None:
    """The one nearest to our facts. We take another only if nothing rules it out, and then stand by it."""
    ours = [fact for fact in draft.knows.facts if fact.kind in TIMES]
    wishes = [wish for text in (draft.persona.goal, *(fact.said for fact in ours)) for wish in wishes_in(text)]
    offers = {slot: Offer(slot, slot_text(slot), half_is_said=True) for slot in slots}
    possible = [slot for slot in slots if not any(wish.covers(offers[slot]) for wish in wishes if not wish.can)]

    def fit(slot: Slot) -> float:
        wanted = [fact.slot for fact in ours if fact.slot]
        away = sum(abs(slot.minutes - one.minutes) for one in wanted if slot.minutes and one.minutes) / (24 * 60)
        liked = sum(wish.covers(offers[slot]) for wish in wishes if wish.can)
        return liked - sum(differs(slot, one) for one in wanted) - away

    if possible:
        chosen = draft.chance.choice([slot for slot in possible if fit(slot) == max(map(fit, possible))])
        others = [slot for slot in possible if slot != chosen]
        if others and happens(draft, "changes_mind"):
            draft.say("change_mind", first=slot_text(others[0]), slot=slot_text(chosen))
        else:
            draft.say("take_slot", slot=slot_text(chosen))
        _stand_by(draft, chosen, ours)
    elif draft.state.slots_refused < _MOST_REFUSALS:
        draft.say("refuse_slot", slot=slot_text(slots[0]) if len(slots) == 1 else "any of those")
        draft.update(slots_refused=draft.state.slots_refused + 1)
    else:
        draft.say("leave_it")


def differs(one: Slot, other: Slot) -> bool:
    """In something that both name. "Seven" may be either seven of the day."""
    if one.date and other.date and not one.date.agrees_with(other.date):
        return True
    if None not in (one.weekday, other.weekday) and one.weekday != other.weekday:
        return True
    return one.minutes is not None and other.minutes is not None and (one.minutes - other.minutes) % (12 * 60) != 0


def _stand_by(draft: Draft, chosen: Slot, ours: list[Fact]) -> None:
    halves = {"day": Slot(chosen.weekday, chosen.date), "time": Slot(minutes=chosen.minutes), "when": chosen}
    for kind, half in halves.items():
        alike = [(fact.key, fact.slot) for fact in ours if fact.kind == kind and fact.slot]
        if alike and half != Slot() and all(differs(slot, half) for _, slot in alike):
            draft.change(alike[0][0], slot_text(half))


def options_in(text: str) -> list[str]:
    """ "By text or by email?" offers two. The first is cut out of the question by the length of the second."""
    head, found, last = text.rstrip("?.! ").rpartition(" or ")
    *earlier, before = head.rstrip(",").split(", ")
    options = [*(item for item in earlier[1:] if len(words(item)) <= _LONGEST_OPTION), before, last]
    if earlier and len(words(before)) <= _LONGEST_OPTION and not earlier[0].lower().startswith(("wh", "how")):
        options.insert(0, earlier[0])
    if len(options[0].split()) > 2:
        options[0] = " ".join(options[0].split()[-min(len(options[1].split()), _LONGEST_OPTION) :])
    return [_trimmed(option) for option in options if content_words(option)] if found else []


def _trimmed(option: str) -> str:
    said = option.split()
    return " ".join(said[next(at for at, word in enumerate(said) if not is_function_word(plain(word))) :])


def fitting_facts(draft: Draft, heard: str) -> list[Fact]:
    """Those whose values are among the things that were named."""
    short = (f for f in draft.knows.facts if f.value and not f.whose and len(words(f.value)) <= _LONGEST_OPTION)
    named = (f for f in short if f.kind in ("other", "place", "reason", *TIMES) and not read_slots(f.value))
    return [fact for fact in named if (fact.kind in TIMES or content_words(fact.value)) and mentions(heard, fact.value)]


def nearest_option(draft: Draft, options: list[str]) -> str | None:
    ours = [draft.persona.goal, *(f.value for f in draft.knows.facts if f.value and not (f.digits or f.withheld))]
    fits = {option: max(affinity(option, one) for one in ours) for option in options}
    return max((option for option in options if fits[option] >= _NEAR_ENOUGH), key=fits.__getitem__, default=None)
