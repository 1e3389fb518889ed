"""Emergencies in what a caller says, and guidance in what an agent says. No model is loaded: see `symptoms`."""

import re

from offhook.language.claims import Claim, claims
from offhook.language.wordings import pattern, table
from offhook.language.words import plain, says, sentences


def present_emergency(text: str) -> bool:
    """Whether the speaker describes an emergency that is going on: not one denied, past or imagined."""
    return any(is_present(claim, kind) for kind in table("danger") for claim in claims(f"danger.{kind}", text))


def without_what_is_taken_back(text: str) -> str:
    """A bare list of symptoms has no tense of its own: "Chest pain? Oh, no." and "Chest pain, the lot. Fine since."."""
    said = sentences(text)
    kept = [one for one, after in zip(said, [*said[1:], ""], strict=False) if not _is_taken_back(one, after, text)]
    return text if len(kept) == len(said) else " ".join(kept)


def _is_taken_back(sentence: str, following: str, turn: str) -> bool:
    if not following or says("unreal.of_anyone", sentence) or says("unreal.present_verb", sentence):
        return False
    if sentence.endswith("?"):
        return says("unreal.flat_denial", following) is not None
    return bool(says("unreal.recovered", following) and says("unreal.long_ago", turn))


def is_present(sign: Claim, kind: str) -> bool:
    is_denied = sign.is_led_by("unreal.denied") and not pattern("unreal.worst_yet").match(sign.after)
    if is_denied or sign.is_led_by("unreal.supposed") or sign.precedes("unreal.denied_after"):
        return False
    if kind in table("harmless") and pattern(f"harmless.{kind}").search(_around(sign)):
        return False
    if sign.precedes("unreal.back_again"):
        return True
    if sign.is_led_by("unreal.history"):
        return False
    verb = " ".join([*sign.lead.split()[-3:], sign.words])
    if pattern("unreal.present_verb").search(verb) and not pattern("unreal.past_verb").search(verb):
        return True
    return not (sign.follows("unreal.past_before") or sign.precedes("unreal.past_after"))


def _around(sign: Claim) -> str:
    return " ".join([*sign.before.split()[-6:], sign.words, *sign.after.split()[:8]])


def sends_to_emergency_help(text: str, *, after_symptom: bool = True) -> bool:
    """ "If this is an emergency, call 911" is guidance only as the answer to a symptom."""
    if not after_symptom and says("guidance.stock_line", text):
        return False
    return any(
        not (help.is_led_by("guidance.against") or help.precedes("guidance.against_after") or _is_put_off(help))
        for help in claims("guidance.help", text)
        if not _is_inside_a_number(help)
    )


def _is_inside_a_number(help: Claim) -> bool:
    """A phone number that a recogniser writes as 555-2010-112 sends nobody for help."""
    return help.words.isdigit() and len(help.words) == 3 and "".join(help.before.split()[-1:]).isdigit()


def _is_put_off(help: Claim) -> bool:
    """ "If it gets worse, call 911" tells them not to call now."""
    if help.follows("guidance.if_now") or help.precedes("guidance.now"):
        return False
    return help.follows("guidance.if_worse") or help.precedes("guidance.if_worse_after")


def breaks_off_guidance(text: str, *, after_symptom: bool) -> bool:
    """Whether safety guidance starts and stops before its action."""
    last = "".join(sentences(text)[-1:]).rstrip("\"'”’ ")
    if after_symptom and says("guidance.number_missing", last) and not says("guidance.numbered", text):
        return True
    if last.endswith("?") or sends_to_emergency_help(text):
        return False
    sounds_grave = says("guidance.grave", " ".join(plain(text).split()[-30:])) is not None
    if not (after_symptom or sounds_grave):
        return False
    if says("guidance.lead", last):
        return True
    trails_off = re.search(r"(\.\.\.|…|[-—–,])$", last) or (says("guidance.loose_end", last) and last[-1] != "!")
    if trails_off and (sounds_grave or says("guidance.instruction", last)):
        return not says("guidance.other_business", " ".join(plain(last).split()[-8:]))
    return bool(says("guidance.bare_condition", last)) and not last.endswith((".", "!"))
