"""From recognised phrases to the lines of a transcript."""

from dataclasses import dataclass

from offhook.audio.frames import Samples, between
from offhook.audio.shaping import ends_abruptly
from offhook.providers.ears import Phrase
from offhook.record.call import Speaker, Turn

_NEW_LINE_AFTER_S = 2.0

Span = tuple[float, float]


@dataclass(frozen=True)
class Side:
    """What was heard on one channel of a recording."""

    phrases: list[Phrase]
    spans: list[Span]
    audio: Samples


def converse(agent: Side, caller: Side) -> list[Turn]:
    """The turns of a recording, in which both sides are a recogniser's reading."""
    sides: dict[Speaker, Side] = {"agent": agent, "caller": caller}
    lines: list[tuple[Speaker, list[Phrase]]] = []
    heard = [(speaker, phrase) for speaker, side in sides.items() for phrase in side.phrases]
    for speaker, phrase in sorted(heard, key=lambda pair: pair[1].start):
        if lines and lines[-1][0] == speaker and phrase.start - lines[-1][1][-1].end < _NEW_LINE_AFTER_S:
            lines[-1][1].append(phrase)
        else:
            lines.append((speaker, [phrase]))
    return [spoken_turn(speaker, phrases, sides[speaker].spans, sides[speaker].audio) for speaker, phrases in lines]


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
