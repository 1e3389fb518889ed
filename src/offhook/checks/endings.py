"""Checks on how a call ends."""

from pydantic import PositiveFloat

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.reading.call import ReadCall
from offhook.record.call import Turn
from offhook.record.events import AfterStream, LeftOpen, Transfer

_PARTINGS = ("closes", "calls_back", "sends_for_help", "transfers")


@check("abrupt-hangup", severity="high", needs="line")
def abrupt_hangup(call: ReadCall) -> Result:
    """The agent hangs up with the caller's business open and no goodbye."""
    last = {turn.speaker: turn for turn in call.spells}
    if call.record.ended_by != "agent" or "agent" not in last:
        return Skipped("The agent did not hang up.")
    said = last["agent"].reading
    if said.does(*_PARTINGS) or call.record.happened(Transfer):
        return []
    if any(after.said for after in call.record.happened(AfterStream)):
        return []  # the carrier speaks the last words
    if "caller" in last and last["caller"].reading.does("closes", "finishes", "thanks", "recording"):
        return []
    message = "The agent hangs up with the caller's business open, and no goodbye."
    return [Fault(last["agent"].lines[-1], message, doubtful=said.may(*_PARTINGS))]


@check("call-not-ended", severity="medium", needs="line")
def call_not_ended(call: ReadCall, *, within_s: PositiveFloat = 8) -> Result:
    """The goodbyes are over, and the agent keeps the line open past `within_s`.

    The agent's goodbye is enough if silence follows it. So is its promise to ring back, once that is acknowledged.
    """
    goodbye = _goodbye(call)
    if call.record.happened(LeftOpen):  # the agent closed, and our caller waited in silence
        goodbye = goodbye or next((turn for turn in reversed(call.record.turns) if turn.speaker == "agent"), None)
        if goodbye and (goodbye.end is None or call.record.duration is None):
            return [Fault(goodbye, "The agent ends the conversation, and does not hang up.")]
    if goodbye is None:
        # Someone who was rung may leave the goodbye to the agent.
        return (
            []
            if call.record.ended_by == "agent" and call.agent_placed
            else Skipped("The call did not end in goodbyes.")
        )
    callers = [turn for turn in call.record.turns if turn.speaker == "caller"][-1:]
    ends = [line.end for line in (goodbye, *callers) if line.end is not None]
    if len(ends) <= len(callers) or call.record.duration is None:
        return [] if call.record.ended_by == "agent" else Skipped("It needs the times of the goodbyes.")
    if (open_s := call.record.duration - max(ends)) > within_s:
        return [Fault(goodbye, f"The line is still open {open_s:.0f} s after the goodbyes.")]
    return [] if call.record.ended_by == "agent" else Skipped("The caller hung up first.")


def _goodbye(call: ReadCall) -> Turn | None:
    """The agent's parting, if the caller has had nothing more to say since. To say it again buys no time."""
    is_answered, goodbye = False, None
    for line in reversed(call.record.turns):
        said = call.reading_of(line)
        if line.speaker == "caller":
            if goodbye or not said.does("closes", "finishes", "murmurs", "thanks", "agrees"):
                break
            is_answered = True
        elif said.does("closes") or (is_answered and said.does("calls_back") and not said.does("asks")):
            goodbye = line
        elif said.does("asks") and not said.does("asks.there"):
            break
    return goodbye
