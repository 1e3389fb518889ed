"""Which rule, if any, gates each check, and which faults a suite has accepted."""

from offhook.gate.rules import PassRate, Rule, Share, ZeroTolerance
from offhook.record.finding import Finding, Outcome, Severity
from offhook.suite.suite import Suite

GATED_SEVERITIES: tuple[Severity, ...] = ("critical", "high")


class Policy:
    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        rated = sum(settings.enabled and settings.pass_rate is not None for settings in suite.checks.values())
        self._rated_gates = max(1, rated * len(suite.personas))

    def rule_for(self, outcome: Outcome) -> Rule | None:
        """None for a check whose findings are shown, but fail no build."""
        return self.own_rule(outcome.check) or _default_rule(outcome)

    def own_rule(self, check: str) -> Rule | None:
        settings = self._suite.checks.get(check)
        if settings is None:
            return None
        if settings.pass_rate is not None:
            return PassRate(settings.pass_rate, settings.confidence, self._rated_gates)
        if settings.passes is not None and settings.of is not None:
            return Share(settings.passes / settings.of, settings.of)
        return None

    def with_acceptance(self, outcome: Outcome, persona: str | None) -> Outcome:
        """The outcome with its findings marked, if the suite accepts this fault."""
        for known in self._suite.accept:
            if known.check == outcome.check and known.persona in (None, persona) and outcome.findings:
                findings = [finding.model_copy(update={"accepted": known.reason}) for finding in outcome.findings]
                return outcome.model_copy(update={"findings": findings})
        return outcome


def counts_against(finding: Finding) -> bool:
    return finding.sure and finding.accepted is None


def _default_rule(outcome: Outcome) -> Rule | None:
    if outcome.must_hold is not None and outcome.must_hold < 1:
        return Share(outcome.must_hold)
    severities = {outcome.severity, *(finding.severity for finding in outcome.findings)}
    return ZeroTolerance() if outcome.expected or severities & set(GATED_SEVERITIES) else None
