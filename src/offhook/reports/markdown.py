"""A summary for a pull request. What anyone said stays text: it makes no markup, link or mention."""

import re

from offhook.billing import total
from offhook.gate.odds import interval
from offhook.gate.verdict import Gate
from offhook.record.call import Call
from offhook.record.finding import Citation, Finding
from offhook.record.folder import one_line
from offhook.reports.page.timeline import deeds_of
from offhook.reports.report import Report

_HEADINGS = {"pass": "✅ the agent passed", "fail": "❌ the agent failed", "inconclusive": "⚠️ inconclusive"}
_MOST_ITEMS = 20
_MOST_LIST_CHARACTERS = 16_000  # GitHub refuses a comment of more than 65,536
_MOST_TEXT = 400
_MOST_EVIDENCE = 3


def as_markdown(report: Report) -> str:
    verdict, findings = report.verdict, report.findings
    valid = sum(call.status == "valid" for call in report.calls)
    cost = f" Cost: {_text(str(total(report.costs.values())))}." if report.costs else ""
    blocks = [
        f"## offhook: {_HEADINGS[verdict.result]}",
        f"{_text(verdict.reason)} Findings: {len(findings)}. Valid calls: {valid} of {len(report.calls)}.{cost}",
        *map(_text, verdict.odds),
    ]
    if report.about_trades:
        blocks.append(_text(report.about_trades.replace("`", "")))
    others = _not_valid(report.calls)
    if not valid:
        blocks += others  # the cause comes first
    if findings:
        calls = {call.id: call for call in report.calls}
        failing_first = sorted(findings, key=lambda finding: not report.fails_the_build(finding))
        shown = [_finding(finding, calls) for finding in failing_first[:_MOST_ITEMS]]
        blocks += ["### Findings", _first(shown, len(findings))]
    gates = sorted(verdict.gates, key=lambda gate: gate.result != "fail")
    if rates := [_rate(gate) for gate in gates if gate.failed and gate.passed + gate.failed > 1]:
        header = "| check | persona | passed | 95% interval | needs |\n|---|---|---|---|---|\n"
        blocks += ["### Pass rates", header + _first(rates, len(rates))]
    if valid:
        blocks += others
    return "\n\n".join(blocks) + "\n"


def _not_valid(calls: list[Call]) -> list[str]:
    by_cause: dict[str, list[str]] = {}
    for call in calls:
        if call.status != "valid":
            by_cause.setdefault(f"({call.status}): {call.reason}", []).append(call.id)
    named = [f"{', '.join(ids) if len(ids) <= 3 else f'{len(ids)} calls'} {cause}" for cause, ids in by_cause.items()]
    return ["### Calls that do not count", _first([f"- {_text(one)}" for one in named], len(named))] if named else []


def _first(items: list[str], of: int) -> str:
    shown = items[:_MOST_ITEMS]
    while sum(map(len, shown)) > _MOST_LIST_CHARACTERS:
        shown.pop()
    more = f"\n\n{of - len(shown)} more are in `report.html`." if len(shown) < of else ""
    return "\n".join(shown) + more


def _finding(finding: Finding, calls: dict[str, Call]) -> str:
    standing = " (unsure)" if not finding.sure else " (accepted)" if finding.accepted else ""
    head = f"- **{finding.severity.capitalize()}{standing}**, {_text(finding.check)}: {_text(finding.message)}"
    cited = [finding, *finding.evidence[:_MOST_EVIDENCE]]
    return head + "\n" + "\n  >\n".join(_quoted(one, calls.get(one.call)) for one in cited)


def _quoted(cited: Citation, call: Call | None) -> str:
    place = f"({_text(cited.file)}, line {cited.line})"
    for deed in deeds_of(call) if call else []:
        if (deed["line"], deed["text"]) == (cited.line, cited.quote):
            return f"  > {deed['label']}: {_code(cited.quote)} {place}"
    said = (turn for turn in (call.turns if call else []) if turn.line == cited.line and cited.quote in turn.text)
    speaker = next((f"{turn.speaker.capitalize()}: " for turn in said), "")
    return f"  > {speaker}“{_text(cited.quote)}” {place}"


def _rate(gate: Gate) -> str:
    judged = gate.passed + gate.failed
    low, high = interval(gate.passed, judged)
    cells = gate.check, gate.persona or "", f"{gate.passed} of {judged}", f"{low:.0%} to {high:.0%}", gate.rule or ""
    return f"| {' | '.join(_text(str(cell)) for cell in cells)} |"


def _cut(said: str) -> str:
    said = one_line(said[: 2 * _MOST_TEXT])
    return said if len(said) <= _MOST_TEXT else said[:_MOST_TEXT] + "…"


def _code(text: str) -> str:
    """Fenced by more backticks than it holds in a row, so that nothing in it can close the fence."""
    text = _cut(text)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}"


def _text(said: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]<>&|~$#]|^[-+]", r"\\\g<0>", _cut(said))
    # GitHub makes links, mentions and emoji even of escaped text, unless an invisible joiner splits them.
    return re.sub(r"[@#]|:(?=[/a-z+-])|www(?=\.)", "\\g<0>\u2060", escaped, flags=re.IGNORECASE)
