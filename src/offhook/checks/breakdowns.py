"""The check on an agent that stops working in mid-call."""

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.checks.transfers import WAYS_TO_A_PERSON
from offhook.language.words import words
from offhook.reading.call import ReadCall
from offhook.record.call import Turn
from offhook.record.events import AgentFailed, Replied, Static, Transfer

BROKE_DOWN = "broke-down"


@check(BROKE_DOWN, severity="high", rests_on_what_was_said=True)
def broke_down(call: ReadCall) -> Result:
    """In mid-call the agent crashes, hangs, goes mute on a text line, or answers only with errors or static."""
    if fault := breakdown_in(call):
        return [fault]
    return [] if any(exchange.caller for exchange in call.exchanges) else Skipped("The agent never replied.")


def breakdown_in(call: ReadCall) -> Fault | None:
    record = call.record
    if failures := record.happened(AgentFailed):
        return Fault(record.turns[-1], f"The agent breaks down after this line. {failures[0].reason}")
    if fault := _turned_to_static(call):
        return fault
    if _went_mute(call):
        return Fault(call.spells[-1].lines[0], "The agent never says anything after this, however often it is asked.")
    last = [exchange for exchange in call.exchanges if exchange.caller][-2:]
    if len(last) == 2 and all(exchange.said.does("internals.error") for exchange in last):
        if any("error" in words(exchange.heard.text) for exchange in call.exchanges):
            return None  # it is what they rang about
        is_plain = all(one.said.surely("internals.error") for one in last) or last[0].said.text == last[1].said.text
        is_plain &= not any(one.said.may("asks", *WAYS_TO_A_PERSON) for one in last)
        return Fault(last[0].agent.lines[0], "From here on, the agent answers only with errors.", doubtful=not is_plain)
    return None


def _turned_to_static(call: ReadCall) -> Fault | None:
    """Words that were read out of the noise are none of the agent's."""
    record = call.record
    if not (bursts := [(one.at or 0, one.until) for one in record.happened(Static)]) or record.happened(Transfer):
        return None

    def is_noise(turn: Turn) -> bool:
        start, end = turn.start or 0, turn.end or 0
        return sum(max(0, min(end, until) - max(start, at)) for at, until in bursts) > (end - start) / 2

    last_words = max(
        (turn.end or 0 for turn in record.turns if turn.speaker == "agent" and not is_noise(turn)), default=0
    )
    asked = next((turn for turn in record.turns if turn.speaker == "caller" and (turn.end or 0) > last_words), None)
    if asked is None or "closes" in asked.acts or bursts[-1][1] < (asked.end or 0):
        return None
    return Fault(
        asked, "After this the agent sends only loud static. Is its audio in the encoding that the line expects?"
    )


def _went_mute(call: ReadCall) -> bool:
    """On an audio line this is `went-deaf`."""
    record = call.record
    if record.medium != "text" or record.status != "valid" or not call.exchanges or record.happened(Transfer):
        return False
    if record.settings.get("persona", {}).get("part", "deals") != "deals":
        return False
    has_given_up = any("nobody_there" in reply.moves for reply in record.happened(Replied)[-1:])
    has_left = call.exchanges[-1].said.does("closes", "transfers", "sends_for_help")
    return has_given_up and call.spells[-1].speaker == "caller" and not has_left
