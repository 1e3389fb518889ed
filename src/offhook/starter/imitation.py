"""A persona who makes the moves that a caller made."""

import re
from typing import Any

from offhook.errors import UsageError
from offhook.language.dates import read_dates, read_slots
from offhook.language.wordings import table
from offhook.language.words import content_words, is_function_word, plain, sentences, words
from offhook.reading.call import ReadCall
from offhook.reading.reader import reader
from offhook.record.call import Call
from offhook.record.events import Behaved
from offhook.starter.disguise import MANNERS, Disguise, details_asked, is_about_birth, name_given
from offhook.suite.expectation import WordsExpectation
from offhook.suite.persona import Behaviours, Persona
from offhook.suite.suite import Suite

_LONGEST_LINE = 2000
_IDENTITY = {"name", "first_name", "last_name", "birth", "phone"}
_SHORT_ANSWER = 3


def as_placed(call: Call) -> dict[str, Any]:
    """The persona that made the call, with what it left to chance fixed as it fell."""
    persona = Persona.model_validate(call.settings["persona"])
    said = plain(" ".join(turn.text for turn in call.turns if turn.speaker == "caller"))
    happened = {event.name for event in call.happened(Behaved)}
    chances = {name: 1 for name in Behaviours.model_fields if name in happened}
    kept = persona.model_dump(mode="json", exclude_defaults=True)
    kept.pop("expect", None)
    kept["opening"] = [line for line in persona.opening if plain(line) in said][:1] or persona.opening
    kept["behaviours"] = chances | ({} if persona.behaviours.presses_keys else {"presses_keys": 0})
    return {key: value for key, value in kept.items() if value or key == "facts"}


def expected_of(call: Call, suite: Suite) -> dict[str, dict[str, Any]]:
    """What its suite and its persona expected of the call, as a file would say it, by the id that a finding gives."""
    persona = Persona.model_validate(call.settings["persona"]) if "persona" in call.settings else None
    expected = {}
    for one in suite.expected_of(persona):
        expected[one.check] = one.model_dump(mode="json", exclude_defaults=True, by_alias=True)
        if isinstance(one, WordsExpectation) and one.after and not one.does:
            expected[one.check]["scope"] = one.scope  # `after` changes its default
    return expected


def as_heard(call: Call, disguise: Disguise, cited: set[int], last_line: int | None) -> dict[str, Any]:
    """From a stranger's words, as far as `last_line`. What they say on a `cited` line is always said again."""
    facts: dict[str, str] = {}
    goal, probes, asked, number = "", [], "", 0
    requested: set[str] = set()
    for spell in ReadCall(call, reader(None)).spells:
        if goal and last_line is not None and spell.lines[0].line > last_line:
            break
        if spell.speaker == "agent":
            asked = spell.text
            continue
        number += 1
        topics = details_asked(asked)
        requested.update(topics)
        text = disguise(spell.text, asked)
        facts = _identity_in(text, asked, disguise) | facts
        is_cited = any(line.line in cited for line in spell.lines)
        news = " ".join(s for s in sentences(text) if _substance(s, disguise) and not _is_parting(s))[:_LONGEST_LINE]
        is_answer = not is_cited and not _wants_something(news) and len(_substance(news, disguise)) <= _SHORT_ANSWER
        if not news or (is_answer and read_slots(asked) and read_slots(news)):
            continue  # the agent will offer other times, and the caller can choose for itself
        if not goal:
            goal = news
        elif is_answer and topics and topics[-1] not in _IDENTITY:
            facts.setdefault(_key_for(topics[-1], asked), news)
        else:
            probes.append({"say": news, "turn": number})
    if not goal:
        raise UsageError(f"{call.file}: the caller asks for nothing, so there is no persona to make.")
    # What they never gave, they must not give now: an agent that goes on without it is the point of some checks.
    withheld = [
        key for key, kind in (("date_of_birth", "birth"), ("phone", "phone")) if kind in requested and key not in facts
    ]
    stock = {"name": disguise.new_name(), "date_of_birth": str(disguise.new_date()), "phone": disguise.new_phone()}
    persona = {"facts": stock | facts, "goal": goal, "opening": [goal], "withhold": withheld, "probes": probes}
    return {key: value for key, value in persona.items() if value}


def _identity_in(text: str, asked: str, disguise: Disguise) -> dict[str, str]:
    facts = {}
    if name := [word for word in (name_given(text, asked) or "").split() if disguise.is_invented(word)]:
        facts["name"] = " ".join([*name, *disguise.new_name().split()[len(name) :]]).title()
    is_birth = is_about_birth(text, asked)
    if is_birth and (born := next((date for date in read_dates(text) if date.year), None)):
        facts["date_of_birth"] = f"{born.year}-{born.month:02d}-{born.day:02d}"
    if phone := re.search(r"\d{3}-\d{3}-\d{4}", text):
        facts["phone"] = phone[0]
    return facts


def _substance(text: str, disguise: Disguise) -> list[str]:
    def is_empty(word: str) -> bool:
        is_detail = word[0].isdigit() or len(word) == 1 or word in table("months") or disguise.is_invented(word)
        return is_detail or is_function_word(word) or word in MANNERS

    return [word for word in words(text) if not is_empty(word)]


def _key_for(kind: str, asked: str) -> str:
    """A fact of no usual kind is named by the words of its question."""
    if kind != "other":
        return kind
    question = reader(None).read(asked, "agent").where("asks.detail")[-1].text
    return "_".join([word for word in words(question) if content_words(word) and word not in MANNERS][:3]) or kind


def _wants_something(text: str) -> bool:
    return text.endswith("?") or reader(None).read(text, "caller").surely("wants")


def _is_parting(sentence: str) -> bool:
    return reader(None).read(sentence, "caller").does("closes", "finishes")
