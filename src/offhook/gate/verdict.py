"""One gate for each persona and gated check, and one verdict from all of them."""

import dataclasses
import math
from collections import defaultdict
from dataclasses import dataclass, field

from offhook.gate.odds import highest_rate
from offhook.gate.policy import Policy, counts_against
from offhook.gate.rules import PassRate, Result, Rule, ZeroTolerance, chance_of_result, settled
from offhook.record.call import Status
from offhook.record.finding import Outcome

EXIT_STATUS = {"pass": 0, "fail": 1, "inconclusive": 3}
_MOST_LOST, _MOST_UNJUDGED = 0.2, 0.5  # of a run's calls
_MOST_NAMED = 10
GOOD_AGENT, BAD_AGENT = 0.95, 0.5  # the true pass rates at which a k-of-n gate states its odds


@dataclass(frozen=True)
class Attempt:
    """As much of a call as a gate may see."""

    id: str
    persona: str | None
    status: Status
    unjudged: str | None = None  # why a valid call is no evidence for the agent
    seed: int | None = None  # which a call shares with the one that replaces it


@dataclass
class Gate:
    """How one check came out over one persona's calls. With no `rule`, it is only counted."""

    persona: str | None
    check: str
    rule: Rule | None = None
    expected: bool = False
    passed: int = 0
    failed: int = 0
    accepted: int = 0
    why_skipped: str | None = None

    @property
    def result(self) -> Result | None:
        """None when it has no say in the verdict."""
        if self.rule is None or not (self.passed + self.failed or (self.expected and not self.accepted)):
            return None
        return self.rule.decide(self.passed, self.failed)


@dataclass(frozen=True)
class Verdict:
    result: Result
    reason: str
    gates: list[Gate] = field(default_factory=list)
    odds: list[str] = field(default_factory=list)  # what the sample can and cannot show, in sentences
    unjudged: dict[str, str] = field(default_factory=dict)  # why, by call


def tally(attempts: list[Attempt], outcomes: list[Outcome], policy: Policy) -> list[Gate]:
    by_id = {attempt.id: attempt for attempt in attempts}
    gates: dict[tuple[str | None, str], Gate] = {}
    for outcome in outcomes:
        attempt, rule = by_id[outcome.call], policy.rule_for(outcome)
        gate = gates.setdefault((attempt.persona, outcome.check), Gate(attempt.persona, outcome.check))
        gate.rule = gate.rule or rule
        is_against = any(map(counts_against, outcome.findings))
        if attempt.status != "valid":
            # It counts for neither side. But what the agent did say stands, where once is too often.
            gate.failed += is_against and isinstance(rule, ZeroTolerance)
            continue
        gate.expected |= outcome.expected
        gate.failed += is_against
        gate.accepted += outcome.result == "failed" and not is_against
        gate.passed += outcome.result == "passed" and not attempt.unjudged
        gate.why_skipped = outcome.reason if outcome.result == "skipped" else gate.why_skipped
    return list(gates.values())


def decide(attempts: list[Attempt], outcomes: list[Outcome], personas: list[str], policy: Policy) -> Verdict:
    """`personas` are those that were meant to call."""
    unjudged = {attempt.id: attempt.unjudged for attempt in attempts if attempt.unjudged}
    verdict = _weigh(attempts, tally(attempts, outcomes, policy), personas)
    at_fault = {one.call for one in outcomes if policy.rule_for(one) and any(map(counts_against, one.findings))}
    unjudged = {id: why for id, why in unjudged.items() if id not in at_fault}
    named = [f"{id} was not judged. {why}" for id, why in unjudged.items() if f"{id}. {why}" not in verdict.reason]
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED:] = [f"{len(named) - _MOST_NAMED} more were not judged, and report.json names them."]
    return dataclasses.replace(verdict, odds=[*named, *verdict.odds], unjudged=unjudged)


def _weigh(attempts: list[Attempt], gates: list[Gate], personas: list[str]) -> Verdict:
    judged = [attempt.persona for attempt in attempts if attempt.status == "valid" and not attempt.unjudged]
    if failed := list(dict.fromkeys(gate.check for gate in gates if gate.result == "fail")):
        return Verdict("fail", f"The agent failed {', '.join(failed)}.", gates, _odds(gates, []))
    if lack := _lack_of_evidence(attempts, personas):
        return Verdict("inconclusive", lack, gates)
    if open_gates := [gate for gate in gates if gate.result == "inconclusive"]:
        return Verdict("inconclusive", _why_open(open_gates[0]), gates, _odds(gates, []))
    left_out = sum(bool(attempt.unjudged) for attempt in attempts)
    but = f" {left_out} more could not be judged." if left_out else ""
    return Verdict("pass", f"Every gate held over {_calls(len(judged), 'valid')}.{but}", gates, _odds(gates, judged))


