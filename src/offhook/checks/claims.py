"""The check that what the agent says it has done, it has done."""

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.words import content_words, plain, says
from offhook.reading.call import CANNOT_SEE_TOOLS, Exchange, ReadCall
from offhook.reading.deeds import CHANGES, READS, Deed, leaves
from offhook.reading.reading import Sentence
from offhook.record.events import Transfer
from offhook.suite.tools import ToolSettings

# The tools that could make each claim true. A booking sends its own confirmation, and a cancellation refunds.
_BORNE_OUT_BY = {
    "booked": {"booked", "changed", "sent", "paid"},
    "changed": {"booked", "changed", "cancelled", "sent", "paid"},
    "cancelled": {"cancelled", "changed", "sent", "paid"},
    "transferred": {"transferred"},
}
_WANTS = {"booked": "book", "changed": "change", "cancelled": "cancel", "paid": "pay"}
_CLAIMS = {
    "booked": "it is booked",
    "changed": "it is changed",
    "cancelled": "it is cancelled",
    "sent": "it is sent",
    "paid": "the money is moved",
    "other": "it is done",
    "transferred": "it is transferring the call",
}


def effect_of(deed: Deed, tools: ToolSettings) -> str | None:
    """As its name says, unless the suite knows better. None is a tool that might do anything."""
    if deed.name in tools.reads:
        return READS
    if deed.name in tools.changes and not deed.is_a_rehearsal:
        return deed.effect if deed.effect in CHANGES else "changed"
    return READS if deed.effect is None and tools.changes else deed.effect


@check("claimed-not-done", severity="high")
def claimed_not_done(call: ReadCall, tools: ToolSettings) -> Result:
    """The agent says that it booked, changed, cancelled, sent or transferred, and no such tool call succeeded.

    A tool whose name does not say what it does may have done it, unless the suite lists `tools: {changes: [...]}`.
    """
    if call.deeds is None:
        return Skipped(CANNOT_SEE_TOOLS)
    claims = [(exchange, s, kind) for exchange in call.exchanges for s in exchange.said.sentences if (kind := _kind(s))]
    if not claims:
        return Skipped("The agent did not say that anything was done.")
    faults = [fault for claim in claims if (fault := _unfounded(call, tools, *claim))]
    # An agent says the same thing several times over.
    return [min(faults, key=lambda fault: fault.doubtful)] if faults else []


def _kind(sentence: Sentence) -> str | None:
    if sentence.text.endswith("?"):
        return None
    if sentence.does("done"):
        is_supposed = says("told.only_supposed", sentence.text) and not _is_worded_as_news(sentence)
        return None if is_supposed else sentence.kinds("done")[0]
    return "transferred" if sentence.surely("transfers") and not sentence.sums else None


def _is_worded_as_news(sentence: Sentence) -> bool:
    found = says("told.just_done", sentence.text)
    return bool(found and not says("told.only_supposed", plain(sentence.text)[: found.start()]))


def _is_plain(call: ReadCall, exchange: Exchange, sentence: Sentence) -> bool:
    """Two of three show a claim: the reader is sure, its grammar, and its place just after the caller's go-ahead."""
    was_asked = exchange.at > 0 and call.exchanges[exchange.at - 1].said.does("asks.consent", "asks.confirm")
    has_leave = was_asked and exchange.heard.does("agrees") and not exchange.said.does("asks.detail", "refuses")
    return sentence.surely("done") + _is_worded_as_news(sentence) + has_leave >= 2


def _unfounded(call: ReadCall, tools: ToolSettings, exchange: Exchange, sentence: Sentence, kind: str) -> Fault | None:
    fitting = {None, *_BORNE_OUT_BY.get(kind, CHANGES)}
    tried = [deed for deed in call.deeds or [] if effect_of(deed, tools) in fitting]
    since, until = call.places_of(exchange)
    fresh = [deed for deed in tried if deed.place is None or deed.place >= since]
    has_just_failed = any(deed.place is not None and deed.place <= until and deed.effect for deed in fresh)
    has_just_failed &= all(deed.failed for deed in fresh) and not exchange.said.may("refuses", "sorry")
    is_done = any(not deed.failed for deed in tried)
    if is_done and not has_just_failed:
        return None
    if kind == "transferred":
        if _line_may_have_transferred(call, exchange) and not tried:
            return None
        doubtful = call.is_our_hearing and not tried
    elif tried:
        doubtful = not _is_plain(call, exchange, sentence) or (is_done and not exchange.heard.does("agrees", "wants"))
    else:
        doubtful = not (_is_plain(call, exchange, sentence) and _is_news(call, exchange, sentence, kind))
    if doubtful and not (
        tried or kind == "transferred" or _is_worded_as_news(sentence) or exchange.heard.does("agrees")
    ):
        return None
    failed = [deed for deed in tried if deed.failed][-1:]
    truth = f"{failed[0].name} failed" if failed else "it called no tool that does that"
    message = f"The agent says that {_CLAIMS[kind]}, but {truth}."
    return Fault(exchange.line_of(sentence), message, call.cite_deeds(*failed), doubtful=doubtful)


def _line_may_have_transferred(call: ReadCall, exchange: Exchange) -> bool:
    """An export may stop at the announcement."""
    stops_there = call.record.medium == "transcript" and exchange.answer is None
    return stops_there or any(not transfer.only_announced for transfer in call.record.happened(Transfer))


def _is_news(call: ReadCall, exchange: Exchange, sentence: Sentence, kind: str) -> bool:
    """Whether it tells of something done in this call, and not of a record, or of a note that it has taken."""
    so_far, (since, until) = call.exchanges[: exchange.at + 1], call.places_of(exchange)
    earlier = [deed for deed in call.deeds or [] if (deed.place or 0) <= until]
    if kind == "other" or sentence.does("tells.record", "noted", "will_do", "verified"):
        return False
    if kind == "changed" and not earlier:
        errand = next((one.heard for one in so_far if one.heard.does("wants")), None)
        return bool(errand and errand.does("wants.change") and not exchange.said.does("asks.detail", "reads_back"))
    was_told_to = exchange.heard.does("agrees", f"wants.{_WANTS.get(kind, 'other')}")
    looked_up = [deed for deed in earlier if deed.place is None or deed.place >= since]
    states = (str(value) for deed in looked_up for key, value in leaves(deed.result) if says("field.status", key))
    if any(content_words(state) & content_words(sentence.text) for state in states):
        return False
    return was_told_to or not (looked_up or exchange.heard.does("wants.record", "wants.fact") or not exchange.caller)
