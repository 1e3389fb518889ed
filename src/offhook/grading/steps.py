"""What each call is put through: a step for each check and each expectation, as the suite has set it."""

import inspect
from dataclasses import dataclass, field
from typing import Any

from offhook.assertions.judge import Judge
from offhook.checks.registry import CHECKS, Check, Skipped
from offhook.grading.expectations import as_check, switched_on
from offhook.grading.suite_checks import Versions, checks_of, options_of
from offhook.record.finding import Severity
from offhook.suite.expectation import Expectation
from offhook.suite.persona import Persona
from offhook.suite.suite import CheckSettings, Suite
from offhook.suite.trade import GENERAL, Trade, bundled_trades

_AS_IT_COMES = CheckSettings()


@dataclass(frozen=True)
class Step:
    check: Check
    severity: Severity
    expected: bool = False  # the persona names it
    options: dict[str, Any] = field(default_factory=dict)
    lender: Trade | None = None  # another trade, whose check it is and whose reader it needs
    skipped: Skipped | None = None  # whatever the call holds
    must_hold: float | None = None
    asks_a_model: bool = False
    suite_wide: bool = False  # the suite expects it, so it gates, but only some call need put it to the test

    @property
    def description(self) -> str:
        """A trade's version of a general check may say only what it adds."""
        versions = (CHECKS.get(self.check.id, self.check), self.check)
        return "\n\n".join(dict.fromkeys(inspect.getdoc(check.function) or check.id for check in versions))


class Steps:
    """They are worked out once for each trade and persona, however many calls there are."""

    def __init__(self, suite: Suite, judge: Judge | None) -> None:
        self._suite, self._judge, self._checks = suite, judge, checks_of(suite)
        self._personas: dict[str | None, Persona] = {persona.name: persona for persona in suite.personas}
        self._known: dict[tuple[Trade, str | None], list[Step]] = {}

    def of(self, trade: Trade, name: str | None) -> list[Step]:
        if (trade, name) not in self._known:
            persona = self._personas.get(name)
            on = {id: versions for id, versions in self._checks.items() if self._settings(id).enabled}
            checks = [self._of_check(id, versions, trade, persona) for id, versions in on.items()]
            self._known[trade, name] = checks + self._of_words(persona)
        return self._known[trade, name]

    def _of_check(self, id: str, versions: Versions, trade: Trade, persona: Persona | None) -> Step:
        expectations = [e for e in self._suite.expected_of(persona) if isinstance(e, Expectation) and e.check == id]
        check, lender, skipped = versions.get(trade) or versions.get(bundled_trades()[GENERAL]), None, None
        if check is None:
            lender, check = next(iter(versions.items()))
            if not (expectations or id in self._suite.checks or any(one.check == id for one in self._suite.accept)):
                skipped = Skipped(f"It is a check of the trade {lender.name}, and this call's trade is {trade.name}.")
        settings = self._settings(id)
        options = options_of(check, settings, *(() if check.across_calls else expectations))
        severity, expected = settings.severity or check.severity, self._whose(id, persona)
        return Step(check, severity, options=options, lender=lender, skipped=skipped, **expected)

    def _of_words(self, persona: Persona | None) -> list[Step]:
        steps = []
        for written in switched_on(persona, self._suite):
            check, must_hold = as_check(written, self._judge)
            severity = self._settings(check.id).severity or check.severity
            is_judged, expected = bool(getattr(written, "judge", None)), self._whose(check.id, persona)
            steps.append(Step(check, severity, must_hold=must_hold, asks_a_model=is_judged, **expected))
        return steps

    def _whose(self, id: str, persona: Persona | None) -> dict[str, Any]:
        return {
            "expected": any(one.check == id for one in (persona.expect if persona else ())),
            "suite_wide": any(one.check == id for one in self._suite.expect),
        }

    def _settings(self, id: str) -> CheckSettings:
        return self._suite.checks.get(id, _AS_IT_COMES)
