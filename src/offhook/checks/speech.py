"""Checks on how an agent's speech sounds."""

from offhook.checks.conversation import caller_broke_in, spells
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.requests import breaks_off
from offhook.record.call import Call, Turn

_A_SYLLABLE_S = 0.15


@check("clipped-speech", severity="medium", needs="audio")
def clipped_speech(call: Call) -> Result:
    """The agent's speech stops mid-word or mid-sentence when the caller did not interrupt."""
    last_lines = [turn.lines[-1] for turn in spells(call) if turn.speaker == "agent"]
    if not last_lines:
        return Skipped("The agent said nothing.")
    cuts = ((line, _how_it_was_cut(call, line)) for line in last_lines if not caller_broke_in(call, line))
    # Other people's recordings pass through codecs and gates that can square off a finished word.
    return [Fault(line, how, sure=call.medium == "audio" or breaks_off(line.text)) for line, how in cuts if how]


def _how_it_was_cut(call: Call, line: Turn) -> str | None:
    lost_only_the_fade = False
    for event in call.events:
        if event.at is None or not line.end:
            continue
        unheard_s, after_s = event.detail.get("unheard_s", 0), event.at - line.end
        if unheard_s >= _A_SYLLABLE_S and -0.2 <= after_s <= 1:
            act = "hangs up" if event.kind == "hang-up" else "clears its audio"
            return f"The agent {act} with {unheard_s:.1f} s of its speech still unheard."
        if event.detail.get("mid_sound") and abs(after_s) <= 0.2:
            return "The agent hangs up while it is still speaking."
        # The last word was sent whole, and less than a syllable of it was still on its way: ordinary jitter.
        lost_only_the_fade |= unheard_s > 0 and abs(after_s) <= 0.2
    if line.ends_abruptly and not lost_only_the_fade:
        return "The agent's speech stops dead in the middle of a word."
    if breaks_off(line.text):
        return "The agent's speech stops in the middle of a sentence."
    return None
