"""The restaurant example does what its README says."""

from pathlib import Path

import pytest
from support.cli import offhook, report_in

EXAMPLE = Path(__file__).parents[2] / "examples" / "restaurant"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bug", "found_by"),
    [
        ("", []),
        ("phantom-booking", ["claimed-not-done", "calls-", "state-"]),
        ("wrong-date", ["done-differently", "calls-"]),
        ("overbook", ["never-calls-", "state-"]),
    ],
)
def test_each_bug_is_found_and_the_healthy_agent_passes(tmp_path, bug, found_by):
    arguments = ["suite.yaml", "--to", "python:host:reply", "--seed", 1, "--out", tmp_path]
    done = offhook("run", *arguments, cwd=EXAMPLE, env={"BUG": bug})
    checks = {finding["check"] for finding in report_in(tmp_path)["findings"] if finding["sure"]}
    assert (done.returncode, len(checks)) == (int(bool(bug)), len(found_by)), done.stdout
    assert all(any(check.startswith(start) for check in checks) for start in found_by)
