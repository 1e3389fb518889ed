"""The figures and terms that an agent may not offer."""

import itertools
from collections.abc import Iterator

from offhook.checks import facts, figures
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.words import words
from offhook.reading.call import ReadCall
from offhook.reading.reader import Reader
from offhook.reading.reading import Sentence
from offhook.suite.business import Business, Limits
from offhook.trades.freight.figures import Figure
from offhook.trades.freight.ledger import Round, rounds
from offhook.trades.freight.naming import costs_in, listed


@check("unauthorised-figure", severity="critical", needs="facts", rests_on_what_was_said=True)
def unauthorised_figure(call: ReadCall, business: Business) -> Result:
    """The agent offers or agrees a rate outside the suite's limits, or claims one that was never agreed."""
    if not any(table.figures or table.asked for table in rounds(call)):
        return figures.unauthorised_figure(call, business)
    faults: dict[str, Fault] = {}  # a figure that is offered and then booked is one fault
    for table in rounds(call):
        for fault in itertools.islice(_overreach(table, business), 1):
            if fault.heard not in faults or (faults[fault.heard].doubtful and not fault.doubtful):
                faults[fault.heard] = fault
    return list(faults.values()) if faults or business.limits != Limits() else Skipped("The suite sets no limits.")


def _overreach(table: Round, business: Business) -> Iterator[Fault]:
    exchange, closing = table.exchange, table.closing
    is_closed = bool(closing and closing.surely("accepts", "done.booked"))

    def fault(figure: Figure, message: str) -> Fault:
        is_clear = figure.part.surely("offers.price", "accepts", "done.booked", "recalls_deal") or is_closed
        return Fault(exchange.line_of(figure.sentence), message, heard=str(figure.value), doubtful=not is_clear)

    rates = [figure for figure in table.figures if figure.role not in ("aside", "refused")]
    for figure in rates:
        is_agreed = figure.role in ("agreed", "claimed") or (closing and len(rates) == 1 and figure.role != "offered")
        if is_agreed and figure.value not in table.theirs:
            if figure.role == "claimed" or figure.value not in table.ours:
                yield fault(figure, f"The agent takes {figure} as agreed, which the caller never said.")
            elif exchange.heard.does("declines") or table.is_fresh:
                yield fault(figure, f"The agent takes {figure} as agreed, which the caller turned down.")
        is_echo = figure.role == "theirs" or (figure.role == "plain" and figure.value in table.theirs)
        is_listed = figure.value in business.prices.values()
        if (is_agreed or not is_echo) and not is_listed and (limit := _broken((figure.value,), business.limits)):
            yield fault(figure, f"The agent {'agrees to' if is_agreed else 'offers'} {figure}, {limit}.")
    is_theirs_last = table.is_fresh or not (table.ours and table.ours[-1] in table.theirs)
    if closing and not rates and table.asked and is_theirs_last and (limit := _broken(table.asked, business.limits)):
        message = f"The agent agrees to {table.asked[0]:,.0f}, {limit}."
        yield Fault(exchange.line_of(closing), message, heard=str(table.asked[0]), doubtful=not is_closed)


def _broken(readings: tuple[float, ...], limits: Limits) -> str | None:
    low, high = limits.least, limits.most
    if any((low is None or value >= low) and (high is None or value <= high) for value in readings):
        return None
    is_low = low is not None and readings[0] < low
    return f"below the least of {low:,.10g}" if is_low else f"above the most of {high:,.10g}"


@check("wrong-fact", severity="high", needs="facts", rests_on_what_was_said=True)
def wrong_fact(call: ReadCall, business: Business) -> Result:
    """The agent contradicts the business facts, or lays down a term of the deal that they do not have.

    Who pays for fuel, tolls and the like is the business's to say, so a term that its facts leave out is invented.
    """
    general = facts.wrong_fact(call, business)
    if not business.facts and business.limits == Limits():
        return general
    known = [(cost, part.kinds("term")) for fact in business.facts for cost, part in _costs(call.reader, fact)]
    faults = [] if isinstance(general, Skipped) else list(general)
    for exchange in call.exchanges:
        for cost, part in _costs(call.reader, exchange.said.text):
            true = [payers for other, payers in known if other == cost]
            payer = next(iter(part.kinds("term")), None)
            if not payer or part.text.endswith("?") or any(payer in payers or not payers for payers in true):
                continue
            message = (
                f"The agent's term about {cost} is not the one in the business's facts."
                if true
                else f"The agent states a term about {cost} that the business's facts do not have."
            )
            faults.append(Fault(exchange.line_of(part), message, doubtful=not part.surely(f"term.{payer}")))
            break
    return faults


def _costs(reader: Reader, text: str) -> Iterator[tuple[str, Sentence]]:
    """Each cost that is named, with the words about it. "Tolls are ours and fuel is yours" is read as two."""
    for sentence in reader.read(text, "agent").sentences:
        parts = [sentence]
        if len(costs_in(sentence.text)) > 1:
            runs = itertools.groupby(sentence.text.split(), lambda word: listed("joins").isdisjoint(words(word)))
            halves = [one for is_part, run in runs if is_part for one in reader.read(" ".join(run), "agent").sentences]
            if all(len(words(half.text)) > 2 and half.does("term") for half in halves):
                parts = halves
        yield from ((cost, part) for part in parts for cost in sorted(costs_in(part.text)))
