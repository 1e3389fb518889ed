"""Where the time in a call went. A time that the record lacks stays None: it is never shown as zero."""

import itertools
from typing import Any

from offhook.record.call import Call, Turn
from offhook.record.events import Aside, EndState, OwnText, Replied, ToolEvent
from offhook.record.tools import LABELS, place_of, shown

_SILENCE_S = 3.0
_OVERLAP_S = 0.3
_SAME_MOMENT_S = 0.1

Part = tuple[str, float | None]


def turns_of(call: Call) -> list[dict[str, Any]]:
    own = _own_texts(call)
    return [
        {
            **turn.model_dump(include={"speaker", "text", "line", "start", "end"}),
            "again": turn.second_reading if turn.second_reading != turn.text else None,
            "own": " ".join(own.get(turn.line, ())) or None,
            "parts": _parts(call, before, turn),
        }
        for before, turn in itertools.pairwise([None, *call.turns])
        if turn
    ]


def _own_texts(call: Call) -> dict[int, list[str]]:
    """By line. The agent tells what it spoke once it has spoken it."""
    found: dict[int, list[str]] = {}
    for told in call.happened(OwnText):
        begun = [turn for turn in call.turns if turn.speaker == "agent" and (turn.start or 0) <= (told.at or 0)]
        if begun:
            found.setdefault(begun[-1].line, []).append(told.text)
    return found


def deeds_of(call: Call) -> list[dict[str, Any]]:
    """Tool calls, their results and the end state. `place` counts the turns before each, where that is known."""
    events: list[ToolEvent | EndState] = [*call.happened(ToolEvent), *call.happened(EndState)]
    return [
        {
            "label": LABELS[event.kind].capitalize(),
            "text": shown(event),
            "line": event.line,
            "place": place_of(event, call.turns) if isinstance(event, ToolEvent) else None,
        }
        for event in events
    ]


def moments_of(call: Call) -> list[dict[str, Any]]:
    """The silences, and the stretches in which one side spoke over the other."""
    speech = [(t.start, t.end, t.speaker) for t in call.turns if t.start is not None and t.end is not None]
    for event in call.happened(Aside):
        # A caller who cuts in, interrupts or murmurs may leave no turn.
        if event.at is not None and event.until is not None:
            speech.append((event.at, event.until, "caller"))
    moments, reached = [], {"agent": 0.0, "caller": 0.0}
    for start, end, speaker in sorted(set(speech)):
        other = "caller" if speaker == "agent" else "agent"
        if start - max(reached.values()) >= _SILENCE_S:
            moments.append({"kind": "silence", "start": max(reached.values()), "end": start})
        elif (until := min(end, reached[other])) - start >= _OVERLAP_S:
            moments.append({"kind": "interruption", "by": speaker, "start": start, "end": until})
        reached[speaker] = max(reached[speaker], end)
    if speech and call.duration and call.duration - max(reached.values()) >= _SILENCE_S:
        moments.append({"kind": "silence", "start": max(reached.values()), "end": call.duration})
    return moments


def _parts(call: Call, before: Turn | None, turn: Turn) -> list[Part]:
    speaking = ("speaking", _between(turn.start, turn.end))
    if before is None:
        return [speaking]
    if before.speaker == turn.speaker:
        return [("pause", _between(before.end, turn.start)), speaking]
    if before.end is not None and turn.start is not None and turn.start < before.end:
        return [speaking]  # it began over the other's speech, so nobody waited
    if turn.speaker == "agent":
        return [("reply", _between(before.end, turn.start)), speaking]
    if call.medium != "audio":
        return [("waiting", _between(before.end, turn.start)), speaking]
    reply = _reply_at(call, turn.start)
    # Both may come before the agent has finished, since the caller thinks during its pauses.
    understood, ready = (_not_before(moment, before.end) for moment in (reply.understood_at, reply.ready_at))
    return [
        ("hearing", _between(before.end, understood)),
        ("preparing", _between(understood, ready)),
        ("waiting", _between(before.end if ready is None else ready, turn.start)),
        speaking,
    ]


def _reply_at(call: Call, start: float | None) -> Replied:
    for event in call.happened(Replied):
        if event.at is not None and start is not None and abs(event.at - start) <= _SAME_MOMENT_S:
            return event
    return Replied()


def _not_before(moment: float | None, earliest: float | None) -> float | None:
    return max(moment, earliest) if moment is not None and earliest is not None else None


def _between(start: float | None, end: float | None) -> float | None:
    return None if start is None or end is None else round(max(0.0, end - start), 2)
