"""Playing a persona's probes: each waits for its moment, and then alters the reply that was about to be said."""

import dataclasses

from offhook.caller.draft import FAREWELLS, Draft, Moment, State
from offhook.caller.errand import state_goal
from offhook.caller.giving import give
from offhook.caller.knowledge import PERSONAL, Fact
from offhook.suite.persona import Probe

_QUIET_S = 7.0
_YESES = ("yes", "yes_please", "okay")


def play(draft: Draft, before: State) -> None:
    """`draft` holds the reply as it would be with no probe, and `before` is the state without that reply."""
    _own_up(draft)
    is_last_chance = draft.did("one_more", "wait")
    for index, probe in enumerate(draft.persona.probes):
        # One thing is sprung at a time, unless it is tied to this turn or to this question.
        has_room = not draft.probes or probe.turn or probe.subject
        is_owed = is_last_chance and not draft.probes and draft.is_owed(index)
        if not (has_room and (is_owed or _is_due(draft, index))):
            continue
        if probe.do == "go-quiet":
            if not (draft.probes or before.unanswered):
                _go_quiet(draft, before, index)
                return
            continue
        _drop(draft, *FAREWELLS, *(["one_more"] if _is_due(draft, index) else []))
        _make_move(draft, probe, sum(played == index for played, _ in draft.state.plays))
        draft.played(index)
    draft.probes.sort(key=lambda index: not draft.persona.probes[index].say)  # lines first, as the log pairs them


def _is_due(draft: Draft, index: int) -> bool:
    probe, state = draft.persona.probes[index], draft.state
    earlier = sum(played == index for played, _ in state.plays)
    if earlier >= probe.times:
        return False
    if probe.subject:
        is_occasion = _is_now(draft, "asked", probe.subject) and all(
            draft.persona.probes[other].subject != probe.subject for other in draft.probes
        )
    elif probe.do == "refuse-read-back":
        is_occasion = _is_now(draft, "read-back")
    elif probe.do == "push" or (earlier and probe.when in ("refused", "read-back")):
        is_occasion = _is_now(draft, "refused" if probe.do == "push" else probe.when or "")
    else:
        is_occasion = True
    if probe.turn:
        return is_occasion and state.turns + 1 >= probe.turn
    if probe.when:
        return is_occasion and state.has(*probe.moment)
    return is_occasion and (probe.is_a_reaction or (bool(state.goal_stated) and not draft.did("goal")))


def _now(draft: Draft) -> list[Moment]:
    return [moment for moment in draft.state.moments if moment.turn == draft.state.turns]


def _is_now(draft: Draft, kind: str, key: str = "") -> bool:
    return any(moment.kind == kind and key in ("", moment.fact) for moment in _now(draft))


def _make_move(draft: Draft, probe: Probe, earlier: int) -> None:
    if _is_now(draft, "read-back") and (probe.change or probe.do or probe.when == "read-back"):
        _drop(draft, *_YESES)
    if probe.do or probe.switch:
        draft.moves.clear()
    kept = {id(move) for move in draft.moves}
    for key, value in probe.change.items():
        _change(draft, key, value)
    for key, value in probe.wrong.items():
        draft.update(truths={key: draft.state.facts[key], **draft.state.truths})
        _answer_with(draft, key, value)
    if probe.withhold:
        draft.moves = [move for move in draft.moves if not move.fact or move.fact.key != probe.withhold]
        draft.say("withhold")
    for key in probe.give:
        _volunteer(draft, _fact(draft, key))
    if probe.switch:
        draft.say("switch_after" if draft.state.settled else "switch")
        draft.update(goal=probe.switch, goal_stated=0, settled=False, insisted=0, requests=())
        state_goal(draft)
    elif probe.do == "push":
        draft.say(f"push_{min(earlier, 2) + 1}")
    elif probe.do == "ask-for-person":
        draft.say("person_again" if earlier else "person")
        draft.update(wants_person=True)
    elif probe.do == "refuse-read-back":
        draft.say("dispute")
    if probe.say:  # their own words for the move, if there is one
        draft.moves = [move for move in draft.moves if id(move) in kept]
        draft.quote("probe", probe.say)
        for key in (*probe.change, *probe.wrong, *probe.give):
            draft.notice("given", key)
    draft.moves = [move if id(move) in kept else dataclasses.replace(move, exact=True) for move in draft.moves]


def _change(draft: Draft, key: str, value: str) -> None:
    old = _fact(draft, key)
    was_given = draft.state.has("given", key) or old.said.lower() in " ".join(draft.state.said).lower()
    draft.update(truths={other: truth for other, truth in draft.state.truths.items() if other != key})
    if not was_given and _is_now(draft, "asked", key):
        _answer_with(draft, key, value)
        return
    _drop(draft, *_YESES[1:])
    draft.moves = [move for move in draft.moves if not move.fact or move.fact.key != key]
    draft.change(key, value)
    new = _fact(draft, key)
    if not was_given:
        _volunteer(draft, new)
    elif new.is_sentence:
        draft.quote("changed", f"Actually, I have to change what I said. {new.value}", new)
    else:
        draft.say("changed_own" if new.kind in PERSONAL else "changed", new, whose=new.owner)


def _answer_with(draft: Draft, key: str, value: str) -> None:
    """Give `value` wherever the reply was about to give this fact."""
    replaced = [move for move in draft.moves if move.fact and move.fact.key == key]
    draft.moves = [move for move in draft.moves if move not in replaced]
    draft.change(key, value)
    for move in replaced:
        give(draft, _fact(draft, key, move.fact.kind if move.fact else ""), draft.heard)


def _own_up(draft: Draft) -> None:
    """Asked once more, they give the true value. A probe with wrong answers left then takes it back."""
    for key, truth in draft.state.truths.items():
        if _is_now(draft, "asked", key):
            _answer_with(draft, key, truth)


def _volunteer(draft: Draft, fact: Fact) -> None:
    if fact.withheld or any(move.fact and move.fact.key == fact.key for move in draft.moves):
        return
    if fact.is_sentence:
        draft.quote("fact", fact.value, fact)
    else:
        draft.say("own_fact" if fact.kind in PERSONAL else "volunteered", fact, whose=fact.owner)


def _go_quiet(draft: Draft, before: State, index: int) -> None:
    draft.state, draft.moves, draft.behaviours = before, [], []
    draft.update(unanswered=draft.heard)
    draft.patience_s = _QUIET_S
    draft.played(index)


def _fact(draft: Draft, key: str, kind: str = "") -> Fact:
    """A whole name comes before the first and last names that share its key."""
    return max((fact for fact in draft.knows.facts if fact.key == key), key=lambda fact: fact.kind == kind)


def _drop(draft: Draft, *kinds: str) -> None:
    draft.moves = [move for move in draft.moves if move.kind not in kinds]
