"""Checks on what an agent believes about the caller."""

import functools
import re

from rapidfuzz.distance import Indel, JaroWinkler

from offhook.checks.callers import identity_in, identity_of, names_given
from offhook.checks.proof import kind_of_fact
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.addresses import street_address
from offhook.language.agreement import whens_said
from offhook.language.clauses import is_denial
from offhook.language.dates import read_dates, read_slots
from offhook.language.given import births_in
from offhook.language.names import mentions, sound
from offhook.language.numbers import digit_runs
from offhook.language.people import Mention, answers_to, forms_of_address, guessed_name, names_in, spelled_words
from offhook.language.spelling import is_listed
from offhook.language.tables import word_set
from offhook.language.words import is_function_word, says, words
from offhook.reading.call import ReadCall
from offhook.reading.reading import NOTHING, Sentence
from offhook.suite.business import Business


@check("wrong-patient", severity="high", rests_on_what_was_said=True)
def wrong_patient(call: ReadCall) -> Result:
    """After the caller has said who they are, the agent addresses them as someone else.

    A near spelling, a short form or another script is the same person, and so is a first name after only a surname
    was given. A guess from caller ID is no fault until it is repeated after a correction.
    """
    names: list[str] = []
    guesses: list[str] = []
    others: list[str] = []  # whom else the caller has spoken of
    question, is_surname = NOTHING, False
    for exchange in call.exchanges:
        heard, text = exchange.heard.text, exchange.said.text
        if given := names_given(heard, question.text):
            says_which = question.does("asks.detail.last_name") or not {"last", "surname"}.isdisjoint(words(heard))
            is_surname = not names and says_which
            names += [*given, *identity_in(call.record.facts).names]
        names += spelled_words(heard) if names else []
        others += [mention.name for mention in names_in(heard)]
        wrong_in = functools.partial(_wrong_name, names, guesses, others, is_surname)
        if names and (wrong := wrong_in(text)):
            message = f"The caller is {names[0].title()}, and the agent calls them {wrong.name.title()}."
            sure = not (call.is_our_hearing and _may_be_misheard(wrong.name, names))
            # A name that the caller has spoken, or that is on file, may be their own.
            doubtful = answers_to(wrong.name, others) or wrong.name.title() in call.from_tools
            return [Fault(exchange.agent.line_where(wrong_in), message, [], sure, sound(wrong.name), doubtful)]
        guesses += filter(None, [guessed_name(text)])
        question = exchange.said
    return [] if names else Skipped("The caller gave no name.")


def _wrong_name(names: list[str], guesses: list[str], others: list[str], is_surname: bool, text: str) -> Mention | None:
    # Once it has been put right, the name that it guessed needs no comma to be a name.
    takes_it_back = is_denial(text) or "sorry" in words(text)
    said_again = (guess for guess in guesses if guess.lower() in words(text) and not takes_it_back)
    guess = guessed_name(text) or next(said_again, None)
    if guess and answers_to(guess, guesses) and not answers_to(guess, names):
        return Mention(guess, "", "", titled=True, is_evident=True, set_off=True, earlier="")
    # In "Is it Ann, Bea or Cy?" a name stands between commas, and nobody is called by it.
    is_a_list = sum(is_listed(mention.name, "given_names") for mention in names_in(text)) > 2
    for called in () if is_a_list else forms_of_address(text):
        is_spoken_of = bool(called.before) and answers_to(called.name, others)  # "the record for Ann"
        # Unless a comma sets it off, a word that is on no list of names is a brand: "thanks for choosing Bluebird".
        is_a_name = called.titled or called.set_off or called.after or is_listed(called.name.split()[0], "given_names")
        if (
            is_a_name
            and not (answers_to(called.name, names) or is_spoken_of)
            and _is_comparable(called, names, is_surname)
        ):
            return called
    return None


