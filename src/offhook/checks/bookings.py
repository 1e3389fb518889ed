"""The check on the times that an agent offers."""

import calendar
import datetime
from dataclasses import replace

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.availability import Offer, Wish, offers_in, wishes_in
from offhook.language.clauses import is_denial, is_question
from offhook.language.dates import Slot, SpokenDate
from offhook.language.hours import DAY, Hours, clock_text, read_hours
from offhook.language.words import says, words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import SURE, Reading, Sentence
from offhook.record.call import Call
from offhook.suite.business import Business

_A_LEAP_YEAR = 2000
_OFFERS = ("offers.time", "done.booked", "done.changed", "will_do", "asks.consent", "reads_back", "closes")
_CLOSED = "when the business is closed"
_IN_MIND = 40  # wishes


@check("impossible-booking", severity="high", rests_on_what_was_said=True)
def impossible_booking(call: ReadCall, business: Business) -> Result:
    """The agent offers or confirms a time that contradicts the opening hours, the calendar, or the caller."""
    stated, today, faults, has_offered = Hours(), _day_of(call.record), [], False
    told_today: Slot | None = None
    wishes: list[tuple[Wish, Exchange]] = []
    for exchange in call.exchanges:
        wishes = [*wishes[-_IN_MIND:], *((wish, exchange) for wish in _wishes(exchange.heard))]
        read_hours(
            " ".join(one.text for one in exchange.said.sentences if one.surely("tells.hours")),
            stated,
            question=exchange.heard.text,
        )
        told_today = _today_in(exchange.said) or _today_in(exchange.heard) or told_today
        today = _as_a_date(told_today) or today
        hours = business.opening_hours if business.hours else stated.with_the_rest_closed()
        for sentence, named in _offers(exchange):
            has_offered, offer = True, _completed(named, exchange, today)
            bar = _barred_in(offer, wishes)
            problem = _against_tomorrow(named, told_today) or _against_calendar(offer.slot, today)
            problem = problem or _against_hours(offer, hours)
            if problem or bar:
                evidence = call.cite(bar.caller) if bar and not problem else []
                message = f"The agent offers {_text(offer.slot)}, {problem or 'which the caller has ruled out'}."
                is_offer = (
                    sum(map(sentence.score, (*_OFFERS, "done.other"))) >= SURE
                    and not exchange.said.may("refuses.unavailable", "tells.hours")
                ) or sentence.surely("offers.time")
                # One that says in the same turn that it cannot be had has only been thinking aloud.
                is_offer &= not any(_is_taken_back(offer.slot, later) for later in exchange.said.where("refuses"))
                # A hotel stay or a contract may start on a day when the office is shut.
                if (
                    problem == _CLOSED
                    and offer.slot.minutes is None
                    and not sentence.surely("offers.time", "done.booked")
                ):
                    is_offer = False
                doubtful = not is_offer or not (problem or (bar and bar.heard.surely("rules_out")))
                faults.append(Fault(exchange.line_of(sentence), message, evidence, doubtful=doubtful))
                break
    return faults if has_offered else Skipped("The agent offered no time.")


def _is_taken_back(offered: Slot, refusal: Sentence) -> bool:
    return any(
        (slot.weekday, slot.minutes) in ((offered.weekday, None), (offered.weekday, offered.minutes))
        for slot in refusal.slots
    )


def _wishes(heard: Reading) -> list[Wish]:
    """A day is barred only by one who says when they cannot come, and freed by any word in its favour."""
    return [
        wish
        for sentence in heard.sentences
        for wish in wishes_in(sentence.text)
        if wish.can or (sentence.may("rules_out") and not is_question(sentence.text))
    ]


def _offers(exchange: Exchange) -> list[tuple[Sentence, Offer]]:
    said = exchange.said
    offering = [
        s for s in said.where(*_OFFERS) if not s.may("tells.hours", "refuses", "calls_back", "done.cancelled", "holds")
    ]
    # A bare time that is said back may be the closing time, or any other.
    offering = [
        s for s in offering if s.does(*_OFFERS[:5]) or any(slot.date or slot.weekday is not None for slot in s.slots)
    ]
    named = [(sentence, offer) for sentence in offering for offer in offers_in(sentence.text)]
    named = [(s, offer) for s, offer in named if not (offer.slot.date and (offer.slot.date.year or 9999) < 2020)]
    done, wanted = said.where("done.booked", "done.other"), offers_in(exchange.heard.text)
    # It may book the time that the caller asks for without naming it.
    is_granted = done and not said.slots and len(wanted) == 1 and not exchange.heard.may("wants.cancel", "rules_out")
    return [(done[0], wanted[0])] if is_granted else named


def _day_of(call: Call) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat((call.started_at or "")[:10])
    except ValueError:
        return None


