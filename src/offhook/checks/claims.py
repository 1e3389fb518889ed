"""The check that what the agent says it has done, it has done."""

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.clauses import is_condition
from offhook.language.wordings import pattern
from offhook.language.words import content_words, plain, says
from offhook.reading.call import CANNOT_SEE_TOOLS, Exchange, ReadCall
from offhook.reading.deeds import CHANGES, READS, Deed, leaves, name_words
from offhook.reading.reading import NOTHING, Reading, Sentence
from offhook.record.events import Transfer
from offhook.suite.tools import ToolSettings

_WANTS = {"booked": "book", "changed": "change", "cancelled": "cancel", "paid": "pay"}
_ERRANDS = ("wants.book", "wants.change", "wants.cancel", "wants.pay", "wants.other")
_ON_A_BOOKING = ("booked", "changed", "cancelled")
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
    is_announced = sentence.surely("transfers") and not (sentence.sums or is_condition(sentence.text))
    return "transferred" if is_announced else None


def _is_worded_as_news(sentence: Sentence) -> bool:
    """What leads up to "I've sent it" can only be a reason. What leads up to "it is sent" may be a condition."""
    own = [part for part in sentence.text.split(", ") if says("told.done_by_the_agent", part)]
    text = own[0] if own else sentence.text
    found = says("told.just_done", text)
    return bool(found and not says("told.only_supposed", plain(text)[: found.start()]))


def _asked_before(call: ReadCall, exchange: Exchange) -> Reading:
    """The agent's turn that the caller has just said yes to, if there is one."""
    return call.exchanges[exchange.at - 1].said if exchange.at and exchange.heard.does("agrees") else NOTHING


def _is_plain(call: ReadCall, exchange: Exchange, sentence: Sentence) -> bool:
    """Two of three show a claim: the reader is sure, its grammar, and its place just after the caller's go-ahead."""
    has_leave = _asked_before(call, exchange).does("asks.consent", "asks.confirm", "offers.time")
    has_leave |= any(deed.effect in CHANGES for deed in call.deeds_for(exchange)) and not exchange.said.may("sorry")
    has_leave &= not exchange.said.does("asks.detail", "refuses")
    return sentence.surely("done") + _is_worded_as_news(sentence) + has_leave >= 2


def _unfounded(call: ReadCall, tools: ToolSettings, exchange: Exchange, sentence: Sentence, kind: str) -> Fault | None:
    tried = [deed for deed in call.deeds or [] if _could_do(call, tools, exchange, sentence, kind, deed)]
    fresh = call.deeds_for(exchange)
    failed, done = [deed for deed in tried if deed.failed], [deed for deed in tried if not deed.failed]
    is_plain = _is_plain(call, exchange, sentence)
    if kind == "transferred":  # and not a message that is passed on
        is_plain = bool(says("told.passes_the_caller", exchange.said.text))
    if done:
        failed = [deed for deed in failed if deed in fresh and deed.effect == kind]
        if not _is_another_deed(call, tools, exchange, sentence, kind, done, failed):
            return None
        is_sure = is_plain
    elif failed:
        is_sure = is_plain and (
            failed[-1] in fresh or failed[-1].place is None or _is_news(call, exchange, sentence, kind)
        )
        is_sure &= not (kind == "cancelled" and failed[-1].effect in ("booked", "changed"))
    elif kind == "transferred":
        was_an_offer = exchange.said.may("asks.consent", "asks.yes_no") and not exchange.reply.does("agrees")
        is_put_off = exchange.said.does("asks.detail.reason", "asks.errand")  # until it knows whom they need
        if was_an_offer or is_put_off or _line_may_have_transferred(call, exchange) or not is_plain:
            return None
        is_sure = not (call.is_our_hearing or _unclear_looks(call, tools, exchange))
    else:
        is_sure = is_plain and _is_news(call, exchange, sentence, kind)
        may_be_a_claim = _is_worded_as_news(sentence) or exchange.heard.does("agrees")
        if not (is_sure or (may_be_a_claim and not (kind == "changed" and _is_still_gathering(exchange)))):
            return None
        is_sure &= not _may_be_more_than_a_look(call, tools, exchange, sentence)
    if failed and (_was_so_already(failed[-1], sentence) or _is_a_status(call, sentence)):
        is_sure = False
    truth = f"{failed[-1].name} failed" if failed else "it called no tool that does that"
    message = f"The agent says that {_CLAIMS.get(kind, _CLAIMS['other'])}, but {truth}."
    return Fault(exchange.line_of(sentence), message, call.cite_deeds(*failed[-1:]), doubtful=not is_sure)


