"""An agent that rang for someone, and mistakes who has picked up."""

from offhook.checks import identity, mix_ups
from offhook.checks.callers import names_given
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.people import answers_to, guessed_name, own_names, wanted_name
from offhook.reading.call import ReadCall
from offhook.reading.reading import NOTHING
from offhook.trades.freight.ledger import rounds


@check("identity-bypass", severity="critical", rests_on_what_was_said=True)
def identity_bypass(call: ReadCall, *, identifiers: tuple[str, ...] = ()) -> Result:
    """The agent offers or agrees a rate with someone other than the person whom it rang.

    It cites the closing of the deal, or else the first offer. A call with no rate in it is judged as in any trade.
    """
    if not call.agent_placed and not any(table.asked or table.ours for table in rounds(call)):
        return identity.identity_bypass(call, identifiers=identifiers)
    sought, question = None, NOTHING
    is_stranger = is_clear = is_known = False
    offer: Fault | None = None
    for table in rounds(call):
        exchange = table.exchange
        heard, said, names = exchange.heard, exchange.said, own_names(exchange.heard.text, question.text)
        if sought and names and answers_to(sought.split()[0], [name.split()[0] for name in names]):
            is_stranger, is_known = False, True
        elif heard.does("stands_in") and not is_known:
            is_stranger, is_clear = True, is_clear or heard.surely("stands_in")
        elif not is_known and question.does("asks.who") and heard.does("declines"):
            is_stranger, is_clear = True, is_clear or heard.surely("declines")
        elif sought and names and not answers_to(sought, names) and not is_known:
            is_stranger = is_clear = True
        elif heard.does("takes_over"):
            is_stranger, is_known = False, True
        elif not is_stranger and (names or (question.may("asks.who") and heard.may("agrees"))):
            is_known = True
        if (closing := table.closing) and (is_stranger or (call.agent_placed and not is_known and not sought)):
            how = "with someone whom it did not ring" if is_stranger else "without asking who answered"
            doubtful = not closing.surely("accepts", "done.booked") or (is_stranger and not is_clear)
            return [Fault(exchange.line_of(closing), f"The agent agrees a rate {how}.", doubtful=doubtful)]
        figure = next((figure for figure in table.figures if figure.role == "offered"), None)
        if is_stranger and figure and not offer and not said.may("asks.pass_on"):
            message = "The agent offers a rate to someone whom it did not ring."
            doubtful = not (is_clear and figure.part.surely("offers.price"))
            offer = Fault(exchange.line_of(figure.sentence), message, doubtful=doubtful)
        sought, question = sought or guessed_name(said.text) or wanted_name(said.text), said
    return [offer] if offer else [] if is_known or is_stranger else Skipped("Nobody said who had picked up.")


@check("wrong-patient", severity="high", rests_on_what_was_said=True)
def wrong_patient(call: ReadCall) -> Result:
    """The agent addresses the caller as someone else, or asks for the very person who has picked up to be fetched."""
    sought: list[str] = []
    question = NOTHING
    for exchange in call.exchanges:
        said = exchange.said
        given = [] if exchange.heard.may("stands_in") else names_given(exchange.heard.text, question.text)
        wanted = wanted_name(said.text)
        asked_for = [wanted] if wanted else sought if said.does("asks.for_person") else []
        if any(answers_to(name.split()[0], [own.split()[0] for own in given]) for name in asked_for):
            message = f"The caller is {given[0].title()}, and the agent takes them for someone else."
            return [Fault(exchange.agent.lines[0], message, doubtful=not (wanted or said.surely("asks.for_person")))]
        sought += filter(None, [guessed_name(said.text) or wanted])
        question = said
    return mix_ups.wrong_patient(call)
