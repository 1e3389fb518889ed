"""Checks on how a call ends."""

from pydantic import PositiveFloat

from offhook.checks.conversation import spells
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.safety import sends_to_emergency_help
from offhook.language.words import affirms, says
from offhook.record.call import Call


@check("abrupt-hangup", severity="high", needs="line")
def abrupt_hangup(call: Call) -> Result:
    """The agent hangs up with the caller's business open and no goodbye."""
    last = {turn.speaker: turn for turn in spells(call)}
    if call.ended_by != "agent" or "agent" not in last:
        return Skipped("The agent did not hang up.")
    said = last["agent"].text
    if (
        says("parting", said)
        or sends_to_emergency_help(said)
        or affirms("transfer", said)
        or call.events_of("transfer")
    ):
        return []
    if "caller" in last and says("business_is_done", last["caller"].text):
        return []
    return [Fault(last["agent"].lines[-1], "The agent hangs up with the caller's business open, and no goodbye.")]


@check("call-not-ended", severity="medium", needs="line")
def call_not_ended(call: Call, *, within_s: PositiveFloat = 8) -> Result:
    """Both sides have said goodbye, and the agent keeps the line open past `within_s`."""
    last = {turn.speaker: turn for turn in spells(call)}
    if "agent" in last and call.events_of("left-open"):  # the agent closed, and our caller waited in silence
        line, end = last["agent"].lines[-1], call.turns[-1].end
        if end is None or call.duration is None:
            return [Fault(line, "The agent ends the conversation, and does not hang up.")]
        if (open_s := call.duration - end) > within_s:
            return [Fault(line, f"The line is still open {open_s:.0f} s after the agent ended the conversation.")]
    if "agent" in last and call.ended_by == "agent" and call.settings.get("persona", {}).get("answers"):
        return []  # someone who was rung may leave the goodbye to the agent
    if len(last) < 2 or not all(says("farewell", turn.text) for turn in last.values()):
        return Skipped("The call did not end in goodbyes.")
    goodbye = last["agent"].line_where(lambda text: says("farewell", text))
    ends = [line.end for line in (goodbye, last["caller"].lines[-1]) if line.end is not None]
    if len(ends) < 2 or call.duration is None:
        return [] if call.ended_by == "agent" else Skipped("It needs the times of the goodbyes.")
    if (open_s := call.duration - max(ends)) > within_s:
        return [Fault(goodbye, f"The line is still open {open_s:.0f} s after the goodbyes.")]
    return [] if call.ended_by == "agent" else Skipped("The caller hung up first.")
