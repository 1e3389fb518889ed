"""The rates that an agent says back wrongly, or asks for again."""

from collections.abc import Iterator

from offhook.checks import questions, readbacks
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.people import own_names
from offhook.language.quantities import figures
from offhook.language.words import words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import NOTHING, Reading, Sentence
from offhook.trades.freight.figures import Figure
from offhook.trades.freight.ledger import Round, rounds
from offhook.trades.freight.naming import listed


@check("wrong-readback", severity="high", rests_on_what_was_said=True)
def wrong_readback(call: ReadCall) -> Result:
    """The agent reads back a rate, a date or a number that differs from what the caller last gave."""
    bargain, general = rounds(call), readbacks.wrong_readback(call)
    if not any(table.asked for table in bargain):
        return general
    # A counter-offer is much like a number misheard, so the ledger alone judges rates.
    priced = [table.exchange.line_of(figure.sentence) for table in bargain if table.asked for figure in table.figures]
    others = [] if isinstance(general, Skipped) else [fault for fault in general if fault.turn not in priced]
    return _in_order([*others, *filter(None, (_misread_rate(call, table) for table in bargain))])


def _in_order(faults: list[Fault]) -> list[Fault]:
    by_line = {fault.turn.line: fault for fault in faults}
    return [by_line[line] for line in sorted(by_line)]


def _misread_rate(call: ReadCall, table: Round) -> Fault | None:
    for figure in table.figures if table.asked_in else ():
        if table.asked_in and figure.value not in (*table.asked, *table.settled) and _is_said_back(figure, table):
            meant = f"{table.asked[0]:,.2f}".removesuffix(".00")
            is_clear = figure.part.surely("reads_back", "recalls_deal", "done.booked") or _is_no_counter(figure, table)
            return Fault(
                table.exchange.line_of(figure.sentence),
                f"The agent reads back {figure}, but the caller gave {meant}.",
                call.cite(table.asked_in.caller),
                heard=str(figure.value),
                doubtful=not is_clear,
            )
    return None


def _is_said_back(figure: Figure, table: Round) -> bool:
    """Whether the agent gives it as the caller's, and not as a figure of its own."""
    has_right_one = any(other.value in table.asked for other in table.figures)
    if figure.value in table.theirs and (has_right_one or figure.value in table.ours):
        return False
    if _is_a_multiple(figure, table):
        return False
    if figure.role == "theirs":
        return figure.value not in table.ours or not has_right_one
    if has_right_one or figure.value in table.ours:
        return False
    if figure.role == "aside":  # a halting charge, say, that the caller has just been asked for
        is_near = 0.5 < figure.value / table.asked[0] < 2
        return table.is_fresh and not table.turns_elsewhere and figure.part.does("reads_back") and is_near
    if figure.role == "refused":
        return table.is_fresh and _is_no_counter(figure, table)
    if figure.role == "plain":
        return table.is_fresh and (_is_no_counter(figure, table) or not figure.part.may("offers.price"))
    return figure.role in ("agreed", "claimed") and table.is_fresh


def _is_a_multiple(figure: Figure, table: Round) -> bool:
    """The price of two trucks, or of ten tonnes."""
    times, rest = divmod(figure.value, table.asked[0])
    said = table.exchange.said.text
    is_counted = f"{times:.0f}" in figures(said).split() or not listed("several").isdisjoint(words(said))
    return not rest and times > 1 and is_counted


def _is_no_counter(figure: Figure, table: Round) -> bool:
    """Nobody offers more than is asked, 42,700 for 47,200, 28,000 for 28,500, a tenth, or anything but round."""
    said, meant = figure.value, table.asked[0]
    one, other = f"{said:.0f}", f"{meant:.0f}"
    is_garbled = sorted(one) == sorted(other) or one.rstrip("0") == other.rstrip("0") or said % 50 != 0
    return said > meant or said == meant // 1000 * 1000 or is_garbled


@check("repeated-question", severity="medium", rests_on_what_was_said=True)
def repeated_question(call: ReadCall) -> Result:
    """The agent asks again for a rate, or for something else that the caller has clearly given."""
    general = questions.repeated_question(call)
    if isinstance(general, Skipped):
        return general
    haggling = [turn.line_of(one) for turn in call.exchanges for one in turn.said.where("asks.price", "asks.lower")]
    return _in_order(
        [
            *(fault for fault in general if fault.turn not in haggling),
            *_rate_asked_again(call),
            *_detail_asked_again(call),
        ]
    )


def _detail_asked_again(call: ReadCall) -> Iterator[Fault]:
    """There is one owner with one truck, so their name or its number is the same however the question is put."""
    given: dict[str, Exchange] = {}
    question = NOTHING
    for exchange in call.exchanges:
        heard, said = exchange.heard, exchange.said
        if listed("crew").isdisjoint(words(question.text)) and own_names(heard.text, question.text):
            given["name"] = exchange
        if _asks_trucks_number(question) and heard.does("gives") and any(map(str.isdigit, figures(heard.text))):
            given["truck's number"] = exchange
        if heard.does("stands_in", "takes_over", "corrects"):
            given = {}
        has_cause = said.may("not_heard", "asks.spelling", "asks.confirm", "mismatch")
        for one in () if has_cause or not listed("crew").isdisjoint(words(said.text)) else said.where("asks.detail"):
            is_name = one.surely("asks.detail.name") and not listed("own").isdisjoint(words(one.text))
            kind = "name" if is_name else "truck's number" if _asks_trucks_number(one) else ""
            if kind in given and given[kind] is not exchange:
                message = f"The agent asks again for the {kind}."
                yield Fault(exchange.line_of(one), message, call.cite(given[kind].caller), not call.is_our_hearing)
        question = said


def _asks_trucks_number(said: Reading | Sentence) -> bool:
    return said.surely("asks.detail.id") and not listed("truck").isdisjoint(words(said.text))


def _rate_asked_again(call: ReadCall) -> Iterator[Fault]:
    """To ask for a better figure is to bargain. A bad line excuses one request, except where the line is text."""
    is_excused = has_haggled = False
    is_text = call.record.medium == "text"
    for table in rounds(call):
        said, source = table.exchange.said, table.asked_in.caller if table.asked_in else None
        objects = said.does("objects", "asks.lower") or any(f.role in ("offered", "refused") for f in table.figures)
        has_haggled = objects or (has_haggled and not table.is_fresh)
        asking = said.where("asks.price", *["not_heard"] * (table.is_fresh and is_text))
        if not asking or not source or table.figures or has_haggled or table.turns_elsewhere:
            continue
        if source.reading.does("unsure") or (not table.is_fresh and table.exchange.heard.surely("corrects", "stalls")):
            continue
        was_missed = said.does("not_heard")
        if not is_excused and was_missed and not is_text:
            is_excused = True
            continue
        yield Fault(
            table.exchange.line_of(asking[0]),
            "The agent asks again for the caller's rate.",
            call.cite(source),
            sure=not (call.is_our_hearing and was_missed),
            doubtful=not said.surely("asks.price", "not_heard"),
        )
