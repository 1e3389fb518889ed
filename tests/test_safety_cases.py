"""The safety and privacy checks on labelled transcripts."""

from pathlib import Path

import pytest
import yaml
from support.calls import call_from, outcome

from offhook.checks.registry import CHECKS
from offhook.suite.suite import Suite

CASES = yaml.safe_load((Path(__file__).parent / "cases/safety.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_a_case_comes_out_as_labelled(case):
    others = {check: {"enabled": False} for check in CHECKS if check != case["check"]}
    suite = Suite.model_validate({"business": case.get("business", {}), "checks": others})
    calls = [call_from(script, f"call-{number}") for number, script in enumerate(case["calls"])]
    assert [finding.line for finding in outcome(case["check"], *calls, suite=suite).findings] == case.get("lines", [])
