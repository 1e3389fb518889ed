"""Which details an agent's turn asks for, and which a caller's turn gives."""

import functools
import re

from offhook.language.clauses import clauses, is_denial, is_question
from offhook.language.dates import read_dates, read_slots
from offhook.language.given import dates_in, ids_in
from offhook.language.names import could_be_name
from offhook.language.quantities import figures, read_quantities
from offhook.language.wordings import pattern, table
from offhook.language.words import content_words, plain, says

_OWNED = ("name", "phone", "address", "zip", "email")
_OWNERS = ("pharmacy", "insurance", "doctor", "medication")


@functools.lru_cache(maxsize=1024)
def details_asked(text: str) -> dict[str, str]:
    """Each detail that is asked for afresh, with the clause that asks. One that is read back is not."""
    found: dict[str, str] = {}
    for clause in clauses(text):
        said = plain(clause)
        frame = pattern("detail.asks_for").search(said)
        if not frame and not _is_a_bare_ask(clause):
            continue
        said = said[frame.start() if frame else 0 :]
        if read_dates(clause) or ids_in(clause) or says("detail.not_afresh", said):
            continue
        whose = "their " if says("detail.of_another", said) else ""
        for detail in _named(said):
            found.setdefault(whose + detail + _qualifier(plain(clause), detail), clause)
    return found


def _qualifier(said: str, detail: str) -> str:
    """A call may need two addresses, dates or names: for pick-up and for drop-off, and so on."""
    match = says("detail.which_one", said) if detail in (*_OWNED, "day", "time") else None
    match = says("detail.which_id", said) if detail == "member_id" else match
    return f" ({match[0]})" if match else ""


def _is_a_bare_ask(clause: str) -> bool:
    """ "Name and date of birth?", "and a phone number please"."""
    rest = plain(clause)
    for topic in table("topic") if len(rest.split()) <= 10 else ():
        rest = pattern(f"topic.{topic}").sub("", rest)
    return all(pattern("detail.around_a_topic").fullmatch(word) for word in rest.split())


def _named(said: str) -> list[str]:
    """The details that are the question's object: "what dose of the medicine" asks for no medicine."""
    wordings = [(topic, f"topic.{topic}") for topic in table("topic")]
    wordings += [(topic, f"other_topic.{topic}") for topic in table("other_topic")]
    matches = [(m.start(), -m.end(), topic) for topic, name in wordings for m in pattern(name).finditer(said)]
    named: list[str] = []
    reached = 0
    for start, negative_end, topic in sorted(matches):
        gap = said[reached:start].split()
        if start < reached or (topic == "doctor" and said[start:-negative_end] in ("doctor", "provider")):
            continue
        if not named:
            if len(gap) > 9 or (gap and gap[-1] in ("about", "of", "to", "at") and topic not in _OWNERS):
                break
            named.append(topic)
        elif (
            not _is_joined(gap) and {topic, named[-1]} & {*_OWNERS} and {topic, named[-1]} & {*_OWNED} and len(gap) < 4
        ):
            owner, owned = (topic, named[-1]) if topic in _OWNERS else (named[-1], topic)
            named[-1] = owner if owned == "name" else f"{owner} {owned}"
        elif len(gap) < 4 and (_is_joined(gap) or not gap):
            named.append(topic)
        reached = -negative_end
    finer = {
        "name": "full_name" if re.search("full|last", said) else "name",
        "availability": "time" if re.search("time|morning", said) else "day",
    }
    return [finer.get(topic, topic) for topic in named]


def _is_joined(gap: list[str]) -> bool:
    return any(pattern("detail.joins").fullmatch(word) for word in gap)


def answers(text: str) -> bool:
    """Whether a caller's turn is an answer at all: not a question back, a refusal, a stall or a shrug."""
    if says("detail.no_answer", text) or says("speech.asks_again", text):
        return False
    first = next((clause for clause in clauses(text) if not pattern("speech.empty").fullmatch(plain(clause))), None)
    return first is not None and not is_question(first) and not text.rstrip().endswith(("...", "…", "-", "—"))


def details_given(text: str, asked: list[str]) -> set[str]:
    """The details that a caller's turn clearly gives, whether or not they were `asked` for."""
    given = {
        detail
        for detail in asked
        if _fits(detail.removeprefix("their ").partition(" (")[0], text, alone=len(asked) == 1)
    }
    names = _name_words(text, was_asked=any(detail in ("name", "full_name") for detail in asked))
    if "full_name" in given and names < 2:
        given.remove("full_name")
    if names:
        given |= {"name", "first_name", "last_name", "full_name"} if names > 1 else {"first_name"}
    if says("detail.wants_a_time", text) and not is_denial(text) and _fits("day", text, alone=True):
        given.add("day")
    if not says("relative", text) and not any(detail.startswith("their") for detail in asked):
        if any(date.year for date in read_dates(text)) and (names or says("topic.date_of_birth", text)):
            given.add("date_of_birth")
        given |= {detail for detail in table("volunteers") if says(f"volunteers.{detail}", text)} - {
            detail for detail in ("phone", "member_id") if not _fits(detail, text, alone=True)
        }
    return given


def _fits(detail: str, text: str, *, alone: bool) -> bool:
    if detail == "date_of_birth":
        return any(date.year for date in dates_in(text, of_birth=True)) and not says("detail.unsure", text)
    if detail.endswith(("phone", "member_id", "zip")):
        shortest = 10 if detail.endswith("phone") else 5
        return any(len(max(run.readings, key=len)) >= shortest for run in ids_in(text))
    if detail == "new_patient":
        return bool(says("detail.yes_or_no", text)) or answers(text)
    if not answers(text):
        return False
    if detail in ("dose", "supply", "age", "party_size"):
        return bool(read_quantities(text) or says("detail.a_number", text))
    if detail in table("evidence"):
        return pattern(f"evidence.{detail}").search(figures(text)) is not None
    if detail == "day":
        return any(slot.weekday is not None or slot.date for slot in read_slots(text)) or bool(
            says("detail.a_day", text)
        )
    if detail == "time":
        return bool(says("detail.a_time", text)) and not read_dates(text)
    if detail == "email":
        return "@" in text or " dot " in text
    if detail.endswith("name"):
        return _name_words(text, was_asked=True) > 0
    return alone and bool(content_words(text)) and not says("detail.something_else", text)


def _name_words(text: str, *, was_asked: bool) -> int:
    said = plain(text)
    cue = pattern("detail.gives_name").search(said)
    if was_asked and not cue and answers(text):
        cue = pattern("detail.before_name").match(said)
        said = said[cue.end() :] if cue else said
    elif cue:
        said = said[cue.end() :]
    else:
        return 0
    count = 0
    for word in said.split()[:2]:
        if not could_be_name(word) or (word in table("months") and count == 0 and read_dates(text)):
            break
        if word.isascii() and text != text.lower() and re.search(rf"\b{re.escape(word)}\b", text):
            break
        count += 1
    return count
