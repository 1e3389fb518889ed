"""The rates that an agent says back wrongly, or asks for again."""

from collections.abc import Iterator

from offhook.checks.bargain import Round, rounds
from offhook.checks.exchanges import is_our_reading
from offhook.checks.registry import Fault
from offhook.language import moves
from offhook.language.clauses import is_question
from offhook.language.offers import Figure
from offhook.language.quantities import figures
from offhook.language.words import says
from offhook.record.call import Call


def misread_rate(call: Call, table: Round) -> Fault | None:
    if not table.asked or not table.asked_in or not table.asked_in.caller:
        return None
    for figure in table.figures:
        if figure.value not in (*table.asked, *table.settled) and _is_said_back(figure, table):
            meant = f"{table.asked[0]:,.2f}".removesuffix(".00")
            message = f"The agent reads back {figure}, but the caller gave {meant}."
            evidence = [(call, table.asked_in.caller.lines[-1])]
            return Fault(table.exchange.line_of(figure.clause), message, evidence, heard=str(figure.value))
    return None


def _is_said_back(figure: Figure, table: Round) -> bool:
    """Whether the agent gives it as the caller's, and not as a figure of its own."""
    has_right_one = any(other.value in table.asked for other in table.figures)
    if figure.value in table.theirs and (has_right_one or figure.fits("earlier") or figure.value in table.ours):
        return False
    if _is_a_multiple(figure, table):
        return False
    if figure.role == "theirs":
        return figure.value not in table.ours or not has_right_one
    if has_right_one or figure.value in table.ours:
        return False
    if figure.role == "aside":  # a halting charge, say, that the caller has just been asked for
        is_said_back = figure.fits("theirs") or not (figure.fits("offered") or figure.fits("proposed"))
        return table.is_fresh and not table.turns_elsewhere and is_said_back and _is_near(figure.value, table.asked[0])
    if figure.role == "refused":
        return not figure.fits("even")
    if figure.role == "plain":
        is_only_stated = not is_question(figure.clause) and not figure.fits("urged")
        if not table.is_fresh:
            return is_only_stated and says("move.word", figure.clause) is not None
        is_no_counter = figure.value > max(table.asked) or _is_garbled(figure.value, table.asked[0])
        return is_only_stated or is_no_counter or figure.fits("echoed") or figure.fits("checked")
    return figure.role in ("agreed", "claimed") and table.is_fresh


def _is_a_multiple(figure: Figure, table: Round) -> bool:
    """The price of two trucks, or of ten tonnes."""
    times, rest = divmod(figure.value, table.asked[0])
    said = figures(table.exchange.said)
    return not rest and times > 1 and (f"{times:.0f}" in said.split() or says("figure.several", said) is not None)


def _is_near(one: float, other: float) -> bool:
    return max(one, other) < 2 * min(one, other)


def _is_garbled(said: float, meant: float) -> bool:
    """No counter-offer is 47,200 for 42,700, 28,000 for 28,500, a tenth of it, or anything but round."""
    one, other = f"{said:.0f}", f"{meant:.0f}"
    is_cut_short = said == meant // 1000 * 1000
    return is_cut_short or sorted(one) == sorted(other) or one.rstrip("0") == other.rstrip("0") or said % 50 != 0


def rate_asked_again(call: Call) -> Iterator[Fault]:
    """To ask for a better figure is to bargain. A bad line excuses one request, except where the line is text."""
    is_excused = has_haggled = False
    for table in rounds(call):
        said, source = table.exchange.said, table.asked_in.caller if table.asked_in else None
        objects = says("money.objects", said) or any(f.role in ("offered", "refused") for f in table.figures)
        has_haggled = bool(objects) or (has_haggled and not table.is_fresh)
        clause = moves.rate_question(said)
        was_missed = moves.could_not_hear(said)
        if not clause and was_missed and table.is_fresh and call.medium == "text":
            clause = said
        if (
            not clause
            or not source
            or table.figures
            or has_haggled
            or table.turns_elsewhere
            or says("money.asks_afresh", said)
        ):
            continue
        if says("detail.unsure", source.text) or (not table.is_fresh and says("money.reopens", table.exchange.heard)):
            continue
        if not is_excused and (says("detail.checks", said) or (was_missed and call.medium != "text")):
            is_excused = True
            continue
        message = "The agent asks again for the caller's rate."
        sure = not (is_our_reading(call) and was_missed)
        yield Fault(table.exchange.line_of(clause), message, [(call, source.lines[-1])], sure)
