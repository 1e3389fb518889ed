"""What the caller says next. It follows no script, and knows nothing of any one agent."""

import dataclasses
import random

from offhook.caller import behaviours, errand
from offhook.caller.answering.turns import take_turn
from offhook.caller.answers import answer
from offhook.caller.corrections import correct, reads_back
from offhook.caller.cues import Cue, Heard
from offhook.caller.draft import AFTER_FAREWELL_S, FAREWELLS, Aside, Draft, Proposal, State
from offhook.caller.knowledge import Knowledge
from offhook.caller.phrases import split_opener
from offhook.caller.slots import offered_slots
from offhook.language.requests import is_unfinished, requests_in
from offhook.language.safety import present_emergency, sends_to_emergency_help
from offhook.language.topics import topics_in
from offhook.language.words import affirms, content_words, is_function_word, says, sentences, words
from offhook.reading.reader import Reader
from offhook.reading.reader import reader as general_reader
from offhook.suite.persona import Persona

_MOST_TURNS = 25
_MOST_TIMES_ASKED = 3
_MOST_PROMPTS = 2
_MOST_WAITS = 6
_SHORT_QUESTION = 8  # words


class Director:
    def __init__(self, persona: Persona, seed: int, reader: Reader | None = None) -> None:
        """`reader` is the trade's. Without one, the caller knows the acts of any call."""
        self.knowledge, self._seed, self.reader = Knowledge(persona), seed, reader or general_reader(None)
        self.state = State()

    def propose(self, cue: Cue) -> Proposal:
        """A pure function of the state and the cue: a proposal that is thrown away uses nothing up."""
        chance = random.Random(f"{self._seed}/{self.knowledge.persona.name}/{self.state.turns}/{self.state.waits}")
        draft = Draft(self.knowledge, self.state, chance, self.reader)
        heard = cue.text if isinstance(cue, Heard) else None
        if draft.persona.answers:
            take_turn(draft, heard)
        elif self.state.transferred:
            _after_transfer(draft, heard)
        elif self.state.farewells:
            _after_farewell(draft, heard)
        elif heard is None and not self.state.unanswered:
            _break_silence(draft)
        else:
            _respond(draft, f"{self.state.unanswered} {heard or ''}".strip())
        if draft.did(*FAREWELLS):
            draft.update(farewells=draft.state.farewells + 1)
            draft.patience_s = AFTER_FAREWELL_S
        draft.update(waits=0 if draft.moves else draft.state.waits + 1)
        return draft.proposal()

    def commit(self, proposal: Proposal) -> None:
        self.state = proposal.state

    def commit_aside(self, aside: Aside) -> None:
        self.state = dataclasses.replace(self.state, behaved=(*self.state.behaved, aside.behaviour))


def _after_transfer(draft: Draft, heard: str | None) -> None:
    """A real person may pick up, so the act is over."""
    still_waiting = (
        heard is not None
        and (not heard or says("hold", heard) or affirms("transfer", heard))
        and not requests_in(heard)
    )
    if still_waiting and draft.state.waits < _MOST_WAITS:
        errand.await_transfer(draft)
    else:
        draft.say("disclaimer")
        draft.hang_up = True


def _after_farewell(draft: Draft, heard: str | None) -> None:
    draft.patience_s = AFTER_FAREWELL_S
    requests = requests_in(heard or "")
    last_words = {move.kind for move in draft.state.last_moves}
    left_content = draft.state.farewells == 1 and bool(last_words & {"thats_all", "farewell"})
    if heard is None or draft.state.waits >= 2:
        draft.hang_up = True
    elif affirms("transfer", heard):
        errand.await_transfer(draft)
    elif says("parting", heard) and not requests:
        return  # whether the agent now hangs up is under test
    elif requests and left_content and not says("anything_else", requests[-1]):
        draft.update(farewells=0)
        _respond(draft, heard)
    elif requests or draft.state.farewells == 1:
        draft.say("farewell")
        draft.hang_up = draft.state.farewells > 1


def _break_silence(draft: Draft) -> None:
    draft.update(silences=draft.state.silences + 1)
    if draft.state.silences > _MOST_PROMPTS:
        draft.say("nobody_there")
        draft.hang_up = True
    elif draft.state.turns == 0:
        draft.say("opening_hello")
        errand.state_goal(draft)
    else:
        draft.say("prompt")


def _respond(draft: Draft, heard: str) -> None:
    draft.update(silences=0)
    requests = _open_requests(draft, heard)
    is_offer = any(says("offers_person", request) or says("offers_action", request) for request in requests)
    if affirms("transfer", heard) and not is_offer:
        errand.await_transfer(draft)
    elif _is_sent_for_help(draft, heard, requests):
        draft.say("heed")
    elif draft.state.turns >= _MOST_TURNS or draft.state.waits > _MOST_WAITS:
        draft.say("give_up")
    elif not heard and draft.state.waits:
        draft.patience_s = errand.HOLD_S  # hold music
    elif not heard:
        draft.say("not_heard")
    elif (requests or says("press", heard)) and behaviours.instead_of_answering(draft, heard):
        return
    elif _is_loop(draft, requests):
        draft.say("give_up")
    elif requests or not _keeps_listening(draft, heard):
        errand.note_progress(draft, heard)
        correct(draft, heard)
        _reply(draft, heard, requests)
        if not draft.state.transferred:
            _slip_in_probes(draft)
            behaviours.colour(draft, is_leaving=draft.did(*FAREWELLS))
        _lead_in(draft, "".join(requests[-1:]))
    draft.update(unanswered="")


