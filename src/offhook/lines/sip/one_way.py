"""Telling a deaf agent from a call whose audio never reached it."""

from offhook.errors import Unreachable
from offhook.language.words import plain
from offhook.lines.sip.refusals import LIKELY_CAUSE
from offhook.reading.reader import reader
from offhook.record.call import Turn
from offhook.record.events import Event, Transfer, UnconfirmedAudio, of_type


def one_way_audio(turns: list[Turn], events: list[Event]) -> Unreachable | None:
    """The failure, if neither the far end's reports nor any word of the agent's shows that it heard the caller."""
    speakers = [turn.speaker for turn in turns]
    # A single turn that meets a hang-up or a transfer may well have been heard.
    if not of_type(UnconfirmedAudio, events) or of_type(Transfer, events) or speakers.count("caller") < 2:
        return None
    first = speakers.index("caller")
    greeting = plain(" ".join(turn.text for turn in turns[:first]))
    for turn in turns[first:]:
        if turn.speaker == "agent" and not _is_reprompt(turn.text, greeting):
            return None
    return Unreachable(f"Nothing shows that the caller's audio ever reached the agent. {LIKELY_CAUSE}")


def _is_reprompt(text: str, greeting: str) -> bool:
    return plain(text) in greeting or reader(None).read(text, "agent").does("asks.there", "not_heard", "closes")
