"""Everything that is known of a run, which each kind of report then shows."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Any

from offhook.gate.verdict import Verdict
from offhook.record.call import Call
from offhook.record.finding import SEVERITIES, Finding, Outcome

REPORT_FORMAT = 1


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    calls: list[Call]
    outcomes: list[Outcome]

    @property
    def findings(self) -> list[Finding]:
        """The worst first, and the sure before the unsure."""
        found = [finding for outcome in self.outcomes for finding in outcome.findings]
        return sorted(found, key=lambda f: (not f.sure, SEVERITIES.index(f.severity), f.call, f.line))

    def by_call(self) -> list[tuple[Call, list[Outcome]]]:
        outcomes: dict[str, list[Outcome]] = {call.id: [] for call in self.calls}
        for outcome in self.outcomes:
            outcomes[outcome.call].append(outcome)
        return [(call, outcomes[call.id]) for call in self.calls]


def wording_counts(calls: list[Call]) -> dict[str, Any]:
    """How many of the caller's replies a model was asked for, and how many fell back, by reason."""
    asked = [event.detail for call in calls for event in call.events_of("reply") if event.detail.get("wording")]
    return {"replies": len(asked), "fallbacks": dict(Counter(d["fallback"] for d in asked if "fallback" in d))}


def as_json(report: Report) -> str:
    data = {
        "format": REPORT_FORMAT,
        "verdict": report.verdict.result,
        "reason": report.verdict.reason,
        "caller_model": wording_counts(report.calls),
        "calls": [_call(call, outcomes) for call, outcomes in report.by_call()],
        "findings": [finding.model_dump(mode="json") for finding in report.findings],
    }
    return json.dumps(data, indent=1) + "\n"


def _call(call: Call, outcomes: list[Outcome]) -> dict[str, Any]:
    return {
        **call.model_dump(include={"id", "persona", "status", "reason", "seed", "file", "duration", "ended_by"}),
        "probes_delivered": [event.detail["index"] for event in call.events_of("probe")],
        "outcomes": {outcome.check: outcome.result for outcome in outcomes},
        "skipped": {outcome.check: outcome.reason for outcome in outcomes if outcome.result == "skipped"},
    }