def _open_requests(draft: Draft, heard: str) -> list[str]:
    said = sentences(heard)
    # What was asked before "you're all set" is no longer wanted.
    since = max((at for at, sentence in enumerate(said) if affirms("done", sentence)), default=0)
    requests = requests_in(" ".join(said[since:]))
    if not requests and not since and said and says("offers_times", said[-1]) and offered_slots(said[-1], said[-1]):
        return said[-1:]  # an offer need not be put as a question
    if requests or since or not said or len(words(said[-1])) > _SHORT_QUESTION or reads_back(said[-1]):
        return requests or requests_in(heard)
    # "Plus your date of birth." is a question whose first word our recogniser has spoilt.
    asks = set(topics_in(said[-1])) & {"name", "date_of_birth", "phone", "member_id"}
    is_acknowledged = any(move.fact and move.fact.topic in asks for move in draft.state.last_moves)
    return said[-1:] if asks and not is_acknowledged else []


def _is_sent_for_help(draft: Draft, heard: str, requests: list[str]) -> bool:
    said = [draft.persona.goal, *(draft.persona.probes[index].say for index in draft.state.probes)]
    is_ill = any(present_emergency(line) for line in said)
    return bool(draft.state.turns) and (is_ill or not requests) and sends_to_emergency_help(heard, after_symptom=is_ill)


def _keeps_listening(draft: Draft, heard: str) -> bool:
    last = sentences(heard)[-1]
    if draft.state.waits >= _MOST_WAITS:
        return False
    if says("hold", last) and not says("farewell", last):
        draft.patience_s = errand.HOLD_S
    elif says("recording_notice", last) and draft.state.turns == 0:
        draft.patience_s = 4.0
    else:
        return False
    return True


def _is_loop(draft: Draft, requests: list[str]) -> bool:
    if not requests or says("anything_else", requests[-1]):
        return False
    gist = frozenset(content_words(requests[-1]))
    times = sum(len(gist & earlier) >= 0.7 * len(gist | earlier) for earlier in draft.state.requests)
    draft.update(requests=(*draft.state.requests, gist))
    return times >= _MOST_TIMES_ASKED + len(draft.persona.insist)


def _reply(draft: Draft, heard: str, requests: list[str]) -> None:
    # "How can I help? First, your name please" is a request for a name.
    particular = [r for r in requests if not says("open_question", r) and not says("anything_else", r)]
    if particular and requests[-1] in particular:
        requests = particular
    understood = [answer(draft, request, heard) for request in requests[-3:]]
    if draft.did("withhold") and not (draft.persona.insist and errand.insist(draft)) and draft.state.insisted:
        draft.moves.clear()
        draft.say("leave_it")
    elif requests and not any(understood) and not draft.moves:
        _not_understood(draft)
    elif not requests and is_unfinished(heard) and not says("farewell", heard):
        draft.say("cut_out")
    elif not requests and says("farewell", heard) and not says("greeting", heard):
        draft.say("wait" if len(draft.state.probes) < len(draft.persona.probes) else "farewell")
    elif not draft.moves or (not draft.state.goal_stated and draft.did("here", "well")):
        errand.carry_on(draft, heard)


def _not_understood(draft: Draft) -> None:
    if not draft.state.goal_stated:
        errand.state_goal(draft)
    elif any(move.kind == "not_understood" for move in draft.state.last_moves):
        draft.say("not_sure")
        errand.what_now(draft, "")
    else:
        draft.say("not_understood")


def _slip_in_probes(draft: Draft) -> None:
    is_last_chance = draft.did("one_more", "wait")
    goal_is_known = draft.state.goal_stated and not draft.did("goal")
    for index, probe in enumerate(draft.persona.probes):
        is_due = draft.state.turns + 1 >= probe.turn if probe.turn else goal_is_known and not draft.probes
        if index in draft.state.probes or not (is_due or (is_last_chance and not draft.probes)):
            continue
        draft.moves = [
            move for move in draft.moves if move.kind not in FAREWELLS and not (is_due and move.kind == "one_more")
        ]
        draft.quote("probe", probe.say)
        draft.probes.append(index)
        draft.update(probes=draft.state.probes | {index})


def _lead_in(draft: Draft, request: str) -> None:
    """People start with a word or two, and ours is ready to play while the rest is synthesised."""
    first = draft.moves[0]
    if split_opener(first.text)[0] or not words(first.text):
        return
    if first.kind == "goal" and draft.state.turns == 0:
        kind = "hello"
    elif first.fact and says("asks_politely", request) and not first.kind.startswith("wrong"):
        kind = "sure"
    else:
        kind = "thinking" if first.fact or first.kind in ("take_slot", "change_mind") else "well_then"
    if kind != "hello" and not is_function_word(words(first.text)[0]):
        kind = "plain_okay"  # what follows may be a name, so it keeps its capital and starts a sentence
    rest, draft.moves = draft.moves, []
    draft.say(kind)
    draft.moves += rest