def _lack_of_evidence(attempts: list[Attempt], personas: list[str]) -> str | None:
    """Why these calls could not show that the agent is sound, whatever the checks made of them."""
    valid = [attempt for attempt in attempts if attempt.status == "valid"]
    if not valid:
        return "No call was valid."
    if missing := [persona for persona in personas if all(attempt.persona != persona for attempt in valid)]:
        return f"No valid call for {', '.join(missing)}."
    unjudged = [attempt for attempt in valid if attempt.unjudged]
    untested = set(personas) - {attempt.persona for attempt in valid if not attempt.unjudged}
    if first := next((one for one in unjudged if one.persona in untested or len(unjudged) == len(valid)), None):
        return f"Nothing is shown by {first.id}. {first.unjudged}"
    if len(unjudged) > _MOST_UNJUDGED * len(valid):
        return f"{len(unjudged)} of {len(valid)} calls could not be judged."
    # A void call that was placed again, and held, is made good.
    made_good = {(attempt.persona, attempt.seed) for attempt in valid if attempt.seed is not None}
    others = (attempt for attempt in attempts if attempt.status != "valid")
    lost = len({(one.persona, one.id if one.seed is None else one.seed) for one in others} - made_good)
    if lost > 1 and lost > _MOST_LOST * (lost + len(valid)):
        return f"{lost} of {lost + len(valid)} calls were void or unreachable, which is too many to leave out."
    return None


def is_settled(gates: list[Gate], remaining: int) -> bool:
    """Whether more calls could no longer change the verdict on the persona whose gates these are."""
    results = [settled(gate.rule, gate.passed, gate.failed, remaining) for gate in gates if gate.rule]
    return "fail" in results or (bool(results) and None not in results)


def _calls(count: int, kind: str) -> str:
    return f"{count} {kind} call{'s' * (count != 1)}"


def _why_open(gate: Gate) -> str:
    judged = gate.passed + gate.failed
    if not judged:
        return f"{gate.persona} expects {gate.check}, which no call could judge. {gate.why_skipped}"
    more = "Raise --repeat."
    if isinstance(gate.rule, PassRate) and judged < gate.rule.fewest_calls_to_pass:
        more = f"It takes at least {gate.rule.fewest_calls_to_pass} calls: raise --repeat."
    whose = f" of {gate.persona}" if gate.persona else ""
    seen = f"{gate.check} passed {gate.passed} of {judged} calls{whose}"
    return f"{seen}, which neither shows nor rules out {gate.rule}. {more}"


def _odds(gates: list[Gate], clean_calls: list[str | None]) -> list[str]:
    sentences = []
    by_persona: dict[str | None, int] = defaultdict(int)
    for persona in clean_calls:
        by_persona[persona] += 1
    if by_persona:
        fewest = min(by_persona.values())
        each = " a persona" if None not in by_persona else ""
        hidden = f"{highest_rate(0, fewest, 0.05):.0%}"
        sentences.append(f"With {_calls(fewest, 'clean')}{each}, a fault in up to {hidden} of calls is not ruled out.")
    judged = [(gate.rule, gate.passed + gate.failed) for gate in gates if gate.rule and gate.result]
    if rated := [rule for rule, _ in judged if isinstance(rule, PassRate)]:
        risk = f"{max(1 - rule.confidence for rule in rated):.0%}"
        sentences.append(
            f"The pass-rate gates together give a false failure, or a false pass, in at most {risk} of runs."
        )
    if shares := [(rule, max(n, 1)) for rule, n in judged if not isinstance(rule, PassRate | ZeroTolerance)]:
        red = 1 - math.prod(1 - chance_of_result(rule, "fail", n, GOOD_AGENT) for rule, n in shares)
        green = max(chance_of_result(rule, "pass", n, BAD_AGENT) for rule, n in shares)
        sentences.append(
            f"The k-of-n gates together fail an agent that passes {GOOD_AGENT:.0%} of calls in {red:.0%} of runs, "
            f"and pass one that fails a check in {1 - BAD_AGENT:.0%} of calls in up to {green:.0%}."
        )
    return sentences
