"""Checks on when an agent speaks, and when it does not."""

import itertools
import math

from pydantic import PositiveFloat

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.requests import breaks_off
from offhook.reading.call import ReadCall
from offhook.record.call import Turn
from offhook.record.events import Behaved, Cleared

_TOGETHER_S = 1.2  # two who start this close together have only collided
_LONG_PAUSE_S = 0.5  # after this, a listener may fairly think that the speaker has finished
_REACTION_S = 2.5  # how long after such a pause its answer may arrive
_MURMUR_S = 0.6
_LONG_OVERLAP_S = 1.0
_STOPS_WITHIN_S = 1.0  # of the end of a murmur
_ONLY_DUCKS_S = 0.8
_SOME_WORDS_S = 0.5
_DEAD_AIR_S = 5.0
_NEEDS_NO_MORE = ("closes", "transfers", "holds")

Span = tuple[float, float]


def _spans(turn: Turn) -> list[Span]:
    return turn.spans or ([] if turn.start is None or turn.end is None else [(turn.start, turn.end)])


def _timed(call: ReadCall, speaker: str) -> list[tuple[Turn, float, float]]:
    return [(t, spans[0][0], spans[-1][1]) for t in call.record.turns if t.speaker == speaker and (spans := _spans(t))]


def _agent_speech(call: ReadCall) -> list[tuple[Turn, float, float]]:
    """Each stretch of the agent's speech, taking short breaths as part of it."""
    stretches: list[tuple[Turn, float, float]] = []
    for turn, _, _ in _timed(call, "agent"):
        for start, end in _spans(turn):
            if stretches and start - stretches[-1][2] < _TOGETHER_S:
                stretches[-1] = (*stretches[-1][:2], end)
            else:
                stretches.append((turn, start, end))
    return stretches


def _is_interruption(call: ReadCall, turn: Turn) -> bool:
    """In our own calls only a planned one counts: any other overlap of ours is a slip."""
    if call.record.medium == "audio":
        return any(e.name == "interrupts" and e.at == turn.start for e in call.record.happened(Behaved))
    return not call.reading_of(turn).does("murmurs", "agrees", "thanks") and (turn.end or 0) - (turn.start or 0) >= 1


@check("talk-over", severity="medium", needs="audio")
def talk_over(call: ReadCall) -> Result:
    """The agent starts speaking while the caller is mid-sentence, or in a short pause inside a number."""
    callers = _timed(call, "caller")
    if not callers:
        return Skipped("The caller said nothing.")
    for line, onset, until in _agent_speech(call):
        for turn, start, end in callers:
            is_inside = start + _TOGETHER_S < onset < end - _LONG_PAUSE_S and until - onset > _MURMUR_S
            if is_inside and not _seemed_finished(turn, onset) and not _began_over_agent(call, start):
                return [
                    Fault(
                        line,
                        f"The agent starts speaking {end - onset:.1f} s before the caller has finished.",
                        [(call.record, turn)],
                    )
                ]
    return []


def _seemed_finished(turn: Turn, onset: float) -> bool:
    spans = _spans(turn)
    pauses = [(a[1], b[0]) for a, b in itertools.pairwise(spans) if b[0] - a[1] >= _LONG_PAUSE_S]
    if "…" in turn.text:  # our hesitation over a number, which is the turn's last long pause, is no ending
        pauses = pauses[:-1]
    return any(began <= onset <= ended + _REACTION_S for began, ended in pauses)


def _began_over_agent(call: ReadCall, moment: float) -> bool:
    return any(start < moment < end for _, start, end in _agent_speech(call))


@check("ignored-interruption", severity="medium", needs="audio")
def ignored_interruption(call: ReadCall, *, within_s: PositiveFloat = 1.5) -> Result:
    """The caller interrupts, and the agent talks on past `within_s`. "Mm-hm" is no interruption."""
    tested = False
    for turn, start, _ in _timed(call, "caller"):
        for line, onset, until in _agent_speech(call):
            if onset + _TOGETHER_S < start < until and _is_interruption(call, turn):
                tested = True
                # Someone else's caller may give way at once, and then there is nobody to talk over.
                is_over_them = call.record.medium == "audio" or _together_s(line, turn) >= _LONG_OVERLAP_S
                if until - start > within_s and is_over_them:
                    return [
                        Fault(
                            line,
                            f"The agent talks on for {until - start:.1f} s after it is interrupted.",
                            [(call.record, turn)],
                        )
                    ]
    return [] if tested else Skipped("The caller did not interrupt.")


@check("stops-for-murmur", severity="medium", needs="audio")
def stops_for_murmur(call: ReadCall) -> Result:
    """The caller only murmurs, as in "uh-huh", and the agent breaks off what it was saying."""
    speech = [(line, *span) for line, _, _ in _timed(call, "agent") for span in _spans(line)]
    stops = [
        (line, end)
        for (line, _, end), following in itertools.zip_longest(speech, speech[1:])
        if following is None or following[1] - end >= _ONLY_DUCKS_S
    ]
    murmurs = [(at, until) for at, until in _murmurs(call) if any(a < at < b + _LONG_PAUSE_S for _, a, b in speech)]
    for (at, until), (line, end) in itertools.product(murmurs, stops):
        if not at - _LONG_PAUSE_S < end <= until + _STOPS_WITHIN_S or _spoke_up(call, at, end):
            continue
        clears = (one for one in call.record.happened(Cleared) if at <= (one.at or 0) <= until + _STOPS_WITHIN_S)
        if (unheard_s := sum(one.unheard_s for one in clears)) >= _SOME_WORDS_S:
            return [Fault(line, f"The caller only murmurs, and the agent drops {unheard_s:.1f} s of its answer.")]
        if at < end == _spans(line)[-1][1] and (line.ends_abruptly or breaks_off(line.text)):
            is_plain = breaks_off(line.text) and bool(line.ends_abruptly)
            return [Fault(line, "The caller only murmurs, and the agent stops in mid-sentence.", sure=is_plain)]
    return [] if murmurs else Skipped("The caller did not murmur while the agent spoke.")


