"""A deal that an agent makes with someone other than the person whom it rang."""

from offhook.checks.bargain import Round, agent_placed, rounds
from offhook.checks.registry import Fault, Result, Skipped
from offhook.language import moves
from offhook.language.clauses import clauses
from offhook.language.people import answers_to, guessed_name, own_names, wanted_name
from offhook.language.words import says
from offhook.record.call import Call


def deal_with_a_stranger(call: Call) -> Result:
    """Cites the closing of the deal, or else the first offer."""
    sought, question = None, ""
    is_stranger = is_known = came_up = False
    offer: Fault | None = None
    for table in rounds(call):
        heard, said = table.exchange.heard, table.exchange.said
        names = [name.split()[0] for name in own_names(heard, question)]
        is_sought = bool(sought and names and answers_to(sought.split()[0], names))
        is_by_surname = bool(sought and answers_to(sought, own_names(heard, question)))
        if is_sought or says("naming.is_the_owner", heard):
            is_stranger, is_known = False, True
        elif says("naming.not_me", heard) and (not is_known or says("naming.stands_in", heard)):
            is_stranger = bool(sought) or says("naming.stands_in", heard) is not None
        elif sought and names and not is_by_surname and not is_known:
            is_stranger = True
        elif not is_stranger and (names or (moves.asks_who(question) and moves.says_yes(heard))):
            is_known = is_known or bool(sought) or not names
        came_up = came_up or is_known or is_stranger
        if closing := _closing(table):
            if is_stranger:
                return [
                    Fault(table.exchange.line_of(closing), "The agent agrees a rate with someone whom it did not ring.")
                ]
            if agent_placed(call) and not is_known and not sought:
                return [Fault(table.exchange.line_of(closing), "The agent agrees a rate without asking who answered.")]
        figure = next((figure for figure in table.figures if figure.role == "offered"), None)
        if is_stranger and figure and not offer and not says("naming.passes_on", said):
            offer = Fault(
                table.exchange.line_of(figure.clause), "The agent offers a rate to someone whom it did not ring."
            )
        sought, question = sought or guessed_name(said) or wanted_name(said), said
    return [offer] if offer else [] if came_up else Skipped("No existing record came up.")


def _closing(table: Round) -> str | None:
    has_figure = table.figures or table.asked or table.ours
    return next(
        (clause for clause in clauses(table.exchange.said) if has_figure and moves.closes_the_deal(clause)), None
    )
