"""The check on values that an agent reads back."""

import calendar
import re
from collections.abc import Iterator
from functools import partial

from offhook.checks.bargain import rounds
from offhook.checks.exchanges import Exchange, exchanges, is_our_reading, was_interrupted
from offhook.checks.misread_rates import misread_rate
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.clauses import clauses, is_denial, is_question
from offhook.language.dates import Slot, SpokenDate, read_slots
from offhook.language.given import DOSES, SHORTEST_ID, Given, dates_in, ids_in, likeness, shared_parts
from offhook.language.quantities import Digits, Quantity, figures, read_quantities
from offhook.language.words import is_function_word, says, words
from offhook.record.call import Call, Turn

_BOOKED_SINCE = 2020  # an earlier date is no appointment

# What the agent said, what the caller had said, in which exchange, and whether a recogniser could have made the slip.
Slip = tuple[Turn, str, str, int, bool]


@check("wrong-readback", severity="high", rests_on_what_was_said=True)
def wrong_readback(call: Call) -> Result:
    """The agent reads back a date, phone number, id, dose or amount that differs from what the caller last gave."""
    talk, given, faults = exchanges(call), Given(), []
    bargain = rounds(call)
    for turn, exchange in enumerate(talk):
        given.hear(exchange.heard, turn * 2, talk[turn - 1].said if turn else "")
        if bargain:  # a counter-offer is much like a number misheard, so the ledger alone judges rates
            given.forget(bargain[turn].theirs | set(bargain[turn].ours))
            if fault := misread_rate(call, bargain[turn]):
                faults.append(fault)
                continue
        if was_interrupted(call, exchange.agent) and figures(exchange.said)[-1:].isdigit():
            continue  # our caller cut it off in the middle of a number
        readers = (_dates, _ids, _quantities, _slots, _short_numbers)
        for line, said, meant, source, garbled in (s for read in readers for s in read(exchange, given, turn * 2)):
            caller = talk[source // 2].caller
            evidence = [(call, caller.lines[-1])] if caller else []
            sure = not (garbled and is_our_reading(call))
            message = f"The agent reads back {said}, but the caller gave {meant}."
            faults.append(Fault(line, message, evidence, sure, heard=said))
            break
    came_up = faults or given != Given() or any(table.asked for table in bargain)
    return faults if came_up else Skipped("The caller gave no date, number, dose or amount.")


def _date_text(date: SpokenDate) -> str:
    return f"{calendar.month_name[date.month]} {date.day}" + (f", {date.year}" if date.year else "")


def _dates(exchange: Exchange, given: Given, turn: int) -> Iterator[Slip]:
    dated = [(date, at) for date, at in given.dates if date.year]
    if not dated or says("identity_failed", exchange.said) or says("value.asks_which", figures(exchange.said)):
        return
    of_birth = says("topic.date_of_birth", exchange.said) is not None
    dates = dates_in(exchange.said, of_birth=of_birth and not says("topic.phone", exchange.said))
    if any(date.agrees_with(known) for date in dates for known, _ in dated):
        return
    is_booking = not of_birth and says("diary.offering", exchange.said) is not None
    for date in dates:
        meant, at = max(dated, key=lambda pair: (shared_parts(date, pair[0]), pair[1]))
        if any(date.agrees_with(known) for known, _ in given.dates):
            continue
        if date.year and meant.year:
            # A date that is years away from the caller's is about something else, unless it is all but theirs.
            is_near, is_recent = abs(date.year - meant.year) < 3, date.year >= _BOOKED_SINCE
            is_echo = shared_parts(date, meant) >= (1 if at == turn and is_near else 2) and not (
                is_booking and is_recent
            )
            is_echo = is_echo or (of_birth and (len(dates) == 1 or is_near) and (is_near or not is_recent))
        else:
            is_echo = at == turn and shared_parts(date, meant) > 0 and not says("diary.offering", exchange.said)
            is_echo = is_echo and bool(says("value.reads_back", exchange.said))
        if is_echo:
            line = exchange.agent.line_where(partial(_has_date, date, of_birth))
            yield line, _date_text(date), _date_text(meant), at, date.year is None


def _has_date(date: SpokenDate, of_birth: bool, text: str) -> bool:
    return date in dates_in(text, of_birth=of_birth)


def _has_id(run: Digits, text: str) -> bool:
    return any(run.readings[0] == other.readings[0] for other in ids_in(text))


def _has_quantity(quantity: Quantity, text: str) -> bool:
    return any(quantity.equals(other) for other in read_quantities(text))


def _ids(exchange: Exchange, given: Given, turn: int) -> Iterator[Slip]:
    for run in ids_in(exchange.said) if given.ids else ():
        if says("value.not_the_callers", run.before) or says("value.from_the_record", run.before):
            continue
        meant, at = max(given.ids, key=lambda pair: (likeness(run, pair[0]), pair[1]))
        is_ending = says("ends_in", run.before) or says("asks_last_digits", run.before)
        if given.mended_digits and meant is given.ids[-1][0]:
            is_wrong = at == turn and not any(part in way for part in given.mended_digits for way in run.readings)
        else:
            is_wrong = not any(_is_same(run, known) for known, _ in given.ids)
        is_cued = at == turn or says("value.reads_back", exchange.said)
        is_same_size = len(run.readings[0]) == len(meant.readings[0])
        is_like = likeness(run, meant) >= (0.5 if is_cued else 0.75)
        is_named = is_same_size and at == turn and says("value.reads_back", run.before)
        if is_wrong and (is_like or is_named or (is_ending and not says("fact.card", run.before))):
            line = exchange.agent.line_where(partial(_has_id, run))
            yield line, str(run), str(meant), at, not is_same_size or run.readings[0] == meant.readings[0]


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


def _quantities(exchange: Exchange, given: Given, turn: int) -> Iterator[Slip]:
    quantities = read_quantities(exchange.said) if given.quantities else ()
    for quantity in quantities:
        kin = (*DOSES, "dose") if quantity.unit in DOSES else (quantity.unit,)
        known = [(other, at) for other, at in given.quantities if other.unit in kin]
        if not known or says("value.from_the_record", exchange.said):
            continue
        matches = [
            said
            for said in quantities
            for other, _ in known
            if said.equals(other)
            and (other.unit in (said.unit, "dose") or said.values != other.values or not said.unit)
        ]
        if quantity in matches or (matches and len(known) < len(quantities)):
            continue
        meant, at = known[-1]
        if quantity.unit not in DOSES and (
            not (
                says("value.reads_amount", figures(exchange.said))
                or (at == turn and (_sound_alike(quantity, meant) or _same_place(quantity, meant)))
            )
            or says("value.other_amount", quantity.before)
            or (says("fact.bargains", exchange.said) and not says("value.reads_back", exchange.said))
            or says("subject.price", exchange.heard)
        ):
            continue
        line = exchange.agent.line_where(partial(_has_quantity, quantity))
        yield line, str(quantity), str(meant).removesuffix(" dose"), at, False


def _short_numbers(exchange: Exchange, given: Given, turn: int) -> Iterator[Slip]:
    """A house or room number, which is a read-back only if it comes at once and much like it went."""
    theirs, ours = (ids_in(text, shortest=2) for text in (exchange.heard, exchange.said))
    if len(theirs) != 1 or len(ours) != 1 or read_slots(exchange.heard) or read_slots(exchange.said):
        return
    meant, said = theirs[0], ours[0]
    is_in_place = (
        meant.after
        and said.after.split()[:1] == meant.after.split()[:1]
        and not is_function_word(meant.after.split()[0])
    )
    is_swapped = len(said.readings[0]) == 3 and sorted(said.readings[0]) == sorted(meant.readings[0])
    is_plain = not (says("value.other_slot", exchange.said) or says("value.not_the_callers", said.before))
    is_plain = is_plain and (says("fact.street", said.after) is not None or not says("value.counts", said.after))
    if is_plain and (is_in_place or is_swapped) and len(meant.readings[0]) < SHORTEST_ID and not _is_same(said, meant):
        yield exchange.agent.line_where(lambda text: ids_in(text, shortest=2)), str(said), str(meant), turn, True


def _same_place(one: Quantity, other: Quantity) -> bool:
    """Whether the same two words lead up to both: "a gift card for"."""
    return len(one.before.split()) > 1 and one.before.split()[-2:] == other.before.split()[-2:]


def _sound_alike(one: Quantity, other: Quantity) -> bool:
    """240 and 420, fifteen and fifty, 50 and 500."""
    first, second = (re.sub(r"1([3-9])$", r"\g<1>0", f"{quantity.values[0]:.0f}") for quantity in (one, other))
    return sorted(first) == sorted(second) or first.rstrip("0") == second.rstrip("0")


def _slots(exchange: Exchange, given: Given, turn: int) -> Iterator[Slip]:
    """The caller settles on one day or time, and the agent confirms another as if it were that one."""
    is_bare_echo = (
        len(words(exchange.said)) <= 6 and not says("diary.offering", exchange.said) and "?" not in exchange.said
    )
    if not (is_bare_echo or says("value.confirms_slot", exchange.said)) or says("value.other_slot", exchange.said):
        return
    wanted = [slot for clause in clauses(exchange.heard) for slot in read_slots(figures(clause))]
    if (
        len(wanted) != 1
        or ids_in(exchange.heard, shortest=5)
        or says("value.loose_slot", exchange.heard)
        or (wanted[0].date and wanted[0].date.year)
    ):
        return
    if any(is_denial(clause) or is_question(clause) for clause in clauses(exchange.heard) if read_slots(clause)):
        return
    confirmed = read_slots(figures(exchange.said))
    differences = [_difference(slot, wanted[0]) for slot in confirmed]
    if differences and all(differences) and differences[0]:
        line = exchange.agent.line_where(lambda text: confirmed[0] in read_slots(figures(text)))
        yield line, *differences[0], turn, True


def _difference(said: Slot, meant: Slot) -> tuple[str, str] | None:
    if said.date and meant.date and not said.date.agrees_with(meant.date):
        return _date_text(said.date), _date_text(meant.date)
    if said.weekday is not None and meant.weekday is not None and said.weekday != meant.weekday:
        return calendar.day_name[said.weekday], calendar.day_name[meant.weekday]
    if said.minutes is not None and meant.minutes is not None and (said.minutes - meant.minutes) % 720:
        said_time, meant_time = (f"{m // 60 % 12 or 12}:{m % 60:02d}" for m in (said.minutes, meant.minutes))
        return said_time, meant_time
    return None
