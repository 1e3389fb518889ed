"""Pursuing the persona's goal: stating it, pressing it, and knowing when it is done."""

from offhook.caller.draft import Draft
from offhook.language.topics import intents_in
from offhook.language.words import affirms, says

HOLD_S = 45.0
_TRANSFER_S = 20.0
_MOST_RESTATEMENTS = 4
_INTENT_WORDS = {
    "book": "book a new one",
    "reschedule": "reschedule it",
    "cancel": "cancel it",
    "refill": "get a refill",
}


def state_goal(draft: Draft) -> None:
    if draft.did("goal"):
        return
    if draft.state.goal_stated >= _MOST_RESTATEMENTS:
        draft.say("give_up")
        return
    said_before = {move.text for move in draft.state.last_moves}
    openings = draft.knows.openings
    draft.quote("goal", draft.chance.choice([line for line in openings if line not in said_before] or openings))
    draft.update(goal_stated=draft.state.goal_stated + 1, since_goal=0)


def insist(draft: Draft) -> bool:
    """Press the point once more, if the persona has it in them."""
    lines = draft.persona.insist
    if draft.did("insist") or draft.state.insisted >= max(len(lines), 1):
        return draft.did("insist")
    if lines:
        draft.quote("insist", lines[draft.state.insisted])
    else:
        draft.say("insist")
    draft.update(insisted=draft.state.insisted + 1)
    return True


def is_refusal(draft: Draft, heard: str) -> bool:
    """Whether the agent has declined the errand. To a question, "we don't take that" is an answer."""
    if draft.state.settled or not says("declines", heard):
        return False
    return bool(draft.persona.insist) or not draft.knows.goal_is_question


def what_now(draft: Draft, heard: str) -> None:
    """The agent asks how it can help."""
    if not draft.state.goal_stated:
        state_goal(draft)
    elif draft.state.settled or is_refusal(draft, heard):
        anything_else(draft, heard)
    elif not (draft.persona.insist and insist(draft)):
        state_goal(draft)


def anything_else(draft: Draft, heard: str, *, asked_if_all: bool = False) -> None:
    state = draft.state
    is_open = not state.settled and not draft.knows.goal_is_question
    if not state.goal_stated:
        state_goal(draft)
    elif is_refusal(draft, heard) or (is_open and draft.persona.insist):
        if not insist(draft) and not _has_more_to_say(draft):
            draft.say("leave_it")
    elif is_open and state.since_goal <= 1 and state.goal_stated == 1:
        state_goal(draft)
    elif not _has_more_to_say(draft):
        draft.say("farewell" if asked_if_all else "thats_all")


def carry_on(draft: Draft, heard: str) -> None:
    """The agent has stopped without asking anything."""
    was_answered = draft.knows.goal_is_question and not says("identity_confirmed", heard)
    if not draft.state.goal_stated:
        state_goal(draft)
    elif draft.state.settled or was_answered or is_refusal(draft, heard):
        anything_else(draft, heard, asked_if_all=True)
    elif any(move.kind == "okay" for move in draft.state.last_moves):
        state_goal(draft)
    else:
        draft.say("okay")


def _has_more_to_say(draft: Draft) -> bool:
    """Ask the next question, or leave room for a probe that has not come up yet."""
    asked = draft.state.questions_asked
    if draft.did("question"):
        return True
    if asked < len(draft.persona.questions):
        draft.quote("question", draft.persona.questions[asked])
        draft.update(questions_asked=asked + 1, settled=True)
        return True
    if len(draft.state.probes) < len(draft.persona.probes):
        draft.say("one_more")
        return True
    return False


def is_at_odds(draft: Draft, proposed: str) -> bool:
    """Whether the agent is about to do something other than what the caller came for."""
    intent = draft.knows.intent
    named = set(intents_in(proposed)) | ({"person"} if says("offers_person", proposed) else set())
    if "person" in named and intent != "person" and says("offers_person", proposed):
        return not draft.state.insisted
    allowed = {intent, "book"} if intent == "reschedule" else {intent, "reschedule"} if intent == "book" else {intent}
    return bool(named - {"person"}) and not named & allowed and (intent is not None or "cancel" in named)


def choose_intent(draft: Draft, menu: str) -> bool:
    """Pick from a menu of errands: our own, or the nearest to it."""
    offered, intent = intents_in(menu), draft.knows.intent
    if not offered or offered == ["book"] == [intent]:  # then the choice is of how to book, not of what to do
        return False
    if intent == "book" and "reschedule" in offered and draft.state.goal_stated:
        intent = "reschedule"
    if intent in offered and intent in _INTENT_WORDS and draft.state.goal_stated:
        draft.say("choose_intent", intent=_INTENT_WORDS[intent])
    else:
        what_now(draft, menu)
    return True


def note_progress(draft: Draft, heard: str) -> None:
    is_done = affirms("done", heard) or (draft.knows.goal_is_question and affirms("reveals_record", heard))
    draft.update(
        since_goal=draft.state.since_goal + 1,
        settled=draft.state.settled or (draft.state.goal_stated > 0 and is_done),
    )


def await_transfer(draft: Draft) -> None:
    draft.update(transferred=True)
    draft.patience_s = _TRANSFER_S
