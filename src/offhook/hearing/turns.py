"""From recognised phrases to the lines of a transcript."""

from offhook.audio.frames import Samples, between
from offhook.audio.shaping import ends_abruptly
from offhook.providers.ears import Phrase
from offhook.record.call import Speaker, Turn

_NEW_LINE_AFTER_S = 2.0

Span = tuple[float, float]


def interleave(callers: list[Turn], phrases: list[Phrase], spans: list[Span], agent_audio: Samples) -> list[Turn]:
    """Both sides' turns in the order in which they began. The agent's phrases are gathered into lines."""
    lines: list[Turn | list[Phrase]] = []
    both: list[Turn | Phrase] = [*callers, *phrases]
    for item in sorted(both, key=lambda item: item.start or 0):
        last = lines[-1] if lines else None
        if isinstance(item, Phrase) and isinstance(last, list) and item.start - last[-1].end < _NEW_LINE_AFTER_S:
            last.append(item)
        else:
            lines.append([item] if isinstance(item, Phrase) else item)
    return [line if isinstance(line, Turn) else spoken_turn("agent", line, spans, agent_audio) for line in lines]


def spoken_turn(speaker: Speaker, phrases: list[Phrase], spans: list[Span], audio: Samples) -> Turn:
    start, end = round(phrases[0].start, 2), round(phrases[-1].end, 2)
    return Turn(
        speaker=speaker,
        text=" ".join(phrase.text for phrase in phrases),
        start=start,
        end=end,
        spans=[span for span in spans if span[1] > start and span[0] < end],
        ends_abruptly=ends_abruptly(between(audio, start, end + 0.1)),
    )
