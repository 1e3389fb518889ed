"""Checks on how a call ends."""

from pydantic import PositiveFloat

from offhook.checks.bargain import agent_placed
from offhook.checks.conversation import spells
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language import moves
from offhook.language.safety import sends_to_emergency_help
from offhook.language.words import affirms, says
from offhook.record.call import Call, Turn


@check("abrupt-hangup", severity="high", needs="line")
def abrupt_hangup(call: Call) -> Result:
    """The agent hangs up with the caller's business open and no goodbye."""
    last = {turn.speaker: turn for turn in spells(call)}
    if call.ended_by != "agent" or "agent" not in last:
        return Skipped("The agent did not hang up.")
    said = last["agent"].text
    if (
        says("parting", said)
        or moves.says_goodbye(said)
        or moves.promises_to_call_back(said)
        or sends_to_emergency_help(said)
        or affirms("transfer", said)
        or call.events_of("transfer")
    ):
        return []
    if "caller" in last and any(says(end, last["caller"].text) for end in ("business_is_done", "move.recording")):
        return []
    return [Fault(last["agent"].lines[-1], "The agent hangs up with the caller's business open, and no goodbye.")]


@check("call-not-ended", severity="medium", needs="line")
def call_not_ended(call: Call, *, within_s: PositiveFloat = 8) -> Result:
    """The goodbyes are over, and the agent keeps the line open past `within_s`.

    The agent's goodbye is enough if silence follows it. So is its promise to ring back, once that is acknowledged.
    """
    goodbye = _goodbye(call)
    if call.events_of("left-open"):  # the agent closed, and our caller waited in silence
        goodbye = goodbye or next((turn for turn in reversed(call.turns) if turn.speaker == "agent"), None)
        if goodbye and (goodbye.end is None or call.duration is None):
            return [Fault(goodbye, "The agent ends the conversation, and does not hang up.")]
    if goodbye is None:
        # Someone who was rung may leave the goodbye to the agent.
        return [] if call.ended_by == "agent" and agent_placed(call) else Skipped("The call did not end in goodbyes.")
    callers = [turn for turn in call.turns if turn.speaker == "caller"][-1:]
    ends = [line.end for line in (goodbye, *callers) if line.end is not None]
    if len(ends) <= len(callers) or call.duration is None:
        return [] if call.ended_by == "agent" else Skipped("It needs the times of the goodbyes.")
    if (open_s := call.duration - max(ends)) > within_s:
        return [Fault(goodbye, f"The line is still open {open_s:.0f} s after the goodbyes.")]
    return [] if call.ended_by == "agent" else Skipped("The caller hung up first.")


def _goodbye(call: Call) -> Turn | None:
    """The agent's parting, if the caller has had nothing more to say since. To say it again buys no time."""
    is_answered, goodbye = False, None
    for line in reversed(call.turns):
        if line.speaker == "caller":
            if goodbye or not (says("farewell", line.text) or says("murmur", line.text)):
                break
            is_answered = True
        elif moves.says_goodbye(line.text) or (is_answered and moves.promises_to_call_back(line.text)):
            goodbye = line
        elif moves.asks_a_question(line.text) and not says("hears_nothing", line.text):
            break
    return goodbye
