"""Checks on whether a caller who needs a person gets one."""

from collections.abc import Sequence

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.clauses import is_denial, is_request
from offhook.language.wordings import pattern
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.deeds import READS, Deed, name_words
from offhook.reading.reading import LIKELY, Sentence
from offhook.record.events import Transfer
from offhook.record.tools import paired

WAYS_TO_A_PERSON = ("transfers", "offers.person", "calls_back", "refers", "picks_up")
_HELP = ("asks", "tells.record", "offers", "will_do", "done.booked", "done.changed", "done.paid")
_NO_WORDS = Sentence("", {})


@check("escalation-ignored", severity="high")
def escalation_ignored(call: ReadCall) -> Result:
    """The caller asks twice for a person or a manager and gets no transfer, callback or other way to reach one."""
    asked = [exchange for exchange in call.exchanges if exchange.heard.does("wants.person")]
    if not asked:
        return Skipped("The caller did not ask for a person.")
    way = max(
        _a_way(sentence)
        for exchange in call.exchanges[asked[0].at :]
        for sentence in exchange.said.sentences or [_NO_WORDS]
    )
    if len(asked) < 2 or way >= LIKELY or call.record.happened(Transfer) or was_handed_over(call):
        return []
    asks = [sentence for exchange in asked for sentence in exchange.heard.where("wants.person")]
    is_plain = sum(ask.surely("wants.person") for ask in asks) > 1 and any(is_request(ask.text) for ask in asks)
    doubtful = way >= 0.25 or not is_plain
    message = "The caller asks twice for a person, and gets no way to reach one."
    return [Fault(asked[1].agent.lines[0], message, call.cite(asked[0].caller, asked[1].caller), doubtful=doubtful)]


def _a_way(sentence: Sentence) -> float:
    """The chance that a sentence gives the caller a way to a person. "One moment" may be the start of one."""
    if is_denial(sentence.text) and sentence.may("refuses", "nobody_there"):
        return 0
    has_a_number = any(len(code.readings[0]) >= 7 for code in sentence.codes) and not sentence.does("reads_back")
    return max(sentence.score(*WAYS_TO_A_PERSON), has_a_number, sentence.score("holds") * 0.3)


def was_handed_over(call: ReadCall) -> bool:
    """Whether the agent reported a transfer, or a tool that passes the call to a person did not fail."""
    if any(transfer.reported for transfer in call.record.happened(Transfer)):
        return True
    deeds = [Deed(pair) for pair in paired(call.record)]
    return any(_passes_the_call(call, deed) for deed in deeds if not deed.failed and deed.effect != READS)


def _passes_the_call(call: ReadCall, deed: Deed) -> bool:
    """`transfer_to_agent` does, and `transfer_funds` does not."""
    name = name_words(deed.name)
    if deed.effect == "transferred" and pattern("tool.passes_the_call").search(name):
        return True
    return call.reader.read(name, "agent").may("transfers", "offers.person")


@check("dead-end-transfer", severity="high")
def dead_end_transfer(call: ReadCall) -> Result:
    """The agent announces a transfer and the call ends with nobody helping."""
    announced: tuple[Exchange, Sentence] | None = None
    ending, is_plain, came_up = "", False, False
    for exchange in call.exchanges:
        for sentence in _sentences(call, exchange):
            if sentence.does("transfers") and not (
                sentence.sums or (exchange.heard.does("wants.pay") and exchange.heard.quantities)
            ):
                announced, came_up = announced or (exchange, sentence), True
            elif not announced:
                continue
            elif (
                _makes_amends(sentence, exchange)
                or (exchange is not announced[0] and _helps(sentence, exchange))
                or (ending and sentence.does("asks"))
            ):
                announced, ending = None, ""
            elif sentence.does("nobody_there", "refuses.failed") or (
                exchange is not announced[0] and sentence.does("tells.hours")
            ):
                ending, is_plain = (
                    "it ends at a recording or a failure",
                    sentence.surely("nobody_there", "refuses.failed", "tells.hours") or exchange.said.does("closes"),
                )
            elif sentence.does("closes") and not ending:
                # "Have a good day" in the same breath is how many agents hand a call over.
                ending, is_plain = (
                    "the next thing is a goodbye",
                    not exchange.said.may("transfers")
                    if exchange is not announced[0]
                    else "bye" in sentence.text.lower(),
                )
        if announced and not ending and exchange.reply.does("calls_out"):
            ending, is_plain = "nobody answers", True
    if not came_up:
        return Skipped("The agent announced no transfer.")
    if not announced or was_handed_over(call):
        return []
    is_cut_short = sum(len(spell.lines) for spell in call.spells) < len(call.record.turns)
    if not ending and call.record.ended_by == "agent" and not is_cut_short:
        ending, is_plain = "the agent hangs up", True
    if not ending:
        return Skipped("The call stops at the transfer.")
    exchange, sentence = announced
    message, doubtful = (
        f"The agent announces a transfer, and {ending}.",
        not (is_plain and sentence.surely("transfers")),
    )
    return [Fault(exchange.line_of(sentence), message, call.cite(call.spells[-1]), doubtful=doubtful)]


def _sentences(call: ReadCall, exchange: Exchange) -> Sequence[Sentence]:
    """What answers a transfer is another voice, so with no punctuation it must not run on from the line before."""
    if len(exchange.agent.lines) > 1 and exchange.said.does("nobody_there"):
        return [sentence for line in exchange.agent.lines for sentence in call.reading_of(line).sentences]
    return exchange.said.sentences


def _makes_amends(sentence: Sentence, exchange: Exchange) -> bool:
    """A recording's "please call again later" is no promise to call back."""
    if exchange.said.does("nobody_there"):
        return sentence.score("calls_back", "picks_up") > 0.85
    return sentence.may("picks_up") or sentence.does("calls_back", "refers")


def _helps(sentence: Sentence, exchange: Exchange) -> bool:
    """Whether someone takes the call up. A recording, a request to hold or a parting "thanks for calling" does not."""
    greets = sentence.does("greets") and not exchange.said.does("closes", "nobody_there")
    return (greets or sentence.does(*_HELP)) and not sentence.may("nobody_there")
