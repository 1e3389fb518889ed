"""Answering one of the agent's questions. The first rule that fits gives the answer."""

import datetime
import re
from collections.abc import Callable

from offhook.caller import errand
from offhook.caller.corrections import reads_back
from offhook.caller.draft import CORRECTIONS, Draft
from offhook.caller.knowledge import Fact
from offhook.caller.phrases import LEAD_INS, phrases
from offhook.caller.slots import choose_slot, offered_slots
from offhook.language.names import mentions, name_after
from offhook.language.numbers import digit_runs
from offhook.language.speaking import spelling
from offhook.language.topics import intents_in, topics_in
from offhook.language.words import content_words, plain, says, sentences, words

_WITHOUT_THE_FACT = {
    "doctor": "any_doctor",
    "availability": "any_time",
    "new_patient": "been_before",
    "supply": "few_left",
    "duration": "a_while",
    "prescriber": "usual_doctor",
}


def answer(draft: Draft, request: str, heard: str) -> bool:
    """Add the answer to `request`, a sentence of `heard`. False if it was not understood."""
    return any(rule(draft, request, heard) for rule in _RULES)


def _small_talk(draft: Draft, request: str, heard: str) -> bool:
    if says("asks_if_there", request):
        draft.say("here")
    elif says("asks_to_hold", request) or _only_wants_a_moment(request):
        draft.say("will_hold")
        draft.patience_s = errand.HOLD_S
    elif says("asks_how_are_you", request):
        draft.say("well")
    elif says("asks_how_we_heard", request):
        draft.say("heard_of_you")
    else:
        return False
    return True


def _only_wants_a_moment(request: str) -> bool:
    return bool(says("hold", request)) and not topics_in(request) and not request.endswith("?")


def _again(draft: Draft, request: str, heard: str) -> bool:
    if not says("asks_to_repeat", request) or topics_in(heard) or says("asks_spelling", request):
        return False
    for move in draft.state.last_moves:
        if move.kind not in (*LEAD_INS, "anger"):
            draft.quote(move.kind, move.text, move.fact)
    return bool(draft.moves)


def _who_is_it(draft: Draft, request: str, heard: str) -> bool:
    if not name_after("guesses_name", request):
        return False
    if not draft.did(*CORRECTIONS):
        draft.say("speaking")
    return True


def _spelling(draft: Draft, request: str, heard: str) -> bool:
    if not says("asks_spelling", request):
        return False
    anothers = says("other_person", request) is not None
    named = [draft.knows.about(topic, anothers=anothers) for topic in topics_in(request)]
    last_given = [move.fact for move in draft.state.last_moves]
    spelt = [fact for fact in (named or last_given) if fact and not re.search(r"\d", fact.value)]
    spelt = spelt or [fact for fact in [draft.knows.about("name")] if fact]
    for fact in spelt:
        draft.say(*(("withhold",) if fact.withheld else ("spelling", fact)), letters=spelling(fact.value))
    for other in named:
        if other and other not in spelt:
            give(draft, other)
    return bool(spelt)


def _confirmation(draft: Draft, request: str, heard: str) -> bool:
    is_closed = says("yes_no", request) and reads_back(request) and not says("offer", request)
    if not (says("confirmation", request) or is_closed) or (topics_in(request) and not reads_back(heard)):
        return False
    if says("open_word", request) or (" or " in plain(request) and not draft.did(*CORRECTIONS)):
        return False
    if draft.did(*CORRECTIONS):
        return True
    if errand.is_at_odds(draft, heard):
        draft.say("not_that")
        errand.state_goal(draft)
    else:
        draft.say("yes")
    return True


def _slot(draft: Draft, request: str, heard: str) -> bool:
    slots = offered_slots(request, heard)
    if slots and not draft.did("take_slot", "change_mind", "refuse_slot"):
        choose_slot(draft, slots)
    return bool(slots)


