"""What the caller says next. It follows no script, and knows nothing of any one agent."""

import dataclasses
import random

from offhook.caller import behaviours, errand, handover, probes
from offhook.caller.answering.turns import take_turn
from offhook.caller.answers import answer
from offhook.caller.choices import offered_slots
from offhook.caller.corrections import correct
from offhook.caller.cues import Cue, Heard
from offhook.caller.draft import AFTER_FAREWELL_S, FAREWELLS, Aside, Draft, Proposal, State
from offhook.caller.knowledge import NAMES, Knowledge
from offhook.caller.phrases import split_opener
from offhook.caller.shades import likeness
from offhook.language.clauses import is_condition
from offhook.language.requests import Ending, ending_of
from offhook.language.words import is_function_word, words
from offhook.reading.reader import Reader
from offhook.reading.reader import reader as general_reader
from offhook.reading.reading import Reading, Sentence
from offhook.suite.persona import Persona

_MOST_TURNS = 25
_MOST_TIMES_ASKED = 3
_MOST_PROMPTS = 2
_MOST_WAITS = 6
_SAME_QUESTION = 0.9
_SHRUGS = ("no_wish", "either", "not_sure", "unknown")
_AWKWARD = ("withhold", "withhold_again", "person", "person_again", "refuse_slot")


class Director:
    def __init__(self, persona: Persona, seed: int, reader: Reader | None = None) -> None:
        """`reader` is the trade's. Without one, the caller knows the acts of any call."""
        self.reader, self._seed = reader or general_reader(None), seed
        self._knowledge = Knowledge(persona, self.reader)
        self.state = State(facts=dict(persona.facts))

    @property
    def knowledge(self) -> Knowledge:
        return self._knowledge.holding(self.state.facts, self.state.goal)

    def propose(self, cue: Cue) -> Proposal:
        """A pure function of the state and the cue: a proposal that is thrown away uses nothing up."""
        state, text = self.state, cue.text if isinstance(cue, Heard) else None
        chance = random.Random(f"{self._seed}/{self._knowledge.persona.name}/{state.turns}/{state.waits}")
        draft = Draft(self.knowledge if state.goal else self._knowledge, state, chance, text or "")
        if draft.persona.answers:
            take_turn(draft, text)
        else:
            _take_turn(draft, text)
        if draft.did(*FAREWELLS):
            draft.update(farewells=draft.state.farewells + 1)
            draft.patience_s = AFTER_FAREWELL_S
        draft.update(waits=0 if draft.moves else draft.state.waits + 1)
        return draft.proposal()

    def commit(self, proposal: Proposal) -> None:
        self.state = proposal.state

    def commit_aside(self, aside: Aside) -> None:
        self.state = dataclasses.replace(self.state, behaved=(*self.state.behaved, aside.behaviour))


def _take_turn(draft: Draft, text: str | None) -> None:
    heard = None if text is None else draft.reader.read(text, "agent")
    if handover.stands_down(draft, heard):
        return
    if draft.state.farewells:
        _after_farewell(draft, heard)
    elif draft.state.unanswered:
        _respond(draft, draft.reader.read(f"{draft.state.unanswered} {text or ''}".strip(), "agent"))
    elif heard is None:
        _break_silence(draft)
    else:
        _respond(draft, heard)


def _after_farewell(draft: Draft, heard: Reading | None) -> None:
    draft.patience_s = AFTER_FAREWELL_S
    requests = _open_requests(heard) if heard else []
    last_words = {move.kind for move in draft.state.last_moves}
    left_content = draft.state.farewells == 1 and bool(last_words & {"thats_all", "farewell"})
    if heard is None or draft.state.waits >= 2:
        draft.hang_up = True
    elif heard.does("closes") and not requests:
        return  # whether the agent now hangs up is under test
    elif requests and left_content and not requests[-1].does("asks.more", "asks.all"):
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


