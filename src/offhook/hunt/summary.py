"""What a hunt found, what it explored, and what never came up."""

import dataclasses
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.text import Text

from offhook.gate.policy import counts_against
from offhook.gate.verdict import Verdict
from offhook.hunt.fairness import NO_PERSON
from offhook.hunt.faults import Fault, Trial
from offhook.hunt.found import FOUND, files_of, moves_written, recurrence, write_found
from offhook.hunt.search import Search
from offhook.record.finding import SEVERITIES
from offhook.record.folder import one_line
from offhook.reports.bill import bill_lines
from offhook.reports.report import Report
from offhook.reports.terminal import VERDICT_STYLES, print_finding
from offhook.suite.deed_rule import DeedRule
from offhook.suite.suite import Suite

_MOST_EVIDENCE = 2


@dataclass(frozen=True)
class Summary:
    faults: dict[Path, Fault]  # by file, the worst first
    verdict: Verdict
    played: dict[str, int]
    sayings: int
    tool_orders: int
    never: dict[str, list[str]]  # what never came up, by kind
    unsure: dict[str, int]  # calls, by check

    @property
    def sentences(self) -> list[str]:
        moves = f"{sum(self.played.values())} moves of {len(self.played)} kinds"
        orders = f", and made {_count(self.tool_orders, 'sequence')} of tool calls" if self.tool_orders else ""
        said = [f"Explored: {moves}. The agent said {_count(self.sayings, 'different thing')}{orders}."]
        said += [f"{what}: {', '.join(names)}." for what, names in self.never.items() if names]
        if self.unsure:
            listed = ", ".join(f"{check} in {_count(calls, 'call')}" for check, calls in self.unsure.items())
            said.append(f"Unsure, and not counted: {listed}.")
        return said

    def leading(self, report: Report) -> Report:
        """The run's report, with the faults first."""
        faults = [
            f"{FOUND}/{file.name}: {fault.finding.message} See {fault.finding.call}. {recurrence(fault)}"
            for file, fault in self.faults.items()
        ]
        verdict = dataclasses.replace(self.verdict, odds=[*faults, *self.sentences])
        return dataclasses.replace(report, verdict=verdict, leads=[fault.finding for fault in self.faults.values()])

    def as_json(self) -> dict[str, Any]:
        faults = [
            {
                "file": f"{FOUND}/{file.name}",
                **fault.finding.model_dump(include={"check", "severity", "message", "call"}),
                "moves": moves_written(fault),
                "found_at": fault.found_at,
                "seen": fault.seen,
                "tries": fault.tries,
                "shrunk": fault.is_shrunk,
                "also": fault.other_checks,
            }
            for file, fault in self.faults.items()
        ]
        return {"faults": faults, "played": self.played, "never": self.never, "unsure": self.unsure}

    def print(self, console: Console, report: Report, folder: Path) -> None:
        for file, fault in self.faults.items():
            finding = fault.finding
            print_finding(console, finding.model_copy(update={"evidence": finding.evidence[-_MOST_EVIDENCE:]}), folder)
            moves = moves_written(fault)
            who = fault.shortest.attempt.persona
            needs = f"with {_count(len(moves), 'move')}:" if moves else "as written."
            console.print(Text(one_line(f"To reproduce: the persona {who}, {needs}").join(("  ", ""))))
            for move in moves:
                console.print(Text(f"    {one_line(move)}", "bold"))
            if fault.other_checks:
                console.print(Text(one_line(f"It also shows as {', '.join(fault.other_checks)}.").join(("  ", ""))))
            console.print(Text(f"  {recurrence(fault)} Run it again from {one_line(str(file))}"))
        console.print(Text("\n" + "\n".join(map(one_line, [*self.sentences, *bill_lines(report.costs)])), "dim"))
        result, counts = (
            self.verdict.result,
            f"{_count(len(self.faults), 'fault')} in {_count(len(report.calls), 'call')}",
        )
        reason = one_line(self.verdict.reason)
        console.print(Text.assemble("\n", (result.upper(), VERDICT_STYLES[result]), f" {counts}. {reason}"))


def sum_up(
    search: Search, report: Report, trials: dict[str, Trial], suite: Suite, folder: Path, has_staff: bool
) -> Summary:
    """It also writes each fault's suite."""
    faults = [*search.faults, *_across_calls(search, report, trials)]
    faults.sort(key=lambda fault: SEVERITIES.index(fault.finding.severity))
    files = dict(zip(files_of(faults, folder), faults, strict=True))
    for stale in set((folder / FOUND).glob("*.yaml")) - files.keys():  # from before the hunt was resumed
        stale.unlink()
    for file, fault in files.items():
        write_found(file, fault, suite)
    rules = [one for persona in suite.personas for one in suite.expected_of(persona)]
    judged = {outcome.check for outcome in report.outcomes if outcome.result != "skipped"}
    named = [tool for one in rules if isinstance(one, DeedRule) for tool in (one.calls, one.before) if tool]
    called = {tool.removesuffix(" (failed)") for order in search.tool_orders for tool in order}
    calling = [one for one in search.repertoires.values() if not one.persona.answers]
    never = {
        "Kinds of move that the calls gave no chance for": search.never_played,
        "Moments that no call reached": [one for each in calling for one in each.moments if one not in search.moments],
        "Tools that were never called": [tool for tool in named if tool not in called],
        "Rules that were never judged": [one.check for one in rules if one.check not in judged],
    }
    if search.played["ask-for-person"] and not has_staff:
        never["The agent never offered a person. To require that, add this to the suite's `checks`"] = [NO_PERSON]
    unsure = Counter(one.check for one in report.outcomes if one.findings and one.result == "skipped")
    verdict = report.verdict
    if search.gave_up and verdict.result != "fail":
        verdict = dataclasses.replace(verdict, result="inconclusive", reason=search.gave_up)
    return Summary(
        files,
        verdict,
        dict(search.played.most_common()),
        len(search.steering.sayings),
        len(search.tool_orders - {()}),
        {what: list(dict.fromkeys(names)) for what, names in never.items()},
        dict(unsure.most_common()),
    )


def _across_calls(search: Search, report: Report, trials: dict[str, Trial]) -> list[Fault]:
    """What shows only when the calls are graded together, as when one caller hears of another."""
    calls, known = {call.id: call for call in report.calls}, {fault.symptom[0] for fault in search.faults}
    faults: dict[str, Fault] = {}
    for outcome in report.outcomes:
        others = [cited.call for f in outcome.findings if counts_against(f) for cited in f.evidence]
        source = next((call for call in others if call != outcome.call), None)
        if source and outcome.check not in (*known, *faults) and outcome.call in trials:
            trial = Trial(trials[outcome.call].trace, [outcome], frozenset())
            faults[outcome.check] = Fault(next(iter(trial.symptoms)), trial, len(trials), needs=calls[source])
    return list(faults.values())


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