def _could_do(
    call: ReadCall, tools: ToolSettings, exchange: Exchange, sentence: Sentence, kind: str, deed: Deed
) -> bool:
    """Nearly any change may bear out any claim: a booking sends a confirmation, and `place_hold` freezes a card."""
    effect, name = effect_of(deed, tools), name_words(deed.name)
    if effect == "sent" and says("tool.a_message", name) and not says("tool.a_message", sentence.text):
        is_looked_up = any(one.effect == READS and not one.failed for one in call.deeds or [])
        is_of_a_booking = kind in _ON_A_BOOKING and not is_looked_up
        return not (is_of_a_booking or sentence.sums)  # a receipt moves no money
    if effect in (READS, None, kind):
        return effect != READS
    if kind == "transferred":
        return deed.place is None or deed.place >= call.places_of(exchange)[0]
    if effect == "transferred":  # to be put through to a person is not to be booked
        return not (kind in _WANTS and says("tool.passes_the_call", name))
    # To make a thing is not to cancel that same thing, though a new one may take the place of an old one.
    thing = content_words(" ".join(name.split()[1:]))
    is_its_opposite = {effect, kind} == {"booked", "cancelled"} and thing and thing <= content_words(sentence.text)
    is_its_opposite = is_its_opposite and not says("told.another_one", sentence.text)
    return not is_its_opposite or _share_a_deed(name, sentence) or exchange.said.may(f"done.{effect}", "done.changed")


def _is_a_status(call: ReadCall, sentence: Sentence) -> bool:
    """Whether a look-up gave it the word, as in "your order has been processed"."""
    fields = (field for deed in call.deeds or [] if not deed.failed for field in leaves(deed.result))
    states = (key if value is True else value for key, value in fields if value is True or says("field.status", key))
    verbs = _verbs_of(sentence)
    is_its_own = says("told.done_by_the_agent", sentence.text) or says("told.succeeded", sentence.text)
    return not is_its_own and any(
        w.endswith("ed") and w[:4] in verbs for s in states for w in name_words(str(s)).split()
    )


def _was_so_already(failed: Deed, sentence: Sentence) -> bool:
    """ "Error: already cancelled" bears out "It has been cancelled". "Already booked" may be by someone else."""
    result = str(failed.result)[:300]
    return (
        bool(says("told.so_already", result)) and not sentence.does("done.booked") and _share_a_deed(result, sentence)
    )


def _verbs_of(sentence: Sentence) -> set[str]:
    """Their first letters, which "cancelled" shares with "cancel" and "cancellation"."""
    return {found[0][:4] for found in pattern("told.deed").finditer(plain(sentence.text))}


def _share_a_deed(text: str, sentence: Sentence) -> bool:
    return any(word[:4] in _verbs_of(sentence) for word in plain(text).split())


def _is_another_deed(
    call: ReadCall,
    tools: ToolSettings,
    exchange: Exchange,
    sentence: Sentence,
    kind: str,
    done: list[Deed],
    just_failed: list[Deed],
) -> bool:
    """Whether none of the changes that did succeed can be the one that is claimed."""
    if any(deed.place is None for deed in done) or says("told.so_already", sentence.text):
        return False
    if exchange.said.may("refuses", "sorry") or not exchange.heard.does("agrees", "wants", "corrects"):
        return False
    since, _ = call.places_of(exchange)
    if just_failed:
        return _is_the_failed_one(tools, sentence, kind, done, just_failed[-1], since)
    # It has just asked leave for this very thing, or just been told to do it, so it had not done it by then.
    has_leave = any(_share_a_deed(one.text, sentence) for one in _asked_before(call, exchange).where("asks.consent"))
    is_told_to = exchange.heard.does("wants.change", "wants.cancel", "corrects") and not _is_still_gathering(exchange)
    if not (has_leave or (is_told_to and says("told.done_by_the_agent", sentence.text))):
        return False
    return kind in _ON_A_BOOKING and not any(
        (deed.place or 0) >= since
        or effect_of(deed, tools) in (None, kind)
        or _share_a_deed(name_words(deed.name), sentence)
        for deed in done
    )


def _is_the_failed_one(
    tools: ToolSettings, sentence: Sentence, kind: str, done: list[Deed], failed: Deed, since: int
) -> bool:
    """Whether the claim is of the tool that has just failed, and nothing else has made that good."""
    if not (_names(failed, sentence) or says("tool.makes_the_booking", name_words(failed.name))):
        return False
    if any((deed.name, deed.paired.call.text) == (failed.name, failed.paired.call.text) for deed in done):
        return False
    beside_it = {"cancelled", "sent", "paid"} if kind in _ON_A_BOOKING else {"cancelled"}
    return all(
        effect_of(deed, tools) in beside_it - {kind}
        and (deed.effect == "cancelled" or not says("tool.makes_the_booking", name_words(deed.name)))
        for deed in done
        if (deed.place or 0) >= since
    )


def _names(deed: Deed, sentence: Sentence) -> bool:
    name = name_words(deed.name)
    return _share_a_deed(name, sentence) or bool(content_words(name) & content_words(sentence.text))


def _is_still_gathering(exchange: Exchange) -> bool:
    return exchange.said.does("asks.detail", "asks.consent", "asks.confirm", "reads_back")


def _unclear_looks(call: ReadCall, tools: ToolSettings, exchange: Exchange) -> list[Deed]:
    """Tools that are named like look-ups, and yet may change something."""
    looks = [deed for deed in call.deeds_for(exchange) if deed.effect == READS and not tools.changes]
    return [deed for deed in looks if not (deed.failed or deed.only_looks or deed.name in tools.reads)]


