"""Exact odds for counts of passes and failures. Samples of calls are too small for approximations."""

import functools
import math


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


def chance_of(count: int, trials: int, rate: float) -> float:
    if rate in (0, 1):
        return float(count == trials * rate)
    return math.exp(_log_choose(trials, count) + count * math.log(rate) + (trials - count) * math.log1p(-rate))


@functools.lru_cache(maxsize=65536)
def chance_of_at_most(count: int, trials: int, rate: float) -> float:
    if count > trials / 2:  # the shorter sum
        return 1 - chance_of_at_most(trials - count - 1, trials, 1 - rate)
    return min(1.0, sum(chance_of(k, trials, rate) for k in range(count + 1)))


@functools.lru_cache(maxsize=4096)
def highest_rate(count: int, trials: int, risk: float) -> float:
    """The true rate that is ruled out, with this `risk` of being wrong, by seeing only `count` in `trials`."""
    low, high = count / trials, 1.0
    for _ in range(24):
        middle = (low + high) / 2
        low, high = (middle, high) if chance_of_at_most(count, trials, middle) > risk else (low, middle)
    return high


def interval(passed: int, trials: int, confidence: float = 0.95) -> tuple[float, float]:
    """Clopper and Pearson's interval for the true pass rate."""
    risk = (1 - confidence) / 2
    return 1 - highest_rate(trials - passed, trials, risk), highest_rate(passed, trials, risk)


def chance_of_such_a_difference(first: tuple[int, int], second: tuple[int, int]) -> float:
    """Fisher's exact test, two-sided, for two samples of (failed, judged) from one and the same agent."""
    failed, judged = first[0] + second[0], first[1] + second[1]

    def chance(in_first: int) -> float:
        ways = _log_choose(first[1], in_first) + _log_choose(second[1], failed - in_first)
        return math.exp(ways - _log_choose(judged, failed))

    splits = [chance(k) for k in range(max(0, failed - second[1]), min(failed, first[1]) + 1)]
    return min(1.0, sum(p for p in splits if p <= chance(first[0]) * (1 + 1e-9)))
