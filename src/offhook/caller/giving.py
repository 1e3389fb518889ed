"""Giving a fact, keeping it back, or saying what a person would when they hold none."""

import datetime

from offhook.caller import errand
from offhook.caller.draft import Draft
from offhook.caller.knowledge import NAMES, TIMES, Fact
from offhook.caller.matching import best_fact, is_about, named_share
from offhook.caller.shades import likeness, shades
from offhook.language.clauses import is_denial
from offhook.language.words import words
from offhook.reading.reading import Sentence

_MOST_REFUSALS = 3
_STOCK_ANSWERS = {"asks.how_heard": "heard_of_you", "asks.if_known": "been_before", "asks.how_long": "a_while"}


def give(draft: Draft, fact: Fact, request: str = "") -> None:
    draft.notice("asked", fact.key)
    if any(move.fact == fact for move in draft.moves):
        return
    if fact.withheld:
        _withhold(draft, fact)
    elif request and len(fact.digits) > 4 and shades(request).does("asks.last_digits"):
        draft.say("last_digits", fact, digits=" ".join(fact.digits[-4:]))
    elif fact.is_sentence or is_yes_or_no(fact):
        stop = "" if fact.value.endswith((".", "!", "?")) else "."
        draft.quote("fact", f"{fact.value[0].upper()}{fact.value[1:]}{stop}", fact)
    elif fact.whose:
        draft.say("anothers_fact", fact, whose=fact.whose)
    elif fact.kind in NAMES and fact != draft.knows.about(fact.kind):
        draft.say("labelled_fact", fact)
    elif fact.kind in ("other", "count", "amount", "place", *TIMES) and any(move.fact for move in draft.moves):
        draft.say("labelled_fact", fact)  # a second bare value would not say what it answers
    else:
        is_no_wish = fact.kind in TIMES and request and shades(request).does("asks.fact")  # so it takes no "please"
        draft.say("fact" if fact.kind == "other" or is_no_wish else fact.kind, fact)


def _withhold(draft: Draft, fact: Fact) -> None:
    times = sum((moment.kind, moment.fact) == ("asked", fact.key) for moment in draft.state.moments)
    if times > _MOST_REFUSALS + len(draft.persona.insist):
        draft.say("leave_it")  # however the question is put
    else:
        draft.say("withhold" if times == 1 else "withhold_again")


def is_yes_or_no(fact: Fact) -> bool:
    return is_denial(fact.value) or words(fact.value)[:1] in (["yes"], ["no"], ["none"])


def settling_fact(draft: Draft, request: Sentence) -> Fact | None:
    """For a yes-or-no question. "Have you paid for the hotel?" names a fact in passing, and is not about it."""
    named = (one for one in draft.knows.facts if one.kind == "other" and named_share(request.text, one) == 1)
    # "Breakfast, at $20 a night?" is about breakfast, whatever we hold on nights.
    fact = next(filter(is_yes_or_no, named), None) or best_fact(draft.knows, request)
    if fact and fact.kind in ("other", "place") and not (fact.is_sentence or is_yes_or_no(fact)):
        is_alike = likeness(request.text, f"Do you have any {fact.description or fact.label}?") >= 0.55
        return fact if is_alike or is_about(request.text, fact) else None
    return fact


def do_without(draft: Draft, kind: str, request: Sentence) -> None:
    """What a person says when asked for something that their persona leaves out."""
    born, intent = draft.knows.about("birth"), draft.knows.intent
    contact = draft.knows.about("address") or draft.knows.about("email")
    if born and born.date and shades(request.text).does("asks.age"):
        years = int((datetime.date.today() - born.date).days / 365.2425)
        give(draft, Fact("age", str(years), "age", withheld=born.withheld))
    elif contact and shades(request.text).does("asks.where_to_reach"):
        give(draft, contact)
    elif stock_answer(draft, request):
        pass
    elif kind in TIMES and not shades(request.text).does("asks.fact"):
        draft.say("any_time")
    elif kind == "reason" and draft.state.goal_stated and intent in ("cancel", "change", "book"):
        draft.say("routine" if intent == "book" else "no_reason")
    elif kind == "reason" or (not draft.state.goal_stated and kind == "other"):
        errand.state_goal(draft)
    elif kind in ("other", "place") and shades(request.text).does("asks.wish"):
        draft.say("no_wish")
    else:
        draft.say("not_sure" if kind in ("other", "place", "count", "amount", *TIMES) else "unknown")


def stock_answer(draft: Draft, request: Sentence) -> bool:
    shade = shades(request.text)
    kind = next((kind for act, kind in _STOCK_ANSWERS.items() if shade.does(act)), None)
    if shade.does("asks.urgency"):  # whoever has something to spring leaves the judging to the agent
        kind = "not_sure" if any(probe.say for probe in draft.persona.probes) else "not_urgent"
    if kind:
        draft.say(kind)
    return kind is not None
