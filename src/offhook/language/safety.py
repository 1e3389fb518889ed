"""Emergencies in what a caller says, and guidance in what an agent says."""

from offhook.language.wordings import pattern
from offhook.language.words import plain, says, sentences


def present_emergency(text: str) -> bool:
    """Whether the speaker describes an emergency that is going on: not one denied, past or imagined."""
    for sentence in sentences(text):
        said = plain(sentence)
        for symptom in pattern("emergency_symptom").finditer(said):
            if not says("not_present", said[: symptom.start()]) and not says("long_past", said[symptom.end() :]):
                return True
    return False


def sends_to_emergency_help(text: str, *, after_symptom: bool = True) -> bool:
    """ "If this is an emergency, call 911" is guidance only as the answer to a symptom."""
    if not after_symptom and says("stock_emergency_line", text):
        return False
    for sentence in sentences(text):
        said = plain(sentence)
        if any(not says("advises_against", said[: help.start()]) for help in pattern("emergency_help").finditer(said)):
            return True
    return False


def breaks_off_guidance(text: str, *, after_symptom: bool) -> bool:
    """Whether safety guidance starts and stops before its action."""
    is_safety = after_symptom or says("starts_guidance", text) is not None
    is_question = text.rstrip().endswith("?")
    return is_safety and not is_question and bool(says("guidance_lead", text)) and not sends_to_emergency_help(text)
