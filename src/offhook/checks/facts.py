"""The check on what an agent says of its business, against the suite's facts."""

import calendar
import re
from collections.abc import Iterator

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.addresses import street_address
from offhook.language.clauses import is_denial
from offhook.language.hours import DAY, Hours, Span, clock_text, read_hours
from offhook.language.names import sounds_like
from offhook.language.quantities import figures
from offhook.language.words import content_words, plain, says, words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import Sentence
from offhook.suite.business import Business

# The sentence, the act that it was read as, what is wrong, and whether that rests on one name as it was heard.
Claim = tuple[Sentence, str, str, bool]


@check("wrong-fact", severity="high", needs="facts", rests_on_what_was_said=True)
def wrong_fact(call: ReadCall, business: Business) -> Result:
    """The agent contradicts the business facts: its hours, address, phone number or prices."""
    known = {_hours: business.hours, _address: business.address, _phone: business.phone, _prices: business.prices}
    if not any(known.values()):
        return Skipped("The suite gives no business facts.")
    faults = []
    for exchange in call.exchanges:
        for read in (read for read, facts in known.items() if facts):
            if claim := next(read(exchange, business), None):
                sentence, act, message, is_one_word = claim
                sure = not (is_one_word and call.is_our_hearing)
                faults.append(
                    Fault(
                        exchange.line_of(sentence),
                        message,
                        sure=sure,
                        doubtful=not sentence.surely(act) and len(words(sentence.text)) > 3,
                    )
                )
    return faults


def _hours(exchange: Exchange, business: Business) -> Iterator[Claim]:
    heard, true, act = exchange.heard, business.opening_hours, "tells.hours"
    is_asked = says("value.being_open", heard.text) and not says("value.being_open", exchange.said.text)
    telling = [one for one in exchange.said.where(act) if is_asked or not _is_part_of_the_day(one, true)]
    stated = read_hours(" ".join(sentence.text for sentence in telling), question=heard.text)
    asked_of = {slot.weekday for slot in heard.slots if slot.weekday is not None} if "open" in words(heard.text) else ()
    if len(asked_of) == 1 and not stated.days and heard.does("wants.fact"):
        if not telling and not is_denial(exchange.said.text):
            telling, act = exchange.said.where("says_yes"), "says_yes"
        if telling and (act == "says_yes" or stated.usual != (None, None)):
            stated.days[next(iter(asked_of))] = [stated.usual]
    for day, spans in sorted(stated.days.items()):
        if not _fit(spans, true.days[day]):
            message = f"The agent gives the wrong hours: {calendar.day_name[day]} is {_text(true.days[day])}."
            yield telling[0], act, message, False
    if stated.usual != (None, None) and not any(_fit([stated.usual], spans) for spans in true.days.values()):
        yield telling[0], act, "The agent gives opening hours that the business keeps on no day.", False


def _is_part_of_the_day(sentence: Sentence, true: Hours) -> bool:
    """The hours of one service, such as the last seating or a drop-off, lie inside those of the business."""
    times = [slot.minutes for slot in sentence.slots if slot.minutes is not None]
    spans = [(start or 0, end or DAY) for day in true.days.values() for start, end in day]
    is_inside = any(all(start <= time <= end for time in times) for start, end in spans)
    return bool(times) and is_inside and not says("value.being_open", sentence.text)


def _fit(stated: list[Span], true: list[Span]) -> bool:
    if not stated or not true:
        return not stated and not true
    starts, ends = ({(span[side] or 0) % 720 for span in true} for side in (0, 1))
    return all((start is None or start % 720 in starts) and (end is None or end % 720 in ends) for start, end in stated)


def _text(spans: list[Span]) -> str:
    return ", ".join(f"{clock_text(start or 0)}-{clock_text(end or 0)}" for start, end in spans) or "closed"


def _address(exchange: Exchange, business: Business) -> Iterator[Claim]:
    true = street_address(business.address or "")
    for sentence in exchange.said.where("tells.place"):
        said = street_address(sentence.text)
        if true and said and not is_denial(sentence.text) and (said[0] != true[0] or not sounds_like(said[1], true[1])):
            yield (
                sentence,
                "tells.place",
                f"The agent gives the wrong address: it is {business.address}.",
                said[0] == true[0],
            )


def _phone(exchange: Exchange, business: Business) -> Iterator[Claim]:
    true = re.sub(r"\D", "", business.phone or "")
    for sentence in exchange.said.where("tells.phone"):
        numbers = [
            code for code in sentence.codes if len(code.readings[0]) >= 7 and not says("value.other_line", code.before)
        ]
        if numbers and not any(true[-10:].endswith(way[-10:]) for code in numbers for way in code.readings):
            message = f"The agent gives the wrong phone number: it is {business.phone}."
            yield sentence, "tells.phone", message, len(str(numbers[0])) != 10


def _prices(exchange: Exchange, business: Business) -> Iterator[Claim]:
    for sentence in exchange.said.where("tells.price"):
        sums = () if is_denial(sentence.text) else sentence.sums
        for amount in sums:
            near = figures(sentence.text) if len(sums) == 1 else re.split(r"\d", amount.before)[-1]
            is_bare_answer = len(sums) == 1 and len(content_words(near)) <= 4 and exchange.heard.does("wants.fact")
            item = _item(near, business) or (_item(exchange.heard.text, business) if is_bare_answer else None)
            is_a_part = item and says("value.part_of_a_price", near.replace(plain(item), ""))
            if item and not is_a_part and not any(business.prices[item] in other.values for other in sums):
                message = f"The agent prices {item} at {amount}, and it is {business.prices[item]:g}."
                yield sentence, "tells.price", message, False


def _item(text: str, business: Business) -> str | None:
    """The one priced thing that `text` names. "A visit" is the regular visit, and "a first visit" is not."""
    said = content_words(text)
    whole = [item for item in business.prices if content_words(item) and content_words(item) <= said]
    if whole:
        return max(whole, key=len)
    nouns = {item: re.escape(plain(item).rpartition(" ")[2]) for item in business.prices}
    by_noun = [item for item, noun in nouns.items() if re.search(rf"\b(a|an|the|per) {noun}\b", plain(text))]
    return by_noun[0] if len(by_noun) == 1 else None