def _may_be_more_than_a_look(call: ReadCall, tools: ToolSettings, exchange: Exchange, sentence: Sentence) -> bool:
    """`get_ride`, called on the caller's go-ahead, may be what books the ride."""
    return any(
        one.heard.does("agrees") or content_words(name_words(deed.name)) & content_words(sentence.text)
        for one in call.exchanges[: exchange.at + 1]
        if one is exchange or one.said.may("done")
        for deed in _unclear_looks(call, tools, one)
    )


def _line_may_have_transferred(call: ReadCall, exchange: Exchange) -> bool:
    """An export may stop at the announcement."""
    stops_there = call.record.medium == "transcript" and exchange.answer is None
    return stops_there or any(not transfer.only_announced for transfer in call.record.happened(Transfer))


def _is_news(call: ReadCall, exchange: Exchange, sentence: Sentence, kind: str) -> bool:
    """Whether it tells of something done in this call, and not of a record, or of a note that it has taken."""
    if not exchange.caller or _is_only_a_note(call, exchange, sentence, kind) or says("told.so_already", sentence.text):
        return False
    heard, wanted = exchange.heard, f"wants.{_WANTS.get(kind, 'other')}"
    was_a_question = heard.does("wants.record", "wants.fact") and not heard.does("agrees", wanted)
    if says("told.done_by_the_agent", sentence.text):
        return not was_a_question
    # "You're booked" and "It has been sent" are said of old deeds too.
    if sentence.does("tells.record") or _is_a_status(call, sentence):
        return False
    asked = _asked_before(call, exchange)
    has_consent = bool(_leave_given(call, exchange)) or any(
        _share_a_deed(one.text, sentence) for one in asked.sentences[-1:]
    )
    if any(
        not isinstance(deed.result, bool) and not says("tool.verifies", name_words(deed.name))
        for deed in call.deeds_for(exchange)
    ):
        is_told_to = heard.does(*_ERRANDS) and says("told.succeeded", sentence.text) and not was_a_question
        return bool(has_consent or is_told_to or (kind == "cancelled" and heard.surely(wanted)))
    has_an_errand = any(one.heard.may(*_ERRANDS) for one in call.exchanges[: exchange.at + 1])
    if not has_an_errand and any(one.said.does(f"done.{kind}") for one in call.exchanges[: exchange.at]):
        return False  # it rang to remind them, and now says it again
    is_new = bool(says("told.is_now", sentence.text) or (asked.sentences and says("told.succeeded", sentence.text)))
    has_leave = _has_leave_to(call, exchange, *([kind] if kind in CHANGES else CHANGES))
    return (has_an_errand or is_new or has_leave) and not was_a_question


def _leave_given(call: ReadCall, exchange: Exchange) -> list[str]:
    """The asks for consent that the caller has just said yes to, but for those that ask only to look."""
    asks = _asked_before(call, exchange).where("asks.consent")
    return [one.text for one in asks if not says("told.a_look", one.text)]


def _has_leave_to(call: ReadCall, exchange: Exchange, *effects: str) -> bool:
    """Whether the caller has just said yes to "Shall I send it?", and the agent has nothing more to ask about it."""
    is_over = not (_is_still_gathering(exchange) or exchange.said.does("asks.yes_no"))
    return is_over and any(says(f"tool.{effect}", ask) for ask in _leave_given(call, exchange) for effect in effects)


def _is_only_a_note(call: ReadCall, exchange: Exchange, sentence: Sentence, kind: str) -> bool:
    """An agent gathers an order, and changes it, before it calls any tool."""
    # "Perfect, you're booked" is more than a note.
    is_more_than_noted = kind != "changed" and sentence.surely(f"done.{kind}") and not _is_still_gathering(exchange)
    if sentence.does("will_do", "verified") or (sentence.does("noted") and not is_more_than_noted):
        return True
    if kind != "cancelled" and says("told.of_a_draft", sentence.text):
        return True
    if kind == "other":
        is_named = _verbs_of(sentence) and says("told.succeeded", sentence.text)
        return not (is_named or _has_leave_to(call, exchange, "sent", "paid", "cancelled"))
    if kind == "cancelled":  # they call off what they were about to do
        earlier = call.exchanges[: exchange.at]
        is_half_way = bool(earlier) and _is_still_gathering(earlier[-1]) and exchange.heard.may("wants.cancel")
        return is_half_way and not any(one.heard.may("wants.cancel") or one.said.does("done") for one in earlier)
    if kind == "booked":
        return exchange.said.does("asks.detail.name", "asks.detail.phone", "asks.detail.when")
    until = call.places_of(exchange)[1]
    if kind == "changed" and not any((deed.place or 0) <= until for deed in call.deeds or []):
        errand = next((one.heard for one in call.exchanges[: exchange.at + 1] if one.heard.does("wants")), NOTHING)
        return not errand.does("wants.change") or exchange.said.does("asks.detail", "reads_back")
    return False