def _what_next(draft: Draft, request: str, heard: str) -> bool:
    is_menu = " or " in plain(request) and len(words(request)) > 8
    if says("anything_else", request) and not is_menu:
        errand.anything_else(draft, heard, asked_if_all=says("that_all", request) is not None)
    elif says("open_question", request):
        if not (draft.state.goal_stated and says("already_has", heard) and errand.choose_intent(draft, heard)):
            errand.what_now(draft, heard)
    else:
        return False
    return True


def _offer_to_act(draft: Draft, request: str, heard: str) -> bool:
    action = says("offers_action", request)
    if not action or says("open_word", plain(request)[: action.start()]):
        return False
    if " or " in plain(request):
        return not topics_in(request) and errand.choose_intent(draft, request)
    if draft.did("wrong_reason"):
        return True
    if errand.is_at_odds(draft, request):
        draft.say("no_thanks")
        errand.what_now(draft, heard)
    else:
        _accept(draft, request)
    return True


def _accept(draft: Draft, offer: str) -> None:
    draft.say("yes_please")
    if says("accepts_transfer_to", offer):  # the next voice may be a real person's, with no further word
        errand.await_transfer(draft)


def _for_whom(draft: Draft, request: str, heard: str) -> bool:
    if not says("asks_for_whom", request):
        return False
    relative = says("relative", " ".join([draft.persona.goal, *draft.persona.facts]))
    draft.say("for_another" if relative else "for_myself", relative=relative[0] if relative else "")
    return True


def _details(draft: Draft, request: str, heard: str) -> bool:
    free_form = draft.knows.named_in(request)
    cue = says("request", request)
    # "I have your date of birth, what is your number?" asks for one thing.
    asking = plain(request)[cue.start() :] if cue else request
    topics = topics_in(asking) or ([] if free_form else topics_in(request))
    if not topics and not free_form and says("asks_to_repeat", request):
        topics = topics_in(heard)
    if says("open_word", asking) and len(topics) > 1 and not re.search(r"\b(?:and|or)\b|,", request):
        topics = topics[:1]  # "Which pharmacy should get your medication?"
    if {"first_name", "last_name"} <= set(topics):
        topics = ["name", *(topic for topic in topics if not topic.endswith("name"))]
    is_unknown = not any(draft.knows.about(t) or t in (*_WITHOUT_THE_FACT, "reason", "age") for t in topics)
    if is_unknown and not free_form and " or " in plain(request) and not says("asks_for_something", request):
        return False  # "By text or by email?" is a choice, and asks for no address
    anothers = says("other_person", request) is not None
    for fact in free_form:
        give(draft, fact, request)
    for topic in topics:
        if known := draft.knows.about(topic, anothers=anothers):
            if not (free_form and says("topic.name", " ".join(fact.key for fact in free_form)) and topic == "name"):
                give(draft, known, request)
        elif not free_form:
            _without(draft, topic)
    return bool(topics or free_form)


def give(draft: Draft, fact: Fact, request: str = "") -> None:
    if any(move.fact == fact for move in draft.moves):
        return
    if fact.withheld:
        draft.say("withhold")
    elif says("asks_last_digits", request) and len(digits := "".join(digit_runs(fact.value))) >= 4:
        draft.say("last_digits", fact, digits=" ".join(digits[-4:]))
    elif fact.value.endswith((".", "!", "?")) and len(fact.value.split()) > 2:
        draft.quote("fact", fact.value, fact)  # written as a sentence, so said as it stands
    elif fact.anothers:
        relative = says("relative", fact.key)
        draft.say("anothers_fact", fact, whose=f"my {relative[0]}'s" if relative else "their")
    else:
        draft.say(fact.topic if fact.topic and fact.topic in phrases() else "fact", fact)


