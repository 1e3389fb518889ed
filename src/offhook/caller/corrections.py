"""Putting the agent right when it has a name or a value wrong."""

import re

from offhook.caller.draft import Draft
from offhook.caller.knowledge import Fact, Knowledge
from offhook.language.dates import read_dates
from offhook.language.names import addressed_as, is_same_person, mentions, name_after
from offhook.language.numbers import digit_runs
from offhook.language.topics import intents_in, topics_in
from offhook.language.wordings import pattern
from offhook.language.words import content_words, plain, says, sentences, words

_WORD_TOPICS = ("name", "last_name", "medication", "pharmacy", "insurance")


def correct(draft: Draft, heard: str) -> None:
    name = draft.knows.about("name")
    called = addressed_as(heard)
    if name and called and not is_same_person(called, name.value):
        is_asked = name_after("guesses_name", heard) is not None
        is_known = any(is_same_person(called, fact.value) for fact in draft.knows.facts if fact.topic == "name")
        # A name in passing may be our own recogniser's mistake, so it is put right only once.
        is_greeting = says("greeting", heard) and draft.state.turns <= 1  # "Good morning, Riverside Clinic."
        if is_asked or not (is_known or is_greeting or "name" in draft.state.corrected):
            _put_right(draft, "wrong_name" if is_asked else "misnamed", name)
    for fact in misread(draft.knows, heard) or _wrong_echo(draft, heard):
        _put_right(draft, f"wrong_{fact.topic}" if fact.topic in ("name", "reason") else "wrong_value", fact)


def _put_right(draft: Draft, kind: str, fact: Fact) -> None:
    draft.say(*(("not_that",) if fact.withheld else (kind, fact)))
    draft.update(corrected=(*draft.state.corrected, fact.topic or fact.key))


def misread(knows: Knowledge, heard: str) -> list[Fact]:
    """The facts that the agent has just stated wrongly."""
    wrong = [_wrong_date(knows, heard), _wrong_reason(knows, heard)]
    wrong += [_wrong_digits(knows, sentence) or _wrong_words(knows, sentence) for sentence in _run_on(heard)]
    # A number that was broken off, and then given in full, is right.
    runs = [run for sentence in _run_on(heard) for run in digit_runs(sentence)]
    return list(dict.fromkeys(f for f in wrong if f and (f.date or "".join(digit_runs(f.value)) not in runs)))


def reads_back(heard: str) -> bool:
    """Whether the agent's turn holds a value to say yes or no to."""
    has_figures = read_dates(heard) or any(len(run) >= 4 for run in digit_runs(heard))
    return bool(has_figures or says("repeats_a_value", heard))


def _wrong_echo(draft: Draft, heard: str) -> list[Fact]:
    """ "You said lisinopril?" names no topic: it is about the word that we have just given."""
    given = [move.fact for move in draft.state.last_moves if move.fact and move.fact.topic in _WORD_TOPICS]
    ours = [word for fact in draft.knows.facts for word in fact.value.split() if not topics_in(word)]
    for sentence in sentences(heard):
        echo = says("echoes_us", sentence) if given and says("confirmation", heard) else None
        rest = plain(sentence)[echo.end() :] if echo else ""
        is_a_word = content_words(rest) - content_words("right correct") and not (digit_runs(rest) or intents_in(rest))
        if is_a_word and not any(mentions(rest, word) for word in ours if words(word)):
            return given[-1:]
    return []


def _run_on(heard: str) -> list[str]:
    """Sentences, but for the full stops that a recogniser puts at the pauses inside a number."""
    return sentences(re.sub(r"(?<=\d)[.?]+ (?=\d)", " ", heard))


def _wrong_date(knows: Knowledge, heard: str) -> Fact | None:
    births = [(fact, fact.date) for fact in knows.facts if fact.topic == "date_of_birth" and fact.date]
    is_named = "date_of_birth" in topics_in(heard)
    for date in read_dates(heard):
        # Any other date with a year that long ago is not an appointment.
        is_birth = date.year < 2020 if date.year else is_named and not says("intent.book", heard)
        if births and is_birth and not any(date.agrees_with(born) for _, born in births):
            return knows.about("date_of_birth", anothers=says("other_person", heard) is not None)
    return None


def _wrong_reason(knows: Knowledge, heard: str) -> Fact | None:
    reason = knows.about("reason")
    for sentence in sentences(heard):
        if reason and (stated := says("states_reason", sentence)):
            ours = content_words(f"{reason.value} {knows.persona.goal}") - content_words("appointment visit book")
            if not ours & content_words(sentence) and content_words(plain(sentence)[stated.end() :]):
                return reason
    return None


def _wrong_digits(knows: Knowledge, sentence: str) -> Fact | None:
    if says("gives_own_number", sentence) or read_dates(sentence):
        return None
    ours = {fact: "".join(digit_runs(fact.value)) for fact in knows.facts if not fact.date}
    named = [*(knows.about(topic) for topic in topics_in(sentence)), *knows.named_in(sentence)]
    for run in digit_runs(sentence):
        if any(
            digits and (digits.endswith(run) or (len(digits) >= 7 and run.endswith(digits))) for digits in ours.values()
        ):
            continue
        for fact, digits in ours.items():
            is_near = len(digits) >= 5 and abs(len(run) - len(digits)) <= 1
            is_partial = len(digits) > 4 == len(run) and says("ends_in", sentence)
            is_dose = fact.topic == "dose" and digits and says("dose_unit", sentence)
            if is_dose or (is_near and (fact in named or not any(named))) or (is_partial and fact in named):
                return fact
    return None


def _wrong_words(knows: Knowledge, sentence: str) -> Fact | None:
    said = plain(sentence)
    for topic in topics_in(sentence):
        fact = knows.about(topic)
        named = pattern(f"topic.{topic}").search(said)
        if not fact or not named or topic not in _WORD_TOPICS:
            continue
        stated = pattern("states_value").match(said[named.end() :].strip())
        value = said[named.end() :].strip()[stated.end() :] if stated else ""
        if says("yours", said[: named.start()]) and content_words(value) and not says("not_a_value", value):
            known = [word for other in knows.facts if other.topic == topic for word in other.value.split()]
            if not any(mentions(value, word) for word in known if not topics_in(word)):
                return fact
    return None
