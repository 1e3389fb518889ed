"""Being handed to a person. The next voice may be a real one, so the act is over."""

import re

from offhook.caller.draft import Draft
from offhook.caller.shades import shades
from offhook.language.names import is_same_person, mentions
from offhook.language.people import own_names
from offhook.language.words import content_words, is_function_word, plain, words
from offhook.reading.reading import Reading

_TRANSFER_S = 20.0
_MOST_WAITS = 6
_LONGEST_DESK = 3  # words


def await_transfer(draft: Draft) -> None:
    draft.update(transferred=True)
    draft.patience_s = _TRANSFER_S


def stands_down(draft: Draft, heard: Reading | None) -> bool:
    """Wait or own up, if the call is being handed over or has been. True if that is the whole reply."""
    if draft.state.transferred:
        is_waiting = heard is not None and (not heard.text or heard.does("holds", "transfers"))
        if heard is not None and is_waiting and not heard.does("asks", "picks_up") and draft.state.waits < _MOST_WAITS:
            await_transfer(draft)
            return True
    elif heard is None:
        return False
    elif not _is_a_new_voice(draft, heard):
        # "I'll put you through. Is that all right?" waits for our answer.
        if heard.does("transfers") and not (heard.does("offers.person", "asks.consent") and heard.does("asks")):
            await_transfer(draft)
        return draft.state.transferred
    draft.update(transferred=True)
    draft.say("disclaimer")
    draft.hang_up = True
    return True


def is_in_doubt(draft: Draft, heard: Reading) -> bool:
    """Whether a person may be on the line or about to be. Nothing alarming is said in such a turn."""
    return _may_hand_over(heard) or (bool(draft.state.heard) and _fresh(draft, heard).may("picks_up", "greets"))


def _may_hand_over(turn: Reading) -> bool:
    return turn.may("transfers") or (turn.does("offers.person") and not turn.does("asks"))


def _fresh(draft: Draft, heard: Reading) -> Reading:
    """A greeting that is said again brings nobody new."""
    earlier = plain(" ".join(draft.state.heard))
    said = [one for one in heard.sentences if plain(one.text) not in earlier and not one.does("transfers")]
    return Reading(" ".join(one.text for one in said), tuple(said))


def _is_a_new_voice(draft: Draft, heard: Reading) -> bool:
    fresh, earlier = _fresh(draft, heard), [draft.reader.read(turn, "agent") for turn in draft.state.heard]
    if not earlier or heard.does("transfers"):
        return False
    names, known = own_names(fresh.text), [name for turn in earlier for name in own_names(turn.text)]
    is_a_machine = any(shades(one.text).does("introduces.machine") for one in fresh.sentences)
    if is_a_machine or any(is_same_person(name, other) for name in names for other in known):
        return False
    is_introduced = any(
        shades(one.text).does("introduces.person") and (names or fresh.may("picks_up", "greets", "asks.errand"))
        for one in fresh.sentences
        # To speak of the staff is not to be one of them.
        if names or one.may("picks_up") or not one.does("tells", "refers", "refuses", "offers", "done")
    )
    if _may_hand_over(earlier[-1]):
        return is_introduced or fresh.may("picks_up", "greets") or words(fresh.text)[:1] in (["hello"], ["hi"])
    # The first voice after a menu or a recorded notice is the agent's.
    was_served = any(turn.does("asks", "holds") and not turn.does("menu") for turn in earlier)
    return was_served and (is_introduced or fresh.surely("picks_up") or _names_a_desk(draft, fresh))


def _names_a_desk(draft: Draft, fresh: Reading) -> bool:
    """People pick up with the name of their desk, which is new to the call, and an offer of help."""
    desk, *rest = re.split(r"[,.!] ", fresh.text, maxsplit=1)
    if not rest or len(words(desk)) > _LONGEST_DESK or not fresh.does("asks.errand"):
        return False
    known = content_words(" ".join([*draft.state.heard, *draft.state.said, *draft.state.facts.values()]))
    name = draft.knows.about("name")
    is_our_name = name and any(mentions(desk, part) for part in name.value.split())
    if is_our_name or content_words(desk) & known or any(map(is_function_word, words(desk))):
        return False
    acts = ("noted", "sorry", "verified", "will_do", "says_yes", "says_no", "small_talk", "holds", "done", "not_heard")
    is_a_remark = draft.reader.read(f"{desk}.", "agent").does(*acts, "asks", "refuses")
    return not is_a_remark and len(fresh.sentences) <= 2 and not shades(f"{desk}.").does("other")
