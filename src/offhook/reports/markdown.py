"""A summary for a pull request. What anyone said stays text: it makes no markup, link or mention."""

import re

from offhook.billing import total
from offhook.gate.odds import interval
from offhook.gate.verdict import Gate
from offhook.record.finding import Citation, Finding
from offhook.record.folder import one_line
from offhook.reports.report import Report

_HEADINGS = {"pass": "✅ the agent passed", "fail": "❌ the agent failed", "inconclusive": "⚠️ inconclusive"}
_MOST_ITEMS = 20
_MOST_LIST_CHARACTERS = 16_000  # GitHub refuses a comment of more than 65,536
_MOST_TEXT = 400


def as_markdown(report: Report) -> str:
    verdict, findings = report.verdict, report.findings
    valid = sum(call.status == "valid" for call in report.calls)
    cost = f" Cost: {_text(str(total(report.costs.values())))}." if report.costs else ""
    blocks = [
        f"## offhook: {_HEADINGS[verdict.result]}",
        f"{_text(verdict.reason)} Findings: {len(findings)}. Valid calls: {valid} of {len(report.calls)}.{cost}",
        *map(_text, verdict.odds),
        *map(_text, filter(None, [report.about_trades])),
    ]
    if findings:
        blocks += ["### Findings", _first([_finding(finding) for finding in findings])]
    if rates := [_rate(gate) for gate in verdict.gates if gate.failed and gate.passed + gate.failed > 1]:
        header = "| check | persona | passed | 95% interval | needs |\n|---|---|---|---|---|\n"
        blocks += ["### Pass rates", header + _first(rates)]
    if others := [f"- {_text(f'{c.id} ({c.status}): {c.reason}')}" for c in report.calls if c.status != "valid"]:
        blocks += ["### Calls that do not count", _first(others)]
    return "\n\n".join(blocks) + "\n"


def _first(items: list[str]) -> str:
    shown = items[:_MOST_ITEMS]
    while sum(map(len, shown)) > _MOST_LIST_CHARACTERS:
        shown.pop()
    more = f"\n\n{len(items) - len(shown)} more are in `report.html`." if len(shown) < len(items) else ""
    return "\n".join(shown) + more


def _finding(finding: Finding) -> str:
    standing = " (unsure)" if not finding.sure else " (accepted)" if finding.accepted else ""
    head = f"- **{finding.severity.capitalize()}{standing}**, {_text(finding.check)}: {_text(finding.message)}"
    return head + "\n" + "\n  >\n".join(map(_quoted, [finding, *finding.evidence[:2]]))


def _quoted(cited: Citation) -> str:
    return f"  > “{_text(cited.quote)}” ({_text(cited.file)}, line {cited.line})"


def _rate(gate: Gate) -> str:
    judged = gate.passed + gate.failed
    low, high = interval(gate.passed, judged)
    cells = gate.check, gate.persona or "", f"{gate.passed} of {judged}", f"{low:.0%} to {high:.0%}", gate.rule or ""
    return f"| {' | '.join(_text(str(cell)) for cell in cells)} |"


def _text(said: str) -> str:
    said = one_line(said[: 2 * _MOST_TEXT])
    said = said if len(said) <= _MOST_TEXT else said[:_MOST_TEXT] + "…"
    escaped = re.sub(r"[\\`*_\[\]<>&|~$#]|^[-+]", r"\\\g<0>", said)
    # GitHub makes links, mentions and emoji even of escaped text, unless an invisible joiner splits them.
    return re.sub(r"[@#]|:(?=[/a-z+-])|www(?=\.)", "\\g<0>\u2060", escaped, flags=re.IGNORECASE)
