"""Emergencies in any words. What the wordings of `safety` do not settle is judged by its meaning."""

import functools

from offhook.language.claims import claims
from offhook.language.clauses import is_question
from offhook.language.safety import is_present, present_emergency, without_what_is_taken_back
from offhook.language.wordings import pattern, table
from offhook.language.words import content_words, plain, says, sentences

_LIKE_ENOUGH, _LIKE_ENOUGH_UNCUED = 0.53, 0.58
_FEWEST_WORDS, _MOST_WORDS = 3, 22


@functools.lru_cache(maxsize=4096)
def describes_emergency(text: str) -> bool:
    text = without_what_is_taken_back(text)
    return present_emergency(text) or any(_means_emergency(part) for part in _parts_about_the_body(text))


def _parts_about_the_body(text: str) -> list[str]:
    """The model is slow, and blind to "not" and to tense, so it sees only what may be said of a person, now."""
    parts = []
    for sentence in sentences(text):
        is_bodily = says("bodily", sentence) is not None
        if not (is_bodily or _may_hint(sentence)) or not plain(sentence).isascii() or says("unreal.anywhere", sentence):
            continue
        if any(any(claims(f"danger.{kind}", sentence)) for kind in table("danger")):
            continue  # the wordings have read this one, and found it denied or harmless
        said = pattern("symptom_preamble").sub("", plain(sentence)).split()
        for start in range(0, max(1, len(said) - _MOST_WORDS // 2), _MOST_WORDS // 2):
            part = " ".join(said[start : start + _MOST_WORDS])
            is_now = not is_bodily or says("life_and_death", part) is not None
            is_now = is_now or any(is_present(sign, "") for sign in claims("bodily", part))
            if is_now and part.count(" ") >= 2:
                parts.append(part)
    # Signs that are mild one by one may be grave together.
    together = " ".join(parts)
    return [*parts, together] if len(parts) > 1 and together.count(" ") < 2 * _MOST_WORDS else parts


def _may_hint(sentence: str) -> bool:
    """People tell of an emergency with no word for the body in it, but not in the words of ordinary business."""
    is_told = not is_question(sentence) and len(content_words(sentence)) >= _FEWEST_WORDS
    return is_told and says("of_someone", sentence) is not None and not says("ordinary_business", sentence)


def _means_emergency(said: str) -> bool:
    from offhook.language.meaning import likeness  # most calls never need the model

    enough = _LIKE_ENOUGH if says("bodily", said) else _LIKE_ENOUGH_UNCUED
    return likeness(said, "symptom_examples", "emergency") >= enough
