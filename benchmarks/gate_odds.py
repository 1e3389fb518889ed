"""Simulate each kind of gate on agents whose true pass rate is known, with and without the early stop.

uv run benchmarks/gate_odds.py
"""

import random
from collections import Counter

from offhook.gate.rules import PassRate, Share, ZeroTolerance, chance_of_result, settled

RUNS = 5_000
GATES = [(ZeroTolerance(), 20), (Share(4 / 5, 5), 5), (PassRate(0.8), 30), (PassRate(0.8, gates_in_suite=12), 30)]


def simulate(rule, most_calls, pass_rate, runs=RUNS):
    """The share of each verdict, and of the calls that stopping early saves."""
    chance, verdicts, placed = random.Random(f"{rule}/{pass_rate}"), Counter(), 0
    for _ in range(runs):
        passed = failed = 0
        while (verdict := settled(rule, passed, failed, most_calls - passed - failed)) is None:
            held = chance.random() < pass_rate
            passed, failed = passed + held, failed + (not held)
        verdicts[verdict] += 1 / runs
        placed += passed + failed
    return verdicts, 1 - placed / (runs * most_calls)


if __name__ == "__main__":
    print(
        "| gate | --repeat | true pass rate | red: stated | seen | green: stated | seen | calls saved |\n"
        + "|---" * 8
        + "|"
    )
    for rule, most_calls in GATES:
        for pass_rate in (0.95, 0.8, 0.5):
            seen, saved = simulate(rule, most_calls, pass_rate)
            cells = [
                f"{p:.1%}"
                for r in ("fail", "pass")
                for p in (chance_of_result(rule, r, most_calls, pass_rate), seen[r])
            ]
            among = f", one of {rule.gates_in_suite}" if getattr(rule, "gates_in_suite", 1) > 1 else ""
            print(f"| {rule}{among} | {most_calls} | {pass_rate:.0%} | {' | '.join(cells)} | {saved:.0%} |")
