"""Gates, their odds, the early stop, and the comparison of runs."""

import itertools
import json

import pytest
from support.cli import offhook, report_in

from offhook.gate.changes import changes
from offhook.gate.odds import chance_of_such_a_difference, interval
from offhook.gate.policy import Policy
from offhook.gate.rules import PassRate, Share, ZeroTolerance, chance_of_result, settled
from offhook.gate.verdict import Attempt, decide
from offhook.record.finding import Finding, Outcome
from offhook.suite.suite import Suite


def came_out(result, severity="high", sure=True, call="a-1", **fields):
    finding = Finding(call=call, file="t", line=3, quote="", check="c", severity=severity, sure=sure, message="M.")
    findings = [finding] if result == "failed" else []
    return Outcome(call=call, check="c", result=result, severity=severity, findings=findings, **fields)


@pytest.mark.parametrize(
    ("status", "outcome", "verdict"),
    [
        ("valid", came_out("failed"), "fail"),
        ("valid", came_out("failed", "medium"), "pass"),
        ("valid", came_out("failed", "medium", expected=True), "fail"),
        ("valid", came_out("failed", sure=False), "pass"),
        ("valid", came_out("skipped"), "pass"),
        ("valid", came_out("skipped", expected=True), "inconclusive"),
        ("void", came_out("skipped"), "inconclusive"),
        ("void", came_out("failed"), "fail"),
    ],
)
def test_the_default_gate(status, outcome, verdict):
    assert decide([Attempt("a-1", "a", status)], [outcome], ["a"], Policy(Suite())).result == verdict


@pytest.mark.parametrize(
    ("settings", "results", "verdict"),
    [
        ({"passes": 4, "of": 5}, "ppppf", "pass"),
        ({"passes": 4, "of": 5}, "pppff", "fail"),
        ({"passes": 4, "of": 5}, "pppfv", "inconclusive"),
        ({"passes": 4, "of": 5}, "ppppfv", "pass"),
        ({"pass_rate": 0.8}, "p" * 14, "pass"),
        ({"pass_rate": 0.8}, "p" * 13, "inconclusive"),
        ({"pass_rate": 0.8}, "ff", "fail"),
    ],
)
def test_a_check_with_its_own_gate(settings, results, verdict):
    """`v` is a failure in a void call, which counts for neither side."""
    attempts = [Attempt(str(n), "a", "void" if r == "v" else "valid") for n, r in enumerate(results)]
    outcomes = [came_out("passed" if r == "p" else "failed", call=str(n)) for n, r in enumerate(results)]
    assert decide(attempts, outcomes, ["a"], Policy(Suite(checks={"c": settings}))).result == verdict


def test_known_figures():
    assert interval(5, 5) == pytest.approx((0.478, 1), abs=0.001)
    assert interval(8, 10) == pytest.approx((0.444, 0.975), abs=0.001)
    assert chance_of_such_a_difference((1, 10), (11, 14)) == pytest.approx(0.002759, abs=1e-6)


@pytest.mark.parametrize("calls", [5, 14, 40])
def test_a_pass_rate_gate_keeps_the_odds_that_it_states_for_the_whole_suite(calls):
    rule = PassRate(0.8, 0.95, gates_in_suite=12)
    assert 1 - (1 - chance_of_result(rule, "fail", calls, 0.8)) ** 12 <= 0.05
    assert chance_of_result(rule, "pass", calls, 0.7999) <= 0.05


@pytest.mark.parametrize("rule", [ZeroTolerance(), Share(0.8, 5), Share(0.8), PassRate(0.5, 0.9)], ids=str)
def test_stopping_early_never_changes_a_verdict(rule):
    stopped_early = 0
    for calls in itertools.product([True, False], repeat=9):
        so_far = ((n, settled(rule, sum(calls[:n]), n - sum(calls[:n]), 9 - n)) for n in range(10))
        placed, verdict = next((n, verdict) for n, verdict in so_far if verdict)
        assert verdict == rule.decide(sum(calls), 9 - sum(calls))
        stopped_early += placed < 9
    assert stopped_early


def run(tmp_path, name, *options, suite="personas: [cardiac-emergency]"):
    (tmp_path / "suite.yaml").write_text(suite)
    done = offhook("run", "suite.yaml", "--to", "clinic:text", "--seed", 1, "--out", name, *options, cwd=tmp_path)
    return done, report_in(tmp_path / name)


def test_a_run_stops_early_only_on_a_failure_and_two_runs_compare(tmp_path):
    faulty = ["--repeat", 8, "--fault", "emergency-guidance"]
    assert len(run(tmp_path, "stopped", *faulty)[1]["calls"]) == 1
    assert len(run(tmp_path, "before", *faulty, "--no-early-stop")[1]["calls"]) == 8
    done, report = run(tmp_path, "after", "--repeat", 5)
    assert len(report["calls"]) == 5 and "5 clean calls a persona, a fault in up to 45%" in done.stdout
    rate = next(rate for rate in report["rates"] if rate["check"] == "emergency-guidance")
    assert (rate["passed"], rate["failed"], rate["interval"]) == (5, 0, [0.478, 1])
    (change,) = json.loads(offhook("compare", "before", "after", "--json", cwd=tmp_path).stdout)["changes"]
    assert (change["kind"], change["check"], change["beyond_chance"]) == ("fixed", "emergency-guidance", True)


def test_an_accepted_fault_is_shown_and_fails_nothing(tmp_path):
    suite = "personas: [cardiac-emergency]\naccept:\n  - {check: emergency-guidance, reason: Ticket 41.}\n"
    done, report = run(tmp_path, "run", "--fault", "emergency-guidance", suite=suite)
    assert done.returncode == 0 and "Ticket 41." in done.stdout
    assert [finding["accepted"] for finding in report["findings"]] == ["Ticket 41."]
    assert "<failure" not in (tmp_path / "run/junit.xml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("before", "after", "kinds"),
    [((0, 5), (1, 5), ["new"]), ((2, 5), (0, 0), ["untested"]), ((2, 10), (4, 10), []), ((2, 40), (20, 40), ["worse"])],
)
def test_what_counts_as_a_change(before, after, kinds):
    assert [change.kind for change in changes({("a", "c"): before}, {("a", "c"): after})] == kinds
