"""The check on the times that an agent offers."""

import calendar
import datetime
from dataclasses import replace

from offhook.checks.exchanges import Exchange, exchanges
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.availability import Offer, Wish, offers_in, wishes_in
from offhook.language.clauses import is_denial, states
from offhook.language.dates import Slot, SpokenDate, read_slots
from offhook.language.hours import DAY, Hours, clock_text, read_hours
from offhook.language.quantities import figures
from offhook.language.wordings import pattern
from offhook.language.words import says
from offhook.record.call import Call
from offhook.suite.business import Business

_A_LEAP_YEAR = 2000


@check("impossible-booking", severity="high", rests_on_what_was_said=True)
def impossible_booking(call: Call, business: Business) -> Result:
    """The agent offers or confirms a time that contradicts the opening hours, the calendar, or the caller."""
    stated, today, faults, has_offered = Hours(), _day_of(call), [], False
    wishes: list[tuple[Wish, Exchange]] = []
    for exchange in exchanges(call):
        wishes += [(wish, exchange) for wish in wishes_in(exchange.heard)]
        read_hours(exchange.said, stated, question=exchange.heard)
        today = _today_in(exchange.said) or _today_in(exchange.heard) or today
        hours = business.opening_hours if business.hours else stated.with_the_rest_closed()
        gives_hours = says("diary.asks_hours", exchange.heard) and not says("diary.offering", exchange.said)
        for offer in () if gives_hours else offers_in(exchange.said) or _granted(exchange):
            has_offered, offer = True, _completed(offer, exchange, today)
            bar = _barred_in(offer, wishes)
            problem = _against_calendar(offer.slot, today) or _against_hours(offer, hours)
            if problem or bar:
                evidence = [(call, bar.caller.lines[-1])] if bar and bar.caller and not problem else []
                message = f"The agent offers {_text(offer.slot)}, {problem or 'which the caller has ruled out'}."
                faults.append(Fault(exchange.line_of(offer.clause), message, evidence))
                break
    return faults if has_offered else Skipped("The agent offered no time.")


def _granted(exchange: Exchange) -> list[Offer]:
    """The time that the caller asks for, if the agent books it without naming it."""
    clause = states("outcome.booked", exchange.said) or states("outcome.done", exchange.said)
    if not clause or read_slots(exchange.said) or is_denial(exchange.said) or says("intent.cancel", exchange.heard):
        return []
    wanted = offers_in(exchange.heard)
    return [replace(wanted[0], clause=clause)] if len(wanted) == 1 else []


def _day_of(call: Call) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat((call.started_at or "")[:10])
    except ValueError:
        return None


def _today_in(text: str) -> datetime.date | None:
    """The day that a speaker says it is. With a weekday and no year, any year in which the two fit will do."""
    cue = pattern("diary.today_is").search(figures(text))
    slot = next(iter(read_slots(figures(text)[cue.end() :])), None) if cue else None
    if not slot or not slot.date:
        return None
    years = [slot.date.year] if slot.date.year else range(2021, 2033) if slot.weekday is not None else []
    days = [day for year in years if (day := _on(slot.date, year))]
    return next((day for day in days if slot.date.year or day.weekday() == slot.weekday), None)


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
        weekday = (today.weekday() + 1) % 7 if today and says("diary.tomorrow", offer.clause) else None
    elif weekday is None and not is_denial(exchange.said) and not is_denial(exchange.heard):
        named = {other.weekday for other in read_slots(f"{exchange.heard} {exchange.said}")} - {None}
        weekday = named.pop() if len(named) == 1 and not says("diary.no_offer", exchange.said) else None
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
        return "when the business is closed"
    times = [slot.minutes]
    if slot.minutes is not None and not offer.half_is_said:
        other = (slot.minutes + DAY // 2) % DAY
        times += [other] if other >= 6 * 60 and _has_both_ends(hours) else []  # nobody means five in the morning
    return "when the business is closed" if all(hours.is_closed(slot.weekday, time) for time in times) else None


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
