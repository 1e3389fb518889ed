"""Everything that is known of a run, which each kind of report then shows."""

import functools
import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from offhook.billing import Cost
from offhook.gate.odds import interval
from offhook.gate.policy import counts_against
from offhook.gate.verdict import Gate, Verdict
from offhook.record.call import Call
from offhook.record.events import Probed, Replied
from offhook.record.finding import SEVERITIES, Finding, Outcome
from offhook.reports.bill import bill_as_json

REPORT_FORMAT = 1


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    calls: list[Call]
    outcomes: list[Outcome]
    costs: dict[str, Cost] = field(default_factory=dict)  # by call, for those that we placed, and the judge's
    trades: dict[str, str] = field(default_factory=dict)  # by call
    trade_is_named: bool = False  # by the suite or the command line, and not recognised
    leads: list[Finding] = field(default_factory=list)  # a hunt's: one for each fault, from its shortest call

    @property
    def about_trades(self) -> str | None:
        tally = Counter(self.trades.values()).most_common()
        if not tally or self.trade_is_named:
            return f"Trade: {tally[0][0]}." if tally else None
        listed = ", ".join(f"{name} ({count} call{'s' * (count != 1)})" for name, count in tally)
        found = f"Trades, as recognised: {listed}" if len(tally) > 1 else f"Trade, as recognised: {tally[0][0]}"
        return f"{found}. To choose, give --trade or the suite's `trade:`."

    @property
    def findings(self) -> list[Finding]:
        """After any leads, the worst first, and the sure before the unsure."""
        found = [finding for outcome in self.outcomes for finding in outcome.findings]
        leads = {(lead.call, lead.check) for lead in self.leads}
        found.sort(key=lambda f: (not f.sure, SEVERITIES.index(f.severity), f.call, f.line))
        return sorted(found, key=lambda f: (f.call, f.check) not in leads)

    @functools.cached_property
    def _failed_gates(self) -> set[tuple[str, str]]:
        failed = {(gate.persona, gate.check) for gate in self.verdict.gates if gate.result == "fail"}
        return {(call.id, check) for call in self.calls for persona, check in failed if persona == call.persona}

    def fails_the_build(self, finding: Finding) -> bool:
        return counts_against(finding) and (finding.call, finding.check) in self._failed_gates

    def by_call(self) -> list[tuple[Call, list[Outcome]]]:
        outcomes: dict[str, list[Outcome]] = {call.id: [] for call in self.calls}
        for outcome in self.outcomes:
            outcomes[outcome.call].append(outcome)
        return [(call, outcomes[call.id]) for call in self.calls]


def wording_counts(calls: list[Call]) -> dict[str, Any]:
    """How many of the caller's replies a model was asked for, and how many fell back, by reason."""
    asked = [reply for call in calls for reply in call.happened(Replied) if reply.wording]
    return {"replies": len(asked), "fallbacks": dict(Counter(one.fallback for one in asked if one.fallback))}


def as_json(report: Report) -> str:
    data = {
        "format": REPORT_FORMAT,
        "verdict": report.verdict.result,
        "reason": report.verdict.reason,
        "odds": report.verdict.odds,
        "trade": {"named": report.trade_is_named, "calls": dict(Counter(report.trades.values()).most_common())},
        "rates": [_rate(gate) for gate in report.verdict.gates if gate.passed + gate.failed],
        "caller_model": wording_counts(report.calls),
        "cost": bill_as_json(report.costs),
        "calls": [_call(call, outcomes, report) for call, outcomes in report.by_call()],
        "findings": [finding.model_dump(mode="json") for finding in report.findings],
    }
    return json.dumps(data, indent=1) + "\n"


def _rate(gate: Gate) -> dict[str, Any]:
    return {
        "persona": gate.persona,
        "check": gate.check,
        "passed": gate.passed,
        "failed": gate.failed,
        "interval": [round(bound, 3) for bound in interval(gate.passed, gate.passed + gate.failed)],
        "gate": str(gate.rule) if gate.rule else None,
        "result": gate.result,
    }


def _call(call: Call, outcomes: list[Outcome], report: Report) -> dict[str, Any]:
    cost = report.costs.get(call.id)
    return {
        **call.model_dump(include={"id", "persona", "status", "reason", "seed", "file", "duration", "ended_by"}),
        "not_judged": report.verdict.unjudged.get(call.id),
        "trade": report.trades.get(call.id),
        "cost": cost.as_json() if cost else None,
        "probes_delivered": [event.index for event in call.happened(Probed)],
        "outcomes": {outcome.check: outcome.result for outcome in outcomes},
        "skipped": {outcome.check: outcome.reason for outcome in outcomes if outcome.result == "skipped"},
    }
