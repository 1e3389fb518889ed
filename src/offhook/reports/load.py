"""How an agent bore a load test: its reply time, silences and failures against the number of calls."""

import bisect
import dataclasses
import json
import math
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from offhook.record.call import Call
from offhook.record.events import FramesLate, HungUp, LoadTimes, Waited

LOAD_FORMAT = 1
OUR_LIMIT_MS = 100  # when we are later than this, we cannot tell the agent's delay from our own
_HELD_FOR_S = 5
_MOST_STEPS = 10
_FEWEST_REPLIES = 5
_SLOWER_TIMES, _SLOWER_BY_S = 1.5, 0.3
_MOST_TROUBLE, _FEWEST_TROUBLES = 0.05, 2

COLUMNS = ("calls at once", "replies", "median", "95th pct", "silences", "dials", "failures", "our lateness")


@dataclass(frozen=True)
class Step:
    """What happened while from `least` to `most` calls were up."""

    least: int
    most: int
    replies: int
    reply_p50_s: float | None
    reply_p95_s: float | None
    silences: int
    dials: int
    failures: int
    our_lateness_ms: int | None  # the 95th percentile of each call's latest frame in each second

    @property
    def calls(self) -> str:
        return str(self.most) if self.least == self.most else f"{self.least} to {self.most}"

    @property
    def silent_share(self) -> float | None:
        return self.silences / (self.silences + self.replies) if self.silences + self.replies else None

    @property
    def failed_share(self) -> float | None:
        return min(self.failures / self.dials, 1) if self.dials else None

    def cells(self) -> list[str]:
        times = ["–" if value is None else f"{value:.2f} s" for value in (self.reply_p50_s, self.reply_p95_s)]
        late = "–" if self.our_lateness_ms is None else f"{self.our_lateness_ms} ms"
        return [self.calls, str(self.replies), *times, *map(str, (self.silences, self.dials, self.failures)), late]


@dataclass(frozen=True)
class Curve:
    steps: list[Step]
    most_at_once: int
    suffers_from: int | None
    our_limit_from: int | None
    summary: str
    asked: int = 0
    held: int = 0  # the most that stayed up for a while with our audio on time

    @property
    def fell_short(self) -> bool:
        """Calls end and are dialled again all the time, so the number that is up is always a little short."""
        return self.held < 0.9 * self.asked - 1


@dataclass
class _Seen:
    gaps: list[float | None] = field(default_factory=list)
    late_ms: list[int] = field(default_factory=list)
    dials: int = 0
    failures: int = 0

    def step(self, least: int, most: int) -> Step:
        gaps = [gap for gap in self.gaps if gap is not None]
        p50, p95 = (round(float(np.percentile(gaps, at)), 2) if gaps else None for at in (50, 95))
        late = round(float(np.percentile(self.late_ms, 95))) if self.late_ms else None
        return Step(least, most, len(gaps), p50, p95, len(self.gaps) - len(gaps), self.dials, self.failures, late)


def curve_of(calls: list[Call], asked: int = 0) -> Curve:
    timed = [(call, times) for call in calls for times in call.happened(LoadTimes)]
    dialled, ended = sorted(times.dialled_at for _, times in timed), sorted(times.ended_at for _, times in timed)

    def up_at(moment: float) -> int:
        return max(bisect.bisect_right(dialled, moment) - bisect.bisect_left(ended, moment), 1)

    most = max(map(up_at, dialled), default=0)
    width = max(math.ceil(most / _MOST_STEPS), 1)
    seen = [_Seen() for _ in range(math.ceil(most / width))]

    def at(moment: float) -> _Seen:
        return seen[(up_at(moment) - 1) // width]

    for call, times in timed:
        at(times.dialled_at).dials += 1
        if call.status == "unreachable" or any(event.dropped for event in call.happened(HungUp)):
            at(times.ended_at).failures += 1
        if times.answered_at is None:
            continue
        for wait in call.happened(Waited):
            at(times.answered_at + (wait.at or 0)).gaps.append(wait.gap_s)
        for lateness in call.happened(FramesLate):
            for second, late_ms in enumerate(lateness.by_second_ms):
                at(times.answered_at + second).late_ms.append(late_ms)
    steps = [one.step(number * width + 1, min((number + 1) * width, most)) for number, one in enumerate(seen)]
    curve = dataclasses.replace(_judged(steps, most), asked=asked, held=_held(timed))
    if not curve.fell_short:
        return curve
    shortfall = f"Of the {asked} calls asked for, {curve.held} were held at once with our audio on time."
    cause = "" if curve.suffers_from or curve.our_limit_from else " To hold more, share them among more machines."
    return dataclasses.replace(curve, summary=f"{curve.summary} {shortfall}{cause * bool(curve.held)}")


def _held(timed: list[tuple[Call, LoadTimes]]) -> int:
    late_ms: dict[int, list[int]] = defaultdict(list)
    for call, times in timed:
        for lateness in call.happened(FramesLate):
            for second, late in enumerate(lateness.by_second_ms, int(times.answered_at or 0)):
                late_ms[second].append(late)
    spells = ([late_ms.get(first + later, []) for later in range(_HELD_FOR_S)] for first in late_ms)
    on_time = (spell for spell in spells if np.percentile(np.concatenate(spell), 95) <= OUR_LIMIT_MS)
    return max((min(map(len, spell)) for spell in on_time), default=0)


def _judged(steps: list[Step], most: int) -> Curve:
    at_ease = next((step.reply_p50_s for step in steps if step.replies >= _FEWEST_REPLIES), None)
    for step in steps:
        if (step.our_lateness_ms or 0) > OUR_LIMIT_MS:
            summary = (
                f"From {step.least} calls at once, offhook itself was late, by {step.our_lateness_ms} ms. That is our "
                "limit and not the agent's, which showed no trouble below it. Share the calls among more machines."
            )
            return Curve(steps, most, None, step.least, summary)
        if trouble := _trouble(step, at_ease):
            return Curve(steps, most, step.least, None, f"The agent starts to suffer at {_calls(step)}: {trouble}.")
    if at_ease is None:
        return Curve(steps, most, None, None, "Too few replies were timed to tell. Give it more --seconds.")
    return Curve(steps, most, None, None, f"The agent showed no trouble with up to {most} at once.")


def _calls(step: Step) -> str:
    return f"{step.calls} call{'s' * (step.most != 1)} at once"


def _trouble(step: Step, at_ease: float | None) -> str | None:
    if step.failures >= _FEWEST_TROUBLES and step.failures > step.dials * _MOST_TROUBLE:
        return f"{step.failures} calls were refused, dropped or never greeted"
    if step.silences >= _FEWEST_TROUBLES and (step.silent_share or 0) > _MOST_TROUBLE:
        return f"{step.silences} of {step.silences + step.replies} turns got no reply"
    if at_ease is None or step.reply_p50_s is None or step.replies < _FEWEST_REPLIES:
        return None
    if step.reply_p50_s > max(at_ease * _SLOWER_TIMES, at_ease + _SLOWER_BY_S):
        return f"its median reply takes {step.reply_p50_s:.1f} s, against {at_ease:.1f} s with few calls"
    return None


def as_json(curve: Curve) -> str:
    return json.dumps({"format": LOAD_FORMAT, **dataclasses.asdict(curve)}, indent=1) + "\n"


def print_curve(console: Console, curve: Curve) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column in COLUMNS:
        table.add_column(column, justify="right")
    for step in curve.steps:
        table.add_row(*step.cells())
    console.print(table)
    console.print(Text(curve.summary, "bold"))
