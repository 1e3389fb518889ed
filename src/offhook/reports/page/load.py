"""`load.html`: a load test's curve, as plots and a table."""

import html
import itertools
from collections.abc import Callable

from offhook.reports.load import COLUMNS, OUR_LIMIT_MS, Curve, Step
from offhook.reports.page.html import framed

_WIDTH, _HEIGHT, _LEFT, _BELOW, _MARGIN = 360, 220, 52, 40, 12
_TICKS = 4

Series = tuple[str, str, Callable[[Step], float | None]]  # its name, its colour in the page's style, and its value


def as_load_html(curve: Curve) -> str:
    verdict = "fail" if curve.suffers_from else "inconclusive" if curve.our_limit_from or curve.fell_short else "pass"
    times: list[Series] = [
        ("median", "agent", lambda s: s.reply_p50_s),
        ("95th pct", "purple", lambda s: s.reply_p95_s),
    ]
    troubles: list[Series] = [
        ("turns with no reply", "amber", lambda s: _percent(s.silent_share)),
        ("calls that failed", "red", lambda s: _percent(s.failed_share)),
    ]
    plots = [
        _plot(curve, "The agent's reply time", "s", 1, times),
        _plot(curve, "Silences and failures", "%", 10, troubles),
        _plot(curve, "Our own lateness", "ms", OUR_LIMIT_MS, [("95th pct", "caller", lambda s: s.our_lateness_ms)]),
    ]
    rows = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in step.cells())}</tr>" for step in curve.steps)
    return framed(f"""<main>
<div class="masthead"><b>offhook</b><span>A load test of up to {curve.most_at_once} at once</span>
<a href="report.html">The calls and their findings</a></div>
<div class="card verdict" data-verdict="{verdict}"><div><h2>{html.escape(curve.summary)}</h2></div></div>
<section class="plots">{"".join(plots)}</section>
<section class="card scrolls" tabindex="0"><table class="steps">
<tr>{"".join(f"<th>{column}</th>" for column in COLUMNS)}</tr>{rows}</table></section>
</main>""")


def _percent(share: float | None) -> float | None:
    return None if share is None else share * 100


def _plot(curve: Curve, title: str, unit: str, least_top: float, series: list[Series]) -> str:
    """A missing value has no point: it is never drawn as zero."""
    highest = max([least_top, *(value(step) or 0 for step in curve.steps for _, _, value in series)])
    ticks = (size * 10.0**power for power in itertools.count(-1) for size in (1, 2.5, 5))
    tick = next(tick for tick in ticks if tick * _TICKS >= highest)

    def x(calls: int) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - _MARGIN) * calls / max(curve.most_at_once, 1), 1)

    def y(value: float) -> float:
        return round(_HEIGHT - _BELOW - (_HEIGHT - _BELOW - _MARGIN) * value / (tick * _TICKS), 1)

    parts = [f'<text x="{(_WIDTH + _LEFT) / 2}" y="{_HEIGHT - 4}" text-anchor="middle">calls at once</text>']
    for value in (tick * number for number in range(_TICKS + 1)):
        parts.append(f'<path class="rule" d="M{_LEFT} {y(value)}H{_WIDTH - _MARGIN}"/>')
        parts.append(f'<text x="{_LEFT - 6}" y="{y(value) + 4}" text-anchor="end">{value:g} {unit}</text>')
    parts += [f'<text x="{x(s.most)}" y="{y(0) + 16}" text-anchor="middle">{s.most}</text>' for s in curve.steps]
    if turn := curve.suffers_from or curve.our_limit_from:
        parts.append(f'<path class="turn" d="M{x(turn)} {_MARGIN}V{y(0)}"/>')
    for _, colour, value_of in series:
        points = [(x(step.most), y(found)) for step in curve.steps if (found := value_of(step)) is not None]
        line = f'<polyline points="{" ".join(f"{a},{b}" for a, b in points)}"/>'
        dots = "".join(f'<circle cx="{a}" cy="{b}" r="3"/>' for a, b in points)
        parts.append(f'<g data-ink="{colour}">{line}{dots}</g>')
    legend = " ".join(f'<span data-ink="{colour}">● {name}</span>' for name, colour, _ in series)
    drawing = f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{title}">{"".join(parts)}</svg>'
    return f'<figure class="card"><h3>{title}</h3><p class="muted">{legend}</p>{drawing}</figure>'
