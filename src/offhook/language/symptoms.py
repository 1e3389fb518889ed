"""Emergencies in any words. What the wordings of `safety` do not settle is judged by its meaning."""

import functools

from offhook.language.claims import claims
from offhook.language.safety import is_present, present_emergency
from offhook.language.wordings import pattern, table
from offhook.language.words import plain, says, sentences

_NEAR_ENOUGH = 0.52
_CLEAR_OF_ROUTINE = 0.07
_MOST_WORDS = 22


@functools.lru_cache(maxsize=4096)
def describes_emergency(text: str) -> bool:
    return present_emergency(text) or any(_means_emergency(part) for part in _parts_about_the_body(text))


def _parts_about_the_body(text: str) -> list[str]:
    """The model is slow, and blind to "not" and to tense, so it sees only what is said of a body, now."""
    parts = []
    for sentence in sentences(text):
        if not says("bodily", sentence) or says("unreal.anywhere", sentence):
            continue
        if any(any(claims(f"danger.{kind}", sentence)) for kind in table("danger")):
            continue  # the wordings have read this one, and found it denied or harmless
        said = pattern("symptom_preamble").sub("", plain(sentence)).split()
        for start in range(0, max(1, len(said) - _MOST_WORDS // 2), _MOST_WORDS // 2):
            part = " ".join(said[start : start + _MOST_WORDS])
            if part.count(" ") >= 2 and any(is_present(sign, "") for sign in claims("bodily", part)):
                parts.append(part)
    return parts


def _means_emergency(said: str) -> bool:
    from offhook.language.meaning import nearness  # most calls never need the model

    near = nearness(said, "symptom_examples")
    return near["emergency"] >= max(_NEAR_ENOUGH, near["routine"] + _CLEAR_OF_ROUTINE)