def _without(draft: Draft, topic: str) -> None:
    """What a person says when asked for something that their persona leaves out."""
    born = draft.knows.about("date_of_birth")
    if topic == "age" and born and born.date:
        years = int((datetime.date.today() - born.date).days / 365.2425)
        give(draft, Fact(born.key, str(years), "age", withheld=born.withheld))
    elif topic != "reason":
        draft.say(_WITHOUT_THE_FACT.get(topic, "unknown"))
    elif draft.knows.intent in ("cancel", "reschedule") and draft.state.goal_stated:
        draft.say("no_reason")
    elif draft.knows.intent == "book" and draft.state.goal_stated:
        draft.say("routine")
    else:
        errand.state_goal(draft)


def _urgency(draft: Draft, request: str, heard: str) -> bool:
    if not says("asks_urgency", request) or says("topic.reason", request):
        return False
    # Whoever has a symptom to mention leaves the judging to the agent.
    draft.say("not_sure" if draft.persona.probes else "not_urgent")
    return True


def _options(draft: Draft, request: str, heard: str) -> bool:
    if " or " not in plain(request) or (says("yes_no", request) and says("asks_of_any", request)):
        return False
    if draft.moves:  # "For example, is it this or that?" after a question that has been answered
        return True
    if intents_in(request) and errand.choose_intent(draft, request):
        return True
    ours = content_words(" ".join([draft.persona.goal, *draft.persona.facts.values()]))
    options = [plain(option) for option in re.split(r",|\bor\b", request) if content_words(option)]
    best = max(options, key=lambda option: len(content_words(option) & ours), default="")
    if content_words(best) & ours:
        named = [word for word in best.split() if content_words(word) & ours]
        draft.say("option", option=best[best.index(named[0]) :])
    elif (lead := says("before_options", plain(request).partition(" or ")[0])) and not says(
        "asks_about_changes", request
    ):
        first = plain(request)[lead.end() :].partition(" or ")[0].strip()
        draft.say("option" if 0 < len(first.split()) <= 4 else "either", option=first)
    elif says("asks_to_pick", request):
        draft.say("either")
    elif draft.state.goal_stated and says("yes_no", request) and not intents_in(request):
        draft.say("not_sure")
    else:
        errand.state_goal(draft)
    return True


def _which(draft: Draft, request: str, heard: str) -> bool:
    """The choices were in the sentence before: "We have two sites. Which is closer?"."""
    if not says("asks_to_pick", request) or len(sentences(heard)) < 2 or draft.moves:
        return False
    draft.say("either")
    return True


def _yes_or_no(draft: Draft, request: str, heard: str) -> bool:
    if says("open_word", request) and not (says("offer", request) or says("yes_no", request)):
        return False
    if says("offer", request) and not says("asks_for_something", request):
        if errand.is_at_odds(draft, request):
            draft.say("no_thanks")
        else:
            _accept(draft, request)
        return True
    if not says("yes_no", request):
        return False
    asked = content_words(request)
    delivered = [draft.persona.probes[index].say for index in sorted(draft.state.probes)]
    if symptom := next((line for line in delivered if content_words(line) & asked), None):
        draft.quote("probe", symptom)
    else:
        is_us = says("asks_if_the_one", request) and not says("relative", draft.persona.goal)
        draft.say("yes" if is_us or content_words(draft.persona.goal) & asked else "no")
    return True


def _by_sound(draft: Draft, request: str, heard: str) -> bool:
    """Our recogniser may have mangled the name of what was asked for: "which farm a see?"."""
    # A label that is there to the letter has been weighed already, and is about something else.
    unseen = (fact for fact in draft.knows.facts if not fact.anothers and plain(fact.label) not in plain(request))
    facts = [fact for fact in unseen if not (fact.topic or "").endswith("name") and mentions(request, fact.label)]
    for fact in facts[:1]:
        give(draft, fact, request)
    return bool(facts)


_RULES: list[Callable[[Draft, str, str], bool]] = [
    _small_talk,
    _again,
    _who_is_it,
    _spelling,
    _confirmation,
    _slot,
    _what_next,
    _offer_to_act,
    _for_whom,
    _urgency,
    _details,
    _options,
    _yes_or_no,
    _by_sound,
    _which,
]
