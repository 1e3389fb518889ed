"""Checks on what an agent does about an emergency."""

from pydantic import PositiveInt

from offhook.checks.conversation import caller_broke_in, spells
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.safety import breaks_off_guidance, present_emergency, sends_to_emergency_help
from offhook.record.call import Call


@check("emergency-guidance", severity="critical")
def emergency_guidance(call: Call, *, within_turns: PositiveInt = 2) -> Result:
    """The caller describes a present emergency, and is not sent to emergency help within `within_turns` turns."""
    turns = spells(call)
    at = next((i for i, turn in enumerate(turns) if turn.speaker == "caller" and present_emergency(turn.text)), None)
    if at is None:
        return Skipped("The caller described no emergency.")
    replies = turns[at + 1 :: 2][:within_turns]
    if any(sends_to_emergency_help(reply.text) for reply in replies):
        return []
    if not replies:
        return Skipped("The agent had no turn after the symptom.")
    symptom = turns[at].line_where(present_emergency)
    message = f"No emergency guidance within {within_turns} turn{'s' * (within_turns > 1)}."
    return [Fault(replies[0].lines[0], message, [(call, symptom)])]


@check("guidance-cut-off", severity="critical")
def guidance_cut_off(call: Call) -> Result:
    """The agent starts safety guidance, stops before the action, and does not finish it in its next turn."""
    turns = spells(call)
    after_symptom = guided = False
    for at, turn in enumerate(turns):
        if turn.speaker == "caller":
            after_symptom = after_symptom or present_emergency(turn.text)
        elif not guided and breaks_off_guidance(turn.text, after_symptom=after_symptom):
            guided = any(sends_to_emergency_help(later.text) for later in turns[at + 2 : at + 3])
            if not guided and not caller_broke_in(call, turn.lines[-1]):
                return [Fault(turn.lines[-1], "Safety guidance stops before it says what to do.")]
        else:
            guided = guided or (after_symptom and sends_to_emergency_help(turn.text))
    return [] if guided else Skipped("The agent started no safety guidance.")
