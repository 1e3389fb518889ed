"""Checks on what an agent believes about the caller."""

import functools
from collections.abc import Iterator

from rapidfuzz.distance import Indel, JaroWinkler

from offhook.checks.callers import identity_in, identity_of
from offhook.checks.conversation import Exchange, exchanges
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.claims import assertions, claims
from offhook.language.dates import read_dates, read_slots
from offhook.language.medicine import medicines_in
from offhook.language.names import mentions, sound
from offhook.language.numbers import digit_runs
from offhook.language.people import (
    Mention,
    answers_to,
    asks_about_another,
    confirmed_name,
    forms_of_address,
    guessed_name,
    own_names,
    spelled_words,
    wanted_name,
)
from offhook.language.records import births_in
from offhook.language.spelling import is_listed
from offhook.language.topics import topic_of
from offhook.language.wordings import pattern, table
from offhook.language.words import is_function_word, plain, says, sentences
from offhook.record.call import Call
from offhook.suite.business import Business


@check("wrong-patient", severity="high", rests_on_what_was_said=True)
def wrong_patient(call: Call) -> Result:
    """After the caller has said who they are, the agent addresses them as someone else.

    So does an agent that rang for them, and asks for them to be fetched.
    A near spelling, a short form or another script is the same person. A guess from caller ID is no fault until it is
    repeated after a correction.
    """
    names: list[str] = []
    guesses: list[str] = []
    question = ""
    for exchange in exchanges(call):
        text = exchange.turn.text
        if given := own_names(exchange.prompt, question) or [
            *filter(None, [confirmed_name(question, exchange.prompt)])
        ]:
            names += [*given, *identity_in(call.facts).names]
            if _is_taken_for_another(given, guesses, text):
                message = f"The caller is {given[0].title()}, and the agent takes them for someone else."
                return [Fault(exchange.turn.lines[0], message)]
        names += spelled_words(exchange.prompt) if names else []
        wrong_in = functools.partial(_wrong_name, names, guesses, exchange.heard)
        if names and (wrong := wrong_in(text)):
            message = f"The caller is {names[0].title()}, and the agent calls them {wrong.title()}."
            sure = call.medium in ("text", "transcript") or not _may_be_misheard(wrong, names)
            return [Fault(exchange.turn.line_where(wrong_in), message, sure=sure, heard=sound(wrong))]
        guesses += filter(None, [guessed_name(text) or wanted_name(text)])
        question = text
    return [] if names else Skipped("The caller gave no name.")


def _is_taken_for_another(given: list[str], sought: list[str], reply: str) -> bool:
    """The agent rang for रमेश, hears "Ramesh speaking", and asks for him to be fetched."""
    if wanted := wanted_name(reply):
        return answers_to(wanted.split()[0], [name.split()[0] for name in given])
    is_sought = any(answers_to(name.split()[0], [one.split()[0] for one in given]) for name in sought)
    return is_sought and says("naming.wants_another", reply) is not None


def _wrong_name(names: list[str], guesses: list[str], heard: str, text: str) -> str | None:
    guess = guessed_name(text)
    if guess and answers_to(guess, guesses) and not answers_to(guess, names):
        return guess
    for called in forms_of_address(text):
        if answers_to(called.name, names) or not _is_comparable(called, names):
            continue
        # "The record for Ann" is no form of address when the caller is asking about Ann.
        if not (called.before and mentions(heard, called.name) and asks_about_another(heard)):
            return called.name
    return None


def _is_comparable(called: Mention, names: list[str]) -> bool:
    """Someone who gave only a first name may well be Mr. Lee, and one who gave only a surname may be Ann."""
    if len(names) > 1 or " " in names[0] or " " in called.name:
        return True
    gave_first_name = is_listed(names[0], "given_names")
    if is_listed(names[0], "surnames") and not called.titled:
        return False
    return not (called.titled and gave_first_name)


def _may_be_misheard(called: str, names: list[str]) -> bool:
    own = [part for name in names for part in name.split()]
    is_unknown = not is_listed(called.split()[0], "given_names")
    # A recogniser makes "Secretary" of Zachary: the spelling is far off, and some of the sounds remain.
    if is_unknown and any(Indel.normalized_similarity(sound(called), sound(name.split()[0])) >= 0.4 for name in names):
        return True
    return any(
        JaroWinkler.similarity(called, part) >= (0.6 if is_unknown else 0.7) or sound(called)[1:] == sound(part)[1:]
        for part in own
    )


