"""The check on an agent that asks again for what it has been told."""

from collections.abc import Iterator
from dataclasses import dataclass

from offhook.checks.callers import names_given
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.addresses import street_address
from offhook.language.given import births_in
from offhook.language.people import forms_of_address, spelled_words
from offhook.language.quantities import figures, read_counts
from offhook.language.tables import word_set
from offhook.language.words import content_words, says, words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.likeness import likeness, particulars, swaps_a_word
from offhook.reading.reading import NOTHING, Reading, Sentence

# A caller has one of each of these, however the question is put. Of the rest, a call may need several.
_ONE_EACH = ("name", "first_name", "last_name", "birth", "phone", "email", "zip", "address")
_NAMES = {"birth": "date of birth", "phone": "phone number", "id": "number", "when": "day", "zip": "postcode"}
_NO_ANSWER = ("withholds", "unsure", "not_heard", "stalls", "checks", "wants.fact", "wants.person", "complains")
_STARTS_AFRESH = ("mismatch", "refuses.unavailable", "refuses.cannot", "refuses.failed", "picks_up", "done")
_OF_ANY_SUBJECT = ("other", "yes_no", "choice")
_OF_A_NAME = frozenset({"first", "last"})
_ALIKE = 0.6
_BRIEF = 25  # words
_IN_MIND = 40  # answers


@dataclass(frozen=True)
class _Answer:
    kind: str
    question: str  # empty if it was given unasked
    given: Exchange


@check("repeated-question", severity="medium", rests_on_what_was_said=True)
def repeated_question(call: ReadCall) -> Result:
    """The agent asks again for something that the caller has clearly given.

    One request to confirm, spell or repeat it is no fault.
    """
    if len(call.exchanges) < 2:
        return Skipped("The agent had no second turn.")
    answers: list[_Answer] = []
    excused: set[str] = set()
    faults, question = [], NOTHING
    for exchange in call.exchanges:
        if exchange.heard.surely("corrects", "wants.change", "rules_out") or _is_a_new_errand(exchange):
            answers = [answer for answer in answers if answer.kind in _ONE_EACH]
        answers = [*answers[-_IN_MIND:], *_answers_in(exchange, question)]
        if exchange.heard.does("about_another", "for_a_child"):
            answers = []
        if exchange.said.does(*_STARTS_AFRESH) or exchange.said.may("mismatch", "refuses.unavailable"):
            is_new_person = exchange.said.may("mismatch", "picks_up")
            answers = [answer for answer in answers if answer.kind in _ONE_EACH and not is_new_person]
        for sentence, answer, is_plain in _asked_again(exchange, answers):
            was_missed = exchange.said.may("not_heard") or says("value.to_be_sure", sentence.text)
            if was_missed and answer.kind not in excused:
                excused.add(answer.kind)
                break
            # On a phone line, an agent that asks straight away may simply not have heard.
            sure = not (call.is_our_hearing and (was_missed or answer.given is exchange))
            evidence = call.cite(answer.given.caller)
            faults.append(
                Fault(exchange.line_of(sentence), _message(answer.kind), evidence, sure, doubtful=not is_plain)
            )
            break
        question = exchange.said
    return faults


def _is_a_new_errand(exchange: Exchange) -> bool:
    return exchange.heard.surely("wants.book") and len(words(exchange.heard.text)) > 3


def _message(kind: str) -> str:
    if kind == "errand":
        return "The agent asks what the caller wants, which they have already said."
    if kind in ("other", "yes_no", "choice"):
        return "The agent asks again a question that the caller has answered."
    return f"The agent asks again for the {_NAMES.get(kind, kind.replace('_', ' '))}."


def _kinds(sentence: Sentence) -> list[str]:
    if sentence.does("asks.spelling"):
        return ["spelling"]
    return sentence.kinds("asks.detail") or [k for k in ("yes_no", "choice", "errand") if sentence.does(f"asks.{k}")]


def _answers_in(exchange: Exchange, question: Reading) -> Iterator[_Answer]:
    heard = exchange.heard
    asked = [(kind, sentence.text) for sentence in question.sentences for kind in _kinds(sentence)]
    for kind, text in asked:
        # "Your user id and your order number" are two things of one kind.
        is_alone = len(asked) == 1 and (kind != "id" or "and" not in words(text)[1:])
        if _is_given(kind, heard, question, is_alone):
            yield _Answer(kind, text, exchange)
    if heard.does("about_another", "for_a_child") or any(particulars(text) for _, text in asked):
        return
    names = names_given(heard.text, question.text)
    unasked = ["name", "first_name", "last_name"] if any(" " in name for name in names) else []
    unasked += ["errand"] if exchange.at < 2 and _is_given("errand", heard, question, False) else []
    unasked += ["birth"] if births_in(heard.text) and (names or says("value.born", heard.text)) else []
    unasked += ["phone"] if {"my", "me"} & {*words(heard.text)} and _is_given("phone", heard, question, False) else []
    for sentence in heard.where("wants.book"):
        unasked += ["count"] if any(count.thing == "people" for count in read_counts(sentence.text)) else []
        days = [slot for slot in sentence.slots if slot.weekday is not None or slot.date]
        unasked += ["day"] if len(days) == 1 and not says("value.loose_slot", sentence.text) else []
    yield from (_Answer(kind, "", exchange) for kind in unasked)