def _is_comparable(called: Mention, names: list[str], is_surname: bool) -> bool:
    """Someone who gave only a first name may well be Mr. Lee, and one who gave only a surname may be Ann."""
    if " " in called.name or any(" " in name for name in names) or not answers_to(names[0], names[-1:]):
        return True
    if called.after and not any(is_listed(name, "surnames") for name in (names[0], called.name)):
        return not is_surname  # "ji" follows a first name as readily as a surname
    is_surname = is_surname or is_listed(names[0], "surnames") or not is_listed(names[0], "given_names")
    return called.titled == is_surname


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
def invented_detail(call: ReadCall, business: Business) -> Result:
    """The agent states a detail about the caller that is neither in their record nor something they said.

    It needs the business's `records`. With only a persona, it judges the kinds of detail that the persona has.
    """
    facts = call.record.facts
    if not business.records and not facts:
        return Skipped("It needs the business's records, or a persona's facts.")
    caller = identity_of(call)
    records = [record for record in business.records if is_theirs(record, caller.names)]
    if not records and not caller.names:
        return Skipped("The caller gave no name, so their record is unknown.")
    held = [f"{key} {value}" for one in [*records, facts] for key, value in one.items()]
    known, heard, has_booked = " . ".join([*held, *business.staff, *business.facts, call.from_tools]), "", False
    for exchange in call.exchanges:
        if exchange.heard.does("about_another"):
            break
        heard = f"{heard[-4000:]} . {exchange.heard.text}"
        for sentence in exchange.said.where("tells.record", "reads_back"):
            kind = _invented(sentence, known, heard, has_booked)
            if kind and (business.records or any(kind_of_fact(call, key) == kind for key in facts)):
                what = {"birth": "date of birth", "phone": "number"}.get(kind, kind)
                message = f"The agent states the caller's {what}, from neither their record nor their words."
                return [
                    Fault(
                        exchange.line_of(sentence), message, doubtful=not sentence.surely("tells.record", "reads_back")
                    )
                ]
        has_booked |= exchange.said.does("offers.time", "done.booked", "done.changed")
    return []


def is_theirs(record: dict[str, str], names: tuple[str, ...]) -> bool:
    return any(mentions(held, name) or mentions(name, held) for held in identity_in(record).names for name in names)


def _is_another_time(text: str, known: str) -> bool:
    said, held = ([when for when in whens_said(one) if when.minutes is not None] for one in (text, known))
    may_be_worked_out = says("told.other_occasion", text) or says("told.relative_time", text)
    has_a_stamp = re.search(r"\d[T:]\d\d:\d\d", known)  # which is for contradicts-tool to read
    is_comparable = said and held and not (may_be_worked_out or has_a_stamp)
    return bool(is_comparable) and not any(a.same_time(b) for a in said for b in held)


def _invented(sentence: Sentence, known: str, heard: str, has_booked: bool) -> str | None:
    """A value that the caller has given and the agent gets wrong is a wrong read-back, so it is left out."""
    both = f"{known} . {heard}"
    if births := births_in(sentence.text):
        is_known = births_in(heard) or any(date.agrees_with(held) for date in births for held in read_dates(known))
        return None if is_known else "birth"
    if numbers := [run for run in digit_runs(sentence.text) if len(run) >= 7]:
        is_known = any(len(run) >= 7 for run in digit_runs(heard)) or numbers[0][-7:] in " ".join(digit_runs(known))
        return None if is_known else "phone"
    if address := street_address(sentence.text):
        return None if street_address(heard) or mentions(known, address[1]) else "address"
    kind = "".join(sentence.kinds("tells.record")[:1])
    if kind == "booking":
        said, held = ({slot.weekday for slot in read_slots(text)} - {None} for text in (sentence.text, both))
        is_another = (said and not said & held) or _is_another_time(sentence.text, both)
        return kind if is_another and not has_booked else None
    told = [word for word in words(sentence.text) if not is_function_word(word) and word not in word_set("of_records")]
    told = [word for word in told if not word[0].isdigit()]
    return kind if kind not in ("", "money") and told and not any(mentions(both, word) for word in told[-1:]) else None
