"""A run in the terminal. What anyone said is printed as text, never as markup."""

from collections import defaultdict
from pathlib import Path

from rich.console import Console
from rich.text import Text

from offhook.gate.odds import interval
from offhook.record.finding import Citation, Finding
from offhook.record.folder import one_line
from offhook.reports.bill import bill_lines
from offhook.reports.report import Report, wording_counts

_SEVERITY_STYLES = {"critical": "bold red", "high": "red", "medium": "yellow", "low": "blue"}
VERDICT_STYLES = {"pass": "bold green", "fail": "bold red", "inconclusive": "bold yellow"}


def make_console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, soft_wrap=True, highlight=False, markup=False, emoji=False)


def print_report(console: Console, report: Report, folder: Path | None = None) -> None:
    """`folder` is the run folder, to which the findings' files are relative."""
    for finding in report.findings:
        print_finding(console, finding, folder)
    not_valid = defaultdict(list)
    for call in report.calls:
        if call.status != "valid":
            not_valid[call.status, call.reason].append(call.id)
    for (status, reason), ids in not_valid.items():
        listed = ", ".join(ids) if len(ids) <= 3 else f"{len(ids)} calls"
        console.print(Text.assemble("\n", (status.upper(), "yellow"), one_line(f"{listed}: {reason}").join((" ", ""))))
    for gate in report.verdict.gates:
        if gate.failed and gate.passed + gate.failed > 1:
            low, high = interval(gate.passed, gate.passed + gate.failed)
            rate = f"passed {gate.passed} of {gate.passed + gate.failed} (95% interval {low:.0%} to {high:.0%})"
            whose, needs = f" ({gate.persona})" if gate.persona else "", f"; it needs {gate.rule}" if gate.rule else ""
            console.print(Text("\n" + one_line(f"{gate.check}{whose} {rate}{needs}.")))
    if (wording := wording_counts(report.calls))["replies"]:
        reasons = ", ".join(f"{count} {reason}" for reason, count in wording["fallbacks"].items())
        fell_back = f"{sum(wording['fallbacks'].values())} of {wording['replies']} replies fell back to stock wordings"
        console.print(Text(f"\nThe caller's model: {fell_back}{f' ({reasons})' if reasons else ''}.", "dim"))
    if bill := bill_lines(report.costs):
        console.print(Text("\n" + "\n".join(bill), "dim"))
    if report.about_trades:
        console.print(Text("\n" + one_line(report.about_trades), "dim"))
    counts = f"{_count(len(report.findings), 'finding')} in {_count(len(report.calls), 'call')}."
    verdict = report.verdict
    console.print(Text.assemble("\n", (verdict.result.upper(), VERDICT_STYLES[verdict.result]), f" {counts} "), end="")
    console.print(Text(one_line(verdict.reason)))
    for sentence in verdict.odds:
        console.print(Text(sentence, "dim"))


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def print_finding(console: Console, finding: Finding, folder: Path | None) -> None:
    def cited(citation: Citation) -> tuple[str, str]:
        return one_line(f"{(folder or Path()) / citation.file}:{citation.line}"), f"“{one_line(citation.quote)}”"

    label = finding.severity.upper() + ("" if finding.sure else " (unsure)")
    style = _SEVERITY_STYLES[finding.severity] if finding.sure else "dim"
    console.print(Text.assemble("\n", (label, style), (f" {finding.check}", "bold"), f"  {one_line(finding.message)}"))
    place, quote = cited(finding)
    console.print(Text.assemble(f"  {place}\n    ", (quote, "italic")))
    if finding.confirmed_by:
        console.print(Text("  " + one_line(f"Confirmed by the model {finding.confirmed_by}."), "dim"))
    if finding.accepted:
        console.print(Text("  " + one_line(f"Accepted in the suite: {finding.accepted}"), "dim"))
    for place, quote in map(cited, finding.evidence):
        console.print(Text(f"  see {place}\n    {quote}", "dim"))
