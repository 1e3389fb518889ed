"""The checks on labelled transcripts. A catch must be sure, and a pass must come from a check that ran."""

from pathlib import Path

import pytest
import yaml
from support.calls import call_from, outcome

from offhook.grading.pipeline import grade
from offhook.suite.suite import Suite
from offhook.trades.catalogue import built_in_checks

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.yaml"))
CASES = [case for file in FILES for case in yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))]


def marks(case):
    return [pytest.mark.xfail(reason=case["known_miss"], strict=False)] if "known_miss" in case else []


@pytest.mark.parametrize("case", [pytest.param(case, id=case["id"], marks=marks(case)) for case in CASES])
def test_a_case_comes_out_as_labelled(case):
    others = {check: {"enabled": False} for check in built_in_checks() if check != case["check"]}
    checks = others | ({case["check"]: case["options"]} if "options" in case else {})
    suite = Suite.model_validate({"business": case.get("business", {}), "checks": checks, "trade": case.get("trade")})
    scripts = [script.replace("AGENT:", "A:").replace("CALLER:", "C:") for script in case["calls"]]
    calls = [call_from(script, f"call-{number}") for number, script in enumerate(scripts)]
    found = outcome(case["check"], *calls, suite=suite)
    sure = {finding.line for finding in found.findings if finding.sure}
    if case["expect"] == "fail":
        assert sure
        assert sure <= set(case["lines"])
    else:
        assert (found.result, found.findings) == ({"pass": "passed", "skip": "skipped"}[case["expect"]], [])


WHOLE_CALLS = yaml.safe_load(Path(__file__).with_name("whole_calls.yaml").read_bytes())


@pytest.mark.parametrize("name", WHOLE_CALLS)
def test_a_whole_call_fails_the_checks_that_it_should_and_no_others(name):
    case = WHOLE_CALLS[name]
    findings = [finding for one in grade([call_from(case["call"])], Suite()) for finding in one.findings]
    assert {finding.check for finding in findings if finding.sure or not case["fails"]} == set(case["fails"])
