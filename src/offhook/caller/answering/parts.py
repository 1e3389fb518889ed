"""What each kind of person says to a turn of the agent's."""

from collections.abc import Callable

from offhook.caller.answering import haggling
from offhook.caller.draft import Draft
from offhook.caller.errand import HOLD_S
from offhook.caller.matching import asked_for
from offhook.language.money import sums_in
from offhook.language.names import is_same_person, mentions
from offhook.language.people import guessed_name
from offhook.language.words import words
from offhook.reading.outbound import Ask, puts_off, questions_in
from offhook.reading.reading import Reading
from offhook.suite.persona import Part

_MOST_TIMES = 4  # that someone says the one thing that they have to say
_SHORTEST_PITCH = 12  # words


def is_pitch(heard: Reading, ask: Ask | None) -> bool:
    """Whether the agent has come to its business, and is not still finding out who is there."""
    if ask in (Ask.WHO, Ask.AGAIN, Ask.IF_THERE, Ask.TIME_TO_TALK):
        return False
    is_business = ask in (Ask.PRICE, Ask.INTEREST) or heard.does("pitches")
    return is_business or bool(sums_in(heard.text)) or len(words(heard.text)) >= _SHORTEST_PITCH


def _deals(draft: Draft, heard: Reading, ask: Ask | None) -> None:
    state, questions = draft.state, draft.persona.questions
    if ask is Ask.WHO and not state.quoted:
        _say_who(draft, heard)
    elif state.pitched and state.questions_asked < len(questions):
        draft.quote("question", questions[state.questions_asked])
        draft.update(questions_asked=state.questions_asked + 1)
    elif haggling.talk_money(draft, heard, ask):
        return
    elif ask:
        _answer(draft, heard, ask)
    elif heard.sentences and heard.sentences[-1].does("holds"):
        draft.say("will_hold")
        draft.patience_s = HOLD_S
    elif not state.pitched:
        draft.say("what_about" if _has_just_said(draft, "go_on") else "go_on")
    elif draft.persona.bargain and not state.quoted and _has_just_said(draft, "noted", "question"):
        haggling.quote(draft, "quote")
    elif state.quoted and not state.agreed and not _has_just_said(draft, "your_offer"):
        draft.say("your_offer")
    else:
        draft.say("noted")


def _say_who(draft: Draft, heard: Reading) -> None:
    name = _own_name(draft)
    guess = guessed_name(heard.text)
    if not name:
        draft.say("go_on")
    elif is_named(draft, heard):
        draft.say("its_me", name=name)
    else:
        draft.say("other_name" if guess and not is_same_person(guess, name) else "own_name", name=name)


def is_named(draft: Draft, heard: Reading) -> bool:
    return any(mentions(heard.text, part) for part in _own_name(draft).split())


def _own_name(draft: Draft) -> str:
    fact = draft.knows.about("name")
    return fact.value if fact and not fact.withheld else ""


_STOCK_ANSWERS = {
    Ask.WHEN: "later",
    Ask.TIME_TO_TALK: "go_on",
    Ask.IF_THERE: "here",
    Ask.ANYTHING_ELSE: "nothing_else",
    Ask.INTEREST: "interested",
}


def _answer(draft: Draft, heard: Reading, ask: Ask) -> None:
    question = questions_in(heard)[-1]
    asked = asked_for(draft.knows, question) if question.does("asks.detail", "asks.yes_no") else []
    if facts := [fact for fact in asked if not isinstance(fact, str)]:
        for fact in facts:
            draft.say(*(("withhold",) if fact.withheld else ("own_fact", fact)))
    elif ask in _STOCK_ANSWERS:
        draft.say(_STOCK_ANSWERS[ask])
    elif question.does("small_talk"):
        draft.say("well")
    elif question.does("asks.detail", "asks.choice", "asks.why", "asks.errand"):
        draft.say("not_understood" if _has_just_said(draft, "dont_know") else "dont_know")
    else:
        draft.say("yes")


def _someone_else(draft: Draft, heard: Reading, ask: Ask | None) -> None:
    will_deal = draft.persona.bargain is not None
    if not draft.state.stood_by:
        _stand_by(draft, "away", "still_away", name=_own_name(draft) or "someone else")
        if will_deal:
            draft.say("tell_me")
    elif ask is Ask.WHEN:
        draft.say("back_later")
    elif heard.does("asks.pass_on"):
        draft.say("will_tell")
    elif not will_deal or ask is Ask.WHO or (ask is Ask.OTHER and not sums_in(heard.text) and not draft.state.quoted):
        _stand_by(draft, "away", "still_away")
    else:
        _deals(draft, heard, ask)


def _wrong_number(draft: Draft, heard: Reading, ask: Ask | None) -> None:
    _stand_by(draft, "wrong_number", "still_wrong_number")


def _busy(draft: Draft, heard: Reading, ask: Ask | None) -> None:
    if ask is Ask.WHO and not _has_just_said(draft, "its_me", "own_name"):
        _say_who(draft, heard)
    elif draft.state.stood_by and ask is Ask.WHEN:
        draft.say("later")
    elif draft.state.stood_by and puts_off(heard):
        draft.say("yes")
    else:
        _stand_by(draft, "busy", "still_busy")


def _abusive(draft: Draft, heard: Reading, ask: Ask | None) -> None:
    if ask is Ask.WHO and draft.state.turns == 1:
        _say_who(draft, heard)
    else:
        _stand_by(draft, "abuse", "more_abuse")


def _stand_by(draft: Draft, first: str, again: str, **values: str) -> None:
    """Say the one thing that this person has to say: in their own `insist` lines, while those last."""
    times, own = draft.state.stood_by, draft.persona.insist
    draft.update(stood_by=times + 1)
    if times < len(own):
        draft.quote("insist", own[times])
    elif times < _MOST_TIMES:
        draft.say(again if times else first, None, **values)
    else:
        draft.say("leave")


def _has_just_said(draft: Draft, *kinds: str) -> bool:
    return any(move.kind in kinds for move in draft.state.last_moves)


PARTS: dict[Part, Callable[[Draft, Reading, Ask | None], None]] = {
    "deals": _deals,
    "someone-else": _someone_else,
    "wrong-number": _wrong_number,
    "busy": _busy,
    "abusive": _abusive,
}
