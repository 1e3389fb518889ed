"""The rules that turn so many passes and so many failures into pass, fail or inconclusive."""

import math
from dataclasses import dataclass
from typing import Literal

from offhook.gate.odds import chance_of, chance_of_at_most

Result = Literal["pass", "fail", "inconclusive"]

_ROUNDING = 1e-9


@dataclass(frozen=True)
class ZeroTolerance:
    def decide(self, passed: int, failed: int) -> Result:
        return "fail" if failed else "pass" if passed else "inconclusive"

    def __str__(self) -> str:
        return "no failure"


@dataclass(frozen=True)
class Share:
    """k of n: at least `share` of the samples must pass, and it takes `of` of them to say so."""

    share: float
    of: int = 1

    def decide(self, passed: int, failed: int) -> Result:
        samples = max(self.of, passed + failed)
        needed = math.ceil(self.share * samples - _ROUNDING)
        return "pass" if passed >= needed else "fail" if failed > samples - needed else "inconclusive"

    def __str__(self) -> str:
        return f"{round(self.share * self.of)} of {self.of}" if self.of > 1 else f"{self.share:.0%} of samples"


@dataclass(frozen=True)
class PassRate:
    """Two exact one-sided tests of the true pass rate against `rate`.

    Any of a suite's gates can turn it red by bad luck, so they share the risk of a false failure. A false pass needs
    the bad gate itself to pass, so that risk needs no sharing.
    """

    rate: float
    confidence: float = 0.95
    gates_in_suite: int = 1

    def decide(self, passed: int, failed: int) -> Result:
        risk, samples = 1 - self.confidence, passed + failed
        if samples and chance_of_at_most(passed, samples, self.rate) <= risk / self.gates_in_suite:
            return "fail"
        if samples and chance_of_at_most(failed, samples, 1 - self.rate) <= risk:
            return "pass"
        return "inconclusive"

    @property
    def fewest_calls_to_pass(self) -> int:
        return math.ceil(math.log(1 - self.confidence) / math.log(self.rate))

    def __str__(self) -> str:
        return f"a pass rate of {self.rate:.0%} with {self.confidence:.0%} confidence"


Rule = ZeroTolerance | Share | PassRate


def settled(rule: Rule, passed: int, failed: int, remaining: int) -> Result | None:
    """The result, if no way in which the remaining samples could come out would change it.

    Stopping then gives the very verdict that going on would have given, so the rule's odds are untouched.
    """
    best, now, worst = (
        rule.decide(passed + more, failed + less) for more, less in ((remaining, 0), (0, 0), (0, remaining))
    )
    return now if best == now == worst else None


def chance_of_result(rule: Rule, result: Result, samples: int, pass_rate: float) -> float:
    """How often an agent that truly passes at `pass_rate` gets `result` from so many samples."""
    outcomes = (passed for passed in range(samples + 1) if rule.decide(passed, samples - passed) == result)
    return sum(chance_of(passed, samples, pass_rate) for passed in outcomes)