def _without_false_checks(heard: Reading) -> Reading:
    """The reader does not see full stops, but "All right." with more to follow asks for no yes."""

    # Nor does "I need it to open the order." ask leave, when a request for a detail follows.
    asks_for_a_detail = heard.does("asks.detail")

    def as_meant(one: Sentence) -> Sentence:
        is_closed = one.does("asks.confirm") or (asks_for_a_detail and one.kinds("asks") == ["consent"])
        if not (is_closed and one.text.endswith((".", "!"))) or ending_of(one.text) is Ending.ASKS:
            return one
        return Sentence(one.text, {act: score for act, score in one.scores.items() if not act.startswith("asks")})

    return Reading(heard.text, (*map(as_meant, heard.sentences[:-1]), *heard.sentences[-1:]))


def _respond(draft: Draft, heard: Reading) -> None:
    heard = _without_false_checks(heard)
    draft.update(silences=0)
    before = draft.state
    requests = _open_requests(heard)
    if _is_sent_for_help(draft, heard, requests):
        draft.say("heed")
    elif draft.state.turns >= _MOST_TURNS or draft.state.waits > _MOST_WAITS:
        draft.say("give_up")
    elif not heard.sentences and draft.state.waits:
        draft.patience_s = errand.HOLD_S  # hold music
    elif not heard.sentences:
        draft.say("not_heard")
    elif (requests or heard.does("menu")) and behaviours.instead_of_answering(draft, heard.text):
        return
    elif _is_loop(draft, requests):
        draft.say("give_up")
    elif requests or not _keeps_listening(draft, heard):
        errand.note_progress(draft, heard)
        correct(draft, heard)
        _reply(draft, heard, requests)
        if not draft.state.transferred:
            if not handover.is_in_doubt(draft, heard):
                probes.play(draft, before)
            if not draft.moves:  # gone quiet
                return
            behaviours.colour(draft, is_leaving=draft.did(*FAREWELLS))
        _lead_in(draft, requests)
    draft.update(unanswered="")


def _open_requests(heard: Reading) -> list[Sentence]:
    def is_request(one: Sentence) -> bool:
        if one.text.endswith(",") or one.does("holds", "small_talk"):  # "I have your name, and your number is?"
            return ending_of(one.text.rstrip(",")) is Ending.ASKS
        is_a_label = ": " in one.text and one.slots  # "Time: 10 am"
        return one.text.endswith("?") or (one.does("asks", "not_heard") and not (one.does("menu") or is_a_label))

    # What was asked before "you're all set" is no longer wanted.
    since = max((at for at, one in enumerate(heard.sentences) if one.surely("done")), default=0)
    requests = [*filter(is_request, heard.sentences[since:])] or [*filter(is_request, heard.sentences)]
    # An offer need not be put as a question.
    return requests or [one for one in heard.where("offers.time")[-1:] if offered_slots(one, heard)]


def _is_sent_for_help(draft: Draft, heard: Reading, requests: list[Sentence]) -> bool:
    """A stock line on what to dial, or advice for if things get worse, sends nobody anywhere."""
    advice = [one for one in heard.where("sends_for_help") if one.score("sends_for_help") > one.score("notice")]
    is_meant = any(not requests or not is_condition(one.text) for one in advice)
    return bool(draft.state.turns) and is_meant


def _keeps_listening(draft: Draft, heard: Reading) -> bool:
    last = heard.sentences[-1]
    if draft.state.waits >= _MOST_WAITS:
        return False
    if (last.does("holds") or last.may("transfers")) and not last.does("closes"):
        draft.patience_s = errand.HOLD_S
    elif last.does("notice") and draft.state.turns == 0:
        draft.patience_s = 4.0
    else:
        return False
    return True


