"""What a question is about, and what a caller wants done."""

import functools

from offhook.language.wordings import pattern, table
from offhook.language.words import plain


def topics_in(text: str) -> list[str]:
    """The kinds of personal detail that `text` names, in its order. Of two that overlap, the longer wins."""
    said = plain(text)
    matches = [
        (m.start(), m.end(), topic) for topic in table("topic") for m in pattern(f"topic.{topic}").finditer(said)
    ]
    kept: list[tuple[int, int, str]] = []
    for start, end, topic in sorted(matches, key=lambda match: match[0] - match[1]):
        if all(end <= other_start or start >= other_end for other_start, other_end, _ in kept):
            kept.append((start, end, topic))
    return list(dict.fromkeys(topic for _, _, topic in sorted(kept)))


@functools.lru_cache(maxsize=1024)
def topic_of(key: str) -> str | None:
    """The topic that a persona's fact is about, by its key: `dob` and `wife_birthday` are both dates of birth."""
    label = plain(key)
    if owner := pattern("other_person").match(label):
        label = label[owner.end() :].strip()
    exact = label.replace(" ", "_")
    if exact in table("topic"):
        return exact
    return next((topic for topic in table("topic") if pattern(f"topic.{topic}").fullmatch(label)), None)


def is_about_another(key: str) -> bool:
    """Whether a fact's key says that it is someone else's, as `wife_name` does."""
    return pattern("other_person").match(plain(key)) is not None


def intents_in(text: str) -> list[str]:
    """The errands that `text` names, the most particular first."""
    return [intent for intent in table("intent") if pattern(f"intent.{intent}").search(plain(text))]
