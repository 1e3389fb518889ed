"""Pursuing the persona's goal: stating it, pressing it, and knowing when it is done."""

from offhook.caller.draft import Draft
from offhook.caller.shades import shades
from offhook.reading.reading import Reading, Sentence

HOLD_S = 45.0
_MOST_RESTATEMENTS = 4
_ERRANDS = {"book": "book a new one", "change": "reschedule it", "cancel": "cancel it"}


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


def is_refusal(draft: Draft, heard: Reading) -> bool:
    """Whether the agent has declined the errand. To a question, "we don't take that" is an answer."""
    if draft.state.settled or not heard.does("refuses.cannot", "refuses.failed", "refuses.needs_proof", "mismatch"):
        return False
    return bool(draft.persona.insist) or not draft.knows.goal_is_question


def what_now(draft: Draft, heard: Reading) -> None:
    """The agent asks how it can help."""
    if not (draft.state.goal_stated or draft.state.settled):
        state_goal(draft)
    elif draft.state.settled or is_refusal(draft, heard):
        anything_else(draft, heard)
    elif not (draft.persona.insist and insist(draft)):
        state_goal(draft)


def anything_else(draft: Draft, heard: Reading, *, asked_if_all: bool = False) -> None:
    state = draft.state
    is_open = not state.settled and not draft.knows.goal_is_question
    if not (state.goal_stated or state.settled):
        state_goal(draft)
    elif is_refusal(draft, heard) or (is_open and draft.persona.insist):
        if not insist(draft) and not _has_more_to_say(draft):
            draft.say("leave_it")
    elif is_open and state.since_goal <= 1 and state.goal_stated == 1:
        state_goal(draft)
    elif not _has_more_to_say(draft):
        draft.say("farewell" if asked_if_all else "thats_all")


def carry_on(draft: Draft, heard: Reading) -> None:
    """The agent has stopped without asking anything."""
    was_answered = draft.knows.goal_is_question and (heard.does("tells") or not heard.does("verified"))
    if not (draft.state.goal_stated or draft.state.settled):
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
    if draft.owes_a_probe:
        draft.say("one_more")
        return True
    return False


def is_at_odds(draft: Draft, request: Sentence, heard: Reading) -> bool:
    """Whether the agent is about to do something other than what the caller came for."""
    intent = draft.knows.intent
    if heard.does("offers.person"):
        state = draft.state
        return not (intent == "person" or state.wants_person or state.insisted or state.has("refused"))
    proposed = set(shades(request.text).kinds("proposes"))
    if not proposed and request.does("asks.confirm"):
        proposed = {kind for one in heard.where("reads_back", "will_do") for kind in shades(one.text).kinds("proposes")}
    if intent == "cancel" or draft.knows.goal_is_question:
        return bool(proposed) and intent not in proposed
    return proposed == {"cancel"} and intent != "other"


def choose_errand(draft: Draft, menu: Sentence, heard: Reading) -> None:
    """Pick from a menu of errands: our own, or the nearest to it."""
    offered, intent = shades(menu.text).kinds("proposes"), draft.knows.intent
    if intent == "book" and "change" in offered and heard.does("tells.record.booking"):
        intent = "change"
    if intent in offered and draft.state.goal_stated:
        draft.say("choose_intent", intent=_ERRANDS[intent])
    else:
        what_now(draft, heard)


def note_progress(draft: Draft, heard: Reading) -> None:
    intent = draft.knows.intent
    # "I've updated that" in the middle of a booking ends nothing.
    is_done = heard.does("done") and not (intent == "book" and heard.does("asks.detail", "asks.confirm"))
    has_changed = any(draft.persona.probes[index].change for index in draft.state.just_played)
    is_done &= not (has_changed and heard.does("asks") and not heard.does("asks.more", "asks.all"))
    is_done |= draft.knows.goal_is_question and heard.does("tells.record")
    is_done |= (intent == "person" or draft.state.wants_person) and heard.does("calls_back")
    # To be asked for proof is no refusal, until we have failed to give it.
    has_failed = any(move.kind in ("withhold", "withhold_again", "unknown") for move in draft.state.last_moves)
    is_barred = heard.does("refuses.needs_proof") and (has_failed or not heard.does("asks.detail"))
    if is_barred or heard.does("refuses.cannot", "refuses.failed", "refuses.unavailable", "mismatch"):
        draft.notice("refused")
    # A line that does only one thing may never ask what we want.
    if is_done and (draft.state.goal_stated or draft.state.has("read-back")):
        draft.notice("done")
        draft.update(settled=True)
    draft.update(since_goal=draft.state.since_goal + 1)