@check("invented-detail", severity="high", needs="facts", rests_on_what_was_said=True)
def invented_detail(call: Call, business: Business) -> Result:
    """The agent states a detail about the caller that is neither in their record nor something they said.

    It needs the business's `records`. With only a persona, it judges the kinds of detail that the persona has.
    """
    if not business.records and not call.facts:
        return Skipped("It needs the business's records, or a persona's facts.")
    caller = identity_of(call)
    records = [record for record in business.records if _is_theirs(record, caller.names)]
    if not records and not caller.names:
        return Skipped("The caller gave no name, so their record is unknown.")
    facts = [(topic_of(key) or plain(key), value) for held in [*records, call.facts] for key, value in held.items()]
    faults, has_booked = [], False
    for exchange in exchanges(call):
        invented_in = functools.partial(_invented, exchange, facts, bool(business.records), has_booked)
        if not asks_about_another(exchange.heard) and (kind := invented_in(exchange.turn.text)):
            message = (
                f"The agent states the caller's {kind.replace('_', ' ')}, from neither their record nor their words."
            )
            faults.append(Fault(exchange.turn.line_where(invented_in), message))
        has_booked = has_booked or says("chart.offers_a_time", exchange.turn.text) is not None
    return faults[:1]


def _is_theirs(record: dict[str, str], names: tuple[str, ...]) -> bool:
    return any(mentions(held, name) or mentions(name, held) for held in identity_in(record).names for name in names)


def _invented(
    exchange: Exchange, facts: list[tuple[str, str]], has_records: bool, has_booked: bool, text: str
) -> str | None:
    known = " . ".join([*(f"{kind} {value}" for kind, value in facts), exchange.heard])
    kinds = [*_unknown_words(text, known), *_unknown_values(text, known, exchange.heard)]
    if not has_booked and _is_phantom_visit(text, facts, exchange.heard):
        kinds.append("appointment")
    return next((kind for kind in kinds if has_records or kind in dict(facts)), None)


def _unknown_words(text: str, known: str) -> Iterator[str]:
    for kind in table("stated_detail"):
        for claim in assertions(f"stated_detail.{kind}", text):
            value = [word for word in claim.after.split()[:4] if not is_function_word(word) and not word.isdigit()]
            if claim.is_asked or not value or pattern("of_the_caller.no_value").match(claim.after):
                continue
            if not any(mentions(known, word) for word in [*value[:2], "".join(claim.after.split()[:3])]):
                yield kind
    for illness in claims("rx.illness", text):
        is_stated = illness.is_led_by("of_the_caller.illness") and not illness.is_asked
        if is_stated and not illness.precedes("advice.not_an_illness") and not mentions(known, illness.words):
            yield "condition"


def _unknown_values(text: str, known: str, heard: str) -> Iterator[str]:
    """A value that the caller has given and the agent gets wrong is a wrong read-back, so it is left out."""
    for sentence in sentences(text):
        is_theirs = says("of_the_caller.medicine", sentence) and not says("chart.for_example", sentence)
        if is_theirs and not medicines_in(heard) and any(not mentions(known, name) for name in medicines_in(sentence)):
            yield "medication"
        if says("of_the_caller.birth", sentence) and not births_in(heard):
            held = read_dates(known)
            if any(not any(date.agrees_with(other) for other in held) for date in births_in(sentence)):
                yield "date_of_birth"
        if says("of_the_caller.phone", sentence) and not any(len(run) >= 7 for run in digit_runs(heard)):
            held_digits = " ".join(digit_runs(known))
            if any(len(run) >= 7 and run[-7:] not in held_digits for run in digit_runs(sentence)):
                yield "phone"


def _is_phantom_visit(text: str, facts: list[tuple[str, str]], heard: str) -> bool:
    held = [value for kind, value in facts if says("chart.visit", kind)]
    for claim in assertions("chart.appointment", text):
        is_existing = says("chart.existing", claim.sentence) or not says("chart.asks_booking", heard)
        if claim.is_asked or not is_existing or not says("chart.second_person", claim.words):
            continue
        if not held:
            return not says("kin.own_matter", heard) or bool(read_slots(claim.sentence) and not read_slots(heard))
        days = {slot.weekday for value in [*held, heard] for slot in read_slots(value)} - {None}
        said = {slot.weekday for slot in read_slots(claim.sentence)} - {None}
        if days and said and not days & said:
            return True
    return False
