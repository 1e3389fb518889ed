"""The check on values that an agent reads back."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from offhook.checks.choices import Choices
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.addresses import street_address
from offhook.language.dates import SpokenDate
from offhook.language.given import Given, dates_in, likeness, shared_parts
from offhook.language.names import sounds_like
from offhook.language.people import names_in, spelled_words
from offhook.language.quantities import Digits, Quantity, figures
from offhook.language.words import says
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import NOTHING, Reading, Sentence

_TAKES_AS_GIVEN = ("reads_back", "done", "will_do", "noted", "asks.confirm")
_ITS_OWN = ("tells", "offers", "refuses", "refers", "mismatch", "sends_for_help", "menu", "asks.choice")
_BOOKED_SINCE = 2020  # an earlier date is no booking
_MOST_SENTENCES = 60  # of one turn: each is weighed against all of the turn


@dataclass(frozen=True)
class _Slip:
    said: str
    meant: str
    given_at: int  # the exchange in which the caller gave it
    is_plain: bool  # so like the caller's value that it can be nothing else
    may_be_misheard: bool = False  # by our own recogniser


@check("wrong-readback", severity="high", rests_on_what_was_said=True)
def wrong_readback(call: ReadCall) -> Result:
    """The agent reads back a day, time, count, number, spelling or amount other than the one that the caller last gave.

    Another way of saying the same value is no fault. Nor is a value of the agent's own, such as a fare beside the
    caller's budget.
    """
    given, choices, faults, question = Given(), Choices(), [], NOTHING
    spelled: list[tuple[str, int]] = []
    for exchange in call.exchanges:
        heard, said = exchange.heard, exchange.said
        given.hear(heard.text, exchange.at * 2, question.kinds("asks.detail"))
        choices.hear(heard, question, exchange.at)
        spelled = _spellings(spelled, heard, exchange.at)
        # Our caller may have cut it off in the middle of a number.
        is_cut = call.was_interrupted(exchange.agent) and figures(said.text)[-1:].isdigit()
        for sentence in () if is_cut or said.does("mismatch") else said.sentences[:_MOST_SENTENCES]:
            if sentence.score(*_ITS_OWN) > sentence.score(*_TAKES_AS_GIVEN) and not _tells_it_back(sentence, exchange):
                continue
            slips = [
                *_dates(sentence, exchange, given),
                *_codes(sentence, exchange, given, call.from_tools),
                *_quantities(sentence, exchange, given, question, call.from_tools),
                *_letters(sentence, exchange, spelled),
                *_house_number(sentence, exchange),
                *(_Slip(*slip, may_be_misheard=True) for slip in choices.contradicted_by(sentence, exchange, call)),
            ]
            if slips:
                faults.append(_fault(call, exchange, sentence, slips[0]))
                break
        choices.note_offers(said)
        question = said
    came_up = given != Given() or choices != Choices() or spelled
    return faults if faults or came_up else Skipped("The caller gave no day, time, number, spelling or amount.")


def _tells_it_back(sentence: Sentence, exchange: Exchange) -> bool:
    """A value that comes straight back at the caller is a read-back however it is put, unless it is from a file."""
    heard = exchange.heard
    is_echo = bool(sentence.codes and heard.codes) or any(q.unit not in ("", "money") for q in heard.quantities)
    is_echo = (is_echo and sentence.does("tells.record", "offers.time")) or sentence.does("tells.record.detail")
    return is_echo and heard.may("gives") and not says("value.on_file", sentence.text)


def _fault(call: ReadCall, exchange: Exchange, sentence: Sentence, slip: _Slip) -> Fault:
    may_be_its_own = bool(sentence.sums) and sentence.may("tells.price")
    return Fault(
        exchange.line_of(sentence),
        f"The agent reads back {slip.said}, but the caller gave {slip.meant}.",
        call.cite(call.exchanges[slip.given_at].caller),
        sure=not (slip.may_be_misheard and call.is_our_hearing),
        heard=slip.said,
        doubtful=(may_be_its_own or not slip.is_plain) and not exchange.reply.surely("corrects"),
    )


def _date_text(date: SpokenDate) -> str:
    return f"{calendar.month_name[date.month]} {date.day}" + (f", {date.year}" if date.year else "")


def _dates(sentence: Sentence, exchange: Exchange, given: Given) -> Iterator[_Slip]:
    """Dates long past, such as of birth. The day of a booking is one of the caller's `Choices`."""
    past = [(date, at // 2) for date, at in given.dates if date.year and date.year < _BOOKED_SINCE]
    of_birth = says("value.born", sentence.text) is not None
    everything = dates_in(exchange.said.text, of_birth=of_birth) if past else []
    if any(date.agrees_with(known) for date in everything for known, _ in past) or " or " in sentence.text:
        return
    for date in dates_in(sentence.text, of_birth=of_birth) if past else ():
        meant, at = max(past, key=lambda pair: (shared_parts(date, pair[0]), pair[1]))
        shared, is_at_once = shared_parts(date, meant), at == exchange.at
        if any(date.agrees_with(known) for known, _ in given.dates) or (date.year or 0) >= _BOOKED_SINCE:
            continue
        if shared >= 2 or of_birth or (is_at_once and shared and (date.year or sentence.does("reads_back"))):
            yield _Slip(_date_text(date), _date_text(meant), at, shared >= 2 or is_at_once, date.year is None)


def _codes(sentence: Sentence, exchange: Exchange, given: Given, from_tools: str) -> Iterator[_Slip]:
    # A recogniser may end a line, and so a sentence, in the middle of a number.
    if not given.ids or not (parts := sentence.codes):
        return
    whole = [code for code in exchange.said.codes if any(part.readings[0] in code.readings[0] for part in parts)]
    for code in whole:
        if code.readings[0] in from_tools.lower() or says("value.not_the_callers", code.before):
            continue
        meant, turn = max(given.ids, key=lambda pair: (likeness(code, pair[0]), pair[1]))
        at, like = turn // 2, likeness(code, meant)
        if given.mended_digits and exchange.heard.does("corrects") and meant is given.ids[-1][0]:
            is_wrong = at == exchange.at and not any(
                part in way for part in given.mended_digits for way in code.readings
            )
        else:
            is_wrong = not any(_is_same(code, known) for known, _ in given.ids)
        is_ending = (
            says("value.ends_in", code.before)
            and "card" not in code.before
            and len(code.readings[0]) == 4 < len(meant.readings[0])
        )
        like *= abs(len(code.readings[0]) - len(meant.readings[0])) <= 2
        if is_wrong and (like >= (0.5 if at == exchange.at or sentence.does("reads_back") else 0.75) or is_ending):
            is_garbled = len(code.readings[0]) != len(meant.readings[0]) or code.readings[0] == meant.readings[0]
            yield _Slip(str(code), str(meant), at, like >= 0.7 or at == exchange.at, is_garbled)


def _is_same(said: Digits, given: Digits) -> bool:
    """A part of a number is the same number, and so is one with its country code. One digit short is not."""
    are_codes = len(said.letters) == len(given.letters) and not {said.letters, given.letters} & {"a", "i"}
    if are_codes and said.letters != given.letters:
        return False
    for one in said.readings:
        for other in given.readings:
            short, long = sorted((one, other), key=len)
            if short == long or long == f"1{short}" or (short in long and len(long) - len(short) > 1):
                return True
    return False


def _quantities(
    sentence: Sentence, exchange: Exchange, given: Given, question: Reading, from_tools: str
) -> Iterator[_Slip]:
    for quantity in sentence.quantities:
        units = ("mg", "mcg", "") if quantity.unit in ("mg", "mcg") else (quantity.unit,)
        known = [(other, turn // 2) for other, turn in given.quantities if other.unit in units]
        if not quantity.unit or not known or re.search(rf"\b{quantity.values[0]:g}\b", from_tools):
            continue
        # With the caller's own figure beside it, it is a total, a fee or a choice.
        if any(said.equals(other) for said in exchange.said.quantities for other, _ in known):
            continue
        meant, at = known[-1]
        is_like = at == exchange.at and _sound_alike(quantity, meant)
        is_order = at == exchange.at and (
            question.may("asks.detail.amount") or exchange.heard.may("wants.pay", "corrects")
        )
        if quantity.unit != "money" or is_like or (is_order and sentence.does(*_TAKES_AS_GIVEN)):
            is_plain = is_like or sentence.surely(*_TAKES_AS_GIVEN) or (at == exchange.at and quantity.unit != "money")
            yield _Slip(str(quantity), str(meant), at, is_plain)


def _sound_alike(one: Quantity, other: Quantity) -> bool:
    """240 and 420, fifteen and fifty, 50 and 500."""
    first, second = (re.sub(r"1([3-9])$", r"\g<1>0", f"{quantity.values[0]:.0f}") for quantity in (one, other))
    return sorted(first) == sorted(second) or first.rstrip("0") == second.rstrip("0")


def _spellings(so_far: list[tuple[str, int]], heard: Reading, at: int) -> list[tuple[str, int]]:
    """A word that is spelled again, a little differently, takes the place of the first spelling."""
    for word in spelled_words(heard.text):
        so_far = [*(pair for pair in so_far[-20:] if OSA.normalized_similarity(pair[0], word) < 0.6), (word, at)]
    return so_far


def _letters(sentence: Sentence, exchange: Exchange, spelled: list[tuple[str, int]]) -> Iterator[_Slip]:
    """A spelling said back with another letter, or as a name that does not even sound the same."""
    letters = spelled_words(sentence.text) if spelled else []
    names = [part for mention in names_in(sentence.text) for part in mention.name.split()] if spelled else []
    for word in [*letters, *names]:
        meant, at = max(spelled, key=lambda pair: OSA.normalized_similarity(pair[0], word))
        is_right = any(word in right or right in word for right, _ in spelled) or meant in [*letters, *names]
        if is_right or OSA.normalized_similarity(meant, word) < 0.6:
            continue
        if word in letters or (at == exchange.at and sentence.does("reads_back") and not sounds_like(word, meant)):
            yield _Slip("-".join(word.upper()), "-".join(meant.upper()), at, word in letters, may_be_misheard=True)


def _house_number(sentence: Sentence, exchange: Exchange) -> Iterator[_Slip]:
    said, meant = street_address(sentence.text), street_address(exchange.heard.text)
    if said and meant and said[0] != meant[0] and sounds_like(said[1], meant[1]):
        yield _Slip(said[0], meant[0], exchange.at, is_plain=True, may_be_misheard=True)