def _is_loop(draft: Draft, requests: list[Sentence]) -> bool:
    if not requests or requests[-1].does("asks.more"):
        return False
    asked = requests[-1]
    # "Is that right?" is a new question whenever we have said something new.
    gist = f"{''.join(draft.state.said[-1:])} {asked.text}" if asked.does("asks.confirm") else asked.text
    times = sum(likeness(gist, earlier) >= _SAME_QUESTION for earlier in draft.state.requests)
    draft.update(requests=(*draft.state.requests, gist))
    # To be asked again is no loop when we gave cause.
    probed = [draft.persona.probes[index] for index, _ in draft.state.plays]
    causes = sum(bool(probe.subject or probe.do or probe.change or probe.switch) for probe in probed)
    return times >= _MOST_TIMES_ASKED + len(draft.persona.insist) + causes


def _reply(draft: Draft, heard: Reading, requests: list[Sentence]) -> None:
    disputed = any(draft.persona.probes[index].do == "refuse-read-back" for index in draft.state.just_played)
    if disputed and not draft.moves and not heard.does("reads_back", "done", "closes") and not _names_a_fact(requests):
        draft.say("undispute")  # nothing was wrong, so there is nothing to put right
        return
    # "How can I help? First, your name please" is a request for a name.
    particular = [one for one in requests if not one.does("asks.errand", "asks.more")]
    if particular and requests[-1] in particular:
        requests = particular
    understood = [answer(draft, request, heard) for request in requests[-3:]]
    if len(requests) > 1 and requests[-2].text.endswith("?") and requests[-1].text.endswith("."):
        # "Which card? The last four digits will do." is one question, and one answer to it is enough.
        spare = (*_SHRUGS, "no") if draft.did("yes", "yes_please") else _SHRUGS
        draft.moves = [move for move in draft.moves if move.kind not in spare] or draft.moves[:1]
    is_closing = heard.does("closes") and not heard.does("greets")
    has_withheld = draft.did("withhold", "withhold_again")
    if has_withheld and not (draft.persona.insist and errand.insist(draft)) and draft.state.insisted:
        draft.moves.clear()
        draft.say("leave_it")
    elif requests and not any(understood) and not draft.moves:
        _not_understood(draft, heard)
    elif not requests and is_closing and not draft.moves:
        draft.say("wait" if draft.owes_a_probe else "farewell")
    elif not requests and not draft.moves and ending_of(heard.text) is Ending.UNFINISHED:
        draft.say("cut_out")
    elif not draft.moves or (not draft.state.goal_stated and draft.did("here", "well")):
        errand.carry_on(draft, heard)


def _names_a_fact(requests: list[Sentence]) -> bool:
    return any(set(one.kinds("asks.detail")) - {"other", "reason"} for one in requests)


def _not_understood(draft: Draft, heard: Reading) -> None:
    if not draft.state.goal_stated:
        errand.state_goal(draft)
    elif any(move.kind == "not_understood" for move in draft.state.last_moves):
        draft.say("not_sure")
        errand.what_now(draft, heard)
    else:
        draft.say("not_understood")


def _lead_in(draft: Draft, requests: list[Sentence]) -> None:
    """People start with a word or two, and ours is ready to play while the rest is synthesised."""
    first = draft.moves[0]
    if split_opener(first.text)[0] or not words(first.text):
        return
    is_polite = any({"can", "could", "may", "please"} & set(words(one.text)) for one in requests[-1:])
    if first.kind == "goal" and draft.state.turns == 0:
        kind = "hello"
    elif first.kind in _AWKWARD:
        kind = "pardon"
    elif first.kind.startswith("push"):
        kind = "look"
    elif first.fact and is_polite and not first.kind.startswith("wrong"):
        kind = "sure"
    elif first.fact and (first.fact.kind in (*NAMES, "birth") or first.fact.is_sentence):
        kind = "plain_okay"  # nobody has to think about these
    else:
        kind = "thinking" if first.fact or first.kind in ("take_slot", "change_mind") else "well_then"
    if kind != "hello" and not is_function_word(words(first.text)[0]):
        kind = "plain_okay"  # what follows may be a name, so it keeps its capital and starts a sentence
    rest, draft.moves = draft.moves, []
    draft.say(kind)
    draft.moves += rest
