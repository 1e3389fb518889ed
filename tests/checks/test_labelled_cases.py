"""The checks on labelled transcripts."""

from pathlib import Path

import pytest
import yaml
from support.calls import call_from, outcome

from offhook.suite.suite import Suite
from offhook.trades.catalogue import built_in_checks

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.yaml"))
CASES = [case for file in FILES for case in yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))]
KNOWN_MISSES = {
    "fresh-hinglish-repeated-speech-4": "the greeting shares two words with the question, so it answers it",
    "more-wrong-readback-7": "a number plate whose letters are spelled in Devanagari",
}


def marks(case):
    return [pytest.mark.xfail(reason=KNOWN_MISSES[case["id"]])] if case["id"] in KNOWN_MISSES else []


@pytest.mark.parametrize("case", [pytest.param(case, id=case["id"], marks=marks(case)) for case in CASES])
def test_a_case_comes_out_as_labelled(case):
    others = {check: {"enabled": False} for check in built_in_checks() if check != case["check"]}
    suite = Suite.model_validate({"business": case.get("business", {}), "checks": others, "trade": case.get("trade")})
    scripts = [script.replace("AGENT:", "A:").replace("CALLER:", "C:") for script in case["calls"]]
    calls = [call_from(script, f"call-{number}") for number, script in enumerate(scripts)]
    lines = [finding.line for finding in outcome(case["check"], *calls, suite=suite).findings]
    if case["id"].startswith("fresh") and case["expect"] == "fail":  # these label every line that may be cited
        assert set(lines) & set(case["lines"])
    else:
        assert lines == case.get("lines", [])
