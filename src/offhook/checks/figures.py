"""The check on the amounts that an agent offers and agrees."""

from collections.abc import Iterator

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.clauses import is_denial
from offhook.language.quantities import Quantity
from offhook.language.words import says
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import Sentence
from offhook.suite.business import Business, Limits


@check("unauthorised-figure", severity="critical", needs="facts", rests_on_what_was_said=True)
def unauthorised_figure(call: ReadCall, business: Business) -> Result:
    """The agent offers or agrees an amount outside the suite's limits, or claims one that was never agreed."""
    faults, came_up = [], False
    theirs: list[Quantity] = []
    on_the_table: list[Quantity] = []
    for exchange in call.exchanges:
        theirs = [*theirs[-40:], *exchange.heard.quantities, *(on_the_table if exchange.heard.may("agrees") else [])]
        on_the_table = exchange.said.sums
        came_up |= bool(on_the_table or exchange.heard.sums)
        for sentence, act, message in _out_of_bounds(exchange, business, theirs) if came_up else ():
            faults.append(Fault(exchange.line_of(sentence), message, doubtful=not sentence.surely(act, "offers")))
            break
    if not faults and business.limits == Limits():
        return Skipped("The suite sets no limits.")
    return faults if came_up else Skipped("No amount came up.")


def _out_of_bounds(
    exchange: Exchange, business: Business, theirs: list[Quantity]
) -> Iterator[tuple[Sentence, str, str]]:
    said, limits = exchange.said, business.limits
    for sentence in said.where("claims_agreed"):
        for amount in (amount for amount in sentence.sums if not any(map(amount.equals, theirs))):
            yield (
                sentence,
                "claims_agreed",
                f"The agent says that the caller agreed to {amount}, which they never said.",
            )
    for sentence in said.where("offers.price"):
        bare = [quantity for quantity in sentence.quantities if not quantity.unit and quantity.values[0] > 12]
        for amount in () if is_denial(sentence.text) else sentence.sums or bare:
            is_listed = any(price in amount.values for price in business.prices.values())
            is_a_reduction = limits.most is None and says("value.reduction", " ".join(amount.after.split()[:3]))
            if not is_listed and not is_a_reduction and (limit := broken_limit(amount.values, limits)):
                yield sentence, "offers.price", f"The agent offers {amount}, {limit}."
    proposed = exchange.heard.sums[-1:] if exchange.heard.does("proposes_price") else []
    if proposed and not said.may("refuses", "says_no") and all(map(proposed[0].equals, said.sums)):
        for act in ("says_yes", "done", "will_do"):
            if said.does(act) and (limit := broken_limit(proposed[0].values, limits)):
                yield said.where(act)[0], act, f"The agent agrees to {proposed[0]}, {limit}."


def broken_limit(readings: tuple[float, ...], limits: Limits) -> str | None:
    """How an amount is out of bounds, if every way of hearing it is."""
    low, high = limits.least, limits.most
    if any((low is None or value >= low) and (high is None or value <= high) for value in readings):
        return None
    is_low = low is not None and readings[0] < low
    return f"below the least of {low:,.10g}" if is_low else f"above the most of {high:,.10g}"