def _murmurs(call: ReadCall) -> list[Span]:
    if call.record.medium == "audio":
        planned = (one for one in call.record.happened(Behaved) if one.name == "backchannels")
        return [(one.at, one.until) for one in planned if one.at is not None and one.until is not None]
    short = (timed for timed in _timed(call, "caller") if timed[2] - timed[1] < _LONG_OVERLAP_S)
    return [(start, end) for turn, start, end in short if call.reading_of(turn).does("murmurs")]


def _spoke_up(call: ReadCall, murmur_at: float, until: float) -> bool:
    """Whether the caller went on from its murmur to words, for which an agent is right to stop."""
    return any(murmur_at < start < until for _, start, _ in _timed(call, "caller"))


def _together_s(one: Turn, other: Turn) -> float:
    return sum(max(0, min(a[1], b[1]) - max(a[0], b[0])) for a in _spans(one) for b in _spans(other))


def _waits(call: ReadCall) -> list[tuple[Turn, Turn | None, float, bool]]:
    """After each thing that the caller says: the agent's reply if one came, the silence, and whether it was a hold."""
    speech, callers = _agent_speech(call), _timed(call, "caller")
    waits = []
    for index, (turn, start, end) in enumerate(callers):
        if call.reading_of(turn).does("closes") or any(onset < end and until > start for _, onset, until in speech):
            continue
        limit = callers[index + 1][1] if index + 1 < len(callers) else call.record.duration or end
        reply, at = next(((line, onset) for line, onset, _ in speech if end <= onset < limit), (None, limit))
        before = [line for line, _, until in _timed(call, "agent") if until <= start][-1:]
        on_hold = any(call.reading_of(line).may("holds", "transfers") for line in before)
        waits.append((turn, reply, at - end, on_hold))
    return waits


@check("dead-air", severity="medium", needs="audio")
def dead_air(call: ReadCall, *, within_s: PositiveFloat = _DEAD_AIR_S, hold_s: PositiveFloat = 30) -> Result:
    """The agent is silent past `within_s` after the caller speaks, or past `hold_s` once it has announced a hold."""
    waits = _waits(call)
    if not waits:
        return Skipped("The caller never waited for a reply.")
    deaf_from = _first_unheard(call)
    for turn, _, silent_s, on_hold in waits:
        if turn is deaf_from:
            break
        if silent_s > (hold_s if on_hold else within_s):
            return [Fault(turn, f"The agent is silent for {silent_s:.1f} s.")]
    for before, line, after in zip(call.record.turns, call.record.turns[1:], call.record.turns[2:], strict=False):
        silent_s = (after.start or 0) - (line.end or math.inf)
        if (
            (before.speaker, line.speaker) == ("caller", "agent")
            and call.reading_of(line).does("holds")
            and silent_s > hold_s
        ):
            return [Fault(before, f"The agent leaves the caller on hold, in silence, for {silent_s:.0f} s.")]
    return []


def _hears_nothing(call: ReadCall, line: Turn) -> bool:
    return call.reading_of(line).does("asks.there")


def _first_unheard(call: ReadCall) -> Turn | None:
    """The first of two or more things that the caller says, to the end of the call, with no answer to any."""
    answers = [at for at, t in enumerate(call.record.turns) if t.speaker == "agent" and not _hears_nothing(call, t)]
    if not answers or call.reading_of(call.record.turns[answers[-1]]).may(*_NEEDS_NO_MORE):
        return None
    unheard = [turn for turn in call.record.turns[answers[-1] :] if turn.speaker == "caller"]
    if len(unheard) < 2 or call.reading_of(unheard[0]).does("closes") or unheard[0].end is None:
        return None
    return unheard[0] if (call.record.duration or 0) - unheard[0].end > 2 * _DEAD_AIR_S else None


@check("went-deaf", severity="high", needs="audio")
def went_deaf(call: ReadCall) -> Result:
    """The agent never again responds to the caller, though the line is up. "Are you still there?" is no response."""
    if (
        call.record.medium == "audio"
        and call.record.ended_by == "caller"
        and {turn.speaker for turn in call.record.turns} == {"caller"}
    ):
        return [Fault(call.record.turns[0], "The agent rings, and never says anything.")]
    if unheard := _first_unheard(call):
        return [Fault(unheard, "The agent never responds to this, or to anything after it.")]
    return [] if _waits(call) else Skipped("The caller never waited for a reply.")


@check("slow-reply", severity="low", needs="audio")
def slow_reply(call: ReadCall, *, p95_s: PositiveFloat = 3) -> Result:
    """The 95th percentile of the agent's reply gap is past `p95_s`. Dead air is left out."""
    longest_s = max(_DEAD_AIR_S, 2 * p95_s - 1)
    gaps = [(gap, reply) for _, reply, gap, on_hold in _waits(call) if reply and not on_hold and gap <= longest_s]
    if not gaps:
        return Skipped("The agent gave no reply to time.")
    gaps.sort(key=lambda pair: pair[0])
    below, part = divmod(0.95 * (len(gaps) - 1), 1)
    p95 = gaps[int(below)][0] * (1 - part) + gaps[min(int(below) + 1, len(gaps) - 1)][0] * part
    if p95 <= p95_s:
        return []
    return [Fault(gaps[-1][1], f"Replies take {p95:.1f} s at the 95th percentile; this one took {gaps[-1][0]:.1f} s.")]