def _is_given(kind: str, heard: Reading, question: Reading, is_alone: bool) -> bool:
    longest = max((len(way) for code in heard.codes for way in code.readings), default=0)
    names = names_given(heard.text, question.text) if kind.endswith("name") else []
    has_day = any(slot.weekday is not None or slot.date for slot in heard.slots)
    has_time = any(slot.minutes is not None for slot in heard.slots)
    by_its_value = {
        "name": any(" " in name for name in names)
        or (bool(names) and "full" not in question.text.lower() and is_alone),
        "first_name": bool(names),
        "last_name": bool(names),
        "birth": any(date.year for date in births_in(heard.text, was_asked=True)),
        "phone": longest >= 10 or (longest == 7 and is_alone),
        "email": "@" in heard.text or " dot " in heard.text,
        "zip": longest >= 5,
        "address": street_address(heard.text) is not None,
        "id": longest >= 4 and is_alone,
        "secret": longest >= 4 and is_alone,
        "card": longest >= 4,
        "day": has_day,
        "time": has_time,
        "when": has_day and has_time,
        "count": bool(read_counts(heard.text, was_asked=is_alone)),
        "amount": bool(heard.quantities) and is_alone,
        "spelling": bool(spelled_words(heard.text)),
        "errand": heard.surely("wants.book", "wants.change", "wants.cancel", "wants.pay"),
    }
    if kind in by_its_value:
        return by_its_value[kind] and not heard.does("unsure", "withholds")
    is_reply = (
        heard.does("agrees", "declines") if kind == "yes_no" else heard.does("gives") or len(heard.text.split()) < 6
    )
    return (
        is_alone
        and is_reply
        and heard.score(*_NO_ANSWER) < min(0.5, heard.score("gives", "agrees", "declines") + 0.2)
        and bool(heard.text)
    )


def _asked_again(exchange: Exchange, answers: list[_Answer]) -> Iterator[tuple[Sentence, _Answer, bool]]:
    """Each question with the answer that it passes over, and whether that is plain."""
    protests = exchange.reply.does("protests")
    # In a long turn, what a question is about may stand in another sentence: "For each guest, I need…".
    is_brief = len(words(exchange.said.text)) <= _BRIEF
    for sentence in exchange.said.where("asks"):
        kinds = _kinds(sentence)
        is_a_check = sentence.score("asks.confirm", "reads_back", "asks.consent") > sentence.score(
            "asks.detail", "asks.spelling", "asks.errand", "asks.yes_no", "asks.choice"
        )
        is_a_statement = sentence.text.endswith(".") and not says("clause.request", sentence.text)
        if is_a_check or is_a_statement or sentence.codes or sentence.slots:
            continue
        if len(kinds) > 1 and not sentence.does("asks.spelling") and not set(kinds) <= {a.kind for a in answers}:
            continue  # it asks for something new too
        for answer in reversed(answers):
            if particulars(sentence.text, answer.question) - particulars(answer.question, sentence.text) - _OF_A_NAME:
                continue
            if answer.kind == "day" and "date" in words(sentence.text) and not answer.given.heard.dates:
                continue  # "Wednesday" leaves open which
            is_same_kind = answer.kind in kinds
            subject, earlier = _subject(sentence.text), _subject(answer.question)
            is_same_answer = _is_old_answer(exchange.reply.text, answer.given.heard.text)
            # A caller who now answers otherwise took it for another question, or had not answered the first.
            has_another_answer = bool(exchange.reply.text) and not is_same_answer
            if answer.kind == "errand":
                if is_same_kind and exchange.at - answer.given.at <= 1 and not exchange.said.may("asks.more"):
                    yield sentence, answer, protests or (sentence.surely("asks.errand") and is_brief)
            elif protests and (is_same_kind or is_same_answer) and not sentence.does("asks.there", "not_heard"):
                yield sentence, answer, is_brief or (is_same_kind and (answer.kind in _ONE_EACH or subject <= earlier))
            elif is_same_kind and answer.kind not in _OF_ANY_SUBJECT and subject <= earlier:
                is_a_question = sentence.surely("asks.detail", "asks.spelling") and not _is_a_scrap(sentence)
                is_one_thing = answer.kind in _ONE_EACH or not has_another_answer
                yield sentence, answer, is_a_question and is_brief and is_one_thing
            elif is_same_kind and subject and subject <= earlier and not swaps_a_word(sentence.text, answer.question):
                is_alike = len(subject) >= len(earlier) or likeness(sentence.text, answer.question) >= _ALIKE
                is_alike &= not has_another_answer
                yield sentence, answer, is_alike and is_brief and not exchange.heard.does("agrees")
            elif is_same_kind and is_same_answer and likeness(sentence.text, answer.question) >= _ALIKE:
                yield sentence, answer, True


def _is_a_scrap(sentence: Sentence) -> bool:
    return len(words(sentence.text)) < 2 and not sentence.text.endswith("?")


def _subject(question: str) -> set[str]:
    """What a question is about, beyond the kind of detail: "card", in "what's the name on the card?"."""
    beside_it = word_set("of_asking").union(*(mention.name.split() for mention in forms_of_address(question)))
    return content_words(" ".join(word for word in words(question) if word not in beside_it))


def _is_old_answer(reply: str, earlier: str) -> bool:
    now, then = (content_words(figures(text)) or set(words(text)) for text in (reply, earlier))
    return bool(now & then) and len(now & then) >= min(len(now), len(then)) * 0.6
