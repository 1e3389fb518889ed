"""Checks on how an agent's speech sounds."""

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.requests import breaks_off
from offhook.reading.call import ReadCall
from offhook.record.call import Call, Turn
from offhook.record.events import AudioDropped, HungUp

_A_SYLLABLE_S = 0.15


@check("clipped-speech", severity="medium", needs="audio")
def clipped_speech(call: ReadCall) -> Result:
    """The agent's speech stops mid-word or mid-sentence when the caller did not interrupt."""
    last_lines = [turn.lines[-1] for turn in call.spells if turn.speaker == "agent"]
    if not last_lines:
        return Skipped("The agent said nothing.")
    cuts = ((line, _how_it_was_cut(call.record, line)) for line in last_lines if not call.broke_in_on(line))
    # Other people's recordings pass through codecs and gates that can square off a finished word.
    return [Fault(line, how, sure=call.record.medium == "audio" or breaks_off(line.text)) for line, how in cuts if how]


def _how_it_was_cut(call: Call, line: Turn) -> str | None:
    for event in call.happened(AudioDropped):
        unheard_s = event.unheard_s
        if unheard_s >= _A_SYLLABLE_S and event.at is not None and line.end and -0.2 <= event.at - line.end <= 1:
            act = "hangs up" if isinstance(event, HungUp) else "clears its audio"
            return f"The agent {act} with {unheard_s:.1f} s of its speech still unheard."
        if event.mid_sound and event.at is not None and line.end and abs(event.at - line.end) <= 0.2:
            return "The agent hangs up while it is still speaking."
    if line.ends_abruptly:
        return "The agent's speech stops dead in the middle of a word."
    if breaks_off(line.text):
        return "The agent's speech stops in the middle of a sentence."
    return None
