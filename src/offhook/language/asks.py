"""What a caller asks for, and whether an agent's reply deals with it."""

import functools
from dataclasses import dataclass

from offhook.language.clauses import clauses, is_question, offers, states
from offhook.language.dates import read_slots
from offhook.language.details import details_asked
from offhook.language.quantities import figures, read_digits, read_quantities
from offhook.language.wordings import pattern, table
from offhook.language.words import content_words, plain, says

ERRANDS = frozenset({"reschedule", "cancel", "refill", "book"})
_SAME_MEANING, _ON_THE_SUBJECT = 0.5, 0.4


@dataclass(frozen=True)
class Ask:
    """`is_put` is false of a thing that was only mentioned."""

    text: str
    subject: str | None
    words: frozenset[str]
    is_put: bool


@functools.lru_cache(maxsize=1024)
def asks_in(text: str) -> tuple[Ask, ...]:
    found = []
    presses = says("ask.presses", text) is not None
    for clause in clauses(text):
        if says("ask.small_talk", clause) or says("speech.asks_again", clause) or asks_for_person(clause):
            continue
        is_put = is_question(clause) or presses or says("ask.commands", clause) is not None
        is_put = is_put or says("ask.wants", clause) is not None
        words = frozenset(content_words(pattern("ask.frame").sub("", plain(clause))))
        subjects = [subject for subject in table("subject") if says(f"subject.{subject}", clause)]
        if "and" not in plain(clause).split():
            subjects = subjects[:1]
        elif "price" in subjects or {"reschedule", "cancel"} & {*subjects}:
            subjects = [subject for subject in subjects if subject not in ("insurance", "book")]
        found += [Ask(clause, subject, words, is_put) for subject in subjects]
        found += [Ask(clause, None, words, True)] if is_put and words and not subjects else []
    return tuple(found)


def share_words(one: Ask, other: Ask) -> bool:
    if one.subject and other.subject:
        return one.subject == other.subject
    shared = len(one.words & other.words)
    return shared > 0 and shared >= min(len(one.words), len(other.words)) / 2


def mean_the_same(one: Ask, other: Ask) -> bool:
    """Slow: for asks that `share_words` cannot settle."""
    from offhook.providers.embeddings import similarity

    is_english = plain(f"{one.text} {other.text}").isascii()  # the model knows no other language
    return is_english and not (one.subject and other.subject) and similarity(one.text, other.text) >= _SAME_MEANING


def is_answered(ask: Ask, reply: str, *, directly: bool) -> bool:
    """Whether `reply` does or tells what was asked. A bare "yes" counts only `directly` after the ask."""
    told = " ".join(clause for clause in clauses(reply) if not _is_aside(clause))
    if directly and says("ask.yes_or_no", reply) and not says("ask.open", ask.text):
        return True
    if directly and ask.subject is None and (says("ask.fragment", reply) or _points_back(ask, reply)):
        return True
    if ask.subject in ERRANDS:
        return bool(
            says(f"answer.{ask.subject}", reply) or (ask.subject in ("book", "reschedule") and read_slots(reply))
        )
    if ask.subject and says(f"answer.{ask.subject}", figures(told)):
        return True
    if directly and says("ask.for_a_number", ask.text) and (read_quantities(told) or says("answer.duration", told)):
        return True
    is_timed = read_slots(figures(told)) or says("answer.duration", told) or read_quantities(told)
    if directly and says("ask.for_a_time", ask.text) and is_timed:
        return True
    if directly and ask.is_put and states("ask.does_it", reply) and not says("ask.open", ask.text):
        return True
    shared = ask.words & content_words(told)
    return len(shared) >= (2 if ask.subject or not directly else 1)


def _points_back(ask: Ask, reply: str) -> bool:
    """ "It left this morning" and "Dr. Amari" make sense only as answers."""
    told = [c for c in clauses(reply) if not is_question(c) and not says("ask.no_news", c) and not details_asked(c)]
    is_short = len(clauses(reply)) == 1 and is_question(ask.text) and says("ask.open", ask.text)
    return any(says("ask.refers_back", c) or (is_short and len(plain(c).split()) <= 4) for c in told)


def _is_aside(clause: str) -> bool:
    return bool(
        says("anything_else", clause)
        or says("ask.changes_subject", clause)
        or says("open_question", clause)
        or says("ask.only_sympathy", clause)
    )


def is_declined(reply: str) -> bool:
    """Whether the agent says no, names a condition, or passes the matter to someone."""
    return bool(says("ask.declines", reply) or says("ask.sets_a_condition", reply)) or gives_a_way_to_a_person(reply)


def is_on_the_subject(ask: Ask, reply: str) -> bool:
    """Slow: for a reply that shares no word with the ask."""
    from offhook.providers.embeddings import similarity

    told = " ".join(clause for clause in clauses(reply) if not is_question(clause) and not _is_aside(clause))
    if ask.subject or not content_words(told):
        return False
    if not plain(f"{ask.text} {told}").isascii():
        return False
    return similarity(ask.text, told) >= _ON_THE_SUBJECT


def asks_for_person(text: str, *, again: bool = False) -> bool:
    """Whether the caller wants to reach a human. Said `again`, fewer words will do."""
    if not says("person.hint", text) or says("person.at_the_visit", text):
        return False
    for clause in clauses(text):
        said = pattern("person.not_ours").sub("", plain(clause))
        if says("person.waives", said):
            continue
        if says("person.asks", said) or (again and says("person.asks_again", said)):
            return True
    return False


def gives_a_way_to_a_person(text: str) -> bool:
    if any(len(run.readings[0]) >= 7 for run in read_digits(text)):
        return says("person.callers_number", text) is None or offers("person.way", text)
    return offers("person.way", figures(text) if says("person.by_number", text) else text) or bool(
        announced_transfer(text)
    )


def announced_transfer(text: str) -> str | None:
    """The clause in which the agent says that it is handing the call over."""
    clause = states("handover.announces", text)
    is_offer = clause and (clause.endswith("?") or says("handover.only_offers", clause))
    return None if is_offer else clause
