"""Where the time in a call went. A time that the record lacks stays None: it is never shown as zero."""

import itertools
from typing import Any

from offhook.record.call import Call, Turn
from offhook.record.events import Aside, EndState, OwnText, Replied, ToolEvent
from offhook.record.tools import LABELS, place_of, shown

_SILENCE_S = 3.0
_OVERLAP_S = 0.3
_BREATH_S = 0.5  # an overlap that breaks off for less is still one
_SAME_MOMENT_S = 0.1

Part = tuple[str, float | None]
Span = tuple[float, float]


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
    """The silences, and the stretches in which both sides were sounding. A turn's own pauses are not speech."""
    # A caller who cuts in or murmurs may leave no turn.
    starts = {turn.start for turn in call.turns if turn.speaker == "caller"}
    asides = [(e.at, e.until) for e in call.happened(Aside) if e.at is not None and e.until and e.at not in starts]
    return sorted([*_silences(call, asides), *_overlaps(call, asides)], key=lambda moment: moment["start"])


def _silences(call: Call, asides: list[Span]) -> list[dict[str, Any]]:
    """From turn to turn, as the checks measure them. So a false start by the caller does not end one."""
    speech = _joined([span for turn in call.turns for span in _spans(turn)], _SILENCE_S)
    edges = [0.0, *itertools.chain(*speech), call.duration or 0.0] if speech else []
    return [
        {"kind": "silence", "start": start, "end": end}
        | ({"has_aside": True} if any(at < end and until > start for at, until in asides) else {})
        for start, end in zip(edges[::2], edges[1::2], strict=True)
        if end - start >= _SILENCE_S
    ]


def _overlaps(call: Call, asides: list[Span]) -> list[dict[str, Any]]:
    agent = _joined([span for turn in call.turns if turn.speaker == "agent" for span in _spans(turn)], 0)
    caller = _joined([span for turn in call.turns if turn.speaker == "caller" for span in _spans(turn)] + asides, 0)
    both = [(max(a[0], c[0]), min(a[1], c[1])) for a in agent for c in caller if a[0] < c[1] and c[0] < a[1]]
    agents, callers = _joined(agent, _BREATH_S), _joined(caller, _BREATH_S)

    def speaking_since(stretches: list[Span], moment: float) -> float:
        return max(start for start, _ in stretches if start <= moment)

    return [
        {
            "kind": "interruption",
            "by": "agent" if speaking_since(agents, start) > speaking_since(callers, start) else "caller",
            "start": start,
            "end": end,
        }
        for start, end in _joined(both, _BREATH_S)
        if sum(b - a for a, b in both if start <= a < end) >= _OVERLAP_S
    ]


def _spans(turn: Turn) -> list[Span]:
    return turn.spans or ([] if turn.start is None or turn.end is None else [(turn.start, turn.end)])


def _joined(spans: list[Span], shortest_gap_s: float) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start - joined[-1][1] < shortest_gap_s:
            joined[-1] = joined[-1][0], max(joined[-1][1], end)
        else:
            joined.append((start, end))
    return joined


def _parts(call: Call, before: Turn | None, turn: Turn) -> list[Part]:
    start, end = _edges(turn)
    speaking = ("speaking", _between(start, end))
    if before is None:
        return [speaking]
    if _edges(before)[1] is not None:  # a long turn may outlast those that began after it
        earlier = itertools.takewhile(lambda other: other is not turn, call.turns)
        before = max(earlier, key=lambda other: _edges(other)[1] or 0)
    quiet_from = _edges(before)[1]
    # Not rounded, so that it shows as the same figure as the silence and the finding do.
    gap = None if quiet_from is None or start is None else start - quiet_from
    if gap is not None and gap < 0:
        return [speaking]  # it began inside another turn, so nobody waited
    if before.speaker == turn.speaker:
        return [("pause", gap), speaking]
    if turn.speaker == "agent":
        return [("reply", gap), speaking]
    if call.medium != "audio":
        return [("waiting", gap), speaking]
    reply = _reply_at(call, turn.start)
    # Both may come before the agent has finished, since the caller thinks during its pauses.
    understood, ready = (_not_before(moment, quiet_from) for moment in (reply.understood_at, reply.ready_at))
    return [
        ("hearing", _between(quiet_from, understood)),
        ("preparing", _between(understood, ready)),
        ("waiting", gap if ready is None else _between(ready, start)),
        speaking,
    ]


def _edges(turn: Turn) -> tuple[float | None, float | None]:
    """Its first sound and its last."""
    return (turn.spans[0][0], turn.spans[-1][1]) if turn.spans else (turn.start, turn.end)


def _reply_at(call: Call, start: float | None) -> Replied:
    for event in call.happened(Replied):
        if event.at is not None and start is not None and abs(event.at - start) <= _SAME_MOMENT_S:
            return event
    return Replied()


def _not_before(moment: float | None, earliest: float | None) -> float | None:
    return max(moment, earliest) if moment is not None and earliest is not None else None


def _between(start: float | None, end: float | None) -> float | None:
    return None if start is None or end is None else round(max(0.0, end - start), 2)