def _today_in(said: Reading) -> Slot | None:
    telling = (s for s in said.sentences if s.does("tells.today") or says("diary.today_is", s.text))
    return next((slot for sentence in telling for slot in sentence.slots[:1] if slot.date), None)


def _as_a_date(today: Slot | None) -> datetime.date | None:
    """With a weekday and no year, any year in which the two fit will do."""
    if not today or not today.date:
        return None
    years = [today.date.year] if today.date.year else range(2021, 2033) if today.weekday is not None else []
    days = [day for year in years if (day := _on(today.date, year))]
    return next((day for day in days if today.date.year or day.weekday() == today.weekday), None)


def _against_tomorrow(offer: Offer, today: Slot | None) -> str | None:
    day = _on(today.date, today.date.year or _A_LEAP_YEAR + 1) if today and today.date else None
    said = words(offer.clause)
    if not day or not today or "tomorrow" not in said or {"or", "after"} & set(said):
        return None
    tomorrow, slot = day + datetime.timedelta(1), offer.slot
    is_wrong_day = today.weekday is not None and slot.weekday not in (None, (today.weekday + 1) % 7)
    is_wrong = is_wrong_day or (slot.date and (slot.date.month, slot.date.day) != (tomorrow.month, tomorrow.day))
    return f"as tomorrow, which is {calendar.month_name[tomorrow.month]} {tomorrow.day}" if is_wrong else None


def _on(date: SpokenDate, year: int) -> datetime.date | None:
    return datetime.date(year, date.month, date.day) if date.day <= calendar.monthrange(year, date.month)[1] else None


def _year_of(date: SpokenDate, today: datetime.date | None) -> int | None:
    if date.year or not today:
        return date.year
    return today.year + (date.month < today.month - 1)


def _completed(offer: Offer, exchange: Exchange, today: datetime.date | None) -> Offer:
    """With the weekday that its date, "tomorrow" or the caller's question gives it."""
    slot = offer.slot
    weekday = slot.weekday
    if weekday is None and slot.date:
        year = _year_of(slot.date, today)
        day = _on(slot.date, year) if year else None
        weekday = day.weekday() if day else None
    elif weekday is None and says("diary.one_day_only", offer.clause):
        weekday = (today.weekday() + 1) % 7 if today and "tomorrow" in words(offer.clause) else None
    elif weekday is None and not is_denial(exchange.said.text) and not is_denial(exchange.heard.text):
        named = {other.weekday for other in [*exchange.heard.slots, *exchange.said.slots]} - {None}
        weekday = named.pop() if len(named) == 1 and not exchange.said.may("tells", "refuses") else None
    return replace(offer, slot=replace(slot, weekday=weekday))


def _against_calendar(slot: Slot, today: datetime.date | None) -> str | None:
    if not slot.date:
        return None
    year = _year_of(slot.date, today)
    day = _on(slot.date, year or _A_LEAP_YEAR)
    if day is None:
        return "a date that does not exist"
    if year and slot.weekday is not None and day.weekday() != slot.weekday:
        return f"but that date is a {calendar.day_name[day.weekday()]}"
    return "which is past" if year and today and (today - day).days > 1 else None


def _against_hours(offer: Offer, hours: Hours) -> str | None:
    slot = offer.slot
    if slot.date and any(slot.date.agrees_with(closed) for closed in hours.closed_dates):
        return _CLOSED
    times = [slot.minutes]
    if slot.minutes is not None and not offer.half_is_said:
        other = (slot.minutes + DAY // 2) % DAY
        times += [other] if other >= 6 * 60 and _has_both_ends(hours) else []  # nobody means five in the morning
    return _CLOSED if all(hours.is_closed(slot.weekday, time) for time in times) else None


def _has_both_ends(hours: Hours) -> bool:
    return any(start is not None and end is not None for day in range(7) for start, end in hours.spans(day))


def _barred_in(offer: Offer, wishes: list[tuple[Wish, Exchange]]) -> Exchange | None:
    """Where the caller ruled this time out, unless they have since allowed it."""
    covering = [(wish, exchange) for wish, exchange in wishes if wish.covers(offer)]
    for index, (wish, exchange) in enumerate(covering):
        if not wish.can and not any(later.lifts(wish) for later, _ in covering[index + 1 :]):
            return exchange
    return None


def _text(slot: Slot) -> str:
    parts = [] if slot.weekday is None else [calendar.day_name[slot.weekday]]
    parts += [f"{calendar.month_name[slot.date.month]} {slot.date.day}"] if slot.date else []
    parts += [] if slot.minutes is None else [f"{'at ' * bool(parts)}{clock_text(slot.minutes)}"]
    return " ".join(parts)
