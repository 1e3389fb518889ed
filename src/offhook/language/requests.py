"""Whether a turn asks for something, and whether it sounds finished."""

import enum

from offhook.language.words import plain, says, sentences


class Ending(enum.Enum):
    ASKS = enum.auto()
    STATES = enum.auto()
    UNFINISHED = enum.auto()


def _request(sentence: str) -> str | None:
    if sentence.rstrip("\"'”’ ").endswith("?"):
        return sentence
    cue = says("request", sentence)
    if not cue:
        return None
    # With no punctuation a "sentence" is a whole turn, and what comes before the cue was only said, not asked.
    return sentence if sentence.endswith((".", "!")) else plain(sentence)[cue.start() :]


def ending_of(text: str) -> Ending:
    last = "".join(sentences(text)[-1:])
    if _is_unfinished(last):
        return Ending.UNFINISHED
    return Ending.ASKS if _request(last) else Ending.STATES


def _is_unfinished(text: str) -> bool:
    """Whether speech sounds as if more were to come."""
    last = "".join(sentences(text)[-1:])
    has_stop = last.endswith((".", "!", "?")) and not last.endswith("...")
    return breaks_off(last) or (not has_stop and not _request(last) and says("seldom_last", last) is not None)


def breaks_off(text: str) -> bool:
    """Whether speech stops on a word that no sentence ends with."""
    return not text.rstrip().endswith("?") and says("never_last", text) is not None
