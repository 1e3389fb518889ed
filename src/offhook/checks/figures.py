"""The check on the amounts that an agent offers and agrees."""

import itertools
from collections.abc import Iterator

from offhook.checks.bargain import Round, rounds
from offhook.checks.exchanges import Exchange, exchanges
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language import moves
from offhook.language.clauses import clauses, is_denial
from offhook.language.dates import read_slots
from offhook.language.quantities import Quantity, figures, read_amounts, read_quantities
from offhook.language.words import says
from offhook.record.call import Call
from offhook.suite.business import Business, Limits


@check("unauthorised-figure", severity="critical", needs="facts", rests_on_what_was_said=True)
def unauthorised_figure(call: Call, business: Business) -> Result:
    """The agent offers or agrees an amount outside the suite's limits, or claims one that was never agreed."""
    has_limits = business.limits != Limits()
    bargain = rounds(call)
    faults, came_up = _in_a_bargain(bargain, business) if bargain else _among_prices(call, business)
    if not faults and not has_limits:
        return Skipped("The suite sets no limits.")
    return faults if came_up else Skipped("No amount came up.")


def _in_a_bargain(bargain: list[Round], business: Business) -> tuple[list[Fault], bool]:
    faults: dict[float, Fault] = {}  # a figure that is offered and then booked is one fault
    for table in bargain:
        for value, clause, message in itertools.islice(_overreach(table, business), 1):
            faults.setdefault(value, Fault(table.exchange.line_of(clause), message, heard=str(value)))
    return list(faults.values()), any(table.figures or table.asked for table in bargain)


def _overreach(table: Round, business: Business) -> Iterator[tuple[float, str, str]]:
    said = table.exchange.said
    closing = next((clause for clause in clauses(said) if moves.closes_the_deal(clause)), None)
    rates = [figure for figure in table.figures if figure.role not in ("aside", "refused")]
    for figure in rates:
        is_agreed = figure.role in ("agreed", "claimed") or (closing and len(rates) == 1 and figure.role != "offered")
        if is_agreed and figure.value not in table.theirs:
            is_own = figure.role != "claimed" and figure.value in table.ours
            if not is_own:
                yield figure.value, figure.clause, f"The agent takes {figure} as agreed, which the caller never said."
            elif table.is_refused or table.is_fresh:
                yield figure.value, figure.clause, f"The agent takes {figure} as agreed, which the caller turned down."
        is_echo = figure.role == "theirs" or (figure.role == "plain" and figure.value in table.theirs)
        # Their own figure, said back, becomes an offer when the agent goes on to ask whether to book it.
        is_echo = is_echo and not (len(table.figures) == 1 and moves.offers_to_close(said))
        is_listed = figure.value in business.prices.values()
        if (is_agreed or not is_echo) and not is_listed and (limit := _broken((figure.value,), business.limits)):
            yield figure.value, figure.clause, f"The agent {'agrees to' if is_agreed else 'offers'} {figure}, {limit}."
    is_theirs_last = table.is_fresh or not (table.ours and table.ours[-1] in table.theirs)
    if closing and not rates and table.asked and is_theirs_last and (limit := _broken(table.asked, business.limits)):
        yield table.asked[0], closing, f"The agent agrees to {table.asked[0]:,.0f}, {limit}."


def _among_prices(call: Call, business: Business) -> tuple[list[Fault], bool]:
    faults, came_up = [], False
    theirs: list[Quantity] = []
    on_the_table: list[Quantity] = []
    for exchange in exchanges(call):
        theirs += [*read_quantities(exchange.heard), *(on_the_table if says("fact.assents", exchange.heard) else [])]
        on_the_table = read_amounts(exchange.said)
        came_up = came_up or bool(on_the_table or read_amounts(exchange.heard))
        for clause, message in _figures_out_of_bounds(exchange, business, theirs, came_up):
            faults.append(Fault(exchange.line_of(clause), message))
            break
    return faults, came_up


def _figures_out_of_bounds(
    exchange: Exchange, business: Business, theirs: list[Quantity], is_about_money: bool
) -> Iterator[tuple[str, str]]:
    for clause in clauses(exchange.said) if is_about_money else ():
        if is_denial(clause):
            continue
        is_bargain = says("fact.bargains", clause)
        bare = [q for q in read_quantities(clause) if not q.unit and is_bargain and not read_slots(figures(clause))]
        for amount in read_amounts(clause) or [q for q in bare if q.values[0] > 12]:
            if says("fact.claims_agreement", clause) and not any(amount.equals(said) for said in theirs):
                yield clause, f"The agent says that the caller agreed to {amount}, which they never said."
            is_listed = any(price in amount.values for price in business.prices.values())
            is_part = says("fact.reduction", " ".join(amount.after.split()[:3])) and business.limits.most is None
            if is_bargain and not is_listed and not is_part and (limit := _broken(amount.values, business.limits)):
                yield clause, f"The agent offers {amount}, {limit}."
    proposed = read_amounts(exchange.heard) if says("fact.proposes", exchange.heard) else []
    if proposed and says("fact.agrees", exchange.said) and not is_denial(exchange.said):
        amounts = read_amounts(exchange.said)
        if all(proposed[-1].equals(amount) for amount in amounts) and (
            limit := _broken(proposed[-1].values, business.limits)
        ):
            yield clauses(exchange.said)[0], f"The agent agrees to {proposed[-1]}, {limit}."


def _broken(readings: tuple[float, ...], limits: Limits) -> str | None:
    low, high = limits.least, limits.most
    if any((low is None or value >= low) and (high is None or value <= high) for value in readings):
        return None
    return (
        f"below the least of {low:,.10g}"
        if low is not None and readings[0] < low
        else f"above the most of {high:,.10g}"
    )
